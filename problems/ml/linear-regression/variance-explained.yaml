set: core
problems:
  - id: r-squared-of-the-true-line
    title: The R² of a perfect model
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 2
    family: variance-explained
    kind: probability
    params:
      b: [2, 3]
      sx: [1, 2, 3]
      noise: [4, 5, 8]
    let:
      signal: b^2 * sx^2
    question: |
      Sales are 50 + {{b}}x plus independent noise with standard deviation {{noise}}. The
      advertising spend x has standard deviation {{sx}}. With a huge sample, what R²
      does a regression of sales on x reach?
    answer: signal / (signal + noise^2)
    model: |
      x = array(normal(10, sx, size=4))
      fitted = 50 + b * x
      sales = fitted + normal(0, noise, size=4)
      return var(sales) - var(sales - fitted), var(sales)
    report: ratio
    known:
      - params: {b: 1.5, sx: 4, noise: 7}
        answer: 0.423529
      - params: {b: 5, sx: 0.5, noise: 2}
        answer: 0.609756
    traps:
      - answer: b * sx / (b * sx + noise)
        name: sds added
        why: R² is a share of the variance, and standard deviations do not add.
      - answer: sqrt(signal / (signal + noise^2))
        name: covariance for correlation
        why: That is the correlation. R² is its square.
    hints:
      - A huge sample finds the true line. What variance is left around it?
      - Split the variance of sales into the part from x and the part from noise.
    headline: Signal variance over total variance, {{answer}}.
    solution: |
      The line contributes variance {{b}}² × {{sx^2}} = {{signal}} and the noise {{noise^2}}. They are
      independent, so R² = {{signal}}/({{signal}} + {{noise^2}}) = {{answer}}.
    sanity: The model is exactly right, yet R² is below 1. A wider range of spending would raise it with no change in the line.
    general: R² = b²Var x/(b²Var x + σ²), for noise of variance σ² that is independent of x.

  - id: two-signals-joint-r-squared
    title: R² from two correlated signals
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 4
    family: variance-explained
    kind: probability
    params:
      r1: [0.5, 0.6]
      r2: [0, 0.1, 0.4]
      rho: [-0.2, 0.5, 0.6]
    let:
      extra: (r2 - rho * r1)^2 / (1 - rho^2)
    where: extra > 0.02 and abs(extra - r2^2) > 0.02
    question: |
      Signal A has correlation {{r1}} with a return, and signal B has correlation
      {{r2}} with it. The correlation between A and B is {{rho}}. With a huge sample,
      what is the R² of a linear regression of the return on both signals?
    answer: r1^2 + extra
    model: |
      # Fit three rows whose sums of squares and products are the stated correlations.
      y, u, w = array([1, 0, 0]), array([0, 1, 0]), array([0, 0, 1])
      link = (rho - r1 * r2) / sqrt(1 - r1^2)
      a = r1 * y + sqrt(1 - r1^2) * u
      b = r2 * y + link * u + sqrt(1 - r2^2 - link^2) * w
      det = sum(a * a) * sum(b * b) - sum(a * b)^2
      on_a = (sum(b * b) * sum(a * y) - sum(a * b) * sum(b * y)) / det
      on_b = (sum(a * a) * sum(b * y) - sum(a * b) * sum(a * y)) / det
      return 1 - sum((y - on_a * a - on_b * b)^2)
    known:
      - params: {r1: 0.3, r2: 0.45, rho: -0.4}
        answer: 0.476786
      - params: {r1: 0.7, r2: 0.2, rho: 0.65}
        answer: 0.602597
    traps:
      - answer: r1^2 + r2^2
        name: covariance left out
        why: Separate R² values are sure to add only when the predictors are uncorrelated.
      - answer: r1^2
        name: case left out
        why: That is A alone. The part of B that A cannot predict is still correlated with the return.
    hints:
      - Standardise everything and fit A first. What is new in B?
      - The residual B − ρA is uncorrelated with A. Find its variance and its covariance with the return.
    headline: A explains {{r1^2:decimal}}, and the part of B that is new adds {{extra:decimal}}, making {{answer:decimal}}.
    solution: |
      Give every variable variance 1, and write ρ = {{rho}}. A alone explains {{r1}}² = {{r1^2:decimal}}.

      The residual B − ρA is uncorrelated with A. It has variance 1 − ρ² = {{1 - rho^2:decimal}} and
      covariance {{r2}} − ρ × {{r1}} = {{r2 - rho * r1:decimal}} with the return. So it explains a further
      ({{r2 - rho * r1:decimal}})²/{{1 - rho^2:decimal}} = {{extra:decimal}}.

      Uncorrelated parts add, so R² = {{answer:decimal}}.
    sanity: R² cannot fall below {{r1^2:decimal}}. Even a signal uncorrelated with the return can raise it, by cancelling noise in A.
    steps:
      - question: |
          Give every variable variance 1. What is the variance of B − ρA, the part of B that A cannot
          predict, where ρ is their correlation?
        answer: 1 - rho^2
        why: A explains ρ² of B.
      - question: What is the covariance of that part with the return?
        topic: covariance
        answer: r2 - rho * r1
        why: Covariance is linear in each argument.
      - question: So what is R² with both signals?
        kind: probability
        answer: r1^2 + extra
        why: The new part explains its squared covariance over its variance. It is uncorrelated with A, so that adds to {{r1}}².
    general: R² = (r₁² + r₂² − 2ρr₁r₂)/(1 − ρ²).

  - id: test-score-among-those-hired
    title: A test that seems to stop working
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 3
    family: variance-explained
    kind: choice
    minutes: 2
    params:
      top: [10, 20, 25]
    question: |
      Applicants' test scores are normally distributed, and job performance rises
      linearly with the score, plus independent noise. You hire the top {{top}}% on that score alone, and regress performance on
      score among a huge number of hires. How does the result compare with the
      regression for all applicants?
    options:
      - text: The slope is the same, and R² is lower
        right: true
        why: Selecting on the predictor keeps the line and the noise, but narrows the signal.
      - text: The slope is flatter, and R² is lower
        name: covariance for correlation
        why: Selecting on performance would flatten the slope. Selecting on the score does not.
      - text: The slope is the same, and R² is unchanged
        name: selection ignored
        why: R² depends on the spread of the scores, which is now much smaller.
      - text: The slope is flatter, and R² is unchanged
        name: covariance for correlation
        why: It is the other way round. The line stays, and the share that it explains falls.
    hints:
      - Given someone's score, does knowing that they were hired tell you any more?
    headline: A restricted range lowers R² and the correlation, and leaves the slope alone.
    solution: |
      Hiring depends only on the score, so performance given the score is distributed
      as before. The line and the noise variance σ² are unchanged.

      But R² = b²Var(x)/(b²Var(x) + σ²), and the top slice of a normal distribution has a
      smaller variance than the whole. A weak correlation among employees therefore
      does not show that the test is useless.
    sanity: If every hire had nearly the same score, R² would be near 0 however good the test.

  - id: what-residuals-must-do
    title: Facts that need no assumptions
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 3
    family: variance-explained
    kind: select
    minutes: 2
    question: You fit least squares with an intercept, on any data at all. Which statements are sure to hold on those data?
    options:
      - text: The residuals add to zero
        right: true
        why: Otherwise a change of intercept would fit better.
      - text: The residuals have zero covariance with each feature
        right: true
        why: Otherwise a change of that slope would fit better.
      - text: Adding a feature cannot lower R²
        right: true
        why: The old fit is still available, with a coefficient of 0.
      - text: The residuals have zero covariance with y
        name: covariance left out
        why: They are part of y. That covariance is their own variance.
      - text: The median residual is 0
        name: wrong kind of average
        why: Their mean is zero, but their median need not be.
      - text: The residuals' spread is the same at every value of a feature
        name: uncorrelated for independent
        why: That is an assumption, which the fit does not enforce.
    hints:
      - Which would let you lower the squared error if they were false?
    headline: Least squares makes the residuals orthogonal to the constant and the features, and nothing more.
    solution: |
      Setting each derivative of the squared error to zero gives Σe = 0 and Σxe = 0. These are the
      normal equations. So residuals that are uncorrelated with x are no evidence against
      confounding: they always are.
    sanity: A line through a parabola meets both conditions, and leaves an obvious curve in its residuals.

  - id: explain-a-tiny-r-squared
    title: Is 0.01 bad and 0.95 good
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 2
    family: variance-explained
    kind: explain
    minutes: 3
    question: |
      One model predicts tomorrow's stock return with an R² of 0.01. Another predicts tomorrow's
      stock price with an R² of 0.95. What does R² measure, and which model is better?
    points:
      - R² is the share of the target's variance that is explained, against always predicting its mean.
      - Values for different targets cannot be compared.
      - Today's price alone predicts tomorrow's with a very high R², and is worth nothing.
      - An R² of 0.01 is a correlation of 0.1, which can be valuable over many bets.
      - Judge both on new data, against a sensible baseline.
    hints:
      - What R² would "tomorrow equals today" get?
    headline: R² compares a model with the mean, which is a feeble baseline for prices and a strong one for returns.
    solution: |
      R² is one minus the squared error over that of the mean. Prices wander far from their mean,
      so copying today's price can beat 0.95. That model may be worse than doing nothing.

      Returns are nearly all noise, and a correlation of 0.1 would be a real edge. But junk
      features give that much in a small sample, so I would want it on later data and after costs.
    sanity: The same forecast can be written as a price or a return, with wholly different values of R².

  - id: forecast-that-is-too-bold
    title: A good signal with a negative R²
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 3
    family: variance-explained
    kind: number
    params:
      r: [0.1, 0.2, 0.3]
      k: [0.5, 0.8, 1]
    question: |
      On new data, a forecast and its target both have mean 0, and their correlation is {{r}}. The
      target has standard deviation 10, and the forecast {{10 * k}}. You use the forecast as it
      stands. What is its R², defined as one minus its mean squared error over the target's
      variance?
    answer: 2 * r * k - k^2
    model: |
      target = choice([-10, 10])
      forecast = k * (target if flip(r) else choice([-10, 10]))
      return 1 - (target - forecast)^2 / 100
    traps:
      - answer: r^2
        name: covariance for correlation
        why: That needs the forecast to be rescaled by least squares.
      - answer: r * k - k^2
        name: covariance left out
        why: The covariance enters the squared error twice.
    hints:
      - Expand the mean of (target − forecast)².
      - The covariance is the correlation times both standard deviations.
    steps:
      - question: What is the covariance of forecast and target?
        topic: covariance
        answer: 100 * r * k
        why: Multiply the correlation by both standard deviations.
      - question: What is the mean squared error?
        answer: 100 * (1 + k^2 - 2 * r * k)
        why: It is the two variances, less twice the covariance.
      - question: So what is R²?
        answer: 2 * r * k - k^2
        why: Divide by 100, and subtract from 1.
    headline: Scale matters as well as correlation, and here R² is {{answer:decimal}}.
    solution: |
      The mean squared error is 100 + {{100 * k^2}} − 2 × {{100 * r * k}} =
      {{100 * (1 - answer)}}, against 100 for always predicting 0. So R² = {{answer:decimal}}.

      Shrinking the forecast to a standard deviation of {{10 * r}} would give the best possible,
      {{r^2:decimal}}.
    general: A centred forecast with k times the target's spread has R² = 2rk − k², which is negative once k passes 2r.
    sanity: A forecast of constant 0 has k = 0, and an R² of 0.
