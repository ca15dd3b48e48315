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
        name: special case for general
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
    general: With a share q of N independent users treated, SE = σ/√(Nq(1 − q)).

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
        name: greedy for optimal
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
    general: With k variants, make the control √k times the size of each. Then SE = σ(1 + √k)/√N.
    steps:
      - question: With c controls and t users a variant, the variance goes as 1/c + 1/t. How many controls must you give up to raise t by 1?
        answer: k
        why: Every variant needs the extra user.
      - question: One more user lowers 1/t by about 1/t², and likewise for c. At what ratio c/t does that trade break even?
        answer: sqrt(k)
        why: The gain 1/t² equals the loss {{k}}/c² there.
      - question: How many users does each variant then get?
        answer: nt
        why: The total is {{k}}t + {{sqrt(k)}}t.
      - question: What is the standard error?
        answer: sd * (1 + sqrt(k)) / sqrt(total)
        why: It is {{sd}} × √(1/c + 1/t).

  - id: dear-and-noisy-arm
    title: Splitting a budget
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 3
    family: allocation
    kind: number
    params:
      c: [1, 2, 3, 4, 9, 16]
      r: [0.5, 1, 1.5, 2, 3]
    symbols: [c, r]
    question: |
      A study has a large fixed budget. A treated subject costs {{c}} times as much as a control,
      and treated outcomes have {{r}} times the standard deviation of control outcomes. Both
      factors are positive, and subjects are independent. How many subjects should you treat for
      each control, to estimate the difference in means most precisely?
    answer: r / sqrt(c)
    model: |
      # Search over the share of the budget that goes on treated subjects.
      share, step = 1/2, 1/4
      for attempt in range(20):
          variances = [r^2 * c / s + 1 / (1 - s) for s in [share - 1e-6, share + 1e-6]]
          share += step if variances[1] < variances[0] else -step
          step /= 2
      return (share / c) / (1 - share)
    model_tolerance: 0.1%
    traps:
      - answer: r / c
        name: wrong scaling
        why: Precision has diminishing returns, so cost enters through its square root.
      - answer: r^2 / sqrt(c)
        name: variance for sd
        why: The best size goes with the standard deviation, not the variance.
    hints:
      - Write the variance of the difference with t treated and n controls.
      - At the best split, the last dollar cuts the variance equally in either arm.
    headline: Sample in proportion to the spread over the root of the cost, which gives {{answer}}.
    solution: |
      In units of the control's variance, the difference has variance r²/t + 1/n. One more treated
      subject cuts it by about r²/t² for a cost of c. One more control cuts it by 1/n² for a cost
      of 1.

      At the best split these rates agree: r²/(ct²) = 1/n². So t/n = {{answer}}.
    sanity: With equal costs and spreads it gives an even split.
    general: Each arm's best size is proportional to σ/√(cost). With equal costs this is Neyman allocation.
    steps:
      - question: Let a control have variance 1. With 10 treated subjects and 10 controls, what is the variance of the difference?
        symbols: [r]
        answer: (r^2 + 1) / 10
        why: In general it is r²/t + 1/n, with slopes −r²/t² and −1/n².
      - question: Going by those slopes, with arms of equal size, how many times as much variance does a dollar remove in treatment as in control?
        answer: r^2 / c
        why: A subject removes r² times as much, and costs c times as much.
      - question: That advantage falls with the square of t/n. At what t/n is it exactly 1?
        answer: r / sqrt(c)
        why: Then no dollar can be moved with profit.

  - id: test-then-send-the-winner
    title: Sizing a test for profit
    archetype: experiment
    patterns: [bayes]
    topic: power
    difficulty: 5
    family: allocation
    kind: number
    cases:
      - {total: 2000, sd: 10}
      - {total: 3600, sd: 10}
      - {total: 8000, sd: 10}
      - {total: 5600, sd: 10}
      - {total: 3200, sd: 20}
      - {total: 11000, sd: 20}
      - {total: 32000, sd: 20}
    let:
      k: 2 * sd^2
      best: (sqrt(9 * k^2 + 4 * k * total) - 3 * k) / 4
    question: |
      You will email each of {{total:,}} customers once. You first send versions A and B to n
      customers each, then send the version with the higher average spend to all the rest. Spends
      are independent and normal, with standard deviation \${{sd}} round their version's mean.
      Your prior for the difference of the two means is normal, with mean 0 and standard deviation
      \$1. Which n maximises the expected total spend?
    answer: best
    unit: customers per version
    tolerance: 1%
    known:
      # From integrating the gain over the prior at every n.
      - {params: {total: 2000, sd: 10}, answer: 200.00}
      - {params: {total: 3200, sd: 20}, answer: 400.00}
      - {params: {total: 32000, sd: 20}, answer: 2000}
    traps:
      - answer: 16 * sd^2
        name: cost left out
        why: That is the rule of 16 for a gap of one dollar. It ignores how many customers are left to gain from the result.
      - answer: sqrt(k * total) / 2
        name: approximation for exact
        why: That is the limit for a list far larger than the test.
    cue: You will act on a noisy reading of a difference whose prior spread is given.
    hints:
      - Against picking a version at random, the test itself gains nothing. What does each remaining customer gain?
      - Shrink the measured gap towards zero. The gain is proportional to the standard deviation of that shrunken gap.
      - Maximise (N − 2n)/√(1 + {{k}}/n), by differentiating its log.
    headline: Trade the customers left against the quality of the choice, which gives n = {{answer:,}}.
    solution: |
      The measured gap has variance 1 + k/n, where k = 2 × {{sd}}² = {{k}}. The posterior mean of
      the true gap is the measured gap divided by 1 + k/n, so before the test it is normal with
      standard deviation 1/√(1 + k/n).

      Against a random pick, each remaining customer gains half its absolute value. The total gain
      is therefore proportional to (N − 2n)/√(1 + k/n).

      The derivative of the log is zero when 2/(N − 2n) = k/(2n(n + k)), or 4n² + 6kn = kN. With
      N = {{total:,}}, n = {{answer:,}}. Significance plays no part, since a wrong pick between
      near-equal versions costs little.
    sanity: However noisy the spends, n stays below N/6, so the test never takes more than a third of the list.
    general: With prior standard deviation τ for the gap and k = 2σ²/τ², n = (√(9k² + 4kN) − 3k)/4. It grows like √N.
    steps:
      - question: Try n = {{k}}. What is the variance of the measured gap, counting both the prior and the noise?
        answer: 2
        why: The prior gives 1 and the noise {{k}}/n.
      - question: At that n, before you see the data, what is the standard deviation of the posterior mean of the true gap?
        answer: 1 / sqrt(2)
        why: |
          It is half the measured gap. In general the standard deviation is 1/√(1 + {{k}}/n), and each
          remaining customer's expected gain is proportional to it.
        topic: bayesian-inference
      - question: So maximise ({{total:,}} − 2n)/√(1 + {{k}}/n). Setting the derivative of its log to zero gives 4n² + bn = {{k * total:,}}. What is b?
        answer: 6 * k
        why: The condition is 4n(n + {{k}}) = {{k}}({{total:,}} − 2n).
      - question: What is the best n?
        answer: best
        why: Take the positive root.
