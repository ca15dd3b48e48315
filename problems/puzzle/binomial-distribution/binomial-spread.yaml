set: core
problems:
  - id: spread-of-email-clicks
    title: The spread of a click count
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 1
    family: binomial-spread
    kind: number
    follow_up: clicks-with-a-shared-subject-line
    params:
      n: [100, 400, 900, 2500]
      p: [0.1, 0.2, 0.3]
    question: |
      A newsletter goes to {{n:,}} readers. Each clicks with probability {{p}},
      independently of the others. What is the standard deviation of the number
      who click?
    answer: sqrt(n * p * (1 - p))
    unit: readers
    model: |
      return binomial(n, p)
    report: sd
    known:
      - params: {n: 1000, p: 0.05}
        answer: 6.89202437605
    traps:
      - answer: n * p * (1 - p)
        name: variance for sd
        why: That is the variance. Take its square root.
      - answer: n * sqrt(p * (1 - p))
        name: sds added
        why: That adds the readers' standard deviations. For independent readers it is the variances that add.
    hints:
      - What is the variance of one reader's click, counted as 0 or 1?
      - Variances of independent terms add.
    headline: The variance is np(1 − p) = {{n * p * (1 - p)}}, so the standard deviation is {{answer}}.
    solution: |
      One reader is a Bernoulli variable with mean {{p}}. It equals its own square, so its variance is
      {{p}} − {{p}}² = {{p * (1 - p):decimal}}.

      The count has mean {{n * p}}, and variance {{n:,}} × {{p * (1 - p):decimal}} = {{n * p * (1 - p)}}. The square root is {{answer}}.
    sanity: It is below {{sqrt(n) / 2}}, the value at a click probability of 1/2, where the spread is greatest.
