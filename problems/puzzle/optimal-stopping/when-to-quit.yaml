set: core
problems:
  - id: bank-or-answer-again
    title: When to walk away from the quiz
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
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
    unit: dollars
    model: |
      pot = 0
      # The solver needs a last question, so allow far more than anyone would answer.
      while pot < 100 * prize and decide(["leave", "answer"], seen=[pot]) == "answer":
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
        name: extreme for mean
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
    general: With a chance p of gaining g and a chance q of losing the pot, go on while the pot is below gp/q.

  - id: red-pays-black-costs
    title: The right to stop drawing
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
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
    unit: dollars
    model: |
      reds = red
      blacks = black
      profit = 0
      while reds + blacks > 0 and decide(["stop", "draw"], seen=[reds, blacks]) == "draw":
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
    general: V(r, b) = max(0, [r(1 + V(r − 1, b)) + b(V(r, b − 1) − 1)]/(r + b)), in stakes.
    steps:
      - question: Start small. What is the game worth, in dollars, with one red and one black card?
        unit: dollars
        answer: stake/2
        why: Stop after a red. After a black, draw the red and break even.
      - question: Work up through the small packs. What is it worth with {{red - 1}} red and {{black}} black?
        answer: stake*after_red
        why: Each pack is worth the better of 0 and drawing once more.
      - question: And with {{red}} red and {{black - 1}} black?
        answer: stake*after_black
        why: This is the other pack that your first draw can leave.
      - question: So what is the whole game worth?
        unit: dollars
        answer: stake * (red * (1 + after_red) + black * (after_black - 1)) / (red + black)
        why: Add the first card's payment to the value of what it leaves, and average.

  - id: roll-until-a-one-wipes-out
    title: Bank it before the one comes
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 3
    family: when-to-quit
    kind: number
    classic: Pig
    tolerance: 0.02
    params:
      sides: [6, 8, 10]
      short: 1..4
    let:
      bar: sides*(sides + 1)/2 - 1
      have: bar - short
      again: sum(max(short - k, 0) for k in range(2, sides + 1))
    question: |
      You roll a fair die numbered 1 to {{sides}} as often as you like, adding each number to your
      pot, in dollars. But a 1 empties the pot and ends the game. You may stop and take the pot at
      any time. It now holds \${{have}}. What is your expected payout with best play?
    answer: have + short/sides + again/sides^2
    unit: dollars
    model: |
      pot = have
      # The solver needs a last roll, so allow far more than anyone would make.
      while pot < 2 * bar and decide(["stop", "roll"], seen=[pot]) == "roll":
          face = die(sides)
          if face == 1:
              return 0
          pot += face
      return pot
    traps:
      - answer: have
        name: option ignored
        why: That stops now. Another roll still gains on average.
      - answer: have + bar/sides
        name: cost left out
        why: That counts the gain from a roll, but not the pot that it risks.
    hints:
      - With a pot of x, what does one more roll gain on average, and what does it risk?
      - Find the pot at which those balance, and roll until you reach it.
    cue: At each stage you weigh a sure pot against one more step of the same gamble.
    headline: Roll until the pot reaches {{bar}}, which from here is worth {{answer}}.
    solution: |
      With a pot of x, a roll adds (2 + … + {{sides}})/{{sides}} = {{bar}}/{{sides}} on average
      and loses x/{{sides}}. The net gain is ({{bar}} − x)/{{sides}}. The pot only grows, so roll
      until it reaches {{bar}}.

      This roll gains {{short}}/{{sides}}.
      {{"Any safe roll takes you to the target." if again == 0 else "A low roll leaves you still short, and the roll after it gains a little more."}}
      In all the game is worth {{have}} + {{short/sides + again/sides^2}} = {{answer}}.
    sanity: The right to roll on adds little this near the target, and nothing beyond it.
    general: Roll while the pot is below the sum of the safe faces, which is 20 for an ordinary die.
    steps:
      - question: At what pot does one more roll gain nothing on average?
        answer: bar
        why: The pot that one face loses then equals the sum of what the other faces add.
      - question: What does one roll gain on average from your present pot?
        answer: short/sides
        why: It is ({{bar}} − {{have}})/{{sides}}.
      - question: Add any gain from a further roll, if you are still below {{bar}}. What is your expected payout?
        unit: dollars
        answer: have + short/sides + again/sides^2
        why: Each roll that you make gains its own shortfall divided by {{sides}}.

  - id: open-boxes-until-the-trap
    title: Boxes with one trap
    archetype: puzzle
    patterns: [symmetry]
    topic: optimal-stopping
    difficulty: 2
    family: when-to-quit
    kind: number
    params:
      n: [5, 6, 7, 8, 9, 10]
      prize: [10, 60]
    let:
      k: floor(n/2)
    question: |
      Of {{n}} closed boxes in random order, one holds a trap and each of the others holds
      \${{prize}}. You open them one at a time, and may stop whenever you like and keep what you
      have found. If you open the trap you get nothing. What are your expected winnings, in
      dollars, with best play?
    answer: prize*k*(n - k)/n
    unit: dollars
    model: |
      opened = 0
      while decide(["stop", "open"], seen=[opened]) == "open":
          if die(n - opened) == 1:
              return 0
          opened += 1
      return prize * opened
    traps:
      - answer: prize*(n - 1)/2
        name: hindsight assumed
        why: That stops just before the trap, which you cannot see coming.
      - answer: prize*k
        name: extreme for mean
        why: That is what you keep if you miss the trap.
    hints:
      - While you survive you learn nothing new, so a plan is just a number of boxes.
      - What is the chance that k boxes all miss the trap?
    cue: The trap is equally likely to be in any place in the order.
    headline: Open {{k}} boxes, for an expected {{answer}}.
    solution: |
      A plan to open k boxes succeeds if the trap is among the other {{n}} − k. It is worth
      {{prize}}k({{n}} − k)/{{n}}, a parabola that peaks half-way. With k = {{k}} that is
      {{answer}}.
    sanity: Opening none and opening all are both worth 0.
    general: With n boxes and one trap, open half, for about n/4 prizes on average.

  - id: explain-when-one-step-is-enough
    title: When is looking one step ahead enough?
    archetype: puzzle
    patterns: []
    topic: optimal-stopping
    difficulty: 4
    family: when-to-quit
    kind: explain
    minutes: 4
    question: |
      In some stopping games it is best to go on exactly while one more step gains on average.
      Explain when that rule is right. Give a game in which it works and one in which it fails, and
      say how you would solve the second.
    points:
      - Stopping must be compared with the value of continuing and then playing well, not with one step alone.
      - If one step gains on average, continuing is always right.
      - If it loses, stopping is right provided that every later step would lose too.
      - It works in a game such as a growing pot with a fixed risk of losing it all.
      - It fails when a poor step can lead to good ones, as in drawing red and black cards without replacement.
      - Then use backward induction over the states, taking the better of stopping and continuing at each.
    hints:
      - A pack has one card that pays \$1 and one that costs \$1. Would you draw?
    headline: The one-step rule is best when a bad position can never turn good; otherwise work backwards.
    solution: |
      One step and then stopping is one of your options, so if it gains you should go on. The
      converse needs the losing positions to be a trap: once there, you stay there. Your total
      then drifts down, and by optional stopping no rule, under the usual bounds, beats stopping
      at once.

      Suppose that a step adds \$1 to a pot nine times in ten, and otherwise ends the game with
      nothing. It loses on average once the pot is over \$9, and the pot only grows, so stop there.

      With two cards that pay \$1 and three that cost \$1, one draw loses 1/5 on average. But a
      bad card improves the pack and you may stop after a good one, so the game is worth +1/5. A
      table over the cards left finds this.
    sanity: With a single step left, the two rules are the same.

  - id: call-the-last-top-face
    title: Is this the last one?
    archetype: puzzle
    patterns: [complement]
    topic: optimal-stopping
    difficulty: 4
    family: when-to-quit
    kind: probability
    classic: last-success problem
    params:
      sides: [3, 4, 5, 6, 8, 10]
      n: [12, 15]
    let:
      q: 1 - 1/sides
    question: |
      A fair die numbered 1 to {{sides}} is rolled {{n}} times while you watch. Once only, just
      after a 1 is rolled, you may declare that it is the last 1 of the series. You win if you
      declare and are right. What is your highest probability of winning?
    answer: q^(sides - 1)
    model: |
      declared = False
      for roll in range(n):
          if flip(1 / sides):
              if declared:
                  return False
              declared = decide(["wait", "declare"], seen=[roll]) == "declare"
      return declared
    traps:
      - answer: q^(n - 1)
        name: wrong event
        why: That is the chance of being right if you declare on the very first roll.
      - answer: 1 - q^n
        name: hindsight assumed
        why: That is the chance that there is a last 1. You cannot always recognise it.
    hints:
      - Ignore everything until k rolls remain, and then declare on the first 1. When does that win?
      - Maximise the chance of exactly one 1 in k rolls.
    cue: A declaration is right when none of the remaining rolls succeeds.
    headline: Declare on the first 1 among the last {{sides}} rolls, which wins with probability {{answer}}.
    solution: |
      Declaring gets safer as the rolls run out, so the best rule waits until k rolls remain and
      takes the next 1. It wins if those k rolls hold exactly one 1, with chance
      k(1/{{sides}})({{q}})^(k − 1).

      Going from k to k + 1 multiplies this by ({{q}})(k + 1)/k, which is at least 1 up to k =
      {{sides - 1}}. So k = {{sides}} is best, and gives {{answer}}.
    sanity: It stays above 1/e however many faces the die has, as in the secretary problem.
    general: Add the odds of success backwards from the end until they reach 1, and take the first success from there on (Bruss's odds rule).
    steps:
      - question: You declare on the first 1 among the last two rolls. What is your probability of winning?
        kind: probability
        answer: 2*q/sides
        why: Exactly one of the two must be a 1.
        topic: binomial-distribution
      - question: Try longer final stretches. What is the longest that is best?
        answer: sides
        why: The chance of exactly one 1 peaks when you expect one.
      - question: What is your probability of winning with that stretch?
        kind: probability
        answer: q^(sides - 1)
        why: It is the chance of exactly one 1 in {{sides}} rolls.
