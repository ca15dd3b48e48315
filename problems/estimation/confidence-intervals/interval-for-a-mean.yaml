set: core
problems:
  - id: visit-length-interval
    title: An interval for a mean
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 1
    family: interval-for-a-mean
    kind: interval
    params:
      n: [64, 100, 144]
      m: [3.6, 4.2, 5.0]
      sd: [2.0, 2.4, 3.0]
    let:
      se: sd / sqrt(n)
    where: se / m > 0.04
    question: |
      A random sample of {{n}} visits has mean length {{m}} minutes and standard deviation {{sd}}
      minutes. Using z = 1.96, what is the two-sided 95% confidence interval for the mean length,
      in minutes?
    answer: m ± 1.96 * se
    unit: minutes
    model: return normal(m * n, sd * sqrt(n)) / n
    level: 95%
    known:
      - params: {n: 100, m: 4.2, sd: 2}
        answer: [3.808, 4.592]
    accept:
      - answer: m ± 2 * se
        why: Two standard errors is the usual rounding of 1.96.
    traps:
      - answer: m ± 1.96 * sd
        name: sd for standard error
        why: That uses the spread of single visits. The mean of {{n}} varies much less.
      - answer: m ± 1.96 * sd / n
        name: wrong scaling
        why: The standard error divides by √{{n}}, not by {{n}}.
    hints:
      - How much does the mean of {{n}} visits vary from sample to sample?
      - Go 1.96 standard errors from the sample mean.
    headline: The mean plus or minus 1.96 standard errors, {{answer}}.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}}, so the margin is
      1.96 × {{se:decimal}} = {{1.96 * se:decimal}}.

      The interval runs from {{m - 1.96 * se:decimal}} to {{m + 1.96 * se:decimal}} minutes.
    general: For a large sample, the 95% interval is the mean ± 1.96s/√n.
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
      - {params: {n: 4, t: 3.182, next_t: 2.776, t95: 2.353, next_t95: 2.132, sd: 12}, answer: 19.1}
    traps:
      - answer: 1.96 * sd / sqrt(n)
        name: z for t
        why: That treats the standard deviation as known. Estimating it from {{n}} values needs a wider margin.
      - answer: next_t * sd / sqrt(n)
        name: wrong degrees of freedom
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
    general: For n normal values the half-width is ts/√n, where t has n − 1 degrees of freedom.
    sanity: It is {{t / 1.96 - 1:.0%}} wider than the z interval. With 50 batteries the gap would be under 3%.

  - id: items-for-a-tight-margin
    title: Enough parcels for a margin
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    family: interval-for-a-mean
    kind: number
    params:
      s: [4, 6, 8, 10, 12, 20]
      d: [0.25, 0.5, 1, 1.5, 2]
    symbols: [s, d]
    question: |
      Parcel weights are independent, with known standard deviation {{s}}. You want an interval
      for their mean, reaching two standard errors each way, whose full width is {{d}}. Both {{s}}
      and {{d}} are positive. How many parcels must you weigh? Do not round.
    answer: 16 * s^2 / d^2
    known:
      - {params: {s: 10, d: 2}, answer: 400}
      - {params: {s: 6, d: 1}, answer: 576}
      - {params: {s: 4, d: 1}, answer: 256}
    traps:
      - answer: 4 * s^2 / d^2
        name: factor of two
        why: That makes the margin equal to the width wanted. The width is two margins.
      - answer: 4 * s / d
        name: wrong scaling
        why: That is √n.
    hints:
      - How many standard errors wide is the interval?
      - Set four standard errors equal to the width, and solve for n.
    headline: The width is four standard errors, so it takes {{answer}} parcels.
    solution: The interval is 4s/√n wide. Setting that equal to {{d}} and squaring gives n = {{answer}}.
    sanity: Half the width takes four times the parcels.

  - id: explain-small-sample-t-interval
    title: An interval from eight invoices
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    minutes: 3
    family: interval-for-a-mean
    kind: explain
    question: |
      From eight invoices, a colleague reports the mean ± 1.96s/√8 as a 95% interval. Explain why
      it covers less often than that, what fixes it for normal data, and what that fix does not
      cure.
    points:
      - The 1.96 assumes a known standard deviation, but s is itself noisy.
      - For normal data, the error over s/√8 has a t distribution with 7 degrees of freedom.
      - Its heavier tails raise the multiplier to about 2.36.
      - With right-skewed invoices, a sample that lacks the big ones has both a low mean and a low s, so even t covers too rarely.
      - A plain percentile bootstrap is no cure at this size; get more data or use a justified model.
    hints:
      - Which two quantities in the formula change from sample to sample?
    headline: Use t to pay for estimating the spread, and remember that it still assumes roughly normal data.
    solution: |
      Sometimes s comes out small by chance, and the interval is then too short. For normal data
      the t distribution allows for exactly that, with a multiplier of {{t_quantile(0.975, 7):.2f}}.
      The colleague's interval covers {{2 * t_cdf(1.96, 7) - 1:.0%}} of the time.

      Invoices are skewed, so eight of them often miss the large ones, and the interval is both
      too low and too narrow. Resampling the same eight cannot supply what is missing.
    sanity: With two invoices the multiplier would be 12.7, and with hundreds it is close to 1.96.
