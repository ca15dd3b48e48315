"""The exact solver beside icepool, on dice and card questions, each small and large.

Ours is timed from the model's source text. icepool's caches are emptied before each run. Both must
give the same fraction. Arguments pick the tuned questions whose names hold them.
"""

import statistics
import sys
import time
from fractions import Fraction
from functools import partial

import icepool

from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.program import bind
from quizapp.model.syntax.source import Model
from tests.benchmarks.exact_games import GAMES
from tests.benchmarks.exact_more_questions import MORE_QUESTIONS
from tests.benchmarks.exact_pool_questions import POOL_QUESTIONS
from tests.benchmarks.exact_questions import QUESTIONS
from tests.benchmarks.exact_table_questions import TABLE_QUESTIONS
from tests.benchmarks.exact_untuned import UNTUNED

SECONDS_EACH = 0.3
MOST_REPEATS = 30
NOT_SOLVED = 0.01  # the ratio that a question counts for if ours gives up


def ours(source, constants):
    """None if it gives up."""
    try:
        return solve_exactly(bind(Model(source), constants))
    except NotExact:
        return None


def empty_icepool_caches():
    icepool.math.comb_row_cache.clear()
    icepool.Pool.clear_cache()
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
    return answer, min(times)


def compare(title, questions):
    print(f"{title:20}{'size':>16}{'ours ms':>10}{'icepool ms':>12}{'ratio':>9}")
    ratios = {"small": [], "large": []}
    for name, source, peer, *sizes in questions:
        for group, constants in zip(ratios.values(), sizes, strict=True):
            answer, our_time = timed(partial(ours, source, constants))
            their_answer, their_time = timed(partial(peer, **constants))
            assert answer in (None, Fraction(their_answer)), (name, answer, their_answer)
            group.append(ratio := NOT_SOLVED if answer is None else their_time / our_time)
            size = " ".join(map(str, constants.values()))
            times = f"{our_time * 1e3:10.2f}{their_time * 1e3:12.2f}"
            print(f"{name:20}{size:>16}{times}{ratio:8.2f}×", "NOT SOLVED" * (answer is None))
    ratios["all"] = ratios["small"] + ratios["large"]
    for name, group in ratios.items():
        mean, slower = statistics.geometric_mean(group), sum(ratio < 1 for ratio in group)
        print(f"{name}: geometric mean {mean:.2f}×, worst {min(group):.2f}×, {slower} under 1×")


def main(words):
    tuned = QUESTIONS + MORE_QUESTIONS + TABLE_QUESTIONS + POOL_QUESTIONS + GAMES
    compare("Tuned", [q for q in tuned if not words or any(word in q[0] for word in words)])
    if not words:
        compare("Untuned", UNTUNED)


if __name__ == "__main__":
    main(sys.argv[1:])
