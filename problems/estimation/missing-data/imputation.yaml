set: core
problems:
  - id: filled-with-the-mean-variance
    title: The spread after filling in
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 2
    family: imputation
    kind: number
    params:
      sd: [10, 20, 30]
      lost: [19%, 36%, 51%, 64%]
    question: |
      A very long column of weights has standard deviation {{sd}} kg. A random {{lost}} of its
      entries are lost, and each is replaced by the mean of the rest. What is the standard
      deviation of the column now, in kg?
    answer: sd * sqrt(1 - lost)
    unit: kg
    model: return 100 if flip(lost) else normal(100, sd)
    report: sd
    traps:
      - answer: sd * (1 - lost)
        name: variance for sd
        why: It is the variance that shrinks by that factor.
      - answer: sd
        name: assumed unbiased
        why: The mean is unchanged, but the filled entries have no spread.
    hints:
      - What does a filled entry add to the sum of squared deviations?
      - Only {{1 - lost:%}} of that sum is left, over the same number of rows.
    headline: The variance shrinks by the share lost, which leaves a standard deviation of {{answer}} kg.
    solution: |
      The filled entries sit on the mean and add nothing to the squared deviations. The variance
      becomes {{1 - lost:decimal}} × {{sd}}² = {{(1 - lost) * sd^2}}, whose root is {{answer}}.
    sanity: If nearly everything were filled in, the column would be nearly constant.
    general: Mean imputation of a share q, missing completely at random, multiplies the variance by 1 − q.

  - id: filled-with-the-mean-correlation
    title: The correlation after filling in
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: imputation
    kind: number
    params:
      r: [-0.6, -0.3, 0.2, 0.4, 0.5, 0.7, 0.9]
      q: [0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.75]
    symbols: [r, q]
    question: |
      In a very large table, columns X and Y have correlation {{r}}. A share {{q}} of the X
      values, with 0 < {{q}} < 1, is lost completely at random, and each is replaced by the mean
      of the rest. What is the correlation between the filled column and Y?
    answer: r * sqrt(1 - q)
    model: |
      # Only variances and covariances matter, so each shock takes two values.
      x = choice([-1, 1])
      y = x if flip((1 + r) / 2) else -x
      return (0 if flip(q) else x), y
    report: correlation
    traps:
      - answer: r * (1 - q)
        name: covariance for correlation
        why: The covariance shrinks by that factor, but the spread of X shrinks too.
      - answer: r
        name: assumed unbiased
        why: The slope of Y on X is unchanged, but the filled rows add spread in Y that X cannot explain.
    hints:
      - Standardise both columns, so that the filled value is 0.
      - Find the new covariance and the new variance of X separately.
    headline: The covariance shrinks by 1 − q and the spread of X by its root, which leaves {{answer}}.
    solution: |
      Standardise both columns. A filled row has X = 0, so it adds nothing to E[XY] or to E[X²].
      The covariance becomes r(1 − q), and the variance of X becomes 1 − q. Y is untouched.

      The correlation is r(1 − q)/√(1 − q) = {{answer}}.
    sanity: With nothing lost it is r, and with nearly everything lost it is near 0.
    general: Under values missing completely at random, mean imputation of X keeps the slope of Y on X and multiplies R² by 1 − q.
    steps:
      - question: Take X and Y to have mean 0 and variance 1 before the loss. What is the variance of the filled column?
        symbols: [q]
        answer: 1 - q
        why: A share q of the squares is replaced by 0.
      - question: What is its covariance with Y?
        answer: r * (1 - q)
        why: The same share of the products XY is replaced by 0.
        topic: covariance
      - question: What is the correlation?
        answer: r * sqrt(1 - q)
        why: Divide the covariance by the two standard deviations.
        topic: covariance

  - id: borrowed-answers-variance
    title: More rows, less precision
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 5
    family: imputation
    kind: number
    params:
      r: 1..6
      m: 1..6
    symbols: [r, m]
    question: |
      A survey gets {{r}} answers, which are independent draws from a distribution with
      variance 1. Another {{m}} people do not answer. Each of them is given a copy of one of the
      real answers, picked uniformly and independently. Both counts are at least 1. What is the
      variance of the mean of the completed column, over both the sampling and the copying?
    answer: 1/r + m * (r - 1) / (r * (r + m)^2)
    model: |
      answers = normal(size=r)
      return mean(join(answers, choice(answers, size=m)))
    report: variance
    traps:
      - answer: 1 / (r + m)
        name: assumed independence
        why: That treats the copies as fresh answers, as the usual standard error would.
      - answer: 1 / r
        name: one noise source ignored
        why: That is for the real answers alone. Choosing which to copy adds noise.
      - answer: 1/r + m / (r + m)^2
        name: wrong degrees of freedom
        why: A copy varies round the sample's own mean, with expected variance (r − 1)/r.
    hints:
      - Hold the real answers fixed. What are the mean and variance of the completed mean?
      - Use the law of total variance. The variance of r values, with divisor r, averages (r − 1)/r.
    headline: It is the variance of the real answers' mean plus the noise of copying, {{answer}}.
    solution: |
      Condition on the real answers. Each copy then has their mean, so the completed mean is
      centred on their mean, which has variance 1/r.

      Each copy also has their variance with divisor r, which averages (r − 1)/r. There are m
      independent copies, each with weight 1/(r + m), so they add m(r − 1)/(r(r + m)²).

      By the law of total variance the sum is {{answer}}. This is hot-deck imputation: it keeps
      the column's shape, but software that takes it at face value reports about 1/(r + m).
    sanity: With one real answer, every copy equals it and the variance is 1.
    general: For variance σ², multiply by σ². It is never below σ²/r, so filling in from the same column adds no information.
    steps:
      - question: Given the real answers, the completed mean is centred on their mean. What is the variance of that centre?
        symbols: [r]
        answer: 1 / r
        why: It is a mean of r independent values with variance 1.
      - question: Given the real answers, one copy has some variance. What is the expected value of that variance?
        symbols: [r]
        answer: (r - 1) / r
        why: It is the sample's variance with divisor r, which is biased low by this factor.
        topic: estimators
      - question: What is the expected variance of the completed mean, given the real answers?
        answer: m * (r - 1) / (r * (r + m)^2)
        why: Only the m copies are random now, and each has weight 1/(r + m).
      - question: What is the variance of the completed mean?
        answer: 1/r + m * (r - 1) / (r * (r + m)^2)
        why: Add the variance of the conditional mean to the mean of the conditional variance.
