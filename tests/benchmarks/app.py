"""Time each key in the real app, in a pseudo-terminal, with a small and a large data folder.

python -m tests.benchmarks.app [TOUR]...
"""

import compileall
import sys
import tempfile
from collections import defaultdict
from itertools import groupby
from math import ceil
from pathlib import Path
from statistics import median

import quizapp
from quizapp.study.learner import Learner
from tests.benchmarks.app_tours import TOURS
from tests.benchmarks.homes import add_copies, make_home
from tests.benchmarks.keyboard import Keyboard

# The problems and answers for practice, and the scale of the bank and of all else in other tours.
SIZES = {"small": (0, 300, 1), "large": (5_000, 30_000, 10)}


def run_tour(tour, home, scale):
    times = defaultdict(list)

    def launch(*arguments, until="due today"):
        keyboard = Keyboard(home, *arguments, times=times)
        keyboard.wait_for(until, timeout=120)
        keyboard.read(0.3)
        keyboard.rest()
        return keyboard

    tour(launch, home, scale)
    return times


def in_milliseconds(pairs):
    """By the wall, and in brackets of CPU."""

    def figures(seconds):
        slow = sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
        shown = [median(seconds), slow] if len(seconds) > 1 else seconds
        return " / ".join(f"{1000 * each:,.0f}" for each in shown)

    return "{} ({})".format(*map(figures, zip(*pairs, strict=True)))


def main():
    compileall.compile_dir(Path(quizapp.__file__).parent, quiet=1)
    rows = defaultdict(dict)
    for column, (problems, answers, scale) in SIZES.items():
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch)
            make_home(home, problems, answers)
            names = [name for name in TOURS if name in (sys.argv[1:] or TOURS)]
            for is_practice, group in groupby(names, lambda name: name == "practice"):
                if not is_practice:
                    add_copies(home, scale)
                with Learner(home) as learner:
                    size = f"{len(learner.catalog.entries):,}, {len(learner.history.attempts):,}"
                rows["Problems, answers" + " in practice" * is_practice][column] = size
                for tour in group:
                    for name, pairs in run_tour(TOURS[tour], home, scale).items():
                        rows[name][column] = in_milliseconds(pairs)
    print("Milliseconds, with CPU time in brackets. A pair is the median and the 95th percentile.")
    for name, figures in rows.items():
        print(f"{name:<44}" + "".join(f"{figures.get(column, ''):>26}" for column in SIZES))


if __name__ == "__main__":
    main()
