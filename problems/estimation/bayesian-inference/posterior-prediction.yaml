set: core
problems:
  - id: penalty-taker-next-kicks
    title: Predicting a run under uncertainty
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 3
    family: posterior-prediction
    kind: probability
    params:
      a: [2, 3, 6]
      b: [2, 4]
      n: [5, 6, 8]
      k: [2, 4, 5]
      m: [3, 4]
    let:
      s: a + k
      f: b + n - k
      run: prod((s + i) / (s + f + i) for i in range(m))
    where: k < n and run > 0.1 and abs((k / n)^m / run - 1) > 0.04 and k / n != a / (a + b)
    question: |
      A player's chance p of scoring a penalty has a Beta({{a}}, {{b}}) prior. Given p,
      kicks are independent. She scores {{k}} of {{n}}. What is the probability that
      she scores all of her next {{m}}?
    answer: run
    model: |
      p = beta(a, b)
      given(binomial(n, p) == k)
      return binomial(m, p) == m
    traps:
      - answer: (s / (s + f))^m
        name: mean inside function
        why: That treats the posterior mean as the known rate. Each goal makes the next more likely.
      - answer: (k / n)^m
        name: prior ignored
        why: That treats her raw record as the known rate.
    cue: The rate is unknown, so each kick is evidence about the next.
    hints:
      - The chance of scoring the next kick is the posterior mean.
      - Suppose that she scores it. Update again before the one after.
    headline: Multiply the posterior means, updating after each imagined goal, to get {{answer}}.
    solution: |
      The posterior is Beta({{s}}, {{f}}), so the next kick scores with probability
      {{s}}/{{s + f}}. If it does, the posterior is Beta({{s + 1}}, {{f}}), and the one after scores
      with probability {{s + 1}}/{{s + f + 1}}.

      Carrying on to {{s + m - 1}}/{{s + f + m - 1}} and multiplying the {{m}} factors gives {{answer}}.
    sanity: This is the posterior mean of p^{{m}}, so by Jensen's inequality it exceeds ({{s / (s + f)}})^{{m}} = {{(s / (s + f))^m:.4f}}.

  - id: quiet-week-after-outages
    title: Predicting with an uncertain rate
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 4
    family: posterior-prediction
    kind: probability
    params:
      mu: [1, 1/2]
      weeks: [2, 3, 4]
      k: [2, 3]
      ahead: [2, 3]
    let:
      b: 1 / mu + weeks
    where: (b / (b + ahead))^(k + 1) > 0.15
    question: |
      Outages follow a Poisson process. Its rate, in outages a week, is fixed
      but unknown, with an exponential prior of mean {{mu}}. You see {{k}} outages in
      {{weeks}} weeks. What is the probability of none in the next {{ahead}} weeks?
    answer: (b / (b + ahead))^(k + 1)
    model: |
      rate = exponential(1 / mu)
      given(poisson(rate * weeks) == k)
      return poisson(rate * ahead) == 0
    traps:
      - answer: exp(-ahead * (k + 1) / b)
        name: mean inside function
        why: That treats the posterior mean as the known rate. The chance of a low rate makes silence likelier.
      - answer: (b / (b + ahead))^k
        name: off by one
        why: The exponential prior is a gamma of shape 1, so the posterior's shape is {{k + 1}}.
    cue: The rate has a prior, and the past count is evidence about it.
    hints:
      - Multiply the prior by the Poisson likelihood. Which family results?
      - Average exp(−{{ahead}}λ) over a gamma posterior. The integral of λ^k exp(−cλ) is k!/c^(k + 1).
    headline: The posterior is a gamma of shape {{k + 1}} and rate {{b}}, over which silence averages {{answer}}.
    solution: |
      The prior is proportional to exp(−λ/m) with m = {{mu}}, and the likelihood to
      λ^{{k}} exp(−{{weeks}}λ). The posterior is proportional to λ^{{k}} exp(−{{b}}λ), a gamma.

      Silence has probability exp(−{{ahead}}λ). Averaging it gives the integral of
      λ^{{k}} exp(−{{b + ahead}}λ) over that of λ^{{k}} exp(−{{b}}λ), which is
      ({{b}}/{{b + ahead}})^{{k + 1}} = {{answer}}.
    sanity: By Jensen's inequality it exceeds {{exp(-ahead * (k + 1) / b):.4f}}, the chance at the posterior mean rate.
