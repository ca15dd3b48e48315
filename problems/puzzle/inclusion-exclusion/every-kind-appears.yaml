set: core
problems:
  - id: no-idle-worker
    title: No worker left idle
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 3
    family: every-kind-appears
    kind: probability
    params:
      workers: 3..4
      jobs: 5..8
    let:
      good: sum((-1)^j * comb(workers, j) * (workers - j)^jobs for j in range(workers))
    question: |
      A scheduler sends each of {{jobs}} jobs to one of {{workers}} workers, uniformly at random
      and independently. What is the probability that every worker gets some work?
    answer: good / workers^jobs
    model: |
      return distinct(die(workers, size=jobs)) == workers
    traps:
      - answer: comb(jobs - 1, workers - 1) / comb(jobs + workers - 1, workers - 1)
        name: assumed equally likely
        why: That treats all tallies of jobs as equally likely, but even splits arise in many more ways.
      - answer: 1 - (1 - 1/workers)^jobs
        name: one for any
        why: That is the chance that one particular worker gets some work.
    cue: Everyone being busy is hard to count directly, but leaving named workers idle is a simple power.
    hints:
      - How many assignments leave one named worker idle?
      - If you subtract that for each worker, what happens to assignments with two idle workers?
    steps:
      - question: |
          How many assignments of the jobs leave one named worker idle, whatever happens to the
          others?
        answer: (workers - 1)^jobs
        why: |
          Each job has {{workers - 1}} places to go.
      - question: |
          Adding that over the workers counts some assignments twice. How many leave two named
          workers both idle?
        answer: (workers - 2)^jobs
        why: |
          Each job must avoid both. For j named workers the count is ({{workers}} − j)^{{jobs}}.
      - question: |
          What is the probability that nobody is idle?
        kind: probability
        answer: good / workers^jobs
        why: |
          Subtract single workers, restore pairs and so on. That leaves {{good}} of the
          {{workers^jobs}} assignments.
    headline: Inclusion–exclusion over the idle workers gives {{answer}}.
    solution: |
      There are {{workers}}^{{jobs}} equally likely assignments. Those that avoid j named workers number
      ({{workers}} − j)^{{jobs}}, and the workers can be named in C({{workers}}, j) ways.

      For j = 0 to {{workers - 1}} the products are {{[comb(workers, j) * (workers - j)^jobs for j in range(workers)]}}.
      Their alternating sum, {{good}}, counts the assignments with nobody idle. The probability is
      {{good}}/{{workers^jobs}} = {{answer}}.
    general: |
      k independent draws from n equally likely kinds show every kind with probability Σ (−1)^j C(n,
      j)(1 − j/n)^k, over j from 0 to n.
    sanity: The union bound says it is at least 1 − {{workers}} × ({{1 - 1/workers}})^{{jobs}} ≈ {{1 - workers * (1 - 1/workers)^jobs:.3f}}.

  - id: hand-lacks-a-suit
    title: A hand with a suit missing
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 3
    minutes: 4
    family: every-kind-appears
    kind: probability
    params:
      ranks: [6, 8, 10, 13]
      hand: 6..8
    let:
      one: comb(3 * ranks, hand)
      two: comb(2 * ranks, hand)
      three: comb(ranks, hand)
    where: 6 * two > 0.035 * 4 * one
    question: |
      A deck has four suits of {{ranks}} cards each. You are dealt {{hand}} cards from the
      shuffled deck. What is the probability that your hand does not contain all
      four suits?
    answer: (4 * one - 6 * two + 4 * three) / comb(4 * ranks, hand)
    model: |
      suits = sample(range(4 * ranks), hand) % 4
      return distinct(suits) < 4
    traps:
      - answer: 4 * one / comb(4 * ranks, hand)
        name: overlap counted twice
        why: That is the expected number of missing suits. A hand that lacks two is counted twice.
      - answer: 1 - all_seen(4, hand)
        name: with replacement assumed
        why: That treats the cards' suits as independent. Each card dealt makes its own suit scarcer.
    cue: One suit or several could be missing, and the opposite event is that none is.
    hints:
      - How many hands have no spades?
      - Adding that over the four suits counts some hands more than once. Correct for pairs, then triples.
    steps:
      - question: |
          How many hands have no spades?
        answer: one
        why: |
          Choose all {{hand}} cards from the other {{3 * ranks}}.
      - question: |
          Four times that counts some hands more than once. How many have neither spades nor hearts?
        answer: two
        why: |
          Choose from the other {{2 * ranks}} cards. There are 6 such pairs of suits.
      - question: |
          What is the probability that at least one suit is missing?
        kind: probability
        answer: (4 * one - 6 * two + 4 * three) / comb(4 * ranks, hand)
        why: |
          Inclusion–exclusion gives 4 × {{one}} − 6 × {{two}} + 4 × {{three}} of the
          {{comb(4 * ranks, hand)}} hands.
    headline: Inclusion–exclusion over the missing suits gives {{answer}}.
    solution: |
      Hands that avoid one named suit come from the other {{3 * ranks}} cards: C({{3 * ranks}}, {{hand}}) = {{one}}.
      Those that avoid two named suits number C({{2 * ranks}}, {{hand}}) = {{two}}, and three, C({{ranks}}, {{hand}}) = {{three}}.

      There are 4 suits, 6 pairs and 4 triples, so 4 × {{one}} − 6 × {{two}} + 4 × {{three}} = {{4 * one - 6 * two + 4 * three}}
      hands lack a suit. Dividing by C({{4 * ranks}}, {{hand}}) = {{comb(4 * ranks, hand)}} gives {{answer}}.

      You can instead count the hands with no suit missing, one split of the {{hand}} cards among the suits at
      a time, and subtract from the total. That is quick for a small hand, which has few splits.
    general: |
      With four suits of r cards, a hand of h ≥ 1 lacks a suit with probability (4 C(3r, h) − 6
      C(2r, h) + 4 C(r, h))/C(4r, h).
    sanity: It lies between the chance of having no spades, {{one / comb(4 * ranks, hand):.3f}}, and four times that.

  - id: dice-product-multiple
    title: A product with two factors
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 3
    family: every-kind-appears
    kind: probability
    cases:
      - {a: 2, b: 3}
      - {a: 2, b: 5}
      - {a: 3, b: 5}
    params:
      sides: [6, 8, 10]
      n: 3..4
    let:
      no_a: sides - sides // a
      no_b: sides - sides // b
      neither: sides - sides // a - sides // b + sides // (a * b)
      good: sides^n - no_a^n - no_b^n + neither^n
    where: 0.035 * good < neither^n < good and abs(good / sides^n - 1/2) > 0.01
    question: |
      You roll {{n}} fair {{sides}}-sided dice, each numbered from 1, and multiply the
      numbers together. What is the probability that the product is a multiple of {{a * b}}?
    answer: good / sides^n
    model: |
      product = 1
      for face in die(sides, size=n):
          product *= face
      return product % (a * b) == 0
    traps:
      - answer: (good - neither^n) / sides^n
        name: overlap counted twice
        why: Rolls that lack both factors have been removed twice.
      - answer: 1 - good / sides^n
        name: complement forgotten
        why: That is the chance that the product is not a multiple of {{a * b}}.
    cue: Any die can supply each prime factor, but a factor is missing only if every die lacks it.
    hints:
      - The product needs a factor of {{a}} and a factor of {{b}}, not necessarily from the same die.
      - Count the rolls with no multiple of {{a}}, those with no multiple of {{b}}, and those with neither.
    steps:
      - question: |
          What is the probability that the product is not a multiple of {{a}}?
        kind: probability
        answer: (no_a / sides)^n
        why: |
          As {{a}} is prime, every die must show one of the {{no_a}} faces that it does not divide.
      - question: |
          What is the probability that it is a multiple of neither {{a}} nor {{b}}?
        kind: probability
        answer: (neither / sides)^n
        why: |
          Every die must avoid both primes, which it does with chance {{neither / sides}}.
      - question: |
          What is the probability that it is a multiple of {{a * b}}?
        kind: probability
        answer: good / sides^n
        why: |
          From 1, subtract the chance of lacking each prime, and restore the chance of lacking both.
    headline: Remove the rolls that lack either prime and restore those that lack both, for {{answer}}.
    solution: |
      The product fails if no die shows a multiple of {{a}}, or none shows a multiple of {{b}}.
      On one die, {{no_a}} faces avoid the first, {{no_b}} avoid the second and {{neither}} avoid both.

      So {{no_a}}^{{n}} + {{no_b}}^{{n}} − {{neither}}^{{n}} = {{sides^n - good}} of the {{sides^n}} rolls fail, and the
      probability is 1 − {{sides^n - good}}/{{sides^n}} = {{answer}}.
    general: |
      If one die misses the first prime with chance u, the second with chance v and both with chance
      w, the product of n dice has both with probability 1 − uⁿ − vⁿ + wⁿ.
    sanity: It cannot exceed the chance of getting the factor {{b}} alone, {{1 - (no_b/sides)^n:.3f}}.

  - id: codes-with-a-letter-and-a-digit
    title: Codes that need both kinds of key
    archetype: puzzle
    topic: inclusion-exclusion
    family: every-kind-appears
    patterns: [complement]
    difficulty: 2
    kind: count
    unit: codes
    params:
      letters: 2..4
      digits: [3, 5]
      n: 3..4
    let:
      keys: letters + digits + 1
    question: |
      A keypad has {{letters}} letters, {{digits}} digits and a star. A code is a sequence of {{n}}
      presses, and keys may repeat. It must include at least one letter and at least one digit. How
      many codes are there?
    answer: keys^n - (digits + 1)^n - (letters + 1)^n + 1
    model: |
      code = die(keys, size=n)
      return keys^n * (min(code) <= letters and max(code) > letters + 1)
    traps:
      - answer: keys^n - (digits + 1)^n - (letters + 1)^n
        name: overlap counted twice
        why: The code of all stars lacks both, and has been removed twice.
      - answer: n * (n - 1) * letters * digits * keys^(n - 2)
        name: order counted twice
        why: |
          Placing a letter and a digit first builds a code once for each choice of which letter and
          digit were placed.
    cue: Each rule can be met in many ways, and broken in one simple way.
    hints:
      - Count the sequences with no letter, and those with no digit.
      - Is any sequence on both lists?
    headline: Remove the sequences that lack either kind, and restore the one that lacks both, for {{answer}}.
    solution: |
      There are {{keys}}^{{n}} = {{keys^n}} sequences. Of these, {{(digits + 1)^n}} have no letter
      and {{(letters + 1)^n}} have no digit. The one made of stars is on both lists.

      So there are {{keys^n}} − {{(digits + 1)^n}} − {{(letters + 1)^n}} + 1 = {{answer}} codes.
    general: |
      With a letters, b digits and s other keys, there are (a + b + s)ⁿ − (b + s)ⁿ − (a + s)ⁿ + sⁿ
      codes of length n.
    sanity: For two presses the formula gives {{2 * letters * digits}}, a letter and a digit in either order.

  - id: every-reviewer-and-paper
    title: No empty row and no empty column
    archetype: puzzle
    topic: inclusion-exclusion
    family: every-kind-appears
    patterns: [complement]
    difficulty: 4
    kind: probability
    params:
      r: 3..5
      c: 3..4
    let:
      terms: "[comb(c, j) * (2^(c - j) - 1)^r for j in range(c)]"
      good: sum((-1)^j * terms[j] for j in range(c))
    question: |
      Each of {{r}} reviewers bids for each of {{c}} papers with probability 1/2, all independently.
      What is the probability that every reviewer makes a bid and every paper gets one?
    answer: good / 2^(r * c)
    model: |
      covered = zeros(c)
      for reviewer in range(r):
          bids = flip(size=c)
          if not any(bids):
              return False
          for paper in range(c):
              covered[paper] = max(covered[paper], bids[paper])
      return all(covered)
    traps:
      - answer: (1 - 1/2^c)^r * (1 - 1/2^r)^c
        name: assumed independence
        why: Knowing that every reviewer bids makes it likelier that the papers are covered.
      - answer: (1 - 1/2^c)^r
        name: constraint ignored
        why: That lets a paper go without a bid.
    cue: Full coverage is awkward, but forcing given papers to be ignored just shortens the list.
    hints:
      - One of the two conditions is easy to build in, a reviewer at a time.
      - Keep that condition throughout, and use inclusion–exclusion over the ignored papers alone.
    steps:
      - question: In how many patterns of bids does every reviewer make a bid, whatever happens to the papers?
        answer: (2^c - 1)^r
        why: Each reviewer picks one of the {{2^c - 1}} sets of papers that are not empty.
      - question: How many of those patterns ignore one named paper?
        answer: (2^(c - 1) - 1)^r
        why: It is the same count with one paper fewer.
      - question: What is the probability that every reviewer bids and no paper is ignored?
        kind: probability
        answer: good / 2^(r * c)
        why: |
          For 0, 1, … ignored papers the terms are {{terms}}. Their alternating sum is {{good}}, out
          of {{2^(r * c)}} patterns.
    headline: Build in the reviewers' condition, and use inclusion–exclusion on the papers, for {{answer}}.
    solution: |
      All {{2^(r * c)}} patterns of bids are equally likely. Count only those in which every
      reviewer bids. If j named papers are ignored, each reviewer picks from the others a set that
      is not empty, in 2^({{c}} − j) − 1 ways.

      Raise that to the power {{r}} and multiply by C({{c}}, j). For j = 0 to {{c - 1}} this gives
      {{terms}}. The alternating sum is {{good}}, so the probability is {{answer}}.
    general: |
      The r × c tables of 0s and 1s with no empty row or column number Σ (−1)^j C(c, j)(2^(c − j) −
      1)^r, over j from 0 to c.
    sanity: |
      For two reviewers and two papers it gives 9 − 2 = 7 patterns: two diagonals, four with three
      bids, and the full one.
