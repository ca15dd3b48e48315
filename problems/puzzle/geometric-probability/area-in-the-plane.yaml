set: core
problems:
  - id: token-inside-a-tile
    title: A token inside one tile
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 2
    family: area-in-the-plane
    kind: probability
    params:
      width: 2..4
      side: [5, 6, 8, 10, 12]
    question: |
      A round token {{width}} cm in diameter is thrown onto a large floor of square
      tiles with {{side}} cm sides. It lands flat, with its centre at a uniformly
      random point. What is the probability that it lies wholly within one
      tile? The joins have no width.
    answer: (1 - width/side)^2
    model: |
      x = uniform(0, 10 * side)
      y = uniform(0, 10 * side)
      r = width / 2
      one_column = floor((x - r) / side) == floor((x + r) / side)
      one_row = floor((y - r) / side) == floor((y + r) / side)
      return one_column and one_row
    traps:
      - answer: (1 - width/(2*side))^2
        name: one tail for two
        why: That takes a margin of one radius off one edge in each direction. Both edges need it.
      - answer: 1 - width/side
        name: length for area
        why: That is the chance of missing the joins in one direction. The token must miss both sets.
    cue: A point is uniform on a surface and must keep clear of boundaries, so compare areas.
    hints:
      - Follow only the centre of the token. Where in its tile may it land?
      - The centre must stay a radius away from each of the four edges.
    headline: The centre must land in an inner square of side {{side - width}} cm, so ({{side - width}}/{{side}})² = {{answer}}.
    solution: |
      All tiles are alike, so look at the one holding the centre. The token clears
      the joins when its centre is more than a radius, {{width/2:decimal}} cm, from every edge.

      That leaves an inner square of side {{side}} − {{width}} = {{side - width}} cm. Its share of the tile is
      ({{side - width}}/{{side}})² = {{answer}}.
    general: A disc of diameter d lies inside a tile of side s with probability (1 − d/s)², for d ≤ s.
    sanity: A token of no width always fits, and one as wide as a tile never does.

  - id: swim-to-the-nearest-wall
    title: The nearest wall of a pool
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 2
    family: area-in-the-plane
    kind: probability
    params:
      long: [25, 30, 40, 50]
      short: [10, 12, 15, 20]
    question: |
      A swimmer is at a uniformly random point of a rectangular pool, {{long}} m by
      {{short}} m, when the whistle blows. She swims straight to the nearest wall. What
      is the probability that it is one of the two {{short}} m walls?
    answer: short / (2 * long)
    model: |
      x = uniform(0, long)
      y = uniform(0, short)
      return min(x, long - x) < min(y, short - y)
    traps:
      - answer: short / (short + long)
        name: length for area
        why: That is those walls' share of the perimeter. What counts is the area nearest to them.
      - answer: short / (4 * long)
        name: one tail for two
        why: That is the chance for one particular end wall. There are two.
    cue: A uniform point in a rectangle is sorted by what is nearest, so draw the boundaries and compare areas.
    hints:
      - Near a corner, which points are equally far from the two walls?
      - Draw a line at 45° from each corner. What shape belongs to each short wall?
    headline: Each short wall owns a triangle of base {{short}} and height {{short/2:decimal}}, and the two make up {{answer}} of the pool.
    solution: |
      Points equally far from two neighbouring walls lie on the 45° line from their
      corner. The two lines at one end meet {{short/2:decimal}} m out, so each short wall is nearest
      for a triangle of area ½ × {{short}} × {{short/2:decimal}} = {{short^2/4:decimal}} m².

      Two such triangles cover {{short^2/2:decimal}} m² out of {{short * long}} m², which is {{answer}}.
    general: |
      In an a × b rectangle with b ≤ a, a short side is nearest with probability b/(2a).
    sanity: For a square pool the formula gives 1/2, as it must when all four walls are alike.

  - id: trench-through-a-field
    title: A chord from its midpoint
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 2
    classic: Bertrand's chord
    family: area-in-the-plane
    kind: probability
    params:
      radius: [50, 60, 100]
      length: [40, 60, 80, 90, 120, 150]
    where: 0.3 < length / (2 * radius) < 0.95
    let:
      inner: radius^2 - (length/2)^2
    question: |
      A point is chosen uniformly over the area of a circular field of radius
      {{radius}} m. A straight trench is dug through it, at right angles to the line
      from the centre to the point, reaching the boundary at both ends. What is
      the probability that the trench is longer than {{length}} m?
    answer: inner / radius^2
    model: |
      x = uniform(-radius, radius)
      y = uniform(-radius, radius)
      given(x * x + y * y < radius^2)
      return 2 * sqrt(radius^2 - x * x - y * y) > length
    traps:
      - answer: sqrt(inner) / radius
        name: length for area
        why: That makes the distance from the centre uniform. The point is uniform over the area, so it is more often far out.
      - answer: 1 - 2 * asin(length / (2 * radius)) / pi
        name: protocol ignored
        why: That is for a chord between two uniform points on the boundary, which is a different way to choose one.
    cue: A point is uniform over a disc and the event depends only on where it falls, so compare areas.
    hints:
      - The point is the middle of the trench. How does the length depend on its distance from the centre?
      - Use Pythagoras to find the circle within which the point must fall.
    headline: The point must fall in a central disc with squared radius {{inner}}, which is {{answer}} of the field.
    solution: |
      At distance r from the centre, half the trench has length √({{radius}}² − r²). That exceeds
      {{length / 2}} when r² < {{radius^2}} − {{(length/2)^2}} = {{inner}}.

      Areas of discs go as the square of the radius, so the probability is
      {{inner}}/{{radius^2}}, or {{answer}}.

      Other ways to choose a random chord give other answers. That is Bertrand's paradox, and the
      cure is to say exactly what is uniform.
    general: |
      If its midpoint is uniform over a disc of radius R, a chord is longer than L ≤ 2R with
      probability 1 − L²/(4R²).
    sanity: A length of 0 gives 1, and the full diameter of {{2 * radius}} m gives 0.

  - id: nearer-the-middle-of-a-lawn
    title: Nearer the fountain than the fence
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 5
    family: area-in-the-plane
    kind: probability
    cases:
      - {sides: 3, shape: an equilateral triangle}
      - {sides: 4, shape: a square}
      - {sides: 6, shape: a regular hexagon}
      - {sides: 8, shape: a regular octagon}
    let:
      u: tan(pi / (2 * sides))
    question: |
      A lawn is {{shape}}, with a fence all round and a fountain at its centre. A ball lands at
      a uniformly random point of it. What is the probability that the ball is nearer to the
      fountain than to the fence?
    answer: (1 + u^2 / 3) * (1 - u^2) / 4
    model: |
      reach = 1 / cos(pi / sides)
      x, y = uniform(-reach, reach), uniform(-reach, reach)
      fence = min(1 - x * cos(2 * pi * k / sides) - y * sin(2 * pi * k / sides) for k in range(sides))
      given(fence > 0)
      return sqrt(x^2 + y^2) < fence
    known:
      - params: {sides: 3}
        answer: 5/27
      - params: {sides: 4}
        answer: (4 * sqrt(2) - 5) / 3
    traps:
      - answer: 1/4
        name: approximation for exact
        why: |
          That takes a half-size copy of the lawn. The boundary is made of parabolas, which cut
          off its corners.
    hints:
      - By symmetry, keep only the wedge from the centre to half of one side.
      - Points as far from the centre as from a line form a parabola, r = a/(1 + cos φ).
    cue: One uniform point in a flat shape, and a condition on distances.
    headline: In each wedge the boundary is a parabola, and the area inside it is {{answer}} of the whole.
    solution: |
      Let the fence be at distance 1. Keep the wedge from the middle of a side to a corner,
      which has the angle θ = π/{{sides}} and the area ½ tan θ.

      At angle φ the ball is nearer the fountain when r < 1 − r cos φ, that is r < 1/(1 + cos
      φ). With u = tan(θ/2), the integral of ½r² over the wedge is (u + u³/3)/4.

      As tan θ = 2u/(1 − u²), the ratio is (1 + u²/3)(1 − u²)/4 = {{answer}}.
    general: For a regular n-gon it is (1 + u²/3)(1 − u²)/4, where u = tan(π/2n).
    sanity: As n grows, u tends to 0 and the answer to 1/4, the value for a disc.
    steps:
      - question: |
          Let the fence be at distance 1. How far from the fountain is the boundary, in the
          direction of a corner?
        answer: 1 / (1 + cos(pi / sides))
        why: At an angle φ from the middle of a side, r = 1 − r cos φ.
      - question: Integrate ½r² from the middle of a side to a corner. What is that area?
        answer: (u + u^3 / 3) / 4
        why: Substituting u = tan(φ/2) turns it into the integral of (1 + u²)/4.
      - question: What is the probability?
        kind: probability
        answer: (1 + u^2 / 3) * (1 - u^2) / 4
        why: Divide by the wedge's area, ½ tan(π/{{sides}}).
