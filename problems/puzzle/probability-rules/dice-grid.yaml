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
