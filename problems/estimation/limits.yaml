set: core
problems:
  - id: slow-requests-mean-only
    title: A tail bound from the mean alone
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 1
    family: tail-bounds
    kind: probability
    params:
      mu: [40, 50, 60, 80]
      limit: [150, 200, 250, 300]
    question: |
      A service's response time has mean {{mu}} ms. You know nothing else about
      it, except that it is never negative. What is the largest that the
      probability of a response taking {{limit}} ms or more could be?
    answer: mu / limit
    known:
      - params: {mu: 3.5, limit: 6}
        answer: 7/12
    traps:
      - answer: exp(-limit / mu)
        name: distribution assumed
        why: That is the tail of an exponential distribution. Nothing says that the times are exponential.
      - answer: (mu / limit)^2
        name: wrong inequality
        why: A squared ratio comes from Chebyshev's inequality, which needs the variance.
    hints:
      - If a share p of responses are that slow, how small can the mean be?
      - The slow ones take at least {{limit}} ms each and the others at least 0.
    headline: By Markov's inequality, the mean over the threshold, {{answer}}.
    solution: |
      If a share p of responses take {{limit}} ms or more, they alone contribute at
      least {{limit}}p to the mean, and the rest cannot subtract from it. So
      {{limit}}p ≤ {{mu}}, or p ≤ {{answer}}. This is Markov's inequality.

      The bound is reached when that share takes exactly {{limit}} ms and all the
      others take 0.
    sanity: At a threshold equal to the mean the bound is 1, and a constant response time does reach it.
    follow_up: slow-requests-one-sided

  - id: slow-requests-one-sided
    title: The worst case for one tail
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 4
    family: tail-bounds
    kind: probability
    params:
      mu: [40, 50, 60, 80]
      limit: [150, 200, 250, 300]
      sd: [30, 40, 50, 60]
    let:
      gap: limit - mu
      low: mu - sd^2 / gap
    where: low >= 0 and sd / gap >= 1/4
    question: |
      A service's response time has mean {{mu}} ms and standard deviation {{sd}} ms.
      You know nothing else about it, except that it is never negative. What
      is the largest that the probability of a response taking {{limit}} ms or
      more could be?
    answer: sd^2 / (sd^2 + gap^2)
    known:
      - params: {mu: 50, limit: 150, sd: 50}
        answer: 0.20000
      - params: {mu: 80, limit: 200, sd: 40}
        answer: 0.10000
    traps:
      - answer: sd^2 / gap^2
        name: bound not attained
        why: That is Chebyshev's bound on both tails together. One tail alone cannot reach it.
      - answer: sd^2 / gap^2 / 2
        name: symmetry assumed
        why: Halving Chebyshev's bound needs a symmetric distribution. A lopsided one can put more in one tail.
      - answer: mu / limit
        name: variance ignored
        why: That is Markov's bound. Reaching it takes a larger variance than this service has.
    hints:
      - Mass far above the mean must be balanced by mass below it, and both use up variance.
      - Try a distribution on two values, one of them {{limit}}.
      - To prove it the worst, apply Markov's inequality to (X − {{mu}} + c)² and choose the best c.
    headline: The one-sided Chebyshev bound σ²/(σ² + gap²) is reached by two points, and equals {{answer}}.
    solution: |
      The threshold is {{gap}} above the mean. For any c ≥ 0, reaching it makes
      (X − {{mu}} + c)² at least ({{gap}} + c)². That square has mean {{sd^2}} + c², so
      Markov's inequality bounds the probability by ({{sd^2}} + c²)/({{gap}} + c)².

      The best choice is c = {{sd^2}}/{{gap}}, which gives
      {{sd^2}}/({{sd^2}} + {{gap^2}}) = {{answer}}. This is Cantelli's inequality.

      Put that much probability at {{limit}} and the rest at {{low:decimal}}. The mean and
      variance are right and no time is negative, so the bound is reached.
    sanity: It is below Chebyshev's {{sd^2 / gap^2}} and, unlike that bound, can never exceed 1.

  - id: fill-weight-worst-case
    title: Rejects with no distribution assumed
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 2
    family: tail-bounds
    kind: probability
    params:
      v: [4, 9, 16, 20]
      gap: [6, 8, 10, 12]
    where: v / gap^2 > 0.05
    question: |
      Bags of rice have mean weight 500 g and variance {{v}} g². A bag is rejected
      if it weighs {{500 - gap}} g or less, or {{500 + gap}} g or more. Over all distributions
      with this mean and variance, what is the largest possible probability
      that a bag is rejected?
    answer: v / gap^2
    known:
      - params: {v: 35/12, gap: 2.5}
        answer: 7/15
    traps:
      - answer: 2 * Phi(-gap / sqrt(v))
        name: distribution assumed
        why: That is the figure for normal weights. Other distributions reject far more.
      - answer: sqrt(v) / gap
        name: sd for variance
        why: Chebyshev's bound is the square of that ratio.
    hints:
      - How much does a rejected bag contribute to the variance?
      - Each rejected bag has a squared deviation of at least {{gap^2}}.
    headline: By Chebyshev's inequality, the variance over the squared distance, {{answer}}.
    solution: |
      The variance is the mean squared deviation. If a share p of bags deviate
      by {{gap}} g or more, then {{gap^2}}p ≤ {{v}}, so p ≤ {{answer}}.

      Three points reach the bound: {{v / gap^2 / 2}} of the bags at {{500 - gap}} g, as many at
      {{500 + gap}} g, and the rest at exactly 500 g.
    sanity: With normal weights, {{2 * Phi(-gap / sqrt(v)):.3%}} of bags would be rejected, well below the worst case.

  - id: ratings-hoeffding-bound
    title: An average of bounded ratings
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 3
    family: tail-bounds
    kind: probability
    cases:
      - {lo: 1, hi: 5, gap: 0.4}
      - {lo: 1, hi: 5, gap: 0.2}
      - {lo: 0, hi: 10, gap: 0.5}
      - {lo: 1, hi: 7, gap: 0.6}
    params:
      n: [100, 150, 200, 300]
    let:
      power: 2 * n * gap^2 / (hi - lo)^2
    where: 1 <= power <= 4
    question: |
      You average {{n}} independent ratings from one distribution, each between
      {{lo}} and {{hi}}. What upper bound does the one-sided Hoeffding inequality put
      on the probability that the average exceeds the true mean by {{gap}} or
      more?
    answer: exp(-power)
    known:
      - params: {lo: 1, hi: 6, gap: 2.5, n: 1}
        answer: 0.606530659713
    traps:
      - answer: 2 * exp(-power)
        name: two tails for one
        why: The factor 2 covers errors in both directions. Only an overestimate counts here.
      - answer: exp(-power / 2)
        name: constant dropped
        why: The exponent is 2nt² over the squared range. That has lost the 2.
    hints:
      - The bound falls exponentially in the number of ratings and in the square of the error.
      - For n values between 0 and 1 and an error t, it is exp(−2nt²). Rescale the error by the range.
    headline: The bound is exp(−2nt²/range²) = exp(−{{power:decimal}}), or {{answer}}.
    solution: |
      A variable confined to a range of {{hi - lo}} has variance at most {{hi - lo}}²/4, and
      so an average of n has variance at most v = {{hi - lo}}²/(4n). Hoeffding showed that
      it overshoots by t or more with probability at most exp(−t²/(2v)), the same
      bound as for a normal with that variance.

      The exponent is 2 × {{n}} × {{gap}}²/{{hi - lo}}² = {{power:decimal}}, so the bound is
      exp(−{{power:decimal}}) = {{answer}}.
    sanity: Doubling the number of ratings squares this bound, whereas it would only halve Chebyshev's.

  - id: many-dice-total-spread
    title: The spread of a large total
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 1
    minutes: 2
    family: square-root-scaling
    kind: number
    params:
      n: [24, 30, 36, 48]
      sides: [4, 6, 8]
    let:
      v: (sides^2 - 1) / 12
    question: |
      You roll {{n}} fair dice, each numbered 1 to {{sides}}, and add the faces. What
      is the standard deviation of the total?
    answer: sqrt(n * v)
    model: |
      return sum(die(sides, size=n))
    report: sd
    known:
      - params: {n: 100, sides: 6}
        answer: 17.0782512766
    traps:
      - answer: n * sqrt(v)
        name: sds added
        why: That is one die multiplied by {{n}}. Independent errors partly cancel, so it is variances that add.
      - answer: n * v
        name: variance for sd
        why: That is the variance. Take its square root.
    hints:
      - Which adds across independent dice, the variance or the standard deviation?
      - One die numbered 1 to k has variance (k² − 1)/12.
    headline: Variances add, so it is √{{n}} times one die's standard deviation, {{answer}}.
    solution: |
      One die has mean {{(sides + 1) / 2:decimal}} and variance ({{sides}}² − 1)/12 = {{v}}.

      The dice are independent, so the total has variance {{n}} × {{v}} = {{n * v}}
      and standard deviation {{answer}}.
    sanity: Four times as many dice would quadruple the mean but only double the spread.
    follow_up: many-dice-total-tail

  - id: many-dice-total-tail
    title: A normal curve for a total of dice
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 3
    family: normal-approximation
    kind: probability
    params:
      n: [24, 30, 36, 48]
      sides: [4, 6, 8]
      target: [65, 80, 90, 95, 100, 110, 115, 120, 125, 135, 145, 175, 180, 230]
    let:
      mu: n * (sides + 1) / 2
      v: n * (sides^2 - 1) / 12
      z: (target + 1/2 - mu) / sqrt(v)
    where: 0.55 < z < 1.3
    question: |
      You roll {{n}} fair dice, each numbered 1 to {{sides}}, and add the faces. Using
      the normal approximation with a continuity correction, what is the
      probability that the total is strictly above {{target}}? You may answer in
      terms of Phi, the standard normal CDF.
    answer: Phi(-z)
    approximate: true
    tolerance: 2%
    model: |
      return sum(die(sides, size=n)) > target
    known:
      - params: {n: 100, sides: 6, target: 380}
        answer: 0.0370579576018
    traps:
      - answer: Phi(-(target - mu) / sqrt(v))
        name: continuity correction left out
        why: That cuts at {{target}}, so it counts half of the chance of exactly {{target}}. Cut at {{target + 1/2:decimal}}.
      - answer: Phi(-(target - 1/2 - mu) / sqrt(v))
        name: off by one
        why: That is the chance of {{target}} or more. Strictly above starts at {{target + 1}}.
    hints:
      - Find the mean and variance of the total.
      - Each whole number owns the stretch within 1/2 of it. Where does the first total that counts begin?
    headline: The cut at {{target + 1/2:decimal}} is {{z:.2f}} standard deviations above the mean, which leaves {{answer}}.
    solution: |
      The total has mean {{mu}} and variance {{n}} × {{v / n}} = {{v:decimal}}, so its standard
      deviation is {{sqrt(v):.2f}}. By the central limit theorem it is nearly normal.

      Totals of {{target + 1}} and up correspond to the curve beyond {{target + 1/2:decimal}}. Then
      z = ({{target + 1/2:decimal}} − {{mu}})/{{sqrt(v):.2f}} = {{z:.3f}}, and 1 − Φ(z) = {{answer}}.
    sanity: One standard deviation leaves 0.159 above it, and this cut is {{"further" if z > 1 else "no further"}} out, so the answer is {{"below that" if z > 1 else "at least that"}}.

  - id: two-flippers-tie
    title: A dead heat in coin tossing
    archetype: estimation
    patterns: [symmetry]
    topic: limits
    difficulty: 3
    family: normal-approximation
    kind: probability
    params:
      n: [20, 25, 32, 40, 50, 80, 100]
    question: |
      Two people each toss a fair coin {{n}} times. Estimate the probability that
      they get the same number of heads.
    answer: comb(2 * n, n) / 4^n
    tolerance: 3%
    model: |
      return binomial(n, 1/2) == binomial(n, 1/2)
    known:
      - params: {n: 50}
        answer: 0.0795892373872
    traps:
      - answer: 1 / (n + 1)
        name: outcomes assumed equally likely
        why: The counts are not equally likely. Both crowd near {{n / 2:decimal}}, which makes a tie more common.
      - answer: sqrt(2 / (pi * n))
        name: one noise source ignored
        why: That is the peak of one person's distribution. The difference has twice the variance.
    cue: The coin is fair, so one person's heads can be swapped for tails.
    hints:
      - What are the mean and variance of the difference between the counts?
      - A tie is a strip of width 1 at the peak of a normal curve, whose height is 1/(σ√(2π)).
    headline: The difference has variance {{n / 2:decimal}}, so a tie has a chance near 1/√({{n}}π); exactly, {{answer}}.
    solution: |
      Count the first person's heads and the second person's tails. A tie means
      that these add to {{n}}, which is {{n}} successes in {{2 * n}} fair tosses:
      C({{2 * n}}, {{n}})/2^{{2 * n}} = {{answer}}.

      To get a number by hand, that count has variance {{2 * n}}/4 = {{n / 2:decimal}}. A strip of
      width 1 at the peak of the matching normal curve has area about
      1/√(2π × {{n / 2:decimal}}) = {{1 / sqrt(pi * n):.4f}}.
    sanity: The shares of heads converge, yet an exact tie grows rarer. Four times the tosses roughly halves its chance.

  - id: average-call-length-spread
    title: The noise in an average call
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 1
    family: square-root-scaling
    kind: number
    params:
      n: [4, 5, 6, 8, 9, 10]
      mu: [3, 6, 12]
    question: |
      Call lengths are independent and exponential with mean {{mu}} minutes. A
      dashboard shows the average length of the last {{n}} calls. What is the
      standard deviation of that average, in minutes?
    answer: mu / sqrt(n)
    model: |
      return mean(exponential(1 / mu, size=n))
    report: sd
    known:
      - params: {n: 50, mu: 1}
        answer: 0.141421356237
    traps:
      - answer: mu
        name: sd for standard error
        why: That is the spread of a single call. Averaging reduces it.
      - answer: mu / n
        name: square root forgotten
        why: It is the variance that falls by a factor of {{n}}, so the standard deviation falls by √{{n}}.
    hints:
      - What is the standard deviation of one exponential call?
      - Averaging n independent values divides the variance by n.
    headline: One call's standard deviation, {{mu}}, over √{{n}}, which is {{answer}}.
    solution: |
      An exponential's standard deviation equals its mean, so one call has
      variance {{mu^2}}.

      The total of {{n}} calls has variance {{n * mu^2}}. Dividing the total by {{n}} divides
      the variance by {{n^2}}, leaving {{mu^2 / n}}. Its root is {{answer}}.
    sanity: Halving this standard error would take {{4 * n}} calls, not {{2 * n}}.
    follow_up: average-call-length-skew

  - id: average-call-length-skew
    title: How fast an average loses its skew
    archetype: estimation
    patterns: [linearity]
    topic: limits
    difficulty: 3
    family: square-root-scaling
    kind: number
    params:
      n: [4, 5, 6, 8, 9, 10]
      mu: [3, 6, 12]
    question: |
      Call lengths are independent and exponential with mean {{mu}} minutes. The
      skewness of one call, its third central moment over the cube of its
      standard deviation, is 2. What is the skewness of the average length of
      {{n}} calls?
    answer: 2 / sqrt(n)
    model: |
      z = (mean(exponential(1 / mu, size=n)) - mu) / (mu / sqrt(n))
      # z has mean 0, so taking away 6z only removes noise.
      return z^3 - 6 * z
    known:
      - params: {n: 50}
        answer: 0.282842712475
    traps:
      - answer: 0
        name: limit taken as exact
        why: The average is normal only in the limit. With {{n}} calls it is still skewed.
      - answer: 2 / n
        name: square root forgotten
        why: The third moment of the total grows as n and its cubed standard deviation as n√n, so the ratio falls as 1/√n.
    cue: The cube of a sum expands into terms whose expectations can be taken one at a time.
    hints:
      - Skewness ignores shifts and positive scales, so use the total of the centred calls.
      - Expand the cube of the sum. Which terms have a mean other than zero?
    headline: Third central moments add, as variances do, so skewness falls as 1/√n, to {{answer}}.
    solution: |
      Standardise each call and let S be their sum. In the expansion of S³, any
      term holding some call to the first power has mean 0, by independence.
      Only the {{n}} pure cubes remain, so E[S³] = {{n}} × 2.

      S has standard deviation √{{n}}, so its skewness, and that of the average, is
      {{2 * n}}/(√{{n}})³ = 2/√{{n}} = {{answer}}.
    sanity: One call gives 2, and the limit is the normal's 0. Even 30 calls leave 0.37, so 30 is no magic number.

  - id: spinning-laser-average
    title: Averaging the spots on a wall
    archetype: estimation
    patterns: [geometric]
    topic: limits
    difficulty: 4
    family: heavy-tails
    kind: probability
    cases:
      - {distance: 1 metre, reach: 1 metre, d: 1, c2: 1, angle: 45}
      - {distance: 2 metres, reach: 2 metres, d: 2, c2: 4, angle: 45}
      - {distance: 1 metre, reach: √3 metres, d: 1, c2: 3, angle: 60}
      - {distance: 3 metres, reach: √3 metres, d: 3, c2: 3, angle: 30}
    params:
      n: [4, 9, 16]
    question: |
      A laser stands {{distance}} from an endless straight wall. It fires {{n}}
      times, each at an independent angle uniform between −90° and 90° from
      the perpendicular. You record each spot's signed distance along the wall
      from the point nearest the laser. What is the probability that the
      average of the {{n}} records is within {{reach}} of zero?
    answer: angle / 90
    model: |
      angles = uniform(-pi / 2, pi / 2, size=n)
      spots = d * sin(angles) / cos(angles)
      return abs(mean(spots)) < sqrt(c2)
    traps:
      - answer: 2 / pi * atan(sqrt(n * c2) / d)
        name: finite variance assumed
        why: That shrinks the spread by √{{n}}, which needs a finite variance. These spots do not even have a mean.
      - answer: angle / 180
        name: one tail for two
        why: That covers one side of zero only.
    cue: The angle is uniform, so a stretch of wall has a chance in proportion to the angle it subtends.
    hints:
      - Find the distribution of one spot. Does it have a variance?
      - A standard Cauchy variable has characteristic function exp(−|t|). What is that of an average of n?
    headline: The spots are Cauchy, so their average is no tighter than one spot, and the chance is {{answer}}.
    solution: |
      A spot lies at d tan θ with d = {{d}}, which is a Cauchy variable. Its
      characteristic function is exp(−d|t|), so that of the average is
      exp(−d|t|/{{n}}) to the power {{n}}: the same again. The average is distributed
      exactly as a single spot.

      One spot is within {{reach}} of zero when |tan θ| is below {{"1" if angle == 45 else "√3" if angle == 60 else "1/√3"}}, so when θ
      is within {{angle}}° of the perpendicular. That has probability {{2 * angle}}/180 = {{answer}}.
    sanity: The number of shots drops out. The wildest of n spots is of order n, so dividing by n never tames it.

  - id: jobs-finished-spread
    title: The spread of a day's output
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 5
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

  - id: pick-a-tail-bound
    title: The bound that uses what you know
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 3
    family: tail-bounds
    kind: choice
    minutes: 1.5
    cases:
      - facts: pairwise uncorrelated and have a known variance, but may be dependent, negative and unbounded
        best: chebyshev
      - facts: independent and lie between 0 and 1, with a known variance that is tiny
        best: bernstein
      - facts: independent and lie between 0 and 1, with mean 1/2 and an unknown variance
        best: hoeffding
      - facts: never negative, but may be dependent in any way and may have infinite variance
        best: markov
    question: |
      You want to bound the chance that the average of very many losses
      exceeds their known common mean by a small fixed amount. The losses are
      {{facts}}. Of the inequalities that you can apply, which gives the
      tightest bound?
    options:
      - text: Markov's inequality
        right: best == "markov"
        name: wrong inequality
        why: It needs only a non-negative variable and its mean, and does not improve with the sample size.
      - text: Chebyshev's inequality
        right: best == "chebyshev"
        name: wrong inequality
        why: It needs the variance of the average, for which uncorrelated terms suffice. It falls as 1/n.
      - text: Hoeffding's inequality
        right: best == "hoeffding"
        name: wrong inequality
        why: It needs independent, bounded terms and falls exponentially, but assumes the worst variance for the range.
      - text: Bernstein's inequality
        right: best == "bernstein"
        name: wrong inequality
        why: It needs independent, bounded terms, and beats Hoeffding's only when their variance is known to be small.
    hints:
      - List what each inequality assumes, and strike out those whose assumptions may fail.
    headline: Markov needs a sign, Chebyshev a variance, Hoeffding independence and a range, and Bernstein gains from a small variance too.
    solution: |
      Markov's inequality uses the mean of a non-negative variable. Chebyshev's
      uses a variance, and for uncorrelated terms gives σ²/(nt²).

      For independent terms in [0, 1], Hoeffding's gives exp(−2nt²), as though
      the variance were the largest possible, 1/4. Bernstein's gives
      exp(−nt²/(2σ² + 2t/3)), far smaller when σ² and t are small.

      Here the losses are {{facts}}.
    sanity: The ranking needs many terms. For one die showing 6, Hoeffding's 0.61 is worse than Markov's 0.58 and Chebyshev's 0.47.

  - id: what-becomes-normal
    title: What the central limit theorem is about
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 2
    family: normal-approximation
    kind: choice
    minutes: 1
    question: |
      Order values are independent draws from one right-skewed distribution
      with mean μ and finite variance. As the number of orders n grows, which
      of these approaches a normal distribution with a fixed, positive variance?
    options:
      - text: The sample mean's error, multiplied by √n
        right: true
        why: The error has variance σ²/n, so √n times it has variance σ², and its shape becomes normal.
      - text: The histogram of the n order values themselves
        name: data assumed normal
        why: It approaches the population's own skewed shape.
      - text: The sample mean's error, divided by √n
        name: wrong scaling
        why: The error already shrinks to 0, and dividing only hastens that.
      - text: The total of the orders, less n times μ
        name: wrong scaling
        why: Its variance is nσ², which grows without limit.
    hints:
      - Work out the variance of each candidate.
    headline: √n(sample mean − μ) tends in distribution to a normal with variance σ².
    solution: |
      For independent, identically distributed values with finite variance σ²,
      the sample mean has standard deviation σ/√n. Magnified by √n, its error
      keeps a constant spread, and the theorem says that its distribution tends
      to the normal.

      This describes the mean over repeated samples. The data stay as skewed as ever.
    sanity: A million coin tosses are still all heads or tails, though their average is very nearly normal.

  - id: power-law-claims-average
    title: Averages under a power law
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 3
    family: heavy-tails
    kind: choice
    minutes: 1.5
    params:
      shape: [0.5, 0.8, 1.2, 1.5, 1.8, 2.5, 3]
    question: |
      Insurance claims are independent, and a claim exceeds x with probability
      1/x^{{shape}} for every x ≥ 1. What happens to the average claim as the number
      of claims n grows?
    options:
      - text: It settles to a constant, with normal errors of order 1/√n
        right: shape > 2
        name: finite variance assumed
        why: This needs a finite variance, so an exponent above 2.
      - text: It settles to a constant, with skewed errors larger than order 1/√n
        right: 1 < shape < 2
        name: moments misjudged
        why: This happens with a finite mean and an infinite variance, so an exponent between 1 and 2.
      - text: It never settles, and grows without limit in a series of jumps
        right: shape < 1
        name: moments misjudged
        why: This needs an infinite mean, so an exponent of 1 or less.
      - text: It never settles, yet its distribution approaches a fixed normal curve
        name: limit theorems confused
        why: No exponent does this. Where the central limit theorem holds, the average settles too.
    hints:
      - For which powers k is the mean of claim^k finite?
    headline: The law of large numbers needs a finite mean; the usual central limit theorem needs a finite variance as well.
    solution: |
      The k-th moment is finite only for k below the exponent, here {{shape}}. So the
      mean is {{"finite" if shape > 1 else "infinite"}} and the variance is {{"finite" if shape > 2 else "not finite"}}.

      A finite mean makes the average converge. A finite variance also gives
      normal errors of order 1/√n. With an exponent between 1 and 2 the average
      converges, but its error is dominated by the few largest claims.
    sanity: The largest of n claims is of order n^(1/{{shape}}). Compare that with n for the mean, and with √n for the errors.

  - id: explain-large-numbers-laws
    title: What the law of averages promises
    archetype: estimation
    patterns: []
    topic: limits
    difficulty: 3
    family: law-of-large-numbers
    kind: explain
    minutes: 3
    params:
      lead: [10, 20, 30]
    question: |
      After 100 tosses of a fair coin, heads lead tails by {{lead}}. A friend says
      that the law of large numbers makes tails due. Explain what the weak and
      strong laws do say, and what happens to the lead.
    points:
      - Tosses are independent, so the expected lead stays at {{lead}}.
      - The share of heads converges by dilution, while the typical gap between the counts grows as √n.
      - The weak law says that the chance of missing the mean by any fixed margin tends to 0.
      - The strong law says that, with probability 1, the running average converges along the whole sequence.
      - For independent draws from one distribution both need only a finite mean, and neither gives a rate.
    hints:
      - Treat the difference in counts and the share of heads separately.
    headline: The average converges by swamping the early lead, not by correcting it.
    solution: |
      The coin has no memory. The expected lead after any number of further
      tosses is still {{lead}}, and it wanders by about √n. Divided by n, it vanishes.

      The weak law looks at one large n at a time: a miss by more than ε becomes
      improbable. That alone would let misses recur for ever, more and more
      rarely. The strong law looks at the whole path: with probability 1 there is
      a last miss.

      Both hold for independent draws from one distribution with a finite mean.
      The 1/√n rate is a separate fact, which needs a finite variance.
    sanity: After a million tosses, a lead of {{lead}} moves the share of heads by only {{lead / 2000000:decimal}}.
