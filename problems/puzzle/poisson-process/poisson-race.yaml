set: core
problems:
  - id: next-order-is-a-buy
    title: Which order comes next
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 1
    family: poisson-race
    kind: probability
    follow_up: buys-before-sells
    params:
      buy: [2, 3, 4, 6]
      sell: [2, 3, 5]
      quiet: [20, 30]
    where: buy != sell
    question: |
      Buy orders and sell orders arrive as independent Poisson processes, at {{buy}}
      and {{sell}} a minute respectively. The last order was a sell, {{quiet}} seconds ago.
      What is the probability that the next order is a buy?
    answer: buy / (buy + sell)
    model: |
      next_buy = exponential(buy)
      next_sell = exponential(sell)
      given(min(next_buy, next_sell) > quiet / 60)
      return next_buy < next_sell
    traps:
      - answer: sell / (buy + sell)
        name: rate for mean
        why: That is the chance of a sell. The higher rate has the shorter wait, and so wins more often.
      - answer: 1/2
        name: assumed equally likely
        why: There are two kinds of order, but they do not arrive equally often.
    hints:
      - Does the time since the last order, or its type, tell you anything?
      - Merge the two streams. What share of all orders are buys?
    headline: The past is irrelevant, and buys are {{buy}} in every {{buy + sell}} orders, so {{answer}}.
    solution: |
      A Poisson process has no memory, so neither the last order nor the quiet spell matters.

      In the next instant dt, a buy arrives with probability {{buy}} dt and a sell with
      probability {{sell}} dt. Whenever an order does come, the odds are therefore {{buy}} to {{sell}}, and
      the chance of a buy is {{buy}}/({{buy}} + {{sell}}) = {{answer}}.
    sanity: Equal rates give 1/2, and with no sell orders the formula gives 1.

  - id: buys-before-sells
    title: Several buys before the second sell
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 3
    family: poisson-race
    kind: probability
    params:
      buy: [2, 3, 4, 6]
      sell: [2, 3, 5]
      k: 3..4
    where: buy != sell and buy != (k - 1) * sell
    let:
      p: buy / (buy + sell)
    question: |
      Buy orders and sell orders arrive as independent Poisson processes, at {{buy}}
      and {{sell}} a minute respectively. Counting from now, what is the probability
      that {{k}} buys arrive before the second sell does?
    answer: p^(k + 1) + (k + 1) * p^k * (1 - p)
    model: |
      return sum(exponential(buy, size=k)) < sum(exponential(sell, size=2))
    traps:
      - answer: p^k
        name: off by one
        why: That puts all {{k}} buys before the first sell. One sell may come in between.
      - answer: k * p^k * (1 - p)
        name: case left out
        why: That has exactly one sell before the last of the buys. There may also be none.
    hints:
      - Forget the times. What does the sequence of order types look like?
      - After {{k + 1}} orders the race is certainly decided. What must they contain?
    headline: Each order is a buy with chance {{p}}, and at least {{k}} of the next {{k + 1}} must be, which is {{answer}}.
    solution: |
      In the merged stream each order is a buy with probability {{p}}, independently of the
      rest. The race is a sequence of coin tosses.

      The buys win exactly when the next {{k + 1}} orders hold at most one sell. No sells has
      probability ({{p}})^{{k + 1}}, and one has probability {{k + 1}} × ({{p}})^{{k}} × {{1 - p}}.

      These add to {{answer}}.
    sanity: It exceeds {{p^k}}, the chance of {{k}} buys before any sell.

  - id: last-out-of-the-post-office
    title: Last out of the post office
    archetype: puzzle
    patterns: [first-step]
    topic: poisson-process
    difficulty: 3
    family: poisson-race
    kind: probability
    params:
      fast: 2..4
      slow: [6, 8, 10, 12]
    let:
      p: slow / (fast + slow)
    question: |
      Two clerks have independent, exponential service times with means of {{fast}} and
      {{slow}} minutes. You come in to find each serving a customer and nobody waiting,
      and you go to whichever clerk is free first. What is the probability that
      you are the last of the three customers to finish?
    answer: 2 * p * (1 - p)
    model: |
      quick = exponential(1 / fast)
      steady = exponential(1 / slow)
      if quick < steady:
          return quick + exponential(1 / fast) > steady
      return steady + exponential(1 / slow) > quick
    traps:
      - answer: 1/2
        name: assumed equally likely
        why: That holds for equally fast clerks. Here you usually get the faster one.
      - answer: p^2 + (1 - p)^2
        name: complement forgotten
        why: That is the chance that you overtake one of the other customers.
    cue: After the first customer leaves, the same race starts again with you in it.
    hints:
      - Condition on which clerk is free first.
      - When you reach the counter, how long has the other customer still to go?
    headline: The faster clerk wins each race with chance {{p}}, and the two races must go opposite ways, so {{answer}}.
    solution: |
      The clerks work at rates 1/{{fast}} and 1/{{slow}}, so the faster finishes first with probability
      (1/{{fast}})/(1/{{fast}} + 1/{{slow}}) = {{p}}.

      When you step up, the other customer's remaining time is exponential as before, so a second,
      independent race begins. You are last if the clerk who won the first race loses the second.

      That has probability {{p}} × {{1 - p}} + {{1 - p}} × {{p}} = {{answer}}.
    sanity: Equal clerks give 1/2. With one instant clerk you are never last.
