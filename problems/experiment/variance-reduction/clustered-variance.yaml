set: core
problems:
  - id: randomising-whole-schools
    title: Many pupils, few schools
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: clustered-variance
    kind: number
    params:
      k: [4, 8]
      m: [25, 50, 100]
      between: [3, 4, 5]
      within: [10, 20]
    let:
      v: between^2 + within^2 / m
    question: |
      A learning app is tested with {{k}} schools in each arm and {{m}} pupils in each
      school. A pupil's score is the arm's mean, plus a school effect with
      standard deviation {{between}}, plus a personal effect with standard deviation {{within}}.
      All effects are independent. What is the standard error of the
      difference between the arms' mean scores?
    answer: sqrt(2 * v / k)
    tolerance: 1%
    model: |
      treated = m * sum(normal(0, between, size=k)) + normal(0, within * sqrt(k * m))
      control = m * sum(normal(0, between, size=k)) + normal(0, within * sqrt(k * m))
      return (treated - control) / (k * m)
    report: sd
    traps:
      - answer: sqrt(2 * (between^2 + within^2) / (k * m))
        name: assumed independence
        why: Pupils in one school share its effect, which averages over only {{k}} schools.
      - answer: sqrt(v / k)
        name: one noise source ignored
        why: That is the standard error of one arm.
    hints:
      - What is the variance of one school's mean score?
      - Each arm is an average of {{k}} independent school means.
    headline: Treat each school's mean as one observation, which gives {{answer:decimal}}.
    solution: |
      A school's mean has variance {{between}}² + {{within}}²/{{m}} = {{v:decimal}}. An arm averages {{k}} of these, and
      the difference doubles the variance: 2 × {{v:decimal}}/{{k}} = {{2 * v / k:decimal}}.

      The standard error is {{answer:decimal}}, which is {{sqrt(v * m / (between^2 + within^2)):.1f}} times what treating pupils as
      independent would report.
    sanity: With unlimited pupils per school it would still be {{between * sqrt(2 / k):.2f}}. Only more schools remove that.

  - id: click-rate-with-heavy-users
    title: The noise in a ratio metric
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 4
    family: clustered-variance
    kind: number
    params:
      n: [2500, 10000]
      views: [4, 9]
      light: [0.5, 0.6]
      heavy: [0.1, 0.2]
    let:
      mean_views: (10 + 10 * views) / 2
      v: 10 * views
      r: (10 * light + v * heavy) / (10 + v)
      a: 10 * light * (1 - light) + (10 * (light - r))^2
      b: v * heavy * (1 - heavy) + (v * (heavy - r))^2
    question: |
      An arm has {{n:,}} independent users, each equally likely to be light or
      heavy. A light user sees 10 adverts and clicks each with probability {{light}};
      a heavy user sees {{v}} and clicks each with probability {{heavy}}. Given the type,
      clicks are independent. The metric is total clicks over total adverts
      seen. To first order (the delta method), what is its standard error?
    answer: sqrt((a + b) / 2 / n) / mean_views
    tolerance: 2%
    approximate: true
    model: |
      heavy_users = binomial(n, 1/2)
      light_views = 10 * (n - heavy_users)
      heavy_views = v * heavy_users
      clicks = binomial(light_views, light) + binomial(heavy_views, heavy)
      return clicks / (light_views + heavy_views)
    report: sd
    traps:
      - answer: sqrt(r * (1 - r) / (n * mean_views))
        name: assumed independence
        why: That treats adverts as independent, but they come in bundles that share a user.
      - answer: sqrt(r * (1 - r) / n)
        name: wrong denominator
        why: That treats each user as a single advert.
    hints:
      - The independent units are users, and both the top and the bottom of the ratio are random.
      - If R is the long-run ratio, the error is about the average of (clicks − R × views) per user, over mean views.
      - For each type, the mean square of that residual is a binomial variance plus a squared mean.
    headline: Linearise to one residual per user, clicks − R × views, which gives {{answer:decimal}}.
    solution: |
      A user sees {{mean_views}} adverts on average and clicks {{r * mean_views:decimal}}, so R = {{r:decimal}}. The metric's
      error is about the mean of D = clicks − R × views over users, divided by {{mean_views}}.

      D has mean zero. For a light user, E[D²] = {{10 * light * (1 - light):decimal}} + {{10 * (light - r):decimal}}² = {{a:decimal}}. For a heavy
      user it is {{v * heavy * (1 - heavy):decimal}} + {{v * (r - heavy):decimal}}² = {{b:decimal}}. So Var D = {{(a + b) / 2:decimal}}.

      The standard error is √({{(a + b) / 2:decimal}}/{{n:,}})/{{mean_views}} = {{answer:decimal}}.
    sanity: If both types clicked at one rate, the squared means would vanish and leave the usual binomial formula.
