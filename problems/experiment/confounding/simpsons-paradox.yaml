set: core
problems:
  - id: pooling-across-a-ramp
    title: A ramp-up that reverses the result
    archetype: experiment
    patterns: [bayes]
    topic: confounding
    difficulty: 3
    family: simpsons-paradox
    kind: number
    params:
      first: [10%, 20%]
      sale: [20, 24, 30]
      usual: [8, 10]
      gain: [1, 2]
    let:
      wt: first / (first + 1/2)
      wc: (1 - first) / (3/2 - first)
      t: wt * sale + (1 - wt) * usual + gain
      c: wc * sale + (1 - wc) * usual
    question: |
      A test runs for two weeks, with equally many new users each week. In week
      one, a sale week, {{first}} of users get the treatment; in week two, 50% do.
      The rest are controls.

      | Conversion | Control | Treatment |
      | --- | --- | --- |
      | Week one | {{sale}}% | {{sale + gain}}% |
      | Week two | {{usual}}% | {{usual + gain}}% |

      A dashboard pools both weeks. What does it show for treatment's rate
      minus control's, in percentage points?
    answer: t - c
    unit: percentage points
    model: |
      week_one = flip()
      treated = flip(first if week_one else 1/2)
      buys = flip(((sale if week_one else usual) + gain * treated) / 100)
      treated_share = (first + 1/2) / 2
      return 100 * buys / treated_share if treated else -100 * buys / (1 - treated_share)
    traps:
      - answer: gain
        name: confounder ignored
        why: That is the true effect. The pooled arms hold different mixes of the two weeks.
      - answer: c - t
        name: sign reversed
        why: That is control minus treatment.
    cue: Knowing a user's arm changes the odds of which week they came from.
    hints:
      - What share of each arm comes from the sale week?
      - Weight each arm's weekly rates by its own mix.
    headline: Control holds more of the sale week, so the pooled gap is {{answer:decimal}} points.
    solution: |
      Week one supplies {{first:decimal}}/{{first + 1/2:decimal}} = {{wt}} of treatment, but {{1 - first:decimal}}/{{3/2 - first:decimal}} = {{wc}} of control.

      Treatment shows {{wt}} × {{sale + gain}} + {{1 - wt}} × {{usual + gain}} = {{t:decimal}}%, and control
      {{wc}} × {{sale}} + {{1 - wc}} × {{usual}} = {{c:decimal}}%. The gap is {{answer:decimal}} points.

      Treatment wins each week and loses overall: Simpson's paradox. Compare within
      weeks, then average the differences.
    sanity: With the same split in both weeks, the pooled gap would be the true +{{gain}}.
    classic: Simpson's paradox
    steps:
      - question: What share of treated users come from week one?
        kind: probability
        answer: wt
        why: Week one gives {{first:decimal}} of a week's users and week two gives 0.5.
      - question: What is treatment's pooled conversion rate, in percent?
        unit: percent
        answer: t
        why: Weight its two weekly rates by that mix.
      - question: What is control's, in percent?
        unit: percent
        answer: c
        why: A share {{wc}} of control comes from the sale week.
      - question: So what gap does the dashboard show, in points?
        answer: t - c
        why: Subtract control from treatment.
    general: Pooled gap = effect + (gap between periods) × (treatment's share from the high period − control's).

  - id: surgeon-with-the-hard-cases
    title: The mix that reverses a ranking
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 2
    family: simpsons-paradox
    kind: probability
    classic: Simpson's paradox
    params:
      easy: [95, 98]
      hard: [70, 75, 80]
      edge: [2, 3, 4]
      mix: [10%, 20%]
    let:
      rival: (1 - mix) * (easy - edge) + mix * (hard - edge)
    question: |
      Surgeon A succeeds in {{easy}}% of routine operations and {{hard}}% of hard ones. Surgeon B
      is {{edge}} percentage points worse at each kind, and {{mix}} of B's operations are hard.
      Above what share of hard operations does A's overall success rate fall below B's?
    answer: mix + edge / (easy - hard)
    known:
      - {params: {easy: 95, hard: 75, edge: 4, mix: 0.1}, answer: 0.3}
      - {params: {easy: 90, hard: 50, edge: 2, mix: 0.25}, answer: 0.3}
      - {params: {easy: 95, hard: 70, edge: 3, mix: 20%}, answer: 0.32000}
    traps:
      - answer: edge / (easy - hard)
        name: starting value forgotten
        why: That is how much more of A's work must be hard than of B's.
      - answer: 1 - mix - edge / (easy - hard)
        name: complement forgotten
        why: That is A's share of routine operations.
    hints:
      - Find B's overall rate.
      - A's rate falls in a straight line as her share of hard cases grows.
    headline: A's lead of {{edge}} points is used up when {{answer:.1%}} of her cases are hard.
    solution: |
      B's overall rate is {{rival:decimal}}%. With a share h of hard cases, A's is {{easy}} −
      {{easy - hard}}h. They are equal at h = {{easy - rival:decimal}}/{{easy - hard}} =
      {{answer:decimal}}.

      Beyond that, A is better for every patient and worse in the league table.
    general: A lead d in both groups is reversed once the difference in mix exceeds d/g, where g is the gap between the groups' rates.
    sanity: With the same mix as B, A leads by the full {{edge}} points.

  - id: explain-split-or-pool
    title: The same table, two answers
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 3
    family: simpsons-paradox
    kind: explain
    minutes: 4
    classic: Simpson's paradox
    question: |
      Users of a new app version spend more than users of the old overall, but less among heavy
      users and less among light users. Explain how that can be, and how you would decide which
      comparison to believe.
    points:
      - A pooled mean weights the groups by their sizes, and the new version has more heavy users.
      - The numbers alone cannot decide. It depends on what causes what.
      - If usage was measured before and drove who upgraded, it is a confounder, so compare within groups.
      - If the version itself makes people heavy users, usage is a mediator, so do not split by it.
      - With random assignment the pooled comparison is the effect, and other confounders may remain without it.
    hints:
      - When was a user classed as heavy?
    headline: Split by what came before the treatment and influenced it, and never by what the treatment changes.
    solution: |
      Heavy users spend far more, so a version with more of them can win overall while losing in
      both groups.

      If heavy users were simply quicker to upgrade, the mix is not the version's doing. I would
      compare within groups and average with common weights, and the new version looks worse.

      If versions were assigned at random and usage was measured afterwards, the mix is the
      version's doing. It has moved the best light users into the heavy group, which lowers both
      groups' averages while raising spend. Then the pooled figure is the effect.
    sanity: Moving the tallest pupil of a short class into a tall class can lower both classes' mean heights, though nobody shrinks.
