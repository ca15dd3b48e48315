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

  - id: explain-a-suspect-count
    title: Finding the flaw in a quick count
    archetype: puzzle
    topic: probability-rules
    family: interview-routine
    patterns: [complement]
    difficulty: 3
    kind: explain
    minutes: 4
    question: |
      A friend wants the chance that five cards from a standard deck include an ace. "Pick the ace
      in 4 ways and any four other cards in C(51, 4), and divide by C(52, 5). That is 5/13." Without
      working out the true figure first, convince him that this is wrong. Then say what he has
      found, and put it right.
    points:
      - Try the same argument at an extreme, such as 14 or more cards, where it gives more than 1.
      - A hand with two aces is built twice, once with each as the picked ace.
      - So 5/13 is the expected number of aces, and an upper bound on the chance.
      - Count the opposite instead, for 1 − C(48, 5)/C(52, 5), about 0.34.
    cue: The event is at least one ace, which can happen in overlapping ways.
    hints:
      - What does his argument give for a hand of 20 cards?
      - In how many ways does his recipe build a hand with two aces?
    headline: |
      His recipe counts each hand once for each ace in it, so it gives the mean number of aces. The
      chance is about 0.34.
    solution: |
      For a hand of k cards his argument gives k/13. With 20 cards that is more than 1, so the
      method is wrong.

      To find the fault, take one outcome and ask how often the recipe builds it. A hand with two
      aces is built twice, and one with three is built three times. Counting each hand once for each
      ace gives the expected number of aces, 5/13 ≈ 0.385. The factor varies from hand to hand, so
      he cannot divide it out.

      Hands with no ace have no such trouble. There are C(48, 5), so the chance of an ace is 1 −
      C(48, 5)/C(52, 5) ≈ {{1 - comb(48, 5) / comb(52, 5):.3f}}.
    general: For a count X of events, P(X ≥ 1) ≤ E[X], with equality only if two never happen together.
    sanity: For one card there can be no second ace, and both methods give 1/13.
