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
        name: wrap-around ignored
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
    sanity: Two jobs and a 12-hour shift give 2 × 1/2 = 1, as two points always share a semicircle.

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
    sanity: At 90° the formula gives 3/4, the chance that three points share a semicircle, and at 180° it gives 0.
