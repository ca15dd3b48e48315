set: core
problems:
  - id: same-hash-for-every-test
    title: Assigning users to arms
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: randomisation-unit
    kind: choice
    minutes: 1.5
    question: |
      Many experiments run at once on a site where users log in and return often.
      Each measures weekly spend per user. How should a user's arm be chosen?
    options:
      - text: Hash user ID plus experiment name
        right: true
        why: The arm is stable for the user and unrelated between experiments.
      - text: Hash the user's ID alone, with one function for all experiments
        name: assumed independence
        why: The same users would share an arm in every test, mixing up the effects.
      - text: Toss a fresh fair coin each time the user loads a page
        name: interference ignored
        why: Each user would see both versions, so weekly spend would belong to neither.
      - text: Send the user to treatment if the user's ID is odd, and to control if even
        name: confounder ignored
        why: IDs can carry structure, and every test would get the same split.
    hints:
      - What should stay fixed for one user, and what should differ between experiments?
    headline: A salted hash is repeatable within a test and independent across tests.
    solution: |
      Randomise the unit on which the metric is measured, here the user. Hashing the
      ID gives the same arm at every visit with nothing stored. Adding the
      experiment's name as a salt reshuffles users for each test, so other
      treatments, past or present, fall evenly on both arms.
    sanity: Of one test's treated users, about half should be treated in any other 50/50 test.

  - id: page-views-counted-as-users
    title: Randomised by user, analysed by page
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 3
    family: randomisation-unit
    kind: probability
    params:
      views: [4, 6, 7, 11, 16]
      rho: [0.2, 0.25, 0.5]
    let:
      inflation: 1 + (views - 1) * rho
    question: |
      A large test randomises users, and each user makes {{views}} page views. Load times of two
      views by one user have correlation {{rho}}, and users are independent. An analyst runs a
      two-sided z-test at 5% as if all the views were independent. The treatment does nothing.
      What is the probability of a significant result? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-1.96 / sqrt(inflation))
    tolerance: 2%
    model: |
      # Two users an arm suffice, as the variance of a view is taken as known.
      totals = views * array(normal(0, sqrt(rho), size=4)) + normal(0, sqrt((1 - rho) * views), size=4)
      gap = (sum(totals[:2]) - sum(totals[2:])) / (2 * views)
      return abs(gap) > 1.96 * sqrt(1 / views)
    traps:
      - answer: 0.05
        name: clustering ignored
        why: That holds only if the reported standard error is right.
      - answer: 2 * Phi(-1.96 / inflation)
        name: variance for sd
        why: The variance is {{inflation:decimal}} times too small. The standard error is out by the root of that.
      - answer: 2 * Phi(-1.96 / sqrt(views))
        name: special case for general
        why: That is for views that are exact copies.
    accept:
      - answer: 2 * Phi(-2 / sqrt(inflation))
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    hints:
      - Compare the true variance of a user's total with what the analyst assumes.
      - The reported z is normal with mean 0. What is its standard deviation?
    steps:
      - question: If one view has variance 1, what is the variance of a user's total?
        topic: covariance
        answer: views * inflation
        why: There are {{views}} variances and {{views * (views - 1)}} covariances.
      - question: The analyst takes it to be {{views}}. What is the true standard deviation of the reported z?
        answer: sqrt(inflation)
        why: The variance is understated by a factor of {{inflation:decimal}}.
      - question: How often is that z beyond ±1.96?
        kind: probability
        tolerance: 2%
        answer: 2 * Phi(-1.96 / sqrt(inflation))
        why: The threshold is only {{1.96 / sqrt(inflation):.2f}} true standard deviations out.
    headline: The standard error is too small by a factor of {{sqrt(inflation):.2f}}, so {{answer:.0%}} of null tests look significant.
    solution: |
      Correlation within users multiplies the variance of the mean by 1 + {{views - 1}} ×
      {{rho}} = {{inflation:decimal}}. So the reported z has standard deviation {{sqrt(inflation):.2f}},
      and passes ±1.96 with probability 2Φ(−{{1.96 / sqrt(inflation):.2f}}) ≈ {{answer:.3f}}.

      Analyse at the level that was randomised. A batch of A/A tests would expose the fault.
    general: With m views a user and correlation ρ, the false-positive rate is 2Φ(−1.96/√(1 + (m − 1)ρ)), however many users there are.
    sanity: With one view each, or no correlation, it is 5%.

  - id: buckets-reused-after-a-bad-test
    title: The last test's leftovers
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: randomisation-unit
    kind: number
    params:
      overlap: [70%, 80%, 90%]
      harm: [3, 5]
      effect: [1, 2, 4]
    where: abs(effect - harm * (2 * overlap - 1)) != 1
    question: |
      Last month's 50/50 test left its treated users making {{harm}} fewer visits a month, and the
      harm persists. A new 50/50 test on the same users reuses most of the buckets: {{overlap}} of
      its treated users were treated last time. The new feature changes anyone's monthly visits by
      +{{effect}}. With very many users, what is the new treatment's mean minus the new control's?
    answer: effect - harm * (2 * overlap - 1)
    unit: visits a month
    model: |
      before = flip()
      now = before if flip(overlap) else not before
      visits = 20 - harm * before + effect * now
      return 2 * visits if now else -2 * visits
    traps:
      - answer: effect - harm * overlap
        name: case left out
        why: The new control holds some harmed users too.
      - answer: effect
        name: confounder ignored
        why: That needs the old arms to be spread evenly over the new ones.
    hints:
      - What share of the new control was treated last time?
      - Only the difference between the two shares biases the result.
    headline: The old harm falls unevenly on the new arms, so the test shows {{answer:decimal}}.
    solution: |
      Half of all users were harmed, so they are {{overlap}} of the new treatment and
      {{1 - overlap:%}} of the new control. The gap is {{effect}} − {{harm}} ×
      ({{overlap:decimal}} − {{1 - overlap:decimal}}) = {{answer:decimal}}.

      A fresh salt in the hash for each test prevents this carry-over.
    general: An old effect h and an overlap of q bias the new estimate by h(2q − 1).
    sanity: A fresh shuffle gives an overlap of 50%, and no bias.
