set: core
problems:
  - id: hats-at-one-table-variance
    title: The variance of the matched hats
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      guests: 6..9
      table: 4..7
    where: table < guests
    let:
      expected: table / guests
      pairs: table * (table - 1) / (guests * (guests - 1))
    question: |
      The {{guests}} guests at a dinner each leave a hat in the cloakroom. The hats are
      handed back in a uniformly random order, one to each guest. Let X be how many
      of the {{table}} guests at the top table get their own hat. What is the variance of X?
    answer: expected + pairs - expected^2
    report: variance
    model: |
      hats = shuffle(range(guests))
      return sum(hats[guest] == guest for guest in range(table))
    traps:
      - answer: expected * (1 - 1 / guests)
        name: covariance left out
        why: |
          That is the binomial variance. One guest's match makes another's a little
          likelier, so the covariances are positive.
      - answer: expected + pairs
        name: second moment for variance
        why: That is E[X²]. Subtract the square of the mean.
    cue: X counts yes-or-no events, so its square counts pairs of them.
    hints:
      - Write X as a sum of indicators and square it.
      - What is the chance that two particular guests both get their own hats?
    headline: E[X²] is the mean plus the expected ordered pairs of matches; taking off the squared mean leaves {{answer}}.
    solution: |
      X is a sum of {{table}} indicators, each with mean 1/{{guests}}, so E[X] = {{expected}}.

      Expand X². An indicator times itself is itself, so those terms give E[X] again.
      There are also {{table * (table - 1)}} ordered pairs of different guests, and both
      match with probability 1/{{guests}} × 1/{{guests - 1}}. They contribute {{pairs}}.

      So Var(X) = {{expected}} + {{pairs}} − ({{expected}})² = {{answer}}.
    general: |
      For k of n ≥ 2 guests, the variance is k/n + k(k − 1)/(n(n − 1)) − (k/n)², which is 1 when k = n.
    sanity: Counting every guest gives 1 + 1 − 1 = 1, the variance of the Poisson limit.
    steps:
      - question: What is E[X]?
        answer: expected
        why: Each of {{table}} guests matches with probability 1/{{guests}}.
      - question: What is the probability that two given guests both get their own hats?
        kind: probability
        answer: 1 / (guests * (guests - 1))
        why: Once the first matches, {{guests - 1}} hats remain for the second.
      - question: Write X as a sum of indicators and square it. What is E[X²]?
        answer: expected + pairs
        why: The squares give E[X] again, and there are {{table * (table - 1)}} ordered pairs.
      - question: What is the variance of X?
        answer: expected + pairs - expected^2
        why: Subtract the squared mean.

  - id: streaks-in-coin-tosses-variance
    title: The variance of the streak count
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      tosses: [6, 8, 10, 12]
      p: [1/3, 1/4, 1/5, 2/3, 3/4]
    let:
      change: 2 * p * (1 - p)
      each: change * (1 - change)
      link: p * (1 - p) - change^2
    question: |
      A coin that lands heads with probability {{p}} is tossed {{tosses}} times. The record is
      split into streaks, a new one starting whenever the face changes, so HHTHH has
      three. What is the variance of the number of streaks?
    answer: (tosses - 1) * each + 2 * (tosses - 2) * link
    report: variance
    model: |
      last = flip(p)
      streaks = 1
      for i in range(tosses - 1):
          face = flip(p)
          streaks += face != last
          last = face
      return streaks
    traps:
      - answer: (tosses - 1) * each
        name: covariance left out
        why: Neighbouring changes share a toss. They are independent only for a fair coin.
      - answer: (tosses - 1) * each + (tosses - 2) * link
        name: covariance left out
        why: Each pair's covariance appears twice in the variance of a sum.
    cue: The count is built from one yes-or-no event between each two neighbouring tosses.
    hints:
      - The count is 1 plus an indicator for each place where the face changes. Which indicators are dependent?
      - Two changes in a row mean HTH or THT.
      - Add the variances, and twice the covariance of each neighbouring pair.
    headline: Add {{tosses - 1}} indicator variances and twice the {{tosses - 2}} covariances between neighbours, to get {{answer}}.
    solution: |
      The count is 1 plus {{tosses - 1}} indicators of a change. With p = {{p}} and q = 1 − p, each has
      mean 2pq = {{change}} and variance {{change}} × {{1 - change}} = {{each}}.

      Indicators with no toss in common are independent. Two neighbours are both 1 for
      HTH or THT, with probability p²q + pq² = pq = {{p * (1 - p)}}. Their covariance is
      {{p * (1 - p)}} − ({{change}})² = {{link}}.

      There are {{tosses - 2}} neighbouring pairs, so the variance is
      {{tosses - 1}} × {{each}} + 2 × {{tosses - 2}} × {{link}} = {{answer}}.
    general: |
      With c = 2p(1 − p), the number of streaks in n ≥ 2 tosses has variance (n − 1)c(1 − c) + (n − 2)c(1 −
      2c).
    sanity: For a fair coin the covariance is 1/4 − 1/4 = 0, leaving the binomial variance {{(tosses - 1) / 4}}.
    steps:
      - question: Each change of face adds a streak. What is the variance of the indicator that tosses 1 and 2 differ?
        answer: each
        why: They differ with probability c = {{change}}, and an indicator has variance c(1 − c).
      - question: What is the covariance between that indicator and the one for tosses 2 and 3?
        answer: link
        why: Both are 1 for HTH or THT, with probability {{p * (1 - p)}}. Subtract c².
      - question: What is the variance of the number of streaks?
        answer: (tosses - 1) * each + 2 * (tosses - 2) * link
        why: Add {{tosses - 1}} variances and twice {{tosses - 2}} covariances. Indicators with no toss in common are independent.

  - id: lift-stop-variance
    title: The variance of the elevator's stops
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      riders: 3..6
      floors: [4, 5, 6, 8, 10]
    let:
      skipped: (1 - 1/floors)^riders
      both: (1 - 2/floors)^riders
    question: |
      {{riders}} people enter an elevator at ground level. Each independently chooses one of
      the {{floors}} floors above, uniformly at random. The elevator goes up, stopping once at
      each floor that was chosen. What is the variance of the number of stops?
    answer: floors * skipped + floors * (floors - 1) * both - (floors * skipped)^2
    report: variance
    model: |
      return distinct(die(floors, size=riders))
    traps:
      - answer: floors * skipped * (1 - skipped)
        name: covariance left out
        why: |
          That treats the floors as independent. If one is skipped, the same people
          are spread over fewer floors, so another is less likely to be.
    cue: The count is a sum of one yes-or-no event per floor, so its square is a sum over pairs of floors.
    hints:
      - The number of floors skipped has the same variance, and is easier to handle.
      - What is the chance that two particular floors are both skipped?
    headline: Count skipped floors, get their second moment from single floors and pairs, and the variance is {{answer}}.
    solution: |
      Let Y be the number of floors skipped. The stops number {{floors}} − Y, which has the
      same variance.

      One floor is skipped with probability a = ({{1 - 1/floors}})^{{riders}}, and two given floors
      with probability b = ({{1 - 2/floors}})^{{riders}}. So E[Y] = {{floors}}a. Squaring the sum of
      indicators gives {{floors}} single terms and {{floors * (floors - 1)}} ordered pairs, so
      E[Y²] = {{floors}}a + {{floors * (floors - 1)}}b.

      The variance is {{floors}}a + {{floors * (floors - 1)}}b − ({{floors}}a)² = {{answer}}.
    general: |
      With r people and f floors, put a = (1 − 1/f)^r and b = (1 − 2/f)^r. The variance is fa + f(f − 1)b −
      (fa)².
    sanity: With one person the formula gives 0, as it must, since there is always exactly one stop.
    steps:
      - question: The number of skipped floors has the same variance as the number of stops. What is the probability that a given floor is skipped?
        kind: probability
        answer: skipped
        why: All {{riders}} people must choose another.
      - question: What is the probability that two given floors are both skipped?
        kind: probability
        answer: both
        why: Each person must choose among the other {{floors - 2}}.
      - question: What is the expected square of the number of skipped floors?
        answer: floors * skipped + floors * (floors - 1) * both
        why: Squaring the sum of indicators gives {{floors}} single terms and {{floors * (floors - 1)}} ordered pairs.
      - question: What is the variance of the number of stops?
        answer: floors * skipped + floors * (floors - 1) * both - (floors * skipped)^2
        why: Subtract the square of the mean number skipped.

  - id: colliding-pairs-variance
    title: The variance of the collisions
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 3
    family: indicator-variance
    kind: number
    params:
      keys: 4..6
      slots: [3, 4, 5, 6]
    let:
      pairs: comb(keys, 2)
      each: (slots - 1) / slots^2
    question: |
      Each of {{keys}} keys is hashed to one of {{slots}} slots, uniformly and independently. X is the number
      of pairs of keys that share a slot, so three keys in one slot make three pairs. What is the variance of
      X?
    answer: pairs * each
    report: variance
    model: |
      load = zeros(slots)
      collisions = 0
      for key in range(keys):
          slot = randint(0, slots - 1)
          collisions += load[slot]
          load[slot] += 1
      return collisions
    traps:
      - answer: pairs / slots
        name: approximation for exact
        why: That is the mean. The variance is close to it only when there are many slots.
      - answer: 2 * pairs * each
        name: order counted twice
        why: That counts each pair of keys once from each side.
    cue: X counts yes-or-no events, one for each pair of keys.
    hints:
      - Write X as a sum of indicators. Which of them might be correlated?
      - Does knowing that A shares a slot with B change the chance that A shares one with C?
    steps:
      - question: What is the variance of the indicator that keys A and B share a slot?
        answer: each
        why: It is 1 with probability 1/{{slots}}.
      - question: What is its covariance with the indicator that A and C share a slot?
        answer: 0
        why: Wherever A lands, B and C each join it independently, so both do with probability 1/{{slots}}².
      - question: What is the variance of X?
        answer: pairs * each
        why: Every covariance is 0, so add the variances of the {{pairs}} indicators.
    headline: The {{pairs}} indicators are independent in pairs, so their variances add, to {{answer}}.
    solution: |
      X is a sum of {{pairs}} indicators, each with mean 1/{{slots}} and variance {{each}}.

      Two pairs with no key in common are independent. So are AB and AC: wherever A lands, B and C each join
      it with probability 1/{{slots}}, independently. Every covariance is 0, and the variance is {{pairs}} ×
      {{each}} = {{answer}}.

      X is not binomial, since AB and AC together force BC. But a variance needs only pairwise independence.
    general: n keys in m equally likely slots give a number of colliding pairs with variance C(n, 2)(1/m)(1 − 1/m).
    sanity: With one slot every pair collides, and the formula gives 0.
