set: core
problems:
  - id: second-price-revenue
    title: What a second-price auction raises
    archetype: puzzle
    patterns: [symmetry]
    topic: game-theory
    difficulty: 2
    family: auction-revenue
    kind: number
    follow_up: best-reserve-price-revenue
    params:
      n: 2..3
      top: [60, 120, 240, 480]
    question: |
      An advertising slot is offered to {{n}} bidders, whose values are independent and
      uniform between \$0 and \${{top}}. Each knows only their own value. The highest sealed
      bid wins and pays the second-highest bid, and everyone follows their dominant
      strategy. What is the seller's expected revenue, in dollars?
    answer: top * (n - 1) / (n + 1)
    unit: dollars
    model: |
      bids = sorted(uniform(0, top, size=n))
      return bids[n - 2]
    traps:
      - answer: top * n / (n + 1)
        name: off by one
        why: That is the expected highest value. The winner pays the second-highest.
      - answer: top * (n - 1)^2 / (n * (n + 1))
        name: special case for general
        why: That shades the bids as in a first-price auction. Here your bid does not set your price, so shading gains nothing.
    hints:
      - Your bid decides whether you win, but not what you pay. What should you bid?
      - The {{n}} values cut the range into {{n + 1}} gaps. How long is each, on average?
    cue: The price is one of several uniform values in rank order, and the gaps between them are interchangeable.
    headline: Everyone bids their value, and the second-highest lies two gaps below the top, at {{answer}}.
    solution: |
      Bidding your value wins exactly when the price is below it, and no other bid
      can do better. So the revenue is the second-highest value.

      The {{n}} values cut the range into {{n + 1}} gaps, each of mean {{top/(n + 1)}}. The
      second-highest is two gaps from the top: {{top}} − 2 × {{top/(n + 1)}} = {{answer}}.
    sanity: A lone bidder would pay 0, and with very many bidders the price would approach \${{top}}.
    general: With n values uniform on 0 to M, the mean revenue is M(n − 1)/(n + 1).

  - id: best-reserve-price-revenue
    title: Earning more by sometimes not selling
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 5
    family: auction-revenue
    kind: number
    params:
      n: 2..3
      top: [60, 120, 240, 480]
    let:
      plain: (n - 1) / (n + 1)
      extra: 1 / ((n + 1) * 2^n)
    question: |
      An advertising slot is offered to {{n}} bidders, whose values are independent and
      uniform between \$0 and \${{top}}. Each bids their value. The seller fixes a reserve
      price beforehand. If no bid reaches it she gets nothing; otherwise the highest
      bidder pays the larger of the reserve and the second-highest bid. What is her
      expected revenue, in dollars, with the best reserve?
    answer: top * (plain + extra)
    unit: dollars
    model: |
      reserve = top / 2
      bids = sorted(uniform(0, top, size=n))
      return max(reserve, bids[n - 2]) if bids[n - 1] >= reserve else 0
    known:
      - params: {n: 2, top: 120}
        answer: 50.0
      - params: {n: 2, top: 480}
        answer: 200
    traps:
      - answer: top * plain
        name: option ignored
        why: That is the revenue with no reserve. A reserve earns more when only one bidder is keen.
      - answer: top * (plain + extra + 1 / 2^(n + 1))
        name: case left out
        why: That collects the reserve even when nobody bids so much. Then there is no sale.
    hints:
      - Raise the reserve a little. In which cases does she gain, and in which does she lose?
      - She gains when exactly one bid is above it, and loses the sale when the top bid was only just above. Integrate that slope from a reserve of 0.
    headline: The best reserve is half the range, however many bid, and it lifts the revenue from {{top*plain}} to {{answer}}.
    solution: |
      Work in units of \${{top}}, with n = {{n}} bidders. With no reserve she gets the
      second-highest value, which averages (n − 1)/(n + 1) = {{plain}}.

      Raise the reserve r by a small d. She gains d if exactly one value is above r,
      with chance n r^(n − 1)(1 − r). She loses r if the top value lies within that
      d, with chance n r^(n − 1)d. So revenue has slope n r^(n − 1)(1 − 2r), and
      peaks at r = 1/2.

      Integrating the slope gives r^n − 2n r^(n + 1)/(n + 1), which is {{extra}} at r = 1/2.
      The revenue is {{top}} × ({{plain}} + {{extra}}) = {{answer}}.
    sanity: With one bidder the formula gives a quarter of the range, from a price of half the range accepted half the time.
    general: With n values uniform on 0 to 1, the best reserve is 1/2, and it adds 1/((n + 1)2^n) to the revenue.
    steps:
      - question: What is her expected revenue with no reserve?
        answer: top*plain
        why: It is the mean of the second-highest value.
        topic: order-statistics
      - question: Raising the reserve a little gains when just one bid is above it, and loses the sale when the top bid was barely above. At what reserve do these balance?
        answer: top/2
        why: As a share r of the range, the revenue has slope n r^(n − 1)(1 − 2r), with n bidders.
      - question: Add up that slope from a reserve of 0. What is her expected revenue with the best reserve?
        unit: dollars
        answer: top * (plain + extra)
        why: The integral adds {{extra}} of the range.

  - id: first-price-equilibrium-bid
    title: How far to shade a sealed bid
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 4
    family: auction-revenue
    kind: number
    symbols: [n]
    params:
      n: 2..9
      value: [40, 60, 90]
    question: |
      In a sealed-bid auction the highest of {{n}} bidders wins and pays their own bid, where n
      ≥ 2. Their values are private, independent and uniform between 0 and 100, and each maximises
      expected profit. In the equilibrium in which all use the same increasing rule, what do you
      bid when your value is {{value}}?
    answer: value*(n - 1)/n
    model: |
      # By revenue equivalence a winner pays, on average, the best rival's value.
      return max(uniform(0, value, size=n - 1))
    known:
      - params: {n: 2, value: 50}
        answer: 25
      - params: {n: 6, value: 60}
        answer: 50
    traps:
      - answer: value
        name: special case for general
        why: That is right when you pay the second price. Here it would leave no profit.
      - answer: value*n/(n + 1)
        name: off by one
        why: You have n − 1 rivals.
    hints:
      - Suppose that every rival bids a fixed share of their value. How does your chance of winning depend on your bid?
      - Maximise that chance times your profit on winning.
    headline: Your chance grows like the bid to the power n − 1, so bid {{answer}}.
    solution: |
      Suppose that rivals bid c times their values. A bid b in their range beats them all with
      probability (b/(100c))^(n − 1), so you maximise b^(n − 1)({{value}} − b).

      The slope is zero at b = {{answer}}, whatever c is. So everyone bidding (n − 1)/n of their
      value is an equilibrium.
    sanity: With two bidders you bid half your value, and with many, nearly all of it.
    general: Bid the mean of the highest rival value, given that yours is the highest.
    steps:
      - question: Every rival bids a fixed share of their value. Your chance of winning is then proportional to which power of your bid?
        answer: n - 1
        why: You must beat each rival, and each bid is uniform.
      - question: Which bid maximises that chance times your profit on winning?
        answer: value*(n - 1)/n
        why: Set the derivative of b^(n − 1)({{value}} − b) to zero.

  - id: bid-against-a-die
    title: A sealed bid against chance
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 2
    family: auction-revenue
    kind: number
    params:
      sides: [10, 12, 20]
      value: [7, 9, 11]
    where: value <= sides + 1
    question: |
      A print is worth \${{value}} to you. Your only rival's sealed bid is equally likely to be
      any whole number of dollars from 1 to {{sides}}. You bid a whole number. If yours is
      strictly higher you win and pay your own bid. What is your expected profit, in dollars, with
      the best bid?
    answer: (value - 1)^2/(4*sides)
    unit: dollars
    model: |
      bid = decide(range(1, sides + 2))
      return value - bid if bid > die(sides) else 0
    traps:
      - answer: (value - 1)*(value + 1)/(4*sides)
        name: ties mishandled
        why: That lets you win a tie.
      - answer: (value - 1)/2
        name: joint for conditional
        why: That is your profit when you win.
    hints:
      - With a bid of b, how likely are you to win?
      - Multiply by your profit on winning, and maximise.
    headline: Bid {{(value + 1)/2}}, for an expected profit of {{answer}}.
    solution: |
      A bid b wins with probability (b − 1)/{{sides}}, and then gains {{value}} − b. The product
      peaks half-way between 1 and {{value}}, at b = {{(value + 1)/2}}, where it is {{answer}}.
    sanity: Bidding 1 never wins, and bidding {{value}} gains nothing.
    general: Against one uniform rival, the best first-price bid is about half your value.
