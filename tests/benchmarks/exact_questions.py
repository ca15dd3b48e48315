"""Dice and card questions as a user would write them, each beside icepool's own tool for it."""

import icepool
from icepool import Deck, Die, coin, d, mean_time_to_absorb

DICE_SUM = "return sum(die(size=n)) >= 4 * n"


def dice_sum(n):
    return (n @ d(6)).probability(">=", 4 * n)


KEEP_HIGHEST = "return sum(sorted(die(sides, size=n))[-keep:]) >= target"


def keep_highest(n, sides, keep, target):
    return d(sides).highest(n, keep).probability(">=", target)


CRAPS = """
point = die(sides) + die(sides)
if point == sides + 1 or point == 2 * sides - 1:
    return True
if point <= 3 or point == 2 * sides:
    return False
while True:
    throw = die(sides) + die(sides)
    if throw == point:
        return True
    if throw == sides + 1:
        return False
"""


def craps(sides):
    throw = 2 @ d(sides)

    def play(point):
        if point in (sides + 1, 2 * sides - 1):
            return True
        if point <= 3 or point == 2 * sides:
            return False
        return throw.reroll(lambda x: x not in (point, sides + 1), depth="inf") == point

    return throw.map(play).probability(True)


RUIN = """
money = goal // 2
while 0 < money < goal:
    money += 1 if flip(18 / 38) else -1
return money == goal
"""


