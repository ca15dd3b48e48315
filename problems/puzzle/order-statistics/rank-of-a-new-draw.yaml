set: core
problems:
  - id: next-flood-ranks-high
    title: Where next year will rank
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 1
    family: rank-of-a-new-draw
    kind: probability
    params:
      years: [9, 14, 19, 24]
    cases:
      - {rank: 2, word: second}
      - {rank: 3, word: third}
      - {rank: 4, word: fourth}
    question: |
      A river's yearly peak levels are independent draws from one continuous
      distribution. A town will record {{years}} years of peaks and then build a wall as high
      as the {{word}} highest of them. What is the probability that the following year's
      peak is above the wall?
    answer: rank / (years + 1)
    model: |
      wall = sorted(exponential(size=years))[years - rank]
      return exponential() > wall
    traps:
      - answer: rank / years
        name: off by one
        why: The new peak has {{years + 1}} places to fall among {{years}} old ones, not {{years}}.
      - answer: (rank - 1) / years
        name: sample for population
        why: That is the share of the recorded years above the wall, which understates the risk for a new year.
    cue: No distribution is given, and the new year is just like each of the old ones.
    hints:
      - Rank all {{years + 1}} years together. Is the new one likelier to take one rank than another?
      - Which ranks put it above the wall?
    headline: The new peak is equally likely to take any of {{years + 1}} ranks, and the top {{rank}} clear the wall, so {{answer}}.
    solution: |
      The {{years + 1}} peaks are interchangeable and never tie, so the new one is equally likely
      to take any rank among them.

      It is above the {{word}} highest old peak exactly when it is in the top {{rank}} overall.
      The chance is {{answer}}, whatever the distribution.
    sanity: With one year on record and a wall at that level, the next year is higher half of the time.
