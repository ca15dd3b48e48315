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
        name: condition dropped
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
    sanity: The window is never more than twice the first rod, so the answer must be below {{a / c}}.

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
        name: share for probability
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
    sanity: With three equal ranges the formula gives 1/3.
