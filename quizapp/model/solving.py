"""Answers a model by both routes: exactly where that is possible, and by simulation."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from quizapp.model.engines import MustSimulate, Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.limits import DEFAULT_TRIALS
from quizapp.model.program import Program
from quizapp.solver.numbers import Number

if TYPE_CHECKING:
    from quizapp.model.simulation.estimate import Estimate


class Solution(NamedTuple):
    report: str
    exact: Number | None
    estimate: "Estimate | None"
    warnings: list[str]

    @property
    def has_an_answer(self) -> bool:
        estimate = self.estimate
        return self.exact is not None or bool(estimate and (estimate.kept or estimate.unfinished))


def solve_model(
    program: Program,
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    only: str | None = None,
    on_progress: Callable[[int], None] | None = None,
    on_exact: Callable[[Solution], None] | None = None,
) -> Solution:
    """Raises ModelError. `only` is `exact` or `simulation`."""
    exact = estimate = None
    warnings = []
    match None if only == "simulation" else choose_engine(program):
        case Solved(value):
            exact = value
        case MustSimulate(reason):
            warnings.append(f"there is no exact answer, because {reason}")
    if on_exact and exact is not None:
        on_exact(Solution(program.report, exact, None, warnings))
    if only != "exact":
        from quizapp.model.simulation.simulate import simulate  # brings in NumPy

        try:
            estimate = simulate(program, trials=trials, seed=seed, on_progress=on_progress)
            warnings += estimate.warnings
        except ModelError as error:
            if exact is None:
                raise
            warnings.append(f"there is no simulation, because {error.message}")
    return Solution(program.report, exact, estimate, warnings)
