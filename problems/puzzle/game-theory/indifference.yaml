set: core
problems:
  - id: one-card-bluff
    title: The value of being able to bluff
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 5
    family: indifference
    kind: number
    params:
      p: [2/5, 1/2, 3/5]
      bet: 1..4
    let:
      bluffs: p * bet / (bet + 2)
      call: 2 / (bet + 2)
    where: bluffs < 1 - p and 2 * (p + bluffs) - 1 not in [p, 0]
    question: |
      You and a rival each put \$1 in a pot. You alone see a card, which is high with
      probability {{p}} and otherwise low. You may show it at once, or first add \${{bet}} to
      the pot. If you add, he either folds, giving you the pot, or matches your \${{bet}} to
      see the card. When it is shown, you take the pot if it is high and he takes it if
      it is low. Both of you know all this, may randomise, and play optimally. What is
      your expected net profit, in dollars?
    answer: 2 * (p + bluffs) - 1
    unit: dollars
    model: |
      high = flip(p)
      if not high and not flip(bluffs / (1 - p)):
          return -1
      if not flip(call):
          return 1
      return 1 + bet if high else -1 - bet
    known:
      - params: {p: 1/2, bet: 2}
        answer: 0.50000
      - params: {p: 2/5, bet: 3}
        answer: 0.28000
    traps:
      - answer: 2 * p - 1
        name: option ignored
        why: That is your profit if you never bluff, so that he always folds.
      - answer: 2 * p - 1 + p * bet
        name: opponent assumed fixed
        why: That has you raise only with high cards while he always pays to see. He would learn to fold.
    hints:
      - Always raise with a high card. What goes wrong if you never bluff with a low one, or always do?
      - Bluff just often enough that he does equally well by folding and by matching. Then value the game as if he always folds.
    headline: Bluff until he is indifferent, which is on {{bluffs}} of all deals, and the game is worth {{answer}}.
    solution: |
      Always raise with a high card, and let x be the chance of holding a low card
      and raising. By matching rather than folding he gains {{bet + 2}} against a bluff and
      loses {{bet}} against a high card. He is indifferent when {{bet + 2}}x = {{bet}} × {{p}}, so x = {{bluffs}}.

      Your profit is then the same whatever he does, so suppose that he folds. You
      win 1 when you raise, with chance {{p + bluffs}}, and otherwise lose 1, for {{answer}}.

      You can do no better. If he matches with probability {{call}}, a bluff averages
      −1, the same as giving up, and a high card averages {{1 + call*bet}}. That holds you to {{answer}}.
    sanity: If the extra bet were 0 this would be {{2*p - 1}}, the value of just showing the card. A larger bet supports more bluffs.
    general: With antes of 1, a raise of b and a chance p of a high card, bluff on pb/(b + 2) of all deals, if there are that many low cards.
    steps:
      - question: You have raised. How many dollars better off is he by matching than by folding, if your card is low?
        unit: dollars
        answer: bet + 2
        why: He wins {{bet + 1}} instead of losing 1. Against a high card he is {{bet}} worse off.
      - question: You raise with every high card. On what share of all deals must you raise with a low one to leave him indifferent?
        kind: probability
        answer: bluffs
        why: His gain against bluffs must equal his loss against high cards, {{bet}} × {{p}}.
      - question: He may then as well always fold. What is your expected profit?
        unit: dollars
        answer: 2 * (p + bluffs) - 1
        why: You win 1 whenever you raise, and otherwise lose 1.

  - id: penalty-kick-mix
    title: Which side to shoot
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 2
    family: indifference
    kind: probability
    params:
      left: [0.5, 0.6, 0.7]
      right: [0.2, 0.3, 0.4]
    let:
      x: 1 - left
      y: 1 - right
    question: |
      A striker shoots left or right, and at the same moment the keeper dives left or right. If
      the keeper goes the other way from the ball, it is a goal. If he goes the same way, it is a
      goal with probability {{left}} on the left and {{right}} on the right. Both play optimally.
      With what probability does the striker shoot left?
    answer: y/(x + y)
    known:
      - params: {left: 0.5, right: 0.5}
        answer: 1/2
      - params: {left: 0.75, right: 0.25}
        answer: 3/4
      - params: {left: 0.5, right: 0.4}
        answer: 0.54545
    traps:
      - answer: x/(x + y)
        name: ratio inverted
        why: She should favour the side on which saves are rarer.
      - answer: 1
        name: opponent assumed fixed
        why: If she always shot left, he would always dive there.
    hints:
      - If she shoots left with probability p, how often does each dive make a save?
      - Choose p so that he has no better side.
    headline: Mix so that both dives save equally often, which means going left with probability {{answer}}.
    solution: |
      Diving left saves with probability {{x:decimal}}p, and diving right with probability
      {{y:decimal}}(1 − p). He will take the larger, so she does best by making them equal, at p =
      {{answer}}.
    sanity: With equally strong sides she would toss a fair coin.
    general: With save chances x on the left and y on the right, shoot left with probability y/(x + y).

  - id: guard-one-of-three-stores
    title: Guarding stores of unequal worth
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 5
    family: indifference
    kind: number
    params:
      a: [12, 20]
      b: [6, 10]
      c: [1, 2, 3]
    let:
      two: a*b/(a + b)
      three: 2/(1/a + 1/b + 1/c)
    where: c < two
    question: |
      Three stores hold goods worth {{a}}, {{b}} and {{c}}. A thief picks one store and, at the
      same time, a guard picks one. The thief gets that store's goods unless the guard is there,
      and otherwise nothing. The guard wants to minimise the thief's expected haul. Both may
      randomise, and play optimally. What is the expected haul?
    answer: two
    model: |
      # Try every guard's plan on a grid that the answer lies on. The thief makes his best reply.
      n = a + b
      return min(max(a * (n - i), b * (n - j), c * (i + j)) / n for i in range(n + 1) for j in range(n + 1 - i))
    traps:
      - answer: three
        name: constraint ignored
        why: Making all three stores equal would need a negative chance of guarding the smallest.
      - answer: b
        name: opponent assumed fixed
        why: That always guards the richest store. A mix holds the thief to less.
    hints:
      - To hold the thief to v, how often must the guard be at a store worth w?
      - Those chances must add up to 1, and none can be negative. Is every store worth guarding?
    headline: Leave the smallest store unguarded, and make the other two equally attractive, at {{answer}}.
    solution: |
      To hold the haul to v, a store worth w > v must be guarded with probability 1 − v/w. A store
      worth less needs no guard.

      With the top two, (1 − v/{{a}}) + (1 − v/{{b}}) = 1 gives v = {{answer}}. That is above
      {{c}}, so the third store is rightly ignored.

      The thief can also secure this. He picks the top two with chances in the ratio {{b}} to
      {{a}}, which leaves the guard no better choice between them.
    sanity: It is below {{b}}, which the thief would get if the richest store were always guarded.
    general: With the k richest stores in play the value is (k − 1)/Σ(1/w). Take the k that makes this largest.
    steps:
      - question: Suppose that the guard made all three stores equally attractive. What would the haul be?
        answer: three
        why: The chances 1 − v/w must add up to 1.
      - question: What chance of guarding the smallest store would that need?
        answer: 1 - three/c
        why: It is negative, so that store cannot be in play.
      - question: Drop that store. What is the expected haul?
        answer: two
        why: Make the other two equal, and check that the third is worth less than that.

  - id: when-to-take-the-shot
    title: When to take the shot
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 4
    family: indifference
    kind: probability
    classic: noisy duel
    symbols: [k]
    model_tolerance: 0.2%
    params:
      k: [1, 1.5, 2, 3, 4, 5, 6]
    question: |
      Two paintball players walk towards each other as the time t runs from 0 to 1. Each has one
      shot, and hears when the other fires. At time t you would hit with probability t, and your
      rival with probability t/{{k}}, where k ≥ 1. A hit wins. Whoever fires first and misses must
      surrender. Both play optimally. What is your probability of winning?
    answer: k/(k + 1)
    model: |
      # You plan a time to fire. He fires just before it or lets you fire, whichever is worse for you.
      def chance(t):
          return min(t, 1 - t / k)
      low, high = 0, 1
      for step in range(20):
          early, late = (2 * low + high) / 3, (low + 2 * high) / 3
          low, high = (early, high) if chance(early) < chance(late) else (low, late)
      return chance(low)
    traps:
      - answer: 1/(k + 1)
        name: complement forgotten
        why: That is your rival's chance.
      - answer: 1 - 1/k
        name: opponent assumed fixed
        why: That waits until the end and lets him fire first. You can do better by firing sooner.
    hints:
      - At time t, what is your chance if you fire, and what if he does?
      - One rises and the other falls. What happens if you wait past the crossing?
    headline: Fire when the two chances of a hit add up to 1, which wins with probability {{answer}}.
    solution: |
      If you fire first at time t you win with probability t. If he does, you win with probability
      1 − t/k.

      The first rises and the second falls, and they cross at t = {{answer}}. Planning to fire
      then secures that chance, as any earlier shot of his is better for you. He can hold you to
      it in the same way.
    sanity: Equal players fire at t = 1/2, and each wins half the time.
    general: In a duel where a miss is fatal, fire when the two chances of a hit add up to 1.
    steps:
      - question: Your rival fires first, at t = 1/2. What is your probability of winning?
        kind: probability
        answer: 1 - 1/(2*k)
        why: You win if he misses. Firing yourself would give only 1/2, so you are content to wait.
      - question: At what time are you indifferent between firing and being fired at?
        answer: k/(k + 1)
        why: Solve t = 1 − t/k.
      - question: Neither can afford to wait beyond that. What is your probability of winning?
        kind: probability
        answer: k/(k + 1)
        why: It is your chance of a hit at that time.

  - id: explain-how-often-to-bluff
    title: Design a bluffing strategy
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 4
    family: indifference
    kind: explain
    minutes: 4
    question: |
      On the last round of a poker hand, you know whether your hand is a sure winner or a sure
      loser, and your opponent does not. You may bet the size of the pot, and he may then call or
      fold. Design a strategy that he cannot exploit. What should he do, and when would you depart
      from yours?
    points:
      - Bet every winner, and some losers chosen at random.
      - If you never bluff he always folds, and if you bluff too much he always calls.
      - A call risks one pot to win two, so he is indifferent when a third of your bets are bluffs.
      - A bluff risks one pot to win one, so he should call half the time.
      - Each player's frequency is set to make the other indifferent.
      - Bluff more against someone who folds too much and less against one who calls too much, at the risk of being exploited in turn.
    hints:
      - What share of bluffs makes his call break even?
    headline: Bluff once for every two bets with a winner; he calls half the time.
    solution: |
      Call the pot 1. Calling wins 2 against a bluff and loses 1 otherwise, so it breaks even when
      a third of the bets are bluffs. If you have enough losers, bluff with one for every two
      winners. If over two thirds of your hands are winners, bet every hand, and he should fold.

      Otherwise, a bluff wins 1 if he folds and loses 1 if he calls, so he must call half the
      time. Your mix earns the same whatever he does. It does not punish his errors, but departing
      from it lets him exploit you, so do that only on good evidence.
    sanity: With a tiny bet he should nearly always call, and you should hardly ever bluff.
