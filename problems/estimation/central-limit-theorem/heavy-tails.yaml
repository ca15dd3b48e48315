set: core
problems:
  - id: spinning-laser-average
    title: Averaging the spots on a wall
    archetype: estimation
    patterns: [geometric]
    topic: central-limit-theorem
    difficulty: 4
    family: heavy-tails
    kind: probability
    cases:
      - {distance: 1 metre, d: 1}
      - {distance: 2 metres, d: 2}
      - {distance: 3 metres, d: 3}
    params:
      n: [4, 9, 16]
      reach: [2, 3, 4]
    let:
      angle: atan(reach / d) * 180 / pi
    question: |
      A laser stands {{distance}} from an endless straight wall. It fires {{n}}
      times, each at an independent angle uniform between −90° and 90° from
      the perpendicular. You record each spot's signed distance along the wall
      from the point nearest the laser. What is the probability that the
      average of the {{n}} records is within {{reach}} metres of zero?
    answer: 2 / pi * atan(reach / d)
    model: |
      angles = uniform(-pi / 2, pi / 2, size=n)
      spots = [d * sin(turn) / cos(turn) for turn in angles]
      return abs(mean(spots)) < reach
    traps:
      - answer: 2 / pi * atan(sqrt(n) * reach / d)
        name: limit theorem misapplied
        why: That shrinks the spread by √{{n}}, which needs a finite variance. These spots do not even have a mean.
      - answer: angle / 180
        name: one tail for two
        why: That covers one side of zero only.
    cue: The angle is uniform, so a stretch of wall has a chance in proportion to the angle it subtends.
    hints:
      - Find the distribution of one spot. Does it have a variance?
      - A standard Cauchy variable has characteristic function exp(−|t|). What is that of an average of n?
    steps:
      - question: |
          Start with a single shot. What is the probability that its spot is within {{reach}}
          metres of zero?
        kind: probability
        answer: 2 / pi * atan(reach / d)
        why: The angle must be within arctan({{reach}}/{{d}}) of the perpendicular, out of 90°.
      - question: |
          A spot is Cauchy, with characteristic function exp(−{{d}}|t|). Those of independent
          terms multiply, and dividing a variable by n replaces t by t/n. The average has
          exp(−c|t|). What is c?
        answer: d
        why: It is exp(−{{d}}|t|/{{n}}) to the power {{n}}, the same as for one spot.
      - question: So what is the probability that the average is within {{reach}} metres of zero?
        kind: probability
        answer: 2 / pi * atan(reach / d)
        why: The same characteristic function means the same distribution.
    headline: The spots are Cauchy, so their average is no tighter than one spot, and the chance is {{answer}}.
    solution: |
      A spot lies at d tan θ with d = {{d}}, which is a Cauchy variable. Its characteristic
      function is exp(−d|t|), so that of the average is exp(−d|t|/{{n}}) to the power {{n}}: the
      same again. The average is distributed exactly as a single spot.

      One spot is within {{reach}} metres of zero when θ is within arctan({{reach}}/{{d}}) of the
      perpendicular. Dividing that angle by π/2 gives {{answer}}.
    general: |
      At distance d, the average of any number of spots is within r of zero with probability (2/π)
      arctan(r/d).
    sanity: The number of shots drops out. The wildest of n spots is of order n, so dividing by n never tames it.

  - id: power-law-claims-average
    title: Averages under a power law
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 3
    minutes: 1.5
    family: heavy-tails
    kind: choice
    params:
      shape: [0.5, 0.8, 1.2, 1.5, 1.8, 2.5, 3]
    question: |
      Insurance claims are independent, and a claim exceeds x with probability
      1/x^{{shape}} for every x ≥ 1. What happens to the average claim as the number
      of claims n grows?
    options:
      - text: It settles to a constant, with normal errors of order 1/√n
        right: shape > 2
        name: limit theorem misapplied
        why: This needs a finite variance, so an exponent above 2.
      - text: It settles to a constant, with skewed errors larger than order 1/√n
        right: 1 < shape < 2
        name: limit theorem misapplied
        why: This happens with a finite mean and an infinite variance, so an exponent between 1 and 2.
      - text: It never settles, and grows without limit in a series of jumps
        right: shape < 1
        name: limit theorem misapplied
        why: This needs an infinite mean, so an exponent of 1 or less.
      - text: It never settles, yet its distribution approaches a fixed normal curve
        name: limit theorem misapplied
        why: No exponent does this. Where the central limit theorem holds, the average settles too.
    hints:
      - For which powers k is the mean of claim^k finite?
    headline: The law of large numbers needs a finite mean; the usual central limit theorem needs a finite variance as well.
    solution: |
      The k-th moment is finite only for k below the exponent, here {{shape}}. So the
      mean is {{"finite" if shape > 1 else "infinite"}} and the variance is {{"finite" if shape > 2 else "not finite"}}.

      A finite mean makes the average converge. A finite variance also gives
      normal errors of order 1/√n. With an exponent between 1 and 2 the average
      converges, but its error is dominated by the few largest claims.
    sanity: The largest of n claims is of order n^(1/{{shape}}). Compare that with n for the mean, and with √n for the errors.

  - id: explain-mean-that-will-not-settle
    title: An average that will not settle
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 4
    minutes: 4
    family: heavy-tails
    kind: explain
    question: |
      Revenue per player is averaged over a million players, yet the running average still jumps,
      and the sample standard deviation keeps rising as data arrive. A colleague says that with so
      many players the central limit theorem must apply. Explain what may be going on, how you
      would check, and what you would report.
    points:
      - The usual theorem needs independent values with a finite variance, and no sample size is large enough for every distribution.
      - A power-law tail with exponent between 1 and 2 has a mean but no variance, so the average converges more slowly than 1/√n.
      - Check the share of revenue from the top few players, and plot the tail on log-log axes.
      - Rule out logging errors, duplicates and drift over time.
      - The usual standard error and the plain bootstrap are both unreliable when a few values dominate.
      - Cap the values at a level fixed beforehand, or use quantiles, and say that this changes what is estimated.
    hints:
      - What does the theorem need besides a large n? How much of the total is the largest value?
    headline: When a few players supply most of the variance, the sample behaves like a small one, however many rows it has.
    solution: |
      The theorem works because no one term matters. Jumps in the average show that single players
      still do. The variance may be infinite, or finite but set by players so rare that we have
      hardly met them.

      I would first check that the big values are real. Then I would plot the share of players
      above x against x, on log-log axes. A straight line of slope −α suggests a power law, which
      needs α > 2 for a variance and α > 1 for a mean.

      The standard error is then usually too small, and resampling cannot invent the players we
      have not seen. I would report a capped mean with its interval, and the excess over the cap
      separately. The capped mean is stable, but it understates revenue.
    sanity: With α = 1.5 the error falls as the cube root of n, so halving it takes eight times the data, not four.
