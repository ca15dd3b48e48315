"""The simulator beside a plain Python loop, and beside the same loop compiled by Numba.

    python -m tests.benchmarks.simulation [python] [numba] [held-out]

A ratio is the peer's time over the simulator's, each the best of several runs taken in turn. The
simulator's includes its error bar. Times are CPU times on one thread, but for the last column,
which goes by the clock. A plain loop is timed on fewer trials and scaled up.
"""

import math
import sys
from pathlib import Path
from statistics import geometric_mean
from time import perf_counter, process_time

from quizapp.model.program import bind
from quizapp.model.simulation.simulate import simulate
from quizapp.model.syntax.source import Model
from tests.benchmarks.simulation_held_out import HELD_OUT
from tests.benchmarks.simulation_stories import PROFILED
from tests.model import plain_loops

SMALL, LARGE = 20_000, 1_000_000
MODELS = Path(plain_loops.__file__).parent / "models"


def best_times(repeats, *works, clock=process_time):
    """The shortest time of each. They take turns, so that a busy moment hinders them alike."""
    best = [math.inf] * len(works)
    for _ in range(repeats):
        for place, work in enumerate(works):
            start = clock()
            work()
            best[place] = min(best[place], clock() - start)
    return best


def from_text(source, trials, threads=1):
    return lambda: simulate(bind(Model(source), {}), trials=trials, threads=threads)


def beside_python():
    print(f"{'model':24}{'Python ms':>11}{'ours ms':>9}{'ratio':>8}{'at 20,000':>11}")
    ratios, small = {}, []
    for name, trial in plain_loops.LOOPS.items():
        source = (MODELS / f"{name}.model").read_text(encoding="utf-8")
        plain, few, many = best_times(
            2,
            lambda trial=trial: [trial() for _ in range(SMALL)],
            from_text(source, SMALL),
            from_text(source, LARGE),
        )
        ratios[name] = plain * LARGE / SMALL / many
        small.append(plain / few)
        times = f"{plain * LARGE / SMALL * 1e3:11.0f}{many * 1e3:9.1f}"
        print(f"{name:24}{times}{ratios[name]:7.1f}×{small[-1]:10.1f}×")
    worst = min(ratios, key=ratios.get)
    print(f"geometric mean {geometric_mean(ratios.values()):.1f}× (target 30×)", end="; ")
    print(f"at 20,000 trials {geometric_mean(small):.1f}×; worst {worst} {ratios[worst]:.1f}×")
    print("beat_first_draw is left out: its mean is infinite, so neither has a typical time.\n")


def compiled(story):
    """The mean of a story's outcomes. A trial that `given` would discard returns NaN."""
    import numba

    trial = numba.njit(story)

    @numba.njit
    def mean(trials):
        total = kept = 0
        for _ in range(trials):
            outcome = trial()
            if outcome == outcome:
                total += outcome
                kept += 1
        return total / kept

    mean(100)
    return mean


def ratios_to_numba(story, source):
    """Numba's time for a million trials, and our ratios in the order of `beside_numba`'s table."""
    mean, model = compiled(story), Model(source)
    program = bind(model, {})
    estimate = simulate(program, trials=LARGE)
    assert abs(mean(LARGE) - estimate.value) < 7 * estimate.standard_error, story.__name__
    few, *small = best_times(
        12,
        lambda: mean(SMALL),
        from_text(source, SMALL),
        lambda: simulate(bind(model, {}), trials=SMALL, threads=1),
        lambda: simulate(program, trials=SMALL, threads=1),
    )
    many, alone = best_times(2, lambda: mean(LARGE), from_text(source, LARGE))
    theirs, shared = best_times(
        2, lambda: mean(LARGE), from_text(source, LARGE, threads=2), clock=perf_counter
    )
    return many, [*(few / ours for ours in small), many / alone, theirs / shared]


def beside_numba(title, stories):
    print(f"{title:28}{'20,000 trials':^33}{'a million, from text':>22}")
    columns = ("Numba ms", "from text", "parsed", "checked", "1 thread", "2 threads")
    print(f"{'':17}" + "".join(f"{column:>11}" for column in columns))

    def show(label, ratios):
        print(f"{label:28}" + "".join(f"{ratio:10.2f}×" for ratio in ratios), flush=True)

    rows = []
    for story, source in stories.items():
        seconds, ratios = ratios_to_numba(story, source)
        rows.append(ratios)
        show(f"{story.__name__:17}{seconds * 1e3:11.1f}", ratios)
    show("geometric mean", map(geometric_mean, zip(*rows, strict=True)))
    show("worst", map(min, zip(*rows, strict=True)))
    print("Targets: 1.5× at 20,000 trials; 4× at a million, and none under 2×.\n")


if __name__ == "__main__":
    parts = sys.argv[1:] or ["python", "numba", "held-out"]
    if "python" in parts:
        beside_python()
    if "numba" in parts:
        beside_numba("Profiled stories", PROFILED)
    if "held-out" in parts:
        beside_numba("Held-out stories", HELD_OUT)
