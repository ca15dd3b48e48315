set: core
problems:
  - id: two-fund-volatility
    title: Volatility of a two-fund portfolio
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 2
    family: portfolio-variance
    kind: number
    params:
      sa: [10, 15, 20]
      sb: [20, 30, 40]
      rho: [-0.5, -0.25, 0.25, 0.5]
      w: [0.4, 0.6, 0.8]
    let:
      x: w * sa
      y: (1 - w) * sb
      v: x^2 + y^2 + 2 * rho * x * y
    where: sa < sb
    question: |
      The yearly returns of funds A and B have standard deviations {{sa}}% and
      {{sb}}%, and correlation {{rho}}. You put {{w:%}} of your money in A and the
      rest in B. What is the standard deviation of your return for the year,
      in percentage points?
    answer: sqrt(v)
    unit: percentage points
    model: |
      shock = normal()
      a = sa * shock
      b = sb * (rho * shock + sqrt(1 - rho^2) * normal())
      return w * a + (1 - w) * b
    report: sd
    traps:
      - answer: x + y
        name: sds added
        why: Standard deviations add only when the correlation is 1.
      - answer: sqrt(x^2 + y^2)
        name: covariance left out
        why: That would hold for uncorrelated funds. The variance also has twice the covariance.
    hints:
      - Work with variances, and take the root at the end.
      - Var(U + V) = Var(U) + Var(V) + 2 Cov(U, V), where U and V are the two weighted returns.
    headline: Add the two weighted variances and twice the covariance, then take the root, {{answer}}.
    solution: |
      The holdings contribute standard deviations of {{w}} × {{sa}} = {{x:decimal}} and
      {{1 - w:decimal}} × {{sb}} = {{y:decimal}} points.

      The variance of their sum is
      {{x:decimal}}² + {{y:decimal}}² + 2 × ({{rho}}) × {{x:decimal}} × {{y:decimal}} = {{v:decimal}},
      whose square root is {{answer}}.
    sanity: It lies between {{abs(x - y):decimal}} and {{x + y:decimal}}, the values at correlations of −1 and 1.
    follow_up: two-fund-least-variance
    general: With weights a and b, the variance is a²σ₁² + b²σ₂² + 2abρσ₁σ₂.

  - id: two-fund-least-variance
    title: The calmest mix of two funds
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 3
    family: portfolio-variance
    kind: number
    params:
      sa: [10, 15, 20]
      sb: [20, 30, 40]
      rho: [-0.5, -0.25, 0.25, 0.5]
    let:
      c: rho * sa * sb
      d: sa^2 + sb^2 - 2 * c
      best: (sb^2 - c) / d
      v: (sa^2 * sb^2 - c^2) / d
    where: sa < sb and sqrt(v) < 0.965 * sa and abs(sa * sb / sqrt((sa^2 + sb^2) * v) - 1) > 0.03
    question: |
      The yearly returns of funds A and B have standard deviations {{sa}}% and
      {{sb}}%, and correlation {{rho}}. You split all your money between them in
      any proportions you like, short positions included. What is the smallest
      standard deviation your return can have, in percentage points?
    answer: sqrt(v)
    unit: percentage points
    model: |
      shock = normal()
      a = sa * shock
      b = sb * (rho * shock + sqrt(1 - rho^2) * normal())
      return best * a + (1 - best) * b
    report: sd
    known:
      - params: {sa: 10, sb: 20, rho: -0.5}
        answer: 6.546537
      - params: {sa: 10, sb: 40, rho: 0.5}
        answer: 9.607689
    traps:
      - answer: sa
        name: greedy for optimal
        why: That is fund A alone. Some position in B, long or short, lowers the risk further.
      - answer: sa * sb / sqrt(sa^2 + sb^2)
        name: covariance left out
        why: That is the least risk for uncorrelated funds.
    hints:
      - Write the variance as a function of the weight w on A.
      - It is a quadratic in w. Set its derivative to zero.
    headline: The variance is a parabola in the weight, lowest with {{best}} in A, where the standard deviation is {{answer}}.
    solution: |
      The covariance is ({{rho}}) × {{sa}} × {{sb}} = {{c:decimal}}. With weight w on A,
      the variance is {{sa^2}}w² + {{sb^2}}(1 − w)² + 2 × ({{c:decimal}}) × w(1 − w),
      which is {{d:decimal}}w² − {{2 * (sb^2 - c):decimal}}w + {{sb^2}}.

      This is least at w = {{sb^2 - c:decimal}}/{{d:decimal}}, where it equals
      {{sb^2}} − {{sb^2 - c:decimal}}²/{{d:decimal}} = {{v:decimal}}. The root is {{answer}}.
    sanity: Holding only A is allowed, so the answer cannot exceed {{sa}}. At a correlation of ±1 a perfect hedge would bring it to 0.
    general: With covariance c, the least variance is (σ₁²σ₂² − c²)/(σ₁² + σ₂² − 2c).
    steps:
      - question: What is the covariance of the two returns, in squared points?
        answer: c
        why: Multiply the correlation by both standard deviations.
        topic: covariance
      - question: Write the variance with a weight w on A. Which w makes it least?
        answer: best
        why: It is {{d:decimal}}w² − {{2*(sb^2 - c):decimal}}w + {{sb^2}}, a parabola.
      - question: What is the standard deviation at that weight?
        unit: percentage points
        answer: sqrt(v)
        why: The variance there is {{v:decimal}}.

  - id: many-correlated-shares
    title: The risk that will not diversify
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 3
    family: portfolio-variance
    kind: number
    symbols: [n, r]
    report: variance
    params:
      n: 2..9
      r: [0.1, 0.2, 0.3, 0.5, 0.6, 0.8]
      vol: [2, 3, 4]
    question: |
      The returns of {{n}} shares each have standard deviation {{vol}}, and every pair has
      correlation {{r}}, where n ≥ 2 and 0 < r < 1. You put the same amount in each. What is the
      variance of your portfolio's return?
    answer: vol^2*(r + (1 - r)/n)
    model: |
      # Only variances and covariances matter, so each shock takes two values.
      market = vol * sqrt(r) * choice([-1, 1])
      return market + vol * sqrt(1 - r) * (2 * binomial(n, 1/2) - n) / n
    traps:
      - answer: vol^2/n
        name: covariance left out
        why: That is for uncorrelated shares.
      - answer: vol^2*(1/n + r)
        name: overlap counted twice
        why: There are n(n − 1) covariance terms, not n².
    hints:
      - The variance of a sum is the sum of every entry in the covariance matrix.
      - How many entries are on the diagonal, and how many off it?
    headline: Only the part that is not shared shrinks with n, which gives {{answer}}.
    solution: |
      The covariance matrix has n entries of {{vol^2}} and n(n − 1) of {{vol^2}}r. The portfolio's
      return is the sum divided by n, so add them and divide by n², to get {{answer}}.
    sanity: However many shares you hold, the variance stays above {{vol^2}}r.
    general: The variance is σ²(ρ + (1 − ρ)/n).
    steps:
      - question: What is the covariance of two different shares?
        symbols: [r]
        answer: vol^2*r
        why: Multiply the correlation by both standard deviations.
        topic: covariance
      - question: What is the variance of the sum of all the returns?
        answer: vol^2*(n + n*(n - 1)*r)
        why: There are n variances and n(n − 1) covariances.
      - question: And of their average?
        answer: vol^2*(r + (1 - r)/n)
        why: Divide by n².

  - id: risk-left-after-a-hedge
    title: Hedging jet fuel with crude
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 2
    family: portfolio-variance
    kind: number
    report: sd
    params:
      risk: [20, 30, 50]
      other: [10, 25]
      rho: [0.6, 0.8, 0.9]
    question: |
      An airline's monthly fuel bill has a standard deviation of {{risk}} thousand dollars. The
      monthly gain on one crude oil contract has a standard deviation of {{other}} thousand, and a
      correlation of {{rho}} with the bill. It may hold any number of contracts, fractions
      included. What is the least standard deviation of the bill net of those gains, in thousands
      of dollars?
    answer: risk*sqrt(1 - rho^2)
    unit: thousand dollars
    model: |
      shock = normal()
      bill = risk * (rho * shock + sqrt(1 - rho^2) * normal())
      held = argmin([risk^2 + (k/25*other)^2 - 2*rho*risk*other*k/25 for k in range(115)]) / 25
      return bill - held * other * shock
    traps:
      - answer: risk*(1 - rho)
        name: sds added
        why: The hedge removes a share ρ² of the variance, not a share ρ of the standard deviation.
      - answer: risk*(1 - rho^2)
        name: variance for sd
        why: That is the share of the variance left. Take its root.
    hints:
      - Write the variance with h contracts, and minimise it.
      - This is a regression of the bill on the contract. What share of the variance is left?
    headline: The best hedge removes {{rho^2:%}} of the variance, which leaves {{answer}}.
    solution: |
      With h contracts the variance is {{risk^2}} − {{2*rho*risk*other:decimal}}h + {{other^2}}h²,
      which is least at h = {{rho*risk/other:decimal}}. It is then {{risk^2}} × (1 − {{rho}}²),
      whose root is {{answer}}.
    sanity: Even a correlation of 0.87 only halves the standard deviation.
    general: The best hedge ratio is ρσ₁/σ₂, and it leaves a standard deviation of σ₁√(1 − ρ²).
