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
      - text: Bias rises, variance is unchanged and noise falls
        name: noise for bias
        why: The noise term belongs to the test label, so no choice of model alters it.
      - text: Bias is unchanged, variance falls and noise rises
        name: noise for bias
        why: The noise is fixed, and the bias depends on how far the neighbours reach.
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
