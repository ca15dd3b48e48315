set: core
problems:
  - id: ruin-with-a-house-edge
    title: Ruin against an edge
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: exponential-martingale
    kind: probability
    follow_up: house-edge-duration
    params:
      p: [1/3, 2/5]
      start: 3..6
      goal: 6..8
    let:
      r: (1 - p) / p
      win: (r^start - 1) / (r^goal - 1)
    where: 2 <= goal - start <= 4
    question: |
      You have {{start}} chips. In each independent round you win one chip with
      probability {{p}} and otherwise lose one. You stop when you have {{goal}} chips
      or none. What is the probability that you finish with none?
    answer: 1 - win
    model: |
      chips = start
      while 0 < chips < goal:
          chips += 1 if flip(p) else -1
      return chips == 0
    known:
      - params: {p: 0.4, start: 5, goal: 10}
        answer: 243/275
    traps:
      - answer: 1 - start / goal
        name: drift ignored
        why: That is the answer for fair rounds. The edge against you compounds.
      - answer: 1 - (r^-start - 1) / (r^-goal - 1)
        name: ratio inverted
        why: That is the chance of ruin if the edge were in your favour.
    hints:
      - Your number of chips X drifts down. Is some function of it fair?
      - Find r, other than 1, for which r^X is unchanged on average by a round.
    cue: A walk with unequal chances runs between two barriers, so a power of the odds is the fair quantity.
    headline: The loss-to-win odds raised to the number of chips, ({{r}})^X, is a martingale, and stopping it gives {{answer}}.
    solution: |
      A round multiplies r^X by r or by 1/r. With r = ({{1 - p}})/({{p}}) = {{r}}, the
      average factor is {{1 - p}} + {{p}} = 1, so r^X is a martingale. It is bounded, so optional stopping applies.

      If w is the chance of reaching {{goal}}, then w × r^{{goal}} + (1 − w) = r^{{start}}, so
      w = (r^{{start}} − 1)/(r^{{goal}} − 1) = {{win}}.

      You finish with none with probability 1 − w = {{answer}}.
    sanity: Fair rounds would give {{1 - start/goal}}, and an edge against you must make ruin more likely than that.
    general: With r = q/p ≠ 1, a walk from k reaches N before 0 with probability (r^k − 1)/(r^N − 1).
    steps:
      - question: Your chips X drift down, so try r^X. For which r, other than 1, does a round leave it unchanged on average?
        answer: r
        why: Solve pr + (1 − p)/r = 1, with p = {{p}}. Then r^X is a martingale.
      - question: What is the expected value of r^X when you stop?
        answer: r^start
        why: It is bounded, so by optional stopping it keeps its starting value.
      - question: It ends at 1 or at r^{{goal}}. What is the probability that you finish with no chips?
        kind: probability
        answer: 1 - win
        why: Only one pair of weights on those two values gives that mean.

  - id: two-up-one-down-ruin
    title: Ruin in a winning game
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: exponential-martingale
    kind: probability
    params:
      p: [1/2, 3/5, 4/7, 2/3]
      start: 2..4
    let:
      q: 1 - p
      root: (sqrt(1 + 4 * q / p) - 1) / 2
    where: root^start > 0.08
    question: |
      You start with \${{start}}. In each independent round you gain \$2 with probability
      {{p}} and otherwise lose \$1. You play for ever unless your money reaches 0.
      What is the probability that it ever does?
    answer: root^start
    model: |
      # From 25 the chance of ruin is negligible.
      money = start
      while 0 < money < 25:
          money += 2 if uniform() < p else -1
      return money == 0
    model_tolerance: 0.01%
    traps:
      - answer: (q / (2 * p))^start
        name: optional stopping misapplied
        why: That treats a gain of \$2 as a gain of \$1 made twice as likely. The drift has the right sign, but the risk is different.
      - answer: root
        name: starting value forgotten
        why: That is the chance of ever being \$1 down. You must fall by \${{start}}.
    hints:
      - Look for r between 0 and 1 such that r^X is a martingale, where X is your money.
      - The equation for r is a cubic, and r = 1 is one of its roots.
    cue: A walk drifts away from a single barrier, so some power r^X is fair and fades to 0 on escape.
    headline: The martingale is r^X with r ≈ {{root}}, so ruin has chance r^{{start}} ≈ {{answer}}.
    solution: |
      With X dollars, r^X is a martingale if ({{p}})r² + ({{q}})/r = 1. Multiply by r and
      remove the factor r − 1 to leave r² + r = {{q/p}}. The positive root is
      r = (√({{1 + 4*q/p}}) − 1)/2 ≈ {{root}}.

      Losses come \$1 at a time, so ruin lands exactly on 0, where r^X = 1.
      Otherwise your money drifts to infinity and r^X tends to 0.

      It is bounded, so by optional stopping its starting value is its expected limit, which
      is the chance of ruin: r^{{start}} ≈ {{answer}}.
    sanity: A win chance of 1/3 makes the game fair. Then r² + r = 2 gives r = 1, and ruin is certain.
    general: If a walk drifts up and falls only 1 at a time, ruin from k has probability r^k, where r is the root of E[r^step] = 1 between 0 and 1.
    steps:
      - question: Let r be the chance of ever falling \$1 below where you are. What is the chance of ever falling \$3 below?
        options:
          - text: r³
            right: true
          - text: r/3
          - text: 3r
          - text: 1 − (1 − r)³
        why: You must fall by 1 three times over, each time starting afresh.
      - question: Condition on the first round to get an equation for r. What is its root between 0 and 1?
        answer: root
        why: r = {{q}} + ({{p}})r³. Remove the factor r − 1 to leave r² + r = {{q/p}}.
        topic: first-step-analysis
      - question: What is the probability of ruin from \${{start}}?
        kind: probability
        answer: root^start
        why: It takes {{start}} such falls. Equally, r^X is a bounded martingale.

  - id: double-or-halve-target
    title: A price that doubles or halves
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: exponential-martingale
    kind: probability
    params:
      floor_price: [1, 2, 4]
      price: [8, 16]
      target: [32, 64, 128]
    where: target <= 8 * price
    question: |
      A token is priced at \${{price}}. Each day, independently, its price doubles with
      probability 1/3 and halves with probability 2/3. You sell when it reaches
      \${{target}} or \${{floor_price}}. What is the probability that you sell at \${{target}}?
    answer: (price - floor_price) / (target - floor_price)
    model: |
      now = price
      while floor_price < now < target:
          now = now * 2 if flip(1/3) else now // 2
      return now == target
    traps:
      - answer: log2(price / floor_price) / log2(target / floor_price)
        name: drift ignored
        why: That treats the number of doublings as a fair walk. Halvings are twice as likely.
      - answer: price / target
        name: constraint ignored
        why: That is the chance of ever reaching \${{target}} if you never sell at \${{floor_price}}.
    hints:
      - What is tomorrow's expected price, given today's?
      - The price lands exactly on one of your two selling levels.
    cue: The chances are lopsided but so are the moves, and the process stops at one of two levels.
    headline: The price itself is a martingale, so the chance is ({{price}} − {{floor_price}})/({{target}} − {{floor_price}}) = {{answer}}.
    solution: |
      A day multiplies the price by (1/3) × 2 + (2/3) × (1/2) = 1 on average, so
      the price is a martingale, although its logarithm drifts down.

      It is bounded until you sell, and lands exactly on a selling level. By optional stopping, if x
      is the chance of the upper one, {{target}}x + {{floor_price}} × (1 − x) = {{price}}.

      So x = {{price - floor_price}}/{{target - floor_price}}, which is {{answer:decimal}}.
    sanity: With no floor the chance would be {{price/target}}. Selling at the floor gives up a few recoveries, so the answer is lower.
    general: A price that is a martingale, and lands exactly on a or b, goes from s to b first with probability (s − a)/(b − a).
    steps:
      - question: By what factor does one day multiply the price, on average?
        answer: 1
        why: (1/3) × 2 + (2/3) × (1/2) = 1, so the price is a martingale.
      - question: What is the expected price at which you sell?
        answer: price
        why: It is bounded until then, so optional stopping applies.
      - question: What is the probability that you sell at \${{target}}?
        kind: probability
        answer: (price - floor_price) / (target - floor_price)
        why: Solve {{target}}x + {{floor_price}}(1 − x) = {{price}}.

  - id: worst-dip-of-a-winning-walk
    title: The worst it ever gets
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 4
    family: exponential-martingale
    kind: number
    symbols: [p]
    model_tolerance: 0.1%
    params:
      p: [2/3, 7/10, 5/7, 3/4, 7/9, 4/5, 5/6]
    question: |
      A strategy gains \$1 on each trade with probability {{p}}, where 1/2 < p < 1, and otherwise
      loses \$1, independently. It starts at 0 and trades for ever. Let D be the furthest that its
      total ever falls below 0, with D = 0 if it never does. What is E[D]?
    answer: (1 - p) / (2*p - 1)
    model: |
      # From 14 up, a new low is too unlikely to matter.
      total = low = 0
      while -20 < total < 14:
          total += 1 if flip(p) else -1
          low = min(low, total)
      return -low
    traps:
      - answer: (1 - p) / p
        name: probability for expectation
        why: That is the chance of ever being \$1 down.
      - answer: p / (2*p - 1)
        name: off by one
        why: D can be 0, so the tail sum starts from D ≥ 1.
    hints:
      - Find the chance that the total ever reaches −k.
      - The mean of a count is the sum of its tail probabilities.
    cue: A drifting walk must reach a level against its drift, which calls for a power of the odds.
    headline: The chance of ever being k down is r^k, with r = (1 − p)/p, and these add up to {{answer}}.
    solution: |
      With r = (1 − p)/p and total X, r^X is a martingale. Stopped at −k it is bounded, and it
      tends to 0 if the walk escapes upwards. By optional stopping 1 = r^(−k) P(D ≥ k), so P(D ≥
      k) = r^k.

      Then E[D] = r + r² + … = r/(1 − r) = {{answer}}.
    sanity: It is 0 for a strategy that cannot lose, and grows without limit as the edge vanishes.
    general: The deepest fall of a simple walk with p > q is geometric, with P(D ≥ k) = (q/p)^k.
    steps:
      - question: What is the probability that the total ever reaches −1?
        kind: probability
        answer: (1 - p)/p
        why: Stop the martingale r^X, with r = (1 − p)/p.
      - question: And that it ever reaches −3?
        kind: probability
        answer: ((1 - p)/p)^3
        why: It must fall by 1 three times, each time starting afresh.
      - question: Add the chances of reaching −1, −2 and so on. What is E[D]?
        answer: (1 - p) / (2*p - 1)
        why: A count's mean is the sum of its tail probabilities, here a geometric series.
        topic: expectation
