set: core
problems:
  - id: click-rate-map-estimate
    title: The most probable click rate
    archetype: estimation
    patterns: [bayes]
    topic: maximum-likelihood
    difficulty: 2
    family: maximise-the-likelihood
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
    traps:
      - answer: (a + k) / (a + b + n)
        name: mean for mode
        why: That is the posterior mean. MAP is the posterior's peak.
      - answer: k / n
        name: prior ignored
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
    sanity: It lies between the prior's mode, {{(a - 1) / (a + b - 2)}}, and the observed share, {{k / n}}.

  - id: flat-likelihood-peak
    title: A sharp peak and a blunt one
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    family: maximise-the-likelihood
    kind: choice
    minutes: 1.5
    params:
      k: [3, 4, 5]
    question: |
      Two large experiments estimate the same parameter by maximum likelihood.
      At its peak, the second derivative of experiment A's log-likelihood is
      {{k^2}} times that of experiment B's. How do their standard errors compare?
    options:
      - text: A's is about 1/{{k}} of B's
        right: true
        why: The variance is about one over the curvature, so the standard error goes as its inverse root.
      - text: A's is about 1/{{k^2}} of B's
        name: variance for sd
        why: That is the ratio of the variances.
      - text: A's is about {{k}} times B's
        name: information inverted
        why: A sharper peak rules out nearby values more firmly, so the error is smaller.
      - text: It depends on the peaks' heights
        name: likelihood height misread
        why: Adding a constant to a log-likelihood changes nothing. Only its shape matters.
    hints:
      - What is the second derivative of the log of a normal density?
    headline: Curvature is Fisher information, and the standard error is one over its square root.
    solution: |
      Near its peak a large-sample log-likelihood is close to a parabola,
      −I(θ − estimate)²/2. That is the log of a normal curve with variance 1/I.

      I is the observed Fisher information, and it adds over independent
      observations. With {{k^2}} times as much, A has 1/{{k}} of the standard error.
    sanity: For a normal mean, I = n/σ², which gives the familiar σ/√n.
