set: core
problems:
  - id: share-from-singular-values
    title: Variance explained, from an SVD
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 1
    family: principal-components
    kind: probability
    params:
      a: [5, 6, 8]
      b: [3, 4]
      c: [1, 2]
    question: |
      A centred data matrix with three columns has singular values {{a}}, {{b}} and {{c}}. What
      share of the total variance does the first principal component explain?
    answer: a^2 / (a^2 + b^2 + c^2)
    model: |
      # Six centred rows whose singular values are in these proportions.
      first, second, third = var([a, -a, 0, 0, 0, 0]), var([0, 0, b, -b, 0, 0]), var([0, 0, 0, 0, c, -c])
      return first / (first + second + third)
    traps:
      - answer: a / (a + b + c)
        name: variance for sd
        why: Singular values go with standard deviations. Square them.
    hints:
      - How are singular values related to the eigenvalues of the covariance matrix?
      - Each variance is in proportion to a squared singular value.
    headline: Square them first, to get {{answer}}.
    solution: |
      The variances are in the proportions {{a^2}}, {{b^2}} and {{c^2}}, so the first has {{a^2}}
      out of {{a^2 + b^2 + c^2}}.
    sanity: The first of three components always explains at least a third.
    general: Component j explains sⱼ²/Σs².

  - id: longest-axis-of-two-features
    title: The largest variance in any direction
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 2
    family: principal-components
    kind: number
    cases:
      - {a: 5, c: 2, b: 2}
      - {a: 9, c: 3, b: 4}
      - {a: 10, c: 2, b: 3}
      - {a: 6, c: 3, b: -2}
      - {a: 13, c: 5, b: -3}
      - {a: 11, c: 5, b: 4}
    question: |
      X and Y have variances {{a}} and {{c}}, and covariance {{b}}. What is the largest variance of
      uX + vY, over all u and v with u² + v² = 1?
    answer: (a + c) / 2 + sqrt(((a - c) / 2)^2 + b^2)
    model: |
      # Power iteration, then the variance along the direction found.
      u, v = 1, 0
      for step in range(30):
          u, v = a * u + b * v, b * u + c * v
      return round((a * u^2 + 2 * b * u * v + c * v^2) / (u^2 + v^2), 9)
    traps:
      - answer: a
        name: covariance left out
        why: Tilting towards Y gains from the covariance.
      - answer: (a + c) / 2 + abs(b)
        name: special case for general
        why: The diagonal is best only when the variances are equal.
    hints:
      - This is the variance of the first principal component.
      - The eigenvalues sum to the trace and multiply to the determinant.
    headline: It is the top eigenvalue of the covariance matrix, {{answer}}.
    solution: |
      The eigenvalues sum to {{a + c}} and multiply to {{a * c}} − {{b^2}} = {{a * c - b^2}}. So
      they are {{answer}} and {{a + c - answer}}, the largest and smallest variances in any
      direction.
    sanity: It lies between the larger variance, {{a}}, and the total, {{a + c}}.
    general: The top eigenvalue is (a + c)/2 + √(((a − c)/2)² + b²), for variances a and c and covariance b.

  - id: market-share-of-variance
    title: One factor behind many stocks
    archetype: ml
    topic: pca
    difficulty: 3
    family: principal-components
    kind: probability
    patterns: [symmetry]
    cue: Every stock plays the same part, so the main direction should treat them alike.
    params:
      n: 2..12
      r: [0.1, 0.2, 0.3, 0.5, 0.6, 0.8]
    symbols: [n, r]
    question: |
      The returns of {{n}} stocks each have variance 1, and every two have correlation {{r}}, where
      0 < r < 1. What share of the total variance does the first principal component explain?
    answer: (1 + (n - 1) * r) / n
    model: |
      # Power iteration from one stock, whose entry is kept at 1. The others all stay alike.
      other = 0
      for step in range(60):
          total = 1 + (n - 1) * other
          growth = 1 + r * (total - 1)
          other = round((other + r * (total - other)) / growth, 14)
      return growth / n
    model_tolerance: 0.01%
    traps:
      - answer: r
        name: approximation for exact
        why: That is the limit for very many stocks.
      - answer: 1 + (n - 1) * r
        name: not normalised
        why: That is the eigenvalue. Divide by the total variance.
    hints:
      - Guess an eigenvector from the symmetry.
      - Multiply the matrix by a vector of ones.
    headline: The equal-weight direction has eigenvalue 1 + (n − 1)r, out of a total of n.
    solution: |
      Each row of the matrix sums to 1 + (n − 1)r, so the vector of ones has that eigenvalue. Any
      vector whose entries sum to 0 is multiplied by 1 − r, which is smaller. The trace is n.
    sanity: It runs from 1/n at r = 0 to 1 at r = 1.
    general: The eigenvalues are 1 + (n − 1)r once, and 1 − r for the other n − 1.
    steps:
      - question: What is the total of the stocks' variances?
        symbols: [n]
        answer: n
        why: The eigenvalues sum to this.
      - question: Try the direction with every weight 1/√n. What is its variance?
        answer: 1 + (n - 1) * r
        topic: covariance
        why: It has n variances and n(n − 1) covariances, over n.
      - question: |
          Every direction at right angles to it has variance 1 − r. What share does the first
          component explain?
        kind: probability
        answer: (1 + (n - 1) * r) / n
        why: The equal-weight direction is the largest.

  - id: case-compressing-two-sensors
    title: The fault in the dropped component
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 3
    family: principal-components
    tags: [case]
    minutes: 10
    params:
      v: [10, 25, 50]
      gap: [1, 2]
      drift: [6, 8, 10]
    question: |
      Two thermometers on one machine have readings with equal means, variance {{v}} each and
      covariance {{v - gap}}. A team plans to store only the first principal component. The fault
      that they care about makes one read {{drift / 2}} too high and the other {{drift / 2}} too
      low.
    parts:
      - question: What share of the variance does the first component keep?
        kind: probability
        answer: (2 * v - gap) / (2 * v)
        known:
          - {params: {v: 2, gap: 1}, answer: 3/4}
          - {params: {v: 5, gap: 5}, answer: 1/2}
          - {params: {v: 10, gap: 1, drift: 10}, answer: 0.95000}
        solution: |
          By symmetry the components are the sum and the difference, each over √2. Their variances
          are {{2 * v - gap}} and {{gap}}.
      - question: How far does the fault move the first component?
        answer: 0
        known:
          - {params: {drift: 4}, answer: 0}
          - {params: {v: 10, gap: 1, drift: 10}, answer: 0}
        solution: The sum of the readings is unchanged.
      - question: |
          By how many of its usual standard deviations does the fault move the second component?
          Give the size.
        answer: drift / sqrt(2 * gap)
        known:
          - {params: {drift: 4, gap: 2}, answer: 2}
          - {params: {drift: 3, gap: 1/2}, answer: 3}
          - {params: {v: 10, gap: 1, drift: 10}, answer: 7.0711}
        traps:
          - answer: drift / sqrt(gap)
            name: factor of two
            why: The component is the difference over √2.
        solution: The difference moves by {{drift}}, and its variance is 2 × {{v}} − 2 × {{v - gap}} = {{2 * gap}}.
      - question: They can store one number for each moment. Which best detects the fault?
        options:
          - text: The second component
            right: true
            why: It holds all of the fault and very little else.
          - text: The first component
            name: wrong metric
            why: It keeps most of the variance and none of the fault.
          - text: The reading of either thermometer
            name: one noise source ignored
            why: The shared swings in temperature hide the fault.
          - text: The sum of the two components
            name: one noise source ignored
            why: That is just a multiple of one reading.
        solution: |
          Variance explained measures reconstruction. Anomalies often show in the small components,
          that is, in the reconstruction error.
    hints:
      - The two thermometers are alike, so try their sum and their difference.
      - Compare the fault with the usual spread in each direction.
    headline: The first component keeps {{1 - gap / (2 * v):.0%}} of the variance and none of the fault.
    sanity: Two perfect thermometers would never differ, so any difference would be a fault.

  - id: explain-pca-from-scratch
    title: Why eigenvectors?
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 3
    family: principal-components
    kind: explain
    minutes: 3
    question: |
      What does PCA optimise, and why are the answers eigenvectors? How does its first direction
      differ from a regression line?
    points:
      - After centring, it finds the direction u of length 1 with the largest variance uᵀΣu.
      - A Lagrange multiplier gives Σu = λu, and the variance is then λ.
      - Later components do the same at right angles to the earlier ones.
      - By Pythagoras, keeping the most variance is the same as leaving the least squared distance.
      - Those distances are perpendicular, while regression minimises the errors in one chosen variable.
    hints:
      - Write the variance of a projection, and maximise it with the length held at 1.
    headline: The direction of most variance satisfies Σu = λu, and is also the line nearest to the points.
    solution: |
      The gradient of uᵀΣu is 2Σu. At a maximum on the unit sphere it must point along u, so u is an
      eigenvector, and the best has the largest eigenvalue.

      Each point's squared length is its squared projection plus its squared distance from the line.
      The total is fixed, so the two goals agree.
    sanity: |
      For two standardised features with correlation 0.3, the first component has slope 1 and the
      regression has slope 0.3.
