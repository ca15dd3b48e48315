set: core
problems:
  - id: king-comes-home
    title: The wandering king
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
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
    cue: The next square depends only on the present one, so one step must leave the long-run shares as they are.
    unit: moves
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
        name: assumed equally likely
        why: That would hold if every square were visited equally often. Squares with more neighbours get more visits.
      - answer: total / (2 * degree)
        name: factor of two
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
    general: |
      A random walk on a connected graph returns to a vertex after (sum of degrees)/(its degree)
      steps on average.
    sanity: On a 2 × 2 board the rule gives 12/3 = 4, which is one move out and then a wait for a 1-in-3 chance.
    steps:
      - question: |
          In the long run each move on the board is made equally often. How many moves lead to
          the starting square?
        answer: degree
        why: As many as lead from it.
      - question: How many moves are there from all the squares together?
        answer: total
        why: Corners have 3, other edge squares 5 and inner squares 8.
      - question: What is the expected number of moves until it returns?
        unit: moves
        answer: total / degree
        why: A square that has a share s of the time is visited once in 1/s moves.

  - id: total-hits-a-multiple
    title: Until the total is a multiple
    archetype: puzzle
    patterns: [symmetry, martingale]
    topic: markov-chains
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
        name: wrong quantity
        why: That is the expected number of rolls. The total at that point is wanted.
      - answer: sides * (sides + 1) / 2
        name: wrong family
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
      adds {{(sides + 1)/2:decimal}} on average. This is Wald's identity: the total less
      its drift is a martingale, and optional stopping applies. The expected total is
      {{m}} × {{(sides + 1)/2:decimal}} = {{answer}}.
    general: With s faces and multiples of m, the mean total is m(s + 1)/2.
    sanity: A long game lands on one number in every {{(sides + 1)/2:decimal}}, so it should need about that many multiples of {{m}} to hit one.
    steps:
      - question: Only the remainder on division by {{m}} matters. In the long run, what share of the time is it 0?
        answer: 1 / m
        why: The rule looks the same from every remainder.
      - question: How many rolls does it take on average to return to 0?
        answer: m
        why: The mean return time is one over that share.
      - question: What is the expected total?
        answer: m * (sides + 1) / 2
        why: By Wald's identity, multiply by the mean of a roll.
        topic: martingales

  - id: back-to-the-same-village
    title: Back to the same village
    archetype: puzzle
    topic: markov-chains
    difficulty: 3
    family: return-time
    kind: number
    symbols: [n]
    params:
      n: 3..12
    question: |
      A ring road joins {{n}} villages, and each village also has a road to one central town. A
      pedlar starts in a village, and each day takes one of the roads from where he is, chosen
      uniformly. What is the expected number of days until he is first back in that village?
      Take any n ≥ 3.
    answer: 4 * n / 3
    model: |
      place, days = 0, 0
      while days == 0 or place != 0:
          days += 1
          place = randint(0, n - 1) if place == n else choice([(place + 1) % n, (place - 1) % n, n])
      return days
    traps:
      - answer: n + 1
        name: assumed equally likely
        why: The town has more roads, and so gets more of his days.
      - answer: 2 * n / 3
        name: factor of two
        why: Each road has two ends.
    hints:
      - In the long run, a place's share of days is in proportion to its number of roads.
      - The mean return time is one over that share.
    headline: The village has 3 of the 4n road ends, so the return time is {{answer}}.
    solution: |
      There are 2n roads, and so 4n ends of roads. A random walk on a graph spends time at each
      vertex in proportion to its degree, so this village has a share of 3/(4n).

      The mean return time is the reciprocal, {{answer}}.
    general: The mean return time to a vertex is 2 × (edges)/(its degree).
    sanity: With n = 3 all four places are alike, and it gives 4.
    steps:
      - question: In terms of n, how many road ends are there in all?
        answer: 4 * n
        why: There are n roads round the ring and n to the town.
      - question: In the long run he uses every end equally. What share of his days does he spend in this village?
        answer: 3 / (4 * n)
        why: It has three of them.
      - question: What is the expected time to return?
        answer: 4 * n / 3
        why: It is one over that share.

  - id: books-back-in-order
    title: Until the shelf is in order again
    archetype: puzzle
    patterns: [symmetry]
    topic: markov-chains
    difficulty: 3
    family: return-time
    kind: number
    unit: days
    cases:
      - {move: 'picks two different places on the shelf uniformly, and swaps the books in them', how: 0}
      - {move: 'picks two neighbouring books uniformly, and swaps them', how: 1}
      - {move: 'picks one book uniformly, and swaps it with the book at the left end, doing nothing if it is that book', how: 2}
    params:
      n: 3..4
    question: |
      A shelf holds {{n}} different books in order. Each day a child {{move}}. What is the
      expected number of days until the shelf first ends a day in its original order?
    answer: factorial(n)
    model: |
      shelf, days = list(range(n)), 0
      while days == 0 or any(shelf[k] != k for k in range(n)):
          i = randint(0, n - 2) if how == 1 else randint(0, n - 1)
          j = (i + die(n - 1)) % n if how == 0 else i + 1 if how == 1 else 0
          shelf[i], shelf[j] = shelf[j], shelf[i]
          days += 1
      return days
    traps:
      - answer: factorial(n) / 2
        name: case left out
        why: Every order can be reached, not only half of them.
      - answer: comb(n, 2)
        name: recursion cut short
        why: It can wander a long way before it comes back.
    hints:
      - Treat each order of the books as a state. Is any order favoured in the long run?
      - The mean return time is one over the long-run share.
    cue: The rule looks the same from every order of the books.
    headline: All {{factorial(n)}} orders have equal shares, so the return time is {{answer}} days.
    solution: |
      Every swap undoes itself, and is as likely from one order as from another. So equal shares
      for all {{n}}! orders are stationary, and every order can be reached.

      The mean return time is the reciprocal of a share of 1/{{factorial(n)}}, which is
      {{answer}} days. Which swaps are used does not matter.
    general: A doubly stochastic, irreducible chain on N states returns after N steps on average.
    sanity: Two books swapped each day are back after 2 days.
    steps:
      - question: How many orders can the shelf be in?
        answer: factorial(n)
        why: These swaps can reach them all.
        topic: counting
      - question: Each swap is as likely as its reverse. In the long run, what share of days end in the original order?
        answer: 1 / factorial(n)
        why: Equal shares balance the flow between every two orders.
      - question: What is the expected number of days until it returns?
        unit: days
        answer: factorial(n)
        why: It is one over that share.
