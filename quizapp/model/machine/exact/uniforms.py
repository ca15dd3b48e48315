"""A uniform number that is only compared with fractions, so that each comparison is a coin flip."""

from typing import Any

from quizapp.model.exact.budget import NotExact
from quizapp.model.machine.exact.totals import RATIONAL
from quizapp.model.machine.runtime.operators import COMPARISONS
from quizapp.model.machine.runtime.values import Builtin, Record, StandIn, Undecided, concrete


class Fork(Undecided):
    """The number may be on either side of `edge`."""

    stand_in: "Uniform"

    def __init__(self, stand_in: "Uniform", edge: Any) -> None:
        super().__init__(stand_in)
        self.edge = edge


class Uniform(StandIn, Record):
    """Known so far to lie between `low` and `high`."""

    __slots__ = ("high", "low")
    is_number = True

    def __init__(self, low: Any, high: Any) -> None:
        self.low = low
        self.high = high

    def concrete(self) -> Any:
        raise NotExact("uniform() is continuous")

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if builtin.name not in COMPARISONS:
            return self.concrete()
        edge = concrete(args[1] if args[0] is self else args[0])
        if type(edge) not in RATIONAL:
            return self.concrete()
        if self.low < edge < self.high:
            raise Fork(self, edge)
        inside = edge + (1 if edge <= self.low else -1)
        return builtin(*(inside if arg is self else edge for arg in args))
