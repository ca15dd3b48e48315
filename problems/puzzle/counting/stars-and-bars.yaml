set: core
problems:
  - id: doughnut-box
    title: Filling a box of doughnuts
    classic: stars and bars
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 2
    family: stars-and-bars
    follow_up: doughnut-box-short-stock
    kind: count
    params:
      items: 8..12
      kinds: 4..6
    question: |
      A bakery has plenty of doughnuts in each of {{kinds}} flavours. You buy a box
      of {{items}}. Only the number of each flavour matters, and a flavour may be left
      out. How many different boxes are there?
    answer: comb(items + kinds - 1, kinds - 1)
    unit: boxes
    known:
      - {params: {items: 3, kinds: 4}, answer: 20}
      - {params: {items: 2, kinds: 2}, answer: 3}
    traps:
      - answer: kinds^items
        name: order counted twice
        why: That counts sequences of doughnuts, so one box is counted in every order of packing it.
      - answer: comb(items - 1, kinds - 1)
        name: case left out
        why: That counts only the boxes in which every flavour appears.
      - answer: comb(items + kinds, kinds)
        name: off by one
        why: Separating {{kinds}} flavours takes {{kinds - 1}} dividers, not {{kinds}}.
    hints:
      - Line the doughnuts up by flavour. What is the least you need to write down to describe the box?
      - Write a star for each doughnut and a bar wherever you move on to the next flavour.
    headline: Arrange {{items}} stars and {{kinds - 1}} bars, in {{answer}} ways.
    solution: |
      Write the box as a row of {{items}} stars, cut into {{kinds}} flavours by {{kinds - 1}} bars.
      Two bars side by side, or a bar at an end, mean that a flavour is left out.

      Each box gives one row and each row one box. A row is fixed by which of its
      {{items + kinds - 1}} places hold the bars: C({{items + kinds - 1}}, {{kinds - 1}}) = {{answer}}.
    general: |
      n identical items can be shared among k named kinds in C(n + k − 1, k − 1) ways, if a kind may
      get none.
    sanity: With two flavours the formula gives {{items + 1}}, one box for each count of the first flavour from 0 to {{items}}.

  - id: doughnut-box-short-stock
    title: Doughnuts in short supply
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 4
    family: stars-and-bars
    kind: count
    params:
      items: 8..12
      kinds: 4..6
    let:
      cap: items // 2 - 1
      every: comb(items + kinds - 1, kinds - 1)
      one: comb(items - cap - 1 + kinds - 1, kinds - 1)
      two: comb(items - 2 * (cap + 1) + kinds - 1, kinds - 1)
    where: comb(kinds, 2) * two > 0.03 * (every - kinds * one)
    question: |
      A bakery has exactly {{cap}} doughnuts left in each of {{kinds}} flavours. You buy
      a box of {{items}}. Only the number of each flavour matters, and a flavour may be
      left out. How many different boxes are there?
    answer: every - kinds * one + comb(kinds, 2) * two
    unit: boxes
    known:
      - {params: {items: 8, kinds: 4}, answer: 31}
      - {params: {items: 9, kinds: 5}, answer: 135}
    traps:
      - answer: every
        name: constraint ignored
        why: That includes boxes with more than {{cap}} of a flavour.
      - answer: every - kinds * one
        name: overlap counted twice
        why: A box that overdraws two flavours has been removed twice, so it must be added back once.
    cue: An upper limit is hard to impose directly, while the boxes that break it are easy to count.
    hints:
      - Start with unlimited stock. Which boxes must go?
      - To count boxes with too much of one flavour, put {{cap + 1}} of it in first and fill the rest freely.
      - Can two flavours be overdrawn at once? Can three?
    steps:
      - question: |
          How many boxes would there be with unlimited stock?
        answer: every
        why: |
          Arrange {{items}} stars and {{kinds - 1}} bars.
      - question: |
          How many of those hold more than {{cap}} of one named flavour?
        answer: one
        why: |
          Put in {{cap + 1}} of it first, and choose the other {{items - cap - 1}} freely.
      - question: |
          How many hold more than {{cap}} of each of two named flavours?
        answer: two
        why: |
          Put in {{cap + 1}} of each, and choose what is left freely. Three flavours cannot all be
          overdrawn.
      - question: |
          How many boxes can the bakery really fill?
        answer: every - kinds * one + comb(kinds, 2) * two
        why: |
          Subtract {{one}} for each flavour, and restore {{two}} for each of the {{comb(kinds, 2)}}
          pairs.
    headline: Stars and bars, then inclusion–exclusion on the overdrawn flavours, gives {{answer}}.
    solution: |
      With unlimited stock, stars and bars gives C({{items + kinds - 1}}, {{kinds - 1}}) = {{every}} boxes.

      To overdraw a given flavour, put in {{cap + 1}} of it and choose the other {{items - cap - 1}} freely:
      C({{items - cap + kinds - 2}}, {{kinds - 1}}) = {{one}} ways. Overdrawing a given pair uses up {{2 * cap + 2}},
      leaving C({{items - 2 * cap + kinds - 3}}, {{kinds - 1}}) = {{two}}. Three would need {{3 * cap + 3}} doughnuts, too many.

      By inclusion–exclusion the count is {{every}} − {{kinds}} × {{one}} + {{comb(kinds, 2)}} × {{two}} = {{answer}}.
    general: |
      With n items, k kinds and at most c of each, sum (−1)^j C(k, j) C(n − j(c + 1) + k − 1, k − 1)
      over the j ≥ 0 with j(c + 1) ≤ n.
    sanity: The first {{kinds - 1}} flavours fix the last, so there can be at most {{cap + 1}}^{{kinds - 1}} = {{(cap + 1)^(kinds - 1)}} boxes.

  - id: rolls-never-fall
    title: Rolls that never go down
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 3
    family: stars-and-bars
    kind: probability
    params:
      sides: [4, 6, 8, 10, 12]
      n: 3..4
    question: |
      You roll a fair {{sides}}-sided die {{n}} times. What is the probability that no
      roll is lower than the one before it? Equal rolls are allowed.
    answer: comb(sides + n - 1, n) / sides^n
    model: |
      return min(diff(die(sides, size=n))) >= 0
    traps:
      - answer: comb(sides, n) / sides^n
        name: ties mishandled
        why: That is the chance that the rolls rise strictly.
      - answer: 1 / factorial(n)
        name: ties mishandled
        why: That holds when ties are impossible. With a tie, more than one ordering of the rolls is sorted.
    hints:
      - If you are told how often each face came up, how many orders of those rolls qualify?
      - Count the ways to share {{n}} rolls among {{sides}} faces.
    steps:
      - question: |
          You are told how many times each face came up. How many sequences with that tally never
          fall?
        answer: 1
        why: |
          Only the sorted one, so you can count tallies instead of sequences.
      - question: |
          How many different tallies can {{n}} rolls have?
        answer: comb(sides + n - 1, n)
        why: |
          Share {{n}} stars among {{sides}} faces, using {{sides - 1}} bars.
      - question: |
          What is the probability that the rolls never fall?
        kind: probability
        answer: comb(sides + n - 1, n) / sides^n
        why: |
          Divide by the {{sides^n}} sequences, since it is those that are equally likely.
    headline: Each tally of faces has exactly one sorted order, so count tallies by stars and bars, for {{answer}}.
    solution: |
      A sequence that never falls is fixed by how many times each face appears. So the good
      sequences match the ways to share {{n}} identical stars among {{sides}} faces, using {{sides - 1}} bars:
      C({{sides + n - 1}}, {{n}}) = {{comb(sides + n - 1, n)}}.

      It is the {{sides}}^{{n}} = {{sides^n}} sequences, not the tallies, that are equally likely.
      So the probability is {{comb(sides + n - 1, n)}} out of {{sides^n}}, or {{answer}}.
    general: |
      n rolls of a fair s-sided die never fall with probability C(s + n − 1, n)/sⁿ, and rise
      strictly with probability C(s, n)/sⁿ.
    sanity: With very many sides ties vanish and the answer falls to 1/{{n}}! = {{1/factorial(n)}}.

  - id: chapters-into-volumes
    title: Binding chapters into volumes
    archetype: puzzle
    topic: counting
    family: stars-and-bars
    difficulty: 2
    kind: count
    symbols: [n]
    params:
      n: 1..12
    question: |
      A novel has {{n}} chapters, where n ≥ 1. A publisher binds them, in order and whole, into one
      or more volumes, none of them empty. In how many ways can this be done?
    answer: 2^(n - 1)
    model: |
      ways = [1] + [0] * n
      for chapters in range(1, n + 1):
          for last_volume in range(1, chapters + 1):
              ways[chapters] += ways[chapters - last_volume]
      return ways[n]
    traps:
      - answer: 2^n
        name: off by one
        why: There is no choice after the last chapter, where a volume must end.
      - answer: 2^(n - 1) - 1
        name: case left out
        why: A single volume counts too.
    hints:
      - Write the chapters as a row of stars. Where can a volume end?
      - Does a break in one place restrict the breaks elsewhere?
    headline: Each of the n − 1 gaps has a break or not, so {{answer}}.
    solution: |
      A binding is fixed by which of the n − 1 gaps between chapters hold a bar, and every set of
      gaps gives a binding.

      So bindings match the subsets of n − 1 things, one for one, and there are {{answer}}.
    general: |
      n can be written as an ordered sum of k positive whole numbers in C(n − 1, k − 1) ways, and of
      any number of them in 2^(n − 1).
    sanity: Three chapters can be bound as 3, 2 + 1, 1 + 2 or 1 + 1 + 1, which is 2².
