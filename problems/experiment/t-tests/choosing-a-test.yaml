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

  - id: what-breaks-welch
    title: Which assumptions matter
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: choosing-a-test
    kind: select
    minutes: 2
    question: |
      You compare two group means with Welch's t-test at 5%, and the true means are equal. Which
      of these, each taken alone, can push the false-positive rate well above 5%?
    options:
      - text: Each user supplies many strongly correlated rows, and you treat rows as the observations
        right: true
        why: The standard error is far too small, and more data does not help.
      - text: One group has 8 very skewed values, and the other has 800
        right: true
        why: The small group's mean is far from normal, and its variance is usually underestimated.
      - text: Both groups are normal and large, but the smaller one has three times the standard deviation
        name: wrong test
        why: That breaks the pooled test. Welch's test is built for it.
      - text: The outcome is 0 or 1, at a rate near 30%, with thousands in each group
        name: limit theorem misapplied
        why: Only the means need be nearly normal, and here they are.
    hints:
      - The test needs a right standard error, and means that are nearly normal.
    headline: Dependence and small skewed samples break it, but unequal variances and non-normal data in bulk do not.
    solution: |
      Welch's test estimates each group's variance separately, and the central limit theorem
      covers non-normal data in large groups. Neither helps with a handful of skewed values.
      Independence matters most, as no sample size repairs it.
    sanity: Copying every row 100 times would multiply t by about 10, with no new information.

  - id: explain-t-test-on-revenue
    title: But revenue is not normal
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: choosing-a-test
    kind: explain
    minutes: 3
    question: |
      In an A/B test with 500,000 users an arm, 95% of users spend nothing and a few spend a great
      deal. A colleague says: "That is not normal, so we must use Mann–Whitney and not a t-test."
      The business cares about total revenue. What do you say?
    points:
      - The t-test needs the means to be nearly normal, not the data.
      - At this size that usually holds, unless a few users dominate the total.
      - Mann–Whitney tests whether one arm tends to rank higher, which is not a test of means.
      - It can favour an arm with more small buyers and less revenue.
      - Use Welch's test, and check its calibration with A/A splits or a bootstrap.
      - Heavy tails cost power, which a cap fixed beforehand or a pre-test covariate can recover.
    hints:
      - What has to be normal? And which question does each test answer?
    headline: Revenue is a question about means, and with this much data Welch's test answers it.
    solution: |
      The statistic is a difference of means, and the central limit theorem makes that nearly
      normal here. I would check by splitting past data at random many times, and seeing that
      about 5% of splits are significant.

      Ranks answer another question. With so many zeros, Mann–Whitney mostly compares conversion
      rates, so a discount that wins small orders and loses money could pass it.

      I would use Welch's test. The real cost of the tail is variance, so I might adjust for
      earlier spend, or cap spend at a level agreed in advance, knowing that a cap hides any
      effect above it.
    sanity: Doubling the spend of the top buyer changes revenue, and changes no rank.
