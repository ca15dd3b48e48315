"""Measures the check itself: does it catch wrong keys, and leave right ones alone?

    python -m tests.benchmarks.wrong_keys [--sample N] [--seeds N] [--exact] [--least]

Takes built-in problems that verify by a model and are not approximate. Each key is moved by 3%
everywhere, replaced by each trap, moved by 3% at one value of one parameter, and moved by 3% in one
variant. Without --exact the simulation works alone, which is the harder test. A problem has the
allowance that it gets in a small set, or with --least the one that it gets in the whole bank.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from random import Random

from quizapp.bank.answers.number import NumberForm
from quizapp.bank.files import locations
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.verify.allowance import LEAST_STEPS, MOST_STEPS
from quizapp.bank.verify.models import ModelComparison
from quizapp.bank.verify.status import Disagreement
from quizapp.bank.verify.variants import draw_variants
from quizapp.model.agreement import Comparer

REMEMBERED = {}
MOVES = Fraction(103, 100), Fraction(97, 100)
EVERYWHERE, TRAP, ONE_VALUE, ONE_VARIANT = FAULTS = (
    "3% off everywhere",
    "a trap's formula",
    "3% off at one value",
    "3% off in one variant",
)


@cache
def problems():
    return [
        problem
        for path in locations.problem_files(locations.BUILT_IN)
        for problem in ProblemFile(path).problems
        if isinstance(problem.task.form, NumberForm)
        and problem.task.form.model
        and not problem.spec["approximate"]
    ]


class Remembering(Comparer):
    """Most variants of a wrong key are right, and need not be simulated again."""

    def compare(self, program, target, effort):
        key = type(self), self.seed, program, target, effort
        if key not in REMEMBERED:
            REMEMBERED[key] = self.afresh(program, target, effort)
        return REMEMBERED[key]

    afresh = Comparer.compare


class Simulating(Remembering):
    afresh = Comparer.by_simulation


def moved(factor, pins, variant):
    is_pinned = all(variant.params[name] == param for name, param in pins.items())
    return variant.key.value * (factor if is_pinned else 1)


def trapped(name, variant):
    traps = (trap.value for trap in variant.key.target.traps if trap.name == name)
    return next(traps, variant.key.value)


def wrong_keys(variants, random):
    """Each fault, its description, and a function from a variant to its key."""
    for factor in MOVES:
        yield EVERYWHERE, f"× {factor}", partial(moved, factor, {})
    for name in dict.fromkeys(trap.name for each in variants for trap in each.key.target.traps):
        yield TRAP, name, partial(trapped, name)
    varying = [n for n in variants[0].params if len({each.params[n] for each in variants}) > 1]
    for factor in MOVES if varying else ():
        name, variant = random.choice(varying), random.choice(variants)
        pins = {name: variant.params[name]}
        yield ONE_VALUE, f"{name} = {pins[name].text}", partial(moved, factor, pins)
        variant = random.choice(variants)
        yield ONE_VARIANT, str(variant.written), partial(moved, factor, variant.params)


def with_key(variant, value):
    claims = tuple(claim._replace(value=value) for claim in variant.key.claims)
    return replace(variant, key=replace(variant.key, claims=claims))


def measure(options, index):
    """Counts for one problem, and a line for each thing that went wrong."""
    problem, counts, lines = problems()[index], Counter(), []
    allowance = LEAST_STEPS if options.least else MOST_STEPS
    drawn = draw_variants(problem, allowance)
    comparer = Remembering if options.exact else Simulating

    def verified(variants, seed=0):
        comparison = ModelComparison(drawn._replace(variants=variants), allowance, comparer(seed))
        try:
            return comparison.run().status, len(comparison.leeways)
        except Disagreement:
            return "disagrees", len(comparison.leeways)

    for seed in range(options.seeds + 1):
        status, compared = verified(drawn.variants, seed)
        counts["right"] += compared
        if status == "disagrees":
            counts["flagged"] += 1
            lines.append(f"{problem.entry.id}: the right key is flagged with seed {seed}")
        elif status == "inconclusive" and not seed:
            counts["unverified"] += 1
            return counts, [f"{problem.entry.id}: left out, as its own key is inconclusive"]
    counts["problems"] += 1
    for fault, name, key_of in wrong_keys(drawn.variants, Random(problem.entry.id)):
        if all(key_of(variant) == variant.key.value for variant in drawn.variants):
            continue  # a key of 0 cannot be moved
        status, _ = verified([with_key(variant, key_of(variant)) for variant in drawn.variants])
        counts[fault] += 1
        counts[fault, "caught"] += status == "disagrees"
        if status != "disagrees":
            lines.append(f"{problem.entry.id}: {fault} ({name}) is not caught, but {status}")
    REMEMBERED.clear()
    return counts, lines


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=40, help="how many problems; 0 for all")
    parser.add_argument("--seeds", type=int, default=2, help="other seeds for each right key")
    parser.add_argument("--exact", action="store_true", help="use the exact solver too")
    parser.add_argument("--least", action="store_true", help="the whole bank's allowance")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    everything = range(len(problems()))
    chosen = Random(0).sample(everything, min(options.sample or len(everything), len(everything)))
    totals = Counter()
    with ProcessPoolExecutor(options.processes) as pool:
        for counts, lines in pool.map(partial(measure, options), chosen):
            totals += counts
            for line in lines:
                print(line, flush=True)
    print(f"{'problems measured':<32}{totals['problems']} ({totals['unverified']} left out)")
    for fault in FAULTS:
        print(f"{'caught: ' + fault:<32}{totals[fault, 'caught']} of {totals[fault]}")
    print(f"{'right keys flagged':<32}{totals['flagged']} of {totals['right']:,} variants")


if __name__ == "__main__":
    main()
