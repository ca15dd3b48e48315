set: core
problems:
  - id: drone-lands-on-the-pad
    title: Landing on the pad
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: normal-distribution
    difficulty: 3
    family: chi-squared-radius
    kind: probability
    params:
      sigma: [20, 30, 40]
      ratio: [1/2, 1, 3/2, 2]
    let:
      radius: sigma * ratio
    question: |
      A drone aims for the centre of a circular pad of radius {{radius}} cm. Its errors to
      the north and to the east are independent and normal, each with mean 0 and
      standard deviation {{sigma}} cm. Treating the drone as a point, what is the
      probability that it lands on the pad?
    answer: 1 - exp(-ratio^2 / 2)
    model: |
      north = normal(0, sigma)
      east = normal(0, sigma)
      return north^2 + east^2 < radius^2
    traps:
      - answer: 2 * Phi(ratio) - 1
        name: wrong dimension
        why: That is the chance that the northward error alone is within {{radius}} cm of zero. The distance combines both.
      - answer: (2 * Phi(ratio) - 1)^2
        name: square for disc
        why: That is the chance of landing in the square around the pad, corners included.
    cue: The region is a disc and the density is the same all round it, so slice it into rings.
    hints:
      - Multiply the two densities. What does the result depend on?
      - Add up thin rings of area 2πr dr.
    steps:
      - question: Measure lengths in standard deviations. What is the radius of the pad?
        answer: ratio
        why: Divide {{radius}} cm by {{sigma}} cm. Both errors are now standard normal.
      - question: In those units, the joint density at distance r from the centre is c exp(−r²/2). What is c?
        answer: 1 / (2 * pi)
        why: >-
          Multiply two standard normal densities, each with a factor 1/√(2π). The exponents add, and x² + y² =
          r².
      - question: >-
          A thin ring has area 2πr dr. Add up the rings out to the pad's edge. What is the probability of
          landing on the pad?
        kind: probability
        answer: 1 - exp(-ratio^2 / 2)
        why: A ring holds r exp(−r²/2) dr, whose integral from 0 to R is 1 − exp(−R²/2).
    headline: The squared distance in standard units is chi-squared with 2 degrees of freedom, an exponential with mean 2, so {{answer}}.
    solution: |
      In units of {{sigma}} cm the pad has radius {{ratio}}, and the joint density is exp(−r²/2)/(2π), where r is the
      distance from the centre.

      A thin ring has area 2πr dr, so it holds probability r exp(−r²/2) dr. Integrating out to {{ratio}} gives
      1 − exp(−{{ratio^2 / 2}}) = {{answer}}.

      So r², a chi-squared variable with 2 degrees of freedom, is exponential with mean 2.
    sanity: It is below {{(2 * Phi(ratio) - 1)^2}}, the chance of landing in the square that just contains the pad.
