set: core
problems:
  - id: drift-from-rounded-weights
    title: The drift from rounding
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: uniform-moments
    kind: number
    params:
      parcels: [6, 12, 27, 48]
      step: [10, 20, 50]
    question: |
      A scale rounds each weight to the nearest {{step}} g. You weigh {{parcels}} parcels one at a
      time and add the readings. The rounding errors are independent, and each is
      uniform over its possible range. What is the standard deviation of the
      error in the total, in grams?
    answer: step * sqrt(parcels / 12)
    unit: grams
    model: |
      weights = array(uniform(10 * step, 20 * step, size=parcels))
      return sum(step * round(weights / step)) - sum(weights)
    report: sd
    traps:
      - answer: parcels * step / sqrt(12)
        name: sds added
        why: That adds the standard deviations. Independent errors partly cancel, and it is their variances that add.
      - answer: step * sqrt(parcels / 3)
        name: factor of two
        why: That lets each error reach {{step}} g either way. Rounding to the nearest step is out by at most {{step / 2}} g.
    hints:
      - Between what limits does one error lie?
      - A uniform variable over a range of width w has variance w²/12.
    headline: Each error has variance {{step}}²/12 and there are {{parcels}}, so the standard deviation is {{answer}} g.
    solution: |
      One error is uniform from −{{step / 2}} to {{step / 2}} g. Its mean is 0, and averaging x² over that range gives a variance of
      {{step}}²/12.

      The {{parcels}} variances add, to {{parcels * step^2 / 12}}, whose square root is {{answer}} g.
    general: |
      n independent errors from rounding to a step h have a total with standard deviation h√(n/12).
    sanity: It is far below the worst case of {{parcels * step / 2}} g, where every error is as large as possible in one direction.

  - id: rounding-at-random
    title: The price of unbiased rounding
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: uniform-moments
    kind: number
    classic: stochastic rounding
    params:
      step: [2, 3, 4, 5, 6, 10, 12]
    question: |
      A value is continuous and uniform between 0 and {{10 * step}}. It is stored as the multiple of {{step}}
      just below it or the one just above it, chosen at random with chances that make the expected stored
      value equal the true value. What is the mean squared error of the stored value?
    answer: step^2 / 6
    model: |
      value = uniform(0, 10 * step)
      stored = step * floor(value / step + uniform())
      return (stored - value)^2
    traps:
      - answer: step^2 / 12
        name: one noise source ignored
        why: That is for rounding to the nearer multiple. Here the further one is sometimes chosen.
      - answer: step^2 / 4
        name: extreme for mean
        why: That is the error for a value exactly halfway, which is the worst case.
      - answer: step^2 / 3
        name: weights ignored
        why: That rounds up or down by a fair coin, which is biased for almost every value.
    hints:
      - A value is a fraction f of the way from one multiple to the next. How often must it be rounded up?
      - Find the mean squared error for that f, and then average over f.
    steps:
      - question: |
          A value is a quarter of the way from one multiple to the next. With what probability must it be
          rounded up?
        kind: probability
        answer: 1/4
        why: The expected rise above the lower multiple must be a quarter of a step.
      - question: What is the mean squared error for that value?
        answer: 3 * step^2 / 16
        why: It is the variance of the stored value, {{step}}² f(1 − f), at f = 1/4.
      - question: The fraction f is uniform between 0 and 1. What is the mean squared error overall?
        answer: step^2 / 6
        why: E[f] − E[f²] = 1/2 − 1/3 = 1/6.
    headline: |
      At a fraction f of the way the squared error averages {{step}}² f(1 − f), and f(1 − f) averages 1/6, so
      {{answer}}.
    solution: |
      Let the value be a fraction f of the way between two multiples. To be unbiased it must go up with
      probability f. The stored value is then {{step}} times a Bernoulli variable, plus a constant, with
      variance {{step^2}}f(1 − f).

      The fraction is uniform, with E[f] = 1/2 and E[f²] = 1/3. So the mean squared error is {{step^2}} × (1/2
      − 1/3) = {{answer}}.

      Low-precision training accepts this extra noise because small updates survive on average, where rounding
      to the nearest would lose them all.
    general: |
      With a step h and a uniform position between steps, unbiased random rounding has mean squared error
      h²/6, twice that of rounding to the nearest.
    sanity: It is above {{step^2 / 12}}, the error of rounding to the nearest, which no rule can beat.

  - id: squared-hop-across-a-field
    title: Two points in a rectangle
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: uniform-moments
    kind: number
    symbols: [a, b]
    params:
      a: 1..8
      b: 1..8
    question: |
      Two radios are dropped at independent, uniformly random points of a rectangular field with sides {{a}}
      and {{b}}. The power needed to link them equals the square of the distance between them. What is its
      expected value, for any positive a and b?
    answer: (a^2 + b^2) / 6
    model: |
      x = uniform(0, a, size=2)
      y = uniform(0, b, size=2)
      return (x[0] - x[1])^2 + (y[0] - y[1])^2
    traps:
      - answer: (a^2 + b^2) / 9
        name: mean inside function
        why: That squares the mean gap in each direction. The mean of a square is larger.
      - answer: (a^2 + b^2) / 12
        name: one noise source ignored
        why: That is the mean squared distance from one radio to the centre. Both radios are random.
    hints:
      - By Pythagoras, the two directions can be handled separately.
      - The signed gap in one direction has mean 0, so its mean square is its variance.
    steps:
      - question: What is the variance of one radio's position along the side of length {{a}}?
        symbols: [a]
        answer: a^2 / 12
        why: It is uniform, with mean square a²/3 and mean a/2.
      - question: What is the expected square of the gap between the radios in that direction?
        symbols: [a]
        answer: a^2 / 6
        why: The signed gap has mean 0, and the two variances add.
      - question: What is the expected squared distance?
        answer: (a^2 + b^2) / 6
        why: Add the same result for the other side.
    headline: Each direction gives twice a uniform's variance, so {{answer}}.
    solution: |
      The squared distance is (X − X′)² + (Y − Y′)². The gap X − X′ has mean 0, so its mean square is its
      variance. The radios are independent, so that is a²/12 + a²/12 = a²/6.

      The other direction gives b²/6, and the total is {{answer}}.
    general: |
      For two independent draws from one distribution, the mean squared distance is twice the sum of the
      coordinates' variances.
    sanity: With b near 0 it is a²/6, a little above the square of the mean gap on a line, a²/9.
