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
        name: full sample assumed
        why: The interim estimate is noisier, so z is centred below {{drift}}.
      - answer: total * (1 - (1 - part) * Phi(drift * part - bound))
        name: square root forgotten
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
        name: bayes assumed immune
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
