set: core
problems:
  - id: call-option-on-a-die
    title: An option on a die
    archetype: puzzle
    patterns: []
    topic: pricing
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
    unit: dollars
    model: |
      face = die(sides)
      return face - strike if face > strike else 0
    traps:
      - answer: (sides + 1) / 2 - strike
        name: option ignored
        why: That is the value if she must always pay. She can decline after a low roll.
      - answer: (gap + 1) / 2
        name: joint for conditional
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
    general: On a fair die with n faces, a call with a whole strike k ≤ n is worth (n − k)(n − k + 1)/(2n).

  - id: doubling-prize-finite-bank
    title: St Petersburg with a real bank
    classic: St Petersburg paradox
    archetype: puzzle
    patterns: []
    topic: pricing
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
    unit: dollars
    model: |
      prize = base
      while prize <= cap and not flip():
          prize *= 2
      return min(prize, cap)
    traps:
      - answer: base * n / 2
        name: case left out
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
    general: If the first prize is b and the bank holds exactly the n-th prize, the game is worth b(n + 1)/2.
