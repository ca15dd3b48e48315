set: core
problems:
  - id: total-or-double
    title: A total or a double
    archetype: puzzle
    patterns: []
    topic: probability-rules
    difficulty: 1
    family: add-then-remove-overlap
    kind: probability
    params:
      sides: [6, 8, 10]
      total: 5..10
    let:
      ways: sides - abs(total - sides - 1)
      both: 1 - total % 2
    question: |
      You roll two fair {{sides}}-sided dice, each numbered from 1. You win if they
      add up to {{total}}, if they show the same number, or both. What is the
      probability that you win?
    answer: (ways + sides - both) / sides^2
    model: |
      a = die(sides)
      b = die(sides)
      return a + b == total or a == b
    known:
      - {params: {sides: 6, total: 7}, answer: 1/3}
    traps:
      - answer: (ways + sides) / sides^2
        name: overlap counted twice
        why: The double {{total // 2}} also adds up to {{total}}, and you counted it twice.
      - answer: (ways + sides - 1) / sides^2
        name: case left out
        why: No double has an odd total, so there is no overlap to take away.
    hints:
      - Count ordered pairs of faces for each way of winning.
      - Can one roll win in both ways?
    headline: Add the two counts and take away any overlap, for {{answer}}.
    solution: |
      Of the {{sides^2}} equally likely ordered rolls, {{ways}} add up to {{total}} and {{sides}} are doubles.
      {{"One double has that total, so it is on both lists." if both else "A double has an even total, so no roll is on both lists."}}

      P(A or B) = P(A) + P(B) − P(both) = ({{ways}} + {{sides}} − {{both}})/{{sides^2}} = {{answer}}.
    general: For any two events, P(A or B) = P(A) + P(B) − P(A and B).
    sanity: Doubles alone give 1/{{sides}}, and two events that each have at most that chance give at most {{2/sides}}.

  - id: ids-picked-by-two-samplers
    title: Two samplers, one log
    archetype: puzzle
    patterns: []
    topic: probability-rules
    difficulty: 1
    family: add-then-remove-overlap
    kind: count
    cases:
      - {a: 4, b: 6}
      - {a: 6, b: 10}
      - {a: 4, b: 10}
      - {a: 6, b: 9}
      - {a: 3, b: 5}
      - {a: 10, b: 15}
    params:
      n: [100, 200, 300]
    let:
      step: lcm(a, b)
    where: a * b == step or n // step - n // (a * b) > 0.03 * (n // a + n // b)
    question: |
      Requests are numbered 1 to {{n}}. One monitor records each request whose number
      is a multiple of {{a}}, and another each request whose number is a multiple
      of {{b}}. How many different requests are recorded?
    answer: n // a + n // b - n // step
    unit: requests
    known:
      - {params: {n: 30, a: 2, b: 3}, answer: 20}
      - {params: {n: 100, a: 4, b: 6}, answer: 33}
    traps:
      - answer: n // a + n // b
        name: overlap counted twice
        why: That counts records. A request seen by both monitors is in it twice.
      - answer: n // a + n // b - n // (a * b)
        name: overlap counted twice
        why: The monitors coincide at every multiple of {{step}}, not just of {{a * b}}.
    hints:
      - Count each monitor's requests. Which have you counted twice?
      - What is the first request that both record?
    headline: Add the two counts and remove the multiples of {{step}} once, leaving {{answer}}.
    solution: |
      Up to {{n}} there are {{n // a}} multiples of {{a}} and {{n // b}} multiples of {{b}}.

      A number is on both lists when it is a multiple of their least common multiple, {{step}}.
      There are {{n // step}} of those, so the count is {{n // a}} + {{n // b}} − {{n // step}} = {{answer}}.
    general: Up to n there are ⌊n/a⌋ + ⌊n/b⌋ − ⌊n/lcm(a, b)⌋ multiples of a or b.
    sanity: It must lie between the longer list, {{n // a}}, and the two lists end to end, {{n // a + n // b}}.

  - id: release-checks-union-bound
    title: Checks that may fail together
    archetype: puzzle
    patterns: []
    topic: probability-rules
    difficulty: 2
    family: add-then-remove-overlap
    kind: choice
    minutes: 1.5
    params:
      n: [4, 5, 6]
      p: [0.05, 0.1]
    question: |
      A release runs {{n}} checks, and each fails with probability {{p:%}}. You know nothing
      about how the failures are related. What can you say about the probability that
      one or more of the checks fail?
    options:
      - text: It can be anything from {{p:%}} to {{n * p:%}}.
        right: true
        why: The low end is when all fail together, and the high end when no two ever do.
      - text: It can be anything from {{p:%}} to {{1 - (1 - p)^n:.1%}}.
        name: assumed independence
        why: Independence is not the worst case. Failures that never coincide cover more ground.
      - text: It can be anything from {{100 * p^2:decimal}}% to {{1 - (1 - p)^n:.1%}}.
        name: assumed independence
        why: Both ends multiply chances, which needs independence. One check alone already gives {{p:%}}.
      - text: It can be anything from {{100 * p^2:decimal}}% to {{n * p:%}}.
        name: wrong inequality
        why: The event contains the failure of the first check, so it has at least that probability.
    hints:
      - Picture {{n}} regions of equal area. How little and how much can they cover?
    headline: A union is at least its largest part and at most the sum of its parts, so {{p:%}} to {{n * p:%}}.
    solution: |
      The union contains each single failure, so its probability is at least {{p:%}}. That is reached when
      the checks always fail together.

      Adding the {{n}} probabilities counts every overlap more than once, so the union is at most {{n * p:%}}.
      This is the union bound. It needs no independence, and is reached when the failures are mutually exclusive.
    general: |
      A union of n events of chance p each has a chance from p to min(1, np), and both ends can be
      reached.
    sanity: The independent case, about {{1 - (1 - p)^n:.1%}}, lies strictly between the two ends.

  - id: explain-probability-axioms
    title: From the axioms to the union bound
    archetype: puzzle
    patterns: []
    topic: probability-rules
    difficulty: 2
    family: add-then-remove-overlap
    kind: explain
    minutes: 3
    question: |
      Using two dice as your example, say what a sample space and an event are, and state
      the axioms of probability. Then show from them that P(A or B) ≤ P(A) + P(B), and say
      when "favourable over total" is a valid way to find a probability.
    points:
      - The sample space lists every outcome, such as the 36 ordered rolls, and an event is a subset of it.
      - Probabilities are non-negative, and the whole space has probability 1.
      - Probabilities add over disjoint events, countably many if need be.
      - A or B splits into A and the part of B outside A, and that part is no likelier than B.
      - Counting works only for equally likely outcomes, which the 11 totals are not.
    hints:
      - There are three axioms, and only one lets you add.
      - Rewrite "A or B" as two pieces that cannot both happen.
    headline: Events are sets of outcomes; probability is non-negative, totals 1 and adds over disjoint sets, and the rest follows.
    solution: |
      The sample space is the set of all outcomes: for two dice, the 36 ordered pairs. An event is a
      subset, such as the six pairs that total 7.

      Kolmogorov's axioms say that P(A) ≥ 0, that the whole space has probability 1, and that the probability
      of a union of countably many disjoint events is the sum of their probabilities.

      "A or B" is the disjoint union of A and "B but not A". Also B is the disjoint union of "B but not A" and
      "A and B". So P(A or B) = P(A) + P(B) − P(A and B), and the last term is not negative. That is the union
      bound, and it assumes nothing about independence.

      If finitely many outcomes are equally likely, additivity makes each probability a count over the total.
      That holds for the 36 ordered rolls but not for the 11 totals: a 7 has probability 6/36, not 1/11.
    sanity: Taking B to be "not A" gives the complement rule, P(not A) = 1 − P(A).

  - id: fewest-with-every-feature
    title: The fewest who use everything
    archetype: puzzle
    topic: probability-rules
    family: add-then-remove-overlap
    classic: Carroll's pensioners
    patterns: [complement]
    difficulty: 3
    kind: probability
    params:
      a: [70%, 75%]
      b: [75%, 80%]
      c: [80%, 90%]
      d: [85%, 95%]
    let:
      missing: 4 - a - b - c - d
    question: |
      Of an app's users, {{a}} use search, {{b}} use chat, {{c}} use maps and {{d}} use photos. You
      know nothing else. What is the smallest share of users that could be using all four?
    answer: 1 - missing
    known:
      - {params: {a: 0.7, b: 0.75, c: 0.8, d: 0.85}, answer: 1/10}
      - {params: {a: 0.75, b: 0.8, c: 0.9, d: 0.95}, answer: 2/5}
    traps:
      - answer: a * b * c * d
        name: assumed independence
        why: That is the share if the features are independent. The overlap can be smaller.
      - answer: a + b - 1
        name: case left out
        why: That is the least overlap of the two rarest features. The other two can each remove more users.
    cue: Using all four fails if any one is missing, and a union is easy to bound.
    hints:
      - Think about the users who skip a feature.
      - How should the four groups of skippers overlap, to spoil as many users as possible?
    steps:
      - question: Start with search and chat. At most what share of users skip one or both?
        kind: probability
        answer: 2 - a - b
        why: The two groups of skippers cover most ground when nobody is in both.
      - question: At most what share skip one or more of the four?
        kind: probability
        answer: missing
        why: This is the union bound. It is under 100%, so four separate groups fit.
      - question: What is the smallest share that use all four?
        kind: probability
        answer: 1 - missing
        why: It is everyone else.
    headline: At most {{missing:%}} skip something, so at least {{answer:%}} use all four.
    solution: |
      The shares that skip each feature are {{1 - a:%}}, {{1 - b:%}}, {{1 - c:%}} and {{1 - d:%}}.
      By the union bound, at most their sum of {{missing:%}} skip something.

      That is reached when nobody skips two. So the least share that use all four is {{answer:%}}.
    general: For any n events, P(all) ≥ max(0, p₁ + … + pₙ − (n − 1)), and this Fréchet bound can be reached.
    sanity: Independent features would give {{a * b * c * d:.1%}}, which is above the minimum, as it must be.
