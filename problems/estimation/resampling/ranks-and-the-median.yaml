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
        name: interval misread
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
    general: |
      For n draws from any continuous distribution, the k-th lowest and k-th highest cover the
      median with probability 1 − 2P(B < k), where B is Binomial(n, 1/2) and 2k ≤ n.
    steps:
      - question: What is the probability that one salary falls below the distribution's median?
        kind: probability
        answer: 1/2
        why: That is what a median is, whatever the shape.
      - question: What is the probability that even the {{low}} salary is above the median?
        kind: probability
        answer: ways / 2^n
        why: The number of salaries below the median must be less than {{k}}, and that number is Binomial({{n}}, 1/2).
      - question: What is the probability that the interval covers the median?
        kind: probability
        answer: 1 - 2 * ways / 2^n
        why: It misses on the other side just as often, and cannot miss on both.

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
        name: interval misread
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
    general: |
      For n draws from any continuous distribution, the k-th lowest and k-th highest cover the
      median with probability 1 − 2P(B < k), where B is Binomial(n, 1/2) and 2k ≤ n.
    steps:
      - question: The {{word}} lowest salary is above the median. At most how many salaries are below the median?
        answer: k - 1
        why: Only those ranked beneath it can be.
      - question: What is the probability that so few fall below the median?
        kind: probability
        answer: few / 2^size
        why: Each salary is below with chance 1/2, so add the first {{k}} binomial terms.
      - question: What is the probability that the interval covers the median?
        kind: probability
        answer: 1 - 2 * few / 2^size
        why: Subtract that miss and its mirror image.

  - id: slowest-run-as-a-bound
    title: A promise from the worst trial
    archetype: estimation
    patterns: [complement]
    topic: resampling
    difficulty: 2
    family: ranks-and-the-median
    kind: probability
    params:
      n: [5, 8, 10, 15, 20]
      share: [80%, 90%, 95%]
    where: 0.1 < share^n < 0.7
    question: |
      You will time {{n}} independent deliveries, and then advertise the longest of them as your
      delivery time. Times follow one unknown continuous distribution. What is the probability
      that the advertised time is long enough to cover at least {{share}} of that distribution?
    answer: 1 - share^n
    model: return max(exponential(size=n)) >= -log(1 - share)
    traps:
      - answer: n / (n + 1)
        name: wrong quantity
        why: That is the share covered on average, or the chance of covering one more delivery.
      - answer: share^n
        name: complement forgotten
        why: That is the chance that the advertised time is too short.
    cue: The longest is long enough if at least one delivery is, and there is only one way for none to be.
    hints:
      - Think of the time that exactly {{share}} of deliveries beat. When is the longest trial below it?
      - Each trial is below it with probability {{share}}, whatever the distribution.
    headline: It fails only if all {{n}} trials are among the fastest {{share}}, which leaves {{answer}}.
    solution: |
      Each trial falls below the {{share}} quantile with probability {{share:decimal}}. The
      longest is below it only if all are, with probability {{share:decimal}}^{{n}}. The
      complement is {{answer}}.
    sanity: One trial would be long enough with probability {{1 - share:decimal}}.
    general: The largest of n independent continuous draws exceeds the q-quantile with probability 1 − qⁿ.
