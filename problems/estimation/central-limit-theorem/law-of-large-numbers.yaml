set: core
problems:
  - id: explain-large-numbers-laws
    title: What the law of averages promises
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 3
    family: law-of-large-numbers
    kind: explain
    minutes: 3
    params:
      lead: [10, 20, 30]
    question: |
      After 100 tosses of a fair coin, heads lead tails by {{lead}}. A friend says
      that the law of large numbers makes tails due. Explain what the weak and
      strong laws do say, and what happens to the lead.
    points:
      - Tosses are independent, so the expected lead stays at {{lead}}.
      - The share of heads converges by dilution, while the typical gap between the counts grows as √n.
      - The weak law says that the chance of missing the mean by any fixed margin tends to 0.
      - The strong law says that, with probability 1, the running average converges along the whole sequence.
      - For independent draws from one distribution both need only a finite mean, and neither gives a rate.
    hints:
      - Treat the difference in counts and the share of heads separately.
    headline: The average converges by swamping the early lead, not by correcting it.
    solution: |
      The coin has no memory. The expected lead after any number of further
      tosses is still {{lead}}, and it wanders by about √n. Divided by n, it vanishes.

      The weak law looks at one large n at a time: a miss by more than ε becomes
      improbable. That alone would let misses recur for ever, more and more
      rarely. The strong law looks at the whole path: with probability 1 there is
      a last miss.

      Both hold for independent draws from one distribution with a finite mean.
      The 1/√n rate is a separate fact, which needs a finite variance.
    sanity: After a million tosses, a lead of {{lead}} moves the share of heads by only {{lead / 2000000:decimal}}.
