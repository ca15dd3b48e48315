set: core
problems:
  - id: many-dice-total-tail
    title: A normal curve for a total of dice
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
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
        name: ties mishandled
        why: That cuts at {{target}}, so it counts half of the chance of exactly {{target}}. Cut at {{target + 1/2:decimal}}.
      - answer: Phi(-(target - 1/2 - mu) / sqrt(v))
        name: off by one
        why: That is the chance of {{target}} or more. Strictly above starts at {{target + 1}}.
    hints:
      - Find the mean and variance of the total.
      - Each whole number owns the stretch within 1/2 of it. Where does the first total that counts begin?
    steps:
      - question: What is the mean of the total?
        answer: mu
        topic: expectation
        why: One die averages {{(sides + 1) / 2:decimal}}.
      - question: What is the variance of the total?
        answer: v
        why: One die with k faces has variance (k² − 1)/12, and variances add.
      - question: |
          Each whole number owns the stretch within 1/2 of it. Where does the stretch for totals
          strictly above {{target}} begin?
        answer: target + 1/2
        tolerance: 0.01
        why: The first total that counts is {{target + 1}}.
      - question: Standardise that cut. What is the normal probability above it?
        kind: probability
        answer: Phi(-z)
        tolerance: 2%
        topic: normal-distribution
        why: It is 1 − Φ({{z:.3f}}).
    headline: The cut at {{target + 1/2:decimal}} is {{z:.2f}} standard deviations above the mean, which leaves {{answer}}.
    solution: |
      The total has mean {{mu}} and variance {{n}} × {{v / n}} = {{v:decimal}}, so its standard
      deviation is {{sqrt(v):.2f}}. By the central limit theorem it is nearly normal.

      Totals of {{target + 1}} and up correspond to the curve beyond {{target + 1/2:decimal}}. Then
      z = ({{target + 1/2:decimal}} − {{mu}})/{{sqrt(v):.2f}} = {{z:.3f}}, and 1 − Φ(z) = {{answer}}.
    general: |
      A whole-number total with mean μ and standard deviation σ exceeds k with probability about 1
      − Φ((k + 1/2 − μ)/σ).
    sanity: One standard deviation leaves 0.159 above it, and this cut is {{"further" if z > 1 else "no further"}} out, so the answer is {{"below that" if z > 1 else "at least that"}}.

  - id: two-flippers-tie
    title: A dead heat in coin tossing
    archetype: estimation
    patterns: [symmetry]
    topic: central-limit-theorem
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
    accept:
      - answer: 1 / sqrt(pi * n)
        why: That is the normal approximation.
    traps:
      - answer: 1 / (n + 1)
        name: assumed equally likely
        why: The counts are not equally likely. Both crowd near {{n / 2:decimal}}, which makes a tie more common.
      - answer: sqrt(2 / (pi * n))
        name: one noise source ignored
        why: That is the peak of one person's distribution. The difference has twice the variance.
    cue: The coin is fair, so one person's heads can be swapped for tails.
    hints:
      - What are the mean and variance of the difference between the counts?
      - A tie is a strip of width 1 at the peak of a normal curve, whose height is 1/(σ√(2π)).
    steps:
      - question: |
          A tie means that the difference between the counts is 0. What is the variance of that
          difference?
        answer: n / 2
        topic: binomial-distribution
        why: Each count has variance {{n}}/4, and variances add even for a difference.
      - question: |
          The difference is a whole number, and nearly normal with mean 0. A normal curve peaks at
          height 1/(σ√(2π)). About what is the chance of a tie?
        kind: probability
        answer: comb(2 * n, n) / 4^n
        tolerance: 3%
        why: A tie is a strip of width 1 at the peak, of area about 1/√({{n}}π).
    headline: The difference has variance {{n / 2:decimal}}, so a tie has a chance near 1/√({{n}}π); exactly, {{answer}}.
    solution: |
      Count the first person's heads and the second person's tails. A tie means
      that these add to {{n}}, which is {{n}} successes in {{2 * n}} fair tosses:
      C({{2 * n}}, {{n}})/2^{{2 * n}} = {{answer}}.

      To get a number by hand, that count has variance {{2 * n}}/4 = {{n / 2:decimal}}. A strip of
      width 1 at the peak of the matching normal curve has area about
      1/√(2π × {{n / 2:decimal}}) = {{1 / sqrt(pi * n):.4f}}.
    general: With n tosses each, a tie has probability C(2n, n)/4ⁿ, which is close to 1/√(πn).
    sanity: The shares of heads converge, yet an exact tie grows rarer. Four times the tosses roughly halves its chance.

  - id: what-becomes-normal
    title: What the central limit theorem is about
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 2
    minutes: 1
    family: normal-approximation
    kind: choice
    question: |
      Order values are independent draws from one right-skewed distribution
      with mean μ and finite variance. As the number of orders n grows, which
      of these approaches a normal distribution with a fixed, positive variance?
    options:
      - text: The sample mean's error, multiplied by √n
        right: true
        why: The error has variance σ²/n, so √n times it has variance σ², and its shape becomes normal.
      - text: The histogram of the n order values themselves
        name: limit theorem misapplied
        why: It approaches the population's own skewed shape.
      - text: The average order value, divided by √n
        name: wrong scaling
        why: The average settles on μ, so this shrinks to 0.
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

  - id: reserve-for-many-policies
    title: A reserve that is rarely too small
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 2
    family: normal-approximation
    kind: number
    params:
      n: [400, 900, 1600]
      mu: [5, 10]
      sd: [10, 15, 20]
    question: |
      The yearly costs of {{n:,}} service contracts are independent, each with mean \${{mu}} and
      standard deviation \${{sd}}. By the normal approximation, how many dollars above the
      expected total must you set aside to cover the total with probability 95%?
    answer: normal_quantile(0.95) * sd * sqrt(n)
    unit: dollars
    tolerance: 1%
    model: |
      # Padding 9 trials in 19 makes the 95th percentile of the excess the median.
      return 10^6 if flip(9/19) else normal(n * mu, sd * sqrt(n)) - n * mu
    report: median
    known:
      - {params: {n: 100, mu: 5, sd: 10}, answer: 164.485}
    traps:
      - answer: 1.96 * sd * sqrt(n)
        name: one tail for two
        why: Only a high total matters, so all 5% goes in one tail.
      - answer: 1.645 * sd * n
        name: sds added
        why: That would suit costs that all move together. Independent ones add in variance.
    hints:
      - What is the standard deviation of the total?
      - A normal is below 1.645 standard deviations above its mean 95% of the time.
    headline: The cushion is 1.645 standard deviations of the total, about {{answer:,.0f}} dollars.
    solution: |
      The total has standard deviation {{sd}} × √{{n}} = {{sd * sqrt(n)}}, and by the central
      limit theorem it is nearly normal.

      Its 95th percentile is 1.645 standard deviations above its mean, which is about
      {{answer:,.0f}} dollars.
    general: The cushion is zσ√n in all, or zσ/√n for each contract, which is why pooling risks pays.
    sanity: The cushion is {{answer / (n * mu):.0%}} of the expected total. Four times the contracts would halve that share.

  - id: limit-of-a-cut-off-series
    title: A series cut off near its peak
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
    difficulty: 5
    family: normal-approximation
    kind: number
    params:
      a: [2, 3, 4, 9]
      b: [-2, 2, 3]
    where: abs(b) / sqrt(a) < 1.6
    question: |
      Take the power series of exp({{a}}n), whose terms are ({{a}}n)^k/k! for k = 0, 1, 2 and so
      on. Keep only the terms with k ≤ {{a}}n {{"+" if b > 0 else "−"}} {{abs(b)}}√n, and divide
      their sum by exp({{a}}n). What is the limit of this as n grows? You may use any standard
      function.
    answer: Phi(b / sqrt(a))
    model: |
      n = 10^8
      return poisson(a * n) <= a * n + b * sqrt(n)
    traps:
      - answer: 1
        name: limit theorem misapplied
        why: The series converges for fixed n, but here its peak moves out as fast as the cut does.
      - answer: Phi(b / a)
        name: variance for sd
        why: The count has variance {{a}}n, so divide by the root of that.
      - answer: 1/2
        name: approximation for exact
        why: That is the limit for a cut at {{a}}n. A shift of order √n is as large as the spread.
    hints:
      - After the division, the terms are positive and add up to 1. Whose probabilities are they?
      - A Poisson count with a large mean is a sum of many independent ones.
    steps:
      - question: |
          After the division, the full series adds up to 1, so its terms are probabilities. Of
          which distribution?
        options:
          - text: Poisson
            right: true
          - text: Geometric
            name: wrong family
          - text: Binomial
            name: wrong family
        topic: poisson-process
        why: They are exp(−λ)λ^k/k!, with λ = {{a}}n.
      - question: |
          That count is a sum of n independent Poisson counts of mean {{a}}. How many standard
          deviations above its mean is the cut? Give a negative number if it is below.
        answer: b / sqrt(a)
        why: The mean and the variance are both {{a}}n, so √n cancels.
      - question: So what is the limit? You may use Phi, the standard normal CDF.
        answer: Phi(b / sqrt(a))
        why: The central limit theorem applies to the sum.
    headline: It is a Poisson probability, so the central limit theorem gives {{answer}}.
    solution: |
      The expression is the chance that a Poisson count of mean {{a}}n is at most the cut. That
      count is a sum of n independent Poisson counts, each with mean and variance {{a}}.

      The cut is {{b}}/√{{a}} standard deviations from the mean, for every n. By the central limit
      theorem the chance tends to Φ({{b / sqrt(a):.3f}}) = {{answer}}.
    general: With mean an and a cut at an + b√n, the limit is Φ(b/√a). A cut at the mean gives 1/2.
    sanity: A cut at any fixed multiple of n above {{a}}n would give 1, and one below it 0, by the law of large numbers.
