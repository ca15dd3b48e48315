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
        name: point for tail
        why: That is the chance of any rejection, including two or three.
      - answer: 3 * a * (1 - a)^2
        name: constraint ignored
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
    general: With m independent true nulls, exactly one is rejected with probability q(1 − q)(1 − q/m)^(m − 2).
    steps:
      - question: For exactly one rejection, what must the middle p-value exceed?
        answer: 2 * a
        why: Otherwise k would be at least 2. Likewise the largest must exceed {{q}}.
      - question: What is the probability that two given p-values both exceed {{2 * a:decimal}}, and at least one of them exceeds {{q}}?
        kind: probability
        answer: (1 - 2 * a)^2 - a^2
        why: Take the square where both exceed {{2 * a:decimal}}, and remove the corner where neither exceeds {{q}}.
      - question: What is the probability of exactly one rejection?
        kind: probability
        answer: q * (1 - q) * (1 - a)
        why: The remaining p-value must be at most {{a:decimal}}, and it could be any of the three.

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
        name: multiple tests ignored
        why: This holds when the first p-value is at most 0.01 and every later one misses its own threshold.
      - text: The first two
        right: k == 2
        name: multiple tests ignored
        why: This holds when the second p-value is at most 0.02 and every later one misses its own threshold.
      - text: The first three
        right: k == 3
        name: multiple tests ignored
        why: This holds when the third p-value is at most 0.03 and every later one misses its own threshold.
      - text: The first four
        right: k == 4
        name: multiple tests ignored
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

  - id: duds-ride-along
    title: Sure things loosen the bar
    archetype: experiment
    patterns: [first-step]
    topic: multiple-testing
    difficulty: 5
    family: false-discovery-rate
    kind: probability
    params:
      m: 1..5
      k: 0..4
      q: [0.2, 0.3, 0.4, 0.5, 0.6]
    symbols: [m, k, q]
    where: m + k <= 5
    question: |
      You test {{m}} true nulls, whose p-values are independent and uniform, along with {{k}}
      effects so strong that their p-values are 0. Here {{m}} ≥ 1 and {{k}} ≥ 0. You apply
      Benjamini–Hochberg at a level {{q}} between 0 and 1: of N sorted p-values, reject up to the
      last whose rank j has p ≤ {{q}} × j/N. What is the probability that at least one true null
      is rejected?
    answer: 1 - (1 - q) * (1 - q * k / (m + k))^(m - 1)
    model: |
      nulls = sorted(uniform(size=m))
      return any([nulls[j] <= q * (k + j + 1) / (m + k) for j in range(m)])
    traps:
      - answer: q * m / (m + k)
        name: probability for expectation
        why: That is the false discovery rate, the expected share of the rejections that are false.
      - answer: 1 - (1 - q * (k + 1) / (m + k))^m
        name: case left out
        why: A null that misses its own threshold is still rejected if a later one meets its own.
    cue: Conditioning on the largest p-value leaves the same problem with one test fewer.
    hints:
      - Start with no strong effects. Work out the chance of no rejection for one null, then for two.
      - With strong effects, every null faces a threshold of at least qk/(m + k). Suppose that all the nulls are above that, and rescale.
    headline: Rescaling reduces it to the case where all are null, and gives {{answer}}.
    solution: |
      With k = 0, the chance of no rejection is exactly 1 − q. To see this, condition on the
      largest p-value u, which must exceed q. The rest are uniform below u, and face the same
      procedure at level L = q(m − 1)/(um). By induction they escape with probability 1 − L.
      Integrating that against the density m × u^(m − 1) from q to 1 gives 1 − q.

      In general the j-th smallest null has threshold a + jq/(m + k), where a = qk/(m + k). All
      the nulls must exceed a, with probability (1 − a)ᵐ. They are then uniform on (a, 1), and
      face evenly rising thresholds at level (q − a)/(1 − a). They all escape with probability (1
      − q)/(1 − a).

      Multiply, and take the complement: {{answer}}.
    sanity: With k = 0 it is q. With very many strong effects it tends to 1 − (1 − q)ᵐ, as if there were no correction.
    general: The chance of any false discovery is 1 − (1 − q)(1 − qk/(m + k))^(m − 1), although the false discovery rate is only qm/(m + k).
    steps:
      - question: Warm up with two true nulls and nothing else. What is the probability that neither is rejected?
        kind: probability
        symbols: [q]
        answer: 1 - q
        why: |
          Both must exceed q/2, and not both be below q: (1 − q/2)² − (q/2)² = 1 − q. Induction gives
          the same for any number of nulls.
      - question: Now take the full problem. The j-th smallest null has threshold a + qj/(m + k). What is a?
        answer: q * k / (m + k)
        why: The strong effects take the first k ranks.
      - question: Given that every null exceeds a, what is the probability that none is rejected?
        kind: probability
        answer: (1 - q) / (1 - q * k / (m + k))
        why: Stretch (a, 1) to (0, 1). This is the all-null case, with a top threshold of (q − a)/(1 − a).
      - question: What is the probability that at least one null is rejected?
        kind: probability
        answer: 1 - (1 - q) * (1 - q * k / (m + k))^(m - 1)
        why: Multiply by (1 − a)ᵐ, the chance that all exceed a, and take the complement.

  - id: what-corrections-promise
    title: What each correction promises
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 3
    family: false-discovery-rate
    kind: select
    minutes: 2
    question: |
      You run many tests, each with a valid p-value, and correct them at the 5% level. Which of
      these are true?
    options:
      - text: Bonferroni keeps its guarantee however the tests depend on one another
        right: true
        why: It rests on the union bound.
      - text: Holm's method rejects everything that Bonferroni does
        right: true
        why: Its first threshold is Bonferroni's, and the later ones are looser.
      - text: With independent tests, Benjamini–Hochberg holds the chance of any false finding to 5%
        name: multiple tests ignored
        why: It limits the expected share of false findings. With many findings, some false ones are likely.
      - text: With independent tests, each Benjamini–Hochberg finding has at most a 5% chance of being false
        name: p-value misread
        why: The limit is on the average. Findings near the cut are false more often.
      - text: Adding tests with tiny p-values can turn an old test into a Benjamini–Hochberg finding
        right: true
        why: They raise its rank in proportion to the total, and so its threshold.
    hints:
      - For each method, say exactly which quantity is held to 5%.
    headline: Bonferroni and Holm limit the chance of any false finding, and Benjamini–Hochberg only their average share.
    solution: |
      The family-wise methods need no assumption about dependence, and Holm's is never the less
      powerful. The false discovery rate is a property of the whole list, so it promises nothing
      for one item, and padding the list with sure things loosens the bar for the rest.
    sanity: Among 1,000 findings at a false discovery rate of 5%, about 50 may be false.
