set: core
problems:
  - id: spread-from-a-covariance-matrix
    title: A variance from a covariance matrix
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 2
    family: mixing-normals
    kind: number
    params:
      a: [4, 6, 9]
      b: [5, 8]
      c: [6, 10]
      ab: [2, 3]
      ac: [-1, 1]
      bc: [1, 2]
    let:
      diagonal: a + 4 * b + c
      cross: -2 * ab + ac - 2 * bc
    question: |
      Three prices X, Y and Z have this covariance matrix.

      {{[["", "X", "Y", "Z"], ["X", a, ab, ac], ["Y", ab, b, bc], ["Z", ac, bc, c]]:table}}

      What is the variance of X − 2Y + Z?
    answer: diagonal + 2 * cross
    model: |
      # One shared shock for each pair, and a private one that makes up each variance.
      xy, xz, yz = normal(0, sqrt(ab)), normal(0, sqrt(abs(ac))), normal(0, sqrt(bc))
      x = xy + xz + normal() * sqrt(a - ab - abs(ac))
      y = xy + yz + normal() * sqrt(b - ab - bc)
      z = xz * ac + yz + normal() * sqrt(c - abs(ac) - bc)
      return x - 2 * y + z
    report: variance
    traps:
      - answer: diagonal
        name: assumed independence
        why: That uses the diagonal only. The prices are correlated.
      - answer: diagonal + cross
        name: covariance left out
        why: Each pair appears twice in the matrix, and so twice in the sum.
    hints:
      - Multiply each entry by the weights of its row and its column.
      - The weights are 1, −2 and 1. Add all nine products.
    headline: With weights w = (1, −2, 1), the variance is wᵀΣw = {{answer}}.
    solution: |
      The diagonal contributes {{a}} + 4 × {{b}} + {{c}} = {{diagonal}}.

      The pairs XY, XZ and YZ have weights −2, 1 and −2, so they contribute −{{-cross}}, and each
      appears twice. The variance is {{diagonal}} − {{-2 * cross}} = {{answer}}.
    general: A combination with weights w has variance wᵀΣw, whatever the distribution.
    sanity: Y moves with both X and Z, so selling it hedges them, and the variance is below {{diagonal}}.

  - id: simulate-a-correlated-pair
    title: Building a correlated pair
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 2
    family: mixing-normals
    kind: number
    params:
      rho: [0.28, 0.6, 0.8, -0.6]
      sd: [5, 10, 25]
    question: |
      You have independent standard normals U and V. You set X = U and Y = aU + bV, with b
      positive. Y must have standard deviation {{sd}} and correlation {{rho}} with X. What is b?
    answer: sd * sqrt(1 - rho^2)
    model: |
      # Try weights in tenths until both requirements hold.
      a = sum(i / 10 for i in range(-250, 251) if i / 10 / sd == rho)
      return sum(i / 10 for i in range(251) if a^2 + (i / 10)^2 == sd^2)
    traps:
      - answer: sd * (1 - abs(rho))
        name: sds added
        why: The two parts' variances add up to Var(Y), not their standard deviations.
      - answer: sd^2 * (1 - rho^2)
        name: variance for sd
        why: That is b². Take its root.
    hints:
      - Find Cov(X, Y) and Var(Y) in terms of a and b.
      - The correlation fixes a. Then a² + b² must be {{sd^2}}.
    headline: The correlation fixes a, and b supplies the rest of the variance, so b = {{answer:decimal}}.
    solution: |
      Cov(X, Y) = a, so the correlation is a/{{sd}}, and a = {{rho * sd:decimal}}.

      Var(Y) = a² + b² = {{sd^2}}, so b = {{answer:decimal}}. These weights form the second row of
      the Cholesky factor of the covariance matrix.
    general: Y = σ(ρU + √(1 − ρ²)V) has standard deviation σ and correlation ρ with U.
    sanity: A correlation of 0 would give b = {{sd}}, and one of ±1 would give b = 0.

  - id: better-of-two-correlated-funds
    title: The better of two correlated funds
    archetype: estimation
    patterns: [symmetry]
    topic: multivariate-normal
    difficulty: 4
    family: mixing-normals
    kind: number
    params:
      r: [-0.8, -0.6, -0.4, -0.2, 0, 0.1, 0.3, 0.5, 0.7, 0.9]
    symbols: [r]
    question: |
      Two funds' returns are jointly normal, each with mean 0 and variance 1. Their correlation is
      {{r}}, strictly between −1 and 1. A note pays whichever return is higher, even if it is
      negative. What is its expected payout?
    answer: sqrt((1 - r) / pi)
    model: |
      x = normal()
      return max(x, r * x + normal(0, sqrt(1 - r^2)))
    traps:
      - answer: 0
        name: mean inside function
        why: That is the larger of the means. The mean of the larger is higher.
      - answer: 2 * sqrt((1 - r) / pi)
        name: factor of two
        why: That is the mean gap. The larger is only half the gap above the midpoint.
      - answer: 1 / sqrt(pi)
        name: assumed independence
        why: That is the value at zero correlation.
    cue: The larger and the smaller lie equally far either side of their midpoint.
    hints:
      - Write the larger of two numbers in terms of their sum and their difference.
      - The difference is normal. What is its mean absolute value?
    steps:
      - question: |
          The larger return is the midpoint plus half the gap, so look at the gap. What is the
          variance of the difference between the returns?
        answer: 2 - 2 * r
        topic: covariance
        why: Var(X − Y) = Var(X) + Var(Y) − 2 Cov(X, Y).
      - question: What is the mean absolute value of that difference?
        answer: 2 * sqrt((1 - r) / pi)
        topic: normal-distribution
        why: It is normal with mean 0, so this is its standard deviation times √(2/π).
      - question: So what is the expected payout?
        answer: sqrt((1 - r) / pi)
        why: The midpoint has mean 0, which leaves half the mean gap.
    headline: The maximum is the midpoint plus half the absolute difference, which averages {{answer}}.
    solution: |
      max(X, Y) = (X + Y)/2 + |X − Y|/2, and the first term has mean 0.

      X − Y is normal with variance {{2 * (1 - r)}}, and its mean absolute value is √(2/π) times
      its standard deviation. Half of that is {{answer}}.
    general: Jointly normal X and Y with a common mean μ have E[max(X, Y)] = μ + SD(X − Y)/√(2π).
    sanity: As the correlation nears 1 the choice is worthless. Near −1 the payout is |X|, with mean √(2/π).

  - id: explain-simulating-correlated-assets
    title: Simulating a correlated book
    archetype: estimation
    patterns: []
    topic: multivariate-normal
    difficulty: 4
    minutes: 4
    family: mixing-normals
    kind: explain
    question: |
      You must simulate jointly normal returns for 500 assets. Each entry of your covariance
      matrix was estimated from whichever days that pair had in common, and the factorisation
      routine rejects the matrix. Explain how the simulation should work, why it fails, how you
      would repair it, and what the normal model still misses.
    points:
      - Factor Σ as LLᵀ, by Cholesky or eigenvectors, and return the means plus LZ for independent standard normals Z.
      - A covariance matrix must be positive semidefinite, since wᵀΣw is a portfolio's variance.
      - Entries estimated from different days need not fit together, so an eigenvalue can be negative.
      - Even complete data give a singular matrix when there are no more days than assets.
      - Repair it by raising negative eigenvalues and rescaling, by shrinking towards a diagonal matrix, or with a factor model.
      - Joint normality understates heavy tails and joint crashes, so try a multivariate t or stress scenarios.
    hints:
      - What would a negative eigenvalue say about some portfolio?
    headline: Multiply independent normals by a square root of Σ, which exists only if no portfolio has negative variance.
    solution: |
      If Σ = LLᵀ and Z holds independent standard normals, LZ has covariance Σ. Such an L exists
      only when Σ is positive semidefinite, and the usual Cholesky routine needs every eigenvalue
      to be strictly positive.

      Pairs measured on different days can contradict each other, so that some portfolio appears
      to have negative variance. Using only complete days removes that, but with 500 days or fewer
      the matrix is singular.

      I would raise the bad eigenvalues to a small positive floor and rescale to the original
      variances. Shrinking towards a diagonal, or fitting a few factors, also cuts the estimation
      noise.

      The result still has thin tails, and its extremes rarely coincide. For risk I would compare
      it with a multivariate t and with past crises.
    sanity: Correlations of 0.9, 0.9 and −0.9 could each be seen in a different year, but no three variables have them at once.
