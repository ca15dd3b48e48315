set: core
problems:
  - id: best-seed-on-validation
    title: The best of several equal models
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 2
    family: validation-selection
    kind: number
    cases:
      - {k: 5, c: 1.163}
      - {k: 10, c: 1.539}
      - {k: 20, c: 1.867}
    params:
      p: [0.8, 0.9]
      n: [1600, 2500, 10000]
    let:
      s: 100 * sqrt(p * (1 - p) / n)
    question: |
      You train {{k}} models, each with true accuracy {{p:%}}, and report the best
      accuracy on {{n:,}} validation examples. Treat all errors as independent,
      across examples and models. By about how many percentage points does the
      report overstate the truth, on average? The largest of {{k}} independent
      standard normals has mean {{c}}.
    answer: c * s
    unit: percentage points
    tolerance: 4%
    approximate: true
    model: |
      return 100 * (max(binomial(n, p, size=k)) / n - p)
    traps:
      - answer: 0
        name: selection ignored
        why: Each score is unbiased, but the largest of them is not.
      - answer: c * s / sqrt(k)
        name: extreme for mean
        why: Dividing by √{{k}} gives the noise in the average of the models. You kept the best.
    hints:
      - How much does one model's validation accuracy vary?
      - Each score is about normal. The best sits {{c}} standard errors above the truth, on average.
    headline: The winner is {{c}} standard errors lucky, or {{answer:decimal}} points.
    solution: |
      One score has standard error √({{p}} × {{1 - p:decimal}}/{{n}}), which is {{s:.2f}} points,
      and is close to normal.

      The best of {{k}} is on average {{c}} × {{s:.2f}} = {{answer:decimal}} points too high. None
      of that lead will survive on a fresh test set.
    sanity: With one model there is no bias. Real models make similar errors, which makes the bias smaller.
    follow_up: best-model-drop-on-test
    where: s != 1
    general: |
      The best of k equal models, with independent noise, is too high by the standard error times
      the mean of the largest of k standard normals.

  - id: explain-hoeffding-in-learning
    title: One inequality for test sets and bandits
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 4
    family: validation-selection
    kind: explain
    minutes: 4
    question: |
      How does a concentration inequality justify trusting a test error? What
      changes when you pick the best of M models on the same data, and how does
      the same idea tell a bandit which arm to pull?
    points:
      - For a fixed model, n independent examples and a loss in [0, 1], Hoeffding bounds the chance of a gap above ε by 2 exp(−2nε²).
      - A model chosen on those examples is not fixed, so the bound does not apply to it directly.
      - A union bound covers all M at once, at the price of a factor M.
      - The margin therefore grows only as √(ln M / n).
      - An upper-confidence-bound bandit pulls the arm with the highest mean plus such a margin.
      - The margin shrinks with pulls, so an arm is tried only while it might still be best.
    hints:
      - Start with one model fixed in advance, then ask that M of them all be accurate together.
    headline: Averages of bounded losses concentrate exponentially, so guarding against M choices costs only ln M.
    solution: |
      The error of a fixed model is an average of n independent values in [0, 1]. It is
      more than ε from the truth with probability at most 2 exp(−2nε²).

      The winner among M was picked partly for its luck. Adding up the M failure
      chances shows that, with probability 1 − δ, all are within √(ln(2M/δ)/(2n)).
      The list must be fixed beforehand: tuning in response to scores can do worse.

      A bandit adds a margin such as √(2 ln t / pulls) to each arm's mean at time t, and
      pulls the highest. Either the arm is good, or the pull shrinks its margin. Regret
      then grows only as ln t.
    sanity: With n = 10,000 and δ = 0.05, the margin is 1.4 points for one model and 2.3 for a thousand.

  - id: climbing-a-leaderboard-blind
    title: Climbing a leaderboard with no model
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 5
    family: validation-selection
    kind: probability
    params:
      n: [201, 401, 1001]
      k: [25, 51, 101]
    where: k * 3 < n
    let:
      edge: 1 / sqrt(2 * pi * n)
    question: |
      A leaderboard reports exact accuracy on {{n:,}} hidden binary labels. You submit {{k}} lists
      of independent fair coin tosses. You invert every list that scored below 50%, then submit the
      majority vote of all {{k}} on each example. About what accuracy do you expect? Use normal
      approximations. You may answer with Phi, the standard normal CDF.
    answer: Phi(sqrt(2 * k / (pi * n)))
    tolerance: 1%
    approximate: true
    model: |
      # Follow one example. A list is inverted when it is right on under half of all the examples.
      inverted_if_right = round(binomial_cdf((n - 3) / 2, n - 1, 1/2), 9)
      inverted_if_wrong = round(binomial_cdf((n - 1) / 2, n - 1, 1/2), 9)
      votes = 0
      for entry in range(k):
          right = flip()
          votes += right != (uniform() < (inverted_if_right if right else inverted_if_wrong))
      return 2 * votes > k
    traps:
      - answer: 1/2
        name: data used twice
        why: That is the accuracy on new labels. The scores have told you a little about these ones.
      - answer: 1/2 + edge
        name: wrong quantity
        why: That is the accuracy of one list. Voting adds up {{k}} such edges.
    hints:
      - After inverting, how far above 1/2 is one list's expected accuracy? For a standard normal, E|Z| = √(2/π).
      - On one example, the lists are independent voters, each right with that chance.
    headline: Each list gains an edge of 1/√(2πn), and {{k}} votes build that up to {{answer:.1%}}.
    solution: |
      A list's accuracy has standard deviation 1/(2√n) about 1/2. Inverting makes the deviation
      positive, with mean ε = √(2/π)/(2√n) = {{edge:.4f}}.

      By symmetry, each list is then right on any one example with chance 1/2 + ε, independently of
      the other lists. The share of right votes has standard deviation about 1/(2√k), so the
      majority is right with chance Φ(2ε√k) = {{answer:.3f}}.
    sanity: |
      It is still 50% on fresh labels. Merely picking the best list would gain in proportion to √(ln
      k), and adapting gains in proportion to √k.
    general: |
      For large n and k, the accuracy is about Φ(√(2k/(πn))). A holdout set wears out far faster
      under adaptive use than a union bound over k models suggests.
    steps:
      - question: Before any inverting, what is the standard deviation of one list's accuracy, as a proportion?
        answer: 1 / (2 * sqrt(n))
        why: It is the mean of {{n:,}} fair tosses.
      - question: |
          Inverting turns a shortfall into a lead. Using E|Z| = √(2/π), by what proportion does a
          list now beat 1/2 on average?
        answer: edge
        topic: normal-distribution
        why: All examples are alike, so this is also its edge on any one of them.
      - question: |
          On one example, by how many standard deviations does the expected share of right votes
          exceed 1/2? Take each vote's variance as 1/4.
        answer: 2 * edge * sqrt(k)
        why: The lists are independent, so the share has standard deviation 1/(2√{{k}}).
      - question: About how often is the majority right?
        kind: probability
        answer: Phi(sqrt(2 * k / (pi * n)))
        tolerance: 1%
        topic: central-limit-theorem
        why: The share of right votes is roughly normal.
