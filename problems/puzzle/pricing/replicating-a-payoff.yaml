set: core
problems:
  - id: series-bet-from-game-bets
    title: Building a bet on the series
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: pricing
    difficulty: 4
    family: replicating-a-payoff
    kind: number
    params:
      wins: 3..5
      amount: [320, 640, 1280]
    let:
      rest: 2 * wins - 2
      level: comb(rest, wins - 1) / 2^rest
    question: |
      Two teams play until one has won {{wins}} games; there are no draws. You can bet any
      amount at even money on each game, just before it is played, but not on the
      series. You want to finish exactly \${{amount:,}} up if the home team wins the series and
      exactly \${{amount:,}} down if it loses, however the games go. How many dollars must you
      bet on the home team in the first game?
    answer: amount * level
    unit: dollars
    known:
      - params: {wins: 4, amount: 100}
        answer: 125/4
      - params: {wins: 5, amount: 100}
        answer: 875/32
      - params: {wins: 3, amount: 1280}
        answer: 480
    traps:
      - answer: amount / wins
        name: special case for general
        why: Equal bets of that size work for a clean sweep, but pay too little when the series is close.
      - answer: amount * level / 2
        name: factor of two
        why: That values a rise in the chance of winning at \${{amount:,}}. The swing from losing to winning is twice as much.
    hints:
      - Your bets must work for every sequence of results, so you may assume any chances you like. Which make the bets fair?
      - With fair coins, your profit so far must equal your expected final profit. What is that after one home win?
    cue: Even-money bets must reproduce a final payoff, so your running profit is its expected value under fair coins.
    headline: Treat the games as fair coins; the first matters only if the other {{rest}} split evenly, so bet {{answer}}.
    solution: |
      The plan must work for all results, so pretend that the games are fair coins.
      Your profit is then a martingale, and by optional stopping it always equals your expected
      final profit. The first bet is that expectation after a home win.

      Imagine all {{rest}} remaining games being played. Uneven splits favour each team
      equally often, and cancel. An even split gives the series to the winner of game
      one, and has chance C({{rest}}, {{wins - 1}})/2^{{rest}} = {{level}}.

      So the first bet is {{amount}} × {{level}} = {{answer}}.
    sanity: In a one-game series you would bet the whole \${{amount:,}}. The longer the series, the less its first game matters.
    general: To win or lose A on a series of first to n wins, bet A × C(2n − 2, n − 1)/2^(2n − 2) on the first game.
    steps:
      - question: Your plan must work for all results, so you may assume any chances. Which chance of a home win in each game makes your profit a martingale?
        kind: probability
        answer: 1/2
        why: Even-money bets are then fair, and your profit so far is your expected final profit.
      - question: With that chance, what is the probability that the home team takes the series after winning the first game?
        kind: probability
        answer: (1 + level)/2
        why: Play out all {{rest}} other games. It wins the even splits and half of the rest.
        topic: binomial-distribution
      - question: Your profit after that win is your first bet. How many dollars is it?
        unit: dollars
        answer: amount * level
        why: It must equal the expected final profit, {{amount}} times the chance of the series less the chance of losing it.

  - id: guaranteed-profit-from-a-pack
    title: A sure gain from counting cards
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: pricing
    difficulty: 5
    family: replicating-a-payoff
    kind: number
    params:
      red: 2..4
      black: 3..5
      money: [10, 100]
    let:
      cards: red + black
      orders: comb(cards, red)
    where: red <= black
    question: |
      A pack of {{red}} red and {{black}} black cards, in unknown order, is turned over one card at
      a time. You start with \${{money}}. Before each card you may stake any part of your
      current money, fractions of a cent included, on either colour at even money.
      What is the largest final sum, in dollars, that you can guarantee whatever the order?
    answer: money * 2^cards / orders
    unit: dollars
    known:
      - params: {red: 2, black: 2, money: 1}
        answer: 2.6667
      - params: {red: 3, black: 4, money: 1}
        answer: 3.657
      - params: {red: 2, black: 4, money: 100}
        answer: 426.67
    traps:
      - answer: 2 * money
        name: option ignored
        why: That waits for the last card. Smaller, earlier bets can be arranged so that you gain however they fall.
      - answer: money * 2^cards
        name: hindsight assumed
        why: That needs every card to be called correctly.
    hints:
      - Imagine many small gamblers, each staking everything, card after card, on one particular order of colours.
      - For an upper bound, ask what your plan would earn on average if the colours came from a fair coin instead.
    cue: Even-money bets are fair under coin tosses, which limits what any plan can pay across all the orders.
    headline: Split your money evenly over the {{orders}} possible orders; the right one doubles {{cards}} times, giving {{answer}}.
    solution: |
      There are C({{cards}}, {{red}}) = {{orders}} orders of colours. Give each an equal share of your
      money, and let each share ride on its own order, netting off opposite bets.
      Exactly one survives, doubling {{cards}} times, to {{money}} × {{2^cards}}/{{orders}}.

      No plan does better. If the colours came from a fair coin, your money would be
      a martingale with mean {{money}}, never negative, and optional stopping keeps that mean. Each of the {{orders}} orders would have
      chance 1/{{2^cards}}, so a guarantee of G needs G × {{orders}}/{{2^cards}} ≤ {{money}}.

      The largest guarantee is {{answer}}.
    sanity: With one card of each colour the formula doubles your money, which you do by watching the first and betting on the second.
    general: With r red and b black cards, you can guarantee to multiply your money by 2^(r + b)/C(r + b, r), and no more.
    steps:
      - question: How many orders of colours are possible?
        answer: orders
        why: Choose the places of the red cards.
        topic: counting
      - question: You let \$1 ride on one particular order, card after card. What does it become if that order comes up?
        answer: 2^cards
        why: It doubles on each card. On any other order it is lost.
      - question: Any plan amounts to sharing your money among such bets. What is the most that you can guarantee?
        unit: dollars
        answer: money * 2^cards / orders
        why: The worst order pays on your smallest share, so make the shares equal.

  - id: one-period-call
    title: The chance that does not matter
    archetype: puzzle
    patterns: [martingale]
    topic: pricing
    difficulty: 2
    family: replicating-a-payoff
    kind: number
    follow_up: two-period-put
    params:
      up: [1.2, 1.3, 1.5]
      down: [0.8, 0.9]
      real: [0.7, 0.8]
    let:
      q: (1 - down)/(up - down)
      pay: 100*up - 100
    question: |
      A share costs \$100. Tomorrow it will be \${{100*up}} with probability {{real}}, and
      otherwise \${{100*down}}. You can buy or short any amount of it, and borrow or lend with no
      interest. What is the no-arbitrage price, in dollars, of the right to buy one share tomorrow
      for \$100?
    answer: q*pay
    unit: dollars
    known:
      - params: {up: 1.5, down: 0.5}
        answer: 25
      - params: {up: 1.3, down: 0.9}
        answer: 15/2
      - params: {up: 1.2, down: 0.8, real: 0.8}
        answer: 10
    traps:
      - answer: real*pay
        name: risk ignored
        why: That is its expected payout. It can be copied with shares and cash for less.
      - answer: pay/2
        name: assumed equally likely
        why: The pricing chances are those that make the share itself fair.
    hints:
      - How many shares have the same swing between the two outcomes as the option?
      - Or find the chance of a rise that would make \$100 a fair price for the share.
    cue: The payoff can be built from traded assets, so it is priced under the chances that make them fair.
    headline: Copy it with shares and a loan, which costs {{answer}} whatever the real chance.
    solution: |
      The option pays {{pay}} or 0. Holding {{(up - 1)/(up - down)}} of a share has the same
      swing. Borrow what that holding is worth after a fall, and you have copied the option at a
      cost of {{answer}}.

      Equally, the share is a martingale if it rises with chance {{q}}. By optional stopping so is
      the value of any holding, so the option costs {{q}} × {{pay}}.
    sanity: 'The real chance of {{real}} is not used: it is already reflected in the share''s price.'
    general: With no interest, if a share at S moves to U or D, a claim that then pays A or B costs qA + (1 − q)B, where q = (S − D)/(U − D).

  - id: two-period-put
    title: Working back through the tree
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: pricing
    difficulty: 3
    family: replicating-a-payoff
    kind: number
    follow_up: put-with-early-exercise
    params:
      up: [1.2, 1.3, 1.5]
      down: [0.8, 0.9]
      strike: [100, 110]
    let:
      q: (1 - down)/(up - down)
      low: strike - 100*down^2
      middle: max(strike - 100*up*down, 0)
      after_up: (1 - q)*middle
      after_down: q*middle + (1 - q)*low
    question: |
      A share costs \$100. On each of the next two days its price is multiplied by {{up}} or by
      {{down}}. You can buy or short any amount of it each day, and borrow or lend with no
      interest. What is the no-arbitrage price, in dollars, of the right to sell one share for
      \${{strike}} at the end of the second day?
    answer: q*after_up + (1 - q)*after_down
    unit: dollars
    model: |
      # Copy the payoff with shares and cash, a day at a time.
      def cost(price, days):
          if days == 0:
              return max(strike - price, 0)
          high, low = cost(price * up, days - 1), cost(price * down, days - 1)
          shares = (high - low) / (price * (up - down))
          return low + shares * price * (1 - down)
      return cost(100, 2)
    traps:
      - answer: (low + 2*middle)/4
        name: assumed equally likely
        why: The pricing chances are those that make the share itself fair.
      - answer: q^2*low + 2*q*(1 - q)*middle
        name: complement forgotten
        why: The chances of a rise and a fall are swapped.
    hints:
      - Which chance of a rise makes the share a fair bet?
      - List the three final prices, and average the payoff under that chance.
    cue: The payoff can be built from traded assets, one day at a time from the end.
    headline: Average the payoff with a chance {{q}} of each rise, to get {{answer}}.
    solution: |
      The share is a martingale if each rise has chance {{q}}. The option can be copied by
      trading, so by optional stopping its price is its mean payoff under that chance.

      It pays {{low:decimal}} after two falls, {{middle:decimal}} after one of each, and nothing
      after two rises. So it costs ({{1 - q}})² × {{low:decimal}} + 2({{q}})({{1 - q}}) ×
      {{middle:decimal}} = {{answer}}.
    sanity: It is more than the {{strike - 100}} that selling at the strike today would gain.
    general: With n periods, average the payoff over a binomial number of rises with chance (1 − d)/(u − d).
    steps:
      - question: Which chance of a rise makes the share's expected price stay the same?
        kind: probability
        answer: q
        why: Solve {{up}}q + {{down}}(1 − q) = 1.
      - question: What is the option worth after one fall?
        answer: after_down
        why: Average its two possible payoffs with that chance.
      - question: What is it worth today?
        unit: dollars
        answer: q*after_up + (1 - q)*after_down
        why: After a rise it is worth {{after_up}}. Average once more.

  - id: put-with-early-exercise
    title: When it pays not to wait
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: pricing
    difficulty: 4
    family: replicating-a-payoff
    kind: number
    params:
      up: [1.3, 1.5]
      down: [0.8, 0.9]
      strike: [100, 110]
      rate: [0.05, 0.1]
    let:
      grow: 1 + rate
      q: (grow - down)/(up - down)
      low: strike - 100*down^2
      middle: max(strike - 100*up*down, 0)
      after_up: (1 - q)*middle/grow
      hold: (q*middle + (1 - q)*low)/grow
      now: strike - 100*down
      wait: (q*after_up + (1 - q)*max(hold, now))/grow
    where: now > 1.05*hold and wait > strike - 100
    question: |
      A share costs \$100 and pays no dividends. In each of the next two years its price is
      multiplied by {{up}} or by {{down}}. You can buy or short any amount, and borrow or lend at
      {{rate:%}} a year. What is the no-arbitrage price, in dollars, of the right to sell one
      share for \${{strike}}, either now, after one year or after two?
    answer: max(wait, strike - 100)
    unit: dollars
    model: |
      price = 100
      for year in range(2):
          if decide(["wait", "sell"], seen=[price]) == "sell":
              return (strike - price) / grow^year
          price *= up if flip(q) else down
      return max(strike - price, 0) / grow^2
    known:
      - params: {up: 2, down: 0.5, strike: 125, rate: 0.25}
        answer: 34
      - params: {up: 1.3, down: 0.8, strike: 110, rate: 0.1}
        answer: 12.099
    traps:
      - answer: (q*after_up + (1 - q)*hold)/grow
        name: option ignored
        why: That is the European put. After a fall it is better to take the cash early.
      - answer: wait*grow
        name: cost left out
        why: Next year's value must be discounted to today.
    hints:
      - Find the chance of a rise under which the share earns the interest rate.
      - At each point in the tree, compare selling now with the discounted value of waiting.
    cue: A payoff that can be built from traded assets has a choice at each stage, so work back from the end.
    headline: Work backwards, exercising after a first fall, to get {{answer}}.
    solution: |
      The discounted share is a martingale if each rise has chance {{q}}. By optional stopping,
      each exercise rule costs its mean discounted payoff under that chance, and the holder picks
      the best.

      After a fall, waiting is worth {{hold:.2f}} and selling at once gains {{now}}, so she sells.
      After a rise the option is worth {{after_up:.2f}}. Today it is worth [({{q}}) ×
      {{after_up:.2f}} + ({{1 - q}}) × {{now}}]/{{grow:decimal}} ≈ {{answer:.3f}}, which beats
      selling now.
    sanity: With no interest, there would be no gain from getting the strike early.
    general: An American option is worth the larger of exercising and the discounted risk-neutral mean of its next values.
    steps:
      - question: Under which chance of a rise does the share earn {{rate:%}} a year on average?
        kind: probability
        answer: q
        why: Solve {{up}}q + {{down}}(1 − q) = {{grow:decimal}}.
      - question: After one fall, what is the option worth at that time if you must wait for the end?
        answer: hold
        why: Average the two payoffs and discount by a year. Selling at once gains more, {{now}}.
      - question: Use the better choice at each point. What is the option worth today?
        unit: dollars
        answer: max(wait, strike - 100)
        why: Average the values after a rise and a fall, and discount again.
