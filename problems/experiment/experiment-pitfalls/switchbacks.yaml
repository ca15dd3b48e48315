set: core
problems:
  - id: switchback-with-a-hangover
    title: The last block lingers
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: switchbacks
    kind: number
    params:
      block: [30, 60, 120]
      lag: [10, 15, 20]
      effect: [6, 12]
    follow_up: switchback-with-slow-supply
    question: |
      A delivery firm picks its old or new dispatch rule by a fair toss for each {{block}}-minute
      block. Used throughout, the new rule adds {{effect}} deliveries an hour. But for the first
      {{lag}} minutes of a block, deliveries run at the rate of the previous block's rule. In the
      long run, what is the hourly rate in new-rule blocks minus that in old-rule blocks?
    answer: effect * (1 - lag / block)
    unit: deliveries an hour
    model: |
      previous, current = flip(), flip()
      acting = previous if randint(1, block) <= lag else current
      return effect * acting * (2 if current else -2)
    traps:
      - answer: effect * (1 - 2 * lag / block)
        name: dependence assumed
        why: That is for strict alternation. With tosses, the previous block has the same rule half the time.
      - answer: effect * (1 - lag / block / 2)
        name: factor of two
        why: Old-rule blocks also gain, when they follow a new-rule one.
      - answer: effect
        name: interference ignored
        why: The start of each block says nothing about its own rule.
    hints:
      - Split each block into its first {{lag}} minutes and the rest.
      - In those first minutes, do the two kinds of block differ on average?
    headline: The first {{lag}} minutes carry no signal, so the test shows {{answer:decimal}}.
    solution: |
      The previous rule is independent of the current one, so in their first {{lag}} minutes both
      kinds of block average the same. In the remaining {{1 - lag / block}} of the time they
      differ by {{effect}}. The gap is {{answer:decimal}}.

      Discarding those minutes, a washout, removes this carry-over bias from the switchback.
    general: |
      A carry-over of c in blocks of length L ≥ c leaves δ(1 − c/L) under independent tosses, and
      δ(1 − 2c/L) under strict alternation.
    sanity: If the lag filled the block, the test would see nothing.

  - id: switchback-with-slow-supply
    title: A market that never forgets
    archetype: experiment
    patterns: [symmetry, first-step]
    topic: experiment-pitfalls
    difficulty: 5
    family: switchbacks
    kind: number
    params:
      keep: [1/2, 2/3, 3/4]
      hours: [2, 3]
      full: [60, 90, 120]
    let:
      left: keep^hours
      peak: full / (1 + left)
      low: full - peak
      lagging: sum(keep^t for t in range(1, hours + 1)) / hours
    cue: The state at the end of a cycle must equal the state at its start, and the two halves mirror each other.
    question: |
      A bonus left on for good would bring {{full}} extra drivers online. Drivers adjust slowly:
      at the start of each hour, their number closes {{1 - keep}} of the gap to its target, and
      then holds for that hour. The target is {{full}} extra in hours with the bonus, and 0 in
      hours without. A test alternates strictly, {{hours}} hours on and {{hours}} off. In the long
      run, what is the mean number of drivers in bonus hours minus that in other hours? Treat the
      number as continuous.
    answer: full - 2 * peak * lagging
    unit: drivers
    tolerance: 1%
    approximate: true
    model: |
      extra = 0
      for cycle in range(12):
          gap = 0
          for hour in range(2 * hours):
              on = hour < hours
              extra += (1 - keep) * (full * on - extra)
              gap += extra / hours if on else -extra / hours
      return gap
    traps:
      - answer: full * (1 - lagging)
        name: assumed independence
        why: |
          That is the result when each block is tossed for. Under alternation, a bonus block always
          starts low and the next starts high.
      - answer: full * (1 - 2 * lagging)
        name: starting value forgotten
        why: That starts each block from the other's full target, which is never reached.
    hints:
      - The numbers settle into a cycle. How are its highest and lowest points related?
      - By symmetry about {{full / 2}}, the peak and trough add to {{full}}. The trough is also what is left of the peak after {{hours}} hours.
      - Within a block, the distance from the target shrinks geometrically.
    steps:
      - question: What share of the extra drivers at the end of a bonus block are left in the last hour of the next block?
        answer: left
        why: Each hour keeps {{keep}} of them.
      - question: Swapping on for off mirrors the cycle, so its peak and trough add to {{full}}. What is the peak?
        answer: peak
        why: The trough is {{left}} of the peak, so peak × (1 + {{left}}) = {{full}}.
      - question: What is the mean number of extra drivers while the bonus is off?
        unit: drivers
        answer: peak * lagging
        why: Average the peak times {{keep}}, times its square, and so on over {{hours}} hours.
      - question: So what gap does the test measure?
        answer: full - 2 * peak * lagging
        why: By the same mirror, bonus hours fall short of {{full}} by just that much.
    headline: The market never reaches either target, so the test sees {{answer:.1f}} of the {{full}}.
    solution: |
      The numbers settle into a cycle that is symmetric about {{full / 2}}, so peak + trough =
      {{full}}. The trough is also {{left}} of the peak. Hence the peak is {{peak:.2f}}.

      Hours without the bonus decay from there, and average {{lagging}} of the peak, or
      {{peak * lagging:.2f}}. By symmetry, bonus hours average that much below {{full}}. The gap
      is {{full}} − 2 × {{peak * lagging:.2f}} ≈ {{answer:.1f}}.

      A switchback needs blocks much longer than the system's memory.
    general: |
      If a share r of the gap remains each hour, blocks of L hours measure δ(1 − 2g/(1 + r^L))
      under alternation and δ(1 − g) under fair tosses, where g is the mean of r, r², …, r^L.
    sanity: Drivers who adjust at once have r = 0, and the test then sees all {{full}}.

  - id: case-dispatch-switchback
    title: Testing a dispatch rule in one city
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 4
    family: switchbacks
    tags: [case]
    minutes: 10
    params:
      blocks: [84, 168]
      orders: [100, 400]
      shock: [2, 3]
      noise: [10, 20]
      gain: [0.5, 1.6]
    let:
      v: shock^2 + noise^2 / orders
      se: sqrt(4 * v / blocks)
      naive: sqrt(4 * (shock^2 + noise^2) / (blocks * orders))
    question: |
      A courier firm in one city has a new rule for matching orders to its shared pool of riders.
      It hopes to cut delivery times. A rule's effects on the fleet die out within 20 minutes.
    parts:
      - question: Which design estimates the effect of a full launch best?
        options:
          - text: The whole city on one rule, drawn at random for every two hours
            right: true
            why: Orders under different rules hardly compete, and the blocks outlast the carry-over.
          - text: The whole city on one rule, drawn at random for every ten minutes
            name: interference ignored
            why: Each block would mostly show the rule before it.
          - text: Each order on its own rule, drawn at random as it is placed
            name: interference ignored
            why: One rule can look fast by taking the nearest riders from the other.
          - text: The old rule for one week, and the new rule for the next
            name: trend ignored
            why: Any difference between the weeks would pass for the effect.
        hints:
          - What do the orders share, and for how long?
        why: A switchback contains the competition for riders within a block of time.
      - question: |
          You run {{blocks}} blocks, half on each rule, and keep {{orders}} orders from each after a
          washout. Besides the rule's effect, a delivery time has a shock common to its block, with
          standard deviation {{shock}} minutes, and its own noise, with standard deviation {{noise}}.
          All are independent. What is the standard error of the difference in mean times?
        answer: se
        unit: minutes
        tolerance: 2%
        report: sd
        model: |
          half = blocks / 2
          totals = orders * array(normal(0, shock * sqrt(half), size=2)) + normal(0, noise * sqrt(half * orders), size=2)
          return (totals[0] - totals[1]) / (half * orders)
        traps:
          - answer: naive
            name: clustering ignored
            why: Orders in a block share its shock, which averages over blocks only.
        hints:
          - Treat each block's mean as one observation.
        why: |
          A block's mean has variance {{shock^2}} + {{noise^2}}/{{orders}} = {{v:decimal}}. Each arm
          averages {{blocks / 2}} of them, so SE = √(2 × {{v:decimal}}/{{blocks / 2}}) = {{se:.3f}}.
      - question: |
          The new rule is {{gain}} minutes faster. A colleague's t-test on single orders has standard
          error {{naive:.2f}}, and yours is {{se:.2f}}. What do you report, at the 5% level,
          two-sided?
        options:
          - text: Significant, by the error from blocks
            right: gain / se > 1.96
            name: interval misread
            why: This needs the gain to pass {{1.96 * se:.2f}}.
          - text: Not significant, by the error from blocks
            right: gain / se <= 1.96
            name: interval misread
            why: This is so when the gain is under {{1.96 * se:.2f}}.
          - text: Significant, by the error from orders
            name: clustering ignored
            why: Orders were not what was randomised.
          - text: Not significant, by the error from orders
            name: clustering ignored
            why: Orders were not what was randomised.
        hints:
          - What was randomised?
        why: Blocks are the independent units, so z = {{gain / se:.1f}}.
      - question: Much of the variation between blocks turns out to follow the hour of the week. How would you tighten the next test?
        options:
          - text: Pair blocks by hour of the week, and toss within pairs
            right: true
            why: The shared pattern cancels within each pair.
          - text: Record more orders from each block
            name: clustering ignored
            why: That leaves the block's shock untouched.
          - text: Adjust for the number of idle riders during each block
            name: bad control
            why: The rule changes that number, so part of its effect would be removed.
          - text: Give the new rule all the quiet hours, where the noise is least
            name: confounder ignored
            why: The arms would then differ in their hours.
        hints:
          - Which term dominates the variance, and what is known before the toss?
        why: Stratify on what predicts the shock and cannot be affected by the rule.
    headline: Randomise blocks of time that outlast the carry-over, and count blocks, not orders, as the sample.
    sanity: With endless orders in a block, the standard error would still be {{2 * shock / sqrt(blocks):.2f}}.
