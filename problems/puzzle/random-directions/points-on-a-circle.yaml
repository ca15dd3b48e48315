set: core
problems:
  - id: jobs-in-one-shift
    title: One shift covers every job
    archetype: puzzle
    patterns: [symmetry, geometric]
    topic: random-directions
    difficulty: 4
    family: points-on-a-circle
    kind: probability
    params:
      jobs: 3..6
      hours: [6, 8, 9, 10, 12]
    let:
      arc: hours / 24
    where: jobs * arc^(jobs - 1) > 0.05
    question: |
      Each of {{jobs}} jobs runs for an instant at the same time every day. The times
      were set independently and uniformly round the 24-hour clock. Knowing them,
      you may start a daily shift of {{hours}} hours whenever you like, even one that
      runs past midnight. What is the probability that some shift covers every job?
    answer: jobs * arc^(jobs - 1)
    model: |
      times = sorted(uniform(0, 24, size=jobs))
      longest_lull = max(max(diff(times)), times[0] + 24 - times[-1])
      return 24 - longest_lull <= hours
    traps:
      - answer: arc^(jobs - 1)
        name: one for any
        why: That starts the shift at one named job. Any of the {{jobs}} could be the first.
      - answer: jobs * arc^(jobs - 1) - (jobs - 1) * arc^jobs
        name: edge effect ignored
        why: That is the answer on a line. Here the shift may run past midnight.
    cue: The points are interchangeable and lie on a circle, so each is equally likely to lead the group.
    hints:
      - If some shift works, so does one that starts exactly at a job.
      - Find the chance that a shift starting at a named job works. Can that hold for two jobs at once?
    headline: Any of {{jobs}} jobs can lead, with the other {{jobs - 1}} in the next {{arc}} of the clock, so {{answer}}.
    solution: |
      Slide a successful shift later until it starts on a job. So we need some job to have
      all the others in the {{hours}} hours after it.

      For a named job, each of the other {{jobs - 1}} falls in that arc with probability {{arc}},
      giving ({{arc}})^{{jobs - 1}}.

      The arc is at most half the clock, so if B is in A's arc, A is not in B's. The {{jobs}} events
      are exclusive, and add to {{jobs}} × ({{arc}})^{{jobs - 1}} = {{answer}}.
    general: n points lie within some arc of a share a ≤ 1/2 of a circle with probability naⁿ⁻¹.
    sanity: Two jobs and a 12-hour shift give 2 × 1/2 = 1, as two points always share a semicircle.
    steps:
      - question: |
          A shift that works can slide until it starts on a job. What is the probability that
          one starting on a named job covers the rest?
        kind: probability
        answer: arc^(jobs - 1)
        why: Each other job falls in it with chance {{arc}}.
      - question: What is the probability that the shifts starting on two named jobs both cover everything?
        kind: probability
        answer: 0
        why: Each job would be within half a day after the other.
      - question: What is the probability that some shift covers every job?
        kind: probability
        answer: jobs * arc^(jobs - 1)
        why: Add {{jobs}} exclusive chances.

  - id: wide-angle-on-a-circle
    title: A wide angle from three points
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: random-directions
    difficulty: 3
    family: points-on-a-circle
    kind: probability
    params:
      angle: [90, 100, 108, 120, 135, 140, 144, 150]
    let:
      rest: 1 - angle / 180
    question: |
      Three points are chosen independently and uniformly on the circumference of
      a circle, and joined to make a triangle. What is the probability that its
      largest angle is more than {{angle}}°?
    answer: 3 * rest^2
    model: |
      t = uniform(0, 2 * pi, size=3)
      x = cos(t)
      y = sin(t)
      squares = sorted([(x[i] - x[i - 1])^2 + (y[i] - y[i - 1])^2 for i in range(3)])
      cosine = (squares[0] + squares[1] - squares[2]) / (2 * sqrt(squares[0] * squares[1]))
      return cosine < cos(angle * pi / 180)
    traps:
      - answer: rest^2
        name: one for any
        why: That is the chance for the angle at one named point. Any of the three could be the wide one.
      - answer: rest
        name: length for area
        why: That treats an angle as uniform from 0° to 180°. Three angles share the 180°, so large ones are rarer.
    cue: Fixing one point leaves two uniform positions, so the event is an area in a square.
    hints:
      - An angle at the circumference is half the arc opposite it.
      - Cut the circle at one point. The other two break a stick into the three arcs.
    headline: Some arc must exceed {{angle / 180}} of the circle, which is three corners of area ({{rest}})² each, so {{answer}}.
    solution: |
      Each angle is half the arc opposite, so an angle over {{angle}}° needs an arc over
      {{2 * angle}}°, or {{angle / 180}} of the circle.

      Cut the circle at the first point. The other two are uniform on the resulting line,
      and the first arc is that long when both fall in the last {{rest}} of it: a square of
      area ({{rest}})².

      The three arcs are alike, and only one can exceed half the circle. The probability is
      3 × ({{rest}})² = {{answer}}.
    general: |
      For θ from 90° to 180°, the largest angle exceeds θ with probability 3(1 − θ/180°)².
    sanity: At 90° the formula gives 3/4, the chance that three points share a semicircle, and at 180° it gives 0.
    steps:
      - question: An angle is half the arc that faces it. What share of the circle does an angle of {{angle}}° face?
        answer: angle / 180
        why: The arc is {{2 * angle}}° of 360°.
      - question: |
          What is the probability that the arc running clockwise from the first point to its
          neighbour is longer than that?
        kind: probability
        answer: rest^2
        why: Both other points must miss it.
      - question: What is the probability that the largest angle is over {{angle}}°?
        kind: probability
        answer: 3 * rest^2
        why: There are three such arcs, and only one can be over half the circle.

  - id: ducks-across-a-pond
    title: Two ducks on the rim of a pond
    classic: Bertrand's chord
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: random-directions
    difficulty: 2
    family: points-on-a-circle
    kind: probability
    cases:
      - {angle: 60, length: the pond's radius}
      - {angle: 90, length: the side of a square inscribed in the pond}
      - {angle: 120, length: the side of an equilateral triangle inscribed in the pond}
      - {angle: 72, length: the side of a regular pentagon inscribed in the pond}
      - {angle: 45, length: the side of a regular octagon inscribed in the pond}
      - {angle: 36, length: the side of a regular decagon inscribed in the pond}
    question: |
      Two ducks sit at independent, uniformly random points on the rim of a circular pond. What
      is the probability that the straight line between them is longer than {{length}}?
    answer: 1 - angle / 180
    model: |
      a, b = uniform(0, 2 * pi), uniform(0, 2 * pi)
      return (cos(a) - cos(b))^2 + (sin(a) - sin(b))^2 > (2 * sin(angle * pi / 360))^2
    traps:
      - answer: 1 - angle / 360
        name: factor of two
        why: The second duck is too near on either side of the first.
      - answer: angle / 180
        name: complement forgotten
        why: That is the chance that the line is shorter.
    hints:
      - Fix the first duck. Only the angle between them at the centre matters.
      - What angle does a chord of that length span?
    cue: Turning the circle changes nothing, so one point can be fixed.
    headline: The second duck must be more than {{angle}}° away on either side, so {{answer}}.
    solution: |
      Fix the first duck. A chord of that length spans {{angle}}° at the centre, so the line is
      shorter when the second duck is within {{angle}}° on either side.

      That rules out {{2 * angle}}° of 360°, and leaves {{answer}}.
    general: A chord between two uniform points spans more than θ with probability 1 − θ/180°.
    sanity: No chord is longer than the diameter, where θ = 180°.

  - id: explain-a-random-chord
    title: Three answers for one random chord
    classic: Bertrand's paradox
    archetype: puzzle
    topic: random-directions
    difficulty: 3
    family: points-on-a-circle
    kind: explain
    question: |
      Three candidates are asked for the chance that a random chord of a circle is longer than
      the side of an inscribed equilateral triangle. They answer 1/3, 1/2 and 1/4, and each has
      a sound argument. Explain what each assumed, and what you would say to the interviewer.
    points:
      - |
        "A random chord" does not name a distribution, so the question has no single answer.
      - Two independent uniform points on the circle give 1/3.
      - A uniform direction and a uniform distance from the centre give 1/2.
      - A midpoint that is uniform over the disc gives 1/4.
      - |
        Ask how the chord is produced. Straws thrown from far away give the second, the only one
        that is unchanged by moving the circle.
    hints:
      - What exactly did each of them make uniform?
    headline: |
      Each made a different thing uniform: the end points, the distance from the centre, or the
      midpoint.
    solution: |
      The chord is longer when its ends are over 120° apart, or equally when its midpoint is
      within half the radius of the centre.

      Uniform ends make that a third of the angles. A uniform distance makes it half of the
      radius. A uniform midpoint makes it a quarter of the area. A variable that is uniform on
      one scale is not uniform on another.
    sanity: |
      The same happens with a "random" square: a uniform side and a uniform area are different
      laws.
