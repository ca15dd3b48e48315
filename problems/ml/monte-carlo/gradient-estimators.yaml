set: core
problems:
  - id: score-gradient-best-baseline
    title: The best baseline for a policy gradient
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 4
    family: gradient-estimators
    kind: number
    params:
      mu: [0.5, 1, 1.5, 2, 2.5, 3]
    let:
      square: mu^4 + 18 * mu^2 + 15
      best: mu^2 + 3
    question: |
      An action x is normal with mean μ and variance 1, and earns the reward x².
      From one action, you estimate the gradient of the expected reward with
      respect to μ by (x² − b)(x − μ), where b is a constant baseline. At
      μ = {{mu}}, which b gives this estimate the smallest variance? For a
      standard normal z, E[z⁴] = 3.
    answer: best
    model: |
      # The best b is the least-squares coefficient of the raw estimate on the score.
      x = normal(mu, 1)
      score = x - mu
      return x^2 * score * score, score^2
    report: ratio
    known:
      - params: {mu: 1.5}
        answer: 5.25000
      - params: {mu: 0.7}
        answer: 3.49000
      - params: {mu: -2.2}
        answer: 7.84000
    traps:
      - answer: mu^2 + 1
        name: weights ignored
        why: The mean reward is the usual baseline, but not the best. Actions far from μ count for more.
      - answer: mu^2
        name: mean inside function
        why: That is the reward of the average action.
    hints:
      - Does b change the mean of the estimate? If not, minimise its mean square.
      - With z = x − μ, minimise E[(x² − b)² z²]. That is a weighted least-squares problem.
    headline: The best baseline is the mean reward weighted by the squared score, μ² + 3 = {{answer:decimal}}.
    solution: |
      Write x = μ + z. Since E[bz] = 0, the estimate has mean 2μ for every b, so
      it is enough to minimise E[(x² − b)² z²].

      The derivative in b vanishes at b = E[x²z²]/E[z²]. Odd moments are zero, so
      E[(μ² + 2μz + z²)z²] = μ² + 3, and b = {{answer:decimal}}.

      This cuts the variance from {{square - 4 * mu^2:decimal}}, with no baseline, to {{square - 4 * mu^2 - best^2:decimal}}.
    sanity: Reparameterising gives the estimate 2(μ + z), whose variance of 4 is lower still. It needs a differentiable reward.
