set: core
problems:
  - id: uneven-ferry-timetable
    title: An uneven timetable
    archetype: puzzle
    patterns: [geometric]
    topic: renewal-processes
    difficulty: 2
    family: waiting-time-paradox
    kind: number
    params:
      second: [5, 10, 12]
      third: [15, 20, 24, 50]
    let:
      squares: second^2 + (third - second)^2 + (60 - third)^2
    question: |
      Ferries leave on the hour, at {{second}} minutes past and at {{third}} minutes past, every
      hour. You reach the pier at a uniformly random time. What is your expected
      wait for the next ferry, in minutes?
    answer: squares / 120
    unit: minutes
    model: |
      now = uniform(0, 60)
      if now < second:
          return second - now
      if now < third:
          return third - now
      return 60 - now
    traps:
      - answer: 10
        name: length bias ignored
        why: That is half the average gap. You are more likely to arrive in a long gap than a short one.
      - answer: squares / 60
        name: factor of two
        why: That is the expected length of the gap you land in. On average you wait for half of it.
    cue: The wait is a simple graph against a uniform arrival time, so its mean is an area over a length.
    hints:
      - Are the three gaps equally likely to be the one you arrive in?
      - Sketch your wait against your arrival time. What is the area under it?
    headline: Each gap g adds a triangle of area g²/2 to the graph of the wait, and their total over 60 minutes is a mean wait of {{answer}}.
    solution: |
      The gaps are {{second}}, {{third - second}} and {{60 - third}} minutes. Plotted against arrival time, the wait
      is a sawtooth: in a gap of length g it falls from g to 0, enclosing an area of g²/2.

      The mean wait is the total area over the hour's length:
      ({{second^2}} + {{(third - second)^2}} + {{(60 - third)^2}})/(2 × 60) = {{answer}} minutes.

      Long gaps count twice over: you land in them more often, and wait longer when you do.
    general: With gaps L, the mean wait is E[L²]/(2E[L]).
    sanity: Three even gaps of 20 minutes would give 10, and any unevenness makes it more.

  - id: time-to-the-next-flush
    title: Waiting for a batch to fill
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: renewal-processes
    difficulty: 4
    family: waiting-time-paradox
    kind: number
    params:
      k: 3..8
      gap: [2, 4, 6, 10]
    question: |
      Records reach a buffer as a Poisson process, one every {{gap}} seconds on average.
      As soon as it holds {{k}} records, the buffer is flushed and starts again empty.
      It has been running for a very long time. You start a stopwatch at a moment
      unrelated to the records, without looking at the buffer. What is the
      expected time to the next flush, in seconds?
    answer: gap * (k + 1) / 2
    unit: seconds
    model: |
      held = poisson(uniform(500, 1000)) % k
      waited = 0
      while held < k:
          waited += exponential(1 / gap)
          held += 1
      return waited
    traps:
      - answer: gap * k / 2
        name: length bias ignored
        why: That is half the average time between flushes. You are more likely to start during a slow batch.
      - answer: gap * k
        name: starting value forgotten
        why: Records have no memory, but the buffer does. It is usually partly full already.
    cue: The buffer cycles through states that all last equally long on average, so a random moment finds each equally often.
    hints:
      - How many records might the buffer hold when you start, and with what chances?
      - Each missing record takes {{gap}} seconds on average, the first one included.
    headline: The number still needed is uniform on 1 to {{k}}, and each takes {{gap}} seconds on average, so {{answer}}.
    solution: |
      The buffer holds from 0 to {{k - 1}} records, and spends a mean of {{gap}} seconds in each state per
      cycle. At a random moment all {{k}} states are equally likely.

      So the number of records still needed is uniform on 1 to {{k}}, with mean {{(k + 1)/2:decimal}}. The wait for
      the first has the full mean of {{gap}} seconds, as the process has no memory, and so has each later one.

      The expected time is {{(k + 1)/2:decimal}} × {{gap}} = {{answer}} seconds.
    general: With batches of k and a mean gap of g, the wait is g(k + 1)/2.
    sanity: A buffer of one gives the full {{gap}} seconds, the classic waiting-time paradox. A huge one gives nearly half a cycle.
    steps:
      - question: The wait depends on how full the buffer is. What is the probability that it is empty when you start?
        kind: probability
        answer: 1 / k
        why: It spends equally long, on average, holding each of 0 to {{k - 1}} records.
      - question: How many more records are needed on average?
        answer: (k + 1) / 2
        why: The number is uniform on 1 to {{k}}.
      - question: What is the expected time to the flush, in seconds?
        unit: seconds
        answer: gap * (k + 1) / 2
        why: Every record takes {{gap}} seconds on average, the first included, as the process has no memory.
        topic: poisson-process

  - id: lull-around-the-inspection
    title: The lull you happen to land in
    archetype: puzzle
    patterns: [linearity]
    topic: renewal-processes
    difficulty: 4
    family: waiting-time-paradox
    kind: number
    params:
      gap: [10, 12, 15, 20]
      t: [10, 15, 20, 30]
    where: 0.6 < t / gap <= 2
    question: |
      From the moment a shop opens, customers enter as a Poisson process, one
      every {{gap}} minutes on average. The owner phones exactly {{t}} minutes after
      opening. The lull containing the call runs from the last entry before it,
      or from opening if there was none, to the first entry after it. What is
      the expected length of that lull, in minutes?
    answer: gap * (2 - exp(-t / gap))
    unit: minutes
    model: |
      last = 0
      while True:
          entry = last + exponential(1 / gap)
          if entry > t:
              return entry - last
          last = entry
    traps:
      - answer: gap
        name: length bias ignored
        why: That is the mean of a typical lull. A fixed moment is more likely to fall in a long one.
      - answer: 2 * gap
        name: edge effect ignored
        why: That holds long after opening. Here the lull cannot reach back more than {{t}} minutes.
    cue: The quantity is the sum of a backward and a forward stretch, whose means can be found one at a time.
    hints:
      - Cut the lull at the call, and treat the two parts separately.
      - Looking backwards, the time to an entry is exponential too, but it is cut off at opening.
    headline: Forwards the mean is {{gap}}, and backwards it is the same exponential capped at {{t}}, in all {{answer}} minutes.
    solution: |
      The process has no memory, so the time from the call to the next entry has mean {{gap}}.

      For s below {{t}}, the part before the call exceeds s when nobody entered in those s minutes,
      which has probability exp(−s/{{gap}}). Integrating from 0 to {{t}} gives a mean of
      {{gap}}(1 − exp(−{{t / gap}})) = {{gap * (1 - exp(-t / gap))}}.

      Together they make {{gap}}(2 − exp(−{{t / gap}})) = {{answer}} minutes.
    general: At time t the lull has mean (2 − e^(−λt))/λ, which rises to twice the mean gap.
    sanity: A call at opening gives {{gap}}, and a very late one gives {{2 * gap}}, twice the typical lull.
    steps:
      - question: Split the lull at the call. What is the mean of the part after it, in minutes?
        unit: minutes
        answer: gap
        why: The process has no memory.
        topic: poisson-process
      - question: What is the probability that the part before it reaches back to opening?
        kind: probability
        answer: exp(-t / gap)
        why: Nobody entered in {{t}} minutes. Any shorter stretch s is likewise empty with chance exp(−s/{{gap}}).
      - question: Integrate that tail from 0 to {{t}}. What is the mean of the earlier part, in minutes?
        unit: minutes
        answer: gap * (1 - exp(-t / gap))
        why: It is an exponential time, cut off at opening.
        topic: expectation
      - question: What is the expected length of the lull, in minutes?
        unit: minutes
        answer: gap * (2 - exp(-t / gap))
        why: Add the two parts.

  - id: explain-longer-than-average-gap
    title: Why every passenger thinks the buses are worse
    archetype: puzzle
    topic: renewal-processes
    difficulty: 3
    family: waiting-time-paradox
    kind: explain
    question: |
      A bus company says that its buses come every 10 minutes on average. A survey of
      passengers, who arrive at random times, finds that the gap in which they arrived averaged
      16 minutes. Explain how both can be right, and what the company should change.
    points:
      - |
        A random moment is likelier to fall in a long gap, in proportion to its length. The
        company averages over gaps, and the survey over time.
      - The gap that a passenger sees has mean E[L²]/E[L], which is the mean plus the variance over the mean.
      - So the figures imply a variance of 60, or a standard deviation of nearly 8 minutes.
      - The mean wait is half the gap seen, 8 minutes. It would be 5 with even gaps, and 10 with Poisson buses.
      - Making the gaps more regular cuts waits without any more buses.
    hints:
      - Is a passenger as likely to land in a 2-minute gap as in a 20-minute one?
    headline: |
      Passengers sample gaps in proportion to their length, so they see the mean plus the
      variance over the mean.
    solution: |
      This is the inspection paradox. A gap of length L catches passengers in proportion to L,
      so the mean gap seen is E[L²]/E[L] = 10 + Var(L)/10.

      Only the variance separates the two figures, and so the cure is to stop the buses from
      bunching.
    sanity: If buses came in pairs every 20 minutes, the mean gap would be 10 and every passenger would see 20.
