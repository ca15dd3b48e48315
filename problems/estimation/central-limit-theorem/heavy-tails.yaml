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
      - {distance: 1 metre, reach: 1 metre, d: 1, c2: 1, angle: 45}
      - {distance: 2 metres, reach: 2 metres, d: 2, c2: 4, angle: 45}
      - {distance: 1 metre, reach: √3 metres, d: 1, c2: 3, angle: 60}
      - {distance: 3 metres, reach: √3 metres, d: 3, c2: 3, angle: 30}
    params:
      n: [4, 9, 16]
    question: |
      A laser stands {{distance}} from an endless straight wall. It fires {{n}}
      times, each at an independent angle uniform between −90° and 90° from
      the perpendicular. You record each spot's signed distance along the wall
      from the point nearest the laser. What is the probability that the
      average of the {{n}} records is within {{reach}} of zero?
    answer: angle / 90
    model: |
      angles = array(uniform(-pi / 2, pi / 2, size=n))
      spots = d * sin(angles) / cos(angles)
      return abs(mean(spots)) < sqrt(c2)
    traps:
      - answer: 2 / pi * atan(sqrt(n * c2) / d)
        name: finite variance assumed
        why: That shrinks the spread by √{{n}}, which needs a finite variance. These spots do not even have a mean.
      - answer: angle / 180
        name: one tail for two
        why: That covers one side of zero only.
    cue: The angle is uniform, so a stretch of wall has a chance in proportion to the angle it subtends.
    hints:
      - Find the distribution of one spot. Does it have a variance?
      - A standard Cauchy variable has characteristic function exp(−|t|). What is that of an average of n?
    headline: The spots are Cauchy, so their average is no tighter than one spot, and the chance is {{answer}}.
    solution: |
      A spot lies at d tan θ with d = {{d}}, which is a Cauchy variable. Its
      characteristic function is exp(−d|t|), so that of the average is
      exp(−d|t|/{{n}}) to the power {{n}}: the same again. The average is distributed
      exactly as a single spot.

      One spot is within {{reach}} of zero when |tan θ| is below {{"1" if angle == 45 else "√3" if angle == 60 else "1/√3"}}, so when θ
      is within {{angle}}° of the perpendicular. That has probability {{2 * angle}}/180 = {{answer}}.
    sanity: The number of shots drops out. The wildest of n spots is of order n, so dividing by n never tames it.

  - id: power-law-claims-average
    title: Averages under a power law
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 3
    family: heavy-tails
    kind: choice
    minutes: 1.5
    params:
      shape: [0.5, 0.8, 1.2, 1.5, 1.8, 2.5, 3]
    question: |
      Insurance claims are independent, and a claim exceeds x with probability
      1/x^{{shape}} for every x ≥ 1. What happens to the average claim as the number
      of claims n grows?
    options:
      - text: It settles to a constant, with normal errors of order 1/√n
        right: shape > 2
        name: finite variance assumed
        why: This needs a finite variance, so an exponent above 2.
      - text: It settles to a constant, with skewed errors larger than order 1/√n
        right: 1 < shape < 2
        name: moments misjudged
        why: This happens with a finite mean and an infinite variance, so an exponent between 1 and 2.
      - text: It never settles, and grows without limit in a series of jumps
        right: shape < 1
        name: moments misjudged
        why: This needs an infinite mean, so an exponent of 1 or less.
      - text: It never settles, yet its distribution approaches a fixed normal curve
        name: limit theorems confused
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
