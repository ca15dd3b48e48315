set: core
problems:
  - id: roll-until-a-drop
    title: Roll until the number falls
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 4
    family: recursion-on-last-value
    kind: number
    params:
      sides: [4, 6, 8, 10]
      first: 1..3
    let:
      ratio: sides / (sides - 1)
      faces: sides - first + 1
    where: faces >= 3
    question: |
      You roll a fair die numbered 1 to {{sides}} until a roll is strictly lower than
      the one just before it. Your first roll shows {{first}}. What is the expected
      number of further rolls, counting the one that ends the game?
    answer: ratio^faces
    unit: rolls
    model: |
      last = first
      rolls = 0
      while True:
          face = die(sides)
          rolls += 1
          if face < last:
              return rolls
          last = face
    traps:
      - answer: (1 + 1/sides)^(faces - 1)
        name: ties mishandled
        why: That ends the game on a repeat as well. Only a strictly lower roll ends it.
      - answer: ratio^faces + 1
        name: off by one
        why: That includes the first roll. Only the further rolls are wanted.
    hints:
      - Let E(k) be the expected number of further rolls when the last one showed k. Start with the top face.
      - Write the equations for E(k) and E(k + 1), and subtract one from the other.
    cue: The future depends only on the last roll, so there is one equation for each face.
    headline: Each face lower multiplies the wait by {{ratio}}, giving ({{ratio}})^{{faces}} = {{answer}}.
    solution: |
      Let E(k) be the expected number of further rolls after a k. You roll once,
      and go on if the face is k or more:
      E(k) = 1 + (E(k) + E(k + 1) + … + E({{sides}}))/{{sides}}.

      At the top, E({{sides}}) = 1 + E({{sides}})/{{sides}}, so E({{sides}}) = {{ratio}}.

      Subtracting neighbouring equations leaves E(k) − E(k + 1) = E(k)/{{sides}}, so
      E(k) = ({{ratio}})E(k + 1). Hence E({{first}}) = ({{ratio}})^{{faces}} = {{answer}}.
    general: With s faces, the mean after a k is (s/(s − 1))^(s − k + 1).
    sanity: With very many faces E(1) tends to e, the mean number of uniform draws up to the first fall.
    steps:
      - question: Start where there is least to happen. What is the expected number of further rolls after a {{sides}}?
        answer: ratio
        why: E = 1 + E/{{sides}}, since only another {{sides}} goes on.
      - question: And after a {{sides - 1}}?
        answer: ratio^2
        why: E = 1 + (E + {{ratio}})/{{sides}}. Each step down multiplies by {{ratio}}.
      - question: And after a {{first}}?
        unit: rolls
        answer: ratio^faces
        why: There are {{faces}} faces from {{first}} up.

  - id: landing-on-a-square
    title: Landing exactly on a square
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 3
    family: recursion-on-last-value
    kind: probability
    params:
      sides: [4, 6, 8]
      k: 3..6
    let:
      ratio: 1 + 1 / sides
    where: k <= sides
    question: |
      A counter starts on square 0 of a long board. You keep rolling a fair die numbered 1 to
      {{sides}}, and move it forward by each roll. What is the probability that it ever lands
      exactly on square {{k}}?
    answer: ratio^(k - 1) / sides
    model: |
      square = 0
      while square < k:
          square += die(sides)
      return square == k
    traps:
      - answer: 2 / (sides + 1)
        name: long run assumed
        why: That is the limit for a square far away.
      - answer: 1 / sides
        name: case left out
        why: That counts only getting there in one roll.
    hints:
      - It must jump there from some earlier square that it landed on.
      - Compare the equations for two neighbouring squares.
    cue: The chance for one square is built from the chances for those before it.
    headline: Squares 2 to {{sides}} are each {{ratio}} times as likely as the one before, which gives {{answer}}.
    solution: |
      Let p(k) be the chance, with p(0) = 1. The counter can jump to k from any earlier square,
      with chance 1/{{sides}} each, so p(k) = (p(0) + … + p(k − 1))/{{sides}}.

      Subtracting neighbours gives p(k) = ({{ratio}})p(k − 1) for k from 2 to {{sides}}. As p(1) =
      1/{{sides}}, p({{k}}) = {{answer}}.
    general: For k up to the number of faces s, it is (1 + 1/s)ᵏ⁻¹/s.
    sanity: Square 1 needs a first roll of 1.
    steps:
      - question: What is the probability that it lands on square 2?
        kind: probability
        answer: ratio / sides
        why: It jumps there from square 0 or from square 1.
      - question: Square 3 has those same ways in, and one more. How many times as likely is it as square 2?
        answer: ratio
        why: p(3) = p(2) + p(2)/{{sides}}.
      - question: What is the probability for square {{k}}?
        kind: probability
        answer: ratio^(k - 1) / sides
        why: The same factor applies at each square up to {{sides}}.

  - id: shrinking-the-range
    title: Rolling the number you last rolled
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 4
    family: recursion-on-last-value
    kind: number
    symbols: [n]
    params:
      n: 2..12
    question: |
      You roll a fair die with faces 1 to {{n}}. Whatever number shows, you next roll a fair die
      with faces 1 to that number, and so on. You stop on rolling a 1. What is the expected
      number of rolls? Take any n ≥ 2. The answer may hold a sum or a harmonic number.
    answer: 1 + harmonic(n - 1)
    model: |
      faces, rolls = n, 0
      while faces > 1:
          faces, rolls = die(faces), rolls + 1
      return rolls
    traps:
      - answer: harmonic(n - 1)
        name: case left out
        why: That is for a range that must shrink each time. You can roll the top face and stay put.
      - answer: harmonic(n)
        name: off by one
        why: |
          Try n = 2: the wait for a 1 is two rolls on average.
    hints:
      - Write the equation for n faces, and clear its denominator.
      - Subtract the equation for n − 1.
    cue: The next roll is the same game with another number of faces.
    headline: Each further face adds 1/(n − 1), which gives {{answer}}.
    solution: |
      With E(1) = 0, one roll gives nE(n) = n + E(1) + … + E(n), and E(2) = 2.

      For n ≥ 3, subtracting the equation for n − 1 leaves (n − 1)(E(n) − E(n − 1)) = 1. So E(n)
      = 2 + 1/2 + … + 1/(n − 1), which is {{answer}}.
    general: It grows only as ln n, since a roll cuts the range by a factor.
    sanity: Two faces take two rolls on average.
    steps:
      - question: What is the expected number of rolls from two faces?
        symbols: []
        answer: 2
        why: It is a geometric wait for the 1.
      - question: And from three faces?
        symbols: []
        answer: 5/2
        why: E = 1 + (0 + 2 + E)/3.
      - question: Subtract the equations for neighbouring sizes. What is the mean for n faces?
        answer: 1 + harmonic(n - 1)
        why: Going from n − 1 faces to n adds 1/(n − 1).

  - id: undercutting-in-turns
    title: Undercutting in turns
    classic: runs of uniforms
    archetype: puzzle
    patterns: [first-step, symmetry]
    topic: first-step-analysis
    difficulty: 5
    family: recursion-on-last-value
    kind: probability
    params:
      start: [40, 50, 60, 75, 80, 100]
    let:
      x: start / 100
    question: |
      A price stands at {{start}}. You and a rival take turns, you first, to draw an independent
      number that is uniform between 0 and 100. A draw below the standing price becomes the new
      price. The first player whose draw fails to be below it loses. What is the probability
      that you win?
    answer: 1 - exp(-x)
    model: |
      price, is_mine = start, True
      while True:
          bid = uniform(0, 100)
          if bid >= price:
              return not is_mine
          price, is_mine = bid, not is_mine
    traps:
      - answer: exp(-x)
        name: complement forgotten
        why: That is your rival's chance.
      - answer: x - x^2 / 2
        name: recursion cut short
        why: That counts only your rival failing at the first try.
    hints:
      - What is the chance that the first n draws all succeed?
      - You win if the number of successes is odd.
    cue: After a success the other player faces the same game at a lower price.
    headline: At least n draws succeed with chance xⁿ/n!, and the odd lengths add to {{answer}}.
    solution: |
      Let x = {{x:decimal}}. The first n draws all succeed when all are below the starting price
      and in falling order, with probability xⁿ/n!.

      You win if the run has odd length. That has probability (x − x²/2!) + (x³/3! − x⁴/4!) + …
      = 1 − exp(−x) = {{answer}}.

      Or condition on the first draw: w(x) is the integral of 1 − w from 0 to x, so w′ = 1 − w.
    general: From a share x of the range, the first player wins with probability 1 − e⁻ˣ.
    sanity: From a price of 0 you lose at once.
    steps:
      - question: What is the probability that the first three draws all succeed?
        kind: probability
        answer: x^3 / 6
        why: All must be under {{start}}, and in one of their 3! orders.
        topic: exchangeability
      - question: What is the probability that exactly one draw succeeds?
        kind: probability
        answer: x - x^2 / 2
        why: Take "at least two" from "at least one".
      - question: You win when an odd number succeed. What is the probability of that?
        kind: probability
        answer: 1 - exp(-x)
        why: The terms alternate, and make the series for 1 − exp(−x).
