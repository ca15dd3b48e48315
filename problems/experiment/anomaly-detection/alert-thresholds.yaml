set: core
problems:
  - id: false-alarms-from-a-z-rule
    title: False alarms from a z-score rule
    archetype: puzzle
    patterns: [symmetry]
    topic: anomaly-detection
    difficulty: 2
    family: alert-thresholds
    kind: probability
    tolerance: 2%
    params:
      mu: [100, 120, 200]
      sigma: [10, 20, 25]
      z: [1.2, 1.6, 2]
    question: |
      Healthy response times are normal, with a mean of {{mu}} ms and a variance of
      {{sigma^2}} ms². A monitor flags any response at least as far from the mean, in
      either direction, as one of {{mu + z * sigma}} ms. What is the probability that it flags a
      healthy response? The standard normal CDF has Φ(1.2) = 0.8849,
      Φ(1.6) = 0.9452 and Φ(2) = 0.9772.
    answer: 2 * Phi(-z)
    model: |
      return abs(normal(mu, sigma) - mu) >= z * sigma
    known:
      - params: {mu: 100, sigma: 10, z: 2}
        answer: 0.0455002638964
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: That counts slow responses only. Unusually fast ones are flagged too.
      - answer: 2 * Phi(z) - 1
        name: complement forgotten
        why: That is the chance that a healthy response is left alone.
    cue: The rule works in either direction, and the two tails of a bell curve are mirror images.
    hints:
      - Turn the threshold into a z-score.
      - Find the area of the upper tail. What else is flagged?
    headline: The threshold is at z = {{z}}, and the two tails together hold {{answer}}.
    solution: |
      The standard deviation is {{sigma}} ms, so the threshold is {{z * sigma}}/{{sigma}} = {{z}} standard deviations out.

      The upper tail holds 1 − {{Phi(z):.4f}} = {{Phi(-z):.4f}}. The lower tail, below {{mu - z * sigma}} ms, holds as much again,
      which makes about {{answer:.3f}}.
    sanity: It is well under {{1 / z^2:decimal}}, Chebyshev's bound for any distribution at all.
