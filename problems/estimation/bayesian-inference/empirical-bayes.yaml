set: core
problems:
  - id: shrink-a-store-score
    title: Shrinking with a prior taken from the crowd
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 3
    family: empirical-bayes
    kind: number
    params:
      spread: [10, 15]
      noise: [5, 6, 8, 9, 12]
      seen: [12, 15, 20]
    let:
      signal: spread^2 - noise^2
      keep: signal / spread^2
    where: 0.3 < keep < 0.7 and seen <= 1.5 * spread
    question: |
      Each of very many shops is audited once. A score is the shop's true
      quality plus an independent normal error of mean 0 and standard deviation
      {{noise}}. Qualities are normal too. The scores have mean 0 and standard
      deviation {{spread}}. What is the expected true quality of a shop that scored {{seen}}?
    answer: keep * seen
    model: |
      quality = normal(0, sqrt(signal))
      score = quality + normal(0, noise)
      # A narrow window stands in for the exact score.
      given(abs(score - seen) < 0.6)
      return quality
    traps:
      - answer: seen
        name: prior ignored
        why: A high score is partly luck, so the best guess is nearer the mean.
      - answer: seen * spread^2 / (spread^2 + noise^2)
        name: noise counted twice
        why: That takes {{spread}} for the spread of true quality. The scores' spread already includes the noise.
    cue: You see a noisy score and want the quality behind it, with the other shops supplying a prior.
    hints:
      - How much of the variance of the scores is real?
      - If a share of the variance is real, expect the same share of a score's distance from the mean to be real.
    headline: Real differences are {{keep:%}} of the variance, so keep that much of the score, {{answer:decimal}}.
    solution: |
      Variances add, so true quality has variance {{spread^2}} − {{noise^2}} = {{signal}}. This gives a
      normal prior with mean 0, estimated from the data: empirical Bayes.

      The posterior mean weights the score and the prior mean by their precisions,
      1/{{noise^2}} and 1/{{signal}}. The score's share is {{signal}}/{{spread^2}}, so the estimate is
      {{keep:decimal}} × {{seen}} = {{answer:decimal}}.
    sanity: A noiseless audit would leave {{seen}}. If noise explained all the spread, every shop would be estimated at 0.

  - id: fit-a-prior-to-sellers
    title: How strong a prior the crowd supports
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 5
    family: empirical-bayes
    kind: probability
    cases:
      - {n: 5, m: 0.5, v: 0.1}
      - {n: 6, m: 0.5, v: 0.125}
      - {n: 4, m: 0.4, v: 0.12}
      - {n: 6, m: 0.4, v: 0.08}
      - {n: 4, m: 0.6, v: 0.09}
      - {n: 5, m: 0.6, v: 0.08}
    params:
      misses: [0, 1]
    let:
      k: n - misses
      real: (n * v - m * (1 - m)) / (n - 1)
      strength: m * (1 - m) / real - 1
      naive: m * (1 - m) / v - 1
    where: abs((naive * m + k) / (naive + n) * (strength + n) / (strength * m + k) - 1) > 0.03
    question: |
      Each of very many sellers has shipped {{n}} orders. A seller's orders are on
      time independently, at that seller's own rate, and the rates follow a
      Beta distribution. Across sellers, the observed on-time shares have mean
      {{m}} and variance {{v}}. One seller had {{k}} of {{n}} on time. What is the probability
      that this seller's next order is on time?
    answer: (strength * m + k) / (strength + n)
    model: |
      rate = beta(strength * m, strength * (1 - m))
      given(binomial(n, rate) == k)
      return flip(rate)
    known:
      - params: {n: 5, m: 0.5, v: 0.1, misses: 0}
        answer: 0.812500
      - params: {n: 6, m: 0.4, v: 0.08, misses: 1}
        answer: 0.660000
    traps:
      - answer: (naive * m + k) / (naive + n)
        name: noise counted as signal
        why: That takes {{v}} for the variance of the true rates. Part of it is sampling noise.
      - answer: k / n
        name: prior ignored
        why: That is the raw record, which {{n}} orders cannot pin down.
    cue: The other sellers supply a prior, which this seller's record then updates.
    hints:
      - The observed shares vary for two reasons. Separate them with the law of total variance.
      - If the rates have mean m and variance τ², the shares have variance τ² + (m(1 − m) − τ²)/n.
      - A Beta(a, b) distribution with mean m has variance m(1 − m)/(a + b + 1).
    headline: Net of sampling noise, the spread implies a prior worth {{strength:decimal}} orders, which gives {{answer}}.
    solution: |
      Let the rates have variance τ². Sampling adds the mean of p(1 − p)/{{n}}, so
      {{v}} = τ² + ({{m * (1 - m):decimal}} − τ²)/{{n}}, and τ² = {{real:decimal}}.

      For a Beta prior, τ² = {{m * (1 - m):decimal}}/(a + b + 1). So a + b = {{strength:decimal}}, and
      a = {{m}} × {{strength:decimal}} = {{strength * m:decimal}}.

      The next order is on time with the posterior mean,
      ({{strength * m:decimal}} + {{k}})/({{strength:decimal}} + {{n}}) = {{answer}}.
    sanity: A variance of only {{m * (1 - m) / n:decimal}} would be pure sampling noise, and every seller would be estimated at {{m}}.

  - id: what-stein-guarantees
    title: What shrinkage guarantees
    archetype: estimation
    patterns: []
    topic: bayesian-inference
    difficulty: 3
    family: empirical-bayes
    kind: choice
    minutes: 2
    params:
      n: [8, 10, 20]
    question: |
      You have one independent normal measurement, of known and equal variance,
      for each of {{n}} unknown means. You replace the raw measurements by
      James–Stein estimates, which shrink them all towards zero. What is
      guaranteed?
    options:
      - text: Lower expected total squared error, whatever the true means are
        right: true
        why: This is Stein's result, and it holds for three or more means.
      - text: Lower expected squared error for each mean taken separately
        name: total for individual
        why: One mean far from zero among many near it can be estimated much worse.
      - text: Lower expected total squared error, but only if the means are related
        name: prior assumed necessary
        why: No prior or relationship is assumed. Means near the target only make the gain larger.
      - text: Lower total squared error on every data set that could occur
        name: average for always
        why: The gain is in expectation. If the measurements happen to be exact, shrinking hurts.
    hints:
      - Is the claim about each estimate or their total? About each data set or the average?
    headline: With three or more means, shrinking lowers the expected total squared error, though single estimates can suffer.
    solution: |
      Noise makes the vector of measurements too long: its expected squared length
      is the truth's plus {{n}}σ². James–Stein multiplies it by 1 − {{n - 2}}σ²/S, where S is
      the sum of the squared measurements.

      That is an empirical Bayes rule, yet the expected total error is below {{n}}σ² for
      every fixed set of means. The gain is pooled, and an unusual mean may pay
      for it.
    sanity: If every mean is zero, the expected total error falls from {{n}}σ² to 2σ². If the means are huge, almost nothing is shrunk.
