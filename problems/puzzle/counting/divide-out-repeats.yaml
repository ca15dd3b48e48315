set: core
problems:
  - id: letters-of-a-word
    title: Rearranging a word's letters
    archetype: puzzle
    topic: counting
    family: divide-out-repeats
    difficulty: 1
    kind: count
    unit: strings
    cases:
      - {word: BANANA, tally: [3, 2, 1]}
      - {word: COFFEE, tally: [2, 2, 1, 1]}
      - {word: SUCCESS, tally: [3, 2, 1, 1]}
      - {word: BALLOON, tally: [2, 2, 1, 1, 1]}
      - {word: ASSESS, tally: [4, 1, 1]}
      - {word: REFEREE, tally: [4, 2, 1]}
    let:
      n: sum(tally)
      repeats: prod(factorial(copies) for copies in tally)
    question: |
      How many different strings can be made by arranging all the letters of {{word}}? They need not
      be words, and {{word}} itself counts.
    answer: factorial(n) / repeats
    model: |
      strings = {""}
      for letter in word:
          strings = {s[:i] + letter + s[i:] for s in sorted(strings) for i in range(len(s) + 1)}
      return len(strings)
    traps:
      - answer: factorial(n)
        name: order counted twice
        why: Swapping two copies of a letter does not make a new string.
      - answer: factorial(n) / prod(tally)
        name: wrong counting formula
        why: The k copies of a letter can be reordered in k! ways, not k.
    hints:
      - Number the copies of each letter, so that all differ. How many orders are there then?
      - How many of those orders look the same once the numbers are rubbed out?
    headline: Divide {{n}}! by the {{repeats}} ways to reorder equal letters, for {{answer}}.
    solution: |
      If all {{n}} letters differed there would be {{n}}! = {{factorial(n)}} orders.

      The letters come in groups of sizes {{tally}}. Reordering within groups changes nothing, so
      each string is counted {{repeats}} times, the product of those factorials. That leaves
      {{answer}}.
    general: |
      n items in groups of a alike, b alike and so on have n!/(a! b! …) orders, the multinomial
      coefficient.
    sanity: For AAB the rule gives 3!/2! = 3, one string for each place of the B.

  - id: class-into-equal-groups
    title: Splitting a class into groups
    archetype: puzzle
    topic: counting
    family: divide-out-repeats
    difficulty: 2
    follow_up: class-with-two-extra
    kind: count
    unit: ways
    params:
      g: 3..6
      k: 2..4
    where: g * k <= 12
    let:
      named: factorial(g * k) / factorial(k)^g
    question: |
      A class of {{g * k}} students is split into {{g}} study groups of {{k}}. The groups have no
      names or order, so all that matters is who is with whom. In how many ways can it be done?
    answer: named / factorial(g)
    model: |
      # The first student not yet placed chooses the rest of her group.
      ways = 1
      for left in range(g * k, 0, -k):
          ways *= comb(left - 1, k - 1)
      return ways
    traps:
      - answer: named
        name: order counted twice
        why: That has a first group, a second and so on, and counts each split in all {{factorial(g)}} orders.
      - answer: named / g
        name: wrong counting formula
        why: The groups can be listed in {{g}}! orders, not {{g}}.
    hints:
      - Line the students up and cut the line into groups.
      - Which changes to the line leave the split as it was?
    headline: Divide {{g * k}}! by the orders within groups and of the groups, for {{answer}}.
    solution: |
      Line the class up in one of {{g * k}}! ways, and cut after every {{k}} students.

      The split is unchanged by reordering within a group, in {{k}}! ways for each, or by reordering
      the groups, in {{g}}! ways. So the count is {{g * k}}!/({{factorial(k)}}^{{g}} ×
      {{factorial(g)}}) = {{answer}}.
    general: |
      gk people form g unnamed groups of k in (gk)!/((k!)^g g!) ways. For pairs that is 1 × 3 × … ×
      (2g − 1).
    sanity: Four students form two pairs in 3 ways, one for each partner of the first, and 4!/(2² × 2) agrees.

  - id: class-with-two-extra
    title: Groups of two sizes
    archetype: puzzle
    topic: counting
    family: divide-out-repeats
    difficulty: 3
    follow_up: class-one-tutor-in-each
    kind: count
    unit: ways
    params:
      g: 3..6
      k: 2..4
    where: g * k <= 12
    let:
      n: g * k + 2
      named: factorial(n) / (factorial(k)^(g - 2) * factorial(k + 1)^2)
    question: |
      A class of {{n}} students is split into {{g}} study groups: two of {{k + 1}}, and
      {{["one", "two", "three", "four"][g - 3]}} of {{k}}. The groups have no names or order, so all
      that matters is who is with whom. In how many ways can it be done?
    answer: named / (2 * factorial(g - 2))
    model: |
      # The first student not yet placed chooses the size of her group, and then the rest of it.
      def splits(small, large):
          left = small * k + large * (k + 1)
          ways = 0 if left else 1
          if small:
              ways += comb(left - 1, k - 1) * splits(small - 1, large)
          if large:
              ways += comb(left - 1, k) * splits(small, large - 1)
          return ways
      return splits(g - 2, 2)
    traps:
      - answer: named / factorial(g)
        name: wrong counting formula
        why: Groups of different sizes are already told apart. Only those of one size can trade places.
      - answer: named
        name: order counted twice
        why: That gives the groups an order, so swapping two of one size counts as a new split.
    hints:
      - First count the splits into numbered rooms, with the two large groups in rooms 1 and 2.
      - How many of those give the same split? Could a large group trade rooms with a small one?
    steps:
      - question: |
          Number the rooms, with the large groups in rooms 1 and 2. In how many ways can the
          students be put in rooms?
        answer: named
        why: Divide {{n}}! by the orders within each room.
      - question: How many of those assignments give any one split?
        answer: 2 * factorial(g - 2)
        why: Groups can trade rooms only with groups of their own size, in 2! × {{g - 2}}! ways.
      - question: How many splits are there?
        answer: named / (2 * factorial(g - 2))
        why: Every split is counted equally often, so divide.
    headline: Only groups of one size are interchangeable, so divide by 2! × {{g - 2}}!, for {{answer}}.
    solution: |
      With numbered rooms, the large groups in the first two, there are
      {{n}}!/({{factorial(k + 1)}}² × {{factorial(k)}}^{{g - 2}}) = {{named}} assignments.

      A split fills the large rooms in 2 ways and the rest in {{g - 2}}!, so it is counted
      {{2 * factorial(g - 2)}} times. That leaves {{answer}}.
    general: |
      With m groups of size s, for each of several sizes, divide n! by the product of (s!)^m m! over
      the sizes.
    sanity: |
      Three students form a pair and a single in 3 ways. Dividing by 2! for the two groups would
      give a nonsensical 1.5.

  - id: class-one-tutor-in-each
    title: A strong student in every group
    archetype: puzzle
    topic: counting
    family: divide-out-repeats
    patterns: [symmetry]
    difficulty: 4
    kind: probability
    symbols: [g]
    params:
      g: 2..6
      k: 2..4
    question: |
      A class of {{g * k}} students is split into {{g}} study groups of {{k}}, with every split
      equally likely. Exactly {{g}} of the students have taken the course before. For any g ≥ 2,
      what is the probability that every group has one of them?
    answer: k^g / comb(g * k, g)
    model: return distinct(sample(range(g * k), g) // k) == g
    traps:
      - answer: factorial(g) / g^g
        name: with replacement assumed
        why: That sends them to groups independently. A group that has one of them has fewer places left.
      - answer: k^g / (comb(g * k, g) * factorial(g))
        name: orders not counted
        why: That counts named groups below the line and unnamed ones above it.
    cue: Every set of places is equally likely to hold the special students, so the others can be ignored.
    hints:
      - Does naming the groups, or the places in them, change any probability?
      - Ask only which places the experienced students take.
    steps:
      - question: |
          Numbering all the places repeats every split equally often, so it does no harm. How many
          sets of places can the experienced students take?
        answer: comb(g * k, g)
        why: Any g of the {{g * k}} places, all equally likely.
      - question: How many of those sets have one place in each group?
        answer: k^g
        why: Each of the g groups offers {{k}} places.
      - question: What is the probability that every group has one?
        kind: probability
        answer: k^g / comb(g * k, g)
        why: Both counts are of unordered sets of places, so divide.
    headline: Choose one place in each group, out of all the sets of g places, for {{answer}}.
    solution: |
      Every split arises from the same number of seatings in numbered places, so take a uniform
      seating instead.

      The experienced students then take a uniform set of g places, one of {{comb(g * k, g)}}. The
      good sets have one of the {{k}} places in each group, and there are {{k^g}}. The ratio is
      {{answer}}.
    general: |
      For g groups of k it is k^g/C(gk, g). With g = 4 and k = 13, that is the chance of 0.105 that
      each bridge player has an ace.
    sanity: |
      With two groups, the second such student must take one of the {{k}} far places among
      {{2 * k - 1}}, and the formula gives {{k / (2 * k - 1)}}.
