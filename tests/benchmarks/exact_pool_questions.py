"""More questions for `exact`, on which the solver is tuned: pools, deals and stopping rules."""

from math import isqrt

import icepool
from icepool import Deck, Die, coin, d, mean_time_to_absorb, multiset_function

# Sums

PRIME_TOTAL = """
from math import isqrt

def is_prime(number):
    return number > 1 and all(number % k != 0 for k in range(2, isqrt(number) + 1))

return is_prime(sum(die(sides, size=n)))
"""


def prime_total(n, sides):
    def is_prime(number):
        return number > 1 and all(number % k for k in range(2, isqrt(number) + 1))

    return (n @ d(sides)).map(is_prime).probability(True)


HIT_WOUND_SAVE = """
hits = sum(die(size=shots) >= 3)
wounding = sum(die(size=hits) >= 4)
unsaved = sum(die(size=wounding) < 5)
return sum(die(3, size=unsaved)) >= wounds
"""


def hit_wound_save(shots, wounds):
    shot = (d(6) >= 3) @ (d(6) >= 4) @ (d(6) < 5) @ d(3)
    return (shots @ shot.simplify()).probability(">=", wounds)


# Comparisons

BEAT_THE_TABLE = """
totals = [sum(die(size=n)) for player in range(players)]
return totals[0] > max(totals[1:])
"""


def beat_the_table(n, players):
    total = n @ d(6)
    return (total > total.highest(players - 1)).probability(True)


OPPOSED_BEST_DICE = """
def best(dice):
    return sum(sorted(die(10, size=dice))[-keep:])

return best(n) > best(m)
"""


def opposed_best_dice(n, m, keep):
    return (d(10).highest(n, keep) > d(10).highest(m, keep)).probability(True)


NEVER_LOWER = """
rolls = die(sides, size=n)
return all(rolls[i] <= rolls[i + 1] for i in range(n - 1))
"""


def never_lower(n, sides):
    def throw(last, roll):
        return roll if 0 < last <= roll else 0

    return icepool.map(throw, 1, d(sides), repeat=n).probability(">", 0)


# Order statistics

ROLL_AND_KEEP = """
def roll():
    face = die(10)
    return face + die(10) if face == 10 else face

rolls = sorted([roll() for _ in range(n)], reverse=True)
return sum(rolls[:keep]) >= target
"""


def roll_and_keep(n, keep, target):
    return d(10).explode(depth=1).highest(n, keep).probability(">=", target)


SECOND_LOWEST_BALL = """
import random

drawn = sorted(random.sample(range(1, balls + 1), n))
return drawn[1]
"""


def second_lowest_ball(n, balls):
    return Deck(range(1, balls + 1)).deal(n)[1].mean()


# Matching faces

UNMATCHED_DICE = """
from collections import Counter

counts = Counter(die(sides, size=n))
return sum(1 for copies in counts.values() if copies == 1)
"""


def unmatched_dice(n, sides):
    return d(sides).pool(n).keep_counts("==", 1).size().mean()


SHIP_CAPTAIN_CREW = """
rolls = die(size=n)
if 6 in rolls and 5 in rolls and 4 in rolls:
    return sum(rolls) - 15
return 0
"""


def ship_captain_crew(n):
    @multiset_function
    def crewed(dice):
        return dice.issuperset([4, 5, 6]), dice.sum()

    return crewed(d(6).pool(n)).map(lambda sails, total: total - 15 if sails else 0).mean()


# Hands of cards

A_VOID_SUIT = """
import random

deck = [(rank, suit) for rank in range(ranks) for suit in range(suits)]
hand = random.sample(deck, n)
return len({suit for rank, suit in hand}) < suits
"""


def a_void_suit(n, suits, ranks):
    return Deck(range(suits), times=ranks).deal(n).unique().size().probability("<", suits)


AN_ACE_EACH = """
deck = shuffle(repeat([1, 0], [aces, players * n - aces]))
return all(sum(deck[i * n:(i + 1) * n]) >= 1 for i in range(players))
"""


def an_ace_each(players, n, aces):
    # The aces are dealt to the places in the hands, which is far less work than dealing hands.
    return Deck(range(players), times=n).deal(aces).unique().size().probability(players)


