set: core
problems:
  - id: click-rate-map-estimate
    title: The most probable click rate
    archetype: estimation
    patterns: [bayes]
    topic: maximum-likelihood
    difficulty: 2
    family: prior-against-data
    kind: probability
    params:
      a: [2, 3]
      b: [2, 3, 5, 9]
      k: [2, 3, 7, 8]
      n: [10, 12, 20]
    let:
      peak: (a + k - 1) / (a + b + n - 2)
    where: abs((a + k) / (a + b + n) / peak - 1) > 0.04 and abs(k / n / peak - 1) > 0.04 and k / n != a / (a + b)
    question: |
      A link's click probability p has a Beta({{a}}, {{b}}) prior. Given p, visitors
      act independently, and {{k}} of {{n}} click. What is the maximum a posteriori
      (MAP) estimate of p?
    answer: peak
    known:
      - {params: {a: 1, b: 1, k: 7, n: 10}, answer: 7/10}
      - {params: {a: 1, b: 1, k: 8, n: 10}, answer: 4/5}
      - {params: {a: 2, b: 2, k: 7, n: 10}, answer: 2/3}
      - {params: {a: 2, b: 2, k: 1, n: 10}, answer: 1/6}
      - {params: {a: 2, b: 2, k: 100, n: 1000}, answer: 101/1002}
      - {params: {a: 3, b: 3, k: 8, n: 10}, answer: 5/7}
      - {params: {a: 2, b: 5, k: 2, n: 12}, answer: 0.17647}
    traps:
      - answer: (a + k) / (a + b + n)
        name: wrong kind of average
        why: That is the posterior mean. MAP is the posterior's peak.
      - answer: k / n
        name: base rate ignored
        why: That is the maximum likelihood estimate, which MAP equals under a flat prior.
    cue: A prior and some data are given, and you are asked about the belief that results.
    hints:
      - Multiply the prior density by the likelihood.
      - Beta(a, b) has density proportional to p^(a − 1) (1 − p)^(b − 1). Take logs and differentiate.
    headline: For a Beta(a, b) prior, add a − 1 clicks and b − 1 misses to the data and take the proportion, {{answer}}.
    solution: |
      Prior times likelihood is proportional to p^{{a + k - 1}} (1 − p)^{{b + n - k - 1}}.

      The derivative of its log is {{a + k - 1}}/p − {{b + n - k - 1}}/(1 − p), which is zero at
      p = {{a + k - 1}}/{{a + b + n - 2}}. The estimate is {{answer}}.
    general: |
      With a Beta(a, b) prior, a, b ≥ 1, and k successes in n, the MAP estimate is (k + a − 1)/(n +
      a + b − 2).
    sanity: It lies between the prior's mode, {{(a - 1) / (a + b - 2)}}, and the observed share, {{k / n}}.

  - id: which-prior-never-yields
    title: The prior that data cannot move
    archetype: estimation
    patterns: [bayes]
    topic: maximum-likelihood
    difficulty: 2
    minutes: 1.5
    family: prior-against-data
    kind: choice
    params:
      p: [0.7, 0.8, 0.9]
    question: |
      A coin lands heads with probability {{p}}. Four analysts hold different priors
      for that probability and watch the same endless run of tosses. Whose MAP
      estimate fails to converge to {{p}}?
    options:
      - text: The one whose prior is spread evenly between 0 and 0.6
        right: true
        why: A prior of zero stays zero, so this estimate ends up stuck at 0.6.
      - text: The one whose prior is Beta(1000, 1000)
        name: evidence ignored
        why: That is worth about 2,000 tosses, which an endless run swamps.
      - text: The one whose prior is Beta(2, 200)
        name: evidence ignored
        why: It gives {{p}} a tiny but positive density, which is enough.
      - text: The one whose prior is uniform from 0.65 to 1
        name: evidence ignored
        why: It rules out only values that are wrong anyway.
    cue: Each analyst multiplies a prior by the same likelihood.
    hints:
      - The posterior is the prior times the likelihood. What can no likelihood overcome?
    headline: Data overwhelm any prior that leaves the truth possible, and no other.
    solution: |
      The log posterior is the log prior, which is fixed, plus a log-likelihood
      that grows with the number of tosses. Any finite handicap is overcome in
      the end, and MAP approaches the maximum likelihood estimate.

      A prior of zero is an infinite handicap. The estimate then settles on the
      allowed value that fits best, here 0.6.
    sanity: After a million tosses, Beta(1000, 1000) gives about {{(999 + 10^6 * p) / (1998 + 10^6):.4f}}.

  - id: explain-likelihood-and-smoothing
    title: Never seen, so impossible?
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 2
    family: prior-against-data
    kind: explain
    minutes: 3
    params:
      n: [3, 4, 8]
    question: |
      A new seller has had {{n}} orders and no returns. Explain what maximum
      likelihood says about their return rate, what is wrong with using that,
      and how a prior helps.
    points:
      - Maximum likelihood picks the rate that makes the data most probable, here 0.
      - The likelihood is the chance of the data given the rate, not the chance of the rate.
      - An estimate of 0 is overconfident, and one return would give it infinite log-loss.
      - MAP maximises likelihood times prior, which for a Beta prior adds pseudo-counts.
      - Laplace smoothing gives 1/{{n + 2}}, the posterior mean under a flat prior.
      - The prior's pull fades as orders accumulate.
    hints:
      - How surprising would these data be if the true rate were 10%?
    headline: The best fit to {{n}} orders is a rate of 0, and a prior tempers that until there is more evidence.
    solution: |
      The likelihood is (1 − p)^{{n}}, highest at p = 0. Yet a rate of 10% would give
      these data {{0.9^n:.0%}} of the time, so they hardly show that returns cannot
      happen. Predicting 0 is infinitely costly under log-loss if one does.

      A prior adds imaginary orders. One return and one non-return give
      1/{{n + 2}}: the posterior mean under a flat prior, and also the MAP estimate under
      Beta(2, 2). A prior fitted to other sellers would be better still.

      The imaginary orders are fixed in number, so real ones soon outweigh them.
    sanity: With no returns in 1,000 orders, the smoothed estimate is 1/1002, almost the same as 0.

  - id: effect-under-a-laplace-prior
    title: A prior with a sharp point
    archetype: estimation
    patterns: [bayes]
    topic: maximum-likelihood
    difficulty: 4
    family: prior-against-data
    kind: number
    params:
      x: [5, 7, 10]
      sd: [2, 3]
      b: [2, 4]
    where: x > sd^2 / b
    question: |
      An effect θ has a prior density proportional to exp(−|θ|/{{b}}). One measurement, normal
      with mean θ and standard deviation {{sd}}, comes out at {{x}}. What is the maximum a
      posteriori estimate of θ?
    answer: x - sd^2 / b
    model: return argmax([-(x - j / 4)^2 / (2 * sd^2) - abs(j / 4) / b for j in range(-4, 44)]) / 4 - 1
    traps:
      - answer: x
        name: base rate ignored
        why: That is the maximum likelihood estimate. The prior pulls towards 0.
      - answer: x - sd / b
        name: variance for sd
        why: The slope of the log-likelihood has the variance below it.
    cue: A prior and a measurement are given, and you want the peak of their product.
    hints:
      - Add the log prior to the log-likelihood.
      - Treat positive θ first, where the prior's slope is constant.
    steps:
      - question: For positive θ, what is the slope of the log of the prior?
        answer: -1 / b
        why: The log is −θ/{{b}} plus a constant.
      - question: |
          The log-likelihood is −({{x}} − θ)²/{{2 * sd^2}} plus a constant. What is its slope at θ =
          0?
        answer: x / sd^2
        why: The slope is ({{x}} − θ)/{{sd^2}}. At 0 it outweighs the prior's, so the peak is to the right.
      - question: At which θ do the two slopes cancel?
        answer: x - sd^2 / b
        why: Solve ({{x}} − θ)/{{sd^2}} = 1/{{b}}.
    headline: The prior takes a fixed {{sd^2 / b:decimal}} off the measurement, which leaves {{answer:decimal}}.
    solution: |
      The log posterior is −({{x}} − θ)²/{{2 * sd^2}} − |θ|/{{b}} plus a constant, which is
      concave.

      For θ > 0 its derivative is ({{x}} − θ)/{{sd^2}} − 1/{{b}}. That is zero at
      {{answer:decimal}}, which is indeed positive.
    general: |
      With prior scale b, move the measurement σ²/b towards 0, stopping at 0. This is soft
      thresholding, as in the lasso.
    sanity: A very wide prior would leave the measurement at {{x}}.
