set: core
problems:
  - id: jump-at-the-scholarship-line
    title: Either side of a cut-off
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 2
    family: regression-discontinuity
    kind: number
    params:
      width: [10, 20]
      left: [0.2, 0.4]
      right: [0.3, 0.6]
      jump: [3, 5, 8]
    let:
      below: 50 - left * width / 2
      above: 50 + jump + right * width / 2
    question: |
      Applicants who score 70 or more get a scholarship. Scores are continuous and evenly spread,
      and cannot be manipulated. Those within {{width}} points below the line later earn
      {{below:decimal}} thousand dollars on average, and those within {{width}} above earn
      {{above:decimal}}. On each side, mean earnings are linear in the score, rising {{left}}
      thousand a point below the line and {{right}} above it. What is the scholarship's effect at
      the line, in thousands of dollars?
    answer: jump
    known:
      - {params: {width: 10, left: 0.2, right: 0.6, jump: 5}, answer: 5}
      - {params: {width: 20, left: 0.2, right: 0.6, jump: 5}, answer: 5}
    traps:
      - answer: above - below
        name: confounder ignored
        why: Those above have higher scores, and would earn more anyway.
      - answer: above - below - (left + right) * width
        name: factor of two
        why: Each group's mean is at its middle, half a window from the line.
    hints:
      - At what score is each group's mean earned?
      - Follow each line to 70, and compare them there.
    headline: Extend both lines to the cut-off, where they differ by {{answer}}.
    solution: |
      Each mean belongs to a score {{width / 2}} points from the line. From below, earnings reach
      {{below:decimal}} + {{left}} × {{width / 2}} = 50. From above they come down to
      {{above:decimal}} − {{right}} × {{width / 2}} = {{50 + jump}}.

      Applicants just either side are alike but for the scholarship, so this regression
      discontinuity of {{answer}} is its effect on them.
    general: Comparing raw means in windows of width h overstates the jump by h/2 times the sum of the two slopes.
    sanity: As the windows shrink, the raw gap approaches {{answer}}.

  - id: the-price-of-a-cut-off
    title: A cut-off against a coin
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 5
    family: regression-discontinuity
    kind: number
    cases:
      - {shape: "uniformly distributed", form: 1}
      - {shape: "normally distributed", form: 2}
    params:
      n: [500, 1000, 2000, 3000]
    let:
      explained: 3/4 if form == 1 else 2 / pi
    question: |
      A risk score is {{shape}}. An outcome is linear in the score, plus a constant effect of
      treatment, plus independent noise of constant variance. You will regress the outcome on the
      score and a treatment indicator, with an intercept. A trial that treats a random half needs
      {{n:,}} people. How many are needed for the same precision if you treat those above the
      median score? Use the large-sample variance.
    answer: n / (1 - explained)
    unit: people
    tolerance: 2%
    model: |
      # The information in a design is the spread of the indicator that the score cannot predict.
      score = array(uniform(-1, 1, size=100)) if form == 1 else array(normal(size=100))
      x = score - mean(score)
      coin = array(flip(size=100)) * 1.0
      rule = (score > 0) * 1.0
      by_coin = var(coin) - mean(x * coin)^2 / var(x)
      by_rule = var(rule) - mean(x * rule)^2 / var(x)
      return n * by_coin, by_rule
    report: ratio
    approximate: true
    traps:
      - answer: n
        name: collinearity ignored
        why: The indicator now moves with the score, and the regression must tell them apart.
      - answer: n / sqrt(1 - explained)
        name: variance for sd
        why: The sample needed goes as the variance.
      - answer: n / explained
        name: complement forgotten
        why: The useful part of the indicator is what the score does not explain.
    hints:
      - Both designs treat half. What differs is the correlation between the indicator and the score.
      - A coefficient's variance is inflated by 1/(1 − r²), where r is that correlation.
      - Code the indicator as ±1. Its covariance with the centred score is then E|score|.
    steps:
      - question: Standardise the score to Z, and code treatment as +1 above the median and −1 below. What is their correlation?
        topic: covariance
        answer: sqrt(explained)
        why: It is E|Z|, which is √3/2 for a uniform and √(2/π) for a normal.
      - question: What share of the indicator's variance is left once the score is accounted for?
        topic: regression-inference
        answer: 1 - explained
        why: Only that part identifies the effect. Under randomisation, all of it is left.
      - question: So how many people are needed?
        answer: n / (1 - explained)
        why: The sample must make up for the lost share.
    headline: The score explains {{explained:.0%}} of the indicator, so the cut-off needs {{1 / (1 - explained):.2f}} times the people.
    solution: |
      The effect is estimated from the part of the indicator that the score cannot predict. With Z
      standardised and the indicator coded ±1, their correlation is E|Z|, whose square is
      {{"3/4" if form == 1 else "2/π"}}.

      The variance is inflated by 1/(1 − {{explained:.4f}}) = {{1 / (1 - explained):.3f}}, so
      about {{answer:,.0f}} people are needed. And that trusts the straight line everywhere. A
      regression discontinuity that uses only a window needs more still.
    general: |
      For a symmetric score cut at its median, the factor is 1/(1 − (E|Z|)²), which is 4 for a
      uniform and about 2.75 for a normal.
    sanity: The factor exceeds 1, as a step is easily mistaken for a steeper line.

  - id: case-account-managers-at-a-threshold
    title: Account managers for large customers
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 4
    family: regression-discontinuity
    tags: [case]
    minutes: 9
    params:
      low: [10%, 20%]
      high: [60%, 70%]
      jump: [3, 4, 6]
      se: [1, 1.2]
    let:
      moved: high - low
      late: jump / moved
    question: |
      Customers whose usage score reached 500 last year were offered an account manager, and a few
      others got one by asking. Lines fitted on each side of 500 show that, at the threshold, the
      share with a manager jumps from {{low}} to {{high}}, and renewal jumps by {{jump}}
      percentage points, with standard error {{se}}. The offer puts nobody off.
    parts:
      - question: Which finding would most undermine a causal reading of the jump?
        options:
          - text: Far more customers score just over 500 than just under
            right: true
            why: Someone is pushing chosen accounts over the line, so the two sides differ.
          - text: Renewal rises steadily with the score on both sides of 500
            name: dependence assumed
            why: The fitted lines allow for a smooth trend.
          - text: Customers far above 500 are much older firms
            name: dependence assumed
            why: Only a jump in age at the line would matter.
          - text: Some customers over 500 declined a manager
            name: wrong test
            why: That makes the design fuzzy, which can be handled.
        hints:
          - What must be true of customers at 499 and 501?
        why: A regression discontinuity needs everything but treatment to be smooth at the cut-off.
      - question: |
          The checks pass, and nothing else changes at 500. What is a manager's effect on the renewal
          of those whom the offer moves, in percentage points?
        answer: late
        unit: percentage points
        known:
          - {params: {low: 0.1, high: 0.6, jump: 4}, answer: 8}
          - {params: {low: 10%, high: 60%, jump: 3, se: 1.2}, answer: 6}
        traps:
          - answer: jump
            name: wrong quantity
            why: That is the effect of crossing the line, which changes only some customers' treatment.
          - answer: jump / high
            name: wrong denominator
            why: Some would have had a manager anyway.
        hints:
          - For what share of customers does crossing the line change anything?
        why: Divide the jump in renewal by the jump in take-up, {{moved:decimal}}.
      - question: Take the jump in take-up as exact. Give a 95% interval for that effect, in percentage points.
        kind: interval
        unit: percentage points
        tolerance: 0.1
        level: 95%
        answer: late ± 1.96 * se / moved
        model: |
          return normal(jump, se) / (high - low)
        accept:
          - answer: late ± 2 * se / moved
            why: Two standard errors is the usual rounding of 1.96.
        traps:
          - answer: late ± 1.96 * se
            name: units not converted
            why: The error is scaled up with the estimate.
        hints:
          - Find the interval for the jump first.
        why: Both ends of {{jump}} ± {{1.96 * se:.2f}} are divided by {{moved:decimal}}.
      - question: A manager pays for itself at 1 point of renewal. Which proposal does this evidence support best?
        options:
          - text: Lower the threshold a little
            right: true
            why: Customers just under 500 are like those who were studied.
          - text: Offer a manager to every customer
            name: special case for general
            why: The estimate says nothing of customers far from 500.
          - text: Add a second manager for the largest
            name: special case for general
            why: That is another treatment, for other customers.
          - text: Impose managers on those who declined
            name: special case for general
            why: The estimate covers only those who accept when offered.
        hints:
          - Whose effect was measured?
        why: |
          The effect is local twice over: to the cut-off, and to compliers.
    headline: |
      Check that nobody games the line, divide the jump in outcome by the jump in take-up, and
      apply the result only near the line.
    sanity: If take-up jumped from none to all, the effect would be the plain {{jump}} points.

  - id: explain-the-value-of-a-badge
    title: What a top-seller badge is worth
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 3
    family: regression-discontinuity
    kind: explain
    minutes: 4
    question: |
      A marketplace gives a badge to every seller whose rating is at least 4.8 at the end of a
      quarter. You may not randomise badges. Design a study of the badge's effect on next
      quarter's sales.
    points:
      - Comparing all badged sellers with the rest confounds the badge with quality.
      - Use a regression discontinuity, comparing sellers just above and below 4.8 on the unrounded rating.
      - Fit a line on each side within a window, and show that the result survives other widths.
      - Check for a pile-up just above the line, since sellers can solicit reviews.
      - Check that earlier sales do not jump there, and that nothing else switches on at 4.8.
      - The effect is local to sellers near the line, and may include sales taken from rivals.
    hints:
      - Which sellers with and without a badge are most alike?
    headline: Measure the jump in sales at 4.8, after checking that sellers cannot choose their side of it.
    solution: |
      A seller at 4.799 is much like one at 4.801, so I would plot next quarter's sales against
      the exact rating and measure the jump, with a local line on each side. A narrow window has
      less bias and more noise, so I would report several.

      Sellers know the rule, and the keenest may chase reviews until they pass. I would look at
      the density of ratings and at last quarter's sales, neither of which should jump. If the
      displayed stars also round up at that point, I would be measuring both.

      The result is the value of a badge to a borderline seller. It is not the gain to the
      marketplace, as some of those sales come from other sellers.
    sanity: The same analysis at 4.6, where nothing happens, should find no jump.
