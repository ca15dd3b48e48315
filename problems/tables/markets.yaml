# The markets of `quizapp trade`, in the order in which they are first offered.
set: core
tables:
  - id: three-dice-total
    title: Three dice
    story: Three fair dice are rolled under a cup. The contract pays their total.
    teaches: Each unseen die is worth 3.5. When one is shown, move by how far it is from that.
    model: a, b, c = die(), die(), die()
    pays: a + b + c
    width: 2
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
    showdown: The last die shows {{c}}.

  - id: peeked-die
    title: The peeked die
    story: Four fair dice are rolled under a cup. The contract pays their total.
    teaches: >-
      An insider trades only when it costs you, but each trade or pass tells you about the secret.
      Move your market the way that they traded.
    model: a, b, c, d = die(), die(), die(), die()
    pays: a + b + c + d
    width: 2
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
      - The third die shows {{c}}.
    insider:
      knows: the last die
      secret: The last die shows {{d}}.
      named: true
    showdown: The last die shows {{d}}.

  - id: jackpot-card
    title: The jackpot card
    story: >-
      Eight cards, numbered 1 to 7 and 44, are shuffled, and four are dealt face down. The contract
      pays their total.
    teaches: >-
      A card that is shown has left the pack. Value each unseen card at the mean of those that
      remain, which rises while the 44 stays hidden and collapses once it appears.
    model: a, b, c, d = sample([1, 2, 3, 4, 5, 6, 7, 44], 4)
    pays: a + b + c + d
    width: 6
    reveals:
      - The first card is the {{a}}.
      - The second card is the {{b}}.
      - The third card is the {{c}}.
    showdown: The last card is the {{d}}.

  - id: dice-product
    title: A product of dice
    story: Three fair dice are rolled under a cup. The contract pays their product.
    teaches: >-
      The mean of a product of independent dice is the product of their means. What the insider's
      die is worth grows with the dice that you have seen, so the same secret can cost you more.
    model: a, b, c = die(), die(), die()
    pays: a * b * c
    width: 20
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
    insider:
      knows: the last die
      secret: The last die shows {{c}}.
      named: true
    showdown: The last die shows {{c}}.

  - id: hundred-or-nothing
    title: All or nothing
    story: >-
      Seven fair coins are tossed out of sight. The contract pays 100 if at least four are heads,
      and otherwise nothing.
    teaches: >-
      The price of a contract that pays 100 or nothing is a probability in percent. It moves most
      when the race is close and few coins are left.
    model: a, b, c = binomial(2, 1/2), binomial(2, 1/2), binomial(3, 1/2)
    pays: 100 * (a + b + c >= 4)
    width: 10
    reveals:
      - The first two coins show {{"no heads" if a == 0 else "one head" if a == 1 else "two heads"}}.
      - The next two show {{"no heads" if b == 0 else "one head" if b == 1 else "two heads"}}.
    showdown: Heads came up on {{c}} of the last three.

  - id: unknown-insider
    title: Who has looked?
    story: Five fair dice are rolled under a cup. The contract pays their total.
    teaches: >-
      When you cannot tell who knows, look for the trader who keeps to one side as your price
      moves. Anyone who buys and then sells at a like price knows nothing.
    model: |
      a, b, c = die(), die(), die()
      rest = die() + die()
    pays: a + b + c + rest
    width: 3
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
      - The third die shows {{c}}.
    insider:
      knows: the total of the last two dice
      secret: The last two dice total {{rest}}.
    showdown: The last two dice total {{rest}}.

  - id: highest-die
    title: The highest die
    story: >-
      Three fair ten-sided dice, numbered 1 to 10, are rolled under a cup. The contract pays 10
      times the highest.
    teaches: >-
      A maximum is not a sum. A low die barely matters, and a high one sets a floor: add to the
      floor the chance of beating it by each further step.
    model: a, b, c = die(10), die(10), die(10)
    pays: 10 * max(a, b, c)
    width: 8
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
    showdown: The last die shows {{c}}.

  - id: call-on-dice
    title: A call option
    story: >-
      Three fair dice are rolled under a cup. The contract pays 10 for each point by which their
      total is over 10, and nothing if it is not.
    teaches: >-
      An option is worth more than its payoff at the mean, as the bad outcomes are cut off at 0.
      That extra value drains away as the dice are shown.
    model: a, b, c = die(), die(), die()
    pays: 10 * max(a + b + c - 10, 0)
    width: 8
    reveals:
      - The first die shows {{a}}.
      - The second die shows {{b}}.
    insider:
      knows: the last die
      secret: The last die shows {{c}}.
      named: true
    showdown: The last die shows {{c}}.

  - id: which-coin
    title: Which coin?
    story: >-
      One coin lands heads with chance 1/4, another with chance 3/4. One is picked at random and
      tossed 3 times, then 20 more. The contract pays the number of heads in those 20.
    teaches: >-
      The tosses that you see pay nothing, but tell you about the coin: each head multiplies the
      odds on the 3/4 coin by 3, and each tail divides them by 3. Trades are evidence too.
    model: |
      p = choice([1/4, 3/4])
      a, b, c = flip(p), flip(p), flip(p)
      heads = binomial(20, p)
    pays: heads
    width: 4
    reveals:
      - The first toss is {{"heads" if a else "tails"}}.
      - The second toss is {{"heads" if b else "tails"}}.
      - The third toss is {{"heads" if c else "tails"}}.
    insider:
      knows: which coin it is
      secret: It is the {{p}} coin.
      chance: 1/2
    showdown: It was the {{p}} coin.

  - id: roundabout-clues
    title: Roundabout clues
    story: >-
      Two fair dice are rolled under a cup. The contract pays 10 times their total. The dealer will
      answer three fixed questions about them.
    teaches: >-
      A clue about "at least one" die is not a clue about a given die. List the pairs that are
      still possible, and average over those.
    model: a, b = die(), die()
    pays: 10 * (a + b)
    width: 10
    reveals:
      - Is at least one die a 5 or a 6? {{"Yes" if max(a, b) >= 5 else "No"}}.
      - Is at least one die a 1 or a 2? {{"Yes" if min(a, b) <= 2 else "No"}}.
      - Is at least one die a 6? {{"Yes" if max(a, b) == 6 else "No"}}.
    showdown: The dice show {{a}} and {{b}}.

  - id: open-book
    title: The insider knows it all
    story: >-
      One card is drawn from twenty, numbered 1 to 20. The contract pays its number. The dealer
      will answer three fixed questions about it.
    teaches: >-
      Against someone who knows the answer, each trade costs you and halves the range. Quote the
      middle of what is left, and the first loss pays for the later rounds.
    model: card = die(20)
    pays: card
    width: 5
    reveals:
      - Is it even? {{"Yes" if card % 2 == 0 else "No"}}.
      - Is it a multiple of 3? {{"Yes" if card % 3 == 0 else "No"}}.
      - Is it a multiple of 5? {{"Yes" if card % 5 == 0 else "No"}}.
    insider:
      knows: the card
      secret: The card is the {{card}}.
      named: true
    showdown: The card is the {{card}}.
