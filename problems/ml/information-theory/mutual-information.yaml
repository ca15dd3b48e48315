set: core
problems:
  - id: information-gain-of-a-split
    title: What a split is worth
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: mutual-information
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
    general: |
      Information gain is the parent's entropy less the children's, each weighted by its share of
      the examples.

  - id: information-in-repeated-readings
    title: What more readings of one signal tell you
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 4
    family: mutual-information
    kind: number
    params:
      k: [2, 3, 5, 6]
      signal: [1, 3, 4]
      noise: [2, 4, 6]
    where: signal != noise
    let:
      left: 1 / (1 / signal + k / noise)
    question: |
      A hidden value is normal with variance {{signal}}. You take {{k}} readings, each equal to it
      plus independent normal noise of mean 0 and variance {{noise}}. What is the mutual information
      between the value and the whole set of readings, in bits?
    answer: log2(1 + k * signal / noise) / 2
    unit: bits
    model: |
      # Minus the log of the mean likelihood ratio, with the value integrated out on a grid.
      value = normal(0, sqrt(signal))
      readings = normal(value, sqrt(noise), size=k)
      grid = (array(range(25)) - 12) * sqrt(signal) / 3
      prior = exp(-grid^2 / (2 * signal))
      ratio = exp(((grid - value) * sum(readings) - k * (grid^2 - value^2) / 2) / noise)
      return -log(sum(prior * ratio) / sum(prior), 2)
    known:
      - {params: {k: 3, signal: 2, noise: 2}, answer: 1}
    traps:
      - answer: k * log2(1 + signal / noise) / 2
        name: assumed independence
        why: The readings share the value, so they partly repeat one another.
      - answer: log2(1 + k * signal / noise)
        name: factor of two
        why: Entropy goes with the log of the standard deviation, which is half the log of the variance.
    hints:
      - Mutual information is the entropy of the value before, less its entropy after.
      - A normal's entropy is the log of its standard deviation plus a constant. What is the posterior variance?
    headline: |
      The readings cut the variance from {{signal}} to {{left}}, and half the log of that ratio is
      {{answer:.3f}}.
    solution: |
      Precisions add, so the posterior variance is 1/(1/{{signal}} + {{k}}/{{noise}}) = {{left}},
      whatever the readings are.

      Prior and posterior are both normal, so their entropies differ by ½ log₂ of the ratio of the
      variances. That is ½ log₂({{signal / left}}) = {{answer:.3f}}.
    sanity: Once the readings dominate, each further bit takes four times as many, as it halves the standard error.
    general: I = ½ log₂(1 + k × signal variance/noise variance), for a normal signal and independent normal noise.
    steps:
      - question: |
          The mean of the readings holds all that they say about the value. What is the variance of
          the noise in that mean?
        answer: noise / k
        why: Independent noise averages down.
      - question: What is the variance of the value, given the readings?
        answer: left
        topic: bayesian-inference
        why: The reciprocals of the prior variance and the noise variance add.
      - question: |
          Halving a normal's standard deviation removes one bit of entropy. How many bits have the
          readings removed?
        answer: log2(1 + k * signal / noise) / 2
        unit: bits
        why: Take log₂ of the ratio of the standard deviations.

  - id: explain-screening-by-information
    title: Picking features by mutual information
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 3
    family: mutual-information
    kind: explain
    minutes: 3
    question: |
      A colleague ranks 500 features by their estimated mutual information with the label, and keeps
      the top 20. What does this catch that correlation would miss, and how can it go wrong?
    points:
      - Mutual information is 0 only under independence, so it catches curved and non-monotone links.
      - Scoring one feature at a time misses those that matter only together, as in exclusive or.
      - The top 20 may be near copies, which add little to one another.
      - The plain estimate is biased upwards for features with many values, such as an ID.
      - Score each feature given those already chosen, or by held-out loss, and do it inside the training folds.
    hints:
      - Think of a label that is 1 when exactly one of two fair bits is 1. Then think of a customer ID.
    headline: |
      It sees any kind of dependence, but only one feature at a time, and it flatters features with
      many values.
    solution: |
      If y = x² and x is symmetric about 0, the correlation is 0 while x fixes y. Mutual information
      sees that.

      But information does not add across features. Two fair bits each say nothing about their
      exclusive or, and together say everything. Two copies each say a lot, and together no more.

      In a sample, a unique ID seems to remove all of the label's entropy. Shuffling the labels
      shows how much a feature scores by chance.
    sanity: No feature can score more than the entropy of the label, so one that reaches it deserves suspicion.
