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
        name: novelty and primacy swapped
        why: Novelty is an early burst of curiosity that fades.
      - text: Primacy, so the four-week average understates the lasting effect
        right: which == 2
        name: novelty and primacy swapped
        why: Primacy is an early dip while people unlearn old habits.
      - text: A weekly cycle, so the four-week average is the lasting effect
        name: trend taken for cycle
        why: Each figure covers a whole week, so weekday patterns cancel.
      - text: A changing mix of users, so the arms are no longer comparable
        name: wrong cause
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
      - text: The effect on weekday shoppers may not be the effect over a week
        right: true
        why: The estimate is valid only for the kind of traffic that was tested.
      - text: Over three days the arms would get different mixes of weekdays
        name: validity confused
        why: Both arms run at once, so they see the same days.
      - text: A p-value is not valid until seven days of data have been gathered
        name: rule taken as theorem
        why: It is valid for the users tested, at any planned length.
      - text: A longer run lowers the false-positive rate to below 5%
        name: power for level
        why: More data raises power. The level stays where you set it.
    hints:
      - Is the worry a biased comparison, or who is being compared?
    headline: Whole weeks make the sample look like the traffic you will launch to.
    solution: |
      Randomisation makes the arms comparable on any day. It does not make Monday's
      shoppers representative of Saturday's. If the effect varies over the week, only
      whole weeks weight each day as a launch would.
    sanity: If the effect were the same every day, three days would do.
