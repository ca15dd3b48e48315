set: core
problems:
  - id: mixed-dice-divisible-total
    title: One die settles the remainder
    archetype: puzzle
    patterns: [symmetry]
    topic: exchangeability
    difficulty: 2
    family: last-draw-decides
    kind: probability
    params:
      dice: [3, 5, 7]
      sides: [5, 7]
      big: [12, 18, 20, 24]
      divisor: [3, 4, 6, 8, 9, 10]
    where: big % divisor == 0 and sides % divisor != 0
    question: |
      You roll {{dice}} fair dice with faces 1 to {{sides}}, and one fair die with faces 1 to {{big}}.
      What is the probability that the total of all {{dice + 1}} dice is a multiple of {{divisor}}?
    answer: 1 / divisor
    model: |
      total = die(big)
      for i in range(dice):
          total += die(sides)
      return total % divisor == 0
    traps:
      - answer: 1 / big
        name: case left out
        why: That allows just one face of the big die to complete a multiple. There are {{big / divisor}} that do.
    cue: Only a remainder matters, and one of the dice treats all remainders alike.
    hints:
      - You may look at the dice in any order. Which would you leave until last?
      - Suppose the small dice add to 10. How many faces of the big die work? What if they add to 11?
    headline: Whatever the small dice show, {{big / divisor}} of the big die's {{big}} faces complete a multiple, so {{answer}}.
    solution: |
      Roll the small dice first, and call their total s. The big die then makes the total
      one of s + 1, …, s + {{big}}, all equally likely.

      Any {{big}} consecutive numbers include exactly {{big / divisor}} multiples of {{divisor}}. The chance is
      {{big / divisor}}/{{big}} = {{answer}} for every s, so it is {{answer}} overall.
    general: |
      If one term is uniform over the remainders on division by m, and independent of the other
      whole-number terms, the total is a multiple of m with probability 1/m.
    sanity: The same argument fits each of the {{divisor}} remainders, and those chances add to 1.

  - id: eggs-left-after-boxing
    title: The remainder of a random subset
    archetype: puzzle
    topic: exchangeability
    family: last-draw-decides
    patterns: [symmetry]
    difficulty: 3
    kind: probability
    params:
      n: [10, 12, 15]
      bits: 3..4
      spare: [1, 2, 4]
    let:
      box: 2^bits
    question: |
      There are {{n}} baskets, holding 1, 2, …, {{n}} eggs. You take each basket with probability
      1/2, independently, and pack the eggs into full boxes of {{box}}. What is the probability that
      the number left over is at most {{spare}}?
    answer: (spare + 1) / box
    model: |
      over = 0
      for eggs in range(1, n + 1):
          over = (over + eggs * flip()) % box
      return over <= spare
    traps:
      - answer: spare / box
        name: off by one
        why: There may also be none left over.
      - answer: 1 / box
        name: point for tail
        why: That is the chance of one particular remainder.
    cue: Only a remainder matters, and a few of the baskets treat all remainders alike.
    hints:
      - You may decide on the baskets in any order. Which would you leave until last?
      - What totals can the baskets of 1, 2 and 4 make?
    steps:
      - question: |
          Look only at the baskets of {{[2^i for i in range(bits)]}} eggs. How many different totals
          can they give?
        answer: box
        why: Each total from 0 to {{box - 1}} arises in just one way, as in binary.
      - question: |
          Whatever you take from the other baskets, what is the probability that no eggs are left
          over?
        kind: probability
        answer: 1 / box
        why: Exactly one of those totals completes a multiple of {{box}}.
      - question: What is the probability that at most {{spare}} will be left over?
        kind: probability
        answer: (spare + 1) / box
        why: Every remainder is as likely, and {{spare + 1}} of them qualify.
    headline: The baskets that are powers of 2 make the remainder uniform, so {{answer}}.
    solution: |
      Leave the baskets of {{[2^i for i in range(bits)]}} eggs until last. Their coin tosses are the
      binary digits of a number that is uniform on 0 to {{box - 1}}.

      Adding that to any total from the others gives every remainder exactly once. So the remainder
      is uniform, and is at most {{spare}} with probability {{answer}}.
    general: |
      The sum of a uniform random subset of 1 to n has a uniform remainder on division by 2^k,
      provided that n ≥ 2^(k − 1).
    sanity: For boxes of 2, the basket with one egg alone decides between odd and even.

  - id: total-just-out-of-reach
    title: A divisor one more than the die
    archetype: puzzle
    topic: exchangeability
    family: last-draw-decides
    patterns: [symmetry, first-step]
    difficulty: 4
    kind: probability
    symbols: [n]
    params:
      n: 2..8
      sides: [4, 6, 8]
    question: |
      You roll {{n}} fair dice, each with faces 1 to {{sides}}. For any n ≥ 2, what is the
      probability that their total is a multiple of {{sides + 1}}?
    answer: (1 - (-1 / sides)^(n - 1)) / (sides + 1)
    model: return sum(die(sides, size=n)) % (sides + 1) == 0
    traps:
      - answer: 1 / (sides + 1)
        name: long run assumed
        why: |
          That is only the limit. A die cannot add a multiple of {{sides + 1}}, so it does not treat
          all remainders alike.
      - answer: 1 / sides
        name: case left out
        why: If the other dice already make a multiple, no face of the last die works.
    cue: The last die treats all remainders alike but one.
    hints:
      - Fix all the dice but the last. How many of its faces work?
      - Write the chance for n dice in terms of that for n − 1, and look at its distance from the limit.
    steps:
      - question: |
          The dice before the last do not add up to a multiple of {{sides + 1}}. What is the
          probability that the last completes one?
        symbols: []
        kind: probability
        answer: 1 / sides
        why: Exactly one face works. If they did add up to a multiple, none would.
      - question: So p(n) = (1 − p(n − 1))/{{sides}}. Which value of p does this rule leave unchanged?
        symbols: []
        kind: probability
        answer: 1 / (sides + 1)
        why: Each die multiplies the distance from this value by −1/{{sides}}.
      - question: One die has p(1) = 0. What is p(n)?
        kind: probability
        answer: (1 - (-1 / sides)^(n - 1)) / (sides + 1)
        why: The distance starts at −1/{{sides + 1}}, and is multiplied n − 1 times.
    headline: |
      The last die works 1 time in {{sides}} unless the rest already make a multiple, which leads to
      {{answer}}.
    solution: |
      If the first n − 1 dice make a multiple of {{sides + 1}}, the last must spoil it. Otherwise
      exactly one face completes a multiple. So p(n) = (1 − p(n − 1))/{{sides}}, with p(1) = 0.

      The fixed point is 1/{{sides + 1}}, and each die multiplies the distance from it by
      −1/{{sides}}. That gives {{answer}}.
    general: n dice with s faces total a multiple of s + 1 with probability (1 − (−1/s)^(n − 1))/(s + 1).
    sanity: Two dice total {{sides + 1}} with probability 1/{{sides}}, as the formula says.
