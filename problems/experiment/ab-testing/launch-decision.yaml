set: core
problems:
  - id: guardrail-not-significant
    title: No significant harm
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: launch-decision
    kind: choice
    minutes: 1.5
    cases:
      - {which: 1, gain: "+0.6 to +1.4", guard: "−0.3 to +0.2"}
      - {which: 2, gain: "+0.6 to +1.4", guard: "−1.2 to +0.4"}
      - {which: 3, gain: "+0.1 to +0.9", guard: "−0.3 to +0.2"}
      - {which: 4, gain: "+0.1 to +0.9", guard: "−1.2 to +0.4"}
    question: |
      The rule agreed before a test is to launch only on showing both that
      conversion gains more than 0.5 points and that retention, the guardrail,
      loses less than 0.5 points. The 95% intervals are {{gain}} for conversion and
      {{guard}} for retention. Which conditions have been shown?
    options:
      - text: Both, so the launch can go ahead
        right: which == 1
        name: interval misread
        why: This needs the lower ends to be above +0.5 and −0.5.
      - text: The gain, but not the guardrail
        right: which == 2
        name: interval misread
        why: This is so when conversion's lower end is above +0.5 and retention's is below −0.5.
      - text: The guardrail, but not the gain
        right: which == 3
        name: interval misread
        why: This is so when retention's lower end is above −0.5 and conversion's is below +0.5.
      - text: Neither the gain nor the guardrail
        right: which == 4
        name: interval misread
        why: This is so when both lower ends fall short.
    hints:
      - Compare each lower end with its bar, not with zero.
    headline: A condition is shown only when the whole interval clears its bar.
    solution: |
      Conversion's lower end {{"clears" if which <= 2 else "falls short of"}} +0.5, and retention's {{"clears" if which % 2 else "falls short of"}} −0.5.

      A significant gain need not be large enough. And a guardrail whose interval
      holds zero has not thereby passed: it may hold serious harm too.
    sanity: If "not significantly worse" were enough, the smallest test would be the safest way to launch.

  - id: explain-designing-a-test
    title: Design a test from scratch
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: launch-decision
    kind: explain
    minutes: 4
    question: |
      A shop wants to add one-click checkout. Talk through how you would design
      the experiment, up to the moment it starts.
    points:
      - Choose one primary metric that reflects the goal, such as net revenue per assigned user.
      - Name guardrails, such as refunds and latency, each with a margin of tolerable harm.
      - Randomise by user with a salted hash, and analyse by user.
      - Get the sample size from the smallest worthwhile effect, the variance, the level and the power.
      - Run for whole weeks, with the stopping and launch rules written down first.
      - Plan health checks, such as the sample ratio and an A/A test.
    hints:
      - Cover what you measure, whom you randomise, for how long, and how you will decide.
    headline: Fix the metric, the unit, the size and the decision rule before any data arrive.
    solution: |
      My primary metric is revenue net of refunds per assigned user, since one click
      may cause accidental orders. Refunds, complaints and latency are guardrails with
      agreed margins. I assign users by a salted hash of their ID.

      I ask what lift would pay for the feature, and size each arm at about 16σ²/δ²
      for 80% power at 5%, then round the run up to whole weeks.
      Before starting I write down when
      we stop and what result launches, and set up sample-ratio and A/A checks.
    sanity: If no possible result would change the decision, the test is not worth running.

  - id: explain-a-mixed-launch-call
    title: Significant, but should it ship
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: launch-decision
    kind: explain
    minutes: 3
    question: |
      More notifications raise weekly orders by 0.24%, with a 95% interval of
      0.10% to 0.38%. The feature needs 0.20% to cover its cost. Opt-outs from
      notifications also rose significantly. Do you launch? Explain.
    points:
      - The interval shows a gain, but not that the gain covers the cost.
      - Opt-outs are a guardrail, and their harm builds up after the test ends.
      - Check whether the lift fades with time since first exposure.
      - Put gain and harm in the same units, and weigh how reversible the launch is.
      - Make a call, such as a gentler variant or a longer test with a holdout.
    hints:
      - Compare the interval with the bar that matters, then think about next year.
    headline: Not yet, since the gain may not cover its cost and the harm is lasting.
    solution: |
      The lift is real, but the interval straddles break-even, and the best estimate
      clears it by only 0.04 points. Opt-outs are hard to reverse and cost future orders,
      while the response to extra notifications tends to fade.

      I would price an opt-out in lost orders and plot the lift by week. Unless those
      are reassuring I would not launch, and would test a lower frequency with a
      long-running holdout.
    sanity: With no cost and no harm to a guardrail, the same interval would be a clear launch.

  - id: case-one-page-checkout
    title: A checkout test from plan to launch
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: launch-decision
    tags: [case]
    minutes: 12
    params:
      base: [10%, 20%]
      mde: [1, 2]
      seen: [0.9, 1.1, 1.8, 2]
    let:
      n: 16 * base * (1 - base) / (mde / 100)^2
      gap: seen * mde
      pt: base + gap / 100
      se: 100 * sqrt((base * (1 - base) + pt * (1 - pt)) / n)
      bar: mde * 3 / 4
    question: |
      A shop will test a one-page checkout against its three-page one. Users are randomised as
      they enter the checkout, and {{base}} of them now complete an order. The new page pays for
      itself if that rate rises by {{bar:decimal}} percentage points.
    parts:
      - question: Which should be the primary metric?
        options:
          - text: Share of assigned users who order
            right: true
            why: It is the goal, and its denominator is fixed before the pages differ.
          - text: Share of users reaching the last page who order
            name: selection ignored
            why: The arms differ in who reaches the last page.
          - text: Mean value of an order
            name: wrong metric
            why: Extra small orders would lower it while adding revenue.
          - text: Mean time spent in the checkout
            name: wrong metric
            why: Giving up quickly would improve it.
        hints:
          - Which denominator can the new page not change?
        why: Count everyone who was randomised, and measure what the change is for.
      - question: |
          How many users does each arm need, for 80% power to detect a rise from {{base}} to
          {{base + mde / 100:%}} in a two-sided test at 5%? Use the baseline variance for both arms.
        answer: n
        unit: users per arm
        tolerance: 3%
        known:
          - {params: {base: 0.5, mde: 5}, answer: 1600}
        traps:
          - answer: 2 * n
            name: total for per arm
            why: That is both arms together.
        hints:
          - The effect must be about 2.8 standard errors.
        why: By the rule of 16, n = 16 × {{base * (1 - base):decimal}}/{{mde / 100:decimal}}² = {{n:,}}.
      - question: |
          With {{n:,}} users an arm, the rates are {{base}} and {{pt:%}}. What is the unpooled
          standard error of the lift, in percentage points?
        answer: se
        unit: percentage points
        tolerance: 2%
        report: sd
        model: |
          return 100 * (binomial(n, pt) - binomial(n, base)) / n
        traps:
          - answer: 100 * sqrt(pt * (1 - pt) / n)
            name: one noise source ignored
            why: The control's rate is an estimate too.
        hints:
          - Add the variances of the two rates.
        why: It is 100√(({{base * (1 - base):decimal}} + {{pt * (1 - pt):decimal}})/{{n:,}}) = {{se:.3f}}.
      - question: The lift is {{gap:decimal}} points with standard error {{se:.2f}}. At 95% confidence, what has the test shown?
        options:
          - text: A gain, and that it covers the cost
            right: gap - 1.96 * se > bar
            name: interval misread
            why: This needs the lower end to be above {{bar:decimal}}.
          - text: A gain, but it may or may not cover the cost
            right: 0 < gap - 1.96 * se <= bar
            name: interval misread
            why: This is so when the lower end is between 0 and {{bar:decimal}}.
          - text: A gain, and that it falls short of the cost
            name: interval misread
            why: This needs the upper end to be below {{bar:decimal}}.
          - text: Not even a gain
            name: interval misread
            why: This needs the interval to hold zero.
        hints:
          - Compare the interval with both zero and the break-even lift.
        why: The interval is {{gap - 1.96 * se:.2f}} to {{gap + 1.96 * se:.2f}} points, against a bar of {{bar:decimal}}.
      - question: |
          Before you report, you find that the new arm logs a user only once its heavier page has
          loaded, while control logs at assignment. What now?
        options:
          - text: Recount both arms from assignment, as the lift may be too high
            right: true
            why: Users who left during loading are non-buyers, and are missing from treatment alone.
          - text: Recount both arms from assignment, as the lift may be too low
            name: sign reversed
            why: Dropping non-buyers raises the new arm's rate.
          - text: Drop users from control at random, until the arms are of equal size
            name: selection ignored
            why: Random users are not like those who gave up.
          - text: Keep the estimate, and widen its interval
            name: noise for bias
            why: The fault shifts the estimate. It is not extra noise.
        hints:
          - Would the missing users have ordered?
        why: A filter that acts on one arm undoes the randomisation. A check on the sample ratio is there to catch it.
    headline: Fix the metric and size first, compare the interval with break-even, and make sure that both arms count the same people.
    sanity: The test was sized to tell a gain from zero. It cannot be expected to tell a gain from break-even as well.

  - id: case-dearer-subscription
    title: Fewer buyers at a higher price
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 4
    family: launch-decision
    tags: [case]
    minutes: 10
    params:
      old: [20, 40]
      rise: [25%, 50%]
      pc: [10%, 20%]
      kept: [85%, 90%]
      n: [2500, 10000]
      renewal: 60%
    let:
      new: old * (1 + rise)
      pt: pc * kept
      gap: new * pt - old * pc
      se: sqrt((new^2 * pt * (1 - pt) + old^2 * pc * (1 - pc)) / n)
    question: |
      An app tests a higher price for its yearly plan, with {{n:,}} independent visitors in each
      arm. At \${{old}}, {{pc}} subscribe. At \${{new}}, {{pt:%}} do. Serving a subscriber costs
      nothing.
    parts:
      - question: By how many dollars does first-year revenue per visitor rise?
        answer: gap
        unit: dollars
        model: |
          return new * flip(pt) - old * flip(pc)
        traps:
          - answer: new - old
            name: wrong denominator
            why: That is per subscriber, and leaves out those whom the price put off.
        hints:
          - Average over all visitors, with 0 for those who do not subscribe.
        why: It goes from {{old}} × {{pc:decimal}} = {{old * pc:decimal}} to {{new}} × {{pt:decimal}} = {{new * pt:decimal}}.
      - question: What is the standard error of that rise, in dollars?
        answer: se
        unit: dollars
        tolerance: 2%
        report: sd
        model: |
          return (new * binomial(n, pt) - old * binomial(n, pc)) / n
        traps:
          - answer: sqrt((new * pt * (1 - pt) + old * pc * (1 - pc)) / n)
            name: scale not squared
            why: The price enters a variance as its square.
        hints:
          - A visitor's revenue is the price times a 0/1 variable.
        why: Each arm's mean has variance price² × p(1 − p)/n. The root of their sum is {{se:.3f}}, so z = {{gap / se:.1f}}.
      - question: |
          Take the rates as exact. At the old price, each subscriber renews every year with
          probability {{renewal}}. What yearly renewal probability at the new price would make
          expected lifetime revenue per visitor equal in the two arms? Do not discount.
        kind: probability
        answer: 1 - (1 - renewal) * new * pt / (old * pc)
        known:
          - {params: {old: 20, rise: 0.5, pc: 0.1, kept: 0.9}, answer: 0.46}
          - params: {old: 20, rise: 25%, pc: 10%, kept: 90%, n: 10000, renewal: 60%}
            answer: 0.55000
        traps:
          - answer: renewal * old * pc / (new * pt)
            name: recursion cut short
            why: Lifetime goes as 1/(1 − renewal), and not in proportion to renewal.
        hints:
          - A subscriber who renews with probability r pays for 1/(1 − r) years on average.
        why: |
          Set {{new * pt:decimal}}/(1 − r) equal to {{old * pc:decimal}}/{{1 - renewal:decimal}}. Any
          renewal rate below {{answer:.1%}} turns the win into a loss.
      - question: Nobody in the test has yet come up for renewal. What do you recommend, and why?
        points:
          - Judge on revenue per visitor. Conversion was bound to fall.
          - Say whether the first-year gain is clear of its noise.
          - Renewal is unmeasured, and could fall below break-even or rise, as the keener buyers remain.
          - Make a call that can be undone, such as raising the price for new visitors while keeping a holdout until renewals arrive.
        hints:
          - What is measured, what is not, and how cheaply can the decision be undone?
        why: |
          The test answers the first-year question only. A holdout, with early signs such as turning
          off auto-renewal, answers the rest.
    headline: Price tests are judged on revenue per visitor, and a first-year win must survive renewals.
    sanity: A price rise of {{rise}} breaks even in the first year if {{1 / (1 + rise):.0%}} of buyers stay.

  - id: ship-whichever-is-ahead
    title: Choosing without a significance test
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: launch-decision
    kind: probability
    params:
      n: [400, 900, 1600]
      gap: [0.5, 1]
      sd: [20, 30]
    let:
      se: sd * sqrt(2 / n)
    question: |
      Two headlines cost the same, so you will ship whichever has the higher mean reading time,
      significant or not. Each gets {{n:,}} independent readers, whose times have standard
      deviation {{sd}} seconds. One is truly better by {{gap}} s. Taking the means as normal, what
      is the probability that you ship the worse one? You may use Phi, the standard normal CDF.
    tolerance: 1%
    answer: Phi(-gap / se)
    model: |
      return normal(n * (60 + gap), sd * sqrt(n)) < normal(n * 60, sd * sqrt(n))
    traps:
      - answer: Phi(-gap / (sd / sqrt(n)))
        name: one noise source ignored
        why: Both means are noisy.
      - answer: Phi(1.96 - gap / se)
        name: wrong event
        why: That is the chance of no significant win for the better one. Here it only has to be ahead.
    hints:
      - What is the distribution of the better headline's mean minus the other's?
      - You choose wrongly when that difference is below zero.
    headline: The true gap is {{gap / se:.2f}} standard errors, so the worse one leads {{answer:.0%}} of the time.
    solution: |
      The difference has mean {{gap}} and standard error {{sd}}√(2/{{n:,}}) = {{se:.3f}}. It is
      negative with probability Φ(−{{gap / se:.3f}}) ≈ {{answer:.3f}}.

      With no default to protect, picking the leader is sensible. Its errors are likeliest when
      they cost least.
    general: Picking the leader errs with probability Φ(−δ/SE), where δ is the true gap.
    sanity: As the gap shrinks to nothing, the choice becomes a fair toss.
