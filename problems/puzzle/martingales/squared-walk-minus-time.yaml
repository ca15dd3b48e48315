set: core
problems:
  - id: fair-walk-duration
    title: How long between the barriers?
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 2
    family: squared-walk-minus-time
    kind: number
    follow_up: fair-walk-duration-given-top
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. What is the
      expected number of seconds until it stops?
    answer: start * (goal - start)
    unit: seconds
    model: |
      place = start
      seconds = 0
      while 0 < place < goal:
          place += 1 if flip() else -1
          seconds += 1
      return seconds
    known:
      - params: {start: 3, goal: 10}
        answer: 21
    traps:
      - answer: start * goal
        name: starting value forgotten
        why: That is the expected square of the final value. The square did not begin at 0.
      - answer: 2 * start * (goal - start) / goal
        name: wrong quantity
        why: That is the expected distance from start to finish. The counter doubles back many times.
    hints:
      - First find the chance of each ending.
      - By how much does the square of the counter grow in one second, on average?
    cue: The duration of a fair walk between two barriers is wanted, and its square keeps time.
    headline: The square grows by 1 a second on average, so the time is the product of the two distances, {{answer}}.
    solution: |
      The counter X is a bounded martingale, so by optional stopping it ends at {{goal}} with probability {{start}}/{{goal}}.

      The average of (X + 1)² and (X − 1)² is X² + 1, so X² minus the time is
      also a martingale, with bounded steps and a finite mean time. It starts at {{start^2}}.

      At the end E[X²] = {{goal^2}} × {{start}}/{{goal}} = {{start*goal}}, so the expected time is
      {{start*goal}} − {{start^2}} = {{answer}}.
    sanity: Starting at 1 between 0 and 2 gives one second. Doubling both distances quadruples the time, as a random walk should.
    general: A fair walk of unit steps from k reaches 0 or N after k(N − k) steps on average.

  - id: fair-walk-duration-given-top
    title: How long do the winning walks take?
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 5
    family: squared-walk-minus-time
    kind: number
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. Given that it
      stops at {{goal}}, what is the expected number of seconds it took?
    answer: (goal^2 - start^2) / 3
    unit: seconds
    model: |
      place = start
      seconds = 0
      while 0 < place < goal:
          place += 1 if flip() else -1
          seconds += 1
      given(place == goal)
      return seconds
    traps:
      - answer: start * (goal - start)
        name: selection ignored
        why: That averages over both endings. Walks that reach the farther end take longer than those that reach the nearer.
      - answer: start * (goal^2 - start^2) / (3 * goal)
        name: joint for conditional
        why: That counts the walks ending at 0 as taking no time. Divide by the chance of ending at {{goal}}.
    hints:
      - You need a fair quantity that involves the time t, but vanishes when the counter X ends at 0.
      - Work out the expected change in X³ over one second, and cancel it with a multiple of tX.
    cue: A fair walk is stopped at barriers, and the time is wanted on just one of them, which calls for a higher power.
    headline: Stop X³ − 3tX, which vanishes at 0, to get ({{goal}}² − {{start}}²)/3 = {{answer}}.
    solution: |
      The average of (X + 1)³ and (X − 1)³ is X³ + 3X, and 3tX also grows by 3X
      on average. So X³ − 3tX is a martingale, and it starts at {{start^3}}. Its steps grow
      with t, but its size is at most a constant plus a multiple of the duration, whose mean
      is finite. So optional stopping holds, by dominated convergence.

      If the walk ends at 0 this quantity is 0. It ends at {{goal}} with probability
      {{start}}/{{goal}}, and then averages {{goal^3}} − {{3*goal}}m, where m is the time wanted.

      So ({{start}}/{{goal}})({{goal^3}} − {{3*goal}}m) = {{start^3}}. That is {{goal^2}} − 3m = {{start^2}},
      and m = {{answer}}.
    sanity: Starting at 1 between 0 and 2 gives (4 − 1)/3 = 1 second, as it must.
    general: A fair walk from k that reaches N before 0 takes (N² − k²)/3 steps on average.
    steps:
      - question: What is the probability that it stops at {{goal}}?
        kind: probability
        answer: start/goal
        why: The counter X is a bounded martingale.
        topic: random-walks
      - question: The product tX, with t the time, counts time only on walks that end at the top. It grows by X a second on average. For which c does X³ grow by cX?
        answer: 3
        why: The average of (X + 1)³ and (X − 1)³ is X³ + 3X, so X³ − 3tX is a martingale.
      - question: What is the expected value of tX when the walk stops?
        answer: (start*goal^2 - start^3)/3
        why: By optional stopping E[X³] − 3E[tX] = {{start^3}}, and E[X³] = {{start*goal^2}}.
      - question: So what is the expected time, given that it stops at {{goal}}?
        unit: seconds
        answer: (goal^2 - start^2) / 3
        why: E[tX] is {{goal}} × {{start}}/{{goal}} times that time.

  - id: three-players-last-standing
    title: Until one player has it all
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    follow_up: three-players-first-out
    params:
      a: 2..3
      b: 2..4
      c: 3..5
    let:
      total: a + b + c
      squares: a^2 + b^2 + c^2
    where: a <= b <= c
    question: |
      Three players hold {{a}}, {{b}} and {{c}} coins. In each round two of the players who
      still have coins are chosen uniformly, and a fair toss decides which of them
      gives one coin to the other. What is the expected number of rounds until one
      player has all the coins?
    answer: a*b + b*c + c*a
    unit: rounds
    model: |
      coins = [a, b, c]
      rounds = 0
      while max(coins) < total:
          giver = randint(0, 2)
          taker = (giver + die(2)) % 3
          if coins[giver] > 0 and coins[taker] > 0:
              coins[giver] -= 1
              coins[taker] += 1
              rounds += 1
      return rounds
    traps:
      - answer: total^2 - squares
        name: overlap counted twice
        why: That adds up the rounds played by each player, and every round has two players in it.
      - answer: c * (a + b)
        name: wrong quantity
        why: That counts only the rounds in which the player with {{c}} coins takes part.
    hints:
      - With two players, the square of a fortune keeps time. What might do so here?
      - What does one round do to the sum of the three squared fortunes, on average?
    cue: Fair transfers go on until an end state whose sum of squares is known in advance.
    headline: The sum of squared fortunes rises by 2 a round, from {{squares}} to {{total^2}}, which takes {{answer}}.
    solution: |
      A round moves two fortunes by ±1, each fairly, so each of their squares
      grows by 1 on average. The sum of all three squares, minus twice the number
      of rounds, is therefore a martingale, whichever pair plays.

      The sum starts at {{a^2}} + {{b^2}} + {{c^2}} = {{squares}}, and ends at {{total}}² = {{total^2}} whoever wins.

      By optional stopping, the expected number of rounds is ({{total^2}} − {{squares}})/2 = {{answer}}.
    sanity: In general this is ab + bc + ca. If one player starts with nothing it becomes ab, the two-player duration.
    general: With fortunes a, b and c the mean number of rounds is ab + bc + ca, however the pairs are chosen.
    steps:
      - question: With two players, a squared fortune keeps time. By how much does one round raise the sum of all three squared fortunes, on average?
        answer: 2
        why: Two fortunes each move by ±1 fairly, and each square gains 1.
      - question: By how much does that sum rise over the whole game?
        answer: total^2 - squares
        why: It starts at {{squares}} and ends at {{total}}², whoever wins.
      - question: So what is the expected number of rounds?
        unit: rounds
        answer: a*b + b*c + c*a
        why: The sum less 2 a round is a martingale; apply optional stopping.

  - id: three-players-first-out
    title: Until the first player is out
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 5
    family: squared-walk-minus-time
    kind: number
    params:
      a: 2..3
      b: 2..4
      c: 3..5
    let:
      total: a + b + c
    where: a <= b <= c
    question: |
      Three players hold {{a}}, {{b}} and {{c}} coins. In each round two of the three are
      chosen uniformly, and a fair toss decides which of them gives one coin to the
      other. What is the expected number of rounds until some player first has no coins?
    answer: 3 * a * b * c / total
    unit: rounds
    model: |
      coins = [a, b, c]
      rounds = 0
      while min(coins) > 0:
          giver = randint(0, 2)
          taker = (giver + die(2)) % 3
          coins[giver] -= 1
          coins[taker] += 1
          rounds += 1
      return rounds
    traps:
      - answer: a*b + b*c + c*a
        name: wrong event
        why: That is the time until one player has every coin. The first player goes out sooner.
      - answer: a * b * c / total
        name: wrong denominator
        why: That lets the product fall by {{total}} a round. Each pair plays only a third of the time.
    hints:
      - Find a function of the three fortunes that is zero exactly when the game stops.
      - If the players with x and y coins meet, what is the expected change in the product xyz?
    cue: Fair transfers stop when any fortune hits zero, which is just when their product does.
    headline: The product of the fortunes falls by {{total/3}} a round, from {{a*b*c}} to 0, which takes {{answer}}.
    solution: |
      Let the fortunes be x, y and z. If the first two meet, xy becomes
      (x + 1)(y − 1) or (x − 1)(y + 1), on average xy − 1. So xyz falls by z, the
      fortune of the player who sits out.

      Each player sits out a third of the time, so the expected fall is
      (x + y + z)/3 = {{total/3}} in every round. The product plus {{total/3}} for each round
      played is a martingale.

      The product starts at {{a*b*c}} and ends at 0, so by optional stopping the expected number of rounds is
      {{a*b*c}}/({{total/3}}) = {{answer}}.
    sanity: With one coin each, 3abc/(a + b + c) gives 1, and indeed the first round puts someone out.
    general: With fortunes a, b and c the first player goes out after 3abc/(a + b + c) rounds on average.
    steps:
      - question: Which function of the fortunes x, y and z has a known value when the game stops, other than its starting one?
        options:
          - text: xyz
            right: true
          - text: x² + y² + z²
          - text: xy + yz + zx
          - text: x + y + z
        why: The product is 0 exactly when someone is out.
      - question: By how much does one round lower it, on average?
        answer: total/3
        why: It falls on average by the fortune of whoever sits out, and each does so a third of the time.
      - question: So what is the expected number of rounds?
        unit: rounds
        answer: 3 * a * b * c / total
        why: It must fall from {{a*b*c}} to 0 at that rate, by optional stopping.

  - id: trailing-stop-duration
    title: How long a trailing stop lasts
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    params:
      drop: 3..8
    question: |
      You buy a share. Each minute its price rises or falls by one tick, with equal
      probability and independently. You sell as soon as the price is {{drop}} ticks
      below the highest level it has had since you bought, the purchase price
      included. What is the expected number of minutes until you sell?
    answer: drop * (drop + 1)
    unit: minutes
    model: |
      below_high = 0
      minutes = 0
      while below_high < drop:
          below_high = max(below_high + (1 if flip() else -1), 0)
          minutes += 1
      return minutes
    traps:
      - answer: drop^2
        name: edge effect ignored
        why: That forces the gap from 0 to 1. At a high, half the moves set a new high and leave the gap at 0.
      - answer: 2^(drop + 1) - 2
        name: setback ignored
        why: That is the wait for {{drop}} falls in a row. A rise undoes only one fall.
    hints:
      - Follow the gap D between the highest price and the current one. What does it do at 0?
      - D² grows by 1 a minute on average, except at 0. Add a multiple of D to mend that.
    cue: A fair walk is stopped by its distance from its own maximum, so a quadratic in that distance keeps time.
    headline: With D the gap below the high, D(D + 1) grows by 1 a minute on average, so {{answer}}.
    solution: |
      Let D be the gap below the high. Away from 0 it moves by ±1 fairly. At 0 it
      stays put or goes to 1, each half the time.

      Away from 0, D² gains 1 on average and D gains nothing. At 0, each gains
      1/2. So D² + D gains exactly 1 a minute on average everywhere, and
      D² + D minus the time is a martingale.

      It starts at 0 and you sell at D = {{drop}}, so by optional stopping the expected time is
      {{drop}} × {{drop + 1}} = {{answer}}.
    sanity: A stop one tick below the high sells at the first fall, after 2 minutes on average, and 1 × 2 = 2.
    general: A trailing stop d ticks below the high of a fair walk is hit after d(d + 1) steps on average.
    steps:
      - question: Let D be the gap below the high. When D is above 0, by how much does D² grow in a minute, on average?
        answer: 1
        why: There D moves by ±1 fairly.
      - question: At D = 0 the gap stays or becomes 1. For which c does D² + cD grow at that same rate there too?
        answer: 1
        why: It grows by (1 + c)/2 at 0, and the term cD has no drift elsewhere.
      - question: What is the expected number of minutes until D = {{drop}}?
        unit: minutes
        answer: drop * (drop + 1)
        why: D² + D less the time is a martingale; apply optional stopping.

  - id: match-with-many-draws
    title: A match that draws drag out
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: squared-walk-minus-time
    kind: number
    params:
      margin: 3..4
      ahead: 1..2
      draw: [0.2, 0.4, 0.5, 0.6]
    let:
      decisive: 1 - draw
    question: |
      Two chess players keep playing until one has {{margin}} more wins than the other.
      Each game, independently, is drawn with probability {{draw}}; otherwise each is
      equally likely to win it. One player now has {{ahead}} more {{"win" if ahead == 1 else "wins"}} than the
      other. What is the expected number of further games, draws included?
    answer: (margin^2 - ahead^2) / decisive
    unit: games
    model: |
      lead = ahead
      games = 0
      while abs(lead) < margin:
          games += 1
          if not flip(draw):
              lead += 1 if flip() else -1
      return games
    traps:
      - answer: margin^2 - ahead^2
        name: case left out
        why: That counts only the decisive games.
      - answer: margin^2 / decisive
        name: starting value forgotten
        why: That is the length of a match that starts level.
    hints:
      - The lead is a fair walk. What do you know about its square when the match ends?
      - How much does one game add to the squared lead, on average?
    cue: An even contest runs until the lead reaches a fixed size either way, so the squared lead keeps time.
    headline: The squared lead must climb from {{ahead^2}} to {{margin^2}} at {{decisive:decimal}} a game, which takes {{answer}}.
    solution: |
      A game changes the lead L by an amount with mean 0 and variance {{decisive:decimal}},
      the chance of a decisive result. So L² minus {{decisive:decimal}} for each game is a martingale.

      L² starts at {{ahead^2}} and ends at {{margin^2}}, whoever wins. By optional stopping, the expected number of
      games is ({{margin^2}} − {{ahead^2}})/{{decisive:decimal}} = {{answer}}.
    sanity: Without draws it would be {{margin - ahead}} × {{margin + ahead}} = {{margin^2 - ahead^2}}, the product of the distances to the two ends.
    general: From a lead of k, with draws of probability d, a margin of m takes (m² − k²)/(1 − d) games on average.
    steps:
      - question: By how much does one game raise the square of the lead, on average?
        answer: decisive
        why: A decisive game adds 1 on average, and a draw adds nothing.
      - question: By how much does the squared lead rise from now to the end?
        answer: margin^2 - ahead^2
        why: It ends at {{margin^2}}, whoever wins.
      - question: So what is the expected number of further games?
        unit: games
        answer: (margin^2 - ahead^2) / decisive
        why: Divide the rise by the rate, by optional stopping.

  - id: patrol-covers-the-ring
    title: Visiting every post on a ring
    archetype: puzzle
    patterns: [martingale, linearity, first-step]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    params:
      n: 5..10
    question: |
      A guard stands at one of {{n}} posts arranged in a ring. Each minute she walks to
      one of the two neighbouring posts, chosen by a fair coin. The starting post
      counts as visited. What is the expected number of minutes until she has
      visited every post?
    answer: n * (n - 1) / 2
    unit: minutes
    model: |
      # Posts are counted from one end of the stretch visited so far.
      post = 1
      visited = 1
      minutes = 0
      while visited < n:
          post += 1 if flip() else -1
          minutes += 1
          if post < 1 or post > visited:
              visited += 1
              post = max(post, 1)
      return minutes
    traps:
      - answer: (n - 1)^2
        name: constraint ignored
        why: That is the time to get {{n - 1}} posts from the start along a line. New posts on both sides count.
      - answer: (n - 1) * harmonic(n - 1)
        name: assumed independence
        why: That would hold if she could jump to any other post. She can reach only her neighbours.
    hints:
      - What shape is the set of visited posts, and where is she just after adding to it?
      - Finding the next new post is a fair walk between two barriers. How far away is each?
    cue: Each new post is the exit of a fair walk from an interval, whose mean time is a product of distances.
    headline: With k posts visited the next takes k minutes, so the total is 1 + 2 + … + {{n - 1}} = {{answer}}.
    solution: |
      The visited posts always form an arc. Just after it grows to k posts, she
      is at one end: 1 step from a new post one way and k steps the other way.

      For a fair walk, the squared displacement minus the time is a martingale, so optional stopping
      makes the mean exit time the product of the two distances: 1 × k = k minutes.

      Adding over k from 1 to {{n - 1}} gives {{n}} × {{n - 1}}/2 = {{answer}}.
    sanity: Three posts give 3, which is one step and then a wait of 2 for a fair coin to pick the last post.
    general: A fair walk visits all n points of a ring in n(n − 1)/2 steps on average.
    steps:
      - question: She has just visited her third different post. On average, how many more minutes until she reaches a fourth?
        unit: minutes
        answer: 3
        why: New posts lie 1 step one way and 3 the other, and the mean exit time is the product.
        topic: random-walks
      - question: Do the same for each number of posts visited, and add. What is the expected total number of minutes?
        unit: minutes
        answer: n * (n - 1) / 2
        why: With k visited the next takes k minutes, for k from 1 to {{n - 1}}.
