set: core
problems:
  - id: interval-from-a-t-value
    title: An interval from a table
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 1
    family: reading-output
    kind: interval
    params:
      b: [6, 12, 18]
      t: [1.5, 3, 4]
    question: |
      A regression on thousands of rows reports a coefficient of {{b}} with a t-statistic of
      {{t}}. Give its 95% confidence interval.
    level: 95%
    answer: b ± 1.96 * b / t
    model: |
      return normal(b, b / t)
    accept:
      - answer: b ± 2 * b / t
        why: Two standard errors is the usual rounding of 1.96.
    traps:
      - answer: b ± b / t
        name: sd for standard error
        why: One standard error either side covers only 68%.
    hints:
      - What is a t-statistic the ratio of?
      - Go 1.96 standard errors either way.
    headline: The standard error is {{b / t:decimal}}, so the interval is {{b}} ± {{1.96 * b / t:decimal}}.
    solution: |
      The t-statistic is the coefficient over its standard error, which is therefore {{b}}/{{t}} =
      {{b / t:decimal}}. With so many rows the normal quantile applies, and the margin is
      {{1.96 * b / t:decimal}}.
    general: With many rows, the interval is b(1 ± 1.96/t).
    sanity: It holds zero just when t is under 1.96.

  - id: coefficient-on-a-log-scale
    title: Reading a log outcome
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 2
    family: reading-output
    kind: number
    params:
      b: [0.3, 0.4, 0.5, 0.7]
      slope: [0.5, 0.8]
    question: |
      A fitted model is ln(price) = 8 + {{slope}} ln(area) + {{b}} × view, where view is 1 for a
      sea view and 0 otherwise. By the exponential of the fitted value, a flat with a view costs
      how many times as much as one with no view and half its area?
    answer: exp(b) * 2^slope
    tolerance: 1%
    model: |
      area = 20 * die()
      return exp(8 + slope * log(area) + b + normal(0, 0.1)), exp(8 + slope * log(area / 2) + normal(0, 0.1))
    report: ratio
    traps:
      - answer: (1 + b) * 2^slope
        name: approximation for exact
        why: Reading a coefficient as a percentage works only when it is small.
      - answer: exp(b) * (1 + slope)
        name: approximation for exact
        why: An elasticity is a power. It is linear only for small changes.
    hints:
      - Subtract the two fitted logs.
      - A difference of logs is the log of a ratio.
    headline: The view multiplies the price by {{exp(b):.2f}} and the doubled area multiplies it by {{2^slope:.2f}}, making {{answer:.2f}}.
    solution: The logs differ by {{b}} + {{slope}} ln 2. So the ratio is exp({{b}}) × 2^{{slope}} = {{answer:.3f}}.
    general: |
      With a log outcome, a unit of a plain feature multiplies it by exp(b), and scaling a logged
      feature by k multiplies it by k^b.
    sanity: With both coefficients at 0, the ratio would be 1.

  - id: case-reading-a-spend-model
    title: A table with an interaction
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 3
    family: reading-output
    tags: [case]
    minutes: 8
    params:
      member: [2, 3]
      slope: [4, 5]
      extra: [1.5, 2, 3]
      years: [4, 6]
    question: |
      Monthly spend is regressed on years as a customer, a 0/1 flag for having chosen membership,
      and their product. The rows are thousands of independent customers.

      | Term | Coefficient | Standard error |
      | --- | --- | --- |
      | Intercept | 20 | 1.5 |
      | Years | {{slope}} | 0.3 |
      | Member | {{member}} | 2.5 |
      | Years × member | {{extra}} | 0.5 |
    parts:
      - question: At {{years}} years, how much more is a member predicted to spend than a non-member?
        answer: member + extra * years
        model: |
          return (20 + slope * years + member + extra * years) - (20 + slope * years)
        traps:
          - answer: member
            name: case left out
            why: That is the gap at 0 years.
        hints:
          - Write out both predictions.
        why: The gap is {{member}} + {{extra}} × {{years}}.
      - question: The estimates of the last two coefficients have correlation −0.8. What is the standard error of that gap?
        answer: sqrt(6.25 + years^2 / 4 - 2 * years)
        tolerance: 1%
        report: sd
        model: |
          z = normal()
          return 2.5 * z + years * 0.5 * (-0.8 * z + 0.6 * normal())
        traps:
          - answer: sqrt(6.25 + years^2 / 4)
            name: covariance left out
            why: The two errors largely cancel.
        hints:
          - The gap is one estimate plus {{years}} times another.
        why: Its variance is 2.5² + {{years / 2}}² − 2 × 0.8 × 2.5 × {{years / 2}} = {{answer^2:.2f}}.
      - question: The coefficient on Member is not significant. What does that tell you?
        options:
          - text: The gap is unclear for brand-new customers
            right: true
            why: With an interaction, that coefficient is the gap at 0 years.
          - text: Members and others spend alike on average
            name: wrong quantity
            why: The gap grows with years, and is clear at {{years}}.
          - text: The gap is zero for brand-new customers
            name: no evidence for no effect
            why: Its interval reaches {{member + 4.9:decimal}}.
          - text: The interaction cannot be trusted either
            name: p-value misread
            why: It has its own t-statistic, of {{extra * 2}}.
        hints:
          - For whom is that coefficient the whole gap?
        why: Centring years would change this coefficient and its p-value, and no prediction.
      - question: Would enrolling a non-member of {{years}} years raise their spend by the predicted gap?
        options:
          - text: Not necessarily, as members chose to join
            right: true
            why: Keenness is left out, and may drive both.
          - text: Yes, as the gap is significant
            name: p-value misread
            why: Significance speaks to noise, and not to bias.
          - text: Yes, as years are held fixed
            name: confounder ignored
            why: That removes only one difference between the groups.
          - text: Not necessarily, as the estimates are correlated
            name: noise for bias
            why: That affects only the standard error.
        hints:
          - Who becomes a member?
        why: The table describes a difference. An effect needs an experiment, or no omitted common cause.
    headline: With an interaction, a gap is a sum of coefficients, and its error needs their covariance.
    sanity: At 0 years the gap and its error are just the row for Member.
