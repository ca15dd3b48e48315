set: core
problems:
  - id: people-with-a-birthday-twin
    title: People who share a birthday
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 3
    family: occupancy-indicators
    kind: number
    params:
      people: [30, 35, 40, 45, 50, 60]
    let:
      shares: 1 - (364/365)^(people - 1)
    question: |
      The birthdays of {{people}} people are independent and uniform over 365 days.
      Everyone who shares a birthday with somebody else in the group stands up.
      What is the expected number of people standing?
    answer: people * shares
    unit: people
    model: |
      days = die(365, size=people)
      return sum(count(days, day) > 1 for day in days)
    traps:
      - answer: people * (people - 1) / 365
        name: overlap counted twice
        why: |
          That is twice the expected number of matching pairs. It is near, but counts
          a person with two matches twice.
      - answer: people * (1 - shares)
        name: complement forgotten
        why: That is the expected number still sitting.
    cue: It asks for an expected head count, and each person either stands or does not.
    hints:
      - Look at one person. What has to happen for them to stay seated?
      - Each of the other {{people - 1}} must miss that person's birthday.
    headline: Each person stands with probability 1 − (364/365)^{{people - 1}}, so {{people}} times that, {{answer}}.
    solution: |
      Put an indicator on each person, not on each pair, since people are what is counted.

      A person stays seated when all {{people - 1}} others miss their birthday. The others
      are independent, so this has probability (364/365)^{{people - 1}}, and the person
      stands with probability {{shares}}.

      Adding over people gives {{people}} × (1 − (364/365)^{{people - 1}}) = {{answer}}.
    sanity: |
      It is a little under twice the expected number of matching pairs,
      {{people * (people - 1) / 365:.2f}}, because three on one day make three pairs but only three people.
    steps:
      - question: What is the probability that a given person stands?
        kind: probability
        answer: shares
        why: They stay seated only if all {{people - 1}} others miss their birthday.
      - question: What is the expected number of people standing?
        unit: people
        answer: people * shares
        why: Add one indicator for each person. Their dependence does not affect the mean.

  - id: lift-stop-count
    title: How often the lift stops
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 2
    family: occupancy-indicators
    kind: number
    follow_up: lift-stop-variance
    params:
      riders: 3..6
      floors: [4, 5, 6, 8, 10]
    let:
      skipped: (1 - 1/floors)^riders
    question: |
      {{riders}} people enter a lift at ground level. Each independently chooses one of
      the {{floors}} floors above, uniformly at random. The lift goes up, stopping once at
      each floor that was chosen. What is the expected number of stops?
    answer: floors * (1 - skipped)
    unit: stops
    model: |
      return distinct(die(floors, size=riders))
    traps:
      - answer: floors * skipped
        name: complement forgotten
        why: That is the expected number of floors where the lift does not stop.
      - answer: riders
        name: overlap counted twice
        why: That gives each person a stop of their own. People who choose the same floor share one.
    cue: It asks for an expected count of floors, each of which is either chosen or not.
    hints:
      - Think about one floor rather than one person.
      - What is the chance that nobody chooses the top floor?
    headline: Each of {{floors}} floors is chosen with probability 1 − ({{1 - 1/floors}})^{{riders}}, so {{answer}}.
    solution: |
      Put an indicator on each floor. One person avoids it with probability
      {{1 - 1/floors}}, so all {{riders}} do with probability ({{1 - 1/floors}})^{{riders}} = {{skipped}}.

      The lift stops there otherwise. Adding over the floors gives
      {{floors}} × (1 − {{skipped}}) = {{answer}}.
    sanity: It is below {{min(riders, floors)}}, since there cannot be more stops than people or floors.
