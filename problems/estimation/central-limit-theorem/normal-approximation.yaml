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

  - id: what-becomes-normal
    title: What the central limit theorem is about
    archetype: estimation
    patterns: []
    topic: central-limit-theorem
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
