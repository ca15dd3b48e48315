set: core
problems:
  - id: relative-lift-from-counts
    title: Points or per cent
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: two-proportion-test
    kind: number
    params:
      a: [40, 50, 80]
      b: [88, 92, 96]
      n: [1000, 2000]
    question: |
      With {{n:,}} users in each arm, control has {{a}} conversions and treatment has
      {{b}}. What is the observed relative lift, as a fraction (0.5 for 50%)?
    answer: (b - a) / a
    known:
      - {params: {a: 50, b: 52, n: 1000}, answer: 0.04}
      - {params: {a: 152, b: 165, n: 1000}, answer: 0.0855263157895}
    traps:
      - answer: (b - a) / n
        name: absolute for relative
        why: That is the absolute lift, the difference between the rates.
      - answer: (b - a) / b
        name: wrong denominator
        why: Lift is measured against the control.
    hints:
      - Find the two rates and their difference.
      - Divide the difference by the control's rate.
    headline: The gain as a share of the control's rate, {{answer:decimal}}.
    solution: |
      The rates are {{a / n:%}} and {{b / n:%}}, so in percentage points the lift is {{100 * (b - a) / n:decimal}}.
      Relative to control that is ({{b}} − {{a}})/{{a}} = {{answer:decimal}}. Always say which you mean.
    sanity: The arms are equal, so their size cancels.

  - id: noise-in-a-lift
    title: The standard error of a lift
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: two-proportion-test
    kind: number
    follow_up: interval-for-a-lift
    minutes: 2
    params:
      n: [2500, 10000]
      pc: [10%, 20%]
      pt: [12%, 14%, 22%, 24%]
    where: 0 < pt - pc < 0.05
    let:
      vc: pc * (1 - pc)
      vt: pt * (1 - pt)
    question: |
      With {{n:,}} independent users in each arm, control converts at {{pc}} and
      treatment at {{pt}}. What is the unpooled standard error of the difference
      in rates, as a proportion?
    answer: sqrt((vc + vt) / n)
    tolerance: 1%
    model: |
      return binomial(n, pt) / n - binomial(n, pc) / n
    report: sd
    known:
      - {params: {n: 190000, pc: 0.05, pt: 0.0524}, answer: 0.000715079090215}
    traps:
      - answer: sqrt(vc / n) + sqrt(vt / n)
        name: sds added
        why: Variances add, and standard errors do not.
      - answer: sqrt(vt / n)
        name: one noise source ignored
        why: The control's rate is an estimate too.
    hints:
      - What is the variance of each arm's rate?
      - The variances of independent estimates add, even when you subtract the estimates.
    headline: The root of the sum of the two variances, {{answer:decimal}}.
    solution: |
      A rate has variance p(1 − p)/n. The arms are independent, so the difference has
      variance ({{vc:decimal}} + {{vt:decimal}})/{{n:,}}, whose square root is {{answer:decimal}}.
    sanity: It is about √2 times the standard error of either arm.

  - id: interval-for-a-lift
    title: How good or bad the lift could be
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: two-proportion-test
    kind: number
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      n: [2500, 10000]
      pc: [10%, 20%]
      pt: [12%, 14%, 22%, 24%]
    where: 0 < pt - pc < 0.05
    let:
      gap: 100 * (pt - pc)
      se: 100 * sqrt((pc * (1 - pc) + pt * (1 - pt)) / n)
    question: |
      With {{n:,}} independent users in each arm, control converts at {{pc}} and
      treatment at {{pt}}. Using z = 1.96 and the unpooled standard error, what is
      the {{end}} end of the 95% interval for treatment minus control, in
      percentage points?
    answer: gap + sign * 1.96 * se
    unit: percentage points
    tolerance: 0.03
    known:
      - {params: {n: 190000, pc: 0.05, pt: 0.0524, sign: -1}, answer: 0.0998444983178}
      - {params: {n: 190000, pc: 0.05, pt: 0.0524, sign: 1}, answer: 0.380155501682}
    traps:
      - answer: gap + sign * 196 * sqrt(pt * (1 - pt) / n)
        name: one noise source ignored
        why: That treats the control's rate as known.
      - answer: gap + sign * se
        name: standard error for margin
        why: One standard error either side covers only 68%.
    hints:
      - Add the variances of the two rates.
      - Go 1.96 standard errors from the observed difference.
    headline: The lift {{"plus" if sign > 0 else "minus"}} 1.96 standard errors, {{answer:decimal}} points.
    solution: |
      The lift is {{gap}} points. Its standard error is
      100 × √(({{pc * (1 - pc):decimal}} + {{pt * (1 - pt):decimal}})/{{n:,}}) = {{se:decimal}} points.

      The interval is {{gap}} ± {{1.96 * se:decimal}}, from {{gap - 1.96 * se:decimal}} to {{gap + 1.96 * se:decimal}}. Compare its lower
      end with the smallest lift worth launching, and not only with zero.
    sanity: The interval excludes zero just when the unpooled z, here {{gap / se:.2f}}, passes 1.96.

  - id: pooled-test-p-value
    title: Is the lift significant
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: two-proportion-test
    kind: probability
    minutes: 3
    cases:
      - {n: 20000, a: 1955, b: 2045}
      - {n: 20000, a: 1940, b: 2060}
      - {n: 20000, a: 3950, b: 4050}
      - {n: 20000, a: 3930, b: 4070}
      - {n: 45000, a: 4455, b: 4545}
      - {n: 45000, a: 8874, b: 9126}
    let:
      pooled: (a + b) / (2 * n)
      se: sqrt(2 * pooled * (1 - pooled) / n)
      z: (b - a) / n / se
    question: |
      With {{n:,}} users in each arm, control has {{a:,}} conversions and treatment
      has {{b:,}}. What is the two-sided p-value of the pooled z-test, by the normal
      approximation with no continuity correction? You may use Phi, the
      standard normal CDF.
    answer: 2 * Phi(-z)
    tolerance: 5%
    approximate: true
    model: |
      rate = (a + b) / (2 * n)
      return abs(binomial(n, rate) - binomial(n, rate)) >= b - a
    known:
      - {params: {n: 190000, a: 9500, b: 9956}, answer: 0.000790150131803}
      - {params: {n: 1000, a: 152, b: 165}, answer: 0.426060166722}
      - {params: {n: 1000, a: 150, b: 195}, answer: 0.00773799797055}
      - {params: {n: 100, a: 15, b: 22}, answer: 0.202404651164}
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: A gap as large in the other direction counts too.
      - answer: 2 * Phi(-z * sqrt(2))
        name: one noise source ignored
        why: Both arms are noisy, which doubles the variance.
    hints:
      - Under the null both arms share one rate. Estimate it.
      - The difference in counts then has variance 2np(1 − p).
    headline: The gap is z = {{z:decimal}} standard errors, so p = {{answer}}.
    solution: |
      The pooled rate is {{a + b:,}}/{{2 * n:,}} = {{pooled:decimal}}. Under the null the difference in
      counts has standard deviation √(2 × {{n:,}} × {{pooled:decimal}} × {{1 - pooled:decimal}}) = {{n * se:decimal}}.

      So z = {{b - a}}/{{n * se:decimal}} = {{z:decimal}}, and p = 2Φ(−{{z:decimal}}) = {{answer}}.
    sanity: The p-value is under 0.05 just when z is over 1.96.
