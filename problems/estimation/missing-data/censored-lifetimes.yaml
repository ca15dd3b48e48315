set: core
problems:
  - id: drives-still-running
    title: Lifetimes that have not ended
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: censored-lifetimes
    kind: number
    cases:
      - {times: [2, 5, 8]}
      - {times: [1, 3, 4, 8]}
      - {times: [3, 4, 6, 7, 9]}
    params:
      n: [8, 10, 12]
      stop: [10, 12]
    let:
      k: len(times)
      total: sum(times) + (n - k) * stop
    question: |
      You start {{n}} drives together and end the test after {{stop}} months. By then {{k}}
      have failed, at {{times}} months, and the rest are still running. Lifetimes
      are independent and exponential with a common mean. What is the maximum
      likelihood estimate of that mean, in months?
    answer: total / k
    unit: months
    known:
      - params: {times: [2, 5, 8], n: 10, stop: 12}
        answer: 33.0000
      - params: {times: [2, 5, 8], n: 10, stop: 12}
        answer: 33
    traps:
      - answer: mean(times)
        name: selection ignored
        why: That averages only the drives that failed, which are the shortest-lived.
      - answer: total / n
        name: censoring ignored
        why: That treats the survivors as having failed when the test ended.
    hints:
      - What does a drive that is still running contribute to the likelihood?
      - A failure at t contributes λ exp(−λt). A survivor contributes exp(−{{stop}}λ).
    headline: Total running time over the number of failures, {{total}}/{{k}}, so {{answer:decimal}} months.
    solution: |
      Each failure contributes its density, and each of the {{n - k}} survivors its
      chance of lasting {{stop}} months. The drives ran for
      {{sum(times)}} + {{n - k}} × {{stop}} = {{total}} months in all, so with failure rate λ the
      likelihood is λ^{{k}} exp(−{{total}}λ).

      Its log has derivative {{k}}/λ − {{total}}, zero at λ = {{k}}/{{total}}. The mean is 1/λ = {{answer}}.
    sanity: Had every drive failed, this would be the ordinary average. Each survivor adds time but no failure, and raises it.
    general: For exponential lifetimes with censoring that is unrelated to them, the estimated mean is the total time observed over the number of failures.
    steps:
      - question: Suppose that the failure rate is λ. What does a drive still running at {{stop}} months contribute to the likelihood?
        options:
          - text: exp(−{{stop}}λ)
            right: true
          - text: λ exp(−{{stop}}λ)
          - text: 1 − exp(−{{stop}}λ)
        why: All that you saw is that it lasted this long, so it contributes the probability of that.
        topic: maximum-likelihood
      - question: Multiplying over the drives gives λ^{{k}} exp(−λT). What is T, in months?
        answer: total
        unit: months
        why: Every drive adds its running time to the exponent, and only a failure adds a factor of λ.
      - question: Which mean lifetime, in months, maximises that likelihood?
        answer: total / k
        unit: months
        why: The log has derivative {{k}}/λ − T, and the mean is 1/λ.
        topic: maximum-likelihood

  - id: traps-checked-once
    title: One look at the end
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 2
    family: censored-lifetimes
    kind: number
    params:
      n: [40, 80, 120]
      share: [1/4, 1/2, 3/4]
      days: [6, 10, 30]
    let:
      sprung: n * share
    question: |
      You set {{n}} insect traps and come back once, after {{days}} days, to find that {{sprung}}
      have sprung. You cannot tell when. The times until the traps spring are independent and
      exponential with a common mean. What is the maximum likelihood estimate of that mean, in
      days?
    answer: days / log(1 / (1 - share))
    unit: days
    model: |
      # Climb the log-likelihood in ever smaller steps.
      mu, step = 4 * days, 2 * days
      for attempt in range(30):
          fits = [sprung * log(1 - exp(-days / m)) - (n - sprung) * days / m for m in [mu, mu + 0.001]]
          mu += step if fits[1] > fits[0] else -step
          step /= 2
      return mu
    model_tolerance: 0.1%
    known:
      - {params: {n: 40, share: 1/4, days: 10}, answer: 34.761}
      - {params: {n: 80, share: 3/4, days: 6}, answer: 4.3281}
    traps:
      - answer: days / share
        name: censoring ignored
        why: That counts every trap as waiting for all {{days}} days, but those that sprang stopped sooner.
      - answer: -log(1 - share) / days
        name: rate for mean
        why: That is the rate per day. The mean is its reciprocal.
    hints:
      - All that you have is a binomial count. What is the best estimate of its probability?
      - A trap is still set with probability exp(−{{days}}/μ).
    headline: Match the share still set to exp(−{{days}}/μ), which gives {{answer}} days.
    solution: |
      Each trap is still set with probability exp(−{{days}}/μ), so the count is binomial. Its
      likelihood peaks when that probability equals the share seen, {{1 - share}}.

      So μ = {{days}}/ln({{1 / (1 - share)}}) = {{answer}} days.
    sanity: If half have sprung, the wait was the median, which is ln 2 times the mean.
    general: If a share s survives to a single inspection at time t, with 0 < s < 1, the estimated exponential mean is −t/ln s.

  - id: closed-tickets-only
    title: The average of those that finished
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: censored-lifetimes
    kind: number
    params:
      mu: [4, 6, 10, 20]
      ratio: [1/2, 1, 2]
    let:
      window: mu * ratio
      open: exp(-ratio)
    question: |
      A large batch of support tickets is opened at once. Their times to resolution are
      independent and exponential with mean {{mu}} days. After {{window}} days, a dashboard shows
      the average resolution time of the tickets resolved so far. What does it show, in days?
    answer: mu - window * open / (1 - open)
    unit: days
    model: |
      wait = exponential(1 / mu)
      given(wait < window)
      return wait
    traps:
      - answer: mu
        name: censoring ignored
        why: The slow tickets are still open, so they are missing from the average.
      - answer: mu * (1 - open)
        name: wrong quantity
        why: That averages all the tickets, with the open ones counted at {{window}} days.
      - answer: window / 2
        name: assumed equally likely
        why: More tickets are resolved early in the window, when more are open.
    hints:
      - The overall mean is a weighted average over resolved and open tickets.
      - An open ticket has, on average, another {{mu}} days to go.
    headline: Remove the open tickets, which average {{window + mu}} days, from the overall mean. That leaves {{answer}} days.
    solution: |
      A share exp(−{{ratio}}) = {{open:.4f}} is still open. The exponential is memoryless, so
      those tickets will average {{window}} + {{mu}} = {{window + mu}} days.

      If the resolved ones average m, then {{1 - open:.4f}} × m + {{open:.4f}} × {{window + mu}} =
      {{mu}}, so m = {{answer}}. The dashboard will creep upwards even though service never
      changes.
    sanity: It is less than half the window, however slow the service really is.
    general: For an exponential with mean μ, E[X | X < t] = μ − t/(exp(t/μ) − 1).
    steps:
      - question: What share of the tickets is still open after {{window}} days?
        kind: probability
        answer: open
        why: The exponential's survival function is exp(−t/μ).
      - question: What will the total resolution time of those open tickets average, in days?
        answer: window + mu
        unit: days
        why: By memorylessness, each has a fresh wait of mean {{mu}} ahead of it.
      - question: The two groups together must average {{mu}} days. What do the resolved tickets average?
        answer: mu - window * open / (1 - open)
        unit: days
        why: Weight each group by its share, and solve for the unknown mean.
