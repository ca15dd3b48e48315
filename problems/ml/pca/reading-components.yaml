set: core
problems:
  - id: what-pca-promises
    title: What PCA promises
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 2
    family: reading-components
    kind: select
    question: |
      You run PCA on centred data with distinct eigenvalues, and keep the first few components.
      Which of these are sure to hold on those data?
    options:
      - text: The components are uncorrelated
        right: true
        why: The covariance matrix is diagonal in the new axes.
      - text: The components are independent
        name: uncorrelated for independent
        why: That needs more, such as jointly normal data.
      - text: No projection on as many dimensions has less squared reconstruction error
        right: true
        why: The error is the sum of the smallest eigenvalues.
      - text: They predict a label at least as well as the dropped components
        name: wrong metric
        why: PCA never sees the label.
      - text: Changing one feature's units leaves the shares of variance the same
        name: units not converted
        why: A feature with large numbers takes over the first component.
    hints:
      - PCA sees only the covariance matrix.
    headline: PCA gives uncorrelated coordinates and the best linear reconstruction, in the units supplied.
    solution: |
      Both guarantees come from diagonalising the covariance matrix. That matrix knows nothing of
      labels or of nonlinear dependence, and it changes with the units.
    sanity: Points on an ellipse have uncorrelated coordinates along its axes, yet each fixes the size of the other.

  - id: spread-of-noise-eigenvalues
    title: Structure in pure noise
    archetype: ml
    topic: pca
    difficulty: 5
    family: reading-components
    kind: number
    patterns: [linearity]
    cue: A sum over eigenvalues can be rewritten as a sum over the entries of the matrix.
    params:
      p: 2..6
      n: 3..10
    symbols: [p, n]
    question: |
      X has {{n}} rows and {{p}} columns of independent standard normals. The means are known to be
      0, so you estimate the covariance matrix by S = XᵀX/n. Every true eigenvalue is 1. What is the
      expected mean of (λ − 1)² over the p eigenvalues λ of S?
    answer: (p + 1) / n
    model: |
      # The mean squared eigenvalue of S − I is the expected squared length of (S − I)e, for an axis e.
      first = array(normal(size=n))
      total = (sum(first^2) / n - 1)^2
      for column in range(p - 1):
          total += (sum(first * normal(size=n)) / n)^2
      return total
    known:
      - {params: {p: 1, n: 4}, answer: 1/2}
    traps:
      - answer: 2 / n
        name: covariance left out
        why: That counts only the errors in the variances. Chance covariances spread the eigenvalues too.
      - answer: p / n
        name: approximation for exact
        why: A diagonal entry has variance 2/n, twice that of the others.
    hints:
      - You do not need the eigenvalues. Their squares sum to a trace.
      - For a symmetric matrix, that trace is the sum of all the squared entries. Apply it to S − I.
    headline: Add the variances of the entries of S and divide by p, to get {{answer}}.
    solution: |
      S − I is symmetric with eigenvalues λ − 1, so Σ(λ − 1)² is the sum of its squared entries.

      Each of the p diagonal entries is a mean of n squares, with variance 2/n. Each of the p(p − 1)
      others is a mean of n products, with variance 1/n. The total is p(p + 1)/n.
    sanity: With as many features as rows, the eigenvalues are off by about 1, although each entry is accurate.
    general: The spread is (p + 1)/n, which tends to the variance p/n of the Marchenko-Pastur law.
    steps:
      - question: What is the variance of a diagonal entry of S?
        symbols: [n]
        answer: 2 / n
        why: A squared standard normal has variance 2.
      - question: What is the variance of an entry off the diagonal?
        symbols: [n]
        answer: 1 / n
        why: A product of two independent ones has variance 1.
      - question: Turning the axes keeps the sum of a matrix's squared entries. What is the expected Σ(λ − 1)²?
        answer: p * (p + 1) / n
        why: In the axes of the eigenvectors, S − I has only the entries λ − 1.
      - question: What is the expected mean over the eigenvalues?
        answer: (p + 1) / n
        why: There are p of them.

  - id: explain-how-many-components
    title: Which components are real?
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 4
    family: reading-components
    kind: explain
    minutes: 4
    question: |
      You run PCA on 100 standardised features with 400 rows. Dozens of eigenvalues exceed 1, and a
      colleague wants to keep and name them all. How would you decide how many are real, and how
      many to use in a predictive model?
    points:
      - Sample eigenvalues spread out by chance, with the top ones too large.
      - Pure noise of this shape reaches about (1 + √(100/400))² = 2.25.
      - Shuffle each column separately, and keep components that beat the shuffled eigenvalues.
      - Directions with close eigenvalues are unstable, so check the loadings by resampling before naming them.
      - For prediction, choose the number by cross-validation, with PCA fitted inside each fold.
    hints:
      - What would the eigenvalues be if the features were independent?
    headline: |
      Compare the eigenvalues with those of noise of the same shape, and let held-out error choose
      for prediction.
    solution: |
      The eigenvalues average 1, so with independent features nearly half would exceed it. Shuffling
      keeps each feature's distribution and destroys the correlations, which gives the right
      yardstick.

      Two nearly equal eigenvalues fix a plane but no axes within it. And a real component need not
      predict anything, while a small one may.
    sanity: With fewer rows than features, even noise is explained wholly by fewer components than rows.

  - id: slope-of-the-nearest-line
    title: The line nearest to the points
    archetype: ml
    patterns: []
    topic: pca
    difficulty: 4
    family: reading-components
    kind: number
    cases:
      - {a: 5, c: 2, b: 2}
      - {a: 2, c: 5, b: 2}
      - {a: 10, c: 2, b: 3}
      - {a: 2, c: 10, b: 3}
      - {a: 12, c: 7, b: 6}
      - {a: 7, c: 12, b: -6}
    let:
      top: (a + c) / 2 + sqrt(((a - c) / 2)^2 + b^2)
    question: |
      In a data set, x has variance {{a}}, y has variance {{c}} and their covariance is {{b}}. What
      is the slope of the line that minimises the sum of the squared perpendicular distances to the
      points?
    answer: (top - a) / b
    known:
      - {params: {a: 3, c: 3, b: 1}, answer: 1}
      - {params: {a: 1, c: 16, b: 4}, answer: 4}
    model: |
      # Search slopes in twelfths for the least mean squared distance.
      best, least = 0, c
      for step in range(-48, 49):
          m = step / 12
          distance = (c - 2 * m * b + m^2 * a) / (1 + m^2)
          if distance < least:
              best, least = m, distance
      return best
    traps:
      - answer: b / a
        name: wrong metric
        why: That minimises the vertical distances.
      - answer: c / b
        name: wrong metric
        why: That minimises the horizontal distances.
    hints:
      - By Pythagoras, the least distance from the line means the most variance along it.
      - Find the top eigenvalue of the covariance matrix, and then its eigenvector.
    headline: It is the first principal direction, with slope {{answer}}.
    solution: |
      The line passes through the mean. The total variance is fixed, so the least is left across the
      line when the most lies along it. That is the eigenvector for the top eigenvalue, {{top}}.

      For the direction (1, m), the first row of the matrix gives {{a}} + ({{b}})m = {{top}}, so m =
      {{answer}}. This is total least squares.
    sanity: It lies between the slopes of the two regression lines, {{b / a}} and {{c / b}}.
    general: With top eigenvalue λ and a covariance that is not 0, the slope is (λ − Var x)/Cov(x, y).
    steps:
      - question: |
          For any line through the mean, what is the variance along it plus the mean squared
          distance from it?
        answer: a + c
        why: So the nearest line is the one with the most variance along it.
      - question: What is the largest variance along any line?
        answer: top
        why: The eigenvalues sum to {{a + c}} and multiply to {{a * c - b^2}}.
      - question: The direction (1, m) is stretched by that factor. What is m?
        answer: (top - a) / b
        why: Read it from the first row of Σv = λv.
