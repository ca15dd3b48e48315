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
        name: off by one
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
    general: A new draw beats the k-th highest of n earlier ones with probability k/(n + 1).
    sanity: With one year on record and a wall at that level, the next year is higher half of the time.

  - id: next-part-within-the-range
    title: Inside the range seen so far
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 2
    family: rank-of-a-new-draw
    kind: probability
    symbols: [n]
    params:
      n: 2..12
    question: |
      A lab measures {{n}} parts and records the smallest and largest readings. All readings are
      independent draws from one continuous distribution. What is the probability that the next
      part's reading lies between those two? Take any n ≥ 2.
    answer: (n - 1) / (n + 1)
    model: |
      readings = normal(size=n)
      return min(readings) < normal() < max(readings)
    traps:
      - answer: n / (n + 1)
        name: case left out
        why: The new reading can fall outside at either end.
      - answer: (n - 2) / n
        name: off by one
        why: There are n + 1 readings to rank, counting the new one.
    hints:
      - Rank all the readings, the new one among them.
      - Which ranks put it outside?
    cue: No distribution is given, so the answer can depend only on ranks.
    headline: It is outside only if it is the least or greatest of n + 1, so {{answer}}.
    solution: |
      The n + 1 readings are exchangeable, so the new one is equally likely to have any rank.

      Two of the n + 1 ranks are outside the old range, which leaves {{answer}}.
    general: |
      The range of n draws is a prediction interval with coverage (n − 1)/(n + 1), for any
      continuous distribution.
    sanity: It takes 39 readings to reach 95%.

  - id: first-offer-still-the-best
    title: Holding out for a better offer
    archetype: puzzle
    patterns: [symmetry, bayes]
    topic: order-statistics
    difficulty: 3
    family: rank-of-a-new-draw
    kind: probability
    params:
      k: 2..5
      m: [2, 3, 6]
    question: |
      Offers for a house are independent draws from one continuous distribution. You turned down
      the first, and none of the next {{k}} has beaten it. What is the probability that none of
      the {{m}} after those will beat it either?
    answer: (k + 1) / (k + m + 1)
    model: |
      first = uniform()
      given(max(uniform(size=k)) < first)
      return max(uniform(size=m)) < first
    traps:
      - answer: 1 / (m + 1)
        name: evidence ignored
        why: The {{k}} failures are evidence that the first offer was high.
      - answer: ((k + 1) / (k + 2))^m
        name: assumed independence
        why: Each further failure is more evidence that it was high.
    hints:
      - The first offer is the best of the {{k + 1}} so far.
      - Where must the best of all {{k + m + 1}} lie?
    cue: Only ranks matter, and every position is as likely as any other to hold the best.
    headline: The best of all {{k + m + 1}} must be among the first {{k + 1}}, so {{answer}}.
    solution: |
      The first offer is the best of n with probability 1/n. So the conditional probability is
      (1/{{k + m + 1}})/(1/{{k + 1}}) = {{answer}}.
    general: |
      After k failures, m more fail with probability (k + 1)/(k + m + 1). The wait for a better
      offer has an infinite mean.
    sanity: With no earlier failures and one new offer it is 1/2.
    steps:
      - question: Before any offer, what is the probability that the first is the best of {{k + 1}}?
        kind: probability
        answer: 1 / (k + 1)
        why: Each position is equally likely to hold the best.
        topic: exchangeability
      - question: And what is the probability that it is the best of all {{k + m + 1}}?
        kind: probability
        answer: 1 / (k + m + 1)
        why: The same holds for any number.
      - question: What is the probability of the second, given the first?
        kind: probability
        answer: (k + 1) / (k + m + 1)
        why: The second event lies inside the first, so divide.
        topic: conditional-probability
