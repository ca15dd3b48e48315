set: core
problems:
  - id: hats-with-a-pass
    title: Wrong together, right alone
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 5
    family: team-strategies
    kind: probability
    classic: Ebert's hat puzzle
    params:
      p: [1/2, 2/5, 3/5, 1/3, 2/3]
    let:
      q: 1 - p
    question: |
      Each of three players gets a red hat with probability {{p}} and otherwise a blue one,
      independently. Each sees only the other two hats. At the same moment each guesses their own
      colour or passes. They win if someone guesses and nobody is wrong. They agree beforehand on
      a plan, which may differ from player to player. What is their highest probability of
      winning?
    answer: 1 - p*q
    model: |
      # Try every set of arrangements to give up. Any other is won if changing one hat leads into that set.
      from itertools import combinations
      chances = [prod([p if hats // bit % 2 else q for bit in [1, 2, 4]]) for hats in range(8)]
      near = [[hats + bit - 2 * bit * (hats // bit % 2) for bit in [1, 2, 4]] for hats in range(8)]
      best = 0
      for size in range(1, 9):
          for lost in combinations(range(8), size):
              won = {other for hats in lost for other in near[hats]} - set(lost)
              best = max(best, sum(chances[hats] for hats in sorted(won)))
      return best
    traps:
      - answer: max(p, q)
        name: greedy for optimal
        why: That has one player guess while the others pass. They can make their wrong guesses coincide.
      - answer: 3*p*q
        name: special case for general
        why: That gives up all red and all blue, which is best only for fair hats.
    hints:
      - Every guess that is right in one arrangement is wrong in the one with that player's hat changed.
      - Choose two opposite arrangements to lose on. Which pair is least likely?
    headline: Give up one arrangement and its opposite, win all the rest, and succeed with probability {{answer}}.
    solution: |
      A right guess turns wrong if that player's hat is changed, so every winning arrangement is
      one hat from a losing one. One loss serves at most three wins, so at least two of the eight
      arrangements must lose, and two suffice only if they are opposite.

      Each player then guesses only when what they see fits one of those two, and bets against it.
      In any other arrangement exactly one player speaks, and is right.

      Giving up red, red, blue and its opposite loses with probability p²q + pq² = pq = {{p*q}},
      where p and q are the two colours' chances. All red and all blue would lose {{p^3 + q^3}},
      which is no less, and giving up more arrangements does not help here. They win with
      probability {{answer}}.
    sanity: With fair hats this is 3/4, although each single guess is right only half the time.
    general: With 2^k − 1 players and fair hats, a Hamming code wins with probability 1 − 1/2^k.
    steps:
      - question: 'Try this plan: if you see two hats alike, guess the other colour, and otherwise pass. What is its probability of winning?'
        kind: probability
        answer: 3*p*q
        why: It loses only on all red and all blue, where everyone is wrong together.
      - question: The same idea can give up any arrangement and its opposite. What is the probability of red, red, blue, in that order, or its opposite?
        kind: probability
        answer: p*q
        why: It is p²q + pq², with p = {{p}} and q = {{q}}.
      - question: With the best pair given up, what is the probability of winning?
        kind: probability
        answer: 1 - p*q
        why: Every other arrangement is one hat from exactly one of the pair.

  - id: everyone-names-their-hat
    title: All right or all wrong
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 3
    family: team-strategies
    kind: probability
    symbols: [k]
    params:
      k: 2..8
      n: 3..5
    question: |
      Each of {{n}} players gets a hat in one of {{k}} colours, uniformly and independently, where
      k ≥ 2. Each sees all the hats but their own. At the same moment all must guess their own
      colour, and they win only if all are right. They may agree on a plan beforehand. What is
      their highest probability of winning?
    answer: 1/k
    model: |
      hats = randint(0, k - 1, size=n)
      return all([(hats[i] - sum(hats)) % k == hats[i] for i in range(n)])
    known:
      - params: {k: 2, n: 3}
        answer: 1/2
      - params: {k: 2, n: 5}
        answer: 0.50000
    traps:
      - answer: 1/k^n
        name: assumed independence
        why: That is for unrelated guesses. A plan can make them right together.
      - answer: 1/k^(n - 1)
        name: greedy for optimal
        why: That assumes that all the hats match. A better shared assumption is true more often.
    hints:
      - How often can any one player be right?
      - Find one statement about all the hats from which each player could work out their own.
    headline: All assume that the colours add up to a multiple of k, and are right together with probability {{answer}}.
    solution: |
      A player's hat is independent of what they see, so each is right with probability 1/k, and
      the team can do no better.

      Number the colours from 0, and let everyone guess as if the total were a multiple of k. If
      it is, all are right. That has probability {{answer}}.
    sanity: It does not depend on the number of players.
    general: A plan cannot change each player's chance, but can make their successes coincide.
    steps:
      - question: Whatever the plan, what is the probability that the first player is right?
        kind: probability
        answer: 1/k
        why: The other hats say nothing about hers. This bounds the team's chance.
        topic: independence
      - question: Number the colours. Which shared assumption lets every player work out their own hat, and is true most often?
        options:
          - text: The total is a multiple of k
            right: true
          - text: All the hats match
          - text: The total is as near its mean as possible
        why: Each can subtract what they see, and one remainder in k is right.
      - question: So what is their highest probability of winning?
        kind: probability
        answer: 1/k
        why: The plan reaches the bound.

  - id: explain-hats-in-a-line
    title: Design a plan for a line of hats
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 4
    family: team-strategies
    kind: explain
    minutes: 4
    classic: prisoners and hats
    question: |
      A hundred players stand in a line, each with a red or a blue hat, and each sees only the
      hats in front. From the back, each in turn calls one colour, which all can hear. Design a
      plan that guarantees as many right calls as possible. Show that it is best, and extend it to
      ten colours.
    points:
      - The player at the back has no information about her own hat, so 100 cannot be guaranteed.
      - She uses her call to signal whether the number of red hats that she sees is odd or even.
      - The next player compares that with the parity that he sees, and deduces his own hat.
      - Each later player also allows for the calls already made, which are all true.
      - That guarantees 99 right calls.
      - With ten colours, number them and call the total modulo 10, which still guarantees 99.
    hints:
      - The first call cannot be made safe. What one fact would help all the others?
    headline: The first call gives the parity of all the other hats, and the other 99 are then certain.
    solution: |
      Nobody sees the back player's hat, so whatever she calls, it may be wrong. She says "red" if
      she sees an odd number of red hats.

      Every other player knows all of those 99 hats but one: the ones in front by sight, and the
      ones behind from their calls. The parity gives the missing one. With ten colours the sum
      modulo 10 does the same job.
    sanity: With two players, the one at the back simply calls the colour of the other's hat.
