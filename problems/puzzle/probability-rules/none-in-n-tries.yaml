set: core
problems:
  - id: de-mere-bet
    title: De Méré's bets
    classic: de Méré's problem
    archetype: puzzle
    patterns: [complement]
    topic: probability-rules
    difficulty: 1
    family: none-in-n-tries
    kind: probability
    cases:
      - {dice: 1, thrown: a fair six-sided die, goal: a six}
      - {dice: 2, thrown: a pair of fair six-sided dice, goal: a double six}
    params:
      throws: [3, 4, 5, 12, 18, 24, 30]
    where: (dice == 1) == (throws < 6)
    let:
      p: 1 / 6^dice
      miss: (1 - p)^throws
    question: |
      A gambler throws {{thrown}} {{throws}} times, and wins her bet if {{goal}}
      comes up on any of the throws. What is the probability that she wins?
    answer: 1 - miss
    model: |
      for throw in range(throws):
          if sum(die(6, size=dice)) == 6 * dice:
              return True
      return False
    known:
      - {params: {dice: 1, throws: 4}, answer: 671/1296}
      - {params: {dice: 2, throws: 24}, answer: 0.491403876131}
    traps:
      - answer: throws * p
        name: overlap counted twice
        why: That is the expected number of winning throws. It counts a game with two of them twice.
      - answer: miss
        name: complement forgotten
        why: That is the chance that she loses.
    cue: She can win on any throw, in many overlapping ways, but can lose in only one way.
    hints:
      - What has to happen for her to lose?
      - The throws are independent, so the chances of missing multiply.
    headline: One minus the chance of {{throws}} misses in a row, {{answer}}.
    solution: |
      One throw gives {{goal}} with probability {{p}}, so it misses with probability {{1 - p}}.

      She loses only if all {{throws}} independent throws miss, which has probability
      ({{1 - p}})^{{throws}} = {{miss}}. She wins otherwise: 1 − {{miss}} = {{answer}}.
    general: n independent tries, each with chance p, give at least one success with probability 1 − (1 − p)ⁿ.
    sanity: Adding the chances gives {{throws * p}}, which overcounts, so the answer must be smaller.

  - id: audit-finds-a-forgery
    title: A spot check of invoices
    archetype: puzzle
    patterns: [complement]
    topic: probability-rules
    difficulty: 1
    minutes: 1.5
    family: none-in-n-tries
    kind: probability
    params:
      n: [10, 12, 15]
      bad: 2..4
      k: 3..4
    let:
      clean: comb(n - bad, k) / comb(n, k)
    question: |
      A file holds {{n}} invoices, of which {{bad}} are forged. An auditor reads {{k}}
      different invoices, chosen at random, and recognises any forgery she reads.
      What is the probability that she discovers the fraud?
    answer: 1 - clean
    model: |
      read = sample(range(n), k)
      return min(read) < bad
    traps:
      - answer: 1 - (1 - bad/n)^k
        name: with replacement assumed
        why: That lets her read the same invoice twice. Each genuine one she removes raises her chances.
      - answer: clean
        name: complement forgotten
        why: That is the chance that the fraud goes unnoticed.
    cue: One forgery or several would expose the fraud; only a wholly clean sample hides it.
    hints:
      - What must her sample look like for the fraud to go unnoticed?
      - Count the samples drawn wholly from the {{n - bad}} genuine invoices.
    headline: One minus the chance of a wholly genuine sample, {{answer}}.
    solution: |
      There are C({{n}}, {{k}}) = {{comb(n, k)}} equally likely samples, and
      C({{n - bad}}, {{k}}) = {{comb(n - bad, k)}} of them hold only genuine invoices.

      Every other sample exposes the fraud: 1 − {{comb(n - bad, k)}}/{{comb(n, k)}} = {{answer}}.
    general: |
      A sample of k from n items, b of them bad, holds a bad one with probability 1 − C(n − b,
      k)/C(n, k).
    sanity: Reading one invoice gives {{bad/n}}, and reading {{n - bad + 1}} makes discovery certain.

  - id: packs-for-one-card
    title: Waiting for one particular card
    archetype: puzzle
    patterns: [complement]
    topic: probability-rules
    difficulty: 2
    family: none-in-n-tries
    kind: count
    params:
      days: [10, 20, 25, 40]
      level: [0.5, 0.6, 0.75, 0.9]
    let:
      need: -ln(1 - level)
      step: -ln(1 - 1/days)
      least: ceil(need / step)
    where: ceil(round(need, 4) / round(step, 5)) == least and least < 33
    question: |
      Each cereal packet holds one card from a set of {{days}}, uniformly at random and
      independently. You want one particular card. What is the fewest packets you must buy for the
      probability of getting it to exceed {{level:%}}?
    answer: least
    unit: packets
    known:
      - {params: {days: 365, level: 0.5}, answer: 253}
    traps:
      - answer: floor(level * days) + 1
        name: overlap counted twice
        why: That would do if the packets all held different cards. Duplicates waste some of them.
      - answer: least - 1
        name: off by one
        why: That falls just short of {{level:%}}. Round up.
    cue: The card could be in any packet, or several; missing it every time is a single power.
    hints:
      - Write down the chance that n packets all disappoint.
      - Set that below {{1 - level:decimal}} and take logarithms.
    headline: Solve ({{1 - 1/days:decimal}})^n < {{1 - level:decimal}} and round up to {{answer}}.
    solution: |
      All n packets miss with probability ({{1 - 1/days:decimal}})^n, and you need that below {{1 - level:decimal}}.

      Taking logarithms, n > {{need:.4f}}/{{step:.5f}} ≈ {{round(need, 4) / round(step, 5):.2f}}, so n = {{answer}}.

      This is the question of who shares *your* birthday. With one fixed target the number grows in
      proportion to the number of cards, not to its square root: with 365 days, an even chance needs 253 other people.
    general: |
      With independent tries of chance p, the chance of a success passes c once n > ln(1 − c)/ln(1 −
      p). For small p and c = 1/2 that is about 0.69/p.
    sanity: Even with no duplicates you would need more than {{level * days:decimal}} packets.

  - id: meteor-in-a-shorter-watch
    title: A shorter watch for meteors
    archetype: puzzle
    topic: probability-rules
    family: none-in-n-tries
    classic: shooting star problem
    patterns: [complement]
    difficulty: 2
    kind: probability
    cases:
      - {hour: 84%, pieces: 2}
      - {hour: 64%, pieces: 2}
      - {hour: 91%, pieces: 2}
      - {hour: 75%, pieces: 2}
      - {hour: 96%, pieces: 2}
      - {hour: 48.8%, pieces: 3}
      - {hour: 65.7%, pieces: 3}
    let:
      quiet: (1 - hour)^(1 / pieces)
    question: |
      In an hour of watching, you see at least one meteor with probability {{hour}}. Stretches of
      time that do not overlap are independent, and equally long ones are equally likely to hold a
      meteor. What is the probability of seeing at least one in {{60 / pieces}} minutes?
    answer: 1 - quiet
    model: return exponential(-log(1 - hour)) < 1 / pieces
    traps:
      - answer: hour / pieces
        name: overlap counted twice
        why: The chances for the stretches do not add up to the hour's, since more than one can hold a meteor.
      - answer: quiet
        name: complement forgotten
        why: That is the chance of seeing none.
    cue: At least one sighting does not split over stretches of time, but no sighting does.
    hints:
      - What must happen in each {{60 / pieces}} minutes for the whole hour to be empty?
      - Write the chance of an empty hour as a power, and take a root.
    headline: |
      An empty hour is {{pieces}} empty stretches, each of chance {{quiet:decimal}}, so
      {{answer:decimal}}.
    solution: |
      Let q be the chance of no meteor in {{60 / pieces}} minutes. An empty hour is {{pieces}} such
      stretches, and they are independent, so q^{{pieces}} = {{1 - hour:decimal}}.

      Then q = {{quiet:decimal}}, and the chance of a sighting is {{answer:decimal}}.
    general: |
      If one unit of time holds an event with chance p, then t units do with chance 1 − (1 − p)^t,
      for independent, evenly spread events.
    sanity: |
      It lies between {{hour / pieces:.3f}}, which the union bound requires, and the hour's
      {{hour:decimal}}.
