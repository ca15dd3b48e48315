"""The exact solver beside icepool, on problems that both can solve, each small and large.

Ours is timed from the model's source text. icepool is written with its own tool for each job (`@`,
`highest`, `map`, `mean_time_to_absorb`, `Deck`), and its caches are emptied before each run. Both
must give the same fraction.
"""

import statistics
import sys
import time
from fractions import Fraction
from functools import partial

import icepool
from icepool import Deck, Die, coin, d, mean_time_to_absorb

from quizapp.model.exact.solve import solve_exactly
from quizapp.model.program import bind
from quizapp.model.syntax.source import Model

SECONDS_EACH = 0.5
MOST_REPEATS = 30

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


PROBLEMS = [
    ("sum of dice", DICE_SUM, dice_sum, [{"n": 10}, {"n": 200}]),
    (
        "keep highest",
        KEEP_HIGHEST,
        keep_highest,
        [
            {"n": 4, "sides": 6, "keep": 3, "target": 15},
            {"n": 30, "sides": 20, "keep": 8, "target": 140},
        ],
    ),
    ("craps", CRAPS, craps, [{"sides": 6}, {"sides": 20}]),
    ("ruin", RUIN, ruin, [{"goal": 10}, {"goal": 100}]),
    ("coupons", COUPONS, coupons, [{"n": 6}, {"n": 50}]),
    ("pattern", PATTERN, waiting, [{"length": 3, "pattern": 5}, {"length": 7, "pattern": 85}]),
    ("cube walk", CUBE, cube, [{"n": 3}, {"n": 6}]),
    ("Pólya's urn", URN, urn, [{"n": 10}, {"n": 100}]),
    ("sum of a hand", HAND, hand, [{"n": 5}, {"n": 13}]),
]


def ours(source, constants):
    return solve_exactly(bind(Model(source), constants))


def empty_icepool_caches():
    icepool.math.comb_row_cache.clear()
    for name, module in sys.modules.items():
        if name.partition(".")[0] == "icepool":
            for item in vars(module).values():
                if hasattr(item, "cache_clear"):
                    item.cache_clear()
                elif isinstance(item, icepool.MultisetEvaluator):
                    vars(item).pop("_cache", None)


def timed(solve):
    """The answer and the least CPU time that it took."""
    times = []
    while len(times) < MOST_REPEATS and (len(times) < 2 or sum(times) < SECONDS_EACH):
        empty_icepool_caches()
        start = time.process_time()
        answer = solve()
        times.append(time.process_time() - start)
    return Fraction(answer), min(times)


def main():
    print(f"{'problem':15}{'size':>16}{'ours ms':>10}{'icepool ms':>12}{'ratio':>8}")
    ratios = {"small": [], "large": []}
    for name, source, peer, sizes in PROBLEMS:
        for group, constants in zip(ratios.values(), sizes, strict=True):
            answer, our_time = timed(partial(ours, source, constants))
            their_answer, their_time = timed(partial(peer, **constants))
            assert answer == their_answer, (name, answer, their_answer)
            group.append(ratio := their_time / our_time)
            size = " ".join(map(str, constants.values()))
            print(f"{name:15}{size:>16}{our_time * 1e3:10.2f}{their_time * 1e3:12.2f}{ratio:7.1f}×")
    ratios["all"] = ratios["small"] + ratios["large"]
    means = (f"{name} {statistics.geometric_mean(group):.1f}×" for name, group in ratios.items())
    print("geometric mean:", ", ".join(means))


if __name__ == "__main__":
    main()
