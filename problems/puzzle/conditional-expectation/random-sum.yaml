set: core
problems:
  - id: stall-takings-mean
    title: A random number of random sales
    archetype: puzzle
    patterns: [linearity]
    topic: conditional-expectation
    difficulty: 2
    family: random-sum
    kind: number
    follow_up: stall-takings-variance
    params:
      visitors: [8, 10, 12]
      p: [1/2, 1/4, 3/4]
      cheap: [2, 4]
      dear: [8, 10, 12]
    let:
      spend: (cheap + dear) / 2
    question: |
      Each of {{visitors}} visitors to a stall buys one item with probability {{p}}, and
      otherwise nothing. An item bought is equally likely to cost \${{cheap}} or \${{dear}}. All
      these choices are independent. What are the expected takings, in dollars?
    answer: visitors * p * spend
    unit: dollars
    model: |
      takings = 0
      for buyer in range(binomial(visitors, p)):
          takings += choice([cheap, dear])
      return takings
    traps:
      - answer: visitors * spend
        name: case left out
        why: That has every visitor buying. Some spend nothing.
      - answer: p * spend
        name: total for average
        why: That is the expected spend of one visitor.
    cue: The takings are a total over visitors, and only the mean is wanted.
    hints:
      - If you knew that there were exactly n buyers, what would you expect to take?
      - Now average that over the number of buyers.
    headline: Expected buyers times expected price, {{visitors * p}} × {{spend}} = {{answer}}.
    solution: |
      A sale averages ({{cheap}} + {{dear}})/2 = {{spend}} dollars. Given N buyers, the expected
      takings are {{spend}}N, because the prices do not depend on N.

      Now average over N, whose mean is {{visitors}} × {{p}} = {{visitors * p}}. The expected takings
      are {{spend}} × {{visitors * p}} = {{answer}}. This is the tower rule, E[S] = E[E[S | N]].
    general: |
      A sum of N terms, each with mean μ whatever N is, has mean μE[N].
    sanity: Each visitor spends {{p * spend}} on average, and {{visitors}} of them give the same total.

  - id: stall-takings-variance
    title: The variance of a random sum
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: random-sum
    kind: number
    follow_up: stall-closes-after-a-big-sale
    params:
      visitors: [8, 10, 12]
      p: [1/2, 1/4, 3/4]
      cheap: [2, 4]
      dear: [8, 10, 12]
    let:
      spend: (cheap + dear) / 2
      spread: ((dear - cheap) / 2)^2
      within: visitors * p * spread
      between: visitors * p * (1 - p) * spend^2
    question: |
      Each of {{visitors}} visitors to a stall buys one item with probability {{p}}, and
      otherwise nothing. An item bought is equally likely to cost \${{cheap}} or \${{dear}}. All
      these choices are independent. What is the variance of the takings, in dollars
      squared?
    answer: within + between
    unit: dollars squared
    report: variance
    model: |
      takings = 0
      for buyer in range(binomial(visitors, p)):
          takings += choice([cheap, dear])
      return takings
    traps:
      - answer: within
        name: one noise source ignored
        why: That would hold for a fixed number of buyers. Their number varies too.
      - answer: between
        name: one noise source ignored
        why: That would hold if every item cost the average price. The prices vary too.
    hints:
      - There are two sources of noise, how many buy and what each pays.
      - With N buyers and takings S, Var(S) = E[Var(S | N)] + Var(E[S | N]).
    headline: The prices contribute {{within}} and the number of buyers {{between}}, so {{answer}}.
    solution: |
      A sale has mean {{spend}} and is always {{(dear - cheap) / 2}} away from it, so its variance is
      {{spread}}. The number of buyers N is binomial, with mean {{visitors * p}} and variance
      {{visitors * p * (1 - p)}}.

      Given N, the takings have mean {{spend}}N and variance {{spread}}N. The law of total
      variance adds the mean of that variance to the variance of that mean:

      {{spread}} × {{visitors * p}} + {{spend}}² × {{visitors * p * (1 - p)}} = {{answer}}.
    general: |
      A sum of N terms with mean μ and variance σ², independent of each other and of N, has variance σ²E[N] +
      μ²Var(N).
    sanity: |
      One visitor's spend has mean square {{p * (cheap^2 + dear^2) / 2}} and mean {{p * spend}}, so its
      variance is {{answer / visitors}}. Multiplying by {{visitors}} gives the same answer.
    steps:
      - question: Suppose that you knew the number of buyers, N. What variance would each buyer add to the takings?
        answer: spread
        why: A price is always {{(dear - cheap) / 2}} from its mean.
        topic: expectation
      - question: Given N, the takings have mean {{spend}}N. What is the variance of that mean, as N varies?
        answer: between
        why: N has variance {{visitors * p * (1 - p)}}, and the factor {{spend}} is squared.
        topic: binomial-distribution
      - question: What is the variance of the takings?
        unit: dollars squared
        answer: within + between
        why: Add the mean of the conditional variance, {{spread}} × {{visitors * p}}, to the variance of the conditional mean.

  - id: stall-closes-after-a-big-sale
    title: A sum that stops itself
    archetype: puzzle
    patterns: [linearity, martingale]
    topic: conditional-expectation
    difficulty: 4
    family: random-sum
    kind: number
    symbols: [n]
    params:
      n: 1..12
      p: [1/2, 1/4, 3/4]
      cheap: [2, 4]
      dear: [8, 10, 12]
    let:
      carry_on: 1 - p / 2
      each: p * (cheap + dear) / 2
    question: |
      A queue of {{n}} visitors passes a stall, one at a time. Each buys one item with probability {{p}}, and
      otherwise nothing. An item bought is equally likely to cost \${{cheap}} or \${{dear}}. All these choices
      are independent. The stall closes straight after its first \${{dear}} sale, or when the queue ends. What
      are the expected takings in dollars, for any n ≥ 1?
    answer: (cheap + dear) * (1 - carry_on^n)
    model: |
      takings = 0
      for visitor in range(n):
          if flip(p):
              price = choice([cheap, dear])
              takings += price
              if price == dear:
                  return takings
      return takings
    traps:
      - answer: n * each
        name: stopping rule ignored
        why: That serves every visitor. Those behind the first big sale find the stall closed.
      - answer: dear * (1 - carry_on^n)
        name: case left out
        why: That counts only the big sale. Small ones can come before it.
    cue: The takings are a total over visitors, and whether one is served is settled before they choose.
    hints:
      - What is the chance that visitor k finds the stall open? Does it depend on what visitor k would buy?
      - Multiply the expected number who find it open by what one visitor spends on average.
    steps:
      - question: What does a visitor who finds the stall open spend on average, in dollars?
        symbols: []
        unit: dollars
        answer: each
        why: |
          They buy with probability {{p}}, at a mean price of {{(cheap + dear) / 2}}. Earlier visitors do not
          affect this.
      - question: What is the probability that visitor {{n}} finds it open?
        answer: carry_on^(n - 1)
        why: Each earlier visitor closes it with probability {{p / 2}}.
      - question: What is the expected number of the {{n}} visitors who find it open?
        answer: (1 - carry_on^n) * 2 / p
        why: Add those chances, which form a geometric series.
      - question: What are the expected takings, in dollars?
        answer: (cheap + dear) * (1 - carry_on^n)
        why: Each visitor contributes the chance of finding it open times the mean spend.
    headline: Expected visitors served times the mean spend, by Wald's identity, which is {{answer}}.
    solution: |
      The number served depends on what is bought, so the terms are not independent of their number. But
      whether visitor k finds the stall open depends only on earlier visitors. Given that it is open, they
      still spend {{each}} on average.

      It is open with probability ({{carry_on}})^(k − 1). Adding from k = 1 to n gives
      {{(1 - carry_on^n) * 2 / p}} visitors served, and multiplying by {{each}} gives {{answer}}.

      This is Wald's identity. Takings less {{each}} for each visitor served is a martingale, and optional
      stopping applies as the queue is finite.
    general: |
      For independent terms with one distribution and mean μ, E[S] = μE[N] whenever N has a finite mean and
      the decision to stop never looks ahead.
    sanity: |
      A very long queue gives {{cheap + dear}}: one big sale, and on average one small sale before it.
