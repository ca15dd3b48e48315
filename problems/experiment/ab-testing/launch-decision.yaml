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
