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
        name: ranking for calibration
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
      - text: The mean log-loss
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
