set: core
problems:
  - id: die-with-one-reroll
    title: Keep it or roll again
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 1
    family: keep-or-continue
    kind: number
    follow_up: die-with-two-rerolls
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      plain: (sides + 1) / 2
      keep: sides / 2 + 1
    question: |
      You roll a fair die numbered 1 to {{sides}}. You may take the number shown, in
      dollars, or roll once more and take the second number instead. What is your
      expected payout if you play to maximise it?
    answer: reroll_value(sides, 2)
    model: |
      face = die(sides)
      return face if face >= keep else die(sides)
    known:
      - params: {sides: 6}
        answer: 17/4
      - params: {sides: 10}
        answer: 27/4
    traps:
      - answer: plain
        name: option ignored
        why: That is the value of one roll. Being able to throw a low roll away adds to it.
      - answer: sum(k * (2*k - 1) for k in range(1, sides + 1)) / sides^2
        name: hindsight assumed
        why: That is the better of two rolls. You must give up the first before you see the second.
    hints:
      - What is the second roll worth, before you see it?
      - Keep the first roll exactly when it beats that value.
    cue: You choose between a known amount and a smaller game whose value can be found first.
    headline: Keep anything above {{plain:decimal}}, the value of rolling again, for {{answer}}.
    solution: |
      The second roll is worth {{plain:decimal}} on average, so keep the first if it is
      {{keep}} or more.

      That happens half the time, and the kept roll averages {{(keep + sides)/2:decimal}}.
      Otherwise you get {{plain:decimal}}.

      The game is worth ({{(keep + sides)/2:decimal}} + {{plain:decimal}})/2 = {{answer}}.
    sanity: It lies above {{plain:decimal}}, the value with no choice, and below {{(keep + sides)/2:decimal}}, the average roll that you keep.

  - id: die-with-two-rerolls
    title: Up to three rolls
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 2
    family: keep-or-continue
    kind: number
    minutes: 3
    follow_up: die-with-paid-rerolls
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      plain: (sides + 1) / 2
      two: reroll_value(sides, 2)
      keep: floor(two) + 1
    question: |
      You may roll a fair die numbered 1 to {{sides}} up to three times. After each roll
      you can stop and take the number just rolled, in dollars; if you roll a third
      time you must take that. What is your expected payout if you play to maximise it?
    answer: reroll_value(sides, 3)
    model: |
      face = die(sides)
      if face < keep:
          face = die(sides)
          if face < plain:
              face = die(sides)
      return face
    known:
      - params: {sides: 6}
        answer: 14/3
      - params: {sides: 10}
        answer: 149/20
    traps:
      - answer: two
        name: off by one
        why: That is the value with only two rolls.
      - answer: sum(k * (k^3 - (k - 1)^3) for k in range(1, sides + 1)) / sides^3
        name: hindsight assumed
        why: That is the best of three rolls. You cannot go back to one you have refused.
    hints:
      - Start from the last roll and work backwards.
      - The value of the two-roll game is what the first roll has to beat.
    cue: Refusing a roll leaves the same game with one roll fewer.
    headline: Working backwards, one roll is worth {{plain:decimal}}, two are worth {{two:decimal}} and three are worth {{answer}}.
    solution: |
      The last roll is worth {{plain:decimal}}. With two rolls left you keep the top half of
      the faces, which average {{(3*sides + 2)/4:decimal}}, so that game is worth
      ({{(3*sides + 2)/4:decimal}} + {{plain:decimal}})/2 = {{two:decimal}}.

      Keep the first roll only if it beats {{two:decimal}}, that is, if it is {{keep}} or more.
      Such a roll has chance {{(sides - keep + 1)/sides}} and averages {{(keep + sides)/2:decimal}}.

      The game is worth ({{(sides - keep + 1)/sides}}) × {{(keep + sides)/2:decimal}} + ({{(keep - 1)/sides}}) × {{two:decimal}} = {{answer}}.
    sanity: The second roll added {{two - plain:decimal}} and the third only {{answer - two:decimal}}. Each extra chance should be worth less than the last.

  - id: die-with-paid-rerolls
    title: Roll as often as you care to pay
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 4
    family: keep-or-continue
    kind: number
    params:
      sides: [4, 6, 8, 10, 12, 20]
      fee: [0.50, 1, 2]
    let:
      top: min(j for j in range(1, sides + 1) if j * (j + 1) >= 2 * fee * sides)
      keep: sides - top + 1
    where: 3 * top <= 2 * sides and top * (top + 1) != 2 * fee * sides
    question: |
      You roll a fair die numbered 1 to {{sides}}, free of charge. After any roll you may
      stop and take the number just rolled, in dollars, or pay \${{fee}} to roll again,
      as often as you like. What is your expected payout, net of fees, if you play
      to maximise it?
    answer: (keep + sides) / 2 - fee * (sides / top - 1)
    model: |
      paid = 0
      face = die(sides)
      while face < keep:
          paid += fee
          face = die(sides)
      return face - paid
    known:
      - params: {sides: 6, fee: 1}
        answer: 4
      - params: {sides: 20, fee: 2}
        answer: 13.555556
    traps:
      - answer: (keep + sides) / 2 - fee * sides / top
        name: off by one
        why: That charges for the first roll too, which is free.
      - answer: (keep + sides) / 2
        name: cost left out
        why: That is the average roll you accept. The fees must come off.
    hints:
      - Fees already paid are gone. Does the best rule change as the game goes on?
      - Suppose that you accept the top j faces. Find the value of that rule, then the best j.
    cue: After paying to roll again you face exactly the game you started with.
    headline: The best rule is one fixed bar, {{keep}} or more, and after fees it is worth {{answer}}.
    solution: |
      After paying you face the same game again, so the best rule never changes:
      accept the top j faces, for some j.

      The accepted roll averages ({{2*sides + 1}} − j)/2, and you pay for {{sides}}/j − 1 rolls
      on average. Going from j to j + 1 loses 1/2 on the roll and saves
      {{fee*sides}}/(j(j + 1)) in fees, so it helps while j(j + 1) < {{2*fee*sides}}.

      That leads to j = {{top}}: stop on {{keep}} or more. The value is
      {{(keep + sides)/2:decimal}} − {{fee}} × {{sides/top - 1}} = {{answer}}.
    sanity: Rolling again is worth {{answer - fee:decimal}} after the fee. That lies between {{keep - 1}} and {{keep}}, so the bar is in the right place.

  - id: selling-before-demand-dries-up
    title: Holding out for a better offer
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 4
    family: keep-or-continue
    kind: number
    params:
      top: [100, 200, 400, 900]
      more: [0.6, 0.8, 0.96]
    let:
      share: 1 / (1 + sqrt(1 - more^2))
      bar: more * share * top
    question: |
      You are selling a concert ticket. Offers are independent and uniform between
      \$0 and \${{top}}, and a refused offer is gone for good. The first offer is sure to
      come. After each refusal another comes with probability {{more}}; otherwise no
      more ever come and you get nothing. Before seeing the first offer, what are
      your expected takings, in dollars, if you act to maximise them?
    answer: share * top
    model: |
      while True:
          offer = uniform(0, top)
          if offer >= bar:
              return offer
          if not flip(more):
              return 0
    known:
      - params: {top: 100, more: 0.8}
        answer: 62.500
      - params: {top: 100, more: 0.9}
        answer: 69.643
    traps:
      - answer: bar
        name: threshold for value
        why: That is the least offer you should accept, which is the value of refusing. With an offer on its way you are better off.
      - answer: top / 2
        name: option ignored
        why: That takes the first offer whatever it is. A very low one is worth refusing.
    hints:
      - Let V be the value just before an offer. What is a refusal worth?
      - V is the expected maximum of the offer and the value of refusing. That gives a quadratic.
    cue: A refusal either ends the game or leaves you exactly where you began.
    headline: Accept anything above {{more}} times the game's own value, and solving for that value gives {{answer}}.
    solution: |
      Work in units of \${{top}}, and let V be the value just before an offer. Refusing
      is worth t = {{more}}V, so you accept any offer above t.

      With chance t you refuse and get t. Otherwise the offer averages (1 + t)/2.
      So V = t² + (1 − t²)/2 = (1 + t²)/2.

      That is {{more^2:decimal}}V² − 2V + 1 = 0, whose root below 1 is
      V = (1 − {{sqrt(1 - more^2):decimal}})/{{more^2:decimal}} = {{share}}. In dollars that is {{answer:decimal}}.
    sanity: With no second offer the value would be {{top/2}}, and with offers that never dry up it would approach {{top}}.

  - id: best-flat-on-the-spot
    title: Take the flat or lose it
    classic: secretary problem
    archetype: puzzle
    patterns: [symmetry, first-step]
    topic: games
    difficulty: 4
    family: keep-or-continue
    kind: probability
    params:
      n: 4..9
    let:
      skip: secretary_cutoff(n)
      tail: sum(1/j for j in range(skip, n))
    question: |
      You view {{n}} flats in a uniformly random order. You can rank those you have seen,
      with no ties, but know nothing else about the rest. After each viewing you must
      take that flat or lose it for good. What is the highest probability you can
      achieve of taking the best of all {{n}}?
    answer: secretary(n)
    model: |
      quality = uniform(size=n)
      bar = max(quality[:skip])
      for flat in range(skip, n):
          if quality[flat] > bar:
              return quality[flat] == max(quality)
      return False
    known:
      - params: {n: 4}
        answer: 11/24
      - params: {n: 7}
        answer: 29/70
    traps:
      - answer: 1 / e
        name: long run assumed
        why: That is the limit for very many flats. With {{n}} you can do better.
      - answer: 1 / n
        name: option ignored
        why: That is the chance for a blind pick. Early viewings tell you what a good flat looks like.
    hints:
      - Only a flat that beats all before it is worth taking. Let the first k go, then take the first such flat.
      - If the best is in position j + 1, you get it when the best of the first j lies among the first k.
    cue: The order is random and only ranks are seen, so the best of any stretch is equally likely to be anywhere in it.
    headline: Let the first {{"flat" if skip == 1 else skip}} go, then take the next best-so-far, which succeeds with chance {{answer}}.
    solution: |
      A best-so-far flat is more likely to be the overall best the later it comes,
      while waiting only gets less promising. So the best rule lets k flats go and
      takes the next best-so-far.

      The best flat is in position j + 1 with chance 1/{{n}}. You are still looking
      then if the best of the first j was among the first k, with chance k/j. So
      P(k) = (k/{{n}})(1/k + … + 1/{{n - 1}}).

      Raising k by one changes this by (1/(k + 1) + … + 1/{{n - 1}} − 1)/{{n}}, so it helps
      while those reciprocals add up to more than 1. They first fail to at k = {{skip}},
      where they make {{tail - 1/skip}}. There P = ({{skip}}/{{n}})({{tail}}) = {{answer}}.
    sanity: Three flats give 1/2, and the chance falls towards 1/e ≈ 0.368 as the number grows.

  - id: bank-or-answer-again
    title: When to walk away from the quiz
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 2
    family: when-to-quit
    kind: number
    params:
      p: [0.6, 0.65, 0.7, 0.85]
      prize: [100, 200, 500]
    let:
      q: 1 - p
      n: ceil(p / q)
    question: |
      On a quiz show you answer each question correctly with probability {{p}},
      independently. A right answer adds \${{prize}} to your pot, which starts empty. A
      wrong one ends the game and you get nothing. Before hearing each question you
      may leave with the pot. What are your expected winnings, in dollars, if you
      play to maximise them?
    answer: prize * n * p^n
    model: |
      pot = 0
      while p * (pot + prize) > pot:
          if not flip(p):
              return 0
          pot += prize
      return pot
    known:
      - params: {p: 0.7, prize: 100}
        answer: 102.900
      - params: {p: 0.9, prize: 100}
        answer: 348.678
    traps:
      - answer: prize * n
        name: threshold for value
        why: That is the pot to leave with. You may not get that far.
      - answer: prize * p / q
        name: hindsight assumed
        why: That is the expected pot just before your first wrong answer. You cannot see it coming.
    hints:
      - With a given pot, what do you stand to gain from one more question, and what to lose?
      - The gain is fixed while the risk grows, so stop the first time one more question is a bad bet.
    cue: At each stage you weigh a sure pot against one more step of the same gamble.
    headline: Leave after {{n}} right answers, when the risk first outweighs the gain, for an expected {{answer:decimal}}.
    solution: |
      With a pot of x, one more question gains {{prize}} with probability {{p}} and loses x
      with probability {{q:decimal}}. It is worth taking while x < {{prize}} × {{p}}/{{q:decimal}} = {{prize*p/q:decimal}}.

      The pot only grows, so once a question is a bad bet all later ones are too.
      Leave with \${{prize*n}}, after {{n}} right answers.

      The expected winnings are {{prize*n}} × {{p}}^{{n}} = {{answer:decimal}}.
    sanity: Leaving one question earlier gives {{prize*(n - 1)*p^(n - 1):.1f}} and one later gives {{prize*(n + 1)*p^(n + 1):.1f}}, both less.

  - id: red-pays-black-costs
    title: The right to stop drawing
    archetype: puzzle
    patterns: [first-step]
    topic: games
    difficulty: 4
    family: when-to-quit
    kind: number
    minutes: 6
    params:
      red: 2..3
      black: 2..4
      stake: [10, 60]
    let:
      table: '[[1, 1/2, 0, 0, 0], [2, 4/3, 2/3, 1/5, 0], [3, 9/4, 3/2, 17/20, 12/35]]'
      after_red: table[red - 2][black]
      after_black: table[red - 1][black - 1]
    where: black <= red + 1
    question: |
      A shuffled pack holds {{red}} red and {{black}} black cards. You draw cards one at a time,
      without replacement. Each red pays you \${{stake}} and each black costs you \${{stake}}. You
      may stop whenever you like, even before the first card. What is your expected
      profit, in dollars, if you play to maximise it?
    answer: stake * (red * (1 + after_red) + black * (after_black - 1)) / (red + black)
    model: |
      # The most black cards worth facing with 0, 1, 2 or 3 reds left.
      limit = [-1, 1, 3, 4]
      reds = red
      blacks = black
      profit = 0
      while blacks <= limit[reds]:
          if die(reds + blacks) <= reds:
              reds -= 1
              profit += stake
          else:
              blacks -= 1
              profit -= stake
      return profit
    known:
      - params: {red: 2, black: 2, stake: 1}
        answer: 2/3
      - params: {red: 3, black: 4, stake: 1}
        answer: 12/35
    traps:
      - answer: stake * max(red - black, 0)
        name: option ignored
        why: That is the better of drawing every card and drawing none. Choosing when to stop is worth more.
    hints:
      - What you should do depends only on how many cards of each colour remain.
      - Build a table from the smallest packs up. Each entry is the larger of 0 and the value of drawing once more.
    cue: Each draw leaves the same game with a smaller pack, and you may stop at any point.
    headline: Work up from the smallest packs, taking the better of stopping and drawing each time, to reach {{answer}}.
    solution: |
      Let V(r, b) be the value, in stakes, with r red and b black cards left. Then
      V(0, b) = 0 and V(r, 0) = r. Otherwise V(r, b) is the larger of 0 and
      [r(1 + V(r − 1, b)) + b(V(r, b − 1) − 1)]/(r + b).

      Fill in a table, row by row:

      | Red left | V for 0, 1, 2, 3, 4 black left |
      | --- | --- |
      | 1 | {{table[0]}} |
      | 2 | {{table[1]}} |
      | 3 | {{table[2]}} |

      So V({{red}}, {{black}}) = [{{red}}(1 + {{after_red}}) + {{black}}({{after_black}} − 1)]/{{red + black}} = {{answer/stake}}, which in
      dollars is {{answer}}.
    sanity: Drawing no cards gives a profit of 0, and drawing them all gives {{stake*(red - black)}}. The right to choose must be worth at least the better of those.

  - id: call-option-on-a-die
    title: An option on a die
    archetype: puzzle
    patterns: []
    topic: games
    difficulty: 1
    family: fair-price
    kind: number
    params:
      sides: [6, 8, 10, 12]
      strike: 3..8
    let:
      gap: sides - strike
    where: 2 <= gap <= 6
    question: |
      A fair die numbered 1 to {{sides}} will be rolled once. After seeing the roll, the
      holder of a ticket may, if she wishes, pay \${{strike}} and receive the number rolled
      in dollars. What price for the ticket, paid before the roll, makes her
      expected profit zero?
    answer: gap * (gap + 1) / (2 * sides)
    model: |
      face = die(sides)
      return face - strike if face > strike else 0
    traps:
      - answer: (sides + 1) / 2 - strike
        name: option ignored
        why: That is the value if she must always pay. She can decline after a low roll.
      - answer: (gap + 1) / 2
        name: conditional for joint
        why: That is her average gain when the roll is above {{strike}}. On the other rolls she gains nothing.
    hints:
      - On which rolls will she use the ticket?
      - List her gain on every face, the zeros included, and average.
    headline: She gains from 1 to {{gap}} dollars on the top {{gap}} faces and nothing otherwise, which averages {{answer}}.
    solution: |
      She uses the ticket only when the roll is above {{strike}}. Her gains on those faces
      are {{range(1, gap + 1)}}, a total of {{gap*(gap + 1)/2}}, and on the rest she gains 0.

      The fair price is the average over all {{sides}} faces, {{answer}}.
    sanity: An obligation to pay would be worth {{(sides + 1)/2 - strike:decimal}}. A choice must be worth more than that, and more than 0.

  - id: doubling-prize-finite-bank
    title: St Petersburg with a real bank
    classic: St Petersburg paradox
    archetype: puzzle
    patterns: []
    topic: games
    difficulty: 2
    family: fair-price
    kind: number
    params:
      base: [2, 10]
      n: 4..8
    let:
      cap: base * 2^(n - 1)
    question: |
      A fair coin is tossed until it shows heads. The prize is \${{base}} if that takes one
      toss, and doubles for each further toss needed. The bank holds only \${{cap:,}}, and
      pays exactly that whenever the prize would be larger. What is the expected
      payout, in dollars?
    answer: base * (n + 1) / 2
    model: |
      prize = base
      while prize <= cap and not flip():
          prize *= 2
      return min(prize, cap)
    traps:
      - answer: base * n / 2
        name: one outcome ignored
        why: That pays nothing when the prize passes the limit. The bank still hands over all it has.
      - answer: 2 * base
        name: mean inside function
        why: That is the prize for the average game, of two tosses. The rare long games count for much more.
    hints:
      - How much does each possible length of game add to the expectation?
      - Lump together all the games that break the bank.
    headline: Each of the {{n}} affordable prizes adds {{base/2}}, and all longer games together add {{base/2}} more, so {{answer}}.
    solution: |
      A game of k tosses has probability 1/2^k and a prize of {{base}} × 2^(k − 1), so it
      adds {{base/2}} to the expectation. The bank can pay in full for k up to {{n}}.

      Longer games have total probability 1/{{2^n}} and pay {{cap:,}}, which adds {{base/2}} more.

      The expected payout is {{n + 1}} × {{base/2}} = {{answer}}.
    sanity: Doubling the bank adds only \${{base/2}}. The unlimited game is worth an infinite amount only because of prizes that nobody could pay.

  - id: kelly-stake
    title: How much of the bankroll?
    classic: Kelly criterion
    archetype: puzzle
    patterns: []
    topic: games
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
        name: scale factor forgotten
        why: That is the edge, your expected profit for each dollar staked. It must be divided by the odds.
      - answer: p - q / (odds - 1)
        name: odds misread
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

  - id: kelly-growth-rate
    title: The fastest that wealth can grow
    archetype: puzzle
    patterns: []
    topic: games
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
        name: stake for growth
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

  - id: kelly-two-bets-at-once
    title: Two good bets at the same time
    archetype: puzzle
    patterns: [symmetry]
    topic: games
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
        name: joint risk ignored
        why: That is the best stake for a bet on its own. Here both can lose before you can scale down.
      - answer: (p - q) / 2
        name: diversification ignored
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

  - id: bid-to-an-informed-seller
    title: Why did she say yes?
    archetype: puzzle
    patterns: [bayes]
    topic: games
    difficulty: 2
    family: adverse-selection
    kind: number
    params:
      low: [0, 10, 20]
      bid: [60, 70, 80, 90]
      gain: [1.2, 1.4, 1.5]
    let:
      sold: (low + bid) / 2
    where: gain * sold - bid <= -10
    question: |
      A used bicycle's value to its owner is uniform between \${{low}} and \$100. She knows
      the value and you do not. Whatever it is, the bicycle is worth {{gain}} times as much
      to you. You offer \${{bid}}, and she accepts exactly when that exceeds her value.
      Given that she accepts, what is your expected profit, in dollars? Give a loss
      as a negative number.
    answer: gain * sold - bid
    model: |
      value = uniform(low, 100)
      given(bid > value)
      return gain * value - bid
    traps:
      - answer: gain * (low + 100) / 2 - bid
        name: selection ignored
        why: That averages over all bicycles. She keeps the best ones.
      - answer: (gain * sold - bid) * (bid - low) / (100 - low)
        name: joint for conditional
        why: That is your expected profit before she answers, with a refusal counted as 0.
    hints:
      - What does her acceptance tell you about the bicycle?
      - Find the average value of the bicycles that she would sell at your price.
    cue: The other side knows more than you, so the fact that a deal happens is itself evidence.
    headline: A bicycle that she will sell averages only {{sold}} to her and {{gain*sold:decimal}} to you, for a profit of {{answer:decimal}}.
    solution: |
      She accepts only when her value is below {{bid}}. Given that, it is uniform between
      {{low}} and {{bid}}, with mean {{sold}}.

      To you it is then worth {{gain}} × {{sold}} = {{gain*sold:decimal}} on average, and you have paid {{bid}}.
      Your expected profit is {{answer:decimal}}.

      This is adverse selection: the bicycle is always worth more to you than to
      her, yet the deals you get lose money on average.
    sanity: An offer of \$100 is always accepted and so reveals nothing. Any lower offer buys a worse bicycle on average.

  - id: quoting-against-insiders
    title: The break-even ask
    archetype: puzzle
    patterns: [bayes]
    topic: games
    difficulty: 3
    family: adverse-selection
    kind: number
    params:
      prior: [0.2, 0.3, 0.4, 0.6]
      informed: [0.2, 0.25, 0.4, 0.5]
    let:
      if_good: (1 + informed) / 2
      if_bad: (1 - informed) / 2
      buy: prior * if_good + (1 - prior) * if_bad
    question: |
      A contract pays \$100 with probability {{prior}} and otherwise nothing. You quote prices
      to one trader. With probability {{informed}}, independently of the outcome, he is an
      insider, who buys if the contract will pay and sells if it will not. Otherwise he
      buys or sells on the toss of a fair coin. At what price, in dollars, must you
      offer to sell so that you break even on average when he buys?
    answer: 100 * prior * if_good / buy
    model: |
      pays = flip(prior)
      buys = pays if flip(informed) else flip()
      given(buys)
      return 100 * pays
    traps:
      - answer: 100 * prior
        name: selection ignored
        why: That is the value before he trades. A purchase is evidence that the contract will pay.
      - answer: 100 * if_good
        name: conditional reversed
        why: That uses the chance that he buys given that it pays. You need the chance that it pays given that he buys.
    hints:
      - You sell only when he chooses to buy. What is the contract worth then?
      - Find the chance of a purchase when it will pay, and when it will not.
    cue: An order is more likely in one state of the world than the other, so it changes what the contract is worth.
    headline: Quote the contract's expected value given a purchase, which is {{answer}}.
    solution: |
      If the contract will pay, he buys with probability {{informed}} + {{1 - informed:decimal}}/2 = {{if_good:decimal}}.
      If it will not, only a coin-tosser buys, with probability {{if_bad:decimal}}.

      So a purchase has probability {{prior}} × {{if_good:decimal}} + {{1 - prior:decimal}} × {{if_bad:decimal}} = {{buy:decimal}}, and
      given one the contract pays with probability {{prior*if_good:decimal}}/{{buy:decimal}} = {{answer/100}}.

      You break even by selling at 100 times that, {{answer}}.
    sanity: With no insiders you would quote {{100*prior}}, and with nothing but insiders, 100.

  - id: second-price-revenue
    title: What a second-price auction raises
    archetype: puzzle
    patterns: [symmetry]
    topic: games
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
    model: |
      bids = sorted(uniform(0, top, size=n))
      return bids[n - 2]
    traps:
      - answer: top * n / (n + 1)
        name: wrong order statistic
        why: That is the expected highest value. The winner pays the second-highest.
      - answer: top * (n - 1)^2 / (n * (n + 1))
        name: needless bid shading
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

  - id: best-reserve-price-revenue
    title: Earning more by sometimes not selling
    archetype: puzzle
    patterns: []
    topic: games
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
        name: one outcome ignored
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

  - id: series-bet-from-game-bets
    title: Building a bet on the series
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: games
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
    known:
      - params: {wins: 4, amount: 100}
        answer: 125/4
      - params: {wins: 5, amount: 100}
        answer: 875/32
    traps:
      - answer: amount / wins
        name: only the sweep covered
        why: Equal bets of that size work for a clean sweep, but pay too little when the series is close.
      - answer: amount * level / 2
        name: scale factor forgotten
        why: That values a rise in the chance of winning at \${{amount:,}}. The swing from losing to winning is twice as much.
    hints:
      - Your bets must work for every sequence of results, so you may assume any chances you like. Which make the bets fair?
      - With fair coins, your profit so far must equal your expected final profit. What is that after one home win?
    cue: Even-money bets must reproduce a final payoff, so your running profit is its expected value under fair coins.
    headline: Treat the games as fair coins; the first matters only if the other {{rest}} split evenly, so bet {{answer}}.
    solution: |
      The plan must work for all results, so pretend that the games are fair coins.
      Your profit is then a martingale, and at every stage it equals your expected
      final profit. The first bet is that expectation after a home win.

      Imagine all {{rest}} remaining games being played. Uneven splits favour each team
      equally often, and cancel. An even split gives the series to the winner of game
      one, and has chance C({{rest}}, {{wins - 1}})/2^{{rest}} = {{level}}.

      So the first bet is {{amount}} × {{level}} = {{answer}}.
    sanity: In a one-game series you would bet the whole \${{amount:,}}. The longer the series, the less its first game matters.

  - id: one-card-bluff
    title: The value of being able to bluff
    archetype: puzzle
    patterns: []
    topic: games
    difficulty: 5
    family: indifference
    kind: number
    params:
      p: [2/5, 1/2, 3/5]
      bet: 1..4
    let:
      bluffs: p * bet / (bet + 2)
      call: 2 / (bet + 2)
    where: bluffs < 1 - p
    question: |
      You and a rival each put \$1 in a pot. You alone see a card, which is high with
      probability {{p}} and otherwise low. You may show it at once, or first add \${{bet}} to
      the pot. If you add, he either folds, giving you the pot, or matches your \${{bet}} to
      see the card. When it is shown, you take the pot if it is high and he takes it if
      it is low. Both of you know all this, may randomise, and play optimally. What is
      your expected net profit, in dollars?
    answer: 2 * (p + bluffs) - 1
    model: |
      high = flip(p)
      if not high and not flip(bluffs / (1 - p)):
          return -1
      if not flip(call):
          return 1
      return 1 + bet if high else -1 - bet
    known:
      - params: {p: 1/2, bet: 2}
        answer: 0.50000
      - params: {p: 2/5, bet: 3}
        answer: 0.28000
    traps:
      - answer: 2 * p - 1
        name: option ignored
        why: That is your profit if you never bluff, so that he always folds.
      - answer: 2 * p - 1 + p * bet
        name: opponent assumed fixed
        why: That has you raise only with high cards while he always pays to see. He would learn to fold.
    hints:
      - Always raise with a high card. What goes wrong if you never bluff with a low one, or always do?
      - Bluff just often enough that he does equally well by folding and by matching. Then value the game as if he always folds.
    headline: Bluff until he is indifferent, which is on {{bluffs}} of all deals, and the game is worth {{answer}}.
    solution: |
      Always raise with a high card, and let x be the chance of holding a low card
      and raising. By matching rather than folding he gains {{bet + 2}} against a bluff and
      loses {{bet}} against a high card. He is indifferent when {{bet + 2}}x = {{bet}} × {{p}}, so x = {{bluffs}}.

      Your profit is then the same whatever he does, so suppose that he folds. You
      win 1 when you raise, with chance {{p + bluffs}}, and otherwise lose 1, for {{answer}}.

      You can do no better. If he matches with probability {{call}}, a bluff averages
      −1, the same as giving up, and a high card averages {{1 + call*bet}}. That holds you to {{answer}}.
    sanity: If the extra bet were 0 this would be {{2*p - 1}}, the value of just showing the card. A larger bet supports more bluffs.

  - id: guaranteed-profit-from-a-pack
    title: A sure gain from counting cards
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: games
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
      a martingale with mean {{money}}, never negative. Each of the {{orders}} orders would have
      chance 1/{{2^cards}}, so a guarantee of G needs G × {{orders}}/{{2^cards}} ≤ {{money}}.

      The largest guarantee is {{answer}}.
    sanity: With one card of each colour the formula doubles your money, which you do by watching the first and betting on the second.

  - id: winning-the-sealed-bid
    title: Bad news, you won
    classic: winner's curse
    archetype: puzzle
    patterns: [bayes]
    topic: games
    difficulty: 2
    family: adverse-selection
    kind: choice
    minutes: 1.5
    params:
      n: [5, 8, 12, 20]
    question: |
      A plot of woodland is worth the same unknown amount to each of {{n}} timber firms.
      Each makes an independent, unbiased, noisy estimate of its worth and bids exactly
      that. The highest bidder wins and pays its bid. What should the winner expect?
    options:
      - text: A loss, and a larger one the more firms there are.
        right: true
        why: The winner has the largest error, and the largest of more errors is larger still.
      - text: To break even, since every firm's estimate is unbiased.
        name: selection ignored
        why: Each estimate is unbiased before you know that it was the highest. Winning picks out the overestimates.
      - text: A loss, but a smaller one the more firms there are.
        name: maximum for mean
        why: More firms make the average estimate more accurate, but the price is the maximum, which drifts upwards.
      - text: A profit, since the keenest bidder values it most.
        name: private values assumed
        why: That reasoning suits private values. Here the woodland is worth the same to everyone.
    hints:
      - What does winning tell a firm about its own error?
    cue: Winning is itself information about how your estimate compares with everyone else's.
    headline: The winner is whoever overestimated most, so bid as though you already knew that yours was the highest estimate.
    solution: |
      Each bid is the true worth plus an error of mean 0. The winner's loss is the
      largest of the {{n}} errors, which has a positive mean and grows with the number
      of bidders. This is the winner's curse.

      A bid matters only when it wins. So a firm should value the woodland given
      that all {{n - 1}} rival estimates were lower, and bid below that.
    sanity: A lone bidder wins whatever its error, and so breaks even on average.

  - id: explain-why-not-all-in
    title: A good bet, badly sized
    archetype: puzzle
    patterns: []
    topic: games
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
