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
        name: wrong quantity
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
    general: |
      In independent trials with chance p, r more successes take r/p more trials on average, whatever came
      before.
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
    general: |
      Success number r comes on trial n with probability C(n − 1, r − 1) p^r (1 − p)^(n − r), for n ≥ r.
    sanity: With a single post there is only one order, and the formula becomes the geometric distribution.

  - id: both-tests-have-failed
    title: Until both have happened
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: waiting-times
    difficulty: 3
    family: trials-until-success
    kind: number
    params:
      a: [2, 3, 4]
      b: [5, 6, 10]
    let:
      either: 1 - (1 - 1/a) * (1 - 1/b)
    question: |
      Every run of a suite includes two flaky tests. One fails with probability 1/{{a}} and the other with
      probability 1/{{b}}, independently of each other and of other runs. You rerun the suite until you have
      seen each fail at least once, not necessarily in the same run. What is the expected total number of
      runs?
    answer: a + b - 1 / either
    unit: runs
    model: |
      first = second = False
      runs = 0
      while not (first and second):
          runs += 1
          first = flip(1 / a) or first
          second = flip(1 / b) or second
      return runs
    traps:
      - answer: a + b
        name: overlap counted twice
        why: That waits for one and only then starts on the other. The two waits run together.
      - answer: b
        name: mean inside function
        why: That is the larger of the two mean waits. The commoner failure is sometimes the later one.
      - answer: a + b - 1 / (1/a + 1/b)
        name: exclusive for independent
        why: That adds the two chances, as if both could not fail in one run.
    cue: A run with no failure leaves you where you began, and the two waits' means add.
    hints:
      - The earlier of the two waits is much easier than the later. What is its distribution?
      - The earlier plus the later equals the sum of the two waits.
    steps:
      - question: What is the probability that a run shows at least one failure?
        kind: probability
        answer: either
        why: Both pass with probability {{1 - 1/a}} × {{1 - 1/b}}.
      - question: What is the expected number of runs up to the first failure of either kind?
        answer: 1 / either
        why: That wait is geometric.
      - question: The earlier and the later wait add up to the two tests' own waits. What is the mean of the later?
        unit: runs
        answer: a + b - 1 / either
        why: The tests' own waits have means {{a}} and {{b}}. Subtract the mean of the earlier.
    headline: The maximum is the sum less the minimum, and all three waits are geometric, so {{answer}}.
    solution: |
      Let X and Y be the runs in which the tests first fail. They are geometric, with means {{a}} and {{b}}.
      You need the larger, and max(X, Y) = X + Y − min(X, Y).

      The smaller is the wait for any failure, which has chance {{either}} a run, so its mean is
      {{1 / either}}. The answer is {{a}} + {{b}} − {{1 / either}} = {{answer}}.
    general: For independent geometric waits with chances p and q, the later has mean 1/p + 1/q − 1/(p + q − pq).
    sanity: It lies between {{b}}, the slower test's wait, and {{a + b}}, the two waits end to end.

  - id: mints-in-two-pockets
    title: What is left in the other tin
    archetype: puzzle
    patterns: [symmetry]
    topic: waiting-times
    difficulty: 4
    family: trials-until-success
    kind: probability
    classic: Banach's matchbox
    params:
      n: 4..7
      left: 2..4
    where: left < n
    let:
      draws: 2 * n - left
    question: |
      You have two tins of {{n}} mints each. Whenever you want one, you take it from a tin chosen by a fair
      coin. At the moment when you first take the last mint from a tin, what is the probability that the other
      holds exactly {{left}}?
    answer: 2 * comb(draws - 1, n - 1) / 2^draws
    model: |
      one = other = n
      while one > 0 and other > 0:
          if flip():
              one -= 1
          else:
              other -= 1
      return one + other == left
    traps:
      - answer: comb(draws - 1, n - 1) / 2^draws
        name: one for any
        why: That is for one particular tin running out. Either may.
      - answer: 2 * comb(draws, n) / 2^draws
        name: stopping rule ignored
        why: That allows the tin to have emptied earlier. The last mint taken must be from it.
      - answer: comb(draws, n) / 2^draws
        name: wrong event
        why: That is for the moment when you next reach for the tin and find it empty.
    cue: The tins are alike, so work out one of them running out and double it.
    hints:
      - >-
        Suppose that the left tin is the one emptied. How many mints have been taken in all, and where did the
        last come from?
      - Count the orders of the earlier mints, and then allow for either tin.
    steps:
      - question: If the other tin holds {{left}} at that moment, how many mints have you taken in all?
        answer: draws
        why: All {{n}} from one tin, and {{n - left}} from the other.
      - question: In how many orders of left and right can that happen, with the left tin emptied by the final one?
        answer: comb(draws - 1, n - 1)
        why: The last is fixed, and the other {{n - 1}} from the left can go anywhere among {{draws - 1}}.
      - question: What is the probability that the other tin holds exactly {{left}}, whichever is emptied?
        kind: probability
        answer: 2 * comb(draws - 1, n - 1) / 2^draws
        why: Each order has probability 1/2^{{draws}}, and the right tin gives as many again.
    headline: |
      One tin must get its last pick on draw {{draws}}, a negative binomial event, and either tin will do, so
      {{answer}}.
    solution: |
      Call a pick of the left tin a success. It empties with {{left}} in the right tin exactly when success
      number {{n}} comes on trial {{draws}}. That has the negative binomial probability C({{draws - 1}},
      {{n - 1}})/2^{{draws}}.

      The right tin is as likely to go first, and the two cases cannot both happen. Doubling gives {{answer}}.
    general: |
      With n in each tin, the other holds k with probability C(2n − k − 1, n − 1)/2^(2n − k − 1), for k from 1
      to n.
    sanity: For k = n the formula gives 1/2^(n − 1), the chance that every pick matches the first.
