"""The simulator beside a plain Python loop, and beside the same loop compiled by Numba.

    python -m tests.benchmarks.simulation [python] [numba]

Times are for a million trials. The simulator's include parsing and checking the model. A plain loop
is timed on fewer trials and scaled up, as its time is proportional to their number.
"""

import random
import sys
from pathlib import Path
from statistics import geometric_mean
from time import perf_counter

import numpy as np

from quizapp.model.program import bind
from quizapp.model.simulation.simulate import simulate
from quizapp.model.syntax.source import Model
from tests.model import plain_loops

TRIALS = 1_000_000
SMALL = 10_000
MODELS = Path(plain_loops.__file__).parent / "models"


def ruin():
    money = 5
    while 0 < money < 15:
        money += 1 if random.random() < 0.5 else -1
    return money == 15


def two_heads():
    run = flips = 0
    while run < 2:
        flips += 1
        run = run + 1 if random.random() < 0.5 else 0
    return flips


def coupons():
    seen = boxes = 0
    while seen != 63:
        seen |= 1 << random.randint(0, 5)
        boxes += 1
    return boxes


def stick():
    u, v = random.random(), random.random()
    a, b = min(u, v), max(u, v)
    return max(a, b - a, 1 - b) < 0.5


def birthdays():
    seen = np.zeros(365, np.bool_)
    for _ in range(23):
        day = random.randint(0, 364)
        if seen[day]:
            return True
        seen[day] = True
    return False


def hundred_dice():
    total = 0
    for _ in range(100):
        total += random.randint(1, 6)
    return total


STORIES = {
    ruin: """
        money = 5
        while 0 < money < 15:
            money += 1 if flip() else -1
        return money == 15""",
    two_heads: """
        run = flips = 0
        while run < 2:
            flips += 1
            run = run + 1 if flip() else 0
        return flips""",
    coupons: """
        seen = zeros(6)
        boxes = 0
        while not all(seen):
            seen[randint(0, 5)] = 1
            boxes += 1
        return boxes""",
    stick: """
        u, v = uniform(), uniform()
        a, b = min(u, v), max(u, v)
        return max(a, b - a, 1 - b) < 0.5""",
    birthdays: "return distinct(die(365, size=23)) < 23",
    hundred_dice: "return sum(die(size=100))",
}


def timed(work, repeats=3):
    """The shortest time, and the result."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return min(times), result


def ours(source, trials=TRIALS, threads=None):
    return timed(lambda: simulate(bind(Model(source), {}), trials=trials, threads=threads))


def beside_python():
    print(f"{'model':24}{'Python ms':>11}{'ours ms':>9}{'ratio':>8}{'at 10,000':>11}")
    ratios, small = {}, []
    for name, trial in plain_loops.LOOPS.items():
        source = (MODELS / f"{name}.model").read_text(encoding="utf-8")
        plain = timed(lambda trial=trial: [trial() for _ in range(SMALL)], 2)[0]
        seconds = ours(source)[0]
        ratios[name] = plain * TRIALS / SMALL / seconds
        small.append(plain / ours(source, SMALL)[0])
        times = f"{plain * TRIALS / SMALL * 1e3:11.0f}{seconds * 1e3:9.1f}"
        print(f"{name:24}{times}{ratios[name]:7.1f}×{small[-1]:10.1f}×")
    worst = min(ratios, key=ratios.get)
    print(f"geometric mean {geometric_mean(ratios.values()):.1f}× (target 30×)", end="; ")
    print(f"at 10,000 trials {geometric_mean(small):.1f}×; worst {worst} {ratios[worst]:.1f}×")
    print("beat_first_draw is left out: its mean is infinite, so neither has a typical time.\n")


def compiled(story):
    import numba

    trial = numba.njit(story)

    @numba.njit
    def mean(trials):
        total = 0
        for _ in range(trials):
            total += trial()
        return total / trials

    mean(1)
    return mean


def beside_numba():
    compiled(lambda: 1)  # Numba's own start-up is not counted against the first story
    columns = ("Numba ms", "compile ms", "ours ms", "compiled", "+compile", "1 thread", "10,000")
    print(f"{'story':14}" + "".join(f"{column:>11}" for column in columns))
    rows = []
    for story, source in STORIES.items():
        compiling, mean = timed(lambda story=story: compiled(story), 1)
        theirs, value = timed(lambda mean=mean: mean(TRIALS))
        seconds, estimate = ours(source)
        assert abs(value - estimate.value) < 7 * estimate.standard_error, story.__name__
        small = timed(lambda mean=mean: mean(SMALL))[0] / ours(source, SMALL)[0]
        alone = theirs / ours(source, threads=1)[0]
        rows.append((theirs / seconds, (theirs + compiling) / seconds, alone, small))
        times = "".join(f"{t * 1e3:11.1f}" for t in (theirs, compiling, seconds))
        print(f"{story.__name__:14}{times}" + "".join(f"{r:10.1f}×" for r in rows[-1]))
    means = "".join(f"{geometric_mean(column):10.1f}×" for column in zip(*rows, strict=True))
    print(f"{'geometric mean':47}{means}\n{'target':47}{1:10.1f}×{2:10.1f}×")


if __name__ == "__main__":
    parts = sys.argv[1:] or ["python", "numba"]
    if "python" in parts:
        beside_python()
    if "numba" in parts:
        beside_numba()
