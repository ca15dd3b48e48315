set: core
problems:
  - id: three-rods-from-three-bins
    title: Three unequal rods
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    family: volume-in-a-box
    kind: probability
    params:
      a: 1..3
      b: 3..5
      c: [8, 9, 10, 12]
    where: a < b
    let:
      low: a/2 - a^2 / (6*b)
    question: |
      Three rods have independent lengths, uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}})
      metres. What is the probability that they can be the sides of a triangle?
    answer: 2 * low / c
    model: |
      x = uniform(0, a)
      y = uniform(0, b)
      z = uniform(0, c)
      return x + y > z and y + z > x and x + z > y
    traps:
      - answer: (a + b) / (2*c)
        name: constraint ignored
        why: That only asks the third rod to be shorter than the other two together. It can also be too short.
      - answer: a / c
        name: mean inside function
        why: That takes the smaller of the first two means as the mean of the smaller rod. Either rod can be the shorter.
    cue: Three independent uniform lengths make a point in a box, and the triangle inequalities cut it with planes.
    hints:
      - Fix the first two lengths x and y. Which third lengths work?
      - That range has length 2 min(x, y), and always fits within (0, {{c}}).
      - Find the mean of min(x, y) by integrating the chance that both exceed t.
    headline: The third rod has a window of twice the shorter of the others, {{2 * low}} on average out of {{c}}, so {{answer}}.
    solution: |
      Slice the box at fixed x and y. The third length must lie between |x − y| and
      x + y, a window of length 2 min(x, y). As x + y is at most {{a + b}}, the window is never cut off.

      Both x and y exceed t with probability (1 − t/{{a}})(1 − t/{{b}}). Integrating from 0 to {{a}}
      gives the mean of min(x, y): {{a}}/2 − {{a}}²/(6 × {{b}}) = {{low}}.

      The probability is the mean window over the full range: 2 × ({{low}})/{{c}} = {{answer}}.
    general: |
      The third rod must lie between |A − B| and A + B. If it is uniform on (0, c) and A + B never
      exceeds c, that has probability 2E[min(A, B)]/c.
    sanity: The window is never more than twice the first rod, so the answer must be below {{a / c}}.
    steps:
      - question: Fix two rods, say at 1 and 2.5. How wide is the range of third lengths that makes a triangle?
        answer: 2
        why: It runs from the difference to the sum, which is twice the shorter rod.
      - question: What is the mean of the shorter of the first two rods?
        answer: low
        why: Integrate (1 − t/{{a}})(1 − t/{{b}}), the chance that both exceed t, from 0 to {{a}}.
        topic: order-statistics
      - question: What is the probability of a triangle?
        kind: probability
        answer: 2 * low / c
        why: Divide the mean width by the third rod's range, {{c}}.

  - id: smallest-budget-wins
    title: The smallest budget wins
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 3
    family: volume-in-a-box
    kind: probability
    params:
      a: [30, 40, 50]
      b: [60, 70, 80]
      c: [90, 100, 120]
    question: |
      Three advertisers bid independently for one slot. Their bids are continuous
      and uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}}) cents respectively. What is
      the probability that the first advertiser bids the most?
    answer: a^2 / (3*b*c)
    model: |
      first = uniform(0, a)
      return first > uniform(0, b) and first > uniform(0, c)
    traps:
      - answer: a^2 / (4*b*c)
        name: assumed independence
        why: That multiplies the chances of beating each rival. A high first bid helps against both, so the events are dependent.
      - answer: a / (a + b + c)
        name: weights ignored
        why: The chance of winning is not proportional to the range. Any rival bid above {{a}} is sure to beat the first.
    cue: Three independent uniform numbers are compared, so the event is a solid inside a box.
    hints:
      - What must be true of both rivals' bids for the first to have any chance?
      - Within the cube where all three bids are under {{a}}, who is favoured?
    headline: The winning region is a third of the cube of side {{a}}, which is {{answer}} of the box.
    solution: |
      The bids are a uniform point in a box {{a}} by {{b}} by {{c}}. The first advertiser can win
      only in the cube where all three are under {{a}}, which is ({{a/b}}) × ({{a/c}}) of the box.

      That cube splits into three equal pyramids, according to which bid is largest. So the
      probability is (1/3) × ({{a/b}}) × ({{a/c}}) = {{answer}}.
    general: With ranges a ≤ b ≤ c, the first wins with probability a²/(3bc).
    sanity: With three equal ranges the formula gives 1/3.
    steps:
      - question: |
          The first advertiser has no hope if a rival bids over {{a}}. What is the probability
          that neither does?
        kind: probability
        answer: a^2 / (b * c)
        why: Multiply {{a / b}} by {{a / c}}.
      - question: Given that, what is the probability that the first bids most?
        kind: probability
        answer: 1/3
        why: All three bids are then uniform on the same range.
        topic: exchangeability
      - question: What is the probability that the first bids most?
        kind: probability
        answer: a^2 / (3*b*c)
        why: Multiply the two.

  - id: one-outweighs-the-rest
    title: One holder outvotes all the others
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 4
    family: volume-in-a-box
    kind: probability
    symbols: [n]
    params:
      n: 3..7
    question: |
      Each of {{n}} founders holds a stake that is independent and uniform on (0, 1). What is
      the probability that some founder holds more than all the others together? Take any n ≥ 3.
    answer: 1 / factorial(n - 1)
    model: |
      stakes = uniform(size=n)
      return 2 * max(stakes) > sum(stakes)
    traps:
      - answer: 1 / factorial(n)
        name: one for any
        why: That is the chance for one named founder. Any of the n could be the one.
      - answer: n / 2^(n - 1)
        name: wrong family
        why: That is for the pieces of one stick. Independent stakes are more even than those.
    hints:
      - Fix one founder's stake at x. What volume of the others' stakes totals less?
      - It is a simplex of volume xⁿ⁻¹/(n − 1)!. Two founders cannot both succeed.
    cue: Independent uniforms and a linear inequality make a corner of a cube.
    headline: A named founder does it with chance 1/n!, and n founders give {{answer}}.
    solution: |
      Given a stake x, the other n − 1 total less with probability xⁿ⁻¹/(n − 1)!, the volume of
      a simplex. Averaging over x gives 1/n!.

      At most one founder can outweigh the rest, so the n chances add to {{answer}}.
    general: The probability is 1/(n − 1)!. It is also the chance that n uniform rods cannot form a polygon.
    sanity: At n = 2 it would give 1, and of two founders one always holds more.
    steps:
      - question: In terms of n, what is the probability that n − 1 uniforms total less than 1?
        kind: probability
        answer: 1 / factorial(n - 1)
        why: Two give a triangle of 1/2, and three a tetrahedron of 1/6. For a total of x, scale by xⁿ⁻¹.
      - question: What is the probability that a named founder outweighs the rest?
        kind: probability
        answer: 1 / factorial(n)
        why: The mean of xⁿ⁻¹ is 1/n.
      - question: What is the probability that some founder does?
        kind: probability
        answer: 1 / factorial(n - 1)
        why: The n events are exclusive.
