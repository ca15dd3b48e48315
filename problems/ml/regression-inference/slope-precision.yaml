set: core
problems:
  - id: collinear-feature-standard-error
    title: The cost of a near-duplicate feature
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 3
    family: slope-precision
    kind: number
    params:
      se: [0.3, 0.6, 1.2]
      rho: [0.6, 0.8, 0.9, 0.96]
    question: |
      The true model is linear in x, with independent noise of known, constant
      variance. The slope on x has standard error {{se}}. You add a second feature,
      which has no effect of its own but has correlation {{rho}} with x in your
      sample. What is the standard error of the slope on x now?
    answer: se / sqrt(1 - rho^2)
    model: |
      # Four rows, on which the slope of x alone has the stated standard error.
      x = array(repeat([1, -1], [2, 2]))
      z = rho * x + sqrt(1 - rho^2) * repeat([1, -1, 1], [1, 2, 1])
      y = 3 * x + normal(0, 2 * se, size=4)
      det = sum(x * x) * sum(z * z) - sum(x * z)^2
      return (sum(z * z) * sum(x * y) - sum(x * z) * sum(z * y)) / det
    report: sd
    known:
      - params: {se: 0.5, rho: 0.7}
        answer: 0.700140
      - params: {se: 2, rho: -0.95}
        answer: 6.40513
    traps:
      - answer: se / (1 - rho^2)
        name: variance for sd
        why: That factor inflates the variance. The standard error grows by its square root.
      - answer: se
        name: collinearity ignored
        why: The regression does not know that the new feature is useless, and must tell the two apart.
    hints:
      - With both features in, which variation in x identifies its slope?
      - Only the part of x that the other feature cannot predict. What share of its variance is that?
    headline: Only a share {{1 - rho^2:decimal}} of the variance of x is still usable, so the standard error is {{answer:decimal}}.
    solution: |
      In a multiple regression, the slope on x is fitted to the residual of x on the
      other features. That residual keeps 1 − {{rho}}² = {{1 - rho^2:decimal}} of the variance of x.

      A slope's variance is inversely proportional to the variance of its feature,
      so the standard error becomes {{se}}/√{{1 - rho^2:decimal}} = {{answer:decimal}}.
    sanity: An uncorrelated feature costs nothing here, and an exact copy makes the slope unidentifiable.
    steps:
      - question: What share of the variance of x cannot be predicted from the new feature?
        topic: linear-regression
        answer: 1 - rho^2
        why: The feature explains the square of the correlation.
      - question: Only that part identifies the slope. By what factor does the slope's variance grow?
        answer: 1 / (1 - rho^2)
        why: This is the variance inflation factor.
      - question: So what is the standard error?
        answer: se / sqrt(1 - rho^2)
        why: It grows by the root of that.
    general: A standard error grows by 1/√(1 − R²), where R² is from regressing that feature on the others.

  - id: slope-from-two-doses
    title: The precision of a slope
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 2
    family: slope-precision
    kind: number
    params:
      n: [16, 36, 100]
      dose: [4, 5, 10]
      sd: [3, 6, 12]
    question: |
      Crop yield is linear in fertiliser, plus independent noise with standard
      deviation {{sd}} kg. Of {{n}} plots, half get no fertiliser and half get {{dose}} litres.
      What is the standard error of the least-squares slope, in kg per litre?
    answer: 2 * sd / (dose * sqrt(n))
    unit: kg per litre
    model: |
      x = array(repeat([0, dose], [n // 2, n // 2]))
      y = 20 + 2 * x + normal(0, sd, size=n)
      centred = x - mean(x)
      return sum(centred * y) / sum(centred^2)
    report: sd
    traps:
      - answer: sd / (dose * sqrt(n))
        name: factor of two
        why: That uses the range of the doses. Their standard deviation is half of it.
      - answer: sd / (dose * sqrt(n / 2))
        name: one noise source ignored
        why: That allows for noise in one group's mean. Both ends of the line are uncertain.
    hints:
      - With only two doses, through which two points does the fitted line pass?
      - Find the standard error of the difference between the group means.
    headline: Divide the noise by √n and by the standard deviation of the doses, to get {{answer:decimal}}.
    solution: |
      The line joins the two group means. Each has variance {{sd^2}}/{{n / 2}}, so their
      difference has standard error 2 × {{sd}}/{{sqrt(n)}} = {{2 * sd / sqrt(n):decimal}} kg.

      Dividing by the run of {{dose}} litres gives {{answer:decimal}}.
    sanity: Doubling the dose helps as much as four times the plots, provided that the response stays linear.
    general: A slope has SE = σ/(√n × sd x), for independent errors of equal variance.

  - id: every-row-loaded-twice
    title: A data set with repeated rows
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 2
    family: slope-precision
    kind: choice
    minutes: 1.5
    params:
      copies: [4, 9, 16]
    question: |
      A faulty join repeats every row of a large data set {{copies}} times. You run the
      same least-squares regression as before. What changes in the output?
    options:
      - text: The t-statistics grow about {{sqrt(copies)}}-fold, and R² is the same
        right: true
        why: The fit is identical, but the software believes it has {{copies}} times the information.
      - text: The t-statistics grow about {{copies}}-fold, and R² is the same
        name: variance for sd
        why: The reported variances fall by that factor, and the standard errors by its square root.
      - text: The t-statistics grow about {{sqrt(copies)}}-fold, and R² rises
        name: wrong metric
        why: R² is a ratio of two sums of squares, and both grow by the same factor.
      - text: The t-statistics grow about {{copies}}-fold, and R² rises
        name: variance for sd
        why: The standard errors fall only by the root of that, and the fit is no closer.
    hints:
      - What happens to each sum of squares? Which outputs are ratios of two of them?
    headline: The fit is unchanged, but the reported standard errors wrongly shrink by √{{copies}}.
    solution: |
      The loss is multiplied by {{copies}}, so the same coefficients minimise it, with the same R².

      The estimated noise variance barely moves, while the features' sums of squares
      grow {{copies}}-fold. Reported standard errors are divided by about {{sqrt(copies)}}. Rows that
      are merely correlated, such as many from one user, do the same more quietly.
    sanity: Copies hold no new information, so the true standard errors cannot have changed.

  - id: good-fit-no-significant-slope
    title: A strong fit with no significant slope
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 2
    family: slope-precision
    kind: choice
    minutes: 1.5
    params:
      r: [0.98, 0.99]
      fit: [0.7, 0.8]
    question: |
      You regress height on the lengths of the left and right legs, which have
      correlation {{r}}. R² is {{fit}} and the overall F-test is highly significant, but
      neither slope is. What should you conclude?
    options:
      - text: Only the two slopes' sum is well determined
        right: true
        why: The data show what happens when both legs are longer, and hardly ever one alone.
      - text: Neither leg predicts height, so both can be dropped
        name: collinearity ignored
        why: Each t-test asks only whether a leg adds anything once the other is in.
      - text: Collinearity has biased both of the slopes towards zero
        name: noise for bias
        why: Collinearity inflates variance. Least squares stays unbiased.
      - text: Predictions for other people like these will be unreliable
        name: covariance left out
        why: The errors in the two slopes cancel for anyone whose legs nearly match.
    hints:
      - What does the t-test for one slope hold fixed?
    headline: Collinearity blurs the separate slopes, and leaves their sum and the predictions sound.
    solution: |
      Each slope's variance is inflated by 1/(1 − {{r}}²) ≈ {{round(1 / (1 - r^2))}}. The two estimates are
      strongly negatively correlated: if one is too high, the other is too low.

      So their sum is precise, and so are predictions for similar people. Use one leg,
      their average, or a ridge penalty.
    sanity: With identical legs, slopes of (2, 0), (1, 1) and (5, −3) would all fit equally well.

  - id: noise-that-grows-with-the-feature
    title: Error bars under unequal noise
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 4
    family: slope-precision
    kind: number
    params:
      a: [1, 2, 4]
      b: [1, 3, 5]
    question: |
      A feature x is standard normal, and y is linear in x plus an error. Given x, the error has
      mean 0 and variance {{a}} + {{"" if b == 1 else b}}x². Rows are independent. In a large
      sample, the slope's true variance is how many times what the usual least-squares formula
      reports? A standard normal has E[x⁴] = 3.
    answer: (a + 3 * b) / (a + b)
    model: |
      # One row's share of the slope's error, against its share of the residual variance.
      x = normal()
      error = choice([-1, 1]) * sqrt(a + b * x^2)
      return (x * error)^2, error^2
    report: ratio
    traps:
      - answer: 1
        name: assumed independence
        why: The noisiest rows are those with the most pull on the slope.
      - answer: sqrt((a + 3 * b) / (a + b))
        name: variance for sd
        why: That compares the standard errors.
    hints:
      - The slope's error is about the mean of x times the error.
      - The usual formula replaces E[x²ε²] by E[x²]E[ε²].
    steps:
      - question: The usual formula reports the mean squared error over n, as Var x = 1. What is that mean squared error?
        answer: a + b
        why: E[x²] = 1.
      - question: The slope's error is about the mean of x times the error. What is the variance of that product?
        topic: conditional-expectation
        answer: a + 3 * b
        why: Multiply the conditional variance by x², and average.
      - question: So what is the true variance over the reported one?
        answer: (a + 3 * b) / (a + b)
        why: Both are divided by n.
    headline: The usual variance is too small by a factor of {{answer}}.
    solution: |
      The slope's error is Σxε/Σx², with variance about E[x²ε²]/n = ({{a}} + 3 × {{b}})/n. The
      usual formula gives E[ε²]/n = {{a + b}}/n. The ratio is {{answer}}.

      The slope is still unbiased under this heteroscedasticity. Robust standard errors estimate
      the first quantity.
    general: For centred x the ratio is E[x²ε²]/(E[x²]E[ε²]).
    sanity: With constant noise it is 1.
