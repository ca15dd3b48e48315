"""More questions for `exact`. Never profile these: they show how well the tuning carries over."""

import icepool
from icepool import Deck, coin, d, mean_time_to_absorb

ADVANTAGE = """
hits = 0
for _ in range(n):
    if max(die(20), die(20)) + 5 >= 18:
        hits += 1
return hits > 2 * n // 3
"""


def advantage(n):
    return (n @ (d(20).highest(2) + 5 >= 18)).probability(">", 2 * n // 3)


MIDDLE_DIE = "return sorted(die(sides, size=n))[n // 2] > sides // 3"


def middle_die(n, sides):
    return d(sides).middle(n).probability(">", sides // 3)


SIXES_OVER_ONES = """
rolls = die(size=n)
return rolls.count(6) > rolls.count(1)
"""


def sixes_over_ones(n):
    return (n @ d(6).map({6: 1, 1: -1, 2: 0, 3: 0, 4: 0, 5: 0})).probability(">", 0)


SERIES = """
wins = losses = 0
while wins < n and losses < n:
    if flip(3 / 5):
        wins += 1
    else:
        losses += 1
return wins == n
"""


def series(n):
    def game(wins, losses, won):
        return (wins, losses) if n in (wins, losses) else (wins + won, losses + 1 - won)

    scores = icepool.map(lambda score, won: game(*score, won), (0, 0), coin(3, 5), repeat=2 * n - 1)
    return scores.marginals[0].probability(n)


DEALER = """
total = 0
while total < stand:
    total += min(die(13), 10)
return total > stand + 4
"""


def dealer(stand):
    def hit(total, card):
        return total + card if total < stand else total

    return icepool.map(hit, 0, d(13).clip(1, 10), repeat="inf").probability(">", stand + 4)


DOUBLE = """
last = die(sides)
rolls = 1
while True:
    roll = die(sides)
    rolls += 1
    if roll == last:
        return rolls
    last = roll
"""


def double(sides):
    def throw(last, roll):
        return -1 if last in (-1, roll) else roll

    return mean_time_to_absorb(throw, 0, d(sides))


RANKS_HELD = """
import random

deck = [rank for rank in range(13) for suit in range(4)]
random.shuffle(deck)
return len(set(deck[:n]))
"""


def ranks_held(n):
    return Deck(range(13), times=4).deal(n).unique().size().mean()


DAMAGE = """
damage = 0
for _ in range(n):
    attack = die(20)
    if attack == 20:
        damage += die(8) + die(8) + 3
    elif attack >= 11:
        damage += die(8) + 3
return damage >= 4 * n
"""


def damage(n):
    def strike(attack):
        return 2 @ d(8) + 3 if attack == 20 else d(8) + 3 if attack >= 11 else 0

    return (n @ d(20).map(strike)).probability(">=", 4 * n)


UNTUNED = [
    ("advantage", ADVANTAGE, advantage, {"n": 4}, {"n": 100}),
    ("middle die", MIDDLE_DIE, middle_die, {"n": 3, "sides": 6}, {"n": 21, "sides": 20}),
    ("sixes over ones", SIXES_OVER_ONES, sixes_over_ones, {"n": 6}, {"n": 100}),
    ("a series", SERIES, series, {"n": 4}, {"n": 20}),
    ("dealer busts", DEALER, dealer, {"stand": 17}, {"stand": 100}),
    ("same face twice", DOUBLE, double, {"sides": 6}, {"sides": 30}),
    ("ranks held", RANKS_HELD, ranks_held, {"n": 5}, {"n": 13}),
    ("damage", DAMAGE, damage, {"n": 3}, {"n": 30}),
]
