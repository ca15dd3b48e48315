set: core
problems:
  - id: auc-of-hard-labels
    title: AUC from yes-or-no predictions
    archetype: ml
    patterns: []
    topic: classification-metrics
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
        name: ties mishandled
        why: That counts only the pairs in which the positive wins outright. Ties earn a half.
      - answer: recall
        name: wrong metric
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
    general: For 0/1 predictions, AUC = (recall + specificity)/2, which is balanced accuracy.
    steps:
      - question: |
          AUC compares a random positive with a random negative. What is the chance that the
          positive gets 1 and the negative 0?
        kind: probability
        answer: recall * (1 - fpr)
        why: The two are drawn independently.
      - question: What is the chance that they get the same prediction?
        kind: probability
        answer: recall * fpr + (1 - recall) * (1 - fpr)
        why: Both are flagged, or neither is.
      - question: Giving ties half credit, what is the AUC?
        kind: probability
        answer: (1 + recall - fpr) / 2
        why: Add half the ties to the outright wins.

  - id: auc-of-normal-scores
    title: AUC from two bell curves
    archetype: ml
    patterns: []
    topic: classification-metrics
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
        name: one noise source ignored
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
    general: For normal scores with means d apart and variances σ₀² and σ₁², AUC = Φ(d/√(σ₀² + σ₁²)).

  - id: auc-of-averaged-scores
    title: AUC of a two-model ensemble
    archetype: ml
    patterns: []
    topic: classification-metrics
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
        name: wrong quantity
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
    general: |
      Averaging k such scores with common correlation ρ gives variance v = σ²(ρ + (1 − ρ)/k), and
      AUC = Φ(d/√(2v)).
    steps:
      - question: Within one class, what is the variance of the average of the two scores?
        answer: v
        topic: covariance
        why: The sum has two variances and twice the covariance, and halving divides that by 4.
      - question: |
          AUC compares a random positive with a random negative. What is the variance of the
          difference of their averaged scores?
        answer: 2 * v
        why: They are different examples, so their variances add.
      - question: What is the probability that this difference favours the positive?
        kind: probability
        answer: Phi(gap / sqrt(2 * v))
        topic: normal-distribution
        why: It is normal with mean {{gap}}, since averaging keeps the gap.

  - id: auc-against-noisy-labels
    title: AUC measured on faulty labels
    archetype: ml
    patterns: [symmetry]
    topic: classification-metrics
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
        name: case left out
        why: That gives no credit to a pair with a wrong label. Two examples of one true class are ranked as labelled half the time.
      - answer: auc
        name: estimate taken as truth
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
    general: |
      If shares a and b of the two labelled groups are wrong, independently of the score, the
      measured AUC is 1/2 + (1 − a − b)(AUC − 1/2).
    steps:
      - question: |
          Draw one example labelled positive and one labelled negative. What is the chance that both
          labels are right?
        kind: probability
        answer: kept
        why: Only these pairs are ranked as labelled with chance {{auc}}.
      - question: What is the chance that the two are really of the same class?
        kind: probability
        answer: same
        why: Exactly one of the labels must be wrong.
      - question: In such a pair, what is the chance that the one labelled positive scores higher?
        kind: probability
        answer: 1/2
        why: Both scores come from one distribution.
      - question: Add in the pairs with both labels wrong. What is the measured AUC?
        kind: probability
        answer: 1/2 + (1 - a - b) * (auc - 1/2)
        why: Those have chance {{swapped:decimal}}, and are ranked as labelled with chance {{1 - auc:decimal}}.
