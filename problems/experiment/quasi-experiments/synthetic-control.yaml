set: core
problems:
  - id: blend-of-two-cities
    title: Building a city that did not launch
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 2
    family: synthetic-control
    kind: number
    params:
      w: [1/4, 2/5, 3/4]
      rise_a: [20, 40]
      rise_b: [0, -20]
      effect: [6, 9, 12]
    let:
      a: '[100, 120, 160 + rise_a]'
      b: '[200, 180, 160 + rise_b]'
      ours: '[w * a[t] + (1 - w) * b[t] + effect * (t == 2) for t in range(3)]'
    question: |
      An advertising campaign runs in your city in year 3 only. The table shows sales.

      {{[["City", "Year 1", "Year 2", "Year 3"], ["Yours", ours], ["A", a], ["B", b]]:table}}

      As the comparison, use the weighted average of A and B, with weights that add to 1, that
      best fits your city in years 1 and 2. What is the estimated effect on year 3's sales?
    answer: effect
    model: |
      misfit = [sum((k / 20 * a[t] + (1 - k / 20) * b[t] - ours[t])^2 for t in range(2)) for k in range(21)]
      best = argmin(misfit) / 20
      return ours[2] - best * a[2] - (1 - best) * b[2]
    known:
      - {params: {w: 1/4, rise_a: 20, rise_b: 0, effect: 9}, answer: 9}
    traps:
      - answer: ours[2] - ours[1]
        name: trend ignored
        why: Sales would have moved without the campaign.
      - answer: ours[2] - ours[1] - (a[2] + b[2] - a[1] - b[1]) / 2
        name: weights ignored
        why: That is a difference in differences with equal weights, which does not track your city's earlier trend.
    hints:
      - Find the weight on A that reproduces year 1, and check it on year 2.
      - Carry the same weights into year 3.
    headline: The blend would have sold {{ours[2] - effect}}, so the effect is {{answer}}.
    solution: |
      Year 1 needs 100w + 200(1 − w) = {{ours[0]}}, so A has weight {{w}}. That also gives year
      2's {{ours[1]}}.

      In year 3 this synthetic control sells {{w}} × {{a[2]}} + {{1 - w}} × {{b[2]}} =
      {{ours[2] - effect}}, against the actual {{ours[2]}}.
    general: |
      The effect is Y − Σwⱼ Yⱼ, with weights fitted before treatment. It needs donors that the
      treatment does not touch, and in practice a long, close fit.
    sanity: Neither city alone moves parallel to yours, which is why a blend is needed.

  - id: placebo-regions-and-two-metrics
    title: How unusual can one region be
    archetype: experiment
    patterns: [symmetry, complement]
    topic: quasi-experiments
    difficulty: 3
    family: synthetic-control
    kind: probability
    params:
      donors: [9, 14, 19, 24]
      rank: [1, 2, 3]
      metrics: [2, 3]
    let:
      p: rank / (donors + 1)
    cue: With no effect, the treated region is just one of the regions, and equally likely to hold any rank.
    question: |
      One of {{donors + 1}} regions was picked at random for a launch. For each region in turn,
      you build a synthetic control from the others and score its gap after the launch date. There
      are no ties. You do so for {{metrics}} metrics whose rankings are independent, and will
      claim success if the launch region is
      {{"first" if rank == 1 else "in the top two" if rank == 2 else "in the top three"}} on any.
      If the launch does nothing, what is the probability that you claim success?
    answer: 1 - (1 - p)^metrics
    model: |
      return min(randint(1, donors + 1, size=metrics)) <= rank
    traps:
      - answer: p
        name: multiple tests ignored
        why: That is the placebo p-value for one metric.
      - answer: 1 - (1 - rank / donors)^metrics
        name: off by one
        why: The launch region is ranked too.
      - answer: metrics * p
        name: overlap counted twice
        why: Success on several metrics is counted more than once.
    hints:
      - With no effect, what is the distribution of the launch region's rank?
      - Find the chance of failing on every metric.
    steps:
      - question: With no effect, what is the chance of ranking that high on one metric?
        kind: probability
        answer: p
        why: The region was picked at random, so all {{donors + 1}} ranks are equally likely.
      - question: What is the chance of missing on all {{metrics}}?
        kind: probability
        answer: (1 - p)^metrics
        why: The rankings are independent.
      - question: So what is the chance of a claim?
        kind: probability
        answer: 1 - (1 - p)^metrics
        why: It is the complement.
    headline: Each metric gives a false win with chance {{p}}, so some metric does with chance {{answer}}.
    solution: |
      Under the null the launch region's rank is uniform, so one metric passes with probability
      {{p}}. That is the placebo test's p-value at this rank.

      At least one of {{metrics}} passes with probability 1 − ({{1 - p}})^{{metrics}} =
      {{answer}}.
    general: With J donors, rank k has p = k/(J + 1). So a 5% test needs at least 19 donors, and one metric chosen beforehand.
    sanity: It is under {{metrics}} × {{p}}.

  - id: explain-a-launch-in-one-country
    title: A television campaign in one country
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 4
    family: synthetic-control
    kind: explain
    minutes: 5
    question: |
      Your firm ran a television campaign in one country, and sign-ups there rose 12%. You have
      three years of weekly data for that country and 25 others. How would you estimate the
      campaign's effect, and how sure could you be?
    points:
      - Before and after confounds the campaign with season and trend, and no single country need be parallel.
      - Build a synthetic control, a weighted blend of other countries fitted to the weeks before.
      - Leave out donors that saw the campaign or had shocks of their own.
      - Guard against overfitting by checking the blend on earlier weeks that were held out.
      - Get uncertainty from placebos, treating each donor as if it had the campaign and ranking the gaps relative to their earlier fit.
      - Anything else that happened there at that time is inseparable from the campaign, so ask why that country and date were chosen.
    hints:
      - What would sign-ups there have been, and how often is such a forecast this wrong?
    headline: Compare the country with a blend of others that tracked it before, and judge the gap against placebo countries.
    solution: |
      I would fit non-negative weights that add to 1, so that a blend of other countries tracks
      ours up to six months before the campaign. If it keeps tracking over those last months, I
      trust it as a forecast. Neighbours who receive the same channels are left out. The effect is
      the gap after the launch.

      There is one treated unit, so ordinary standard errors do not apply. I would repeat the fit
      for each donor, and rank the ratio of error after to error before. Coming first of 26 gives
      p of about 0.04.

      That cannot separate the campaign from a local price cut that week, or from a rebound if it
      was launched because sales had dipped. Next time I would randomise regions.
    sanity: Moving the launch date back a year should show no gap.
