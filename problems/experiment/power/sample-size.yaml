set: core
problems:
  - id: users-per-arm
    title: Sizing a conversion test
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 2
    family: sample-size
    kind: number
    params:
      base: [5%, 10%, 20%]
      lift: [5%, 10%, 20%]
    let:
      target: base * (1 + lift)
      v: base * (1 - base) + target * (1 - target)
      size: 7.84 * v / (target - base)^2
    minutes: 3
    question: |
      Conversion is {{base}}. You want 80% power to detect a relative lift of {{lift}}, in a 50/50
      test at the two-sided 5% level. The z values are 1.96 and 0.84. How many users does each arm
      need?
    answer: ceil(size)
    unit: users per arm
    tolerance: 3%
    known:
      - {params: {base: 0.05, lift: 0.04}, answer: 189721}
      - {params: {base: 5%, lift: 20%}, answer: 8146}
    traps:
      - answer: 1.96^2 * v / (target - base)^2
        name: power ignored
        why: That puts the true lift right on the threshold, which gives only 50% power.
      - answer: 7.84 * v / lift^2
        name: absolute for relative
        why: The gap between the rates is {{target - base:decimal}}, not {{lift:decimal}}.
      - answer: 2 * size
        name: total for per arm
        why: That is both arms together.
    hints:
      - Turn the lift into a gap between two rates. What is the standard error of that gap?
      - The gap must equal 1.96 + 0.84 standard errors.
    headline: Make the gap 2.8 standard errors, which takes {{answer:,}} users an arm.
    solution: |
      The rates are {{base}} and {{target:%}}, so δ = {{target - base:decimal}}. With n users an arm the gap
      has variance ({{base * (1 - base):decimal}} + {{target * (1 - target):decimal}})/n.

      The threshold is 1.96 standard errors, and the truth must lie 0.84 beyond it
      to pass 80% of the time. So n = 2.8² × {{v:decimal}}/{{target - base:decimal}}², or {{answer:,}} rounded up.
    sanity: |
      The rule of 16, 16p(1 − p)/δ²,
      gives {{round(16 * base * (1 - base) / (target - base)^2):,}}. It rounds 15.7 up and gives
      both arms the control's variance, and an interviewer will take it.
    accept:
      - answer: 16 * base * (1 - base) / (target - base)^2
        why: That is the rule of 16, with the control's variance for both arms.
      - answer: 15.68 * base * (1 - base) / (target - base)^2
        why: That gives both arms the control's variance, which is close for a small lift.
    general: Each arm needs n = (1.96 + 0.84)²(p₁(1 − p₁) + p₂(1 − p₂))/δ², or about 16p(1 − p)/δ², where δ = p₂ − p₁.

  - id: days-to-enrol
    title: How long it must run
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 1
    family: sample-size
    kind: number
    params:
      need: [30000, 45000, 90000]
      arms: [2, 3]
      daily: [40000, 50000]
      share: [20%, 25%, 40%]
    question: |
      A test has {{arms}} equal arms, counting the control, and needs {{need:,}} users in
      each. Every day {{daily:,}} new users arrive, and {{share}} of them enter the test.
      How many days does enrolment take, without rounding?
    answer: need * arms / (daily * share)
    unit: days
    known:
      - {params: {need: 190000, arms: 2, daily: 40000, share: 1}, answer: 9.5}
      - {params: {need: 30000, arms: 2, daily: 40000, share: 40%}, answer: 3.7500}
    traps:
      - answer: need / (daily * share)
        name: total for per arm
        why: That fills only one arm.
      - answer: need * arms / daily
        name: constraint ignored
        why: Only {{share}} of new users enter the test.
    hints:
      - How many users are needed in all?
      - How many enter the test each day?
    headline: Users needed over users enrolled a day, {{answer:decimal}} days.
    solution: |
      The test needs {{arms}} × {{need:,}} = {{arms * need:,}} users and gains {{daily * share:,}} a day, so it
      takes {{answer:decimal}} days. In practice run for {{7 * ceil(answer / 7)}} days, so that every day of the
      week counts equally.
    sanity: Halving the effect to be detected would make it four times as long.
    general: Days = arms × users per arm/(daily arrivals × share enrolled), if each day's users are new.

  - id: smallest-detectable-lift
    title: What the traffic can detect
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 2
    family: sample-size
    kind: number
    params:
      total: [10000, 40000, 160000]
      spend: [10, 20]
      sd: [30, 50, 80]
    let:
      se: 2 * sd / sqrt(total)
    question: |
      Spend per user has mean \${{spend}} and standard deviation \${{sd}}; take that spread
      for both arms. You have {{total:,}} users in all, split evenly. What is the
      minimum detectable effect at 80% power and a two-sided 5% level, as a
      fraction of mean spend (0.1 for 10%)? Use z values of 1.96 and 0.84.
    answer: 2.8 * se / spend
    tolerance: 2%
    known:
      - {params: {total: 40000, spend: 20, sd: 50}, answer: 0.070}
      - {params: {total: 10000, spend: 10, sd: 80}, answer: 0.44800}
    traps:
      - answer: 1.96 * se / spend
        name: power ignored
        why: A true effect of that size is detected only half the time.
      - answer: 1.4 * se / spend
        name: one noise source ignored
        why: That is for one mean of all the users. Each arm has half of them, and both are noisy.
    hints:
      - What is the standard error of the difference between the arms?
      - The effect must be 1.96 + 0.84 standard errors. Then make it relative.
    headline: It is 2.8 standard errors over the mean, {{answer:decimal}}.
    solution: |
      Each arm has {{total / 2:,}} users, so the difference has standard error
      {{sd}} × √(2/{{total / 2:,}}) = {{se:decimal}}.

      For 80% power the effect must be 2.8 × {{se:decimal}} = {{2.8 * se:decimal}} dollars. Dividing by {{spend}}
      gives {{answer:decimal}}.
    sanity: Four times the users would only halve it.
    general: With N users split evenly, 80% power and two sides at 5%, MDE = 2.8 × 2σ/√N.

  - id: case-free-returns
    title: Is the offer worth its cost
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 3
    family: sample-size
    tags: [case]
    minutes: 14
    cases:
      - {sd: 20, need: 0.5}
      - {sd: 30, need: 0.6}
      - {sd: 40, need: 1}
    params:
      share: [1/4, 1/9]
      score: [0.8, 1.2, 1.5]
    let:
      n: 16 * sd^2 / need^2
      got: round(n * share)
      se: sd * sqrt(2 / got)
      seen: round(score * se, 2)
      size: 2 * (z_critical(0.05) + normal_quantile(0.8))^2 * sd^2 / need^2
    question: |
      A clothes shop is thinking of offering free returns, and will test the offer on half of its
      customers. Setting it up is worthwhile only if it adds \${{need:.2f}} of profit per
      customer. Profit per customer has standard deviation \${{sd}} in either arm, and customers
      are independent.
    parts:
      - question: |
          Which should be the primary metric?
        options:
          - text: Profit after returns, per customer assigned
            right: true
            why: It counts both the extra orders and their cost, over a group that the offer cannot change.
          - text: Profit after returns, per customer who orders
            name: selection ignored
            why: The offer changes who orders.
          - text: Sales at checkout, per customer assigned
            name: wrong metric
            why: Free returns raise sales that are later sent back.
          - text: Sales at checkout, per customer who orders
            name: wrong metric
            why: That misses the returns, and compares unlike groups.
        solution: |
          The decision rests on profit, so wait out the returns window and count everyone who was
          randomised.
      - question: |
          About how many customers does each arm need, for 80% power against a gain of \${{need:.2f}}
          at the two-sided 5% level?
        answer: ceil(size)
        unit: customers per arm
        tolerance: 3%
        model: |
          # Home in on the size at which the power reaches 80%.
          users, step = 65536, 32768
          for attempt in range(16):
              users += step if z_power(need, se_difference(sd, users, sd, users)) < 0.8 else -step
              step /= 2
          return users
        model_tolerance: 0.1%
        traps:
          - answer: 2 * 1.96^2 * sd^2 / need^2
            name: power ignored
            why: That gives only 50% power.
          - answer: 2 * size
            name: total for per arm
            why: That is both arms together.
        solution: |
          The rule of 16 gives 16 × {{sd}}²/{{need}}² = {{n:,}}. Unrounded z values give
          {{answer:,}}.
      - question: |
          The budget is cut before launch, and each arm gets {{got:,}} customers. If the true gain is
          \${{need:.2f}}, what is the probability of a significant gain, with z > 1.96? You may use
          Phi, the standard normal CDF.
        kind: probability
        answer: Phi(need / se - 1.96)
        tolerance: 0.01
        accept:
          - answer: Phi(need / se - 2)
            why: That rounds 1.96 to 2, as is usual at a whiteboard.
        model: |
          gap = normal(need, sd / sqrt(got)) - normal(0, sd / sqrt(got))
          return gap > 1.96 * se
        traps:
          - answer: Phi(need / se)
            name: wrong event
            why: That is the chance that the estimate is merely positive.
        solution: |
          The standard error is {{sd}} × √(2/{{got:,}}) = {{se:.3f}}, so the power is
          Φ({{need / se:.2f}} − 1.96) = {{answer}}.
      - question: |
          The measured gain is \${{seen:.2f}}. Give its 95% confidence interval, in dollars.
        kind: interval
        unit: dollars
        answer: seen ± 1.96 * se
        tolerance: 0.02
        model: return normal(seen, sd / sqrt(got)) - normal(0, sd / sqrt(got))
        level: 95%
        accept:
          - answer: seen ± 2 * se
            why: Two standard errors is the usual rounding of 1.96.
        traps:
          - answer: seen ± 1.96 * sd / sqrt(got)
            name: one noise source ignored
            why: Both arms' means are noisy.
        solution: |
          It is {{seen:.2f}} ± 1.96 × {{se:.3f}}.
      - question: |
          The manager's draft says: "Not significant, so free returns do not pay." What should it say?
        options:
          - text: Undecided. The data fit both a loss and a worthwhile gain, so run a test of the planned size
            right: true
            why: The interval holds both 0 and the break-even gain.
          - text: Drop it. A gain of \${{need:.2f}} would very likely have been significant
            name: power ignored
            why: The test would have missed that gain most of the time.
          - text: Launch. The estimate is positive, so the offer will cover its set-up
            name: estimate taken as truth
            why: It must clear \${{need:.2f}}, not 0, and the interval reaches below both.
          - text: Undecided. Add customers day by day, and stop as soon as p falls below 0.05
            name: repeated looks ignored
            why: Stopping at the first crossing inflates false wins.
        solution: |
          A test that usually misses the effect that matters cannot show its absence. Compare the
          interval with the break-even gain.
    hints:
      - Measure the gain that matters in standard errors, at each size.
      - For two arms of n, SE = σ√(2/n), and 80% power needs 2.8 of them.
    headline: The shrunken test had little power, so its null result settles nothing.
    sanity: With {{share}} of the planned customers, the standard error is {{sqrt(1 / share)}} times what was planned.

  - id: explain-too-little-traffic
    title: When the test would take a year
    archetype: experiment
    patterns: []
    topic: power
    difficulty: 4
    family: sample-size
    kind: explain
    minutes: 4
    question: |
      Your product gets 2,000 new trial users a month, and 5% of them go on to pay. A manager
      wants to test whether a new onboarding flow lifts that by a tenth. Is that feasible? Design
      the best study that you can.
    points:
      - By the rule of 16 it needs about 30,000 users an arm, or some 30 months.
      - A small test would usually miss the lift, and exaggerate it when significant.
      - Sample size goes as 1/δ², so test a bolder change.
      - Use a commoner, earlier outcome that is known to predict paying.
      - Cut noise by adjusting for sign-up covariates, and counting only users who reach the changed step.
      - For a cheap, reversible change, agree beforehand on a looser level or an expected-loss rule.
    hints:
      - Size it first. Then ask which input to the formula you can change.
    headline: As posed it takes two and a half years, so change the effect, the metric, the noise or the standard of proof.
    solution: |
      The gap is 0.005, so each arm needs 16 × 0.05 × 0.95/0.005² =
      {{16 * 0.05 * 0.95 / 0.005^2:,}} users. That is 30 months. Two months would give about
      {{z_power(0.005, sqrt(2 * 0.0475 / 2000)):.0%}} power.

      I would test the boldest version, since three times the effect needs a ninth of the users.
      My primary metric would be an early one such as finishing a first project: at a 40% rate, a
      lift of a tenth needs {{16 * 0.4 * 0.6 / 0.04^2:,}} an arm. It must be one that onboarding
      cannot inflate emptily, and I would keep payment as a guardrail.

      I would randomise at the point where the flows diverge, and adjust for company size and
      channel. If switching back is easy, I would agree in advance to launch on weaker evidence,
      and report the interval honestly.
    sanity: Each arm would see about 50 payers a month, and the hoped-for lift is 5 of them.
