set: core
problems:
  - id: r-squared-from-junk-features
    title: The R² of pure noise
    archetype: ml
    patterns: [symmetry]
    topic: overfitting
    difficulty: 4
    family: fitting-noise
    kind: probability
    cue: The target is pure noise, so it favours no direction over any other.
    params:
      n: [9, 11, 13, 16]
      k: 2..5
    question: |
      With {{n}} rows, you regress a target on {{k}} features and an intercept, by least
      squares, with no exact collinearity. The targets are in fact independent
      draws from one normal distribution, unrelated to the features. What is the
      expected R² on the training data?
    answer: k / (n - 1)
    model: |
      # Any features will do. These mark one row each, which is then fitted exactly.
      y = normal(size=n)
      return 1 - (n - k) * var(y[k:]) / (n * var(y))
    known:
      - params: {n: 8, k: 3}
        answer: 0.428571
      - params: {n: 20, k: 6}
        answer: 0.315789
    traps:
      - answer: 0
        name: data used twice
        why: That is the population value. In a sample, every feature fits a little of the noise.
      - answer: k / n
        name: off by one
        why: The intercept uses one dimension, so the centred targets have {{n - 1}}.
    hints:
      - Think of the centred targets as a vector. In how many dimensions does it lie?
      - R² is the share of its squared length that falls in the span of the centred features.
    headline: The features take {{k}} of {{n - 1}} interchangeable dimensions, so R² averages {{answer}}.
    solution: |
      Centring leaves the targets in a space of {{n - 1}} dimensions, where normal noise
      points in a uniformly random direction.

      Choose perpendicular axes so that the first {{k}} span the centred features. The
      axes' shares of the squared length sum to 1 and are alike, so each averages
      1/{{n - 1}}. R² is the sum of {{k}} of them, with mean {{answer}}.
    sanity: With {{n - 1}} features the fit is perfect. Adjusted R² removes exactly this bias.
    follow_up: training-error-optimism
    general: With k features unrelated to independent normal targets, and an intercept, E[R²] = k/(n − 1).
    steps:
      - question: How many features, besides the intercept, would it take to fit any {{n}} targets exactly?
        answer: n - 1
        why: After centring, the targets have that many dimensions, and R² would be 1.
      - question: |
          Take that many features, centred and at right angles, so that their shares of R² add. What
          is the expected share of each?
        kind: probability
        answer: 1 / (n - 1)
        why: The noise favours no direction, and the shares sum to 1.
      - question: What is the expected R² with {{k}} features?
        kind: probability
        answer: k / (n - 1)
        why: Any {{k}} features span the same space as {{k}} at right angles.

  - id: training-error-optimism
    title: How much training error flatters
    archetype: ml
    patterns: [linearity]
    topic: overfitting
    difficulty: 4
    family: fitting-noise
    kind: number
    cue: Each error is an expected sum of squares, which can be added up one direction at a time.
    params:
      n: [9, 11, 13, 16]
      k: 2..5
    let:
      p: k + 1
    question: |
      With {{n}} rows, you regress a target on {{k}} features and an intercept, by least squares,
      with no exact collinearity. The truth is linear, plus independent noise of
      mean 0 and constant variance. You then test on new targets at the same {{n}}
      feature rows, with fresh noise. What is the expected test mean squared error
      divided by the expected training mean squared error?
    answer: (n + p) / (n - p)
    model: |
      # Any features will do. These mark one row each, which is then fitted exactly.
      y = normal(size=n)
      fitted = [y[i] if i < k else mean(y[k:]) for i in range(n)]
      fresh = normal(size=n)
      return sum((fresh - fitted)^2), sum((y - fitted)^2)
    report: ratio
    known:
      - params: {n: 7, k: 1}
        answer: 1.80000
      - params: {n: 10, k: 6}
        answer: 5.66667
    traps:
      - answer: n / (n - p)
        name: one noise source ignored
        why: That compares training error with the noise alone. On the test, the fitted line's own error counts too.
      - answer: (n + k) / (n - k)
        name: off by one
        why: The intercept is fitted too, which makes {{p}} coefficients.
    hints:
      - The fit is a projection. How much of the noise does it absorb?
      - The absorbed noise is missing from the training residuals. What does it do on the test?
    headline: The noise absorbed by {{p}} coefficients lowers one error and raises the other, for a ratio of {{answer}}.
    solution: |
      The noise has expected squared length σ² along each of {{n}} perpendicular axes.
      The fit absorbs {{p}} of them, so the training residuals have an expected sum of
      squares of {{n - p}}σ².

      That absorbed noise is the fit's error, worth {{p}}σ². The test adds independent
      noise worth {{n}}σ², making {{n + p}}σ².

      The ratio is {{n + p}}/{{n - p}} = {{answer:decimal}}.
    sanity: The sums of squares differ by 2σ² for each coefficient, which is the penalty behind Mallows' Cp and AIC.
    general: |
      With p coefficients and n fixed rows, the expected errors are σ²(1 − p/n) in training and σ²(1 +
      p/n) on fresh targets.
    steps:
      - question: |
          Let the noise variance be 1. Each fitted coefficient absorbs one dimension of the noise.
          What is the expected sum of squared training residuals?
        answer: n - p
        topic: linear-regression
        why: There are {{p}} coefficients, with the intercept, and {{n}} dimensions.
      - question: What is the expected sum of squared gaps between the fitted values and the true line?
        answer: p
        why: The absorbed noise is exactly what moves the fit off the truth.
      - question: |
          The test adds fresh noise at each row. What is the expected test error divided by the
          expected training error?
        answer: (n + p) / (n - p)
        why: Fresh noise is independent of the fit, so it adds {{n}} to the {{p}}.
    follow_up: test-error-at-a-new-row

  - id: test-error-at-a-new-row
    title: Least squares on rows it has not seen
    archetype: ml
    topic: overfitting
    difficulty: 5
    family: fitting-noise
    kind: number
    patterns: [symmetry, linearity]
    cue: The features are interchangeable, and the error is a sum with one term for each.
    params:
      n: [10, 12, 16, 20]
      p: [2, 3, 4]
      v: [1, 2, 4]
    question: |
      You fit {{p}} coefficients, with no intercept, by least squares on {{n}} independent rows. The
      features are independent standard normals. The target is linear in them, plus independent
      noise of mean 0 and variance {{v}}. What is the expected squared error on a new row drawn in
      the same way? A chi-squared variable with d > 2 degrees of freedom has E[1/X] = 1/(d − 2).
    answer: v * (n - 1) / (n - p - 1)
    model: |
      # Fit by Gram-Schmidt on the first n rows, carrying the new row along as the last.
      # The true coefficients do not affect the error, so they are 0.
      training = repeat([1, 0], [n, 1])
      residual = normal(0, sqrt(v), size=n + 1)
      first = second = third = zeros(n + 1)
      for feature in range(p):
          x = normal(size=n + 1)
          x = x - first * sum(training * x * first) - second * sum(training * x * second) - third * sum(training * x * third)
          first, second, third = x / sqrt(sum(training * x^2)), first, second
          residual = residual - first * sum(training * residual * first)
      return residual[n]^2
    traps:
      - answer: v * (1 + p / n)
        name: mean inside function
        why: |
          That is for new targets at the training rows. At new rows, a direction that the sample
          happened to cover thinly costs extra.
      - answer: v * p / (n - p - 1)
        name: one noise source ignored
        why: That is the error of the fit alone. The new target has noise too.
    hints:
      - The error is the noise variance plus the sum of the coefficients' variances.
      - |
        One coefficient's variance is the noise variance over the residual sum of squares of its
        feature on the others.
    headline: |
      Each coefficient has variance {{v}}/{{n - p - 1}} on average, so with the noise the error is
      {{answer}}.
    solution: |
      The new features are uncorrelated with variance 1, so the error is σ² plus the sum of the
      variances of the {{p}} coefficients.

      Given the features, one coefficient has variance σ²/R, where R is what remains of its column's
      sum of squares after regressing it on the others. That column is a standard normal
      vector with {{p - 1}} of its {{n}} dimensions removed, so R is chi-squared with {{n - p + 1}}
      degrees of freedom.

      Each variance therefore averages σ²/{{n - p - 1}}, and the total is {{v}}(1 +
      {{p}}/{{n - p - 1}}) = {{answer}}.
    sanity: With many rows it is near σ²(1 + p/n). It explodes as p nears n, which is the peak in double descent.
    general: For normal features with mean 0 and n > p + 1, the expected error is σ²(1 + p/(n − p − 1)).
    steps:
      - question: |
          Start with one feature alone. Its coefficient has variance {{v}}/Σx², given the inputs.
          What is the mean of that over {{n}} standard normal inputs?
        answer: v / (n - 2)
        why: Σx² is chi-squared with {{n}} degrees of freedom.
      - question: |
          With {{p}} features, only the part of a column at right angles to the other columns
          counts. In how many dimensions does that part lie?
        answer: n - p + 1
        topic: regression-inference
        why: Each other column removes one, and what is left is still standard normal.
      - question: What is the expected variance of one coefficient now?
        answer: v / (n - p - 1)
        why: It is the one-feature result with {{n - p + 1}} in place of {{n}}.
      - question: What is the expected squared error on a new row?
        answer: v * (n - 1) / (n - p - 1)
        why: |
          Each coefficient's error is multiplied by an independent feature of variance 1, and the
          new noise adds {{v}}.

  - id: explain-double-descent
    title: More parameters than rows
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 5
    family: fitting-noise
    kind: explain
    minutes: 5
    question: |
      You keep adding features to an unpenalised linear regression on n noisy rows, fitted by
      gradient descent from zero. Test error falls, shoots up near n features, and then falls again,
      although training error stays at 0. Explain each stage. Does this refute the bias-variance
      decomposition?
    points:
      - At first, new features remove more bias than they add variance.
      - Near n features there is just one exact fit, and the design has tiny singular values that magnify the noise.
      - Past n there are many exact fits, and gradient descent from zero finds the one of least norm.
      - More features spread the fitted noise over many small weights, so variance falls.
      - |
        The decomposition is an identity and still holds. What fails is that variance must rise with
        the parameter count.
      - A well-tuned ridge penalty largely removes the peak, and the second descent need not beat the first.
    hints:
      - When many weight vectors fit the data exactly, which one does the optimiser reach?
    headline: |
      Variance peaks where an exact fit is only just possible. Beyond that, the least-norm solution
      regularises itself.
    solution: |
      Least squares divides the noise in each direction by a singular value of the design. A nearly
      square random matrix has some close to 0, so the weights become huge.

      With more columns than rows, the singular values move away from 0 again. Every gradient is a
      combination of the rows, so descent from zero stays in their span and ends at the least-norm
      fit. Many weak features then act like a ridge penalty on the strong ones.

      For independent standard normal features, noise adds a variance of σ²p/(n − p − 1) below the
      peak and σ²n/(p − n − 1) above it. The price is bias, since signal outside the span of the
      rows is lost.
    sanity: Near the peak, adding rows can make the test error worse, by moving n closer to p.
