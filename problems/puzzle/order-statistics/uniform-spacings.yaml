set: core
problems:
  - id: kth-guest-arrival
    title: When the party gets going
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 2
    family: uniform-spacings
    kind: number
    follow_up: first-and-kth-arrival-correlation
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
      - {k: 4, word: fourth}
    params:
      guests: [4, 5, 7, 9]
    question: |
      Each of {{guests}} guests arrives at an independent, uniformly random moment between
      7:00 and 8:00. What is the expected time of the {{word}} arrival, in minutes
      after 7:00?
    answer: 60 * k / (guests + 1)
    unit: minutes after 7:00
    model: |
      return sorted(uniform(0, 60, size=guests))[k - 1]
    traps:
      - answer: 60 * k / guests
        name: off by one
        why: The arrivals cut the hour into {{guests + 1}} gaps, counting the one after the last guest.
    cue: Independent uniform points cut an interval into gaps, and no gap is special.
    hints:
      - Into how many gaps do the arrivals cut the hour?
      - Bend the hour into a circle, and treat the join as one more random point.
    headline: The hour falls into {{guests + 1}} gaps of equal mean, and {{k}} of them make {{answer}} minutes.
    solution: |
      Drop {{guests + 1}} uniform points on a circle 60 minutes round, and cut it at the first one
      dropped. The other {{guests}} are uniform arrivals in an hour. On the circle no gap differs
      from another, so each has mean 60/{{guests + 1}} minutes.

      The {{word}} arrival comes after {{k}} gaps, at {{k}} × 60/{{guests + 1}} = {{answer}} minutes.
    general: The k-th smallest of n uniforms on (0, 1) has mean k/(n + 1).
    sanity: A single guest would be expected at 60/2 = 30 minutes.

  - id: first-and-kth-arrival-correlation
    title: Does a late start mean a late party?
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 5
    family: uniform-spacings
    kind: number
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
      - {k: 4, word: fourth}
    params:
      guests: [4, 5, 7, 9]
    let:
      shared: (guests + 1 - k) / guests
    question: |
      Each of {{guests}} guests arrives at an independent, uniformly random moment between
      7:00 and 8:00. What is the correlation between the time of the first arrival and
      the time of the {{word}} arrival?
    answer: sqrt(shared / k)
    report: correlation
    model: |
      times = sorted(uniform(0, 60, size=guests))
      return times[0], times[k - 1]
    traps:
      - answer: 1 / sqrt(k)
        name: assumed independence
        why: That treats the gaps between arrivals as independent. They share one hour, so they are negatively correlated.
      - answer: 0
        name: assumed independence
        why: The guests are independent, but their sorted times are not. A late first arrival pushes back the rest.
    cue: Both times are sums of gaps between uniform points, and those gaps are interchangeable.
    hints:
      - Write both times in terms of the {{guests + 1}} gaps. Call the variance of a gap v; it will cancel.
      - The gaps add to a constant. What does that say about the covariance of two of them?
    headline: Any two gaps have correlation −1/{{guests}}, which leads to √({{shared / k}}), or {{answer}}.
    solution: |
      The {{guests + 1}} gaps are interchangeable, with a common variance v and covariance c. Their
      total is fixed, so one gap's covariance with it is v + {{guests}}c = 0, and c = −v/{{guests}}.

      The first arrival is one gap, and the {{word}} is the sum of the first k = {{k}}. Their
      covariance is v + (k − 1)c = ({{shared}})v. Each of those {{k}} gaps has that same covariance with
      the sum, so the sum has variance {{k}} × ({{shared}})v.

      The correlation is ({{shared}})v/√(v × {{k}} × ({{shared}})v) = √({{shared / k}}) = {{answer}}.
    general: Among n uniforms, the first and k-th have correlation √((n + 1 − k)/(nk)).
    sanity: The general form is √((n + 1 − k)/(kn)), which is 1 for k = 1 and 1/n for the last of n guests.
    steps:
      - question: |
          The {{guests + 1}} gaps are interchangeable, and their total is fixed. What is the
          correlation between any two?
        answer: -1 / guests
        why: One gap's covariance with the total is 0, so v + {{guests}}c = 0.
        topic: covariance
      - question: Take a gap's variance as 1. What is the covariance of the first gap with the sum of the first {{k}}?
        answer: shared
        why: It is its own variance plus {{k - 1}} times c.
      - question: On that scale, what is the variance of the sum of the first {{k}}?
        answer: k * shared
        why: Each of its gaps has that same covariance with it.
      - question: What is the correlation?
        answer: sqrt(shared / k)
        why: Divide the covariance by both standard deviations.

  - id: gap-around-your-house
    title: The gap that you live in
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 3
    family: uniform-spacings
    kind: number
    params:
      masts: [3, 4, 5, 7, 9]
      road: [12, 30, 60]
    question: |
      {{masts}} phone masts are placed independently and uniformly along a ring road {{road}} km
      round, cutting it into {{masts}} stretches. Your house is at a fixed point on the road.
      What is the expected length, in km, of the stretch that it is on?
    answer: 2 * road / (masts + 1)
    unit: km
    model: |
      from_house = uniform(0, road, size=masts)
      return min(from_house) + road - max(from_house)
    traps:
      - answer: road / masts
        name: selection ignored
        why: That is the mean of a stretch picked from a list. A long stretch is likelier to contain your house.
      - answer: road / (masts + 1)
        name: case left out
        why: That is the distance to the next mast in one direction only.
    cue: On a ring, a fixed point is no different from one more random point.
    hints:
      - Is your stretch a typical one?
      - Treat the house as another random point. How many gaps are there now, and how many make up your stretch?
    headline: With the house there are {{masts + 1}} gaps of equal mean and your stretch is two of them, {{answer}} km.
    solution: |
      Turning the ring changes nothing, so the house may as well be a random point too. The
      {{masts + 1}} points cut the road into interchangeable gaps, each with mean {{road}}/{{masts + 1}} km.

      Your stretch is the gap on one side of the house plus the gap on the other, so its mean
      is 2 × {{road}}/{{masts + 1}} = {{answer}} km.
    general: With n points on a ring, the gap that holds a fixed spot is 2/(n + 1) of it on average.
    sanity: With one mast the formula gives the whole road, {{road}} km.
    steps:
      - question: |
          On a ring, your house is as good as one more random point. What is the mean distance
          from it to the next mast clockwise, in km?
        unit: kilometres
        answer: road / (masts + 1)
        why: The {{masts + 1}} gaps are interchangeable.
      - question: What is the expected length of your stretch, in km?
        unit: km
        answer: 2 * road / (masts + 1)
        why: It is two such gaps, one on each side.
