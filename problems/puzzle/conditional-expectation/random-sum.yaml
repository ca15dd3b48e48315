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
        name: wrong group counted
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
    sanity: Each visitor spends {{p * spend}} on average, and {{visitors}} of them give the same total.

  - id: stall-takings-variance
    title: The variance of a random sum
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: random-sum
    kind: number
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
        name: between variance left out
        why: That would hold for a fixed number of buyers. Their number varies too.
      - answer: between
        name: within variance left out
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
