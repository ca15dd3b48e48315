set: core
problems:
  - id: third-correlation-extreme
    title: How far the third correlation can go
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 4
    family: correlation-bounds
    kind: number
    cases:
      - {end: smallest, sign: -1}
      - {end: largest, sign: 1}
    params:
      a: [0.6, 0.8, 0.9]
      b: [-0.6, 0.28, 0.5, 0.7]
    let:
      room: sqrt((1 - a^2) * (1 - b^2))
    where: 0.05 < abs(a * b + sign * room) < 0.965
    question: |
      The returns of a stock have correlation {{a}} with an index. The returns
      of a bond have correlation {{b}} with the same index. What is the {{end}}
      value that the correlation between the stock and the bond can take?
    answer: a * b + sign * room
    known:
      - params: {a: 0.8, b: 0.5, sign: -1}
        answer: -0.119615
      - params: {a: 0.6, b: -0.6, sign: 1}
        answer: 0.280000
    traps:
      - answer: a * b
        name: correlations multiplied
        why: That is the value when the index is all that links them. It is the middle of the range.
      - answer: sign
        name: constraint ignored
        why: That would need the two correlations with the index to be {{"equal" if sign > 0 else "equal and opposite"}}.
    hints:
      - Split each standardised return into a multiple of the index and a remainder uncorrelated with it.
      - The remainders have standard deviations √(1 − ρ²). Their own correlation can be anything from −1 to 1.
    headline: Correlations are cosines, and the third angle lies between the difference and the sum of the other two, which gives {{answer:decimal}}.
    solution: |
      Standardise everything and call the index Z. The stock is {{a}}Z + U and the
      bond is ({{b}})Z + V, where U and V are uncorrelated with Z and have
      variances {{1 - a^2:decimal}} and {{1 - b^2:decimal}}.

      The correlation sought is {{a * b:decimal}} + Cov(U, V). That covariance can be
      anything within ±√({{1 - a^2:decimal}} × {{1 - b^2:decimal}}) = ±{{room:decimal}}, the
      ends being reached when V is a multiple of U. The {{end}} value is {{answer:decimal}}.
    sanity: If the stock tracked the index perfectly, the range would shrink to the single value {{b}}.

  - id: signals-must-overlap
    title: Good signals cannot all be different
    archetype: estimation
    patterns: [linearity]
    topic: multivariate-normal
    difficulty: 5
    family: correlation-bounds
    kind: number
    params:
      n: [4, 5, 6, 9, 11]
      r: [0.3, 0.4, 0.6, 0.7, 0.8]
    where: abs(n * r^2 - 1) > 0.05
    question: |
      Each of {{n}} trading signals has correlation {{r}} with tomorrow's return.
      You average the correlations between the signals over all
      {{comb(n, 2)}} pairs. What is the smallest value that this average can take?
    answer: (n * r^2 - 1) / (n - 1)
    known:
      - params: {n: 5, r: 0.6}
        answer: 0.200000
      - params: {n: 4, r: 0.3}
        answer: -0.213333
    traps:
      - answer: -1 / (n - 1)
        name: constraint ignored
        why: That is the floor for any {{n}} variables. There the standardised signals sum to a constant, which could not predict the return.
      - answer: r^2
        name: correlations multiplied
        why: That holds if the signals' errors are uncorrelated. They can be negatively correlated.
      - answer: 2 * r^2 - 1
        name: pairwise bound only
        why: One pair can go that low, but not all the pairs at once.
    cue: An average over all pairs is what appears when the variance of a sum is expanded.
    hints:
      - Standardise the signals and add them up. Where does the average correlation appear?
      - Find the variance of the sum and its covariance with the return.
      - The correlation between the sum and the return cannot exceed 1.
    headline: The sum of the signals cannot be more than perfectly correlated with the return, which forces an average of at least {{answer}}.
    solution: |
      Give everything variance 1, let S be the sum of the signals and let ρ be
      the average. Then Var(S) = {{n}} + {{n * (n - 1)}}ρ, and the covariance of S with
      the return is {{n}} × {{r}} = {{n * r:decimal}}.

      A squared covariance is at most the product of the variances, so
      {{(n * r)^2:decimal}} ≤ {{n}} + {{n * (n - 1)}}ρ, that is, ρ ≥ {{answer}}.

      The bound is reached when each signal is {{r}} times the return plus an
      error uncorrelated with the return, and the errors sum to zero.
    sanity: Signals unrelated to the return give the familiar floor −1/(n − 1). Perfect signals give 1.

  - id: which-covariance-matrix
    title: A matrix that could be real
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 2
    family: correlation-bounds
    kind: choice
    minutes: 1.5
    params:
      a: 2..4
      b: 5..7
    question: |
      Four risk systems each report a covariance matrix for the same two
      assets, written here row by row. Which of them could be right?
    options:
      - text: Rows ({{a^2}}, −{{a * b - 1}}) and (−{{a * b - 1}}, {{b^2}})
        right: true
        why: It is symmetric, and it implies a correlation of −{{a * b - 1}}/{{a * b}}, which is allowed.
      - text: Rows ({{a^2}}, {{a * b + 1}}) and ({{a * b + 1}}, {{b^2}})
        name: correlation beyond one
        why: Positive entries are not enough. This implies a correlation of {{a * b + 1}}/{{a * b}}, above 1.
      - text: Rows ({{a^2}}, −{{a * b - 3}}) and ({{a * b - 3}}, {{b^2}})
        name: asymmetric covariance
        why: Cov(X, Y) and Cov(Y, X) are the same number.
      - text: Rows (−{{a^2}}, −{{a + b}}) and (−{{a + b}}, −{{b^2}})
        name: negative variance
        why: Its determinant is positive, but the diagonal holds variances, which cannot be negative.
    hints:
      - What does each entry mean, and what correlation would each matrix imply?
    headline: A covariance matrix is symmetric and gives no portfolio a negative variance.
    solution: |
      A portfolio with weights w has variance wᵀΣw, so Σ must be positive
      semi-definite as well as symmetric.

      For two assets, that means variances of at least 0 and a covariance no
      larger in size than the product of the standard deviations, here
      {{a}} × {{b}} = {{a * b}}. The covariance itself may be negative.
    sanity: With covariance {{a * b + 1}}, the portfolio {{b}}X − {{a}}Y would have variance −{{2 * a * b}}.
