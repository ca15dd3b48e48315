set: core
problems:
  - id: wait-for-head-then-tail
    title: A head and then a tail
    archetype: puzzle
    patterns: [first-step, linearity, martingale]
    topic: markov
    difficulty: 1
    family: pattern-waiting-time
    kind: number
    follow_up: wait-for-two-heads
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until a head is immediately followed by a tail. What is the
      expected number of tosses, counting every one?
    answer: 1/p + 1/q
    model: |
      last = flip(p)
      tosses = 1
      while True:
          head = flip(p)
          tosses += 1
          if last and not head:
              return tosses
          last = head
    known:
      - params: {p: 1/2}
        answer: 4
    traps:
      - answer: 2 / (p * q)
        name: separate blocks assumed
        why: |
          That is the wait if you toss in separate pairs. Here the head and the
          tail may also straddle two pairs, so the wait is shorter.
      - answer: (1 + p) / (p * q)
        name: progress thrown away
        why: |
          That sends you back to the start when a head follows a head. You
          still hold a head, so nothing has been lost.
    hints:
      - What must happen before a tail is of any use?
      - Once you hold a head, does another head set you back?
    cue: You repeat a toss until a sequence appears, and only the last toss matters for what comes next.
    headline: Wait for a head, then wait for a tail, with no way to slip back, {{answer}}.
    solution: |
      Let A be the expected wait from scratch, and B the wait when the last
      toss was a head.

      Holding a head, a tail finishes and a head leaves you where you are:
      B = 1 + ({{p}})B, so B = {{1/q}}.

      From scratch, a head moves you on and a tail changes nothing:
      A = 1 + ({{p}})B + ({{q}})A, so A = {{1/p}} + B = {{answer}}.
    sanity: The wait is 4 for a fair coin and longer for any other, since one of the two faces becomes rare.

  - id: wait-for-two-heads
    title: Two heads running
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: markov
    difficulty: 2
    family: pattern-waiting-time
    kind: number
    follow_up: two-heads-wait-variance
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until it has shown two heads in a row. What is the expected
      number of tosses, counting every one?
    answer: (1 + p) / p^2
    model: |
      run = 0
      tosses = 0
      while run < 2:
          run = run + 1 if flip(p) else 0
          tosses += 1
      return tosses
    known:
      - params: {p: 1/2}
        answer: 6
    traps:
      - answer: 2 / p
        name: setback ignored
        why: That is the wait for two heads in all. A tail between them wipes out the first.
      - answer: 1 / p^2
        name: self-overlap ignored
        why: |
          That is the average gap between occurrences in a long sequence, where
          HHH counts twice. From scratch you do not begin with a head in hand.
    hints:
      - What do you need to remember about the tosses so far?
      - Write one equation for the wait from scratch and one for the wait just after a head.
    cue: You toss until a sequence appears, and a miss puts you back in a position you have already seen.
    headline: Two states, and a tail always sends you to the start, which gives {{1/p}} + {{1/p^2}} = {{answer}}.
    solution: |
      Let A be the expected wait from scratch, and B the wait just after a head.

      Reaching a head takes {{1/p}} tosses on average, so A = {{1/p}} + B. The
      next toss either finishes or sends you back: B = 1 + ({{q}})A.

      Substituting gives ({{p}})A = {{1/p + 1}}, so A = {{answer}}.
    sanity: A coin that always lands heads gives 2. A fair coin gives 6, against 4 for a head then a tail, where a miss costs no progress.

  - id: two-heads-wait-variance
    title: How unpredictable is the wait for two heads?
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 4
    family: second-moment-recursion
    kind: number
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
      wait: (1 + p) / p^2
      second: (q * (1 + 2*wait) + p * q * (4 + 4*wait) + 4 * p^2) / p^2
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until it has shown two heads in a row. What is the variance of
      the total number of tosses?
    answer: second - wait^2
    report: variance
    model: |
      run = 0
      tosses = 0
      while run < 2:
          run = run + 1 if flip(p) else 0
          tosses += 1
      return tosses
    known:
      - params: {p: 1/2}
        answer: 22
    traps:
      - answer: second
        name: second moment for variance
        why: That is E[N²]. Subtract the square of the mean.
      - answer: wait * (wait - 1)
        name: geometric wait assumed
        why: |
          That is the variance of a geometric wait with the same mean. The chance
          of finishing is not the same on every toss, and is 0 on the first.
    hints:
      - The sequence opens with T, HT or HH. What is left to do in each case?
      - After T the total is 1 + N′, where N′ is a fresh copy of N. Square that before taking expectations.
    cue: After any tail the game is a fresh copy of itself, which gives an equation for every moment.
    headline: Condition on the opening T, HT or HH, once for the mean and once for the square, and get {{answer}}.
    solution: |
      Let N be the number of tosses and N′ a fresh copy of it. The opening is T
      (chance {{q}}, N = 1 + N′), HT (chance {{p*q}}, N = 2 + N′) or HH (chance
      {{p^2}}, N = 2).

      The mean m satisfies m = ({{q}})(1 + m) + ({{p*q}})(2 + m) + ({{p^2}}) × 2,
      so m = {{wait}}.

      Square each case to find s = E[N²]:
      s = ({{q}})(1 + 2m + s) + ({{p*q}})(4 + 4m + s) + ({{p^2}}) × 4.
      The terms in s leave ({{p^2}})s = {{second * p^2}}, so s = {{second}}.

      The variance is s − m² = {{second}} − {{wait^2}} = {{answer}}.
    sanity: The standard deviation, {{sqrt(answer):.2f}}, is below the mean of {{wait:.2f}} but of the same order, as for most waits that keep restarting.

  - id: wait-for-head-tail-head
    title: Up, down, up
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: markov
    difficulty: 3
    family: pattern-waiting-time
    kind: number
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      Each health check on a server passes with probability {{p}} and otherwise
      fails, independently. An alert for flapping fires as soon as three
      consecutive checks read pass, fail, pass. Starting with no history, what
      is the expected number of checks up to and including the one that fires it?
    answer: 1 / (p^2 * q) + 1 / p
    model: |
      older = flip(p)
      last = flip(p)
      checks = 2
      while True:
          passed = flip(p)
          checks += 1
          if older and not last and passed:
              return checks
          older, last = last, passed
    known:
      - params: {p: 1/2}
        answer: 10
    traps:
      - answer: 1 / (p^2 * q)
        name: self-overlap ignored
        why: |
          That is the average gap between occurrences, where the last pass of one
          may begin the next. With no history you must first earn that pass.
      - answer: 2/p + 1/q
        name: setback ignored
        why: That waits for each result in turn. Two fails running send you back to the start.
    hints:
      - Track how much of the sequence you currently hold.
      - Where does a wrong result leave you after "pass"? And after "pass, fail"?
    cue: The wait is for a run of results, so progress can be summed up in a few states that lead to each other.
    headline: Three states of progress, with a full reset only from the last of them, give {{answer}}.
    solution: |
      Let A, B and C be the expected checks still needed when you hold nothing,
      "pass", and "pass, fail".

      From nothing you wait for a pass: A = {{1/p}} + B. Further passes do no
      harm while you wait for a fail: B = {{1/q}} + C. The next check then fires
      the alert or loses everything: C = 1 + ({{q}})A.

      Adding up, ({{p}})A = {{1/p}} + {{1/q}} + 1, so A = {{answer}}.
    sanity: The sequence has chance {{p^2*q}} in any given place. The wait exceeds the reciprocal, {{1/(p^2*q)}}, because its end can also be its beginning.

  - id: race-of-two-patterns
    title: HHT against HTT
    classic: Penney's game
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: markov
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
    topic: markov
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
    topic: markov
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

  - id: machine-downtime-share
    title: Share of days out of order
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 1
    family: long-run-share
    kind: probability
    follow_up: machine-down-in-n-days
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
    where: fail < mend and fail + mend < 0.8
    question: |
      A lift is either working or broken for the whole of each day. If it works
      today, it is broken tomorrow with probability {{fail}}. If it is broken
      today, it works tomorrow with probability {{mend}}. Earlier days make no
      difference. In the long run, on what fraction of days is it broken?
    answer: fail / (fail + mend)
    report: ratio
    model: |
      # From one working day up to the next.
      days = 1
      broken = flip(fail)
      while broken:
          days += 1
          broken = not flip(mend)
      return days - 1, days
    traps:
      - answer: fail
        name: step chance for share
        why: That is the chance of a new breakdown. A breakdown can last for several days.
      - answer: mend / (fail + mend)
        name: complement forgotten
        why: That is the fraction of days on which it works.
    hints:
      - In the long run, the chance of being broken is the same today and tomorrow.
      - Split "broken tomorrow" by the state today, or match breakdowns with repairs.
    cue: Tomorrow depends only on today, so one day's step gives an equation for the long-run share.
    headline: Breakdowns and repairs must happen equally often, which gives {{answer}}.
    solution: |
      Let x be the long-run share of broken days. The lift is broken tomorrow
      if it works today and fails, or is broken today and stays so:
      x = {{fail}}(1 − x) + {{1 - mend:decimal}}x.

      That is {{mend}}x = {{fail}}(1 − x): repairs balance breakdowns. So
      x = {{fail}}/{{fail + mend:decimal}} = {{answer}}.
    sanity: Working spells average {{1/fail}} days and broken spells {{1/mend}}, which gives the same share.

  - id: machine-down-in-n-days
    title: How fast today is forgotten
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 3
    family: long-run-share
    kind: probability
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
      n: 3..6
    let:
      share: fail / (fail + mend)
      decay: 1 - fail - mend
    where: fail < mend and fail + mend < 0.8 and decay^n > 0.02
    question: |
      A lift is either working or broken for the whole of each day. If it works
      one day, it is broken the next with probability {{fail}}. If it is broken
      one day, it works the next with probability {{mend}}. Earlier days make no
      difference. It is broken on day 0. What is the probability that it is
      broken on day {{n}}?
    answer: share + (1 - share) * decay^n
    model: |
      broken = True
      for day in range(n):
          broken = (not flip(mend)) if broken else flip(fail)
      return broken
    traps:
      - answer: share
        name: long run assumed
        why: That is the long-run share. The breakdown on day 0 has not yet been wholly forgotten.
      - answer: (1 - mend)^n
        name: other paths ignored
        why: That is the chance of staying broken throughout. It may be mended and break again.
    hints:
      - Write the chance for one day in terms of the chance for the day before.
      - Find the fixed point of that rule. What happens each day to the distance from it?
    cue: The state on a later day is wanted, and each day depends only on the one before.
    headline: The gap from the long-run share shrinks by a factor of {{decay:decimal}} a day, leaving {{answer}}.
    solution: |
      If x is the chance of being broken one day, the chance on the next is
      {{1 - mend:decimal}}x + {{fail}}(1 − x) = {{fail}} + {{decay:decimal}}x.

      The fixed point is {{share}}, and each day multiplies the distance from it
      by {{decay:decimal}}. On day 0 the distance is {{1 - share}}.

      On day {{n}} the chance is {{share}} + ({{1 - share}}) × {{decay:decimal}}^{{n}} = {{answer}}.
    sanity: The formula gives 1 on day 0 and {{1 - mend:decimal}} on day 1, and falls towards {{share}}.

  - id: ruin-against-a-richer-player
    title: Fair game, shallow pockets
    classic: gambler's ruin
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: markov
    difficulty: 2
    family: fair-exit-probability
    kind: probability
    params:
      mine: 2..5
      theirs: 6..10
    let:
      total: mine + theirs
    question: |
      You have {{mine}} chips and your opponent has {{theirs}}. Each round a fair coin
      decides who hands one chip to the other, until someone has none. What is
      the probability that you are the one left with none?
    answer: theirs / total
    model: |
      yours = mine
      others = theirs
      while yours > 0 and others > 0:
          won = 1 if flip() else -1
          yours += won
          others -= won
      return yours == 0
    known:
      - params: {mine: 3, theirs: 7}
        answer: 7/10
    traps:
      - answer: (theirs - mine) / theirs
        name: wrong denominator
        why: That stops the game when you hold {{theirs}} chips. To win you need all {{total}}.
      - answer: mine / total
        name: complement forgotten
        why: That is the chance that you take all the chips.
    hints:
      - Let r(k) be your chance of ruin with k chips. Which two values do you know?
      - After one round, r(k) is the average of its two neighbours. What shape must it have?
    cue: Each round leaves the same game with one chip more or fewer, between two fixed ends.
    headline: The chance of ruin falls in a straight line from 1 at no chips to 0 at all {{total}}, giving {{answer}}.
    solution: |
      Let r(k) be your chance of ruin when you hold k of the {{total}} chips. One
      round gives r(k) = (r(k − 1) + r(k + 1))/2, so the steps between
      neighbouring values are all equal.

      With r(0) = 1 and r({{total}}) = 0, that makes r(k) = 1 − k/{{total}}, and
      r({{mine}}) = {{answer}}.
    sanity: You lose {{mine}} chips with chance {{answer}} and win {{theirs}} with chance {{1 - answer}}, which averages 0, as a fair game must.

  - id: ant-crossing-a-cube
    title: A dawdling ant on a cube
    archetype: puzzle
    patterns: [first-step, symmetry]
    topic: markov
    difficulty: 3
    family: hitting-time-on-graph
    kind: number
    cases:
      - {away: 1, place: at the other end of an edge from it}
      - {away: 2, place: diagonally across a face from it}
      - {away: 3, place: farthest from it}
    params:
      rest: [1/2, 1/3, 1/4, 1/5]
    let:
      moves: hitting_time([[1, 0, 0, 0], [1/3, 0, 2/3, 0], [0, 2/3, 0, 1/3], [0, 0, 1, 0]], away, 0)
    question: |
      An ant is at a corner of a wire cube, and a crumb is at the corner
      {{place}}. Each minute the ant rests with probability {{rest}}; otherwise it
      walks the length of one of its three edges, chosen uniformly. All choices
      are independent. What is the expected number of minutes until it reaches
      the crumb?
    answer: moves / (1 - rest)
    model: |
      corner = [1, away >= 2, away >= 3]
      minutes = 0
      while sum(corner) > 0:
          minutes += 1
          if not flip(rest):
              axis = randint(0, 2)
              corner[axis] = 1 - corner[axis]
      return minutes
    traps:
      - answer: moves
        name: idle steps left out
        why: That is the expected number of edges walked. The rests take time too.
      - answer: moves * (1 + rest)
        name: recursion cut short
        why: That allows at most one rest before each move. The ant may rest several times running.
    hints:
      - Corners at the same distance from the crumb are alike. Leave the rests until the end.
      - Write an equation for the expected number of moves from one, two and three edges away.
    cue: A walk with no memory runs until it hits a target, so each position's wait is one step plus its neighbours' average.
    headline: Grouping corners by distance gives {{moves}} moves, each taking {{1/(1 - rest)}} minutes, so {{answer}}.
    solution: |
      Let a, b and c be the expected numbers of moves from one, two and three
      edges away. One move gives a = 1 + (2/3)b, b = 1 + (2/3)a + (1/3)c and c = 1 + b.

      Putting the first and last into the middle one gives b = 2 + (7/9)b, so
      b = 9, a = 7 and c = 10. This ant needs {{moves}} moves.

      It moves with probability {{1 - rest}} each minute, so a move takes
      {{1/(1 - rest)}} minutes on average, and the total is {{answer}}.
    sanity: A round trip from the crumb would take 1 + a = 8 moves, the number of corners, as it must when all are visited equally often.

  - id: king-comes-home
    title: The wandering king
    archetype: puzzle
    patterns: []
    topic: markov
    difficulty: 4
    family: return-time
    kind: number
    cases:
      - {column: 1, degree: 3, square: a corner square}
      - {column: 2, degree: 5, square: an edge square next to a corner}
    params:
      rows: 3..4
      columns: 4..6
    let:
      inner: (rows - 2) * (columns - 2)
      side: rows * columns - inner - 4
      total: 12 + 5 * side + 8 * inner
    where: abs(total / degree - rows * columns) > 1/2
    question: |
      A king stands alone on {{square}} of a {{rows}} × {{columns}} board. At each move
      it goes to a square that touches its own along a side or at a corner,
      chosen uniformly from those on the board. What is the expected number of
      moves until it first returns to its starting square?
    answer: total / degree
    model: |
      x = column
      y = 1
      moves = 0
      while True:
          dx = randint(-1, 1)
          dy = randint(-1, 1)
          if (dx != 0 or dy != 0) and 1 <= x + dx <= columns and 1 <= y + dy <= rows:
              x += dx
              y += dy
              moves += 1
              if x == column and y == 1:
                  return moves
    traps:
      - answer: rows * columns
        name: uniform shares assumed
        why: That would hold if every square were visited equally often. Squares with more neighbours get more visits.
      - answer: total / (2 * degree)
        name: edges for degrees
        why: That counts each link between two squares once. It can be crossed in either direction.
    hints:
      - How is the average gap between visits to a square related to the share of time spent there?
      - In the long run, every legal move from one square to another is made equally often.
    headline: A square's share of time is its number of moves over the total, and the return time is the reciprocal, {{answer}}.
    solution: |
      Give each square a weight equal to its number of moves. It then sends one
      unit along each move and gets one unit back from each neighbour, so these
      weights are in proportion to the long-run shares.

      The 4 corners have 3 moves each, the {{side}} other edge squares have 5, and
      the {{inner}} inner squares have 8, a total of {{total}}.

      The starting square has a share of {{degree}}/{{total}} of the time, so the
      average gap between visits is {{answer}}.
    sanity: On a 2 × 2 board the rule gives 12/3 = 4, which is one move out and then a wait for a 1-in-3 chance.

  - id: total-hits-a-multiple
    title: Until the total is a multiple
    archetype: puzzle
    patterns: [symmetry, martingale]
    topic: markov
    difficulty: 4
    family: return-time
    kind: number
    params:
      sides: [4, 6, 8]
      m: [9, 10, 11, 12, 13, 15]
    where: m > sides + 1
    question: |
      You roll a fair die numbered 1 to {{sides}} repeatedly and keep a running total.
      You stop as soon as the total is a positive multiple of {{m}}. What is the
      expected value of the total when you stop?
    answer: m * (sides + 1) / 2
    model: |
      total = 0
      place = 0
      while True:
          face = die(sides)
          total += face
          place = (place + face) % m
          if place == 0:
              return total
    traps:
      - answer: m
        name: steps for total
        why: That is the expected number of rolls. The total at that point is wanted.
      - answer: sides * (sides + 1) / 2
        name: geometric wait assumed
        why: That gives each roll a 1/{{sides}} chance of finishing. Often the next multiple is out of reach.
    hints:
      - Only the remainder on division by {{m}} decides when you stop. Picture it on a circle.
      - What share of the time does a long game spend at each remainder? What does that say about the wait between zeros?
    cue: Only a remainder matters, and the rule for moving looks the same from every remainder.
    headline: All {{m}} remainders are equally common, so a return to 0 takes {{m}} rolls of mean {{(sides + 1)/2:decimal}}, a total of {{answer}}.
    solution: |
      The remainder on division by {{m}} walks round a circle, starting at 0. The
      rule is the same from every point and all can be reached, so in the long
      run each has a share of 1/{{m}} of the time.

      The expected return time is the reciprocal of that share: {{m}} rolls.

      Whether a roll is made depends only on earlier rolls, so each roll made
      adds {{(sides + 1)/2:decimal}} on average (Wald's identity). The expected total is
      {{m}} × {{(sides + 1)/2:decimal}} = {{answer}}.
    sanity: A long game lands on one number in every {{(sides + 1)/2:decimal}}, so it should need about that many multiples of {{m}} to hit one.

  - id: commuter-umbrellas
    title: Umbrellas at the wrong end
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 4
    family: long-run-share
    kind: probability
    params:
      n: 2..4
      p: [1/2, 1/3, 2/3, 1/4, 2/5]
    let:
      q: 1 - p
    question: |
      You own {{n}} umbrellas and walk back and forth between home and work. It
      rains on each walk with probability {{p}}, independently. If it is raining
      you take an umbrella, provided there is one where you are; if it is dry
      you never take one. In the long run, on what fraction of all your walks
      do you get wet?
    answer: p * q / (n + q)
    report: ratio
    model: |
      # From setting out with no umbrella at hand until that happens again.
      here = 0
      walks = 0
      wet = 0
      while walks == 0 or here > 0:
          rain = flip(p)
          wet += rain and here == 0
          here = n - here + (rain and here > 0)
          walks += 1
      return wet, walks
    traps:
      - answer: p / (n + 1)
        name: uniform shares assumed
        why: That makes all counts of umbrellas equally common. Having none at hand is rarer, since it needs a dry walk.
      - answer: q / (n + q)
        name: last step missed
        why: That is how often you set out with no umbrella at hand. It must also be raining.
    hints:
      - Take as the state the number of umbrellas at the place you are about to leave.
      - From k ≥ 1 you go to {{n}} − k if dry and {{n + 1}} − k if wet. Balance the flow between each linked pair of states.
    cue: One number describes the position before each walk, and one walk's step gives equations for the long-run shares.
    headline: Every count is equally common except zero, which has weight {{q}}, and rain must fall too, so {{answer}}.
    solution: |
      Let the state be the number of umbrellas where you are. From 0 you always
      go to {{n}}. From k ≥ 1 you go to {{n}} − k if it is dry and to {{n + 1}} − k if it rains.

      The links form a single line, so the flows across each must balance.
      Between two non-zero states the chance is the same in both directions, so
      the {{n}} non-zero states have one common share, s.

      State 0 is entered only from {{n}}, on a dry walk, so its share is ({{q}})s.
      The shares sum to 1, so s = {{1/(n + q)}} and state 0 has {{q/(n + q)}}.

      You get wet when it then rains: ({{q/(n + q)}})({{p}}) = {{answer}}.
    sanity: The formula gives 0 if it never rains, and also if it always rains, since an umbrella then goes everywhere with you.

  - id: cell-line-dies-out
    title: Will the colony die out?
    classic: branching process
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: markov
    difficulty: 3
    family: branching-process
    kind: probability
    params:
      none: [0.1, 0.2, 0.3]
      two: [0.4, 0.5, 0.6]
      start: 2..3
    let:
      one: 1 - none - two
      root: none / two
    where: root <= 0.6 and root^start >= 0.06
    question: |
      A dish starts with {{start}} cells. Each hour, independently, every cell dies
      with probability {{none}}, splits into two with probability {{two}}, and
      otherwise stays as it is. New cells behave in the same way. What is the
      probability that the dish is eventually empty?
    answer: root^start
    model: |
      # Cells take their turns one by one. A colony of 25 is as good as safe.
      cells = start
      while 0 < cells < 25:
          fate = uniform()
          if fate < none:
              cells -= 1
          elif fate < none + two:
              cells += 1
      return cells == 0
    traps:
      - answer: root
        name: last step missed
        why: That is the chance that one cell's line dies out. Every line must.
      - answer: none^start
        name: recursion cut short
        why: That is the chance of being empty after one hour. The colony can also die later.
    hints:
      - Start with one cell, and call the chance that its line dies out x.
      - If the cell splits, two independent lines must both die out.
    cue: Every new cell starts an independent copy of the same problem.
    headline: One line dies out with chance {{root}}, the smaller root of a quadratic, and the whole dish with chance {{answer}}.
    solution: |
      Let x be the chance that one cell's line dies out. After an hour there are
      0, 1 or 2 independent lines, so x = {{none}} + {{one:decimal}}x + {{two}}x².

      This factorises as (x − 1)({{two}}x − {{none}}) = 0. The chance of dying out
      within n hours starts at 0 and climbs by this same rule, so it can never
      pass the smaller root: x = {{root}}.

      The {{start}} lines are independent, giving ({{root}})^{{start}} = {{answer}}.
    sanity: A cell leaves {{one + 2*two:decimal}} cells on average. That is above 1, so extinction should be possible but not certain.

  - id: job-cascade-size
    title: Jobs that start more jobs
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: markov
    difficulty: 2
    family: branching-process
    kind: number
    follow_up: job-cascade-variance
    params:
      k: 2..4
      p: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      m: k * p
    where: 0.3 <= m <= 0.6
    question: |
      When a job runs, it makes {{k}} checks. Each check, independently, starts
      one new job with probability {{p}}, and new jobs behave in the same way. You
      start one job. What is the expected number of jobs that run in all,
      counting yours?
    answer: 1 / (1 - m)
    model: |
      waiting = 1
      done = 0
      while waiting > 0:
          waiting += binomial(k, p) - 1
          done += 1
      return done
    traps:
      - answer: 1 + m
        name: recursion cut short
        why: That counts your job and those it starts directly. They start others in turn.
      - answer: m / (1 - m)
        name: off by one
        why: That leaves out the job you started.
    hints:
      - How many jobs does one job start directly, on average?
      - Each of those leads to a cascade just like the whole one.
    cue: Each new job behaves like the first, so the unknown total appears on both sides of one equation.
    headline: The total is one job plus {{m:decimal}} copies of itself, so {{answer}}.
    solution: |
      Let T be the expected size of a cascade. Your job starts {{k}} × {{p}} =
      {{m:decimal}} jobs on average, and each heads a cascade of expected size T.

      So T = 1 + {{m:decimal}}T, and T = {{answer}}. Generation by generation, this is
      1 + {{m:decimal}} + {{m:decimal}}² + …, which converges because {{m:decimal}} < 1.
    sanity: With no new jobs the total is 1, and it grows without limit as the average number started nears 1.

  - id: job-cascade-variance
    title: How wild is a cascade?
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 5
    family: second-moment-recursion
    kind: number
    params:
      k: 2..4
      p: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      m: k * p
      spread: k * p * (1 - p)
    where: 0.3 <= m <= 0.6
    question: |
      When a job runs, it makes {{k}} checks. Each check, independently, starts
      one new job with probability {{p}}, and new jobs behave in the same way. You
      start one job. What is the variance of the number of jobs that run in all?
    answer: spread / (1 - m)^3
    report: variance
    model: |
      running = 1
      done = 0
      while running > 0:
          done += running
          running = binomial(k * running, p)
      return done
    traps:
      - answer: spread / (1 - m)^2
        name: variance term missed
        why: That is the variance due to the number of direct children. Each child's own cascade varies too.
      - answer: spread / (1 - m)
        name: scale factor forgotten
        why: That treats each extra child as one extra job. It brings a whole cascade, so its effect must be scaled by the mean size squared.
    hints:
      - The total is 1 plus a random number of independent copies of itself.
      - Find the mean first, then use the law of total variance, conditioning on the number of direct children.
    cue: The whole cascade is one job plus independent copies of itself.
    headline: Total variance on the first generation gives σ²/(1 − m)³ for children with mean m and variance σ², which is {{answer}}.
    solution: |
      The number X of direct children is binomial, with mean {{m:decimal}} and variance
      {{spread:decimal}}. The total T is 1 plus X independent copies of T, so its mean μ
      satisfies μ = 1 + {{m:decimal}}μ, and μ = {{1/(1 - m)}}.

      Let v be its variance. Given X, the total has mean 1 + Xμ and variance Xv.
      By the law of total variance, v = E[X]v + Var(X)μ², that is
      v = {{m:decimal}}v + {{spread:decimal}} × ({{1/(1 - m)}})².

      So v = {{spread:decimal}}/{{1 - m:decimal}}³ = {{answer}}.
    sanity: With one check a job, the total is geometric and the formula gives p/(1 − p)², as it should.

  - id: escape-from-the-clique
    title: A crawler stuck in a cluster
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: markov
    difficulty: 5
    family: hitting-time-on-graph
    kind: number
    params:
      n: 3..5
      tail: 2..4
    let:
      first: n * (n - 1) + 1
    question: |
      In a cluster of {{n}} web pages, every page is linked to every other. One of
      them, the hub, also begins a chain of {{tail}} further pages: the hub is linked
      to the first, the first to the second, and so on to the end. All links work
      both ways. A crawler starts at the hub and at each step follows one of its
      current page's links, chosen uniformly. What is the expected number of steps
      until it reaches the last page of the chain?
    answer: tail * n * (n - 1) + tail^2
    model: |
      # The hub is page 0, the chain runs upwards and the cluster is negative.
      page = 0
      steps = 0
      while page < tail:
          steps += 1
          if page > 0:
              page += 1 if flip() else -1
          elif page == 0:
              link = die(n)
              page = 1 if link == n else -link
          else:
              link = die(n - 1)
              page = 0 if link == -page else -link
      return steps
    traps:
      - answer: first + (tail - 1)^2
        name: setback ignored
        why: That escapes the cluster once and never falls back in. From the chain it often does.
      - answer: tail * (n * (n - 1) + 2 * tail)
        name: round trip counted
        why: That is the expected time to reach the end and come back to the hub.
    hints:
      - Split the journey into the times to advance one page along the chain for the first time.
      - From a page of the chain you either advance at once, or step back and must repeat the previous stage and then this one.
    cue: A walk on links runs until it hits a target, and a step backwards means repeating a stage already solved.
    headline: Leaving the cluster takes {{first}} steps, and each later stage takes 2 more than the one before, {{answer}} in all.
    solution: |
      From another page of the cluster, each step finds the hub with chance
      1/{{n - 1}}, so getting back takes {{n - 1}} steps on average.

      Let t be the time from the hub to the first page of the chain. The hub has
      {{n}} links, so t = 1 + ({{(n - 1)/n}})({{n - 1}} + t), and t = {{first}}.

      If one stage takes t, the next takes u = 1 + (t + u)/2, since half the
      time the crawler steps back and must do both. So u = t + 2.

      The {{tail}} stages take {{[first + 2*j for j in range(tail)]}} steps, a total of {{answer}}.
    sanity: With a cluster of one page the formula leaves {{tail}}² = {{tail^2}}, the time for a walk to cross a bare chain.

  - id: winner-stays-on
    title: Winner stays on
    archetype: puzzle
    patterns: [first-step]
    topic: markov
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

  - id: roll-until-a-drop
    title: Roll until the number falls
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 4
    family: recursion-on-last-value
    kind: number
    params:
      sides: [4, 6, 8, 10]
      first: 1..3
    let:
      ratio: sides / (sides - 1)
      faces: sides - first + 1
    where: faces >= 3
    question: |
      You roll a fair die numbered 1 to {{sides}} until a roll is strictly lower than
      the one just before it. Your first roll shows {{first}}. What is the expected
      number of further rolls, counting the one that ends the game?
    answer: ratio^faces
    model: |
      last = first
      rolls = 0
      while True:
          face = die(sides)
          rolls += 1
          if face < last:
              return rolls
          last = face
    traps:
      - answer: (1 + 1/sides)^(faces - 1)
        name: ties mishandled
        why: That ends the game on a repeat as well. Only a strictly lower roll ends it.
      - answer: ratio^faces + 1
        name: off by one
        why: That includes the first roll. Only the further rolls are wanted.
    hints:
      - Let E(k) be the expected number of further rolls when the last one showed k. Start with the top face.
      - Write the equations for E(k) and E(k + 1), and subtract one from the other.
    cue: The future depends only on the last roll, so there is one equation for each face.
    headline: Each face lower multiplies the wait by {{ratio}}, giving ({{ratio}})^{{faces}} = {{answer}}.
    solution: |
      Let E(k) be the expected number of further rolls after a k. You roll once,
      and go on if the face is k or more:
      E(k) = 1 + (E(k) + E(k + 1) + … + E({{sides}}))/{{sides}}.

      At the top, E({{sides}}) = 1 + E({{sides}})/{{sides}}, so E({{sides}}) = {{ratio}}.

      Subtracting neighbouring equations leaves E(k) − E(k + 1) = E(k)/{{sides}}, so
      E(k) = ({{ratio}})E(k + 1). Hence E({{first}}) = ({{ratio}})^{{faces}} = {{answer}}.
    sanity: With very many faces E(1) tends to e, the mean number of uniform draws up to the first fall.

  - id: why-hh-takes-longer
    title: Equally likely, unequally slow
    archetype: puzzle
    patterns: [first-step]
    topic: markov
    difficulty: 2
    family: pattern-waiting-time
    kind: choice
    minutes: 1.5
    cases:
      - {same: HH, mixed: HT, face: head, other: tail}
      - {same: TT, mixed: TH, face: tail, other: head}
    question: |
      With a fair coin, the first {{same}} takes 6 tosses on average and the first
      {{mixed}} takes 4. What explains the difference?
    options:
      - text: After a {{face}}, a miss wipes out progress towards {{same}} but not towards {{mixed}}.
        right: true
        why: Seeking {{mixed}}, the miss is another {{face}}, which is as good as the first. Seeking {{same}}, it is a {{other}}, and you start again.
      - text: Occurrences of {{mixed}} can overlap one another, while those of {{same}} cannot.
        name: overlap reversed
        why: It is {{same}} that overlaps itself, and overlap lengthens the first wait.
      - text: In a long sequence of tosses, {{mixed}} turns up about 50% more often than {{same}} does.
        name: wait for frequency
        why: Each fills a quarter of the places. The occurrences of {{same}} come in clumps, with longer gaps between clumps.
      - text: After a {{face}}, a {{other}} is more likely, since the coin has to even out.
        name: gambler's fallacy
        why: Tosses are independent. Both faces have chance 1/2 whatever came before.
    hints:
      - Suppose that you have just tossed a {{face}} and the next toss is not the one you want. Where are you in each game?
    cue: The waits are compared by asking where one more toss leaves you.
    headline: A miss resets the wait for {{same}}, but leaves you half-way to {{mixed}}.
    solution: |
      Both games wait 2 tosses on average for a {{face}}. For {{mixed}} you then wait 2
      more for a {{other}}, with no way to slip back: 4 in all.

      For {{same}} the next toss finishes or resets, so A = 2 + 1 + A/2 and A = 6.

      The two pairs are equally frequent. But {{same}} overlaps itself, so it
      arrives in clumps, and the wait for the first clump is longer.
    sanity: In a straight race each comes first half the time, since the toss after the first {{face}} decides it.

  - id: ring-walk-settles-or-not
    title: Does the walk settle down?
    archetype: puzzle
    patterns: []
    topic: markov
    difficulty: 3
    family: long-run-share
    kind: choice
    minutes: 1.5
    params:
      n: 5..10
    question: |
      A token starts at node 0 of a ring of {{n}} nodes. At each step it moves to one
      of its two neighbours, each with probability 1/2. Consider its long-run share
      of time at node 0, and the chance that it is there at step t as t grows.
      Which is true?
    options:
      - text: The share is 1/{{n}}, and the chance also tends to 1/{{n}}.
        right: n % 2 == 1
        name: periodicity ignored
        why: The chance settles only when a return can take an odd number of steps as well as an even one, which needs an odd ring.
      - text: The share is 1/{{n}}, but the chance never settles down.
        right: n % 2 == 0
        name: periodicity assumed
        why: On an even ring the token is home only at even steps, so the chance oscillates. On an odd ring a full lap breaks that rhythm.
      - text: Both settle above 1/{{n}}, since the token started at node 0.
        name: start never forgotten
        why: The early visits are a vanishing part of a long run, and the ring looks the same from every node.
      - text: Neither has a limit, since the token never stops moving.
        name: state for distribution
        why: The token keeps moving, but in a finite chain whose states all connect, the shares of time always converge.
    hints:
      - Can the token be back at node 0 after an odd number of steps?
    headline: The share is always 1/{{n}}; the chance at step t converges only if the ring is odd, and this one is {{"odd" if n % 2 else "even"}}.
    solution: |
      Every node can reach every other, so there is one stationary distribution,
      and it gives the shares of time. The nodes are alike, so each has 1/{{n}}.

      For the chance at a given step to converge, the chain must also be
      aperiodic: the possible return times must have no common factor. A step
      out and back takes 2, and a lap takes {{n}}.

      {{"These have no common factor, so the chance converges to the share." if n % 2 else "Every return takes an even time, so the chance alternates between 0 and about twice the share."}}
    sanity: With just two nodes the token alternates. It is home half the time, but the chance runs 1, 0, 1, 0 for ever.
