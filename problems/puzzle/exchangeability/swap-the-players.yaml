set: core
problems:
  - id: strictly-higher-roll
    title: Beating a friend's roll
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: exchangeability
    difficulty: 1
    family: swap-the-players
    kind: probability
    params:
      sides: [4, 6, 8, 10, 12, 20]
    question: |
      You and a friend each roll a fair die with faces 1 to {{sides}}. What is the
      probability that your number is strictly higher?
    answer: (1 - 1/sides) / 2
    model: |
      return die(sides) > die(sides)
    traps:
      - answer: 1/2
        name: ties mishandled
        why: The two of you are equally likely to win, but some games are ties.
      - answer: (1 + 1/sides) / 2
        name: ties mishandled
        why: That is the chance that your number is higher or equal.
    cue: The two players roll identical dice, so swapping them changes nothing.
    hints:
      - Which of you is more likely to win?
      - What is the chance of a tie?
    headline: Take out the 1/{{sides}} chance of a tie and halve the rest, {{answer}}.
    solution: |
      Whatever your friend rolls, you tie with probability 1/{{sides}}. So somebody wins with
      probability {{1 - 1/sides}}.

      Swapping the dice turns each of your wins into a loss, so wins and losses are equally
      likely. Your share is half of {{1 - 1/sides}}, which is {{answer}}.
    general: |
      For exchangeable X and Y, P(X > Y) = (1 − P(X = Y))/2. For fair n-sided dice that is (n −
      1)/(2n).
    sanity: With two faces you win only with a 2 against a 1, and the formula gives 1/4.

  - id: rivals-meet-in-a-knockout
    title: Will the twins meet?
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: exchangeability
    difficulty: 3
    family: swap-the-players
    kind: probability
    params:
      players: [5, 6, 8, 10, 12, 16, 20]
    question: |
      A chess club's {{players}} members, two of whom are twins, play a knockout. For each
      game, two of the players still in are chosen uniformly at random, each wins with
      probability 1/2, and the loser goes out. Games go on until one player is left.
      What is the probability that the twins play each other?
    answer: 2 / players
    model: |
      # While both twins are in, they are players 1 and 2.
      for still_in in range(players, 1, -1):
          white = die(still_in)
          black = die(still_in - 1)
          black += black >= white
          if white <= 2 and black <= 2:
              return True
          loser = white if flip() else black
          if loser <= 2:
              return False
      return False
    traps:
      - answer: 1 / comb(players, 2)
        name: case left out
        why: That is the chance that they meet in the very first game.
      - answer: 1 / players
        name: order counted twice
        why: That divides the games by ordered pairs of players. A game between A and B is also one between B and A.
    cue: Nothing in the rules tells the twins apart from any other pair of players.
    hints:
      - How many games are played in all?
      - No pair meets twice, and no pair is likelier to meet than another.
    headline: The {{players - 1}} games are spread evenly over {{comb(players, 2)}} pairs, so {{answer}}.
    solution: |
      Each game removes one player, so there are exactly {{players - 1}} games, each between a
      different pair.

      There are C({{players}}, 2) = {{comb(players, 2)}} pairs, and the rules treat them alike, so all have
      the same chance p of meeting. Their indicators add to the number of games, so
      {{comb(players, 2)}}p = {{players - 1}} and p = {{answer}}.
    general: |
      In any knockout of n players whose rules treat all pairs alike, two given players meet with
      probability 2/n.
    sanity: With only two members the formula gives 1, as it must.
    steps:
      - question: How many games are played in all?
        answer: players - 1
        why: Each game removes one player, and one is left.
      - question: How many different pairs of members are there?
        answer: comb(players, 2)
        why: Choose 2 of {{players}}. No pair can meet twice.
      - question: What is the probability that the twins are one of the pairs that play?
        kind: probability
        answer: 2 / players
        why: The rules treat all pairs alike, so divide the games by the pairs.

  - id: coin-duel-equal-numbers
    title: More heads from as many coins
    archetype: puzzle
    topic: exchangeability
    family: swap-the-players
    patterns: [symmetry, complement]
    difficulty: 2
    follow_up: coin-duel-one-extra
    kind: probability
    params:
      n: 2..7
    let:
      tie: comb(2 * n, n) / 4^n
    question: |
      You and a friend each toss {{n}} fair coins. What is the probability that you get strictly
      more heads than she does?
    answer: (1 - tie) / 2
    model: return binomial(n, 1/2) > binomial(n, 1/2)
    traps:
      - answer: 1/2
        name: ties mishandled
        why: You are equally likely to win and to lose, but you may also tie.
      - answer: n / (2 * (n + 1))
        name: assumed equally likely
        why: That treats every number of heads as equally likely.
    cue: The two players toss the same coins, so swapping them changes nothing.
    hints:
      - Find the chance of a tie, and share out the rest.
      - You tie when your heads and her tails add up to {{n}}.
    headline: Remove the {{tie}} chance of a tie and halve the rest, {{answer}}.
    solution: |
      You tie when your heads and her tails number {{n}} in all. Each of the {{2 * n}} coins adds to
      that count with probability 1/2, so a tie has probability C({{2 * n}}, {{n}})/2^{{2 * n}} =
      {{tie}}.

      Swapping the players turns wins into losses, so you win with half of what is left, {{answer}}.
    general: With n coins each, it is (1 − C(2n, n)/4ⁿ)/2.
    sanity: With one coin each you need a head against a tail, and the formula gives 1/4.

  - id: coin-duel-one-extra
    title: One coin more than your rival
    archetype: puzzle
    topic: exchangeability
    family: swap-the-players
    classic: n + 1 coins against n
    patterns: [symmetry]
    difficulty: 3
    follow_up: coin-duel-two-extra
    kind: probability
    params:
      n: 2..7
    let:
      tie: comb(2 * n, n) / 4^n
    question: |
      You toss {{n + 1}} fair coins, and a friend tosses {{n}}. What is the probability that you get
      strictly more heads than she does?
    answer: 1/2
    model: return binomial(n + 1, 1/2) > binomial(n, 1/2)
    traps:
      - answer: (n + 1) / (2 * n + 1)
        name: wrong quantity
        why: That is your share of the coins, and takes no account of ties going against you.
      - answer: (1 + tie) / 2
        name: ties mishandled
        why: That gives you every game that is level before your extra coin. You still need it to be a head.
    cue: Heads and tails play the same part, and so do the players but for one coin.
    hints:
      - Compare "you get more heads" with "you get more tails".
      - Can both happen? Can neither?
    steps:
      - question: |
          Consider "you get more heads than she does" and "you get more tails than she does". What
          is the probability that both happen?
        kind: probability
        answer: 0
        why: That would take at least two more coins than she has.
      - question: What is the probability that at least one happens?
        kind: probability
        answer: 1
        why: Otherwise you would have no more coins than she has.
      - question: What is the probability that you get more heads?
        kind: probability
        answer: 1/2
        why: Turning every coin over swaps the two events, so they are equally likely.
    headline: You have either more heads or more tails, never both, so {{answer}}.
    solution: |
      With exactly one coin more, you must have more heads or more tails than she has, and cannot
      have both.

      Turning every coin over swaps these two events and changes no probability. So each has
      probability {{answer}}.
    general: n + 1 fair coins beat n with probability 1/2, for every n.
    sanity: If she has no coins, you need your one coin to be a head.

  - id: coin-duel-two-extra
    title: Two coins more than your rival
    archetype: puzzle
    topic: exchangeability
    family: swap-the-players
    patterns: [symmetry]
    difficulty: 4
    kind: probability
    symbols: [n]
    params:
      n: 1..8
    let:
      middle: comb(2 * n + 2, n + 1) / 4^(n + 1)
    question: |
      You toss {{n + 2}} fair coins, and a friend tosses {{n}}, where n ≥ 1. What is the probability
      that you get strictly more heads than she does?
    answer: (1 + middle) / 2
    model: return binomial(n + 2, 1/2) > binomial(n, 1/2)
    traps:
      - answer: 1/2
        name: special case for general
        why: That is for one extra coin. With two, you can have both more heads and more tails.
      - answer: (1 - middle) / 2
        name: ties mishandled
        why: That is the chance that you are two or more heads ahead. A lead of one wins too.
    cue: Her tails are distributed just like her heads, so a difference can be turned into a sum.
    hints:
      - Count her tails instead of her heads.
      - Your heads plus her tails is one binomial count. Where is its centre?
    steps:
      - question: Let S be your heads plus her tails. What is the least S with which you win?
        answer: n + 1
        why: Her tails are n less her heads, so S is n plus your lead.
      - question: Each coin adds 1 to S with probability 1/2. What is the probability that S is exactly n + 1?
        kind: probability
        answer: middle
        why: That is the centre of a binomial on 2n + 2 coins.
        topic: binomial-distribution
      - question: What is the probability that you win?
        kind: probability
        answer: (1 + middle) / 2
        why: You get the centre, and by symmetry half of the rest.
    headline: Your heads plus her tails must reach the centre of a symmetric binomial, so {{answer}}.
    solution: |
      Let S be your heads plus her tails, a fair binomial count on 2n + 2 coins. Your lead is S − n,
      so you win when S ≥ n + 1.

      S is symmetric about n + 1, and equals it with probability {{middle}}. You get that and half
      of the rest, which is {{answer}}.
    general: a fair coins beat b with probability P(Binomial(a + b, 1/2) > b).
    sanity: At n = 0 you need a head from two coins, and the formula gives 3/4.
