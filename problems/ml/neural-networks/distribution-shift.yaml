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
