set: core
problems:
  - id: ten-day-value-at-risk
    title: Value at risk over several days
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 2
    family: value-at-risk
    kind: number
    params:
      daily: [2, 3, 5, 8]
      days: [4, 9, 16]
      level: [0.95, 0.99]
    let:
      z: normal_quantile(level)
    question: |
      A book's daily profits are independent and normal, with mean 0 and a standard deviation of
      {{daily}} million dollars. What is its {{level:%}} value at risk over {{days}} days, in
      millions of dollars? Give it as a positive number.
    answer: z*daily*sqrt(days)
    unit: million dollars
    known:
      - params: {daily: 1, days: 1, level: 0.99}
        answer: 2.3263
      - params: {daily: 5, days: 4, level: 0.95}
        answer: 16.449
      - params: {daily: 2, days: 4, level: 0.99}
        answer: 9.3054
    traps:
      - answer: z*daily*days
        name: sds added
        why: The standard deviation grows with the square root of the time.
      - answer: normal_quantile((1 + level)/2)*daily*sqrt(days)
        name: one tail for two
        why: Only losses count, so all {{1 - level:%}} lies in one tail.
    hints:
      - What is the standard deviation over {{days}} days?
      - Which z leaves {{1 - level:%}} in one tail?
    headline: Multiply the standard deviation of {{daily*sqrt(days)}} by {{z:.3f}}, to get {{answer}}.
    solution: |
      The total is normal with standard deviation {{daily}} × √{{days}} = {{daily*sqrt(days)}}.
      The loss that is exceeded with probability {{1 - level:%}} is {{z:.3f}} times that,
      {{answer}}.
    sanity: Four times the period doubles the value at risk.
    general: For independent normal profits with mean 0, the value at risk over T periods is zσ√T.

  - id: loss-beyond-value-at-risk
    title: How bad are the bad days?
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 3
    family: value-at-risk
    kind: number
    params:
      daily: [2, 3, 5, 8]
      level: [0.9, 0.95, 0.975]
    let:
      z: normal_quantile(level)
    question: |
      A book's daily loss is normal, with mean 0 and a standard deviation of {{daily}} million
      dollars. What is the mean loss on the days when it exceeds its {{level:%}} value at risk, in
      millions of dollars?
    answer: daily*normal_pdf(z)/(1 - level)
    unit: million dollars
    model: |
      loss = normal(0, daily)
      given(normal_cdf(loss / daily) > level)
      return loss
    traps:
      - answer: z*daily
        name: extreme for mean
        why: That is where the tail begins. Every loss in it is larger.
      - answer: daily*normal_pdf(z)
        name: joint for conditional
        why: Divide by the chance of being in the tail.
    hints:
      - For a standard normal density φ, integrate xφ(x) over the tail.
      - The derivative of φ(x) is −xφ(x).
    headline: The expected shortfall is σφ(z) over the tail's probability, {{answer}}.
    solution: |
      The tail begins at z = {{z:.3f}} standard deviations. Since φ′(x) = −xφ(x), the integral of
      xφ(x) beyond z is φ(z) ≈ {{normal_pdf(z)}}.

      Divide by {{1 - level:decimal}} and multiply by {{daily}}, to get {{answer}}.
    sanity: It is a little above the value at risk of {{z*daily:.2f}}, because a normal tail is thin.
    general: For a normal loss with mean 0, the expected shortfall in a tail of probability α is σφ(z)/α.
    steps:
      - question: How many standard deviations above the mean does the tail begin?
        answer: z
        why: It leaves {{1 - level:%}} on one side.
        topic: normal-distribution
      - question: For the standard normal density φ, what is the integral of xφ(x) from there upwards?
        answer: normal_pdf(z)
        why: It is φ(z), since φ′(x) = −xφ(x).
      - question: So what is the mean loss on those days?
        unit: million dollars
        answer: daily*normal_pdf(z)/(1 - level)
        why: Divide by the tail's probability, and scale by {{daily}}.

  - id: two-bonds-value-at-risk
    title: When diversifying raises value at risk
    archetype: estimation
    patterns: [complement]
    topic: portfolio-risk
    difficulty: 3
    family: value-at-risk
    minutes: 7
    params:
      p: [0.03, 0.035, 0.04, 0.045]
      money: [100, 200, 400]
    let:
      some: 1 - (1 - p)^2
    question: |
      Each of two bonds defaults this year with probability {{p:%}}, independently. A default
      loses all that you put in that bond, and otherwise you lose nothing. You have \${{money}}.
      All in one bond, your 95% value at risk would be 0. Instead you put half in each.
    hints:
      - List the three possible losses with their chances.
      - Fill the worst 5% from the largest loss down.
    cue: Losing anything means at least one default, whose opposite is simple.
    headline: Splitting raises value at risk from 0 to {{money/2}}, while expected shortfall falls.
    solution: |
      Value at risk sees only where the tail begins, so it can punish diversification: it is not
      subadditive. Expected shortfall averages the whole tail, and is.
    parts:
      - question: |
          What is the probability that you lose anything?
        answer: some
        model: |
          return flip(p) or flip(p)
        traps:
          - answer: p^2
            name: wrong event
            why: That is the chance that both default.
        solution: |
          It is 1 − {{1 - p:decimal}}² = {{answer:decimal}}.
        kind: probability
      - question: |
          What is your 95% value at risk now, in dollars?
        answer: money/2
        unit: dollars
        model: |
          losses = [0, money / 2, money]
          return min(x for x in losses if 1 - binomial_cdf(2 * x / money, 2, p) <= 0.05)
        traps:
          - answer: money
            name: extreme for mean
            why: Both default far less often than 5% of the time.
        solution: |
          A loss has chance above 5%, but a loss of more than {{money/2}} has chance only {{p^2:%}}.
          So it is {{answer}}.
      - question: |
          What is your mean loss over the worst 5% of outcomes, in dollars?
        answer: money/2*(1 + p^2/0.05)
        unit: dollars
        known:
          - params: {p: 0.04, money: 100}
            answer: 51.6
          - params: {p: 0.04, money: 200}
            answer: 103.20
        traps:
          - answer: money*p/0.05
            name: wrong quantity
            why: That is the figure with everything in one bond.
        solution: |
          The worst 5% is {{p^2:%}} with a loss of {{money}}, and the rest with a loss of {{money/2}}.
          It averages {{answer:decimal}}, against {{money*p/0.05:decimal}} for one bond.
    sanity: The mean loss is {{money*p:decimal}} either way.
    general: Value at risk can exceed the sum of its parts when each part's chance of a loss is just inside the tail.
    steps:
      - question: What share of the worst 5% of outcomes are double defaults?
        kind: probability
        answer: p^2/0.05
        why: They have chance {{p}}², and single defaults fill the rest.
      - question: So what is the mean loss over the worst 5%?
        unit: dollars
        answer: money/2*(1 + p^2/0.05)
        why: All of them lose {{money/2}}, and that share loses as much again.
