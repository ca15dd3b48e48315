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
        name: cdf for pmf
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
    sanity: Added over every face, these differences telescope to {{sides^dice}}/{{sides^dice}} = 1.

  - id: highest-die-mean
    title: The mean of the highest die
    archetype: puzzle
    patterns: [linearity, complement]
    topic: order-statistics
    difficulty: 3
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
        name: continuous for discrete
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
    sanity: It lies between one die's mean, {{(sides + 1) / 2:decimal}}, and the top face, {{sides}}.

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
        name: sum for maximum
        why: That resembles querying the servers one after another. Here the waits overlap.
      - text: One server's mean plus √{{shards}} standard deviations.
        name: sum for maximum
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
