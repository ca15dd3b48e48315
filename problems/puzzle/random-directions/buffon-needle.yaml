set: core
problems:
  - id: needle-on-floorboards
    title: A needle on floorboards
    archetype: puzzle
    patterns: [geometric, linearity]
    topic: random-directions
    difficulty: 3
    classic: Buffon's needle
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
        name: special case for general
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
    general: A needle of length l ≤ d crosses lines d apart with probability 2l/(πd).
    sanity: It is below {{length / gap}}, the chance for a needle that always lands square to the lines.
    steps:
      - question: |
          Fix the direction first. What is the probability of a crossing if the needle lies at
          30° to the lines?
        kind: probability
        answer: length / (2 * gap)
        why: It spans {{length}} sin 30° cm across them, out of {{gap}}.
      - question: What is the mean of sin θ, for θ uniform on (0, π)?
        answer: 2 / pi
        why: Its integral is 2, over a range of π.
      - question: What is the probability of a crossing?
        kind: probability
        answer: 2 * length / (pi * gap)
        why: Average {{length}} sin θ/{{gap}} over the direction.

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
    general: For a needle r ≤ 1 tile sides long, the probability is (4r − r²)/π.
    sanity: It lies between {{2 * r / pi}}, for one set of lines, and twice that. A needle as long as a side gives 3/π, just under 1.
    steps:
      - question: What is the probability that it crosses one of the lines that run north to south?
        kind: probability
        answer: 2 * r / pi
        why: At an angle θ the chance is r cos θ, with r = {{r}}, and the cosine averages 2/π.
      - question: |
          At a fixed angle the two sets of lines act independently. What is the probability that
          it crosses both?
        kind: probability
        answer: r^2 / pi
        why: It is the mean of r² sin θ cos θ, or ½r² sin 2θ.
      - question: What is the probability that it crosses at least one?
        kind: probability
        answer: (4 * r - r^2) / pi
        why: Add the two, and take off the overlap.
        topic: probability-rules

  - id: shadow-of-a-dropped-pencil
    title: How far east a dropped pencil reaches
    archetype: puzzle
    patterns: [geometric]
    topic: random-directions
    difficulty: 2
    family: buffon-needle
    kind: number
    unit: cm
    params:
      length: [10, 12, 14, 15, 18, 20]
    question: |
      A pencil {{length}} cm long falls flat on a table, pointing in a uniformly random
      direction. What is the expected distance, measured along the east-west axis, between its
      two ends, in cm?
    answer: 2 * length / pi
    model: |
      return abs(length * cos(uniform(0, 2 * pi)))
    traps:
      - answer: length / sqrt(2)
        name: mean inside function
        why: That is the span at the mean angle of 45°, not the mean span.
      - answer: length / 2
        name: assumed equally likely
        why: The angle is uniform, and its cosine is not. It lingers near 1.
    hints:
      - At an angle θ from east, what is the span?
      - Average cos θ over a quarter turn.
    cue: A uniform angle decides a length.
    headline: The mean of |cos θ| is 2/π, which gives {{answer}} cm.
    solution: |
      The span is {{length}}|cos θ|. By symmetry θ can be taken as uniform on (0, π/2), where
      the cosine integrates to 1.

      So its mean is 2/π, and the mean span is {{answer}} cm.
    general: A segment of length L has a mean projection of 2L/π.
    sanity: It lies between 0 and the full length, and above half of it.

  - id: bent-wire-crossings
    title: A tangle of wire on floorboards
    classic: Buffon's noodle
    archetype: puzzle
    patterns: [linearity]
    topic: random-directions
    difficulty: 4
    family: buffon-needle
    kind: number
    unit: crossings
    params:
      first: [12, 20, 30]
      second: [9, 15]
      gap: [5, 8]
      bend: [60, 90]
    question: |
      A thin wire is bent at {{bend}}° into two straight arms, of {{first}} cm and {{second}}
      cm. It is dropped flat on a large floor ruled with parallel lines {{gap}} cm apart, in a
      uniformly random position and direction. What is the expected number of points at which it
      crosses a line?
    answer: 2 * (first + second) / (pi * gap)
    model: |
      corner, angle = uniform(0, gap), uniform(0, 2 * pi)
      ends = [corner + first * sin(angle), corner + second * sin(angle + bend * pi / 180)]
      return abs(floor(ends[0] / gap)) + abs(floor(ends[1] / gap))
    traps:
      - answer: (first + second) / gap
        name: special case for general
        why: That holds only for wire at right angles to the lines.
      - answer: 2 * sqrt(first^2 + second^2 - 2 * first * second * cos(bend * pi / 180)) / (pi * gap)
        name: case left out
        why: That straightens it from tip to tip. A line can cross both arms.
    hints:
      - Cut the wire, in your mind, into pieces too short to cross twice.
      - Means add, however the pieces are joined.
    cue: An expected count over something long can be added up piece by piece.
    headline: |
      Only the length matters: 2 × {{first + second}}/({{gap}}π) = {{answer}}.
    solution: |
      A short straight piece of length l is a Buffon needle, and crosses with probability
      2l/({{gap}}π). Each piece of the wire has a uniform position and direction of its own.

      The pieces are dependent, but expectations add. The wire's {{first + second}} cm give
      {{answer}} crossings.
    general: A curve of length L crosses lines d apart 2L/(πd) times on average, whatever its shape.
    sanity: A ring of diameter d always crosses twice, and its length πd gives 2.
    steps:
      - question: Take one centimetre of the wire. How many crossings does it make on average?
        answer: 2 / (pi * gap)
        why: It spans |sin θ| cm across the lines, which averages 2/π.
      - question: What is the expected number for the whole wire?
        unit: crossings
        answer: 2 * (first + second) / (pi * gap)
        why: Add over its length. The pieces are dependent, but their expectations still add.
        topic: linearity-of-expectation

  - id: set-square-on-the-floor
    title: A set square on floorboards
    archetype: puzzle
    patterns: [linearity, geometric]
    topic: random-directions
    difficulty: 5
    family: buffon-needle
    kind: probability
    cases:
      - {a: 3, b: 4, c: 5}
      - {a: 6, b: 8, c: 10}
      - {a: 5, b: 12, c: 13}
    params:
      gap: [15, 16, 20]
    question: |
      A flat plastic triangle has sides of {{a}}, {{b}} and {{c}} cm. It is dropped on a large
      floor ruled with parallel lines {{gap}} cm apart, in a uniformly random position and
      direction. What is the probability that it covers part of a line?
    answer: (a + b + c) / (pi * gap)
    model: |
      corner, angle = uniform(0, gap), uniform(0, 2 * pi)
      heights = [corner, corner + a * sin(angle), corner + b * cos(angle)]
      return min(heights) < 0 or max(heights) > gap
    traps:
      - answer: 2 * (a + b + c) / (pi * gap)
        name: overlap counted twice
        why: That is the mean number of sides crossed. A line that enters the triangle also leaves it.
      - answer: 2 * c / (pi * gap)
        name: case left out
        why: That is for the longest side. A line can cut off the opposite corner without touching it.
    hints:
      - Count the sides that are crossed, and find that count's mean.
      - What values can the count take?
    cue: A hard probability is tied to a count whose mean is a plain sum.
    headline: A line crosses 0 or 2 sides, so the chance is half the mean count, {{answer}}.
    solution: |
      Each side is a Buffon needle. So the mean number of sides crossed is 2 ×
      {{a + b + c}}/({{gap}}π).

      The triangle is too small to meet two lines, and a line that meets it crosses exactly two
      sides. So the mean count is twice the probability, which is {{a + b + c}}/({{gap}}π) =
      {{answer}}.
    general: A convex shape of perimeter P that is narrower than the spacing d in every direction meets a line with probability P/(πd).
    sanity: Flatten the triangle to a needle of length l. Its perimeter is 2l, which gives Buffon's 2l/(πd).
    steps:
      - question: What is the probability that the side of {{c}} cm crosses a line?
        kind: probability
        answer: 2 * c / (pi * gap)
        why: It spans {{c}}|sin θ| cm across the lines, and |sin θ| averages 2/π.
      - question: How many sides are crossed on average?
        answer: 2 * (a + b + c) / (pi * gap)
        why: Add the three chances.
        topic: linearity-of-expectation
      - question: If a line meets the triangle, how many sides does it cross?
        answer: 2
        why: It goes in once and out once.
      - question: What is the probability that the triangle meets a line?
        kind: probability
        answer: (a + b + c) / (pi * gap)
        why: The mean count is twice that probability.
