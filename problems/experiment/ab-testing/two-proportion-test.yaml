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
      - {params: {a: 40, b: 92, n: 2000}, answer: 1.3000}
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
    general: Rates p₁ in control and p₂ in treatment give an absolute lift of p₂ − p₁ and a relative lift of p₂/p₁ − 1.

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
    general: Independent arms give SE = √(p₁(1 − p₁)/n₁ + p₂(1 − p₂)/n₂).

  - id: interval-for-a-lift
    title: How good or bad the lift could be
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: two-proportion-test
    kind: interval
    params:
      n: [2500, 10000]
      pc: [10%, 20%]
      pt: [12%, 14%, 22%, 24%]
    where: 0 < pt - pc < 0.05
    let:
      gap: 100 * (pt - pc)
      se: 100 * sqrt((pc * (1 - pc) + pt * (1 - pt)) / n)
    question: |
      With {{n:,}} independent users in each arm, control converts at {{pc}} and treatment at
      {{pt}}. Using the unpooled standard error, give the 95% confidence interval for treatment
      minus control, in percentage points.
    answer: gap ± 1.96 * se
    unit: percentage points
    tolerance: 0.03
    known:
      - {params: {n: 190000, pc: 0.05, pt: 0.0524}, answer: [0.0998444983178, 0.380155501682]}
      - {params: {n: 10000, pc: 10%, pt: 12%}, answer: [1.1332, 2.8668]}
    traps:
      - answer: gap ± 196 * sqrt(pt * (1 - pt) / n)
        name: one noise source ignored
        why: That treats the control's rate as known.
      - answer: gap ± se
        name: sd for standard error
        why: One standard error either side covers only 68%.
    hints:
      - Add the variances of the two rates.
      - Go 1.96 standard errors from the observed difference.
    headline: The lift plus or minus 1.96 standard errors, {{gap}} ± {{1.96 * se:.2f}} points.
    solution: |
      The lift is {{gap}} points. Its standard error is
      100 × √(({{pc * (1 - pc):decimal}} + {{pt * (1 - pt):decimal}})/{{n:,}}) = {{se:decimal}} points.

      The interval is {{gap}} ± {{1.96 * se:decimal}}, from {{gap - 1.96 * se:decimal}} to {{gap + 1.96 * se:decimal}}. Compare its lower
      end with the smallest lift worth launching, and not only with zero.
    sanity: The interval excludes zero just when the unpooled z, here {{gap / se:.2f}}, passes 1.96.
    accept:
      - answer: gap ± 2 * se
        why: Two standard errors is the usual rounding of 1.96.
    general: The interval is p₂ − p₁ ± 1.96√(p₁(1 − p₁)/n₁ + p₂(1 − p₂)/n₂), given some tens of successes and failures in each arm.
    follow_up: error-bar-on-a-relative-lift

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
    general: With pooled rate p, z = (p₂ − p₁)/√(p(1 − p)(1/n₁ + 1/n₂)), and the two-sided p-value is 2Φ(−|z|).

  - id: error-bar-on-a-relative-lift
    title: The noise in a percentage gain
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: two-proportion-test
    kind: number
    params:
      users: [10000, 20000]
      a: [400, 500, 1000]
      ratio: [1.2, 1.25, 1.5]
    let:
      b: a * ratio
      ra: (1 - a / users) / a
      rb: (1 - b / users) / b
    question: |
      With {{users:,}} independent users in each arm, control has {{a:,}} sign-ups and treatment
      {{b:,}}. The report gives treatment's rate over control's as {{ratio}}. To first order, what
      is the standard error of that ratio?
    answer: ratio * sqrt(ra + rb)
    tolerance: 2%
    approximate: true
    report: sd
    model: |
      return binomial(users, b / users) / binomial(users, a / users)
    traps:
      - answer: sqrt(a * (1 - a / users) + b * (1 - b / users)) / a
        name: estimate taken as truth
        why: That divides the error of the difference by the control's rate as if it were known. The divisor is noisy too.
      - answer: ratio * sqrt(rb)
        name: one noise source ignored
        why: That allows for noise in treatment alone.
      - answer: sqrt(ra + rb)
        name: absolute for relative
        why: That is the relative error, or the error of the log ratio. Multiply it by the ratio.
    hints:
      - If the top is 1% too high and the bottom 1% too low, how far out is the ratio?
      - Squared relative errors add. Find each count's variance over its squared mean.
    steps:
      - question: What is the squared relative error of the control's count, that is, its variance over its squared mean?
        answer: ra
        why: A binomial count c has variance about c(1 − p). Dividing by c² leaves (1 − p)/c.
      - question: A ratio's relative error is about the top's less the bottom's. What is its variance?
        topic: delta-method
        answer: ra + rb
        why: The arms are independent, so the variances add. Treatment brings {{rb:.5f}}.
      - question: So what is the standard error of the ratio itself?
        answer: ratio * sqrt(ra + rb)
        why: Take the root, and multiply by the ratio.
    headline: Squared relative errors add, which gives {{answer:.3f}}.
    solution: |
      By the delta method, the relative error of a ratio is the top's less the bottom's. A count c
      from a rate p has squared relative error (1 − p)/c: here {{ra:.5f}} and {{rb:.5f}}.

      The ratio has relative error √{{ra + rb:.5f}} = {{sqrt(ra + rb):.4f}}, and so standard error
      {{ratio}} times that, {{answer:.4f}}.
    general: A ratio R of two rates with counts a and b has SE ≈ R√((1 − p₁)/a + (1 − p₂)/b), when both counts are large.
    sanity: For rare events this is R√(1/a + 1/b). The number of sign-ups sets the precision, and the number of users hardly matters.
