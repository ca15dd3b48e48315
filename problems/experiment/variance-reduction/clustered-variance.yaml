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
    steps:
      - question: What is the variance of one school's mean score?
        answer: v
        why: The personal effects average over {{m}} pupils. The school's effect does not average at all.
      - question: What is the variance of one arm's mean?
        answer: v / k
        why: It averages {{k}} independent schools.
      - question: So what is the standard error of the difference?
        answer: sqrt(2 * v / k)
        why: Add the two arms' variances and take the root.
    general: With k clusters of m in each arm, SE = √(2(σ²(between) + σ²(within)/m)/k).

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
    steps:
      - question: What value R does the metric approach with very many users?
        answer: r
        why: It is mean clicks over mean views, so heavy users weigh more.
      - question: The metric minus R is the total of D = clicks − R × views, over total views. What is E[D²] for a light user?
        answer: a
        why: It is the binomial variance of their clicks, plus the square of their mean D.
      - question: What is the variance of D over all users?
        answer: (a + b) / 2
        why: D has mean 0 overall. For a heavy user E[D²] is {{b:decimal}}, and the types are equally likely.
      - question: So what is the standard error of the metric?
        topic: delta-method
        tolerance: 2%
        answer: sqrt((a + b) / 2 / n) / mean_views
        why: Take the standard error of the mean of D, and divide by the mean of {{mean_views}} views.
    general: A ratio R = ΣY/ΣN over n independent users has SE ≈ sd(Y − RN)/(√n E[N]).

  - id: what-a-cluster-is-worth
    title: A clinic's worth of patients
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: clustered-variance
    kind: number
    params:
      m: 2..13
      r: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
    symbols: [m, r]
    question: |
      A trial randomises whole clinics. Each has {{m}} patients, at least two. All outcomes have
      the same variance, and any two in a clinic have correlation {{r}}, between 0 and 1. How many
      independent patients would give a mean as precise as one clinic's?
    answer: m / (1 + (m - 1) * r)
    model: |
      # A patient copies the clinic's coin with chance √r, so any two have correlation r.
      copies = binomial(m, sqrt(r))
      total = copies * choice([-1, 1]) + 2 * binomial(m - copies, 1/2) - (m - copies)
      return choice([-1, 1])^2, (total / m)^2
    report: ratio
    traps:
      - answer: 1 + (m - 1) * r
        name: wrong quantity
        why: That is the design effect, by which the count of patients is divided.
      - answer: m * (1 - r)
        name: clustering ignored
        why: That grows without limit, but the shared part never averages away.
    hints:
      - Find the variance of a clinic's total, counting every pair.
      - The mean of n independent patients has variance σ²/n. Solve for n.
    steps:
      - question: Let each outcome have variance 1. What is the variance of a clinic's total?
        topic: covariance
        answer: m + m * (m - 1) * r
        why: There are m variances and m(m − 1) covariances.
      - question: What is the variance of its mean?
        answer: (1 + (m - 1) * r) / m
        why: Divide by m².
      - question: For how many independent patients is the variance of the mean the same?
        answer: m / (1 + (m - 1) * r)
        why: Theirs is one over their number.
    headline: Divide the patients by the design effect, which gives {{answer}}.
    solution: |
      The clinic's total has variance σ²(m + m(m − 1)r), so its mean has σ²(1 + (m − 1)r)/m.
      Setting that equal to σ²/n gives n = {{answer}}.
    general: However large a cluster is, it is worth fewer than 1/r independent units. Add clusters before you add members.
    sanity: It is m at r = 0, and 1 when the patients are copies of each other.
