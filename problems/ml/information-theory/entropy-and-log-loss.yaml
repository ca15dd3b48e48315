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
    general: |
      The best constant prediction is the base rate p, and its log-loss is the entropy −p ln p − (1
      − p) ln(1 − p).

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
      You care about accuracy, yet you train a classifier on cross-entropy. Why that, and not
      accuracy or squared error? Relate the loss to likelihood and to KL divergence, and say how low
      it can go.
    points:
      - Accuracy is flat almost everywhere in the weights, so it gives no gradient.
      - Cross-entropy is the mean negative log-likelihood of the labels.
      - Its expectation is the labels' entropy given the input, plus the KL divergence from the truth to the model.
      - KL is the mean of ln(p/q) under the true p, and is never negative.
      - |
        The best prediction is therefore the true probability, and that entropy is the floor for the
        expected test loss.
      - Squared error has the same best prediction, but through a sigmoid its gradient fades on confident mistakes.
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

      Squared error is also least at q = p. But its gradient in the logit has a factor
      q(1 − q), so it barely corrects a confident mistake.
    sanity: If labels are fair coin tosses, no model can expect a test loss below ln 2.

  - id: questions-to-find-the-fault
    title: Entropy by halving
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 1
    family: entropy-and-log-loss
    kind: number
    cases:
      - {ps: [1/2, 1/4, 1/4]}
      - {ps: [1/2, 1/4, 1/8, 1/8]}
      - {ps: [1/4, 1/4, 1/4, 1/8, 1/8]}
      - {ps: [1/2, 1/8, 1/8, 1/8, 1/8]}
      - {ps: [1/2, 1/4, 1/8, 1/16, 1/16]}
      - {ps: [1/4, 1/4, 1/8, 1/8, 1/8, 1/8]}
    question: |
      An outage has exactly one of {{len(ps)}} causes, with probabilities {{ps}}. What is the
      entropy of the cause, in bits?
    answer: entropy(ps)
    unit: bits
    model: |
      # Count the halvings that it takes to reach the cause's probability.
      chance = choice(ps, weights=ps)
      questions = 0
      while chance < 1:
          chance *= 2
          questions += 1
      return questions
    traps:
      - answer: log2(len(ps))
        name: assumed equally likely
        why: That is for equally likely causes.
      - answer: mean([-log2(p) for p in ps])
        name: weights ignored
        why: Weight each surprise by how often it happens.
    hints:
      - An outcome with probability 1/2ᵏ carries k bits.
      - Average those, weighted by the probabilities.
    headline: The expected surprise is {{answer:decimal}} bits.
    solution: |
      In bits, the causes carry surprises of {{[-log2(p) for p in ps]}}. Weighted by their
      probabilities, these average {{answer:decimal}}.

      Since every probability is a power of 1/2, that is also the mean number of yes-or-no questions
      under the best plan.
    sanity: It is below {{log2(len(ps)):.2f}}, the entropy of {{len(ps)}} equally likely causes.
    general: H = −Σ p log₂ p. The best plan of yes-or-no questions needs at least H on average, and fewer than H + 1.
