set: core
problems:
  - id: dice-total-avoided
    title: Any total but one
    archetype: puzzle
    patterns: [complement]
    topic: probability-rules
    difficulty: 1
    family: dice-grid
    kind: probability
    params:
      sides: [4, 6]
      total: 3..11
    where: total < 2 * sides
    let:
      ways: sides - abs(total - sides - 1)
    question: |
      Your piece is {{total}} squares short of a penalty square. You roll two fair
      {{sides}}-sided dice, each numbered from 1, and move forward by their total.
      What is the probability that this move does not end on the penalty square?
    answer: 1 - ways / sides^2
    model: |
      return die(sides) + die(sides) != total
    known:
      - {params: {sides: 6, total: 7}, answer: 5/6}
    traps:
      - answer: ways / sides^2
        name: complement forgotten
        why: That is the chance of landing on the penalty square.
    cue: Nearly every roll is safe, so the few unsafe ones are the ones to count.
    hints:
      - The totals are not equally likely. What is?
      - List the ordered pairs of faces that add up to {{total}}.
    headline: Only {{ways}} of the {{sides^2}} ordered rolls are bad, which leaves {{answer}}.
    solution: |
      Tell the dice apart, so that there are {{sides}} × {{sides}} = {{sides^2}} equally likely rolls.

      For a total of {{total}} the first die can be anything from {{max(1, total - sides)}} to
      {{min(sides, total - 1)}}, and the second is then forced: {{ways}} rolls.
      The move is safe with probability 1 − {{ways}}/{{sides^2}} = {{answer}}.
    general: Two fair s-sided dice total t in s − |t − s − 1| of their s² rolls, for t from 2 to 2s.
    sanity: Whatever the first die shows, at most one face of the second is bad, so the answer is at least {{1 - 1/sides}}.

  - id: total-of-three-dice
    title: Galileo's three dice
    archetype: puzzle
    topic: probability-rules
    family: dice-grid
    classic: Galileo's dice problem
    difficulty: 2
    kind: probability
    params:
      sides: [4, 6]
      total: 7..12
    where: total <= 2 * sides + 1
    let:
      rows: "[max(0, sides - abs(total - first - sides - 1)) for first in range(1, sides + 1)]"
      unordered: |
        sum(b <= total - a - b <= sides for a in range(1, sides + 1) for b in range(a, sides + 1))
    question: |
      A gambler throws three fair {{sides}}-sided dice, each numbered from 1. The dice look exactly
      alike. What is the probability that they add up to {{total}}?
    answer: sum(rows) / sides^3
    model: return sum(die(sides, size=3)) == total
    traps:
      - answer: unordered / comb(sides + 2, 3)
        name: assumed equally likely
        why: |
          That counts sets of faces. Three different faces come up in six orders, a pair in three
          and a triple in one.
      - answer: comb(total - 1, 2) / sides^3
        name: constraint ignored
        why: That lets a die show more than {{sides}}.
    hints:
      - Would painting the dice different colours change the chance?
      - For each face of the first die, count the ways for the other two to make up the rest.
    headline: Tell the dice apart, and {{sum(rows)}} of {{sides^3}} rolls work, so {{answer}}.
    solution: |
      Looking alike changes nothing: it is the {{sides^3}} ordered rolls that are equally likely.

      As the first die goes from 1 to {{sides}}, the grid for the other two has {{rows}} ways to
      make up the rest. These add to {{sum(rows)}}, so the probability is {{answer}}.
    general: |
      Three s-sided dice total t in C(t − 1, 2) − 3 C(t − s − 1, 2) of their s³ rolls, for t from 3
      to 2s + 2. The second term counts only once t > s + 2.
    sanity: |
      Turning every face x into {{sides + 1}} − x shows that a total of {{3 * sides + 3 - total}} is
      just as likely.

  - id: backups-close-together
    title: Two backups on nearby days
    archetype: puzzle
    topic: probability-rules
    family: dice-grid
    patterns: [complement]
    difficulty: 3
    kind: probability
    symbols: [n]
    params:
      n: 5..16
      k: 2..4
    question: |
      Two teams each pick one of the days 1 to {{n}} for a backup, uniformly and independently. The
      backups clash if their days differ by {{k}} or less. Day {{n}} is not next to day 1. For any n
      ≥ 5, what is the probability of a clash?
    answer: 1 - (n - k) * (n - k - 1) / n^2
    model: return abs(die(n) - die(n)) <= k
    traps:
      - answer: (2 * k + 1) / n
        name: edge effect ignored
        why: A day near either end has fewer than {{2 * k + 1}} days in reach.
      - answer: 1 - (n - k) * (n - k - 1) / (2 * n^2)
        name: factor of two
        why: Either team can be the later one, so there are two triangles of safe pairs.
    cue: Clashes form a band with ragged ends, while the safe pairs form two plain triangles.
    hints:
      - Draw the n × n grid of pairs of days, and shade the clashes.
      - What shape is left unshaded?
    steps:
      - question: |
          Safe pairs are easier to count. In how many pairs is the second team's day exactly
          {{k + 1}} after the first's?
        answer: n - k - 1
        why: The first day can be anything from 1 to {{n - k - 1}}.
      - question: In how many is it {{k + 1}} or more after?
        answer: (n - k) * (n - k - 1) / 2
        why: Each longer gap has one pair fewer, so add 1 + 2 + … + ({{n - k - 1}}).
      - question: What is the probability of a clash?
        kind: probability
        answer: 1 - (n - k) * (n - k - 1) / n^2
        why: Double the count for the other order, divide by n² and take the complement.
    headline: Remove two triangles of safe pairs from the grid, which leaves {{answer}}.
    solution: |
      The n² ordered pairs of days are equally likely, and the clashes form a band along the
      diagonal.

      The second day is d after the first in n − d pairs. Adding over d > {{k}} gives a triangle of
      {{(n - k) * (n - k - 1) / 2}} safe pairs, and its mirror image has as many. So a clash has
      probability {{answer}}.
    general: |
      Two independent uniform picks from 1 to n differ by at most k with probability 1 − (n − k)(n −
      k − 1)/n², for k < n.
    sanity: At n = {{k + 1}} every pair clashes, and the formula gives 1.