RUMMY_DEADWOOD = """
from collections import Counter

deck = [rank for rank in range(1, 14) for suit in range(4)]
hand = Counter(sample(deck, n))
return sum(min(rank, 10) * copies for rank, copies in hand.items() if copies < 3)
"""


def rummy_deadwood(n):
    loose = Deck(range(1, 14), times=4).deal(n).keep_counts("<", 3)
    return loose.sum(lambda rank: min(rank, 10)).mean()


SCIENCE_CARDS = """
deck = ["gear", "compass", "tablet"] * copies + ["other"] * others
hand = sample(deck, n)
counts = [hand.count(symbol) for symbol in ["gear", "compass", "tablet"]]
return sum(c ** 2 for c in counts) + 7 * min(counts)
"""


class Science(icepool.MultisetEvaluator):
    def next_state(self, state, order, symbol, copies):
        if symbol == "other":
            return state
        squares, sets = state or (0, copies)
        return squares + copies**2, min(sets, copies)

    def final_outcome(self, state, *_):
        return state[0] + 7 * state[1]


def science_cards(n, copies, others):
    deck = Deck({"gear": copies, "compass": copies, "tablet": copies, "other": others})
    return Science()(deck.deal(n)).mean()


# Rerolls

REROLL_THEN_KEEP = """
rolls = [die(sides) for _ in range(n)]
rolls = [die(sides) if roll <= 2 else roll for roll in rolls]
return sum(sorted(rolls)[-keep:])
"""


def reroll_then_keep(n, keep, sides):
    return d(sides).reroll([1, 2], depth=1).highest(n, keep).mean()


REROLL_THE_PAIRS = """
rolls = die(sides, size=n)
for again in range(2):
    kept = sorted(set(rolls))
    rolls = kept + [die(sides) for _ in range(n - len(kept))]
return len(set(rolls)) == n
"""


def reroll_the_pairs(n, sides):
    def throw(kept):
        return (d(sides).pool(n - kept) + list(range(1, kept + 1))).unique().size()

    return Die([0]).map(lambda kept: throw(kept) if kept < n else n, repeat=3).probability(n)


# Stopping rules

LAND_ON_A_SQUARE = """
place = 0
while place < square:
    place += die() + die()
return place == square
"""


