set: core
problems:
  - id: best-seed-on-validation
    title: The best of several equal models
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 3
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

  - id: features-chosen-before-the-folds
    title: Skill found in pure noise
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 3
    family: validation-selection
    kind: choice
    minutes: 1.5
    params:
      n: [50, 60, 80]
      features: [5000, 20000]
    question: |
      You have {{n}} patients with balanced labels, and {{features:,}} features that, unknown
      to you, are pure noise. You keep the 30 most correlated with the label, then
      cross-validate a classifier on those 30 and get about 90% accuracy. Which
      change would make the estimate honest?
    options:
      - text: Choose the features afresh inside each training fold
        right: true
        why: Then no held-out label has had any say in the model that is tested on it.
      - text: Use leave-one-out in place of a few large folds
        name: selection ignored
        why: The patient left out has still helped to choose the features.
      - text: Repeat the cross-validation over many shuffles and average
        name: noise for bias
        why: That averages away the luck of the split. Every split has the same leak.
      - text: Add a strong L2 penalty to the classifier
        name: data used twice
        why: The overfitting happened in the selection. Even a very simple model will use it.
    hints:
      - Which steps have seen the labels of the held-out patients?
    headline: Selection is part of training, so it must happen inside the folds.
    solution: |
      Among {{features:,}} noise features, some match {{n}} labels well by chance. They were
      chosen to match all the labels, the held-out ones included, so they go on
      matching them in every fold.

      Any step that looks at labels belongs inside the loop: selection, target
      encoding and tuning. Done so, the estimate falls to about 50%.
    sanity: Shuffle the labels and rerun the whole pipeline. An honest one then scores at chance.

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
