set: core
problems:
  - id: broken-stick-triangle
    title: A triangle from a broken stick
    archetype: puzzle
    patterns: [geometric, complement, symmetry]
    topic: geometric-probability
    difficulty: 3
    classic: broken stick problem
    family: broken-stick
    kind: probability
    follow_up: broken-stick-broken-again
    question: |
      Two points are chosen independently and uniformly along a stick, and it is
      cut at both. What is the probability that the three pieces can be the
      sides of a triangle?
    answer: 1/4
    model: |
      x = uniform()
      y = uniform()
      a = min(x, y)
      b = abs(x - y)
      c = 1 - max(x, y)
      return a + b > c and b + c > a and a + c > b
    known:
      - answer: 0.25
    traps:
      - answer: 1/8
        name: wrong denominator
        why: That is the good area for one order of the cuts. Either double it or divide by the half-square's area of 1/2.
      - answer: 1/2
        name: constraint ignored
        why: That only puts the cuts on opposite sides of the middle. The middle piece must also be under half.
    cue: Two uniform cut points make a uniform point in a square, and the conditions are straight lines.
    hints:
      - What does the triangle inequality say about the longest piece?
      - Plot the cuts (x, y) with x < y, and shade where all three pieces are under half.
    headline: Every piece must be under half, which holds on an area of 1/8 in a half-square of area 1/2, so {{answer}}.
    solution: |
      Give the stick length 1. The pieces make a triangle when each is shorter than the
      other two together, that is, when each is under 1/2.

      Call the cuts x < y, a uniform point in half of the unit square. The conditions
      are x < 1/2, y > 1/2 and y − x < 1/2. They mark out a triangle with legs of 1/2,
      whose area is 1/8.

      The probability is (1/8)/(1/2) = {{answer}}.
    general: |
      A stick cut at n − 1 uniform points gives n pieces that form a polygon with probability 1 −
      n/2^(n − 1).
    sanity: The left piece is over half when both cuts fall on the right, with chance 1/4. Three such exclusive failures leave 1/4.
    steps:
      - question: Three pieces fail to make a triangle when one is too long. What share of the stick must it reach?
        answer: 1/2
        why: It is then at least as long as the other two together.
      - question: What is the probability that the leftmost piece is that long?
        kind: probability
        answer: 1/4
        why: Both cuts must fall in the right half.
      - question: The three pieces are alike, and only one can be too long. What is the probability of a triangle?
        kind: probability
        answer: 1/4
        why: It is 1 − 3 × 1/4.
        topic: exchangeability

  - id: broken-stick-broken-again
    title: Break it, then break a piece
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    follow_up: broken-stick-polygon
    family: broken-stick
    kind: probability
    cases:
      - {p: 1, pick: take the longer piece}
      - {p: 1/2, pick: toss a fair coin to choose one of the two pieces}
      - {p: 5/6, pick: 'roll a fair die, and take the longer piece unless it shows a six'}
      - {p: 2/3, pick: 'roll a fair die, and take the longer piece unless it shows a one or a two'}
      - {p: 3/4, pick: 'toss two fair coins, and take the longer piece unless both land heads'}
      - {p: 1/4, pick: 'toss two fair coins, and take the shorter piece unless both land heads'}
    question: |
      A stick is cut at a uniformly random point. You then {{pick}}.
      You cut the piece that you hold at a uniformly random point along it.
      What is the probability that the three pieces can form a triangle?
    answer: p * (2 * ln(2) - 1)
    model: |
      cut = uniform()
      held = max(cut, 1 - cut) if flip(p) else min(cut, 1 - cut)
      a = 1 - held
      b = uniform() * held
      c = held - b
      return a + b > c and b + c > a and a + c > b
    traps:
      - answer: 1/4
        name: protocol ignored
        why: That is for two independent cuts along the whole stick. Here the second cut depends on the first.
      - answer: p / 3
        name: mean inside function
        why: That puts the average shorter piece, 1/4, into s/(1 − s). The function is curved, so it must be integrated.
    cue: Two continuous cuts decide the outcome, so find the good length for the second and sweep it over the first.
    hints:
      - Can cutting the shorter piece ever work?
      - If the shorter piece has length s, what share of the longer piece is a good place to cut?
      - Average s/(1 − s) over s uniform on (0, 1/2).
    headline: Only the longer piece can work, with chance shorter/longer, which averages 2 ln 2 − 1; times {{p}} that is {{answer}}.
    solution: |
      With a stick of length 1, every piece must be under 1/2. Cutting the shorter piece
      leaves the longer one whole, so it always fails.

      The shorter length s is uniform on (0, 1/2). Both parts of the longer piece are
      under 1/2 when the cut is between 1/2 − s and 1/2 along it: a stretch of length s
      out of 1 − s.

      The area under s/(1 − s) from 0 to 1/2 is ln 2 − 1/2. Dividing by the width 1/2
      gives 2 ln 2 − 1 ≈ 0.3863.

      So the probability is {{p}} × (2 ln 2 − 1) = {{answer}}.
    general: |
      If the longer piece is cut again with probability p, a triangle has probability p(2 ln 2 −
      1).
    sanity: Always cutting the longer piece gives 0.386, which beats the 1/4 of two blind cuts, as it should.
    steps:
      - question: |
          Every piece must end up under half the stick. What is the probability of a triangle if
          you cut the shorter piece?
        kind: probability
        answer: 0
        why: The longer piece stays whole, and is over half.
      - question: |
          Try a case. The first cut leaves 0.2 and 0.8, and you cut the longer. What is the
          probability of a triangle?
        kind: probability
        answer: 1/4
        why: |
          The cut must fall between 0.3 and 0.5 along it. In general the chance is s/(1 − s),
          for a shorter piece s.
      - question: |
          Average that over s, which is uniform on (0, 1/2). What is the probability of a
          triangle when you cut the longer piece?
        kind: probability
        answer: 2 * ln(2) - 1
        why: The integral of s/(1 − s) is ln 2 − 1/2, and the density is 2.
      - question: What is the probability overall?
        kind: probability
        answer: p * (2 * ln(2) - 1)
        why: You hold the longer piece with probability {{p}}.
        topic: conditional-probability

  - id: one-heir-takes-most
    title: One heir takes most of the shore
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 4
    family: broken-stick
    kind: probability
    params:
      heirs: 4..6
      share: [50%, 55%, 60%, 2/3]
    where: heirs * (1 - share)^(heirs - 1) > 0.04
    question: |
      A straight stretch of shore is divided among {{heirs}} heirs by {{heirs - 1}} fences, placed
      independently and uniformly along it. Each heir takes one of the resulting
      plots. What is the probability that some heir gets more than {{share}} of the
      whole length?
    answer: heirs * (1 - share)^(heirs - 1)
    model: |
      fences = sorted(uniform(size=heirs - 1))
      return max(fences[0], max(diff(fences)), 1 - fences[-1]) > share
    traps:
      - answer: (1 - share)^(heirs - 1)
        name: one for any
        why: That is the chance for one named heir. Any of the {{heirs}} could have the large plot.
      - answer: heirs * (1 - share)^heirs
        name: off by one
        why: There are {{heirs}} plots but only {{heirs - 1}} fences to keep out of the way.
    cue: Uniform cuts of a line give lengths that are uniform on a simplex, whose corners are scaled copies of it.
    hints:
      - Start with the leftmost plot. Where must all the fences be?
      - Are the inner plots any different? Can two plots both be that large?
    headline: Each plot is that large with chance ({{1 - share}})^{{heirs - 1}}, and no two can be, so multiply by {{heirs}} to get {{answer}}.
    solution: |
      The leftmost plot is over {{share}} when all {{heirs - 1}} fences fall in the remaining
      {{1 - share}} of the shore, which has probability ({{1 - share}})^{{heirs - 1}}.

      The {{heirs}} lengths are uniform on the simplex where they sum to 1, so every plot
      behaves like the leftmost. The cases where a given plot is that large form one corner of the simplex,
      scaled by {{1 - share}} in each of {{heirs - 1}} dimensions.

      Two plots cannot both exceed half, so the corners do not overlap. The probability is
      {{heirs}} × ({{1 - share}})^{{heirs - 1}} = {{answer}}.
    general: Of n pieces, one exceeds a share s ≥ 1/2 with probability n(1 − s)ⁿ⁻¹.
    sanity: Three plots and a share of one half give 3/4, the chance that a broken stick fails to make a triangle.
    steps:
      - question: |
          Start with the easiest plot. What is the probability that the leftmost is over
          {{share}} of the shore?
        kind: probability
        answer: (1 - share)^(heirs - 1)
        why: Every fence must fall beyond it.
      - question: What is the probability that two plots are both that large?
        kind: probability
        answer: 0
        why: Together they would be longer than the shore.
      - question: The plots all have the same distribution. What is the probability that some plot is that large?
        kind: probability
        answer: heirs * (1 - share)^(heirs - 1)
        why: Add {{heirs}} equal, exclusive chances.
        topic: exchangeability

  - id: broken-stick-polygon
    title: A stick in any number of pieces
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometric-probability
    difficulty: 4
    family: broken-stick
    kind: probability
    symbols: [n]
    params:
      n: 3..8
    question: |
      A stick is marked at {{n - 1}} independent, uniformly random points, and cut at every
      mark. What is the probability that the n pieces can be the sides of a polygon? Take any n
      ≥ 3.
    answer: 1 - n / 2^(n - 1)
    model: |
      return max(diff(join([0], join(sorted(uniform(size=n - 1)), [1])))) < 1/2
    traps:
      - answer: 1 - 1 / 2^(n - 1)
        name: one for any
        why: That tests only one piece. Any of the n could be too long.
      - answer: n / 2^(n - 1)
        name: complement forgotten
        why: That is the chance that they cannot.
    hints:
      - The pieces fail only if one is at least as long as all the rest.
      - Find that chance for the leftmost piece. The pieces are interchangeable.
    cue: Success needs every piece to be short, while failure is one long piece.
    headline: Each piece is over half with chance 1/2ⁿ⁻¹, and only one can be, so {{answer}}.
    solution: |
      The pieces close up unless one is at least half the stick. The leftmost is that long when
      all n − 1 cuts are in the right half, with probability 1/2ⁿ⁻¹.

      The pieces are exchangeable, and two cannot both be over half. So the answer is
      {{answer}}.
    general: The probability is 1 − n/2ⁿ⁻¹.
    sanity: Three pieces give the classic 1/4.
    steps:
      - question: In terms of n, what is the probability that the leftmost piece is over half the stick?
        kind: probability
        answer: 1 / 2^(n - 1)
        why: Every cut must be in the right half.
      - question: What is the probability that some piece is?
        kind: probability
        answer: n / 2^(n - 1)
        why: The pieces are alike, and the events are exclusive.
        topic: exchangeability
      - question: What is the probability of a polygon?
        kind: probability
        answer: 1 - n / 2^(n - 1)
        why: One long piece is the only obstacle.
