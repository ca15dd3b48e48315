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
