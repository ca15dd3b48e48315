set: core
problems:
  - id: cost-of-a-cautious-split
    title: The price of an uneven split
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 2
    family: allocation
    kind: number
    follow_up: best-size-for-a-shared-control
    params:
      total: [3600, 14400]
      sd: [12, 30]
      share: [5%, 10%, 20%, 25%]
    let:
      nt: total * share
      nc: total - nt
    question: |
      To limit risk, only {{share}} of {{total:,}} independent users get the treatment, and
      the rest are controls. The metric has standard deviation {{sd}} in both arms.
      What is the standard error of the difference in means?
    answer: sd * sqrt(1 / nt + 1 / nc)
    tolerance: 1%
    model: |
      return normal(0, sd * sqrt(nt)) / nt - normal(0, sd * sqrt(nc)) / nc
    report: sd
    traps:
      - answer: 2 * sd / sqrt(total)
        name: imbalance assumed harmless
        why: That is for an even split.
      - answer: sd / sqrt(nt) + sd / sqrt(nc)
        name: sds added
        why: Add the variances, then take the root.
    hints:
      - How many users are in each arm?
      - Add the variances of the two means.
    headline: The small arm dominates, giving {{answer:decimal}}.
    solution: |
      The arms hold {{nt:,}} and {{nc:,}} users, so the standard error is
      {{sd}} × √(1/{{nt:,}} + 1/{{nc:,}}) = {{answer:decimal}}.

      With a share q treated, the variance goes as 1/(q(1 − q)). This split needs
      {{1 / (4 * share * (1 - share)):.2f}} times the traffic of an even one.
    sanity: An even split would give {{2 * sd / sqrt(total):decimal}}, the least possible.

  - id: best-size-for-a-shared-control
    title: How large the control should be
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 4
    family: allocation
    kind: number
    params:
      total: [3600, 14400]
      sd: [12, 30]
      k: [4, 9, 16]
    let:
      nt: total / (k + sqrt(k))
      nc: total - k * nt
    question: |
      You share {{total:,}} independent users among one control and {{k}} variants. The
      variants get equal numbers, and the control may have any size. The metric
      has standard deviation {{sd}} in every arm. What is the smallest standard
      error you can achieve for the difference between a variant's mean and
      the control's?
    answer: sd * (1 + sqrt(k)) / sqrt(total)
    tolerance: 1%
    model: |
      return normal(0, sd * sqrt(nt)) / nt - normal(0, sd * sqrt(nc)) / nc
    report: sd
    known:
      - {params: {total: 3600, sd: 12, k: 9}, answer: 0.800000}
    traps:
      - answer: sd * sqrt(2 * (k + 1) / total)
        name: equal split assumed
        why: That gives every arm the same size. The control is in every comparison and deserves more.
      - answer: sd / sqrt(nt)
        name: one noise source ignored
        why: That leaves out the noise in the control's mean.
    hints:
      - With c controls and t users per variant, minimise 1/c + 1/t subject to c + {{k}}t = {{total:,}}.
      - At the best split, a user is worth as much in the control as spread over the variants.
    headline: Make the control √{{k}} times the size of a variant, which gives {{answer:decimal}}.
    solution: |
      The variance is {{sd}}² × (1/c + 1/t), with c + {{k}}t = {{total:,}}. One more user per variant
      gains 1/t² and costs {{k}} controls, a loss of {{k}}/c². These balance at c = {{sqrt(k)}}t.

      So t = {{nt:,}} and c = {{nc:,}}, and the standard error is
      {{sd}} × √(1/{{nc:,}} + 1/{{nt:,}}) = {{answer:decimal}}.
    sanity: Equal arms give {{sd * sqrt(2 * (k + 1) / total):.3f}}, which is worse. With one variant the rule gives 50/50.
