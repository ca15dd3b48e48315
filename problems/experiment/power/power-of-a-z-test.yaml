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
      bound (z = 1.645) for its effect on retention is above −{{margin}} {{"point" if margin == 1 else "points"}}. The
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
        name: wrong event
        why: The lower bound must clear the margin, and not merely the estimate.
      - answer: Phi(margin / se - 1.645)
        name: special case for general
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
    general: With margin m, true harm h and critical value z, a non-inferiority test passes with probability Φ((m − h)/SE − z).
    steps:
      - question: Above what value must the estimated effect be for the server to launch, in points?
        answer: -margin + 1.645 * se
        unit: percentage points
        why: The lower bound is the estimate less 1.645 standard errors.
      - question: By how many standard errors does the true effect exceed that value? Give a negative number if it is below.
        answer: z
        why: The estimate is centred on the true effect, −{{harm}}.
      - question: What is the probability of a launch?
        kind: probability
        answer: Phi(z)
        why: The noise must not pull the estimate down by more than that.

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
        name: wrong event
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
    general: A one-sided z-test with critical value z has power Φ(δ/SE − z).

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
      - text: Adjust for every user's own pre-test value
        right: true
        why: It removes predictable noise and leaves the effect alone.
      - text: Put 80% of the users in treatment, so that the effect shows more
        name: special case for general
        why: With equal variances an even split has the smallest standard error.
      - text: Check daily, and stop on the first day that p is below 0.05
        name: repeated looks ignored
        why: That finds more effects, both real and false.
      - text: Report the segment in which the lift turns out largest
        name: multiple tests ignored
        why: A segment is fair only if it is chosen before the data are seen.
    hints:
      - Power depends on the effect divided by its standard error, and on the threshold.
    headline: With the sample and the level fixed, cut the variance.
    solution: |
      Power rises with a larger effect, more units, less noise or a looser
      threshold. Peeking and picking segments loosen the threshold in disguise. A
      covariate measured before the test cuts the noise at no such cost.
    sanity: A covariate with correlation 0.7 about halves the variance, like doubling the sample.

  - id: chance-the-trial-succeeds
    title: Power when the effect is a guess
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 4
    family: power-of-a-z-test
    kind: probability
    cases:
      - {se: 3, tau: 4}
      - {se: 4, tau: 3}
      - {se: 5, tau: 12}
      - {se: 12, tau: 5}
    params:
      multiple: [2.8, 3.25, 4]
    let:
      mu: multiple * se
      spread: sqrt(se^2 + tau^2)
      room: mu - 1.96 * se
    question: |
      A trial's estimate is normal round the true effect, with standard error {{se}}. The trial
      succeeds if the estimate is more than 1.96 standard errors above zero. It was sized for an
      effect of {{mu:decimal}}, but your belief about the true effect is normal with that mean and
      standard deviation {{tau}}. What probability do you give to success? You may use Phi, the
      standard normal CDF.
    answer: Phi(room / spread)
    tolerance: 0.005
    model: |
      effect = normal(mu, tau)
      return normal(effect, se) > 1.96 * se
    traps:
      - answer: Phi(room / se)
        name: mean inside function
        why: That is the power at your best guess. A smaller effect loses more power than a larger one adds.
      - answer: Phi(room / tau)
        name: one noise source ignored
        why: That is the chance that the true effect passes the bar, but the estimate must.
      - answer: Phi(room / (se + tau))
        name: sds added
        why: Add the variances.
    accept:
      - answer: Phi((mu - 2 * se) / spread)
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    hints:
      - Do not average the power curve. What do you believe about the estimate itself?
      - It is the effect plus independent noise. The bar stays at 1.96 × {{se}}.
    headline: The estimate has spread {{spread}} round {{mu:decimal}} and must pass {{1.96 * se:decimal}}, so {{answer}}.
    solution: |
      To you, the estimate is a normal effect plus independent normal noise. It has mean
      {{mu:decimal}} and standard deviation √({{tau}}² + {{se}}²) = {{spread}}.

      The bar is {{1.96 * se:decimal}}, so the probability is
      Φ({{room:decimal}}/{{spread}}) = {{answer}}. This average of power over a prior is called
      assurance.
    sanity: It lies between one half and the nominal power of {{Phi(room / se):.0%}}.
    general: With a prior N(μ, τ²) and critical value z, the chance of success is Φ((μ − z × SE)/√(SE² + τ²)).
    steps:
      - question: What value must the estimate exceed?
        answer: 1.96 * se
        why: The test uses its own standard error, whatever you believe.
      - question: Counting your doubt about the effect as well as the noise, what is the standard deviation of the estimate?
        answer: spread
        why: The two are independent, so their variances add.
      - question: What is the probability of success?
        kind: probability
        answer: Phi(room / spread)
        why: The estimate is normal, centred {{room:decimal}} above the bar.
