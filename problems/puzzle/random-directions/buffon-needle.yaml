set: core
problems:
  - id: needle-on-floorboards
    title: A needle on floorboards
    archetype: puzzle
    patterns: [geometric, linearity]
    topic: random-directions
    difficulty: 3
    family: buffon-needle
    kind: probability
    follow_up: needle-on-square-tiles
    params:
      length: 4..7
      gap: [8, 9, 10, 12]
    question: |
      A needle {{length}} cm long is dropped on a large floor ruled with parallel lines
      {{gap}} cm apart. Its position and direction are uniformly random and independent.
      What is the probability that it crosses a line?
    answer: 2 * length / (pi * gap)
    model: |
      eye = uniform(0, gap)
      tip = eye + length * sin(uniform(0, 2 * pi))
      return floor(tip / gap) != 0
    traps:
      - answer: length / gap
        name: direction ignored
        why: That holds for a needle at right angles to the lines. At a slant it reaches less far across them.
      - answer: length / (pi * gap)
        name: one tail for two
        why: That counts crossings of the line on one side of the needle's centre only.
    cue: A uniform position and a uniform angle make a point in a rectangle, with a curve marking the crossings.
    hints:
      - At angle θ to the lines, how far does the needle reach across them?
      - Plot position against θ. The crossings are the area under a sine curve.
    headline: The needle spans {{length}} sin θ across the lines, and sin θ averages 2/π, so {{2 * length}}/({{gap}}π) = {{answer}}.
    solution: |
      Let θ, uniform on (0, π), be the angle to the lines. Let y, uniform on (0, {{gap}}), be the distance
      from the needle's lower end up to the next line. It crosses when y < {{length}} sin θ.

      The rectangle of (θ, y) has area {{gap}}π. The needle is shorter than the gap, so the curve
      stays inside, and the area under it is {{length}} × 2 = {{2 * length}}.

      The probability is {{2 * length}}/({{gap}}π) = {{answer}}.
    sanity: It is below {{length / gap}}, the chance for a needle that always lands square to the lines.

  - id: needle-on-square-tiles
    title: A needle on square tiles
    archetype: puzzle
    patterns: [geometric, complement]
    topic: random-directions
    difficulty: 4
    family: buffon-needle
    kind: probability
    params:
      length: 4..7
      gap: [8, 9, 10, 12]
    let:
      r: length / gap
    question: |
      A needle {{length}} cm long is dropped on a large floor ruled into squares with
      {{gap}} cm sides. Its position and direction are uniformly random and independent.
      What is the probability that it touches or crosses the side of a square?
    answer: (4 * r - r^2) / pi
    model: |
      x = uniform(0, gap)
      y = uniform(0, gap)
      direction = uniform(0, 2 * pi)
      column = floor((x + length * cos(direction)) / gap)
      row = floor((y + length * sin(direction)) / gap)
      return column != 0 or row != 0
    traps:
      - answer: 4 * r / pi
        name: overlap counted twice
        why: That is the expected number of lines crossed. A needle across a corner is counted twice.
      - answer: 2 * r / pi
        name: case left out
        why: That is the chance of crossing one set of parallel lines. There are two sets.
    cue: For each direction, the positions that avoid the lines form a rectangle, whose area can be averaged.
    hints:
      - Fix the angle θ. Where in a square can the needle's centre lie without a crossing?
      - The two kinds of crossing are independent given θ, but not overall.
      - On (0, π/2), sin θ and cos θ each average 2/π. What about their product?
    headline: With a needle r = {{r}} of a side long, each set of lines is crossed with chance 2r/π and both with r²/π, so (4r − r²)/π = {{answer}}.
    solution: |
      Measure in tile sides, so the needle has length r = {{r}}. At an angle θ in (0, π/2) it
      spans r cos θ one way and r sin θ the other.

      It stays inside a square when its centre is in a rectangle of area
      (1 − r cos θ)(1 − r sin θ). So it crosses with probability
      r cos θ + r sin θ − r² sin θ cos θ.

      Over θ, sine and cosine each average 2/π, and their product ½ sin 2θ averages 1/π.
      The probability is (4r − r²)/π = ({{4 * r - r^2}})/π = {{answer}}.
    sanity: It lies between {{2 * r / pi}}, for one set of lines, and twice that. A needle as long as a side gives 3/π, just under 1.
