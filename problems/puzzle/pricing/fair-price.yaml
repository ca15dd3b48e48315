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

  - id: choose-call-or-put-later
    title: Call or put, after a first look
    archetype: puzzle
    patterns: [symmetry]
    topic: pricing
    difficulty: 3
    family: fair-price
    kind: number
    params:
      sides: [4, 6]
      shift: [-1, 0, 1]
      size: [1, 10]
    let:
      strike: sides + 1 + shift
      calls: '[sum(max(a + b - strike, 0) for b in range(1, sides + 1)) for a in range(1, sides + 1)]'
      puts: '[sum(max(strike - a - b, 0) for b in range(1, sides + 1)) for a in range(1, sides + 1)]'
      best: '[max(c, p) for c, p in zip(calls, puts)]'
    question: |
      Two fair dice numbered 1 to {{sides}} are rolled in turn. After seeing the first, you choose
      "over" or "under". Over pays \${{size}} for each point by which the total exceeds
      {{strike}}, and under pays the same for each point by which it falls short. Neither can lose
      money. What is the fair price of the game, in dollars?
    answer: size*sum(best)/sides^2
    unit: dollars
    model: |
      first = die(sides)
      side = decide(["over", "under"], seen=[first])
      gap = first + die(sides) - strike
      return size * max(gap if side == "over" else -gap, 0)
    traps:
      - answer: size*max(sum(calls), sum(puts))/sides^2
        name: option ignored
        why: That chooses before the first die is seen.
      - answer: size*(sum(calls) + sum(puts))/sides^2
        name: hindsight assumed
        why: That chooses after both dice are seen.
    hints:
      - Over less under pays the total less {{strike}}. So when is over the better choice?
      - For each first die, add up the better side's payouts over the second.
    cue: Over and under are mirror images, so the expected total alone decides between them.
    headline: Choose the side that the expected total favours, and average its payout, to get {{answer}}.
    solution: |
      Over less under is always the total less {{strike}}, which is put-call parity. So choose
      over when the first die plus {{(sides + 1)/2:decimal}} exceeds {{strike}}.

      For first dice from 1 to {{sides}}, the chosen side's points, added over the second die, are
      {{best}}. They make {{sum(best)}} over {{sides^2}} outcomes, so the price is {{answer}}.
    sanity: It lies between the price of the better side alone and that of both together.
    general: A chooser option is worth the mean, over what is seen, of the larger of the call's and the put's values.
    steps:
      - question: What is the lowest first die for which over is the better choice?
        answer: sides/2 + 1 + shift
        why: The expected total must exceed {{strike}}.
      - question: If the first die is {{sides}}, what is the game then worth?
        answer: size*best[-1]/sides
        why: Average the payouts of over across the second die.
      - question: Do the same for each first die. What is the fair price?
        unit: dollars
        answer: size*sum(best)/sides^2
        why: Take the better side each time, and average.

  - id: call-on-a-uniform-price
    title: An option in letters
    archetype: puzzle
    patterns: []
    topic: pricing
    difficulty: 2
    family: fair-price
    kind: number
    symbols: [K, M]
    params:
      K: 1..6
      M: 7..12
    question: |
      A quantity X is uniform on the real numbers from 0 to {{M}}. A contract pays X − {{K}} if
      that is positive, and otherwise nothing, where 0 < K < M. What is its expected payout?
    answer: (M - K)^2/(2*M)
    model: |
      return max(uniform(0, M) - K, 0)
    traps:
      - answer: (M - K)/2
        name: joint for conditional
        why: That is the mean payout given that it pays.
      - answer: M/2 - K
        name: option ignored
        why: That lets the payout be negative.
    hints:
      - How likely is it to pay?
      - Given that it pays, how is the payout distributed?
    headline: It pays with chance (M − K)/M, and then averages (M − K)/2, so {{answer}}.
    solution: |
      X exceeds K with probability (M − K)/M. The payout is then uniform from 0 to M − K, with
      mean half of that. The product is {{answer}}.
    sanity: It is M/2 at K = 0, and vanishes at K = M.
    general: A call's expected payout is the integral of P(X > x) from the strike upwards.
