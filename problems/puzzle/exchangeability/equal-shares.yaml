set: core
problems:
  - id: raffle-total-given-highest
    title: Given the highest ticket
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 3
    family: equal-shares
    kind: number
    params:
      drawn: [3, 4]
      highest: [13, 14, 15, 16, 17]
    question: |
      A friend draws {{drawn}} tickets at random, without replacement, from 20 numbered 1 to
      20. You ask for the highest number drawn, and it is {{highest}}. What is the expected
      total of all {{drawn}} tickets?
    answer: highest + (drawn - 1) * highest / 2
    model: |
      tickets = sample(range(1, 21), drawn)
      given(max(tickets) == highest)
      return sum(tickets)
    traps:
      - answer: highest + (drawn - 1) * (210 - highest) / 19
        name: evidence ignored
        why: That lets the other tickets be any of the other 19. They must all be below {{highest}}.
      - answer: drawn * (highest + 1) / 2
        name: wrong event
        why: That uses only the fact that no ticket is above {{highest}}. One of them equals it.
    cue: What you are told favours none of the lower tickets over another.
    hints:
      - Which sets of tickets are still possible, and is any likelier than another?
      - What is the mean of one ticket drawn from 1 to {{highest - 1}}?
    headline: One ticket is {{highest}} and the other {{drawn - 1}} average {{highest / 2:decimal}} each, so {{answer:decimal}}.
    solution: |
      The sets that fit are {{highest}} together with any {{drawn - 1}} of the numbers 1 to {{highest - 1}}, and they
      are equally likely. So the other tickets are a plain random sample from that range.

      Each has mean (1 + {{highest - 1}})/2 = {{highest / 2:decimal}}. The total has mean
      {{highest}} + {{drawn - 1}} × {{highest / 2:decimal}} = {{answer:decimal}}.
    general: |
      If the highest of k tickets drawn without replacement from 1, 2, … is m, their total has mean
      (k + 1)m/2.
    sanity: If the highest were {{drawn}}, the tickets would be 1 to {{drawn}}, and the formula gives their total, {{drawn * (drawn + 1) / 2}}.
    steps:
      - question: One ticket is {{highest}}. How many different numbers could any other drawn ticket show?
        answer: highest - 1
        why: It can be anything lower, and what you were told favours none of those.
      - question: What is the mean of one of those other tickets?
        answer: highest / 2
        why: It is uniform on 1 to {{highest - 1}}.
      - question: What is the expected total of all the tickets drawn?
        answer: highest + (drawn - 1) * highest / 2
        why: Add the known ticket and {{drawn - 1}} equal means.

  - id: early-rolls-given-the-total
    title: Sharing out a known total
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 2
    family: equal-shares
    kind: number
    params:
      rolls: [4, 5]
      first: [2, 3]
      shift: [-4, -3, 3, 4]
    let:
      total: floor(7 * rolls / 2) + shift
    question: |
      A fair six-sided die is rolled {{rolls}} times. You are told only that the rolls add
      to {{total}}. What is the expected sum of the first {{first}} rolls?
    answer: first * total / rolls
    model: |
      early = sum(die(size=first))
      late = sum(die(size=rolls - first))
      given(early + late == total)
      return early
    traps:
      - answer: 7 * first / 2
        name: evidence ignored
        why: That is the mean before you hear the total, which is evidence about every roll.
      - answer: total - 7 * (rolls - first) / 2
        name: evidence ignored
        why: That keeps the remaining rolls at their usual mean. The news about the total applies to them equally.
    cue: The information given is a total, which treats every roll alike.
    hints:
      - Does the total say more about the first roll than about the last?
      - The {{rolls}} conditional means are equal. What must they add to?
    headline: Each roll has conditional mean {{total / rolls}}, so {{first}} of them have {{answer}}.
    solution: |
      Reordering the rolls changes neither their probability nor their total. So, given
      the total, every roll has the same mean m.

      The rolls add to {{total}}, so their means do too: {{rolls}}m = {{total}} and m = {{total / rolls}}.
      The first {{first}} have expected sum {{first}} × {{total / rolls}} = {{answer}}.
    general: If n exchangeable values add to s, any k of them have expected sum ks/n.
    sanity: A total of {{6 * rolls}} would give {{6 * first}}, which is right, since every roll must then be a six.

  - id: squared-length-after-truncation
    title: Truncating a random direction
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 3
    family: equal-shares
    kind: number
    params:
      dimensions: [5, 8, 10, 12]
      kept: 2..4
      length: [2, 3]
    question: |
      A vector in {{dimensions}} dimensions has length {{length}}, and its direction is uniformly random.
      You keep its first {{kept}} coordinates and set the rest to zero. What is the expected
      squared length of the result?
    answer: length^2 * kept / dimensions
    model: |
      cloud = array(normal(size=dimensions))
      vector = cloud * length / sqrt(sum(cloud * cloud))
      return sum(vector[:kept] ** 2)
    traps:
      - answer: (length * kept / dimensions)^2
        name: wrong quantity
        why: That shares the length among the coordinates. It is the squared length that they add up to.
      - answer: length * kept / dimensions
        name: scale not squared
        why: The squared coordinates add to {{length^2}}, not {{length}}.
    cue: A uniformly random direction favours no coordinate axis.
    hints:
      - No integral is needed. What do the squares of all the coordinates add to?
      - Does any coordinate have a larger mean square than another?
    headline: The {{dimensions}} coordinates share a squared length of {{length^2}} equally, so {{kept}} of them hold {{answer}}.
    solution: |
      The squares of the coordinates always add to {{length}}² = {{length^2}}. Swapping two axes leaves
      a uniform direction uniform, so every square has the same mean, {{length^2 / dimensions}}.

      The coordinates are dependent, but means add. The {{kept}} that you keep give
      {{kept}} × {{length^2 / dimensions}} = {{answer}}.
    general: |
      For a uniform direction in d dimensions and length r, any k coordinates hold an expected
      squared length of r²k/d.
    sanity: Keeping all {{dimensions}} coordinates gives {{length^2}}, and keeping none gives 0.
    steps:
      - question: What do the squares of all the coordinates add to?
        answer: length^2
        why: By Pythagoras, they add to the squared length in every direction.
      - question: No axis is special. What is the expected square of one coordinate?
        answer: length^2 / dimensions
        why: Exchangeable parts of a fixed total expect equal shares.
      - question: What is the expected squared length of the part that you keep?
        answer: length^2 * kept / dimensions
        why: Means add, although the coordinates are dependent.
