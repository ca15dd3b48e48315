set: core
problems:
  - id: walk-lands-on-a-level
    title: Where the counter ends up
    archetype: puzzle
    patterns: []
    topic: random-walks
    difficulty: 1
    family: where-a-walk-is
    kind: probability
    follow_up: ties-during-a-match
    params:
      n: 3..6
      gap: [2, 4]
    let:
      up: n + gap/2
    question: |
      A counter starts at 0. Each second it goes up or down by 1, with equal probability and
      independently. What is the probability that it is at +{{gap}} after {{2*n}} seconds?
    answer: comb(2*n, up) / 4^n
    model: |
      return 2 * binomial(2 * n, 1/2) - 2 * n == gap
    traps:
      - answer: 1 / 4^n
        name: orders not counted
        why: That is the chance of one path. The up steps may come in any order.
      - answer: 1 / (2*n + 1)
        name: assumed equally likely
        why: Levels near 0 are reached by more paths than those far away.
    hints:
      - How many of the steps must go up?
      - Count the ways to place those steps among the {{2*n}}.
    headline: It needs {{up}} steps up and {{2*n - up}} down, which has chance {{answer}}.
    solution: |
      The ups and downs add up to {{2*n}} and differ by {{gap}}, so there are {{up}} ups. Of the
      2^{{2*n}} equally likely paths, C({{2*n}}, {{up}}) have that many, which gives {{answer}}.
    sanity: An odd level would be impossible after an even number of steps.
    general: After m fair steps a walk is at d with probability C(m, (m + d)/2)/2^m, if m + d is even.

  - id: walk-never-comes-home
    title: Never back to the start
    archetype: puzzle
    patterns: [symmetry]
    topic: random-walks
    difficulty: 4
    family: where-a-walk-is
    kind: probability
    symbols: [n]
    params:
      n: 1..9
    question: |
      A counter starts at 0. Each second it goes up or down by 1, with equal probability and
      independently. For a whole number n ≥ 1, what is the probability that it does not return to
      0 at any time in the first {{2*n}} seconds?
    answer: comb(2*n, n) / 4^n
    model: |
      place = 0
      for second in range(2 * n):
          place += 1 if flip() else -1
          if place == 0:
              return False
      return True
    traps:
      - answer: 1 - comb(2*n, n) / 4^n
        name: wrong event
        why: That is the chance of being away from 0 at the end. It may have come back earlier.
      - answer: comb(2*n, n) / (2 * 4^n)
        name: factor of two
        why: It may stay above 0 or below it.
    hints:
      - Suppose that the first step is up. Count the paths from 1 that touch 0.
      - Reflect such a path after its first touch. Where do the ones that end above 0 now end?
    cue: Paths that touch a level pair off with their mirror images.
    headline: By reflection it equals the chance of being at 0 at the end, {{answer}}.
    solution: |
      By symmetry, take the first step to be up. That leaves 2n − 1 steps from 1, and the path
      must end above 0 without touching it.

      Reflecting after the first touch pairs the paths that touch 0 and end above it with all
      those that end below it. So the chance is P(end > 0) − P(end < 0).

      The end is symmetric about 1, so everything cancels except P(end = 2). That needs n of the
      2n − 1 steps to go up, and C(2n − 1, n)/2^(2n − 1) = {{answer}}.
    sanity: With n = 1 it is 1/2. It falls to 0 like 1/√(πn), so a return is certain in the end.
    general: A fair simple walk avoids its start for 2n steps with the same probability as it is there at step 2n.
    steps:
      - question: What is the probability of no return in the first 4 seconds?
        kind: probability
        symbols: []
        answer: 3/8
        why: The paths UUUU, UUUD, UUDU and their mirror images make 6 of 16.
      - question: Say that the first step is up. Reflect a path after it first touches 0. Those that touch 0 and end above it then match which paths?
        options:
          - text: All that end below 0
            right: true
          - text: All that end at 0
          - text: All that never touch 0
        why: Any path from 1 that ends below 0 must have touched it.
        topic: paths-and-recurrences
      - question: Subtract those from the paths that end above 0. What is the probability of no return in {{2*n}} seconds?
        kind: probability
        answer: comb(2*n, n) / 4^n
        why: By symmetry about 1, only the paths that end at 2 are left.

  - id: ties-during-a-match
    title: How often the scores are level
    archetype: puzzle
    patterns: [linearity]
    topic: random-walks
    difficulty: 3
    family: where-a-walk-is
    kind: number
    follow_up: walk-never-comes-home
    params:
      n: 2..7
    question: |
      Two equally good players play {{2*n}} independent points, each won by one of them. After how
      many of the points do you expect their totals to be level? The start does not count.
    answer: sum(comb(2*k, k) / 4^k for k in range(1, n + 1))
    model: |
      lead = ties = 0
      for point in range(2 * n):
          lead += 1 if flip() else -1
          ties += lead == 0
      return ties
    traps:
      - answer: n / 2
        name: special case for general
        why: A tie has chance 1/2 after two points, but gets rarer as the lead spreads out.
      - answer: comb(2*n, n) / 4^n
        name: probability for expectation
        why: That is the chance that they are level at the end.
    hints:
      - After which points is a tie possible?
      - Add up the chance of a tie at each of those times.
    cue: A count of times is wanted, and the chance at each time is simple although they are dependent.
    headline: Add the chances of a tie after each even number of points, to get {{answer}}.
    solution: |
      They are level after 2k points if each has won k, with probability C(2k, k)/4^k. By
      linearity, the expected count is the sum of {{[comb(2*k, k)/4^k for k in range(1, n + 1)]}},
      which is {{answer}}.
    sanity: Ties grow only like the square root of the length, so a long even match has surprisingly few.
    general: In 2n fair steps the mean number of returns is (2n + 1)C(2n, n)/4^n − 1, about 2√(n/π) for large n.
    steps:
      - question: What is the probability that they are level after 4 points?
        kind: probability
        answer: 3/8
        why: Each must win 2, in any of 6 orders out of 16.
        topic: binomial-distribution
      - question: Add such chances over the whole match. How many ties do you expect?
        answer: sum(comb(2*k, k) / 4^k for k in range(1, n + 1))
        why: Expectations add, although the ties are dependent.
        topic: linearity-of-expectation

  - id: last-post-on-the-ring
    title: The last to get the bottle
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: random-walks
    difficulty: 4
    family: where-a-walk-is
    kind: probability
    symbols: [n]
    params:
      n: 4..12
    question: |
      A host and {{n}} guests, where n ≥ 4, sit at a round table. The host has a bottle. Whoever
      has it passes it left or right on an independent toss of a fair coin. You sit two places to
      the host's left. What is the probability that you are the last guest to receive it?
    answer: 1 / n
    model: |
      place = low = high = 0
      while high - low < n - 1:
          place += 1 if flip() else -1
          low = min(low, place)
          high = max(high, place)
      return high == 1
    traps:
      - answer: 1 / (n + 1)
        name: off by one
        why: The host has the bottle already, and cannot be last.
      - answer: 2 / (n*(n + 1))
        name: wrong event
        why: Being near the host does not matter. Look at the moment when the bottle first reaches a neighbour of yours.
    hints:
      - Before the bottle reaches you, it must reach one of your neighbours.
      - From there, what must it do for you to be last?
    cue: Every seat faces the same walk between two barriers once the bottle is next to it.
    headline: From one neighbour it must go the long way round to the other, which has chance {{answer}} for every seat.
    solution: |
      Wait until the bottle is first beside you. You are last exactly if it then reaches your
      other neighbour, n − 1 steps the long way round, before it makes the 1 step to you.

      Its position is a bounded martingale, so by optional stopping that has probability 1/(1 + (n
      − 1)) = {{answer}}.
    sanity: The argument holds for each of the n guests, and their chances add up to 1.
    general: On a ring, every point but the start is equally likely to be the last that a fair walk visits.
    steps:
      - question: The bottle has just reached a neighbour of yours for the first time. How many steps away is your other neighbour, going the way that avoids you?
        answer: n - 1
        why: The ring has n + 1 seats, and the way through you takes 2 steps.
      - question: What is the probability that it gets there before it reaches you?
        kind: probability
        answer: 1 / n
        why: This is gambler's ruin with distances 1 and n − 1, and it is just what makes you last.
