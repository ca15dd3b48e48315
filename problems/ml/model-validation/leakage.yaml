set: core
problems:
  - id: features-chosen-before-the-folds
    title: Skill found in pure noise
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 3
    family: leakage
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
      - text: Choose the features inside each fold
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

  - id: copies-across-the-split
    title: Accuracy with duplicates in the data
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 2
    family: leakage
    kind: probability
    params:
      train: [0.7, 0.75, 0.8, 0.9]
      fresh: [0.5, 0.6, 0.7]
    question: |
      By mistake, every example in a large data set appears exactly twice. Each row goes to training
      with probability {{train}}, independently, and otherwise to the test set. Your model is always
      right on an example that it was trained on, and is right {{fresh:%}} of the time on any other.
      What test accuracy do you expect?
    answer: train + (1 - train) * fresh
    model: |
      in_training = flip(train, size=2)
      given(not in_training[0])
      return any(in_training) or flip(fresh)
    traps:
      - answer: fresh
        name: data used twice
        why: That is the accuracy on new examples. Most test rows have a twin in training.
      - answer: 2 * train * (1 - train) + (1 - 2 * train * (1 - train)) * fresh
        name: joint for conditional
        why: That uses the chance that a pair is split. You already know that this row is in the test set.
    hints:
      - Pick a test row. Where is its twin?
      - Average over the rows that have been seen and those that have not.
    headline: A share {{train}} of test rows were seen in training, which lifts the score to {{answer:%}}.
    solution: |
      A test row's twin is in training with chance {{train}}, and the model is then right. Otherwise
      it is right with chance {{fresh}}.

      The total is {{train}} + {{1 - train:decimal}} × {{fresh}} = {{answer:decimal}}. Remove
      duplicates, or group them, before splitting.
    sanity: A larger training share makes the leak worse. Leave-one-out would report 100%.
    general: |
      With m copies of each example, training share t and true accuracy a, a memoriser scores 1 − (1
      − a)(1 − t)^(m − 1).

  - id: target-encoding-of-noise
    title: The signal in a target-encoded ID
    archetype: ml
    topic: model-validation
    difficulty: 4
    family: leakage
    kind: number
    patterns: [symmetry]
    cue: Every row of a category plays the same part in its mean.
    params:
      m: 1..12
      rate: [0.1, 0.3, 0.5]
    symbols: [m]
    question: |
      A data set has very many postcodes, with {{m}} rows each. The labels are independent, and 1
      with probability {{rate}} whatever the postcode. Before splitting the data, you add a feature
      that holds the mean label of all the rows in the row's postcode. What is the correlation
      between this feature and the label?
    answer: 1 / sqrt(m)
    model: |
      labels = flip(rate, size=m)
      return labels[0], mean(labels)
    report: correlation
    traps:
      - answer: 0
        name: data used twice
        why: The postcode says nothing, but the row's own label is part of the mean.
      - answer: 1 / m
        name: covariance for correlation
        why: That is the squared correlation.
    hints:
      - Which labels go into one row's feature?
      - With label variance v, find the covariance of one label with the mean, and the variance of the mean.
    headline: Each row's own label is in its feature, which gives a correlation of {{answer}} from pure noise.
    solution: |
      Let v be the variance of a label. The feature is the mean of m independent labels, so its
      variance is v/m. Only the row's own term is related to its label, so the covariance is v/m
      too.

      The correlation is (v/m)/√(v × v/m) = 1/√m. It will show in every fold, and be 0 in use.
      Encode each row from other folds only.
    sanity: With one row for each postcode, the feature is the label.
    general: A mean of m independent, equally variable values has correlation 1/√m with each of them.
    steps:
      - question: What is the variance of the feature, divided by the variance of one label?
        answer: 1 / m
        why: It is a mean of m independent labels.
      - question: What is the covariance of a row's feature with its label, divided by the variance of one label?
        answer: 1 / m
        topic: covariance
        why: The label enters the mean with weight 1/m, and the other terms are independent of it.
      - question: What is the correlation?
        answer: 1 / sqrt(m)
        why: Divide the covariance by both standard deviations.

  - id: which-steps-leak
    title: Spotting the leaks
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 2
    family: leakage
    kind: select
    question: |
      A model will predict, on the day that a patient is admitted, whether the stay will pass a
      week. Which of these can make its held-out score better than it will be in use?
    options:
      - text: Copying rare-class rows before the split
        right: true
        why: Copies of a test row end up in training.
      - text: Using the number of tests ordered during the stay as a feature
        right: true
        why: It is not known on the first day, and grows with the stay.
      - text: Reporting the score of the epoch that did best on the held-out rows
        right: true
        why: Those rows have then helped to choose the model.
      - text: Scaling the held-out rows by the training rows' mean and spread
        name: dependence assumed
        why: That is just what will be done in use.
      - text: Using the length of a patient's earlier, finished stays as a feature
        name: dependence assumed
        why: It is on record at admission, however predictive it is.
    hints:
      - For each, ask whether you could do the same for a patient who arrives tomorrow.
    headline: A step leaks if it uses the held-out rows, or anything not known at the time of prediction.
    solution: |
      Copying before the split puts test rows into training. Choosing the epoch makes the held-out
      set a validation set. Tests ordered later come from the future.

      Training statistics and past history will both be there when a new patient arrives, so they
      are fair.
    sanity: Freeze the pipeline and score next month's patients. No leak survives that.

  - id: case-churn-model-too-good
    title: A churn model that looks too good
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 4
    family: leakage
    tags: [case]
    minutes: 10
    params:
      months: [2, 3, 4]
      share: [0.2, 0.25]
      n: [2500, 10000]
      fixed: [60, 70, 85]
      broken: [45, 50]
    let:
      z: (fixed - broken) / sqrt(fixed + broken)
    question: |
      You are reviewing a model that will predict next month's churn, mostly for customers who
      joined after it was trained. Its data hold {{months}} monthly rows for each customer. Each row
      went to the test set with probability {{share}}, independently, and otherwise to training. It
      reports 98% accuracy.
    parts:
      - question: What share of test rows have a row from the same customer in training?
        kind: probability
        answer: 1 - share^(months - 1)
        model: |
          in_test = flip(share, size=months)
          given(in_test[0])
          return not all(in_test)
        traps:
          - answer: 1 - share^months
            name: off by one
            why: This row is already known to be in the test set.
        solution: |
          A test row is clean only if the customer's other rows are all in the test set too, which
          has chance {{share^(months - 1):decimal}}.
      - question: Which test set matches how the model will be used?
        options:
          - text: Other customers, in later months
            right: true
            why: In use, both the people and the period are new.
          - text: Other customers, in the same months
            name: trend ignored
            why: The model could still learn what happened in those very months.
          - text: The same customers, in later months
            name: clustering ignored
            why: The model could still recognise people, and most of those it meets will be new.
          - text: The same customers, in the same months
            name: data used twice
            why: That is the present split.
        solution: Make the gap between training and test the same as that between training and use.
      - question: |
          On a proper test set of {{n:,}} customers, one row each, accuracy is 90%. Give a 95%
          normal interval for it, as proportions.
        kind: interval
        answer: 0.9 ± 1.96 * sqrt(0.09 / n)
        known:
          - params: {n: 900}
            answer: [0.8804, 0.9196]
          - params: {months: 3, share: 0.2, n: 2500, fixed: 70, broken: 50}
            answer: [0.8882, 0.9118]
        accept:
          - answer: 0.9 ± 2 * sqrt(0.09 / n)
            why: Two standard errors is the usual rounding of 1.96.
        solution: The standard error is √(0.9 × 0.1/{{n:,}}) = {{sqrt(0.09 / n):decimal}}.
      - question: |
          On those customers, the model is right on {{fixed}} where the old rule is wrong, and wrong
          on {{broken}} where the old rule is right. What is the z statistic of its gain, with no
          continuity correction?
        answer: z
        known:
          - {params: {fixed: 60, broken: 40}, answer: 2}
          - {params: {fixed: 25, broken: 11}, answer: 2.333}
          - {params: {months: 3, share: 0.2, n: 2500, fixed: 70, broken: 50}, answer: 1.8257}
        traps:
          - answer: z / 2
            name: factor of two
            why: Each disagreement adds +1 or −1, so it has variance 1 under the null.
        solution: |
          Under the null, each of the {{fixed + broken}} disagreements is a fair toss, so z =
          {{fixed - broken}}/√{{fixed + broken}}.
      - question: The model was the best of 20 that were all scored on this test set. What do you report?
        options:
          - text: The gain is probably overstated, so score the winner on fresh data
            right: true
            why: The winner was chosen partly for its luck on these customers.
          - text: The gain is probably overstated, so bootstrap the winner's score on this set
            name: noise for bias
            why: Resampling the same customers keeps their luck.
          - text: The gain is unbiased, since no model was trained on this set
            name: data used twice
            why: Choosing among models is a kind of training.
          - text: The gain is unbiased, since the comparison was paired
            name: multiple tests ignored
            why: Pairing cuts noise. It does not undo the choice of the best.
        solution: |
          This set has become a validation set. The z of {{z:.2f}} would be valid only for a model
          fixed beforehand.
    hints:
      - Ask what the model could know in the test that it will not know in use.
      - Two models on the same rows differ only where they disagree.
    headline: Split by customer and time, compare in pairs, and keep a set that no choice has touched.
    sanity: With one row for each customer, the first leak would vanish.

  - id: explain-validating-a-forecast
    title: Cross-validation when time matters
    archetype: ml
    patterns: []
    topic: model-validation
    difficulty: 4
    family: leakage
    kind: explain
    minutes: 4
    question: |
      Each day, a model predicts every product's total sales over the next 30 days. Shuffled
      five-fold cross-validation looks excellent, and live results are poor. Why? Design a
      validation scheme that you would believe.
    points:
      - Rows for neighbouring days share 29 of their 30 target days, so test labels are nearly in the training set.
      - Shuffling also trains on the future, including shocks that hit all products at once.
      - Walk forward, by training up to a date, testing after it, and repeating for several dates.
      - Leave a gap, so that no training row's 30-day window reaches past the prediction date.
      - Build features from data as they stood on the day, before any later revision.
      - Compare with a naive forecast, and take error bars from separate periods and not from rows.
    hints:
      - How different are the labels of one product on Monday and on Tuesday?
    headline: Overlapping windows leak the labels, so walk forward in time with a gap as long as the horizon.
    solution: |
      After shuffling, almost every test row has a neighbour in training with nearly the same
      features and label. The model has only to interpolate, while in use it must extrapolate.

      Replay history instead. At each of several dates, train only on rows whose labels were
      complete by then, which drops the last 30 days. Tune inside that training period, and retrain
      as often as you will in use.

      A year of daily rows holds only about twelve separate windows, so the error bars are much
      wider than the row count suggests.
    sanity: Copying yesterday's label would score superbly on shuffled folds, and cannot be done live.
