set: core
problems:
  - id: last-months-spend-as-covariate
    title: Cutting noise with earlier data
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: covariate-adjustment
    kind: number
    follow_up: covariate-missing-for-newcomers
    params:
      sy: [10, 20]
      rho: [0.6, 0.7, 0.8]
      sx: [5, 8, 16]
    let:
      theta: rho * sy / sx
    where: abs(theta - 1) > 0.2
    question: |
      A user's spend during a test, Y, has standard deviation {{sy}}. Their spend in
      the month before, X, has standard deviation {{sx}} and correlation {{rho}} with Y.
      You analyse Y − θX in place of Y, with the constant θ chosen to make its
      variance least. What is that variance?
    answer: sy^2 * (1 - rho^2)
    model: |
      habit = normal()
      x = sx * habit
      y = sy * (rho * habit + sqrt(1 - rho^2) * normal())
      return y - theta * x
    report: variance
    known:
      - {params: {sy: 20, rho: 0.7, sx: 8}, answer: 204.000}
    traps:
      - answer: sy^2 * (1 - rho)
        name: correlation not squared
        why: The share of variance removed is the square of the correlation.
      - answer: sy^2 + sx^2 - 2 * rho * sx * sy
        name: slope taken as one
        why: That is the plain change Y − X, which is not the best θ.
    hints:
      - Write Var(Y − θX) as a quadratic in θ.
      - The best θ is the slope of the regression of Y on X.
    headline: Regressing out X leaves 1 − ρ² of the variance, {{answer:decimal}}.
    solution: |
      The covariance is {{rho}} × {{sx}} × {{sy}} = {{rho * sx * sy:decimal}}, so the variance is {{sy^2}} − {{2 * rho * sx * sy:decimal}}θ + {{sx^2}}θ².
      It is least at θ = {{theta:decimal}}, where it equals {{sy^2}} × (1 − {{rho}}²) = {{answer:decimal}}.

      X was fixed before assignment, so it has the same expected value in both arms and the
      estimate stays unbiased. This is CUPED, and here it saves {{rho^2:%}} of the users.
    sanity: With no correlation nothing is gained, and with a perfect one no noise is left.

  - id: covariate-missing-for-newcomers
    title: Zeros for users with no history
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 4
    family: covariate-adjustment
    kind: number
    params:
      sy: [10, 20]
      rho: [0.6, 0.7, 0.8]
      back: [50%, 75%]
      mu: [20, 30]
    let:
      vx: back * sy^2 + back * (1 - back) * mu^2
      cov: back * rho * sy^2
      theta: cov / vx
    question: |
      Spend during a test, Y, has mean {{mu}} and standard deviation {{sy}} for new and
      returning users alike. For the {{back}} who are returning, last month's spend
      X has that same mean and standard deviation, and correlation {{rho}} with Y.
      For new users an engineer sets X = 0. You analyse Y − θX, with one constant
      θ for everyone, chosen to make its variance least. What is that variance?
    answer: sy^2 - cov^2 / vx
    tolerance: 1%
    model: |
      habit = normal()
      y = mu + sy * (rho * habit + sqrt(1 - rho^2) * normal())
      x = mu + sy * habit if flip(back) else 0
      return y - theta * x
    report: variance
    known:
      - {params: {sy: 20, rho: 0.8, back: 0.5, mu: 20}, answer: 314.667}
    traps:
      - answer: sy^2 * (1 - back * rho^2)
        name: spread between groups ignored
        why: That needs the gaps filled with the mean. Zeros add variation to X that says nothing about Y.
      - answer: sy^2 * (1 - rho^2)
        name: missing data ignored
        why: That holds for returning users alone.
    hints:
      - The least variance is Var Y − Cov(X, Y)²/Var X, over all users together.
      - Split the variance and the covariance into parts within the two groups and between them.
      - The groups differ in their mean of X, but not in their mean of Y.
    headline: The zeros inflate the variance of X but add no covariance, leaving {{answer:decimal}}.
    solution: |
      Var X has a part within groups, {{back:decimal}} × {{sy^2}}, and a part between them,
      {{back:decimal}} × {{1 - back:decimal}} × {{mu}}². The total is {{vx:decimal}}.

      Y has one mean in both groups, so the covariance comes only from within the
      returning group: {{back:decimal}} × {{rho}} × {{sy^2}} = {{cov:decimal}}.

      The least variance is {{sy^2}} − {{cov:decimal}}²/{{vx:decimal}} = {{answer:decimal}}. Filling with the mean, or adding
      a flag for new users, would bring it down to {{sy^2 * (1 - back * rho^2):decimal}}.
    sanity: If every user were returning, this would be the usual {{sy^2}} × (1 − {{rho}}²).

  - id: choosing-a-covariate
    title: A covariate that is safe
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: covariate-adjustment
    kind: choice
    minutes: 1.5
    question: |
      A randomised test of a new home page measures spend per user. To estimate
      the total effect more precisely, you will adjust for one covariate. Each
      one's correlation with spend is in brackets. Which is best?
    options:
      - text: Visits in the month before the test (0.5)
        right: true
        why: It is the strongest of those that the treatment cannot affect.
      - text: Items put in the basket during the test (0.9)
        name: mediator adjusted for
        why: The page can change this, so adjusting removes part of the effect.
      - text: Pages viewed on the test's first day (0.6)
        name: post-treatment covariate
        why: Even the first day comes after the treatment has begun.
      - text: Age of the account at the start (0.2)
        name: weak covariate
        why: It is safe, but removes only 4% of the variance.
    hints:
      - Which of these could differ between the arms because of the new page?
    headline: Take the most predictive covariate that was fixed before assignment.
    solution: |
      Adjustment subtracts a multiple of the arms' difference in the covariate. That
      is harmless only if the difference is pure noise, as it is for anything fixed
      before assignment. Of those, earlier visits remove the most variance, 0.5² = 25%.
    sanity: Adjusting for spend itself has correlation 1, and would make every effect zero.
