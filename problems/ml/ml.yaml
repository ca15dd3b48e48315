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
    sanity: A harmonic mean lies between its two terms, nearer the smaller. A real model must beat this score to show any skill.

  - id: auc-of-hard-labels
    title: AUC from yes-or-no predictions
    archetype: ml
    patterns: [geometric]
    topic: ml
    difficulty: 3
    family: auc-as-a-pair
    kind: probability
    cue: The metric is an area, and the curve has only one point between its ends.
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
    traps:
      - answer: kept * auc
        name: ties left out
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
    sanity: As c shrinks, nearly everyone stays and the AUC tends to 2/3. Even scores spread over all of 0 to 1 reach only 5/6.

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
      - {k: 5, c: 1.16}
      - {k: 10, c: 1.54}
      - {k: 20, c: 1.87}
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
      One score has standard error √({{p}} × {{1 - p:decimal}}/{{n}}), which is {{s:decimal}} points,
      and is close to normal.

      The best of {{k}} is on average {{c}} × {{s:decimal}} = {{answer:decimal}} points too high. None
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
      - {k: 5, c: 1.16}
      - {k: 10, c: 1.54}
      - {k: 20, c: 1.87}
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
    approximate: true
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
    title: How long one lucky click lasts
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
      estimates to have equal variance?
    answer: (square - value^2) / live
    model: |
      # Half the squared gap between two independent rows has the variance as its mean.
      logged = zeros(2)
      served = zeros(2)
      for i in range(2):
          shows_a = flip(q)
          weight = t / q if shows_a else (1 - t) / (1 - q)
          logged[i] = weight * flip(ca if shows_a else cb)
          served[i] = flip(ca if flip(t) else cb)
      return var(logged, ddof=1), var(served, ddof=1)
    report: ratio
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
    difficulty: 5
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
    sanity: No shift keeps every row. The loss is exponential in the number of features, which is why reweighting fails in high dimensions.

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
      A linear unit with no bias has {{k}} inputs, each always equal to 1, and its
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
    headline: One minus the chance that either class is missing, {{answer:decimal}}.
    solution: |
      The batch has no cyclist with chance {{1 - a:decimal}}^{{batch}} = {{(1 - a)^batch:.4f}}, no pedestrian with
      chance {{1 - b:decimal}}^{{batch}} = {{(1 - b)^batch:.4f}}, and neither with chance {{1 - a - b:decimal}}^{{batch}} = {{(1 - a - b)^batch:.4f}}.

      Subtract the first two from 1 and add back the third, to get {{answer:decimal}}.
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

      The share solved is 1 − {{b}}/{{k + b}} = {{answer}}. Failures fade like 1/k, not exponentially.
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
