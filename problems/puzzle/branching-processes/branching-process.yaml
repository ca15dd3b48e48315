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
        name: recursion cut short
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
    general: |
      A line dies out with the least probability x ≥ 0 that solves x = E[x^children]. With Z cells
      alive, x^Z is a martingale, and optional stopping gives the same result.
    sanity: A cell leaves {{one + 2*two:decimal}} cells on average. That is above 1, so extinction should be possible but not certain.
    steps:
      - question: |
          Let x be the chance that one cell's line dies out. If x were 1/2, what is the
          probability that both lines from a split would?
        kind: probability
        answer: 1/4
        why: They are independent, so the chance is x².
      - question: Condition on the first hour. What is the smaller root of the equation for x?
        answer: root
        why: |
          x = {{none}} + {{one:decimal}}x + {{two}}x² has the roots 1 and {{root}}, and the
          smaller is the true chance.
      - question: What is the probability that the dish empties?
        kind: probability
        answer: root^start
        why: All {{start}} lines must die out.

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
    general: If each has m < 1 children on average, the mean total is 1/(1 - m).
    sanity: With no new jobs the total is 1, and it grows without limit as the average number started nears 1.

  - id: reposts-in-a-later-round
    title: Reposts a few rounds later
    archetype: puzzle
    patterns: [linearity]
    topic: branching-processes
    difficulty: 1
    family: branching-process
    kind: number
    unit: people
    params:
      start: [2, 4, 5]
      friends: [5, 6]
      p: [30%, 40%]
      rounds: 2..3
    let:
      m: friends * p
    question: |
      {{start}} people post a joke in round 0. Everyone who posts it shows it to {{friends}} new
      people, each of whom independently posts it in the next round with probability {{p}}. What
      is the expected number of people who post it in round {{rounds}}?
    answer: start * m^rounds
    model: |
      posters = start
      for later in range(rounds):
          posters = binomial(posters * friends, p)
      return posters
    traps:
      - answer: start * m * rounds
        name: added for multiplied
        why: Each round multiplies the one before.
      - answer: start * m^(rounds - 1)
        name: off by one
        why: There are {{rounds}} steps from round 0.
    hints:
      - How many new posters does one poster bring on average?
      - Each round multiplies the mean by that number.
    cue: Only a mean is wanted, and each poster contributes alike.
    headline: Each round multiplies the mean by {{m:decimal}}, which gives {{answer:decimal}}.
    solution: |
      One poster brings {{friends}} × {{p}} = {{m:decimal}} more on average. So the mean of each
      round is {{m:decimal}} times that of the round before.

      After {{rounds}} rounds it is {{start}} × {{m:decimal}}^{{rounds}} = {{answer:decimal}}.
    general: With m children each on average, generation n has mⁿ times the starting number.
    sanity: With one repost per poster, the mean would never change.

  - id: surname-after-n-generations
    title: A name that just replaces itself
    classic: Galton-Watson process
    archetype: puzzle
    patterns: [first-step]
    topic: branching-processes
    difficulty: 5
    family: branching-process
    kind: probability
    symbols: [n]
    params:
      n: 1..7
    question: |
      Each bearer of a surname tosses a fair coin until it lands tails, and has one heir for
      each head before that. Heirs do the same, independently. Generation 0 is one person. What
      is the probability that generation {{n}} has anyone in it? Take any n ≥ 1.
    answer: 1 / (n + 1)
    model: |
      people = 1
      for generation in range(n):
          heirs = 0
          for person in range(people):
              heirs += geometric(1/2) - 1
          people = heirs
      return people > 0
    traps:
      - answer: 1 / 2^n
        name: case left out
        why: That follows a single line. Several heirs give several chances.
      - answer: 1/2
        name: recursion cut short
        why: That is for the first generation. The name can die out later.
    hints:
      - If each heir's line dies out in time with chance x, what is the chance that all of them do?
      - Apply that rule for two or three generations, and look for the pattern.
    cue: Each heir starts an independent copy of the same story, one generation shorter.
    headline: The chance of dying out follows x → 1/(2 − x), and so survival is {{answer}}.
    solution: |
      There are k heirs with probability 1/2ᵏ⁺¹. If each line is gone within n − 1 generations
      with probability x, all are with probability Σ xᵏ/2ᵏ⁺¹ = 1/(2 − x).

      From x = 0 this gives 1/2, 2/3, 3/4, and by induction n/(n + 1). So the name survives with
      probability {{answer}}.
    general: |
      The mean size stays at 1 and yet extinction is certain. Given survival, generation n has
      n + 1 people on average.
    sanity: The first generation is empty when the first toss is tails.
    steps:
      - question: What is the probability that generation 1 is empty?
        symbols: []
        kind: probability
        answer: 1/2
        why: The first toss must be tails.
      - question: |
          Each heir's own line then ends at once with that chance. What is the probability that
          generation 2 is empty?
        symbols: []
        kind: probability
        answer: 2/3
        why: With k heirs it is (1/2)ᵏ. In general, a chance x becomes 1/(2 − x).
      - question: Repeat that rule. What is the probability that generation n is not empty?
        kind: probability
        answer: 1 / (n + 1)
        why: It takes (n − 1)/n to n/(n + 1).

  - id: explain-growing-on-average-and-dying-out
    title: Growing on average, and usually dying out
    archetype: puzzle
    topic: branching-processes
    difficulty: 3
    family: branching-process
    kind: explain
    question: |
      A referral scheme brings 1.1 new users for each user on average. The growth team says that
      one seed user is therefore enough. Explain what is wrong, and what you would need to know
      to say how many seeds to use.
    points:
      - |
        The mean of generation n is 1.1ⁿ, but it is carried by rare large chains. Most chains
        can still die out.
      - |
        The chance q of dying out is the smallest non-negative solution of q = E[q^children], so
        it depends on the whole distribution.
      - For a given mean, more variance tends to raise q. With Poisson referrals, q is about 0.82.
      - With k independent seeds the chance of failure is qᵏ, so about 24 would bring that under 1%.
      - Real seeds share friends and the market is finite, so the branching model holds only early on.
    hints:
      - What if one user in ten brings eleven, and the rest bring none?
    headline: A mean above 1 makes survival possible, not likely. Solve q = E[q^children], and use enough seeds.
    solution: |
      A mean above 1 says only that the extinction probability is below 1. Near that threshold,
      survival has a chance of about 2(m − 1)/σ², where σ² is the variance of the referrals.

      Seeds fail independently, so their number should be about ln(risk)/ln q.
    sanity: If everyone brought at least one user, no chain could die, with the very same mean.
