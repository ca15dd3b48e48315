"""Chooses the engine that answers a model: the exact solver if it can, or else the simulator."""

from dataclasses import dataclass

from quizapp.model.exact.budget import SOLVE_STEPS, Allowance, NotExact, TooManyStates
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.program import Program
from quizapp.solver.numbers import Number


@dataclass(frozen=True)
class Solved:
    value: Number
    steps: float = 0  # those that solving took


@dataclass(frozen=True)
class MustSimulate:
    reason: str  # reads on from "because"
    steps: float = 0  # those spent before giving up
    is_out_of_steps: bool = False  # whether more of them might give an answer


def choose_engine(program: Program, steps: int = SOLVE_STEPS) -> Solved | MustSimulate:
    """The exact answer, if it can be had in so many steps. Raises ModelError."""
    allowance = Allowance(steps)
    try:
        value = solve_exactly(program, allowance)
        deciding = program.best_play.steps if program.best_play else 0
        return Solved(value, steps - allowance.left + deciding)
    except NotExact as error:
        return MustSimulate(error.reason, steps - allowance.left, isinstance(error, TooManyStates))
