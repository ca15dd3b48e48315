set: core
problems:
  - id: highest-die-equals
    title: The highest die
    archetype: puzzle
    patterns: [complement]
    topic: order-statistics
    difficulty: 2
    family: maximum-by-cdf
    kind: probability
    follow_up: highest-die-mean
    params:
      dice: 2..4
      sides: [4, 6, 8]
      below_top: [1, 2]
    let:
      face: sides - below_top
    question: |
      You roll {{dice}} fair dice, each with faces 1 to {{sides}}. What is the probability that
      the highest number showing is exactly {{face}}?
    answer: (face^dice - (face - 1)^dice) / sides^dice
    model: |
      return max(die(sides, size=dice)) == face
    traps:
      - answer: (face / sides)^dice
        name: point for tail
        why: That is the chance that the highest is {{face}} or less.
      - answer: dice * face^(dice - 1) / sides^dice
        name: overlap counted twice
        why: That picks one die to show {{face}}, and so counts a roll again for each further die that shows it.
    cue: Some die must reach the value and none may pass it, and "none does" is the easy event to count.
    hints:
      - It is easier to find the chance that the highest is {{face}} or less.
      - From those rolls, remove the ones in which no die shows {{face}}.
    headline: Rolls with nothing above {{face}}, less those with nothing above {{face - 1}}, give {{answer}}.
    solution: |
      The highest is at most {{face}} when every die is, which happens in {{face}}^{{dice}} = {{face^dice}} of the
      {{sides^dice}} rolls.

      Of those, {{face - 1}}^{{dice}} = {{(face - 1)^dice}} have no {{face}} at all. Removing them leaves
      {{face^dice - (face - 1)^dice}} rolls, so the probability is {{answer}}.
    general: The highest of n dice with s faces is k with probability (kⁿ − (k − 1)ⁿ)/sⁿ.
    sanity: Added over every face, these differences telescope to {{sides^dice}}/{{sides^dice}} = 1.

  - id: highest-die-mean
    title: The mean of the highest die
    archetype: puzzle
    patterns: [linearity, complement]
    topic: order-statistics
    difficulty: 3
    follow_up: higher-of-two-n-sided-dice
    family: maximum-by-cdf
    kind: number
    params:
      dice: 2..4
      sides: [4, 6, 8]
    let:
      short: sum(k^dice for k in range(sides))
    question: |
      You roll {{dice}} fair dice, each with faces 1 to {{sides}}, and are paid the highest number
      showing, in dollars. What is your expected payout?
    answer: sides - short / sides^dice
    unit: dollars
    model: |
      return max(die(sides, size=dice))
    traps:
      - answer: (sides + 1) / 2
        name: mean inside function
        why: That is the highest of the dice's means. The mean of the highest is larger.
      - answer: sides * dice / (dice + 1)
        name: approximation for exact
        why: That is for continuous draws between 0 and {{sides}}. A die rounds each one up.
    cue: A whole-number payout is a count of the levels that it reaches, each reached or not.
    hints:
      - You earn one dollar for each level 1, 2, …, {{sides}} that the highest die reaches.
      - Level k is missed only if every die is below k.
    headline: Add the chances of reaching each level, which is {{sides}} less the chances of missing them, {{answer}}.
    solution: |
      The payout is the number of levels from 1 to {{sides}} that the highest die reaches, so its
      mean is the sum of P(highest ≥ k).

      Level k is missed with probability ((k − 1)/{{sides}})^{{dice}}. The numerators are
      {{[k^dice for k in range(sides)]}}, which add to {{short}}.

      The mean is {{sides}} − {{short}}/{{sides^dice}} = {{answer}}.
    general: With n dice of s faces the mean is s − (1ⁿ + 2ⁿ + … + (s − 1)ⁿ)/sⁿ.
    sanity: It lies between one die's mean, {{(sides + 1) / 2:decimal}}, and the top face, {{sides}}.
    steps:
      - question: A maximum is easiest through "all are small". What is the probability that the highest is at least 3?
        kind: probability
        answer: 1 - (2 / sides)^dice
        why: It fails only if every die shows 1 or 2.
      - question: |
          The payout is the number of levels from 1 to {{sides}} that it reaches. How many
          levels are missed, on average?
        answer: short / sides^dice
        why: Level k is missed with chance ((k − 1)/{{sides}})^{{dice}}.
        topic: linearity-of-expectation
      - question: What is the expected payout, in dollars?
        unit: dollars
        answer: sides - short / sides^dice
        why: Take that from {{sides}}.

  - id: slowest-of-many-shards
    title: Waiting for the slowest
    archetype: puzzle
    patterns: [complement]
    topic: order-statistics
    difficulty: 3
    family: maximum-by-cdf
    kind: choice
    minutes: 1.5
    cases:
      - {shards: 7, level: 90th}
      - {shards: 14, level: 95th}
      - {shards: 70, level: 99th}
    question: |
      A search page queries {{shards}} servers at once and must wait for all of them. Their
      response times are independent draws from one continuous distribution, of
      unknown shape. Which is a dependable estimate of the page's median response time?
    options:
      - text: The {{level}} percentile of one server's time.
        right: true
        why: All {{shards}} must be below a level, so each must be with probability 0.5^(1/{{shards}}) ≈ {{0.5^(1 / shards):.3f}}.
      - text: The median of one server's time, unchanged.
        name: mean inside function
        why: All {{shards}} beat their median only 1 time in 2^{{shards}}.
      - text: One server's median multiplied by {{shards}}.
        name: wrong quantity
        why: That resembles querying the servers one after another. Here the waits overlap.
      - text: One server's mean plus √{{shards}} standard deviations.
        name: wrong quantity
        why: Square-root growth belongs to the spread of a sum. How a maximum grows depends on the tail.
    cue: The page is slow if any server is, so work with the chance that none is.
    hints:
      - If one server replies by time t with probability F, what is the chance that the page is ready by t?
    headline: The page is ready with probability F^{{shards}}, which is 1/2 at about a server's {{level}} percentile.
    solution: |
      The page is ready by time t only if every server is, with probability F(t)^{{shards}}. Setting
      that to 1/2 gives F(t) = 0.5^(1/{{shards}}) ≈ 1 − 0.7/{{shards}} = {{1 - 0.7 / shards:decimal}}.

      So a typical page takes as long as an unusually slow server. Speeding up the typical
      server does little; it is the tail that needs work.
    sanity: With one server the same equation gives F = 0.5, the median itself.

  - id: higher-of-two-n-sided-dice
    title: The higher of two dice of any size
    archetype: puzzle
    topic: order-statistics
    difficulty: 4
    family: maximum-by-cdf
    kind: number
    symbols: [n]
    params:
      n: 1..12
    question: |
      You roll two fair dice, each with faces 1 to {{n}}, and are paid the higher number. What
      is your expected payout? Take any n ≥ 1.
    answer: (n + 1) * (4 * n - 1) / (6 * n)
    model: |
      return max(die(n), die(n))
    known:
      - params: {n: 6}
        answer: 161/36
    traps:
      - answer: 2 * n / 3
        name: approximation for exact
        why: That is for continuous draws between 0 and n.
      - answer: 2 * (n + 1) / 3
        name: ties mishandled
        why: That is for two different numbers. The dice can tie.
    hints:
      - What is the chance that the higher number is at most k?
      - Add the chances of reaching each level, using 1² + … + m² = m(m + 1)(2m + 1)/6.
    headline: Adding the tails 1 − (k/n)² gives {{answer}}.
    solution: |
      The higher number is at most k with probability (k/n)². Its mean is the sum of 1 − (k/n)²
      for k from 0 to n − 1.

      The squares add to (n − 1)n(2n − 1)/6, so the mean is n − (n − 1)(2n − 1)/(6n), which is
      {{answer}}.
    general: For large n it is about 2n/3 + 1/2.
    sanity: A die with one face gives 1, and ordinary dice give 161/36.
    steps:
      - question: In terms of n, what is the probability that both dice are below n?
        kind: probability
        answer: ((n - 1) / n)^2
        why: In general, both are at most k with chance (k/n)².
      - question: Add (k/n)² for k from 0 to n − 1, to count the levels that are missed. What is that sum?
        answer: (n - 1) * (2 * n - 1) / (6 * n)
        why: The squares up to m add to m(m + 1)(2m + 1)/6.
      - question: What is the expected payout?
        answer: (n + 1) * (4 * n - 1) / (6 * n)
        why: It is the number of the n levels that are reached.
        topic: expectation

  - id: estimating-a-uniform-limit
    title: Estimating a limit from the largest draw
    archetype: estimation
    topic: order-statistics
    difficulty: 3
    family: maximum-by-cdf
    minutes: 9
    tags: [derivation]
    params:
      n: 2..9
      share: [50%, 80%, 90%]
    question: |
      Delays are independent and uniform between 0 and an unknown limit θ. You see a sample of n
      of them, and call the largest M. Measure everything in units of θ, so that θ = 1.
    parts:
      - question: With n = {{n}}, what is the probability that M is below {{share}} of θ?
        kind: probability
        answer: share^n
        model: |
          return max(uniform(size=n)) < share
        traps:
          - answer: 1 - (1 - share)^n
            name: wrong event
            why: That is for the smallest draw.
        solution: All {{n}} must be, so it is {{share:decimal}}^{{n}} = {{answer}}.
      - question: For any {{n}}, by what factor must M be multiplied to give an unbiased estimate of θ?
        symbols: [n]
        answer: (n + 1) / n
        report: ratio
        model: |
          return 1, max(uniform(size=n))
        traps:
          - answer: n / (n + 1)
            name: ratio inverted
            why: That is the mean of M. The factor must undo it.
        solution: The density of M is nxⁿ⁻¹, so its mean is n/(n + 1), and the factor is {{answer}}.
      - question: For any {{n}}, what is the variance of that unbiased estimate?
        symbols: [n]
        answer: 1 / (n * (n + 2))
        report: variance
        model: |
          return (n + 1) / n * max(uniform(size=n))
        traps:
          - answer: n / ((n + 1)^2 * (n + 2))
            name: scale not squared
            why: That is the variance of M before it is scaled.
        solution: E[M²] = n/(n + 2). Scale it by the square of the factor, and take off 1, to get {{answer}}.
    hints:
      - The largest is at most x exactly when every draw is.
    headline: The maximum has CDF xⁿ, so it is biased low by a factor that is known, and its error falls as 1/n.
    sanity: |
      Twice the sample mean is unbiased too, with the variance 1/(3n). The two agree at n = 1,
      and the maximum is better after that.

  - id: explain-tail-latency-at-scale
    title: A fast service with slow pages
    archetype: puzzle
    topic: order-statistics
    difficulty: 4
    family: maximum-by-cdf
    kind: explain
    question: |
      Each server answers within 10 ms, except for one request in 100, which takes a second. A
      page asks 100 servers at once and waits for them all. Explain what users see, and design a
      fix that does not need faster servers.
    points:
      - |
        The page's time is a maximum, so it is fast only if every server is: 0.99¹⁰⁰, or about
        37%. Nearly two pages in three take a second.
      - |
        The servers' mean and median say almost nothing here. The page's median is set by about
        their 99.3rd percentile.
      - |
        Send a second copy of any request that is late, and take the first reply. A minimum of
        two is slow one time in 10,000, so about 1% of pages are.
      - |
        Waiting 10 ms before sending the copy adds only about 1% to the load. Or show the page
        when, say, 95 servers have replied.
      - |
        All of this assumes independent delays. A shared cause makes the first figure better and
        the fix worse, so send the copy to another machine.
    hints:
      - What must be true for the page to be fast?
    headline: A maximum amplifies the tail, and a minimum over a second try squares it away.
    solution: |
      With independent delays, P(max ≤ t) = F(t)¹⁰⁰, so a rare slow reply becomes the usual
      page.

      The same arithmetic run the other way is the cure: P(min > t) = (1 − F(t))² for two
      copies.
    sanity: With one server, 1% of pages are slow. With a thousand, nearly all are.
