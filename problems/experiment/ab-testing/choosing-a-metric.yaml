set: core
problems:
  - id: more-clicks-fewer-sales-per-click
    title: Two stages of a funnel
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: choosing-a-metric
    kind: number
    params:
      up: [20%, 25%, 40%, 50%]
      down: [10%, 15%, 30%]
    question: |
      A bolder banner raises the share of visitors who click it by {{up}}, and lowers the share of
      clickers who buy by {{down}}. Both changes are relative, and every purchase follows a click.
      Purchases per visitor are now how many times what they were?
    answer: (1 + up) * (1 - down)
    model: |
      before = flip(1/2) and flip(1/5)
      after = flip((1 + up) / 2) and flip((1 - down) / 5)
      return after, before
    report: ratio
    traps:
      - answer: 1 + up - down
        name: added for multiplied
        why: The fall applies to the extra clickers too.
      - answer: 1 - down
        name: wrong denominator
        why: That is purchases per clicker.
    hints:
      - Write purchases per visitor in terms of the two rates.
      - The rates multiply, so their factors of change do too.
    headline: The two factors multiply, to {{answer:decimal}}.
    solution: |
      Purchases per visitor are clicks per visitor times purchases per click. So they change by a
      factor of {{1 + up:decimal}} × {{1 - down:decimal}} = {{answer:decimal}}.

      Neither stage alone says whether the banner works. Judge it on the whole funnel, per
      visitor.
    general: Relative lifts a and b at two stages give (1 + a)(1 + b) − 1 overall.
    sanity: Doubling the clicks and halving the purchases per click would change nothing.

  - id: variance-of-revenue-per-visitor
    title: Why revenue is a noisy metric
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: choosing-a-metric
    kind: number
    params:
      p: [0.1, 0.2, 0.25, 0.3, 0.4, 0.5]
      m: [10, 20, 30, 40, 50]
      s: [5, 10, 15, 20, 25]
    symbols: [p, m, s]
    question: |
      A visitor buys with probability {{p}}, between 0 and 1, and otherwise spends nothing. A
      buyer's spend has mean {{m}} and standard deviation {{s}}. To size a test on revenue per
      visitor you need the variance of one visitor's spend. What is it?
    answer: p * s^2 + p * (1 - p) * m^2
    model: |
      return choice([m - s, m + s]) if flip(p) else 0
    report: variance
    traps:
      - answer: p * s^2
        name: one noise source ignored
        why: Whether the visitor buys at all is random too.
      - answer: p * (1 - p) * m^2
        name: one noise source ignored
        why: That holds if every buyer spends the same.
      - answer: p * (s^2 + m^2)
        name: second moment for variance
        why: That is the mean square. Subtract the squared mean.
    hints:
      - Find the mean and the mean square over all visitors.
      - A buyer's mean square is the variance plus the squared mean.
    steps:
      - question: What is the mean spend of a visitor?
        symbols: [p, m]
        answer: p * m
        why: Non-buyers count as zeros.
      - question: What is the mean of the square of a visitor's spend?
        topic: expectation
        answer: p * (s^2 + m^2)
        why: For a buyer it is s² + m², and for the rest 0.
      - question: So what is the variance?
        answer: p * s^2 + p * (1 - p) * m^2
        why: It is the mean square less the squared mean.
    headline: Variation among buyers plus variation in whether they buy, {{answer}}.
    solution: The mean is pm and the mean square is p(s² + m²). So the variance is p(s² + m²) − p²m² = {{answer}}.
    general: |
      Over its squared mean this is (1 − p + s²/m²)/p, against (1 − p)/p for conversion. For small
      p, the same relative lift takes 1 + s²/m² times the users to detect in revenue.
    sanity: At p = 1 it is s², and at s = 0 it is m² times the variance of a coin.

  - id: comparisons-that-stay-randomised
    title: Which comparisons are still fair
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: choosing-a-metric
    kind: select
    minutes: 2
    question: |
      Users are randomised to a new or an old search page, which may change anything they do from
      then on. Which comparisons between the arms are sure to be between like groups of users?
    options:
      - text: Orders per assigned user
        right: true
        why: Everyone who was randomised is counted.
      - text: Spend per user, among those who joined last year
        right: true
        why: The group was fixed before the test began.
      - text: Spend per user, among those who ordered in the test
        name: selection ignored
        why: The page can change who orders.
      - text: Rating of the page, among those who rated it
        name: selection ignored
        why: The page can change who bothers to rate.
      - text: Share of assigned users who come back in week two
        right: true
        why: Coming back is the outcome here. It does not filter who is counted.
      - text: Searches per user, among those active in week two
        name: selection ignored
        why: The page can change who is still active.
    hints:
      - Could the new page alter who is in the denominator?
    headline: A comparison stays randomised only if the treatment cannot change who is in it.
    solution: |
      Randomisation balances all assigned users, and any subgroup defined by what came before. A
      subgroup defined by later behaviour can hold different kinds of people in the two arms, so
      its gap mixes the effect with selection.
    sanity: A page so bad that only devoted fans came back would win on searches per active user.

  - id: explain-a-metric-for-search
    title: A metric for better search
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: choosing-a-metric
    kind: explain
    minutes: 4
    question: |
      A team wants to judge changes to a shop's search ranking by searches per user, since more
      searching means more engagement. What is wrong with that, and what would you measure?
    points:
      - Worse results make people search again, so the metric can rise as the product gets worse.
      - Start from the goal, which is that people find what they want and come back.
      - Propose one primary metric per assigned user, such as searches that end in a kept purchase.
      - Weigh sensitivity against closeness to the goal, as retention and revenue move slowly or noisily.
      - Add guardrails, such as latency, returns and revenue.
      - Validate the metric on past tests, or on a ranking made worse on purpose.
    hints:
      - What is the easiest way to make people search more?
    headline: A worse ranking would win on searches per user, so measure success per user and check that it falls when quality does.
    solution: |
      If I shuffled the results, people would rephrase and search more. So the metric cannot tell
      interest from frustration. Clicks have a similar flaw, as tempting but wrong results get
      them.

      I would use successful searches per assigned user, where success is a purchase that is not
      returned. It is nearer the goal than clicks, and less noisy than revenue. Latency, returns
      and revenue are guardrails, and rephrasing is a diagnostic.

      Then I would test the metric itself. It should fall when we degrade the ranking for a small
      group, and agree with past launches whose long-run value we know.
    sanity: A perfect engine would need one search for each thing wanted.

  - id: explain-a-surrogate-for-retention
    title: Two weeks standing in for a year
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 5
    family: choosing-a-metric
    kind: explain
    minutes: 6
    question: |
      A streaming service cares about retention after a year, but its tests last two weeks. Hours
      watched in those weeks correlates strongly with a user's retention. You have 200 past tests
      whose users were followed for a year. How would you build a short-run metric that you could
      launch on, and how could it fail?
    points:
      - Correlation across users does not show that raising hours raises retention, since keen users do both.
      - A valid surrogate needs the treatment to affect retention only through it, with no unmeasured common cause of the two.
      - Use the past tests, and relate each one's short-run effects to its effect on retention.
      - Both effects are estimated on the same users, so their errors correlate even in null tests. Use separate halves of each test, or subtract the noise covariance.
      - Combine several early signals into an index, and check its launch decisions on held-out tests.
      - It can fail for a new kind of change or once teams aim at it, so keep long-running holdouts.
    hints:
      - What is the right unit of evidence, a user or an experiment?
      - What would a plot of the two estimated effects look like for 200 A/A tests?
    headline: |
      Learn the link across experiments and not across users, remove the noise that the two
      estimates share, and keep checking it with holdouts.
    solution: |
      People who love the service watch more and stay, which says little about what happens when I
      push hours up. Autoplay could add hours and annoy people into leaving. That is a path to
      retention that bypasses the surrogate.

      So I would treat each past test as one observation, and regress its effect on retention on
      its early effects: hours, days active, titles finished. There is a catch. An arm that drew
      keen users by luck is high on both, so even A/A tests would show a slope, the same
      confounded one as across users. I would estimate the early effects on half of each test's
      users and retention on the other half, and correct for the flattening that noise causes.

      I would score the index on tests that it has not seen, by how often it makes the launch
      decision that the full year supports. It is only known to hold for changes like the past
      ones, so large or novel launches keep a year-long holdout.
    sanity: Leaving a video playing to an empty room raises hours and retains nobody.
