set: core
problems:
  - id: long-wait-at-the-lights
    title: A long wait at the lights
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 1
    family: uniform-on-a-line
    kind: probability
    params:
      red: [40, 50, 60, 90]
      green: [25, 30, 45]
      wait: [10, 15, 25]
    let:
      cycle: red + green
    question: |
      A crossing signal shows red for {{red}} seconds, then green for {{green}} seconds,
      over and over. You reach it at a uniformly random moment in the cycle and
      cross as soon as it is green. What is the probability that you wait more
      than {{wait}} seconds?
    answer: (red - wait) / cycle
    model: |
      moment = uniform(0, red + green)
      waited = 0 if moment < green else red + green - moment
      return waited > wait
    traps:
      - answer: (red - wait) / red
        name: wrong denominator
        why: That is the chance given that you arrive on red. You may also arrive on green.
      - answer: red / cycle
        name: constraint ignored
        why: That is the chance of any wait. Arriving late in the red phase means only a short one.
    cue: One moment is uniform over a stretch of time, so the probability is a ratio of lengths.
    hints:
      - Draw one cycle as a line and shade the arrival times that make you wait that long.
      - How much red must still be left when you arrive?
    headline: Only the first {{red - wait}} seconds of red will do, out of a cycle of {{cycle}}, so {{answer}}.
    solution: |
      Draw one cycle as a line {{cycle}} seconds long. You wait more than {{wait}} seconds
      when you arrive on red with more than {{wait}} seconds of it left, which is in its
      first {{red}} − {{wait}} = {{red - wait}} seconds.

      Your arrival is uniform, so the probability is {{red - wait}} out of {{cycle}}, or {{answer}}.
    general: |
      With r seconds of red in a cycle of c, you wait more than w ≤ r with probability (r − w)/c.
    sanity: It is below {{red / cycle}}, the chance of meeting a red light at all.

  - id: lopsided-shard-split
    title: A lopsided split
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 1
    family: uniform-on-a-line
    kind: probability
    params:
      k: [2, 4, 5, 6, 7, 9, 10, 19]
    question: |
      A database splits a continuous range of keys in two at a uniformly random
      point. What is the probability that the larger part is more than {{k}} times
      the size of the smaller?
    answer: 2 / (k + 1)
    model: |
      cut = uniform()
      return max(cut, 1 - cut) > k * min(cut, 1 - cut)
    traps:
      - answer: 1 / (k + 1)
        name: one tail for two
        why: That covers a split near one end only. The smaller part can be at either end.
      - answer: 2 / k
        name: odds for probability
        why: Parts in the ratio 1 to {{k}} make the smaller 1/{{k + 1}} of the whole, not 1/{{k}}.
    cue: A single uniform point on a line decides everything, so measure the part of the line that works.
    hints:
      - Where is the split when one part is exactly {{k}} times the other?
      - There are two such places. Shade the line beyond them.
    headline: The split must fall within 1/{{k + 1}} of either end, which has probability {{answer}}.
    solution: |
      Give the range length 1 and call the smaller part s. Then 1 − s > {{k}}s exactly
      when s < 1/{{k + 1}}.

      So the split must fall within 1/{{k + 1}} of the left end or of the right end. The two
      stretches do not overlap, and their total length is {{answer}}.
    general: One part is over k times the other with probability 2/(k + 1).
    sanity: With a factor of 1 the formula gives 2/2 = 1, since one part is always the larger.

  - id: clip-catches-the-goal
    title: A random clip of the match
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 2
    family: uniform-on-a-line
    kind: probability
    params:
      whole: [60, 90]
      clip: [10, 15, 20]
      goal: [4, 6, 8]
    question: |
      A video is {{whole}} minutes long, and its only goal comes exactly {{goal}} minutes in. A
      preview is a stretch of {{clip}} minutes, whose start is uniform over all the moments at
      which it fits within the video. What is the probability that the preview shows the goal?
    answer: goal / (whole - clip)
    model: |
      start = uniform(0, whole - clip)
      return start <= goal <= start + clip
    traps:
      - answer: clip / whole
        name: edge effect ignored
        why: A moment near the start lies in fewer previews than one in the middle.
      - answer: goal / whole
        name: wrong denominator
        why: The preview cannot start in the last {{clip}} minutes.
    hints:
      - The only random thing is the start. What is its range?
      - Which starts catch the goal?
    cue: One uniform position decides everything, so compare two lengths.
    headline: It must start in the first {{goal}} of {{whole - clip}} possible minutes, so {{answer}}.
    solution: |
      The start is uniform from 0 to {{whole - clip}}. It must be no later than the goal. It
      cannot be too early, since the preview is longer than {{goal}} minutes.

      So the probability is {{goal}}/{{whole - clip}}, or {{answer}}.
    general: |
      In a video of length L, a clip of length c covers a moment t with probability t/(L − c),
      provided t is at most both c and L − c.
    sanity: A goal at the very first instant would almost never be shown.
