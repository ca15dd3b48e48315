set: core
problems:
  - id: visit-length-interval
    title: An interval for a mean
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 1
    family: interval-for-a-mean
    kind: number
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      n: [64, 100, 144]
      m: [3.6, 4.2, 5.0]
      sd: [2.0, 2.4, 3.0]
    let:
      se: sd / sqrt(n)
    where: se / m > 0.04
    question: |
      A random sample of {{n}} visits has mean length {{m}} minutes and standard
      deviation {{sd}} minutes. Using z = 1.96, what is the {{end}} end of the
      two-sided 95% confidence interval for the mean length, in minutes?
    answer: m + sign * 1.96 * se
    unit: minutes
    tolerance: 0.01
    known:
      - {params: {n: 100, m: 4.2, sd: 2, sign: -1}, answer: 476/125}
      - {params: {n: 100, m: 4.2, sd: 2, sign: 1}, answer: 574/125}
    traps:
      - answer: m + sign * 1.96 * sd
        name: sd for standard error
        why: That uses the spread of single visits. The mean of {{n}} varies much less.
      - answer: m + sign * 1.96 * sd / n
        name: square root forgotten
        why: The standard error divides by √{{n}}, not by {{n}}.
    hints:
      - How much does the mean of {{n}} visits vary from sample to sample?
      - Go 1.96 standard errors from the sample mean.
    headline: The mean {{"plus" if sign > 0 else "minus"}} 1.96 standard errors, {{answer:decimal}} minutes.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}}, so the margin is
      1.96 × {{se:decimal}} = {{1.96 * se:decimal}}.

      The interval runs from {{m - 1.96 * se:decimal}} to {{m + 1.96 * se:decimal}} minutes.
    sanity: The margin is much smaller than {{sd}}, since the interval is for the mean and not for a single visit.

  - id: few-batteries-margin
    title: A margin from a handful of readings
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    family: interval-for-a-mean
    kind: number
    cases:
      - {n: 4, t: 3.182, next_t: 2.776, t95: 2.353, next_t95: 2.132}
      - {n: 5, t: 2.776, next_t: 2.571, t95: 2.132, next_t95: 2.015}
      - {n: 6, t: 2.571, next_t: 2.447, t95: 2.015, next_t95: 1.943}
    params:
      sd: [6, 10, 12, 15]
    question: |
      The lives of {{n}} batteries, independent and normal, have sample standard
      deviation {{sd}} hours (divisor n − 1). What is the half-width of the exact
      two-sided 95% confidence interval for the mean life, in hours?

      | Distribution | 95th percentile | 97.5th percentile |
      | --- | --- | --- |
      | t, {{n - 1}} degrees of freedom | {{t95}} | {{t}} |
      | t, {{n}} degrees of freedom | {{next_t95}} | {{next_t}} |
      | Standard normal | 1.645 | 1.960 |
    answer: t * sd / sqrt(n)
    unit: hours
    tolerance: 1%
    known:
      - {params: {n: 50, sd: 15, t: 2.00957523712924}, answer: 4.26295283244}
      - {params: {n: 100, sd: 2, t: 1.96}, answer: 49/125}
    traps:
      - answer: 1.96 * sd / sqrt(n)
        name: z for t
        why: That treats the standard deviation as known. Estimating it from {{n}} values needs a wider margin.
      - answer: next_t * sd / sqrt(n)
        name: off by one
        why: Fitting the mean uses one degree of freedom, leaving {{n - 1}}.
      - answer: t95 * sd / sqrt(n)
        name: one tail for two
        why: That leaves 5% in each tail, so it is a 90% interval.
    hints:
      - The standard deviation was estimated. Which distribution allows for that?
      - Leave 2.5% in each tail, with one degree of freedom fewer than the sample size.
    headline: The t value for {{n - 1}} degrees of freedom times the standard error, {{answer:decimal}} hours.
    solution: |
      For normal data, the sample mean's error divided by s/√n follows a t
      distribution with n − 1 = {{n - 1}} degrees of freedom. It lies within ±{{t}} with
      probability 95%.

      The half-width is {{t}} × {{sd}}/√{{n}} = {{answer:decimal}} hours.
    sanity: It is {{t / 1.96 - 1:.0%}} wider than the z interval. With 50 batteries the gap would be under 3%.
