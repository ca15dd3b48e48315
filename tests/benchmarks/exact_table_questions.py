"""Tuned questions for `exact` from board, card and role-playing games, in everyday Python."""

import icepool
from icepool import Deck, Die, coin, d, mean_time_to_absorb, multiset_function

YAHTZEE = """
import random
from collections import Counter

kept = []
for throw in range(3):
    dice = kept + [random.randint(1, 6) for _ in range(n - len(kept))]
    face, copies = Counter(dice).most_common(1)[0]
    kept = [face] * copies
return len(kept) == n
"""


def yahtzee(n):
    @multiset_function
    def largest(kept, rolled):
        return (kept + rolled).largest_count()

    def throw(kept):
        return largest([1] * kept, d(6).pool(n - kept)) if kept < n else n

    return Die([0]).map(throw, repeat=3).probability(n)


FLUSH = """
import random

deck = [(rank, suit) for rank in range(2, 15) for suit in "CDHS"]
hand = random.sample(deck, n)
return len({suit for rank, suit in hand}) == 1
"""


def flush(n):
    return Deck(range(4), times=13).deal(n).largest_count().probability(n)


RUN_OF_RANKS = """
ranks = {card % 13 for card in sample(range(52), n)}
return any(all(low + i in ranks for i in range(5)) for low in range(9))
"""


def run_of_ranks(n):
    return Deck(range(13), times=4).deal(n).largest_straight().probability(">=", 5)


FIRST_ACE = """
import random

deck = [1] * 4 * decks + [0] * 48 * decks
random.shuffle(deck)
return deck.index(1) + 1
"""


def first_ace(decks):
    def turn(seen, is_found):
        if is_found:
            return seen, True
        return coin(4 * decks, 52 * decks - seen).map(lambda ace: (seen + 1, ace))

    return Die([(0, False)]).map(turn, repeat=48 * decks + 1).marginals[0].mean()


FARKLE = """
dice = die(size=n)
if 1 in dice or 5 in dice:
    return False
return all(dice.count(face) < 3 for face in [2, 3, 4, 6])
"""


def farkle(n):
    @multiset_function
    def scores(dice):
        return dice.keep_outcomes([1, 5]).size(), dice.largest_count()

    return (
        scores(d(6).pool(n)).map(lambda singles, most: not singles and most < 3).probability(True)
    )


LONGEST_RUN = """
best = run = 0
last = 0
for _ in range(n):
    roll = die()
    run = run + 1 if roll == last else 1
    best = max(best, run)
    last = roll
return best
"""


def longest_run(n):
    def throw(state, roll):
        best, run, last = state
        run = run + 1 if roll == last else 1
        return max(best, run), run, roll

    return icepool.map(throw, (0, 0, 0), d(6), repeat=n).marginals[0].mean()


LADDERS = """
jumps = {3: 11, 6: 17, 9: 18, 14: 4, 19: 8, 22: 20, 24: 16}
square = turns = 0
while square < last:
    square += die()
    square = jumps.get(square, square)
    turns += 1
return turns
"""


def ladders(last):
    jumps = {3: 11, 6: 17, 9: 18, 14: 4, 19: 8, 22: 20, 24: 16}

    def turn(square, roll):
        return jumps.get(square + roll, square + roll) if square < last else square

    return mean_time_to_absorb(turn, 0, d(6))


ABILITIES = """
def ability():
    rolls = [die() for _ in range(4)]
    return sum(rolls) - min(rolls)

scores = [ability() for _ in range(n)]
return max(scores) >= 17
"""


def abilities(n):
    return d(6).highest(4, 3).highest(n).probability(">=", 17)


BATTLE = """
attackers = defenders = n
while attackers > 0 and defenders > 0:
    attack = sorted([die() for _ in range(min(attackers, 3))], reverse=True)
    defence = sorted([die() for _ in range(min(defenders, 2))], reverse=True)
    for a, b in zip(attack, defence):
        if a > b:
            defenders -= 1
        else:
            attackers -= 1
return attackers > 0
"""


def battle(n):
    def won(a, b):
        attack, defence = (d(6).pool(dice).highest(min(a, b)) for dice in (a, b))
        return attack.sort_pair(">", defence).size()

    wins = {(a, b): won(a, b) for a in (1, 2, 3) for b in (1, 2)}

    def clash(attackers, defenders):
        if not (attackers and defenders):
            return attackers, defenders
        a, b = min(attackers, 3), min(defenders, 2)
        return wins[a, b].map(lambda won: (attackers - min(a, b) + won, defenders - won))

    return Die([(n, n)]).map(clash, repeat=2 * n).marginals[0].probability(">", 0)


OPENING_HAND = """
import random

deck = ["land"] * 24 + ["combo"] * 4 + ["spell"] * 32
hand = random.sample(deck, n)
return 2 <= hand.count("land") <= 4 and "combo" in hand
"""


def opening_hand(n):
    hands = Deck({100: 24, 1: 4, 0: 32}).deal(n).sum()
    return hands.map(lambda x: 2 <= x // 100 <= 4 and x % 100 > 0).probability(True)


BOTCHES = """
rolls = [die(10) for _ in range(n)]
hits = len([roll for roll in rolls if roll >= 7])
return max(hits - rolls.count(1), 0)
"""


def botches(n):
    return (n @ d(10).map(lambda roll: (roll >= 7) - (roll == 1))).clip(0, None).mean()


PRODUCT = """
product = 1
for _ in range(n):
    product *= die()
return product % 12 == 0
"""


def product(n):
    return icepool.map(lambda x, roll: x * roll % 12, 1, d(6), repeat=n).probability(0)


CHUCK_A_LUCK = """
matches = [die() for _ in range(n)].count(6)
return matches if matches else -1
"""


def chuck_a_luck(n):
    return (n @ (d(6) == 6)).map({0: -1}).mean()


BLOWS = """
health = points
rounds = 0
while health > 0:
    rounds += 1
    if die(20) + 4 >= 13:
        health -= die() + die() + 2
return rounds
"""


def blows(points):
    return (d(20) + 4 >= 13).if_else(2 @ d(6) + 2, 0).mean_time_to_sum(points)


TABLE_QUESTIONS = [
    ("Yahtzee", YAHTZEE, yahtzee, {"n": 3}, {"n": 5}),
    ("flush", FLUSH, flush, {"n": 5}, {"n": 9}),
    ("run of ranks", RUN_OF_RANKS, run_of_ranks, {"n": 5}, {"n": 9}),
    ("first ace", FIRST_ACE, first_ace, {"decks": 1}, {"decks": 4}),
    ("no scoring dice", FARKLE, farkle, {"n": 3}, {"n": 8}),
    ("longest run", LONGEST_RUN, longest_run, {"n": 5}, {"n": 20}),
    ("ladders", LADDERS, ladders, {"last": 25}, {"last": 100}),
    ("best ability", ABILITIES, abilities, {"n": 6}, {"n": 36}),
    ("a Risk battle", BATTLE, battle, {"n": 3}, {"n": 12}),
    ("lands and combo", OPENING_HAND, opening_hand, {"n": 7}, {"n": 15}),
    ("botches", BOTCHES, botches, {"n": 5}, {"n": 40}),
    ("product", PRODUCT, product, {"n": 4}, {"n": 30}),
    ("chuck-a-luck", CHUCK_A_LUCK, chuck_a_luck, {"n": 3}, {"n": 50}),
    ("blows to kill", BLOWS, blows, {"points": 20}, {"points": 200}),
]
