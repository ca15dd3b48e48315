set: core
problems:
  - id: kelly-stake
    title: How much of the bankroll?
    classic: Kelly criterion
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 2
    family: log-growth
    kind: probability
    follow_up: kelly-growth-rate
    params:
      p: [0.4, 0.5, 0.6, 0.7]
      odds: 2..4
    let:
      q: 1 - p
    question: |
      You can make the same bet over and over, with independent results. With
      probability {{p}} you get your stake back plus {{odds}} times the stake; otherwise you
      lose the stake. What fixed fraction of your current wealth should you stake
      each time to maximise its long-run growth rate?
    answer: kelly_fraction(p, odds)
    known:
      - params: {p: 0.6, odds: 1}
        answer: 0.20000
      - params: {p: 0.4, odds: 3}
        answer: 0.20000
      - params: {p: 0.6, odds: 3}
        answer: 0.46667
    traps:
      - answer: p * odds - q
        name: wrong denominator
        why: That is the edge, your expected profit for each dollar staked. It must be divided by the odds.
      - answer: p - q / (odds - 1)
        name: off by one
        why: That takes {{odds}} times the stake to include the stake itself. Here it is all profit.
    hints:
      - Wealth is multiplied from bet to bet. What quantity adds up instead?
      - Write the expected logarithm of one bet's multiplier, and set its derivative to zero.
    headline: Maximise expected log wealth, which means staking the edge divided by the odds, {{answer}}.
    solution: |
      Staking a fraction f multiplies your wealth by 1 + {{odds}}f or by 1 − f. The
      logarithms add, so the long-run growth rate is their mean,
      g = {{p}} ln(1 + {{odds}}f) + {{q:decimal}} ln(1 − f).

      This is concave, and its slope is zero when {{p*odds:decimal}}/(1 + {{odds}}f) = {{q:decimal}}/(1 − f).

      So f = ({{p*odds:decimal}} − {{q:decimal}})/{{odds}} = {{answer:decimal}}, the Kelly stake.
    sanity: The stake is 0 when there is no edge, and reaches 1 only when you cannot lose.
    general: At odds of b to 1, with a chance p of winning and q of losing, the Kelly stake is (pb − q)/b if that is positive.

  - id: kelly-growth-rate
    title: The fastest that wealth can grow
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 3
    family: log-growth
    kind: number
    params:
      p: [0.4, 0.5, 0.6, 0.7]
      odds: 2..4
    let:
      q: 1 - p
      f: kelly_fraction(p, odds)
    question: |
      You can make the same bet over and over, with independent results. With
      probability {{p}} you get your stake back plus {{odds}} times the stake; otherwise you
      lose the stake. You stake the same fraction of your current wealth each time.
      For the best such fraction, by how much does the natural logarithm of your
      wealth grow per bet in the long run?
    answer: kelly_growth(f, p, odds)
    model: |
      wealth = 1
      for bet in range(10):
          stake = f * wealth
          wealth += odds * stake if flip(p) else -stake
      return log(wealth) / 10
    known:
      - params: {p: 0.6, odds: 1}
        answer: 0.020136
      - params: {p: 0.4, odds: 3}
        answer: 0.054115
      - params: {p: 0.6, odds: 3}
        answer: 0.27384
    traps:
      - answer: log(1 + f * (p * odds - q))
        name: mean inside function
        why: That is the growth of expected wealth, which a few very lucky runs hold up. Average the logarithms instead.
      - answer: f
        name: wrong quantity
        why: That is the fraction to stake. Put it into the expected logarithm.
    hints:
      - With a fraction f staked, what are the two possible changes in log wealth?
      - Maximise their mean over f, then put the best f back in.
    headline: Stake {{f}} of your wealth, and its logarithm grows by about {{answer}} a bet.
    solution: |
      With a fraction f staked, log wealth grows on average by
      g = {{p}} ln(1 + {{odds}}f) + {{q:decimal}} ln(1 − f), and by the law of large numbers that is
      its long-run rate.

      The slope is zero at f = ({{p*odds:decimal}} − {{q:decimal}})/{{odds}} = {{f}}. A win then multiplies your
      wealth by {{1 + odds*f:decimal}} and a loss by {{1 - f}}.

      So g = {{p}} ln({{1 + odds*f:decimal}}) + {{q:decimal}} ln({{1 - f}}) ≈ {{answer}}.
    sanity: The expected return per bet is {{f*(p*odds - q):decimal}}. The growth rate must be lower, because swings drag on compounding.
    general: With an edge at odds of b to 1, the best growth rate is p ln(p(b + 1)) + q ln(q(b + 1)/b).
    steps:
      - question: Write the expected change in log wealth when you stake a fraction f. Which f maximises it?
        kind: probability
        answer: f
        why: The slope of {{p}} ln(1 + {{odds}}f) + {{q:decimal}} ln(1 − f) is zero at the edge over the odds.
      - question: By what factor does a win then multiply your wealth?
        answer: 1 + odds*f
        why: You gain {{odds}} times the stake.
      - question: What is the expected change in log wealth per bet?
        answer: kelly_growth(f, p, odds)
        why: Weight ln({{1 + odds*f:decimal}}) and ln({{1 - f}}) by their chances.

  - id: kelly-two-bets-at-once
    title: Two good bets at the same time
    archetype: puzzle
    patterns: [symmetry]
    topic: kelly-betting
    difficulty: 4
    family: log-growth
    kind: probability
    params:
      p: [3/5, 2/3, 7/10, 3/4, 4/5, 9/10]
    let:
      q: 1 - p
    question: |
      Every day two even-money bets are offered, and you must place both stakes before
      either is settled. Each bet wins with probability {{p}}, independently of all
      others. You want to maximise the long-run growth rate of your wealth. What
      fraction of your current wealth should you stake on the first of the two bets?
    answer: (p^2 - q^2) / (2 * (p^2 + q^2))
    known:
      - params: {p: 0.7}
        answer: 0.344828
      - params: {p: 3/4}
        answer: 0.40000
    traps:
      - answer: p - q
        name: risk ignored
        why: That is the best stake for a bet on its own. Here both can lose before you can scale down.
      - answer: (p - q) / 2
        name: dependence assumed
        why: That would be right if the two bets always won or lost together. Independence lets you stake more.
    hints:
      - Should the two stakes differ? List the day's possible multipliers of your wealth.
      - With equal stakes, a day with one win and one loss changes nothing. What single bet remains?
    cue: The two bets are interchangeable and the objective is concave, so the stakes must be equal.
    headline: Split days cancel, leaving one even-money bet of twice the stake, so each gets {{answer}}.
    solution: |
      Expected log wealth is concave and treats the two bets alike, so the best
      stakes are equal. Call each f.

      Wealth is multiplied by 1 + 2f with probability {{p^2}}, by 1 − 2f with
      probability {{q^2}}, and otherwise by 1. So maximise
      ({{p^2}}) ln(1 + 2f) + ({{q^2}}) ln(1 − 2f).

      The slope is zero at 2f = ({{p^2}} − {{q^2}})/({{p^2}} + {{q^2}}) = {{2*answer}}, so f = {{answer}}.
    sanity: It is below the lone-bet stake of {{p - q}}. The two stakes add to {{2*answer}}, less than 1, so a double loss never wipes you out.
    general: For two independent even-money bets settled together, each with p > q, stake (p² − q²)/(2(p² + q²)) on each.
    steps:
      - question: The bets are alike, so stake the same on each. What is the probability that a day changes your wealth at all?
        kind: probability
        answer: p^2 + q^2
        why: One win and one loss cancel.
      - question: Given that it changes, what is the probability that it rises?
        kind: probability
        answer: p^2/(p^2 + q^2)
        why: Both bets must win.
        topic: conditional-probability
      - question: Those days are one even-money bet of both stakes together. What fraction should go on each of the two bets?
        kind: probability
        answer: (p^2 - q^2) / (2 * (p^2 + q^2))
        why: The Kelly stake is the chance of a rise less that of a fall, and each bet gets half.

  - id: explain-why-not-all-in
    title: A good bet, badly sized
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 3
    family: log-growth
    kind: explain
    minutes: 3
    params:
      p: [0.55, 0.6, 0.65]
    question: |
      You may bet at even money, as often as you like, on a coin that lands heads with
      probability {{p}}. A colleague notes that staking everything each time maximises
      your expected wealth. Explain whether he is right, and how you would size the bets.
    points:
      - Staking everything does maximise expected wealth, but one tail ruins you.
      - That expectation rests on a single run of heads whose chance shrinks to 0.
      - Wealth multiplies, so its long-run growth is set by the expected logarithm.
      - The expected logarithm peaks at the Kelly stake, here {{2*p - 1:%}} of current wealth.
      - At about twice that stake the growth vanishes, and beyond it wealth shrinks despite the edge.
      - An uncertain edge or a dislike of deep losses argues for staking less than Kelly.
    hints:
      - After 20 all-in bets, what is your expected wealth, and what is your likely wealth?
      - What does the law of large numbers apply to, when results multiply?
    headline: He is right about the mean but will almost surely go broke; stake {{2*p - 1:%}}, or less if the edge is in doubt.
    solution: |
      After n all-in bets your expected wealth has grown by a factor of {{2*p:decimal}}^n, more
      than under any other plan. But you have anything at all only with
      probability {{p}}^n.

      With a fraction f staked, log wealth is a sum of independent terms, so it grows
      at the rate {{p}} ln(1 + f) + {{1 - p:decimal}} ln(1 − f). That peaks at f = {{2*p - 1:decimal}}, where it is
      {{kelly_growth(2*p - 1, p):.4f}} a bet.

      The curve is close to a parabola. Half the Kelly stake keeps about three
      quarters of the growth with half the swings, while twice the stake has about
      none. Since edges are often overestimated, it is wise to err low.
    sanity: With a fair coin the best stake is 0, and only with a coin that cannot lose is it everything.

  - id: up-and-down-compounding
    title: A good average and a bad result
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 1
    family: log-growth
    kind: number
    follow_up: rebalance-with-cash
    report: median
    params:
      up: [1.5, 1.6, 1.8, 2]
      down: [0.4, 0.5, 0.6]
    where: up + down > 2 and up*down <= 1
    question: |
      Each year an investment is multiplied by {{up}} or by {{down}}, with equal probability and
      independently. You put in \$1,000 and leave it for 4 years. What is the median of your final
      wealth?
    answer: 1000*(up*down)^2
    unit: dollars
    model: |
      wealth = 1000
      for year in range(4):
          wealth *= up if flip() else down
      return wealth
    traps:
      - answer: 1000*((up + down)/2)^4
        name: wrong kind of average
        why: That is the mean, which the luckiest runs hold up.
      - answer: 1000*up*down
        name: factor of two
        why: That is after two years, one good and one bad.
    hints:
      - What is the median number of good years?
      - Their order does not matter.
    headline: The middle result is two good years and two bad, which leaves {{answer:decimal}}.
    solution: |
      Wealth rises with the number of good years, whose median is 2. That gives 1,000 × {{up}}² ×
      {{down}}² = {{answer:decimal}}.
    sanity: The mean is {{1000*((up + down)/2)^4:.0f}}. It follows the arithmetic mean of the factors, and the median follows their geometric mean.
    general: After 2n such years the median wealth has been multiplied by (ud)^n, where u and d are the two factors.

  - id: rebalance-with-cash
    title: Growth from an asset that has none
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 3
    family: log-growth
    kind: probability
    classic: Shannon's demon
    follow_up: kelly-with-partial-losses
    model_tolerance: 0.001
    params:
      up: [1.5, 1.6, 1.8, 2]
      down: [0.4, 0.5, 0.6]
    let:
      b: up - 1
      a: 1 - down
    where: up + down > 2 and up*down <= 1
    question: |
      Each year an investment is multiplied by {{up}} or by {{down}}, with equal probability and
      independently. Cash earns nothing. At the start of every year you put the same fraction of
      your wealth in the investment and the rest in cash. Which fraction maximises the long-run
      growth rate of your wealth?
    answer: (b - a) / (2*a*b)
    model: |
      # Over many years half are good, so search for the best result from one of each.
      def two_years(share):
          return (1 - share + up * share) * (1 - share + down * share)
      low, high = 0, 1
      for step in range(24):
          less, more = (2 * low + high) / 3, (low + 2 * high) / 3
          low, high = (less, high) if two_years(less) < two_years(more) else (low, more)
      return low
    traps:
      - answer: (b - a)/(2*b)
        name: special case for general
        why: Edge over odds assumes that a loss takes the whole stake. Here it takes {{a:%}}.
      - answer: 1
        name: risk ignored
        why: That gives the highest mean, but held alone the investment does not grow on a typical path.
    hints:
      - In the long run half the years are good. What does one good year and one bad year do to your wealth?
      - That product is a parabola in the fraction.
    headline: Maximise the product of a good year and a bad one, at {{answer}}.
    solution: |
      With a fraction f invested, wealth is multiplied by 1 + {{b:decimal}}f or by 1 −
      {{a:decimal}}f. The mean logarithm is largest when their product is.

      The product is 1 + {{b - a:decimal}}f − {{a*b:decimal}}f², which peaks at f = {{answer}}. It
      is then above 1, so rebalancing makes wealth grow although neither holding does alone.
    sanity: The gain is linear in f and the drag is quadratic, so a small enough stake in any favourable bet gives growth.
    general: With equal chances of gaining b or losing a per unit, the best fraction is (b − a)/(2ab).
    steps:
      - question: With half your wealth invested, by what factor do one good year and one bad year together multiply it?
        answer: (1 + b/2)*(1 - a/2)
        why: Only half of each move reaches you. Compare this with {{up*down:decimal}} when all is invested.
      - question: Write that factor for any fraction f. Which f makes it largest?
        kind: probability
        answer: (b - a) / (2*a*b)
        why: It is 1 + {{b - a:decimal}}f − {{a*b:decimal}}f².

  - id: kelly-with-partial-losses
    title: Kelly when a loss is not total
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 4
    family: log-growth
    kind: number
    symbols: [p, a, b]
    params:
      p: [0.5, 0.55, 0.6, 0.65, 0.7]
      a: [0.4, 0.5, 0.6, 0.8, 1]
      b: [0.5, 0.6, 0.8, 1, 2]
    where: 0 < p/a - (1 - p)/b < 1
    question: |
      Each year, independently, an investment gains {{b}} per dollar with probability {{p}}, and
      otherwise loses {{a}} per dollar. Both a and b are positive, and cash earns nothing. You
      invest the same fraction of your wealth each year. Which fraction maximises its long-run
      growth rate? Assume that it lies between 0 and 1.
    answer: p/a - (1 - p)/b
    known:
      - params: {p: 0.5, a: 0.5, b: 1}
        answer: 1/2
      - params: {p: 0.6, a: 1, b: 1}
        answer: 1/5
      - params: {p: 0.5, a: 0.4, b: 0.8}
        answer: 0.62500
    traps:
      - answer: p - (1 - p)/b
        name: special case for general
        why: That is for a bet whose loss takes the whole stake.
      - answer: p*b - (1 - p)*a
        name: wrong quantity
        why: That is the edge. It must be divided by ab.
    hints:
      - Write the expected logarithm of one year's factor.
      - Set its derivative to zero.
    headline: Maximising the expected logarithm gives the edge over ab, {{answer}}.
    solution: |
      The growth rate is p ln(1 + bf) + (1 − p) ln(1 − af), which is concave in f.

      Its slope is zero when pb(1 − af) = (1 − p)a(1 + bf). So abf = pb − (1 − p)a, and f =
      {{answer}}.
    sanity: With a = 1 this is the usual Kelly stake.
    general: The best fraction is the edge divided by the product of the gain and the loss per unit.
    steps:
      - question: Each dollar invested is a bet that either wins b or loses a whole stake of a. What are that bet's odds, to 1?
        answer: b/a
        why: It wins b for each a at risk.
      - question: What share of your wealth does Kelly put at risk on such a bet?
        answer: p - (1 - p)*a/b
        why: It is the edge over the odds.
      - question: So what fraction do you invest?
        answer: p/a - (1 - p)/b
        why: Each dollar invested puts only a at risk, so divide by a.

  - id: kelly-ever-halved
    title: How deep a Kelly bettor falls
    archetype: puzzle
    patterns: [martingale]
    topic: kelly-betting
    difficulty: 5
    family: log-growth
    kind: probability
    params:
      share: [1/2, 2/3, 4/5]
      low: [0.4, 0.5, 0.6, 0.8]
    let:
      power: 2/share - 1
    question: |
      A share follows a geometric Brownian motion with a positive drift, and cash earns nothing.
      One fraction of wealth, held in the share and rebalanced continuously, would maximise your
      long-run growth rate. You hold {{share}} of that fraction, for ever. What is the probability
      that your wealth ever falls to {{low:%}} of its starting value?
    answer: low^power
    model: |
      # Any drift and volatility will do. The lowest point is drawn from its law on a Brownian bridge.
      drift, vol, years = 0.1, 0.4, 2000
      held = share * drift / vol^2
      spread = (held * vol)^2 * years
      end = normal(held * drift * years - spread / 2, sqrt(spread))
      return (end - sqrt(end^2 + 2 * spread * exponential())) / 2 <= log(low)
    traps:
      - answer: low
        name: special case for general
        why: That is the chance for the full Kelly fraction.
      - answer: low^(2/share)
        name: mean inside function
        why: The logarithm of wealth drifts more slowly than wealth, by half the variance.
    hints:
      - Find the drift and variance of log wealth, for a share with drift μ and volatility σ.
      - Some negative power of wealth is a martingale, and μ and σ cancel from it.
    cue: Log wealth drifts away from a single barrier, so a power of wealth is the fair quantity.
    headline: Wealth to the power −{{power:decimal}} is a martingale, so the chance is {{answer}}.
    solution: |
      The Kelly fraction is μ/σ². Holding c times that, with s = μ/σ, log wealth has variance v =
      c²s² and drift m = cs² − c²s²/2 a year.

      Wealth to the power −2m/v is a martingale, and 2m/v = 2/c − 1 = {{power:decimal}}. It is
      bounded until the fall, and tends to 0 if there is none.

      By optional stopping the chance is {{low}}^{{power:decimal}} = {{answer}}.
    sanity: At full Kelly the chance of ever halving is 1/2, at half Kelly it is 1/8, and at double Kelly it is 1.
    general: At c times Kelly, with 0 < c < 2, wealth ever falls to a share x of its start with probability x^(2/c − 1).
    steps:
      - question: Take a drift of 1 and a volatility of 1, so that the Kelly fraction is 1. What is the drift of your log wealth?
        answer: share - share^2/2
        why: It is the mean return less half the variance.
      - question: A Brownian motion with drift m and variance v a year ever falls by d with probability exp(−2md/v). What is 2m/v for your log wealth?
        answer: power
        why: The variance is {{share^2}}. Any other drift and volatility give the same ratio.
        topic: brownian-motion
      - question: So what is the probability of ever falling to {{low:%}}?
        kind: probability
        answer: low^power
        why: The fall in log wealth is d = −ln {{low}}.

  - id: explain-sizing-an-uncertain-edge
    title: Sizing a bet you are not sure of
    archetype: puzzle
    patterns: []
    topic: kelly-betting
    difficulty: 4
    family: log-growth
    kind: explain
    minutes: 4
    question: |
      Your backtest says that a repeatable even-money bet wins 56% of the time, over 400 trials.
      It was the best of several ideas that you tried. Design a rule for how much of your capital
      to stake, now and as results come in.
    points:
      - Aim for long-run growth, which at even money means staking 2p − 1 of current capital, or 12% if the backtest is right.
      - The standard error of the win rate is 2.5 points, so the edge is very uncertain.
      - Picking the best idea biases the estimate upwards, so shrink it towards 50%.
      - Overbetting can make growth negative, while half Kelly keeps about three quarters of it.
      - Stake a fraction of current capital, so that stakes fall after losses.
      - Update the estimate from live results, and allow for costs, correlated bets and a limit on losses.
    hints:
      - What happens to a 12% stake if the true rate is 52%?
    headline: Shrink the edge, stake a fraction of Kelly on what is left, and let live results raise it.
    solution: |
      Taken at face value, Kelly says 12%. But 56% is only 2.4 standard errors above a coin, and
      was chosen as the best of several. If the truth is 52%, the Kelly stake is 4%, and 12% has a
      growth rate of {{kelly_growth(0.12, 0.52):.4f}} a bet.

      So use a sceptical prior. One worth 400 even trials gives 53%, and a Kelly stake of 6%. Take
      about half of that, 3% of current capital, for smaller falls and for errors in the model.
      Update with each live result, and stop if the edge after costs has gone.
    sanity: As live trials pile up, the prior stops mattering and the stake tends to a fixed share of the true Kelly stake.
