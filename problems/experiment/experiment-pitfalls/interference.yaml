set: core
problems:
  - id: arms-compete-for-one-room
    title: A lift taken from the control
    archetype: experiment
    patterns: [linearity, complement]
    topic: experiment-pitfalls
    difficulty: 4
    family: interference
    kind: number
    params:
      m: [2, 3]
      pc: [0.2, 0.3, 0.4]
      gain: [0.2, 0.4]
    let:
      pt: pc + gain
      avg: (pc + pt) / 2
      free: (1 - (1 - avg)^m) / (m * avg)
      truth: ((1 - pc)^m - (1 - pt)^m) / m
    question: |
      Each room on a booking site has {{m}} visitors of its own, one after another,
      and can be booked once. Every visitor is assigned to an arm by a fair
      toss. If the room is still free, a control visitor books with probability
      {{pc}} and a treated one with probability {{pt:decimal}}, independently. Over very many
      rooms, what does the test measure for bookings per treated visitor minus
      bookings per control visitor? Visitors who find the room taken count too.
    answer: gain * free
    unit: bookings per visitor
    model: |
      taken = False
      treated_minus_control = 0
      for visitor in range(m):
          treated = flip()
          if not taken and flip(pt if treated else pc):
              taken = True
              treated_minus_control += 1 if treated else -1
      return treated_minus_control / (m / 2)
    traps:
      - answer: gain
        name: constraint ignored
        why: That supposes every visitor finds the room free.
      - answer: truth
        name: interference ignored
        why: That is the effect of a full launch. In the test, both arms face the same mixed competition.
    cue: A rate per visitor is an average of simple chances, one for each place in the queue.
    hints:
      - Does a visitor's own arm affect whether the room is free on arrival?
      - Each earlier visitor who finds it free books with probability {{avg:decimal}}. Average over places in the queue.
    headline: The gap in booking chances times the chance that the room is free, {{answer:decimal}}.
    solution: |
      An earlier visitor is equally likely to be in either arm, so leaves a free room
      free with probability {{1 - avg:decimal}}. Averaged over the {{m}} places, a visitor in either arm
      finds it free with probability (1 − {{1 - avg:decimal}}^{{m}})/({{m}} × {{avg:decimal}}) = {{free:decimal}}.

      The test measures {{gain}} × {{free:decimal}} = {{answer:decimal}}.

      A full launch changes bookings per visitor by only ({{1 - pc:decimal}}^{{m}} − {{1 - pt:decimal}}^{{m}})/{{m}} = {{truth:decimal}}.
      The rest was taken from the control. Randomising rooms would measure the truth.
    sanity: With one visitor per room there is no competition, and both figures equal {{gain}}.
    steps:
      - question: A visitor whose arm you do not know finds the room free. What is the chance that they book it?
        kind: probability
        answer: avg
        why: Each arm is equally likely, so average the two chances.
      - question: What is the chance that a visitor in a random place in the queue finds the room free?
        kind: probability
        answer: free
        why: With k visitors ahead it is {{1 - avg:decimal}}^k. Average over the {{m}} places. The visitor's own arm plays no part.
      - question: So what is bookings per treated visitor minus bookings per control visitor?
        answer: gain * free
        why: Both arms find the room free equally often, and differ only in what they then do.
    general: |
      With m visitors a room and mean booking chance p, the test measures (p₂ − p₁)(1 − (1 −
      p)ᵐ)/(mp). A launch gives ((1 − p₁)ᵐ − (1 − p₂)ᵐ)/m.

  - id: one-person-in-both-arms
    title: Randomising devices, not people
    archetype: experiment
    patterns: [bayes]
    topic: experiment-pitfalls
    difficulty: 4
    family: interference
    kind: number
    params:
      multi: [20%, 25%, 50%]
      d: [2, 3]
      effect: [4, 6, 10]
    let:
      w: multi * d / (multi * d + 1 - multi)
      leak: 1 - 1 / 2^(d - 1)
    question: |
      Among your customers, {{multi}} use {{d}} devices and the rest use one. Each device
      is assigned to an arm by its own fair toss. A customer who sees a tip on
      any treated device spends {{effect}} minutes more on every one of their devices,
      and seeing it again adds nothing. In a very large test, what is the mean
      time on treated devices minus that on control devices, in minutes?
    answer: effect * (1 - w * leak)
    unit: minutes
    model: |
      devices = d if flip(multi) else 1
      treated = binomial(devices, 1/2)
      extra = effect if treated > 0 else 0
      return extra * (treated - (devices - treated)), devices / 2
    report: ratio
    traps:
      - answer: effect
        name: interference ignored
        why: Some control devices belong to people who saw the tip elsewhere.
      - answer: effect * (1 - multi * leak)
        name: length bias ignored
        why: The averages are over devices, and people with several are counted several times.
    cue: Picking a device rather than a person changes the odds of what kind of owner it has.
    hints:
      - Which control devices get the effect anyway?
      - What share of devices, rather than of people, have an owner with several?
    headline: The effect less the part that leaks into control, {{answer:decimal}} minutes.
    solution: |
      Every treated device gains {{effect}} minutes. Per 100 customers there are {{100 * (multi * d + 1 - multi)}} devices,
      of which {{100 * multi * d}} have an owner with several: a share of {{w}}.

      Such a device in control has a treated sibling with probability {{leak}}. So
      control gains {{effect}} × {{w}} × {{leak}} = {{effect * w * leak:decimal}} on average, and the gap is {{answer:decimal}}.
    sanity: It understates the true {{effect}} minutes. Randomising by account would remove the leak.
    steps:
      - question: What share of all devices have an owner with several?
        answer: w
        why: Each such owner is counted {{d}} times.
      - question: One of those devices is in control. What is the chance that its owner sees the tip anyway?
        kind: probability
        answer: leak
        why: The owner misses it only if all their other devices are in control too.
      - question: So what is the gap between treated and control devices, in minutes?
        unit: minutes
        answer: effect * (1 - w * leak)
        why: Every treated device gains {{effect}}, and so do a share {{w * leak}} of control devices.
    general: If a share c of control units get the whole effect δ anyway, the test measures δ(1 − c).

  - id: design-for-shared-drivers
    title: When the arms share a supply
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 3
    family: interference
    kind: choice
    minutes: 1.5
    question: |
      A taxi app tests a discount in cities where drivers are scarce. With riders
      randomised 50/50, treated riders complete 12% more trips than controls.
      What should you expect from a full launch?
    options:
      - text: Less than 12%, since both arms competed for drivers
        right: true
        why: The test moved trips between arms, and a launch has no other arm to take from.
      - text: About 12%, since randomising riders removes every source of bias
        name: interference ignored
        why: It balances the riders, but one rider's treatment still affects another's trips.
      - text: About 24%, since only half of the riders had the discount in the test
        name: factor of two
        why: The 12% already compares treated riders with untreated ones.
      - text: More than 12%, since the discount also helped the control riders
        name: sign reversed
        why: Helpful spillover would hide an effect, but here controls are hurt.
    hints:
      - What happens to a control rider when treated riders book more?
    headline: Competition for supply lowers the control, so the test overstates the launch.
    solution: |
      The comparison assumes that a rider's outcome depends only on their own arm.
      With scarce drivers, extra treated trips are partly lost control trips.

      Randomise whole cities, or switch a city between arms in blocks of time, and
      compute errors at that level. You lose precision and remove most of the bias.
    sanity: If every driver were already busy, a launch would add no trips, yet the test would still show a lift.

  - id: friends-across-cluster-borders
    title: Randomising blocks of a grid
    archetype: experiment
    patterns: [linearity]
    topic: experiment-pitfalls
    difficulty: 4
    family: interference
    kind: number
    params:
      k: 1..8
      a: 1..5
      b: 2..6
    symbols: [k, a, b]
    cue: The outcome is a sum over neighbours, so each can be handled alone.
    question: |
      Households fill an endless square grid, each with four neighbours. An offer raises a
      household's spend by {{a}} if it gets the offer, plus {{b}} times the share of its
      neighbours that do. You cut the grid into square blocks of side {{k}}, a whole number from 1
      up, and assign each block by its own fair toss. What is the mean spend of treated households
      minus that of controls?
    answer: a + b * (1 - 1/k)
    model: |
      x, y = randint(1, k), randint(1, k)
      outside = (x == 1) + (x == k) + (y == 1) + (y == k)
      if_treated = a + b * (4 - outside + binomial(outside, 1/2)) / 4
      if_control = b * binomial(outside, 1/2) / 4
      return if_treated - if_control
    traps:
      - answer: a + b
        name: interference ignored
        why: That is a full launch. In the test, some neighbours are in the other arm.
      - answer: a + b * (1 - 1 / (2 * k))
        name: factor of two
        why: That is the gain of treated households. Controls gain from treated neighbours too.
    hints:
      - Does a neighbour in another block contribute to the gap between arms?
      - What share of households have their eastern neighbour in the same block?
    steps:
      - question: What share of households have their eastern neighbour in another block?
        symbols: [k]
        answer: 1/k
        why: Only the last of the k columns does. The other three directions are alike.
      - question: |
          A neighbour in another block is treated half the time, whatever your own arm. By how much
          does the mean share of treated neighbours differ between treated and control households?
        symbols: [k]
        answer: 1 - 1/k
        why: Neighbours in your block always match your arm. The others add the same to both arms.
      - question: So what is the gap in mean spend?
        answer: a + b * (1 - 1/k)
        why: It is the direct effect, plus b times the gap in exposure.
    headline: The test captures only the spillover that stays inside a block, which gives {{answer}}.
    solution: |
      In each direction, a share 1/k of households look across a border. Those neighbours are
      treated half the time in either arm, so they cancel. The other 1 − 1/k always share the
      household's arm.

      The gap is {{answer}}, short of the launch effect by b/k. Larger blocks cut this bias, but
      leave fewer units to randomise.
    general: |
      On any network with spillover linear in the share of friends, cluster randomisation measures
      a + bw, where w is the mean share of friends in one's own cluster.
    sanity: At k = 1 households are randomised singly, and the test sees the direct effect a alone.
