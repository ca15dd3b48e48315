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
