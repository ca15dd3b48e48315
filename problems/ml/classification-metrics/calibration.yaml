set: core
problems:
  - id: downsampled-click-calibration
    title: Undoing negative downsampling
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 3
    family: calibration
    kind: probability
    cue: The prediction is conditional on a row having survived a filter that depends on its label.
    params:
      keep: [0.05, 0.1, 0.2, 0.25]
      score: [0.4, 0.5, 0.6, 0.8]
    question: |
      To train a click model you keep every click and a random {{keep:%}} of the
      non-clicks. The model is perfectly calibrated on data sampled that way.
      It gives a live impression a score of {{score}}. What is the probability of
      a click?
    answer: score * keep / (score * keep + 1 - score)
    model: |
      # Take a training row with this score, and count the live rows it stands for.
      clicked = flip(score)
      rows = 1 if clicked else geometric(keep)
      return clicked, rows
    report: ratio
    known:
      - params: {keep: 0.02, score: 0.7}
        answer: 0.0445860
      - params: {keep: 0.3, score: 0.15}
        answer: 0.0502793
    traps:
      - answer: score * keep
        name: odds for probability
        why: It is the odds that are multiplied by the sampling rate, not the probability.
      - answer: score
        name: selection ignored
        why: That is the click rate after most non-clicks were thrown away.
    hints:
      - Take 100 training rows with this score. How many live impressions do they stand for?
      - Each kept non-click stands for {{1 / keep}}.
    headline: Multiply the odds by {{keep}} to get a probability of {{answer}}.
    solution: |
      Of 100 training rows scored {{score}}, {{100 * score}} are clicks and {{100 * (1 - score)}} are not.
      Before sampling, those non-clicks were {{100 * (1 - score) / keep}}.

      The live rate is {{100 * score}}/({{100 * score}} + {{100 * (1 - score) / keep}}) = {{answer}}. In a logistic
      model, this amounts to adding ln {{keep}} to the intercept.
    sanity: A score of 1 stays at 1, and keeping every non-click would need no correction.
    general: |
      Keeping a random share k of the negatives turns a calibrated score s into a true probability
      of ks/(ks + 1 − s).
    steps:
      - question: Of 100 training rows scored {{score}}, how many are non-clicks, on average?
        answer: 100 * (1 - score)
        unit: rows
        why: The model is calibrated on the sampled data.
      - question: How many live non-clicks do those stand for?
        answer: 100 * (1 - score) / keep
        why: Only {{keep:%}} of them were kept.
      - question: Every click was kept. What is the live click probability at this score?
        kind: probability
        answer: score * keep / (score * keep + 1 - score)
        why: Divide the {{100 * score}} clicks by all the live impressions.

  - id: calibrated-churn-brier
    title: The Brier score of an honest model
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 3
    family: calibration
    kind: number
    params:
      top: [0.3, 0.4, 0.5, 0.6, 0.8, 0.9, 1]
    question: |
      A churn model is perfectly calibrated, and across customers its predicted
      probabilities are uniform between 0 and {{top}}. What is its Brier score:
      the mean of (prediction − outcome)², where the outcome is 1 for churn and
      0 otherwise?
    answer: top / 2 - top^2 / 3
    model: |
      predicted = uniform(0, top)
      return (predicted - flip(predicted))^2
    traps:
      - answer: top / 2 * (1 - top / 2)
        name: mean inside function
        why: That is the score of giving everyone the average prediction.
      - answer: 0
        name: one noise source ignored
        why: Calibration makes predictions right on average. Each outcome is still 0 or 1.
    hints:
      - Among customers given the prediction s, how is the outcome distributed?
      - Their mean squared error is s(1 − s). Average that over s.
    headline: A calibrated prediction s costs s(1 − s) on average, which averages to {{answer}}.
    solution: |
      Given a prediction s, the outcome is Bernoulli with mean s, so the mean
      squared error is its variance, s − s².

      For s uniform up to {{top}}, E[s] = {{top / 2}} and E[s²] = {{top}}²/3 = {{top^2 / 3}}.
      The difference is {{answer}}.
    sanity: Predicting the base rate for everyone is also calibrated, but scores worse, at {{top / 2 * (1 - top / 2):decimal}}.
    follow_up: calibrated-churn-auc
    general: |
      A calibrated model with scores S has Brier score E[S(1 − S)] = p(1 − p) − Var(S), where p is
      the base rate.
    steps:
      - question: Take only the customers scored 0.2. What is their mean squared error?
        answer: 0.16
        why: A fifth churn and cost 0.8², and the rest cost 0.2². In general it is s − s².
      - question: Over all customers, what is the mean of the squared prediction?
        answer: top^2 / 3
        topic: expectation
        why: A uniform on 0 to c has mean square c²/3.
      - question: What is the Brier score?
        answer: top / 2 - top^2 / 3
        why: It is the mean prediction, {{top / 2:decimal}}, less the mean square.

  - id: calibrated-churn-auc
    title: The AUC that calibration implies
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 5
    family: calibration
    kind: probability
    cue: You know the chance of each class given the score, and need the scores given each class.
    params:
      top: [0.3, 0.4, 0.5, 0.6, 0.8, 0.9, 1]
    question: |
      A churn model is perfectly calibrated, and across customers its predicted
      probabilities are uniform between 0 and {{top}}. What is the area under its
      ROC curve?
    answer: (8 - 3 * top) / (12 - 6 * top)
    model: |
      first = uniform(0, top)
      second = uniform(0, top)
      given(flip(first) and not flip(second))
      return first > second
    known:
      - params: {top: 0.2}
        answer: 0.685185
      - params: {top: 0.7}
        answer: 0.756410
    traps:
      - answer: 2/3
        name: selection ignored
        why: That compares a churner with any customer. Those who stay lean towards low scores.
      - answer: 1
        name: ranking for calibration
        why: Some low scorers churn and some high scorers stay, so the ranking is imperfect.
    hints:
      - What is the density of the score among those who churn, and among those who stay?
      - They are proportional to s and to 1 − s. Find the chance that a draw from the first beats a draw from the second.
    headline: Churners' scores have density proportional to s and stayers' to 1 − s, and the first wins with chance {{answer}}.
    solution: |
      Write c = {{top}}. By Bayes' rule, a churner's score has density 2s/c², and so
      exceeds t with probability 1 − t²/c². A stayer's score has density
      (1 − t)/(c − c²/2).

      AUC is the chance that the churner scores higher. The integral of
      (1 − t)(1 − t²/c²) from 0 to c is 2c/3 − c²/4. Dividing by c − c²/2 gives
      (8 − 3c)/(12 − 6c) = {{answer}}.
    sanity: As c shrinks, nearly everyone stays and the AUC tends to 2/3. With c = 1 it is still only 5/6.
    general: For calibrated scores uniform on 0 to c, with c at most 1, AUC = (8 − 3c)/(12 − 6c).
    steps:
      - question: What share of all customers churn?
        kind: probability
        answer: top / 2
        why: Calibration makes it the mean score.
      - question: Draw two customers independently. What is the chance that the first churns and the second stays?
        kind: probability
        answer: top / 2 * (1 - top / 2)
        why: AUC is a probability conditional on this event.
      - question: |
          With scores s and t, that has chance s(1 − t). What is the chance that it happens and s >
          t as well?
        kind: probability
        answer: top / 3 - top^2 / 8
        why: Integrate s(1 − t)/c² over 0 < t < s < c, with c = {{top}}, to get c/3 − c²/8.
      - question: What is the AUC?
        kind: probability
        answer: (8 - 3 * top) / (12 - 6 * top)
        topic: conditional-probability
        why: Divide the joint chance by the chance of the condition.

  - id: temperature-changes-which-metric
    title: Cooling an overconfident model
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: calibration
    kind: choice
    minutes: 1.5
    params:
      temperature: [2, 3, 4]
    question: |
      A binary classifier is overconfident, so you divide every logit by {{temperature}}
      before the sigmoid. Which of these can change on the test set?
    options:
      - text: The mean log-loss over all of the examples
        right: true
        why: It depends on the probabilities themselves, and they all move towards 1/2.
      - text: The area under the ROC curve
        name: ranking for calibration
        why: AUC depends only on the order of the scores, which is the same.
      - text: The accuracy at a threshold of 0.5
        name: ranking for calibration
        why: That depends only on the sign of each logit, which is the same.
      - text: The precision of the top 100
        name: ranking for calibration
        why: The same 100 examples are still at the top.
    hints:
      - What does dividing by a positive number do to the order and the signs of the logits?
    headline: Temperature changes calibration and leaves ranking alone, so only log-loss moves.
    solution: |
      Dividing by {{temperature}} keeps every logit's rank and sign. Any metric built on order,
      or on the side of 1/2, is untouched.

      Log-loss and the Brier score judge the stated probabilities. So a fine AUC is no
      evidence that a score of 0.9 means 90%. Check that with a reliability plot,
      and fit the temperature on held-out data.
    sanity: A huge temperature sends log-loss to ln 2, while the AUC stays where it was.

  - id: threshold-for-the-best-f1
    title: Where to cut for the best F1
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 5
    family: calibration
    kind: probability
    params:
      top: [0.2, 0.25, 0.4, 0.5, 0.6, 0.8, 1]
    let:
      best: (top * (2 + top) - top * sqrt(top^2 + 4 * top)) / 2
    question: |
      A model is perfectly calibrated, and over a huge test set its predicted probabilities are
      uniform between 0 and {{top}}. You flag every case whose prediction is above a threshold.
      Which threshold gives the highest F1 score?
    answer: best
    model: |
      # Ternary search, with F1 worked out from precision and recall.
      low, high = 0, top * sqrt(0.99)
      for step in range(60):
          cuts = [(2 * low + high) / 3, (low + 2 * high) / 3]
          precision = [(t + top) / 2 for t in cuts]
          recall = [1 - (t / top)^2 for t in cuts]
          f1 = [2 / (1 / precision[i] + 1 / recall[i]) for i in range(2)]
          if f1[0] < f1[1]:
              low = cuts[0]
          else:
              high = cuts[1]
      return low
    model_tolerance: 0.01%
    traps:
      - answer: 1/2
        name: wrong metric
        why: A threshold of 1/2 is best for accuracy. F1 gives no credit for true negatives.
      - answer: top / 2
        name: wrong metric
        why: The base rate is the best threshold for balanced accuracy.
      - answer: 2 * best
        name: wrong quantity
        why: That is the best F1 itself. The threshold is half of it.
    hints:
      - |
        Write F1 as twice the true positives over (number flagged + number of positives). When does
        flagging one more case help?
      - At the best threshold t, the last case makes no difference, so t = F1/2.
    headline: The best threshold is half the best F1, which makes it {{answer:.3f}}.
    solution: |
      F1 = 2TP/(flagged + positives). Flagging one more case with score t adds 2t on top, on
      average, and 1 underneath. That helps exactly when 2t exceeds the present F1, so at the
      optimum F1 = 2t.

      With c = {{top}}, the shares of all cases are TP = (c² − t²)/(2c), flagged = (c − t)/c and
      positives = c/2. Then F1 = 2t gives t² − c(2 + c)t + c² = 0, whose smaller root is
      {{answer:.4f}}.
    sanity: F1 is at most 1, so the best threshold is never above 1/2. With c = 1 it is 0.382.
    general: For any calibrated model on a large test set, the threshold that maximises F1 is half of that maximum.
    steps:
      - question: What share of all cases are positive?
        kind: probability
        answer: top / 2
        why: Calibration makes it the mean score.
      - question: |
          F1 is 2TP/(flagged + positives). Suppose that it stands at 0.3. Above what score does
          flagging one more case raise it?
        kind: probability
        answer: 0.15
        why: |
          A score s adds 2s on top and 1 underneath, which helps if 2s > 0.3. So the best threshold
          is half the F1 that it gives.
      - question: Try a threshold of {{top / 2:decimal}}. What is F1 there?
        kind: probability
        answer: 3 * top / (2 * (1 + top))
        why: With c = {{top}} and threshold t, TP is (c² − t²)/(2c) of all cases, and (c − t)/c are flagged.
      - question: Write F1 for a general threshold t, and set it equal to 2t. What is t?
        kind: probability
        answer: best
        why: The equation is t² − c(2 + c)t + c² = 0, and only its smaller root is below c.
