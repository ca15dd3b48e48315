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
      - text: Treat it as a hypothesis, and test that segment on fresh data
        right: true
        why: Only data that did not suggest the idea can confirm it.
      - text: Launch to that segment, since its users were properly randomised
        name: hypothesis after the fact
        why: Randomisation does not correct for picking the best of {{segments}}.
      - text: Launch to that segment, since the story makes chance unlikely
        name: story taken as evidence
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
        name: false positives forgotten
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
    traps:
      - answer: alpha / metrics
        name: tests miscounted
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
