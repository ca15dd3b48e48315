set: core
problems:
  - id: test-a-formula-at-the-extremes
    title: Test it at the extremes
    archetype: puzzle
    patterns: []
    topic: probability-rules
    difficulty: 2
    family: interview-routine
    kind: choice
    minutes: 1.5
    question: |
      You are asked for the expected number of different faces seen in k rolls of a
      fair n-sided die. Your working is in a muddle and has produced four candidates.
      With seconds left, you test them on one roll, on a one-sided die and on a huge
      number of rolls. Which survives all three tests?
    options:
      - text: n × (1 − (1 − 1/n)^k)
        right: true
        why: It gives 1 for one roll, 1 for a one-sided die, and tends to n.
      - text: k × (1 − 1/n)^(k − 1)
        name: wrong quantity
        why: It passes for one roll but tends to 0 for many. It counts the faces seen exactly once.
      - text: k − k × (k − 1)/(2n)
        name: approximation for exact
        why: It passes for one roll but turns negative for many. It is an approximation for small k.
      - text: n × k/(n + k)
        name: wrong quantity
        why: It tends to n, as it should, but gives less than 1 for a single roll.
    hints:
      - Decide what each extreme must give before you look at the formulas.
    headline: The extremes must give 1, 1 and n, and only n × (1 − (1 − 1/n)^k) does.
    solution: |
      One roll shows one face. A one-sided die shows one face however often it is rolled.
      Very many rolls show all n. Each wrong candidate fails one of these within seconds.

      Passing is not proof, so give the reason too. Each face is missed with probability
      (1 − 1/n)^k, and adding an indicator for each face seen gives n × (1 − (1 − 1/n)^k).
    sanity: Two tosses of a coin show 1.5 different faces on average, and 2 × (1 − 1/4) agrees.

  - id: talk-through-a-puzzle
    title: Talking through a puzzle
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: probability-rules
    difficulty: 2
    family: interview-routine
    kind: explain
    minutes: 3
    params:
      couples: [5, 8, 10]
    question: |
      An interviewer says: "{{couples}} couples sit down at random at a round table with
      {{2 * couples}} chairs. How many couples do you expect to be side by side?" Answer aloud as
      you would in the room, from your first sentence to your last.
    points:
      - Confirm the set-up, that every seating of the {{2 * couples}} people is equally likely.
      - Name the approach and its cue, an expected count, so one indicator per couple.
      - Give the short answer before the detail, {{2 * couples}}/{{2 * couples - 1}}, just over 1.
      - Derive it, as 2 of the {{2 * couples - 1}} other chairs are next to a given person.
      - Say that the couples are dependent, and why that does not matter for a mean.
      - Test an extreme, such as two couples or a very large table.
    cue: It asks for an expected count of couples, each of which is either together or not.
    hints:
      - Spot the pattern, answer briefly, derive, then test an extreme case.
    headline: Each couple is together with probability 2/{{2 * couples - 1}}, so I expect {{2 * couples}}/{{2 * couples - 1}} couples.
    solution: |
      "I take it that all seatings are equally likely. You want an expected count, so I
      will use one indicator per couple. I get {{2 * couples}}/{{2 * couples - 1}}, just over 1.

      "Seat one partner anywhere. The other is equally likely to be in any of {{2 * couples - 1}}
      chairs, and 2 of them are adjacent. The couples affect one another, but expectations
      add regardless, so I multiply 2/{{2 * couples - 1}} by {{couples}}.

      "As a check, two couples are both together in two of the three ways to pair four chairs,
      and both apart in the third. That is 4/3, as the formula says."
    sanity: For n couples the answer is 2n/(2n − 1), which tends to 1 as the table grows.
