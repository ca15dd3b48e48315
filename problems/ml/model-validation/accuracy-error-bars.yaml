set: core
problems:
  - id: accuracy-widest-error-bar
    title: The widest error bar on an accuracy
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 1
    family: accuracy-error-bars
    kind: number
    params:
      n: [100, 400, 625, 900, 1600, 2500]
    question: |
      You will score a classifier on {{n:,}} independent examples. Over all the
      true accuracies that it might have, what is the largest standard error of
      the measured accuracy? Give it as a proportion.
    answer: 1 / (2 * sqrt(n))
    model: |
      return binomial(n, 1/2) / n
    report: sd
    known:
      - params: {n: 1000}
        answer: 0.0158113883008
      - params: {n: 30}
        answer: 0.0912871
      - params: {n: 250}
        answer: 0.0316228
    traps:
      - answer: 1 / sqrt(n)
        name: sd for standard error
        why: That is two standard errors, roughly the 95% margin.
      - answer: 1 / (4 * n)
        name: variance for sd
        why: That is the variance. Take its square root.
    hints:
      - Accuracy is the mean of values that are each 0 or 1.
      - For which p is p(1 − p) largest?
    headline: The worst case is an accuracy of one half, with standard error {{answer:decimal}}.
    solution: |
      With true accuracy p, the measured accuracy has variance p(1 − p)/{{n}}.
      That peaks at p = 1/2, where the standard error is 0.5/{{sqrt(n)}} = {{answer:decimal}}.
    general: |
      On n independent examples the standard error is √(p(1 − p)/n), which is at most 1/(2√n).
    sanity: The 95% margin is about twice this. Halving it takes four times the examples.

  - id: accuracy-gap-on-shared-examples
    title: Two models on one test set
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 3
    family: accuracy-error-bars
    kind: number
    params:
      n: [400, 900, 2500]
      old: [0.8, 0.85]
      broken: [0.01, 0.02]
      gain: [0.01, 0.02, 0.03]
    let:
      fixed: broken + gain
      new: old + gain
      v: fixed + broken - gain^2
    question: |
      An old model has true accuracy {{old:%}} and a new one {{new:%}}. On {{broken:%}} of all
      inputs, the old one is right and the new one wrong. Both are scored on
      the same {{n:,}} independent examples. What is the standard deviation of the
      difference in measured accuracy, in percentage points?
    answer: 100 * sqrt(v / n)
    unit: percentage points
    tolerance: 2%
    model: |
      old_right = binomial(n, old)
      new_right = binomial(old_right, 1 - broken / old) + binomial(n - old_right, fixed / (1 - old))
      return 100 * (new_right - old_right) / n
    report: sd
    traps:
      - answer: 100 * sqrt((old * (1 - old) + new * (1 - new)) / n)
        name: covariance left out
        why: That is for two separate test sets. On a shared one, most of the luck cancels.
      - answer: 100 * sqrt(new * (1 - new) / n)
        name: one noise source ignored
        why: That is the standard error of the new model's accuracy alone.
    hints:
      - Which examples contribute anything to the difference?
      - Score each example +1, −1 or 0, and find the variance of that score.
    headline: Only the {{fixed + broken:%}} of examples on which they differ add noise, giving {{answer:decimal}} points.
    solution: |
      The new model breaks {{broken:%}} of inputs yet gains {{gain:%}}, so it fixes {{fixed:%}}.
      An example adds +1, −1 or 0 to the difference, with mean {{gain}} and mean
      square {{fixed + broken:decimal}}. Its variance is {{v:decimal}}.

      The average of {{n:,}} has standard deviation √({{v:decimal}}/{{n}}), or {{answer:decimal}} points.
    sanity: This is smaller than the error bar on either accuracy, so overlapping error bars do not show that a gain is noise.
    general: |
      If one model fixes a share f of inputs and breaks a share b, the difference on n shared
      examples has variance (f + b − (f − b)²)/n.
    steps:
      - question: On what share of inputs is the new model right and the old one wrong?
        kind: probability
        answer: fixed
        why: It must make up for the {{broken:%}} that it breaks, and gain {{gain:%}} more.
      - question: |
          Score an example +1 if only the new model is right, −1 if only the old one is, and
          otherwise 0. What is the variance of that score?
        answer: v
        topic: expectation
        why: Its mean square is the share of disagreements, {{fixed + broken:decimal}}, and its mean is {{gain}}.
      - question: |
          The measured difference is the mean of {{n:,}} such scores. What is its standard
          deviation, in percentage points?
        answer: 100 * sqrt(v / n)
        unit: percentage points
        tolerance: 2%
        why: Divide the variance by {{n:,}}, take the root and multiply by 100.

  - id: explain-is-the-gain-real
    title: Half a point better
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 3
    family: accuracy-error-bars
    kind: explain
    minutes: 3
    question: |
      A colleague's new network scores 91.3% on the test set against the old one's 90.8%, from one
      training run each. How would you decide whether the new method is really better?
    points:
      - Ask for the number of test examples, since a standard error is about √(p(1 − p)/n).
      - Compare on the same examples, with McNemar's test or a paired bootstrap.
      - Training is random too, so run both methods with several seeds.
      - Ask how many variants were tried on this set, and whether the old model was tuned as hard.
      - Resample whole users or documents if the examples come in related groups.
      - Weigh the interval for the gain against the cost of switching.
    hints:
      - List everything that would change if you ran the comparison again.
    headline: Allow for the luck of the test set, the luck of training and the luck of selection.
    solution: |
      There are two questions. Whether this model beats that one depends on the test sample, and a
      paired test answers it. Whether the method is better also depends on the seed, and one run
      each cannot measure that.

      On 10,000 examples the gain is 50 examples net. That is convincing if the models disagree on
      200, where z is 3.5, and not if they disagree on 1,000, where z is 1.6.

      If this was the best of many tries, confirm it on data that played no part in the choice.
    sanity: Retrain the old method with a new seed. If that moves it half a point, you have your answer.
