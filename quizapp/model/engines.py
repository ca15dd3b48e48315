"""Chooses the engine that answers a model: the exact solver if it can, or else the simulator."""

from dataclasses import dataclass

from quizapp.model.checker.program import Program
from quizapp.model.exact.budget import SOLVE_STEPS, NotExact
from quizapp.model.exact.solve import solve_exactly
from quizapp.solver.numbers import Number


@dataclass(frozen=True)
class Solved:
    value: Number


@dataclass(frozen=True)
class MustSimulate:
    reason: str  # reads on from "because"


def choose_engine(program: Program, steps: int = SOLVE_STEPS) -> Solved | MustSimulate:
    """The exact answer, if it can be had in so many steps. Raises ModelError."""
    try:
        return Solved(solve_exactly(program, steps))
    except NotExact as error:
        return MustSimulate(error.reason)
