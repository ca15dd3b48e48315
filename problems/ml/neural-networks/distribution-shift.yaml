set: core
problems:
  - id: explain-spurious-feature
    title: A model that learnt the scanner
    archetype: ml
    patterns: []
    topic: neural-networks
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

  - id: prevalence-from-flag-rate
    title: Counting with an imperfect classifier
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 2
    family: distribution-shift
    kind: probability
    params:
      recall: [0.7, 0.8, 0.9]
      fpr: [0.05, 0.1]
      flagged: [0.2, 0.25, 0.4]
    question: |
      A network detects diseased leaves with recall {{recall:%}} and a false positive rate of
      {{fpr:%}}. At a new farm, each class looks just as before, and it flags {{flagged:%}} of very
      many leaves. What share of them are diseased?
    answer: (flagged - fpr) / (recall - fpr)
    known:
      - {params: {recall: 0.8, fpr: 0.2, flagged: 0.5}, answer: 1/2}
      - {params: {recall: 0.9, fpr: 0.1, flagged: 0.18}, answer: 1/10}
      - {params: {recall: 0.7, fpr: 0.05, flagged: 0.4}, answer: 0.53846}
    traps:
      - answer: flagged
        name: estimate taken as truth
        why: The flags include false alarms and leave out misses.
      - answer: (flagged - fpr) / recall
        name: wrong denominator
        why: False alarms come only from the healthy leaves.
    hints:
      - Which rates carry over to the new farm?
      - Write the flagged share in terms of the unknown diseased share.
    headline: Solve for the mix that would produce this flag rate, which is {{answer}}.
    solution: |
      With a diseased share x, the flagged share is {{recall}}x + {{fpr}}(1 − x). Setting that to
      {{flagged}} gives x = {{answer}}.
    sanity: A farm with no disease would still have {{fpr:%}} flagged.
    general: Under label shift, prevalence = (flagged share − false positive rate)/(recall − false positive rate).

  - id: explain-monitoring-without-labels
    title: Watching a model whose labels come late
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 4
    family: distribution-shift
    kind: explain
    minutes: 4
    question: |
      Your model's true labels arrive three months after each prediction. Design monitoring that
      warns you sooner that it is going wrong. What can it never see?
    points:
      - Check the pipeline first, for missing values, new categories and changed units.
      - Track the distributions of inputs and scores, overall and by segment.
      - Train a classifier to tell training rows from live ones. An AUC above 1/2 shows a shift.
      - Reweight labelled rows to resemble live ones, to see whether the shift matters.
      - A change in the label given the input cannot be seen without labels.
      - So label a small random sample quickly, or track an early proxy for the outcome.
    hints:
      - Split the joint distribution into the inputs, and the label given the input. Which can you observe today?
    headline: Inputs can be watched at once, but concept drift shows only in labels, so buy a few early.
    solution: |
      A classifier that separates old rows from new finds joint shifts that single histograms miss.
      With equal samples, its odds estimate the density ratio, which can weight the old test set
      where the two overlap.

      With millions of rows, every shift is significant, so alert on estimated harm. None of this
      notices when the same inputs start to mean something else.
    sanity: Flip every live label. All the input and score monitors stay green.
