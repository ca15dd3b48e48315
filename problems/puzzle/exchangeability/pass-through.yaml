set: core
problems:
  - id: ants-on-a-rod-collisions
    title: Ants on a rod
    classic: ants on a stick
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 4
    family: pass-through
    kind: number
    follow_up: ants-on-a-rod-same-end
    params:
      ants: 3..8
    question: |
      {{ants}} ants are placed at different points on a thin rod. Each faces left or right
      by its own fair coin, and all start walking at the same speed. When two meet,
      both turn round at once. An ant that reaches an end falls off. What is the
      expected total number of meetings?
    answer: comb(ants, 2) / 4
    unit: meetings
    model: |
      # Only neighbours meet, so it is enough to follow the gaps between them.
      gaps = diff(sorted(uniform(size=ants)))
      heading = choice([-1, 1], size=ants)
      meetings = 0
      while True:
          closing = heading[:-1] - heading[1:]
          if max(closing) <= 0:
              return meetings
          waits = gaps / 2 + 1000 * (closing <= 0)
          pair = argmin(waits)
          gaps = gaps - closing * min(waits)
          heading[pair] = -1
          heading[pair + 1] = 1
          meetings += 1
    traps:
      - answer: (ants - 1) / 4
        name: case left out
        why: That counts only neighbours who start face to face. Ants that have turned round meet again.
      - answer: comb(ants, 2) / 2
        name: case left out
        why: That counts every pair facing opposite ways. Half of those walk apart.
    cue: The ants move identically, so swapping two of them at a meeting changes nothing that is counted.
    hints:
      - From far away, could you tell two ants bouncing from two ants walking through each other?
      - If they walk through each other, when does a given pair meet?
    headline: Let the ants pass through each other; each of {{comb(ants, 2)}} pairs then meets with probability 1/4, so {{answer}}.
    solution: |
      After a meeting, one ant leaves to the left and one to the right. That would also be
      so if they walked through each other. Only the labels differ, so the number of meetings
      is the same.

      Ants that never turn meet once if the left one faces right and the right one faces
      left, which has probability 1/4, and otherwise never.

      There are C({{ants}}, 2) = {{comb(ants, 2)}} pairs, so the mean is {{comb(ants, 2)}} × 1/4 = {{answer}}.
    general: n ants with fair, independent directions meet n(n − 1)/8 times on average, wherever they start.
    sanity: Two ants meet only when they start face to face, and the formula gives 1/4.
    steps:
      - question: Start with only two ants. What is the probability that they meet?
        kind: probability
        answer: 1/4
        why: Each must face the other.
      - question: From afar, a bounce looks like two ants passing through each other. If they did pass through, how many times at most could a given pair meet?
        answer: 1
        why: Neither would ever turn, and the meetings would happen at the same times and places.
      - question: What is the expected number of meetings among all the ants?
        unit: meetings
        answer: comb(ants, 2) / 4
        why: Each of {{comb(ants, 2)}} pairs contributes 1/4.
        topic: linearity-of-expectation

  - id: ants-on-a-rod-same-end
    title: Where one ant ends up
    classic: ants on a stick
    archetype: puzzle
    patterns: [symmetry]
    topic: exchangeability
    difficulty: 5
    family: pass-through
    kind: probability
    params:
      ants: 3..8
      left: 1..3
    where: left < ants - 1
    let:
      balanced: comb(ants - 1, left) / 2^(ants - 1)
    question: |
      {{ants}} ants are placed at different points on a thin rod. Each faces left or right
      by its own fair coin, and all start walking at the same speed. When two meet,
      both turn round at once. An ant that reaches an end falls off. Ada is ant number
      {{left + 1}} from the left. What is the probability that she falls off the end that she
      was facing at the start?
    answer: (1 + balanced) / 2
    model: |
      # Only neighbours meet, so it is enough to follow the gaps between them.
      gaps = diff(sorted(uniform(size=ants)))
      heading = choice([-1, 1], size=ants)
      at_start = heading[left]
      while True:
          closing = heading[:-1] - heading[1:]
          if max(closing) <= 0:
              return heading[left] == at_start
          waits = gaps / 2 + 1000 * (closing <= 0)
          pair = argmin(waits)
          gaps = gaps - closing * min(waits)
          heading[pair] = -1
          heading[pair + 1] = 1
    traps:
      - answer: 1/2
        name: assumed independence
        why: Ada's own direction adds to the number of ants that leave by that end, and can tip her over it.
      - answer: balanced
        name: case left out
        why: That is the chance that her own coin decides her end. Otherwise she still matches half of the time.
    cue: The ants move identically, so a bounce looks just like two ants passing through each other.
    hints:
      - Does a meeting change how many ants face left? Does it change their order?
      - If L ants start facing left, which ants fall off the left end?
      - Look at the other ants' coins first. When does Ada's own coin make a difference?
    headline: Her coin decides her end with probability {{balanced}}, and otherwise matches it half of the time, so {{answer}}.
    solution: |
      A meeting looks like two ants passing through each other, so if L ants start facing
      left, L fall off the left end. Real ants never change order, so these are the leftmost L.
      Ada goes left exactly when L ≥ {{left + 1}}.

      Of the other {{ants - 1}} ants, let M face left. If M = {{left}}, her own direction decides, and
      she leaves the way she faced. This has probability
      C({{ants - 1}}, {{left}})/2^{{ants - 1}} = {{balanced}}.

      For any other M her end is already settled, and her coin matches it half of the time.
      The total is {{balanced}} + (1 − {{balanced}})/2 = {{answer}}.
    general: |
      Ant number k of n leaves by the end that she first faced with probability 1/2 + C(n − 1, k −
      1)/2ⁿ.
    sanity: A lone ant gives (1 + 1)/2 = 1, and in a great crowd the answer falls towards 1/2.
    steps:
      - question: A bounce keeps the number facing left, and the ants never change order. At least how many must start facing left for Ada to fall off the left end?
        answer: left + 1
        why: If L face left, the leftmost L fall off that end.
      - question: What is the probability that the other ants leave her end to be decided by her own coin?
        kind: probability
        answer: balanced
        why: Exactly {{left}} of the other {{ants - 1}} must face left. She then leaves the way she faced.
        topic: binomial-distribution
      - question: What is the probability that she falls off the end that she first faced?
        kind: probability
        answer: (1 + balanced) / 2
        why: In every other case her end is settled, and her coin matches it half of the time.

  - id: robots-clear-the-aisle
    title: Robots clearing an aisle
    archetype: puzzle
    topic: exchangeability
    family: pass-through
    classic: ants on a stick
    patterns: [symmetry]
    difficulty: 3
    kind: number
    unit: seconds
    params:
      n: 2..5
      length: [30, 60]
    question: |
      In a narrow aisle {{length}} metres long, {{n}} tiny robots start at independent, uniformly
      random points. Each faces either end by its own fair coin, and moves at 1 metre a second. Two
      that meet both reverse at once, and a robot that reaches an end leaves. What is the expected
      time until the aisle is empty, in seconds?
    answer: length * n / (n + 1)
    model: |
      # Robots that have left move apart for ever, so they can stay in the lists.
      place = array(sorted(uniform(0, length, size=n)))
      heading = array(choice([-1, 1], size=n))
      now = 0
      while True:
          closing = heading[:-1] - heading[1:]
          if max(closing) <= 0:
              last_out = now + max(length * (heading + 1) / 2 - heading * place)
              # This loose cap is never reached. It shows the verifier that the outcome is bounded.
              return max(0, min(last_out, 3 * length))
          waits = diff(place) / 2 + 1000 * (closing <= 0)
          pair = argmin(waits)
          now += min(waits)
          place = place + heading * min(waits)
          heading[pair] = -1
          heading[pair + 1] = 1
    traps:
      - answer: length / 2
        name: one for any
        why: That is the mean time for a lone robot. The aisle is empty only when the last has left.
      - answer: length
        name: extreme for mean
        why: That is the longest that it can take.
    cue: |
      The robots move identically, so swapping two at a meeting changes nothing about when the aisle
      empties.
    hints:
      - Would the aisle empty at a different time if the robots passed through each other?
      - Each would then need a uniform time. You want the largest.
    steps:
      - question: |
          Two robots are 10 and 14 metres from the left end, facing each other, and there are no
          others. After how many seconds does one leave by the left end?
        unit: seconds
        answer: 14
        why: |
          They meet after 2 seconds, 12 metres along. It is just as if the right-hand one had gone
          straight through.
      - question: |
          So let all pass through each other. What is the probability that one given robot has left
          within {{length / 3}} seconds?
        kind: probability
        answer: 1/3
        why: Whichever way it faces, its distance to that end is uniform on 0 to {{length}}.
      - question: What is the expected time until all have left, in seconds?
        unit: seconds
        answer: length * n / (n + 1)
        why: The largest of {{n}} independent uniforms averages {{n}}/{{n + 1}} of their range.
        topic: order-statistics
    headline: |
      Let them pass through each other, and take the largest of {{n}} uniform times, {{answer:decimal}}
      seconds.
    solution: |
      A bounce looks like two robots passing through each other with their labels swapped, so the
      times at which robots leave are the same either way.

      A robot that never turns needs a time that is uniform on 0 to {{length}} seconds. These {{n}}
      independent times cut that range into {{n + 1}} gaps of equal mean, so the largest averages
      {{answer:decimal}}.
    general: n robots at speed v clear a length L in nL/((n + 1)v) on average, and never take more than L/v.
    sanity: A lone robot needs {{length / 2}} seconds on average.
