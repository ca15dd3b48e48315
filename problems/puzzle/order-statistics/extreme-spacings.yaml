set: core
problems:
  - id: shortest-piece-of-cable
    title: The shortest piece
    archetype: puzzle
    patterns: [geometric]
    topic: order-statistics
    difficulty: 4
    family: extreme-spacings
    kind: number
    follow_up: longest-piece-of-cable
    params:
      pieces: 3..6
      length: [12, 36, 60]
    question: |
      A cable {{length}} metres long is marked at {{pieces - 1}} independent, uniformly random points and
      cut at every mark. What is the expected length, in metres, of the shortest of
      the {{pieces}} pieces?
    answer: length / pieces^2
    unit: metres
    model: |
      marks = sorted(uniform(0, length, size=pieces - 1))
      return min(marks[0], min(diff(marks)), length - max(marks))
    traps:
      - answer: length / pieces
        name: selection ignored
        why: That is the mean of any one piece, such as the leftmost. The shortest is never longer than that.
      - answer: length / (2 * pieces)
        name: assumed equally likely
        why: The shortest lies between 0 and {{length / pieces}}, but is far more often near 0.
    cue: The lengths are a uniform point in a triangle or its higher-dimensional cousin, so chances are volumes.
    hints:
      - On a cable of length 1, find the chance that every piece is longer than x.
      - Take x off every piece. What is left is a shorter cable with {{pieces - 1}} marks anywhere on it.
      - The mean of a positive quantity is the integral of P(it exceeds x).
    headline: On a unit cable all pieces exceed x with probability (1 − {{pieces}}x)^{{pieces - 1}}, which integrates to 1/{{pieces^2}}, so {{answer}} m.
    solution: |
      Take the cable's length as 1. If every piece exceeds x, removing x from each leaves
      {{pieces - 1}} marks anywhere on a cable of length 1 − {{pieces}}x. The good region is thus a copy of
      the whole, shrunk by that factor in {{pieces - 1}} dimensions:

      P(shortest > x) = (1 − {{pieces}}x)^{{pieces - 1}}.

      The mean is the integral of this from 0 to 1/{{pieces}}, which is 1/{{pieces}} × 1/{{pieces}}. In metres
      that is {{length}}/{{pieces^2}} = {{answer}}.
    general: The shortest of n pieces is 1/n² of the whole on average.
    sanity: With one cut the shorter piece is uniform up to half of the cable, and averages a quarter of it.
    steps:
      - question: What is the probability that every piece is over {{length / (2 * pieces)}} m?
        kind: probability
        answer: (1/2)^(pieces - 1)
        why: |
          Remove that much from each piece, and the {{pieces - 1}} marks lie anywhere on half
          the cable. In general a share x gives (1 − {{pieces}}x)^{{pieces - 1}}.
        topic: geometric-probability
      - question: Integrate that tail. What share of the cable is the shortest piece, on average?
        answer: 1 / pieces^2
        why: The integral runs from 0 to 1/{{pieces}}.
        topic: expectation
      - question: What is its expected length, in metres?
        unit: metres
        answer: length / pieces^2
        why: Multiply by {{length}}.

  - id: longest-piece-of-cable
    title: The longest piece
    archetype: puzzle
    patterns: [linearity, geometric]
    topic: order-statistics
    difficulty: 5
    family: extreme-spacings
    kind: number
    params:
      pieces: 3..6
      length: [12, 36, 60]
    question: |
      A cable {{length}} metres long is marked at {{pieces - 1}} independent, uniformly random points and
      cut at every mark. What is the expected length, in metres, of the longest of
      the {{pieces}} pieces?
    answer: length * harmonic(pieces) / pieces
    unit: metres
    model: |
      marks = sorted(uniform(0, length, size=pieces - 1))
      return max(marks[0], max(diff(marks)), length - max(marks))
    traps:
      - answer: length * (pieces - 1) / pieces
        name: wrong quantity
        why: That is the expected position of the last mark, not the length of a piece.
      - answer: 2 * length / (pieces + 1)
        name: wrong quantity
        why: That is the mean of the piece that covers a random point, which is often not the longest.
    cue: The longest is the shortest plus a series of steps up, and the means of the steps add.
    hints:
      - The shortest of m random pieces averages 1/m² of their total length.
      - Trim the length of the shortest off every piece. What remains is a randomly cut cable with one piece fewer.
      - The longest piece is the sum of all the trims. How much cable is left, on average, after each?
    headline: The trims average {{length / pieces}} metres times 1/{{pieces}}, 1/{{pieces - 1}} and so on up to 1, which add to {{answer}}.
    solution: |
      All of m random pieces exceed a share x of their total with probability
      (1 − mx)^(m − 1). Integrating, the shortest averages 1/m² of the total.

      Trim that length off every piece. One vanishes, and the rest are again a uniformly cut
      cable. The trim removes 1/m of the total on average, so the mean length per remaining
      piece stays at {{length}}/{{pieces}} = {{length / pieces}} metres.

      With m pieces left, the total therefore averages {{length / pieces}} × m, and the trim {{length / pieces}} × 1/m.
      The longest piece undergoes every trim, so its mean is
      {{length / pieces}} times the sum of {{[1 / m for m in range(pieces, 0, -1)]}}, or {{answer}} metres.
    general: The longest of n pieces is Hₙ/n of the whole on average, where Hₙ = 1 + 1/2 + … + 1/n.
    sanity: With one cut this gives 3/4 of the cable, which fits the 1/4 of the shorter piece.
    steps:
      - question: |
          Climb from the shortest piece. All n pieces exceed a share x with probability (1 −
          nx)ⁿ⁻¹. What is the mean of the shortest, in metres?
        unit: metres
        answer: length / pieces^2
        why: Integrating gives 1/n² of the cable.
      - question: Trim that length off every piece. How many metres are left in all, on average?
        unit: metres
        answer: length * (pieces - 1) / pieces
        why: What remains is again a uniformly cut cable, in {{pieces - 1}} pieces.
      - question: By how many metres does the second shortest exceed the shortest, on average?
        unit: metres
        answer: length / (pieces * (pieces - 1))
        why: It is the shortest of the trimmed pieces, so 1/{{pieces - 1}}² of their total.
      - question: Go on to the top. What is the expected length of the longest, in metres?
        unit: metres
        answer: length * harmonic(pieces) / pieces
        why: With m pieces left, the step is {{length / pieces}} × 1/m.

  - id: lamps-round-a-track
    title: Lamps all round the track
    classic: Stevens's covering problem
    archetype: puzzle
    patterns: [geometric, complement]
    topic: order-statistics
    difficulty: 5
    family: extreme-spacings
    kind: probability
    params:
      n: 4..7
      arc: [1/3, 2/5, 3/8, 9/20]
    let:
      one: (1 - arc)^(n - 1)
      two: (1 - 2 * arc)^(n - 1)
    question: |
      {{n}} lamps are placed independently and uniformly round a circular track. Each lights an
      arc that is {{arc}} of the track, centred on itself. What is the probability that the
      whole track is lit?
    answer: 1 - n * one + comb(n, 2) * two
    model: |
      spots = sorted(uniform(size=n))
      return max(diff(spots)) <= arc and 1 - spots[n - 1] + spots[0] <= arc
    traps:
      - answer: (1 - one)^n
        name: assumed independence
        why: The gaps share one track. A long one makes the others shorter.
      - answer: 1 - (1 - arc)^n
        name: one for any
        why: That is the chance that one given point is lit.
    hints:
      - The track is lit when no gap between neighbouring lamps is too long.
      - Use inclusion and exclusion. How many gaps can be too long at once?
    cue: |
      "Every gap is short" is hard, while "these gaps are long" is a shrunken copy of the same
      picture.
    headline: By inclusion and exclusion over the gaps longer than {{arc}}, it is {{answer}}.
    solution: |
      There is a dark spot exactly when some gap between neighbours is over {{arc}}. The {{n}}
      gaps are uniform spacings.

      A given gap is that long with probability ({{1 - arc}})^{{n - 1}}. Two given gaps are with
      probability ({{1 - 2 * arc}})^{{n - 1}}, since removing both lengths leaves the same
      problem on a smaller circle. Three cannot be.

      So the probability is 1 − {{n}} × ({{1 - arc}})^{{n - 1}} + {{comb(n, 2)}} ×
      ({{1 - 2 * arc}})^{{n - 1}} = {{answer}}.
    general: n arcs of length a cover a circle with probability Σ (−1)ᵏ C(n, k)(1 − ka)ⁿ⁻¹, over k with ka < 1.
    sanity: Three arcs of a third would give 1 − 3 × 4/9 + 3 × 1/9 = 0, as they must fit exactly.
    steps:
      - question: |
          Look at the gap clockwise from one lamp. What is the probability that it is longer
          than {{arc}} of the track?
        kind: probability
        answer: one
        why: The other {{n - 1}} lamps must all miss that arc.
      - question: What is the probability that the gaps after two named lamps are both that long?
        kind: probability
        answer: two
        why: Cut out both lengths, and the lamps lie anywhere on what is left.
      - question: Three cannot be. What is the probability that none is?
        kind: probability
        answer: 1 - n * one + comb(n, 2) * two
        why: Take off the single gaps, and add back the pairs.
        topic: inclusion-exclusion
