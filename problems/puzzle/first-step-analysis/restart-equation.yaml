set: core
problems:
  - id: race-of-two-patterns
    title: HHT against HTT
    classic: Penney's game
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: first-step-analysis
    difficulty: 3
    family: restart-equation
    kind: probability
    params:
      p: [1/2, 1/3, 2/3, 1/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      A coin that lands heads with probability {{p}} is tossed repeatedly. You
      win if three consecutive tosses read HHT before any three read HTT, and
      lose otherwise. What is the probability that you win?
    answer: p / (1 - p * q)
    model: |
      older = flip(p)
      last = flip(p)
      while True:
          head = flip(p)
          if older and not head:
              return last
          older, last = last, head
    known:
      - params: {p: 1/2}
        answer: 2/3
    traps:
      - answer: p
        name: separate blocks assumed
        why: |
          That compares the two sequences in one fixed block of three. In a
          running sequence HH cannot lose, while HT can still be rescued.
      - answer: p * (1 + q)
        name: recursion cut short
        why: That counts HTH as a win. It only returns you to holding one head.
    hints:
      - Nothing matters until the first head. Start from there.
      - Once you have seen HH, can HTT still come first? Where does HTH leave you?
    cue: Two sequences race in one stream of tosses, and some openings bring you back to an earlier position.
    headline: After the first head, H wins, TT loses and TH starts again, so {{answer}}.
    solution: |
      Both sequences begin with H, so let x be your chance just after the first head.

      If a head comes next (chance {{p}}) you must win, since the next tail
      completes HHT. If TT comes next you lose. If TH comes next (chance
      {{p*q}}) you again hold one head.

      So x = {{p}} + ({{p*q}})x, and x = {{answer}}.
    sanity: With a fair coin both sequences take 8 tosses on average, yet HHT wins two times in three. Equal waits do not make an even race.

  - id: alternating-archers
    title: The edge of shooting first
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 1
    family: restart-equation
    kind: probability
    params:
      a: [1/2, 1/3, 1/4, 1/5]
      b: [1/2, 1/3, 2/3, 1/4]
    let:
      again: (1 - a) * (1 - b)
    question: |
      Asha and Ben take turns to shoot at a target, Asha first. Each of her
      shots hits with probability {{a}} and each of his with probability {{b}},
      independently. The first to hit wins. What is the probability that Asha wins?
    answer: a / (1 - again)
    model: |
      while True:
          if flip(a):
              return True
          if flip(b):
              return False
    traps:
      - answer: a / (a + b)
        name: turn order ignored
        why: That treats them alike. Ben only gets to shoot when Asha has missed.
      - answer: a
        name: recursion cut short
        why: That is her chance on the first shot alone. If both miss, she has another.
    hints:
      - What can happen in the first two shots?
      - If both miss, how does Asha's position compare with the start?
    cue: Turns repeat without limit, and two misses put the game back at its start.
    headline: She hits at once, or both miss and the game restarts, so {{answer}}.
    solution: |
      Let x be Asha's chance. She hits at once with probability {{a}}. Both miss
      with probability ({{1 - a}})({{1 - b}}) = {{again}}, and then her chance is x again.

      So x = {{a}} + ({{again}})x, and x = {{answer}}.
    sanity: If Ben never hit this would be 1, and if he always hit it would be {{a}}. The answer lies between.

  - id: deuce-with-alternating-serve
    title: Two clear points
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 2
    family: restart-equation
    kind: probability
    params:
      serve: [0.6, 0.7, 0.8, 0.9]
      receive: [0.3, 0.4, 0.5, 0.6]
    where: serve + receive != 1 and serve > receive
    let:
      both: serve * receive
      neither: (1 - serve) * (1 - receive)
    question: |
      A table-tennis game is level, and goes on until someone leads by two
      points. The serve changes after every point, and you serve next. You win
      a point with probability {{serve}} when serving and {{receive}} when receiving,
      independently. What is the probability that you win the game?
    answer: both / (both + neither)
    model: |
      lead = 0
      serving = True
      while abs(lead) < 2:
          lead += 1 if flip(serve if serving else receive) else -1
          serving = not serving
      return lead > 0
    traps:
      - answer: both
        name: recursion cut short
        why: That is the chance of winning the next two points. If they are shared, the game goes on.
      - answer: 1 - neither
        name: ties counted as wins
        why: That is the chance of not losing in the next two points, which includes being level again.
    hints:
      - After how many points can the game end?
      - Take the points in pairs. What is the position after a shared pair?
    cue: Play can return to the level score any number of times, with the same prospects each time.
    headline: Only a pair of points won by one player settles it, and your share of those is {{answer}}.
    solution: |
      Take the next two points, one on each serve. You win both with probability
      {{both:decimal}} and lose both with probability {{neither:decimal}}. Otherwise
      the score is level and you are serving again.

      So your chance x satisfies x = {{both:decimal}} + {{1 - both - neither:decimal}}x, and
      x = {{both:decimal}}/{{both + neither:decimal}} = {{answer}}.
    sanity: Swapping the two probabilities changes nothing, so serving first is no advantage.

  - id: winner-stays-on
    title: Winner stays on
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 3
    family: restart-equation
    kind: probability
    params:
      p: [1/2, 1/3, 2/3, 1/4, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      Three friends share a pool table. Two play while the third waits, and after
      each game the loser swaps with the one waiting. In every game but the first,
      the player who stayed on wins with probability {{p}}, independently. The first
      to win two games in a row is champion. You wait out the first game. What is
      the probability that you become champion?
    answer: q * p / (1 - q^3)
    model: |
      # You are player 3.
      holder = die(2)
      challenger = 3
      waiting = 3 - holder
      while not flip(p):
          holder, challenger, waiting = challenger, waiting, holder
      return holder == 3
    known:
      - params: {p: 1/2}
        answer: 2/7
    traps:
      - answer: q * p
        name: recursion cut short
        why: That is the chance of winning your first two games. Losing the second need not be the end.
      - answer: p / (1 - q^3)
        name: last step missed
        why: That is the chance for a player who has just won once. You must first beat the winner of game one.
    hints:
      - After each game the three roles are holder, challenger and waiting. Which are you after game one?
      - Each time the holder loses, the roles rotate. How many such games bring you back to the same role?
    cue: The players cycle through three roles, so the same position keeps coming round.
    headline: Beat the holder and then hold, or come round again after three upsets, which gives {{answer}}.
    solution: |
      After game one you are the challenger. Call your chance from there x. Any
      win by a holder ends the contest.

      You are champion straight away if you beat the holder and then hold:
      ({{q}})({{p}}) = {{q*p}}. Your only other hope is that the holder loses three
      games running, with chance {{q^3}}, which makes you the challenger again.

      So x = {{q*p}} + ({{q^3}})x, and x = {{answer}}.
    sanity: The other two have {{(1 - answer)/2}} each on average, so waiting out the first game is a handicap.
