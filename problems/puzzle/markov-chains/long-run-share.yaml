set: core
problems:
  - id: machine-downtime-share
    title: Share of days out of order
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 1
    family: long-run-share
    kind: probability
    follow_up: machine-down-in-n-days
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
    where: fail < mend and fail + mend < 0.8
    question: |
      A lift is either working or broken for the whole of each day. If it works
      today, it is broken tomorrow with probability {{fail}}. If it is broken
      today, it works tomorrow with probability {{mend}}. Earlier days make no
      difference. In the long run, on what fraction of days is it broken?
    answer: fail / (fail + mend)
    report: ratio
    model: |
      # From one working day up to the next.
      days = 1
      broken = flip(fail)
      while broken:
          days += 1
          broken = not flip(mend)
      return days - 1, days
    traps:
      - answer: fail
        name: step chance for share
        why: That is the chance of a new breakdown. A breakdown can last for several days.
      - answer: mend / (fail + mend)
        name: complement forgotten
        why: That is the fraction of days on which it works.
    hints:
      - In the long run, the chance of being broken is the same today and tomorrow.
      - Split "broken tomorrow" by the state today, or match breakdowns with repairs.
    cue: Tomorrow depends only on today, so one day's step gives an equation for the long-run share.
    headline: Breakdowns and repairs must happen equally often, which gives {{answer}}.
    solution: |
      Let x be the long-run share of broken days. The lift is broken tomorrow
      if it works today and fails, or is broken today and stays so:
      x = {{fail}}(1 − x) + {{1 - mend:decimal}}x.

      That is {{mend}}x = {{fail}}(1 − x): repairs balance breakdowns. So
      x = {{fail}}/{{fail + mend:decimal}} = {{answer}}.
    sanity: Working spells average {{1/fail}} days and broken spells {{1/mend}}, which gives the same share.

  - id: machine-down-in-n-days
    title: How fast today is forgotten
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 3
    family: long-run-share
    kind: probability
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
      n: 3..6
    let:
      share: fail / (fail + mend)
      decay: 1 - fail - mend
    where: fail < mend and fail + mend < 0.8 and decay^n > 0.02
    question: |
      A lift is either working or broken for the whole of each day. If it works
      one day, it is broken the next with probability {{fail}}. If it is broken
      one day, it works the next with probability {{mend}}. Earlier days make no
      difference. It is broken on day 0. What is the probability that it is
      broken on day {{n}}?
    answer: share + (1 - share) * decay^n
    model: |
      broken = True
      for day in range(n):
          broken = (not flip(mend)) if broken else flip(fail)
      return broken
    traps:
      - answer: share
        name: long run assumed
        why: That is the long-run share. The breakdown on day 0 has not yet been wholly forgotten.
      - answer: (1 - mend)^n
        name: other paths ignored
        why: That is the chance of staying broken throughout. It may be mended and break again.
    hints:
      - Write the chance for one day in terms of the chance for the day before.
      - Find the fixed point of that rule. What happens each day to the distance from it?
    cue: The state on a later day is wanted, and each day depends only on the one before.
    headline: The gap from the long-run share shrinks by a factor of {{decay:decimal}} a day, leaving {{answer}}.
    solution: |
      If x is the chance of being broken one day, the chance on the next is
      {{1 - mend:decimal}}x + {{fail}}(1 − x) = {{fail}} + {{decay:decimal}}x.

      The fixed point is {{share}}, and each day multiplies the distance from it
      by {{decay:decimal}}. On day 0 the distance is {{1 - share}}.

      On day {{n}} the chance is {{share}} + ({{1 - share}}) × {{decay:decimal}}^{{n}} = {{answer}}.
    sanity: The formula gives 1 on day 0 and {{1 - mend:decimal}} on day 1, and falls towards {{share}}.

  - id: commuter-umbrellas
    title: Umbrellas at the wrong end
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 4
    family: long-run-share
    kind: probability
    params:
      n: 2..4
      p: [1/2, 1/3, 2/3, 1/4, 2/5]
    let:
      q: 1 - p
    question: |
      You own {{n}} umbrellas and walk back and forth between home and work. It
      rains on each walk with probability {{p}}, independently. If it is raining
      you take an umbrella, provided there is one where you are; if it is dry
      you never take one. In the long run, on what fraction of all your walks
      do you get wet?
    answer: p * q / (n + q)
    report: ratio
    model: |
      # From setting out with no umbrella at hand until that happens again.
      here = 0
      walks = 0
      wet = 0
      while walks == 0 or here > 0:
          rain = flip(p)
          wet += rain and here == 0
          here = n - here + (rain and here > 0)
          walks += 1
      return wet, walks
    traps:
      - answer: p / (n + 1)
        name: uniform shares assumed
        why: That makes all counts of umbrellas equally common. Having none at hand is rarer, since it needs a dry walk.
      - answer: q / (n + q)
        name: last step missed
        why: That is how often you set out with no umbrella at hand. It must also be raining.
    hints:
      - Take as the state the number of umbrellas at the place you are about to leave.
      - From k ≥ 1 you go to {{n}} − k if dry and {{n + 1}} − k if wet. Balance the flow between each linked pair of states.
    cue: One number describes the position before each walk, and one walk's step gives equations for the long-run shares.
    headline: Every count is equally common except zero, which has weight {{q}}, and rain must fall too, so {{answer}}.
    solution: |
      Let the state be the number of umbrellas where you are. From 0 you always
      go to {{n}}. From k ≥ 1 you go to {{n}} − k if it is dry and to {{n + 1}} − k if it rains.

      The links form a single line, so the flows across each must balance.
      Between two non-zero states the chance is the same in both directions, so
      the {{n}} non-zero states have one common share, s.

      State 0 is entered only from {{n}}, on a dry walk, so its share is ({{q}})s.
      The shares sum to 1, so s = {{1/(n + q)}} and state 0 has {{q/(n + q)}}.

      You get wet when it then rains: ({{q/(n + q)}})({{p}}) = {{answer}}.
    sanity: The formula gives 0 if it never rains, and also if it always rains, since an umbrella then goes everywhere with you.

  - id: ring-walk-settles-or-not
    title: Does the walk settle down?
    archetype: puzzle
    patterns: []
    topic: markov-chains
    difficulty: 3
    family: long-run-share
    kind: choice
    minutes: 1.5
    params:
      n: 5..10
    question: |
      A token starts at node 0 of a ring of {{n}} nodes. At each step it moves to one
      of its two neighbours, each with probability 1/2. Consider its long-run share
      of time at node 0, and the chance that it is there at step t as t grows.
      Which is true?
    options:
      - text: The share is 1/{{n}}, and the chance also tends to 1/{{n}}.
        right: n % 2 == 1
        name: periodicity ignored
        why: The chance settles only when a return can take an odd number of steps as well as an even one, which needs an odd ring.
      - text: The share is 1/{{n}}, but the chance never settles down.
        right: n % 2 == 0
        name: periodicity assumed
        why: On an even ring the token is home only at even steps, so the chance oscillates. On an odd ring a full lap breaks that rhythm.
      - text: Both settle above 1/{{n}}, since the token started at node 0.
        name: start never forgotten
        why: The early visits are a vanishing part of a long run, and the ring looks the same from every node.
      - text: Neither has a limit, since the token never stops moving.
        name: state for distribution
        why: The token keeps moving, but in a finite chain whose states all connect, the shares of time always converge.
    hints:
      - Can the token be back at node 0 after an odd number of steps?
    headline: The share is always 1/{{n}}; the chance at step t converges only if the ring is odd, and this one is {{"odd" if n % 2 else "even"}}.
    solution: |
      Every node can reach every other, so there is one stationary distribution,
      and it gives the shares of time. The nodes are alike, so each has 1/{{n}}.

      For the chance at a given step to converge, the chain must also be
      aperiodic: the possible return times must have no common factor. A step
      out and back takes 2, and a lap takes {{n}}.

      {{"These have no common factor, so the chance converges to the share." if n % 2 else "Every return takes an even time, so the chance alternates between 0 and about twice the share."}}
    sanity: With just two nodes the token alternates. It is home half the time, but the chance runs 1, 0, 1, 0 for ever.
