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
        name: angle assumed uniform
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
    sanity: A reach of √2 radii just gets from the pole to the equator, and the formula gives 1/2.

  - id: craters-in-one-hemisphere
    title: All in one hemisphere
    archetype: puzzle
    patterns: [symmetry, geometric]
    topic: random-directions
    difficulty: 5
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
        name: wrong dimension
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
    sanity: Three points give 8/8 = 1, which is right, since the plane through them cuts off a cap no larger than a hemisphere.
