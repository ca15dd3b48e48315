set: core
problems:
  - id: overdue-top-face
    title: An overdue number
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: waiting-times
    difficulty: 2
    family: trials-until-success
    kind: number
    params:
      sides: [4, 6, 10, 12]
      misses: 4..6
      wanted: 2..3
    question: |
      In a board game you must roll a {{sides}} on a fair {{sides}}-sided die {{"twice" if wanted == 2 else "three times"}}, not
      necessarily in a row. Your first {{misses}} rolls have all missed. What is the
      expected number of further rolls, counting the one that completes the task?
    answer: wanted * sides
    unit: rolls
    model: |
      given(all(die(sides, size=misses) != sides))
      rolls = 0
      hits = 0
      while hits < wanted:
          rolls += 1
          hits += die(sides) == sides
      return rolls
    known:
      - params: {sides: 6, misses: 4, wanted: 1}
        answer: 6
    traps:
      - answer: wanted * sides - misses
        name: gambler's fallacy
        why: That counts the misses as progress. The die does not remember them.
      - answer: wanted * (sides - 1)
        name: failures for trials
        why: That is the expected number of further misses. The {{wanted}} hits are rolls too.
    cue: After a miss you are exactly where you were before it.
    hints:
      - How does your position differ from that of someone who has not yet rolled?
      - Find the expected wait for one hit, then add up the waits.
    headline: The misses count for nothing, and each of the {{wanted}} hits takes {{sides}} rolls on average, so {{answer}}.
    solution: |
      Rolls are independent, so the {{misses}} misses change nothing. The wait for a hit satisfies
      E = 1 + ({{sides - 1}}/{{sides}})E, which gives E = {{sides}}: the geometric distribution has no memory.

      The wait for {{wanted}} hits is a sum of {{wanted}} such waits, a negative binomial. Its mean is
      {{wanted}} × {{sides}} = {{answer}}.
    sanity: In {{answer}} rolls you expect exactly {{wanted}} hits.

  - id: last-hire-at-a-given-offer
    title: The offer that fills the team
    archetype: puzzle
    patterns: []
    topic: waiting-times
    difficulty: 2
    family: trials-until-success
    kind: probability
    params:
      posts: 2..4
      refusals: 2..3
      p: [1/3, 1/2, 3/5]
    let:
      n: posts + refusals
    question: |
      A manager has {{posts}} posts to fill. She makes offers one at a time until all are
      filled, and each is accepted independently with probability {{p}}. What is
      the probability that she makes exactly {{n}} offers?
    answer: comb(n - 1, posts - 1) * p^posts * (1 - p)^refusals
    model: |
      filled = 0
      offers = 0
      while filled < posts and offers <= n:
          offers += 1
          filled += flip(p)
      return offers == n
    traps:
      - answer: comb(n, posts) * p^posts * (1 - p)^refusals
        name: stopping rule ignored
        why: That allows the acceptances anywhere among {{n}} offers. If the last were a refusal, she would have stopped sooner.
      - answer: p^posts * (1 - p)^refusals
        name: orders not counted
        why: That is one order of acceptances and refusals. There are {{comb(n - 1, posts - 1)}} that end on an acceptance.
    hints:
      - What must happen to the last offer?
      - How many of the first {{n - 1}} offers were accepted?
    headline: The last offer is accepted, and so {{"is" if posts == 2 else "are"}} exactly {{posts - 1}} of the first {{n - 1}}, which has probability {{answer}}.
    solution: |
      Offer {{n}} must be accepted, and the {{refusals}} refusals can be anywhere among the {{n - 1}} before it. That gives
      C({{n - 1}}, {{refusals}}) = {{comb(n - 1, refusals)}} orders.

      Each has probability ({{p}})^{{posts}} × ({{1 - p}})^{{refusals}}, so the total is {{answer}}. This is the negative
      binomial mass function.
    sanity: With a single post there is only one order, and the formula becomes the geometric distribution.
