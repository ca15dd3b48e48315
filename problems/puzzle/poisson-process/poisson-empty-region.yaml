set: core
problems:
  - id: kitchen-with-no-orders
    title: A spell with no orders
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 1
    family: poisson-empty-region
    kind: probability
    params:
      rate: [2, 3, 4, 6]
      span: [10, 15, 20, 30]
    let:
      expected: rate * span / 60
    where: expected >= 1/2
    question: |
      Late-night orders reach a kitchen as a Poisson process averaging {{rate}} an hour.
      The cook takes a break of {{span}} minutes. What is the probability that no order
      arrives during it?
    answer: exp(-expected)
    model: |
      return exponential(rate / 60) > span
    known:
      - params: {rate: 2, span: 60}
        answer: 0.135335283237
    traps:
      - answer: exp(-rate)
        name: rate not rescaled
        why: That is the chance of an empty hour. The break lasts only {{span}} minutes.
      - answer: 1 - exp(-expected)
        name: complement forgotten
        why: That is the chance that the break is interrupted.
    hints:
      - How many orders are expected during the break?
      - Put k = 0 into the Poisson mass function.
    headline: The count is Poisson with mean {{expected}}, so none has probability exp(−{{expected}}) = {{answer}}.
    solution: |
      The number of orders in the break is Poisson with mean m = {{rate}} × {{span}}/60 = {{expected}}.

      The chance of k orders is exp(−m) m^k/k!. With k = 0 that is exp(−{{expected}}) = {{answer}}.
    sanity: A break twice as long is two independent quiet breaks, and doubling the exponent does square the answer.

  - id: distance-to-the-nearest-tree
    title: The nearest tree
    archetype: puzzle
    patterns: [geometric]
    topic: poisson-process
    difficulty: 4
    family: poisson-empty-region
    kind: number
    params:
      area: [16, 25, 36, 49, 64, 100, 144, 400]
    let:
      root: sqrt(area)
    question: |
      Trees in a vast forest form a Poisson process in the plane, with one tree
      per {{area}} m² on average. Treat them as points. You stand at a spot chosen
      without regard to the trees. What is the expected distance to the nearest
      tree, in metres?
    answer: root / 2
    unit: metres
    model: |
      # A square plot so wide that the nearest tree is all but sure to be in it.
      half = 2.2 * sqrt(area)
      nearest = 2 * half
      for tree in range(poisson((2 * half)^2 / area)):
          x = uniform(-half, half)
          y = uniform(-half, half)
          nearest = min(nearest, sqrt(x * x + y * y))
      return nearest
    traps:
      - answer: sqrt(area / pi)
        name: mean inside function
        why: That is the radius of a disc of the mean empty area. The mean of a square root is less than the root of the mean.
      - answer: root
        name: spacing for distance
        why: That is the spacing of a square grid with the same density, not the distance from a spot to its nearest tree.
    cue: A distance exceeds r exactly when a disc is empty, and that chance depends only on its area.
    hints:
      - What region must be empty for the distance to exceed r?
      - The mean of a positive variable is the integral of its tail. Here that is half a Gaussian integral.
    headline: The distance exceeds r with chance exp(−πr²/{{area}}), which integrates to half of √{{area}}, or {{answer:decimal}} m.
    solution: |
      The distance exceeds r when a disc of area πr² holds no tree. The count in it is Poisson with
      mean πr²/{{area}}, so that has probability exp(−πr²/{{area}}).

      The expected distance is the integral of this over all positive r. The integral of exp(−cr²) is
      ½√(π/c), and here c = π/{{area}}.

      The π cancels, leaving ½√{{area}} = {{answer:decimal}} m.
    sanity: Four times as many trees halve the distance, as shrinking the map by a factor of two must.
