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
      - {share: 1/4}
      - {share: 1/2}
      - {share: 3/4}
      - {share: 1/5}
      - {share: 1/3}
      - {share: 2/3}
    params:
      weeks: [8, 12, 15, 20]
    let:
      early: share * weeks
      angle: round(acos(sqrt(share)) * 180 / pi, 10)
    where: early == floor(early)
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
    steps:
      - question: What is the correlation between the early total and the final one?
        answer: sqrt(share)
        topic: covariance
        why: They share {{early}} weeks, so it is {{early}}/√({{early}} × {{weeks}}).
      - question: |
          Write both totals in terms of two independent standard normals, which point in a
          uniformly random direction. Each total is positive on a half-plane, and the cosine of
          the angle between these is the correlation. What is that angle, in degrees?
        answer: angle
        unit: degrees
        why: It is the inverse cosine of the correlation.
      - question: Of the 180° of directions that are up early, what share are down at the end?
        kind: probability
        answer: angle / 180
        why: Turning a half-plane through an angle uncovers a wedge of that angle.
    headline: The totals have correlation cos {{angle:decimal}}°, so their signs differ with probability {{angle:decimal}}/180 = {{answer}}.
    solution: |
      In units of one week's standard deviation, the early total is √{{early}} × U
      and the final one is √{{early}} × U + √{{weeks - early}} × V, for independent standard
      normals U and V.

      The density of (U, V) is the same in every direction. Each total is
      positive on a half-plane, and the angle θ between the two has
      cos θ = √({{early}}/{{weeks}}), so θ = {{angle:decimal}}°.

      Up early covers 180° of directions, of which a wedge of {{angle:decimal}}° is down at
      the end. The probability is {{angle:decimal}}/180 = {{answer}}.
    general: If a share s of the weeks has passed, the probability is arccos(√s)/π.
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
        name: wrong event
        why: That is A's mean on its own good days. The firm can be up while A is down.
      - answer: a / (a + b) * sqrt(v) * sqrt(2 / pi)
        name: variance for sd
        why: That shares the total in proportion to the standard deviations. It is shared in proportion to the variances.
    cue: The total is symmetric about 0, so its mean when positive is its mean absolute value.
    hints:
      - Suppose that you knew the total exactly. What would you expect A to have made?
      - For jointly normal variables with mean 0, E[A | T] = T × Cov(A, T)/Var(T).
      - A normal with mean 0 and standard deviation σ has mean absolute value σ√(2/π).
    steps:
      - question: |
          Suppose that you knew the total T exactly. For what number c is A − cT uncorrelated with
          T, where A is desk A's profit?
        answer: a^2 / v
        why: It is Cov(A, T)/Var(T). Being jointly normal with T, that remainder is independent of it, so E[A | T] = cT.
      - question: What is the mean of T, given that it is positive?
        answer: sqrt(2 * v / pi)
        topic: normal-distribution
        why: By symmetry it is E|T|, which is the standard deviation times √(2/π).
      - question: So what is the mean of A, given that T is positive?
        answer: a^2 / sqrt(v) * sqrt(2 / pi)
        why: Average cT over the good days.
    headline: A takes its share of the variance, {{a^2 / v}}, of the mean positive total, which makes {{answer}}.
    solution: |
      The total T has variance {{a^2}} + {{b^2}} = {{v}}, and Cov(A, T) = {{a^2}}. So
      A − ({{a^2 / v}})T is uncorrelated with T and, the pair being jointly normal,
      independent of it. Hence E[A | T] = ({{a^2 / v}})T.

      By symmetry, the mean of T when positive is its mean absolute value,
      √{{v}} × √(2/π) = {{sqrt(2 * v / pi)}}. Multiplying by {{a^2 / v}} gives {{answer}}.
    general: For jointly normal A and T with means 0, E[A | T > 0] = √(2/π) Cov(A, T)/SD(T).
    sanity: With no desk B this is {{a}} × √(2/π). With a huge desk B the total says almost nothing about A, and it tends to 0.

  - id: relu-units-shared-by-two-inputs
    title: Units that fire for both inputs
    archetype: ml
    patterns: [geometric, symmetry]
    topic: multivariate-normal
    difficulty: 4
    family: joint-normals
    kind: probability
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
    cue: Only a direction matters, every direction is equally likely, and the data come as an angle.
    hints:
      - Which part of the weight vector affects these two outputs?
      - Its direction in the plane of the inputs is uniform. Draw the directions that make each output positive.
    steps:
      - question: |
          Only the weights' direction within the plane of the two inputs matters, and it is
          uniform. How many degrees of the 360 make the unit fire for the first input?
        answer: 180
        unit: degrees
        why: A dot product is positive when the angle is under 90°, on either side.
      - question: How many degrees make it fire for both inputs?
        answer: 180 - angle
        unit: degrees
        why: The two half-circles are offset by {{angle}}°.
      - question: So what is the probability of firing for the second, given the first?
        kind: probability
        answer: 1 - angle / 180
        topic: conditional-probability
        why: Divide the overlap by the half-circle.
    headline: Two half-circles of directions overlap in {{180 - angle}}° of 180°, which is {{answer}}.
    solution: |
      Only the weight vector's projection on the plane of the two inputs matters.
      Independent standard normals look the same after any rotation, so its
      direction in that plane is uniform.

      The unit fires for an input when that direction is within 90° of it. These
      two half-circles are offset by {{angle}}°, so they share {{180 - angle}}°.
      The answer is {{180 - angle}}/180 = {{answer}}.
    general: For inputs θ degrees apart it is 1 − θ/180, in any dimension of two or more.
    sanity: Parallel inputs give 1 and opposite ones give 0. The dimension plays no part.

  - id: final-mark-given-the-mock
    title: The final mark, given the mock
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 3
    family: joint-normals
    kind: interval
    params:
      rho: [0.6, 0.8]
      sd: [10, 15]
      seen: [38, 44, 58, 62]
    let:
      z: (seen - 50) / 8
      centre: 100 + rho * sd * z
      left: sd * sqrt(1 - rho^2)
    question: |
      Marks in a mock exam and in the final are jointly normal, with correlation {{rho}}. The mock
      has mean 50 and standard deviation 8. The final has mean 100 and standard deviation {{sd}}.
      Give the central interval that holds 95% of the final marks of students who score {{seen}}
      in the mock.
    answer: centre ± 1.96 * left
    model: |
      ability = normal(0, sqrt(rho))
      # Keep each student in proportion to the likelihood of this mock mark.
      given(uniform() < exp(-(z - ability)^2 / (2 * (1 - rho))))
      return 100 + sd * (ability + normal(0, sqrt(1 - rho)))
    level: 95%
    accept:
      - answer: centre ± 2 * left
        why: Two standard deviations is the usual rounding of 1.96.
    traps:
      - answer: centre ± 1.96 * sd
        name: evidence ignored
        why: That keeps the spread of all students. Knowing the mock mark narrows it.
      - answer: 100 + sd * z ± 1.96 * left
        name: regression to mean ignored
        why: The final is expected to be only {{rho}} times as many standard deviations out as the mock.
    hints:
      - Work in standard units. What final mark do you expect?
      - The mock explains a share ρ² of the final's variance. The rest remains.
    steps:
      - question: |
          How many standard deviations above its mean is the mock mark? Give a negative number if
          it is below.
        answer: z
        topic: normal-distribution
        why: It is ({{seen}} − 50)/8.
      - question: |
          In standard units, the final is ρ times the mock plus an independent remainder. What is
          the expected final mark, in marks?
        answer: centre
        why: It is 100 + {{rho}} × {{z:decimal}} × {{sd}}.
      - question: What is the standard deviation of the remainder, in marks?
        answer: left
        why: The remainder holds a share 1 − ρ² of the variance.
      - question: So which central interval holds 95% of these students' final marks?
        kind: interval
        answer: centre ± 1.96 * left
        why: Given the mock, the final is normal, so go 1.96 standard deviations each way.
    headline: Given the mock, the final is normal with mean {{centre:decimal}} and standard deviation {{left}}, so {{answer}}.
    solution: |
      The mock mark is {{z:decimal}} in standard units. The final, in its own standard units, is
      {{rho}} times that plus an independent normal of variance 1 − {{rho}}².

      In marks, the mean is {{centre:decimal}} and the standard deviation is {{left}}. The
      interval is {{centre:decimal}} ± 1.96 × {{left}}.
    general: |
      For jointly normal variables in standard units, Y given X = x is normal with mean ρx and
      variance 1 − ρ².
    sanity: The width is the same for every mock mark, and would vanish at a correlation of 1.

  - id: three-markets-all-up
    title: Three markets up together
    archetype: estimation
    patterns: [symmetry, geometric]
    topic: multivariate-normal
    difficulty: 5
    family: joint-normals
    kind: probability
    params:
      a: [0.5, 0, -0.5]
      b: [0.5, 0, -0.5]
      c: [0.5, -0.5, 0.7]
    let:
      splits: '[acos(r) / pi for r in [a, b, c]]'
    where: 1 + 2 * a * b * c - a^2 - b^2 - c^2 > 0.05 and a >= b and (a != 0 or b != 0) and abs(sum(splits) - 3/2) > 0.02
    question: |
      The daily returns X, Y and Z of three markets are jointly normal, each with mean 0. The
      correlations are {{a}} between X and Y, {{b}} between X and Z, and {{c}} between Y and Z.
      What is the probability that all three are positive?
    answer: 1/2 - sum(splits) / 4
    model: |
      u, v, w = normal(size=3)
      y = a * u + sqrt(1 - a^2) * v
      lean = (c - a * b) / sqrt(1 - a^2)
      z = b * u + lean * v + sqrt(1 - b^2 - lean^2) * w
      return u > 0 and y > 0 and z > 0
    traps:
      - answer: 1/8
        name: assumed independence
        why: That holds for uncorrelated markets.
      - answer: 1 - sum(splits) / 2
        name: factor of two
        why: That is the chance that all three have the same sign, which includes all falling.
    cue: Changing every sign leaves the distribution the same, and a pair's signs depend only on an angle.
    hints:
      - You can find the chance that any one pair differs in sign.
      - If the three signs are not all the same, how many of the three pairs differ?
    steps:
      - question: Start with one pair. What is the probability that Y and Z have opposite signs?
        kind: probability
        answer: splits[2]
        why: It is θ/π, where cos θ is their correlation, as two independent normals point in a uniform direction.
      - question: What is the expected number of the three pairs whose signs differ?
        answer: sum(splits)
        topic: linearity-of-expectation
        why: Add the three pairs' chances.
      - question: |
          List the ways in which three signs can fall, and count the pairs that differ in each.
          What is the probability that the signs are not all the same?
        kind: probability
        answer: sum(splits) / 2
        why: The count is always 0 or 2, so its mean is twice this probability.
      - question: So what is the probability that all three are positive?
        kind: probability
        answer: 1/2 - sum(splits) / 4
        why: All up and all down are equally likely, so halve the chance that all agree.
    headline: Either no pair differs in sign or exactly two do, so pairwise angles settle it, at {{answer}}.
    solution: |
      A pair with correlation ρ differs in sign with probability arccos(ρ)/π. Here the three
      chances add up to {{sum(splits):.4f}}, which is the expected number of pairs that differ.

      That number is 0 if all the signs agree, and 2 otherwise. So they all agree with probability
      1 − {{sum(splits):.4f}}/2. By symmetry, half of that is for all positive, which gives {{answer}}.
    general: |
      For three jointly normal variables of mean 0 it is 1/8 + (arcsin a + arcsin b + arcsin
      c)/(4π), where a, b and c are the correlations.
    sanity: Zero correlations give 1/8, and perfect ones give 1/2.
