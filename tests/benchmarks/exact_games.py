"""Tuned questions for `exact` about dice games, duels and hands of cards."""

from fractions import Fraction

import icepool
from icepool import Deck, Die, Pool, coin, d, mean_time_to_absorb

# Sums

FIREBALL = """
damage = sum(die(size=n))
if die(20) + 2 >= 15:
    damage = damage // 2
return damage >= health
"""


def fireball(n, health):
    damage = n @ d(6)
    return (d(20) + 2 >= 15).if_else(damage // 2, damage).probability(">=", health)


FIRST_OF_A_TOTAL = """
rolls = die(size=n)
given(sum(rolls) == total)
return rolls[0] == 6
"""


def first_of_a_total(n, total):
    rest = (n - 1) @ d(6)
    return Die({first: rest.quantity(total - first) for first in range(1, 7)}).probability(6)


# Comparisons

NET_HITS = """
attack = sum(roll >= 5 for roll in die(size=n))
defence = sum(roll >= 5 for roll in die(size=m))
return max(attack - defence, 0)
"""


def net_hits(n, m):
    hit = d(6) >= 5
    return (n @ hit - m @ hit).clip(0).mean()


NEXT_DIE_BREAKS_TIES = """
mine = sorted(die(sides, size=n), reverse=True)
yours = sorted(die(sides, size=n), reverse=True)
for a, b in zip(mine, yours):
    if a != b:
        return a > b
return False
"""


def next_die_breaks_ties(n, sides):
    return d(sides).pool(n).leximax(">", d(sides).pool(n)).probability(True)


FACE_TO_FACE = """
to_beat = max(die(20, size=m))
return sum(roll > to_beat for roll in die(20, size=n))
"""


def face_to_face(n, m):
    return d(20).highest(m).map(lambda to_beat: n @ (d(20) > to_beat)).mean()


# Order statistics

ABILITY_SCORES = """
scores = []
for _ in range(n):
    rolls = die(size=4)
    scores.append(sum(rolls) - min(rolls))
return sum(scores) >= 13 * n
"""


def ability_scores(n):
    return (n @ d(6).highest(4, 3)).probability(">=", 13 * n)


MIXED_POOL = """
rolls = [die(sides) for sides in [6, 8, 10] * n]
rolls.sort()
return sum(rolls[-keep:]) >= target
"""


def mixed_pool(n, keep, target):
    return Pool({d(6): n, d(8): n, d(10): n}).highest(keep).sum().probability(">=", target)


LONE_WINNER = """
rolls = die(sides, size=n)
return rolls.count(max(rolls)) == 1
"""


def lone_winner(n, sides):
    return d(sides).pool(n).highest(2).largest_count().probability(1)


# Matching sets

MATCHES_SCORE = """
rolls = die(sides, size=n)
return sum(roll for roll in rolls if rolls.count(roll) >= 2)
"""


def matches_score(n, sides):
    return d(sides).pool(n).keep_counts(">=", 2).sum().mean()


WILD_ONES = """
rolls = die(size=n)
best = max(rolls.count(face) for face in range(2, 7))
return best + rolls.count(1) >= bid
"""


def wild_ones(n, bid):
    def best(wild):
        return wild + d(5).pool(n - wild).largest_count() if wild < n else n

    return (n @ (d(6) == 1)).map(best).probability(">=", bid)


FARKLE = """
from collections import Counter

counts = Counter(die(sides, size=n))
if 1 in counts or 5 in counts:
    return False
pairs = sum(c == 2 for c in counts.values())
return max(counts.values()) < 3 and pairs < 3
"""


def farkle(n, sides):
    plain = d(sides).reroll([1, 5], depth="inf")
    sets = plain.pool(n).all_counts(filter=2)
    nothing = sets.map(lambda sizes: len(sizes) < 3 and max(sizes, default=0) < 3, star=False)
    return Fraction(sides - 2, sides) ** n * nothing.probability(True)


# Rerolls

CHASING_SIXES = """
kept = 0
for _ in range(3):
    kept += sum(die() == 6 for _ in range(n - kept))
return kept >= k
"""


def chasing_sixes(n, k):
    return (n @ (d(6).filter([6], depth=2) == 6)).probability(">=", k)


REROLL_THE_LOWEST = """
rolls = sorted(die(sides, size=n))
rolls[0] = die(sides)
return sum(rolls) >= target
"""


def reroll_the_lowest(n, sides, target):
    return (d(sides).highest(n, n - 1) + d(sides)).probability(">=", target)


REROLL_TOKENS = """
hits = 0
left = tokens
for _ in range(n):
    roll = die()
    if roll < 4 and left > 0:
        left -= 1
        roll = die()
    if roll >= 4:
        hits += 1
return hits
"""


def reroll_tokens(n, tokens):
    hit = d(6) >= 4
    return (n @ hit).map(lambda hits: hits + min(n - hits, tokens) @ hit).mean()


# Stopping rules

PIG = """
score = 0
while score < hold:
    roll = die()
    if roll == 1:
        return 0
    score += roll
return score
"""


def pig(hold):
    def throw(score, roll):
        if not 0 <= score < hold:
            return score
        return -1 if roll == 1 else score + roll

    return icepool.map(throw, 0, d(6), repeat=(hold + 1) // 2).clip(0).mean()


TENZI = """
left = n
rounds = 0
while left > 0:
    left -= sum(die() == 6 for _ in range(left))
    rounds += 1
return rounds
"""


def tenzi(n):
    miss = coin(5, 6)
    return mean_time_to_absorb(lambda left: left @ miss, n)


DUEL = """
hero = monster = health
while True:
    if die(20) >= 9:
        monster -= die(8)
    if monster <= 0:
        return True
    if die(20) >= 12:
        hero -= die(10)
    if hero <= 0:
        return False
"""


def duel(health):
    def exchange(needed, hits):
        if 0 in needed:
            return needed
        hero, monster = needed[0] - hits[0], needed[1] - hits[1]
        return (0, 1) if hero == 0 else (1, 0) if monster == 0 else (hero, monster)

    needed = icepool.tupleize(d(8).time_to_sum(health), d(10).time_to_sum(health))
    # A round in which both miss changes nothing, so it is rerolled and the fight is finite.
    hits = icepool.tupleize(d(20) >= 9, d(20) >= 12).reroll([(False, False)], depth="inf")
    ends = icepool.map(exchange, needed, hits.simplify(), repeat=2 * health - 1, star=False)
    return ends.probability((0, 1))


# Hands from a deck

OPENING_HAND = """
import random

deck = ["land"] * lands + ["engine"] * 4 + ["payoff"] * 4 + ["other"] * others
hand = random.sample(deck, n)
return hand.count("land") >= need and "engine" in hand and "payoff" in hand
"""


def opening_hand(n, need, lands, others):
    hand = Deck({"land": lands, "engine": 4, "payoff": 4, "other": others}).deal(n)
    return hand.issuperset({"land": need, "engine": 1, "payoff": 1}).probability(True)


RUN_OF_FIVE = """
deck = [rank for rank in range(ranks) for suit in range(4)]
hand = set(sample(deck, n))
return any(all(low + i in hand for i in range(5)) for low in range(ranks - 4))
"""


def run_of_five(n, ranks):
    return Deck(range(ranks), times=4).deal(n).largest_straight().probability(">=", 5)


TRUMP_FIT = """
deck = shuffle([suit for suit in range(4) for rank in range(ranks)])
mine, partner = deck[:n], deck[n:2 * n]
return max(mine.count(suit) + partner.count(suit) for suit in range(4)) >= fit
"""


def trump_fit(n, ranks, fit):
    return Deck(range(4), times=ranks).deal(2 * n).largest_count().probability(">=", fit)


GAMES = [
    ("fireball", FIREBALL, fireball, {"n": 8, "health": 25}, {"n": 100, "health": 320}),
    (
        "first of a total",
        FIRST_OF_A_TOTAL,
        first_of_a_total,
        {"n": 3, "total": 12},
        {"n": 100, "total": 400},
    ),
    ("net hits", NET_HITS, net_hits, {"n": 12, "m": 8}, {"n": 200, "m": 150}),
    (
        "next die breaks ties",
        NEXT_DIE_BREAKS_TIES,
        next_die_breaks_ties,
        {"n": 3, "sides": 6},
        {"n": 8, "sides": 10},
    ),
    ("face to face", FACE_TO_FACE, face_to_face, {"n": 3, "m": 2}, {"n": 40, "m": 30}),
    ("ability scores", ABILITY_SCORES, ability_scores, {"n": 6}, {"n": 40}),
    (
        "mixed pool",
        MIXED_POOL,
        mixed_pool,
        {"n": 1, "keep": 2, "target": 11},
        {"n": 10, "keep": 10, "target": 75},
    ),
    ("lone winner", LONE_WINNER, lone_winner, {"n": 4, "sides": 20}, {"n": 30, "sides": 100}),
    ("matches score", MATCHES_SCORE, matches_score, {"n": 5, "sides": 6}, {"n": 15, "sides": 12}),
    ("wild ones", WILD_ONES, wild_ones, {"n": 10, "bid": 5}, {"n": 30, "bid": 14}),
    ("Farkle", FARKLE, farkle, {"n": 6, "sides": 6}, {"n": 15, "sides": 30}),
    ("chasing sixes", CHASING_SIXES, chasing_sixes, {"n": 5, "k": 4}, {"n": 200, "k": 90}),
    (
        "reroll the lowest",
        REROLL_THE_LOWEST,
        reroll_the_lowest,
        {"n": 3, "sides": 6, "target": 12},
        {"n": 20, "sides": 12, "target": 140},
    ),
    (
        "reroll tokens",
        REROLL_TOKENS,
        reroll_tokens,
        {"n": 6, "tokens": 2},
        {"n": 100, "tokens": 30},
    ),
    ("Pig", PIG, pig, {"hold": 20}, {"hold": 150}),
    ("Tenzi", TENZI, tenzi, {"n": 10}, {"n": 30}),
    ("duel", DUEL, duel, {"health": 10}, {"health": 20}),
    (
        "opening hand",
        OPENING_HAND,
        opening_hand,
        {"n": 7, "need": 2, "lands": 24, "others": 28},
        {"n": 100, "need": 40, "lands": 100, "others": 142},
    ),
    ("run of five", RUN_OF_FIVE, run_of_five, {"n": 5, "ranks": 13}, {"n": 20, "ranks": 26}),
    (
        "trump fit",
        TRUMP_FIT,
        trump_fit,
        {"n": 13, "ranks": 13, "fit": 8},
        {"n": 39, "ranks": 39, "fit": 22},
    ),
]
