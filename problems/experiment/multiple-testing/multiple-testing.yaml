set: core
problems:
  - id: win-in-one-segment
    title: It worked for tablets in Spain
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 2
    family: multiple-testing
    kind: choice
    minutes: 1
    params:
      segments: [20, 30, 40]
    question: |
      A test shows no overall effect. An analyst then tries {{segments}} separate segments
      and finds p = 0.03 for tablet users in Spain, with a plausible story for
      why. What should happen next?
    options:
      - text: Test it again, on fresh users only
        right: true
        why: Only data that did not suggest the idea can confirm it.
      - text: Launch to that segment, since its users were properly randomised
        name: multiple tests ignored
        why: Randomisation does not correct for picking the best of {{segments}}.
      - text: Launch to that segment, since the story makes chance unlikely
        name: selection ignored
        why: A story can be found for any segment once it has won.
      - text: Confirm it with a bootstrap of that segment's data
        name: data used twice
        why: Resampling the same lucky users reproduces their luck.
    hints:
      - How many of {{segments}} segments would pass at 5% if nothing worked?
    headline: A finding picked from many is a lead, and needs a new test.
    solution: |
      With no effect anywhere, the chance that one of {{segments}} independent segments has
      p ≤ 0.03 is 1 − 0.97^{{segments}} = {{1 - 0.97^segments:.0%}}. So this is just what noise looks like.
      Name segments beforehand and correct for their number, or replicate.
    sanity: Bonferroni would demand p < {{0.05 / segments:.4f}}.

  - id: expected-flags-on-a-scorecard
    title: How many metrics light up
    archetype: experiment
    patterns: [linearity]
    topic: multiple-testing
    difficulty: 1
    family: multiple-testing
    kind: number
    params:
      m: [20, 30, 40]
      real: [2, 4, 5]
      alpha: [5%, 10%]
      power: [60%, 80%]
    question: |
      A scorecard tests {{m}} metrics, each with a false-positive rate of {{alpha}}. Your
      change truly moves {{real}} of them, and the test of each of those has {{power}} power.
      It leaves the rest unchanged. The metrics may be correlated. What is the
      expected number flagged as significant?
    answer: (m - real) * alpha + real * power
    unit: metrics
    model: |
      return binomial(m - real, alpha) + binomial(real, power)
    known:
      - {params: {m: 20, real: 0, alpha: 0.05, power: 0.8}, answer: 1}
    traps:
      - answer: real * power
        name: case left out
        why: That counts the true findings only. Unchanged metrics are flagged too.
      - answer: (m - real) * alpha + real
        name: power ignored
        why: A real effect is flagged only {{power}} of the time.
    cue: An expected count is wanted, and the dependence between the items is left unspecified.
    hints:
      - What is the chance that one unchanged metric is flagged? One that moved?
      - Expected counts add, whatever the correlation.
    headline: Add each metric's chance of being flagged, to get {{answer:decimal}}.
    solution: |
      Give each metric an indicator of being flagged. The {{m - real}} unchanged ones add
      {{m - real}} × {{alpha}} = {{(m - real) * alpha:decimal}}, and the moved ones add {{real}} × {{power}} = {{real * power:decimal}}.

      The total is {{answer:decimal}}. Correlation changes the spread of the count, but not its mean.
    sanity: A change that did nothing would still light up {{m * alpha:decimal}} on average.
    general: The expected count is α × (true nulls) + power × (real effects), under any dependence.

  - id: some-variant-wins-by-luck
    title: A win from many null tests
    archetype: experiment
    patterns: [complement]
    topic: multiple-testing
    difficulty: 2
    family: multiple-testing
    kind: probability
    follow_up: variants-share-a-control
    params:
      k: [4, 5, 6, 8, 10, 12]
      alpha: [5%, 10%]
    where: k * alpha < 1
    question: |
      A team tries {{k}} button designs, each in its own independent experiment with
      its own control group and a false-positive rate of {{alpha}}. In truth no design
      makes any difference. What is the probability that the team has a
      significant result to report?
    answer: 1 - (1 - alpha)^k
    model: |
      p_values = uniform(size=k)
      return min(p_values) < alpha
    known:
      - {params: {k: 20, alpha: 0.05}, answer: 0.641514077591}
    traps:
      - answer: k * alpha
        name: overlap counted twice
        why: That is the expected number of false positives, which only bounds the probability.
      - answer: (1 - alpha)^k
        name: complement forgotten
        why: That is the chance that every test stays quiet.
    cue: Any one of several independent tests is enough, and there is only one way for none to fire.
    hints:
      - What must happen for the team to have nothing to report?
      - The experiments are independent, so their chances of staying quiet multiply.
    headline: One minus the chance that all {{k}} stay quiet, {{answer}}.
    solution: |
      Each test stays quiet with probability {{1 - alpha:decimal}}, so all do with probability
      {{1 - alpha:decimal}}^{{k}} = {{1 - answer:decimal}}.

      The family-wise error rate is 1 − {{1 - answer:decimal}} = {{answer:decimal}}.
    sanity: It lies between {{alpha}}, for one test, and the union bound of {{k * alpha:%}}.
    general: With m independent true nulls, each tested at level α, the family-wise error rate is 1 − (1 − α)ᵐ.

  - id: variants-share-a-control
    title: One lucky control group
    archetype: experiment
    patterns: [symmetry, linearity]
    topic: multiple-testing
    difficulty: 4
    family: multiple-testing
    kind: number
    params:
      k: [4, 5, 6, 8, 10, 12]
    question: |
      A team tests {{k}} button designs against one shared control. All {{k + 1}} arms are
      independent and of equal size, no design makes any difference, and the
      metric is continuous, so there are no ties. The dashboard paints a design
      green if its average is above the control's. What is the variance of the
      number of green designs?
    answer: k * (k + 2) / 12
    model: |
      control = normal()
      return sum(normal(size=k) > control)
    report: variance
    traps:
      - answer: k / 4
        name: assumed independence
        why: That holds with a separate control for each design. One unlucky control turns many green at once.
      - answer: (k^2 - 1) / 12
        name: off by one
        why: The count can be anything from 0 to {{k}}, which is {{k + 1}} values.
    cue: The control is just one more arm with the same distribution, so every ranking is equally likely.
    hints:
      - Are the comparisons independent?
      - Rank all {{k + 1}} arms. What does the control's place tell you?
    headline: The control's rank is uniform, so the count is uniform on 0 to {{k}}, with variance {{answer}}.
    solution: |
      The {{k + 1}} averages are interchangeable, so the control is equally likely to
      take each rank. The number of designs above it is uniform on 0, 1, …, {{k}}.

      A uniform on N consecutive whole numbers has variance (N² − 1)/12, here
      ({{(k + 1)^2}} − 1)/12 = {{answer}}.

      So a wall of green has probability 1/{{k + 1}}, not 1/{{2^k}}. When every variant
      seems to win, suspect the control.
    sanity: Two designs are both green with probability 1/3, a covariance of 1/12, and {{k}}/4 + {{k * (k - 1)}}/12 gives the same variance.
    general: With k variants and one shared control, the number that beat it is uniform on 0, …, k, with variance k(k + 2)/12.
    steps:
      - question: What is the probability that every design is green?
        kind: probability
        answer: 1 / (k + 1)
        why: The control must come last of {{k + 1}} interchangeable arms.
      - question: What is the probability that exactly two are green?
        kind: probability
        answer: 1 / (k + 1)
        why: The control must come third, and every rank is as likely as any other.
      - question: What is the variance of the number of green designs?
        answer: k * (k + 2) / 12
        why: It is uniform on {{k + 1}} consecutive whole numbers, and N of those have variance (N² − 1)/12.

  - id: bonferroni-for-a-grid
    title: A threshold for many comparisons
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 1
    family: multiple-testing
    kind: probability
    params:
      variants: [2, 4, 5]
      metrics: [4, 5, 10]
      alpha: [5%, 10%]
    question: |
      You compare each of {{variants}} variants with a control on each of {{metrics}} metrics. The
      chance of any false positive must be at most {{alpha}}, however the tests depend
      on one another. What significance level does the Bonferroni rule give
      each test?
    answer: alpha / (variants * metrics)
    known:
      - {params: {variants: 4, metrics: 5, alpha: 0.05}, answer: 0.0025}
      - {params: {variants: 2, metrics: 5, alpha: 10%}, answer: 0.010000}
    traps:
      - answer: alpha / metrics
        name: multiple tests ignored
        why: That protects one variant's tests. Every variant has its own {{metrics}}.
      - answer: alpha / ((variants + 1) * metrics)
        name: off by one
        why: The control is not tested against itself.
    hints:
      - How many tests are run in all?
      - The chance of a union is at most the sum of the chances.
    headline: Share {{alpha}} equally among {{variants * metrics}} tests, giving {{answer:decimal}}.
    solution: |
      There are {{variants}} × {{metrics}} = {{variants * metrics}} tests. If each has level a, the chance of any
      false positive is at most {{variants * metrics}}a, whatever their dependence.

      Setting that to {{alpha}} gives a = {{answer:decimal}}. The price is lower power.
    sanity: For independent tests the true rate would be {{1 - (1 - answer)^(variants * metrics):.2%}}, just under {{alpha}}.
    general: Testing each of m hypotheses at α/m holds the family-wise error rate to α, under any dependence.

  - id: holm-cut-off
    title: Stepping down the list
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 2
    family: multiple-testing
    kind: count
    cases:
      - {ps: [0.030, 0.004, 0.200, 0.012, 0.020]}
      - {ps: [0.015, 0.040, 0.002, 0.011, 0.030]}
      - {ps: [0.024, 0.009, 0.016, 0.300, 0.012]}
      - {ps: [0.014, 0.045, 0.008, 0.021, 0.016]}
      - {ps: [0.012, 0.022, 0.041, 0.006, 0.015]}
      - {ps: [0.035, 0.011, 0.019, 0.013, 0.048]}
    let:
      ranked: sorted(ps)
      passed: min([j for j in range(5) if ranked[j] > 0.05 / (5 - j)] + [5])
    question: |
      A trial's five outcomes have p-values of {{ps}}. How many nulls does Holm's method reject,
      at a family-wise error rate of 5%?
    answer: passed
    model: |
      # Keep applying Bonferroni to the nulls that are left.
      rejected = 0
      for attempt in range(5):
          rejected = sum(p * (5 - rejected) <= 0.05 for p in ps)
      return rejected
    traps:
      - answer: sum(p <= 0.01 for p in ps)
        name: wrong test
        why: That is plain Bonferroni. Holm's bar loosens after each rejection.
      - answer: sum(p <= 0.05 for p in ps)
        name: multiple tests ignored
        why: That counts every p-value under 0.05, but Holm's method stops at its first failure.
    hints:
      - Sort them, and test the smallest as Bonferroni would.
      - After each rejection, divide 5% by the number of nulls left. Stop at the first failure.
    headline: Going up the sorted list with a loosening bar, the number rejected is {{answer}}.
    solution: |
      In order, the p-values are {{ranked:decimal}}. Their thresholds are 0.05/5, 0.05/4, 0.05/3, 0.05/2
      and 0.05.

      {{"Every one passes" if passed == 5 else "Stop at the first that fails, even if a later one would pass"}}.
      The number rejected is {{answer}}.
    sanity: Holm's method never rejects fewer than Bonferroni, which here rejects {{sum(p <= 0.01 for p in ps)}}.
    general: Compare the j-th smallest of m p-values with α/(m − j + 1), and stop at the first failure. This is valid under any dependence.

  - id: case-best-of-many-banners
    title: One winner among many banners
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 4
    family: multiple-testing
    tags: [case]
    minutes: 14
    cases:
      - {k: 5, bar: 2.58}
      - {k: 10, bar: 2.81}
    params:
      z: [2.1, 2.2, 2.4]
      se: [0.5, 1]
      tau: [0.25, 0.5]
    let:
      seen: z * se
      growth: ((bar + 0.84) / 2.8)^2
    question: |
      A charity tests {{k}} new banners on its donation page, to raise more money. Each banner has
      its own separate control group, so the {{k}} comparisons are independent. Each is two-sided.
    parts:
      - question: |
          The dashboard has twelve metrics. How should the winner be judged?
        options:
          - text: By money given per visitor, named before the test
            right: true
            why: It is the goal, and naming it first keeps the number of tests at {{k}}.
          - text: By clicks on the banner per visitor, named before the test
            name: wrong metric
            why: A banner can win clicks and lose donations.
          - text: By money given per donor, named before the test
            name: selection ignored
            why: A banner that puts off small donors would win.
          - text: By whichever money metric has the smallest p-value
            name: multiple tests ignored
            why: That multiplies the number of tests.
        solution: |
          Fix one primary metric that matches the goal, and treat the rest as guardrails or leads.
      - question: |
          Bonferroni would raise the critical z from 1.96 to {{bar}}. By what factor must the sample
          grow to keep 80% power (z = 0.84) against the same effect?
        answer: growth
        tolerance: 1%
        model: |
          # Home in on the growth that restores the power.
          factor, step = 2, 1/2
          for attempt in range(16):
              factor += step if Phi(2.8 * sqrt(factor) - bar) < Phi(0.84) else -step
              step /= 2
          return factor
        model_tolerance: 0.1%
        known:
          - {params: {bar: 2.58}, answer: 1.4919}
        traps:
          - answer: (bar / 1.96)^2
            name: power ignored
            why: The effect must be the critical value plus 0.84 standard errors.
          - answer: k
            name: wrong scaling
            why: Normal tails fall so fast that a much smaller level costs little.
        solution: |
          Sample size goes as (z + 0.84)², so the factor is ({{bar + 0.84:decimal}}/2.8)² =
          {{answer:.2f}}.
      - question: |
          The best banner has z = {{z}}, or p = {{z_p_value(z):.3f}}. If no banner did anything, what
          is the probability that at least one would have a p-value that small?
        kind: probability
        answer: 1 - (1 - z_p_value(z))^k
        tolerance: 0.005
        model: return max(abs(normal(size=k))) >= z
        traps:
          - answer: z_p_value(z)
            name: multiple tests ignored
            why: That is for one banner named in advance.
        solution: |
          The tests are independent, so it is 1 − (1 − {{z_p_value(z):.3f}})^{{k}}, or about
          {{answer:.2f}}.
      - question: |
          Its measured gain is {{seen:decimal}} cents a visitor, with normal error of standard
          deviation {{se}}. Past banners' true gains are normal with mean 0 and standard
          deviation {{tau}}. Taking these banners as independent draws like them, what is the expected
          true gain of this one, in cents?
        answer: seen * tau^2 / (tau^2 + se^2)
        unit: cents
        tolerance: 1%
        model: |
          gain = normal(0, tau)
          weight = exp(-((seen - gain) / se)^2 / 2)
          return gain * weight, weight
        report: ratio
        traps:
          - answer: seen
            name: regression to mean ignored
            why: The reading is high partly through luck.
        solution: |
          Keep the signal's share of the variance: {{seen:decimal}} ×
          {{tau^2 / (tau^2 + se^2)}} = {{answer:decimal}}. Given the reading, being picked changes
          nothing more.
      - question: |
          The board wants a proven gain to put in next year's budget. What do you do?
        options:
          - text: Test this banner alone on new visitors, sized for the shrunken gain
            right: true
            why: Fresh data give one honest test and an unbiased estimate.
          - text: Test this banner alone on new visitors, sized for the measured gain
            name: regression to mean ignored
            why: The true gain is probably much smaller, so that test would lack power.
          - text: Budget for the measured gain, as its own p-value is below 0.05
            name: multiple tests ignored
            why: It fails the corrected bar of {{bar}}, and is overstated.
          - text: Report that the banners do nothing, as none passes the corrected bar
            name: no evidence for no effect
            why: Its expected gain is still positive.
        solution: |
          The banner is the best bet, but it is unproven and overstated. Confirm it before promising
          anything.
    hints:
      - Count the chances that luck had.
      - Selection inflates both the significance and the size of the winner.
    headline: The best of {{k}} is neither as sure nor as large as it looks, so shrink it and confirm it.
    sanity: With a single banner, the chance in the third part would be its own p-value.
