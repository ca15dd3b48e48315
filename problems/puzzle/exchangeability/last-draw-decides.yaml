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
