set: core
problems:
  - id: cell-line-dies-out
    title: Will the colony die out?
    classic: branching process
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: branching-processes
    difficulty: 3
    family: branching-process
    kind: probability
    params:
      none: [0.1, 0.2, 0.3]
      two: [0.4, 0.5, 0.6]
      start: 2..3
    let:
      one: 1 - none - two
      root: none / two
    where: root <= 0.6 and root^start >= 0.06
    question: |
      A dish starts with {{start}} cells. Each hour, independently, every cell dies
      with probability {{none}}, splits into two with probability {{two}}, and
      otherwise stays as it is. New cells behave in the same way. What is the
      probability that the dish is eventually empty?
    answer: root^start
    model: |
      # Cells take their turns one by one. A colony of 25 is as good as safe.
      cells = start
      while 0 < cells < 25:
          fate = uniform()
          if fate < none:
              cells -= 1
          elif fate < none + two:
              cells += 1
      return cells == 0
    model_tolerance: 0.01%
    traps:
      - answer: root
        name: last step missed
        why: That is the chance that one cell's line dies out. Every line must.
      - answer: none^start
        name: recursion cut short
        why: That is the chance of being empty after one hour. The colony can also die later.
    hints:
      - Start with one cell, and call the chance that its line dies out x.
      - If the cell splits, two independent lines must both die out.
    cue: Every new cell starts an independent copy of the same problem.
    headline: One line dies out with chance {{root}}, the smaller root of a quadratic, and the whole dish with chance {{answer}}.
    solution: |
      Let x be the chance that one cell's line dies out. After an hour there are
      0, 1 or 2 independent lines, so x = {{none}} + {{one:decimal}}x + {{two}}x².

      This factorises as (x − 1)({{two}}x − {{none}}) = 0. The chance of dying out
      within n hours starts at 0 and climbs by this same rule, so it can never
      pass the smaller root: x = {{root}}.

      The {{start}} lines are independent, giving ({{root}})^{{start}} = {{answer}}.
    sanity: A cell leaves {{one + 2*two:decimal}} cells on average. That is above 1, so extinction should be possible but not certain.

  - id: job-cascade-size
    title: Jobs that start more jobs
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: branching-processes
    difficulty: 2
    family: branching-process
    kind: number
    follow_up: job-cascade-variance
    params:
      k: 2..4
      p: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      m: k * p
    where: 0.3 <= m <= 0.6
    question: |
      When a job runs, it makes {{k}} checks. Each check, independently, starts
      one new job with probability {{p}}, and new jobs behave in the same way. You
      start one job. What is the expected number of jobs that run in all,
      counting yours?
    answer: 1 / (1 - m)
    unit: jobs
    model: |
      waiting = 1
      done = 0
      while waiting > 0:
          waiting += binomial(k, p) - 1
          done += 1
      return done
    traps:
      - answer: 1 + m
        name: recursion cut short
        why: That counts your job and those it starts directly. They start others in turn.
      - answer: m / (1 - m)
        name: off by one
        why: That leaves out the job you started.
    hints:
      - How many jobs does one job start directly, on average?
      - Each of those leads to a cascade just like the whole one.
    cue: Each new job behaves like the first, so the unknown total appears on both sides of one equation.
    headline: The total is one job plus {{m:decimal}} copies of itself, so {{answer}}.
    solution: |
      Let T be the expected size of a cascade. Your job starts {{k}} × {{p}} =
      {{m:decimal}} jobs on average, and each heads a cascade of expected size T.

      So T = 1 + {{m:decimal}}T, and T = {{answer}}. Generation by generation, this is
      1 + {{m:decimal}} + {{m:decimal}}² + …, which converges because {{m:decimal}} < 1.
    sanity: With no new jobs the total is 1, and it grows without limit as the average number started nears 1.
