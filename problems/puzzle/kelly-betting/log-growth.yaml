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
