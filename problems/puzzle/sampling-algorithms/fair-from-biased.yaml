set: core
problems:
  - id: fair-toss-from-a-bent-coin
    title: A fair toss from a bent coin
    classic: von Neumann's coin
    archetype: puzzle
    patterns: [first-step]
    topic: sampling-algorithms
    difficulty: 2
    family: fair-from-biased
    kind: number
    follow_up: fair-toss-recycling-pairs
    params:
      p: [1/5, 1/4, 1/3, 3/5, 5/6, 9/10]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}}. To make a fair decision you flip it
      in separate pairs: heads then tails means yes, tails then heads means no,
      and a matching pair is discarded. What is the expected total number of
      flips needed to reach a decision?
    answer: 1 / (p * q)
    unit: flips
    model: |
      flips = 0
      while True:
          flips += 2
          if flip(p) != flip(p):
              return flips
    traps:
      - answer: 1 / (2 * p * q)
        name: units not converted
        why: That is the expected number of pairs. Each takes two flips.
      - answer: 2 / (p * q)
        name: case left out
        why: That lets only one of the two mixed pairs end the process.
    cue: A discarded pair puts you back exactly where you began.
    hints:
      - What is the chance that one pair settles it?
      - The number of pairs is geometric, and each costs two flips.
    headline: A pair decides with chance {{2 * p * q}} and costs two flips, so {{answer}} flips on average.
    solution: |
      Each mixed pair has probability {{p}} × {{q}} = {{p * q}}. They are equally likely, which is why the
      decision is fair whatever the bias.

      A pair decides with probability {{2 * p * q}}, so the expected number of flips satisfies
      E = 2 + ({{1 - 2 * p * q}})E. This gives E = {{answer}}.
    general: |
      Independent flips with a fixed heads chance p, strictly between 0 and 1, give a fair decision in 1/(p(1
      − p)) flips on average.
    sanity: A fair coin would need 4 flips on average, and any bias makes it more.

  - id: fair-toss-recycling-pairs
    title: Recycling the discarded pairs
    archetype: puzzle
    patterns: [first-step]
    topic: sampling-algorithms
    difficulty: 3
    family: fair-from-biased
    kind: number
    params:
      p: [1/5, 1/4, 1/3, 3/5, 5/6, 9/10]
    let:
      q: 1 - p
      match: p^2 + q^2
      restart: p^4 + q^4
    question: |
      A coin lands heads with probability {{p}}. To make a fair decision you flip a
      pair: HT means yes and TH means no. If the two flips match, you flip a second
      pair, which is read in the same way. If that matches too, HHTT means yes and
      TTHH means no, while after HHHH or TTTT you discard all four and start again.
      What is the expected total number of flips needed to reach a decision?
    answer: 2 * (1 + match) / (1 - restart)
    unit: flips
    model: |
      flips = 0
      while True:
          first = flip(p)
          flips += 2
          if flip(p) != first:
              return flips
          third = flip(p)
          flips += 2
          if flip(p) != third or third != first:
              return flips
    traps:
      - answer: 1 / (p * q)
        name: case left out
        why: That discards every matching pair. Here HHTT and TTHH also end the process.
      - answer: 4 / (1 - restart)
        name: stopping rule ignored
        why: That charges four flips for every round. A round ends after two if they differ.
    cue: One kind of round puts you back exactly where you began.
    hints:
      - Treat everything up to a decision or a fresh start as one round. When does a round fail?
      - Find the expected flips in one round, then add the chance of failure times the whole expectation.
    steps:
      - question: >-
          A round lasts until a decision or a fresh start. What is the expected number of flips in one round?
        answer: 2 + 2 * match
        why: It takes two flips, and two more if those match, which has chance {{match}}.
      - question: What is the probability that a round ends with no decision?
        kind: probability
        answer: restart
        why: Only HHHH and TTTT fail, so add ({{p}})⁴ and ({{q}})⁴.
      - question: So what is the expected total number of flips?
        answer: 2 * (1 + match) / (1 - restart)
        why: A failed round puts you back at the start, so E = {{2 + 2 * match}} + ({{restart}})E.
    headline: A round costs {{2 + 2 * match}} flips on average and fails only on four alike, which gives {{answer}}.
    solution: |
      A round always uses two flips, and two more when the first pair matches, which has probability
      ({{p}})² + ({{q}})² = {{match}}. Its expected cost is 2 + 2 × {{match}} = {{2 + 2 * match}}.

      It fails only on HHHH or TTTT, with probability ({{p}})⁴ + ({{q}})⁴ = {{restart}}.

      So E = {{2 + 2 * match}} + ({{restart}})E, which gives E = {{answer}}.

      The decision stays fair because HHTT and TTHH are equally likely.
    general: |
      With q = 1 − p, the mean is 2(1 + p² + q²)/(1 − p⁴ − q⁴). Independent rounds cost the mean of one round
      over its chance of success.
    sanity: It is below {{1 / (p * q)}}, the cost when every matching pair is thrown away.

  - id: odd-chance-from-a-fair-coin
    title: Any chance from a fair coin
    archetype: puzzle
    patterns: [geometric, first-step]
    topic: sampling-algorithms
    difficulty: 5
    family: fair-from-biased
    kind: number
    cases:
      - {top: 3, bits: 3}
      - {top: 5, bits: 3}
      - {top: 7, bits: 4}
      - {top: 11, bits: 4}
      - {top: 13, bits: 5}
      - {top: 21, bits: 5}
      - {top: 19, bits: 6}
      - {top: 45, bits: 6}
      - {top: 51, bits: 7}
    question: |
      Using only flips of a fair coin, you must announce "yes" with probability
      exactly {{top}}/{{2^bits}} and "no" otherwise. You may use any rule, and may decide after
      each flip whether to stop. What is the smallest possible expected number
      of flips?
    answer: 2 - 2 / 2^bits
    unit: flips
    model: |
      low = 0
      width = 2^bits
      flips = 0
      while low < top < low + width:
          width //= 2
          low += width * flip()
          flips += 1
      return flips
    known:
      - params: {top: 3, bits: 3}
        answer: 7/4
      - params: {top: 5, bits: 4}
        answer: 15/8
      - params: {top: 21, bits: 5}
        answer: 31/16
    traps:
      - answer: bits
        name: stopping rule ignored
        why: That always flips {{bits}} times to get {{2^bits}} outcomes. The result is usually settled sooner.
      - answer: 2
        name: approximation for exact
        why: That is right when the binary expansion never ends. This one ends after {{bits}} digits, so no run lasts longer.
    cue: A probability can be laid out as a length within (0, 1), with the flips homing in on a uniform point.
    hints:
      - Read the flips as the binary digits of a uniform number in (0, 1).
      - Each flip halves an interval. When do you know which side of {{top}}/{{2^bits}} the number is on?
      - Could any rule be certain to have stopped after fewer than {{bits}} flips?
    steps:
      - question: >-
          Try a smaller target, a chance of 1/4. What is the smallest possible expected number of flips for
          that?
        answer: 3/2
        why: Say yes only on HH. A first tail settles it, so the second flip is needed half the time.
      - question: >-
          Return to {{top}}/{{2^bits}}. What is the least j for which some rule always stops within j flips?
        answer: bits
        why: Such a rule says yes with a chance that is a multiple of 1/2^j, and {{top}} is odd.
      - question: >-
          So some sequence of two flips must leave the matter open. What is the least possible probability of
          needing a third flip?
        kind: probability
        answer: 1/4
        why: >-
          One sequence has chance 1/4. One is enough: read the flips as the binary digits of a uniform number,
          and go on only while {{top}}/{{2^bits}} is strictly inside its interval.
      - question: Add the least chances of needing each flip. What is the smallest expected number of flips?
        answer: 2 - 2 / 2^bits
        why: >-
          Flip j + 1 is needed with chance 1/2^j, for j from 0 to {{bits - 1}}. The binary rule meets all
          these bounds at once.
    headline: Halve (0, 1) until the interval is on one side of {{top}}/{{2^bits}}; each flip settles it half the time and flip {{bits}} always does, so {{answer}}.
    solution: |
      Let the flips be the binary digits of a uniform number, and say yes if it is below {{top}}/{{2^bits}}.
      Each flip picks one half of the current interval, and you stop once the threshold is not inside it.

      For each j below {{bits}}, just one of the 2^j intervals has the threshold inside, so you go on with
      probability 1/2^j. After {{bits}} flips none has. The mean is the sum of these chances from j = 0:
      they are {{[1 / 2^j for j in range(bits)]}}, which add to {{answer}}.

      No rule does better. If every sequence of j flips had stopped, the chance of yes would be a multiple of
      1/2^j, which for j below {{bits}} it is not. So any rule goes on with probability at least 1/2^j.
    general: |
      An odd number over 2^b needs 2 − 2^(1 − b) flips on average. Every other chance strictly between 0 and 1
      needs 2.
    sanity: A chance of 1/2 gives 1 flip, and no chance, even 1/π, needs more than 2 on average.

  - id: explain-design-a-fair-toss
    title: Designing a fair toss
    archetype: puzzle
    patterns: [symmetry]
    topic: sampling-algorithms
    difficulty: 3
    family: fair-from-biased
    kind: explain
    classic: von Neumann's coin
    minutes: 4
    question: |
      Your only source of randomness is a bent coin, whose chance of heads you do not know. Design a way to
      make an exactly fair yes-or-no decision. Say what you assume, why it is fair and what it costs, and how
      you might use fewer flips.
    points:
      - Flip in separate pairs. HT is yes, TH is no, and a matching pair is discarded.
      - HT and TH each have probability p(1 − p), so they are equally likely whatever p is.
      - The flips must be independent, with a fixed p strictly between 0 and 1.
      - A pair decides with probability 2p(1 − p), so the mean cost is 1/(p(1 − p)) flips, with no fixed limit.
      - Discarded pairs still hold randomness. HHTT and TTHH are equally likely too, and can decide.
    cue: The bias is unknown, so look for two outcomes that are equally likely whatever it is.
    hints:
      - One flip has no two outcomes that are sure to be equally likely. What about two flips?
    headline: Flip pairs, read HT as yes and TH as no, and discard the rest, at a mean cost of 1/(p(1 − p)) flips.
    solution: |
      I assume that flips are independent, with a fixed chance p of heads that is neither 0 nor 1. Then two
      sequences with the same number of heads are equally likely.

      So I flip twice. HT means yes and TH means no, and otherwise I start again with a fresh pair. Each round
      gives both answers the chance p(1 − p), so the decision is fair. The pairs must not overlap, or the
      first flip alone would settle it.

      The number of rounds is geometric, which makes the mean cost 1/(p(1 − p)) flips: 4 for a fair coin, and
      about 11 when p = 0.9.

      To save flips, treat each discarded HH or TT as one flip of a new bent coin, and run the same method on
      those.
    general: |
      No method can average more fair bits a flip than the coin's entropy, and recycling everything that is
      discarded approaches that rate.
    sanity: A coin that always lands heads never decides, as it must, having no randomness to give.
