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
    sanity: With very many faces E(1) tends to e, the mean number of uniform draws up to the first fall.
