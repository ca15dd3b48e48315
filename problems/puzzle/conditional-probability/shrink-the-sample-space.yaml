set: core
problems:
  - id: total-given-red-die
    title: A glimpse of one die
    archetype: puzzle
    patterns: [bayes]
    topic: conditional-probability
    difficulty: 1
    family: shrink-the-sample-space
    kind: probability
    cases:
      - {low: 1, high: 3}
      - {low: 4, high: 6}
      - {low: 3, high: 6}
      - {low: 1, high: 4}
      - {low: 2, high: 5}
      - {low: 1, high: 5}
      - {low: 2, high: 6}
    params:
      total: 3..11
    let:
      ways: sum(1 <= total - red <= 6 for red in range(low, high + 1))
      left: 6 * (high - low + 1)
    where: ways > 1 and (ways <= high - low or total == 7)
    question: |
      Two fair six-sided dice, one red and one blue, are rolled out of sight. You ask whether the red
      one shows a number from {{low}} to {{high}} inclusive, and are truthfully told that it does.
      What is the probability that the total is {{total}}?
    answer: ways / left
    model: |
      red = die()
      given(low <= red <= high)
      return red + die() == total
    known:
      - {params: {low: 3, high: 3, total: 7}, answer: 1/6}
      - {params: {low: 1, high: 1, total: 7}, answer: 1/6}
    traps:
      - answer: ways / 36
        name: joint for conditional
        why: That is the chance that both things happen. Only {{left}} of the 36 rolls are still possible.
      - answer: ways / (6 - abs(total - 7))
        name: conditional reversed
        why: That is the chance that the red die is in this range, given the total.
    cue: You are told something about the roll, which rules some outcomes out.
    hints:
      - How many of the 36 rolls fit what you were told?
      - For each possible red face, is there a blue face that makes {{total}}?
    headline: Of the {{left}} rolls still possible, {{ways}} make the total, so {{answer}}.
    solution: |
      The reply leaves {{high - low + 1}} red faces, each with 6 blue ones: {{left}} equally likely rolls.

      A total of {{total}} can be completed when red is one of
      {{[red for red in range(low, high + 1) if 1 <= total - red <= 6]}}, each in one way. So the probability is
      {{ways}} out of {{left}}, or {{answer}}.
    general: With equally likely outcomes, P(A | B) is the number in both A and B over the number in B.
    sanity: Whatever red shows, at most one blue face works, so the answer is at most 1/6. A total of 7 always reaches that, and is the only total independent of the red die.

  - id: prize-wheel-next-slot
    title: The next slot on the wheel
    classic: Russian roulette
    archetype: puzzle
    patterns: [bayes]
    topic: conditional-probability
    difficulty: 3
    family: shrink-the-sample-space
    kind: probability
    params:
      n: [8, 10, 12]
      bad: 2..4
      seen: 2..3
    let:
      starts: n - bad - seen + 1
    where: starts > 2
    question: |
      A wheel has {{n}} slots in a ring. One unbroken run of {{bad}} slots holds forfeits, and the
      rest are safe. The wheel is spun to a uniformly random slot and then moved on one slot
      at a time, always in the same direction. The first {{seen}} slots, counting the one it was
      spun to, are {{"both" if seen == 2 else "all"}} safe. What is the probability that the next holds a forfeit?
    answer: 1 / starts
    model: |
      start = randint(0, n - 1)
      for step in range(seen):
          given((start + step) % n >= bad)
      return (start + seen) % n < bad
    traps:
      - answer: bad / (n - seen)
        name: constraint ignored
        why: That scatters the forfeits at random. They sit together, so only one safe slot is followed by a forfeit.
      - answer: 1 / (n - bad)
        name: evidence ignored
        why: That uses only the last safe slot. The earlier ones rule out more starting points.
    cue: The safe slots already seen narrow down where the wheel can have started.
    hints:
      - The only randomness is the starting slot. Which starts fit what you saw?
      - How many of those starts put a forfeit next?
    headline: Of the {{starts}} starts that fit, only one meets a forfeit next, so {{answer}}.
    solution: |
      The safe slots form one run of {{n - bad}}. A stretch of {{seen}} fits inside it in
      {{n - bad}} − {{seen}} + 1 = {{starts}} positions, all equally likely.

      Only the last of those is followed by a forfeit, so the probability is {{answer}}.
    general: |
      With one unbroken run of b forfeits among n slots, the chance after k safe slots is 1/(n − b −
      k + 1), for k from 1 to n − b. A fresh spin gives b/n.
    sanity: After {{n - bad}} safe slots only one start would be left, and the formula would rightly give 1.
    steps:
      - question: The spin is the only random thing. How many starting slots fit what you have seen?
        answer: starts
        why: A stretch of {{seen}} must lie inside the run of {{n - bad}} safe slots.
      - question: What is the probability that the next slot holds a forfeit?
        kind: probability
        answer: 1 / starts
        why: Those starts are equally likely, and only the last is followed by a forfeit.

  - id: other-coin-in-the-box
    title: The other coin in the box
    archetype: puzzle
    topic: conditional-probability
    family: shrink-the-sample-space
    classic: Bertrand's box paradox
    patterns: [bayes]
    difficulty: 2
    kind: probability
    cases:
      - {gold: 1, mixed: 1, silver: 1}
      - {gold: 1, mixed: 2, silver: 1}
      - {gold: 2, mixed: 1, silver: 1}
      - {gold: 1, mixed: 3, silver: 2}
      - {gold: 2, mixed: 3, silver: 1}
      - {gold: 3, mixed: 2, silver: 2}
    question: |
      Each of {{gold + mixed + silver}} boxes holds two coins. Both are gold in {{gold}} of the
      boxes, both are silver in {{silver}}, and there is one of each in {{mixed}}. You pick a box at
      random, and take a random coin from it. It is gold. What is the probability that the other
      coin in that box is gold?
    answer: 2 * gold / (2 * gold + mixed)
    model: |
      gold_coins = choice([2, 1, 0], weights=[gold, mixed, silver])
      given(die(2) <= gold_coins)
      return gold_coins == 2
    traps:
      - answer: gold / (gold + mixed)
        name: assumed equally likely
        why: |
          The boxes that remain are not equally likely. One with two gold coins is twice as likely
          to give you gold.
      - answer: gold / (gold + mixed + silver)
        name: evidence ignored
        why: That is the chance of an all-gold box before you looked.
    cue: What you saw rules out some outcomes, and the equally likely ones are coins, not boxes.
    hints:
      - Before you look, is every coin equally likely to be the one that you take?
      - Count the gold coins, and those whose partner is gold.
    headline: Of the {{2 * gold + mixed}} gold coins, {{2 * gold}} have a gold partner, so {{answer}}.
    solution: |
      All {{2 * (gold + mixed + silver)}} coins are equally likely to be drawn. Seeing gold leaves
      the {{2 * gold + mixed}} gold ones, still equally likely.

      Of those, {{2 * gold}} share a box with another gold coin. So the probability is {{answer}}.
    general: With g all-gold boxes and m mixed ones, it is 2g/(2g + m). One of each gives 2/3.
    sanity: With no mixed boxes the formula gives 1, and the number of silver boxes never matters.
