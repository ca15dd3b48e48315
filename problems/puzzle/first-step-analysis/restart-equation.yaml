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
        name: assumed independence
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
    general: |
      HHT beats HTT with probability p/(1 − pq). For any two sequences, a team of gamblers backing
      each at fair odds gives a martingale, and optional stopping gives one equation for each team.
    sanity: With a fair coin both sequences take 8 tosses on average, yet HHT wins two times in three. Equal waits do not make an even race.
    steps:
      - question: |
          Both patterns start with a head, so wait for one. If the next toss is a head too, what
          is the probability that you win?
        kind: probability
        answer: 1
        why: The next tail completes HHT, before HTT can.
      - question: |
          From that first head, what is the probability that the next two tosses leave you
          holding a single head again?
        kind: probability
        answer: p * q
        why: They must be TH. TT loses.
      - question: What is the probability that you win?
        kind: probability
        answer: p / (1 - p * q)
        why: x = {{p}} + ({{p * q}})x.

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
        name: assumed equally likely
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
    general: The first player wins with probability a/(1 − (1 − a)(1 − b)).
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
        name: ties mishandled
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
    general: |
      If a round wins with chance w, loses with chance l and otherwise restarts, you win with
      probability w/(w + l).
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
        name: recursion cut short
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
    general: The one who waits first wins with probability pq/(1 − q³), where q = 1 − p.
    sanity: The other two have {{(1 - answer)/2}} each on average, so waiting out the first game is a handicap.
    steps:
      - question: You are the challenger in game two. What is the probability that you win it and the next?
        kind: probability
        answer: q * p
        why: You must beat the holder, and then hold.
      - question: From the start of game two, what is the probability that three games pass with no champion?
        kind: probability
        answer: q^3
        why: The holder must lose each one, and you are then the challenger again.
      - question: What is the probability that you become champion?
        kind: probability
        answer: q * p / (1 - q^3)
        why: x = {{q * p}} + ({{q^3}})x.

  - id: a-round-of-craps
    title: A round of craps
    classic: craps
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 3
    family: restart-equation
    minutes: 8
    params:
      point: [4, 5, 6, 8, 9, 10]
    let:
      ways: 6 - abs(point - 7)
    question: |
      In craps you roll two fair dice. A total of 7 or 11 wins at once, and 2, 3 or 12 loses at
      once. Any other total becomes your point, and you roll on until you repeat it and win, or
      roll a 7 and lose.
    parts:
      - question: Your point is {{point}}. What is the probability that you win?
        kind: probability
        answer: ways / (ways + 6)
        model: |
          while True:
              total = die() + die()
              if total == point or total == 7:
                  return total == point
        traps:
          - answer: ways / 36
            name: recursion cut short
            why: That allows only one more roll.
        solution: Of the rolls that end the game, {{ways}} win and 6 lose, so it is {{answer}}.
      - question: With that point, what is the expected number of further rolls?
        unit: rolls
        answer: 36 / (ways + 6)
        model: |
          rolls, total = 0, 0
          while total != point and total != 7:
              rolls, total = rolls + 1, die() + die()
          return rolls
        traps:
          - answer: 36 / ways
            name: case left out
            why: A 7 ends the game too.
        solution: Each roll ends it with probability {{ways + 6}}/36, so the mean is {{answer}}.
      - question: Before the first roll, what is the probability of winning?
        kind: probability
        answer: 8/36 + 2 * sum(w / 36 * w / (w + 6) for w in [3, 4, 5])
        model: |
          first = die() + die()
          if first in [7, 11, 2, 3, 12]:
              return first in [7, 11]
          while True:
              total = die() + die()
              if total == first or total == 7:
                  return total == first
        known:
          - answer: 244/495
        traps:
          - answer: 8/36
            name: case left out
            why: That leaves out winning by making a point.
        solution: |
          A point that can be rolled in w ways is set with probability w/36 and made with
          probability w/(w + 6). There are two each with w = 3, 4 and 5. With 8/36 for winning
          at once, the total is {{answer}}.
    hints:
      - Once there is a point, every other total leaves you where you were.
    cue: Most rolls change nothing, and the game starts again.
    headline: Only the point and the 7 matter after the first roll, and the whole game is won with probability 244/495.
    sanity: It is just under a half, as a casino needs.

  - id: three-tunnels
    title: Three tunnels in the dark
    classic: trapped miner
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 2
    family: restart-equation
    kind: number
    unit: hours
    follow_up: three-tunnels-variance
    params:
      out: [1, 2, 3]
      short: [2, 3, 4]
      long: [5, 7]
    question: |
      A caver is in a chamber with three tunnels. One leads outside in {{out * 60}} minutes. The
      others loop back to the chamber in {{short}} and {{long}} hours. In the dark she picks
      uniformly among all three each time, learning nothing. What is her expected time to get
      out, in hours?
    answer: out + short + long
    model: |
      hours = 0
      while True:
          tunnel = die(3)
          if tunnel == 1:
              return hours + out
          hours += short if tunnel == 2 else long
    traps:
      - answer: (out + short + long) / 3
        name: recursion cut short
        why: That is the length of her first walk only.
      - answer: out + (short + long) / 2
        name: with replacement assumed
        why: That is for someone who never repeats a tunnel.
    hints:
      - After a wrong tunnel she is exactly where she began.
      - Write the mean in terms of itself.
    cue: A wrong choice restarts the same problem.
    headline: E = ({{out}} + ({{short}} + E) + ({{long}} + E))/3, so E = {{answer}} hours.
    solution: |
      Condition on her first choice: E = ({{out}} + ({{short}} + E) + ({{long}} + E))/3.

      That leaves E/3 = {{answer}}/3, so E = {{answer}} hours.
    general: With one exit among any number of tunnels, the mean is the sum of all their lengths.
    sanity: She makes three walks on average, and takes each tunnel once on average.

  - id: explain-setting-up-a-recursion
    title: Setting up a game that can go on for ever
    archetype: puzzle
    topic: first-step-analysis
    difficulty: 3
    family: restart-equation
    kind: explain
    question: |
      You are given a game with no limit on its length, and asked for its expected duration.
      Explain how you would set it up without summing a series, and how that method can give a
      wrong answer.
    points:
      - Choose states that hold just what the future depends on, and merge those that are alike by symmetry.
      - Give each state an unknown, and fix the values at the states where the game ends.
      - |
        Condition on one step: a state's value is 1 plus the weighted mean of the values of
        where it leads.
      - Solve the linear equations, and check a small or extreme case.
      - |
        The algebra assumes that the mean is finite. If it is not, as for a fair walk with one
        barrier, the equations have no solution or a meaningless one.
    hints:
      - What do you need to remember in order to carry on from the middle?
    headline: One unknown for each state, one equation from each first step, and a check that the mean is finite.
    solution: |
      First-step analysis replaces a sum over all paths by one equation for each state.

      It needs two things: states that really do make the past irrelevant, and a finite mean.
      With finitely many states, from each of which the end can be reached, the second is
      automatic.
    sanity: |
      A walk that steps away from its goal two times in three gives E = 1 + (2/3) × 2E, and so E
      = −3. The true mean is infinite.
