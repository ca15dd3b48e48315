set: core
problems:
  - id: king-comes-home
    title: The wandering king
    archetype: puzzle
    patterns: []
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
