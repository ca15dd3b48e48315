set: core
problems:
  - id: two-stage-deadline
    title: Two stages and a deadline
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 2
    family: sum-of-uniforms
    kind: probability
    follow_up: three-stage-deadline
    params:
      a: [2, 3, 4]
      b: [8, 9, 10, 12]
      limit: 5..7
    where: abs((limit - a/2) / b * (a + b) / limit - 1) > 0.04 and limit * (a + b) != 2 * a * b
    question: |
      A build has two stages, run one after the other. Their times are independent
      and uniform on (0, {{a}}) and (0, {{b}}) minutes. What is the probability that the
      build takes less than {{limit}} minutes?
    answer: (limit - a/2) / b
    model: |
      return uniform(0, a) + uniform(0, b) < limit
    traps:
      - answer: limit / (a + b)
        name: sum assumed uniform
        why: That treats the total as uniform on (0, {{a + b}}). Middling totals are more likely than extreme ones.
      - answer: limit^2 / (2*a*b)
        name: edge effect ignored
        why: That is the whole triangle under the line, part of which lies outside the rectangle of possible times.
    cue: Two independent uniform times and a limit on their sum give a line across a rectangle.
    hints:
      - Draw the rectangle of possible times, and the line where they add to {{limit}}.
      - The part below the line is a trapezium. What are its two parallel sides?
    headline: The good region is a trapezium of average height {{limit - a/2:decimal}} in a rectangle of height {{b}}, so {{answer}}.
    solution: |
      The times (x, y) are uniform on a rectangle {{a}} wide and {{b}} high. The line
      x + y = {{limit}} enters at height {{limit}} on the left and leaves at height {{limit - a}} on the right.

      The trapezium below it has area {{a}} × ({{limit}} + {{limit - a}})/2 = {{a * (limit - a/2):decimal}}. Dividing by the
      rectangle's {{a * b}} gives {{answer}}.
    sanity: It lies between {{(limit - a) / b}} and {{limit / b}}, the answers for the slowest and fastest first stage.

  - id: three-stage-deadline
    title: Three stages and a deadline
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    family: sum-of-uniforms
    kind: probability
    params:
      a: [2, 3, 4]
      b: [8, 9, 10, 12]
      limit: 5..7
      c: [3, 4]
    where: limit <= a + c and limit - min(a, c) >= 2 and limit^2 * (a + b + c) != 6*a*b*c
    let:
      sixfold: limit^3 - (limit - a)^3 - (limit - c)^3
    question: |
      A build has three stages, run one after the other. Their times are
      independent and uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}}) minutes. What is the
      probability that the build takes less than {{limit}} minutes?
    answer: sixfold / (6*a*b*c)
    model: |
      return uniform(0, a) + uniform(0, b) + uniform(0, c) < limit
    traps:
      - answer: limit^3 / (6*a*b*c)
        name: edge effect ignored
        why: That is the whole tetrahedron under the plane. Two of its tips poke out of the box of possible times.
      - answer: limit / (a + b + c)
        name: sum assumed uniform
        why: That treats the total as uniform on (0, {{a + b + c}}). Middling totals are more likely than extreme ones.
    cue: Three independent uniform times and a limit on their sum give a plane through a box.
    hints:
      - With no upper limits on the stages, x + y + z < t is a tetrahedron of volume t³/6.
      - Which tips of that tetrahedron poke out of the box? Each is a smaller tetrahedron.
    headline: Take the tetrahedron of side {{limit}}, remove the two tips outside the box and divide by the box's volume, giving {{answer}}.
    solution: |
      The times are uniform in a box of volume {{a}} × {{b}} × {{c}} = {{a*b*c}}. Positive times that
      total under {{limit}} fill a tetrahedron of volume {{limit}}³/6.

      The part where the first stage exceeds {{a}} is a similar tetrahedron of side {{limit - a}}. The
      part where the third exceeds {{c}} is one of side {{limit - c}}. They do not overlap, as that would take
      a total above {{a + c}}, and the second stage never reaches {{b}}.

      What remains is ({{limit^3}} − {{(limit - a)^3}} − {{(limit - c)^3}})/6 = {{sixfold}}/6. Dividing by {{a*b*c}} gives {{answer}}.
    sanity: It is below {{(limit - a/2) / b}}, the chance that the first two stages alone beat the deadline.
