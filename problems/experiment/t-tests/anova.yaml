set: core
problems:
  - id: three-diets-f-statistic
    title: An F statistic from summaries
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: anova
    kind: number
    cases:
      - {means: [20, 22, 24], variances: [8, 10, 12]}
      - {means: [30, 33, 36], variances: [12, 15, 18]}
      - {means: [14, 14, 20], variances: [16, 20, 24]}
      - {means: [41, 42, 46], variances: [5, 6, 10]}
    params:
      n: [5, 10, 20]
    let:
      between: n * var(means, ddof=1)
      within: mean(variances)
    question: |
      Three feeds are each given to {{n}} different piglets. The groups' mean gains in weight are
      {{means}}, and their sample variances are {{variances}}. What is the F statistic of a
      one-way analysis of variance?
    answer: between / within
    model: |
      # Build readings with these summaries, and split their total sum of squares.
      shape = (range(n) - mean(range(n))) / std(range(n), ddof=1)
      a = means[0] + sqrt(variances[0]) * shape
      b = means[1] + sqrt(variances[1]) * shape
      c = means[2] + sqrt(variances[2]) * shape
      total = 3 * n * var(join(a, join(b, c)))
      residual = n * (var(a) + var(b) + var(c))
      return ((total - residual) / 2) / (residual / (3 * n - 3))
    known:
      - {params: {means: [20, 22, 24], variances: [8, 10, 12], n: 5}, answer: 2.0000}
      - {params: {means: [41, 42, 46], variances: [5, 6, 10], n: 10}, answer: 10.000}
    traps:
      - answer: between / within / n
        name: sd for standard error
        why: A mean of {{n}} varies less than one piglet, so scale the variance of the means up by {{n}}.
      - answer: n * var(means) / within
        name: wrong degrees of freedom
        why: Three means have 2 degrees of freedom.
    hints:
      - If the feeds were alike, how could you estimate one piglet's variance from the three means alone?
      - Divide that estimate by the average variance within the groups.
    headline: The mean square between groups is {{between}} and that within is {{within}}, so F = {{answer:decimal}}.
    solution: |
      The three means have sample variance {{var(means, ddof=1)}}. Under the null that estimates
      σ²/{{n}}, so the mean square between groups is {{between}}.

      The groups are equal in size, so the mean square within is the average variance, {{within}}.
      Then F = {{answer:decimal}}, on 2 and {{3 * n - 3}} degrees of freedom.
    sanity: If the feeds were alike, both mean squares would estimate the same variance, and F would be near 1.
    general: For k groups of n, F = n × (sample variance of the means)/(mean of the sample variances), on k − 1 and k(n − 1) degrees of freedom.
    steps:
      - question: What is the best estimate of one piglet's variance from within the groups?
        answer: within
        why: Equal groups get equal weight. This holds whether or not the feeds differ.
      - question: What is the sample variance of the three means, with divisor 2?
        answer: var(means, ddof=1)
        why: Their average is {{mean(means)}}.
      - question: If the feeds were alike, what variance for one piglet would that suggest?
        answer: between
        why: A mean of {{n}} has variance σ²/{{n}}.
      - question: What is F?
        answer: between / within
        why: It is the estimate from between the groups over that from within.

  - id: finish-the-anova-table
    title: From sums of squares to F
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 2
    family: anova
    kind: number
    cases:
      - {k: 3, n: 33}
      - {k: 4, n: 24}
      - {k: 5, n: 45}
      - {k: 6, n: 66}
    params:
      between: [60, 120, 240]
      within: [240, 600]
    question: |
      A study splits {{n}} readers among {{k}} fonts. The squared deviations of all the reading
      times from their overall mean add to {{between + within}}. Their squared deviations from
      their own font's mean add to {{within}}. What is the F statistic for a difference between
      the fonts?
    answer: (between / (k - 1)) / (within / (n - k))
    known:
      - {params: {k: 3, n: 6, between: 64, within: 6}, answer: 16.000}
      - {params: {k: 3, n: 33, between: 60, within: 600}, answer: 1.5000}
    traps:
      - answer: between / within
        name: wrong degrees of freedom
        why: Divide each sum of squares by its degrees of freedom first.
      - answer: ((between + within) / (k - 1)) / (within / (n - k))
        name: wrong quantity
        why: That uses the total. Only {{between}} of it lies between the fonts.
    hints:
      - The total sum of squares is the part between groups plus the part within.
      - The two parts have {{k}} − 1 and {{n}} − {{k}} degrees of freedom.
    headline: The mean squares are {{between / (k - 1)}} and {{within / (n - k)}}, so F = {{answer:decimal}}.
    solution: |
      Between the fonts lies {{between + within}} − {{within}} = {{between}}, on {{k - 1}} degrees
      of freedom. Within them lies {{within}}, on {{n - k}}.

      So F = ({{between}}/{{k - 1}})/({{within}}/{{n - k}}) = {{answer:decimal}}. A large F says
      that some fonts differ, but not which.
    sanity: Fonts explain {{between / (between + within):.0%}} of the variation. Chance alone would explain {{(k - 1) / (n - 1):.0%}} on average.
    general: F = (SS between/(k − 1))/(SS within/(N − k)), for k groups and N observations.

  - id: how-much-batches-differ
    title: What the mean square estimates
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 4
    family: anova
    kind: number
    params:
      k: [3, 4, 5]
      n: [2, 3, 4]
      tau: [1, 2, 3]
      sd: [2, 4]
    question: |
      You take {{k}} batches of paint, whose true mean thicknesses are independent with a common
      mean and standard deviation {{tau}}. You make {{n}} readings of each batch, with independent
      errors of mean 0 and standard deviation {{sd}}. In a one-way analysis of variance by batch,
      what is the expected mean square between batches?
    answer: sd^2 + n * tau^2
    model: |
      means = [normal(0, tau) + mean(normal(0, sd, size=n)) for batch in range(k)]
      grand = mean(means)
      return sum(n * (m - grand)^2 for m in means) / (k - 1)
    traps:
      - answer: sd^2 + tau^2
        name: wrong scaling
        why: That is one reading's variance. All {{n}} readings of a batch share its deviation.
      - answer: n * tau^2
        name: one noise source ignored
        why: The batch means would differ through error even if the batches did not.
    hints:
      - The mean square is {{n}} times the sample variance of the batch averages.
      - What is the variance of one batch's average?
    headline: It is the error variance plus {{n}} times the batch variance, {{answer}}.
    solution: |
      A batch's average has variance {{tau^2}} + {{sd^2}}/{{n}}. The averages are independent, so
      their sample variance is unbiased for that.

      The mean square is {{n}} times as large, with expected value {{n}} × {{tau^2}} +
      {{sd^2}} = {{answer}}. The mean square within has expected value {{sd^2}}, so their
      difference over {{n}} estimates the variance between batches.
    sanity: If the batches were identical, both mean squares would average {{sd^2}}, which is why F is near 1 under the null.
    general: With n readings a group, E[MS between] = σ² + nτ² and E[MS within] = σ².
    steps:
      - question: What is the variance of the average of one random batch's readings?
        answer: tau^2 + sd^2 / n
        why: Averaging shrinks the errors, but not the deviation that the readings share.
      - question: The mean square between batches is what multiple of the sample variance of the averages?
        answer: n
        why: Each batch's squared deviation is counted once for each of its readings.
      - question: What is its expected value?
        answer: sd^2 + n * tau^2
        why: A sample variance with divisor {{k - 1}} is unbiased, so multiply the two.
