set: core
problems:
  - id: ways-up-the-stairs
    title: Ways up a staircase
    archetype: puzzle
    topic: paths-and-recurrences
    family: split-on-the-last-step
    patterns: [first-step]
    difficulty: 2
    kind: count
    unit: ways
    params:
      n: 7..11
      stride: 2..3
    let:
      ways: |
        [sum(comb(m - (stride - 1) * j, j) for j in range(m // stride + 1)) for m in range(n + 1)]
    question: |
      You climb a staircase of {{n}} stairs. Each stride takes you up either 1 stair or {{stride}},
      and you must land exactly on the top. How many different sequences of strides are there?
    answer: ways[n]
    model: |
      routes = [1] + [0] * (n + stride)
      for stair in range(n):
          routes[stair + 1] += routes[stair]
          routes[stair + stride] += routes[stair]
      return routes[n]
    traps:
      - answer: n // stride + 1
        name: orders not counted
        why: That counts only how many long strides you take. Their places matter too.
      - answer: ways[n - 1]
        name: off by one
        why: That is the count for {{n - 1}} stairs.
    cue: After one stride, what is left is a shorter staircase.
    hints:
      - Where were you just before the last stride?
      - Build a table from the bottom stair up.
    headline: Each count is the sum of those 1 and {{stride}} stairs lower, which reaches {{answer}}.
    solution: |
      The last stride starts 1 or {{stride}} stairs down, so w(n) = w(n − 1) + w(n − {{stride}}).
      There is one way to climb no stairs, and none to climb fewer.

      For 0 to {{n}} stairs this gives {{ways}}, so the answer is {{answer}}.
    general: |
      With strides of 1 and s, w(n) = w(n − 1) + w(n − s). For s = 2 these are the Fibonacci
      numbers, which also count the domino tilings of a 2 × n strip.
    sanity: A staircase of {{stride}} has 2 ways, one long stride or all short ones.

  - id: never-two-nights-running
    title: Never paged two nights running
    archetype: puzzle
    topic: paths-and-recurrences
    family: split-on-the-last-step
    patterns: [first-step]
    difficulty: 3
    kind: probability
    params:
      n: 5..10
    question: |
      You are on call for {{n}} nights in a row. Each night you are paged with probability 1/2,
      independently. What is the probability that you are never paged on two consecutive nights?
    answer: fibonacci(n + 2) / 2^n
    model: |
      paged = flip(size=n)
      return not any(paged[i] and paged[i - 1] for i in range(1, n))
    traps:
      - answer: (3/4)^(n - 1)
        name: assumed independence
        why: Neighbouring pairs of nights share a night, so they are not independent.
      - answer: fibonacci(n + 1) / 2^n
        name: off by one
        why: The counts start at 2 for one night and 3 for two.
    cue: Once the last night or two are settled, the earlier nights are the same problem again.
    hints:
      - Count the good sequences, and split them by the last night.
      - If you are paged on the last night, what about the one before?
    steps:
      - question: How many good sequences of paged and quiet nights are there for three nights?
        answer: 5
        why: Three end on a quiet night, after any good two. Two end with quiet and then paged, after any one.
      - question: Split in the same way each time. How many are there for {{n}} nights?
        answer: fibonacci(n + 2)
        why: Each count is the sum of the two before it.
      - question: What is the probability of never being paged two nights running?
        kind: probability
        answer: fibonacci(n + 2) / 2^n
        why: All {{2^n}} sequences are equally likely.
    headline: |
      The good sequences are counted by Fibonacci numbers, {{fibonacci(n + 2)}} of {{2^n}}, so
      {{answer}}.
    solution: |
      A good sequence ends with a quiet night after any good sequence, or with quiet and then paged
      after any good sequence. So g(n) = g(n − 1) + g(n − 2).

      From one night up, the counts are {{[fibonacci(m + 2) for m in range(1, n + 1)]}}. Dividing by
      {{2^n}} gives {{answer}}.
    general: |
      n fair tosses have no two heads in a row with probability F(n + 2)/2ⁿ, where F(1) = F(2) = 1
      are the first Fibonacci numbers.
    sanity: Over two nights only one of four sequences is bad, and the formula gives 3/4.

  - id: channels-round-a-ring-road
    title: Channels round a ring road
    archetype: puzzle
    topic: paths-and-recurrences
    family: split-on-the-last-step
    patterns: [first-step, complement]
    difficulty: 4
    kind: count
    unit: ways
    params:
      n: 5..7
      c: 3..4
    let:
      rings: "[(c - 1)^m + (-1)^m * (c - 1) for m in range(n + 1)]"
      row: c * (c - 1)^(n - 1)
    question: |
      Masts 1 to {{n}} stand in order round a ring road, so that the last is next to the first. Each
      is given one of {{c}} channels, and neighbours must have different channels. In how many ways
      can this be done? Rotations count as different.
    answer: rings[n]
    model: |
      channel = die(c, size=n)
      return c^n * all(channel[i] != channel[i - 1] for i in range(n))
    traps:
      - answer: row
        name: edge effect ignored
        why: That lets the last mast match the first.
      - answer: c * (c - 1)^(n - 2) * (c - 2)
        name: case left out
        why: The last mast's two neighbours may share a channel, and then it has {{c - 1}} choices.
    cue: The assignments that fail only where the ring closes are the same problem with one mast fewer.
    hints:
      - Cut the ring, and count the assignments for a row.
      - In some of those the two ends match. Merge the ends. What do you get?
    steps:
      - question: Ignore the rule between the last mast and the first. How many assignments are there?
        answer: row
        why: The first has {{c}} choices, and each later one {{c - 1}}.
      - question: How many valid assignments does a ring of three masts have?
        answer: rings[3]
        why: All three must differ.
      - question: |
          In a row of four, the ends either differ, or match and can be merged into one mast. How
          many valid assignments does a ring of four have?
        answer: rings[4]
        why: From the {{c * (c - 1)^3}} rows, remove those with matching ends, which are rings of three.
      - question: How many does the ring of {{n}} have?
        answer: rings[n]
        why: Each ring's count is its row's count less that of the ring one smaller.
    headline: A ring is a row less the ring one smaller, which gives {{answer}}.
    solution: |
      A row of m masts has {{c}} × {{c - 1}}^(m − 1) assignments. If its ends differ, it closes into
      a valid ring of m. If they match, merging them gives a valid ring of m − 1.

      So r(m) = {{c}} × {{c - 1}}^(m − 1) − r(m − 1). From m = 3 the counts are {{rings[3:]}}, and
      the answer is {{answer}}.
    general: A ring of n ≥ 2 places has (c − 1)ⁿ + (−1)ⁿ(c − 1) colourings in which neighbours differ.
    sanity: With two channels the formula gives 2 for an even ring and 0 for an odd one.
