"""A draw that was put off until the model looked at it."""

from collections.abc import Callable
from typing import Any

from flint import fmpq

from quizapp.model.exact.budget import Allowance
from quizapp.model.machine.runtime.values import StandIn, Undecided

# Each settles a copy of the stand-in in one way, and has its probability.
Options = list[tuple[Callable[[Any], None], fmpq]]


class Fork(Undecided):
    def __init__(self, stand_in: StandIn, options: Callable[[Allowance], Options]) -> None:
        super().__init__(stand_in)
        self.options = options
