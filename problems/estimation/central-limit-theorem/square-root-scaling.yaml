set: core
problems:
  - id: tighter-and-surer-poll
    title: Paying for a tighter interval
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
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
      - params: {level: 90%, z: 1.645, new_level: 95%, new_z: 1.96, margin: 6, new_margin: 1}
        answer: 51.107
    traps:
      - answer: new_z / z * margin / new_margin
        name: wrong scaling
        why: That is the factor for √n. Square it.
      - answer: (margin / new_margin)^2
        name: constraint ignored
        why: That keeps the confidence at {{level}}.
    hints:
      - Write the margin in terms of z, σ and n.
      - Solve for n, and take the ratio of new to old.
    headline: Sample size goes as the square of z over the margin, so the factor is {{answer:decimal}}.
    solution: |
      The margin is zσ/√n, so n = (zσ/margin)², and σ cancels from the ratio.

      The new margin multiplies n by ({{margin}}/{{new_margin}})² = {{(margin / new_margin)^2}}, and the new level by
      ({{new_z}}/{{z}})² = {{(new_z / z)^2:.3f}}. Together they make {{answer:decimal}}.
    general: The sample size is multiplied by (new z/old z)² × (old margin/new margin)².
    sanity: At a fixed confidence level, halving the margin takes four times the sample.

  - id: many-dice-total-spread
    title: The spread of a large total
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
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
    general: The total of n dice with k faces has standard deviation √(n(k² − 1)/12).
    sanity: Four times as many dice would quadruple the mean but only double the spread.
    follow_up: many-dice-total-tail

  - id: average-call-length-spread
    title: The noise in an average call
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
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
    unit: minutes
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
        name: wrong scaling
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
    general: The average of n independent values with standard deviation σ has standard deviation σ/√n.
    sanity: Halving this standard error would take {{4 * n}} calls, not {{2 * n}}.
    follow_up: average-call-length-skew

  - id: average-call-length-skew
    title: How fast an average loses its skew
    archetype: estimation
    patterns: [linearity]
    topic: central-limit-theorem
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
        name: approximation for exact
        why: The average is normal only in the limit. With {{n}} calls it is still skewed.
      - answer: 2 / n
        name: wrong scaling
        why: The third moment of the total grows as n and its cubed standard deviation as n√n, so the ratio falls as 1/√n.
    cue: The cube of a sum expands into terms whose expectations can be taken one at a time.
    hints:
      - Skewness ignores shifts and positive scales, so use the total of the centred calls.
      - Expand the cube of the sum. Which terms have a mean other than zero?
    steps:
      - question: |
          Skewness ignores shifts and scales, so give each call mean 0 and variance 1. For just
          two calls, what is E[(X + Y)³]?
        answer: 4
        why: X³ and Y³ each have mean 2. Terms such as X²Y have mean 0, by independence.
      - question: What is the mean cube of the total of all {{n}} standardised calls?
        answer: 2 * n
        why: Again only the pure cubes survive.
      - question: Divide by the cube of that total's standard deviation. What is the skewness?
        answer: 2 / sqrt(n)
        why: The standard deviation is √{{n}}, and the average has the same skewness as the total.
    headline: Third central moments add, as variances do, so skewness falls as 1/√n, to {{answer}}.
    solution: |
      Standardise each call and let S be their sum. In the expansion of S³, any
      term holding some call to the first power has mean 0, by independence.
      Only the {{n}} pure cubes remain, so E[S³] = {{n}} × 2.

      S has standard deviation √{{n}}, so its skewness, and that of the average, is
      {{2 * n}}/(√{{n}})³ = 2/√{{n}} = {{answer}}.
    general: The average of n independent copies has 1/√n times the skewness of one.
    sanity: One call gives 2, and the limit is the normal's 0. Even 30 calls leave 0.37, so 30 is no magic number.
