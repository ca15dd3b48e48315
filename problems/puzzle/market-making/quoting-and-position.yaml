set: core
problems:
  - id: profit-after-three-trades
    title: Keeping track of the book
    archetype: puzzle
    patterns: []
    topic: market-making
    difficulty: 1
    family: quoting-and-position
    kind: number
    params:
      bought: [2, 3]
      sold: [5, 6]
      bid: [18, 19]
      ask: [22, 23]
      value: [17, 24, 26]
    question: |
      You quote {{bid}} at {{ask}} on a contract. One trader hits your bid for {{bought}} lots,
      and another lifts your offer for {{sold}} lots. The contract settles at {{value}}, and each
      lot pays \$1 a point. What is your profit, in dollars? Give a loss as a negative number.
    answer: sold*(ask - value) + bought*(value - bid)
    unit: dollars
    model: |
      cash = sold * ask - bought * bid
      position = bought - sold
      return cash + position * value
    traps:
      - answer: bought*(ask - value) + sold*(value - bid)
        name: sign reversed
        why: Whoever hits your bid sells to you, and whoever lifts your offer buys from you.
      - answer: bought*(ask - bid)
        name: case left out
        why: That is the profit on the matched lots. You are still short the rest.
    hints:
      - Which trade did you buy in, and which did you sell in?
      - Add your cash to the value of your position.
    headline: You earn the spread on {{bought}} lots and are short {{sold - bought}} from {{ask}}, which makes {{answer}}.
    solution: |
      You bought {{bought}} at {{bid}} and sold {{sold}} at {{ask}}. The matched lots earn
      {{bought*(ask - bid)}}. You are short {{sold - bought}} more, each of which makes {{ask}} −
      {{value}}. The total is {{answer}}.
    sanity: Had it settled between your prices, every lot would have made money.
    general: Profit = cash from sales − cash for purchases + position × settlement.

  - id: best-width-for-a-quote
    title: Tight or wide?
    archetype: puzzle
    patterns: []
    topic: market-making
    difficulty: 2
    family: quoting-and-position
    kind: number
    params:
      reach: [4, 6, 8, 10, 12, 16]
    question: |
      A contract is worth exactly 50. You quote 50 − h at 50 + h, for a whole number h of your
      choice. One customer comes, who is equally likely to want to buy or to sell one lot. She
      trades with probability 1 − h/{{reach}}, or never if h exceeds {{reach}}. What is your
      expected profit with the best h?
    answer: reach/4
    model: |
      h = decide(range(reach + 1))
      return h if die(reach) > h else 0
    traps:
      - answer: reach/2
        name: factor of two
        why: One trade earns h, half the width, and only half the customers trade at the best h.
      - answer: 1 - 1/reach
        name: greedy for optimal
        why: That is the tightest quote that earns anything. It trades most, and earns too little each time.
    hints:
      - What do you make on one trade, measured against the contract's worth?
      - Multiply by the chance of a trade, and maximise.
    headline: Quote {{reach/2}} either side and trade half the time, for {{answer}}.
    solution: |
      Either trade earns h, so the expected profit is h(1 − h/{{reach}}). This parabola peaks at
      h = {{reach/2}}, where it is {{answer}}.
    sanity: A width of 0 earns nothing, and nor does one so wide that nobody trades.
    general: If the chance of a trade falls in a straight line to 0 at a distance d, quote d/2 from fair value and earn d/4.

  - id: sell-a-position-before-the-close
    title: Working out of a position
    archetype: puzzle
    patterns: [first-step]
    topic: market-making
    difficulty: 3
    family: quoting-and-position
    kind: number
    params:
      high: [6, 8]
      low: [3, 4]
      keen: [0.3, 0.4]
      likely: [0.8, 0.9]
    let:
      one: max(keen*high, likely*low)
      two: one + max(keen*(high - one), likely*(low - one))
      three: two + max(keen*(high - two), likely*(low - two))
    where: likely*low > keen*high
    question: |
      You are long one lot, and three customers will come in turn before the close. To each you
      may offer it at {{high}}, which is taken with probability {{keen}}, or at {{low}}, which is
      taken with probability {{likely}}, independently. If it is unsold at the close you get 0.
      What are your expected takings with best play?
    answer: three
    model: |
      for customer in range(3):
          price = decide([high, low], seen=[customer])
          if flip(keen if price == high else likely):
              return price
      return 0
    traps:
      - answer: low*(1 - (1 - likely)^3)
        name: greedy for optimal
        why: The low price is best for the last customer. Earlier, a refusal costs less.
      - answer: high*(1 - (1 - keen)^3)
        name: option ignored
        why: That never lowers the price, even for the last customer.
    hints:
      - Start with the last customer.
      - Before that, a sale gains only the price less the value of still holding the lot.
    cue: A refusal leaves the same problem with one customer fewer.
    headline: Start high and cut the price as the close nears, for {{answer:decimal}}.
    solution: |
      With one customer left, the low price is better, and is worth {{one:decimal}}.

      If holding on is worth V, an offer adds its chance times (price − V). Taking the better
      offer each time gives {{two:decimal}} with two customers left, and {{answer:decimal}} with
      three.
    sanity: With very many customers you would hold out for {{high}}.
    general: V(n) = V(n − 1) + the largest, over prices, of P(sale) × (price − V(n − 1)).
    steps:
      - question: What is the lot worth with one customer left?
        answer: one
        why: Take the larger of chance times price.
      - question: What is it worth with two left?
        answer: two
        why: A refusal now leaves you with {{one:decimal}}, not 0.
        topic: optimal-stopping
      - question: And with three?
        answer: three
        why: A refusal leaves you with {{two:decimal}}.

  - id: explain-make-me-a-market
    title: Make me a market
    archetype: puzzle
    patterns: []
    topic: market-making
    difficulty: 3
    family: quoting-and-position
    kind: explain
    minutes: 4
    question: |
      An interviewer asks you to make a market on the total of four dice, which she has rolled out
      of your sight and may have looked at. She will trade with you several times. Design your
      strategy: your first quote, and what you do if she buys twice running.
    points:
      - Centre on the expected value, 14, and give a bid and an ask, such as 12 at 16.
      - Set the width by the uncertainty, a standard deviation of about 3.4, and by how much she may know.
      - Keep the size small while she may be informed.
      - Her buying is evidence of a high total, so raise both prices after each buy.
      - Being short is a further reason to skew upwards, to attract a sale.
      - Keep track of your position, cash and worst case, and stay within the possible range of 4 to 24.
    hints:
      - If she knows the total and buys at 16, what is it worth?
    headline: Quote around 14 in small size, move up when she buys, and always know your position.
    solution: |
      Each die averages 3.5 with variance 35/12, so the total has mean 14 and standard
      deviation 3.4. Say "12 at 16, one lot".

      If she knows the total and buys at 16, it is at least 17 and averages about 18.5. So move
      well up, to something like 17 at 21, and further if she buys again. You are then short 2
      from an average of 18.5, and the most that you can lose is 11. A bid of 17 lets her sell
      back at a sure profit of 1, so move less if you doubt that she looked: she may be testing you.
    sanity: If you were sure that she had not looked, her trades would tell you nothing, and only your position would move the quote.
