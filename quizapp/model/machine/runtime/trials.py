"""Runs one trial to its end, with draws from the caller."""

from collections.abc import Callable, Sequence
from typing import Any

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import give_way
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import (
    OutOfSteps,
    Returned,
    Stack,
    advance,
    line_of,
    resume,
)
from quizapp.model.machine.runtime.values import NUMBERS, SEQUENCES, StandIn, concrete, describe
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.solver.numbers import Budget, FormulaError, spend

_DRAW_STEPS = 10

# Answers a request: with a number for each of its rows, or with places in its population.
Answer = Callable[[Request], Sequence[Any]]


def run_trial(
    stack: Stack, report: str, answer: Answer, budget: Budget, request: Request | None = None
) -> tuple[Any, ...] | None:
    """The trial's outcomes, or None if `given` discards it. Raises ModelError.

    `budget` must have been entered, and the trial may use all the steps that it has left.
    `request` is any at which the trial is already waiting.
    """
    give_way()
    stop = request or advance(stack, budget)
    while type(stop) is Request:
        try:
            spend(_DRAW_STEPS)
            resume(stack, stop.result(answer(stop)))
        except FormulaError as error:
            line = line_of(stack, pending=True)
            raise OutOfSteps(line) if budget.left < 0 else ModelError(str(error), line) from None
        stop = advance(stack, budget)
    return outcomes_of(stop, report, stack) if type(stop) is Returned else None


def outcomes_of(returned: Returned, report: str, stack: Stack) -> tuple[Any, ...]:
    """Each is a number or a stand-in."""
    values = (returned.value,)
    if report in PAIRED_REPORTS:
        if type(pair := concrete(returned.value)) not in SEQUENCES or len(pair) != 2:
            raise ModelError(f"the report `{report}` needs two values: return x, y", line_of(stack))
        values = tuple(pair)
    for value in values:
        if type(value) not in NUMBERS and not (isinstance(value, StandIn) and value.is_number):
            advice = ": use all(), any() or sum()" if type(value) in SEQUENCES else ""
            message = f"the outcome must be a number, True or False, not {describe(value)}{advice}"
            raise ModelError(message, line_of(stack))
    return values
