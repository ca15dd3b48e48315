set: core
problems:
  - id: two-probes-on-a-moon
    title: Two probes on a moon
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: random-directions
    difficulty: 3
    family: points-on-a-sphere
    kind: probability
    params:
      radius: [200, 250, 300, 500]
      reach: [150, 240, 320, 400, 450]
    where: 0.25 < reach / (2 * radius) < 0.9
    let:
      depth: reach^2 / (2 * radius)
    question: |
      Two probes land at independent points, each uniform over the surface of a
      spherical moon of radius {{radius}} km. They can exchange seismic signals if the
      straight line between them, through the rock, is shorter than {{reach}} km.
      What is the probability that they can?
    answer: (reach / (2 * radius))^2
    model: |
      u = array(normal(size=3))
      v = array(normal(size=3))
      between = radius * u / sqrt(sum(u * u)) - radius * v / sqrt(sum(v * v))
      return sqrt(sum(between * between)) < reach
    traps:
      - answer: 2 * asin(reach / (2 * radius)) / pi
        name: assumed equally likely
        why: That makes the angle between the probes uniform, as on a circle. A sphere has more area near 90°.
      - answer: reach / (2 * radius)
        name: length for area
        why: That makes the distance uniform. It is the square of the distance that is uniform.
    cue: A point is uniform on a surface and must fall near another, so compare the area of a cap with the whole.
    hints:
      - Put the first probe at the north pole. What region must the second land in?
      - Slices of a sphere with equal thickness have equal surface area. How deep is the cap?
    headline: The cap in range has area π × {{reach}}², out of 4π × {{radius}}², which is {{answer}}.
    solution: |
      Put the first probe at the north pole of a sphere of radius R. A surface point at
      depth h below the pole is at squared distance h² + (R² − (R − h)²) = 2Rh from it.

      So the second probe must land in a cap of depth {{reach}}²/{{2 * radius}} = {{depth:decimal}} km.

      By Archimedes' theorem a cap has area 2πRh, so depth is uniform over the
      diameter. The probability is {{reach}}²/{{2 * radius}}² = {{answer}}.
    general: A chord of a sphere of radius R is shorter than c with probability (c/2R)².
    sanity: A reach of √2 radii just gets from the pole to the equator, and the formula gives 1/2.
    steps:
      - question: |
          Put one probe at the north pole. How many km below the pole, along the axis, is a
          point whose chord to it is {{reach}} km?
        unit: kilometres
        answer: depth
        why: By Pythagoras, a point at depth h has a squared chord of 2Rh.
      - question: |
          Slices of equal thickness have equal surface. What is the probability that the other
          probe is above that depth?
        kind: probability
        answer: (reach / (2 * radius))^2
        why: So depth is uniform over the diameter, {{2 * radius}} km.

  - id: craters-in-one-hemisphere
    title: All in one hemisphere
    archetype: puzzle
    patterns: [symmetry, geometric]
    topic: random-directions
    difficulty: 5
    classic: Wendel's theorem
    family: points-on-a-sphere
    kind: probability
    params:
      n: 4..9
    let:
      regions: n^2 - n + 2
    question: |
      A spherical planet has {{n}} craters, at independent points, each uniform over its
      surface. A distant camera can be placed in any direction, and sees exactly
      the hemisphere facing it. What is the probability that there is a direction
      from which it sees all {{n}} craters?
    answer: regions / 2^n
    model: |
      x = array(normal(size=n))
      y = array(normal(size=n))
      z = array(normal(size=n))
      # A view of them all can be turned until two craters lie on its rim.
      for i in range(n - 1):
          for j in range(i + 1, n):
              a = y[i] * z[j] - z[i] * y[j]
              b = z[i] * x[j] - x[i] * z[j]
              c = x[i] * y[j] - y[i] * x[j]
              facing = a * x + b * y + c * z
              if min(facing) > -1e-12 or max(facing) < 1e-12:
                  return True
      return False
    traps:
      - answer: n / 2^(n - 1)
        name: length for area
        why: That is the answer for points on a circle. A sphere gives the camera more freedom.
      - answer: 1 / 2^(n - 1)
        name: one for any
        why: That puts the camera directly above one named crater. Any direction is allowed.
    cue: Each point is as likely as its opposite, so fix the lines through the centre and count the choices of end.
    hints:
      - Choose each crater by first choosing a diameter, then tossing a coin for which end.
      - With the diameters fixed, each camera direction sees one end of each. When does that selection change as the camera moves?
      - Count the regions into which {{n}} great circles cut a sphere.
    headline: Of the 2^{{n}} ways to choose ends of {{n}} diameters, one works for each of {{regions}} regions, so {{answer}}.
    solution: |
      Pick {{n}} random diameters, then toss a coin for the end of each that holds the crater.
      All 2^{{n}} = {{2^n}} choices are equally likely.

      A camera sees one end of each diameter, and this selection changes only when the camera
      crosses the great circle at right angles to a diameter. So the choices that can be seen whole
      match the regions into which {{n}} great circles cut the sphere.

      One circle makes 2 regions. A circle added to k others crosses them at 2k points and so adds
      2k regions. That makes 2 + 2(1 + … + {{n - 1}}) = {{regions}}.

      The probability is {{regions}} out of {{2^n}}, or {{answer}}.
    general: n points on a sphere lie in one hemisphere with probability (n² − n + 2)/2ⁿ.
    sanity: Three points give 8/8 = 1, which is right, since the plane through them cuts off a cap no larger than a hemisphere.
    steps:
      - question: |
          A crater is as likely as its opposite point. Fix the {{n}} diameters through the
          craters. How many equally likely ways are there to choose an end of each?
        answer: 2^n
        why: Each diameter has two ends. We count the choices that some camera sees whole.
      - question: |
          The ends in view change when the camera crosses a great circle, one for each diameter.
          Into how many regions do three great circles cut a sphere?
        answer: 8
        why: The third crosses the others at 4 points, and so adds 4 regions to 4.
      - question: Into how many do {{n}} cut it?
        answer: regions
        why: A circle added to k others adds 2k.
      - question: What is the probability?
        kind: probability
        answer: regions / 2^n
        why: Each region gives one choice of ends.

  - id: meteorite-between-latitudes
    title: A meteorite between two latitudes
    archetype: puzzle
    patterns: [geometric]
    topic: random-directions
    difficulty: 2
    family: points-on-a-sphere
    kind: probability
    params:
      low: [0, 30, 45]
      high: [30, 45, 60, 90]
    where: low < high and high - low < 90
    question: |
      A meteorite lands at a uniformly random point on the surface of a spherical planet. What
      is the probability that its latitude is between {{low}}° north and {{high}}° north?
    answer: (sin(high * pi / 180) - sin(low * pi / 180)) / 2
    model: |
      x, y, z = normal(), normal(), normal()
      return low < asin(z / sqrt(x^2 + y^2 + z^2)) * 180 / pi < high
    traps:
      - answer: (high - low) / 180
        name: assumed equally likely
        why: Latitude is not uniform. Circles of latitude shrink towards the pole.
      - answer: sin(high * pi / 180) - sin(low * pi / 180)
        name: factor of two
        why: That takes in the southern band too.
    hints:
      - Slices of a sphere with equal thickness have equal surface.
      - The height above the equator is the sine of the latitude.
    cue: A uniform point on a surface, and a region of it.
    headline: Height is uniform on a sphere, so the chance is half the difference of the sines, {{answer}}.
    solution: |
      By Archimedes' hat-box theorem, the height of a uniform point on a unit sphere is uniform
      from −1 to 1.

      The band runs from sin {{low}}° to sin {{high}}°, so it takes {{answer}} of that range.
    general: The band between latitudes a and b has (sin b − sin a)/2 of the surface.
    sanity: Half of a planet lies within 30° of its equator.

  - id: shadow-of-a-tumbling-box
    title: The shadow of a tumbling box
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: random-directions
    difficulty: 5
    family: points-on-a-sphere
    kind: number
    params:
      a: 1..2
      b: 2..4
      c: [5, 6]
    question: |
      A solid box measures {{a}} by {{b}} by {{c}}. It is held in a uniformly random orientation
      above level ground, with the sun straight overhead. What is the expected area of its
      shadow?
    answer: (a * b + b * c + c * a) / 2
    model: |
      x, y, z = normal(), normal(), normal()
      return (b * c * abs(x) + a * c * abs(y) + a * b * abs(z)) / sqrt(x^2 + y^2 + z^2)
    known:
      - params: {a: 1, b: 1, c: 1}
        answer: 3/2
    traps:
      - answer: (a * b + b * c + c * a) / 3
        name: case left out
        why: That shows the sun one face at a time. It nearly always sees three.
      - answer: 2 * (a * b + b * c + c * a) / pi
        name: assumed equally likely
        why: That makes a face's tilt uniform, as in a plane. In space it is the tilt's cosine that is uniform.
    hints:
      - The lit faces' shadows fit together without overlapping.
      - |
        A face's shadow is its area times the vertical part of its normal, which is a uniform
        point on a sphere.
    cue: The mean of an awkward shape's area is a sum over faces that are all alike.
    headline: Each of the three lit faces casts half its area on average, a total of {{answer}}.
    solution: |
      One face of each opposite pair is lit, and their shadows tile the whole shadow. A face of
      area A casts A|cos θ|, where θ is the angle of its normal from the vertical.

      The normal is a uniform point on a sphere, whose height cos θ is uniform on (−1, 1). So
      |cos θ| averages 1/2.

      The mean shadow is ({{a * b}} + {{b * c}} + {{c * a}})/2 = {{answer}}.
    general: A convex body's mean shadow is a quarter of its surface area (Cauchy's formula).
    sanity: A ball has a surface of 4πr² and always casts πr².
    steps:
      - question: |
          Take one flat face. Its normal is a uniform point on a sphere. What is the mean of the
          absolute height of such a point?
        answer: 1/2
        why: Height is uniform from −1 to 1, and the shadow is the face's area times this.
      - question: What is the total area of the faces that the sun can see?
        answer: a * b + b * c + c * a
        why: It sees one of each opposite pair, and their shadows do not overlap.
      - question: What is the expected area of the shadow?
        answer: (a * b + b * c + c * a) / 2
        why: Add the three means.
        topic: linearity-of-expectation
