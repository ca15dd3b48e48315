set: core
problems:
  - id: smallest-branches-top-the-table
    title: The best branches are small
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 1
    family: small-groups
    kind: choice
    minutes: 1
    question: |
      A bank ranks its branches by the share of last year's loans that were repaid on time. Most
      of the top ten are among its smallest branches. If size has no effect on true performance,
      what do you expect of the bottom ten?
    options:
      - text: Mostly small branches
        right: true
        why: Rates from few loans vary the most, in both directions.
      - text: Mostly large branches
        name: noise for bias
        why: That would suggest a real effect of size.
      - text: Mostly mid-sized branches
        name: wrong scaling
        why: Their rates are steadier than those of the smallest.
      - text: An even mix of sizes
        name: sd for standard error
        why: Equal true rates do not give equally noisy observed ones.
    hints:
      - How does the noise in a rate depend on the number of loans?
    headline: Small groups fill both ends of a ranking.
    solution: |
      A branch's rate has standard error √(p(1 − p)/n). Large branches sit near the average, and
      small ones scatter to both extremes. Plot rate against size before drawing a lesson from the
      top.
    sanity: A branch with one loan scores either 0% or 100%.

  - id: who-gets-a-perfect-score
    title: Perfect records and few reviews
    archetype: experiment
    patterns: [bayes]
    topic: anomaly-detection
    difficulty: 3
    family: small-groups
    kind: probability
    params:
      p: [0.7, 0.8, 0.9]
      few: [2, 3]
      many: [8, 10]
      small: [20%, 50%]
    cue: You know the chance of a perfect record for each size, and want the size given the record.
    question: |
      Every review of every seller is positive with probability {{p}}, independently. Of the
      sellers, {{small}} have {{few}} reviews and the rest have {{many}}. What share of the
      sellers with only positive reviews have {{few}} reviews?
    answer: small * p^few / (small * p^few + (1 - small) * p^many)
    model: |
      reviews = few if flip(small) else many
      given(binomial(reviews, p) == reviews)
      return reviews == few
    traps:
      - answer: small
        name: evidence ignored
        why: A perfect record is easier with few reviews.
      - answer: p^few
        name: conditional reversed
        why: That is the chance of a perfect record, given few reviews.
    hints:
      - How likely is a perfect record for each size?
      - Weight those chances by how common the sizes are.
    steps:
      - question: What share of all sellers have {{few}} reviews, all positive?
        kind: probability
        answer: small * p^few
        why: Multiply their share by the chance of a perfect record.
      - question: What share have {{many}} reviews, all positive?
        kind: probability
        answer: (1 - small) * p^many
        why: The same, with more reviews to get through.
      - question: So what share of perfect sellers are the small ones?
        kind: probability
        topic: bayes-rule
        answer: small * p^few / (small * p^few + (1 - small) * p^many)
        why: Divide by all the perfect sellers.
    headline: Small sellers are {{small}} of all, and {{answer:.0%}} of the perfect.
    solution: |
      The odds on a small seller start at {{small / (1 - small)}} to 1. A perfect record is
      {{1 / p^(many - few):.2f}} times as likely for one, as it has {{many - few}} fewer chances
      to slip. That gives a share of {{answer:.3f}}, though all sellers are equally good.
    general: A perfect record multiplies the odds on a reviews against b by 1/p^(b − a).
    sanity: Small sellers dominate among those with no positive review.

  - id: explain-ranking-small-and-large
    title: A fair league table
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 3
    family: small-groups
    kind: explain
    minutes: 3
    question: |
      You must pick 20 of 2,000 warehouses to inspect, by their rate of damaged parcels. Some ship
      a hundred parcels a year and some a million. How would you choose?
    points:
      - Ranking raw rates picks small warehouses, mostly for bad luck.
      - Ranking p-values picks huge ones, for trivial excesses.
      - Shrink each rate towards the overall one, more strongly for small counts.
      - Allow for what each ships, and rank by the damage that could be prevented.
      - Check the ranking on a later period, and expect some improvement with no action.
    hints:
      - Who tops the list by raw rate, and who by significance?
    headline: Shrink the rates by their noise, and rank by the expected excess damage.
    solution: |
      Three damaged parcels in a hundred is a high rate and weak evidence. An excess of a tenth of
      a point in a million is the reverse. A funnel plot shows both.

      I would fit a prior to the spread of rates, given the kinds of goods shipped, and take each
      warehouse's posterior mean. Its excess times its volume is what an inspection could save. I
      would test the method by ranking on one year and scoring on the next.
    sanity: A warehouse that broke its only parcel should not come first.
