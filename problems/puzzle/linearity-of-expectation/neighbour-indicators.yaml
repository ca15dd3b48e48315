set: core
problems:
  - id: streaks-in-coin-tosses
    title: Counting streaks
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 2
    family: neighbour-indicators
    kind: number
    follow_up: streaks-in-coin-tosses-variance
    params:
      tosses: [6, 8, 10, 12]
      p: [1/3, 1/4, 1/5, 2/3, 3/4]
    let:
      change: 2 * p * (1 - p)
    question: |
      A coin that lands heads with probability {{p}} is tossed {{tosses}} times. The record is
      split into streaks, a new one starting whenever the face changes, so HHTHH has
      three. What is the expected number of streaks?
    answer: 1 + (tosses - 1) * change
    unit: streaks
    model: |
      last = flip(p)
      streaks = 1
      for i in range(tosses - 1):
          face = flip(p)
          streaks += face != last
          last = face
      return streaks
    known:
      - params: {tosses: 10, p: 1/2}
        answer: 11/2
    traps:
      - answer: (tosses - 1) * change
        name: off by one
        why: That is the expected number of changes. The first toss starts a streak too.
      - answer: 1 + (tosses - 1) * p * (1 - p)
        name: case left out
        why: That counts changes in one direction only. Both HT and TH start a streak.
    cue: It asks for an expected count, and each toss either starts a streak or does not.
    hints:
      - Count the places where a streak starts.
      - What is the chance that two neighbouring tosses differ?
    headline: One streak to begin with, plus {{tosses - 1}} chances of {{change}} to start another, so {{answer}}.
    solution: |
      Each streak has exactly one first toss, so count those. Toss 1 always starts one.
      A later toss does if it differs from the toss before, by HT or TH, which has
      probability 2 × {{p}} × {{1 - p}} = {{change}}.

      There are {{tosses - 1}} later tosses, so the mean is 1 + {{tosses - 1}} × {{change}} = {{answer}}.
    general: |
      n independent tosses with heads chance p have 1 + 2(n − 1)p(1 − p) streaks on average.
    sanity: A coin that always lands heads gives 1, and a fair coin gives the most, {{(tosses + 1) / 2:decimal}}.

  - id: sunny-spells-for-a-hike
    title: Overlapping good spells
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 1
    family: neighbour-indicators
    kind: number
    params:
      days: [10, 14, 20, 30]
      spell: [2, 3]
      p: [1/2, 1/3, 2/3]
    let:
      starts: days - spell + 1
    question: |
      Each day of a {{days}}-day holiday is sunny with probability {{p}}, independently.
      A hike needs {{spell}} sunny days in a row, all within the holiday. Looking back
      afterwards, on how many different days could you have started it, on average?
    answer: starts * p^spell
    unit: days
    model: |
      in_a_row = 0
      chances = 0
      for day in range(days):
          in_a_row = in_a_row + 1 if flip(p) else 0
          chances += in_a_row >= spell
      return chances
    traps:
      - answer: days * p^spell
        name: off by one
        why: That allows a start on any day. The hike must end by day {{days}}.
      - answer: (days // spell) * p^spell
        name: case left out
        why: That cuts the holiday into separate blocks. A hike may start in the middle of a block.
    cue: It asks for an average count of days, each of which either works or does not.
    hints:
      - Which days leave enough time for the hike?
      - What is the chance that one such day works? Overlaps do not affect the mean.
    headline: There are {{starts}} possible starts, each working with probability {{p^spell}}, so {{answer}}.
    solution: |
      The hike can start on days 1 to {{starts}}. A given start works when {{spell}} particular
      days are sunny, with probability ({{p}})^{{spell}} = {{p^spell}}.

      Neighbouring starts share days and are dependent, but the means of their indicators
      still add: {{starts}} × {{p^spell}} = {{answer}}.
    general: |
      In n independent trials with chance p, the mean number of places where k ≤ n successes in a row start is
      (n − k + 1)p^k.
    sanity: If every day were sunny, all {{starts}} starts would work.

  - id: unwatched-guards-in-a-row
    title: Nobody is looking
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 3
    family: neighbour-indicators
    kind: number
    params:
      guards: [6, 8, 9, 12, 16]
      p: [1/3, 1/4, 1/5]
    let:
      middle: p * (1 - p)
    question: |
      {{guards}} guards stand in a row from west to east. The two at the ends each watch
      their only neighbour. Each of the others independently watches the neighbour to
      the east with probability {{p}}, and otherwise the neighbour to the west. What is
      the expected number of guards whom nobody watches?
    answer: 1 + (guards - 4) * middle
    unit: guards
    model: |
      watched = zeros(guards)
      watched[1] = 1
      watched[guards - 2] = 1
      for guard in range(1, guards - 1):
          watched[guard + 1 if flip(p) else guard - 1] = 1
      return count(watched, 0)
    traps:
      - answer: guards * middle
        name: edge effect ignored
        why: That would hold in a circle. In a row the two guards at each end are different.
      - answer: 1 + (guards - 2) * middle
        name: edge effect ignored
        why: That handles the end guards but not their neighbours, who are always watched.
    cue: It asks for an expected count of guards, each of whom is either watched or not.
    hints:
      - Find each guard's chance of being unwatched. The chances need not be equal.
      - There are three sorts of guard. What is special about the second from each end?
    headline: The two ends contribute 1 between them, their neighbours 0, and the other {{guards - 4}} guards {{middle}} each, so {{answer}}.
    solution: |
      The western end guard is unwatched when his neighbour looks east, with probability
      {{p}}. The eastern one is unwatched with probability {{1 - p}}. These add to 1.

      The guard next to each end is always watched, and contributes 0.

      Each of the other {{guards - 4}} is unwatched when both neighbours look away, with
      probability {{1 - p}} × {{p}} = {{middle}}.

      Adding the indicators gives 1 + {{guards - 4}} × {{middle}} = {{answer}}.
    general: |
      A row of n ≥ 4 guards has 1 + (n − 4)p(1 − p) unwatched on average. A circle of n ≥ 3 has np(1 − p).
    sanity: If everyone who could looked east, only the western end guard would be unwatched, and the formula gives 1.
    steps:
      - question: What is the probability that the third guard from the west is unwatched?
        kind: probability
        answer: middle
        why: One neighbour must look west and the other east.
      - question: Among the two end guards and their two neighbours, what is the expected number unwatched?
        answer: 1
        why: The ends have chances {{p}} and {{1 - p}}, and their neighbours are always watched.
      - question: What is the expected number unwatched in the whole row?
        unit: guards
        answer: 1 + (guards - 4) * middle
        why: Add the chance for each of the other {{guards - 4}} guards.
