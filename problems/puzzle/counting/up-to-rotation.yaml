set: core
problems:
  - id: couples-at-a-round-table
    title: Seating plans for a round table
    archetype: puzzle
    topic: counting
    family: up-to-rotation
    patterns: [symmetry]
    difficulty: 2
    kind: count
    unit: plans
    params:
      n: 6..8
      couples: 2..3
    question: |
      You seat {{n}} guests evenly round a table. Among them are {{couples}} couples, and each
      couple must sit side by side. Two plans are the same if one is a rotation of the other, but
      mirror images differ. How many plans are there?
    answer: factorial(n - couples - 1) * 2^couples
    model: |
      # Seats are counted from guest 0, whose partner is the first to be seated here.
      seats = sample(range(1, n), 2 * couples - 1)
      together = seats[0] == 1 or seats[0] == n - 1
      for i in range(1, couples):
          together = together and abs(seats[2 * i] - seats[2 * i - 1]) == 1
      return factorial(n - 1) * together
    known:
      - {params: {n: 6, couples: 2}, answer: 24}
      - {params: {n: 7, couples: 3}, answer: 48}
    traps:
      - answer: factorial(n - couples) * 2^couples
        name: order counted twice
        why: That is for a row. Round a table, {{n - couples}} of those orders are rotations of one another.
      - answer: factorial(n - couples - 1)
        name: orders not counted
        why: Each couple can sit either way round.
    cue: Turning the table changes nothing, so one guest can be fixed.
    hints:
      - Glue each couple into one block.
      - Fix one block, to stop the table from turning.
    headline: Arrange {{n - couples}} blocks in a ring and let each couple swap, for {{answer}}.
    solution: |
      Gluing the couples leaves {{n - couples}} different blocks. Fix one of them and read the rest
      clockwise, in {{n - couples - 1}}! = {{factorial(n - couples - 1)}} orders.

      Each couple can sit two ways round, which multiplies that by {{2^couples}} and gives
      {{answer}}.
    general: |
      n different things form (n − 1)! rings, up to rotation. With c pairs kept together and n ≥ 3,
      there are 2^c (n − c − 1)!.
    sanity: With three guests and one couple the formula gives 2, which is both of the possible plans.

  - id: lamps-on-a-wheel
    title: Coloured lamps on a wheel
    archetype: puzzle
    topic: counting
    family: up-to-rotation
    classic: necklace counting
    patterns: [symmetry]
    difficulty: 3
    kind: count
    symbols: [c]
    params:
      c: 2..7
      p: [3, 5, 7, 11]
    question: |
      A wheel has {{p}} evenly spaced lamps, and each is set to one of {{c}} colours, where c ≥ 2.
      Colours may repeat. Two settings are the same pattern if turning the wheel takes one to the
      other. The wheel cannot be flipped over. How many patterns are there?
    answer: (c^p - c) / p + c
    known:
      - {params: {c: 2, p: 5}, answer: 8}
      - {params: {c: 3, p: 5}, answer: 51}
      - {params: {c: 3, p: 7}, answer: 315}
    traps:
      - answer: c^p / p
        name: special case for general
        why: A setting in one colour looks the same at every turn, so it is counted once and not {{p}} times.
      - answer: (c^p - c) / p
        name: case left out
        why: That leaves out the patterns in a single colour.
    cue: Settings that differ by a turn are to be counted once.
    hints:
      - Does every pattern come from the same number of settings?
      - Which settings are unchanged by some turn? Note that {{p}} is prime.
    steps:
      - question: Hold the wheel still. How many settings are there?
        answer: c^p
        why: Each lamp has c choices.
      - question: How many of them are unchanged by some turn of less than a full circle?
        answer: c
        why: As {{p}} is prime, repeating such a turn takes a lamp to every position, so all have one colour.
      - question: How many patterns are there?
        answer: (c^p - c) / p + c
        why: The other settings fall into groups of {{p}}. Each single colour is a group by itself.
    headline: Set the c plain settings aside and divide the rest by {{p}}, for {{answer}}.
    solution: |
      There are {{c^p}} settings. If some turn leaves one unchanged, so does repeating that turn. As
      {{p}} is prime, this carries a lamp to every position, so the setting is all one colour.

      Those c settings are a pattern each. Every other pattern comes from exactly {{p}} settings, so
      the total is {{answer}}.
    general: |
      A ring of a prime number p of places has (c^p − c)/p + c patterns. That this is a whole number
      is Fermat's little theorem.
    sanity: With one colour the formula gives 1.

  - id: ways-to-paint-a-cube
    title: Painting a cube
    archetype: puzzle
    topic: counting
    family: up-to-rotation
    classic: Burnside's lemma
    patterns: [symmetry]
    difficulty: 4
    minutes: 7
    kind: count
    unit: cubes
    params:
      c: 2..7
    let:
      fixed: c^6 + 3 * c^4 + 12 * c^3 + 8 * c^2
    question: |
      Each face of a cube is painted in one of {{c}} colours. Colours may repeat, and need not all
      be used. Two cubes are the same if one can be turned in space to look like the other. How many
      different cubes are there?
    answer: fixed / 24
    known:
      - {params: {c: 2}, answer: 10}
      - {params: {c: 3}, answer: 57}
      - {params: {c: 4}, answer: 240}
    traps:
      - answer: c^6
        name: order counted twice
        why: That counts a cube again in each position that looks different.
      - answer: comb(c + 5, 6)
        name: case left out
        why: That counts only how many faces have each colour. Two red faces can be adjacent or opposite.
    cue: Colourings that differ by a rotation are to be counted once.
    hints:
      - Dividing by the number of rotations fails, because symmetric cubes have fewer different positions.
      - Count the pairs of a colouring and a rotation that leaves it unchanged. How many does each cube supply?
      - Sort the rotations by their axes, which pass through faces, edges or corners.
    steps:
      - question: In how many positions can a cube be put back in its place, counting the one it had?
        answer: 24
        why: Any of 6 faces goes on top, in any of 4 turns.
      - question: |
          A cube with one red face and five blue has 6 different-looking positions. How many of the
          rotations leave one of those unchanged?
        answer: 4
        why: |
          Positions times unchanging rotations is 24 for every cube. So count pairs of a colouring
          and a rotation that fixes it, and divide by 24.
      - question: |
          With {{c}} colours, how many colourings are unchanged by a given quarter turn about an
          axis through two faces?
        answer: c^3
        why: |
          The four side faces must match, and the two on the axis are free. Each cycle of faces
          takes one colour.
      - question: Do the same for the other rotations. How many different cubes are there?
        answer: fixed / 24
        why: |
          The identity fixes c⁶, 3 half turns about faces c⁴, 6 quarter turns and 6 edge flips c³,
          and 8 corner turns c². These add to {{fixed}}.
    headline: Average, over the 24 rotations, the number of colourings left unchanged, for {{answer}}.
    solution: |
      For any cube, its different-looking positions times the rotations that leave each unchanged is 24.
      So the number of cubes is the mean number of colourings that a rotation fixes: Burnside's lemma.

      A fixed colouring has one colour on each cycle of faces.

      | Rotation | How many | Cycles |
      | --- | --- | --- |
      | None | 1 | 6 |
      | Half turn about faces | 3 | 4 |
      | Quarter turn about faces | 6 | 3 |
      | Half turn about edges | 6 | 3 |
      | Third of a turn about corners | 8 | 2 |

      The total is {{c^6}} + 3 × {{c^4}} + 12 × {{c^3}} + 8 × {{c^2}} = {{fixed}}, and dividing by 24
      gives {{answer}}.
    general: With c colours there are (c⁶ + 3c⁴ + 12c³ + 8c²)/24 cubes.
    sanity: One colour gives 24/24 = 1.
