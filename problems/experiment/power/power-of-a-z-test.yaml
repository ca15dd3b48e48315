set: core
problems:
  - id: passing-a-guardrail
    title: Showing that it does no harm
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 3
    family: power-of-a-z-test
    kind: probability
    params:
      margin: [1.0, 1.2, 1.5]
      harm: [0.2, 0.4]
      se: [0.4, 0.5]
    let:
      z: (margin - harm) / se - 1.645
    where: 0.1 < abs(z) < 1.2
    question: |
      A cheaper server may launch only if the one-sided 95% lower confidence
      bound (z = 1.645) for its effect on retention is above −{{margin}} points. The
      estimate is unbiased and normal, with known standard error {{se}} points. In
      truth the server lowers retention by {{harm}} points. What is the probability
      that it may launch? You may use Phi, the standard normal CDF.
    answer: Phi(z)
    tolerance: 0.005
    model: |
      estimate = normal(-harm, se)
      return estimate - 1.645 * se > -margin
    traps:
      - answer: Phi((margin - harm) / se)
        name: threshold forgotten
        why: The lower bound must clear the margin, and not merely the estimate.
      - answer: Phi(margin / se - 1.645)
        name: true effect ignored
        why: That is the chance for a server that does no harm at all.
    hints:
      - How high must the estimate be for its lower bound to pass?
      - Measure that threshold from the true effect, in standard errors.
    headline: The true effect is {{(margin - harm) / se:decimal}} standard errors inside the margin and 1.645 are needed, so {{answer}}.
    solution: |
      The estimate must exceed −{{margin}} + 1.645 × {{se}} = {{-margin + 1.645 * se:decimal}}. It is centred on −{{harm}}, so it
      does with probability Φ(({{margin}} − {{harm}})/{{se}} − 1.645) = Φ({{z:decimal}}) = {{answer}}.

      This is a non-inferiority test: the burden of proof is on showing that any harm is small.
    sanity: A server whose harm equalled the margin would pass only 5% of the time.

  - id: power-of-a-latency-test
    title: Will the test notice
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 2
    family: power-of-a-z-test
    kind: probability
    follow_up: significant-estimates-exaggerate
    params:
      effect: [3, 4, 5]
      sd: [20, 30]
      n: [100, 225]
    let:
      se: sd / sqrt(n)
      gap: effect / se - 1.645
    where: effect / se < 2.4 and abs(gap) > 0.1
    question: |
      A patch truly saves {{effect}} ms per request on average. You measure the saving on
      {{n}} independent requests; each measurement is normal with known standard
      deviation {{sd}} ms. You declare success if the average saving is more than
      1.645 standard errors above zero. What is the power of this test? You may
      use Phi, the standard normal CDF.
    answer: Phi(gap)
    tolerance: 0.005
    model: |
      average = normal(n * effect, sd * sqrt(n)) / n
      return average > 1.645 * sd / sqrt(n)
    traps:
      - answer: Phi(effect / se)
        name: threshold forgotten
        why: That is the chance that the average is positive. It must clear 1.645 standard errors.
      - answer: Phi(-gap)
        name: complement forgotten
        why: That is the chance of missing the effect.
    hints:
      - Where is the z statistic centred when the saving is real?
      - It is normal with standard deviation 1. How often does it pass 1.645?
    headline: The z statistic is centred on {{effect / se:decimal}} and must pass 1.645, so the power is {{answer}}.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}} ms. With a true saving of {{effect}} ms, z is
      normal with mean {{effect / se:decimal}} and standard deviation 1.

      The power is Φ({{effect / se:decimal}} − 1.645) = {{answer}}.
    sanity: With no true saving this gives 5%, and with a saving right on the threshold it gives one half.

  - id: what-raises-power
    title: More power at the same error rate
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 2
    family: power-of-a-z-test
    kind: choice
    minutes: 1.5
    question: |
      A planned 50/50 test has only 50% power, and no more users are available.
      Which change raises power without raising the false-positive rate?
    options:
      - text: Adjust for each user's pre-test value of the same metric
        right: true
        why: It removes predictable noise and leaves the effect alone.
      - text: Put 80% of the users in treatment, so that the effect shows more
        name: imbalance assumed harmless
        why: With equal variances an even split has the smallest standard error.
      - text: Check daily, and stop on the first day that p is below 0.05
        name: repeated looks ignored
        why: That finds more effects, both real and false.
      - text: Report the segment in which the lift turns out largest
        name: hypothesis after the fact
        why: A segment is fair only if it is chosen before the data are seen.
    hints:
      - Power depends on the effect divided by its standard error, and on the threshold.
    headline: With the sample and the level fixed, cut the variance.
    solution: |
      Power rises with a larger effect, more units, less noise or a looser
      threshold. Peeking and picking segments loosen the threshold in disguise. A
      covariate measured before the test cuts the noise at no such cost.
    sanity: A covariate with correlation 0.7 about halves the variance, like doubling the sample.
