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
