set: core
problems:
  - id: fraud-model-precision
    title: Precision from recall and false alarms
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 2
    family: precision-and-base-rate
    kind: probability
    cue: The rates are given for each true class, and the metric looks at it from the side of the flags.
    params:
      rate: [0.02, 0.04, 0.05]
      recall: [0.6, 0.8, 0.9]
      fpr: [0.01, 0.05, 0.1]
    let:
      hit: 10000 * rate * recall
      alarm: 10000 * (1 - rate) * fpr
    question: |
      {{rate:%}} of payments are fraudulent. A model that flags fraud has a recall
      of {{recall:%}} and a false positive rate of {{fpr:%}}. What is its precision?
    answer: hit / (hit + alarm)
    model: |
      fraud = flip(rate)
      given(flip(recall if fraud else fpr))
      return fraud
    traps:
      - answer: recall / (recall + fpr)
        name: base rate ignored
        why: That is the precision on a test set with as many frauds as honest payments.
      - answer: 1 - fpr
        name: wrong denominator
        why: That is the share of honest payments left alone. Precision is a share of the flags.
    hints:
      - Picture 10,000 payments. Which of them are flagged?
      - Precision is the true flags over all the flags.
    headline: True flags over all flags, {{hit}} out of {{hit + alarm}}, or {{answer:decimal}}.
    solution: |
      Of 10,000 payments, {{10000 * rate}} are frauds, and the model flags {{hit}} of them.
      It also flags {{fpr:%}} of the {{10000 * (1 - rate):,}} honest ones, which is {{alarm}}.

      Precision is {{hit}}/({{hit}} + {{alarm}}) = {{answer:decimal}}.
    sanity: Flagging at random would have precision {{rate:%}}, and this model beats that.
    follow_up: fraud-model-precision-goes-live

  - id: fraud-model-precision-goes-live
    title: Precision at a new base rate
    archetype: ml
    patterns: [bayes]
    topic: ml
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
        name: old prior kept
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
    topic: ml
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
        name: arithmetic for harmonic mean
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

  - id: auc-of-hard-labels
    title: AUC from yes-or-no predictions
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: auc-as-a-pair
    kind: probability
    params:
      recall: [0.5, 0.6, 0.7]
      fpr: [0.05, 0.1, 0.2]
    question: |
      A classifier has recall {{recall:%}} and a false positive rate of {{fpr:%}}. A
      colleague passes its 0/1 predictions, rather than its scores, to a
      routine that computes the area under the ROC curve. Tied scores get half
      credit, as usual. What area comes back?
    answer: (1 + recall - fpr) / 2
    model: |
      positive = flip(recall)
      negative = flip(fpr)
      return (positive > negative) + (positive == negative) / 2
    known:
      - params: {recall: 0.85, fpr: 0.3}
        answer: 0.775000
      - params: {recall: 0.45, fpr: 0.02}
        answer: 0.715000
    traps:
      - answer: recall * (1 - fpr)
        name: ties left out
        why: That counts only the pairs in which the positive wins outright. Ties earn a half.
      - answer: recall
        name: recall for auc
        why: That is the height of the curve at one point, not the area under it.
    hints:
      - How many different thresholds are there? Sketch the curve.
      - Join (0, 0) to ({{fpr}}, {{recall}}) to (1, 1) with straight lines.
    headline: With one threshold, AUC is the average of recall and specificity, {{answer:decimal}}.
    solution: |
      The curve runs straight from (0, 0) to ({{fpr}}, {{recall}}) and on to (1, 1).
      Under it are a triangle of area {{fpr}} × {{recall}}/2 = {{fpr * recall / 2:decimal}} and a
      trapezium of area {{1 - fpr:decimal}} × ({{recall}} + 1)/2 = {{(1 - fpr) * (1 + recall) / 2:decimal}}.

      They sum to {{answer:decimal}}. This is balanced accuracy, and says nothing of how
      the scores rank examples on each side of the threshold.
    sanity: If recall equalled the false positive rate, the area would be 1/2.

  - id: auc-of-normal-scores
    title: AUC from two bell curves
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: auc-as-a-pair
    kind: probability
    params:
      gap: [2, 3, 4, 5]
      sd: [3, 4, 5]
    where: 0.6 <= gap / sd <= 1.3
    question: |
      A model's scores are normal with standard deviation {{sd}} within each
      class. Positives average {{gap}} points more than negatives. What is the
      area under its ROC curve? You may answer with Phi, the standard normal CDF.
    answer: Phi(gap / (sd * sqrt(2)))
    model: |
      return normal(gap, sd) > normal(0, sd)
    known:
      - params: {gap: 1, sd: 2}
        answer: 0.638163
      - params: {gap: 7, sd: 3}
        answer: 0.950520
    traps:
      - answer: Phi(gap / sd)
        name: one variance left out
        why: That compares a positive with the average negative. The negative's score varies too.
      - answer: Phi(gap / (2 * sd))
        name: sds added
        why: Variances add, not standard deviations. That number is the accuracy at the midpoint threshold.
    hints:
      - AUC is the probability of an event involving one positive and one negative.
      - What is the distribution of the difference between their scores?
    headline: AUC is the chance that a random positive outscores a random negative, {{answer}}.
    solution: |
      Draw a positive and a negative independently. The difference of their
      scores is normal with mean {{gap}} and variance {{sd^2}} + {{sd^2}} = {{2 * sd^2}}.

      It is above zero with probability Φ({{gap}}/√{{2 * sd^2}}) = {{answer}}.
    sanity: No gap gives 1/2. The mix of classes never enters.
    follow_up: auc-of-averaged-scores

  - id: auc-of-averaged-scores
    title: AUC of a two-model ensemble
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: auc-as-a-pair
    kind: probability
    params:
      gap: [2, 3, 4, 5]
      sd: [3, 4, 5]
      rho: [0.3, 0.4, 0.5]
    where: 0.75 <= gap / sd <= 1.3
    let:
      v: sd^2 * (1 + rho) / 2
    question: |
      Each of two models scores positives {{gap}} points higher than negatives on
      average. Within each class, their two scores for an example are jointly
      normal, with standard deviations {{sd}} and correlation {{rho}}. What is the
      area under the ROC curve of the average of the two scores? You may
      answer with Phi, the standard normal CDF.
    answer: Phi(gap / sqrt(2 * v))
    model: |
      centres = [gap, 0]
      averages = zeros(2)
      for i in range(2):
          shared = normal(centres[i], sd * sqrt(rho))
          averages[i] = mean(normal(0, sd * sqrt(1 - rho), size=2)) + shared
      return averages[0] > averages[1]
    known:
      - params: {gap: 1, sd: 2, rho: 0.7}
        answer: 0.649319
      - params: {gap: 4, sd: 3, rho: 0.2}
        answer: 0.888229
    traps:
      - answer: Phi(gap / sd)
        name: covariance left out
        why: That is the AUC if the two models' errors were independent.
      - answer: Phi(gap / (sd * sqrt(2)))
        name: ensemble gain ignored
        why: That is the AUC of either model alone. Averaging keeps the gap and cuts the noise.
    hints:
      - Find the mean and variance of the averaged score within a class.
      - AUC is the chance that a random positive outscores an independent random negative.
    headline: Averaging keeps the gap and cuts the variance to {{v:decimal}}, for an AUC of {{answer}}.
    solution: |
      The class means are still {{gap}} apart. Within a class the average has variance
      ({{sd^2}} + {{sd^2}} + 2 × {{rho}} × {{sd^2}})/4 = {{v:decimal}}.

      A positive's average less a negative's is normal with mean {{gap}} and
      variance {{2 * v:decimal}}, so the AUC is Φ({{gap}}/√{{2 * v:decimal}}) = {{answer}}.
    sanity: With correlation 1 the second model adds nothing, and this falls to {{Phi(gap / (sd * sqrt(2)))}}.

  - id: auc-against-noisy-labels
    title: AUC measured on faulty labels
    archetype: ml
    patterns: [symmetry]
    topic: ml
    difficulty: 4
    family: auc-as-a-pair
    kind: probability
    cue: Some compared pairs really come from one class, and then neither member is favoured.
    params:
      auc: [0.8, 0.9, 0.95]
      a: [0.1, 0.2, 0.3]
      b: [0.05, 0.1, 0.2]
    let:
      kept: (1 - a) * (1 - b)
      swapped: a * b
      same: 1 - kept - swapped
    question: |
      A model with continuous scores has an AUC of {{auc}} against the truth. In
      a huge test set, {{a:%}} of the examples labelled positive are really
      negative, and {{b:%}} of those labelled negative are really positive. Within
      each true class, mislabelling is independent of the score. What AUC is
      measured against these labels?
    answer: 1/2 + (1 - a - b) * (auc - 1/2)
    model: |
      # Any pair of score distributions with the stated AUC will do.
      shape = auc / (1 - auc)
      labelled_positive = uniform() if flip(a) else beta(shape, 1)
      labelled_negative = beta(shape, 1) if flip(b) else uniform()
      return labelled_positive > labelled_negative
    known:
      - params: {auc: 0.75, a: 0.15, b: 0.4}
        answer: 0.612500
      - params: {auc: 0.92, a: 0.25, b: 0.03}
        answer: 0.802400
    traps:
      - answer: kept * auc
        name: mislabelled pairs left out
        why: That gives no credit to a pair with a wrong label. Two examples of one true class are ranked as labelled half the time.
      - answer: auc
        name: label noise ignored
        why: Random label errors do not cancel. They pull the measured AUC towards 1/2.
    hints:
      - Draw one example with each label. What might their true classes be?
      - If both are of the same true class, how often does the first score higher?
    headline: The lead over 1/2 shrinks by the factor 1 − {{a}} − {{b}}, leaving {{answer:decimal}}.
    solution: |
      AUC is the chance that an example labelled positive outscores one labelled negative.

      - Both labels are right with chance {{kept:decimal}}, and it wins with chance {{auc}}.
      - Both are wrong with chance {{swapped:decimal}}, and it wins with chance {{1 - auc:decimal}}.
      - Otherwise, with chance {{same:decimal}}, they share a true class and it wins half the time.

      The total is {{kept * auc:decimal}} + {{swapped * (1 - auc):decimal}} + {{same / 2:decimal}} = {{answer:decimal}}.
    sanity: Even a perfect model would measure only {{1 - (a + b) / 2:decimal}} on these labels.

  - id: downsampled-click-calibration
    title: Undoing negative downsampling
    archetype: ml
    patterns: [bayes]
    topic: ml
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
        name: probability scaled for odds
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
    topic: ml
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
        name: calibrated for perfect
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
    topic: ml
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
        name: calibrated for perfect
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

  - id: accuracy-widest-error-bar
    title: The widest error bar on an accuracy
    archetype: ml
    patterns: []
    topic: ml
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
        name: margin for standard error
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
    sanity: The 95% margin is about twice this. Halving it takes four times the examples.

  - id: accuracy-gap-on-shared-examples
    title: Two models on one test set
    archetype: ml
    patterns: []
    topic: ml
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
        name: one variance left out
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

  - id: best-seed-on-validation
    title: The best of several equal models
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: validation-selection
    kind: number
    cases:
      - {k: 5, c: 1.163}
      - {k: 10, c: 1.539}
      - {k: 20, c: 1.867}
    params:
      p: [0.8, 0.9]
      n: [1600, 2500, 10000]
    let:
      s: 100 * sqrt(p * (1 - p) / n)
    question: |
      You train {{k}} models, each with true accuracy {{p:%}}, and report the best
      accuracy on {{n:,}} validation examples. Treat all errors as independent,
      across examples and models. By about how many percentage points does the
      report overstate the truth, on average? The largest of {{k}} independent
      standard normals has mean {{c}}.
    answer: c * s
    tolerance: 4%
    approximate: true
    model: |
      return 100 * (max(binomial(n, p, size=k)) / n - p)
    traps:
      - answer: 0
        name: selection ignored
        why: Each score is unbiased, but the largest of them is not.
      - answer: c * s / sqrt(k)
        name: mean for maximum
        why: Dividing by √{{k}} gives the noise in the average of the models. You kept the best.
    hints:
      - How much does one model's validation accuracy vary?
      - Each score is about normal. The best sits {{c}} standard errors above the truth, on average.
    headline: The winner is {{c}} standard errors lucky, or {{answer:decimal}} points.
    solution: |
      One score has standard error √({{p}} × {{1 - p:decimal}}/{{n}}), which is {{s:.2f}} points,
      and is close to normal.

      The best of {{k}} is on average {{c}} × {{s:.2f}} = {{answer:decimal}} points too high. None
      of that lead will survive on a fresh test set.
    sanity: With one model there is no bias. Real models make similar errors, which makes the bias smaller.
    follow_up: best-model-drop-on-test

  - id: best-model-drop-on-test
    title: How far the winner falls
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 5
    family: validation-selection
    kind: number
    cue: You see a noisy score and need the true quality behind it, with a known spread of qualities.
    cases:
      - {k: 5, c: 1.163}
      - {k: 10, c: 1.539}
      - {k: 20, c: 1.867}
    params:
      tau: [0.3, 0.4, 0.6]
      s: [0.3, 0.4, 0.8]
    let:
      total: tau^2 + s^2
    question: |
      The true accuracies of {{k}} models are independent draws from one normal
      distribution with standard deviation {{tau}} points. Each validation score
      adds independent normal noise with mean 0 and standard deviation {{s}}
      points. You pick the best validation score. By how many points do you
      expect that model's score to drop on a fresh test set? The largest of
      {{k}} independent standard normals has mean {{c}}.
    answer: c * s^2 / sqrt(total)
    tolerance: 2%
    model: |
      true = normal(0, tau, size=k)
      scores = true + normal(0, s, size=k)
      best = argmax(scores)
      return scores[best] - true[best]
    traps:
      - answer: c * s
        name: real differences ignored
        why: That holds if all the models are equally good. Here the winner need not be the luckiest.
      - answer: c * sqrt(total)
        name: all lead taken as luck
        why: That is the winner's whole lead over the average model. Part of it is real.
    hints:
      - How far above the average is the best validation score?
      - Given a model's score, what share of its lead do you expect to be noise? Does being picked tell you any more?
    headline: The noise's share of the variance is also its share of the winner's lead, {{answer:decimal}} points.
    solution: |
      Validation scores have variance {{tau}}² + {{s}}² = {{total:decimal}}, so the best leads the
      population mean by {{c}} × √{{total:decimal}} = {{c * sqrt(total):decimal}} on average.

      Given any model's score, its expected noise is its lead times
      {{s^2:decimal}}/{{total:decimal}}. The choice depends only on the scores, so this holds for
      the winner too.

      A fresh test is unbiased for true accuracy, so the expected drop is
      {{c * sqrt(total):decimal}} × {{s^2:decimal}}/{{total:decimal}} = {{answer:decimal}} points.
    sanity: With no real differences the whole lead is lost, and with no noise none of it is.

  - id: naive-bayes-word-estimate
    title: A smoothed word probability
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 1
    family: naive-bayes
    kind: probability
    params:
      vocab: [10, 15, 20]
      spam_tokens: [10, 20, 30]
      seen: [2, 3, 4]
    where: abs((seen + 1) / (spam_tokens + vocab) / (seen / spam_tokens) - 1) > 0.04
    question: |
      A multinomial naive Bayes filter has a vocabulary of {{vocab}} words. Its spam
      training text has {{spam_tokens}} tokens, of which {{seen}} are "prize". With add-one
      smoothing, what is its estimate of P("prize" | spam)?
    answer: (seen + 1) / (spam_tokens + vocab)
    model: |
      # Word 0 is "prize". Put one extra copy of every word in the bag, and draw.
      text = repeat([0, 1], [seen, spam_tokens - seen])
      return choice(join(text, range(vocab))) == 0
    known:
      - params: {vocab: 17, spam_tokens: 12, seen: 2}
        answer: 3/29
      - params: {vocab: 8, spam_tokens: 35, seen: 6}
        answer: 0.162791
      - params: {vocab: 40, spam_tokens: 23, seen: 0}
        answer: 0.0158730
    traps:
      - answer: (seen + 1) / (spam_tokens + 2)
        name: wrong denominator
        why: Adding 2 suits a yes-or-no feature. Here each of {{vocab}} words gains a count.
      - answer: seen / spam_tokens
        name: smoothing left out
        why: That is the raw frequency, with no smoothing.
    hints:
      - Smoothing adds to the count of every word, seen or not.
      - By how much does the total count grow?
    headline: One more on top and {{vocab}} more underneath give {{answer}}.
    solution: |
      Every word gains one imaginary occurrence. "Prize" then has {{seen + 1}} of
      {{spam_tokens}} + {{vocab}} = {{spam_tokens + vocab}} tokens, which is {{answer}}.
    sanity: An unseen word gets 1/{{spam_tokens + vocab}} rather than 0, so it cannot veto the class.
    follow_up: naive-bayes-message-score

  - id: naive-bayes-message-score
    title: Naive Bayes by hand
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 3
    family: naive-bayes
    kind: probability
    cue: The counts describe words given the class, and you want the class given the words.
    params:
      vocab: [10, 15, 20]
      spam_tokens: [10, 20, 30]
      seen: [2, 3, 4]
      ham_tokens: [5, 10]
      other: [2]
      third: [1]
      prior: [1/5, 1/4]
    let:
      ds: spam_tokens + vocab
      dh: ham_tokens + vocab
      top: (seen + 1) * (other + 1) * (third + 1)
      odds: prior / (1 - prior) * top * (dh / ds)^3
    where: ds > dh and 1/5 < odds < 4
    question: |
      A multinomial naive Bayes filter uses add-one smoothing, a vocabulary of
      {{vocab}} words and a spam prior of {{prior}}. It was trained on {{spam_tokens}} spam tokens
      and {{ham_tokens}} non-spam tokens. A message has three different words, whose
      counts in the spam text were {{seen}}, {{other}} and {{third}}. None appeared in the
      non-spam text. What spam probability does the filter give?
    answer: odds / (1 + odds)
    known:
      - params: {vocab: 17, spam_tokens: 12, ham_tokens: 7, seen: 2, other: 2, third: 1, prior: 3/5}
        answer: 373248/397637
      - params: {vocab: 8, spam_tokens: 35, ham_tokens: 11, seen: 6, other: 4, third: 3, prior: 0.1}
        answer: 0.573008
      - params: {vocab: 25, spam_tokens: 18, ham_tokens: 4, seen: 5, other: 1, third: 2, prior: 0.3}
        answer: 0.825564
    traps:
      - answer: 1
        name: smoothing left out
        why: Without smoothing, an unseen word would rule out non-spam. With it, each has chance 1/{{dh}}.
      - answer: top * (dh / ds)^3 / (1 + top * (dh / ds)^3)
        name: base rate ignored
        why: That uses the likelihoods alone, as if the prior were 1/2.
    hints:
      - Find each word's smoothed probability in each class. The two denominators differ.
      - Multiply the prior odds by the three likelihood ratios.
    headline: Prior odds times three likelihood ratios give odds of {{odds:decimal}}, a probability of {{answer:decimal}}.
    solution: |
      Under spam, the words have probabilities {{seen + 1}}/{{ds}}, {{other + 1}}/{{ds}} and {{third + 1}}/{{ds}}.
      Under non-spam each has 1/{{dh}}.

      The prior odds are {{prior / (1 - prior)}}, so the posterior odds are
      {{prior / (1 - prior)}} × {{top}} × ({{dh}}/{{ds}})³ = {{odds:decimal}}. Dividing by one plus the odds
      gives {{answer:decimal}}.
    sanity: Smoothing keeps the result below 1, although none of these words was ever seen outside spam.

  - id: weight-penalty-from-a-prior
    title: The L2 strength that a prior implies
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 3
    family: penalty-as-prior
    kind: number
    cue: A belief about the weights is to be combined with the likelihood of the data.
    params:
      v: [0.25, 0.5, 2, 4, 5]
      n: [50, 100, 200]
    question: |
      You fit a logistic regression to {{n}} examples by minimising the mean
      negative log-likelihood (natural logarithms) plus λ‖w‖², with no factor of
      1/2. Which λ gives the MAP estimate when the weights have independent
      normal priors with mean 0 and variance {{v}}?
    answer: 1 / (2 * v * n)
    known:
      - params: {v: 4, n: 1}
        answer: 1/8
      - params: {v: 0.3, n: 40}
        answer: 0.0416667
      - params: {v: 3, n: 15}
        answer: 0.0111111
    traps:
      - answer: 1 / (2 * v)
        name: sum for mean
        why: That suits a summed loss. Averaging divides the likelihood term by {{n}}, and the penalty must follow.
      - answer: 1 / (v * n)
        name: factor of two
        why: That suits a penalty written as (λ/2)‖w‖².
    hints:
      - Write down minus the logarithm of the posterior.
      - The prior contributes ‖w‖²/(2 × {{v}}) beside the summed loss. Now rescale.
    headline: The prior adds ‖w‖²/(2σ²) to the summed loss, so with a mean loss λ = {{answer}}.
    solution: |
      The prior density is proportional to exp(−‖w‖²/(2 × {{v}})). So the MAP
      estimate minimises the summed negative log-likelihood plus {{1 / (2 * v):decimal}}‖w‖².

      Dividing all of it by {{n}} leaves the minimiser alone and makes the loss a
      mean. Hence λ = 1/(2 × {{v}} × {{n}}) = {{answer}}.
    sanity: A wider prior or more data both weaken the penalty.

  - id: log-loss-of-the-best-constant
    title: The log-loss to beat
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: entropy-and-log-loss
    kind: number
    params:
      n: [10, 20]
      ones: [2, 3, 6, 7]
    let:
      p: ones / n
    question: |
      Of {{n}} binary labels, {{ones}} are 1. A model must predict the same probability
      for all of them. What is the smallest mean log-loss that it can achieve,
      using natural logarithms?
    answer: entropy([p, 1 - p], base=e)
    model: |
      labels = repeat([1, 0], [ones, n - ones])
      predicted = mean(labels)
      return -log(predicted if choice(labels) == 1 else 1 - predicted)
    known:
      - params: {n: 10, ones: 7}
        answer: 0.610864302055
      - params: {n: 13, ones: 2}
        answer: 0.429323
      - params: {n: 25, ones: 16}
        answer: 0.653418
    traps:
      - answer: -p * log(p)
        name: one class left out
        why: That is the loss from the 1s alone. Each 0 costs −ln(1 − q) as well.
      - answer: entropy([p, 1 - p])
        name: bits for nats
        why: That is in bits. The question uses natural logarithms.
    hints:
      - Write the mean loss as a function of the prediction q.
      - It is smallest when q is the share of 1s.
    headline: Predict the base rate, and the loss is the entropy of the labels, {{answer}}.
    solution: |
      Predicting q costs −{{p:decimal}} ln q − {{1 - p:decimal}} ln(1 − q) on average. The derivative
      vanishes when {{p:decimal}}/q = {{1 - p:decimal}}/(1 − q), at q = {{p:decimal}}.

      The loss there is −{{p:decimal}} ln {{p:decimal}} − {{1 - p:decimal}} ln {{1 - p:decimal}} = {{answer}}.
    sanity: It is below ln 2 ≈ 0.693, the loss of always saying 1/2.

  - id: smoothed-ad-loses-its-slot
    title: How long a lucky start lasts
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 2
    family: penalty-as-prior
    kind: count
    cue: A prior for the rate is updated by clicks and impressions.
    cases:
      - {a: 2, b: 48}
      - {a: 3, b: 97}
      - {a: 4, b: 96}
    params:
      clicks: [1, 2, 3]
      shown: [10, 20]
      rival: [0.02, 0.025]
    question: |
      Ads are ranked by posterior mean click rate, from a Beta({{a}}, {{b}}) prior. A
      new ad has {{clicks}} {{"click" if clicks == 1 else "clicks"}} from {{shown}} impressions. After how many more
      impressions, none of them clicked, will its estimate have fallen to exactly {{rival:%}}?
    answer: (a + clicks) / rival - a - b - shown
    known:
      - params: {a: 2, b: 48, clicks: 1, shown: 10, rival: 0.02}
        answer: 90
      - params: {a: 4, b: 96, clicks: 3, shown: 20, rival: 0.025}
        answer: 160
      - params: {a: 5, b: 60, clicks: 4, shown: 35, rival: 0.03}
        answer: 200
    traps:
      - answer: clicks / rival - shown
        name: smoothing left out
        why: That is when the raw click rate gets there. The prior adds clicks and impressions of its own.
      - answer: (a + clicks) / rival - shown
        name: wrong denominator
        why: That adds the prior's {{a}} clicks but not its {{a + b}} impressions.
    hints:
      - For the mean, the prior acts as {{a}} clicks in {{a + b}} impressions.
      - How many impressions in all make {{a + clicks}} clicks a rate of {{rival:%}}?
    headline: With the prior it holds {{a + clicks}} clicks, which thin out to {{rival:%}} after {{answer}} more impressions.
    solution: |
      After m more impressions, the posterior mean is
      ({{a}} + {{clicks}})/({{a + b}} + {{shown}} + m).

      That equals {{rival}} when the denominator is {{(a + clicks) / rival}}, so
      m = {{(a + clicks) / rival}} − {{a + b + shown}} = {{answer}}.
    sanity: Each extra real click would buy the ad another {{1 / rival}} impressions.

  - id: information-gain-of-a-split
    title: What a split is worth
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: entropy-and-log-loss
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
        name: groups not weighted
        why: That averages the two children equally. Weight each by its share of the examples.
      - answer: rest / (2 * half) * h
        name: remainder for gain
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

  - id: bits-wasted-by-a-stale-model
    title: The price of the wrong distribution
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: kl-divergence
    kind: number
    cases:
      - {ps: [1/2, 1/4, 1/8, 1/8]}
      - {ps: [1/2, 1/8, 1/4, 1/8]}
      - {ps: [1/4, 1/2, 1/8, 1/8]}
      - {ps: [1/4, 1/4, 1/4, 1/4]}
    params:
      rare: [16, 32]
    let:
      qs: "[1/rare, 1/rare, 1/2 - 2/rare, 1/2]"
    question: |
      A stream has four symbols, drawn independently with probabilities
      {{ps}}. A compressor gives them probabilities
      {{qs}}, in the same order, and spends −log₂ q bits on a
      symbol to which it gives probability q. How many more bits per symbol
      does it spend, on average, than if it knew the true probabilities?
    answer: kl_divergence(ps, qs)
    model: |
      symbol = choice(range(4), weights=ps)
      spent = -log(qs[symbol]) / log(2)
      ideal = -log(ps[symbol]) / log(2)
      return spent - ideal
    traps:
      - answer: cross_entropy(ps, qs)
        name: cross-entropy for kl
        why: That is the whole cost per symbol. Even the true probabilities cost {{entropy(ps):decimal}} bits.
      - answer: kl_divergence(qs, ps)
        name: kl reversed
        why: That averages over the compressor's beliefs. Symbols arrive by the true probabilities.
    hints:
      - Find the average cost under each set of probabilities. Which set decides how often a symbol appears?
      - The excess is the sum of p log₂(p/q).
    headline: Cross-entropy less entropy is the KL divergence, {{answer:decimal}} bits.
    solution: |
      The compressor spends {{log2(rare)}}, {{log2(rare)}}, {{-log2(qs[2]):.3f}} and 1 bits on the four symbols.
      Weighted by the true probabilities, that is {{cross_entropy(ps, qs):decimal}} bits: the cross-entropy.

      Knowing the truth would cost the entropy, {{entropy(ps):decimal}} bits. The difference,
      KL(p ‖ q), is {{answer:decimal}}.
    sanity: Some symbols are cheaper than they should be, but the average excess can never be negative.

  - id: latent-code-kl-penalty
    title: The KL term of an autoencoder
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: kl-divergence
    kind: number
    params:
      mu: [1, 2, 3]
      s: [1/4, 1/2, 3]
    question: |
      For one input, a variational autoencoder's encoder outputs a normal
      distribution q with mean {{mu}} and standard deviation {{s}}. The prior p is
      standard normal. What is KL(q ‖ p), in nats?
    answer: (mu^2 + s^2 - 1) / 2 - log(s)
    model: |
      z = normal(mu, s)
      q = exp(-((z - mu) / s)^2 / 2) / (s * sqrt(2 * pi))
      p = exp(-z^2 / 2) / sqrt(2 * pi)
      return log(q) - log(p)
    traps:
      - answer: ((mu^2 + 1) / s^2 - 1) / 2 + log(s)
        name: kl reversed
        why: That is KL(p ‖ q), which averages over the prior.
      - answer: mu^2 / 2
        name: spread left out
        why: That charges only for the shifted mean. The wrong spread costs something too.
    hints:
      - KL(q ‖ p) is the mean of ln q(z) − ln p(z), for z drawn from q.
      - You need only E[(z − μ)²] and E[z²] under q.
    headline: The divergence is (μ² + σ² − 1)/2 − ln σ, here {{answer}}.
    solution: |
      The log ratio is ln q(z) − ln p(z) = −ln σ − (z − μ)²/(2σ²) + z²/2.

      Under q, the middle term averages −1/2, and E[z²] = μ² + σ² = {{mu^2 + s^2}}.
      So KL = −ln({{s}}) − 1/2 + {{(mu^2 + s^2) / 2}} = {{answer}}.
    sanity: It is 0 at μ = 0 and σ = 1, and grows without limit as σ shrinks to 0.

  - id: logged-policy-clipped-weights
    title: What clipping the weights costs
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: importance-sampling
    kind: probability
    params:
      q: [0.1, 0.2]
      t: [0.8, 0.9]
      ca: [0.3, 0.4, 0.5]
      cb: [0.1, 0.2]
      cap: [2, 3]
    question: |
      A logged policy showed banner A with probability {{q}}, and otherwise B. A
      new policy would show A with probability {{t}}. A is clicked {{ca:%}} of the
      time and B {{cb:%}}. To estimate the new click rate, you average click (0
      or 1) × weight over all logged rows. The weight is the new probability of
      the banner shown over its old one, capped at {{cap}}. What is the expected
      value of the estimate?
    answer: q * cap * ca + (1 - t) * cb
    model: |
      shows_a = flip(q)
      weight = t / q if shows_a else (1 - t) / (1 - q)
      return flip(ca if shows_a else cb) * min(weight, cap)
    traps:
      - answer: t * ca + (1 - t) * cb
        name: clipping bias ignored
        why: That is the new policy's true click rate, which uncapped weights would give.
      - answer: q * ca + (1 - q) * cb
        name: weights left out
        why: That is the click rate of the logged policy.
    hints:
      - Find the two weights. Which of them does the cap touch?
      - For each banner, multiply its logged share, its click rate and its weight.
    headline: The cap cuts A's weight from {{t / q:decimal}} to {{cap}}, so the estimate averages {{answer:decimal}}.
    solution: |
      A's weight would be {{t}}/{{q}} = {{t / q:decimal}}, and is capped at {{cap}}. Its rows
      contribute {{q}} × {{ca}} × {{cap}} = {{q * ca * cap:decimal}}.

      B's weight is {{(1 - t) / (1 - q)}}, under the cap. Its rows contribute
      {{1 - q:decimal}} × {{cb}} × {{(1 - t) / (1 - q)}} = {{(1 - t) * cb:decimal}}. The total is {{answer:decimal}}.
    sanity: Capping only lowers terms, so this is below the true {{t * ca + (1 - t) * cb:decimal}}. More data will not close the gap.
    follow_up: logged-policy-rows-needed

  - id: logged-policy-rows-needed
    title: The price of evaluating offline
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: importance-sampling
    kind: number
    params:
      q: [0.1, 0.2]
      t: [0.8, 0.9]
      ca: [0.3, 0.4, 0.5]
      cb: [0.1, 0.2]
    let:
      value: t * ca + (1 - t) * cb
      square: t^2 * ca / q + (1 - t)^2 * cb / (1 - q)
      live: value * (1 - value)
    question: |
      A logged policy showed banner A with probability {{q}}, and otherwise B. A
      new policy would show A with probability {{t}}. A is clicked {{ca:%}} of the
      time and B {{cb:%}}. You can estimate the new click rate by running it live,
      or by averaging click (0 or 1) × weight over independent logged rows. The
      weight is the new probability of the banner shown over its old one, with
      no cap. How many logged rows are needed per live impression for the two
      estimates to have equal variance? Do not round to a whole number.
    answer: (square - value^2) / live
    model: |
      # The sample variance of two independent rows is unbiased.
      logged = zeros(2)
      served = zeros(2)
      for i in range(2):
          shows_a = flip(q)
          weight = t / q if shows_a else (1 - t) / (1 - q)
          logged[i] = weight * flip(ca if shows_a else cb)
          served[i] = flip(ca if flip(t) else cb)
      return var(logged, ddof=1), var(served, ddof=1)
    report: ratio
    known:
      - params: {q: 0.3, t: 0.6, ca: 0.25, cb: 0.05}
        answer: 2.00233
      - params: {q: 0.05, t: 0.7, ca: 0.1, cb: 0.35}
        answer: 6.80542
    traps:
      - answer: square / live
        name: means not subtracted
        why: That uses the mean square of a weighted row. Subtract its squared mean.
      - answer: 1
        name: unbiased for precise
        why: The two estimates have the same mean, but large weights make the logged one far noisier.
    hints:
      - Find the variance of one weighted row and of one live impression.
      - Both have the same mean. In the mean square of a logged row, the weight appears twice.
    headline: It is the ratio of the variances per row, {{answer:decimal}}.
    solution: |
      Both have mean {{t}} × {{ca}} + {{1 - t:decimal}} × {{cb}} = {{value:decimal}}. A live impression is 0 or
      1, so its variance is {{live:decimal}}.

      A logged row has mean square
      {{q}} × {{ca}} × ({{t / q}})² + {{1 - q:decimal}} × {{cb}} × ({{(1 - t) / (1 - q)}})² = {{square:decimal}},
      and so variance {{square - value^2:decimal}}.

      The ratio is {{square - value^2:decimal}}/{{live:decimal}} = {{answer:decimal}}.
    sanity: If the two policies were the same, every weight would be 1 and so would the answer.

  - id: covariate-shift-effective-sample
    title: Small shifts in many features
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: importance-sampling
    kind: probability
    cases:
      - {d: 2, shift: 0.5}
      - {d: 3, shift: 0.4}
      - {d: 4, shift: 0.3}
      - {d: 4, shift: 0.4}
      - {d: 5, shift: 0.3}
      - {d: 6, shift: 0.3}
      - {d: 8, shift: 0.2}
    question: |
      In training, {{d}} features are independent standard normals. In production,
      each has its mean moved to {{shift}}, and nothing else changes. You weight each
      of n training rows by w, the production density over the training density.
      The effective sample size is (Σw)²/Σw². What fraction of n does it
      approach as n grows?
    answer: exp(-d * shift^2)
    model: |
      x = normal(size=d)
      w = exp(-sum((x - shift)^2) / 2) / exp(-sum(x^2) / 2)
      # The weights have mean 1, so the fraction is E[w] over E[w²].
      return w, w^2
    report: ratio
    known:
      - params: {d: 2, shift: 0.7}
        answer: 0.375311
      - params: {d: 3, shift: 0.25}
        answer: 0.829029
    traps:
      - answer: exp(-d * shift^2 / 2)
        name: factor of two
        why: That is exp(−KL). The effective size depends on E[w²], whose exponent is twice as large.
      - answer: exp(-shift^2)
        name: dimension left out
        why: That is the loss from one feature. The weights of the {{d}} features multiply.
    hints:
      - The fraction tends to E[w]²/E[w²]. Start with one feature.
      - With shift m, the weight is exp(mx − m²/2). For a standard normal, E[exp(tx)] = exp(t²/2).
    headline: Each feature multiplies E[w²] by exp({{shift}}²), which leaves a fraction {{answer}}.
    solution: |
      By the law of large numbers the fraction tends to E[w]²/E[w²], and a
      density ratio has mean 1.

      For one feature with shift m, w = exp(mx − m²/2). So
      E[w²] = exp(−m²) E[exp(2mx)] = exp(−m² + 2m²) = exp(m²).

      Independent features multiply, so the fraction is
      exp(−{{d}} × {{shift}}²) = {{answer}}.
    sanity: With no shift the fraction is 1. It decays exponentially with the number of shifted features, which is why reweighting fails in high dimensions.

  - id: dropout-output-variance
    title: The noise that dropout adds
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: dropout
    kind: number
    params:
      p: [0.2, 0.25, 0.5, 0.6]
      k: 2..5
      x: [2, 3]
    question: |
      A unit adds up {{k}} inputs, each equal to {{x}}. In training, dropout zeroes
      each input independently with probability {{p}} and divides the survivors by
      {{1 - p:decimal}}. What is the variance of the unit's sum?
    answer: k * x^2 * p / (1 - p)
    model: |
      kept = flip(1 - p, size=k)
      return sum(kept * x / (1 - p))
    report: variance
    traps:
      - answer: k * x^2 * p * (1 - p)
        name: rescaling left out
        why: That is the variance before the survivors are scaled up.
      - answer: k * x^2 * p
        name: scale not squared
        why: Dividing a variable by {{1 - p:decimal}} divides its variance by the square of that.
    hints:
      - Each input is a constant times a 0/1 variable.
      - That variable has variance {{p}} × {{1 - p:decimal}}, and the constant comes out squared.
    headline: Each input adds its square times p/(1 − p), for a total of {{answer}}.
    solution: |
      Each input becomes {{x / (1 - p)}} times a 0/1 variable of variance {{p * (1 - p):decimal}}.
      So it has variance ({{x / (1 - p)}})² × {{p * (1 - p):decimal}} = {{answer / k}}.

      The {{k}} masks are independent, so the variances add to {{answer}}.
    sanity: The mean stays at {{k * x}}, as at test time. With no dropout the variance is 0.
    follow_up: dropout-shrinks-the-weights

  - id: dropout-shrinks-the-weights
    title: Dropout as a ridge penalty
    archetype: ml
    patterns: [symmetry]
    topic: ml
    difficulty: 4
    family: dropout
    kind: number
    cue: The inputs are identical copies, so no weight has a reason to differ from another.
    params:
      p: [0.2, 0.25, 0.5, 0.6]
      k: 2..5
      target: [6, 10]
    let:
      r: p / (1 - p)
    question: |
      A linear unit with no intercept has {{k}} inputs, each always equal to 1, and its
      target is always {{target}}. In training, dropout zeroes each input
      independently with probability {{p}} and divides the survivors by {{1 - p:decimal}}.
      The weights minimise the expected squared error under dropout. What does
      the unit output at test time, with dropout off?
    answer: target * k / (k + r)
    model: |
      # Least squares for a weight shared by the inputs, times their number.
      total = sum(flip(1 - p, size=k)) / (1 - p)
      return k * target * total, total^2
    report: ratio
    known:
      - params: {p: 0.2, k: 3, target: 10}
        answer: 9.230769
      - params: {p: 0.7, k: 6, target: 4}
        answer: 2.88000
      - params: {p: 0.35, k: 2, target: 9}
        answer: 7.09091
    traps:
      - answer: target
        name: shrinkage ignored
        why: That makes the output right on average. Smaller weights accept some bias to cut the dropout noise.
      - answer: target * (1 - p)
        name: copies not pooled
        why: That is the result for one input. Spreading the weight over {{k}} copies averages away some noise.
    hints:
      - Split the expected squared error into squared bias and variance.
      - The variance is {{r}} times the sum of the squared weights. For a given total weight, when is that least?
    headline: Dropout acts as a ridge penalty of strength {{r}}, and shrinks the output to {{answer}}.
    solution: |
      Let the weights total W, which is the test-time output. Under dropout the
      output has mean W and variance r Σw², where r = {{p}}/{{1 - p:decimal}} = {{r}}.

      For a given W, equal weights make Σw² least, at W²/{{k}}. The loss is then
      ({{target}} − W)² + rW²/{{k}}.

      Its derivative vanishes at W = {{target}}/(1 + r/{{k}}) = {{answer}}.
    sanity: With no dropout, or with very many copies, the output tends to {{target}}.

  - id: rows-out-of-the-bag
    title: Rows that a tree never sees
    archetype: ml
    patterns: [linearity]
    topic: ml
    difficulty: 2
    family: bagging
    kind: number
    cue: It asks for an expected count of rows, each of which is either in or out.
    params:
      n: 5..12
    question: |
      A bagged model is trained on {{n}} rows drawn uniformly with replacement
      from a data set of {{n}} rows. What is the expected number of rows of the
      data set that it never sees?
    answer: n * (1 - 1/n)^n
    model: |
      return n - distinct(die(n, size=n))
    traps:
      - answer: n * (1 - (1 - 1/n)^n)
        name: complement forgotten
        why: That is the number of different rows that it does see.
      - answer: n / e
        name: limit for exact
        why: A share of 1/e is the limit for large data sets. With {{n}} rows it is noticeably less.
    hints:
      - Follow one particular row through the {{n}} draws.
      - Add its chance of being missed over all the rows.
    headline: Each row is missed with chance ({{n - 1}}/{{n}})^{{n}}, so {{answer:decimal}} are left out on average.
    solution: |
      One draw misses a given row with probability {{n - 1}}/{{n}}, so all {{n}} miss it with
      probability ({{n - 1}}/{{n}})^{{n}} = {{(1 - 1/n)^n:decimal}}.

      Expectations add, although the rows are dependent, giving {{answer:decimal}}. These
      out-of-bag rows serve as a free validation set.
    sanity: The share left out rises towards 1/e ≈ 0.368 as the data set grows.
    follow_up: bagged-nearest-neighbour-weight

  - id: bagged-nearest-neighbour-weight
    title: What bagging does to a nearest neighbour
    archetype: ml
    patterns: [complement]
    topic: ml
    difficulty: 4
    family: bagging
    kind: probability
    cue: A row is used only if it is drawn at some point and every closer row never is.
    params:
      n: 5..12
      rank: [2, 3]
    let:
      far: ((n - rank + 1) / n)^n
      farther: ((n - rank) / n)^n
    where: rank == 2 or n <= 6
    question: |
      A regressor predicts the label of the nearest training row. You bag it:
      each copy gets {{n}} rows drawn uniformly with replacement from your {{n}},
      and you average infinitely many copies. The result is a weighted average
      of the {{n}} labels. At a query with no ties in distance, what is the
      weight on the {{"second" if rank == 2 else "third"}} nearest row?
    answer: far - farther
    model: |
      ranks_drawn = die(n, size=n)
      return min(ranks_drawn) == rank
    traps:
      - answer: far
        name: one condition left out
        why: That is the chance that no closer row is drawn. This row must also be drawn itself.
      - answer: (1 - 1/n)^(n * (rank - 1)) * (1 - (1 - 1/n)^n)
        name: assumed independence
        why: Rows are not left out independently. Missing one leaves more draws for the others.
    hints:
      - The weight is the chance that one copy uses this row. What must its sample look like?
      - Number the rows by distance. Find the chance that every draw is numbered {{rank}} or more.
    headline: It is the chance that the smallest rank drawn is exactly {{rank}}, {{answer:decimal}}.
    solution: |
      Rank the rows by distance from the query. A copy uses the smallest rank
      in its sample, so the weight is the chance that this is {{rank}}.

      All draws have rank {{rank}} or more with chance ({{n - rank + 1}}/{{n}})^{{n}}. Take away the
      samples that miss rank {{rank}} as well, with chance ({{n - rank}}/{{n}})^{{n}}. That leaves
      {{far:decimal}} − {{farther:decimal}} = {{answer:decimal}}.
    sanity: The weights telescope to 1. The nearest row keeps {{1 - (1 - 1/n)^n:.0%}}, so bagging has turned a hard choice into a smooth one.

  - id: forest-of-correlated-trees
    title: The variance that more trees cannot remove
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: bagging
    kind: number
    params:
      trees: [4, 5, 10]
      v: [4, 10, 20]
      rho: [0.2, 0.3, 0.5]
    question: |
      At a given input, each of {{trees}} trees makes a prediction with variance {{v}},
      and every two of the predictions have correlation {{rho}}. What is the
      variance of their average?
    answer: rho * v + (1 - rho) * v / trees
    model: |
      shared = normal(0, sqrt(rho * v))
      return mean(shared + normal(0, sqrt((1 - rho) * v), size=trees))
    report: variance
    traps:
      - answer: v / trees
        name: covariance left out
        why: That would hold for uncorrelated trees.
      - answer: rho * v
        name: limit for exact
        why: That is the floor, reached only with infinitely many trees.
    hints:
      - Expand the variance of the sum. How many covariance terms are there?
      - There are {{trees}} variances and {{trees * (trees - 1)}} covariances, all divided by {{trees}}².
    headline: The shared part stays and only the rest is averaged down, giving {{answer:decimal}}.
    solution: |
      Each covariance is {{rho}} × {{v}} = {{rho * v:decimal}}. The sum has variance
      {{trees}} × {{v}} + {{trees * (trees - 1)}} × {{rho * v:decimal}} = {{answer * trees^2:decimal}}.

      Dividing by {{trees}}² gives {{answer:decimal}}, which is ρσ² + (1 − ρ)σ²/n.
    sanity: No number of trees gets below {{rho * v:decimal}}. Random forests sample features in order to lower the correlation.

  - id: signal-through-relu-layers
    title: Does the signal survive initialisation?
    archetype: ml
    patterns: [symmetry]
    topic: ml
    difficulty: 3
    family: random-initialisation
    kind: number
    cue: Weights centred on zero make a unit as likely to be positive as negative.
    params:
      width: [4, 5]
      v: [0.1, 0.25, 1, 2]
      layers: [2, 3]
    let:
      gain: width * v / 2
    question: |
      A network has {{layers}} fully connected layers of {{width}} units, with a ReLU
      after each and no biases. The weights are independent normals with mean 0
      and variance {{v}}. The input is {{width}} values, all 1. What is the expected
      square of one unit's output in the last layer, after its ReLU?
    answer: gain^layers
    model: |
      h = zeros(width) + 1
      for layer in range(layers):
          h = [max(0, sum(h * normal(0, sqrt(v), size=width))) for unit in range(width)]
      return mean([value^2 for value in h])
    traps:
      - answer: (width * v)^layers
        name: relu left out
        why: That is for linear layers. Each ReLU discards half of the mean square.
      - answer: (width * v / 4)^layers
        name: factor of two
        why: A ReLU halves the mean square. It zeroes half the values, rather than halving each.
    hints:
      - Given a layer's inputs, what is the mean square of a unit before its ReLU?
      - That value is symmetric about 0. How much of its mean square comes from the positive side?
    headline: Each layer multiplies the mean square by {{gain:decimal}}, which gives {{answer:decimal}}.
    solution: |
      If a layer's inputs have mean square m, a unit's weighted sum has mean
      square {{width}} × {{v}} × m, since the cross terms have mean 0.

      The sum is symmetric about 0, so the ReLU keeps half of that. One layer
      multiplies m by {{gain:decimal}}, and {{layers}} layers take it from 1 to {{answer:decimal}}.
    sanity: A weight variance of 2/{{width}} would hold the signal steady at any depth. That is He initialisation.

  - id: relu-units-shared-by-two-inputs
    title: Units that fire for both inputs
    archetype: ml
    patterns: [geometric, symmetry]
    topic: ml
    difficulty: 4
    family: random-initialisation
    kind: probability
    cue: Only a direction matters, every direction is equally likely, and the data come as an angle.
    params:
      angle: [30, 45, 60, 120, 135, 150]
      d: [64, 128, 512]
    question: |
      A ReLU unit has {{d}} independent standard normal weights and no bias. Two
      input vectors are {{angle}}° apart. Given that the unit's output is positive for
      the first, what is the probability that it is positive for the second?
    answer: 1 - angle / 180
    model: |
      # Axes are chosen so that both inputs are zero beyond the second coordinate.
      w = normal(size=2)
      given(w[0] > 0)
      return w[0] * cos(angle * pi / 180) + w[1] * sin(angle * pi / 180) > 0
    known:
      - params: {angle: 20, d: 5}
        answer: 0.888889
      - params: {angle: 110, d: 30}
        answer: 0.388889
    traps:
      - answer: 1/2
        name: assumed independence
        why: The two outputs share their weights. They are independent only for inputs at right angles.
      - answer: (180 - angle) / 360
        name: joint for conditional
        why: That is the chance that it fires for both. Divide by the chance that it fires for the first.
    hints:
      - Which part of the weight vector affects these two outputs?
      - Its direction in the plane of the inputs is uniform. Draw the directions that make each output positive.
    headline: Two half-circles of directions overlap in {{180 - angle}}° of 180°, which is {{answer}}.
    solution: |
      Only the weight vector's projection on the plane of the two inputs matters.
      Independent standard normals look the same after any rotation, so its
      direction in that plane is uniform.

      The unit fires for an input when that direction is within 90° of it. These
      two half-circles are offset by {{angle}}°, so they share {{180 - angle}}°.
      The answer is {{180 - angle}}/180 = {{answer}}.
    sanity: Parallel inputs give 1 and opposite ones give 0. The dimension plays no part.

  - id: mini-batch-from-a-shuffle
    title: Gradient noise without replacement
    archetype: ml
    patterns: [symmetry]
    topic: ml
    difficulty: 3
    family: batch-sampling
    kind: number
    cue: Every pair of places in a shuffled batch is alike, and the full batch has no noise.
    params:
      n: [10, 12, 16]
      batch: [4, 5, 6, 8]
      v: [4, 9]
    question: |
      For one weight, the gradients of your {{n}} training examples have variance
      {{v}} (their mean squared distance from their mean). You shuffle the examples
      and average the gradients of the first {{batch}}. What is the variance of this
      mini-batch gradient?
    answer: v / batch * (n - batch) / (n - 1)
    model: |
      gradients = repeat([sqrt(v), -sqrt(v)], [n // 2, n // 2])
      return mean(sample(gradients, batch))
    report: variance
    known:
      - params: {n: 9, batch: 2, v: 5}
        answer: 2.18750
      - params: {n: 13, batch: 7, v: 3}
        answer: 0.214286
    traps:
      - answer: v / batch
        name: with replacement assumed
        why: That is for independent draws. A shuffle cannot repeat an example, which removes some noise.
      - answer: v / batch * (n - batch) / n
        name: off by one
        why: With the variance defined this way, the correction divides by {{n - 1}}. A batch of one must give {{v}}.
    hints:
      - Any two places in the shuffle have the same covariance. Is it zero?
      - The sum of all {{n}} gradients has variance 0. Use that to find the covariance.
    headline: The usual {{v}}/{{batch}}, times a correction of {{n - batch}}/{{n - 1}}, is {{answer}}.
    solution: |
      Let c be the covariance of two places. The total of all {{n}} is fixed, so
      {{n}} × {{v}} + {{n}} × {{n - 1}} × c = 0 and c = −{{v}}/{{n - 1}}.

      The batch mean has variance ({{v}} + {{batch - 1}}c)/{{batch}}, which is
      ({{v}}/{{batch}}) × ({{n - batch}}/{{n - 1}}) = {{answer}}.
    sanity: A batch of all {{n}} has no noise, and a batch of one has variance {{v}}.

  - id: batch-holds-both-rare-classes
    title: Two rare classes in one batch
    archetype: ml
    patterns: [complement]
    topic: ml
    difficulty: 3
    family: batch-sampling
    kind: probability
    cue: A class can turn up in a batch in many ways, and be missing in only one.
    params:
      batch: [6, 8, 10]
      a: [0.05, 0.1]
      b: [0.15, 0.2]
    question: |
      Cyclists make up {{a:%}} of your images and pedestrians {{b:%}}. Each image has
      just one class. A batch is {{batch}} images, drawn independently. What is the
      probability that both of these classes appear in it?
    answer: 1 - (1 - a)^batch - (1 - b)^batch + (1 - a - b)^batch
    model: |
      images = choice([0, 1, 2], weights=[a, b, 1 - a - b], size=batch)
      return count(images, 0) > 0 and count(images, 1) > 0
    traps:
      - answer: 1 - (1 - a - b)^batch
        name: either for both
        why: That is the chance that one or both of the classes appear.
      - answer: 1 - (1 - a)^batch - (1 - b)^batch
        name: overlap counted twice
        why: A batch that lacks both classes has been subtracted twice.
    hints:
      - In what ways can the batch fail?
      - Add the chances of missing each class, and allow for missing both.
    headline: One minus the chance that either class is missing, {{answer:.4f}}.
    solution: |
      The batch has no cyclist with chance {{1 - a:decimal}}^{{batch}} = {{(1 - a)^batch:.4f}}, no pedestrian with
      chance {{1 - b:decimal}}^{{batch}} = {{(1 - b)^batch:.4f}}, and neither with chance {{1 - a - b:decimal}}^{{batch}} = {{(1 - a - b)^batch:.4f}}.

      Subtract the first two from 1 and add back the third, to get {{answer:.4f}}.
    sanity: It is below {{1 - (1 - a)^batch:.3f}}, the chance of seeing the rarer class at all.

  - id: neighbours-with-flipped-labels
    title: Nearest neighbours under label noise
    archetype: ml
    patterns: []
    topic: ml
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
        name: label noise ignored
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

  - id: draft-tokens-per-round
    title: Tokens from a draft model
    archetype: ml
    patterns: [linearity, first-step]
    topic: ml
    difficulty: 4
    family: language-model-sampling
    kind: number
    cue: It asks for an expected count, and each place in the draft either survives or does not.
    cases:
      - {ps: [0.5, 0.3, 0.2], qs: [0.2, 0.3, 0.5]}
      - {ps: [0.6, 0.3, 0.1], qs: [0.4, 0.4, 0.2]}
      - {ps: [0.7, 0.2, 0.1], qs: [0.3, 0.3, 0.4]}
      - {ps: [0.1, 0.1, 0.8], qs: [0.4, 0.3, 0.3]}
    params:
      k: 2..4
    let:
      overlap: "[min(p, q) for p, q in zip(ps, qs)]"
      accept: sum(overlap)
    question: |
      At every position, a large model gives three tokens the probabilities
      p = ({{ps[0]:decimal}}, {{ps[1]:decimal}}, {{ps[2]:decimal}}) and a small one gives q = ({{qs[0]:decimal}}, {{qs[1]:decimal}}, {{qs[2]:decimal}}). In a
      round, the small model samples {{k}} tokens independently. They are checked
      in order, and token x is accepted with probability min(1, p(x)/q(x)). The
      first rejection discards that token and all later ones. The large model
      then adds one token, whether or not any was rejected. What is the expected
      number of tokens produced in a round?
    answer: (1 - accept^(k + 1)) / (1 - accept)
    model: |
      produced = 0
      for position in range(k):
          token = choice(range(3), weights=qs)
          if not flip(min(1, ps[token] / qs[token])):
              break
          produced += 1
      return produced + 1
    traps:
      - answer: 1 + k * accept
        name: early stop ignored
        why: That keeps acceptable tokens that come after a rejection. They are discarded.
      - answer: (1 - accept^(k + 1)) / (1 - accept) - 1
        name: off by one
        why: That counts the accepted drafts, but not the large model's own token.
    hints:
      - What is the chance that one drafted token passes, averaged over which token it is?
      - The draft in place j is kept only if the first j all pass.
    headline: Drafts pass with chance {{accept:decimal}}, and the powers of that from 0 to {{k}} sum to {{answer:decimal}}.
    solution: |
      Token x is drafted and accepted with chance q(x) × min(1, p(x)/q(x)), which
      is min(p(x), q(x)). So a draft passes with chance
      a = {{overlap[0]:decimal}} + {{overlap[1]:decimal}} + {{overlap[2]:decimal}} = {{accept:decimal}}.

      The draft in place j is kept with chance a^j. With the one sure token, the
      expected total is the sum of a^j for j from 0 to {{k}}:
      (1 − {{accept:decimal}}^{{k + 1}})/{{1 - accept:decimal}} = {{answer:decimal}}.
    sanity: Identical models would give {{k + 1}}. Here no length of draft could give more than {{1 / (1 - accept):decimal}}.

  - id: pass-at-k-uneven-tasks
    title: More attempts on uneven tasks
    archetype: ml
    patterns: [complement]
    topic: ml
    difficulty: 3
    family: language-model-sampling
    kind: probability
    cue: A task counts as solved if any attempt works, so it fails in only one way.
    params:
      b: [2, 3, 4]
      k: [3, 4, 5, 8]
    question: |
      A code model solves a task with probability p on each attempt,
      independently. Across tasks, p has density {{b}}(1 − p){{["", "²", "³"][b - 2]}} on 0 to 1, so
      a single attempt solves 1/{{b + 1}} of them. What share of tasks does it solve
      when given {{k}} attempts at each, if any success counts?
    answer: k / (k + b)
    model: |
      p = beta(1, b)
      return any(flip(p, size=k))
    traps:
      - answer: 1 - (b / (b + 1))^k
        name: mean inside function
        why: That gives every task the average chance. Failures cluster on the hard tasks.
      - answer: b / (k + b)
        name: complement forgotten
        why: That is the share of tasks on which every attempt fails.
    hints:
      - For a task with a given p, what is the chance of no success?
      - Average (1 − p)^{{k}} over the density of p.
    headline: Average the chance of {{k}} failures over the tasks and subtract from 1, to get {{answer}}.
    solution: |
      A task with chance p defeats all {{k}} attempts with probability (1 − p)^{{k}}.
      Over tasks, that averages to the integral of {{b}}(1 − p)^{{k + b - 1}} from 0 to 1,
      which is {{b}}/{{k + b}}.

      The share solved is 1 − {{b}}/{{k + b}} = {{answer}}. With k attempts, failures fade like 1/k, not exponentially.
    sanity: By Jensen's inequality it is below {{1 - (b / (b + 1))^k:.3f}}, the share if all tasks were equally hard.

  - id: score-gradient-best-baseline
    title: The best baseline for a policy gradient
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: gradient-estimators
    kind: number
    params:
      mu: [0.5, 1, 1.5, 2, 2.5, 3]
    let:
      square: mu^4 + 18 * mu^2 + 15
      best: mu^2 + 3
    question: |
      An action x is normal with mean μ and variance 1, and earns the reward x².
      From one action, you estimate the gradient of the expected reward with
      respect to μ by (x² − b)(x − μ), where b is a constant baseline. At
      μ = {{mu}}, which b gives this estimate the smallest variance? For a
      standard normal z, E[z⁴] = 3.
    answer: best
    model: |
      # The best b is the least-squares coefficient of the raw estimate on the score.
      x = normal(mu, 1)
      score = x - mu
      return x^2 * score * score, score^2
    report: ratio
    known:
      - params: {mu: 1.5}
        answer: 5.25000
      - params: {mu: 0.7}
        answer: 3.49000
      - params: {mu: -2.2}
        answer: 7.84000
    traps:
      - answer: mu^2 + 1
        name: mean reward as baseline
        why: The mean reward is the usual baseline, but not the best. Actions far from μ count for more.
      - answer: mu^2
        name: mean inside function
        why: That is the reward of the average action.
    hints:
      - Does b change the mean of the estimate? If not, minimise its mean square.
      - With z = x − μ, minimise E[(x² − b)² z²]. That is a weighted least-squares problem.
    headline: The best baseline is the mean reward weighted by the squared score, μ² + 3 = {{answer:decimal}}.
    solution: |
      Write x = μ + z. Since E[bz] = 0, the estimate has mean 2μ for every b, so
      it is enough to minimise E[(x² − b)² z²].

      The derivative in b vanishes at b = E[x²z²]/E[z²]. Odd moments are zero, so
      E[(μ² + 2μz + z²)z²] = μ² + 3, and b = {{answer:decimal}}.

      This cuts the variance from {{square - 4 * mu^2:decimal}}, with no baseline, to {{square - 4 * mu^2 - best^2:decimal}}.
    sanity: Reparameterising gives the estimate 2(μ + z), whose variance of 4 is lower still. It needs a differentiable reward.

  - id: naive-bayes-repeated-word
    title: What naive Bayes is linear in
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 2
    family: naive-bayes
    kind: choice
    minutes: 1.5
    cue: Evidence arrives piece by piece, each with its own likelihood ratio.
    params:
      ratio: [3, 4, 5]
      times: [3, 4]
    question: |
      A multinomial naive Bayes filter finds "free" {{ratio}} times as likely in spam
      as in other mail. You add that word {{times}} times to a message. What happens
      to the filter's odds of spam?
    options:
      - text: They are multiplied by {{ratio^times}}
        right: true
        why: Each occurrence is treated as fresh evidence, and multiplies the odds by {{ratio}}.
      - text: They are multiplied by {{ratio}}
        name: presence for count
        why: A Bernoulli model notes only whether a word appears. The multinomial one counts every occurrence.
      - text: They are multiplied by {{ratio * times}}
        name: ratios added
        why: Likelihood ratios multiply. It is their logarithms that add.
      - text: They are multiplied by {{ratio}} ln {{times + 1}}
        name: log of count
        why: The log-odds are linear in the counts themselves. The logarithms are in the weights.
    hints:
      - Write the likelihood of a message as a product over its tokens.
    headline: Each occurrence adds ln {{ratio}} to the log-odds, so the odds grow {{ratio^times}}-fold.
    solution: |
      Naive Bayes takes the tokens to be independent given the class. So the
      log-odds are the prior log-odds plus the sum, over words, of
      count × ln(likelihood ratio): a linear classifier in the counts.

      Here they rise by {{times}} ln {{ratio}}. Real words come in correlated bursts, so the
      filter counts the same evidence again and again. Its ranking can be good
      while its probabilities are far too extreme.
    sanity: Copying every feature adds no information, yet it would square the likelihood ratio.

  - id: noise-model-behind-a-loss
    title: The noise that a loss assumes
    archetype: ml
    patterns: []
    topic: ml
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
        name: loss and noise mismatched
        why: These go with absolute error, since a Laplace density falls as exp(−|error|/b).
      - text: Gaussian noise, and the mean time
        right: loss == "squared"
        name: loss and noise mismatched
        why: These go with squared error, since a Gaussian density falls as exp(−error²/(2σ²)).
      - text: Laplace noise, and the likeliest time
        name: mode for mean
        why: Neither loss seeks the mode. On skewed data, the mode, median and mean all differ.
      - text: Gaussian noise, and the median time
        name: median for mean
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

  - id: why-lasso-gives-zeros
    title: Sparse weights from a prior
    archetype: ml
    patterns: [bayes]
    topic: ml
    difficulty: 3
    family: penalty-as-prior
    kind: choice
    minutes: 2
    cue: A penalty is being read as a belief held before the data.
    question: |
      A linear model with an L1 penalty sets many weights to exactly zero. What
      is the right Bayesian reading of this?
    options:
      - text: The fit is the posterior mode under a Laplace prior, which has a kink at zero
        right: true
        why: The kink pulls with constant force, so weak evidence cannot move the mode off zero.
      - text: The fit is the posterior mean under a Laplace prior, which has heavy tails
        name: mode for mean
        why: The posterior mean moves smoothly with the data, and is almost never exactly zero.
      - text: The fit is the posterior mode under a Gaussian prior with a very small variance
        name: wrong prior for penalty
        why: That is L2. Its pull fades to nothing near zero, so weights shrink without vanishing.
      - text: The prior gives each weight a positive probability of being zero
        name: density for probability
        why: A Laplace prior is continuous, so it gives zero no mass. That describes a spike-and-slab prior.
    hints:
      - Take exp of minus the penalty. Which summary of a posterior does an optimiser find?
    headline: L1 is MAP estimation with a Laplace prior, and the zeros belong to the mode alone.
    solution: |
      Minimising negative log-likelihood plus λ|w| maximises likelihood times
      exp(−λ|w|), a Laplace prior. L2 corresponds to a Gaussian prior likewise.

      The L1 penalty has slope ±λ however small w is. If the loss has a gentler
      slope than that at 0, the optimum is exactly 0. The posterior itself is still
      continuous, so a draw from it has no zeros.
    sanity: Minimising (w − 1)²/2 + 2|w| gives 0. With 2w² as the penalty it gives 1/5.

  - id: more-neighbours-bias-variance
    title: Turning the dial on k
    archetype: ml
    patterns: []
    topic: ml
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
        name: noise thought reducible
        why: The noise term belongs to the test label, so no choice of model alters it.
      - text: Bias is unchanged, variance falls and noise rises
        name: noise thought reducible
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

  - id: metric-that-feels-the-base-rate
    title: Which metric notices a rarer class?
    archetype: ml
    patterns: [bayes]
    topic: ml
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
        name: auc thought to shift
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

  - id: sentence-probability-chain-rule
    title: Multiplying next-token probabilities
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: language-model-sampling
    kind: choice
    minutes: 1.5
    question: |
      A language model scores a sentence by multiplying each token's probability
      given all the tokens before it. What does this way of factorising the
      probability assume about language?
    options:
      - text: Nothing, since any joint distribution factorises so
        right: true
        why: It is the chain rule, an identity. Assumptions enter only in how each factor is modelled.
      - text: That the tokens are independent of one another
        name: assumed independence
        why: Independence would drop the conditioning. That is a unigram model.
      - text: That each token depends only on the one just before it
        name: markov property assumed
        why: That is a bigram model. Here each factor conditions on the whole prefix.
      - text: That later tokens tell you nothing about earlier ones
        name: order for causation
        why: They can tell you plenty. Bayes' rule recovers that from the same joint distribution.
    hints:
      - Write out P(A) P(B | A) P(C | A, B) using the definition of conditional probability.
    headline: The chain rule is exact for every distribution and every ordering.
    solution: |
      P(A) × P(A, B)/P(A) × P(A, B, C)/P(A, B) cancels to P(A, B, C), and the same
      goes for any length.

      Taking logarithms turns the product into a sum, so next-token cross-entropy
      is the sentence's negative log-likelihood per token. Perplexity is its
      exponential. A limited context window is a real assumption, but a separate one.
    sanity: Factorising from right to left gives the same joint probability, if each factor is exact.

  - id: bigger-batch-gradient-noise
    title: What a bigger batch buys
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 1
    family: batch-sampling
    kind: choice
    params:
      batch: [16, 32, 64]
      root: [2, 4]
    question: |
      Your loss is a mean over independently sampled examples, with no coupling
      between them. At fixed weights, you raise the batch size from {{batch}} to
      {{batch * root^2:,}}. What happens to the mini-batch gradient?
    options:
      - text: Its mean is the same, and its standard deviation is divided by {{root}}
        right: true
        why: It is a sample mean, unbiased at any size, with noise that falls as the square root.
      - text: Its mean is the same, and its standard deviation is divided by {{root^2}}
        name: variance for sd
        why: That factor applies to the variance.
      - text: Its bias is divided by {{root^2}}, and its standard deviation by {{root}}
        name: noise for bias
        why: There is no bias to shrink. Even one example gives the full gradient on average.
      - text: Its mean is multiplied by {{root^2}}, and its standard deviation by {{root}}
        name: sum for mean
        why: That would happen if the loss were summed over the batch.
    hints:
      - The gradient of a mean is a mean of gradients.
    headline: The batch gradient is a sample mean, so {{root^2}} times the examples divide its noise by {{root}}.
    solution: |
      Each example's gradient has the full gradient as its mean, with some standard
      deviation σ in each coordinate. An average of B has the same mean and standard
      deviation σ/√B.

      The cost grows as B and the precision only as √B, which is why many small
      steps often beat a few precise ones.
    sanity: A batch of one is the noisiest case, yet stochastic gradient descent still works with it.

  - id: ensemble-log-loss-guarantee
    title: What averaging models guarantees
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: jensen-in-learning
    kind: choice
    minutes: 2
    params:
      k: [3, 5, 10]
    question: |
      You average the predicted probabilities of {{k}} classifiers. Which of these
      is certain to hold for the ensemble, on any test set?
    options:
      - text: Its log-loss is at most the members' mean log-loss
        right: true
        why: Minus the logarithm is convex, so Jensen's inequality applies to every example.
      - text: Its log-loss is at most that of the best member
        name: average for best
        why: Averaging a near-perfect model with poor ones makes it worse.
      - text: Its accuracy is at least the members' mean accuracy
        name: convexity assumed
        why: The 0/1 loss is not convex. One confident wrong member can outweigh several timid right ones.
      - text: Its log-loss is at most that from averaging the logits
        name: jensen overstretched
        why: Members giving the true label 0.9 and 0.6 average to 0.75, but to 0.786 by logits, which is better.
    hints:
      - Which of these losses is a convex function of the predicted probability?
    headline: By Jensen's inequality, the ensemble is no worse than its average member in log-loss.
    solution: |
      On one example, let the members give the true label probabilities p₁, p₂, and so
      on. Since −ln is convex, −ln(mean of p) ≤ mean of −ln p. Average that over the
      test set.

      No independence is needed. The gain is larger the more the members
      disagree. The same argument covers squared error, but not accuracy.
    sanity: Identical members give equality.

  - id: kl-direction-two-modes
    title: Fitting one bump to two
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: kl-divergence
    kind: choice
    minutes: 2
    cases:
      - {direction: "KL(p ‖ q)", over: p}
      - {direction: "KL(q ‖ p)", over: q}
    params:
      m: [8, 10, 20]
    question: |
      A target p is an equal mixture of two normals, with means −{{m}} and {{m}} and
      standard deviation 1. You find the single normal q that minimises
      {{direction}}. Roughly what do you get?
    options:
      - text: Mean 0 and standard deviation {{m}}
        right: over == "p"
        name: kl reversed
        why: This minimises KL(p ‖ q), which averages over p and so makes q cover both bumps.
      - text: Mean {{m}} or −{{m}}, and standard deviation 1
        right: over == "q"
        name: kl reversed
        why: This minimises KL(q ‖ p), which averages over q and so keeps q out of the empty middle.
      - text: Mean 0 and standard deviation 1
        name: parameters averaged
        why: That puts q where p has almost nothing, and misses both bumps. It is bad in either direction.
      - text: Mean {{m}} or −{{m}}, and standard deviation {{2 * m}}
        name: kl misread
        why: That covers both bumps less well than a centred normal does, and spills into empty space.
    hints:
      - A KL divergence is an expected log ratio. Over which distribution is the expectation taken?
    headline: '{{direction}} is an average over {{over}}, so it {{"makes q cover both bumps" if over == "p" else "lets q settle on one bump"}}.'
    solution: |
      KL(p ‖ q) is the mean of ln(p/q) under p. It is huge if q misses any of p's
      mass. Minimising it is maximum likelihood, which matches the moments:
      mean 0 and variance {{m^2 + 1}}.

      KL(q ‖ p) is the mean of ln(q/p) under q. It is huge if q strays where p is
      tiny, but ignoring a bump costs only ln 2. Variational inference uses this
      direction, and so tends to understate uncertainty.
    sanity: If p were a single normal, both directions would give q = p and a divergence of 0.

  - id: temperature-changes-which-metric
    title: Cooling an overconfident model
    archetype: ml
    patterns: []
    topic: ml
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

  - id: labels-until-every-class-appears
    title: Waiting for the rare class
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: batch-sampling
    kind: choice
    minutes: 1.5
    params:
      rare: [500, 1000, 2000]
      k: [10, 20]
    question: |
      You label independent random images until each of {{k}} classes has appeared.
      One class makes up 1 in {{rare:,}} images, and the others share the rest
      equally. About how many labels do you expect to need?
    options:
      - text: About {{rare:,}}
        right: true
        why: The common classes nearly always turn up during the wait for the rare one.
      - text: About {{round(coupon_collector(k))}}
        name: equal chances assumed
        why: That is the coupon collector's answer for {{k}} equally likely classes.
      - text: About {{round(rare * harmonic(k) / 100) * 100:,}}
        name: rarest rate for all
        why: That would be needed if all {{k}} classes were this rare.
      - text: About {{rare // 2:,}}
        name: wait thought uniform
        why: That would suit a search of {{rare:,}} images with exactly one hit. Independent draws never use up the misses.
    hints:
      - How long is the wait for the rare class alone? What happens meanwhile?
    headline: The rarest class sets the wait, at about {{rare:,}} labels.
    solution: |
      The wait for the rare class is geometric with mean {{rare:,}}. The other {{k - 1}}
      are all seen after about {{round(coupon_collector(k - 1))}} labels, so they rarely hold you up.

      Even {{rare:,}} labels miss the rare class with probability about 1/e. To be 95%
      sure takes three times as many, which argues for stratified or targeted sampling.
    sanity: Seeing every class cannot be quicker than seeing the rarest.

  - id: features-chosen-before-the-folds
    title: Skill found in pure noise
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: validation-selection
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
      - text: Choose the features afresh inside each training fold
        right: true
        why: Then no held-out label has had any say in the model that is tested on it.
      - text: Use leave-one-out in place of a few large folds
        name: selection ignored
        why: The patient left out has still helped to choose the features.
      - text: Repeat the cross-validation over many shuffles and average
        name: noise for bias
        why: That averages away the luck of the split. Every split has the same leak.
      - text: Add a strong L2 penalty to the classifier
        name: leak for overfitting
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

  - id: explain-evidence-lower-bound
    title: Where the evidence lower bound comes from
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: jensen-in-learning
    kind: explain
    minutes: 4
    question: |
      A variational autoencoder maximises a lower bound rather than the likelihood
      itself. Derive the bound, say when it is tight, and explain how gradients
      get through the sampling step.
    points:
      - The likelihood p(x) is an integral over the latent z, which is intractable.
      - It equals the mean of p(x, z)/q(z) under the encoder's distribution q.
      - Jensen's inequality moves the logarithm inside the mean, giving a lower bound.
      - The bound is expected reconstruction log-likelihood less the KL divergence from q to the prior.
      - The gap is KL(q ‖ posterior), so the bound is tight when q is the true posterior.
      - Writing z = μ + σε, with ε standard normal, makes the sample differentiable in μ and σ.
    hints:
      - Multiply and divide by q(z) inside the integral for p(x).
    headline: Write the likelihood as an expectation under the encoder, apply Jensen, and sample noise that does not depend on the weights.
    solution: |
      For any q that covers the posterior, p(x) = E[p(x, z)/q(z)] with z drawn from q.
      The logarithm is concave, so ln p(x) ≥ E[ln p(x, z) − ln q(z)], which is
      E[ln p(x | z)] − KL(q ‖ prior).

      Subtracting the bound from ln p(x) leaves KL(q ‖ p(z | x)). Raising the bound
      therefore improves the model, brings q nearer the posterior, or both.

      A draw from q cannot be differentiated as it stands. But a shifted and scaled
      normal is normal, so draw ε and set z = μ + σε. The randomness is now an
      input, and backpropagation gives an unbiased gradient.
    sanity: If q is the posterior, p(x, z)/q(z) is the constant p(x), and Jensen's inequality is an equality.

  - id: explain-gaussians-in-a-network
    title: Three uses of the Gaussian
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: random-initialisation
    kind: explain
    minutes: 3
    question: |
      Gaussians appear in weight initialisation, in the RBF kernel and in sampling
      a latent code as μ + σε. Which property of the Gaussian is at work in each,
      and where could something else do the job?
    points:
      - Variances of independent terms add, so weight variance should scale as 1/fan-in, or 2/fan-in with ReLU.
      - That needs only symmetric, independent weights of the right variance, so uniform ones work too.
      - The RBF kernel is a Gaussian-shaped similarity, and assumes nothing about how the data are distributed.
      - Its length scale sets how far a point's influence reaches, trading bias against variance.
      - Shifting and scaling separate the noise from the parameters, as they would in any location-scale family.
    hints:
      - In each case, ask whether you use the whole bell shape or only a mean and a variance.
    headline: Initialisation uses only the variance, the kernel uses the shape as a similarity, and reparameterisation uses shifting and scaling.
    solution: |
      A unit sums n weighted inputs, so its mean square is n times the weight variance
      times that of the inputs. A ReLU halves it. Variance 2/n holds the signal
      steady, and any symmetric distribution with that variance will do.

      The kernel exp(−d²/(2ℓ²)) is a smooth, positive-definite similarity. A small ℓ
      memorises points and a large one blurs them. Other kernels work too: exp(−d/ℓ)
      gives rougher fits.

      With z = μ + σε, the noise ε is free of the parameters, so gradients pass
      through. Any location-scale family allows that. The Gaussian also has a KL
      divergence in closed form.
    sanity: A uniform distribution on ±√(6/n) has variance 2/n, and is a standard initialisation.

  - id: explain-hoeffding-in-learning
    title: One inequality for test sets and bandits
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 4
    family: validation-selection
    kind: explain
    minutes: 4
    question: |
      How does a concentration inequality justify trusting a test error? What
      changes when you pick the best of M models on the same data, and how does
      the same idea tell a bandit which arm to pull?
    points:
      - For a fixed model, n independent examples and a loss in [0, 1], Hoeffding bounds the chance of a gap above ε by 2 exp(−2nε²).
      - A model chosen on those examples is not fixed, so the bound does not apply to it directly.
      - A union bound covers all M at once, at the price of a factor M.
      - The margin therefore grows only as √(ln M / n).
      - An upper-confidence-bound bandit pulls the arm with the highest mean plus such a margin.
      - The margin shrinks with pulls, so an arm is tried only while it might still be best.
    hints:
      - Start with one model fixed in advance, then ask that M of them all be accurate together.
    headline: Averages of bounded losses concentrate exponentially, so guarding against M choices costs only ln M.
    solution: |
      The error of a fixed model is an average of n independent values in [0, 1]. It is
      more than ε from the truth with probability at most 2 exp(−2nε²).

      The winner among M was picked partly for its luck. Adding up the M failure
      chances shows that, with probability 1 − δ, all are within √(ln(2M/δ)/(2n)).
      The list must be fixed beforehand: tuning in response to scores can do worse.

      A bandit adds a margin such as √(2 ln t / pulls) to each arm's mean at time t, and
      pulls the highest. Either the arm is good, or the pull shrinks its margin. Regret
      then grows only as ln t.
    sanity: With n = 10,000 and δ = 0.05, the margin is 1.4 points for one model and 2.3 for a thousand.

  - id: explain-two-kinds-of-uncertainty
    title: Uncertainty that data can cure
    archetype: ml
    patterns: []
    topic: ml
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

  - id: explain-spurious-feature
    title: A model that learnt the scanner
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 3
    family: distribution-shift
    kind: explain
    minutes: 3
    question: |
      An X-ray model scores superbly on a random held-out split and badly at a new
      hospital. In the training data, the sickest patients were scanned with a
      portable machine that leaves a mark. Explain what happened, and how you
      would detect it and put it right.
    points:
      - The mark predicts illness through hospital practice, and training rewards any predictive feature.
      - A random split shares that association, so it cannot expose the shortcut.
      - At the new hospital, the chance of illness given the mark is different.
      - More data from the same source, or ordinary regularisation, will not remove it.
      - Detect it by holding out whole hospitals, scoring each machine separately, or editing the mark.
      - Break the association with varied sites, by balancing label against machine, or by masking.
    hints:
      - What does a held-out score assume about the data to come?
    headline: The model learnt a real association that holds only where it was trained, and a random split cannot see that.
    solution: |
      Illness led staff to use the portable machine, which left the mark. The mark is
      thus good evidence of illness, and easier to learn than the lungs. The test split
      came from the same process, so it rewarded the shortcut too.

      Another hospital has other habits, and the link is gone. To catch this, validate
      on unseen sites, and look at ill patients without the mark and well ones with it.

      To cure it, make the mark useless in training: gather sites where the link differs,
      reweight so that machine and label are independent, or remove the mark.
    sanity: If pasting the mark on a healthy X-ray changes the prediction, the model is using it.

  - id: explain-why-cross-entropy
    title: Why train with cross-entropy?
    archetype: ml
    patterns: []
    topic: ml
    difficulty: 2
    family: entropy-and-log-loss
    kind: explain
    minutes: 3
    question: |
      You care about accuracy, yet you train a classifier on cross-entropy. Why?
      Relate the loss to likelihood and to KL divergence, and say how low it can go.
    points:
      - Accuracy is flat almost everywhere in the weights, so it gives no gradient.
      - Cross-entropy is the mean negative log-likelihood of the labels.
      - Its expectation is the labels' entropy given the input, plus the KL divergence from the truth to the model.
      - KL is the mean of ln(p/q) under the true p, and is never negative.
      - The best prediction is therefore the true probability, and that entropy is the floor for the expected test loss.
    hints:
      - Add and subtract the loss of a model that knew the true probabilities.
    headline: Cross-entropy is a smooth negative log-likelihood, and is least when the predicted probabilities are the true ones.
    solution: |
      A small change of weights rarely changes any decision, so accuracy offers no
      direction. Cross-entropy, the mean of −ln q(label), is smooth, and minimising it
      is maximum likelihood for independent examples.

      With true probabilities p, E[−ln q] = E[−ln p] + E[ln(p/q)]. The first term is the
      entropy, which no model changes. The second is KL(p ‖ q), which by Jensen's
      inequality is at least 0, with equality when q = p.

      That floor holds for new data. Training loss can go below it, by memorising.
      Picking the likeliest class under p also gives the best possible accuracy.
    sanity: If labels are fair coin tosses, no model can expect a test loss below ln 2.
