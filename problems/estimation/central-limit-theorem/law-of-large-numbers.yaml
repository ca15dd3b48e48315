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

  - id: long-run-growth-of-a-product
    title: The typical factor in a long product
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 3
    family: law-of-large-numbers
    kind: number
    params:
      b: [1, 2, 3, 4, 5, 6, 8, 10]
    symbols: [b]
    question: |
      Each day a population is multiplied by an independent factor, uniform between 0 and {{b}},
      where {{b}} is positive. Take the nth root of the product of the first n factors. To what
      number does it converge as n grows?
    answer: b / e
    model: return exp(mean(log(uniform(0, b, size=150))))
    model_tolerance: 1%
    traps:
      - answer: b / 2
        name: wrong kind of average
        why: That is the mean factor. A product is governed by the mean of the logs.
      - answer: log(b) - 1
        name: units not converted
        why: That is the limit of the log. Exponentiate it.
    hints:
      - Which function turns the nth root of a product into an average?
      - The integral of ln u from 0 to 1 is −1.
    steps:
      - question: |
          The log of the nth root is an average of logs. For U uniform on (0, 1), what is E[ln U]?
        answer: -1
        symbols: []
        topic: expectation
        why: An antiderivative is u ln u − u.
      - question: To what does the average of the logs of the factors converge?
        answer: log(b) - 1
        why: Each factor is {{b}}U, and the law of large numbers gives the mean of its log.
      - question: So to what does the nth root converge?
        answer: b / e
        why: The exponential is continuous, so it carries the limit over.
    headline: Its log is an average, which tends to the mean log, so the limit is {{answer}}.
    solution: |
      The log of the nth root is the average of the logs of the factors. By the strong law of
      large numbers it tends to their mean.

      A factor is {{b}}U for U uniform on (0, 1), and E[ln U] = −1. So the log tends to
      {{log(b) - 1}}, and the root to {{answer}}.
    general: |
      The geometric mean of independent positive copies of X tends to exp(E[ln X]), if that mean
      is finite.
    sanity: With factors up to 2.5, the expected size grows by 25% a day, yet the population almost surely dwindles, as 2.5 is below e.

  - id: long-run-takings-per-hour
    title: Takings per hour in the long run
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 2
    family: law-of-large-numbers
    kind: number
    params:
      top: [3, 4, 5, 6]
      fee: [30, 60, 120]
    question: |
      A plumber's jobs last a whole number of hours, independently and uniformly from 1 to {{top}}.
      Each pays a flat \${{fee}}. To what does her total pay divided by her total hours converge,
      in dollars an hour?
    answer: 2 * fee / (top + 1)
    unit: dollars an hour
    model: return fee, die(top)
    report: ratio
    traps:
      - answer: fee * harmonic(top) / top
        name: weights ignored
        why: That averages the jobs' hourly rates. Long jobs fill more of her hours.
    hints:
      - Divide the top and the bottom by the number of jobs.
      - Each is now an average. Where does it settle?
    headline: A ratio of totals tends to the ratio of the means, {{answer}} dollars an hour.
    solution: |
      Total pay over total hours is the average pay over the average length. By the law of large
      numbers, the average length tends to {{(top + 1) / 2:decimal}} hours.

      So the ratio tends to {{fee}}/{{(top + 1) / 2:decimal}} = {{answer}}.
    general: |
      For independent copies of a pair (X, Y) with finite means, ΣX/ΣY tends to E[X]/E[Y] if E[Y]
      is not 0. This is not E[X/Y].
    sanity: It lies between her worst rate, {{fee / top:decimal}}, and her best, {{fee}}.
