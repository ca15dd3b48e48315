set: core
problems:
  - id: fraud-model-precision-goes-live
    title: Precision at a new base rate
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 3
    family: precision-and-base-rate
    kind: probability
    cue: The mix of classes changes while the behaviour within each class stays the same.
    params:
      rate: [0.02, 0.04, 0.05]
      tested: [0.8, 0.9, 0.95]
      honest: [1, 3, 4]
    let:
      ratio: honest * tested / (1 - tested)
    question: |
      A fraud model has {{tested:%}} precision on a test set with {{honest}} honest
      {{"payment" if honest == 1 else "payments"}} for every fraud. In production, {{rate:%}} of payments
      are frauds. The threshold is unchanged, and each class looks just as it
      did in the test. What is the precision in production?
    answer: ratio * rate / (ratio * rate + 1 - rate)
    model: |
      recall = 0.9
      false_alarm = recall * (1 - tested) / (tested * honest)
      fraud = flip(rate)
      given(flip(recall if fraud else false_alarm))
      return fraud
    known:
      - params: {rate: 0.01, tested: 0.7, honest: 2}
        answer: 0.0450161
      - params: {rate: 0.08, tested: 0.85, honest: 5}
        answer: 0.711297
    traps:
      - answer: tested
        name: base rate ignored
        why: Recall and the false positive rate carry over. Precision depends on the mix of classes too.
      - answer: tested * rate / (tested * rate + (1 - tested) * (1 - rate))
        name: base rate ignored
        why: That treats the test set as balanced. Its own odds of fraud must be divided out first.
    hints:
      - What about a flag stays the same when the mix of classes changes?
      - The odds of fraud given a flag are the prior odds times recall over the false positive rate.
    headline: A flag multiplies the odds of fraud by {{ratio}} in either setting, which gives {{answer:decimal}}.
    solution: |
      In the test, a flag moves the odds of fraud from 1 : {{honest}} to
      {{tested / (1 - tested)}} : 1. So the likelihood ratio of a flag is {{ratio}}. It involves
      only rates within each class, and so carries over.

      In production the odds start at 1 : {{(1 - rate) / rate}} and become
      {{ratio}} : {{(1 - rate) / rate}}, a precision of {{answer:decimal}}.
    sanity: Fraud is rarer than in the test, so precision must fall below {{tested:%}}.

  - id: f1-of-a-blind-guesser
    title: The F1 score of a coin
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: precision-and-base-rate
    kind: probability
    params:
      rate: [0.1, 0.2, 0.3]
      flag: [0.5, 0.6, 0.8, 0.9]
    question: |
      In a very large test set, {{rate:%}} of posts are spam. A baseline never reads
      a post: it flags each one independently with probability {{flag}}. What is
      its F1 score for the spam class?
    answer: 2 * rate * flag / (rate + flag)
    model: |
      spam = flip(rate)
      flagged = flip(flag)
      true_positive = spam and flagged
      return 2 * true_positive, 2 * true_positive + (spam != flagged)
    report: ratio
    traps:
      - answer: (rate + flag) / 2
        name: wrong kind of average
        why: That is the plain average of precision and recall. F1 is their harmonic mean.
      - answer: rate * flag
        name: wrong denominator
        why: That is the share of all posts that are true positives.
    hints:
      - What share of the flagged posts are spam? What share of the spam is flagged?
      - F1 = 2PR/(P + R), for precision P and recall R.
    headline: Precision is the base rate and recall is the flagging rate, so F1 is {{answer}}.
    solution: |
      Flags are independent of the truth. So {{rate:%}} of flagged posts are spam,
      and {{flag:%}} of spam is flagged: precision {{rate}}, recall {{flag}}.

      F1 = 2 × {{rate}} × {{flag}}/({{rate}} + {{flag}}) = {{answer}}.
    sanity: A harmonic mean lies between its two terms, nearer the smaller. Flagging everything, with no skill at all, would score {{2 * rate / (1 + rate)}}.

  - id: metric-that-feels-the-base-rate
    title: Which metric notices a rarer class?
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 2
    family: precision-and-base-rate
    kind: choice
    minutes: 1
    cue: The base rate changes, while the rates within each true class stay the same.
    params:
      factor: [10, 50, 100]
    question: |
      A good but imperfect defect detector moves to a factory where defects are
      {{factor}} times rarer. Its threshold is the same, and so are the looks of good
      and bad parts. Which metric should you expect to fall?
    options:
      - text: Its precision
        right: true
        why: True alarms become rarer while false alarms do not.
      - text: Its recall
        name: conditional reversed
        why: Recall is measured among the defects alone, however few they are.
      - text: Its area under the ROC curve
        name: wrong metric
        why: AUC compares one defect with one good part, so the mix does not enter.
      - text: Its specificity
        name: wrong denominator
        why: Specificity is measured among the good parts alone.
    hints:
      - For each metric, which parts are in the denominator?
    headline: Of these, only precision depends on the mix of classes, so only precision falls.
    solution: |
      Recall, specificity and the whole ROC curve are built from rates within one
      true class, and those have not changed.

      Precision is P(defect | alarm), whose odds are the base odds times recall over
      the false positive rate. Those odds fall about {{factor}}-fold. For rare classes, look at
      the precision-recall curve, since AUC and accuracy can both stay splendid.
    sanity: With no defects at all, every alarm is false.
