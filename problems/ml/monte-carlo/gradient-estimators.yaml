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
    general: The best constant baseline is E[reward × score²]/E[score²].
    steps:
      - question: Write z = x − μ. What is the mean of bz, the part that the baseline subtracts?
        answer: 0
        why: So b leaves the mean alone, and you need only minimise the mean square.
      - question: The mean square is E[x⁴z²] − 2bE[x²z²] + b². What is E[x²z²]?
        answer: best
        why: Expand (μ + z)²z². Odd moments vanish.
      - question: Which b minimises it?
        answer: best
        why: The parabola is least where b equals that mean.

  - id: noise-in-a-policy-gradient
    title: Why a constant reward makes noise
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 2
    family: gradient-estimators
    kind: number
    params:
      low: [2, 5, 10]
      gap: [2, 4]
    question: |
      A policy picks A with probability 1/(1 + exp(−θ)), and otherwise B. A pays {{low + gap}} and B
      pays {{low}}. From one action, you estimate the gradient of the mean reward by the reward
      times the derivative in θ of the log-probability of that action. At θ = 0, what is the
      variance of the estimate?
    answer: (2 * low + gap)^2 / 16
    model: |
      picks_a = flip()
      return (low + gap * picks_a) * (picks_a - sigmoid(0))
    report: variance
    traps:
      - answer: ((low + gap)^2 + low^2) / 8
        name: second moment for variance
        why: Subtract the squared mean.
      - answer: gap^2 / 16
        name: assumed independence
        why: The reward's variance cannot just be multiplied by the score's. The reward's level matters too.
    hints:
      - The derivative of the log-probability is 1/2 for A and −1/2 for B.
      - The estimate takes two values, with equal chance.
    headline: |
      The estimate is {{(low + gap) / 2:decimal}} or {{-low / 2:decimal}}, so its variance is
      {{answer:decimal}}.
    solution: |
      The score is 1 − p for A and −p for B, with p = 1/2. So the estimate is
      {{(low + gap) / 2:decimal}} or {{-low / 2:decimal}}, and its variance is the square of half
      the gap between them, {{answer:decimal}}.
    sanity: |
      Subtracting the mean reward would make both values {{gap / 4:decimal}}, the true gradient,
      with no noise at all.
    general: With rewards a and b and even chances, the variance is (a + b)²/16.

  - id: explain-gradient-through-a-sample
    title: Differentiating through a random draw
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 4
    family: gradient-estimators
    kind: explain
    minutes: 4
    question: |
      You need the gradient of an expected reward with respect to the parameters of the distribution
      that you sample from. Give two unbiased estimators, and say when you would use each.
    points:
      - The score-function estimator is the reward times the gradient of the log-probability of the draw.
      - It works for discrete draws and black-box rewards, but is noisy.
      - The score has mean 0, so a baseline that does not depend on the draw adds no bias and can cut variance.
      - Reparameterising writes the draw as a smooth function of the parameters and fixed noise.
      - That usually has less variance, but needs a continuous draw and a differentiable reward.
    hints:
      - Put the parameters either in the probabilities or in the values.
    headline: Differentiate the probability, which needs little, or the sample, which is usually less noisy.
    solution: |
      Since ∇p = p∇ln p, the gradient of Σ pR is E[R∇ln p]. This only makes rewarded draws likelier,
      and never learns which way a draw should have moved.

      With x = μ + σε, the gradient in μ is E[R′(x)], which uses that direction. So autoencoders
      reparameterise, and policies over tokens use the score.
    sanity: If the reward is a step, its derivative is 0 almost everywhere, and reparameterising wrongly gives 0.
