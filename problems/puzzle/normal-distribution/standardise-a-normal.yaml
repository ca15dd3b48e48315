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
      below: [-2, -1, 1, 2, 3]
      above: 1..3
    where: below != above and above + below > 0
    let:
      near: 2 * Phi(abs(below)) - 1
      far: 2 * Phi(above) - 1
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
      - answer: far + near - 1 if below > 0 else far - near
        name: one tail for two
        why: That counts both tails at each limit. Each limit cuts off only one.
    cue: The figures given are for ranges centred on the mean, and the bell curve is the same on both sides.
    hints:
      - How many standard deviations from the mean is each limit?
      - From the mean to each limit lies half of one of the figures given.
    headline: The limits are at z = {{"−" if below > 0 else ""}}{{abs(below)}} and z = {{above}}, so halve each central figure and {{"add" if below > 0 else "subtract"}}, giving {{answer:.3f}}.
    solution: |
      Subtracting {{mu}} and dividing by {{sigma}} puts the limits at z = {{"−" if below > 0 else ""}}{{abs(below)}} and z = {{above}}.

      The curve is symmetric, so the part between the mean and the lower limit holds half of {{near:.3f}}, and the
      part between the mean and the upper limit holds half of {{far:.3f}}.

      The limits are on {{"opposite sides of the mean, so add" if below > 0 else "the same side of the mean, so subtract"}}, to get about {{answer:.2f}}.
    general: |
      If X is N(μ, σ²), then P(a < X < b) = Φ((b − μ)/σ) − Φ((a − μ)/σ).
    sanity: The range {{"includes the mean and a whole standard deviation on each side, so it holds most" if below > 0 else "lies wholly above the mean, so it holds under half"}} of the bags.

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
        name: starting value forgotten
        why: That measures from zero. A z-score measures from the mean.
    hints:
      - A z-score has no units. What must you divide milliseconds by?
      - Find the standard deviation, then the distance from the mean.
    headline: It is {{excess}} ms above the mean and the standard deviation is {{sigma}} ms, so z = {{answer:decimal}}.
    solution: |
      The standard deviation is √{{sigma^2}} = {{sigma}} ms, so z = ({{x}} − {{mu}})/{{sigma}} = {{answer:decimal}}.

      Be wary of turning that into a probability. Real response times are skewed to the right, and
      large z-scores are much more common than the normal curve says.
    general: |
      z = (x − μ)/σ. It has mean 0 and variance 1 for any distribution, but is normal only if X is.
    sanity: Going back, {{mu}} + {{answer:decimal}} × {{sigma}} = {{x}}.

  - id: shaft-fits-the-bearing
    title: Will the shaft fit?
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 2
    family: standardise-a-normal
    kind: probability
    tolerance: 0.002
    cases:
      - {shaft: 3, hole: 4}
      - {shaft: 8, hole: 6}
      - {shaft: 12, hole: 16}
    params:
      z: [0.4, 0.6, 0.8, 1, 1.2, 1.4]
    let:
      sd: sqrt(shaft^2 + hole^2)
      room: z * sd
    question: |
      The diameters of shafts and of bearings are independent and normal, with standard deviations of
      {{shaft}} and {{hole}} microns. Bearings are {{room}} microns wider on average. What is the probability that a
      random shaft is wider than a random bearing? Φ is the standard normal CDF.

      | z | 0.4 | 0.6 | 0.8 | 1.0 | 1.2 | 1.4 |
      | --- | --- | --- | --- | --- | --- | --- |
      | Φ(z) | 0.655 | 0.726 | 0.788 | 0.841 | 0.885 | 0.919 |
    answer: Phi(-z)
    model: |
      return normal(5000, shaft) > normal(5000 + room, hole)
    traps:
      - answer: Phi(-room / (shaft + hole))
        name: sds added
        why: That adds the standard deviations. It is the variances that add.
      - answer: Phi(-room / shaft)
        name: one noise source ignored
        why: That compares the shaft with an average bearing. The bearing varies too.
      - answer: Phi(z)
        name: complement forgotten
        why: That is the chance that the shaft fits.
    hints:
      - What is the distribution of the bearing's diameter less the shaft's?
      - Variances add for a difference too. How many standard deviations is 0 from its mean?
    headline: |
      The clearance has mean {{room}} and standard deviation {{sd}}, so it is negative with probability 1 −
      Φ({{z}}) ≈ {{answer:.3f}}.
    solution: |
      The clearance, bearing less shaft, is a difference of independent normals. So it is normal, with mean
      {{room}} and variance {{shaft}}² + {{hole}}² = {{sd}}².

      Zero has a z-score of −{{room}}/{{sd}} = −{{z}}, so the probability is 1 − Φ({{z}}) ≈
      {{answer:.3f}}.
    general: |
      For independent normals, P(X > Y) = Φ(d/s), where d is the mean of X less that of Y, and s² is the sum
      of their variances.
    sanity: With equal means the chance would be one half.
