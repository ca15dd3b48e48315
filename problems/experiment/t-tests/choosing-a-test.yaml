set: core
problems:
  - id: which-test-fits-the-design
    title: Choosing the test
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 2
    family: choosing-a-test
    kind: choice
    minutes: 1
    cases:
      - {which: 1, story: "You weigh 15 bags from one filling machine, to see whether their mean differs from the 500 g on the label."}
      - {which: 2, story: "You time the same 20 queries, some far slower than others, on an old and a new database, to see whether mean time differs."}
      - {which: 3, story: "You send two subject lines to separate random groups of 5,000 people, to see whether the share who open differs."}
      - {which: 4, story: "You give four layouts to separate random groups, to see whether mean reading time differs and, if so, between which layouts."}
    question: |
      {{story}} Which analysis fits best?
    options:
      - text: A one-sample t-test of the raw values
        right: which == 1
        name: wrong test
        why: This compares the mean of one sample with a fixed value.
      - text: A paired t-test
        right: which == 2
        name: wrong test
        why: This is for two measurements on each of the same units.
      - text: A two-proportion z-test
        right: which == 3
        name: wrong test
        why: This is for a yes-or-no outcome in two large independent groups.
      - text: ANOVA, then Tukey's comparisons
        right: which == 4
        name: wrong test
        why: This compares three or more means, and controls the error over all pairs.
    hints:
      - Is the outcome a number or a yes or no? How many groups are there, and do they share units?
    headline: The type of outcome, the number of groups and any pairing decide the test.
    solution: |
      One mean against a fixed value calls for a one-sample t-test. Two readings
      per unit call for a paired test, which removes the variation between units.
      Two independent rates call for a two-proportion z-test. With several means,
      ANOVA asks whether any differ and Tukey's method says which.
    sanity: A paired t-test is just a one-sample t-test on the differences.
