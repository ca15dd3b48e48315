set: core
problems:
  - id: die-power-payout
    title: Paid a power of the roll
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: mean-of-a-function
    kind: number
    cases:
      - {power: 2, word: square}
      - {power: 3, word: cube}
    params:
      sides: [4, 5, 6, 8, 10]
    where: power == 2 or sides <= 6
    let:
      total: sum(face^power for face in range(1, sides + 1))
    question: |
      You roll a fair die with faces 1 to {{sides}} once and are paid the {{word}} of
      the number shown, in dollars. What is your expected payout?
    answer: total / sides
    unit: dollars
    model: |
      return die(sides) ** power
    known:
      - params: {sides: 6, power: 2}
        answer: 91/6
      - params: {sides: 6, power: 1}
        answer: 7/2
    traps:
      - answer: ((sides + 1) / 2)^power
        name: mean inside function
        why: |
          That is the {{word}} of the average roll. High rolls gain more than low
          rolls lose, so the average {{word}} is larger.
    hints:
      - List what each face pays.
      - Apply the function first and average afterwards.
    headline: Average the {{word}}s of the faces, {{total}} over {{sides}}, which is {{answer}}.
    solution: |
      To find E[g(X)], weight each g(x) by the probability of x. There is no need
      for the distribution of g(X) itself.

      The faces pay {{[face^power for face in range(1, sides + 1)]}}, each with
      probability 1/{{sides}}. These add to {{total}}, so the mean is {{answer}}.
    general: |
      E[g(X)] = Σ g(x) P(X = x). A fair n-sided die has mean square (n + 1)(2n + 1)/6 and mean cube n(n +
      1)²/4.
    sanity: |
      The payout curves upwards, so by Jensen's inequality the answer exceeds the
      {{word}} of the mean roll, {{((sides + 1) / 2)^power:decimal}}.

  - id: scaled-die-variance
    title: The variance of a die game
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: number
    params:
      sides: [4, 6, 8, 10]
      rate: [2, 3, 6]
      fee: [5, 10]
    let:
      face_variance: (sides^2 - 1) / 12
    question: |
      A game costs \${{fee}} to play. You roll a fair die with faces 1 to {{sides}} once
      and receive \${{rate}} times the number shown. What is the variance of your
      profit, in dollars squared?
    answer: rate^2 * face_variance
    unit: dollars squared
    report: variance
    model: |
      return rate * die(sides) - fee
    known:
      - params: {sides: 6, rate: 1}
        answer: 35/12
    traps:
      - answer: rate * face_variance
        name: scale not squared
        why: Variance is in squared units, so multiplying the roll by {{rate}} multiplies it by {{rate^2}}.
      - answer: rate * sqrt(face_variance)
        name: variance for sd
        why: That is the standard deviation. The variance is its square.
      - answer: rate^2 * (sides + 1) * (2 * sides + 1) / 6
        name: second moment for variance
        why: That is the mean square of what you receive. Subtract the square of its mean.
    hints:
      - Does the fee change how spread out the profit is?
      - For the roll X, use Var(X) = E[X²] − E[X]², then rescale.
    headline: The fee drops out and the roll's variance, {{face_variance}}, is scaled by {{rate}}², giving {{answer}}.
    solution: |
      The roll X has E[X] = {{(sides + 1) / 2}} and
      E[X²] = (1 + 4 + … + {{sides^2}})/{{sides}} = {{(sides + 1) * (2 * sides + 1) / 6}}, so
      Var(X) = E[X²] − E[X]² = {{face_variance}}.

      The profit is {{rate}}X − {{fee}}. A shift moves every outcome and the mean together,
      and leaves the spread alone. The factor {{rate}} stretches each deviation, so the
      variance is {{rate^2}} × {{face_variance}} = {{answer}}.
    general: |
      Var(aX + b) = a²Var(X), and a fair n-sided die has variance (n² − 1)/12.
    sanity: |
      The standard deviation, {{sqrt(answer):.1f}}, is below {{rate * (sides - 1) / 2:decimal}}, the
      furthest that the profit can be from its mean.

  - id: fuel-sales-capped-by-stock
    title: Selling out
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: number
    params:
      top: [100, 200, 400]
      share: [0.4, 0.5, 0.6, 0.7]
    let:
      stock: top * share
    question: |
      A day's demand for fuel at a small marina is continuous and uniform between 0
      and {{top}} litres. The marina starts the day with {{stock}} litres and cannot
      restock. It meets as much of the demand as it can. How many litres does it
      expect to sell?
    answer: stock - stock^2 / (2 * top)
    unit: litres
    model: |
      demand = uniform(0, top)
      return min(demand, stock)
    traps:
      - answer: min(top / 2, stock)
        name: mean inside function
        why: |
          That is the sales on a day of average demand. Busy days are capped and
          cannot make up for the quiet ones.
      - answer: stock / 2
        name: case left out
        why: That is the average on days when the fuel lasts. On the other days all of it is sold.
    hints:
      - Separate the days when the fuel runs out from the days when it does not.
      - Given that demand is below {{stock}}, it is uniform between 0 and {{stock}}.
    headline: Mix {{stock / 2}} litres on quiet days with {{stock}} on sold-out days, to get {{answer:decimal}}.
    solution: |
      Sales are the smaller of the demand and {{stock}}. With probability {{share}} demand
      is below the stock. It is then uniform from 0 to {{stock}}, and averages {{stock / 2}}.
      Otherwise exactly {{stock}} litres are sold.

      Weighting the two cases gives
      {{share}} × {{stock / 2}} + {{1 - share:decimal}} × {{stock}} = {{answer:decimal}}.
    general: |
      With demand uniform on (0, M) and a stock s ≤ M, mean sales are s − s²/(2M). For any demand D ≥ 0 they
      are the area under P(D > x) from 0 to s.
    sanity: Sales never exceed demand or stock, so the answer is below the smaller of their means, {{min(top / 2, stock)}}.

  - id: journey-time-at-random-speed
    title: The average journey
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: choice
    minutes: 1.5
    cases:
      - {quantity: "the time taken", formula: "distance divided by speed", bend: 1, shape: convex}
      - {quantity: "the drag on the van", formula: "a constant times the speed squared", bend: 1, shape: convex}
      - {quantity: "the engine noise", formula: "a positive constant times the log of the speed", bend: -1, shape: concave}
      - {quantity: "the tyre wear", formula: "a positive constant times the square root of the speed", bend: -1, shape: concave}
      - {quantity: "the ground covered in an hour", formula: "a constant times the speed", bend: 0, shape: linear}
    params:
      speed: [40, 60]
    question: |
      A van's speed is steady on each trip along a fixed route, but varies from trip
      to trip with mean {{speed}} km/h. A planner models {{quantity}} as
      {{formula}}, and works it out at {{speed}} km/h. If that model is right, how does
      the true average over trips compare with the planner's figure?
    options:
      - text: The true average is higher, however the speeds are distributed.
        right: bend == 1
        name: sign reversed
        why: This holds when the function curves upwards. Here it is {{shape}}.
      - text: The true average is lower, however the speeds are distributed.
        right: bend == -1
        name: sign reversed
        why: This holds when the function curves downwards. Here it is {{shape}}.
      - text: The two are equal, however the speeds are distributed.
        right: bend == 0
        name: mean inside function
        why: This holds only when the function is a straight line. Here it is {{shape}}.
      - text: It could go either way, depending on the skew of the speeds.
        name: dependence assumed
        why: Skew can change the size of a gap, but the curvature of the function settles its sign.
    hints:
      - Sketch the function. Does a chord between two speeds lie above it, below it or on it?
    headline: |
      The function is {{shape}}, so its average is
      {{"above" if bend == 1 else "below" if bend == -1 else "equal to"}} its value at the average speed.
    solution: |
      Draw the tangent to the function at the mean speed. The tangent is a straight line,
      so its average over trips is exactly the planner's figure.

      A convex function lies above its tangent, so E[g(X)] ≥ g(E[X]), which is Jensen's
      inequality. A concave one lies below and reverses it, and a linear one is its own
      tangent. For positive speeds, {{formula}} is {{shape}}.
    general: |
      E[g(X)] ≥ g(E[X]) for convex g, and the reverse for concave g. For a small spread the gap is about
      g″(μ)σ²/2.
    sanity: If the speed never varied, the two figures would agree for any function.
