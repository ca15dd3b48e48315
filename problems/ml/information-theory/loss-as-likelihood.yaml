set: core
problems:
  - id: noise-model-behind-a-loss
    title: The noise that a loss assumes
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: loss-as-likelihood
    kind: choice
    minutes: 1.5
    cases:
      - {loss: absolute, noise: Laplace, summary: median}
      - {loss: squared, noise: Gaussian, summary: mean}
    question: |
      Your delivery times are strongly skewed, even for a given input. You train a
      very flexible model on plenty of them, by minimising mean {{loss}} error.
      Which assumed noise would make this maximum likelihood, and what does the
      model in fact learn to predict for each input?
    options:
      - text: Laplace noise, and the median time
        right: loss == "absolute"
        name: wrong metric
        why: These go with absolute error, since a Laplace density falls as exp(−|error|/b).
      - text: Gaussian noise, and the mean time
        right: loss == "squared"
        name: wrong metric
        why: These go with squared error, since a Gaussian density falls as exp(−error²/(2σ²)).
      - text: Laplace noise, and the mean time
        name: wrong kind of average
        why: Laplace noise gives absolute error, which seeks the median.
      - text: Gaussian noise, and the median time
        name: wrong kind of average
        why: Gaussian noise gives squared error, which seeks the mean even when the real data are skewed.
    hints:
      - Which density has this loss as minus its logarithm?
    headline: Mean {{loss}} error is a {{noise}} negative log-likelihood, and is least at the {{summary}}.
    solution: |
      Minus the log of a Gaussian density is a squared error, up to constants. Its
      derivative vanishes when the errors sum to zero, which is at the mean.

      Minus the log of a Laplace density is an absolute error. Its slope is zero
      when as many errors are positive as negative, which is at the median.

      Cross-entropy comes from a categorical likelihood in the same way. Not
      every loss does: hinge loss is no normalised likelihood.
    sanity: For times of 1, 2 and 9, squared error is least at 4 and absolute error at 2.

  - id: what-a-class-weight-teaches
    title: The probability that a weighted loss learns
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 3
    family: loss-as-likelihood
    kind: probability
    params:
      w: 2..12
      p: [0.02, 0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.7]
    symbols: [w, p]
    question: |
      To deal with a rare class, you multiply the log-loss of each positive example by {{w}}, where
      w > 1. The model is fully flexible and the data are unlimited. What does it predict for an
      input whose true chance of being positive is {{p}}?
    answer: w * p / (w * p + 1 - p)
    model: |
      # Bisect on the slope of the expected weighted loss.
      low, high = 0, 1
      for step in range(40):
          q = (low + high) / 2
          if -w * p / q + (1 - p) / (1 - q) < 0:
              low = q
          else:
              high = q
      return q
    model_tolerance: 0.01%
    traps:
      - answer: p
        name: weights ignored
        why: Only the unweighted loss is least at the true probability.
      - answer: w * p
        name: odds for probability
        why: The weight multiplies the odds.
    hints:
      - Write the expected loss at this input as a function of the prediction q.
      - It is −wp ln q − (1 − p) ln(1 − q).
    headline: The weight multiplies the odds by w, so the model predicts {{answer}}.
    solution: |
      The expected loss is −wp ln q − (1 − p) ln(1 − q). Its derivative vanishes when q/(1 − q) =
      wp/(1 − p).

      So the order of the inputs is unchanged, and the scores are no longer calibrated. Cutting them
      at 1/2 is the same as cutting the true probability at 1/(1 + w).
    sanity: A weight of 1 would give back p. Weighting acts like copying each positive w times.
    general: A class weight w adds ln w to the best log-odds at every input.
    steps:
      - question: |
          The model predicts 1/2. On a positive example, what is the derivative of the weighted loss
          −w ln q with respect to the prediction q?
        symbols: [w]
        answer: -2 * w
        why: It is −w/q. On a negative example it is 1/(1 − q).
      - question: At the best q, those pulls cancel on average. What are the odds q/(1 − q) there?
        answer: w * p / (1 - p)
        why: Set wp/q equal to (1 − p)/(1 − q).
      - question: What is q?
        kind: probability
        answer: w * p / (w * p + 1 - p)
        why: Divide the odds by one plus the odds.

  - id: arrival-time-with-a-lopsided-loss
    title: What a lopsided loss predicts
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 3
    family: loss-as-likelihood
    kind: number
    params:
      cost: [2, 3, 4, 9]
      mean: [10, 20]
    question: |
      For one kind of order, the delivery time is exponential with mean {{mean}} minutes. A model
      quotes a time. Its loss is {{cost}} for each minute by which the delivery is later than
      quoted, and 1 for each minute by which it is earlier. Which quote, in minutes, minimises the
      expected loss?
    answer: mean * log(1 + cost)
    unit: minutes
    known:
      - {params: {cost: 1, mean: 10}, answer: 6.931}
      - {params: {cost: 5, mean: 7}, answer: 12.54}
      - {params: {cost: 4, mean: 20}, answer: 32.189}
    traps:
      - answer: mean
        name: wrong kind of average
        why: The mean is best for squared error.
      - answer: mean * log(1 + 1 / cost)
        name: error types swapped
        why: That suits a loss in which being early costs more.
      - answer: mean * log(cost)
        name: odds for probability
        why: The odds of being late should be 1 to {{cost}}, which is a chance of 1/{{cost + 1}}.
    hints:
      - What do you gain and lose by quoting one moment more?
      - At the best quote, {{cost}} × P(late) = P(early).
    headline: Quote the {{cost / (cost + 1)}} quantile, which is {{answer:.1f}} minutes.
    solution: |
      Raising the quote a little saves {{cost}} a minute if the delivery is late, and costs 1 a
      minute if it is early. These balance when P(late) = 1/{{cost + 1}}.

      For an exponential, that means exp(−t/{{mean}}) = 1/{{cost + 1}}, so t = {{mean}} ln
      {{cost + 1}} = {{answer:.2f}}. This is the pinball loss of quantile regression.
    sanity: Equal costs would give the median, {{mean * log(2):.1f}} minutes.
    general: |
      If each unit too low costs a and each unit too high costs b, the best prediction is the a/(a +
      b) quantile.
    steps:
      - question: |
          Suppose that half of all deliveries are later than your quote. How fast does the expected
          loss fall, for each minute added to the quote?
        answer: (cost - 1) / 2
        why: Half the time you save {{cost}}, and half the time you lose 1.
      - question: At what chance of being late does adding time stop paying?
        kind: probability
        answer: 1 / (cost + 1)
        why: The saving {{cost}} × P(late) must equal the cost 1 − P(late).
      - question: Which quote, in minutes, has that chance?
        answer: mean * log(1 + cost)
        unit: minutes
        topic: waiting-times
        why: An exponential exceeds t with chance exp(−t/mean).

  - id: explain-a-loss-for-error-bars
    title: Teaching a network its own error bars
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 4
    family: loss-as-likelihood
    kind: explain
    minutes: 4
    question: |
      A network predicts house prices, and some houses are far harder to price than others. Design a
      loss that makes it give an honest interval for each house. How would you check the intervals,
      and what would they still miss?
    points:
      - Output a mean and a variance, and minimise the normal negative log-likelihood.
      - That is (y − μ)²/(2σ²) + ln σ, in which the second term stops σ from growing without limit.
      - It is least when σ² is the expected squared error for that input.
      - For skewed prices, model the logarithm, or fit two quantiles with the pinball loss.
      - Check coverage and width on held-out data, within groups as well as overall.
      - The intervals miss the model's own ignorance of unfamiliar houses, which an ensemble can partly show.
    hints:
      - Squared error is a likelihood with the variance held fixed. Let it vary.
    headline: Predict a whole distribution, train on its log-likelihood, and check the coverage on new data.
    solution: |
      Let the network output μ and ln σ. The loss weights each squared error by 1/σ² and charges ln
      σ for the privilege. Its derivative in σ vanishes when σ² equals the mean squared error, so
      honesty is the best policy.

      Training residuals are too small, so σ tends to be as well. Rescale on held-out data until a
      90% interval holds 90% of prices, as conformal prediction does.

      That coverage is an average over houses like those seen. For a castle, the network may be both
      wrong and sure.
    sanity: With σ fixed, the loss is ordinary squared error.
