set: core
problems:
  - id: which-prior-never-yields
    title: The prior that data cannot move
    archetype: estimation
    patterns: [bayes]
    topic: maximum-likelihood
    difficulty: 2
    family: prior-against-data
    kind: choice
    minutes: 1.5
    params:
      p: [0.7, 0.8, 0.9]
    question: |
      A coin lands heads with probability {{p}}. Four analysts hold different priors
      for that probability and watch the same endless run of tosses. Whose MAP
      estimate fails to converge to {{p}}?
    options:
      - text: The one whose prior is uniform from 0 to 0.6
        right: true
        why: A prior of zero stays zero, so this estimate ends up stuck at 0.6.
      - text: The one whose prior is Beta(1000, 1000)
        name: prior assumed permanent
        why: That is worth about 2,000 tosses, which an endless run swamps.
      - text: The one whose prior is Beta(2, 200), far from the truth
        name: prior assumed permanent
        why: It gives {{p}} a tiny but positive density, which is enough.
      - text: The one whose prior is uniform from 0.65 to 1
        name: prior assumed permanent
        why: It rules out only values that are wrong anyway.
    cue: Each analyst multiplies a prior by the same likelihood.
    hints:
      - The posterior is the prior times the likelihood. What can no likelihood overcome?
    headline: Data overwhelm any prior that leaves the truth possible, and no other.
    solution: |
      The log posterior is the log prior, which is fixed, plus a log-likelihood
      that grows with the number of tosses. Any finite handicap is overcome in
      the end, and MAP approaches the maximum likelihood estimate.

      A prior of zero is an infinite handicap. The estimate then settles on the
      allowed value that fits best, here 0.6.
    sanity: After a million tosses, Beta(1000, 1000) gives about {{(999 + 10^6 * p) / (1998 + 10^6):.4f}}.

  - id: explain-likelihood-and-smoothing
    title: Never seen, so impossible?
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 2
    family: prior-against-data
    kind: explain
    minutes: 3
    params:
      n: [3, 4, 8]
    question: |
      A new seller has had {{n}} orders and no returns. Explain what maximum
      likelihood says about their return rate, what is wrong with using that,
      and how a prior helps.
    points:
      - Maximum likelihood picks the rate that makes the data most probable, here 0.
      - The likelihood is the chance of the data given the rate, not the chance of the rate.
      - An estimate of 0 is overconfident, and one return would give it infinite log-loss.
      - MAP maximises likelihood times prior, which for a Beta prior adds pseudo-counts.
      - Laplace smoothing gives 1/{{n + 2}}, the posterior mean under a flat prior.
      - The prior's pull fades as orders accumulate.
    hints:
      - How surprising would these data be if the true rate were 10%?
    headline: The best fit to {{n}} orders is a rate of 0, and a prior tempers that until there is more evidence.
    solution: |
      The likelihood is (1 − p)^{{n}}, highest at p = 0. Yet a rate of 10% would give
      these data {{0.9^n:.0%}} of the time, so they hardly show that returns cannot
      happen. Predicting 0 is infinitely costly under log-loss if one does.

      A prior adds imaginary orders. One return and one non-return give
      1/{{n + 2}}: the posterior mean under a flat prior, and also the MAP estimate under
      Beta(2, 2). A prior fitted to other sellers would be better still.

      The imaginary orders are fixed in number, so real ones soon outweigh them.
    sanity: With no returns in 1,000 orders, the smoothed estimate is 1/1002, almost the same as 0.
