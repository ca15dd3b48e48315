set: core
problems:
  - id: route-round-a-closure
    title: One junction closed
    archetype: puzzle
    patterns: [complement, first-step]
    topic: paths-and-recurrences
    difficulty: 2
    family: lattice-paths
    follow_up: route-round-two-closures
    kind: count
    params:
      east: 5..7
      north: 4..5
      x: 1..2
      y: 1..2
    let:
      every: comb(east + north, east)
      before: comb(x + y, x)
      after: comb(east + north - x - y, east - x)
    question: |
      A courier crosses a grid of streets from junction (0, 0) to junction ({{east}}, {{north}}).
      Each move adds 1 to one of the two coordinates. Junction ({{x}}, {{y}}) is closed.
      How many different routes can she take?
    answer: every - before * after
    unit: routes
    known:
      - {params: {east: 5, north: 4, x: 2, y: 2}, answer: 66}
      - {params: {east: 6, north: 4, x: 1, y: 2}, answer: 147}
    traps:
      - answer: before * after
        name: complement forgotten
        why: Those are the routes that pass through the closed junction.
      - answer: every - before - after
        name: added for multiplied
        why: Any way of reaching the junction can be joined to any way of leaving it, so the two counts multiply.
    cue: Routes that avoid a point are awkward, while routes through it split neatly in two.
    hints:
      - With nothing closed, a route is just an ordering of her moves.
      - Count the routes through ({{x}}, {{y}}) in two legs.
    headline: All routes less those through the closure, {{answer}}.
    solution: |
      A route is {{east + north}} moves, of which {{east}} go along the first axis: C({{east + north}}, {{east}}) = {{every}} in all.

      There are C({{x + y}}, {{x}}) = {{before}} ways to reach the closed junction and
      C({{east + north - x - y}}, {{east - x}}) = {{after}} ways to go on from it. That leaves {{every}} − {{before}} × {{after}} = {{answer}}.
    general: Of the C(a + b, a) routes to (a, b), C(x + y, x) × C(a + b − x − y, a − x) pass through (x, y).
    sanity: Closing (0, 0) instead would remove 1 × {{every}} routes and leave none.

  - id: route-round-two-closures
    title: Two junctions closed
    archetype: puzzle
    patterns: [complement, first-step]
    topic: paths-and-recurrences
    difficulty: 3
    minutes: 4
    family: lattice-paths
    kind: count
    params:
      east: 5..7
      north: 4..5
      x: 1..2
      y: 1..2
    let:
      every: comb(east + north, east)
      first: comb(x + y, x) * comb(east + north - x - y, east - x)
      second: 35 * comb(east + north - 7, east - 4)
      both: comb(x + y, x) * comb(7 - x - y, 4 - x) * comb(east + north - 7, east - 4)
    question: |
      A courier crosses a grid of streets from junction (0, 0) to junction ({{east}}, {{north}}).
      Each move adds 1 to one of the two coordinates. Junctions ({{x}}, {{y}}) and (4, 3) are
      both closed. How many different routes can she take?
    answer: every - first - second + both
    unit: routes
    known:
      - {params: {east: 5, north: 4, x: 2, y: 2}, answer: 32}
      - {params: {east: 6, north: 4, x: 1, y: 2}, answer: 78}
    traps:
      - answer: every - first - second
        name: overlap counted twice
        why: Routes through both closed junctions have been removed twice.
      - answer: every - both
        name: wrong event
        why: That removes only the routes through both junctions. Meeting either one rules a route out.
    cue: It is the forbidden routes that split into legs and are easy to count.
    hints:
      - Count the routes through each closed junction separately.
      - Can a route pass through both? Count those in three legs.
    steps:
      - question: |
          With nothing closed, how many routes are there?
        answer: every
        why: |
          Choose which {{east}} of the {{east + north}} moves add to the first coordinate.
      - question: |
          How many of those pass through ({{x}}, {{y}})?
        answer: first
        why: |
          Multiply the routes to it by the routes on from it.
      - question: |
          How many pass through both ({{x}}, {{y}}) and (4, 3)?
        answer: both
        why: |
          Multiply the counts for the three legs.
      - question: |
          How many avoid both junctions?
        answer: every - first - second + both
        why: |
          Subtract {{first}} and the {{second}} through (4, 3), then restore the {{both}} that were
          removed twice.
    headline: Remove the routes through each closure and restore those through both, leaving {{answer}}.
    solution: |
      There are C({{east + north}}, {{east}}) = {{every}} routes on the open grid. Multiplying the counts for each leg:

      - through ({{x}}, {{y}}): {{comb(x + y, x)}} × {{comb(east + north - x - y, east - x)}} = {{first}}
      - through (4, 3): 35 × {{comb(east + north - 7, east - 4)}} = {{second}}
      - through both: {{comb(x + y, x)}} × {{comb(7 - x - y, 4 - x)}} × {{comb(east + north - 7, east - 4)}} = {{both}}

      By inclusion–exclusion, {{every}} − {{first}} − {{second}} + {{both}} = {{answer}}.
    general: |
      Routes that avoid P and Q number all − through P − through Q + through both. The last term is
      0 unless a route can go from one to the other.
    sanity: With only the first junction closed there are {{every - first}} routes, and a second closure can only lower that.

  - id: walkers-from-opposite-corners
    title: Two walkers cross a grid
    archetype: puzzle
    topic: paths-and-recurrences
    family: lattice-paths
    patterns: [symmetry]
    difficulty: 3
    kind: probability
    symbols: [n]
    params:
      n: 1..8
    question: |
      Ana starts at (0, 0) on a grid of streets, and each minute walks one block east or north. Ben
      starts at the same time from ({{n}}, {{n}}), where n ≥ 1, and each minute walks one block west
      or south. The grid has no edges, and each choice is an independent toss of a fair coin. What
      is the probability that they meet?
    answer: comb(2 * n, n) / 4^n
    model: |
      east_gap = north_gap = n
      for minute in range(n + 1):
          for walker in range(2):
              if flip():
                  east_gap -= 1
              else:
                  north_gap -= 1
          if east_gap == 0 and north_gap == 0:
              return True
      return False
    traps:
      - answer: 1 / (n + 1)
        name: assumed equally likely
        why: The n + 1 possible meeting points are not equally likely. More routes lead to the middle ones.
      - answer: 1 / 2^n
        name: case left out
        why: That makes Ben's moves mirror Ana's one by one. Only their totals must fit.
    cue: Ben's walk played backwards is a walk of Ana's kind.
    hints:
      - When is the only time that they can meet?
      - Join Ana's route to Ben's, reversed. What have you drawn?
    steps:
      - question: After how many minutes could they be at the same place?
        answer: n
        why: They start 2n blocks apart, and each walks one a minute.
      - question: |
          If they meet, her route and his reversed make one route from corner to corner. How many
          such routes are there?
        answer: comb(2 * n, n)
        why: Choose which n of the 2n blocks go east. Cutting a route in half gives back the two walks.
      - question: What is the probability that they meet?
        kind: probability
        answer: comb(2 * n, n) / 4^n
        why: Each walker has 2ⁿ equally likely walks.
    headline: Walks that meet join into one route across the grid, so {{answer}}.
    solution: |
      They can meet only after n minutes, by when there are 2ⁿ × 2ⁿ equally likely pairs of walks.

      A pair that meets joins into one lattice path from (0, 0) to (n, n), and each such path splits
      at its middle into one pair. There are C(2n, n) paths, so the probability is {{answer}}.
    general: |
      Counting by the meeting point instead shows that C(n, 0)² + … + C(n, n)² = C(2n, n). For large
      n the chance is about 1/√(πn).
    sanity: At n = 1, Ben picks Ana's corner half of the time.
