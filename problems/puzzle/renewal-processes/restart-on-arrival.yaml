set: core
problems:
  - id: waiting-for-a-gap-in-traffic
    title: Waiting for a gap in the traffic
    archetype: puzzle
    patterns: [first-step]
    topic: renewal-processes
    difficulty: 5
    family: restart-on-arrival
    kind: number
    params:
      gap: [4, 5, 6, 8]
      need: [6, 8, 10, 12]
    where: 1 < need / gap <= 2
    let:
      r: need / gap
    question: |
      Cars pass a point on a road as a Poisson process, one every {{gap}} seconds on
      average. You can see far up the road, and you step off the kerb at the first
      moment when no car will pass in the next {{need}} seconds. From when you reach the
      kerb, what is your expected wait before stepping off, in seconds?
    answer: gap * (exp(r) - 1) - need
    unit: seconds
    model: |
      waited = 0
      while True:
          next_car = exponential(1 / gap)
          if next_car > need:
              return waited
          waited += next_car
    traps:
      - answer: gap * (exp(r) - 1)
        name: selection ignored
        why: That gives each rejected gap the full mean of {{gap}} seconds. Rejected gaps are the short ones.
      - answer: need * (exp(r) - 1)
        name: bound for mean
        why: That charges {{need}} seconds for each rejected gap, the most that one can last.
    cue: Each time a car passes too soon, the situation is exactly as it was at the start.
    hints:
      - Condition on when the first car passes.
      - It is easier to find the time until you have waited and also spent the {{need}} clear seconds.
      - Each attempt lasts until a car comes or {{need}} seconds pass, whichever is sooner.
    headline: The clear spell ends after {{gap}}(exp({{r}}) − 1) seconds on average, and you step off {{need}} seconds earlier, at {{answer}}.
    solution: |
      Let T be the expected time until the end of the first clear spell of {{need}} seconds.
      An attempt succeeds with probability q = exp(−{{r}}), and otherwise a car passes and you start afresh.

      An attempt lasts for the smaller of {{need}} and the time to the next car. Integrating
      exp(−s/{{gap}}) from 0 to {{need}} gives its mean, {{gap}}(1 − q).

      So T = {{gap}}(1 − q) + (1 − q)T, and T = {{gap}}(1/q − 1) = {{gap * (exp(r) - 1)}}.

      You step off at the start of the clear spell, so the wait is T − {{need}} = {{answer}} seconds.
    sanity: As the gap you need shrinks to 0, so does the wait. As it grows, the wait grows exponentially.