def ruin(goal):
    def bet(money, won):
        return money + (1 if won else -1) if 0 < money < goal else money

    return icepool.map(bet, goal // 2, coin(18, 38), repeat="inf").probability(goal)


COUPONS = """
have = 0
boxes = 0
while have < n:
    have += flip((n - have) / n)
    boxes += 1
return boxes
"""


def coupons(n):
    return mean_time_to_absorb(lambda have: have + coin(n - have, n) if have < n else have, 0)


PATTERN = """
recent = 1
flips = 0
while recent != 2**length + pattern:
    recent = 2 * recent + flip()
    if recent >= 2**(length + 1):
        recent = 2**length + recent % 2**length
    flips += 1
return flips
"""


def waiting(length, pattern):
    wanted = format(pattern, f"0{length}b")

    def toss(recent, face):
        return recent if recent == wanted else (recent + face)[-length:]

    return mean_time_to_absorb(toss, "", Die(["0", "1"]))


CUBE = """
corner = zeros(n)
edges = 0
while sum(corner) < n:
    axis = randint(0, n - 1)
    corner[axis] = 1 - corner[axis]
    edges += 1
return edges
"""


def cube(n):
    def move(corner, axis):
        return corner if corner == 2**n - 1 else corner ^ (1 << (axis - 1))

    return mean_time_to_absorb(move, 0, d(n))


URN = """
red = 2
for drawn in range(n):
    red += flip(red / (5 + drawn))
return red > n / 2
"""


def urn(n):
    red = Die([2])
    for drawn in range(n):
        red = red.map(lambda reds, balls=5 + drawn: reds + coin(reds, balls))
    return red.probability(">", n / 2)


HAND = "return sum(sample(repeat(range(1, 14), 4), n)) >= 8 * n"


def hand(n):
    return Deck(range(1, 14), times=4).deal(n).sum().probability(">=", 8 * n)


SOME_FACE = """
rolls = die(sides, size=n)
return max(count(rolls, face) for face in range(1, sides + 1)) >= k
"""

SOME_FACE_IN_PYTHON = """
import random
from collections import Counter

rolls = [random.randint(1, sides) for _ in range(n)]
return max(Counter(rolls).values()) >= k
"""

SOME_FACE_BY_TALLY = """
tally = [0] * sides
for _ in range(n):
    tally[die(sides) - 1] += 1
return max(tally) >= k
"""


def some_face(n, sides, k):
    return d(sides).pool(n).largest_count().probability(">=", k)


TWO_SUMS = "return sum(die(size=n)) > sum(die(size=n))"

TWO_SUMS_BY_LOOP = """
mine = yours = 0
for _ in range(n):
    mine += die()
    yours += die()
return mine > yours
"""


def two_sums(n):
    total = n @ d(6)
    return (total > total).probability(True)


SUCCESSES = """
import random

rolls = [random.randint(1, 10) for _ in range(n)]
return sum(roll >= 8 for roll in rolls) >= n // 3
"""


def successes(n):
    return (n @ (d(10) >= 8)).probability(">=", n // 3)


EVERY_FACE = "return len(set(die(sides, size=n))) == sides"


def every_face(n, sides):
    return d(sides).pool(n).unique().size().probability(sides)


STRAIGHT = """
rolls = die(sides, size=n)
run = best = 0
for face in range(1, sides + 1):
    run = run + 1 if face in rolls else 0
    best = max(best, run)
return best >= k
"""


def straight(n, sides, k):
    return d(sides).pool(n).largest_straight().probability(">=", k)


SPREAD = """
rolls = die(sides, size=n)
return max(rolls) - min(rolls)
"""


def spread(n, sides):
    return d(sides).pool(n)[-1, ..., 1].sum().mean()


RISK = """
attack = sorted(die(size=n + 1), reverse=True)
defence = sorted(die(size=n), reverse=True)
return sum(attack[i] > defence[i] for i in range(n))
"""


def risk(n):
    return d(6).pool(n + 1).sort_pair(">", d(6).pool(n), extra="drop").size().mean()


REACH = """
total = rolls = 0
while total < n:
    total += die()
    rolls += 1
return rolls
"""


def reach(n):
    return d(6).mean_time_to_sum(n)


DICE_OF_DICE = "return sum(die() for _ in range(die(n))) >= 2 * n"


def dice_of_dice(n):
    return (d(n) @ d(6)).probability(">=", 2 * n)


EXPLODING = """
total = 0
for _ in range(n):
    for throw in range(4):
        roll = die()
        total += roll
        if roll < 6:
            break
return total >= 5 * n
"""


def exploding(n):
    return (n @ d(6).explode(depth=3)).probability(">=", 5 * n)


FULL_HOUSE = """
import random
from collections import Counter

deck = [(rank, suit) for rank in range(13) for suit in "SHDC"]
hand = random.sample(deck, n)
counts = sorted(Counter(rank for rank, suit in hand).values(), reverse=True)
return counts[0] >= 3 and counts[1] >= 2
"""


def full_house(n):
    counts = Deck(range(13), times=4).deal(n).all_counts()
    return counts.map(lambda x: x[0] >= 3 and x[1] >= 2, star=False).probability(True)


LONG_SUIT = """
suits = [card // 13 for card in sample(range(52), n)]
return any(count(suits, suit) >= 5 for suit in range(4))
"""


def long_suit(n):
    return Deck(range(4), times=13).deal(n).largest_count().probability(">=", 5)


HONOURS = """
hand = shuffle(range(52))[:n]
return sum(max(card % 13 - 8, 0) for card in hand) >= n
"""


def honours(n):
    return Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(n).sum().probability(">=", n)


FACES = {"n": 5, "sides": 6, "k": 3}, {"n": 30, "sides": 10, "k": 6}

# Each has its name, its model, its peer, and its parameters when small and when large.
QUESTIONS = [
    ("sum of dice", DICE_SUM, dice_sum, {"n": 10}, {"n": 200}),
    (
        "keep highest",
        KEEP_HIGHEST,
        keep_highest,
        {"n": 4, "sides": 6, "keep": 3, "target": 15},
        {"n": 30, "sides": 20, "keep": 8, "target": 140},
    ),
    ("craps", CRAPS, craps, {"sides": 6}, {"sides": 20}),
    ("ruin", RUIN, ruin, {"goal": 10}, {"goal": 100}),
    ("coupons", COUPONS, coupons, {"n": 6}, {"n": 50}),
    ("pattern", PATTERN, waiting, {"length": 3, "pattern": 5}, {"length": 7, "pattern": 85}),
    ("cube walk", CUBE, cube, {"n": 3}, {"n": 6}),
    ("Pólya's urn", URN, urn, {"n": 10}, {"n": 100}),
    ("sum of a hand", HAND, hand, {"n": 5}, {"n": 13}),
    ("some face k times", SOME_FACE, some_face, *FACES),
    ("… by Counter", SOME_FACE_IN_PYTHON, some_face, *FACES),
    ("… by a tally", SOME_FACE_BY_TALLY, some_face, *FACES),
    ("two sums", TWO_SUMS, two_sums, {"n": 3}, {"n": 100}),
    ("… by a loop", TWO_SUMS_BY_LOOP, two_sums, {"n": 3}, {"n": 100}),
    ("successes", SUCCESSES, successes, {"n": 6}, {"n": 100}),
    ("every face", EVERY_FACE, every_face, {"n": 10, "sides": 6}, {"n": 60, "sides": 20}),
    ("straight", STRAIGHT, straight, {"n": 5, "sides": 6, "k": 4}, {"n": 15, "sides": 20, "k": 6}),
    ("highest less lowest", SPREAD, spread, {"n": 4, "sides": 6}, {"n": 30, "sides": 20}),
    ("Risk", RISK, risk, {"n": 2}, {"n": 6}),
    ("rolls to a total", REACH, reach, {"n": 20}, {"n": 500}),
    ("a die of dice", DICE_OF_DICE, dice_of_dice, {"n": 6}, {"n": 50}),
    ("exploding dice", EXPLODING, exploding, {"n": 3}, {"n": 40}),
    ("full house", FULL_HOUSE, full_house, {"n": 5}, {"n": 13}),
    ("five of a suit", LONG_SUIT, long_suit, {"n": 5}, {"n": 13}),
    ("honour points", HONOURS, honours, {"n": 5}, {"n": 13}),
]
