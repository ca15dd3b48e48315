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
        name: assumed uniform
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
    sanity: With one cut the shorter piece is uniform up to half of the cable, and averages a quarter of it.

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
    sanity: With one cut this gives 3/4 of the cable, which fits the 1/4 of the shorter piece.
