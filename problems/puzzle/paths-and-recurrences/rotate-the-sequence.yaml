set: core
problems:
  - id: ahead-of-pace-all-the-way
    title: Ahead of pace all the way
    classic: cycle lemma
    archetype: puzzle
    patterns: [symmetry]
    topic: paths-and-recurrences
    difficulty: 5
    family: rotate-the-sequence
    kind: probability
    params:
      days: 4..10
    question: |
      A hiker walks for {{days}} days. Her daily distances are independent draws from one
      continuous distribution. Afterwards she works out her mean daily distance for
      the whole trip. What is the probability that, on each of the first {{days - 1}} evenings,
      her mean daily distance so far was above that final figure?
    answer: 1 / days
    model: |
      walked = cumsum(exponential(size=days))
      pace = walked[days - 1] / days
      return all(walked[day] / (day + 1) > pace for day in range(days - 1))
    traps:
      - answer: 1 / 2^(days - 1)
        name: assumed independence
        why: That treats the evenings as separate coin tosses. A lead on one evening carries over to the next.
      - answer: 1 / factorial(days)
        name: wrong event
        why: That is the chance that every day is shorter than the last, which is enough but not needed.
    cue: No distribution is given, so the answer can rest only on all orders of the days being equally likely.
    hints:
      - Subtract the final mean from each day. What do the results add to, and what must their running total do?
      - Write the days round a circle. From how many starting points does the running total stay above zero until the end?
    steps:
      - question: |
          Try a trip of only two days. What is the probability that the first day beats the mean of
          the two?
        kind: probability
        answer: 1/2
        why: |
          Exactly one of the two orders works. That suggests comparing rearrangements of the same
          days.
      - question: |
          Write the {{days}} distances, less their mean, round a circle. From how many starting days
          does the running total stay positive until the last day?
        answer: 1
        why: |
          Only from the day just after the running total's lowest point. Ties have probability 0.
      - question: |
          What is the probability that she was ahead on each of the first {{days - 1}} evenings?
        kind: probability
        answer: 1 / days
        why: |
          All {{days}} rotations are equally likely, and exactly one works.
    headline: Exactly one of the {{days}} rotations of the days stays ahead throughout, so {{answer}}.
    solution: |
      Subtract the final mean from each day's distance. The results add to 0, and we need
      their running total to stay positive until the last day.

      Write them round a circle. Going round, the running total repeats, and has a single
      lowest point, since ties have probability 0. Start just after that point and you stay
      above your starting level until you return. Start anywhere else and you dip below it.

      So exactly one of the {{days}} rotations works. The days are interchangeable, so each
      rotation is equally likely to be the one that she walked, and the chance is {{answer}}.
    general: |
      For n exchangeable steps, the running mean stays above the final mean until the end with
      probability 1/n, provided that ties have probability 0.
    sanity: Over two days she needs only the first to be the longer, which gives 1/2.
