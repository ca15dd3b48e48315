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
        name: units not converted
        why: That is the noise in the share of yeses. Undoing the dilution magnifies it.
      - answer: 100 * sqrt(p * (1 - p) / n)
        name: one noise source ignored
        why: That is a direct survey with honest answers. The coins add noise.
    hints:
      - Write the chance of a yes in terms of the true share, and solve for the share.
      - The estimate is a linear function of a binomial proportion. What is its slope?
    steps:
      - question: What is the probability that a person says yes?
        kind: probability
        answer: q
        topic: conditional-probability
        why: Add the truthful yeses and those from the coin.
      - question: What is the standard deviation of the share of yeses, as a proportion?
        answer: sqrt(q * (1 - q) / n)
        topic: central-limit-theorem
        why: It is √(q(1 − q)/n).
      - question: |
          To undo the dilution, by how much must your estimate rise for each unit rise in the
          share of yeses?
        answer: 1 / truth
        why: The chance of a yes rises by only {{truth}} for each unit of the true share.
      - question: So what is the standard deviation of the estimate, in percentage points?
        answer: 100 * sqrt(q * (1 - q) / n) / truth
        unit: percentage points
        why: Multiply by that slope, and by 100.
    headline: The standard error of the share of yeses, divided by {{truth}}, is {{answer}} points.
    solution: |
      A yes has probability q = ({{truth}})p + {{(1 - truth) / 2}} = {{q}}. So the unbiased
      estimate is the share of yeses, less {{(1 - truth) / 2}}, times {{1 / truth}}.

      The share of yeses has standard deviation
      √({{q}} × {{1 - q}} ÷ {{n}}) = {{sqrt(q * (1 - q) / n):.4f}}. Multiplying by {{1 / truth}} and by 100 gives
      {{answer}} points.
    general: |
      If people tell the truth with chance t and say yes with overall chance q, the standard
      deviation is √(q(1 − q)/n)/t.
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
        name: wrong quantity
        why: That is the error of averaging full counts. The lab sees less than that.
      - answer: sqrt(exp(-rate) * (1 - exp(-rate)) / n)
        name: jacobian left out
        why: That is the noise in the sterile share. Multiply by the slope of the logarithm.
    hints:
      - Find the mean and standard deviation of the sterile share.
      - A smooth function multiplies a small error by its slope.
    steps:
      - question: What is the probability q that a tube is sterile?
        kind: probability
        answer: exp(-rate)
        topic: poisson-process
        why: It is the Poisson chance of 0.
      - question: What is the standard deviation of the sterile share?
        answer: sqrt(exp(-rate) * (1 - exp(-rate)) / n)
        topic: central-limit-theorem
        why: It is √(q(1 − q)/n).
      - question: |
          A small error is multiplied by the slope of −ln at q. What is the standard deviation of
          the estimate?
        answer: sqrt((exp(rate) - 1) / n)
        tolerance: 3%
        why: The slope has size 1/q.
    headline: The delta method gives √((exp(λ) − 1)/n), about {{answer}}.
    solution: |
      A tube is sterile with probability q = exp(−{{rate}}) = {{exp(-rate):.4f}}, so the
      sterile share has variance q(1 − q)/{{n}}.

      Near q, the function −ln has slope −1/q. The estimate's variance is
      therefore about (1 − q)/({{n}}q) = (exp({{rate}}) − 1)/{{n}}, with root {{answer}}.

      This is one over the Fisher information in the lab's data, so in large
      samples no other use of them is reliably better.
    general: With n tubes and mean λ, it is about √((exp(λ) − 1)/n).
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
        name: wrong kind of average
        why: That is the standard error of the mean. On normal data the median is noisier.
      - answer: sd * pi / 2 / sqrt(n)
        name: variance for sd
        why: The factor π/2 applies to the variance. The standard deviation grows by its root.
    hints:
      - The share of readings below the true centre is not exactly 1/2. How much does it vary?
      - How far must a cut move to change the share below it by a small amount? That depends on the density there.
    steps:
      - question: |
          The median is the cut with half the readings below it. What is the standard deviation of
          the share of readings below the true value?
        answer: 1 / (2 * sqrt(n))
        topic: central-limit-theorem
        why: It is a binomial share with p = 1/2.
      - question: |
          How fast does that share change as the cut moves? Give the density of a reading at the
          true value.
        answer: 1 / (sd * sqrt(2 * pi))
        topic: normal-distribution
        why: A normal density peaks at 1/(σ√(2π)).
      - question: |
          The cut must move far enough to cancel the share's error. What is its standard
          deviation?
        answer: sd * sqrt(pi / (2 * n))
        tolerance: 4%
        why: Divide the share's error by the density.
    headline: With f the density at the centre, the median's standard error is 1/(2f√n), about {{answer}}.
    solution: |
      The share of readings below the true centre is a binomial proportion, with
      mean 1/2 and standard deviation 1/(2√{{n}}).

      Moving the cut by a small δ changes that share by about fδ, where
      f = 1/({{sd}}√(2π)) is the density at the centre. The sample median sits where
      the share is back at 1/2, so its error is the share's error over f.

      That gives {{sd}}√(2π)/(2√{{n}}) = {{answer}}.
    general: |
      For large n a sample median has standard deviation 1/(2f√n), where f > 0 is the density at
      the true median.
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
        name: wrong family
        why: That is a Poisson count, which needs exponential durations. These are more regular.
      - answer: sqrt(jobs) * sd
        name: units not converted
        why: That is the spread of the time that {{jobs}} jobs take, in minutes. Convert it to jobs.
    hints:
      - Turn it round. At least k jobs are finished exactly when the first k take no more than {{span}} minutes.
      - How much does the time for {{jobs}} jobs vary, and how many jobs is a spare minute worth?
    steps:
      - question: About how many jobs are finished on average?
        answer: jobs
        tolerance: 4%
        why: Divide the time by the mean duration.
      - question: |
          It is easier to fix the number of jobs. What is the standard deviation of the time that
          {{jobs}} jobs take, in minutes?
        answer: sd * sqrt(jobs)
        unit: minutes
        topic: central-limit-theorem
        why: Variances add.
      - question: |
          Convert the minutes gained or lost into jobs. What is the standard deviation of the
          count?
        answer: sqrt(jobs) * sd / mu
        unit: jobs
        tolerance: 4%
        why: Each {{mu}} minutes is worth one job.
    headline: The time for {{jobs}} jobs varies by {{sd}} × √{{jobs}} minutes, and each {{mu}} minutes is one job, so about {{answer:decimal}}.
    solution: |
      The count N is at least k exactly when the total of k durations is at most
      {{span}}. That total is nearly normal, with mean {{mu}}k and standard deviation
      {{sd}}√k.

      The values of k that matter are near {{span}}/{{mu}} = {{jobs}}, so replace √k by √{{jobs}}:
      P(N ≥ k) ≈ Φ(({{span}} − {{mu}}k)/({{sd}}√{{jobs}})).

      This is the tail of a normal with mean {{jobs}} and standard deviation
      {{sd}} × √{{jobs}}/{{mu}} = {{answer}}.
    general: |
      With durations of mean μ and standard deviation σ, the count by a long time t has standard
      deviation about σ√(t/μ³).
    sanity: Exponential durations have a standard deviation equal to their mean, which gives the Poisson value √{{jobs}}.

  - id: ball-volume-from-its-width
    title: The error in a cube
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 1
    family: delta-method
    kind: number
    params:
      width: [20, 25, 40, 50]
      s: [0.1, 0.2, 0.3]
    question: |
      A ball is {{width}} mm across. You measure that with an unbiased normal error of standard
      deviation {{s}} mm, and work out the volume. Approximately what is the standard deviation of
      your result, in percent of the true volume?
    answer: 300 * s / width
    unit: percent
    approximate: true
    tolerance: 2%
    model: return 100 * (normal(width, s) / width)^3
    report: sd
    traps:
      - answer: 100 * s / width
        name: scale not squared
        why: That is the relative error of the width. The volume goes as its cube.
      - answer: 100 * sqrt(3) * s / width
        name: assumed independence
        why: That is for three separate measurements. Here one error enters three times.
    hints:
      - What is the relative error of the width?
      - For small x, (1 + x)³ is about 1 + 3x.
    headline: Cubing triples a small relative error, to {{answer:decimal}}%.
    solution: |
      The width has a relative error of {{s}}/{{width}} = {{s / width:%}}.

      The volume is proportional to its cube, and (1 + x)³ ≈ 1 + 3x, so the volume's is
      {{answer:decimal}}%.
    general: Raising to the power k multiplies a small relative error by |k|.
    sanity: A width 1% too large gives a volume 3.03% too large.

  - id: speed-from-two-noisy-readings
    title: The error in a ratio
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 2
    family: delta-method
    kind: number
    params:
      a: [1, 2, 3]
      b: [1, 2, 4]
    question: |
      You estimate a speed as a measured distance over a measured time. The two measurements are
      independent and unbiased, with standard deviations of {{a}}% and {{b}}% of their true
      values. Approximately what is the standard deviation of the estimate, in percent of the true
      speed?
    answer: sqrt(a^2 + b^2)
    unit: percent
    approximate: true
    tolerance: 2%
    model: return 100 * uniform(100 - a * sqrt(3), 100 + a * sqrt(3)) / uniform(100 - b * sqrt(3), 100 + b * sqrt(3))
    report: sd
    traps:
      - answer: a + b
        name: sds added
        why: Independent errors partly cancel, so it is their squares that add.
      - answer: a / b
        name: mean inside function
        why: The errors are not divided as the measurements are.
    hints:
      - For small x and y, what is (1 + x)/(1 + y), roughly?
      - The variance of a difference of independent errors is the sum of their variances.
    headline: Squared relative errors add, which gives {{answer:decimal}}%.
    solution: |
      With relative errors x and y, the estimate is the true speed times (1 + x)/(1 + y) ≈ 1 + x −
      y.

      The errors are independent, so x − y has standard deviation √({{a^2}} + {{b^2}}) =
      {{answer:decimal}} percent.
    general: |
      Small relative errors a and b with correlation ρ give a ratio a relative error of √(a² + b²
      − 2ρab).
    sanity: It is above the larger of the two errors, and below their sum.

  - id: variance-of-the-log-odds
    title: The noise in a log-odds
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 3
    family: delta-method
    kind: number
    params:
      n: [500, 800, 1000, 2000, 5000]
      p: [0.2, 0.3, 0.4, 0.5, 0.6, 0.75]
    symbols: [n, p]
    question: |
      Each of {{n}} users converts independently with probability {{p}}, strictly between 0 and 1.
      From the observed share S you report ln(S/(1 − S)). To a large-sample approximation, what is
      the variance of this?
    answer: 1 / (n * p * (1 - p))
    approximate: true
    tolerance: 3%
    model: |
      converted = min(max(binomial(n, p), 1), n - 1)
      return log(converted / (n - converted))
    report: variance
    traps:
      - answer: p * (1 - p) / n
        name: jacobian left out
        why: That is the variance of the share itself.
      - answer: 1 / n
        name: scale not squared
        why: A variance takes the square of the slope.
    hints:
      - Find the variance of S, and the slope of the log-odds at p.
      - The log-odds is ln S − ln(1 − S).
    steps:
      - question: What is the variance of S?
        answer: p * (1 - p) / n
        topic: binomial-distribution
        why: It is a binomial count over n.
      - question: What is the slope of ln(x/(1 − x)) at x = {{p}}?
        symbols: [p]
        answer: 1 / (p * (1 - p))
        why: It is 1/p + 1/(1 − p).
      - question: So what is the approximate variance of the log-odds?
        answer: 1 / (n * p * (1 - p))
        tolerance: 3%
        why: Multiply by the square of the slope.
    headline: The squared slope times the share's variance is {{answer}}.
    solution: |
      S has variance p(1 − p)/n, and the log-odds has slope 1/(p(1 − p)) at p.

      By the delta method, the variance is the first times the square of the second, {{answer}}.
    general: It equals one over the expected successes plus one over the expected failures.
    sanity: It is least at p = 1/2, where the share itself is noisiest.

  - id: split-vote-at-a-flat-point
    title: Noise at the top of the curve
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 5
    family: delta-method
    kind: number
    params:
      n: [200, 400, 500, 800, 1000]
      c: 1..5
    symbols: [n, c]
    question: |
      A fair coin is tossed {{n}} times, and S is the share of heads. A contract pays {{c}} × S(1
      − S), where {{c}} is positive. To leading order for large {{n}}, what is the standard
      deviation of the payout? The answer is not 0.
    answer: c / (sqrt(8) * n)
    approximate: true
    tolerance: 2%
    model: |
      share = binomial(n, 1/2) / n
      return c * share * (1 - share)
    report: sd
    traps:
      - answer: c / (4 * n)
        name: wrong quantity
        why: That is the mean shortfall from the peak, not its standard deviation.
      - answer: c / (2 * sqrt(n))
        name: wrong scaling
        why: The curve is flat at 1/2, so the error of order 1/√n drops out.
    hints:
      - What is the slope of x(1 − x) at 1/2? What is the next term?
      - S(1 − S) = 1/4 − (S − 1/2)², and S − 1/2 is nearly normal.
    steps:
      - question: |
          The tangent at 1/2 is flat, so use S(1 − S) = 1/4 − (S − 1/2)². What is the variance of
          S?
        symbols: [n]
        answer: 1 / (4 * n)
        topic: central-limit-theorem
        why: So (S − 1/2)² is about Z²/(4n), for a standard normal Z.
      - question: A standard normal Z has E[Z⁴] = 3. What is the variance of Z²?
        answer: 2
        symbols: []
        topic: normal-distribution
        why: It is E[Z⁴] − E[Z²]².
      - question: So what is the standard deviation of the payout?
        answer: c / (sqrt(8) * n)
        tolerance: 2%
        why: Multiply √2 by c/(4n).
    headline: The slope is zero, so the error is a scaled chi-squared, with standard deviation {{answer}}.
    solution: |
      The first-order delta method gives 0, as x(1 − x) peaks at 1/2. But S(1 − S) = 1/4 − (S −
      1/2)², and S − 1/2 is about Z/(2√n) for a standard normal Z.

      So the payout is a constant less cZ²/(4n). Since Var(Z²) = 2, its standard deviation is {{answer}}.
    general: |
      Where g′(θ) = 0, an estimate with small standard deviation s gives g a standard deviation of
      about |g″(θ)|s²/√2.
    sanity: The payout can never exceed its value at 1/2, so its error cannot be normal.

  - id: explain-square-root-of-counts
    title: One alert threshold for every count
    archetype: estimation
    patterns: []
    topic: delta-method
    difficulty: 4
    minutes: 4
    family: delta-method
    kind: explain
    question: |
      You monitor thousands of Poisson counts, whose means run from 20 to 20,000. Design a
      transformation that gives them all about the same noise, derive it, and say when it fails.
    points:
      - A Poisson count's variance equals its mean, so no one threshold suits the raw changes.
      - By the delta method, g(X) has variance about g′(μ)² times μ.
      - That is constant when g′ is proportional to 1/√μ, so take the square root.
      - The root has standard deviation about 1/2, whatever the mean.
      - It fails for very small means, where the curve is not nearly straight over the noise.
      - If the spread is proportional to the mean, as with strong overdispersion, use the log instead.
    hints:
      - What slope would exactly cancel a standard deviation of √μ?
    headline: Choose a function whose slope is one over the standard deviation, which for Poisson counts is the square root.
    solution: |
      A smooth g multiplies small errors by its slope, so g(X) has standard deviation about
      g′(μ)√μ. For g(x) = √x that is 1/2. One rule then serves all: alert when the root moves,
      say, 2 from its usual level.

      With a mean of a few or less, use exact Poisson tails. And real counts often vary more than
      Poisson ones. If the standard deviation is proportional to μ, the same argument gives g′ =
      1/μ, the log.
    sanity: From 100 to 110 and from 10,000 to 10,100 are each one standard deviation, and each moves the root by about 1/2.
