set: core
problems:
  - id: birthday-near-clash
    title: Birthdays side by side
    classic: near-birthday problem
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 5
    family: gaps-between-choices
    kind: probability
    cases:
      - {days: 12, unit: month, at: in}
      - {days: 52, unit: week, at: in}
      - {days: 365, unit: day, at: on}
    params:
      people: [3, 4, 5, 6, 8, 10, 15, 20, 23]
    where: days / 4 < people^2 < 1.5 * days
    let:
      apart: perm(days - people - 1, people - 1) / days^(people - 1)
    question: |
      Take a year to have {{days}} {{unit}}s, with the last next to the first. Each of
      {{people}} people has a birthday that is equally likely to fall {{at}} any {{unit}},
      independently of the others. What is the exact probability that some two of them
      have birthdays {{at}} the same {{unit}} or {{at}} neighbouring {{unit}}s?
    answer: 1 - apart
    model: |
      born = sorted(die(days, size=people))
      return min(diff(born)) <= 1 or born[0] + days - born[people - 1] <= 1
    traps:
      - answer: 1 - perm(days, people) / days^people
        name: case left out
        why: That counts only birthdays {{at}} the very same {{unit}}.
      - answer: apart
        name: complement forgotten
        why: That is the chance that every two birthdays are well apart.
    cue: Any of many pairs could be close, so count the arrangements in which all are spread out.
    hints:
      - Count the well-spread arrangements. Placing people one by one fails, because the blocked {{unit}}s can overlap.
      - Fix one person's birthday, and go round the year looking at the gaps between birthdays.
      - Every gap holds an empty {{unit}}. Delete one from each gap and see what is left.
    steps:
      - question: |
          Suppose no two birthdays are the same or neighbours. Then the {{unit}} after each birthday
          is empty, and says nothing new. Delete those. How many places are left on the calendar?
        answer: days - people
        why: |
          One goes for each person. In the shorter year, the only rule left is that the birthdays
          differ.
      - question: |
          Fix the first person's birthday. In how many ways can the other people take different free
          {{unit}}s of that shorter year?
        answer: perm(days - people - 1, people - 1)
        why: |
          They choose in turn from {{days - people - 1}}. Putting the deleted {{unit}}s back gives
          each well-spaced outcome once.
      - question: |
          In the full year, what is the probability that some two birthdays are the same or
          neighbours?
        kind: probability
        answer: 1 - apart
        why: |
          Divide the count by {{days}}^{{people - 1}} to get {{apart}}, and take the complement.
    headline: Fix one birthday, delete an empty {{unit}} from each gap, and count distinct choices; the complement is {{answer}}.
    solution: |
      Fix the first person's birthday. The other {{people - 1}} have {{days}}^{{people - 1}} equally likely outcomes.

      If no two are close, each of the {{people}} gaps round the year holds an empty {{unit}}. Delete one from
      each gap. That leaves {{days - people}} {{unit}}s, one of them the first person's, and the only rule left is that
      the birthdays differ. Putting the {{unit}}s back reverses this, so nothing is lost or counted twice.

      The others therefore take different {{unit}}s out of {{days - people - 1}}, in
      {{days - people - 1}}!/{{days - 2 * people}}! ways. Dividing by {{days}}^{{people - 1}} gives {{apart}}, and the answer is
      1 − {{apart}} = {{answer}}.
    general: |
      For k people and a circular year of d ≥ 2k days, no two birthdays are the same or adjacent
      with probability (d − k − 1)!/((d − 2k)! d^(k − 1)).
    sanity: For two people the formula gives 3/{{days}}, the same {{unit}} or the one on either side.

  - id: lottery-consecutive-numbers
    title: Consecutive lottery numbers
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    family: gaps-between-choices
    kind: probability
    params:
      n: [15, 20, 25, 30, 40]
      k: 4..5
    let:
      apart: comb(n - k + 1, k) / comb(n, k)
    question: |
      A lottery draws {{k}} different numbers at random from 1 to {{n}}. What is the
      probability that the numbers drawn include two that differ by exactly 1?
    answer: 1 - apart
    model: |
      drawn = sorted(sample(range(1, n + 1), k))
      return min(diff(drawn)) == 1
    known:
      - {params: {n: 49, k: 6}, answer: 0.4952}
    traps:
      - answer: k * (k - 1) / n
        name: overlap counted twice
        why: That is the expected number of consecutive pairs, which counts some draws several times.
      - answer: 1 - comb(n - k, k) / comb(n, k)
        name: off by one
        why: The {{n - k}} undrawn numbers leave {{n - k + 1}} gaps, counting both ends.
    cue: Neighbours could turn up anywhere, and more than once, so count the draws with none.
    hints:
      - Count the draws in which no two numbers are neighbours.
      - Lay out the {{n - k}} undrawn numbers as blank counters. Where can the drawn ones go?
    steps:
      - question: |
          Draws with no neighbours are easier to count. Lay the undrawn numbers in a row. How many
          gaps could hold drawn numbers, counting both ends?
        answer: n - k + 1
        why: |
          A row of {{n - k}} has one more gap than it has numbers.
      - question: |
          How many draws have no two neighbours?
        answer: comb(n - k + 1, k)
        why: |
          Two numbers in one gap would be neighbours, so choose {{k}} different gaps.
      - question: |
          What is the probability that a draw does include neighbours?
        kind: probability
        answer: 1 - apart
        why: |
          Divide by all {{comb(n, k)}} draws, and take the complement.
    headline: Draws with no neighbours use different gaps between the undrawn numbers; the rest have probability {{answer}}.
    solution: |
      Lay the {{n - k}} undrawn numbers in a row. They leave {{n - k + 1}} gaps, counting the ends. A draw has no
      neighbours exactly when its {{k}} numbers sit in different gaps, which can happen in
      C({{n - k + 1}}, {{k}}) = {{comb(n - k + 1, k)}} ways.

      There are C({{n}}, {{k}}) = {{comb(n, k)}} draws, so the answer is 1 − {{comb(n - k + 1, k)}}/{{comb(n, k)}} = {{answer}}.
    general: Of the C(n, k) ways to choose k numbers from 1 to n, C(n − k + 1, k) have no two consecutive.
    sanity: With two numbers drawn the formula gives 2/{{n}}, which is {{n - 1}} neighbouring pairs out of {{comb(n, 2)}}.

  - id: shifts-with-rest-days
    title: Night shifts with rest between
    archetype: puzzle
    topic: counting
    family: gaps-between-choices
    difficulty: 3
    kind: count
    unit: rotas
    params:
      n: [12, 14, 16]
      k: 3..4
      rest: 2..3
    let:
      short: n - (k - 1) * rest
    where: short > k + 1
    question: |
      A doctor must work exactly {{k}} of the next {{n}} nights. Between any two of those shifts she
      needs at least {{rest}} nights off. Nothing is required before the first or after the last.
      How many different rotas are there?
    answer: comb(short, k)
    model: |
      nights = sorted(sample(range(n), k))
      return comb(n, k) * (min(diff(nights)) > rest)
    traps:
      - answer: comb(n - k * rest, k)
        name: edge effect ignored
        why: That also sets rest aside after the last shift. There are only {{k - 1}} gaps between shifts.
      - answer: comb(n - k + 1, k)
        name: constraint ignored
        why: That leaves only one night off between shifts.
    hints:
      - Some nights off are compulsory, and tell you nothing about the rota.
      - Cut those nights out of the calendar. What rule is left?
    steps:
      - question: How many nights off are compulsory, in all?
        answer: (k - 1) * rest
        why: There are {{rest}} in each of the {{k - 1}} gaps between shifts.
      - question: Cut those out of a rota. How long is the calendar that is left?
        answer: short
        why: Any choice of {{k}} of its nights becomes a valid rota when the rest is put back.
      - question: How many rotas are there?
        answer: comb(short, k)
        why: They match the free choices of {{k}} nights from {{short}}, one for one.
    headline: Cut out the compulsory rest and choose freely, in C({{short}}, {{k}}) = {{answer}} ways.
    solution: |
      Delete the {{rest}} nights after each shift but the last. That leaves {{k}} shifts among
      {{short}} nights, with no rule about spacing.

      Putting the nights back undoes this, so it is a bijection, and the count is C({{short}},
      {{k}}) = {{answer}}.
    general: |
      There are C(n − (k − 1)g, k) ways to choose k of n places in a row with at least g unchosen
      places between any two.
    sanity: With only {{k + (k - 1) * rest}} nights there is just one rota, and the formula gives 1.
