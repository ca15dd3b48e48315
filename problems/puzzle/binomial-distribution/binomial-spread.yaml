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
    general: |
      A binomial count has standard deviation √(np(1 − p)), and the proportion has √(p(1 − p)/n).
    sanity: It is below {{sqrt(n) / 2}}, the value at a click probability of 1/2, where the spread is greatest.

  - id: guessing-with-penalties
    title: Guessing with negative marks
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 2
    family: binomial-spread
    kind: number
    params:
      n: [16, 25, 36, 64, 100]
      options: [4, 5]
    let:
      reward: options - 1
      p: 1 / options
    question: |
      A test has {{n}} questions, each with {{options}} options of which one is right. A right answer earns
      {{reward}} marks, and a wrong one loses 1. You guess every answer uniformly and independently. What is
      the standard deviation of your score?
    answer: options * sqrt(n * p * (1 - p))
    unit: marks
    report: sd
    model: |
      right = binomial(n, p)
      return reward * right - (n - right)
    traps:
      - answer: reward * sqrt(n * p * (1 - p))
        name: case left out
        why: That leaves out the penalties. One more right answer is also one fewer wrong one.
      - answer: sqrt((reward^2 + 1) * n * p * (1 - p))
        name: covariance left out
        why: That treats the numbers right and wrong as independent. Each fixes the other.
      - answer: n * reward
        name: variance for sd
        why: That is the variance. Take its square root.
    hints:
      - Write the score in terms of the number right alone.
      - By how much does it change when one wrong answer becomes right?
    headline: |
      The score is {{options}} times a binomial count, less a constant, so its standard deviation is
      {{answer}}.
    solution: |
      With X right, the score is {{reward}}X − ({{n}} − X) = {{options}}X − {{n}}.

      X is binomial, with variance {{n}} × {{p}} × {{1 - p}} = {{n * p * (1 - p)}}. The shift changes nothing
      and the factor {{options}} scales the standard deviation, which is {{answer}}.
    general: |
      n independent trials that win a with chance p, and otherwise lose b, have a total with standard
      deviation (a + b)√(np(1 − p)).
    sanity: |
      The mean score is 0, so one question has variance equal to its mean square, which is {{reward}}. Adding
      {{n}} of those gives the same result.

  - id: audit-of-a-small-ledger
    title: A sample that uses up its pool
    archetype: puzzle
    patterns: [linearity]
    topic: binomial-distribution
    difficulty: 3
    family: binomial-spread
    kind: number
    params:
      total: [10, 20, 25]
      share: [1/5, 2/5]
      part: [2/5, 3/5, 4/5]
    let:
      bad: total * share
      n: total * part
      single: share * (1 - share)
    question: |
      Exactly {{bad}} of a firm's {{total}} invoices are wrong. An auditor checks {{n}} different invoices,
      chosen uniformly at random. What is the variance of the number of wrong ones that she finds?
    answer: n * single * (total - n) / (total - 1)
    report: variance
    model: |
      found = 0
      for checked in range(n):
          found += die(total - checked) <= bad - found
      return found
    traps:
      - answer: n * single
        name: with replacement assumed
        why: That is the binomial variance. Each wrong invoice found leaves fewer to find, which steadies the count.
      - answer: n * single * (total - n) / total
        name: off by one
        why: The correction divides by {{total - 1}}, so that a sample of one needs none.
    cue: The count is a sum of one yes-or-no event for each invoice checked, and every pair of them is alike.
    hints:
      - Write the count as a sum of indicators. Every pair has the same covariance.
      - What would the variance be if she checked all {{total}}? That fixes the covariance.
    steps:
      - question: What is the variance of the indicator that the first invoice checked is wrong?
        answer: single
        why: It is a Bernoulli variable with chance {{share}}, as is every later one.
      - question: |
          If she checked all {{total}}, the count would have variance 0. So what is the covariance of two of
          the indicators?
        answer: -single / (total - 1)
        why: The {{total}} variances must cancel the covariances of {{total}} × {{total - 1}} ordered pairs.
        topic: linearity-of-expectation
      - question: What is the variance of the count among {{n}}?
        answer: n * single * (total - n) / (total - 1)
        why: Add {{n}} variances and {{n * (n - 1)}} covariances.
    headline: |
      The binomial variance {{n * single}}, times the finite population correction
      {{total - n}}/{{total - 1}}, is {{answer}}.
    solution: |
      The count is hypergeometric. Each invoice checked is wrong with probability {{share}}, so its indicator
      has variance v = {{single}}. Every pair has the same covariance c.

      Checking all {{total}} would always find {{bad}}, so {{total}}v + {{total * (total - 1)}}c = 0 and c =
      −v/{{total - 1}}.

      For {{n}} invoices the variance is {{n}}v + {{n * (n - 1)}}c = {{answer}}.
    general: |
      A sample of n without replacement from N items, a share p of them marked, has a count with variance np(1
      − p)(N − n)/(N − 1).
    sanity: It is the same for a sample of {{total - n}}, since the invoices left unchecked determine the count too.
