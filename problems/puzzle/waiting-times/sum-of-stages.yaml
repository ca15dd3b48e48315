set: core
problems:
  - id: sticker-set-completion
    title: Completing the sticker set
    classic: coupon collector
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: waiting-times
    difficulty: 2
    family: sum-of-stages
    kind: number
    follow_up: stickers-without-a-spare
    params:
      kinds: 3..8
    question: |
      Each packet holds one sticker, equally likely to be any of {{kinds}} designs,
      independently of other packets. You start with none and open packets until you
      have every design. What is the expected number of packets opened?
    answer: kinds * harmonic(kinds)
    unit: packets
    model: |
      owned = zeros(kinds)
      packets = 0
      while not all(owned):
          owned[randint(0, kinds - 1)] = 1
          packets += 1
      return packets
    known:
      - params: {kinds: 6}
        answer: 147/10
    traps:
      - answer: kinds^2
        name: overlap counted twice
        why: That waits for each design in turn, throwing away the others that arrive meanwhile.
      - answer: kinds * log(kinds)
        name: approximation for exact
        why: n ln n is only the leading term for large n. It falls short by more than n/2.
    cue: The total wait falls into stages, one for each new design, and their means add.
    hints:
      - Split the wait at the moments when a new design turns up.
      - With k designs still missing, what is the chance that the next packet is new?
    headline: With k designs missing the wait is {{kinds}}/k, and these add to {{answer}}.
    solution: |
      With k designs missing, a packet is new with probability k/{{kinds}}. The wait for
      the next new one is geometric, with mean {{kinds}}/k.

      For k from {{kinds}} down to 1 these means are {{[kinds / k for k in range(kinds, 0, -1)]}}.
      The whole wait is the sum of the stages, so its mean is {{answer}}.
    general: |
      n equally likely kinds take n(1 + 1/2 + … + 1/n) draws on average, which is close to n(ln n + 0.577) +
      1/2.
    sanity: The last design alone takes {{kinds}} packets on average, and the others at least {{kinds - 1}} more.

  - id: loops-from-tied-laces
    title: Tying laces in the dark
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: waiting-times
    difficulty: 4
    family: sum-of-stages
    kind: number
    params:
      laces: 3..8
    question: |
      A bag holds {{laces}} separate laces. You pick two of the free ends uniformly at
      random and tie them together, and repeat until no free end is left. What is the
      expected number of closed loops at the end?
    answer: sum(1 / (2 * k - 1) for k in range(1, laces + 1))
    unit: loops
    model: |
      far_end = [end + 1 - 2 * (end % 2) for end in range(2 * laces)]
      order = shuffle(range(2 * laces))
      loops = 0
      for knot in range(laces):
          a = far_end[order[2 * knot]]
          b = far_end[order[2 * knot + 1]]
          loops += a == order[2 * knot + 1]
          far_end[a] = b
          far_end[b] = a
      return loops
    traps:
      - answer: harmonic(laces)
        name: wrong denominator
        why: That gives a knot a 1/k chance of closing a loop when k strands are open. The second end is one of 2k − 1, and only one of those closes it.
      - answer: laces / (2 * laces - 1)
        name: case left out
        why: That counts only loops made of a single lace. Longer strands close up too.
    cue: It asks for an expected count of loops, and each knot either closes one or does not.
    hints:
      - Every loop is closed by exactly one knot.
      - How many open strands are left after a knot that closes a loop? And after one that does not?
    steps:
      - question: You hold one free end for the first knot. What is the probability that this knot closes a loop?
        kind: probability
        answer: 1 / (2 * laces - 1)
        why: Of the other {{2 * laces - 1}} ends, just one belongs to the same lace.
      - question: Call any piece with two free ends a strand. How many strands are left after the first knot?
        answer: laces - 1
        why: Either one strand becomes a loop or two merge, so the count falls by one in both cases.
      - question: What is the probability that the second knot closes a loop?
        kind: probability
        answer: 1 / (2 * laces - 3)
        why: It is the first knot's question with {{laces - 1}} strands. Their lengths do not matter.
      - question: Each loop is closed by exactly one knot. What is the expected number of loops at the end?
        answer: sum(1 / (2 * k - 1) for k in range(1, laces + 1))
        why: >-
          By linearity, add the chances of all the knots: {{[1 / (2 * k - 1) for k in range(laces, 0, -1)]}}.
    headline: With k strands open a knot closes a loop with probability 1/(2k − 1), and these add to {{answer}}.
    solution: |
      With k open strands there are 2k free ends. Hold one. Of the other 2k − 1, just one
      belongs to the same strand, so the knot closes a loop with probability 1/(2k − 1).

      Either a strand becomes a loop or two strands merge, so k falls by one whatever
      happens. Taken from the last knot back, the chances are
      {{[1 / (2 * k - 1) for k in range(1, laces + 1)]}}.

      One indicator per knot gives their sum, {{answer}}.
    general: |
      n laces make 1 + 1/3 + … + 1/(2n − 1) loops on average.
    sanity: The last knot always closes a loop, so the answer is above 1. It grows only like half the log of the number of laces.

  - id: wait-for-a-quorum
    title: Waiting for a quorum
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: waiting-times
    difficulty: 3
    family: sum-of-stages
    kind: number
    params:
      replicas: 4..7
      quorum: 2..4
      typical: [12, 30, 60]
    where: quorum < replicas <= 2 * quorum
    question: |
      A request is sent to {{replicas}} replicas at once. Their reply times are independent and
      exponential, each with mean {{typical}} ms. The request completes as soon as {{quorum}} of
      them have replied. What is the expected time to complete, in ms?
    answer: typical * (harmonic(replicas) - harmonic(replicas - quorum))
    unit: ms
    model: |
      return sorted(exponential(1 / typical, size=replicas))[quorum - 1]
    traps:
      - answer: typical * quorum / replicas
        name: with replacement assumed
        why: That keeps all {{replicas}} replicas in the race throughout. Each reply leaves one fewer.
      - answer: typical * harmonic(quorum)
        name: one for any
        why: That waits for {{quorum}} particular replicas. Any {{quorum}} will do.
    cue: The total wait falls into stages, one for each reply, and their means add.
    hints:
      - How long do you expect to wait for the first reply?
      - After a reply, the remaining replicas are as good as new.
    steps:
      - question: What is the expected time until the first reply, in ms?
        unit: ms
        topic: poisson-process
        answer: typical / replicas
        why: The first of {{replicas}} independent exponentials has {{replicas}} times the rate.
      - question: What is the expected time from the first reply to the second, in ms?
        unit: ms
        answer: typical / (replicas - 1)
        why: Exponentials are memoryless, so the other {{replicas - 1}} start afresh.
      - question: What is the expected time from the start until {{quorum}} have replied, in ms?
        unit: ms
        answer: typical * (harmonic(replicas) - harmonic(replicas - quorum))
        why: >-
          Add the means of the stages: {{[typical / m for m in range(replicas, replicas - quorum, -1)]}}.
    headline: With m replicas outstanding the next reply takes {{typical}}/m ms, and the first {{quorum}} stages add to {{answer}}.
    solution: |
      The first of m independent exponentials is exponential with m times the rate, so it
      takes {{typical}}/m ms on average. Exponentials have no memory, so after each reply the race
      starts afresh with one replica fewer.

      For m from {{replicas}} down to {{replicas - quorum + 1}} the stages have means
      {{[typical / m for m in range(replicas, replicas - quorum, -1)]}}. They add to {{answer}} ms.
    general: |
      The k-th smallest of n independent exponentials with mean m has mean m(1/n + 1/(n − 1) + … + 1/(n − k +
      1)).
    sanity: On average each later stage takes longer than the first, so the answer is above {{quorum * typical / replicas:.1f}} ms.
