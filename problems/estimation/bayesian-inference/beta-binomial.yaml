set: core
problems:
  - id: penalty-taker-posterior-mean
    title: Updating a Beta prior
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 1
    family: beta-binomial
    kind: probability
    params:
      a: [2, 3, 6]
      b: [2, 4]
      n: [5, 6, 8]
      k: [2, 4, 5]
    let:
      s: a + k
      f: b + n - k
    where: k < n and abs(k / n * (s + f) / s - 1) > 0.05 and (s == f or abs((s - 1) / (s + f - 2) * (s + f) / s - 1) > 0.03) and k / n != (s - 1) / (s + f - 2)
    question: |
      A player's chance p of scoring a penalty has a Beta({{a}}, {{b}}) prior. Given p,
      kicks are independent. She scores {{k}} of {{n}}. What is the posterior mean
      of p?
    answer: s / (s + f)
    model: |
      p = beta(a, b)
      given(binomial(n, p) == k)
      return p
    known:
      - {params: {a: 2, b: 2, k: 0, n: 0}, answer: 1/2}
      - {params: {a: 2, b: 2, k: 7, n: 10}, answer: 9/14}
      - {params: {a: 27, b: 73, k: 9, n: 20}, answer: 3/10}
      - {params: {a: 27, b: 73, k: 60, n: 200}, answer: 29/100}
    traps:
      - answer: k / n
        name: base rate ignored
        why: That is her raw record. The prior counts as {{a + b}} more kicks.
      - answer: (s - 1) / (s + f - 2)
        name: wrong kind of average
        why: That is the posterior's peak.
    cue: A prior and some data are given, and you are asked about the belief that results.
    hints:
      - Prior times likelihood is another Beta density.
      - Add the goals to the first parameter and the misses to the second.
    headline: The posterior is Beta({{s}}, {{f}}), with mean {{answer}}.
    solution: |
      Each goal multiplies the density by p and each miss by 1 − p, so
      Beta({{a}}, {{b}}) becomes Beta({{a}} + {{k}}, {{b}} + {{n - k}}).

      Its mean is {{s}}/({{s}} + {{f}}) = {{answer}}: a weighted average, with weight {{n}}/{{s + f}} on her
      record and the rest on the prior mean.
    general: A Beta(a, b) prior and k successes in n give a posterior mean of (a + k)/(a + b + n).
    sanity: It lies between the prior mean, {{a / (a + b)}}, and her record, {{k / n}}.
    follow_up: penalty-taker-next-kicks

  - id: posterior-majority-support
    title: Is it really a majority?
    archetype: estimation
    patterns: [bayes, symmetry]
    topic: bayesian-inference
    difficulty: 4
    family: beta-binomial
    kind: probability
    params:
      n: 4..7
      k: 2..5
    let:
      ways: sum(comb(n + 1, j) for j in range(k + 1))
    where: k < n and 2 * k != n and abs(ways / 2^(n + 1) * n / k - 1) > 0.035
    question: |
      The share p of a huge electorate who back a measure has a prior uniform
      on (0, 1). You ask {{n}} voters chosen independently at random, and {{k}} back
      it. What is the posterior probability that p is above 1/2?
    answer: ways / 2^(n + 1)
    model: |
      # Each trial counts in proportion to the chance that it gives the record seen.
      p = uniform()
      weight = p^k * (1 - p)^(n - k)
      return weight * (p > 1/2), weight
    report: ratio
    traps:
      - answer: (k + 1) / (n + 2)
        name: wrong quantity
        why: That is the posterior mean, the chance that the next voter backs it.
      - answer: binomial_cdf(k - 1, n, 1/2)
        name: p-value misread
        why: That is one minus a one-sided p-value, which is not a probability about p.
    cue: You have a prior for the share and a sample, and are asked about the share given the sample.
    hints:
      - The posterior is a Beta distribution. You can integrate it, or recognise it as an order statistic.
      - Give each voter a uniform number, and let them back the measure if it is below p. Where does p rank among all {{n + 1}} numbers?
    steps:
      - question: |
          Give each voter a uniform number, and let them back the measure if it is below p. Among
          those numbers and p itself, what is the rank of p from the bottom?
        answer: k + 1
        topic: order-statistics
        why: Exactly {{k}} numbers lie below it.
      - question: For p to exceed 1/2, at most how many of the {{n + 1}} numbers can lie below 1/2?
        answer: k
        why: Only those below p can.
      - question: |
          Each of the {{n + 1}} is below 1/2 on the toss of a fair coin. What is the probability
          that p exceeds 1/2?
        kind: probability
        answer: ways / 2^(n + 1)
        topic: binomial-distribution
        why: The order of the numbers is independent of their sorted values, so this is a binomial sum.
    headline: The share is number {{k + 1}} in order among {{n + 1}} uniforms, so it exceeds 1/2 with probability {{answer}}.
    solution: |
      Give each voter a uniform number; they back the measure if it is below p.
      With p itself, that makes {{n + 1}} interchangeable uniforms, and the data say
      that p is number {{k + 1}} from the bottom. So the posterior, Beta({{k + 1}}, {{n - k + 1}}), is
      the distribution of that order statistic.

      It exceeds 1/2 when at most {{k}} of the {{n + 1}} numbers fall below 1/2. That is the
      chance of at most {{k}} heads in {{n + 1}} fair tosses. Of the {{2^(n + 1)}} sequences, {{ways}}
      qualify, giving {{answer}}.
    general: After k of n, it is the chance of at most k heads in n + 1 fair tosses.
    sanity: An evenly split sample gives 1/2, and a sample of one voter, who backs it, gives 3/4.

  - id: pick-the-conjugate-prior
    title: A prior that keeps its shape
    archetype: estimation
    patterns: []
    topic: bayesian-inference
    difficulty: 2
    minutes: 1
    family: beta-binomial
    kind: choice
    cases:
      - {data: Poisson counts of daily orders, unknown: their rate, best: gamma, shape: λ^k exp(−cλ)}
      - {data: exponential gaps between orders, unknown: their rate, best: gamma, shape: λ^k exp(−cλ)}
      - {data: normal errors with mean 0, unknown: one over their variance, best: gamma, shape: λ^k exp(−cλ)}
      - {data: geometric counts of calls until a sale, unknown: the chance of a sale, best: Beta, shape: p^s (1 − p)^f}
      - {data: binomial counts of faulty parts, unknown: the chance of a fault, best: Beta, shape: p^s (1 − p)^f}
      - {data: normal readings of known variance, unknown: their mean, best: normal, shape: exp(−c(μ − m)²)}
    question: |
      Your data are {{data}}. You want a prior for
      {{unknown}} such that the posterior stays in the same family. Which
      family does that?
    options:
      - text: Gamma
        right: best == "gamma"
        name: wrong family
        why: It matches a likelihood of the form λ^k exp(−cλ).
      - text: Beta
        right: best == "Beta"
        name: wrong family
        why: It matches a likelihood of the form p^s (1 − p)^f.
      - text: Normal
        right: best == "normal"
        name: wrong family
        why: It matches a likelihood whose log is a quadratic in the parameter.
      - text: Log-normal
        name: wrong family
        why: It keeps a parameter positive, but matches only a likelihood whose log is a quadratic in the parameter's log.
    hints:
      - Write the likelihood as a function of the unknown, dropping constants. Which density looks like that?
    headline: The conjugate prior has the same form as the likelihood, so here it is {{best}}.
    solution: |
      As a function of the unknown, the likelihood has the form {{shape}}.
      A {{best}} density has that form too, and multiplying the two only changes
      the constants.

      Updating then takes a few running totals. That is a convenience, and no
      evidence that the prior is right.
    sanity: The prior is a distribution for the parameter, so it need not be in the same family as the data.

  - id: pseudo-counts-mean-or-mode
    title: How many imaginary trials?
    archetype: estimation
    patterns: []
    topic: bayesian-inference
    difficulty: 2
    minutes: 1.5
    family: beta-binomial
    kind: choice
    cases:
      - {summary: mean}
      - {summary: mode}
    params:
      a: [3, 4, 5]
      b: [9, 12, 20]
    question: |
      A conversion rate has a Beta({{a}}, {{b}}) prior. You want to get the posterior
      {{summary}} by adding imaginary visitors to the data and taking the plain share
      who convert. What should you add?
    options:
      - text: "{{a}} conversions among {{a + b}} visitors"
        right: summary == "mean"
        name: wrong kind of average
        why: Adding a successes and b failures gives the posterior mean.
      - text: "{{a - 1}} conversions among {{a + b - 2}} visitors"
        right: summary == "mode"
        name: wrong kind of average
        why: Adding a − 1 successes and b − 1 failures gives the posterior mode.
      - text: "{{a}} conversions among {{b}} visitors"
        name: wrong denominator
        why: The second parameter counts failures, not trials.
      - text: "{{a + 1}} conversions among {{a + b + 2}} visitors"
        name: off by one
        why: That applies add-one smoothing on top of a prior that has already been counted.
    hints:
      - Try the flat prior, Beta(1, 1). What are the posterior mean and mode after k conversions in n?
    headline: The mean adds a and b to the counts, and the mode adds one fewer of each.
    solution: |
      After k conversions in n, the posterior is Beta({{a}} + k, {{b}} + n − k). Its mean
      is (k + {{a}})/(n + {{a + b}}) and its mode is (k + {{a - 1}})/(n + {{a + b - 2}}).

      Both readings of "pseudo-counts" are in use, so say which you mean.
    sanity: A flat prior adds nothing for the mode, which is k/n, and one of each for the mean, which is Laplace's rule.
