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
    known:
      - {params: {spread: 10, noise: 6, seen: 15}, answer: 9.6000}
      - {params: {spread: 15, noise: 12, seen: 20}, answer: 7.2000}
      - {params: {spread: 15, noise: 9, seen: 20}, answer: 12.800}
    traps:
      - answer: seen
        name: regression to mean ignored
        why: A high score is partly luck, so the best guess is nearer the mean.
      - answer: seen * spread^2 / (spread^2 + noise^2)
        name: overlap counted twice
        why: That takes {{spread}} for the spread of true quality. The scores' spread already includes the noise.
    cue: You see a noisy score and want the quality behind it, with the other shops supplying a prior.
    hints:
      - How much of the variance of the scores is real?
      - If a share of the variance is real, expect the same share of a score's distance from the mean to be real.
    steps:
      - question: The scores vary for two reasons. What is the variance of true quality?
        answer: signal
        topic: expectation
        why: Take the noise's variance from that of the scores.
      - question: |
          The posterior mean weights the score and the prior mean by their precisions. What weight
          does the score get?
        answer: keep
        why: That comes to the real share of the scores' variance.
      - question: So what is the shop's expected quality?
        answer: keep * seen
        why: The rest of the weight goes on the mean of 0.
    headline: Real differences are {{keep:%}} of the variance, so keep that much of the score, {{answer:decimal}}.
    solution: |
      Variances add, so true quality has variance {{spread^2}} − {{noise^2}} = {{signal}}. This gives a
      normal prior with mean 0, estimated from the data: empirical Bayes.

      The posterior mean weights the score and the prior mean by their precisions,
      1/{{noise^2}} and 1/{{signal}}. The score's share is {{signal}}/{{spread^2}}, so the estimate is
      {{keep:decimal}} × {{seen}} = {{answer:decimal}}.
    general: |
      With scores of mean m and variance v, and noise of variance σ², estimate m + (1 −
      σ²/v)(score − m).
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
      # Each trial counts in proportion to the chance that it gives the record seen.
      rate = beta(strength * m, strength * (1 - m))
      weight = rate^k * (1 - rate)^(n - k)
      return weight * rate, weight
    report: ratio
    known:
      - params: {n: 5, m: 0.5, v: 0.1, misses: 0}
        answer: 0.812500
      - params: {n: 6, m: 0.4, v: 0.08, misses: 1}
        answer: 0.660000
    traps:
      - answer: (naive * m + k) / (naive + n)
        name: one noise source ignored
        why: That takes {{v}} for the variance of the true rates. Part of it is sampling noise.
      - answer: k / n
        name: base rate ignored
        why: That is the raw record, which {{n}} orders cannot pin down.
    cue: The other sellers supply a prior, which this seller's record then updates.
    hints:
      - The observed shares vary for two reasons. Separate them with the law of total variance.
      - If the rates have mean m and variance τ², the shares have variance τ² + (m(1 − m) − τ²)/n.
      - A Beta(a, b) distribution with mean m has variance m(1 − m)/(a + b + 1).
    steps:
      - question: |
          If the true rates have variance τ², the observed shares have variance τ² +
          ({{m * (1 - m):decimal}} − τ²)/{{n}}, as sampling adds noise. What is τ²?
        answer: real
        topic: conditional-expectation
        why: Set that equal to {{v}}.
      - question: A Beta(a, b) with mean m has variance m(1 − m)/(a + b + 1). What is a + b?
        answer: strength
        why: The prior is worth that many orders.
      - question: |
          Update that prior with the seller's record. What is the chance that the next order is on
          time?
        kind: probability
        answer: (strength * m + k) / (strength + n)
        why: It is the posterior mean, with a = {{strength * m:decimal}}.
    headline: Net of sampling noise, the spread implies a prior worth {{strength:decimal}} orders, which gives {{answer}}.
    solution: |
      Let the rates have variance τ². Sampling adds the mean of p(1 − p)/{{n}}, so
      {{v}} = τ² + ({{m * (1 - m):decimal}} − τ²)/{{n}}, and τ² = {{real:decimal}}.

      For a Beta prior, τ² = {{m * (1 - m):decimal}}/(a + b + 1). So a + b = {{strength:decimal}}, and
      a = {{m}} × {{strength:decimal}} = {{strength * m:decimal}}.

      The next order is on time with the posterior mean,
      ({{strength * m:decimal}} + {{k}})/({{strength:decimal}} + {{n}}) = {{answer}}.
    general: |
      With n orders each, the rates have variance τ² = (nv − m(1 − m))/(n − 1), and the prior is
      worth m(1 − m)/τ² − 1 orders.
    sanity: A variance of only {{m * (1 - m) / n:decimal}} would be pure sampling noise, and every seller would be estimated at {{m}}.

  - id: what-stein-guarantees
    title: What shrinkage guarantees
    archetype: estimation
    patterns: []
    topic: bayesian-inference
    difficulty: 3
    minutes: 2
    family: empirical-bayes
    kind: choice
    params:
      n: [8, 10, 20]
    question: |
      You have one independent normal measurement, of known and equal variance,
      for each of {{n}} unknown means. You replace the raw measurements by
      James–Stein estimates, which shrink them all towards zero. What is
      guaranteed?
    options:
      - text: Lower expected squared error in total, however large or unrelated the true means are
        right: true
        why: This is Stein's result, and it holds for three or more means.
      - text: Lower expected squared error for each mean, whatever the true values
        name: total for average
        why: One mean far from zero among many near it can be estimated much worse.
      - text: Lower expected squared error in total, but only if the means are related
        name: dependence assumed
        why: No prior or relationship is assumed. Means near the target only make the gain larger.
      - text: Lower expected squared error for each mean, but only if they are related
        name: total for average
        why: The guarantee is for the total, and needs no relationship.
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

  - id: sceptical-prior-on-a-lift
    title: A measured lift meets past experience
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 2
    family: empirical-bayes
    kind: number
    params:
      t: 2..6
      s: 1..5
      x: [3, 4]
    symbols: [t, s]
    question: |
      Across a firm's past experiments, true effects are normal with mean 0 and standard deviation {{t}}.
      A new experiment, like those, measures an effect of {{x}}, with an independent normal error
      of mean 0 and standard deviation {{s}}. Both standard deviations are positive. What is the
      posterior mean of its true effect?
    answer: x * t^2 / (t^2 + s^2)
    model: |
      # Weigh each true effect by the likelihood of the measurement.
      effect = normal(0, t)
      weight = exp(-((x - effect) / s)^2 / 2)
      return effect * weight, weight
    report: ratio
    traps:
      - answer: x * t / (t + s)
        name: variance for sd
        why: The weights use variances.
      - answer: x * s^2 / (t^2 + s^2)
        name: ratio inverted
        why: A noisier measurement deserves less weight, not more.
    cue: Past experiments give a prior, and the measurement updates it.
    hints:
      - The posterior mean is a weighted average of 0 and the measurement.
      - Each weight is proportional to one over a variance.
    headline: Weight the measurement and the prior mean by their precisions, to get {{answer}}.
    solution: |
      The prior has precision 1/t² and the measurement 1/s². Multiplying the two normal densities
      gives a normal whose mean weights 0 and {{x}} by those precisions.

      The measurement's share is t²/(t² + s²), which gives {{answer}}.
    sanity: A noiseless experiment would leave {{x}}, and a hopelessly noisy one 0.

  - id: explain-ranking-by-few-reviews
    title: Ranking products with few reviews
    archetype: estimation
    patterns: []
    topic: bayesian-inference
    difficulty: 3
    minutes: 4
    family: empirical-bayes
    kind: explain
    question: |
      Sorting products by their share of positive reviews puts those with two out of two above one
      with 950 out of 1,000. Design a better ranking, and say how you would set and check it.
    points:
      - Small samples are noisier, so they crowd both ends of a raw ranking.
      - Give each product's rate a Beta prior, and rank by the posterior mean, (k + a)/(n + a + b).
      - Fit the prior to similar products, removing sampling noise from the spread of their shares.
      - Use a lower posterior quantile if a bad top result is costly, and give new products some exposure.
      - Check that the scores predict later reviews better than the raw shares do.
    hints:
      - What would you guess for a product with no reviews at all?
    headline: Shrink each share towards that of similar products, by more when it rests on fewer reviews.
    solution: |
      Two good reviews are common even for an ordinary product. So start each product with
      imaginary reviews at the category's mean, and add the real ones.

      The data say how many. If true rates hardly differ once sampling noise is removed, use many,
      and if they differ widely, few.

      A lower quantile is more cautious, but buries new products, so keep some traffic for
      exploring. Test the scores on the next month's reviews.
    sanity: With a Beta(8, 2) prior, two out of two scores 0.83, and 950 out of 1,000 scores 0.95.
