set: core
problems:
  - id: residual-after-boosting-rounds
    title: Boosting in small steps
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 2
    family: boosting
    kind: number
    params:
      m: 1..12
      r: [0.05, 0.1, 0.2, 0.3, 0.5, 0.8]
      start: [10, 20]
      label: [50, 70, 100]
    symbols: [m, r]
    question: |
      Gradient boosting with squared error starts by predicting {{start}} for a row whose label is
      {{label}}. Each tree fits that row's current residual exactly, and is added with learning rate
      {{r}}, where 0 < r < 1. What is the prediction for the row after {{m}} rounds?
    answer: label - (label - start) * (1 - r)^m
    model: |
      prediction = start
      for tree in range(m):
          prediction += r * (label - prediction)
      return prediction
    traps:
      - answer: start + (label - start) * r * m
        name: added for multiplied
        why: Each tree fits the residual that is left, not the first one.
      - answer: (label - start) * (1 - r)^m
        name: wrong quantity
        why: That is the residual that remains.
    hints:
      - Follow the residual and not the prediction.
      - What share of it survives one round?
    headline: Each round leaves 1 − r of the residual, so the prediction is {{answer}}.
    solution: |
      The residual starts at {{label - start}}. A round removes the share r of it, so after m rounds
      it is {{label - start}}(1 − r)^m. Subtract that from the label.
    sanity: Enough rounds reach the label, noise and all. Halving a small rate doubles the rounds needed.

  - id: leaf-value-for-log-loss
    title: The value of a boosted leaf
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 3
    family: boosting
    kind: number
    params:
      n: [10, 20]
      ones: [6, 7, 9]
      p: [0.1, 0.2, 0.25]
      penalty: [1, 2]
    question: |
      In gradient boosting on summed log-loss, a leaf holds {{n}} rows, of which {{ones}} are
      positive. Each has a current predicted probability of {{p}}. The leaf adds w to their
      log-odds, at a penalty of ({{penalty}}/2)w². What w does one Newton step from 0 give, before
      any learning rate?
    answer: (ones - n * p) / (n * p * (1 - p) + penalty)
    model: |
      # The slope and curvature of the objective, by finite differences.
      h = 0.001
      loss = [-ones * log(sigmoid(logit(p) + w)) - (n - ones) * log(1 - sigmoid(logit(p) + w)) + penalty * w^2 / 2 for w in [-h, 0, h]]
      return h * (loss[0] - loss[2]) / (2 * (loss[0] - 2 * loss[1] + loss[2]))
    model_tolerance: 0.01%
    traps:
      - answer: (ones - n * p) / (n + penalty)
        name: wrong metric
        why: That is for squared error, where each row has curvature 1.
      - answer: (ones - n * p) / (n * p * (1 - p))
        name: constraint ignored
        why: The penalty adds {{penalty}} to the curvature.
    hints:
      - A Newton step is minus the slope over the curvature.
      - In the log-odds, a row's loss has slope p − y and curvature p(1 − p).
    headline: The summed residual over the summed curvature and the penalty is {{answer:decimal}}.
    solution: |
      The slope at 0 is Σ(p − y) = {{n * p - ones:decimal}}. The curvature is {{n}} ×
      {{p * (1 - p):decimal}} + {{penalty}} = {{n * p * (1 - p) + penalty:decimal}}. Minus their
      ratio is {{answer:decimal}}.
    sanity: The leaf has more positives than predicted, so w is positive.
    general: A leaf's value is −Σg/(Σh + λ), as in XGBoost.
    steps:
      - question: What is the derivative of the leaf's summed loss with respect to w, at 0?
        answer: n * p - ones
        topic: logistic-regression
        why: Each row adds its prediction less its label.
      - question: What is the second derivative there, with the penalty?
        answer: n * p * (1 - p) + penalty
        why: Each row adds p(1 − p).
      - question: Where is the minimum of the parabola with that slope and curvature?
        answer: (ones - n * p) / (n * p * (1 - p) + penalty)
        why: It is at minus the slope over the curvature.

  - id: derive-adaboost
    title: Why AdaBoost drives training error to zero
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 5
    family: boosting
    tags: [derivation]
    minutes: 10
    params:
      r: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4]
      rows: [100, 1000, 5000]
    let:
      factor: 2 * sqrt(r * (1 - r))
    question: |
      Labels y and weak learners h take the values ±1. Boosting starts from F = 0, and each round
      adds αh to F, with α chosen to minimise the mean of exp(−yF) over the training rows. A row's
      weight is its share of that loss. In every round, the new learner is wrong on rows of total
      weight r, where 0 < r < 1/2.
    parts:
      - question: What is α?
        symbols: [r]
        answer: log((1 - r) / r) / 2
        known:
          - {params: {r: 0.1}, answer: 1.0986}
          - {params: {r: 0.2}, answer: 0.6931}
          - {params: {r: 0.25, rows: 1000}, answer: 0.54931}
        traps:
          - answer: log((1 - r) / r)
            name: factor of two
            why: Right rows fall and wrong rows rise, so the odds move by exp(2α).
        solution: The loss is multiplied by (1 − r)exp(−α) + r exp(α), which is least when the two terms are equal.
      - question: After the update, what total weight is on the rows that this learner got wrong?
        kind: probability
        answer: 1/2
        known:
          - {params: {r: 0.2}, answer: 0.5000}
          - {params: {r: 0.25, rows: 1000}, answer: 0.50000}
        solution: |
          The two terms are equal, so the learner is now no better than a coin, and the next must
          find something new.
      - question: By what factor does a round multiply the loss?
        symbols: [r]
        answer: 2 * sqrt(r * (1 - r))
        known:
          - {params: {r: 0.1}, answer: 0.6000}
          - {params: {r: 0.2}, answer: 0.8000}
          - {params: {r: 0.25, rows: 1000}, answer: 0.86603}
        solution: Each of the two terms is √(r(1 − r)).
      - question: |
          Let r = {{r}}, with {{rows:,}} rows. After how many rounds is the mean loss first small enough, by
          itself, to prove that the sign of F is right on every row?
        kind: count
        unit: rounds
        answer: floor(log(rows) / -log(factor)) + 1
        model: |
          loss, rounds = 1, 0
          while loss * rows >= 1:
              loss *= factor
              rounds += 1
          return rounds
        known:
          - {params: {r: 0.25, rows: 1000}, answer: 49}
        solution: |
          A wrong row has exp(−yF) ≥ 1, and so adds at least 1/{{rows}} to the mean. The mean starts
          at 1, so you need {{factor:.4f}}^T < 1/{{rows}}.
    hints:
      - Split the loss into the rows that the learner gets right and those that it gets wrong.
      - How much does one misclassified row add to the loss, at the least?
    headline: |
      Each round multiplies an upper bound on the training error by 2√(r(1 − r)), so about ln n
      rounds suffice, up to a constant.
    sanity: At r = 1/2 the vote is 0 and the factor is 1, so nothing is learnt.
    general: Training error is at most the product of 2√(ε(1 − ε)) over the rounds. This says nothing of test error.

  - id: explain-forest-or-boosting
    title: A forest or boosted trees?
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 3
    family: boosting
    kind: explain
    minutes: 3
    question: |
      Compare a random forest with gradient-boosted trees. Which part of the error does each attack,
      how deep should the trees be, and what happens as you add more?
    points:
      - A forest averages separately grown trees, which cuts variance and leaves bias about the same.
      - It uses deep trees, and samples rows and features to lower their correlation.
      - Boosting fits each tree to the gradient of the loss so far, which mainly cuts bias.
      - It uses shallow trees and a small learning rate.
      - More trees make a forest level off, while boosting can overfit and needs early stopping.
    hints:
      - Does tree number 100 depend on the first 99?
    headline: A forest averages away the variance of deep trees, and boosting adds up shallow ones to remove bias.
    solution: |
      Averaging cannot mend an error that every tree shares, so a forest starts from trees with
      little bias. Its variance falls to a floor set by their correlation.

      Boosting turns to whatever is still wrong, which in the end is noise. Tuned well it often wins
      on tables, while a forest needs less tuning and has a free out-of-bag estimate.
    sanity: A forest of stumps is still crude. Boosted stumps can fit any additive function.

  - id: row-weight-after-a-round
    title: Reweighting in AdaBoost
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 2
    family: boosting
    kind: probability
    params:
      n: [20, 25, 40]
      wrong: 2..7
    question: |
      AdaBoost starts with equal weights on {{n}} rows. Its first stump gets {{wrong}} of them
      wrong, a weighted error of ε. The weights of those rows are multiplied by (1 − ε)/ε, and all
      the weights are then rescaled to sum to 1. What is the new weight of one row that it got
      right?
    answer: 1 / (2 * (n - wrong))
    model: |
      error = wrong / n
      weights = [(1 - error) / error if row < wrong else 1 for row in range(n)]
      return weights[-1] / sum(weights)
    traps:
      - answer: 1 / n
        name: not normalised
        why: The other weights have grown, so this one's share falls.
      - answer: 1 / (2 * wrong)
        name: wrong quantity
        why: That is the weight of a row that it got wrong.
    hints:
      - What do the wrong rows total after the multiplication?
      - Compare that with the total of the right rows.
    headline: The right rows share half of the weight, so each has {{answer}}.
    solution: |
      The wrong rows totalled ε, and now total 1 − ε, the same as the right rows. After rescaling,
      each group has 1/2, and {{n - wrong}} rows share it.
    sanity: On the new weights the same stump is wrong half the time, so it will not be chosen next.
    general: After a round, the missed rows always hold half of the weight.
