set: core
problems:
  - id: randomised-response-noise
    title: The price of a private survey
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 3
    family: delta-method
    kind: number
    params:
      n: [100, 400, 900]
      truth: [1/2, 2/3]
      p: [0.1, 0.2, 0.3]
    let:
      q: truth * p + (1 - truth) / 2
    question: |
      You ask {{n}} people, sampled independently, whether they have ever cheated.
      Each privately and at random tells the truth with probability {{truth}}, and
      otherwise says yes or no on the toss of a fair coin. From the share of
      yeses you form the unbiased estimate of the share who have cheated. If
      that share is really {{p:%}}, what is the standard deviation of your
      estimate, in percentage points?
    answer: 100 * sqrt(q * (1 - q) / n) / truth
    unit: percentage points
    model: |
      honest = binomial(n, truth)
      yeses = binomial(honest, p) + binomial(n - honest, 1/2)
      return 100 * (yeses / n - (1 - truth) / 2) / truth
    report: sd
    traps:
      - answer: 100 * sqrt(q * (1 - q) / n)
        name: rescaling forgotten
        why: That is the noise in the share of yeses. Undoing the dilution magnifies it.
      - answer: 100 * sqrt(p * (1 - p) / n)
        name: one noise source ignored
        why: That is a direct survey with honest answers. The coins add noise.
    hints:
      - Write the chance of a yes in terms of the true share, and solve for the share.
      - The estimate is a linear function of a binomial proportion. What is its slope?
    headline: The standard error of the share of yeses, divided by {{truth}}, is {{answer}} points.
    solution: |
      A yes has probability q = ({{truth}})p + {{(1 - truth) / 2}} = {{q}}. So the unbiased
      estimate is the share of yeses, less {{(1 - truth) / 2}}, times {{1 / truth}}.

      The share of yeses has standard deviation
      √({{q}} × {{1 - q}} ÷ {{n}}) = {{sqrt(q * (1 - q) / n):.4f}}. Multiplying by {{1 / truth}} and by 100 gives
      {{answer}} points.
    sanity: A direct survey would give {{100 * sqrt(p * (1 - p) / n):.2f}} points. If nobody told the truth, the error would be infinite.

  - id: rate-from-empty-samples
    title: A rate from the blanks alone
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 4
    family: delta-method
    kind: number
    params:
      n: [400, 900, 1600]
      rate: [0.5, 1, 1.5, 2]
    question: |
      The numbers of bacteria in {{n:,}} tubes are independent and Poisson with a
      true mean of {{rate}}. A lab can see only whether each tube is sterile, and
      estimates the mean by −ln(share of sterile tubes). To a large-sample
      approximation, what is the standard deviation of this estimate?
    answer: sqrt((exp(rate) - 1) / n)
    approximate: true
    tolerance: 3%
    model: |
      sterile = binomial(n, poisson_pmf(0, rate))
      return -log(sterile / n)
    report: sd
    traps:
      - answer: sqrt(rate / n)
        name: wrong estimator
        why: That is the error of averaging full counts. The lab sees less than that.
      - answer: sqrt(exp(-rate) * (1 - exp(-rate)) / n)
        name: rescaling forgotten
        why: That is the noise in the sterile share. Multiply by the slope of the logarithm.
    hints:
      - Find the mean and standard deviation of the sterile share.
      - A smooth function multiplies a small error by its slope.
    headline: The delta method gives √((exp(λ) − 1)/n), about {{answer}}.
    solution: |
      A tube is sterile with probability q = exp(−{{rate}}) = {{exp(-rate):.4f}}, so the
      sterile share has variance q(1 − q)/{{n}}.

      Near q, the function −ln has slope −1/q. The estimate's variance is
      therefore about (1 − q)/({{n}}q) = (exp({{rate}}) − 1)/{{n}}, with root {{answer}}.

      This is one over the Fisher information in the lab's data, so in large
      samples no other use of them is reliably better.
    sanity: Full counts would give {{sqrt(rate / n):.4f}}. For a tiny mean the two agree, as a tube then rarely holds more than one.

  - id: median-of-normal-readings
    title: What the median costs
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 4
    family: delta-method
    kind: number
    params:
      n: [25, 35, 49]
      sd: [2, 5, 7, 10]
    question: |
      For fear of outliers, you estimate a quantity by the median of {{n}}
      independent readings. In fact the readings are normal, centred on the
      true value with standard deviation {{sd}}. To a large-sample approximation,
      what is the standard deviation of your estimate?
    answer: sd * sqrt(pi / (2 * n))
    approximate: true
    tolerance: 4%
    model: |
      return median(normal(100, sd, size=n))
    report: sd
    traps:
      - answer: sd / sqrt(n)
        name: wrong estimator
        why: That is the standard error of the mean. On normal data the median is noisier.
      - answer: sd * pi / 2 / sqrt(n)
        name: variance for sd
        why: The factor π/2 applies to the variance. The standard deviation grows by its root.
    hints:
      - The share of readings below the true centre is not exactly 1/2. How much does it vary?
      - How far must a cut move to change the share below it by a small amount? That depends on the density there.
    headline: With f the density at the centre, the median's standard error is 1/(2f√n), about {{answer}}.
    solution: |
      The share of readings below the true centre is a binomial proportion, with
      mean 1/2 and standard deviation 1/(2√{{n}}).

      Moving the cut by a small δ changes that share by about fδ, where
      f = 1/({{sd}}√(2π)) is the density at the centre. The sample median sits where
      the share is back at 1/2, so its error is the share's error over f.

      That gives {{sd}}√(2π)/(2√{{n}}) = {{answer}}.
    sanity: It is 25% above the mean's {{sd / sqrt(n):.3f}}. That is the premium paid for protection against outliers.

  - id: jobs-finished-spread
    title: The spread of a day's output
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 4
    family: delta-method
    kind: number
    cases:
      - {mu: 4, sd: 2, span: 240}
      - {mu: 4, sd: 3, span: 256}
      - {mu: 5, sd: 2, span: 320}
      - {mu: 5, sd: 3, span: 300}
      - {mu: 6, sd: 3, span: 360}
      - {mu: 9, sd: 6, span: 576}
      - {mu: 10, sd: 4, span: 640}
      - {mu: 8, sd: 6, span: 480}
    let:
      jobs: span / mu
    question: |
      A machine runs jobs back to back, starting at time 0. Their durations are
      independent, from one gamma distribution with mean {{mu}} minutes and
      standard deviation {{sd}} minutes. Approximately what is the standard
      deviation of the number of jobs finished in the first {{span}} minutes?
    answer: sqrt(jobs) * sd / mu
    unit: jobs
    approximate: true
    tolerance: 4%
    model: |
      finished = 0
      clock = gamma((mu / sd)^2, mu / sd^2)
      while clock <= span:
          finished += 1
          clock += gamma((mu / sd)^2, mu / sd^2)
      return finished
    report: sd
    traps:
      - answer: sqrt(jobs)
        name: poisson assumed
        why: That is a Poisson count, which needs exponential durations. These are more regular.
      - answer: sqrt(jobs) * sd
        name: units not converted
        why: That is the spread of the time that {{jobs}} jobs take, in minutes. Convert it to jobs.
    hints:
      - Turn it round. At least k jobs are finished exactly when the first k take no more than {{span}} minutes.
      - How much does the time for {{jobs}} jobs vary, and how many jobs is a spare minute worth?
    headline: The time for {{jobs}} jobs varies by {{sd}} × √{{jobs}} minutes, and each {{mu}} minutes is one job, so about {{answer:decimal}}.
    solution: |
      The count N is at least k exactly when the total of k durations is at most
      {{span}}. That total is nearly normal, with mean {{mu}}k and standard deviation
      {{sd}}√k.

      The values of k that matter are near {{span}}/{{mu}} = {{jobs}}, so replace √k by √{{jobs}}:
      P(N ≥ k) ≈ Φ(({{span}} − {{mu}}k)/({{sd}}√{{jobs}})).

      This is the tail of a normal with mean {{jobs}} and standard deviation
      {{sd}} × √{{jobs}}/{{mu}} = {{answer}}.
    sanity: Exponential durations have a standard deviation equal to their mean, which gives the Poisson value √{{jobs}}.
