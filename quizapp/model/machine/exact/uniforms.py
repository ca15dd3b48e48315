"""A uniform number that is only compared with fractions, so that each comparison is a coin flip."""

from fractions import Fraction
from typing import Any

from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.outcomes import rational
from quizapp.model.machine.exact.forks import Fork, Options
from quizapp.model.machine.exact.totals import RATIONAL
from quizapp.model.machine.runtime.operators import COMPARISONS
from quizapp.model.machine.runtime.values import Builtin, Record, StandIn, concrete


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
            raise Fork(self, lambda _: self._sides(edge))
        inside = edge + (1 if edge <= self.low else -1)
        return builtin(*(inside if arg is self else edge for arg in args))

    def _sides(self, edge: Any) -> Options:
        below = rational(Fraction(edge - self.low) / (self.high - self.low))
        return [
            (lambda copy: setattr(copy, "high", edge), below),
            (lambda copy: setattr(copy, "low", edge), 1 - below),
        ]
