set: core
problems:
  - id: spares-for-the-voyage
    title: Enough spares for the voyage
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 3
    family: gamma-from-poisson
    kind: probability
    params:
      seals: 3..4
      life: [10, 20, 30]
      ratio: [2, 3, 4]
    let:
      days: life * ratio
      series: sum(ratio^j / factorial(j) for j in range(seals))
    question: |
      A ship's pump uses one seal at a time. Seals last for independent,
      exponential times with a mean of {{life}} days, and do not age in store. The ship
      sails with {{seals}} seals, counting the one in the pump, and a failed one is
      replaced at once. What is the probability that the pump is still running
      after {{days}} days?
    answer: exp(-ratio) * series
    model: |
      return sum(exponential(1 / life, size=seals)) > days
    traps:
      - answer: exp(-ratio / seals)
        name: wrong family
        why: That treats the total life as exponential with mean {{seals * life}}. A sum of exponentials is a gamma, which is less spread out.
      - answer: poisson_cdf(seals, ratio)
        name: off by one
        why: That allows {{seals}} failures, but the last of those stops the pump.
    hints:
      - Rather than adding lifetimes, count failures.
      - With endless spares, what would be the distribution of the number of failures in {{days}} days?
    headline: Failures are Poisson with mean {{ratio}}, and there must be at most {{seals - 1}}, so {{series}} × exp(−{{ratio}}) = {{answer}}.
    solution: |
      The total life is gamma with shape {{seals}}, but no integral is needed. With endless spares, exponential gaps
      would make the failures a Poisson process, with a mean of {{days}}/{{life}} = {{ratio}} over the voyage.

      The pump is still running exactly when that count is at most {{seals - 1}}. Adding {{ratio}}^j/j! for j from 0 to {{seals - 1}}
      gives {{series}}, so the probability is {{series}} × exp(−{{ratio}}) = {{answer}}.
    general: With rate λ, the n-th arrival comes after time t with probability e^(−λt)(1 + λt + … + (λt)ⁿ⁻¹/(n − 1)!).
    sanity: It exceeds exp(−{{ratio}}), the chance with no spares, and tends to 1 as spares are added.
    steps:
      - question: |
          Adding up exponential lives is awkward, so count failures instead. With endless
          spares, how many would you expect in {{days}} days?
        answer: ratio
        why: Exponential gaps make the failures a Poisson process, with one per {{life}} days.
      - question: What is the largest number of failures that leaves the pump running?
        answer: seals - 1
        why: The last seal must still be whole.
      - question: What is the probability of at most that many?
        kind: probability
        answer: exp(-ratio) * series
        why: Add the Poisson chances of 0 to {{seals - 1}} failures.

  - id: taxis-for-the-party
    title: Enough taxis in time
    archetype: puzzle
    patterns: [complement]
    topic: poisson-process
    difficulty: 2
    family: gamma-from-poisson
    kind: probability
    params:
      k: 2..3
      gap: [2, 4, 5]
      ratio: [2, 3, 4]
    let:
      t: gap * ratio
      series: sum(ratio^j / factorial(j) for j in range(k))
    question: |
      Free taxis pass a restaurant as a Poisson process, one every {{gap}} minutes on average. A
      party needs {{k}} of them, and hails each one that comes. What is the probability that it
      has them all within {{t}} minutes?
    answer: 1 - exp(-ratio) * series
    model: |
      return sum(exponential(1 / gap, size=k)) <= t
    traps:
      - answer: exp(-ratio) * series
        name: complement forgotten
        why: That is the chance that someone is still waiting.
      - answer: (1 - exp(-ratio))^k
        name: assumed independence
        why: |
          That gives each taxi the whole {{t}} minutes. The wait for one starts only when the
          one before has come.
    hints:
      - Ask how many taxis pass in {{t}} minutes, not how long they take.
      - That count is Poisson with mean {{ratio}}, and must be at least {{k}}.
    cue: |
      "At least {{k}}" has endless cases, and its opposite has only {{k}}.
    headline: |
      The count in {{t}} minutes is Poisson with mean {{ratio}}, and must reach {{k}}, which has
      probability {{answer}}.
    solution: |
      The last taxi comes within {{t}} minutes exactly when at least {{k}} pass in that time.

      The count is Poisson with mean {{t}}/{{gap}} = {{ratio}}. It falls short with probability
      {{series}} × exp(−{{ratio}}), which leaves {{answer}}.
    general: The n-th arrival comes by time t with probability P(N ≥ n), where N is Poisson with mean λt.
    sanity: For one taxi the same rule gives 1 − exp(−{{ratio}}), the exponential distribution's own CDF.

  - id: overtime-for-two-repairs
    title: Overtime on the last two repairs
    archetype: puzzle
    topic: poisson-process
    difficulty: 4
    family: gamma-from-poisson
    kind: number
    unit: minutes
    params:
      m: [20, 30, 40]
      r: [1, 3/2, 2]
    let:
      t: m * r
    question: |
      A mechanic starts the first of two remaining repairs {{t}} minutes before her shift ends,
      and does the second straight after it. Their durations are independent and exponential,
      each with a mean of {{m}} minutes. She stays until both are done. What is her expected
      overtime, in minutes, counting none as 0?
    answer: m * exp(-r) * (2 + r)
    model: |
      return max(0, sum(exponential(1 / m, size=2)) - t)
    traps:
      - answer: max(0, 2 * m - t)
        name: mean inside function
        why: That is the overtime on an average day. Early finishes do not cancel late ones.
      - answer: m * exp(-r) * (1 + r)
        name: case left out
        why: That allows one repair's worth of overtime whenever she is late. If neither is done, two remain.
    hints:
      - How many repairs are finished when the shift ends?
      - Whatever is unfinished then is as good as new, since an exponential has no memory.
    headline: Condition on whether 0 or 1 repairs are done at the end of the shift, for {{answer}} minutes.
    solution: |
      Completions form a Poisson process, so the number done by the end of the shift has mean
      {{r:decimal}}. It is 0 with probability exp(−{{r:decimal}}), and 1 with probability
      {{r:decimal}} × exp(−{{r:decimal}}).

      A repair in progress has no memory. So those cases leave {{2 * m}} and {{m}} minutes of
      work on average.

      The expected overtime is exp(−{{r:decimal}}) × ({{2 * m}} + {{t}}) = {{answer}} minutes.
    general: With a mean of m and t minutes left, it is e^(−t/m)(2m + t).
    sanity: With no time left the formula gives {{2 * m}} minutes, both repairs in full.
    steps:
      - question: Look at the moment the shift ends. What is the probability that exactly one repair is done?
        kind: probability
        answer: r * exp(-r)
        why: Back-to-back exponential times make the count Poisson, with mean {{r:decimal}}.
      - question: If neither is done, how many minutes of work remain on average?
        unit: minutes
        answer: 2 * m
        why: The one in progress is as good as new.
      - question: What is the expected overtime, in minutes?
        unit: minutes
        answer: m * exp(-r) * (2 + r)
        why: Weight {{2 * m}} by the chance of none done, and {{m}} by the chance of one.
        topic: conditional-expectation
