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
      - params: {end: smallest, sign: -1, a: 0.6, b: 0.5}
        answer: -0.39282
    traps:
      - answer: a * b
        name: special case for general
        why: That is the value when the index is all that links them. It is the middle of the range.
      - answer: sign
        name: constraint ignored
        why: That would need the two correlations with the index to be {{"equal" if sign > 0 else "equal and opposite"}}.
    hints:
      - Split each standardised return into a multiple of the index and a remainder uncorrelated with it.
      - The remainders have standard deviations √(1 − ρ²). Their own correlation can be anything from −1 to 1.
    steps:
      - question: |
          Give all three variance 1. The stock is {{a}} times the index plus a remainder U,
          uncorrelated with the index. What is Var(U)?
        answer: 1 - a^2
        why: The two parts are uncorrelated, so their variances add up to 1.
      - question: |
          Split the bond in the same way, with remainder V. What would the stock and bond's
          correlation be if U and V were uncorrelated?
        answer: a * b
        topic: covariance
        why: Only the shared index would contribute.
      - question: What is the largest that Cov(U, V) can be?
        answer: room
        why: It is the product of their standard deviations, when one is a positive multiple of the other. The smallest is its negative.
      - question: So what is the {{end}} correlation between the stock and the bond?
        answer: a * b + sign * room
        why: It is the index's contribution plus Cov(U, V).
    headline: Correlations are cosines, and the third angle lies between the difference and the sum of the other two, which gives {{answer:decimal}}.
    solution: |
      Standardise everything and call the index Z. The stock is {{a}}Z + U and the
      bond is ({{b}})Z + V, where U and V are uncorrelated with Z and have
      variances {{1 - a^2:decimal}} and {{1 - b^2:decimal}}.

      The correlation sought is {{a * b:decimal}} + Cov(U, V). That covariance can be
      anything within ±√({{1 - a^2:decimal}} × {{1 - b^2:decimal}}) = ±{{room:decimal}}, the
      ends being reached when V is a multiple of U. The {{end}} value is {{answer:decimal}}.
    general: |
      Given correlations a and b with a third variable, the correlation can be anything within ab
      ± √((1 − a²)(1 − b²)).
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
      - params: {n: 6, r: 0.6}
        answer: 0.23200
    traps:
      - answer: -1 / (n - 1)
        name: constraint ignored
        why: That is the floor for any {{n}} variables. There the standardised signals sum to a constant, which could not predict the return.
      - answer: r^2
        name: special case for general
        why: That holds if the signals' errors are uncorrelated. They can be negatively correlated.
      - answer: 2 * r^2 - 1
        name: special case for general
        why: One pair can go that low, but not all the pairs at once.
    cue: An average over all pairs is what appears when the variance of a sum is expanded.
    hints:
      - Standardise the signals and add them up. Where does the average correlation appear?
      - Find the variance of the sum and its covariance with the return.
      - The correlation between the sum and the return cannot exceed 1.
    steps:
      - question: |
          All the pairs appear in the variance of a sum. Give everything variance 1, and let S be
          the sum of the signals. What is the covariance of S with the return?
        answer: n * r
        topic: covariance
        why: Covariance is linear, and each signal contributes {{r}}.
      - question: No correlation exceeds 1. What is the smallest that Var(S) can be?
        answer: (n * r)^2
        why: The squared covariance is at most Var(S) times the return's variance of 1.
      - question: |
          Expand Var(S) in terms of the average correlation. What is the smallest that this
          average can be?
        answer: (n * r^2 - 1) / (n - 1)
        why: Var(S) = {{n}} + {{n * (n - 1)}}ρ. Signals whose errors sum to zero reach the bound.
    headline: The sum of the signals cannot be more than perfectly correlated with the return, which forces an average of at least {{answer}}.
    solution: |
      Give everything variance 1, let S be the sum of the signals and let ρ be
      the average. Then Var(S) = {{n}} + {{n * (n - 1)}}ρ, and the covariance of S with
      the return is {{n}} × {{r}} = {{n * r:decimal}}.

      A squared covariance is at most the product of the variances, so
      {{(n * r)^2:decimal}} ≤ {{n}} + {{n * (n - 1)}}ρ, that is, ρ ≥ {{answer}}.

      The bound is reached when each signal is {{r}} times the return plus an
      error uncorrelated with the return, and the errors sum to zero.
    general: |
      If n ≥ 2 signals each have correlation r with a target, their average correlation is at
      least (nr² − 1)/(n − 1).
    sanity: Signals unrelated to the return give the familiar floor −1/(n − 1). Perfect signals give 1.

  - id: which-covariance-matrix
    title: A matrix that could be real
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 2
    minutes: 1.5
    family: correlation-bounds
    kind: choice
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
        name: constraint ignored
        why: Positive entries are not enough. This implies a correlation of {{a * b + 1}}/{{a * b}}, above 1.
      - text: Rows ({{a^2}}, −{{a * b - 3}}) and ({{a * b - 3}}, {{b^2}})
        name: constraint ignored
        why: Cov(X, Y) and Cov(Y, X) are the same number.
      - text: Rows (−{{a^2}}, −{{a + b}}) and (−{{a + b}}, −{{b^2}})
        name: sign reversed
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

  - id: lowest-common-correlation
    title: Everyone hedges everyone
    archetype: estimation
    patterns: [linearity]
    topic: multivariate-normal
    difficulty: 3
    family: correlation-bounds
    kind: number
    params:
      n: 2..13
    symbols: [n]
    question: |
      A fund says that every pair of its {{n}} strategies has the same correlation. There are at
      least two strategies. What is the lowest that this correlation could be?
    answer: -1 / (n - 1)
    model: |
      # Shares of a fixed pot have a sum with no variance, which is the extreme case.
      winner = die(n)
      return winner == 1, winner == 2
    report: correlation
    known:
      - {params: {n: 8}, answer: -0.14286}
    traps:
      - answer: -1
        name: constraint ignored
        why: If two strategies both mirror a third, they agree with each other.
      - answer: -1 / n
        name: off by one
        why: Each strategy has n − 1 partners, not n.
    cue: One number is shared by all pairs, and all pairs appear in the variance of a sum.
    hints:
      - What quantity involves every pair, and can never be negative?
      - Standardise the strategies and expand the variance of their sum.
    steps:
      - question: |
          Give each strategy variance 1 and expand the variance of their sum. Besides the
          variances, how many covariance terms are there, counting both orders of a pair?
        answer: n * (n - 1)
        topic: covariance
        why: Each strategy is paired with each of the others.
      - question: That variance cannot be negative. What is the lowest common correlation?
        answer: -1 / (n - 1)
        why: Solve n + n(n − 1)ρ ≥ 0.
    headline: The variance of the sum cannot be negative, which puts the floor at {{answer}}.
    solution: |
      Standardise the strategies. Their sum has variance n + n(n − 1)ρ, which must be at least 0,
      so ρ ≥ {{answer}}.

      The floor is reached when the sum is constant. For instance, take independent variables of
      equal variance and subtract their average from each.
    general: |
      An n by n matrix with 1 on the diagonal and ρ elsewhere is a correlation matrix exactly when
      −1/(n − 1) ≤ ρ ≤ 1.
    sanity: Two strategies can reach −1. Very many can do hardly better than uncorrelated.
    follow_up: signals-must-overlap
