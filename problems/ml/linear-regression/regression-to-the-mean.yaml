set: core
problems:
  - id: star-seller-next-quarter
    title: A star's next quarter
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 2
    family: regression-to-the-mean
    kind: number
    params:
      r: [0.3, 0.4, 0.6]
      sd: [10, 20]
      z: [1, 1.5, 2]
    let:
      lead: z * sd
    question: |
      Sellers' scores in two successive quarters are jointly normal, each with mean
      100 and standard deviation {{sd}}, and with correlation {{r}}. A seller scores
      {{100 + lead}} in the first quarter. By how many points do you expect her score to
      fall in the second?
    answer: (1 - r) * lead
    unit: points
    model: |
      # Each seller counts in proportion to the density of the first score that was seen.
      skill = normal(100, sd * sqrt(r))
      weight = exp(-(100 + lead - skill)^2 / (2 * sd^2 * (1 - r)))
      return weight * (100 + lead - normal(skill, sd * sqrt(1 - r))), weight
    report: ratio
    known:
      - params: {r: 0.75, sd: 12, z: 2.5}
        answer: 7.50000
      - params: {r: 0.2, sd: 15, z: 0.8}
        answer: 9.60000
    traps:
      - answer: 0
        name: regression to mean ignored
        why: A high score is partly luck, and the luck does not repeat.
      - answer: r * lead
        name: complement forgotten
        why: That is the part of her lead that she keeps.
    hints:
      - How far above the mean is she?
      - With equal spreads, the slope of the second score on the first is the correlation.
    headline: She keeps {{r:%}} of her {{lead}}-point lead, so expect a fall of {{answer:decimal}}.
    solution: |
      The spreads are equal, so the regression slope is {{r}}. Her expected second score
      is 100 + {{r}} × {{lead}} = {{100 + r * lead:decimal}}, a fall of {{answer:decimal}}.

      Her ability need not change at all. High scores select for good luck as well as skill.
    sanity: With correlation 1 she would keep the whole lead, and with 0 she would fall back to 100.
    follow_up: coaching-the-worst-sellers
    general: With equal spreads and correlation r, a lead of d is expected to fall by (1 − r)d.

  - id: coaching-the-worst-sellers
    title: The gain from a useless course
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 4
    family: regression-to-the-mean
    kind: number
    params:
      r: [0.3, 0.4, 0.6]
      sd: [10, 20]
      z: [1, 1.5, 2]
    let:
      tail: round(Phi(-z), 4)
      height: round(normal_pdf(z), 4)
      depth: normal_pdf(z) / Phi(-z)
    question: |
      Sellers' scores in two successive quarters are jointly normal, each with mean
      100 and standard deviation {{sd}}, and with correlation {{r}}. Everyone below {{100 - z * sd}} in
      the first quarter is sent on a course, which has no effect. By how many points
      does that group's average rise? For a standard normal, the density at {{z}} is
      {{height:.4f}} and the tail beyond {{z}} has probability {{tail:.4f}}.
    answer: (1 - r) * sd * depth
    unit: points
    tolerance: 2%
    model: |
      skill = normal(100, sd * sqrt(r))
      scores = skill + normal(0, sd * sqrt(1 - r), size=2)
      given(scores[0] < 100 - z * sd)
      return scores[1] - scores[0]
    traps:
      - answer: (1 - r) * sd * z
        name: extreme for mean
        why: That is the rise for someone right at the cut-off. The group's average starts lower.
      - answer: 0
        name: regression to mean ignored
        why: The group was chosen partly for bad luck, so it improves with no help.
    hints:
      - Find the group's mean in the first quarter. How much of that shortfall persists?
      - The integral of x φ(x) from c to infinity is φ(c), where φ is the standard normal density.
    headline: The group starts {{sd * depth:.1f}} points down and recovers {{1 - r:%}} of that, or {{answer}}.
    solution: |
      Since x φ(x) is the derivative of −φ(x), the mean of a standard normal beyond {{z}}
      is the density over the tail: {{height:.4f}}/{{tail:.4f}} ≈ {{depth:.2f}}. The group starts
      {{sd * depth:.1f}} points below 100.

      Each seller's expected shortfall next quarter is {{r}} times this quarter's. So the
      average rises by {{1 - r:decimal}} × {{sd * depth:.1f}} ≈ {{answer:.1f}} points, which the course will claim.
    sanity: Those above {{100 + z * sd}} fall by just as much. Only a randomised control among the low scorers would show the course's effect.
    steps:
      - question: Someone is 10 points below the mean in the first quarter. By how many points do you expect them to rise?
        answer: 10 * (1 - r)
        why: They keep {{r}} of their shortfall.
      - question: How many points below the mean is the group's average in the first quarter?
        topic: normal-distribution
        tolerance: 2%
        answer: sd * depth
        why: The mean of a standard normal's tail is the density over the tail's probability.
      - question: So by how many points does that average rise?
        tolerance: 2%
        answer: (1 - r) * sd * depth
        why: The expected rise is linear in the shortfall, so it applies to the average.
    general: Those more than z standard deviations below the mean rise by (1 − r)σφ(z)/Φ(−z), for jointly normal scores.

  - id: top-stores-a-year-earlier
    title: Regression to the mean runs both ways
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 3
    family: regression-to-the-mean
    kind: choice
    minutes: 1.5
    params:
      r: [0.4, 0.5, 0.6]
      lead: [10, 20, 30]
    question: |
      Store ratings in two successive years are jointly normal, with the same mean and
      spread in both years and correlation {{r}}. Take the stores that are {{lead}} points
      above the mean in the second year. Where were they, on average, in the first?
    options:
      - text: '{{r * lead:decimal}} points above the mean'
        right: true
        why: The joint distribution is the same in either order, so the lead shrinks backwards too.
      - text: '{{lead / r:.0f}} points above the mean'
        name: ratio inverted
        why: That solves the forward line for the first year. The reverse regression is another line.
      - text: '{{lead}} points above the mean'
        name: regression to mean ignored
        why: These stores were picked partly for luck in the second year, which they lacked in the first.
      - text: Exactly at the mean
        name: regression to mean ignored
        why: That would need a correlation of 0. Part of their lead is lasting quality.
    hints:
      - Would the joint distribution change if the two years were swapped?
    headline: They were {{r * lead:decimal}} points above, since regression to the mean comes from selection and not from time.
    solution: |
      With equal spreads, the slope of either year on the other is {{r}}. So the expected
      earlier lead is {{r}} × {{lead}} = {{r * lead:decimal}}.

      No force is pulling stores towards the average. Those at an extreme in one year
      are less extreme in any other, and different stores take their place.
    sanity: The spread is the same in both years, so stores cannot be growing more alike.
