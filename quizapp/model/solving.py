"""Answers a model by both routes: exactly where that is possible, and by simulation."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from quizapp.model.decisions.table import Table
from quizapp.model.engines import MustSimulate, Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import SOLVE_STEPS
from quizapp.model.limits import DEFAULT_STEPS, DEFAULT_TRIALS
from quizapp.model.program import Program
from quizapp.solver.numbers import Number

if TYPE_CHECKING:
    from quizapp.model.simulation.estimate import Estimate

_CHECK_STEPS = 60_000_000  # on the machine, which can be slow, beside an exact answer
_TABLE_RUNS = 4  # a table may do the work of so many single runs
_LEAST_SHARE = 0.05


class Solution(NamedTuple):
    report: str
    exact: Number | None
    estimate: "Estimate | None"
    warnings: list[str]
    policy: Sequence[Table] | None = None  # where the model decides

    @property
    def has_an_answer(self) -> bool:
        estimate = self.estimate
        return self.exact is not None or bool(estimate and (estimate.kept or estimate.unfinished))


def solve_model(
    program: Program,
    *,
    trials: int | None = None,
    seed: int = 0,
    only: str | None = None,
    on_progress: Callable[[int], None] | None = None,
    rows: int = 1,
    on_exact: Callable[[Solution], None] | None = None,
) -> Solution:
    """Raises ModelError. `only` is `exact` or `simulation`.

    By default the trials are as many as take a few seconds at most. One of several `rows` of a
    table gets a share of that work, and is not simulated if it can be solved.
    """
    share = max(min(_TABLE_RUNS / rows, 1), _LEAST_SHARE)
    exact = estimate = None
    warnings = []
    policy = policy_of(program)
    match None if only == "simulation" else choose_engine(program, int(share * SOLVE_STEPS)):
        case Solved(value):
            exact = value
        case MustSimulate(reason):
            warnings.append(f"there is no exact answer, because {reason}")
    if on_exact and exact is not None:
        on_exact(Solution(program.report, exact, None, warnings, policy))
    if only != "exact" and (exact is None or rows == 1 or trials):
        from quizapp.model.simulation.simulate import simulate  # brings in NumPy

        is_a_check = exact is not None and not program.body
        steps = math.inf if trials else _CHECK_STEPS if is_a_check else share * DEFAULT_STEPS
        try:
            estimate = simulate(
                program,
                trials=trials or DEFAULT_TRIALS,
                seed=seed,
                on_progress=on_progress,
                steps=steps,
            )
            warnings += estimate.warnings
        except ModelError as error:
            if exact is None:
                raise
            warnings.append(f"there is no simulation, because {error.message}")
    return Solution(program.report, exact, estimate, warnings, policy)


def policy_of(program: Program) -> list[Table] | None:
    """A table for each decision, or None if the model makes none. Raises ModelError."""
    if not program.best_play:
        return None
    from quizapp.model.decisions.tabulating import tables_of  # brings in the machine

    return tables_of(program.best_play)
