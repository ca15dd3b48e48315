set: core
problems:
  - id: step-up-single-discovery
    title: Benjamini–Hochberg under the null
    archetype: experiment
    patterns: [geometric]
    topic: multiple-testing
    difficulty: 4
    family: false-discovery-rate
    kind: probability
    params:
      q: [0.12, 0.15, 0.18, 0.21, 0.24, 0.30]
    let:
      a: q / 3
    question: |
      Three independent tests all have true nulls, so their p-values are uniform
      on (0, 1). You apply Benjamini–Hochberg at level {{q}}: sort the p-values,
      find the largest k for which the k-th smallest is at most k × {{a:decimal}}, and
      reject the k smallest (none if there is no such k). What is the
      probability that exactly one null is rejected?
    answer: q * (1 - q) * (1 - a)
    model: |
      p = sorted(uniform(size=3))
      rejected = 0
      for k in range(1, 4):
          if p[k - 1] <= k * q / 3:
              rejected = k
      return rejected == 1
    traps:
      - answer: q
        name: any for exactly one
        why: That is the chance of any rejection, including two or three.
      - answer: 3 * a * (1 - a)^2
        name: bonferroni for step-up
        why: That compares every p-value with {{a:decimal}}. The others must also miss their looser thresholds.
    cue: Independent uniform values must satisfy inequalities, so the probability is a volume.
    hints:
      - What must each of the three sorted p-values do for k to be exactly 1?
      - Pick the small one. Draw the square for the other two, and remove the corner where the larger is at most {{q}}.
    headline: One p-value is tiny and the other two lie in a square less a corner, giving {{answer:decimal}}.
    solution: |
      We need the smallest at most {{a:decimal}}, the middle above {{2 * a:decimal}} and the largest
      above {{q}}. There are 3 choices of the smallest, each with chance {{a:decimal}}.

      The other two both exceed {{2 * a:decimal}}, a square of area {{1 - 2 * a:decimal}}². Remove the corner
      where both are also at most {{q}}, of area {{a:decimal}}²: there all three are rejected.

      The probability is 3 × {{a:decimal}} × ({{1 - 2 * a:decimal}}² − {{a:decimal}}²) = {{answer:decimal}}.
    sanity: With every null true, any discovery is false, so the chance of any rejection is the false discovery rate, {{q}}. This is a little less.

  - id: step-up-by-hand
    title: Applying Benjamini–Hochberg
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 3
    family: false-discovery-rate
    kind: choice
    minutes: 2
    cases:
      - {ps: "0.004, 0.024, 0.028, 0.045, 0.300", k: 3}
      - {ps: "0.008, 0.025, 0.033, 0.038, 0.200", k: 4}
      - {ps: "0.012, 0.018, 0.036, 0.047, 0.400", k: 2}
      - {ps: "0.006, 0.027, 0.035, 0.044, 0.090", k: 1}
    question: |
      Five independent tests give p-values of {{ps}}.
      Which nulls does the Benjamini–Hochberg procedure reject at a false
      discovery rate of 5%?
    options:
      - text: The first only
        right: k == 1
        name: step-up misapplied
        why: This holds when the first p-value is at most 0.01 and every later one misses its own threshold.
      - text: The first two
        right: k == 2
        name: step-up misapplied
        why: This holds when the second p-value is at most 0.02 and every later one misses its own threshold.
      - text: The first three
        right: k == 3
        name: step-up misapplied
        why: This holds when the third p-value is at most 0.03 and every later one misses its own threshold.
      - text: The first four
        right: k == 4
        name: step-up misapplied
        why: This holds when the fourth p-value is at most 0.04 and every later one misses its own threshold.
    hints:
      - Compare the k-th smallest p-value with k/5 of 5%, working down from the largest.
    headline: Find the last p-value under its rising threshold, and reject everything up to it.
    solution: |
      The thresholds are 0.01, 0.02, 0.03, 0.04 and 0.05. The last p-value to meet
      its threshold is number {{k}}. Reject it and any smaller ones, even those that
      missed their own thresholds.

      This holds the expected share of false findings among the findings to 5%.
      It does not hold the chance of any false finding to 5%.
    sanity: Bonferroni uses 0.01 throughout, so it never rejects more.

  - id: explain-which-error-rate-to-control
    title: Any false finding, or few of them
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 3
    family: false-discovery-rate
    kind: explain
    minutes: 3
    question: |
      One team screens 2,000 features for leads to follow up. Another tests four
      claims, any of which would go on a product's label. How should each handle
      multiple testing, and why?
    points:
      - Uncorrected tests at 5% would give about 100 false leads from 2,000 nulls.
      - The family-wise error rate is the chance of any false positive.
      - The false discovery rate is the expected share of findings that are false.
      - The label claims need family-wise control, by Bonferroni or Holm.
      - The screen should use Benjamini–Hochberg, which keeps far more power.
      - Benjamini–Hochberg assumes independent or positively dependent tests, while Bonferroni needs neither.
    hints:
      - What does one false finding cost each team?
    headline: Control the family-wise rate when one error is costly, and the false discovery rate when screening.
    solution: |
      One false claim on a label is serious, so bound the chance of any, the
      family-wise error rate: test each at 5%/4 (Bonferroni), or use Holm's method.
      That works under any dependence.

      For the screen, uncorrected tests could give about 100 false leads, while Bonferroni
      would demand p < 0.000025 and miss most real ones. A few duds are tolerable, so
      bound their expected share, the false discovery rate. Use Benjamini–Hochberg:
      sort the p-values and reject up to the last with p ≤ 5% × rank/2,000. That guarantee
      holds for independent or positively dependent tests.
    sanity: When every null is true, the two error rates are the same.
