set: core
problems:
  - id: combine-two-gauges
    title: Combining a good gauge with a poor one
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    family: precision-weighting
    kind: number
    params:
      a: [2, 3, 5, 6]
      b: [4, 6, 8, 12]
    let:
      w: b^2 / (a^2 + b^2)
    where: 1.3 < b / a <= 3
    question: |
      Two gauges each measure the same depth once. Their errors are independent
      with mean 0, and have standard deviations {{a}} cm and {{b}} cm. You report a
      weighted average of the two readings. With the best weights, what is the
      standard deviation of your error, in cm?
    answer: a * b / sqrt(a^2 + b^2)
    unit: cm
    model: |
      return w * normal(100, a) + (1 - w) * normal(100, b) - 100
    report: sd
    known:
      - params: {a: 3, b: 4}
        answer: 2.40000
    traps:
      - answer: sqrt(a^2 + b^2) / 2
        name: weights ignored
        why: That is the plain average. The better gauge deserves more weight.
      - answer: a
        name: evidence ignored
        why: That is the better gauge alone. The poorer one still adds information.
    hints:
      - Write the variance with weight w on the first gauge and 1 − w on the second.
      - The best weights are proportional to one over the variances.
    headline: Weight by inverse variance, so that precisions add, and the error is {{answer:decimal}} cm.
    solution: |
      With weight w on the first gauge, the variance is {{a^2}}w² + {{b^2}}(1 − w)². Its
      derivative is zero at w = {{w}}.

      The variance is then 1/(1/{{a^2}} + 1/{{b^2}}) = {{a^2 * w}}, whose root is {{answer}}.
    general: |
      Independent, unbiased readings are best weighted by 1/σᵢ², which gives variance 1/Σ(1/σᵢ²).
    sanity: It is below {{a}} cm, the better gauge's error. Two equal gauges would divide the error by √2.

  - id: pool-two-sample-means
    title: Pooling a small sample and a large one
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 1
    family: precision-weighting
    kind: number
    params:
      n: [10, 20]
      m: [30, 60, 80]
      low: [4, 6]
      high: [12, 16]
    question: |
      Two independent random samples from one population have sizes {{n}} and {{m}}, and their
      means are {{high}} and {{low}} respectively. Of all weighted averages of the two means, you
      choose the one with least variance. What is your estimate?
    answer: (n * high + m * low) / (n + m)
    model: return choice(repeat([high, low], [n, m]))
    known:
      - {params: {n: 10, m: 30, low: 4, high: 16}, answer: 7}
    traps:
      - answer: (low + high) / 2
        name: weights ignored
        why: The larger sample is more precise, and deserves more weight.
    hints:
      - How does the variance of each mean depend on its sample size?
      - Weight each by one over its variance.
    headline: Precision is proportional to sample size, so weight by size to get {{answer}}.
    solution: |
      The means have variances σ²/{{n}} and σ²/{{m}}, so the best weights are in the ratio {{n}}
      to {{m}}.

      That gives ({{n}} × {{high}} + {{m}} × {{low}})/{{n + m}} = {{answer}}, the mean of all the
      data together.
    general: Means of independent samples from one population are best weighted by their sizes.
    sanity: It is nearer to {{low}}, the mean of the larger sample.

  - id: forecasters-with-shared-errors
    title: Two forecasters who err together
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 4
    family: precision-weighting
    kind: number
    params:
      k: [2, 3, 4]
      rho: [0.2, 0.6, 0.8]
    let:
      c: rho * k
      gap: 1 + k^2 - 2 * c
    where: abs(rho * k - 1) > 0.25
    question: |
      Two unbiased forecasters have errors with standard deviations 1 and {{k}}, and correlation {{rho}}.
      You combine their forecasts with weights that add up to 1, and may be negative. To minimise
      the variance of your error, what weight goes on the second, noisier forecaster?
    answer: (1 - c) / gap
    model: |
      # The best weight is the least-squares slope of the first error on the disagreement.
      shared = normal(0, sqrt(rho))
      first = shared + normal(0, sqrt(1 - rho))
      second = k * (shared + normal(0, sqrt(1 - rho)))
      return first * (first - second), (first - second)^2
    report: ratio
    known:
      - {params: {k: 2, rho: 0.8}, answer: -0.33333}
    traps:
      - answer: 1 / (1 + k^2)
        name: assumed independence
        why: Inverse-variance weights are best only for uncorrelated errors.
      - answer: 1 - answer
        name: wrong quantity
        why: That is the weight on the first forecaster.
    hints:
      - Write the variance with weight w on the second forecaster. Keep the cross term.
      - It is (1 − w)² + {{k^2}}w² + 2w(1 − w) Cov. Differentiate.
    steps:
      - question: What is the covariance of the two errors?
        answer: c
        topic: covariance
        why: It is the correlation times both standard deviations.
      - question: Your error is A + w(B − A), where A and B are theirs. What is Var(B − A)?
        answer: gap
        why: Add the variances and subtract twice the covariance.
      - question: Your variance is 1 + 2w Cov(A, B − A) + w² Var(B − A). Which w makes it least?
        answer: (1 - c) / gap
        why: Cov(A, B − A) = {{c:decimal}} − 1, and the derivative must be 0.
    headline: Minimising the quadratic, cross term included, gives {{answer}}.
    solution: |
      The errors have covariance {{c:decimal}}. With weight w on the second, the variance is (1 −
      w)² + {{k^2}}w² + {{2 * c:decimal}}w(1 − w).

      Its derivative is zero at w = (1 − {{c:decimal}})/{{gap:decimal}} = {{answer}}. The weight
      is negative when the covariance exceeds the better forecaster's variance, as the poorer one
      then reveals which way the shared error runs.
    general: |
      With error variances a and b and covariance c, the weight on the second is (a − c)/(a + b −
      2c).
    sanity: Uncorrelated errors would give the inverse-variance weight, {{1 / (1 + k^2)}}.
