set: core
problems:
  - id: lost-boarding-pass
    title: The lost boarding pass
    classic: airplane seat problem
    archetype: puzzle
    patterns: [symmetry, first-step]
    topic: exchangeability
    difficulty: 3
    family: interchangeable-seats
    kind: probability
    follow_up: lost-boarding-pass-displaced
    params:
      seats: 6..11
      behind: 0..3
    let:
      turn: seats - behind
    question: |
      The {{seats}} passengers of a full {{seats}}-seat plane board one at a time. The first has
      lost his boarding pass and takes any of the {{seats}} seats uniformly at random. Each
      of the others takes their own seat if it is free, and otherwise a uniformly
      random free one. You are number {{turn}} in the queue. What is the probability that
      you get your own seat?
    answer: (behind + 1) / (behind + 2)
    model: |
      taken = zeros(seats)
      taken[randint(0, seats - 1)] = 1
      for passenger in range(1, turn - 1):
          seat = passenger
          while taken[seat]:
              seat = randint(0, seats - 1)
          taken[seat] = 1
      return not taken[turn - 1]
    known:
      - params: {seats: 100, behind: 0}
        answer: 1/2
    traps:
      - answer: 1 - 1/seats
        name: case left out
        why: That is the chance that the first passenger misses your seat. Someone he displaces may still take it.
      - answer: 1/2
        name: special case for general
        why: One half is the answer for the last passenger only. Earlier ones do better.
    cue: Anyone choosing at random treats all the free seats alike, whoever owns them.
    hints:
      - When your turn comes, which seats could possibly still be free?
      - Consider the first passenger's seat, yours, and those of anyone behind you. How many of them are taken?
    headline: Exactly one of {{behind + 2}} interchangeable seats has gone when you board, so yours is free with probability {{answer}}.
    solution: |
      When you board, the seat of everyone ahead of you but the first passenger is taken,
      either by its owner or before the owner arrived. That accounts for {{turn - 2}} of the
      {{turn - 1}} seats in use.

      So just one of the other {{behind + 2}} is taken. These belong to the first passenger, to
      you and to anyone behind you. Nobody so far has had a reason to prefer one of them, so
      each is equally likely to be the one.

      Yours is free with probability 1 − 1/{{behind + 2}} = {{answer}}.
    general: |
      A passenger other than the first, with j people behind, gets their own seat with probability
      (j + 1)/(j + 2).
    sanity: The second passenger would get 1 − 1/{{seats}}, since only the first can take that seat.
    steps:
      - question: When you board, how many seats are certain to be taken, whatever happened?
        answer: turn - 2
        why: Passengers 2 to {{turn - 1}} each took their own seat or found it taken.
      - question: Of the other {{behind + 2}} seats, yours among them, how many are taken?
        answer: 1
        why: "{{turn - 1}} people are seated, and the certain seats hold all but one."
      - question: What is the probability that yours is free?
        kind: probability
        answer: (behind + 1) / (behind + 2)
        why: Nobody so far has preferred any of those seats, so each is equally likely to be the taken one.

  - id: lost-boarding-pass-displaced
    title: How many sit in the wrong seat
    classic: airplane seat problem
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 4
    family: interchangeable-seats
    kind: number
    params:
      seats: 6..11
    question: |
      The {{seats}} passengers of a full {{seats}}-seat plane board one at a time. The first has
      lost his boarding pass and takes any of the {{seats}} seats uniformly at random. Each
      of the others takes their own seat if it is free, and otherwise a uniformly
      random free one. What is the expected number of passengers, the first included,
      who end up in a seat that is not theirs?
    answer: harmonic(seats - 1)
    unit: passengers
    model: |
      taken = zeros(seats)
      seat = randint(0, seats - 1)
      taken[seat] = 1
      wrong = 0 + (seat != 0)
      for passenger in range(1, seats):
          seat = passenger
          while taken[seat]:
              seat = randint(0, seats - 1)
          taken[seat] = 1
          wrong += seat != passenger
      return wrong
    traps:
      - answer: harmonic(seats)
        name: edge effect ignored
        why: That counts the first passenger as always wrong. He picks his own seat 1 time in {{seats}}.
      - answer: harmonic(seats) - 1
        name: case left out
        why: That leaves out the first passenger.
    cue: Anyone choosing at random treats all the free seats alike, which fixes each passenger's chance.
    hints:
      - Find each passenger's chance of being in the wrong seat.
      - When a passenger with j people behind her boards, just one seat is taken out of hers, theirs and the first passenger's.
    headline: A passenger with j people behind is displaced with probability 1/(j + 2); with the first passenger's share that makes {{answer}}.
    solution: |
      Take a passenger other than the first, with j people behind her. When she boards,
      exactly one of j + 2 seats is taken: the first passenger's, hers and those j. Nobody
      has had a reason to prefer any of these, so it is hers with probability 1/(j + 2).

      From the back of the queue forwards these chances are 1/2, 1/3, …, 1/{{seats}}. The first
      passenger is wrong with probability 1 − 1/{{seats}}.

      Adding the indicators, the 1/{{seats}} cancels and leaves
      1 + 1/2 + … + 1/{{seats - 1}} = {{answer}}.
    general: With n seats the mean is 1 + 1/2 + … + 1/(n − 1), which grows like ln n.
    sanity: With two seats both are right or both are wrong, with equal chance, which gives 1.
    steps:
      - question: What is the probability that the first passenger sits in a wrong seat?
        kind: probability
        answer: 1 - 1/seats
        why: Only one of the {{seats}} seats is his.
      - question: What is the probability that the last passenger finds her seat taken?
        kind: probability
        answer: 1/2
        why: The free seat is hers or the first passenger's, and nobody has preferred either.
      - question: What is that probability for the passenger with two people behind her?
        kind: probability
        answer: 1/4
        why: "One of four interchangeable seats is taken: the first passenger's, hers and those two. With j behind, it is 1/(j + 2)."
      - question: What is the expected number in wrong seats?
        unit: passengers
        answer: harmonic(seats - 1)
        why: Add 1/2 + … + 1/{{seats}} to the first passenger's chance.
        topic: linearity-of-expectation

  - id: keys-locked-in-boxes
    title: Keys locked in the boxes
    archetype: puzzle
    patterns: [symmetry]
    topic: exchangeability
    difficulty: 5
    family: interchangeable-seats
    kind: probability
    params:
      boxes: [9, 10, 12]
      forced: [2, 3]
      wanted: 2..4
    let:
      marked: forced + wanted
    question: |
      Each of {{boxes}} boxes has its own key. The keys are shuffled uniformly, one is put in
      each box, and all the boxes are snapped shut. You force open {{forced}} boxes, and go
      on to use every key that you find. Your valuables are spread over {{wanted}} particular
      boxes, none of which you forced. What is the probability that you recover
      all your valuables?
    answer: forced / marked
    model: |
      key_in = shuffle(range(boxes))
      opened = zeros(boxes)
      for start in range(forced):
          box = start
          while not opened[box]:
              opened[box] = 1
              box = key_in[box]
      return all(opened[forced:marked])
    traps:
      - answer: (forced / (forced + 1))^wanted
        name: assumed independence
        why: That multiplies the chances for the separate boxes. A long chain of keys helps with all of them.
      - answer: forced / boxes
        name: wrong event
        why: That is the chance of opening every box. You need only {{wanted}} more.
    cue: In a uniform shuffle, every key not yet seen is equally likely to turn up next.
    hints:
      - A box that is neither forced nor wanted only passes you on to another key. Ignore those boxes.
      - Follow one chain of keys at a time. A chain ends when it turns up the key of a forced box.
      - In what order do the {{marked}} keys that matter come to light? Which sort must be last?
    headline: You succeed when the last of the {{marked}} keys that matter belongs to a forced box, which has probability {{answer}}.
    solution: |
      Look in one forced box and follow the keys until you find the key of a forced box,
      which is of no use. Then start on the next forced box. You are stuck for good once
      the last of the {{forced}} useless keys has been found.

      Each new key is uniform among those not yet seen. If you went on to force the remaining
      boxes, the keys would therefore appear in a uniformly random order.

      You succeed when the {{wanted}} wanted keys all come before the last useless one: that is,
      when the last of these {{marked}} keys is useless. The chance is {{answer}}, whatever the
      number of boxes.
    general: With f boxes forced and w others wanted, the chance is f/(f + w), however many boxes there are.
    sanity: With two boxes, one forced and one wanted, the keys must be swapped, which gives 1/2.
    steps:
      - question: Look inside one open box at a time. Call the key of a forced box useless. How many useless keys have you found when you run out of boxes to look in?
        answer: forced
        why: You start with {{forced}} boxes to look in. A useful key replaces the box just searched, and a useless one does not.
      - question: Each key found is uniform among those unseen, so imagine all the keys in a shuffled row. Success depends on the relative order of only some keys. How many?
        answer: marked
        why: You need the {{wanted}} wanted keys before the last of the {{forced}} useless ones. The rest only delay matters.
      - question: What is the probability that you recover everything?
        kind: probability
        answer: forced / marked
        why: The last of those {{marked}} keys must be a useless one.
