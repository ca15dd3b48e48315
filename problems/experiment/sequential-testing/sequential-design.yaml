set: core
problems:
  - id: users-saved-by-an-interim-look
    title: What an early look saves
    archetype: experiment
    patterns: []
    topic: sequential-testing
    difficulty: 3
    family: sequential-design
    kind: number
    cases:
      - {part: 1/2, bound: 2.8}
      - {part: 1/2, bound: 2.2}
      - {part: 1/4, bound: 2.2}
    params:
      drift: [2.8, 3.2, 4.0]
      total: [20000, 40000]
    let:
      early: drift * sqrt(part)
      stop: Phi(early - bound)
    where: 0.15 < stop < 0.48 or stop > 0.52
    question: |
      A test plans for {{total:,}} users, with one interim look after {{part}} of them.
      It stops there if z > {{bound}}, and otherwise runs to the end. The true effect
      is {{drift}} times the standard error of the full test, and z is normal with
      variance 1. What is the expected number of users? You may use Phi, the
      standard normal CDF.
    answer: total * (1 - (1 - part) * stop)
    unit: users
    tolerance: 1%
    model: |
      effect_per_user = drift / sqrt(total)
      seen = total * part
      running_sum = normal(seen * effect_per_user, sqrt(seen))
      return seen if running_sum / sqrt(seen) > bound else total
    traps:
      - answer: total * (1 - (1 - part) * Phi(drift - bound))
        name: wrong quantity
        why: The interim estimate is noisier, so z is centred below {{drift}}.
      - answer: total * (1 - (1 - part) * Phi(drift * part - bound))
        name: wrong scaling
        why: The mean of z grows with the square root of the sample.
    hints:
      - Where is z centred at the interim look?
      - Find the chance of stopping, and the users saved if you do.
    headline: It stops early {{stop:.0%}} of the time, so it uses about {{answer:.0f}} users on average.
    solution: |
      The mean of z grows as √n, so at the look it is {{drift}} × √({{part}}) = {{early:decimal}}. The test
      stops with probability Φ({{early:decimal}} − {{bound}}) = {{stop}}.

      Stopping saves {{total * (1 - part):,}} users, so the mean is {{total:,}} − {{total * (1 - part):,}} × {{stop}} = {{answer}}.
    sanity: With no effect, this look gives a false win only {{Phi(-bound):.2%}} of the time, which is the alpha it spends.
    general: With one look at a fraction t of N users, a boundary b and a full-test mean z of θ, the expected size is N(1 − (1 − t)Φ(θ√t − b)).
    steps:
      - question: What is the mean of z at the interim look?
        answer: early
        why: The effect is the same, but the standard error goes as 1/√n.
      - question: What is the probability of stopping there?
        kind: probability
        answer: stop
        why: z is normal with variance 1, and must pass {{bound}}.
      - question: What is the expected number of users?
        answer: total * (1 - (1 - part) * stop)
        unit: users
        why: Stopping saves {{total * (1 - part):,}} users.

  - id: looking-daily-and-safely
    title: A valid way to stop early
    archetype: experiment
    patterns: []
    topic: sequential-testing
    difficulty: 3
    family: sequential-design
    kind: choice
    minutes: 1.5
    question: |
      A team wants to look at a test ten times and stop early for a clear result,
      while keeping false positives to 5% overall. Which plan does that?
    options:
      - text: Stop at thresholds fixed beforehand by an alpha-spending function
        right: true
        why: Alpha spending budgets the chance of a first crossing across the looks.
      - text: Stop at p < 0.05, since a real effect stays significant once it crosses
        name: repeated looks ignored
        why: Ten such looks give about 19% false positives, and real effects can dip back too.
      - text: Stop when a flat-prior posterior gives either arm a 97.5% chance of being best
        name: repeated looks ignored
        why: That is almost the same boundary as p < 0.05, with the same inflation.
      - text: Stop once p < 0.05 at two looks in a row, which rules out a fluke
        name: assumed independence
        why: Neighbouring looks share most of their data, so flukes persist.
    hints:
      - What matters is the chance of ever crossing the line when there is no effect.
    headline: Budget the error across the looks, or use a method that is valid at any time.
    solution: |
      Each look is another chance for noise to cross the line: ten equally spaced
      looks at 5% give about 19%. An alpha-spending plan makes each look stricter, so that
      the total is 5%. O'Brien–Fleming limits are severe early, and
      only a little above z = 1.96 at the end.

      If the looks cannot be planned, anytime-valid intervals allow any number of
      them, at the price of being wider.
    sanity: With unlimited looks at a fixed 5% threshold, a null test is certain to cross eventually.

  - id: will-it-finish-significant
    title: Is it worth carrying on
    archetype: experiment
    patterns: [bayes]
    topic: sequential-testing
    difficulty: 5
    family: sequential-design
    kind: probability
    cases:
      - {part: 36%}
      - {part: 64%}
    params:
      z: [0.6, 0.9, 1.4, 1.8, 2.2]
    let:
      centre: z / sqrt(part)
      spread: sqrt((1 - part) / part)
    question: |
      A test has collected {{part}} of its planned data, and its z statistic is {{z}}.
      Observations are independent and normal with known variance, and your prior on the true
      effect is flat. If the test runs to its planned end, what is the probability that the final
      z statistic exceeds 1.96? You may use Phi, the standard normal CDF.
    answer: Phi((centre - 1.96) / spread)
    tolerance: 0.005
    model: |
      # The effect is in final standard errors, and is weighted by the likelihood of the interim z.
      effect = uniform(-8, 12)
      weight = exp(-(z - effect * sqrt(part))^2 / 2)
      final = z * sqrt(part) + normal(effect * (1 - part), sqrt(1 - part))
      return weight * (final > 1.96), weight
    report: ratio
    traps:
      - answer: Phi((centre - 1.96) / sqrt(1 - part))
        name: estimate taken as truth
        why: That takes the interim estimate as the true effect. Doubt about the effect widens the forecast.
      - answer: Phi(centre - 1.96)
        name: evidence ignored
        why: That is the power of a fresh test at the estimated effect, but part of this one is already fixed.
    accept:
      - answer: Phi((centre - 2) / spread)
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    cue: The data so far both count towards the result and tell you about the effect that drives the rest.
    hints:
      - Write the final z as the part already collected plus the part to come.
      - |
        The part to come is uncertain for two reasons: new noise, and the unknown effect.
    headline: The final z is forecast as normal, with mean {{centre:decimal}} and standard deviation {{spread:decimal}}, so {{answer}}.
    solution: |
      Let t = {{part:decimal}}, and let θ be the effect in final standard errors. The final z is
      {{z}}√t plus a part to come, which is normal with mean θ(1 − t) and variance 1 − t.

      With a flat prior, θ is normal with mean {{z}}/√t = {{centre:decimal}} and variance 1/t. So
      the final z has mean {{centre:decimal}}, and variance (1 − t) + (1 − t)²/t = (1 − t)/t.

      The probability is Φ(({{centre:decimal}} − 1.96)/{{spread:decimal}}) = {{answer}}. This is
      predictive power. Stopping for futility when it is low adds no false positives.
    sanity: As t nears 1, it tends to 1 or 0 according to whether z is already above 1.96.
    general: At a fraction t of the data, with a flat prior and a final critical value c, predictive power is Φ((z − c√t)/√(1 − t)).
    steps:
      - question: If the estimated effect stayed exactly as it is, what would the final z be?
        answer: centre
        why: The standard error shrinks by the factor √{{part:decimal}}. With a flat prior, this is the mean of your forecast.
      - question: Measure the effect in final standard errors. What is its posterior variance now?
        answer: 1 / part
        why: With a flat prior it is the variance of the interim estimate.
        topic: bayesian-inference
      - question: |
          The data to come add {{1 - part:decimal}} times the effect to the final z, plus noise of
          variance {{1 - part:decimal}}. What is the variance of your forecast?
        answer: spread^2
        why: Add the noise to {{1 - part:decimal}}² times the posterior variance.
      - question: What is the probability that the final z exceeds 1.96?
        kind: probability
        answer: Phi((centre - 1.96) / spread)
        why: The forecast is normal with that mean and variance.
