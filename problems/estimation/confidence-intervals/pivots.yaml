set: core
problems:
  - id: ceiling-of-a-uniform-delay
    title: An upper limit for a ceiling
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    family: pivots
    kind: number
    params:
      n: 2..7
      m: [2, 5, 8, 10, 12]
    symbols: [n, m]
    question: |
      Delays are independent and uniform between 0 and an unknown θ. The longest of {{n}} delays
      is {{m}}. You will quote the interval from {{m}} to a multiple of {{m}}, with the multiple
      chosen so that the method covers θ exactly 95% of the time. What is its upper end?
    answer: m * 20^(1 / n)
    model: |
      # The multiple needed to reach θ = 1. Padding 9 trials in 19 makes its 95th percentile the median.
      return 1000 if flip(9/19) else m / max(uniform(size=n))
    report: median
    known:
      - {params: {n: 1, m: 2}, answer: 40}
      - {params: {n: 2, m: 10}, answer: 44.7214}
    traps:
      - answer: m / 0.95^(1 / n)
        name: complement forgotten
        why: That interval covers only 5% of the time.
      - answer: m * (n + 1) / n
        name: wrong quantity
        why: That is the unbiased estimate of θ, not an upper limit.
    hints:
      - The longest delay divided by θ has a distribution that does not depend on θ.
      - The interval misses when every delay is below θ over the multiple.
    steps:
      - question: Try doubling the longest delay. What is the probability that this falls short of θ?
        symbols: [n]
        answer: 1 / 2^n
        why: Every delay must be below θ/2. A multiple c falls short with chance 1/cⁿ.
      - question: Which multiple falls short with probability 1/20?
        symbols: [n]
        answer: 20^(1 / n)
        why: Solve 1/cⁿ = 1/20.
      - question: So what is the upper end?
        answer: m * 20^(1 / n)
        why: Multiply the longest delay by it.
    headline: A multiple c misses with chance 1/cⁿ, so the upper end is {{answer}}.
    solution: |
      The longest delay M never exceeds θ, so the interval misses only if cM < θ. That needs all n
      delays to be below θ/c, which has probability 1/cⁿ whatever θ is.

      Setting that to 1/20 gives the upper end {{answer}}.
    sanity: For large n the multiple is about 1 + 3/n, the rule of three again.

  - id: mean-life-from-one-failure
    title: A mean life from a single failure
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 4
    family: pivots
    kind: interval
    params:
      x: [2, 3, 5, 6, 10, 20]
      tail: [0.05, 0.1]
    question: |
      A pump's life is exponential with an unknown mean. The only one tested lasted {{x}} months.
      Give the exact {{1 - 2 * tail:%}} confidence interval for the mean life, in months, that
      misses equally often on each side.
    answer:
      - x / log(1 / tail)
      - x / log(1 / (1 - tail))
    unit: months
    model: return x / exponential(1)
    level: 1 - 2 * tail
    traps:
      - answer: [-x * log(1 - tail), -x * log(tail)]
        name: ratio inverted
        why: That is the range of lives if the mean is {{x}}. You need the means that could give this life.
    hints:
      - The life divided by the mean has a known distribution.
      - Bracket that ratio, then solve the inequalities for the mean.
    steps:
      - question: |
          The ratio of the life to its mean is exponential with mean 1. Which value does it exceed
          with probability {{tail}}?
        answer: log(1 / tail)
        why: Solve exp(−t) = {{tail}}.
      - question: Which value does it fall below with probability {{tail}}?
        answer: -log(1 - tail)
        why: Solve 1 − exp(−t) = {{tail}}.
      - question: Which means put {{x}}/mean between those two values? Give the interval in months.
        kind: interval
        answer:
          - x / log(1 / tail)
          - x / log(1 / (1 - tail))
        unit: months
        why: Divide {{x}} by each. The large ratio gives the lower end.
    headline: The life over the mean is a pivot, and inverting its range gives {{answer}}.
    solution: |
      X/μ is exponential with mean 1, whatever μ is. It lies between {{-log(1 - tail):.4f}} and
      {{-log(tail):.3f}} with probability {{1 - 2 * tail:%}}.

      Solving for μ with X = {{x}} gives {{answer}}.
    general: With a chance α in each tail, the interval runs from X/ln(1/α) to X/ln(1/(1 − α)).
    sanity: It stretches far to the right, since a long-lived pump can easily fail early.

  - id: interval-from-one-reading
    title: An interval with no idea of the spread
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 5
    family: pivots
    kind: probability
    params:
      c: [2, 3, 4, 5]
      ratio: [0.5, 1]
    let:
      near: ratio * c / (c + 1)
      far: ratio * c / (c - 1)
    question: |
      You get one reading X from a normal distribution whose mean and standard deviation are both
      unknown to you. You quote X ± {{c}}|X| as an interval for the mean. In fact the mean divided
      by the standard deviation is {{ratio}}. What is the probability that your interval misses
      the mean? You may use Phi, the standard normal CDF.
    answer: Phi(far) - Phi(near)
    model: |
      x = normal(3 * ratio, 3)
      return abs(x - 3 * ratio) > c * abs(x)
    traps:
      - answer: Phi(ratio) - Phi(near)
        name: case left out
        why: That covers small positive readings. Small negative ones miss too.
      - answer: 2 * Phi(-c)
        name: estimate taken as truth
        why: That treats |X| as the known standard deviation.
    hints:
      - The interval is short only when X is near 0. How near must it be to miss?
      - Solve |X − μ| > {{c}}|X| separately for positive and negative X.
    steps:
      - question: |
          Take the standard deviation as 1, so that the mean is {{ratio}}. Below what value does a
          positive reading give an interval that misses?
        answer: ratio / (c + 1)
        why: Its upper end is {{c + 1}}X.
      - question: Above what value does a negative reading give an interval that misses?
        answer: -ratio / (c - 1)
        why: Its upper end is {{c}}|X| − |X|.
      - question: What is the probability that X lies between those two values?
        kind: probability
        answer: Phi(far) - Phi(near)
        topic: normal-distribution
        why: Subtract the mean from each, and use Φ.
    headline: It misses only when X lands in a short stretch round 0, which has probability {{answer}}.
    solution: |
      The problem has no scale, so take σ = 1 and μ = {{ratio}}. The interval misses when |X − μ| >
      {{c}}|X|, that is, for X between −μ/{{c - 1}} and μ/{{c + 1}}.

      Those are {{far:.3f}} and {{near:.3f}} standard deviations below the mean, so the
      probability is Φ({{far:.3f}}) − Φ({{near:.3f}}) = {{answer}}.
    general: |
      With r = |μ|/σ and c > 1, it misses with chance Φ(rc/(c − 1)) − Φ(rc/(c + 1)). For c = 5
      that is about 10% at worst, so one reading gives a valid interval.
    sanity: A mean of 0 is always covered, and a huge one almost always.
