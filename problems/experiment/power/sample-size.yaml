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
      Conversion is {{base}}. You want 80% power to detect a relative lift of {{lift}}, in
      a 50/50 test at the two-sided 5% level. Use z values of 1.96 and 0.84 and
      each arm's own variance. How many users does each arm need?
    answer: ceil(size)
    unit: users per arm
    tolerance: 3%
    known:
      - {params: {base: 0.05, lift: 0.04}, answer: 189721}
    traps:
      - answer: 1.96^2 * v / (target - base)^2
        name: power ignored
        why: That puts the true lift right on the threshold, which gives only 50% power.
      - answer: 7.84 * v / lift^2
        name: relative for absolute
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
    sanity: The rule of thumb 16p(1 − p)/δ² gives {{round(16 * base * (1 - base) / (target - base)^2):,}}.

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
    traps:
      - answer: need / (daily * share)
        name: per arm for total
        why: That fills only one arm.
      - answer: need * arms / daily
        name: exposure ignored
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
