set: core
problems:
  - id: median-between-order-statistics
    title: An interval with no distribution assumed
    archetype: estimation
    patterns: [complement, symmetry]
    topic: resampling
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
    topic: resampling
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

  - id: sample-brackets-the-median
    title: Bracketing the median
    archetype: puzzle
    patterns: [complement, symmetry]
    topic: resampling
    difficulty: 3
    family: ranks-and-the-median
    kind: probability
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
    params:
      size: 5..9
    where: 2 * k < size <= 2 * k + 3
    let:
      few: sum(comb(size, j) for j in range(k))
    question: |
      You will draw {{size}} independent salaries from a continuous, heavily skewed
      distribution. What is the probability that the distribution's median lies
      between the {{word}} lowest and the {{word}} highest salary in your sample?
    answer: 1 - 2 * few / 2^size
    model: |
      salaries = sorted(exp(normal(size=size)))
      return salaries[k - 1] < 1 < salaries[size - k]
    traps:
      - answer: 1 - few / 2^size
        name: one tail for two
        why: The interval can miss on either side of the median.
      - answer: (size + 1 - 2 * k) / (size + 1)
        name: prediction for confidence
        why: That is the chance that one more salary falls in the interval. The median is a fixed, central point.
    cue: There are just two ways to miss, each simpler than the event itself.
    hints:
      - For each salary, all that matters is which side of the median it falls on.
      - How few salaries must be below the median for the whole interval to be above it?
    headline: It misses only if fewer than {{k}} of {{size}} fair coins fall on one side, which leaves {{answer}}.
    solution: |
      Each salary is below the median with probability 1/2, whatever the skew. So the number
      below it is binomial, like the heads in {{size}} tosses.

      The interval lies wholly above the median when fewer than {{k}} salaries are below it. The
      counts of such outcomes are {{[comb(size, j) for j in range(k)]}}, which make {{few}} of {{2^size}}. Lying
      wholly below is just as likely, and both cannot happen.

      The probability is 1 − 2 × {{few}}/{{2^size}} = {{answer}}.
    sanity: The wider interval from lowest to highest does better, at 1 − 2/{{2^size}}.
