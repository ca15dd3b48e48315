set: core
problems:
  - id: log-loss-of-the-best-constant
    title: The log-loss to beat
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: entropy-and-log-loss
    kind: number
    params:
      n: [10, 20]
      ones: [2, 3, 6, 7]
    let:
      p: ones / n
    question: |
      Of {{n}} binary labels, {{ones}} are 1. A model must predict the same probability
      for all of them. What is the smallest mean log-loss that it can achieve,
      using natural logarithms?
    answer: entropy([p, 1 - p], base=e)
    unit: nats
    model: |
      labels = repeat([1, 0], [ones, n - ones])
      predicted = mean(labels)
      return -log(predicted if choice(labels) == 1 else 1 - predicted)
    known:
      - params: {n: 10, ones: 7}
        answer: 0.610864302055
      - params: {n: 13, ones: 2}
        answer: 0.429323
      - params: {n: 25, ones: 16}
        answer: 0.653418
    traps:
      - answer: -p * log(p)
        name: case left out
        why: That is the loss from the 1s alone. Each 0 costs −ln(1 − q) as well.
      - answer: entropy([p, 1 - p])
        name: units not converted
        why: That is in bits. The question uses natural logarithms.
    hints:
      - Write the mean loss as a function of the prediction q.
      - It is smallest when q is the share of 1s.
    headline: Predict the base rate, and the loss is the entropy of the labels, {{answer}}.
    solution: |
      Predicting q costs −{{p:decimal}} ln q − {{1 - p:decimal}} ln(1 − q) on average. The derivative
      vanishes when {{p:decimal}}/q = {{1 - p:decimal}}/(1 − q), at q = {{p:decimal}}.

      The loss there is −{{p:decimal}} ln {{p:decimal}} − {{1 - p:decimal}} ln {{1 - p:decimal}} = {{answer}}.
    sanity: It is below ln 2 ≈ 0.693, the loss of always saying 1/2.

  - id: information-gain-of-a-split
    title: What a split is worth
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: entropy-and-log-loss
    kind: number
    params:
      half: [8, 10, 12]
      pure: [4, 5, 6]
    let:
      rest: 2 * half - pure
      q: half / rest
      h: entropy([q, 1 - q])
    question: |
      A tree node holds {{half}} positive and {{half}} negative examples. A split sends
      {{pure}} of the positives to the left, and everything else to the right. What
      is its information gain, in bits?
    answer: 1 - rest / (2 * half) * h
    unit: bits
    model: |
      # The fall in log-loss when a row is predicted from its leaf, not from the node.
      labels = repeat([1, 0], [half, half])
      row = randint(0, 2 * half - 1)
      leaf = mean(labels[:pure]) if row < pure else mean(labels[pure:])
      before = mean(labels) if labels[row] == 1 else 1 - mean(labels)
      after = leaf if labels[row] == 1 else 1 - leaf
      return log(after / before) / log(2)
    known:
      - params: {half: 7, pure: 2}
        answer: 0.160112
      - params: {half: 15, pure: 11}
        answer: 0.529758
    traps:
      - answer: 1 - h / 2
        name: weights ignored
        why: That averages the two children equally. Weight each by its share of the examples.
      - answer: rest / (2 * half) * h
        name: wrong quantity
        why: That is the entropy left after the split. Subtract it from the parent's.
    hints:
      - Find the entropy of the parent and of each child.
      - Weight each child by the share of examples that reach it.
    headline: One bit before, less the weighted entropy of the children, is {{answer}}.
    solution: |
      The parent is balanced, so it has 1 bit. The left child is pure and has 0.

      The right child has {{half - pure}} positives among {{rest}}, so its entropy is
      −({{1 - q}}) log₂({{1 - q}}) − ({{q}}) log₂({{q}}) = {{h}}.

      The gain is 1 − ({{rest}}/{{2 * half}}) × {{h}} = {{answer}}.
    sanity: Sending all {{half}} positives left would gain the whole bit, and sending none would gain nothing.

  - id: explain-why-cross-entropy
    title: Why train with cross-entropy?
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: entropy-and-log-loss
    kind: explain
    minutes: 3
    question: |
      You care about accuracy, yet you train a classifier on cross-entropy. Why?
      Relate the loss to likelihood and to KL divergence, and say how low it can go.
    points:
      - Accuracy is flat almost everywhere in the weights, so it gives no gradient.
      - Cross-entropy is the mean negative log-likelihood of the labels.
      - Its expectation is the labels' entropy given the input, plus the KL divergence from the truth to the model.
      - KL is the mean of ln(p/q) under the true p, and is never negative.
      - The best prediction is therefore the true probability, and that entropy is the floor for the expected test loss.
    hints:
      - Add and subtract the loss of a model that knew the true probabilities.
    headline: Cross-entropy is a smooth negative log-likelihood, and is least when the predicted probabilities are the true ones.
    solution: |
      A small change of weights rarely changes any decision, so accuracy offers no
      direction. Cross-entropy, the mean of −ln q(label), is smooth, and minimising it
      is maximum likelihood for independent examples.

      With true probabilities p, E[−ln q] = E[−ln p] + E[ln(p/q)]. The first term is the
      entropy, which no model changes. The second is KL(p ‖ q), which by Jensen's
      inequality is at least 0, with equality when q = p.

      That floor holds for new data. Training loss can go below it, by memorising.
      Picking the likeliest class under p also gives the best possible accuracy.
    sanity: If labels are fair coin tosses, no model can expect a test loss below ln 2.
