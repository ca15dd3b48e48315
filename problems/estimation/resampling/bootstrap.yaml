set: core
problems:
  - id: bootstrap-median-repeats
    title: The lumpy bootstrap of a median
    archetype: estimation
    patterns: []
    topic: resampling
    difficulty: 4
    family: bootstrap
    kind: probability
    cases:
      - {xs: [12, 15, 21, 30, 44], rank: 2}
      - {xs: [12, 15, 21, 30, 44], rank: 3}
      - {xs: [8, 11, 19, 23, 37], rank: 4}
      - {xs: [8, 11, 19, 23, 37], rank: 3}
      - {xs: [5, 14, 31], rank: 2}
      - {xs: [9, 16, 48], rank: 3}
      - {xs: [7, 13, 20, 29, 55], rank: 5}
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
        name: assumed equally likely
        why: That is the chance for a single draw. A median favours the middle values.
      - answer: upto
        name: point for tail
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
    general: For n distinct values with n odd, the resampled median is at most the r-th smallest with probability P(B > n/2), where B is Binomial(n, r/n).
    steps:
      - question: For the median to be {{value}} or less, at least how many of the {{n}} draws must be {{value}} or less?
        answer: half
        why: The middle draw and all those beneath it. "At most" becomes a count, which "exactly" does not.
      - question: What is the probability that the median is {{value}} or less?
        kind: probability
        answer: upto
        why: Each draw qualifies with chance {{rank}}/{{n}}, so this is a binomial tail.
      - question: What is the probability that it is less than {{value}}?
        kind: probability
        answer: below
        why: It is the same tail with chance {{rank - 1}}/{{n}}.
      - question: What is the probability that it is exactly {{value}}?
        kind: probability
        answer: upto - below
        why: Subtract one cumulative probability from the other.

  - id: bootstrap-error-of-a-mean
    title: The bootstrap with no computer
    archetype: estimation
    patterns: []
    topic: resampling
    difficulty: 2
    family: bootstrap
    kind: number
    cases:
      - {xs: [2, 4, 6, 12]}
      - {xs: [1, 1, 7, 7]}
      - {xs: [3, 5, 7, 9]}
      - {xs: [2, 2, 2, 10]}
      - {xs: [1, 3, 5, 7, 9]}
      - {xs: [4, 4, 5, 7, 10]}
    let:
      n: len(xs)
    question: |
      Your data are {{xs}}. You draw {{n}} values from them uniformly with replacement, record
      their mean, and repeat without end. What is the standard deviation of the recorded means?
    answer: sqrt(var(xs) / n)
    model: return mean(choice(xs, size=n))
    report: sd
    traps:
      - answer: sqrt(var(xs, ddof=1) / n)
        name: wrong degrees of freedom
        why: The data are the whole population for these draws, so their variance divides by {{n}}.
      - answer: std(xs)
        name: sd for standard error
        why: That is the spread of one draw, not of a mean of {{n}}.
    hints:
      - What is the variance of a single draw from the list?
      - Draws with replacement are independent.
    headline: One draw has variance {{var(xs):decimal}}, so a mean of {{n}} has standard deviation {{answer}}.
    solution: |
      One draw has mean {{mean(xs):decimal}} and variance
      {{sum((x - mean(xs))^2 for x in xs)}}/{{n}} = {{var(xs):decimal}}. The draws are
      independent, so their mean has variance {{var(xs):decimal}}/{{n}}. The root, {{answer}}, is
      the bootstrap standard error.
    sanity: The usual s/√n is {{sqrt(var(xs, ddof=1) / n):.3f}}. The bootstrap is a little too narrow in small samples.
    general: The bootstrap standard error of a mean is (s/√n)√((n − 1)/n), where s² has divisor n − 1.

  - id: resample-tops-out-second
    title: The bootstrap of a maximum
    archetype: estimation
    patterns: [complement]
    topic: resampling
    difficulty: 3
    family: bootstrap
    kind: probability
    params:
      n: 2..12
    symbols: [n]
    question: |
      A load test records {{n}} different response times, where {{n}} ≥ 2. You draw {{n}} values
      from them uniformly with replacement. What is the probability that the largest value drawn
      is the second largest of the original times?
    answer: (1 - 1/n)^n - (1 - 2/n)^n
    model: return max(die(n, size=n)) == n - 1
    traps:
      - answer: (1 - 1/n)^n
        name: point for tail
        why: That is the chance of the second largest or anything lower.
      - answer: (1 - 1/n)^n * (1 - (1 - 1/n)^n)
        name: assumed independence
        why: Once the largest is known to be absent, each draw is more likely to be the second largest.
    cue: That a value appears at least once is awkward to count, and that it never appears is a single power.
    hints:
      - What is the chance that the slowest time is never drawn?
      - Remove the resamples that miss the top two.
    headline: Miss the largest, but not both of the top two, which gives {{answer}}.
    solution: |
      Every draw avoids the largest with probability (1 − 1/n)ⁿ. Every draw avoids the top two
      with probability (1 − 2/n)ⁿ, and that event lies inside the first. The difference is
      {{answer}}.

      For large n the resampled maximum is the sample's own about 63% of the time, and the
      runner-up 23%. It never becomes smooth and never exceeds the data, so the bootstrap fails
      for a maximum.
    sanity: With two times, both draws must be the smaller, and the formula gives 1/4.
    general: The k-th largest tops the resample with probability (1 − (k − 1)/n)ⁿ − (1 − k/n)ⁿ.
    steps:
      - question: What is the probability that the largest time is never drawn?
        kind: probability
        answer: (1 - 1/n)^n
        why: Each of the independent draws must avoid one value.
      - question: What is the probability that neither of the top two is drawn?
        kind: probability
        answer: (1 - 2/n)^n
        why: Now each draw must avoid two values.
      - question: What is the probability that the largest drawn is the second largest?
        kind: probability
        answer: (1 - 1/n)^n - (1 - 2/n)^n
        why: It is the first event without the second.

  - id: bootstrap-corrects-an-area
    title: Measuring a bias by resampling
    archetype: estimation
    patterns: []
    topic: resampling
    difficulty: 3
    family: bootstrap
    kind: number
    cases:
      - {xs: [1, 3, 8]}
      - {xs: [2, 2, 8]}
      - {xs: [1, 5, 9]}
      - {xs: [1, 1, 7, 7]}
      - {xs: [2, 2, 2, 10]}
      - {xs: [1, 3, 4, 12]}
    let:
      n: len(xs)
      centre: mean(xs)
      bias: var(xs) / n
    question: |
      Rough independent readings of the side of a square plot are {{xs}}. You estimate its area by
      the square of their mean. You then estimate that estimator's bias with the ordinary
      bootstrap, using endlessly many resamples, and remove it. What is the corrected estimate?
    answer: centre^2 - bias
    model: |
      estimate = mean(xs)^2
      error = mean(choice(xs, size=n))^2 - estimate
      return estimate - error
    traps:
      - answer: centre^2 + bias
        name: sign reversed
        why: That is the mean of the resampled estimates, which carries the bias twice.
      - answer: centre^2
        name: assumed unbiased
        why: The mean is unbiased, but its square is too large on average.
      - answer: centre^2 - var(xs, ddof=1) / n
        name: wrong degrees of freedom
        why: That is the exactly unbiased estimate. The bootstrap's population is the data, whose variance divides by {{n}}.
    hints:
      - In the resampling world the true area is {{centre^2}}. What does the estimator average there?
      - The mean of a square is the square of the mean plus the variance.
    headline: Resampling overshoots by {{bias}}, so subtract that from {{centre^2}} to get {{answer}}.
    solution: |
      The estimate is {{centre}}² = {{centre^2}}. A resample's mean is centred on {{centre}}, with
      variance {{var(xs)}} ÷ {{n}} = {{bias}}, so its square averages that much more than
      {{centre^2}}.

      The bootstrap takes the overshoot of resamples over the sample as the overshoot of the
      sample over the truth. Subtracting it leaves {{answer}}.
    sanity: Readings that all agreed would need no correction.
    general: For any estimator, the corrected value is twice the estimate less the mean of the resampled estimates.
    steps:
      - question: What is the variance of the mean of one resample of {{n}} readings?
        answer: bias
        why: One draw has the variance of the data, with divisor {{n}}, and the draws are independent.
      - question: What is the expected square of a resample's mean?
        answer: centre^2 + bias
        why: E[X²] = E[X]² + Var(X).
      - question: What is the corrected estimate?
        answer: centre^2 - bias
        why: Resampling pushed the estimate up, so sampling is presumed to have pushed it up as much. Take that off.

  - id: explain-bootstrap-for-a-percentile
    title: Error bars with no formula
    archetype: estimation
    patterns: []
    topic: resampling
    difficulty: 3
    family: bootstrap
    kind: explain
    minutes: 3
    question: |
      You have the load times of 200,000 page views from 5,000 users, and need a 95% interval for
      the 90th percentile. How would you get one by resampling, why does that work, and when would
      you not trust it?
    points:
      - Resample with replacement, at the original size, and recompute the percentile each time.
      - Resample whole users, since one user's page views are dependent.
      - Take the 2.5% and 97.5% points of a few thousand resampled values.
      - It works because the sample stands in for the population.
      - It fails for extremes such as the maximum, and with few independent units.
      - More resamples remove only simulation noise, and none repairs a biased sample.
    hints:
      - What was sampled independently here?
    headline: Bootstrap the users, recompute the percentile, and read off the middle 95%.
    solution: |
      I would draw 5,000 users with replacement, keep all the page views of each, and compute the
      90th percentile. After a few thousand repeats, the middle 95% of the results is the
      interval. Resampling page views would treat them as independent and make it too narrow.

      The sample is our best picture of the population, so resamples vary round it much as samples
      vary round the truth. That picture is poor at the far edge, so I would not bootstrap the
      maximum, or a handful of users. Nor can it reveal slow pages that were never logged.
    sanity: If each user's page views were identical, there would be only 5,000 pieces of information.
