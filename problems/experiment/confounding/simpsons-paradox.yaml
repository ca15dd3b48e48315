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
