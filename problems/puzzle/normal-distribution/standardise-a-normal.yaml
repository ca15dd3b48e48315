set: core
problems:
  - id: bags-within-the-limits
    title: Within the limits
    archetype: puzzle
    patterns: [symmetry]
    topic: normal-distribution
    difficulty: 1
    family: standardise-a-normal
    kind: probability
    tolerance: 0.005
    params:
      mu: [250, 500]
      sigma: [4, 6, 15]
      below: 1..3
      above: 1..3
    where: below != above and min(below, above) == 1
    question: |
      The weight of a bag of rice is normal with mean {{mu}} g and standard deviation
      {{sigma}} g. What is the probability that a bag weighs between {{mu - below * sigma}} g and {{mu + above * sigma}} g?
      A normal variable is within one, two and three standard deviations of its
      mean with probabilities 0.683, 0.954 and 0.997.
    answer: Phi(above) - Phi(-below)
    model: |
      return mu - below * sigma < normal(mu, sigma) < mu + above * sigma
    known:
      - params: {mu: 100, sigma: 15, below: 1, above: 1}
        answer: 0.682689492137
      - params: {mu: 100, sigma: 15, below: 2, above: 2}
        answer: 0.954499736104
      - params: {mu: 100, sigma: 15, below: 3, above: 3}
        answer: 0.997300203937
    traps:
      - answer: 1 - Phi(above) + Phi(-below)
        name: complement forgotten
        why: That is the chance of a weight outside the limits.
      - answer: 2 * Phi(above) + 2 * Phi(below) - 3
        name: two tails for one
        why: That removes both tails at each limit. Each limit cuts off only one.
    cue: The figures given are for ranges centred on the mean, and the bell curve is the same on both sides.
    hints:
      - How many standard deviations from the mean is each limit?
      - Split the range at the mean. Each side holds half of one of the figures given.
    headline: The limits are at z = −{{below}} and z = {{above}}, so take half of each central figure and add, giving {{answer:.3f}}.
    solution: |
      Subtracting {{mu}} and dividing by {{sigma}} puts the limits at z = −{{below}} and z = {{above}}.

      The curve is symmetric, so the part from the lower limit to the mean holds half of {{2 * Phi(below) - 1:.3f}}, and the
      part from the mean to the upper limit holds half of {{2 * Phi(above) - 1:.3f}}.

      Together that is about {{answer:.2f}}.
    sanity: It lies between {{2 * Phi(min(below, above)) - 1:.3f}} and {{2 * Phi(max(below, above)) - 1:.3f}}, the figures for the centred ranges just inside and outside it.

  - id: z-score-of-a-slow-response
    title: The z-score of a slow response
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 1
    family: standardise-a-normal
    kind: number
    follow_up: false-alarms-from-a-z-rule
    params:
      mu: [100, 120, 200]
      sigma: [10, 20, 25]
      x: [180, 250, 270]
    where: x > mu
    let:
      excess: x - mu
    question: |
      A monitor models response times as normal, with a mean of {{mu}} ms and a
      variance of {{sigma^2}} ms². What z-score does it give a response of {{x}} ms?
    answer: (x - mu) / sigma
    known:
      - params: {mu: 100, sigma: 10, x: 250}
        answer: 15
      - params: {mu: 120, sigma: 25, x: 200}
        answer: 3.2
    traps:
      - answer: (x - mu) / sigma^2
        name: variance for sd
        why: That divides by the variance. A z-score counts standard deviations.
      - answer: x / sigma
        name: mean not subtracted
        why: That measures from zero. A z-score measures from the mean.
    hints:
      - A z-score has no units. What must you divide milliseconds by?
      - Find the standard deviation, then the distance from the mean.
    headline: It is {{excess}} ms above the mean and the standard deviation is {{sigma}} ms, so z = {{answer:decimal}}.
    solution: |
      The standard deviation is √{{sigma^2}} = {{sigma}} ms, so z = ({{x}} − {{mu}})/{{sigma}} = {{answer:decimal}}.

      Be wary of turning that into a probability. Real response times are skewed to the right, and
      large z-scores are much more common than the normal curve says.
    sanity: Going back, {{mu}} + {{answer:decimal}} × {{sigma}} = {{x}}.
