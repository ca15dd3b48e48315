# The betting tables of `quizapp trade`, in the order in which they are first offered.
set: core
tables:
  - id: weighted-coin
    title: The weighted coin
    story: A coin lands heads with chance 60%. It is tossed once for each bet.
    teaches: >-
      At odds of b to 1 and a chance p, Kelly's share of the bankroll is p − (1 − p)/b. The likelier
      side is no bet at a bad price, and the unlikelier one can be a good bet.
    model: heads = flip(0.6)
    bets:
      - {that: it lands heads, wins: heads}
      - {that: it lands tails, wins: not heads}
    showdown: It lands {{"heads" if heads else "tails"}}.

  - id: dice-odds
    title: Odds on two dice
    story: Two fair dice are rolled for each bet.
    teaches: >-
      Count the winning pairs out of 36. Fair odds are the losing pairs to the winning ones, and
      only longer odds than those deserve a stake.
    model: a, b = die(), die()
    bets:
      - {that: the total is 7, wins: a + b == 7}
      - {that: the total is 8 or more, wins: a + b >= 8}
      - {that: at least one die is a 6, wins: a == 6 or b == 6}
      - {that: the product is even, wins: a * b % 2 == 0}
      - {that: the dice differ by exactly 1, wins: abs(a - b) == 1}
      - {that: both dice are under 5, wins: a < 5 and b < 5}
      - {that: the total is a multiple of 3, wins: (a + b) % 3 == 0}
      - {that: the total is 5 or less, wins: a + b <= 5}
    showdown: The dice show {{a}} and {{b}}.

  - id: higher-or-lower
    title: Higher or lower
    story: >-
      For each bet, eleven cards numbered 1 to 11 are shuffled. One is dealt face up, and then one
      face down.
    teaches: >-
      The chance to use is the one after the card that you see, over the ten that are left. A
      near-certain bet can deserve a large stake at short odds, but never the whole bankroll.
    model: up, down = sample(range(1, 12), 2)
    reveals: The card face up is the {{up}}.
    bets:
      - {that: the hidden card is higher, wins: down > up}
      - {that: the hidden card is lower, wins: down < up}
      - {that: the two cards total 12 or more, wins: up + down >= 12}
      - {that: the hidden card is within 2 of it, wins: abs(up - down) <= 2}
    showdown: The hidden card is the {{down}}.

  - id: long-shots
    title: Long shots
    story: Three fair dice are rolled for each bet.
    teaches: >-
      Kelly's share is the edge divided by the odds, so a long shot deserves a small stake however
      good its price. Most good long shots lose, which says nothing about the decision.
    model: a, b, c = die(), die(), die()
    bets:
      - {that: all three dice match, wins: a == b == c}
      - {that: the total is 16 or more, wins: a + b + c >= 16}
      - {that: at least two dice are sixes, wins: (a == 6) + (b == 6) + (c == 6) >= 2}
      - {that: all three dice are even, wins: a % 2 + b % 2 + c % 2 == 0}
      - {that: the dice rise strictly from first to last, wins: a < b < c}
      - {that: the total is exactly 10, wins: a + b + c == 10}
    showdown: The dice show {{a}}, {{b}} and {{c}}.

  - id: two-bags
    title: Two bags
    story: >-
      The red bag holds 2 red balls for each blue one, and the blue bag 2 blue for each red. For
      each bet a bag is picked at random, and balls are drawn from it and put back.
    teaches: >-
      Update first, then size. Each red ball doubles the odds on the red bag and each blue one
      halves them. The next ball is less certain than the bag is.
    model: |
      is_red_bag = flip()
      p = 2/3 if is_red_bag else 1/3
      reds = binomial(4, p)
      is_next_red = flip(p)
    reveals: Of four balls, {{reds}} came out red.
    bets:
      - {that: it is the red bag, wins: is_red_bag}
      - {that: it is the blue bag, wins: not is_red_bag}
      - {that: the next ball is red, wins: is_next_red}
      - {that: the next ball is blue, wins: not is_next_red}
    showdown: >-
      It is the {{"red" if is_red_bag else "blue"}} bag, and the next ball is
      {{"red" if is_next_red else "blue"}}.
