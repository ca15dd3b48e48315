set: core
problems:
  - id: ahead-early-behind-late
    title: Up early, down at the end
    archetype: estimation
    patterns: [geometric, symmetry]
    topic: multivariate-normal
    difficulty: 4
    family: joint-normals
    kind: probability
    cases:
      - {share: 1/4, angle: 60}
      - {share: 1/2, angle: 45}
      - {share: 3/4, angle: 30}
    params:
      weeks: [8, 12, 16, 20]
    let:
      early: share * weeks
    question: |
      A desk's weekly profits are independent and normal, with mean 0 and the
      same variance. Its total after {{early}} weeks is positive. Knowing only
      that, what is the probability that its total after {{weeks}} weeks, those
      first {{early}} included, is negative?
    answer: angle / 180
    model: |
      profits = normal(size=weeks)
      given(sum(profits[:early]) > 0)
      return sum(profits) < 0
    traps:
      - answer: 1/2
        name: assumed independence
        why: The final total includes the early lead, so it is more likely to be positive.
      - answer: angle / 360
        name: joint for conditional
        why: That is the chance of being up and then down. Divide by the chance of being up, 1/2.
    cue: Both events ask only for the sign of a combination of independent normals, so each is a half-plane.
    hints:
      - Write both totals in terms of two independent standard normals.
      - The pair of standard normals points in a uniformly random direction. Which directions make each total positive?
      - The angle between the two half-planes has cosine equal to the correlation of the totals.
    headline: The totals have correlation cos {{angle}}°, so their signs differ with probability {{angle}}/180 = {{answer}}.
    solution: |
      In units of one week's standard deviation, the early total is √{{early}} × U
      and the final one is √{{early}} × U + √{{weeks - early}} × V, for independent standard
      normals U and V.

      The density of (U, V) is the same in every direction. Each total is
      positive on a half-plane, and the angle θ between the two has
      cos θ = √({{early}}/{{weeks}}), so θ = {{angle}}°.

      Up early covers 180° of directions, of which a wedge of {{angle}}° is down at
      the end. The probability is {{angle}}/180 = {{answer}}.
    sanity: A lead seen at the very start gives nearly 90°, so 1/2. One seen at the very end gives 0.

  - id: desk-share-of-good-days
    title: One desk's profit on the firm's good days
    archetype: estimation
    patterns: [symmetry]
    topic: multivariate-normal
    difficulty: 4
    family: joint-normals
    kind: number
    params:
      a: [3, 4, 5, 6]
      b: [2, 3, 4, 8]
    let:
      v: a^2 + b^2
    question: |
      A firm has two desks. Their daily profits are independent and normal
      with mean 0. The standard deviation is {{a}} for desk A and {{b}} for desk B.
      What is the expected profit of desk A, given that the firm's total for
      the day is positive?
    answer: a^2 / sqrt(v) * sqrt(2 / pi)
    model: |
      first = normal(0, a)
      given(first + normal(0, b) > 0)
      return first
    traps:
      - answer: a * sqrt(2 / pi)
        name: wrong condition
        why: That is A's mean on its own good days. The firm can be up while A is down.
      - answer: a / (a + b) * sqrt(v) * sqrt(2 / pi)
        name: sd for variance
        why: That shares the total in proportion to the standard deviations. It is shared in proportion to the variances.
    cue: The total is symmetric about 0, so its mean when positive is its mean absolute value.
    hints:
      - Suppose that you knew the total exactly. What would you expect A to have made?
      - For jointly normal variables with mean 0, E[A | T] = T × Cov(A, T)/Var(T).
      - A normal with mean 0 and standard deviation σ has mean absolute value σ√(2/π).
    headline: A takes its share of the variance, {{a^2 / v}}, of the mean positive total, which makes {{answer}}.
    solution: |
      The total T has variance {{a^2}} + {{b^2}} = {{v}}, and Cov(A, T) = {{a^2}}. So
      A − ({{a^2 / v}})T is uncorrelated with T and, the pair being jointly normal,
      independent of it. Hence E[A | T] = ({{a^2 / v}})T.

      By symmetry, the mean of T when positive is its mean absolute value,
      √{{v}} × √(2/π) = {{sqrt(2 * v / pi)}}. Multiplying by {{a^2 / v}} gives {{answer}}.
    sanity: With no desk B this is {{a}} × √(2/π). With a huge desk B the total says almost nothing about A, and it tends to 0.

  - id: relu-units-shared-by-two-inputs
    title: Units that fire for both inputs
    archetype: ml
    patterns: [geometric, symmetry]
    topic: multivariate-normal
    difficulty: 4
    family: joint-normals
    kind: probability
    cue: Only a direction matters, every direction is equally likely, and the data come as an angle.
    params:
      angle: [30, 45, 60, 120, 135, 150]
      d: [64, 128, 512]
    question: |
      A ReLU unit has {{d}} independent standard normal weights and no bias. Two
      input vectors are {{angle}}° apart. Given that the unit's output is positive for
      the first, what is the probability that it is positive for the second?
    answer: 1 - angle / 180
    model: |
      # Axes are chosen so that both inputs are zero beyond the second coordinate.
      w = normal(size=2)
      given(w[0] > 0)
      return w[0] * cos(angle * pi / 180) + w[1] * sin(angle * pi / 180) > 0
    known:
      - params: {angle: 20, d: 5}
        answer: 0.888889
      - params: {angle: 110, d: 30}
        answer: 0.388889
    traps:
      - answer: 1/2
        name: assumed independence
        why: The two outputs share their weights. They are independent only for inputs at right angles.
      - answer: (180 - angle) / 360
        name: joint for conditional
        why: That is the chance that it fires for both. Divide by the chance that it fires for the first.
    hints:
      - Which part of the weight vector affects these two outputs?
      - Its direction in the plane of the inputs is uniform. Draw the directions that make each output positive.
    headline: Two half-circles of directions overlap in {{180 - angle}}° of 180°, which is {{answer}}.
    solution: |
      Only the weight vector's projection on the plane of the two inputs matters.
      Independent standard normals look the same after any rotation, so its
      direction in that plane is uniform.

      The unit fires for an input when that direction is within 90° of it. These
      two half-circles are offset by {{angle}}°, so they share {{180 - angle}}°.
      The answer is {{180 - angle}}/180 = {{answer}}.
    sanity: Parallel inputs give 1 and opposite ones give 0. The dimension plays no part.
