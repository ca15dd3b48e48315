set: core
problems:
  - id: small-sample-variance
    title: An unbiased variance by hand
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 1
    minutes: 1.5
    family: sample-variance
    kind: number
    cases:
      - {xs: [3, 5, 6, 10]}
      - {xs: [2, 3, 7, 8, 10]}
      - {xs: [4, 4, 5, 9, 13]}
      - {xs: [1, 4, 4, 7]}
      - {xs: [6, 8, 9, 9, 10, 12]}
      - {xs: [10, 11, 15, 16]}
      - {xs: [1, 2, 2, 5, 10]}
      - {xs: [5, 7, 12]}
    let:
      n: len(xs)
      squares: sum((x - mean(xs))^2 for x in xs)
    question: |
      A random sample of {{n}} deliveries took {{xs}} days. What is the usual
      unbiased estimate of the variance of delivery times, in days squared?
    answer: squares / (n - 1)
    known:
      - params: {xs: [2, 4, 4, 4, 5, 5, 7, 9]}
        answer: 32/7
    traps:
      - answer: squares / n
        name: wrong denominator
        why: That divides by {{n}}. It is too small on average, because the mean was fitted to the same data.
      - answer: sqrt(squares / (n - 1))
        name: sd for variance
        why: That is the sample standard deviation.
    hints:
      - Start from the deviations about the sample mean.
      - The deviations sum to zero, so only {{n - 1}} of them are free.
    headline: The squared deviations sum to {{squares}}, and dividing by {{n - 1}} gives {{answer}}.
    solution: |
      The mean is {{mean(xs)}}, so the deviations are {{[x - mean(xs) for x in xs]}}. Their squares
      add up to {{squares}}.

      The data lie closer to their own mean than to the true one. Dividing by
      n − 1 makes up for that on average: {{squares}}/{{n - 1}} = {{answer:decimal}}.
    sanity: With one delivery the formula gives 0/0, rightly, since one value says nothing about spread.

  - id: fitted-normal-variance-bias
    title: The fitted variance runs low
    archetype: estimation
    patterns: [linearity]
    topic: estimation
    difficulty: 2
    family: sample-variance
    kind: number
    params:
      n: 3..6
      sd: [2, 3, 6, 10]
    question: |
      You take {{n}} independent readings from a normal distribution whose
      standard deviation is in fact {{sd}}. Knowing neither parameter, you fit both
      the mean and the variance by maximum likelihood. What is the expected
      value of your fitted variance?
    answer: sd^2 * (n - 1) / n
    model: |
      return var(normal(50, sd, size=n))
    traps:
      - answer: sd^2
        name: assumed unbiased
        why: That is the true variance. Maximum likelihood does not promise an unbiased estimate.
      - answer: sd^2 * n / (n - 1)
        name: correction reversed
        why: The fitted mean hugs the data, so the fitted variance is too small, not too large.
    cue: You need the mean of a sum of squared deviations, which can be taken term by term.
    hints:
      - The fitted variance is the mean squared deviation from the sample mean.
      - Squared deviations from the true mean equal those from the sample mean, plus n times the sample mean's squared error.
    headline: Fitting the mean absorbs 1/{{n}} of the variance, leaving {{answer}}.
    solution: |
      The log-likelihood is −(n/2) ln σ² − Σ(x − μ)²/(2σ²), plus a constant. It peaks
      at the sample mean m and at σ² = Σ(x − m)²/n.

      Now Σ(x − m)² = Σ(x − μ)² − n(m − μ)². The first term has mean {{n}} × {{sd^2}} and
      the second {{n}} × {{sd^2}}/{{n}}, which leaves {{(n - 1) * sd^2}}. Dividing by {{n}} gives {{answer}}.
    sanity: A single reading always gives a fitted variance of 0, and the bias fades as the sample grows.
    follow_up: best-variance-divisor

  - id: best-variance-divisor
    title: A better divisor than n − 1
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 4
    family: bias-variance-of-estimators
    kind: number
    params:
      n: 3..6
      sd: [2, 3, 6, 10]
    question: |
      You take {{n}} independent readings from a normal distribution whose
      standard deviation is in fact {{sd}}. You estimate the variance by S/c, where
      S is the sum of squared deviations from the sample mean and c is a
      constant. With the best choice of c, what is the mean squared error of
      the estimate?
    answer: 2 * sd^4 / (n + 1)
    model: |
      squares = n * var(normal(50, sd, size=n))
      return (squares / (n + 1) - sd^2)^2
    known:
      - params: {n: 4, sd: 2}
        answer: 6.40000
    traps:
      - answer: 2 * sd^4 / (n - 1)
        name: unbiased assumed best
        why: That uses c = {{n - 1}}. A larger divisor adds bias but removes more variance.
      - answer: 2 * sd^2 / (n + 1)
        name: wrong units
        why: The estimate is of σ², so its squared error scales as σ⁴.
    hints:
      - Mean squared error is variance plus squared bias.
      - S/σ² is chi-squared with {{n - 1}} degrees of freedom, so it has mean {{n - 1}} and variance {{2 * (n - 1)}}.
      - The error is a quadratic in 1/c.
    headline: The best divisor is n + 1, and the error is 2σ⁴/(n + 1) = {{answer}}.
    solution: |
      Q = S/σ² is chi-squared with {{n - 1}} degrees of freedom, so E[Q] = {{n - 1}} and
      E[Q²] = {{2 * (n - 1)}} + {{n - 1}}² = {{n^2 - 1}}.

      With k = 1/c, the mean squared error is
      σ⁴ E[(kQ − 1)²] = σ⁴({{n^2 - 1}}k² − {{2 * (n - 1)}}k + 1), least at k = 1/{{n + 1}}.

      There the bracket is 1 − {{n - 1}}/{{n + 1}} = {{2 / (n + 1)}}. Multiplying by σ⁴ = {{sd^4}} gives {{answer}}.
    sanity: It beats the unbiased estimate's {{2 * sd^4 / (n - 1)}}. A little shrinkage always helps, as bias enters only through its square.

  - id: click-rate-map-estimate
    title: The most probable click rate
    archetype: estimation
    patterns: [bayes]
    topic: estimation
    difficulty: 2
    family: maximise-the-likelihood
    kind: probability
    params:
      a: [2, 3]
      b: [2, 3, 5, 9]
      k: [2, 3, 7, 8]
      n: [10, 12, 20]
    let:
      peak: (a + k - 1) / (a + b + n - 2)
    where: abs((a + k) / (a + b + n) / peak - 1) > 0.04 and abs(k / n / peak - 1) > 0.04 and k / n != a / (a + b)
    question: |
      A link's click probability p has a Beta({{a}}, {{b}}) prior. Given p, visitors
      act independently, and {{k}} of {{n}} click. What is the maximum a posteriori
      (MAP) estimate of p?
    answer: peak
    known:
      - {params: {a: 1, b: 1, k: 7, n: 10}, answer: 7/10}
      - {params: {a: 1, b: 1, k: 8, n: 10}, answer: 4/5}
      - {params: {a: 2, b: 2, k: 7, n: 10}, answer: 2/3}
      - {params: {a: 2, b: 2, k: 1, n: 10}, answer: 1/6}
      - {params: {a: 2, b: 2, k: 100, n: 1000}, answer: 101/1002}
      - {params: {a: 3, b: 3, k: 8, n: 10}, answer: 5/7}
    traps:
      - answer: (a + k) / (a + b + n)
        name: mean for mode
        why: That is the posterior mean. MAP is the posterior's peak.
      - answer: k / n
        name: prior ignored
        why: That is the maximum likelihood estimate, which MAP equals under a flat prior.
    cue: A prior and some data are given, and you are asked about the belief that results.
    hints:
      - Multiply the prior density by the likelihood.
      - Beta(a, b) has density proportional to p^(a − 1) (1 − p)^(b − 1). Take logs and differentiate.
    headline: For a Beta(a, b) prior, add a − 1 clicks and b − 1 misses to the data and take the proportion, {{answer}}.
    solution: |
      Prior times likelihood is proportional to p^{{a + k - 1}} (1 − p)^{{b + n - k - 1}}.

      The derivative of its log is {{a + k - 1}}/p − {{b + n - k - 1}}/(1 − p), which is zero at
      p = {{a + k - 1}}/{{a + b + n - 2}}. The estimate is {{answer}}.
    sanity: It lies between the prior's mode, {{(a - 1) / (a + b - 2)}}, and the observed share, {{k / n}}.

  - id: add-one-smoothing-error
    title: The error of add-one smoothing
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 3
    family: bias-variance-of-estimators
    kind: number
    params:
      n: [4, 8, 9, 16, 18]
      p: [0.1, 0.2, 0.25, 0.3]
    let:
      noise: n * p * (1 - p)
      pull: 1 - 2 * p
    where: pull^2 / noise > 0.05 and abs(p * (1 - p) / n * (n + 2)^2 / (noise + pull^2) - 1) > 0.04
    question: |
      A coin lands heads with probability {{p}}. Someone who does not know this
      tosses it {{n}} times, sees X heads, and estimates the probability by
      (X + 1)/{{n + 2}}. What is the mean squared error of that estimate?
    answer: (noise + pull^2) / (n + 2)^2
    model: |
      heads = binomial(n, p)
      return ((heads + 1) / (n + 2) - p)^2
    traps:
      - answer: noise / (n + 2)^2
        name: bias left out
        why: That is the variance alone. Smoothing also pulls the estimate towards 1/2.
      - answer: p * (1 - p) / n
        name: wrong estimator
        why: That is the error of the plain proportion X/{{n}}.
    hints:
      - Split the error into variance and squared bias.
      - X has mean {{n * p:decimal}} and variance {{noise:decimal}}.
    headline: Variance plus squared bias is (np(1 − p) + (1 − 2p)²)/(n + 2)², or {{answer}}.
    solution: |
      The estimate has mean {{n * p + 1:decimal}}/{{n + 2}}, so its bias is that less {{p}}, which is
      {{pull:decimal}}/{{n + 2}}. Its variance is Var(X)/{{n + 2}}² = {{noise:decimal}}/{{(n + 2)^2}}.

      The mean squared error is ({{noise:decimal}} + {{pull:decimal}}²)/{{(n + 2)^2}} = {{answer}}.
    sanity: The plain proportion has error {{p * (1 - p) / n:decimal}}. Laplace smoothing wins for p near 1/2 and loses near 0 or 1.
    follow_up: smoothing-with-level-error

  - id: smoothing-with-level-error
    title: Smoothing for the worst case
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 5
    family: bias-variance-of-estimators
    kind: number
    params:
      n: [4, 8, 9, 16, 18, 25, 36]
    question: |
      You will toss a coin {{n}} times, see X heads, and estimate its heads
      probability by (X + c)/({{n}} + 2c). You choose the constant c ≥ 0 first. An
      opponent then picks the coin's true probability, anywhere from 0 to 1,
      to make your mean squared error as large as possible. With your best c,
      what is that error?
    answer: 1 / (4 * (1 + sqrt(n))^2)
    model: |
      c = sqrt(n) / 2
      p = uniform()
      heads = binomial(n, p)
      return ((heads + c) / (n + 2 * c) - p)^2
    known:
      - params: {n: 9}
        answer: 0.015625
      - params: {n: 18}
        answer: 0.009096
    traps:
      - answer: 1 / (4 * n)
        name: unbiased assumed best
        why: That is c = 0 against a fair coin. Smoothing lowers this worst case.
      - answer: n / (4 * (n + 2)^2)
        name: rule of thumb trusted
        why: That is add-one smoothing against a fair coin. A larger c does better here.
    hints:
      - Write the error as variance plus squared bias, in terms of u = p(1 − p).
      - It is linear in u, so the opponent picks either a fair coin or one that always lands the same way.
      - One of those errors falls with c and the other rises. Make them equal.
    headline: Take c = √n/2, which makes the error the same for every coin, {{answer}}.
    solution: |
      With u = p(1 − p), the variance is {{n}}u/({{n}} + 2c)² and the squared bias is
      c²(1 − 4u)/({{n}} + 2c)². The sum is linear in u, so its maximum is at u = 1/4
      or at u = 0.

      Those give ({{n}}/4)/({{n}} + 2c)², which falls with c, and c²/({{n}} + 2c)², which
      rises. The larger of the two is least where they cross, at c = √{{n}}/2.

      The error is then 1/(4(1 + √{{n}})²) = {{answer}}, whatever the opponent does.
    sanity: With no tosses the formula gives 1/4, the worst error of guessing 1/2. For large n it nears the plain proportion's 1/(4n).

  - id: combine-two-gauges
    title: Combining a good gauge with a poor one
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 2
    family: precision-weighting
    kind: number
    params:
      a: [2, 3, 5, 6]
      b: [4, 6, 8, 12]
    where: 1.3 < b / a <= 3
    let:
      w: b^2 / (a^2 + b^2)
    question: |
      Two gauges each measure the same depth once. Their errors are independent
      with mean 0, and have standard deviations {{a}} cm and {{b}} cm. You report a
      weighted average of the two readings. With the best weights, what is the
      standard deviation of your error, in cm?
    answer: a * b / sqrt(a^2 + b^2)
    model: |
      return w * normal(100, a) + (1 - w) * normal(100, b) - 100
    report: sd
    known:
      - params: {a: 3, b: 4}
        answer: 2.40000
    traps:
      - answer: sqrt(a^2 + b^2) / 2
        name: equal weights assumed
        why: That is the plain average. The better gauge deserves more weight.
      - answer: a
        name: information discarded
        why: That is the better gauge alone. The poorer one still adds information.
    hints:
      - Write the variance with weight w on the first gauge and 1 − w on the second.
      - The best weights are proportional to one over the variances.
    headline: Weight by inverse variance, so that precisions add, and the error is {{answer:decimal}} cm.
    solution: |
      With weight w on the first gauge, the variance is {{a^2}}w² + {{b^2}}(1 − w)². Its
      derivative is zero at w = {{w}}.

      The variance is then 1/(1/{{a^2}} + 1/{{b^2}}) = {{a^2 * w}}, whose root is {{answer}}.
    sanity: It is below {{a}} cm, the better gauge's error. Two equal gauges would divide the error by √2.

  - id: plot-area-plug-in
    title: Squaring an unbiased measurement
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 2
    family: plug-in-bias
    kind: number
    params:
      side: [8, 10, 12]
      sd: [2, 3]
      n: 2..4
    question: |
      A square plot has side {{side}} m. You pace out the side {{n}} times, with
      independent normal errors of mean 0 and standard deviation {{sd}} m. You
      estimate the area by squaring the average of your measurements. What is
      the bias of this estimate (its mean less the true area), in m²?
    answer: sd^2 / n
    model: |
      errors = normal(0, sd, size=n)
      # Errors of either sign are equally likely, so score both to cut the noise.
      return (mean(side + errors)^2 + mean(side - errors)^2) / 2 - side^2
    traps:
      - answer: 0
        name: mean inside function
        why: The average is unbiased for the side, but its square is not unbiased for the area.
      - answer: sd^2
        name: sd for standard error
        why: That is the bias from squaring each measurement before averaging.
    hints:
      - Call the average M. How are E[M²] and E[M]² related?
      - The gap is the variance of the average.
    headline: The mean of a square exceeds the square of the mean by the variance, here {{answer}}.
    solution: |
      The average M has mean {{side}} and variance {{sd^2}}/{{n}}. So
      E[M²] = {{side}}² + {{sd^2}}/{{n}}, and the bias is {{answer}} m².

      Subtracting s²/{{n}}, where s² is the unbiased sample variance, would remove it.
    sanity: An overshoot of 1 m adds {{2 * side + 1}} m², while an undershoot removes only {{2 * side - 1}}, so the bias is positive.

  - id: arrival-rate-plug-in
    title: One over the average gap
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 4
    minutes: 4
    family: plug-in-bias
    kind: number
    params:
      n: [5, 6, 8, 10]
      rate: [2, 3, 6, 12]
    question: |
      Orders arrive as a Poisson process at a true rate of {{rate}} an hour. An
      analyst starts a clock, waits for exactly {{n}} orders, and estimates the rate
      as {{n}} divided by the hours elapsed. What is the expected value of this
      estimate, in orders an hour?
    answer: rate * n / (n - 1)
    model: |
      return n / sum(exponential(rate, size=n))
    traps:
      - answer: rate
        name: mean inside function
        why: That divides by the expected time. The mean of 1/T is larger than one over the mean of T.
      - answer: rate * (n - 1) / n
        name: correction reversed
        why: Short waits inflate the estimate more than long waits deflate it, so the bias is upward.
    hints:
      - What is the distribution of the elapsed time T?
      - Dividing a gamma density by t leaves a multiple of the gamma density with shape one lower.
    headline: For a gamma time, E[1/T] is the rate over n − 1, so the estimate averages {{answer}}.
    solution: |
      T is a sum of {{n}} exponential gaps. With λ = {{rate}}, its density is
      λ^{{n}} t^{{n - 1}} exp(−λt)/{{n - 1}}!.

      Dividing by t gives λ/{{n - 1}} times the gamma density of shape {{n - 1}}, which
      integrates to 1. So E[1/T] = {{rate}}/{{n - 1}}, and E[{{n}}/T] = {{answer}}.

      The analyst's is the maximum likelihood estimate; {{n - 1}}/T would be unbiased.
    sanity: Jensen's inequality puts it above {{rate}}. After a single order, the estimate would have an infinite mean.

  - id: drives-still-running
    title: Lifetimes that have not ended
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 3
    family: maximise-the-likelihood
    kind: number
    cases:
      - {times: [2, 5, 8]}
      - {times: [1, 3, 4, 8]}
      - {times: [3, 4, 6, 7, 9]}
    params:
      n: [8, 10, 12]
      stop: [10, 12]
    let:
      k: len(times)
      total: sum(times) + (n - k) * stop
    question: |
      You start {{n}} drives together and end the test after {{stop}} months. By then {{k}}
      have failed, at {{times}} months, and the rest are still running. Lifetimes
      are independent and exponential with a common mean. What is the maximum
      likelihood estimate of that mean, in months?
    answer: total / k
    known:
      - params: {times: [2, 5, 8], n: 10, stop: 12}
        answer: 33.0000
    traps:
      - answer: mean(times)
        name: selection ignored
        why: That averages only the drives that failed, which are the shortest-lived.
      - answer: total / n
        name: censoring ignored
        why: That treats the survivors as having failed when the test ended.
    hints:
      - What does a drive that is still running contribute to the likelihood?
      - A failure at t contributes λ exp(−λt). A survivor contributes exp(−{{stop}}λ).
    headline: Total running time over the number of failures, {{total}}/{{k}}, so {{answer:decimal}} months.
    solution: |
      Each failure contributes its density, and each of the {{n - k}} survivors its
      chance of lasting {{stop}} months. The drives ran for
      {{sum(times)}} + {{n - k}} × {{stop}} = {{total}} months in all, so with failure rate λ the
      likelihood is λ^{{k}} exp(−{{total}}λ).

      Its log has derivative {{k}}/λ − {{total}}, zero at λ = {{k}}/{{total}}. The mean is 1/λ = {{answer}}.
    sanity: Had every drive failed, this would be the ordinary average. Each survivor adds time but no failure, and raises it.

  - id: randomised-response-noise
    title: The price of a private survey
    archetype: estimation
    patterns: []
    topic: estimation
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
    topic: estimation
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
    topic: estimation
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

  - id: unbiased-chance-of-quiet-hour
    title: An unbiased chance of silence
    archetype: estimation
    patterns: [symmetry, bayes]
    topic: estimation
    difficulty: 5
    family: plug-in-bias
    kind: probability
    params:
      n: 3..5
      total: 3..6
    question: |
      Alerts arrive as a Poisson process of unknown rate. You want to estimate
      the probability that a given hour has no alerts, using only the total
      count over {{n}} hours. Just one rule for doing so is unbiased at every rate.
      What estimate does that rule give when the total is {{total}}?
    answer: (1 - 1 / n)^total
    model: |
      # Average an unbiased rule, the share of silent hours, over data with this total.
      counts = poisson(total / n, size=n)
      given(sum(counts) == total)
      return count(counts, 0) / n
    traps:
      - answer: exp(-total / n)
        name: assumed unbiased
        why: That plugs in the estimated rate. It is the maximum likelihood estimate, and is too high on average.
      - answer: 1 - (1 - 1 / n)^total
        name: complement forgotten
        why: That estimates the chance of an hour with some alert.
    cue: Only the total is known, and given the total, each alert is equally likely to be in any hour.
    hints:
      - If you could see the first hour's count, what crude estimate would be unbiased?
      - Averaging an unbiased estimate given the total leaves it unbiased.
      - Given the total, how are the alerts spread over the hours?
    headline: It is the chance, given the total, that every alert missed the first hour, {{answer}}.
    solution: |
      The rule "say 1 if the first hour was silent, else 0" is unbiased. Its
      mean given the total T is unbiased too, by the law of total expectation.

      Given T, the alerts fall independently and uniformly over the {{n}} hours,
      whatever the rate. All miss the first with probability ({{1 - 1 / n}})^T, which
      here is ({{1 - 1 / n}})^{{total}} = {{answer}}. This is the Rao–Blackwell method.
    sanity: T is Poisson with mean {{n}}λ, so E[s^T] = exp({{n}}λ(s − 1)). At s = {{1 - 1 / n}} that is exp(−λ), as required.

  - id: one-corrupt-reading
    title: One reading in the wrong units
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 1
    family: robust-summaries
    kind: choice
    params:
      n: [15, 21, 51]
      factor: [100, 1000]
    question: |
      The largest of {{n}} different, positive timings is multiplied by {{factor:,}} by
      mistake. Which pair of summaries is left exactly as it was?
    options:
      - text: The median and the interquartile range
        right: true
        why: Both depend only on values in the middle of the sorted list.
      - text: The median and the standard deviation
        name: outlier effect misjudged
        why: The standard deviation squares each deviation, so it is very sensitive to an outlier.
      - text: The mean and the interquartile range
        name: outlier effect misjudged
        why: The mean moves by 1/{{n}} of the mistake, which can be any size.
      - text: The median and the mean absolute deviation from it
        name: outlier effect misjudged
        why: That is still a mean over all the values. The median absolute deviation would be safe.
    hints:
      - Which summaries use the size of the largest value, and which only its rank?
    headline: Summaries built on the middle ranks ignore how extreme the extremes are.
    solution: |
      The corrupt timing was the largest and still is, so the order and the
      quartiles are unchanged. Anything that averages over all the values can be
      dragged without limit by one of them.

      The median withstands corruption of almost half the data, and the
      interquartile range about a quarter.
    sanity: For 1, 2, 3, 4, 5, turning the 5 into 500 moves the mean from 3 to 102 and leaves the median at 3.

  - id: two-libraries-two-variances
    title: Two libraries, two variances
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 2
    family: sample-variance
    kind: choice
    minutes: 1.5
    params:
      n: [4, 5, 6, 10]
      unit: [2, 3, 4]
    question: |
      On the same {{n}} independent draws from a normal distribution, with default
      settings, NumPy's `var` gives {{unit * (n - 1)}} and pandas's `var` gives {{unit * n}}. Which
      statement about the two methods is true?
    options:
      - text: The pandas variance is unbiased, but its square root is biased low
        right: true
        why: It divides by n − 1. The root is concave, so the mean of the root is below the root of the mean.
      - text: The pandas variance is unbiased, and so is its square root
        name: mean inside function
        why: Unbiasedness does not survive a curved function such as a square root.
      - text: The NumPy variance is unbiased, as it is the maximum likelihood estimate
        name: assumed unbiased
        why: It is the maximum likelihood estimate, but on average it is {{n - 1}}/{{n}} of the truth.
      - text: The pandas variance is unbiased, so it has the lower mean squared error
        name: unbiased assumed best
        why: On normal data, dividing by n saves more in variance than it costs in squared bias.
    hints:
      - The ratio of the two results reveals the divisors. What does unbiased promise, and what does it not?
    headline: NumPy divides by n and pandas by n − 1, which removes the bias of the variance only.
    solution: |
      The squared deviations sum to {{unit * n * (n - 1)}}. NumPy divides by {{n}} (`ddof=0`) and
      pandas by {{n - 1}} (`ddof=1`).

      Bessel's correction gives E[s²] = σ². But E[s]² = E[s²] − Var(s), so the
      standard deviation is still too low on average. Nor is the unbiased
      estimate the most accurate: for normal data, the divisor n + 1 gives the
      least squared error.
    sanity: With two normal draws, s averages only √(2/π), or 80%, of σ.

  - id: flat-likelihood-peak
    title: A sharp peak and a blunt one
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 3
    family: maximise-the-likelihood
    kind: choice
    minutes: 1.5
    params:
      k: [3, 4, 5]
    question: |
      Two large experiments estimate the same parameter by maximum likelihood.
      At its peak, the second derivative of experiment A's log-likelihood is
      {{k^2}} times that of experiment B's. How do their standard errors compare?
    options:
      - text: A's is about 1/{{k}} of B's
        right: true
        why: The variance is about one over the curvature, so the standard error goes as its inverse root.
      - text: A's is about 1/{{k^2}} of B's
        name: variance for sd
        why: That is the ratio of the variances.
      - text: A's is about {{k}} times B's
        name: information inverted
        why: A sharper peak rules out nearby values more firmly, so the error is smaller.
      - text: It depends on the peaks' heights
        name: likelihood height misread
        why: Adding a constant to a log-likelihood changes nothing. Only its shape matters.
    hints:
      - What is the second derivative of the log of a normal density?
    headline: Curvature is Fisher information, and the standard error is one over its square root.
    solution: |
      Near its peak a large-sample log-likelihood is close to a parabola,
      −I(θ − estimate)²/2. That is the log of a normal curve with variance 1/I.

      I is the observed Fisher information, and it adds over independent
      observations. With {{k^2}} times as much, A has 1/{{k}} of the standard error.
    sanity: For a normal mean, I = n/σ², which gives the familiar σ/√n.

  - id: which-prior-never-yields
    title: The prior that data cannot move
    archetype: estimation
    patterns: [bayes]
    topic: estimation
    difficulty: 2
    family: prior-against-data
    kind: choice
    minutes: 1.5
    params:
      p: [0.7, 0.8, 0.9]
    question: |
      A coin lands heads with probability {{p}}. Four analysts hold different priors
      for that probability and watch the same endless run of tosses. Whose MAP
      estimate fails to converge to {{p}}?
    options:
      - text: The one whose prior is uniform from 0 to 0.6
        right: true
        why: A prior of zero stays zero, so this estimate ends up stuck at 0.6.
      - text: The one whose prior is Beta(1000, 1000)
        name: prior assumed permanent
        why: That is worth about 2,000 tosses, which an endless run swamps.
      - text: The one whose prior is Beta(2, 200), far from the truth
        name: prior assumed permanent
        why: It gives {{p}} a tiny but positive density, which is enough.
      - text: The one whose prior is uniform from 0.65 to 1
        name: prior assumed permanent
        why: It rules out only values that are wrong anyway.
    cue: Each analyst multiplies a prior by the same likelihood.
    hints:
      - The posterior is the prior times the likelihood. What can no likelihood overcome?
    headline: Data overwhelm any prior that leaves the truth possible, and no other.
    solution: |
      The log posterior is the log prior, which is fixed, plus a log-likelihood
      that grows with the number of tosses. Any finite handicap is overcome in
      the end, and MAP approaches the maximum likelihood estimate.

      A prior of zero is an infinite handicap. The estimate then settles on the
      allowed value that fits best, here 0.6.
    sanity: After a million tosses, Beta(1000, 1000) gives about {{(999 + 10^6 * p) / (1998 + 10^6):.4f}}.

  - id: explain-estimator-is-random
    title: How one number can have a variance
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 1
    family: bias-variance-of-estimators
    kind: explain
    minutes: 2.5
    params:
      n: [100, 400, 900]
    question: |
      You sample {{n}} users and find that 20% use a feature. A colleague asks:
      "The true share is fixed and so is your 20%. So what is random, and how
      can your estimate have a bias or a variance?" Answer them.
    points:
      - Probability goes from a known model to data; statistics goes from data back to the model.
      - An estimator is a rule applied to a random sample, and the estimate is one value of it.
      - Its sampling distribution describes what it would give over repeated samples.
      - Bias is that distribution's mean less the truth, and the standard error is its standard deviation.
      - Mean squared error is variance plus squared bias, and more data will not cure biased sampling.
    hints:
      - What would change if you ran the survey again?
    headline: The sample is random, so the rule's output is too; bias and variance describe the rule.
    solution: |
      What is random is who was sampled. Probability tells us what samples a
      known share would produce; statistics uses that to reason backwards from
      the one sample we have.

      "Take the sample proportion" is a rule, and over repeated samples it has a
      distribution. With random sampling that is centred on the truth, so the
      rule is unbiased, and its standard deviation is about
      √(0.2 × 0.8/{{n}}) = {{0.4 / sqrt(n):.3f}}, or {{40 / sqrt(n):.1f}} points.

      Expected squared error is variance plus squared bias. A larger sample
      shrinks the variance. If we reached only keen users, the bias would stay.
    sanity: The rule "always say 20%" has no variance at all, and is useless, so variance alone is no measure of quality.

  - id: explain-likelihood-and-smoothing
    title: Never seen, so impossible?
    archetype: estimation
    patterns: []
    topic: estimation
    difficulty: 2
    family: prior-against-data
    kind: explain
    minutes: 3
    params:
      n: [3, 4, 8]
    question: |
      A new seller has had {{n}} orders and no returns. Explain what maximum
      likelihood says about their return rate, what is wrong with using that,
      and how a prior helps.
    points:
      - Maximum likelihood picks the rate that makes the data most probable, here 0.
      - The likelihood is the chance of the data given the rate, not the chance of the rate.
      - An estimate of 0 is overconfident, and one return would give it infinite log-loss.
      - MAP maximises likelihood times prior, which for a Beta prior adds pseudo-counts.
      - Laplace smoothing gives 1/{{n + 2}}, the posterior mean under a flat prior.
      - The prior's pull fades as orders accumulate.
    hints:
      - How surprising would these data be if the true rate were 10%?
    headline: The best fit to {{n}} orders is a rate of 0, and a prior tempers that until there is more evidence.
    solution: |
      The likelihood is (1 − p)^{{n}}, highest at p = 0. Yet a rate of 10% would give
      these data {{0.9^n:.0%}} of the time, so they hardly show that returns cannot
      happen. Predicting 0 is infinitely costly under log-loss if one does.

      A prior adds imaginary orders. One return and one non-return give
      1/{{n + 2}}: the posterior mean under a flat prior, and also the MAP estimate under
      Beta(2, 2). A prior fitted to other sellers would be better still.

      The imaginary orders are fixed in number, so real ones soon outweigh them.
    sanity: With no returns in 1,000 orders, the smoothed estimate is 1/1002, almost the same as 0.
