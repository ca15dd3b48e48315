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
        name: range doubled
        why: That lets each error reach {{step}} g either way. Rounding to the nearest step is out by at most {{step / 2}} g.
    hints:
      - Between what limits does one error lie?
      - A uniform variable over a range of width w has variance w²/12.
    headline: Each error has variance {{step}}²/12 and there are {{parcels}}, so the standard deviation is {{answer}} g.
    solution: |
      One error is uniform from −{{step / 2}} to {{step / 2}} g. Its mean is 0, and averaging x² over that range gives a variance of
      {{step}}²/12.

      The {{parcels}} variances add, to {{parcels * step^2 / 12}}, whose square root is {{answer}} g.
    sanity: It is far below the worst case of {{parcels * step / 2}} g, where every error is as large as possible in one direction.
