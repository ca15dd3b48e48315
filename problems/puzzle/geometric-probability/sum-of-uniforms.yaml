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
        name: assumed equally likely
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
    general: |
      For independent uniforms on (0, a) and (0, b), and a ≤ t ≤ b, the sum is below t with
      probability (t − a/2)/b.
    sanity: It lies between {{(limit - a) / b}} and {{limit / b}}, the answers for the slowest and fastest first stage.

  - id: three-stage-deadline
    title: Three stages and a deadline
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    follow_up: n-stage-deadline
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
        name: assumed equally likely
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
    general: |
      For limits a, b and c, take t³, less (t − a)³ and its like, plus (t − a − b)³ and its like,
      less (t − a − b − c)³, leaving out negative brackets. Divide by 6abc.
    sanity: It is below {{(limit - a/2) / b}}, the chance that the first two stages alone beat the deadline.
    steps:
      - question: Ignore the upper limits for now. What is the volume of the positive times that total under {{limit}}?
        answer: limit^3 / 6
        why: They fill a tetrahedron with three edges of {{limit}} at right angles.
      - question: What volume of that has the first stage over its limit of {{a}}?
        answer: (limit - a)^3 / 6
        why: Take {{a}} off the first time, and it is the same shape with edges of {{limit - a}}.
      - question: Remove the third stage's excess too. What is the probability?
        kind: probability
        answer: sixfold / (6*a*b*c)
        why: The two corners do not overlap. Divide what is left by the box's volume, {{a * b * c}}.
        topic: inclusion-exclusion

  - id: n-stage-deadline
    title: A build of any number of stages
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    family: sum-of-uniforms
    kind: probability
    symbols: [n]
    params:
      n: 1..5
      b: [8, 9]
      limit: 6..7
    let:
      x: limit / b
    question: |
      A build has {{n}} stages, run one after the other. Their times are independent, and each
      is uniform on (0, {{b}}) minutes. What is the probability that the build takes less than
      {{limit}} minutes? Take any n ≥ 1.
    answer: x^n / factorial(n)
    model: |
      return sum(uniform(0, b, size=n)) < limit
    traps:
      - answer: x^n
        name: wrong event
        why: That only keeps each stage under {{limit}} minutes, not their total.
      - answer: (x / n)^n
        name: case left out
        why: That gives each stage an equal part of the time. One may take longer if another is quick.
    hints:
      - Try two stages and three, and look for the pattern.
      - The running totals are n increasing numbers below {{limit}}.
    cue: Independent uniforms and a limit on their sum cut a corner from a cube.
    headline: The corner is 1/n! of a cube of side {{limit}}, which gives {{answer}}.
    solution: |
      Replace the stage times by their running totals, which keeps volumes. The build is in time
      when those are n increasing numbers below {{limit}}. No stage's own limit can then bind,
      as {{limit}} is under {{b}}.

      One of the n! orders of a cube of side {{limit}} is increasing. Dividing by the box's
      volume gives {{answer}}.
    general: n uniforms on (0, 1) total less than x ≤ 1 with probability xⁿ/n!.
    sanity: One stage gives {{x}}.
    steps:
      - question: Start with two stages. What is the probability then?
        symbols: []
        kind: probability
        answer: x^2 / 2
        why: The region is a right triangle with legs of {{limit}}, in a square of side {{b}}.
      - question: |
          Running totals increase. In terms of n, what share of an n-dimensional cube has its
          coordinates in increasing order?
        answer: 1 / factorial(n)
        why: All orders have the same volume.
        topic: exchangeability
      - question: What is the probability for n stages?
        kind: probability
        answer: x^n / factorial(n)
        why: The cube of running totals has side {{limit}}, against {{b}} for the box.

  - id: scoops-to-fill-a-jar
    title: Scoops to fill a jar
    classic: uniforms summed past 1
    archetype: puzzle
    patterns: [geometric, linearity]
    topic: geometric-probability
    difficulty: 4
    family: sum-of-uniforms
    kind: number
    unit: scoops
    cases:
      - {scoop: 100, jar: 100}
      - {scoop: 200, jar: 100}
      - {scoop: 200, jar: 150}
      - {scoop: 300, jar: 100}
      - {scoop: 300, jar: 200}
      - {scoop: 500, jar: 400}
    let:
      x: jar / scoop
    question: |
      Each scoop of rice weighs an independent amount, uniform between 0 and {{scoop}} g. You
      add scoops to an empty jar until it holds more than {{jar}} g. What is the expected number
      of scoops?
    answer: exp(x)
    model: |
      held = scoops = 0
      while held <= jar:
          held += uniform(0, scoop)
          scoops += 1
      return scoops
    known:
      - params: {scoop: 1, jar: 1}
        answer: 2.718281828
    traps:
      - answer: 2 * x
        name: mean inside function
        why: That divides by the mean scoop, and forgets that the last one overshoots.
      - answer: exp(x) - 1
        name: off by one
        why: The scoop that passes the mark counts too.
    hints:
      - What is the chance that you need more than n scoops?
      - A count's mean is the sum of those tail chances, from n = 0.
    cue: |
      "More than n are needed" is a limit on a sum of uniforms, which is a corner of a cube.
    headline: More than n are needed with chance xⁿ/n!, where x = {{x}}, and these add to {{answer}}.
    solution: |
      Measure in full scoops, so that the mark is x = {{x}}. You need more than n scoops when
      the first n total at most x, which is a simplex of volume xⁿ/n!.

      The mean is the sum of these tails from n = 0, which is the series for exp(x) =
      {{answer}}.
    general: Uniforms on (0, 1) take eˣ draws on average to pass x ≤ 1, and so e to pass 1.
    sanity: A mark of 0 takes one scoop.
    steps:
      - question: What is the probability that you need more than two scoops?
        kind: probability
        answer: x^2 / 2
        why: The first two must lie in a triangle.
      - question: What is the probability that you need more than three?
        kind: probability
        answer: x^3 / 6
        why: Three lie in a tetrahedron, and n in a simplex of volume xⁿ/n!.
      - question: Add the chances of needing more than 0, 1, 2, … scoops. What is the expected number?
        unit: scoops
        answer: exp(x)
        why: That sum is the exponential series.
        topic: expectation
