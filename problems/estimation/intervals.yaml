set: core
problems:
  - id: visit-length-interval
    title: An interval for a mean
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 1
    family: interval-for-a-mean
    kind: number
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      n: [64, 100, 144]
      m: [3.6, 4.2, 5.0]
      sd: [2.0, 2.4, 3.0]
    let:
      se: sd / sqrt(n)
    where: se / m > 0.04
    question: |
      A random sample of {{n}} visits has mean length {{m}} minutes and standard
      deviation {{sd}} minutes. Using z = 1.96, what is the {{end}} end of the
      two-sided 95% confidence interval for the mean length, in minutes?
    answer: m + sign * 1.96 * se
    tolerance: 0.01
    known:
      - {params: {n: 100, m: 4.2, sd: 2, sign: -1}, answer: 476/125}
      - {params: {n: 100, m: 4.2, sd: 2, sign: 1}, answer: 574/125}
    traps:
      - answer: m + sign * 1.96 * sd
        name: sd for standard error
        why: That uses the spread of single visits. The mean of {{n}} varies much less.
      - answer: m + sign * 1.96 * sd / n
        name: square root forgotten
        why: The standard error divides by √{{n}}, not by {{n}}.
    hints:
      - How much does the mean of {{n}} visits vary from sample to sample?
      - Go 1.96 standard errors from the sample mean.
    headline: The mean {{"plus" if sign > 0 else "minus"}} 1.96 standard errors, {{answer:decimal}} minutes.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}}, so the margin is
      1.96 × {{se:decimal}} = {{1.96 * se:decimal}}.

      The interval runs from {{m - 1.96 * se:decimal}} to {{m + 1.96 * se:decimal}} minutes.
    sanity: The margin is much smaller than {{sd}}, since the interval is for the mean and not for a single visit.

  - id: few-batteries-margin
    title: A margin from a handful of readings
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: interval-for-a-mean
    kind: number
    cases:
      - {n: 4, t: 3.182, next_t: 2.776, t95: 2.353, next_t95: 2.132}
      - {n: 5, t: 2.776, next_t: 2.571, t95: 2.132, next_t95: 2.015}
      - {n: 6, t: 2.571, next_t: 2.447, t95: 2.015, next_t95: 1.943}
    params:
      sd: [6, 10, 12, 15]
    question: |
      The lives of {{n}} batteries, independent and normal, have sample standard
      deviation {{sd}} hours (divisor n − 1). What is the half-width of the exact
      two-sided 95% confidence interval for the mean life, in hours?

      | Distribution | 95th percentile | 97.5th percentile |
      | --- | --- | --- |
      | t, {{n - 1}} degrees of freedom | {{t95}} | {{t}} |
      | t, {{n}} degrees of freedom | {{next_t95}} | {{next_t}} |
      | Standard normal | 1.645 | 1.960 |
    answer: t * sd / sqrt(n)
    tolerance: 1%
    known:
      - {params: {n: 50, sd: 15, t: 2.00957523712924}, answer: 4.26295283244}
      - {params: {n: 100, sd: 2, t: 1.96}, answer: 49/125}
    traps:
      - answer: 1.96 * sd / sqrt(n)
        name: z for t
        why: That treats the standard deviation as known. Estimating it from {{n}} values needs a wider margin.
      - answer: next_t * sd / sqrt(n)
        name: off by one
        why: Fitting the mean uses one degree of freedom, leaving {{n - 1}}.
      - answer: t95 * sd / sqrt(n)
        name: one tail for two
        why: That leaves 5% in each tail, so it is a 90% interval.
    hints:
      - The standard deviation was estimated. Which distribution allows for that?
      - Leave 2.5% in each tail, with one degree of freedom fewer than the sample size.
    headline: The t value for {{n - 1}} degrees of freedom times the standard error, {{answer:decimal}} hours.
    solution: |
      For normal data, the sample mean's error divided by s/√n follows a t
      distribution with n − 1 = {{n - 1}} degrees of freedom. It lies within ±{{t}} with
      probability 95%.

      The half-width is {{t}} × {{sd}}/√{{n}} = {{answer:decimal}} hours.
    sanity: It is {{t / 1.96 - 1:.0%}} wider than the z interval. With 50 batteries the gap would be under 3%.

  - id: tighter-and-surer-poll
    title: Paying for a tighter interval
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: square-root-scaling
    kind: number
    cases:
      - {level: 90%, z: 1.645, new_level: 95%, new_z: 1.96}
      - {level: 95%, z: 1.96, new_level: 99%, new_z: 2.576}
      - {level: 95%, z: 1.96, new_level: 90%, new_z: 1.645}
    params:
      margin: [4, 6]
      new_margin: [1, 2, 3]
    where: margin >= 2 * new_margin
    question: |
      A poll has a margin of ±{{margin}} points at {{level}} confidence (z = {{z}}). The
      client wants ±{{new_margin}} at {{new_level}} confidence (z = {{new_z}}). The population is huge,
      and its variance stays the same. By what factor must the sample size be
      multiplied?
    answer: (new_z / z * margin / new_margin)^2
    tolerance: 2%
    known:
      - {params: {z: 1.96, new_z: 1.96, margin: 2, new_margin: 1}, answer: 4}
    traps:
      - answer: new_z / z * margin / new_margin
        name: square root forgotten
        why: That is the factor for √n. Square it.
      - answer: (margin / new_margin)^2
        name: confidence level ignored
        why: That keeps the confidence at {{level}}.
    hints:
      - Write the margin in terms of z, σ and n.
      - Solve for n, and take the ratio of new to old.
    headline: Sample size goes as the square of z over the margin, so the factor is {{answer:decimal}}.
    solution: |
      The margin is zσ/√n, so n = (zσ/margin)², and σ cancels from the ratio.

      The new margin multiplies n by ({{margin}}/{{new_margin}})² = {{(margin / new_margin)^2}}, and the new level by
      ({{new_z}}/{{z}})² = {{(new_z / z)^2:.3f}}. Together they make {{answer:decimal}}.
    sanity: At a fixed confidence level, halving the margin takes four times the sample.

  - id: rare-clicks-wilson-end
    title: An interval that stays above zero
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 3
    minutes: 4
    family: interval-for-a-proportion
    kind: probability
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      k: [2, 3, 4]
      n: [20, 50, 100]
      z: 2
    let:
      root: z * sqrt(k * (n - k) / n + z^2 / 4)
    question: |
      An advert gets {{k}} clicks from {{n}} independent views. The Wilson interval
      holds every click rate p for which the observed share is within {{z}}
      standard errors of p, the standard error being worked out from p itself.
      What is its {{end}} end?
    answer: (k + z^2 / 2 + sign * root) / (n + z^2)
    tolerance: 1%
    known:
      - {params: {k: 2, n: 100, z: 1.96, sign: -1}, answer: 0.00550185223497}
      - {params: {k: 2, n: 100, z: 1.96, sign: 1}, answer: 0.070013162942}
    traps:
      - answer: k / n + sign * z * se_proportion(k / n, n)
        name: wald for wilson
        why: That is the Wald interval, which works out the standard error from the observed share.
    hints:
      - At either end, the gap between the observed share and p is exactly {{z}} standard errors.
      - Square ({{k}} − {{n}}p) = ±{{z}}√({{n}}p(1 − p)) to get a quadratic in p.
    headline: The ends are the roots of a quadratic in p, and the {{end}} one is {{answer}}.
    solution: |
      In counts, the ends satisfy ({{k}} − {{n}}p)² = {{z^2}} × {{n}}p(1 − p). Dividing by {{n}} and
      collecting terms, {{n + z^2}}p² − {{2 * k + z^2}}p + {{k^2 / n:decimal}} = 0.

      The roots are ({{k + z^2 / 2}} ± √{{z^2 * (k * (n - k) / n + z^2 / 4):decimal}})/{{n + z^2}}, and the {{end}} one is {{answer}}.

      The centre is the share after adding two clicks and two misses.
    sanity: Both ends are positive, as they must be once anyone has clicked. The Wald interval starts at {{k / n - z * se_proportion(k / n, n):.4f}}.

  - id: wald-real-coverage
    title: How often a 95% interval really covers
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 4
    family: interval-for-a-proportion
    kind: probability
    cases:
      - {n: 5, p: 0.2}
      - {n: 4, p: 0.25}
      - {n: 6, p: 0.1}
      - {n: 8, p: 0.1}
      - {n: 10, p: 0.1}
      - {n: 6, p: 0.2}
      - {n: 5, p: 0.3}
      - {n: 5, p: 0.1}
    let:
      covering: |
        [k for k in range(n + 1) if (k / n - p)^2 <= 4 * k * (n - k) / n^3]
      top: max(covering)
    where: covering == range(1, top + 1)
    question: |
      Parts are faulty independently with probability {{p}}. An inspector who does
      not know this tests {{n}} parts, finds a share s faulty, and reports
      s ± 2√(s(1 − s)/{{n}}) as a 95% interval. What is the exact probability that
      the interval contains {{p}}?
    answer: sum(binomial_pmf(k, n, p) for k in covering)
    model: |
      share = binomial(n, p) / n
      return (share - p)^2 <= 4 * share * (1 - share) / n
    known:
      - params: {n: 30, p: 0.1}
        answer: 0.808521
    traps:
      - answer: 0.95
        name: nominal coverage trusted
        why: That is the label, which rests on a normal approximation that fails here.
      - answer: binomial_cdf(top, n, p)
        name: zero width overlooked
        why: That counts a sample with no faults as a success. Its interval is the single point 0.
    hints:
      - There are only {{n + 1}} possible intervals. Which of them contain {{p}}?
      - Look at a count of 0 first, then find the largest count whose interval still reaches down to {{p}}.
    headline: Only counts from 1 to {{top}} give an interval that covers, and they have probability {{answer:.4f}}.
    solution: |
      With no faults the interval is the single point 0, a miss. That alone has
      probability {{1 - p:decimal}}^{{n}} = {{(1 - p)^n:.4f}}.

      Counts from 1 to {{top}} cover {{p}}. The lower end is
      {{top / n - 2 * se_proportion(top / n, n):.3f}} at {{top}} faults but {{(top + 1) / n - 2 * se_proportion((top + 1) / n, n):.3f}} at {{top + 1}}, and it stays too
      high from there on.

      Adding the binomial probabilities of 1 to {{top}} faults gives {{answer:.4f}}.
    sanity: It cannot exceed {{1 - (1 - p)^n:.4f}}, the chance of seeing any fault. Even 30 parts at a rate of 0.1 give only 81%.

  - id: median-between-order-statistics
    title: An interval with no distribution assumed
    archetype: estimation
    patterns: [complement, symmetry]
    topic: intervals
    difficulty: 3
    family: ranks-and-the-median
    kind: probability
    cases:
      - {k: 1, low: lowest, high: highest}
      - {k: 2, low: second lowest, high: second highest}
      - {k: 3, low: third lowest, high: third highest}
    params:
      n: 4..9
    let:
      ways: sum(comb(n, j) for j in range(k))
    where: n > 2 * k and ways / 2^n > 0.03
    question: |
      You draw {{n}} salaries independently from an unknown continuous
      distribution. What is the probability that the distribution's median lies
      between the {{low}} and the {{high}} of them?
    answer: 1 - 2 * ways / 2^n
    model: |
      salaries = sorted(exponential(1, size=n))
      return salaries[k - 1] < log(2) < salaries[n - k]
    traps:
      - answer: 1 - ways / 2^n
        name: one tail for two
        why: The interval can miss by being too high or by being too low.
      - answer: (n + 1 - 2 * k) / (n + 1)
        name: prediction for confidence
        why: That is the chance that one more salary falls in the interval.
    cue: Landing between two values has two simple ways to fail, too high and too low.
    hints:
      - Record only whether each salary is above or below the true median.
      - The number below is binomial. For which counts does the interval miss?
    headline: Each salary is a fair coin toss about the median, so the coverage is one minus two binomial tails, {{answer}}.
    solution: |
      Each salary falls below the median with probability 1/2. The interval is
      wholly above the median when the number that do is less than {{k}}, which
      has probability {{ways}}/{{2^n}}.

      It is wholly below just as often, and cannot be both. The coverage is
      1 − 2 × {{ways}}/{{2^n}} = {{answer}}.
    sanity: Two salaries straddle the median half the time, whatever the distribution's shape.

  - id: bootstrap-median-repeats
    title: The lumpy bootstrap of a median
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 4
    family: ranks-and-the-median
    kind: probability
    cases:
      - {xs: [12, 15, 21, 30, 44], rank: 2}
      - {xs: [12, 15, 21, 30, 44], rank: 3}
      - {xs: [8, 11, 19, 23, 37], rank: 4}
      - {xs: [8, 11, 19, 23, 37], rank: 3}
      - {xs: [5, 9, 14, 16, 22, 31, 48], rank: 3}
      - {xs: [5, 9, 14, 16, 22, 31, 48], rank: 4}
      - {xs: [7, 10, 13, 20, 26, 29, 55], rank: 6}
    let:
      n: len(xs)
      half: (n + 1) / 2
      value: xs[rank - 1]
      upto: 1 - binomial_cdf(half - 1, n, rank / n)
      below: 1 - binomial_cdf(half - 1, n, (rank - 1) / n)
    question: |
      Your data are {{xs}}. To build a percentile bootstrap interval for the
      median, you draw {{n}} values from them uniformly with replacement and take
      the median of those. What is the probability that this median is
      exactly {{value}}?
    answer: upto - below
    model: |
      return sorted(choice(xs, size=n))[n // 2] == value
    traps:
      - answer: 1 / n
        name: outcomes assumed equally likely
        why: That is the chance for a single draw. A median favours the middle values.
      - answer: upto
        name: cumulative for exact
        why: That is the chance of {{value}} or less.
    hints:
      - It is easier to find the chance that the median is at most {{value}}.
      - That happens when {{half}} or more of the {{n}} draws are at most {{value}}.
    headline: It is the difference of two binomial tails, {{answer:decimal}}.
    solution: |
      The median is at most {{value}} when {{half}} or more draws are at most {{value}}. Each draw
      has chance q = {{rank}}/{{n}} of that, so add C({{n}}, j) q^j (1 − q)^({{n}} − j) for j from
      {{half}} to {{n}}. This binomial tail is {{upto:.4f}}.

      The median is below {{value}} when {{half}} or more draws are below it, which is the
      same sum with q = {{rank - 1}}/{{n}}. That tail is {{below:.4f}}, and the difference is {{answer:decimal}}.

      The percentile interval runs between the values at which these cumulative
      chances reach 2.5% and 97.5%.
    sanity: Only {{n}} medians are possible, so however many resamples you take, the interval's ends are data points.

  - id: replication-inside-interval
    title: Will the repeat land in the interval?
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 3
    family: real-coverage
    kind: probability
    params:
      n: [12, 24, 36]
      m: [2, 3, 4, 12, 36]
    let:
      stretch: sqrt(1 + n / m)
    where: n / m < 10
    question: |
      A lab averages {{n}} normal readings of known standard deviation σ, and
      reports that average ± 1.96σ/√{{n}}. A second lab averages {{m}} readings from
      the same distribution. All readings are independent. Before either lab
      starts, what is the probability that the second average will fall in the
      first lab's interval? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(1.96 / stretch) - 1
    tolerance: 0.005
    model: |
      first = mean(normal(20, 3, size=n))
      second = mean(normal(20, 3, size=m))
      return abs(second - first) < 1.96 * 3 / sqrt(n)
    traps:
      - answer: 0.95
        name: prediction for confidence
        why: That is the chance of covering the true mean. The second average has noise of its own.
      - answer: 2 * Phi(1.96 * sqrt(m / n)) - 1
        name: one noise source ignored
        why: That assumes that the first interval is centred on the true mean.
    hints:
      - What is the distribution of the difference between the two averages?
      - Its variance is σ²/{{n}} + σ²/{{m}}. Express the half-width in its standard deviations.
    headline: Both averages are noisy, so the margin is only {{1.96 / stretch:.2f}} standard deviations of their gap, which gives {{answer}}.
    solution: |
      The difference between the averages is normal with mean 0 and variance
      σ²/{{n}} + σ²/{{m}}, which is {{1 + n / m}} times the first average's variance.

      The half-width is therefore 1.96/√({{1 + n / m}}) = {{1.96 / stretch:.3f}} standard deviations
      of the difference. The probability is 2Φ({{1.96 / stretch:.3f}}) − 1 = {{answer}}.
    sanity: Only an infinitely large second study would land inside 95% of the time. An equal one does so 83% of the time.
    follow_up: error-bars-fail-to-overlap

  - id: error-bars-fail-to-overlap
    title: Error bars that do not touch
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 4
    minutes: 4
    family: real-coverage
    kind: probability
    params:
      n: [12, 24, 36]
      m: [2, 3, 4, 12, 36]
    let:
      z: (sqrt(n) + sqrt(m)) / sqrt(n + m)
    question: |
      One lab takes {{n}} readings and another takes {{m}} readings. All are
      independent, from one normal distribution of known standard deviation.
      Each lab plots its average with a bar reaching one standard error to
      either side. What is the probability that the two bars do not overlap?
      You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-z)
    tolerance: 0.003
    model: |
      first = normal(20, 3 / sqrt(n))
      second = normal(20, 3 / sqrt(m))
      return abs(first - second) > 3 / sqrt(n) + 3 / sqrt(m)
    traps:
      - answer: 2 * Phi(-1)
        name: sds added
        why: That takes the sum of the standard errors for the standard error of the difference. It is variances that add.
      - answer: Phi(-z)
        name: one tail for two
        why: Either lab's bar could be the higher one.
    hints:
      - How far apart must the averages be for the bars to clear each other?
      - The bars' lengths add, but the standard error of the difference is the root of a sum of squares.
    headline: The bars part at {{z:.2f}} standard errors of the difference, which happens with probability {{answer}}.
    solution: |
      In units of σ, the bars part when the averages differ by more than
      1/√{{n}} + 1/√{{m}} = {{1 / sqrt(n) + 1 / sqrt(m):.4f}}.

      The difference is normal with mean 0 and standard deviation
      √(1/{{n}} + 1/{{m}}) = {{sqrt(1 / n + 1 / m):.4f}}. The ratio is z = {{z:.3f}}, and the two tails
      hold 2Φ(−z) = {{answer}}.

      So bars that only just part are far from significant at 5%. With 95% bars
      the test would be too strict instead, parting with probability {{2 * Phi(-1.96 * z):.4f}}.
    sanity: The ratio z is always between 1 and √2, so the answer lies between 0.157 and 0.318.

  - id: clustered-sessions-coverage
    title: Many sessions, few users
    archetype: estimation
    patterns: [linearity]
    topic: intervals
    difficulty: 4
    family: real-coverage
    kind: probability
    params:
      users: [10, 20]
      m: [6, 11, 16, 21]
      rho: [0.2, 0.3, 0.5]
    let:
      effect: 1 + (m - 1) * rho
    question: |
      You log {{m}} session scores from each of {{users}} independent users. Scores are
      jointly normal, with a common mean and known standard deviation σ. Any
      two from the same user have correlation {{rho}}. An analyst reports the
      overall average ± 1.96σ/√{{users * m}}. What is the probability that this interval
      contains the true mean? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(1.96 / sqrt(effect)) - 1
    tolerance: 0.005
    model: |
      tastes = normal(0, sqrt(rho), size=users)
      session_noise = normal(0, sqrt((1 - rho) * users * m))
      average = (m * sum(tastes) + session_noise) / (users * m)
      return abs(average) < 1.96 / sqrt(users * m)
    traps:
      - answer: 0.95
        name: assumed independence
        why: That needs {{users * m}} independent scores. Sessions of one user partly repeat each other.
      - answer: 2 * Phi(1.96 / effect) - 1
        name: variance for sd
        why: The variance grows by a factor of {{effect:decimal}}, and the standard error by its root.
    cue: The variance of an average expands into a term for every pair of scores.
    hints:
      - Find the true variance of the overall average.
      - One user's total has {{m}} variance terms and {{m * (m - 1)}} covariance terms.
    headline: The true variance is {{effect:decimal}} times the one assumed, so the coverage falls to {{answer}}.
    solution: |
      One user's total has variance {{m}}σ² + {{m * (m - 1)}} × {{rho}}σ² = {{effect:decimal}} × {{m}}σ². Users are
      independent, so the overall average also has {{effect:decimal}} times the variance
      that the analyst assumed. This factor is the design effect.

      The margin is really 1.96/√{{effect:decimal}} = {{1.96 / sqrt(effect):.3f}} standard errors, and the
      coverage is 2Φ({{1.96 / sqrt(effect):.3f}}) − 1 = {{answer}}.
    sanity: Zero correlation restores 95%. More users would not, since the true and the assumed errors shrink together.

  - id: two-readings-far-apart
    title: A 50% interval that you can trust more
    archetype: estimation
    patterns: [geometric, bayes]
    topic: intervals
    difficulty: 4
    family: real-coverage
    kind: probability
    params:
      reach: [3, 4, 5, 6, 10]
      gap: [2, 3, 4]
    let:
      d: gap / (2 * reach)
    where: 0.15 <= d <= 0.4
    question: |
      Two sonar readings of a wreck's position along a channel have independent
      errors, each uniform between −{{reach}} and {{reach}} metres. The stretch between the
      readings is a 50% confidence interval for the position. You learn only
      that the readings are more than {{gap}} metres apart. What is now the
      probability that the wreck lies between them?
    answer: (1/2 - d^2) / (1 - d)^2
    model: |
      first = uniform(-reach, reach)
      second = uniform(-reach, reach)
      given(abs(first - second) > gap)
      return first * second < 0
    traps:
      - answer: 1/2
        name: nominal coverage trusted
        why: That averages over all pairs of readings. Wide intervals cover more often than narrow ones.
      - answer: 1/2 - d^2
        name: joint for conditional
        why: That is the chance of being wide and covering. Divide by the chance of being wide.
    cue: Two independent uniform errors make a point in a square, and both events are regions of it.
    hints:
      - Draw the square of possible errors. Where is the wreck between the readings?
      - Readings far apart fill two corner triangles. How much of them lies where the errors have opposite signs?
    headline: Compare the area that is wide and covers with the area that is wide, which gives {{answer}}.
    solution: |
      The two errors are uniform on a square of side {{2 * reach}}. They differ by more than
      {{gap}} in two corner triangles with legs {{2 * reach - gap}}, of total area {{(2 * reach - gap)^2}}.

      The wreck is between the readings when the errors have opposite signs: two
      quadrants, of total area {{2 * reach^2}}. In each, a triangle with legs {{gap}} has the
      readings too close, which leaves {{2 * reach^2}} − {{gap^2}} = {{2 * reach^2 - gap^2}}.

      The ratio of the areas is {{answer}}. A confidence level describes the
      procedure, not the interval in hand.
    sanity: Readings more than {{reach}} metres apart must straddle the wreck, and a required gap of 0 gives back 1/2.

  - id: what-coverage-promises
    title: What the 95% refers to
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: reading-an-interval
    kind: choice
    minutes: 1
    params:
      lo: [31, 42, 56]
      width: [4, 6]
    question: |
      From a large random sample, a 95% confidence interval for mean order value
      runs from \${{lo}} to \${{lo + width}}. Which statement does that justify?
    options:
      - text: About 95% of intervals made this way contain the true mean
        right: true
        why: The level is the success rate of the procedure over repeated samples.
      - text: About 95% of orders are worth between \${{lo}} and \${{lo + width}}
        name: prediction for confidence
        why: The interval is for the mean. Single orders vary far more.
      - text: About 95% of repeat samples would have a mean between \${{lo}} and \${{lo + width}}
        name: one noise source ignored
        why: This interval is itself off centre. On average it catches about 83% of repeat means.
      - text: Whatever you believed before, the mean is now 95% likely to be in this range
        name: confidence for credibility
        why: A probability for the mean is a posterior, and depends on the prior.
    hints:
      - What changes from one sample to the next, the true mean or the interval?
    headline: The interval is random and the mean is fixed; 95% is how often the method succeeds.
    solution: |
      Before sampling, there is a 95% chance that the sample mean will land within
      1.96 standard errors of the truth, and so that the interval will cover it.

      This particular interval either covers or does not. A probability for that
      needs a prior; with a flat one it would be close to 95%, but with strong
      outside knowledge it could be quite different.
    sanity: A bigger sample shrinks the interval towards a point, which surely cannot hold 95% of orders.

  - id: pick-an-interval-method
    title: Choosing how to build the interval
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: choosing-an-interval
    kind: choice
    minutes: 1
    cases:
      - {target: a defect rate, data: 1 defect in 40 independent parts, best: wilson}
      - {target: a crash rate, data: no crashes in 60 independent runs, best: wilson}
      - {target: a mean weight, data: 6 independent and roughly normal weights, best: t}
      - {target: a mean voltage, data: 8 independent and roughly normal readings, best: t}
      - {target: the ratio of median to mean income, data: 5000 independent incomes, best: bootstrap}
      - {target: the interquartile range of load times, data: 3000 independent loads, best: bootstrap}
    question: |
      You need a 95% confidence interval for {{target}}, and have
      {{data}}. Nothing else is known. Which method suits best?
    options:
      - text: The Wilson score interval
        right: best == "wilson"
        name: wrong interval method
        why: It is for a proportion, and holds up with few successes or none.
      - text: The t interval for a mean
        right: best == "t"
        name: wrong interval method
        why: It is for the mean of roughly normal data, and allows for estimating the spread.
      - text: The percentile bootstrap
        right: best == "bootstrap"
        name: wrong interval method
        why: It handles awkward statistics in large samples. It is too narrow with few values or few events.
      - text: The estimate ± 1.96 s/√n
        name: normal approximation trusted
        why: It applies to a mean or proportion, and only with plenty of values or events.
    hints:
      - Is the target a proportion, a mean or something else? Is the sample informative enough to stand in for the population?
    headline: Wilson for proportions, t for small normal samples, and the bootstrap for awkward statistics with plenty of data.
    solution: |
      With few events, a standard error worked out from the observed share is
      unreliable, so use Wilson. With a few normal values, use t, which widens the
      interval for the uncertain spread. For a statistic with no handy standard
      error, resample, provided that the sample is large.

      Here the target is {{target}}, with {{data}}.
    sanity: The bootstrap is no cure for small samples. With no events observed, every resample has none, and the interval has no width.

  - id: baseline-inside-the-interval
    title: A baseline inside the interval
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: reading-an-interval
    kind: choice
    minutes: 1
    params:
      base: [70, 75, 82]
      above: [5, 7]
    question: |
      A new process has a 95% confidence interval for its yield of {{base - 1}}% to
      {{base + above}}%. The old process is known to yield exactly {{base}}%. What should you
      conclude?
    options:
      - text: The data fit both no gain and a gain of several points
        right: true
        why: The interval allows changes from −1 to +{{above}} points.
      - text: The new process has been shown to yield the same as the old
        name: no evidence for no effect
        why: The interval contains {{base + above - 1}}% as well. Failing to rule out a value does not establish it.
      - text: The gain is significant at 5%, as most of the interval is above {{base}}%
        name: interval misread
        why: The matching two-sided test rejects only values outside the interval.
      - text: Every yield in the interval fits the data equally well
        name: interval misread
        why: Values near the centre fit better than those near the ends.
    hints:
      - Which values would a two-sided test at 5% fail to reject?
    headline: The baseline is not ruled out, and neither is a useful gain, so the result is inconclusive.
    solution: |
      A 95% interval holds the values that a two-sided 5% test would not reject.
      It contains {{base}}%, so the difference is not significant.

      It also reaches {{above}} points higher, and its centre is {{(above - 1) / 2}} points higher.
      If a gain like that matters, gather more data. Showing sameness would take
      an interval lying wholly within a margin too small to matter.
    sanity: A tiny sample gives an interval that contains almost any baseline, and plainly proves nothing.

  - id: explain-prediction-interval
    title: The mean delivery and the next delivery
    archetype: estimation
    patterns: []
    topic: intervals
    difficulty: 2
    family: reading-an-interval
    kind: explain
    minutes: 2.5
    params:
      n: [100, 400]
      sd: [5, 10]
    question: |
      From {{n}} deliveries with standard deviation {{sd}} minutes, the 95% confidence
      interval for the mean time, in minutes, is 40 ± {{2 * sd / sqrt(n):decimal}}. A manager wants to
      promise customers that window. Explain the mistake, and what to quote
      instead.
    points:
      - The confidence interval is about the mean, not about a single delivery.
      - A prediction interval adds the variance of one delivery to that of the estimated mean.
      - For normal times it is about 40 ± {{2 * sd}} minutes.
      - More data shrink the confidence interval towards nothing, but not the prediction interval.
      - Prediction depends on the distribution's shape, so for skewed times use observed percentiles.
    hints:
      - If you knew the mean exactly, how well could you predict one delivery?
    headline: Customers get one delivery, not the average, so quote a prediction interval of about ±{{2 * sd}} minutes.
    solution: |
      The narrow interval says how well we know the average. A new delivery
      differs from our estimate for two independent reasons: its own variation,
      σ², and the estimate's error, σ²/n.

      For normal times, the 95% prediction interval is about
      40 ± 2 × {{sd}} × √(1 + 1/{{n}}), or ±{{2 * sd}} minutes. More data remove only the 1/n.

      No averaging makes a single delivery normal, and such times are usually
      skewed, so I would base the promise on observed percentiles.
    sanity: With normal times, only about {{2 * Phi(2 / sqrt(n + 1)) - 1:.0%}} of deliveries would arrive in the manager's window.
