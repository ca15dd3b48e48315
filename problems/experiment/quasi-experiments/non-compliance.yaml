set: core
problems:
  - id: invited-but-not-enrolled
    title: When people ignore their assignment
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 3
    family: non-compliance
    kind: number
    params:
      always: [10%, 20%]
      take: [40%, 50%, 60%]
      gain: [2, 3, 6]
    let:
      moved: take - always
    question: |
      A random half of customers get an invitation to a loyalty scheme that is
      open to all. Of those invited, {{take}} join; of the rest, {{always}} do. Mean spend
      is \${{40 + gain}} among all invited customers and \$40 among the rest. The invitation
      affects spend only through joining, and puts nobody off joining. What is
      the mean effect of joining, in dollars, on those who join only if invited?
    answer: gain / moved
    unit: dollars
    known:
      - {params: {always: 0.1, take: 0.5, gain: 2}, answer: 5}
    traps:
      - answer: gain
        name: dilution ignored
        why: That is the effect of the invitation, averaged over many whom it did not move.
      - answer: gain / take
        name: wrong denominator
        why: Some of those who joined would have done so anyway.
    hints:
      - Whose behaviour does the invitation change?
      - All of the gap in spend comes from that share of customers.
    headline: The effect on spend over the effect on joining, {{answer:decimal}} dollars.
    solution: |
      Those who always join, or never do, spend the same in either arm. The invitation
      moves only the other {{take}} − {{always}} = {{moved:%}}.

      So {{moved:decimal}} × effect = {{gain}}, and the effect is {{answer:decimal}} dollars. This is the
      instrumental-variable estimate. Comparing members with non-members would lose the randomisation.
    sanity: If everyone did as assigned, it would be the plain gap of \${{gain}}.
