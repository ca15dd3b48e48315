set: core
problems:
  - id: two-warehouses-welch
    title: Unequal groups, unequal spreads
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 2
    family: two-sample-t
    kind: number
    cases:
      - {na: 9, sa: 12, nb: 25, sb: 15}
      - {na: 4, sa: 8, nb: 16, sb: 12}
      - {na: 16, sa: 48, nb: 36, sb: 30}
      - {na: 9, sa: 24, nb: 16, sb: 24}
      - {na: 9, sa: 24, nb: 25, sb: 30}
    params:
      gap: [8, 12, 15, 26]
    where: sa != sb
    let:
      se: sqrt(sa^2 / na + sb^2 / nb)
      pooled: ((na - 1) * sa^2 + (nb - 1) * sb^2) / (na + nb - 2)
    question: |
      At warehouse A, {{na}} orders take {{120 + gap}} minutes on average, with sample standard
      deviation {{sa}}. At B, {{nb}} orders average 120 minutes, with sample standard
      deviation {{sb}}. All the orders are independent. What is Welch's t statistic for A's mean
      minus B's?
    answer: gap / se
    model: |
      # A centred normal's standard deviation is its mean size times sqrt(pi / 2).
      noise = mean(normal(0, sa, size=na)) - mean(normal(0, sb, size=nb))
      return gap, abs(noise) * sqrt(pi / 2)
    report: ratio
    known:
      - {params: {na: 9, sa: 12, nb: 25, sb: 15, gap: 8}, answer: 1.6000}
      - {params: {na: 7, sa: 31, nb: 40, sb: 9, gap: 26}, answer: 2.2028}
    traps:
      - answer: gap / sqrt(pooled * (1/na + 1/nb))
        name: wrong test
        why: That pools the variances. Welch's test lets each group keep its own.
      - answer: gap / (sa / sqrt(na) + sb / sqrt(nb))
        name: sds added
        why: Add the squared standard errors, then take the root.
    hints:
      - What is the standard error of each mean?
      - The variances of independent means add.
    headline: The gap of {{gap}} over a standard error of {{se}}, so t = {{answer:decimal}}.
    solution: |
      The means have standard errors {{sa}}/√{{na}} = {{sa / sqrt(na)}} and
      {{sb}}/√{{nb}} = {{sb / sqrt(nb)}}. Their difference has standard error
      √({{sa^2 / na}} + {{sb^2 / nb}}) = {{se}}, so t = {{answer:decimal}}.

      Compare it with a t distribution on about
      {{se^4 / ((sa^2 / na)^2 / (na - 1) + (sb^2 / nb)^2 / (nb - 1)):.0f}} degrees of freedom, by
      the Welch–Satterthwaite formula.
    sanity: The degrees of freedom always lie between {{na - 1}}, from the smaller group alone, and {{na + nb - 2}}.
    general: t = (difference in means)/√(s₁²/n₁ + s₂²/n₂), for independent groups whose means are roughly normal.

  - id: same-queries-twice
    title: Before and after on the same units
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 2
    family: two-sample-t
    kind: number
    cases:
      - {old: [20, 45, 80, 135], new: [17, 42, 77, 128]}
      - {old: [30, 52, 95, 160], new: [29, 51, 94, 151]}
      - {old: [25, 60, 110, 210], new: [19, 54, 104, 200]}
      - {old: [18, 40, 75, 150], new: [20, 34, 69, 144]}
      - {old: [35, 70, 120, 190], new: [30, 65, 115, 177]}
      - {old: [22, 48, 90, 170], new: [21, 43, 85, 165]}
    let:
      saved: "[a - b for a, b in zip(old, new)]"
      s: std(saved, ddof=1)
      unpaired: mean(saved) / sqrt((var(old, ddof=1) + var(new, ddof=1)) / 4)
    question: |
      You time four randomly chosen queries on an old database and a new one, in seconds.

      {{[["Query", [1, 2, 3, 4]], ["Old", old], ["New", new]]:table}}

      Using the t-test that suits this design, what is the statistic for old minus new?
    answer: mean(saved) / (s / 2)
    model: |
      # From the two rows and their covariance, without taking differences.
      spread = var(old, ddof=1) + var(new, ddof=1) - 2 * covariance(old, new, ddof=1)
      return (mean(old) - mean(new)) / sqrt(spread / 4)
    known:
      - {params: {old: [20, 45, 80, 135], new: [17, 42, 77, 128]}, answer: 4.0000}
      - {params: {old: [18, 40, 75, 150], new: [20, 34, 69, 144]}, answer: 2.0000}
    traps:
      - answer: unpaired
        name: assumed independence
        why: That treats the rows as separate samples, and counts the differences between queries as noise.
      - answer: mean(saved) / s
        name: sd for standard error
        why: Divide by the standard error of the mean saving, s/√4.
    hints:
      - Are the two rows independent of each other?
      - Take each query's saving, and test whether those four numbers have mean zero.
    headline: A paired test on the savings gives t = {{answer:decimal}}.
    solution: |
      Each query is its own control, so work with the savings, {{saved}}. They have mean
      {{mean(saved)}} and sample standard deviation {{s}}.

      The standard error is {{s}}/√4 = {{s / 2}}, so t = {{answer:decimal}}, on 3 degrees of
      freedom.
    sanity: Ignoring the pairing gives t = {{unpaired:.2f}}, since the queries differ far more than the databases do.
    general: A paired t-test is a one-sample t-test on the n differences, with n − 1 degrees of freedom.

  - id: pooled-test-small-noisy-arm
    title: When pooling lies
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 4
    family: two-sample-t
    kind: probability
    params:
      ratio: [3, 4, 9]
      wider: [1.5, 2, 3]
    let:
      real: wider^2 + 1 / ratio
      believed: 1 + wider^2 / ratio
      bar: 1.96 * sqrt(believed / real)
    question: |
      A test has 10,000 treated users and {{10000 * ratio:,}} controls, all independent. The
      treatment leaves the mean of a normal metric unchanged, but makes its standard deviation
      {{wider}} times as large. An analyst uses the equal-variance (pooled) t-test, and rejects if
      |t| > 1.96. What is the probability of rejecting? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-bar)
    approximate: true
    tolerance: 0.005
    model: |
      treated, controls = 10000, 10000 * ratio
      gap = normal(0, wider / sqrt(treated)) - normal(0, 1 / sqrt(controls))
      squares = wider^2 * gamma((treated - 1) / 2, 1/2) + gamma((controls - 1) / 2, 1/2)
      pooled = squares / (treated + controls - 2)
      return abs(gap) > 1.96 * sqrt(pooled * (1 / treated + 1 / controls))
    traps:
      - answer: 0.05
        name: limit theorem misapplied
        why: Large samples make the gap normal, but do not mend a wrong standard error.
      - answer: Phi(-bar)
        name: one tail for two
        why: The test rejects in either direction.
    accept:
      - answer: 2 * Phi(-2 * sqrt(believed / real))
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    hints:
      - Which arm dominates the pooled variance? Which dominates the noise in the gap?
      - Find the ratio of the standard error that the test uses to the true one.
    headline: The threshold is really only {{bar:.2f}} standard errors, so the test rejects with probability {{answer}}.
    solution: |
      Let a control have variance 1, and write n for 10,000. The gap's true variance is
      ({{wider^2:decimal}} + 1/{{ratio}})/n = {{real:decimal}}/n.

      The pooled variance weights the arms by size, and is almost exactly ({{wider^2:decimal}} +
      {{ratio}})/{{ratio + 1}}. The test multiplies it by (1 + 1/{{ratio}})/n, to get
      {{believed:decimal}}/n.

      So its threshold is 1.96 × √({{believed:decimal}}/{{real:decimal}}) = {{bar:.3f}} true
      standard errors, and it rejects with probability {{answer}}. Welch's test would give 5%.
    sanity: With equal arms, or equal spreads, the two variances agree and the rate is 5%.
    general: In large samples the pooled test uses σ₁²/n₂ + σ₂²/n₁ in place of σ₁²/n₁ + σ₂²/n₂. It rejects too often when the smaller group is the noisier.
    steps:
      - question: Let a control have variance 1. What is the true variance of the gap in means, times 10,000?
        answer: real
        why: Add each arm's variance over its own size.
      - question: What value will the pooled variance be very close to?
        answer: (wider^2 + ratio) / (ratio + 1)
        why: It is the average of the two variances, weighted by the arms' sizes.
      - question: How many true standard errors from zero is the test's threshold?
        answer: bar
        why: It is 1.96 times the standard error that the test uses, over the true one.
      - question: What is the probability of rejecting?
        kind: probability
        answer: 2 * Phi(-bar)
        why: The gap is normal with mean zero, so take both tails.

  - id: derive-what-pairing-saves
    title: Why pairing works
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: two-sample-t
    tags: [derivation]
    minutes: 6
    params:
      n: 2..6
      r: [0.1, 0.2, 0.4, 0.5, 0.8]
    symbols: [n, r]
    question: |
      Each of {{n}} independent typists is timed on two keyboards, where {{n}} ≥ 2. Every time has
      variance 1, and one typist's two times have correlation {{r}}, with 0 < {{r}} < 1. You
      estimate the difference between the keyboards by the difference of their mean times.
    parts:
      - question: |
          What is the variance of that estimate?
        answer: 2 * (1 - r) / n
        model: |
          skill = array(normal(0, sqrt(r), size=n))
          first = skill + normal(0, sqrt(1 - r), size=n)
          second = skill + normal(0, sqrt(1 - r), size=n)
          return mean(first) - mean(second)
        report: variance
        traps:
          - answer: 2 / n
            name: covariance left out
            why: That is for separate typists on each keyboard.
          - answer: 2 * (1 + r) / n
            name: sign reversed
            why: In a difference, the covariance is subtracted.
        solution: |
          One typist's difference has variance 1 + 1 − 2r, and the estimate averages n of these.
      - question: |
          You could instead time each typist only once, with an equal group for each keyboard. How
          many typists in all would give the same variance? Do not round.
        answer: 2 * n / (1 - r)
        model: |
          # Compare the gap between two typists with one typist's own gap.
          first = normal()
          second = r * first + sqrt(1 - r^2) * normal()
          return 2 * n * (first - normal())^2, (first - second)^2
        report: ratio
        known:
          - {params: {n: 6, r: 0.8}, answer: 60.000}
        traps:
          - answer: n / (1 - r)
            name: total for per arm
            why: That is the size of each group.
        solution: |
          Two groups of m have variance 2/m. That matches 2(1 − r)/n at m = n/(1 − r), and there are
          two groups.
      - question: |
          You time everyone on both keyboards, but analyse the times as two independent groups.
          Compared with a paired test, what happens to the estimate and its reported standard error?
        options:
          - text: The estimate is the same, and the standard error tends to be too large
            right: true
            why: The test counts differences between typists as noise, so it loses power.
          - text: The estimate is the same, and the standard error tends to be too small
            name: sign reversed
            why: That would need a negative correlation.
          - text: The estimate changes, and the standard error tends to be too large
            name: wrong quantity
            why: A mean of differences is the difference of the means.
          - text: The estimate changes, and the standard error tends to be too small
            name: covariance left out
            why: The estimate is the same, and leaving out a positive covariance overstates its variance.
        solution: |
          The unpaired test takes the variance to be about 2/n, which is too large by a factor of 1/(1
          − r).
    hints:
      - Start with one typist's difference.
      - Var(X − Y) = Var(X) + Var(Y) − 2 Cov(X, Y).
    headline: Pairing multiplies the variance by 1 − r, but only if the analysis uses the pairs.
    sanity: With no correlation, pairing needs as many timings as two separate groups do.
    general: With variance σ² and correlation r, a mean of n paired differences has variance 2σ²(1 − r)/n.
