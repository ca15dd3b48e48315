set: core
problems:
  - id: dice-that-beat-in-a-circle
    title: After you, I insist
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 2
    family: moving-second
    kind: probability
    classic: non-transitive dice
    cases:
      - {a: [2, 2, 4, 4, 9, 9], b: [1, 1, 6, 6, 8, 8], c: [3, 3, 5, 5, 7, 7]}
      - {a: [3, 3, 3, 3, 3, 6], b: [2, 2, 2, 5, 5, 5], c: [1, 4, 4, 4, 4, 4]}
      - {a: [2, 2, 2, 5, 5, 5], b: [1, 4, 4, 4, 4, 4], c: [3, 3, 3, 3, 3, 6]}
      - {a: [4, 4, 4, 4, 0, 0], b: [3, 3, 3, 3, 3, 3], c: [6, 6, 2, 2, 2, 2]}
    let:
      with_b: sum(y > x for x in a for y in b)/36
      with_c: sum(y > x for x in a for y in c)/36
    question: |
      Three fair dice have these faces. A: {{a}}. B: {{b}}. C: {{c}}. Your rival takes die A. You
      then take one of the others, each of you rolls once, and the higher number wins. What is
      your probability of winning with the better choice?
    answer: max(with_b, with_c)
    model: |
      mine = b if decide(["B", "C"]) == "B" else c
      return choice(mine) > choice(a)
    traps:
      - answer: min(with_b, with_c)
        name: wrong event
        why: That is the chance with the other die.
      - answer: 1/2
        name: probability for expectation
        why: The means do not decide this. Only how often you are higher counts, not by how much.
    hints:
      - Compare each die with A, face by face.
      - Count the winning pairs out of 36.
    headline: Take {{"B" if with_b > with_c else "C"}}, which beats A with probability {{answer}}.
    solution: |
      Of the 36 pairs of faces, B beats A in {{36*with_b}} and C beats A in {{36*with_c}}. So the
      better choice wins with probability {{answer}}.

      The die that A beats in turn beats your die. The three go round in a circle, so whoever
      chooses second has the edge.
    general: |
      "Usually beats" need not be transitive. Where the dice beat one another in a circle, whoever
      chooses second has the edge.
    sanity: A die can win often by a little and lose rarely by a lot, so "usually beats" need not be transitive.

  - id: three-way-paintball
    title: The weakest shot goes first
    archetype: puzzle
    patterns: [first-step]
    topic: game-theory
    difficulty: 5
    family: moving-second
    kind: probability
    classic: truel
    params:
      a: [1/4, 3/10, 1/3]
      b: [1/2, 3/5, 2/3, 3/4]
    let:
      first: a/(a + b - a*b)
      second: (1 - b)*first
      wait: b*first + (1 - b)*a
      shoot: a*second + (1 - a)*wait
    where: wait > 1.02*shoot
    question: |
      You, Bea and Cal take one paintball shot each in that order, round and round, until one
      player is left. Anyone who is hit is out. You hit with probability {{a}}, Bea with
      probability {{b}}, and Cal always. Bea and Cal always aim at the most accurate opponent
      left. On your turn you may aim at anyone, or miss on purpose. What is your probability of
      winning with best play?
    answer: wait
    model: |
      bea = cal = True
      while True:
          target = decide(["nobody"] + ["Bea"] * bea + ["Cal"] * cal, seen=[bea, cal])
          if target != "nobody" and flip(a):
              bea, cal = bea and target != "Bea", cal and target != "Cal"
          if not bea and not cal:
              return True
          if bea and flip(b):
              if not cal:
                  return False
              cal = False
          if cal:
              if not bea:
                  return False
              bea = False
    traps:
      - answer: shoot
        name: greedy for optimal
        why: That aims at Cal. If you hit him, Bea gets the first shot at you.
      - answer: first
        name: case left out
        why: That is your chance against Bea. If she misses Cal, you face him instead.
    hints:
      - Solve the two-player fights first, with each player going first.
      - Would you rather that your first shot hit or missed?
    cue: Each shot leaves the same fight or a smaller one, whose value can be found first.
    headline: Miss on purpose, and take the first shot at whoever survives, to win with probability {{answer}}.
    solution: |
      Shooting first against Bea alone, you win with chance x = {{a}} + ({{1 - a}})({{1 - b}})x,
      so x = {{first}}. Against Cal you get one shot, worth {{a}}.

      If you miss, Bea hits Cal or else Cal hits Bea, and you shoot first at the survivor. That is
      worth ({{b}})({{first}}) + ({{1 - b}})({{a}}) = {{answer}}.

      Hitting Cal would give Bea the first shot and leave you only {{second}}, and hitting Bea
      would lose for certain. So miss on purpose.
    sanity: It is at least {{a}}, since you are sure of one shot at a lone opponent.
    general: When hitting is worse than missing, the weakest player wins with probability ab/(a + b − ab) + a(1 − b).
    steps:
      - question: Only you and Bea are left, and it is your shot. What is your probability of winning?
        kind: probability
        answer: first
        why: If both miss, you are back where you began.
        topic: first-step-analysis
      - question: What is it if your opening shot hits Cal, so that Bea shoots next?
        kind: probability
        answer: second
        why: She must miss first.
      - question: Compare that with letting the other two fight first. What is your probability with best play?
        kind: probability
        answer: wait
        why: You then shoot first, at Bea with chance {{b}} and otherwise at Cal.

  - id: pick-a-number-after-a-rival
    title: Guessing second
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 3
    family: moving-second
    kind: number
    params:
      sides: [10, 12, 20]
      rival: [3, 4, 5, 6, 7, 8]
    let:
      above: sum(range(rival + 1, sides + 1))
      below: sum(range(1, rival))
    where: above > below
    question: |
      A fair die numbered 1 to {{sides}} will be rolled. Your rival has guessed {{rival}}, and you
      must guess a different whole number. Whoever is strictly closer to the roll wins the number
      rolled, in dollars. What are your expected winnings, in dollars, with the best guess?
    answer: above/sides
    unit: dollars
    model: |
      guess = decide([k for k in range(1, sides + 1) if k != rival])
      roll = die(sides)
      return roll if abs(roll - guess) < abs(roll - rival) else 0
    traps:
      - answer: (rival + 1 + sides)/2
        name: joint for conditional
        why: That is the mean prize when you win.
      - answer: (sides - rival)/sides*(sides + 1)/2
        name: assumed independence
        why: The rolls that you win are the high ones, so they pay more than an average roll.
    hints:
      - Is there any gain in leaving a gap between your guess and his?
      - Compare the total of the numbers above his with the total below.
    headline: Guess {{rival + 1}} and take every higher roll, for {{answer}}.
    solution: |
      You can win only on one side of his guess, and standing next to it wins that whole side. The
      rolls above add up to {{above}}, and those below to {{below}}. So guess {{rival + 1}}, for
      {{above}}/{{sides}} dollars on average, or {{answer:decimal}}.
    sanity: A rival who foresaw this would guess near {{sqrt(sides*(sides + 1)/2):.0f}}, where the two sides are worth about the same.
    general: The second guesser stands next to the first, on the side with the larger total prize.
    steps:
      - question: What would you expect to win by guessing {{rival - 1}}?
        answer: below/sides
        why: You win on every roll below his guess. A gap would only give some away.
      - question: Compare the other side. What are your expected winnings with the best guess?
        unit: dollars
        answer: above/sides
        why: Guessing {{rival + 1}} wins on every roll above his.
