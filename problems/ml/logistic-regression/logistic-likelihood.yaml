set: core
problems:
  - id: derive-the-logistic-gradient
    title: The gradient of the logistic loss
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 3
    family: logistic-likelihood
    tags: [derivation]
    minutes: 8
    params:
      p: [0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9]
      x: 1..8
      ones: [2, 3, 4]
      rows: [10, 20]
    question: |
      A logistic model predicts σ(z) = 1/(1 + exp(−z)), where z = wx + b. Its loss on a row is minus
      the natural log of the probability that it gives the true label.
    parts:
      - question: Write the derivative of σ(z) with respect to z in terms of the prediction {{p}} = σ(z).
        symbols: [p]
        answer: p * (1 - p)
        known:
          - {params: {p: 0.5}, answer: 1/4}
          - {params: {p: 0.880797}, answer: 0.1050}
          - {params: {p: 0.25, x: 4, ones: 4, rows: 20}, answer: 0.18750}
        solution: The derivative is exp(−z)/(1 + exp(−z))², which is σ(z) times 1 − σ(z).
      - question: |
          A row has label 1, feature {{x}} and prediction {{p}}. What is the derivative of its loss
          with respect to w?
        symbols: [p, x]
        answer: (p - 1) * x
        known:
          - {params: {p: 0.5, x: 2}, answer: -1}
          - {params: {p: 0.880797, x: 3}, answer: -0.3576}
          - {params: {p: 0.25, x: 4, ones: 4, rows: 20}, answer: -3}
        traps:
          - answer: (1 - p) * x
            name: sign reversed
            why: That is the gradient of the log-likelihood. The loss is its negative.
        solution: |
          The loss is −ln p. By the chain rule its derivative is (−1/p) × p(1 − p) × x. For a label
          y it is (p − y)x.
      - question: |
          For that row, with feature {{x}} and prediction {{p}}, what is the second derivative with
          respect to w?
        symbols: [p, x]
        answer: p * (1 - p) * x^2
        known:
          - {params: {p: 0.5, x: 2}, answer: 1}
          - {params: {p: 0.880797, x: 3}, answer: 0.9449}
          - {params: {p: 0.25, x: 4, ones: 4, rows: 20}, answer: 3}
        traps:
          - answer: p * (1 - p) * x
            name: scale not squared
            why: Differentiating p with respect to w brings out another x.
        solution: |
          Only p depends on w, and its derivative is p(1 − p)x. The result is never negative, so the
          loss is convex.
      - question: |
          A training set has {{rows}} rows, {{ones}} of them labelled 1. The summed loss, with no
          penalty, has a finite minimum in w and b. What is the mean prediction over the rows there?
        kind: probability
        answer: ones / rows
        model: |
          # Newton's method for b, at an arbitrary w.
          b = -1
          for step in range(8):
              fitted = [sigmoid(i / rows + b) for i in range(rows)]
              b -= (sum(fitted) - ones) / sum([q * (1 - q) for q in fitted])
          return mean([sigmoid(i / rows + b) for i in range(rows)])
        solution: |
          The intercept is a weight on a feature that is always 1. Its gradient is Σ(p − y), which
          is 0 at the minimum, so the predictions sum to {{ones}}.
    hints:
      - Use the chain rule, from the loss to the prediction to z to w.
      - At a minimum, every partial derivative is zero, including that for b.
    headline: The gradient is (prediction − label) × feature, the loss is convex, and the fit matches the base rate.
    sanity: A row that is predicted perfectly has no gradient.
    general: The gradient is Xᵀ(p − y) and the Hessian is XᵀDX, where D is diagonal with entries p(1 − p).

  - id: explain-weights-that-run-away
    title: The coefficient that never stops growing
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 4
    family: logistic-likelihood
    kind: explain
    minutes: 3
    question: |
      Your unpenalised logistic regression will not converge. One coefficient grows with every
      iteration, and its standard error is enormous, although the training loss keeps falling. What
      is going on, and what would you do?
    points:
      - The feature separates the classes, wholly or for one of its values.
      - Enlarging the coefficient always raises the likelihood, so no finite maximum exists.
      - The loss is nearly flat out there, so the standard error is huge and the Wald test is useless.
      - Check first whether the feature leaks the label, or is a rare category with one outcome.
      - An L2 penalty or a prior gives a finite estimate. More iterations do not.
    hints:
      - Suppose that every row with this feature switched on has label 1. What is its best coefficient?
    headline: The data are separated, so the likelihood peaks at infinity. Look for a leak, then add a penalty.
    solution: |
      If every row with the feature is positive, each rise in its coefficient moves their
      predictions nearer 1 and costs nothing elsewhere. The optimiser follows that slope for ever.
      The curvature p(1 − p) vanishes on the way, and the standard error is one over its square
      root.

      A perfect predictor is suspicious, so ask whether it is recorded after the outcome. If it is
      honest, it is probably a small group. Penalise the weights, or use Firth's correction, and
      test with a likelihood ratio. Dropping the feature throws away your best signal.
    sanity: Three successes in three trials give an estimate of 1, whose log-odds are infinite.

  - id: explain-why-not-a-straight-line
    title: Why not least squares on a yes-or-no label?
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 2
    family: logistic-likelihood
    kind: explain
    minutes: 3
    question: |
      Why use logistic regression for a 0/1 outcome, and not linear regression? And having added a
      sigmoid, why not still train it on squared error?
    points:
      - A line predicts values outside 0 to 1, and assumes the same effect at every level of risk.
      - Logistic regression makes the log-odds linear, so each coefficient is a log odds ratio.
      - Log-loss is the negative log-likelihood of a Bernoulli label.
      - Log-loss is convex in the weights, while squared error through a sigmoid is not.
      - Squared error's gradient has a factor p(1 − p), so it barely corrects a confident mistake.
    hints:
      - Compare the two gradients on a row with label 1 and prediction 0.001.
    headline: |
      The sigmoid keeps predictions in range, and log-loss keeps the problem convex with a gradient
      that does not fade.
    solution: |
      A fixed step in probability cannot apply both to someone at 50% and to someone at 99%. A fixed
      step in log-odds can.

      With log-loss, the gradient in the score is p − y, so the worst mistakes pull hardest. With
      squared error it is 2(p − y)p(1 − p), which vanishes when the model is sure and wrong. A
      linear fit is still a fair summary of an average effect, as in a randomised test.
    sanity: At label 1 and prediction 0.001, log-loss has a gradient of about −1 and squared error of about −0.002.
