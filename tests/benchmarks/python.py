"""How much sooner `solve` reaches three good digits than CPython running the same story.

    python -m tests.benchmarks.python

Three good digits are a 95% interval within half a unit of the third. CPU times are measured on
fewer trials and scaled up to the number needed. Ours include parsing, the attempt at an exact
answer, and the short simulation that `solve` puts beside one.
"""

import math
import statistics
from time import process_time

from quizapp.model.engines import choose_engine
from quizapp.model.program import bind
from quizapp.model.simulation.simulate import simulate
from quizapp.model.solving import solve_model
from quizapp.model.syntax.source import Model
from tests.model import cpython
from tests.model.test_python import HERE, ONLY_SIMULATED, answer_of

SECONDS = 0.5
FEWEST_TRIALS = 1_000


def in_cpython(source):
    """The seconds and the trials that it needs."""
    trial, outcomes, trials, start = cpython.as_function(source), [], 0, process_time()
    while process_time() - start < SECONDS:
        for _ in range(1_000):
            try:  # noqa: SIM105
                outcomes.append(trial())
            except cpython.Discarded:
                pass
        trials += 1_000
    each = (process_time() - start) / trials
    margin = 10 ** (math.floor(math.log10(answer_of(source))) - 2) / 2
    needed = 1.96**2 * statistics.pvariance(map(float, outcomes)) / margin**2
    needed = max(math.ceil(needed * trials / len(outcomes)), FEWEST_TRIALS)
    return needed * each, needed


def in_quizapp(name, source, needed):
    start = process_time()
    program = bind(Model(source), {})
    if name not in ONLY_SIMULATED:
        assert solve_model(program).exact == answer_of(source)
        return process_time() - start
    choose_engine(program)
    tried = process_time()
    trials = simulate(program, trials=needed, threads=1, steps=1e9).trials
    return tried - start + (process_time() - tried) * needed / trials


def compare(folder):
    ratios = {}
    print(f"{folder:26}{'trials':>12}{'CPython s':>11}{'ours s':>9}{'ratio':>10}")
    for path in sorted((HERE / folder).glob("*.model")):
        name, source = path.stem, path.read_text(encoding="utf-8")
        theirs, needed = in_cpython(source)
        ours = in_quizapp(name, source, needed)
        ratios[name] = theirs / ours
        how = "" if name in ONLY_SIMULATED else "  exact"
        print(f"{name:26}{needed:12,}{theirs:11.3f}{ours:9.3f}{ratios[name]:9.2f}×{how}")
    worst = ", ".join(f"{name} {ratios[name]:.2f}×" for name in sorted(ratios, key=ratios.get)[:3])
    print(f"geometric mean {statistics.geometric_mean(ratios.values()):.1f}×; worst {worst}\n")


if __name__ == "__main__":
    solve_model(bind(Model("return len({die(), die()})"), {}))  # imports are not timed
    compare("python")
    compare("stories")
