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
        name: length for area
        why: That is the chance that the northward error alone is within {{radius}} cm of zero. The distance combines both.
      - answer: (2 * Phi(ratio) - 1)^2
        name: wrong event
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
    general: |
      With two independent N(0, σ²) errors, the distance is under r with probability 1 − exp(−r²/(2σ²)). This
      is the Rayleigh distribution.
    sanity: It is below {{(2 * Phi(ratio) - 1)^2}}, the chance of landing in the square that just contains the pad.

  - id: energy-of-a-noise-vector
    title: The spread of a squared length
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 2
    family: chi-squared-radius
    kind: number
    params:
      d: [8, 18, 32, 50, 200]
      sigma: [2, 3]
    question: |
      A noise vector has {{d}} independent normal coordinates, each with mean 0 and standard deviation
      {{sigma}}. Its energy is the sum of the squares of its coordinates. What is the standard deviation of
      the energy?
    answer: sigma^2 * sqrt(2 * d)
    report: sd
    model: |
      return sum(normal(0, sigma, size=d)^2)
    traps:
      - answer: sigma^2 * sqrt(3 * d)
        name: second moment for variance
        why: That uses E[Z⁴] = 3 as the variance of Z². Subtract the squared mean, 1.
      - answer: sigma * sqrt(2 * d)
        name: scale not squared
        why: The energy is a sum of squares, so it scales with {{sigma}}².
      - answer: d * sigma^2
        name: wrong quantity
        why: That is the mean energy.
    hints:
      - Write each coordinate as {{sigma}}Z. What is the distribution of the sum of the Z²?
      - A standard normal has E[Z²] = 1 and E[Z⁴] = 3.
    headline: The energy is {{sigma^2}} times a chi-squared with variance {{2 * d}}, so {{answer}}.
    solution: |
      Each squared coordinate is {{sigma^2}}Z², and Var(Z²) = E[Z⁴] − E[Z²]² = 3 − 1 = 2. The sum of {{d}}
      independent Z² is chi-squared, with variance {{2 * d}}.

      The energy's standard deviation is {{sigma^2}} × √{{2 * d}} = {{answer}}.
    general: |
      In d dimensions the squared length has mean dσ² and standard deviation σ²√(2d). Their ratio grows, so
      Gaussian noise in many dimensions lies close to a sphere.
    sanity: |
      It is {{sqrt(2 / d):.0%}} of the mean energy, {{d * sigma^2:,}}, and that share shrinks as dimensions
      are added.

  - id: novice-lands-closest
    title: A novice's best arrow
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 4
    family: chi-squared-radius
    kind: probability
    params:
      expert: [2, 3, 4]
      novice: [5, 6, 10]
      arrows: 2..4
    question: |
      An expert shoots one arrow at a target, and a novice shoots {{arrows}}. Every arrow's horizontal and
      vertical errors are normal with mean 0, and all errors are independent. Their standard deviation is
      {{expert}} cm for the expert and {{novice}} cm for the novice. What is the probability that the arrow
      closest to the centre is one of the novice's?
    answer: arrows * expert^2 / (arrows * expert^2 + novice^2)
    model: |
      to_beat = sum(normal(0, expert, size=2)^2)
      return min(normal(0, novice)^2 + normal(0, novice)^2 for arrow in range(arrows)) < to_beat
    traps:
      - answer: 1 - (novice^2 / (expert^2 + novice^2))^arrows
        name: assumed independence
        why: That treats the novice's arrows as separate contests. They all face the same arrow of the expert's.
      - answer: arrows * expert / (arrows * expert + novice)
        name: scale not squared
        why: It is the squared distance that is exponential, so the rates go with the variances.
    hints:
      - What is the distribution of one arrow's squared distance from the centre?
      - Which of several independent exponentials is the smallest?
    steps:
      - question: What is the mean squared distance of the expert's arrow from the centre?
        answer: 2 * expert^2
        why: Each direction adds {{expert^2}}. With two normal coordinates, the squared distance is exponential.
      - question: Squared distances are exponential. What is the mean of the smallest of the novice's {{arrows}}?
        answer: 2 * novice^2 / arrows
        why: Each has mean {{2 * novice^2}}, and the rates of independent exponentials add.
        topic: poisson-process
      - question: What is the probability that this is below the expert's?
        kind: probability
        answer: arrows * expert^2 / (arrows * expert^2 + novice^2)
        why: Each exponential is the smallest with probability proportional to its rate.
    headline: |
      Squared distances are exponentials with rates in proportion to 1/σ², and the novice's share of the total
      rate is {{answer}}.
    solution: |
      With two independent N(0, σ²) errors, the squared distance is σ² times a chi-squared with 2 degrees of
      freedom. That is an exponential with mean 2σ².

      So this is a race of exponentials. The expert has rate 1/{{2 * expert^2}}, and the novice's arrows have
      a total rate of {{arrows}}/{{2 * novice^2}}. The novice wins with his share of the sum, {{answer}}.
    general: |
      Among independent circular normal shots in a plane, all aimed at the centre, each is closest with
      probability proportional to 1/σ².
    sanity: With equal skill the formula gives {{arrows / (arrows + 1)}}, the novice's share of the arrows.
