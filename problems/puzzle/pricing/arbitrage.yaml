set: core
problems:
  - id: back-every-horse
    title: Odds that do not add up
    archetype: puzzle
    patterns: []
    topic: pricing
    difficulty: 2
    family: arbitrage
    kind: number
    params:
      a: [1, 2]
      b: [3, 4]
      c: [5, 7, 9]
    let:
      book: 1/(a + 1) + 1/(b + 1) + 1/(c + 1)
    question: |
      Exactly one of three horses will win a race. You are offered {{a}} to 1, {{b}} to 1 and
      {{c}} to 1 on them; a winning bet also returns its stake. You split \$100 among the three.
      What is the largest profit, in dollars, that you can guarantee?
    answer: 100/book - 100
    unit: dollars
    known:
      - params: {a: 2, b: 3, c: 5}
        answer: 100/3
      - params: {a: 3, b: 3, c: 3}
        answer: 100/3
      - params: {a: 1, b: 4, c: 7}
        answer: 21.212
    traps:
      - answer: 100*(1 - book)
        name: wrong denominator
        why: That is the profit on a return of \$100, which takes less than \$100 to buy.
      - answer: 100/book
        name: cost left out
        why: That is what comes back. Subtract your stakes.
    hints:
      - What must you stake on each horse to get \$1 back if it wins?
      - Add those, to find the cost of a sure \$1.
    headline: A sure \$1 costs {{book}}, so \$100 makes a profit of {{answer}}.
    solution: |
      To get \$1 back whichever horse wins, stake 1/{{a + 1}}, 1/{{b + 1}} and 1/{{c + 1}}, which
      add up to {{book}}. Any uneven plan is limited by its worst horse. So \$100 returns
      {{100/book}}, a profit of {{answer}}.
    sanity: If the implied probabilities added up to 1, there would be no profit.
    general: If the implied probabilities add up to s < 1, the sure profit is 1/s − 1 for each unit staked.

  - id: put-from-a-call
    title: The put that the call implies
    archetype: puzzle
    patterns: []
    topic: pricing
    difficulty: 1
    family: arbitrage
    kind: number
    classic: put-call parity
    params:
      share: [96, 98, 103, 105]
      call: [7, 9, 12]
    question: |
      A share trades at \${{share}} and pays no dividends. A European call on it with strike \$100
      costs \${{call}}. There is no interest. What is the no-arbitrage price, in dollars, of the
      European put with the same strike and expiry?
    answer: call - share + 100
    unit: dollars
    known:
      - params: {share: 100, call: 5}
        answer: 5
      - params: {share: 110, call: 12}
        answer: 2
      - params: {share: 103, call: 9}
        answer: 6
    traps:
      - answer: call + share - 100
        name: sign reversed
        why: A higher share price makes the put cheaper than the call.
      - answer: call
        name: special case for general
        why: They cost the same only when the share is at the strike.
    hints:
      - What do you get at expiry if you buy the call and sell the put?
      - What does that payoff cost today?
    headline: The call less the put is worth the share less the strike, so the put costs {{answer}}.
    solution: |
      Long a call and short a put, you end up buying the share for 100 whatever happens. That is
      worth {{share}} − 100 today. So {{call}} − P = {{share - 100}}, and P = {{answer}}.
    sanity: No volatility or probability was needed.
    general: With no dividends, C − P = S − K × (the discount factor).

  - id: dearest-middle-strike
    title: A call between two others
    archetype: puzzle
    patterns: []
    topic: pricing
    difficulty: 4
    family: arbitrage
    kind: number
    params:
      left: [10, 20]
      right: [10, 30, 40]
      dear: [14, 16, 18]
      cheap: [2, 6]
    let:
      w: right/(left + right)
    where: left != right
    question: |
      European calls on one share with one expiry trade at \${{dear}} for strike {{100 - left}},
      and at \${{cheap}} for strike {{100 + right}}. You can buy or sell any amounts, and there is
      no interest. Using just these and the call with strike 100, above what price for that call,
      in dollars, is there a riskless profit from selling it?
    answer: w*dear + (1 - w)*cheap
    unit: dollars
    model: |
      # Find the cheapest mix of the outer calls that never pays less than the middle one.
      def covers(x, y):
          return x * (left + right) >= right and x + y >= 1
      mixes = [(k / 60, 1 - k / 60) for k in range(61)]
      return min(x * dear + y * cheap for x, y in mixes if covers(x, y))
    traps:
      - answer: (dear + cheap)/2
        name: weights ignored
        why: The strikes are not evenly spaced.
      - answer: (1 - w)*dear + w*cheap
        name: ratio inverted
        why: The nearer strike gets the larger weight.
    hints:
      - Find a mix of the outer calls that always pays at least as much as the middle one.
      - Make the payoffs equal when the share finishes at {{100 + right}} or above.
    headline: Call prices are convex in the strike, so it cannot cost more than the straight-line value, {{answer}}.
    solution: |
      Buy {{w}} of the lower call and {{1 - w}} of the upper one, so that their mean strike
      is 100. Above {{100 + right}} this pays just what the middle call does, below {{100 - left}}
      both pay nothing, and in between it pays more.

      The mix costs {{answer}}. If the middle call sells for more, sell it and buy the mix. This
      is a butterfly spread for which you are paid.
    sanity: The bound lies between the two prices, nearer that of the nearer strike.
    general: For strikes K₁ < K₂ < K₃, C₂ ≤ ((K₃ − K₂)C₁ + (K₂ − K₁)C₃)/(K₃ − K₁).
    steps:
      - question: You sell one middle call. How many of the lower calls just cover what you owe if the share finishes at {{100 + right}}?
        answer: w
        why: You owe {{right}}, and each lower call pays {{left + right}}.
      - question: How many of the upper calls must you add, to stay covered however high it goes?
        answer: 1 - w
        why: You must hold one call in all.
      - question: What does that cover cost?
        unit: dollars
        answer: w*dear + (1 - w)*cheap
        why: Selling the middle call for more than this is a sure profit.

  - id: explain-hedging-a-sold-call
    title: You have sold a call; now what?
    archetype: puzzle
    patterns: []
    topic: pricing
    difficulty: 4
    family: arbitrage
    kind: explain
    minutes: 4
    question: |
      You have sold a call on a share, and have no view on its direction. Design a way to manage
      the risk. Explain why the share's expected return does not enter the option's price, and
      what still decides your profit.
    points:
      - Buy delta shares, where delta is the change in the option's value for each unit change in the share.
      - Small moves then cancel, and you rebalance as the price and the time change.
      - If the hedge copies the payoff, the price must be the cost of that hedge, whatever the drift.
      - 'You are short gamma: you buy after rises and sell after falls, so moves either way cost you.'
      - You earn the time decay, and profit roughly when realised volatility is below the implied volatility that you sold.
      - Jumps, trading costs and changes in implied volatility remain, and other options can hedge some of them.
    hints:
      - What happens to the hedged position after a large move up, and after one down?
    headline: Delta-hedge, which removes the direction and leaves a bet on realised against implied volatility.
    solution: |
      Holding delta shares cancels the first-order effect of a move. The drift then helps the
      shares just as much as it hurts the short call, so it drops out of the price.

      The call's value is convex, so a move of size x in either direction costs about gamma ×
      x²/2. The premium pays for those losses at the implied volatility. You keep the difference
      if the share moves less, and a jump can cost far more than the premium, since you cannot
      rebalance during it.
    sanity: If the share never moves, you keep all of the option's time value.
