"""Measures the check itself: does it catch wrong keys, and leave right ones alone?

    python -m tests.benchmarks.wrong_keys [--sample N] [--seeds N] [--exact]

Takes the built-in problems that verify by a model and are not approximate. Each key is moved by 3%,
up and down, and replaced by each trap. As in `verify`, a wrong key is caught if any of the variants
checked disagrees. Without --exact the simulation works alone, which is the harder test.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import cache, partial
from random import Random

from quizapp.bank.files import locations
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.verify.problem import all_variants, model_variants
from quizapp.model.agreement import PRECISION, compare, compare_by_simulation
from quizapp.model.checker.program import bind

MOVES = {"key + 3%": Fraction(103, 100), "key − 3%": Fraction(97, 100)}


@cache
def problems():
    return [
        problem
        for path in locations.problem_files(locations.BUILT_IN)
        for problem in ProblemFile(path).problems
        if problem.task.form.model and not problem.spec["approximate"]
    ]


def wrong_keys(key):
    moved = {name: key.value * factor for name, factor in MOVES.items() if key.value}
    return moved | {f"trap {trap.name}": trap.value for trap in key.traps}


def measure(check, seeds, index):
    """Counts for one problem, and a line for each thing that went wrong."""
    problem, counts, lines = problems()[index], Counter(), []
    variants = model_variants(problem, all_variants(problem))
    cases = [(bind(problem.task.form.model, v.scope), v.key.target) for v in variants]
    statuses = {check(program, key.value).status for program, key in cases}
    if not statuses <= {"exact", "agrees"}:
        counts["unverified"] += 1
        counts["flagged"] += "disagrees" in statuses
        return counts, [
            f"{problem.entry.id}: left out, as its own key is {min(statuses - {'agrees', 'exact'})}"
        ]
    counts["problems"] += 1
    for name in dict.fromkeys(name for _, key in cases for name in wrong_keys(key)):
        status = "inconclusive"
        for program, key in cases:
            if (wrong := wrong_keys(key).get(name)) is None:
                continue
            status = check(program, wrong).status
            if status == "disagrees":
                break
            far = key.value and abs(wrong - key.value) > PRECISION * abs(key.value)
            if far and status != "inconclusive":
                counts["passed"] += 1
                lines.append(f"{problem.entry.id}: {name} is over 2% off, yet {status}")
        counts["wrong"] += 1
        counts["caught"] += status == "disagrees"
        if status != "disagrees":
            lines.append(f"{problem.entry.id}: {name} is not caught ({status})")
    for seed in range(1, seeds + 1):
        for program, key in cases:
            counts["right"] += 1
            if check(program, key.value, seed=seed).status == "disagrees":
                counts["flagged"] += 1
                lines.append(f"{problem.entry.id}: the right key is flagged with seed {seed}")
    return counts, lines


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=40, help="how many problems; 0 for all")
    parser.add_argument("--seeds", type=int, default=20, help="other seeds for each right key")
    parser.add_argument("--exact", action="store_true", help="use the exact solver too")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    everything = range(len(problems()))
    chosen = Random(0).sample(everything, min(options.sample or len(everything), len(everything)))
    work = partial(measure, compare if options.exact else compare_by_simulation, options.seeds)
    totals = Counter()
    with ProcessPoolExecutor(options.processes) as pool:
        for counts, lines in pool.map(work, chosen):
            totals += counts
            for line in lines:
                print(line, flush=True)
    share = totals["caught"] / max(totals["wrong"], 1)
    print(f"problems measured            {totals['problems']} ({totals['unverified']} left out)")
    print(f"wrong keys called disagrees  {totals['caught']} of {totals['wrong']}", end=" ")
    print(f"= {share:.1%} (target 98%)")
    print(f"over 2% off, called agrees   {totals['passed']} (target 0)")
    print(f"right keys flagged           {totals['flagged']} of {totals['right']} (target 0)")


if __name__ == "__main__":
    main()
