set: core
problems:
  - id: what-the-p-value-says
    title: Reading a p-value
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 1
    family: meaning-of-a-p-value
    kind: choice
    minutes: 1
    params:
      p: [1%, 2%, 3%, 4%]
    question: |
      A well-run test of a new checkout gives a two-sided p-value of {{p}}. Which
      sentence may go in the report?
    options:
      - text: With no true effect, a gap this large or larger would appear {{p}} of the time.
        right: true
        why: The p-value is a tail probability worked out on the assumption of no effect.
      - text: Given the gap that we saw, the chance that there is no true effect is {{p}}.
        name: conditional reversed
        why: The chance of the null needs a prior and an alternative.
      - text: If we ran the same test again, it would be significant {{1 - p:%}} of the time.
        name: p-value misread
        why: That depends on the true effect. A borderline result often fails to replicate.
      - text: Of all the features that we launch on evidence like this, {{p}} will really do nothing.
        name: base rate ignored
        why: That share depends on how many of the ideas tested are good.
    hints:
      - What is assumed in order to compute a p-value?
    headline: It is the chance of data this extreme given no effect, not the chance of no effect.
    solution: |
      To compute p you assume the null and ask how often the statistic would be
      as extreme as the one seen. Any claim about how likely the null is, or about
      what a rerun would show, needs more than that.
    sanity: If you only ever ran A/A tests, every small p-value would be luck.

  - id: not-significant-is-not-nothing
    title: Not guilty is not innocent
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: meaning-of-a-p-value
    kind: choice
    minutes: 1.5
    question: |
      Control converts 152 of 1,000 users and treatment 165 of 1,000. The
      two-sided p-value is 0.43, and the 95% interval for the lift is −1.9 to
      +4.5 points. A lift of 1 point would be valuable. What do you conclude?
    options:
      - text: The test cannot tell a valuable gain from a loss, so it was too small to settle anything.
        right: true
        why: The interval holds zero, harm and gains well above 1 point.
      - text: The treatment has been shown to have no effect on conversion.
        name: no evidence for no effect
        why: A lift of 4 points also fits these data.
      - text: There is a 57% chance that the treatment is better than the control.
        name: p-value misread
        why: One minus p is not the probability of the alternative.
      - text: The lift is 1.3 points, and more users would be sure to make it significant.
        name: estimate taken as truth
        why: More data would narrow the interval round the true lift, which may be zero.
    hints:
      - Which true lifts are compatible with the interval?
    headline: Failing to reject is a verdict of not proven, and this interval rules out very little.
    solution: |
      Like a court, a test starts from the null and asks whether the evidence is
      strong enough to overturn it. Weak evidence acquits the guilty too.

      Here power against a lift of 1.3 points is about 13%. To claim that there is
      no useful effect, you need an interval that excludes every useful effect.
    sanity: With ten users in each arm, almost any treatment would be "not significant".

  - id: tail-chosen-afterwards
    title: Going one-sided after looking
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: meaning-of-a-p-value
    kind: choice
    minutes: 1
    params:
      alpha: [1%, 2%, 5%, 10%]
    question: |
      An analyst always looks at which arm is ahead, then runs a one-sided z-test
      at level {{alpha}} in that direction. When the arms are really the same, how often
      does the analyst find a significant difference?
    options:
      - text: In {{2 * alpha:%}} of tests
        right: true
        why: Either tail can trigger a rejection, and each holds {{alpha}}.
      - text: In {{alpha}} of tests
        name: one tail for two
        why: That holds only if the direction is fixed before seeing the data.
      - text: In {{alpha / 2:%}} of tests
        name: one tail for two
        why: That is one tail of a two-sided test at {{alpha}}.
      - text: In {{4 * alpha:%}} of tests
        name: factor of two
        why: That doubles twice. Each one-sided test has only one tail.
    hints:
      - Mark every value of z that leads to a rejection.
    headline: Picking the tail afterwards doubles the false-positive rate.
    solution: |
      The analyst rejects if z is in the top {{alpha}} or in the bottom {{alpha}}. That is a
      two-sided test at {{2 * alpha:%}}. A one-sided test is fair only when the direction is
      chosen first and a result the other way would be treated as no result.
    sanity: At a level of 50% this analyst would reject every time.

  - id: explain-a-hypothesis-test
    title: A test in plain words
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: meaning-of-a-p-value
    kind: explain
    minutes: 3
    question: |
      A product manager asks: "What does it mean that the test was significant,
      and how could it still be wrong?" Answer without formulas.
    points:
      - The null is no effect, and it stands until the evidence is strong, as innocence does in court.
      - The p-value is how often chance alone would give a result this extreme.
      - It is neither the chance that the null is true nor the size of the effect.
      - A false positive convicts the innocent, and the significance level sets its rate.
      - A miss acquits the guilty, and power is the chance of avoiding one.
    hints:
      - Think of a trial in court, and its two ways of going wrong.
    headline: Significant means hard to explain by chance alone, which is not the same as certain or large.
    solution: |
      We start by presuming that the change does nothing, as a court presumes
      innocence. Then we ask how often chance alone would give a gap like ours. That is the
      p-value, and it is not the chance that the change does nothing. If it is under
      a bar agreed beforehand, say 5%, we call the result significant.

      We can be wrong in two ways. One useless change in twenty will pass that bar.
      And a small test has low power: it will often miss a useful one,
      so "not significant" means not
      proven. Neither verdict says how large the effect is; for that, read the interval.
    sanity: A huge test can make a worthless 0.001% lift highly significant.

  - id: p-value-with-no-effect
    title: Where null p-values fall
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 1
    family: meaning-of-a-p-value
    kind: probability
    params:
      low: [0.05, 0.10, 0.20]
      high: [0.35, 0.50, 0.75]
      users: [10000, 1000000]
    question: |
      You show exactly the same page to two random groups of {{users:,}} users each, and compare
      their mean reading times with a correctly calibrated two-sided z-test. What is the
      probability that the p-value falls between {{low}} and {{high}}?
    answer: high - low
    model: return z_critical(high) < abs(normal()) < z_critical(low)
    traps:
      - answer: (high - low) / 2
        name: one tail for two
        why: A two-sided p-value already counts both tails.
      - answer: high
        name: wrong event
        why: That includes the p-values below {{low}}.
    hints:
      - Under the null, how often is p below 0.05? How often is it below any other number?
      - Subtract the chance of falling below {{low}} from that of falling below {{high}}.
    headline: Under the null a p-value is uniform, so the chance is {{answer:decimal}}.
    solution: |
      A test at any level a rejects a true null with probability a. So P(p ≤ a) = a, which makes p
      uniform on (0, 1), and the chance is {{high}} − {{low}} = {{answer:decimal}}.

      More users do not push p towards 1. A flat histogram of A/A p-values is how a testing
      platform is checked.
    sanity: The same rule says that 5% of A/A tests are significant at 5%.
    general: Under a simple null, the p-value of a continuous statistic is uniform on (0, 1).
