set: core
problems:
  - id: multiplying-two-p-values
    title: Two weak results combined
    archetype: experiment
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 3
    family: area-under-a-curve
    kind: probability
    params:
      p1: [0.08, 0.10, 0.15]
      p2: [0.12, 0.20, 0.25]
    let:
      c: p1 * p2
    question: |
      Two experiments on the same feature give p-values of {{p1}} and {{p2}}. A colleague multiplies
      them and announces "p = {{c:decimal}}". If the feature does nothing, the two p-values are
      independent and uniform between 0 and 1. What is then the probability of a product this
      small or smaller, which is the correct p-value?
    answer: c * (1 - ln(c))
    tolerance: 1%
    model: |
      return uniform() * uniform() <= p1 * p2
    traps:
      - answer: c
        name: wrong event
        why: That is the chance that each is below its own observed value. Many other pairs have a product as small.
      - answer: -c * ln(c)
        name: case left out
        why: That omits the strip where the first p-value is below {{c:decimal}}, and any second one will do.
    cue: Under the null each p-value is uniform, so the pair is a random point in the unit square.
    hints:
      - How is a p-value distributed when the null is true?
      - Find the area of the unit square under the curve xy = {{c:decimal}}.
    headline: The area under the hyperbola xy = c is c(1 − ln c), here {{answer}}.
    solution: |
      Under the null the p-values X and Y are independent uniforms. We need
      P(XY ≤ c) for c = {{c:decimal}}.

      If X ≤ c any Y will do, a strip of area c. Otherwise Y must be below c/X,
      and the integral of c/x from c to 1 is −c ln c.

      The total is {{c:decimal}} × (1 + {{-ln(c)}}) = {{answer}}. This is Fisher's method.
    general: For independent uniforms, P(XY ≤ c) = c(1 − ln c).
    sanity: A product of 1 gives p = 1. The bare product cannot be a p-value, as ten useless tests would typically give under 0.001.
    steps:
      - question: |
          Under the null the p-values X and Y are uniform, and we need the area where XY ≤
          {{c:decimal}}. What is the area of the strip of X in which every Y qualifies?
        answer: c
        why: That holds when X ≤ {{c:decimal}}.
      - question: |
          Elsewhere Y must be below {{c:decimal}}/X. What is the area under that curve, from X =
          {{c:decimal}} to 1?
        answer: -c * ln(c)
        why: The integral of c/x from c to 1 is −c ln c.
      - question: What is the correct p-value?
        kind: probability
        answer: c * (1 - ln(c))
        why: Add the two areas.

  - id: random-quadratic-real-roots
    title: Real roots of a random quadratic
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometric-probability
    difficulty: 3
    family: area-under-a-curve
    kind: probability
    params:
      b: [4, 6, 8, 10]
      root: 1..4
    where: b > 2 * root
    let:
      c: root^2
    question: |
      B is uniform on (0, {{b}}) and, independently, C is uniform on (0, {{c}}). What is
      the probability that the equation x² + Bx + C = 0 has real roots?
    answer: 1 - 4 * root / (3 * b)
    model: |
      slope = uniform(0, b)
      constant = uniform(0, c)
      x = -slope / 2
      return x * x + slope * x + constant <= 0
    traps:
      - answer: 4 * root / (3 * b)
        name: complement forgotten
        why: That is the chance that the roots are complex.
      - answer: 1 - root / b
        name: approximation for exact
        why: That replaces the parabola B² = 4C with a straight line between its ends.
    cue: Two independent uniform coefficients and one inequality give a curve across a rectangle.
    hints:
      - Write down the condition on the discriminant and draw it in the rectangle.
      - The parabola leaves through the side C = {{c}}, so it is easier to integrate over C.
    headline: The roots are complex when B < 2√C, an area of {{4 * root^3 / 3}} out of {{b * c}}, which leaves {{answer}}.
    solution: |
      The roots are real when B² ≥ 4C, that is B ≥ 2√C. The pair is uniform on a
      rectangle of area {{b * c}}, and 2√C is at most {{2 * root}}, so the curve stays within B's range.

      The area with B < 2√C is the integral of 2√C from 0 to {{c}}, which is
      (4/3) × {{root}}³ = {{4 * root^3 / 3}}.

      The probability of real roots is 1 − ({{4 * root^3 / 3}})/{{b * c}} = {{answer}}.
    general: |
      With B uniform on (0, b) and C on (0, c), where b² ≥ 4c, the roots are real with probability
      1 − 4√c/(3b).
    sanity: Any B above {{2 * root}} guarantees real roots, so the answer exceeds {{1 - 2 * root / b}}.
    steps:
      - question: The roots are real when B² ≥ 4C. What is the least B that gives real roots for every possible C?
        answer: 2 * root
        why: It is 2√{{c}}, so the curve B = 2√C stays inside the rectangle.
      - question: What is the area of the part of the rectangle with B < 2√C?
        answer: 4 * root^3 / 3
        why: Integrate 2√C from 0 to {{c}}.
      - question: What is the probability of real roots?
        kind: probability
        answer: 1 - 4 * root / (3 * b)
        why: Divide by the rectangle's area, {{b * c}}, and take the complement.

  - id: tiny-random-crop
    title: A tiny random crop
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 3
    family: area-under-a-curve
    kind: probability
    params:
      t: [1/2, 1/3, 1/4, 1/5, 1/8, 1/10, 1/20]
    question: |
      An image pipeline crops a photo to a fraction X of its width and a fraction
      Y of its height, where X and Y are independent and uniform on (0, 1). What
      is the probability that the crop keeps less than {{t}} of the photo's area?
    answer: t * (1 - ln(t))
    model: |
      return uniform() * uniform() < t
    traps:
      - answer: t
        name: assumed equally likely
        why: That treats the area as uniform. A product of two fractions is smaller than either, so small areas are more likely.
      - answer: -t * ln(t)
        name: case left out
        why: That is only the area under the hyperbola. The strip where X itself is below {{t}} counts in full as well.
    cue: A condition on the product of two uniforms is a hyperbola across the unit square.
    hints:
      - Draw the curve xy = {{t}} in the unit square.
      - For x below {{t}} every y works. Beyond that, integrate the height of the curve.
    headline: A full strip of width {{t}} plus the area under the hyperbola gives ({{t}})(1 + ln {{1/t}}) = {{answer}}.
    solution: |
      (X, Y) is uniform on the unit square, and we want the area where xy < {{t}}.

      When x < {{t}}, every y works: a strip of area {{t}}. For larger x we need
      y < ({{t}})/x, and integrating from {{t}} to 1 gives ({{t}}) ln {{1/t}}.

      The total is ({{t}})(1 + ln {{1/t}}) = {{answer}}.
    general: For independent uniforms, P(XY ≤ t) = t(1 − ln t).
    sanity: It exceeds {{t}}, the chance that the width alone is that small, and a threshold of 1 gives 1.
    steps:
      - question: |
          Draw the unit square of (X, Y). What is the area of the strip of X in which every Y
          gives a small enough crop?
        answer: t
        why: That holds when X < {{t}}.
      - question: For larger X, Y must lie under a hyperbola. What is the area of that part?
        answer: -t * ln(t)
        why: Integrate ({{t}})/x from {{t}} to 1.
      - question: What is the probability?
        kind: probability
        answer: t * (1 - ln(t))
        why: Add the two areas.

  - id: first-digit-of-a-ratio
    title: The first digit of a ratio
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 5
    family: area-under-a-curve
    kind: probability
    params:
      d: [1, 2, 3, 4, 5, 7, 8, 9]
    question: |
      X and Y are independent and uniform on (0, 1). The ratio Y/X is written as a
      decimal. What is the probability that its first non-zero digit is {{d}}?
    answer: 1/18 + 5 / (9 * d * (d + 1))
    model: |
      ratio = uniform() / uniform()
      while ratio < 1:
          ratio *= 10
      while ratio >= 10:
          ratio /= 10
      return floor(ratio) == d
    traps:
      - answer: log10(1 + 1/d)
        name: wrong family
        why: That is Benford's law, which needs the logarithm's fractional part to be uniform. Here it is only roughly so.
      - answer: 1/9
        name: assumed equally likely
        why: The digits are equally likely when the ratio is below 1, but small digits are favoured when it is above.
    cue: A ratio of two uniforms is the slope of a line from the origin, so each range of it is a wedge of the square.
    hints:
      - Y/X is a slope. What region of the unit square has a slope between s and t?
      - Wedges below the diagonal end on the right side; wedges above it end on the top.
      - Each family of wedges is a geometric series with ratio 1/10.
    headline: The wedges below the diagonal add to 1/18 and those above to {{5 / (9 * d * (d + 1))}}, in all {{answer}}.
    solution: |
      The ratio is the slope from the origin to (X, Y). It starts with {{d}} when it lies
      between {{d}} and {{d + 1}} times a power of ten, and each such range is a thin triangle of height 1.

      Below the diagonal, the triangles have bases 1/10, 1/100, … on the right side of
      the square. Their areas add to ½ × 1/9 = 1/18.

      Above it, slope s meets the top at x = 1/s. The first base is
      1/{{d}} − 1/{{d + 1}} = {{1 / (d * (d + 1))}}, and each later one is a tenth of the last. The areas add to
      ½ × {{1 / (d * (d + 1))}} × 10/9 = {{5 / (9 * d * (d + 1))}}.

      The total is {{answer}}.
    general: The first digit is d with probability 1/18 + 5/(9d(d + 1)).
    sanity: Over the nine digits, the first parts add to 9/18 and the second to (5/9)(1 − 1/10), which makes 1.
    steps:
      - question: |
          The ratio is the slope from the origin to (X, Y). What is the probability that it lies
          between {{d / 10:decimal}} and {{(d + 1) / 10:decimal}}?
        kind: probability
        answer: 1/20
        why: The region is a triangle of height 1 with a base of 1/10 on the right side.
      - question: What is the probability that the ratio is below 1 and starts with {{d}}?
        kind: probability
        answer: 1/18
        why: Each further power of ten gives a triangle a tenth as large.
      - question: |
          Slopes above 1 meet the top side instead. What is the probability that the ratio lies
          between {{d}} and {{d + 1}}?
        kind: probability
        answer: 1 / (2 * d * (d + 1))
        why: Slope s meets the top at x = 1/s, so the base is 1/{{d}} − 1/{{d + 1}}.
      - question: Add every power of ten on both sides. What is the probability that the first digit is {{d}}?
        kind: probability
        answer: 1/18 + 5 / (9 * d * (d + 1))
        why: The steep triangles add to 10/9 of the first.
