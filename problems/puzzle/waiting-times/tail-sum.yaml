set: core
problems:
  - id: readings-keep-rising
    title: Rising from a known start
    archetype: puzzle
    patterns: [symmetry]
    topic: waiting-times
    difficulty: 2
    family: tail-sum
    kind: probability
    follow_up: length-of-a-rising-run
    params:
      a: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
      k: 2..3
    question: |
      A generator gives independent numbers, uniform between 0 and 1. The first is {{a}}. What is the
      probability that each of the next {{k}} is higher than the one before it?
    answer: (1 - a)^k / factorial(k)
    model: |
      last = a
      for i in range(k):
          number = uniform()
          if number < last:
              return False
          last = number
      return True
    traps:
      - answer: (1 - a)^k
        name: constraint ignored
        why: That only puts them all above {{a}}. They must also be in order.
      - answer: (1 - a) / 2^(k - 1)
        name: assumed independence
        why: That gives each later rise a chance of 1/2. A number that has just risen tends to be high.
      - answer: 1 / factorial(k + 1)
        name: evidence ignored
        why: That is the chance before the first number is seen.
    cue: Independent draws from one range are equally likely to come in any order.
    hints:
      - Where must the next {{k}} numbers lie?
      - Given that they lie there, how many of their orders will do?
    headline: They must all exceed {{a}}, and just one of their {{factorial(k)}} orders will do, so {{answer}}.
    solution: |
      The next {{k}} numbers must all be above {{a}}, which has probability {{1 - a:decimal}}^{{k}}. Given that, they
      are independent and uniform on the same range, so their {{factorial(k)}} orders are equally likely.

      Just one order is rising, so the probability is {{answer}}.
    general: |
      From a, the next k uniforms keep rising with probability (1 − a)^k/k!. This is the chance that the wait
      for a fall exceeds k.
    sanity: Averaging the general formula over a gives 1/(k + 1)!, the chance that k + 1 numbers are in order.

  - id: length-of-a-rising-run
    title: The length of a rising run
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: waiting-times
    difficulty: 3
    family: tail-sum
    kind: number
    follow_up: length-of-the-second-run
    params:
      a: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
    question: |
      A generator gives independent numbers, uniform between 0 and 1. The first is {{a}}. The opening run goes
      on for as long as each number is higher than the one before, so 0.2, 0.5, 0.9, 0.4 opens with a run of
      three. What is the expected length of the opening run, counting the {{a}}?
    answer: exp(1 - a)
    unit: numbers
    model: |
      last = a
      length = 1
      while True:
          number = uniform()
          if number < last:
              return length
          last = number
          length += 1
    traps:
      - answer: 1 / a
        name: assumed independence
        why: That is a geometric wait for a number below {{a}}. The bar rises with every number in the run.
      - answer: e - 1
        name: evidence ignored
        why: That is the mean before the first number is seen.
      - answer: exp(1 - a) - 1
        name: off by one
        why: That leaves out the first number.
    cue: A length is a count of positions, each of which is either in the run or not.
    hints:
      - A positive whole number N has mean P(N > 0) + P(N > 1) + P(N > 2) + ….
      - The run is longer than k when the next k numbers are all above {{a}} and in order.
    steps:
      - question: What is the probability that the run has at least two numbers?
        kind: probability
        answer: 1 - a
        why: The second must exceed {{a}}.
      - question: What is the probability that it has at least four?
        kind: probability
        answer: (1 - a)^3 / 6
        why: The next three must all exceed {{a}}, and be in one of their 3! orders.
        topic: exchangeability
      - question: Add the chances of at least one, at least two, and so on. What is the expected length?
        unit: numbers
        answer: exp(1 - a)
        why: The terms x^k/k!, with x = {{1 - a:decimal}}, are the series for exp(x).
    headline: The run outlasts k with probability {{1 - a:decimal}}^k/k!, and these add to {{answer}}.
    solution: |
      The length N is more than k when the next k numbers all exceed {{a}} and come in rising order. That has
      probability {{1 - a:decimal}}^k/k!.

      By the tail-sum formula, E[N] is the sum of these from k = 0. That is the exponential series, so the
      mean is {{answer}}.
    general: |
      A rising run of uniforms that starts at a has mean length exp(1 − a). Averaging over a uniform start
      gives e − 1.
    sanity: A start near 1 gives a length near 1, and a start near 0 gives e.

  - id: length-of-the-second-run
    title: The run after the first fall
    archetype: puzzle
    patterns: [first-step]
    topic: waiting-times
    difficulty: 5
    family: tail-sum
    kind: number
    symbols: [a]
    params:
      a: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    question: |
      A generator gives independent numbers, uniform between 0 and 1. They are split into rising runs, a new
      one starting with each number that is lower than the one before. So 0.2, 0.9, 0.4, 0.7, 0.1 begins with
      two runs of two. The first number is {{a}}, where 0 < a < 1. What is the expected length of the second
      run?
    answer: (a + e - 2) * exp(1 - a)
    model: |
      last = a
      run = 1
      length = 0
      while True:
          number = uniform()
          run += number < last
          if run == 3:
              return length
          length += run == 2
          last = number
    traps:
      - answer: e - 1
        name: selection ignored
        why: |
          That is for a run with a uniform start. The second run starts with a number that fell, which tends
          to be low.
      - answer: (e - exp(1 - a)) / a
        name: recursion cut short
        why: That has the first fall come straight after a. The first run may climb before it ends.
    cue: While the first run lasts, the future depends only on the latest number.
    hints:
      - First find the mean length of a run that starts at y, by adding the chances that it outlasts k.
      - Let L(x) be the answer when the first run has reached x. Condition on the next number.
      - Differentiate that equation in x. What is L(1)?
    steps:
      - question: |
          A run starts at {{a}}. It outlasts k when the next k numbers are above that and in order. What is
          its expected length?
        answer: exp(1 - a)
        why: Add (1 − a)^k/k! over k from 0.
      - question: Let L(x) be the second run's expected length when the first has reached x. What is L(1)?
        symbols: []
        answer: e - 1
        why: The next number must fall, so the second run has a uniform start y. Average exp(1 − y).
      - question: |
          Conditioning on the next number y, L(x) is the integral of exp(1 − y) below x plus that of L(y)
          above x. What is L′({{a}}) + L({{a}})?
        answer: exp(1 - a)
        why: Differentiating in x gives L′(x) = exp(1 − x) − L(x).
        topic: first-step-analysis
      - question: So exp(x)L(x) has a constant slope. What is L({{a}})?
        answer: (a + e - 2) * exp(1 - a)
        why: The slope is e, and the value at 1 is e(e − 1), so exp(x)L(x) = e(x + e − 2).
    headline: |
      A run from y has mean length exp(1 − y), and conditioning on the next number gives L′ + L = exp(1 − x),
      so {{answer}}.
    solution: |
      A run that starts at y outlasts k with probability (1 − y)^k/k!. By the tail-sum formula its mean length
      is exp(1 − y). The difficulty is that the second run's start is not uniform.

      Let L(x) be the second run's mean length when the first has reached x. A next number y below x starts
      the second run, and one above x continues the first. So L(x) is the integral of exp(1 − y) from 0 to x,
      plus the integral of L(y) from x to 1.

      Differentiating gives L′ + L = exp(1 − x), so exp(x)L(x) has slope e. As L(1) = e − 1, the solution is
      L(a) = {{answer}}.
    general: |
      With a uniform first number, the first two runs have mean lengths e − 1 ≈ 1.718 and e² − 2e ≈ 1.952.
      Later runs tend to a mean of 2.
    sanity: At a = 1 it is e − 1, the mean length of a run with a uniform start.

  - id: rolls-until-a-repeat
    title: Rolling until a face repeats
    archetype: puzzle
    patterns: [linearity]
    topic: waiting-times
    difficulty: 3
    family: tail-sum
    kind: number
    params:
      sides: 3..8
    let:
      tails: "[perm(sides, k) / sides^k for k in range(sides + 1)]"
    question: |
      You roll a fair die with {{sides}} faces until it shows a face that it has shown before. What is the
      expected number of rolls, counting the last?
    answer: sum(tails)
    unit: rolls
    model: |
      seen = zeros(sides)
      rolls = 0
      while True:
          face = randint(0, sides - 1)
          rolls += 1
          if seen[face]:
              return rolls
          seen[face] = 1
    traps:
      - answer: sum(tails) - 1
        name: off by one
        why: That is the number of different faces seen. The repeat is a roll too.
      - answer: sides + 1
        name: one for any
        why: That waits for a repeat of one particular roll. Any earlier face will do.
    cue: The number of rolls is a count of rolls that are either needed or not.
    hints:
      - When is a fourth roll needed?
      - Add up the probability that each roll is needed.
    steps:
      - question: What is the probability that a third roll is needed?
        kind: probability
        answer: tails[2]
        why: The second roll must differ from the first.
      - question: What is the probability that a fourth is needed?
        kind: probability
        answer: tails[3]
        why: The first three must all differ.
      - question: Add the chances that each roll is needed, from the first. What is the expected number of rolls?
        unit: rolls
        answer: sum(tails)
        why: The chances are {{tails}}.
    headline: Roll k + 1 is needed when the first k all differ, and those chances add to {{answer}}.
    solution: |
      The chance of stopping changes with each roll, so the wait is not geometric. But its tail is simple:
      more than k rolls are needed exactly when the first k all differ.

      For k from 0 to {{sides}} those chances are {{tails}}. By the tail-sum formula, the mean is their total,
      {{answer}}.
    general: |
      With n faces the mean is the sum of n!/((n − k)! n^k) for k from 0 to n. For large n it is about √(πn/2)
      + 2/3, or 24.6 for birthdays.
    sanity: At least 2 rolls are needed, and at most {{sides + 1}}.
