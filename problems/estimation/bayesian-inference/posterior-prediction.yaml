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
      # Each trial counts in proportion to the chance that it gives the record seen.
      p = beta(a, b)
      weight = p^k * (1 - p)^(n - k)
      return weight * p^m, weight
    report: ratio
    traps:
      - answer: (s / (s + f))^m
        name: mean inside function
        why: That treats the posterior mean as the known rate. Each goal makes the next more likely.
      - answer: (k / n)^m
        name: base rate ignored
        why: That treats her raw record as the known rate.
    cue: The rate is unknown, so each kick is evidence about the next.
    hints:
      - The chance of scoring the next kick is the posterior mean.
      - Suppose that she scores it. Update again before the one after.
    steps:
      - question: What is the probability that she scores the next kick?
        kind: probability
        answer: s / (s + f)
        why: It is the mean of the Beta({{s}}, {{f}}) posterior.
      - question: Given that she does, what is the probability that she scores the one after?
        kind: probability
        answer: (s + 1) / (s + f + 1)
        why: That goal is evidence too.
      - question: So what is the probability that she scores all {{m}}?
        kind: probability
        answer: run
        topic: conditional-probability
        why: Carry on updating, and multiply.
    headline: Multiply the posterior means, updating after each imagined goal, to get {{answer}}.
    solution: |
      The posterior is Beta({{s}}, {{f}}), so the next kick scores with probability
      {{s}}/{{s + f}}. If it does, the posterior is Beta({{s + 1}}, {{f}}), and the one after scores
      with probability {{s + 1}}/{{s + f + 1}}.

      Carrying on to {{s + m - 1}}/{{s + f + m - 1}} and multiplying the {{m}} factors gives {{answer}}.
    general: |
      Under a Beta(s, f) posterior, m successes running have probability Π (s + i)/(s + f + i),
      for i from 0 to m − 1.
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
    steps:
      - question: Prior times likelihood is proportional to λ^{{k}} exp(−cλ). What is c?
        answer: b
        why: The prior gives {{1 / mu}} and the weeks observed give {{weeks}}.
      - question: |
          Silence has probability exp(−{{ahead}}λ). Multiplying by it gives the same form with a
          new c. What is that?
        answer: b + ahead
        topic: poisson-process
        why: The exponents add.
      - question: The integral of λ^k exp(−cλ) is k!/c^(k + 1). What is the probability of silence?
        kind: probability
        answer: (b / (b + ahead))^(k + 1)
        why: Divide the new integral by the old one.
    headline: The posterior is a gamma of shape {{k + 1}} and rate {{b}}, over which silence averages {{answer}}.
    solution: |
      The prior is proportional to exp(−λ/m) with m = {{mu}}, and the likelihood to
      λ^{{k}} exp(−{{weeks}}λ). The posterior is proportional to λ^{{k}} exp(−{{b}}λ), a gamma.

      Silence has probability exp(−{{ahead}}λ). Averaging it gives the integral of
      λ^{{k}} exp(−{{b + ahead}}λ) over that of λ^{{k}} exp(−{{b}}λ), which is
      ({{b}}/{{b + ahead}})^{{k + 1}} = {{answer}}.
    general: |
      Under a gamma posterior of shape a and rate b, no events in a time t has probability (b/(b +
      t))^a.
    sanity: By Jensen's inequality it exceeds {{exp(-ahead * (k + 1) / b):.4f}}, the chance at the posterior mean rate.

  - id: flawless-launches-continue
    title: How long a perfect record lasts
    classic: Rule of succession
    archetype: estimation
    patterns: [bayes, symmetry]
    topic: bayesian-inference
    difficulty: 3
    family: posterior-prediction
    kind: probability
    params:
      n: 1..6
      m: 1..6
    symbols: [n, m]
    question: |
      A rocket's chance of a successful launch is fixed, with a prior uniform on (0, 1). Given
      that chance, launches are independent. The first {{n}} all succeed. What is the probability
      that the next {{m}} all succeed too?
    answer: (n + 1) / (n + m + 1)
    model: |
      # Each trial counts in proportion to the chance that it gives the record seen.
      p = uniform()
      weight = p^n
      return weight * p^m, weight
    report: ratio
    traps:
      - answer: ((n + 1) / (n + 2))^m
        name: mean inside function
        why: That treats the posterior mean as the known chance. Each success raises it.
      - answer: n / (n + m)
        name: off by one
        why: The prior counts as one more success.
    cue: The chance is unknown, and the record is evidence about it.
    hints:
      - Before any launch, what is the probability of n successes running?
      - Divide the chance of the longer run by that of the shorter.
    steps:
      - question: Before any launch, what is the probability that the first {{n}} all succeed?
        symbols: [n]
        answer: 1 / (n + 1)
        why: It is the integral of pⁿ from 0 to 1.
      - question: And that the first {{n + m}} all succeed?
        answer: 1 / (n + m + 1)
        why: It is the same integral with a higher power.
      - question: So what is the probability of the longer run, given the shorter?
        kind: probability
        answer: (n + 1) / (n + m + 1)
        topic: conditional-probability
        why: Divide.
    headline: A run of k has prior chance 1/(k + 1), and the ratio of two of these is {{answer}}.
    solution: |
      Averaging p^k over the uniform prior, a run of k successes has probability 1/(k + 1).

      The longer run includes the shorter, so the conditional probability is their ratio, {{answer}}.
    sanity: One further launch gives Laplace's (n + 1)/(n + 2). Matching the record so far is little better than an even chance.

  - id: next-years-claims-from-a-record
    title: Next year's claims, from a short record
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
    difficulty: 2
    family: posterior-prediction
    kind: number
    params:
      a: [2, 3]
      b: [2, 4]
      years: [2, 3]
      k: [1, 3, 4]
    where: abs(k / years - a / b) > 0.3
    question: |
      A fleet's claims follow a Poisson process. Its yearly rate λ is fixed but unknown, with a
      prior density proportional to λ^{{a - 1}} exp(−{{b}}λ). Its count of claims over the last
      {{years}} years was {{k}}. What is its expected number of claims next year?
    answer: (a + k) / (b + years)
    unit: claims
    model: |
      rate = gamma(a, b)
      given(poisson(rate * years) == k)
      return rate
    traps:
      - answer: k / years
        name: base rate ignored
        why: That is the raw record. The prior counts as {{a}} claims in {{b}} years.
      - answer: (a + k - 1) / (b + years)
        name: wrong kind of average
        why: That is the posterior's peak, not its mean.
    cue: The rate has a prior, and the record is evidence about it.
    hints:
      - Multiply the prior by the Poisson likelihood of the record.
      - A density proportional to λ^(s − 1) exp(−rλ) is a gamma, with mean s/r.
    headline: Add the claims to the prior's shape and the years to its rate, which gives {{answer}}.
    solution: |
      The likelihood is proportional to λ^{{k}} exp(−{{years}}λ), so the posterior is a gamma of
      shape {{a + k}} and rate {{b + years}}.

      Given λ, next year's count has mean λ. Averaging over the posterior gives {{a + k}}/{{b + years}}.
    general: |
      A gamma prior of shape a and rate b, with k events in time t, gives a posterior mean of (a +
      k)/(b + t).
    sanity: It lies between the prior mean, {{a / b}}, and the observed rate, {{k / years}}.
