set: core
problems:
  - id: neighbours-with-flipped-labels
    title: Nearest neighbours under label noise
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 3
    family: bias-and-variance
    kind: probability
    params:
      noise: [0.1, 0.15, 0.2, 0.25, 0.3, 1/3]
    let:
      vote: 3 * noise^2 * (1 - noise) + noise^3
    question: |
      Two classes form clusters so far apart that a point's nearest neighbours
      always share its true class. Every label, in the training set and in the
      test set, is flipped independently with probability {{noise}}. What error rate
      does a majority vote of the 3 nearest neighbours show on the test labels?
    answer: vote * (1 - noise) + (1 - vote) * noise
    model: |
      predicts_other_class = sum(flip(noise, size=3)) >= 2
      return predicts_other_class != flip(noise)
    traps:
      - answer: vote
        name: estimate taken as truth
        why: That is the error against the true class. The test labels are noisy too.
      - answer: vote + noise
        name: overlap counted twice
        why: When the vote and the test label are both wrong, they agree.
    hints:
      - How often does the vote give the wrong class?
      - An error is recorded when exactly one of the vote and the test label is wrong.
    headline: The vote is wrong with chance {{vote:decimal}}, and disagrees with a noisy label with chance {{answer:decimal}}.
    solution: |
      With p = {{noise}}, two or three of the neighbours are flipped with chance
      m = 3p²(1 − p) + p³ = {{vote:decimal}}.

      The test label is flipped independently, so the two disagree with chance
      m(1 − p) + (1 − m)p = {{answer:decimal}}.
    sanity: It lies between {{noise}}, which no model can beat, and {{2 * noise * (1 - noise):decimal}}, the error with one neighbour.
    general: |
      If the vote is wrong with chance m and labels are flipped with chance p, the measured error is
      p + m(1 − 2p).
    steps:
      - question: What is the chance that at least two of the three neighbours have flipped labels?
        kind: probability
        answer: vote
        topic: binomial-distribution
        why: That is when the vote gives the wrong class.
      - question: What is the chance that the vote gives the true class and the test label is flipped?
        kind: probability
        answer: (1 - vote) * noise
        why: This is recorded as an error, although the model is right.
      - question: What error rate is recorded in all?
        kind: probability
        answer: vote * (1 - noise) + (1 - vote) * noise
        why: Add the case of a wrong vote and an unflipped label. If both are wrong, they agree.

  - id: more-neighbours-bias-variance
    title: Turning the dial on k
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 1
    family: bias-and-variance
    kind: choice
    cases:
      - {before: 2, after: 50}
      - {before: 50, after: 2}
      - {before: 3, after: 80}
      - {before: 80, after: 3}
    question: |
      A k-nearest-neighbour regressor is fitted to 200 noisy points from a wavy
      curve. You change k from {{before}} to {{after}}. What typically happens to the three
      parts of its expected squared test error?
    options:
      - text: Bias rises, variance falls and noise is unchanged
        right: after > before
        name: trade-off reversed
        why: This is what a larger k does. It averages more labels, from further away.
      - text: Bias falls, variance rises and noise is unchanged
        right: after < before
        name: trade-off reversed
        why: This is what a smaller k does. It averages fewer labels, from closer by.
      - text: Bias rises, variance falls and noise falls with it
        name: noise for bias
        why: The noise term belongs to the test label, so no choice of model alters it.
      - text: Bias falls, variance rises and noise rises with it
        name: noise for bias
        why: The noise term belongs to the test label, so no choice of model alters it.
    hints:
      - How many labels are averaged, and how far from the query are they?
    headline: A larger k trades variance for bias, and nothing touches the noise.
    solution: |
      Expected squared error is bias² + variance + noise. Averaging k labels with
      noise variance σ² gives a variance of about σ²/k, so it goes from σ²/{{before}}
      to σ²/{{after}}.

      More neighbours also reach further along the curve and flatten its waves,
      which is bias. The test label's own σ² stays.
    sanity: With k = 200 the model predicts one constant, which is very stable and misses every wave.

  - id: explain-two-kinds-of-uncertainty
    title: Uncertainty that data can cure
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 3
    family: bias-and-variance
    kind: explain
    minutes: 3
    question: |
      An ensemble of classifiers gives two images an average probability of 0.5
      each. For the first, every member says 0.5. For the second, half say 0.01 and
      half say 0.99. What is the difference, and which image would you pay to label?
    points:
      - The first shows aleatoric uncertainty, meaning that the label is unpredictable from this input.
      - The second shows epistemic uncertainty, meaning that the training data have not settled the model.
      - Total variance splits into the members' mean variance plus the variance of their means.
      - More data reduces the epistemic part, while the aleatoric part needs better features.
      - Label the second image, since its label tells the members apart.
    hints:
      - What would you learn about the members from each label?
    headline: Agreement on 0.5 is noise in the world, and disagreement is ignorance in the model, which a label can reduce.
    solution: |
      Under the ensemble, each label has variance 0.25. For the first image, all of it is within
      members: they agree that it is a toss-up. That is aleatoric.

      For the second, only 0.0099 is within members and 0.2401 is between them. That is
      epistemic, and typical of inputs unlike the training data.

      The first label would favour no member over another. The second would all but
      rule out half of them, so buy that one. Members can also share a blind spot,
      so agreement is no proof of knowledge.
    sanity: A coin known to be fair and a coin with two like faces, either heads or tails, both give 1/2. One toss teaches you about the second only.

  - id: derive-the-best-ridge-penalty
    title: Why some shrinkage always helps
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 4
    family: bias-and-variance
    tags: [derivation]
    minutes: 10
    params:
      w: 1..6
      s: 1..8
      v: 1..8
      k: 1..8
    symbols: [w, s, v, k]
    question: |
      At fixed inputs with Σx² = {{s}}, the targets are y = {{w}}x plus independent noise of mean 0
      and variance {{v}}. Ridge regression with penalty {{k}} estimates the slope by
      Σxy/({{s + k}}). All of w, s, v and k are positive.
    parts:
      - question: What is the bias of the estimate, meaning its mean less the true slope?
        answer: -w * k / (s + k)
        model: |
          # Any inputs will do. These are s ones, and the noise takes two values.
          y = w + sqrt(v) * (2 * array(flip(size=s)) - 1)
          return sum(y) / (s + k) - w
        traps:
          - answer: w * k / (s + k)
            name: sign reversed
            why: Ridge pulls a positive slope down.
        solution: |
          Σxy = ws + Σx × noise has mean ws. So the estimate has mean ws/(s + k), which falls short
          by wk/(s + k).
      - question: What is its variance?
        answer: v * s / (s + k)^2
        model: |
          y = w + sqrt(v) * (2 * array(flip(size=s)) - 1)
          return sum(y) / (s + k)
        report: variance
        traps:
          - answer: v / (s + k)
            name: scale not squared
            why: The divisor comes out squared, and the sum has variance vs.
        solution: Σx × noise has variance vΣx² = vs, and the divisor is squared.
      - question: At k = 0, what is the derivative of its mean squared error with respect to k?
        symbols: [s, v, w]
        answer: -2 * v / s^2
        known:
          - {params: {s: 2, v: 3, w: 1}, answer: -1.500}
          - {params: {s: 5, v: 2, w: 4}, answer: -0.160}
          - {params: {w: 6, s: 7, v: 1, k: 5}, answer: -0.04082}
        solution: |
          The error is (w²k² + vs)/(s + k)². The squared bias starts flat, as it grows like k²,
          while the variance falls at once. So a little ridge always helps.
      - question: Which k makes the mean squared error least?
        symbols: [s, v, w]
        answer: v / w^2
        known:
          - {params: {s: 2, v: 3, w: 1}, answer: 3.000}
          - {params: {s: 5, v: 2, w: 4}, answer: 0.125}
          - {params: {w: 6, s: 7, v: 1, k: 5}, answer: 0.027778}
        traps:
          - answer: v / (s * w^2)
            name: total for average
            why: That is k/s, the penalty relative to Σx².
        solution: The derivative is 2s(w²k − v)/(s + k)³, which changes sign at k = v/w².
    hints:
      - Substitute y = wx + noise into the estimate, and separate the fixed part from the random part.
      - Mean squared error is squared bias plus variance.
    headline: |
      For small k, bias costs in proportion to k² and variance falls in proportion to k, so the best penalty is
      positive, at v/w².
    sanity: With no noise the best penalty is 0. It depends on the unknown w, so in practice you cross-validate.
    general: |
      The best k is noise variance over squared slope. A normal prior gives the same, with its
      variance in place of w².

  - id: explain-reading-learning-curves
    title: More data, or a bigger model?
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 2
    family: bias-and-variance
    kind: explain
    minutes: 3
    question: |
      One model has 2% training error and 15% validation error. Another, on a different task, has
      14% and 15%. What would you try next for each, and how would you tell whether more data is
      worth buying?
    points:
      - The first has a wide gap, which points to variance, or overfitting.
      - For it, try more data, stronger regularisation or a simpler model.
      - The second has little gap, so its error is bias or irreducible noise.
      - For it, try a more flexible model or better features, since more rows will do little.
      - Plot both errors against the size of the training set, and see whether validation error is still falling.
    hints:
      - As the data grow, where do the two errors go?
    headline: The gap measures variance, which data can cure. The level measures bias and noise, which data cannot.
    solution: |
      As a training set grows, training error tends to rise and validation error to fall, towards a
      shared limit. The first model is far from that limit, and the second has almost reached it.

      Train on a quarter, a half and all of the data to see the trend. Before blaming the second
      model, estimate the noise, perhaps from how often two labellers agree. For the first, check
      that the validation data come from the same source, since a shift also opens a gap.
    sanity: If 14% of the labels are flipped at random, the second model is nearly perfect already.
