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
