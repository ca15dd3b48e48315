set: core
problems:
  - id: lift-that-fades
    title: A lift that drifts
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 3
    family: effects-over-time
    kind: choice
    minutes: 1.5
    cases:
      - {which: 1, old: "+8%, +4%, +2%, +1%", new: "+1%"}
      - {which: 2, old: "−5%, −2%, +1%, +3%", new: "+3%"}
    question: |
      A menu is redesigned. For a fixed cohort of long-standing users, the lift in
      clicks in weeks one to four is {{old}}. For users who
      joined after the test began it is {{new}} throughout. All figures are precise. What is the
      best reading?
    options:
      - text: Novelty, so the four-week average overstates the lasting effect
        right: which == 1
        name: sign reversed
        why: Novelty is an early burst of curiosity that fades.
      - text: Primacy, so the four-week average understates the lasting effect
        right: which == 2
        name: sign reversed
        why: Primacy is an early dip while people unlearn old habits.
      - text: A weekly cycle, so the four-week average is the lasting effect
        name: trend ignored
        why: Each figure covers a whole week, so weekday patterns cancel.
      - text: A changing mix of users, so the arms are no longer comparable
        name: dependence assumed
        why: The cohort is fixed, so its mix has not changed.
    hints:
      - Which users can react to the change itself, rather than to the design?
    headline: Old users drift towards the lift seen in new users, which is the better guide to the long run.
    solution: |
      Only users who knew the old menu can be surprised by the new one. Their lift
      moves steadily to the {{new}} seen in newcomers, so the early weeks reflect
      {{"curiosity" if which == 1 else "old habits"}}. Forecast from the settled level, and keep a holdout to confirm it.
    sanity: A lasting effect with no learning would be flat in time since first exposure.

  - id: enough-users-by-thursday
    title: Full sample in three days
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 1
    family: effects-over-time
    kind: choice
    minutes: 1
    question: |
      A grocery site could reach a test's required sample between Monday and
      Wednesday. Weekend shoppers behave very differently. Why plan to run for
      whole weeks anyway?
    options:
      - text: The effect on weekday shoppers may differ from the effect over a week
        right: true
        why: The estimate is valid only for the kind of traffic that was tested.
      - text: Over three days the arms would get different mixes of weekdays
        name: dependence assumed
        why: Both arms run at once, so they see the same days.
      - text: The weekend's higher sales would be credited to the treatment
        name: dependence assumed
        why: Whatever lifts both arms cancels in their difference.
      - text: A longer run lowers the false-positive rate to below 5%
        name: error types swapped
        why: More data raises power. The level stays where you set it.
    hints:
      - Is the worry a biased comparison, or who is being compared?
    headline: Whole weeks make the sample look like the traffic you will launch to.
    solution: |
      Randomisation makes the arms comparable on any day. It does not make Monday's
      shoppers representative of Saturday's. If the effect varies over the week, only
      whole weeks weight each day as a launch would.
    sanity: If the effect were the same every day, three days would do.

  - id: novelty-with-rolling-entry
    title: A dashboard full of first weeks
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 3
    family: effects-over-time
    kind: number
    params:
      weeks: [3, 4, 5]
      first: [8, 10, 12]
      later: [1, 2, -1]
    let:
      total: weeks * (weeks + 1) / 2
      fresh: weeks / total
    question: |
      A redesign changes a user's clicks by +{{first}} in their first week with it, and by
      {{"+" if later > 0 else "−"}}{{abs(later)}} in each later week. Equally many users enter the
      test at the start of each of its {{weeks}} weeks, and all stay to the end. The dashboard
      shows each arm's total clicks over its total user-weeks. In a very large test, what is
      treatment minus control?
    answer: fresh * first + (1 - fresh) * later
    unit: clicks per user-week
    model: |
      entered = randint(1, weeks)
      week = randint(1, weeks)
      given(week >= entered)
      return first if week == entered else later
    traps:
      - answer: (first + (weeks - 1) * later) / weeks
        name: weights ignored
        why: That is for the first cohort. Later ones have had fewer settled weeks.
      - answer: later
        name: trend ignored
        why: That is the lasting effect, which the dashboard does not show.
    hints:
      - Draw a row for each cohort and a column for each week.
      - What share of the user-weeks are somebody's first?
    steps:
      - question: With one user entering each week, how many user-weeks are there in all?
        answer: total
        why: The cohorts stay {{weeks}}, {{weeks - 1}} and so on down to 1.
      - question: What share of them are first weeks?
        answer: fresh
        why: Each of the {{weeks}} users has exactly one.
      - question: So what gap does the dashboard show?
        answer: fresh * first + (1 - fresh) * later
        why: Weight the two effects by their shares of user-weeks.
    headline: First weeks are {{fresh}} of the data, so the dashboard shows {{answer:decimal}}.
    solution: |
      One user a cohort gives {{total}} user-weeks, of which {{weeks}} are first weeks. So the gap
      is {{fresh}} × {{first}} {{"+" if later > 0 else "−"}} {{1 - fresh}} × {{abs(later)}} =
      {{answer:decimal}}.

      New arrivals keep topping up the novelty effect. Plot the effect by weeks since first
      exposure to see where it settles.
    general: With steady entry over T weeks, first weeks are 2/(T + 1) of the data, which in a long test is nearly twice the 1/T of a fixed cohort.
    sanity: A test of one week would show the whole {{first}}.

  - id: explain-measuring-what-users-learn
    title: More adverts, now and next year
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 4
    family: effects-over-time
    kind: explain
    minutes: 5
    question: |
      Showing more adverts raises revenue by 5% in a two-week test. You fear that over months
      people will learn to ignore adverts, or leave. Design a study to measure the long-run
      effect.
    points:
      - Keep a fixed, randomised cohort on each version for months, by a stable ID.
      - Measure per user originally assigned, so that those who leave count as zeros.
      - Separate learning from the direct effect, by putting both cohorts on the same version afterwards or comparing with a freshly treated cohort.
      - Follow the effect by time since first exposure, and estimate where it levels off.
      - Name a threat, such as cookie churn, second devices or shared advertiser budgets, and its direction.
      - Size the study for a small effect, and count the cost of holding users back.
    hints:
      - If two groups see the same page today and behave differently, what must explain it?
    headline: Run a long holdout, and isolate learning by comparing users who see the same thing now but have different histories.
    solution: |
      I would randomise logged-in users for six months, and track revenue and visits per assigned
      user. Averaging over those still active would hide the very losses that I fear.

      A drifting gap could be learning or could be the season. To tell which, each month I would
      start a fresh random cohort on the heavier load. It sees the same pages on the same days as
      the old treated cohort, so their difference is what was learned. Fitting a curve to that
      gives the level at which it settles.

      Logged-out visits would dilute the learning, so my estimate of the harm is probably low.
      The study needs a large sample, and costs the revenue forgone in the holdout.
    sanity: If nobody learns anything, the old and fresh treated cohorts behave alike.
