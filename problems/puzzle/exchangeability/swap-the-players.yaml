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
