set: core
problems:
  - id: winner-nearly-broke
    title: How low did the winner go?
    archetype: puzzle
    patterns: [bayes, martingale, first-step]
    topic: random-walks
    difficulty: 4
    minutes: 6
    family: fair-exit-probability
    kind: probability
    params:
      start: 4..6
      goal: [8, 10, 12]
      low: 1..3
    let:
      dip: (goal - start) / (goal - low)
    question: |
      A gambler starts with \${{start}} and bets \$1 at a time on independent tosses of a fair
      coin, at even money. She stops when she has \${{goal}} or nothing. You learn only that
      she finished with \${{goal}}. What is the probability that at some point she was down
      to \${{low}}?
    answer: dip * low / start
    model: |
      money = start
      lowest = start
      while 0 < money < goal:
          money += 1 if flip() else -1
          lowest = min(lowest, money)
      given(money == goal)
      return lowest <= low
    traps:
      - answer: dip
        name: selection ignored
        why: That is the chance for any gambler. Most who fall that low are ruined, so winners did so less often.
      - answer: dip * low / goal
        name: joint for conditional
        why: That is the chance of dipping and then winning. Divide by the chance of winning.
    cue: You are told how the game ended and asked what happened on the way.
    hints:
      - In a fair game, what is the chance of reaching one level before another?
      - Split "dips to {{low}} and wins" at the first moment she has \${{low}}.
      - Divide by her chance of winning from the start.
    headline: The chance of dipping, times that of recovering, over that of winning, is {{answer}}.
    solution: |
      Her fortune is a bounded martingale, so by optional stopping, from x she reaches b before a with probability (x − a)/(b − a).
      In particular she wins with probability {{start}}/{{goal}}.

      She falls to {{low}} before reaching {{goal}} with probability ({{goal}} − {{start}})/({{goal}} − {{low}}) = {{dip}}. From there
      the game starts afresh, and she wins with probability {{low}}/{{goal}}.

      So the answer is ({{dip}}) × ({{low}}/{{goal}}) ÷ ({{start}}/{{goal}}) = {{answer}}.
    sanity: A low point of 0 gives probability 0, since no winner was ever broke, and a low point of {{start}} gives 1.
    general: From k, a fair walk that ends at N touched a lower level m on the way with probability m(N − k)/(k(N − m)).
    steps:
      - question: Before you learn the result, what is the probability that she finishes with \${{goal}}?
        kind: probability
        answer: start/goal
        why: Her fortune is a bounded martingale, so by optional stopping its mean stays {{start}}.
      - question: What is the probability that she falls to \${{low}} before reaching \${{goal}}?
        kind: probability
        answer: dip
        why: It is the same argument, with barriers at {{low}} and {{goal}}.
      - question: What is the probability that she falls to \${{low}} and then finishes with \${{goal}}?
        kind: probability
        answer: dip*low/goal
        why: The game starts afresh at {{low}}, so multiply by {{low}}/{{goal}}.
      - question: So, given that she won, what is the probability that she was down to \${{low}}?
        kind: probability
        answer: dip * low / start
        why: Divide the chance of both by the chance of winning.
        topic: conditional-probability

  - id: ruin-against-a-richer-player
    title: Fair game, shallow pockets
    classic: gambler's ruin
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: random-walks
    difficulty: 1
    family: fair-exit-probability
    kind: probability
    params:
      mine: 2..5
      theirs: 6..10
    let:
      total: mine + theirs
    question: |
      You have {{mine}} chips and your opponent has {{theirs}}. Each round a fair coin
      decides who hands one chip to the other, until someone has none. What is
      the probability that you are the one left with none?
    answer: theirs / total
    model: |
      yours = mine
      others = theirs
      while yours > 0 and others > 0:
          won = 1 if flip() else -1
          yours += won
          others -= won
      return yours == 0
    known:
      - params: {mine: 3, theirs: 7}
        answer: 7/10
    traps:
      - answer: (theirs - mine) / theirs
        name: wrong denominator
        why: That stops the game when you hold {{theirs}} chips. To win you need all {{total}}.
      - answer: mine / total
        name: complement forgotten
        why: That is the chance that you take all the chips.
    hints:
      - Let r(k) be your chance of ruin with k chips. Which two values do you know?
      - After one round, r(k) is the average of its two neighbours. What shape must it have?
    cue: Each round leaves the same game with one chip more or fewer, between two fixed ends.
    headline: The chance of ruin falls in a straight line from 1 at no chips to 0 at all {{total}}, giving {{answer}}.
    solution: |
      Let r(k) be your chance of ruin when you hold k of the {{total}} chips. One
      round gives r(k) = (r(k − 1) + r(k + 1))/2, so the steps between
      neighbouring values are all equal.

      With r(0) = 1 and r({{total}}) = 0, that makes r(k) = 1 − k/{{total}}, and
      r({{mine}}) = {{answer}}.
    sanity: You lose {{mine}} chips with chance {{answer}} and win {{theirs}} with chance {{1 - answer}}, which averages 0, as a fair game must.
    general: |
      With a chips against b in a fair game of unit bets, you are ruined with probability b/(a + b).
      Your fortune is a martingale, so by optional stopping its mean at the end is still a.

  - id: fair-walk-top-exit
    title: Which barrier comes first?
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: random-walks
    difficulty: 1
    family: fair-exit-probability
    kind: probability
    follow_up: fair-walk-duration
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. What is the
      probability that it stops at {{goal}}?
    answer: start / goal
    model: |
      place = start
      while 0 < place < goal:
          place += 1 if flip() else -1
      return place == goal
    known:
      - params: {start: 3, goal: 10}
        answer: 3/10
    traps:
      - answer: 1 - start / goal
        name: complement forgotten
        why: That is the chance of stopping at 0.
      - answer: (1/2)^(goal - start)
        name: case left out
        why: That is the chance of going straight up. It may wander on the way.
    hints:
      - What is the expected change in one second?
      - The expected value at the end equals the value at the start, and only two endings are possible.
    cue: Steps that average zero run until one of two barriers is reached.
    headline: The average final value must still be {{start}}, so the chance of {{goal}} is {{answer}}.
    solution: |
      Each step averages 0, so the counter is a martingale. It is bounded and
      sure to stop, so by optional stopping its expected final value is its starting value, {{start}}.

      If x is the chance of stopping at the top, {{goal}}x + 0 × (1 − x) = {{start}},
      and x = {{answer}}.
    sanity: Starting half-way gives 1/2, and starting at either end gives 0 or 1.
    general: A fair walk of unit steps from k reaches N before 0 with probability k/N.

  - id: neutral-gene-takes-over
    title: A harmless mutation takes over
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: random-walks
    difficulty: 2
    family: fair-exit-probability
    kind: probability
    params:
      k: 2..4
      n: [7, 9, 10, 12]
    question: |
      A pond holds {{n}} algae, of which {{k}} carry a mutation. Each generation is
      replaced by {{n}} offspring. Every offspring copies the type of a parent chosen
      uniformly from the previous generation, independently and with replacement.
      What is the probability that eventually all the algae carry the mutation?
    answer: k / n
    model: |
      carriers = k
      while 0 < carriers < n:
          carriers = binomial(n, carriers / n)
      return carriers == n
    traps:
      - answer: 1 / n
        name: starting value forgotten
        why: That is the chance that one particular individual's descendants take over. Any of the {{k}} carriers will do.
      - answer: 1/2
        name: assumed equally likely
        why: Neither type is favoured in breeding, but the commoner one starts nearer to taking over.
    hints:
      - How can the process end?
      - What is the expected number of carriers in the next generation, given the number now?
    cue: Neither type has an advantage, and the process runs until one of two extremes.
    headline: The number of carriers is a martingale and ends at 0 or {{n}}, so the chance is {{answer}}.
    solution: |
      With X carriers, each of the {{n}} offspring is a carrier with probability
      X/{{n}}, so the next generation has X carriers on average. The jumps can be
      large, but X is a martingale.

      Sooner or later X sticks at 0 or {{n}}. It is bounded, so by optional stopping its expected final
      value is {{k}}. Hence {{n}} × P(all carry it) = {{k}}, and the chance is {{answer}}.
    sanity: In the end everyone descends from one of the {{n}} founders, each as likely as the next, and {{k}} of them are carriers.
    general: With no selection or further mutation, a type held by k of n takes over with probability k/n.

  - id: opinions-round-a-hub
    title: The well-connected manager
    archetype: puzzle
    patterns: [martingale]
    topic: random-walks
    difficulty: 4
    family: fair-exit-probability
    kind: probability
    params:
      n: 5..8
      k: 2..3
    where: 2 * k < n
    question: |
      A manager has {{n}} staff, who talk only to her. She and {{k}} of the staff favour
      plan A, and the rest favour plan B. Each minute one of the {{n + 1}} people is
      chosen uniformly. A chosen member of staff adopts the manager's current view;
      if the manager is chosen, she adopts the view of a uniformly chosen member of
      staff. What is the probability that everyone ends up favouring plan A?
    answer: (n + k) / (2 * n)
    model: |
      # The staff who favour plan A are numbered first.
      manager = True
      staff = k
      while 0 < staff + manager < n + 1:
          person = die(n + 1)
          if person > n:
              manager = die(n) <= staff
          else:
              staff += manager - (person <= staff)
      return manager
    traps:
      - answer: (k + 1) / (n + 1)
        name: assumed equally likely
        why: That gives everyone equal influence. The manager is copied far more often than anyone else.
      - answer: k / n
        name: case left out
        why: That counts only the staff. The manager's view weighs as much as all of theirs together.
    hints:
      - The head count for plan A is not fair. Could a weighted count be?
      - Take a member of staff who disagrees with the manager. Compare the chance that he copies her with the chance that she copies him.
    cue: Views are copied with no bias until all agree, so some weighted count of them must be fair.
    headline: Weight each person by their number of contacts; plan A holds {{n + k}} of {{2*n}}, so {{answer}}.
    solution: |
      Take a member of staff who disagrees with the manager. In a given minute he
      copies her with probability 1/{{n + 1}}, and she copies him with probability
      1/{{n*(n + 1)}}, which is {{n}} times smaller.

      So give her weight {{n}} and each member of staff weight 1. The two changes
      then cancel on average, and the total weight behind plan A is a martingale.

      It starts at {{n}} + {{k}} = {{n + k}} and ends at 0 or {{2*n}}, so by optional stopping plan A wins with
      probability {{answer}}.
    sanity: The manager alone against all her staff would win half the time, so with allies her chance is above 1/2.
    general: When a random person copies a random contact on a connected network, a view wins with probability equal to its holders' share of all the contacts.
    steps:
      - question: One member of staff disagrees with the manager. In a given minute, how many times as likely is he to copy her as she is to copy him?
        answer: n
        why: Each is chosen equally often, but she then picks him only 1 time in {{n}}.
      - question: Each member of staff has weight 1. What weight for the manager makes the expected change in the weight behind plan A zero?
        answer: n
        why: Her changes are {{n}} times rarer, so they must count {{n}} times as much. The weight is then a martingale.
      - question: That weight ends at nothing or everything. What is the probability that plan A wins?
        kind: probability
        answer: (n + k) / (2 * n)
        why: By optional stopping it is the starting share, {{n + k}} of {{2*n}}.

  - id: peak-before-going-broke
    title: The best it ever got
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: random-walks
    difficulty: 3
    family: fair-exit-probability
    kind: probability
    params:
      start: 2..4
      peak: 5..8
    question: |
      You start with \${{start}} and bet \$1 at a time on a fair coin, at even money,
      until you have nothing left. What is the probability that the most you ever
      hold is exactly \${{peak}}?
    answer: start / peak - start / (peak + 1)
    model: |
      money = start
      best = start
      while money > 0 and best <= peak:
          money += 1 if flip() else -1
          best = max(best, money)
      return best == peak
    traps:
      - answer: start / peak
        name: point for tail
        why: That is the chance that your peak is \${{peak}} or more.
      - answer: 1 / (peak + 1)
        name: joint for conditional
        why: That is the chance of going no higher once you hold \${{peak}}. You must get there first.
    hints:
      - It is easier to find the chance that the peak is some amount or more.
      - That is the chance of touching the amount before 0, in a fair game.
    cue: A question about the maximum of a fair game is a question about which barrier is hit first.
    headline: Reach {{peak}} but not {{peak + 1}}, which has chance {{start}}/{{peak}} − {{start}}/{{peak + 1}} = {{answer}}.
    solution: |
      Your peak is m or more exactly when you touch m before 0. Imagine stopping
      there. Your money is a bounded martingale, so by optional stopping m times that chance is {{start}}, and the chance is {{start}}/m.

      The peak is exactly {{peak}} if you touch {{peak}} but never {{peak + 1}}:
      {{start}}/{{peak}} − {{start}}/{{peak + 1}} = {{answer}}.
    sanity: Summed over every possible peak from {{start}} upwards, these differences telescope to 1.
    general: From k, the peak of a fair walk before ruin is at least m with probability k/m, for m ≥ k. Its mean is infinite.
    steps:
      - question: What is the probability that you ever hold \${{peak}}?
        kind: probability
        answer: start/peak
        why: That is reaching {{peak}} before 0 in a fair game.
      - question: What is the probability that you ever hold \${{peak + 1}}?
        kind: probability
        answer: start/(peak + 1)
        why: The barrier has moved up by one.
      - question: So what is the probability that your peak is exactly \${{peak}}?
        kind: probability
        answer: start / peak - start / (peak + 1)
        why: The second event lies inside the first, so subtract.

  - id: winner-was-written-off
    title: The winner's darkest hour
    archetype: puzzle
    patterns: [martingale, bayes]
    topic: random-walks
    difficulty: 4
    family: fair-exit-probability
    kind: probability
    params:
      start: [40, 50, 60, 70]
      low: [10, 20, 30]
    let:
      dip: (100 - start) / (100 - low)
    where: start - low >= 20
    question: |
      A contract pays 100 cents if a team wins its match and nothing if it loses.
      Its price starts at {{start}} cents and moves up or down by 10 cents at a time,
      with equal probability and independently, until it reaches 100 (a win) or
      0 (a loss). Given that the team wins, what is the probability that the price
      touched {{low}} cents along the way?
    answer: dip * low / start
    model: |
      price = start
      touched = False
      while 0 < price < 100:
          price += 10 if flip() else -10
          touched = touched or price == low
      given(price == 100)
      return touched
    traps:
      - answer: dip
        name: selection ignored
        why: That is the chance of touching {{low}} over all matches. Most matches that do so are lost.
      - answer: dip * low / 100
        name: joint for conditional
        why: That is the chance of touching {{low}} and then winning. Divide by the chance of winning.
    hints:
      - Split a comeback into two legs, the fall and the recovery.
      - Each leg is a fair walk between two barriers. Then condition on the win.
    cue: The price is fair, so every question about touching one level before another is a ratio of distances.
    headline: Multiply the chances of the fall and the recovery, then divide by the chance of a win, for {{answer}}.
    solution: |
      The price is a bounded martingale, so by optional stopping, from {{start}} it touches {{low}} before 100 with probability
      (100 − {{start}})/(100 − {{low}}) = {{dip}}.

      From {{low}} it reaches 100 before 0 with probability {{low/100}}. So a comeback has
      probability {{dip*low/100}}.

      The team wins with probability {{start/100}}, so given a win the chance is
      ({{dip*low/100}})/({{start/100}}) = {{answer}}.
    sanity: This is the odds on the team at {{low}} divided by the odds at {{start}}. It is 1 at the starting price and 0 at a price of 0.
    general: If a fair price goes from s to a win without jumping levels, it touched m < s with probability equal to the odds at m over the odds at s.
    steps:
      - question: Not knowing the result, what is the probability that the price touches {{low}} before 100?
        kind: probability
        answer: dip
        why: The price is a bounded martingale, so this is a ratio of distances.
      - question: What is the probability that it touches {{low}} and the team then wins?
        kind: probability
        answer: dip*low/100
        why: From {{low}} cents the chance of a win is {{low}}%.
      - question: Given a win, what is the probability that it touched {{low}}?
        kind: probability
        answer: dip * low / start
        why: Divide by the chance of a win, {{start}}%.
        topic: conditional-probability
