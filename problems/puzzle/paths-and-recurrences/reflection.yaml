set: core
problems:
  - id: handball-ahead-throughout
    title: Ahead all the way
    classic: ballot problem
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: paths-and-recurrences
    difficulty: 4
    family: reflection
    kind: probability
    params:
      a: 6..11
      b: 2..5
    question: |
      A handball match ends {{a}}–{{b}} to the home side. All orders of the {{a + b}} goals are
      equally likely. What is the probability that the home side was strictly ahead
      from the first goal to the final whistle?
    answer: (a - b) / (a + b)
    model: |
      goals = shuffle(repeat([1, -1], [a, b]))
      return min(cumsum(goals)) > 0
    traps:
      - answer: a / (a + b)
        name: recursion cut short
        why: That is the chance that the home side scored first. It could still be caught later.
      - answer: (a + 1 - b) / (a + 1)
        name: ties mishandled
        why: That is the chance that the home side was never behind, which allows level scores.
    cue: Staying ahead throughout fails exactly when the scores are level at some point, and those matches pair off.
    hints:
      - Look at the matches in which the scores are level at some point after the first goal.
      - If the away side scores first, must the scores become level?
      - Swap the scorers of all the goals up to the first level score. What does that pair up?
    steps:
      - question: |
          What is the probability that the away side scores first?
        kind: probability
        answer: b / (a + b)
        why: |
          The first goal is equally likely to be any of the {{a + b}}. Such a match must later draw
          level.
      - question: |
          What is the probability that the home side scores first and the scores are later level?
          Try swapping the scorers up to the first level score.
        kind: probability
        answer: b / (a + b)
        why: |
          The swap pairs these matches, one for one, with those in which the away side scores first.
      - question: |
          What is the probability that the home side is strictly ahead throughout?
        kind: probability
        answer: (a - b) / (a + b)
        why: |
          Those are the only two ways to fail, so subtract both from 1. This is the ballot theorem.
    headline: Matches that draw level are twice those that open with an away goal, so the rest have chance {{answer}}.
    solution: |
      The home side fails exactly when the scores are level at some point after 0–0. If the away side scores
      first, which has probability {{b}}/{{a + b}}, that must happen, since the home side wins in the end.

      Take any match that draws level, and swap the scorers of all goals up to the first level score. The final
      score is unchanged, but the other side has scored first. This pairs the level matches that open with
      a home goal with those that open with an away goal, so the two kinds are equally likely.

      The answer is 1 − 2 × {{b}}/{{a + b}} = {{answer}}. This is the ballot theorem: the margin over the total.
    general: |
      If a beats b and all orders are equally likely, the winner is strictly ahead throughout with
      probability (a − b)/(a + b), and never behind with probability (a − b + 1)/(a + 1).
    sanity: If the away side never scores the formula gives 1, and for a drawn match it gives 0.

  - id: kiosk-runs-out-of-change
    title: Enough change for the queue
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: paths-and-recurrences
    difficulty: 4
    family: reflection
    kind: probability
    params:
      a: 4..7
      b: 4..7
      spare: 1..2
    where: a - 1 <= b <= a + spare
    let:
      bad: comb(a + b, a + spare + 1)
    question: |
      Tickets cost \$5. In a queue of {{a + b}} people, {{a}} will pay with a \$5 note and {{b}} with
      a \$10 note; all orders are equally likely, and each buys one ticket. The till
      starts with {{"one" if spare == 1 else "two"}} \$5 {{"note" if spare == 1 else "notes"}} and nothing else. What is the probability that
      everyone who needs change can be given it straight away?
    answer: 1 - bad / comb(a + b, a)
    model: |
      queue = shuffle(repeat([1, -1], [a, b]))
      return spare + min(cumsum(queue)) >= 0
    traps:
      - answer: 1 - comb(a + b, a + spare) / comb(a + b, a)
        name: off by one
        why: That counts an empty till as a failure. The trouble comes only when the till would go to −1.
      - answer: bad / comb(a + b, a)
        name: complement forgotten
        why: That is the chance that someone is kept waiting.
    cue: The till must hold up at every moment, and the queues that break it once can be counted by a reflection.
    hints:
      - Plot the number of \$5 notes in the till as a path. Which paths are bad?
      - Take a bad path at the first moment it reaches −1, and swap every later customer's note.
      - Where does the altered path end, and how many paths end there?
    steps:
      - question: |
          Track the number of \$5 notes in the till, letting it go negative. Where does it end?
        answer: spare + a - b
        why: |
          It starts at {{spare}}, and takes {{a}} steps up and {{b}} down. A queue fails if this
          path touches −1.
      - question: |
          Mirror a failing path in the level −1, from its first touch onwards. How many down steps
          does the new path have in all?
        answer: a + spare + 1
        why: |
          It goes from {{spare}} to −{{2 + spare + a - b}} in {{a + b}} steps. Every such path
          crosses −1, so each matches one failing queue.
      - question: |
          What is the probability that everyone gets change?
        kind: probability
        answer: 1 - bad / comb(a + b, a)
        why: |
          Of the {{comb(a + b, a)}} orders, C({{a + b}}, {{a + spare + 1}}) = {{bad}} fail.
    headline: Reflect each failing queue at its first failure to count them, which leaves {{answer}}.
    solution: |
      The stock of \$5 notes starts at {{spare}}, takes {{a}} steps up and {{b}} down, and ends at {{spare + a - b}}.
      There are C({{a + b}}, {{a}}) = {{comb(a + b, a)}} such paths, and the bad ones touch −1.

      Reflect a bad path in the level −1 from its first touch onwards. It now ends at −{{2 + spare + a - b}}, so it has
      {{a + spare + 1}} steps down. Every path to that end must cross −1, so the reflection can be undone, and the bad paths
      number C({{a + b}}, {{a + spare + 1}}) = {{bad}}.

      The probability is 1 − {{bad}}/{{comb(a + b, a)}} = {{answer}}.
    general: |
      With a small notes, b large ones and s small ones in the till, where b ≤ a + s, the chance is
      1 − C(a + b, a + s + 1)/C(a + b, a).
    sanity: With an empty till and n customers of each kind, the same argument gives the Catalan result 1/(n + 1).

  - id: wagons-through-a-siding
    title: Wagons through a siding
    archetype: puzzle
    topic: paths-and-recurrences
    family: reflection
    classic: Catalan numbers
    patterns: [symmetry, complement]
    difficulty: 3
    minutes: 4
    kind: count
    unit: orders
    params:
      n: 4..9
    question: |
      Wagons 1 to {{n}} arrive in that order, and each must go into a dead-end siding that can hold
      them all. At any time you may bring the next wagon in, or send on the one that came in most
      recently of those still there. In how many different orders can the wagons leave?
    answer: comb(2 * n, n) - comb(2 * n, n + 1)
    model: |
      def orders(waiting, siding, gone):
          if not waiting:
              return {gone + siding[::-1]}
          found = orders(waiting[1:], siding + waiting[0], gone)
          if siding:
              found = found | orders(waiting, siding[:-1], gone + siding[-1])
          return found
      return len(orders("abcdefghi"[:n], "", ""))
    traps:
      - answer: comb(2 * n, n)
        name: constraint ignored
        why: That includes sequences of moves that send a wagon out of an empty siding.
      - answer: factorial(n)
        name: constraint ignored
        why: Not every order is possible. If 3 leaves first, 2 must leave before 1.
    cue: The siding's length is a path that must never go below zero, and the paths that do can be mirrored.
    hints:
      - Write down the moves as a string of ins and outs. Which strings are possible?
      - Take an impossible string, and swap ins and outs after its first impossible move.
    steps:
      - question: |
          Each order of leaving comes from just one string of ins and outs. How many strings have
          {{n}} of each, possible or not?
        answer: comb(2 * n, n)
        why: Choose the places of the ins.
      - question: |
          A bad string at some point has one more out than in. Swap ins and outs after the first
          such point. How many outs does the new string have?
        answer: n + 1
        why: Every string with that many outs arises once in this way, so they count the bad strings.
      - question: In how many orders can the wagons leave?
        answer: comb(2 * n, n) - comb(2 * n, n + 1)
        why: Take the {{comb(2 * n, n + 1)}} bad strings from all {{comb(2 * n, n)}}.
    headline: The orders match the balanced strings of ins and outs, a Catalan number, {{answer}}.
    solution: |
      An order of leaving fixes the moves, since you must bring wagons in until the one that you
      want is on top. So count the strings of {{n}} ins and {{n}} outs in which outs never get
      ahead.

      In a bad string, swap ins and outs after outs first get ahead. This reflection gives each
      string with {{n + 1}} outs exactly once. So the count is {{comb(2 * n, n)}} −
      {{comb(2 * n, n + 1)}} = {{answer}}.
    general: |
      n items can leave a stack in C(2n, n)/(n + 1) orders. The same Catalan number counts balanced
      brackets and binary trees.
    sanity: For three wagons it gives 5, every order but 3, 1, 2.

  - id: two-routes-never-touch
    title: Two routes that never touch
    archetype: puzzle
    topic: paths-and-recurrences
    family: reflection
    classic: Lindström–Gessel–Viennot lemma
    patterns: [complement, symmetry]
    difficulty: 5
    kind: probability
    params:
      a: 3..6
      b: 2..4
    where: a >= b
    let:
      each: comb(a + b, a)
      swapped: comb(a + b, a + 1) * comb(a + b, a - 1)
    question: |
      Two cables are laid along a grid of streets, each going only east or north. One runs from
      junction (0, 1) to ({{a}}, {{b + 1}}), and the other from (1, 0) to ({{a + 1}}, {{b}}). Each
      route is chosen uniformly from all those possible, independently. What is the probability that
      they have no junction in common?
    answer: 1 - swapped / each^2
    model: |
      upper = shuffle(repeat([1, 0], [a, b]))
      lower = shuffle(repeat([1, 0], [a, b]))
      # After equally many blocks both are on one diagonal, so only their eastings can differ.
      return max(cumsum(upper - lower)) < 1
    traps:
      - answer: swapped / each^2
        name: complement forgotten
        why: That is the chance that they do share a junction.
      - answer: 1 - a * b / ((a + b) * (a + b))
        name: recursion cut short
        why: That rules out a meeting only after the first block. They can meet later.
    cue: A first meeting is a point after which the two routes can be exchanged.
    hints:
      - Count the pairs of routes that do meet.
      - At their first common junction, let the cables exchange the rest of their routes. Where does each now end?
      - Could two routes to those exchanged ends avoid each other?
    steps:
      - question: How many pairs of routes are there in all?
        answer: each^2
        why: Each cable goes {{a}} blocks east and {{b}} north, in {{each}} ways.
      - question: |
          If they meet, exchange their tails at the first common junction. How many routes run from
          (0, 1) to the other cable's end, ({{a + 1}}, {{b}})?
        answer: comb(a + b, a + 1)
        why: It goes {{a + 1}} blocks east and {{b - 1}} north.
      - question: |
          Any two routes to the exchanged ends must cross, so the exchange can be undone. How many
          of the original pairs meet?
        answer: swapped
        why: |
          Multiply {{comb(a + b, a + 1)}} by the {{comb(a + b, a - 1)}} routes for the other cable,
          with no restriction.
      - question: What is the probability that the cables share no junction?
        kind: probability
        answer: 1 - swapped / each^2
        why: Divide by all the pairs and take the complement.
    headline: Pairs that meet match all the pairs with their ends exchanged, which leaves {{answer}}.
    solution: |
      There are {{each}}² equally likely pairs. If two routes meet, exchange their tails at the
      first common junction. Now the upper start leads to the lower end, and the lower start to the
      upper end.

      Every pair with those ends must meet, and exchanging again at the first meeting undoes the
      change. So the pairs that meet number C({{a + b}}, {{a + 1}}) × C({{a + b}}, {{a - 1}}) =
      {{swapped}}.

      The probability of no common junction is 1 − {{swapped}}/{{each^2}} = {{answer}}.
    general: |
      For routes of a blocks east and b north from these starts, it is 1 − ab/((a + 1)(b + 1)). The
      count is a 2 × 2 determinant of numbers of paths.
    sanity: With one block each way they meet only if both go through (1, 1), and the formula gives 3/4.
