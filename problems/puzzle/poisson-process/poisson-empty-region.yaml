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
        name: units not converted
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
    general: A stretch of length t is empty with probability e^(−λt).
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
        name: wrong quantity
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
    general: With λ points per unit area, the mean distance is 1/(2√λ).
    sanity: Four times as many trees halve the distance, as shrinking the map by a factor of two must.
    steps:
      - question: |
          The nearest tree is over 2 m away just when a disc is empty. How many trees does that
          disc hold on average?
        answer: 4 * pi / area
        why: Its area is 4π, and there is one tree per {{area}} m².
      - question: What is the probability that the nearest tree is over 2 m away?
        kind: probability
        answer: exp(-4 * pi / area)
        why: The count is Poisson. For a distance r the same argument gives exp(−πr²/{{area}}).
      - question: |
          A mean is the integral of the tail, and exp(−cr²) integrates to ½√(π/c) over r > 0.
          What is the mean distance, in metres?
        unit: metres
        answer: root / 2
        why: Here c = π/{{area}}, so the π cancels.
        topic: expectation

  - id: crossing-a-sensor-field
    title: Past the sensors
    archetype: puzzle
    patterns: [geometric]
    topic: poisson-process
    difficulty: 3
    family: poisson-empty-region
    kind: probability
    params:
      area: [400, 500, 800]
      reach: [3, 4, 5]
      length: [30, 50]
    let:
      zone: 2 * reach * length + pi * reach^2
    question: |
      Motion sensors are scattered over a vast plain as a Poisson process, one per {{area}} m²
      on average. Each detects anything within {{reach}} m of it. A fox leaves its burrow, walks
      {{length}} m in a straight line that has nothing to do with the sensors, and goes down
      another. What is the probability that it is never detected?
    answer: exp(-zone / area)
    model: |
      for sensor in range(poisson((length + 2 * reach) * 2 * reach / area)):
          x, y = uniform(-reach, length + reach), uniform(-reach, reach)
          if (x - min(max(x, 0), length))^2 + y^2 < reach^2:
              return False
      return True
    traps:
      - answer: exp(-2 * reach * length / area)
        name: edge effect ignored
        why: That leaves out the half-discs round the two burrows.
      - answer: exp(-(reach * length + pi * reach^2) / area)
        name: factor of two
        why: A sensor on either side of the path detects the fox, so the strip is {{2 * reach}} m wide.
    hints:
      - Where would a sensor have to be, to detect the fox at some moment?
      - That region must be empty, and its count is Poisson.
    cue: Whether a random point matters depends only on a region that can be drawn.
    headline: A region of {{zone:.0f}} m² must hold no sensor, which has probability {{answer}}.
    solution: |
      A sensor detects the fox if it is within {{reach}} m of the path. That region is a strip
      {{length}} m by {{2 * reach}} m, with a half-disc on each end, and has an area of
      {{zone:.1f}} m².

      The number of sensors in it is Poisson with mean {{zone / area:.3f}}, so it is empty with
      probability {{answer}}.
    general: With density λ, range r and a path of length L, it is exp(−λ(2rL + πr²)).
    sanity: With a path of length 0, only the disc round the burrow must be empty.
    steps:
      - question: Turn it round, and ask where a sensor would be dangerous. What is the area of that region?
        answer: zone
        why: It is a strip {{2 * reach}} m wide, and two half-discs.
      - question: How many sensors does it hold on average?
        answer: zone / area
        why: There is one per {{area}} m².
      - question: What is the probability that the fox is never detected?
        kind: probability
        answer: exp(-zone / area)
        why: A Poisson count with mean μ is 0 with probability exp(−μ).