def land_on_a_square(square):
    def move(place, roll):
        return place + roll if place < square else place

    return icepool.map(move, 0, 2 @ d(6), repeat=(square + 1) // 2).probability(square)


CHIPS_UNTIL_BUST = """
import random

bag = [1, 1, 1, 1, 2, 2, 3, 0, 0] * sets
random.shuffle(bag)
white = drawn = 0
while white <= limit:
    white += bag.pop()
    drawn += 1
return drawn
"""


def chips_until_bust(sets, limit):
    start = (2 * sets, 4 * sets, 2 * sets, sets)

    def draw(bag):
        if 11 * sets - sum(chip * left for chip, left in enumerate(bag)) > limit:
            return bag
        after = [(*bag[:chip], left - 1, *bag[chip + 1 :]) for chip, left in enumerate(bag)]
        return Die(after, times=bag)

    ends = Die([start]).map(draw, repeat=9 * sets, star=False)
    return 9 * sets - ends.map(sum, star=False).mean()


DICE_THAT_SHRINK = """
sides = start
rolls = 0
while sides > 1:
    sides = die(sides)
    rolls += 1
return rolls
"""


def dice_that_shrink(start):
    return mean_time_to_absorb(lambda sides: d(sides), start)


# Conditioning

LOADED_OR_FAIR = """
loaded = flip(0.1)
weights = [1, 1, 1, 1, 1, 2] if loaded else [1, 1, 1, 1, 1, 1]
rolls = [choice([1, 2, 3, 4, 5, 6], weights) for _ in range(n)]
given(rolls.count(6) >= sixes)
return loaded
"""


def loaded_or_fair(n, sixes):
    loaded = (n @ coin(2, 7)).probability(">=", sixes)
    fair = (n @ coin(1, 6)).probability(">=", sixes)
    return loaded / (loaded + 9 * fair)


ACES_GIVEN_POINTS = """
import random

values = {"A": 4, "K": 3, "Q": 2, "J": 1}
deck = list("23456789TJQKA") * 4
hand = random.sample(deck, n)
given(sum(values.get(card, 0) for card in hand) >= points)
return hand.count("A")
"""


def aces_given_points(n, points):
    @multiset_function
    def held(hand):
        return hand.sum(), hand.keep_outcomes([4]).size()

    hands = held(Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(n))
    return hands.filter(lambda total, aces: total >= points, depth="inf").marginals[1].mean()


POOL_QUESTIONS = [
    ("prime total", PRIME_TOTAL, prime_total, {"n": 3, "sides": 6}, {"n": 50, "sides": 12}),
    (
        "hit, wound, save",
        HIT_WOUND_SAVE,
        hit_wound_save,
        {"shots": 10, "wounds": 5},
        {"shots": 120, "wounds": 55},
    ),
    (
        "beat the table",
        BEAT_THE_TABLE,
        beat_the_table,
        {"n": 2, "players": 4},
        {"n": 30, "players": 8},
    ),
    (
        "opposed best dice",
        OPPOSED_BEST_DICE,
        opposed_best_dice,
        {"n": 4, "m": 3, "keep": 2},
        {"n": 20, "m": 15, "keep": 6},
    ),
    ("never lower", NEVER_LOWER, never_lower, {"n": 3, "sides": 6}, {"n": 12, "sides": 30}),
    (
        "roll and keep",
        ROLL_AND_KEEP,
        roll_and_keep,
        {"n": 5, "keep": 3, "target": 25},
        {"n": 12, "keep": 6, "target": 55},
    ),
    (
        "second lowest ball",
        SECOND_LOWEST_BALL,
        second_lowest_ball,
        {"n": 5, "balls": 20},
        {"n": 20, "balls": 80},
    ),
    (
        "unmatched dice",
        UNMATCHED_DICE,
        unmatched_dice,
        {"n": 6, "sides": 6},
        {"n": 25, "sides": 20},
    ),
    ("ship, captain, crew", SHIP_CAPTAIN_CREW, ship_captain_crew, {"n": 5}, {"n": 20}),
    (
        "a void suit",
        A_VOID_SUIT,
        a_void_suit,
        {"n": 13, "suits": 4, "ranks": 13},
        {"n": 30, "suits": 10, "ranks": 15},
    ),
    (
        "an ace each",
        AN_ACE_EACH,
        an_ace_each,
        {"players": 4, "n": 13, "aces": 4},
        {"players": 8, "n": 13, "aces": 16},
    ),
    ("rummy deadwood", RUMMY_DEADWOOD, rummy_deadwood, {"n": 7}, {"n": 20}),
    (
        "science cards",
        SCIENCE_CARDS,
        science_cards,
        {"n": 6, "copies": 4, "others": 12},
        {"n": 30, "copies": 15, "others": 45},
    ),
    (
        "reroll, then keep",
        REROLL_THEN_KEEP,
        reroll_then_keep,
        {"n": 4, "keep": 3, "sides": 6},
        {"n": 20, "keep": 10, "sides": 12},
    ),
    (
        "reroll the pairs",
        REROLL_THE_PAIRS,
        reroll_the_pairs,
        {"n": 4, "sides": 6},
        {"n": 10, "sides": 12},
    ),
    ("land on a square", LAND_ON_A_SQUARE, land_on_a_square, {"square": 20}, {"square": 150}),
    (
        "chips until bust",
        CHIPS_UNTIL_BUST,
        chips_until_bust,
        {"sets": 1, "limit": 7},
        {"sets": 3, "limit": 21},
    ),
    ("dice that shrink", DICE_THAT_SHRINK, dice_that_shrink, {"start": 6}, {"start": 60}),
    (
        "loaded or fair",
        LOADED_OR_FAIR,
        loaded_or_fair,
        {"n": 5, "sixes": 3},
        {"n": 150, "sixes": 36},
    ),
    (
        "aces, given points",
        ACES_GIVEN_POINTS,
        aces_given_points,
        {"n": 5, "points": 8},
        {"n": 13, "points": 16},
    ),
]
