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
        name: sum assumed exponential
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
    sanity: It exceeds exp(−{{ratio}}), the chance with no spares, and tends to 1 as spares are added.
