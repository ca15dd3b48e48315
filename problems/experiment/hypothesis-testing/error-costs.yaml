set: core
problems:
  - id: which-error-costs-more
    title: Setting the level from the costs
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: error-costs
    kind: choice
    minutes: 1.5
    cases:
      - {loose: 1, story: "You screen ideas for a cheap follow-up test that will catch any duds. A good idea dropped now is lost for ever."}
      - {loose: 0, story: "You test whether a costly, irreversible migration helps. If the test finds nothing, you can cheaply try again next month."}
    question: |
      {{story}} The null is "no benefit", and the sample size is fixed.
      How should you move the significance level from 5%?
    options:
      - text: Raise it, accepting more type I errors for fewer of type II
        right: loose == 1
        name: error costs reversed
        why: This suits cheap false positives and costly misses.
      - text: Lower it, accepting more type II errors for fewer of type I
        right: loose == 0
        name: error costs reversed
        why: This suits costly false positives and cheap misses.
      - text: Lower it, since that makes both kinds of error less frequent
        name: trade-off ignored
        why: A stricter threshold misses more real effects.
      - text: Raise it, accepting more type II errors for fewer of type I
        name: error types swapped
        why: The level is the type I rate, so raising it gives more of those.
    hints:
      - A type I error is a false alarm, and a type II error is a miss. Which hurts more here?
    headline: The level trades false positives against misses, so set it by their costs.
    solution: |
      A type I error rejects a true null; a type II error fails to reject a false
      one. With the sample fixed, moving the threshold lowers one and raises the other.
      Here {{"a miss" if loose else "a false positive"}} is the costly error, so {{"raise" if loose else "lower"}} the level, before seeing the data.
    sanity: A level of zero makes no false positives and finds nothing.
