set: core
problems:
  - id: rows-out-of-the-bag
    title: Rows that a tree never sees
    archetype: ml
    patterns: [linearity]
    topic: ensembles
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
    unit: rows
    model: |
      return n - distinct(die(n, size=n))
    traps:
      - answer: n * (1 - (1 - 1/n)^n)
        name: complement forgotten
        why: That is the number of different rows that it does see.
      - answer: n / e
        name: approximation for exact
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
    general: A resample of n from n misses n(1 − 1/n)ⁿ rows on average, which is about n/e for large n.

  - id: bagged-nearest-neighbour-weight
    title: What bagging does to a nearest neighbour
    archetype: ml
    patterns: [complement]
    topic: ensembles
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
        name: wrong event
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
    general: Among n rows, the j-th nearest gets weight (1 − (j − 1)/n)ⁿ − (1 − j/n)ⁿ.
    steps:
      - question: A copy uses this row only if it draws no closer one. What is the chance of that?
        kind: probability
        answer: far
        why: Each of the {{n}} draws must miss every closer row.
      - question: What is the chance that it draws neither a closer row nor this one?
        kind: probability
        answer: farther
        why: Now each draw must miss {{rank}} rows.
      - question: What is the chance that a copy uses this row, which is its weight?
        kind: probability
        answer: far - farther
        why: The second event lies inside the first, so subtract.

  - id: forest-of-correlated-trees
    title: The variance that more trees cannot remove
    archetype: ml
    patterns: []
    topic: ensembles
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
        name: approximation for exact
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
    general: The mean of n predictions with variance σ² and common correlation ρ has variance ρσ² + (1 − ρ)σ²/n.

  - id: ensemble-log-loss-guarantee
    title: What averaging models guarantees
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 3
    family: bagging
    kind: choice
    minutes: 2
    params:
      k: [3, 5, 10]
    question: |
      You average the predicted probabilities of {{k}} classifiers. Which of these
      is certain to hold for the ensemble, on any test set?
    options:
      - text: Its log-loss is no worse than the mean log-loss of the members
        right: true
        why: Minus the logarithm is convex, so Jensen's inequality applies to every example.
      - text: Its log-loss is no worse than that of the best member
        name: extreme for mean
        why: Averaging a near-perfect model with poor ones makes it worse.
      - text: Its accuracy is no worse than the members' mean accuracy
        name: wrong inequality
        why: The 0/1 loss is not convex. One confident wrong member can outweigh several timid right ones.
      - text: Its accuracy is no worse than that of the best member
        name: extreme for mean
        why: Poor members can outvote a perfect one.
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

  - id: explain-forest-importances
    title: What a forest thinks is important
    archetype: ml
    patterns: []
    topic: ensembles
    difficulty: 4
    family: bagging
    kind: explain
    minutes: 3
    question: |
      In a random forest's impurity-based importances, a column of random IDs ranks high. When you
      shuffle columns on held-out data, each of two nearly identical, highly predictive features
      looks modest. Explain both, and say what you would do.
    points:
      - Impurity gains are measured on training rows, where deep trees fit noise.
      - A column with many values offers many splits, so its best one gains by luck.
      - Near copies share the splits, so shuffling one leaves much of the signal in the other.
      - Shuffle correlated features as a group on held-out data, or drop them and refit.
      - Importance shows what this model uses, and not what causes the outcome.
    hints:
      - On which rows is each measure computed, and what else can stand in for the feature?
    headline: |
      Training gains reward chances to overfit, and one-at-a-time tests undervalue features that
      have a substitute.
    solution: |
      The best of thousands of random splits always lowers impurity, so the ID collects credit that
      no new row would confirm. Held-out shuffling gives it about 0.

      Shuffling one twin spoils only the splits that use it, and also makes rows that could never
      occur. Treat the pair as one feature.
    sanity: Copy a feature ten times. The information is the same, and each copy looks minor.
