set: core
problems:
  - id: plot-area-plug-in
    title: Squaring an unbiased measurement
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    family: plug-in-bias
    kind: number
    params:
      side: [8, 10, 12]
      sd: [2, 3]
      n: 2..4
    question: |
      A square plot has side {{side}} m. You pace out the side {{n}} times, with
      independent normal errors of mean 0 and standard deviation {{sd}} m. You
      estimate the area by squaring the average of your measurements. What is
      the bias of this estimate (its mean less the true area), in m²?
    answer: sd^2 / n
    unit: m²
    model: |
      errors = normal(0, sd, size=n)
      # Errors of either sign are equally likely, so score both to cut the noise.
      return (mean(side + errors)^2 + mean(side - errors)^2) / 2 - side^2
    traps:
      - answer: 0
        name: mean inside function
        why: The average is unbiased for the side, but its square is not unbiased for the area.
      - answer: sd^2
        name: sd for standard error
        why: That is the bias from squaring each measurement before averaging.
    hints:
      - Call the average M. How are E[M²] and E[M]² related?
      - The gap is the variance of the average.
    headline: The mean of a square exceeds the square of the mean by the variance, here {{answer}}.
    solution: |
      The average M has mean {{side}} and variance {{sd^2}}/{{n}}. So
      E[M²] = {{side}}² + {{sd^2}}/{{n}}, and the bias is {{answer}} m².

      Subtracting s²/{{n}}, where s² is the unbiased sample variance, would remove it.
    general: The square of an average of n independent readings overestimates μ² by σ²/n on average.
    sanity: An overshoot of 1 m adds {{2 * side + 1}} m², while an undershoot removes only {{2 * side - 1}}, so the bias is positive.

  - id: arrival-rate-plug-in
    title: One over the average gap
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 4
    minutes: 4
    family: plug-in-bias
    kind: number
    params:
      n: [5, 6, 8, 10]
      rate: [2, 3, 6, 12]
    question: |
      Orders arrive as a Poisson process at a true rate of {{rate}} an hour. An
      analyst starts a clock, waits for exactly {{n}} orders, and estimates the rate
      as {{n}} divided by the hours elapsed. What is the expected value of this
      estimate, in orders an hour?
    answer: rate * n / (n - 1)
    unit: orders an hour
    model: |
      return n / sum(exponential(rate, size=n))
    traps:
      - answer: rate
        name: mean inside function
        why: That divides by the expected time. The mean of 1/T is larger than one over the mean of T.
      - answer: rate * (n - 1) / n
        name: ratio inverted
        why: Short waits inflate the estimate more than long waits deflate it, so the bias is upward.
    hints:
      - What is the distribution of the elapsed time T?
      - Dividing a gamma density by t leaves a multiple of the gamma density with shape one lower.
    steps:
      - question: |
          The elapsed time T has density λ^{{n}} t^{{n - 1}} exp(−λt)/{{n - 1}}!. Dividing that by
          t leaves a multiple of a gamma density. What is that gamma's shape?
        answer: n - 1
        topic: poisson-process
        why: The shape is one more than the power of t.
      - question: |
          That density integrates to 1, which leaves only the multiple. With λ = {{rate}}, what is
          E[1/T]?
        answer: rate / (n - 1)
        why: One factor of λ is left above, and one of {{n - 1}} below.
      - question: So what is the mean of the estimate?
        answer: rate * n / (n - 1)
        unit: orders an hour
        why: Multiply by {{n}}.
    headline: For a gamma time, E[1/T] is the rate over n − 1, so the estimate averages {{answer}}.
    solution: |
      T is a sum of {{n}} exponential gaps. With λ = {{rate}}, its density is
      λ^{{n}} t^{{n - 1}} exp(−λt)/{{n - 1}}!.

      Dividing by t gives λ/{{n - 1}} times the gamma density of shape {{n - 1}}, which
      integrates to 1. So E[1/T] = {{rate}}/{{n - 1}}, and E[{{n}}/T] = {{answer}}.

      The analyst's is the maximum likelihood estimate; {{n - 1}}/T would be unbiased.
    general: After n ≥ 2 arrivals, n/T has mean λn/(n − 1).
    sanity: Jensen's inequality puts it above {{rate}}. After a single order, the estimate would have an infinite mean.

  - id: unbiased-chance-of-quiet-hour
    title: An unbiased chance of silence
    archetype: estimation
    patterns: [symmetry, bayes]
    topic: estimators
    difficulty: 5
    family: plug-in-bias
    kind: probability
    params:
      n: 3..5
      total: 3..6
    question: |
      Alerts arrive as a Poisson process of unknown rate. You want to estimate
      the probability that a given hour has no alerts, using only the total
      count over {{n}} hours. Just one rule for doing so is unbiased at every rate.
      What estimate does that rule give when the total is {{total}}?
    answer: (1 - 1 / n)^total
    model: |
      # Average an unbiased rule, the share of silent hours, over data with this total.
      counts = poisson(total / n, size=n)
      given(sum(counts) == total)
      return count(counts, 0) / n
    known:
      - {params: {n: 3, total: 2}, answer: 4/9}
      - {params: {n: 4, total: 3}, answer: 27/64}
      - {params: {n: 3, total: 5}, answer: 0.13169}
    traps:
      - answer: exp(-total / n)
        name: assumed unbiased
        why: That plugs in the estimated rate. It is the maximum likelihood estimate, and is too high on average.
      - answer: 1 - (1 - 1 / n)^total
        name: complement forgotten
        why: That estimates the chance of an hour with some alert.
    cue: Only the total is known, and given the total, each alert is equally likely to be in any hour.
    hints:
      - If you could see the first hour's count, what crude estimate would be unbiased?
      - Averaging an unbiased estimate given the total leaves it unbiased.
      - Given the total, how are the alerts spread over the hours?
    steps:
      - question: |
          If you could see the first hour, "1 if it was silent, else 0" would be unbiased, and so
          is its mean given the total. Suppose that the total is 1. What is the probability that
          the first hour was silent?
        kind: probability
        answer: 1 - 1 / n
        topic: poisson-process
        why: The alert is equally likely to be in any hour, whatever the rate.
      - question: What is that probability when the total is {{total}}?
        kind: probability
        answer: (1 - 1 / n)^total
        why: Given the total, the alerts fall independently. This is the Rao–Blackwell method.
    headline: It is the chance, given the total, that every alert missed the first hour, {{answer}}.
    solution: |
      The rule "say 1 if the first hour was silent, else 0" is unbiased. Its
      mean given the total T is unbiased too, by the law of total expectation.

      Given T, the alerts fall independently and uniformly over the {{n}} hours,
      whatever the rate. All miss the first with probability ({{1 - 1 / n}})^T, which
      here is ({{1 - 1 / n}})^{{total}} = {{answer}}. This is the Rao–Blackwell method.
    general: With a total of T over n hours, the unbiased estimate is (1 − 1/n)^T.
    sanity: T is Poisson with mean {{n}}λ, so E[s^T] = exp({{n}}λ(s − 1)). At s = {{1 - 1 / n}} that is exp(−λ), as required.
