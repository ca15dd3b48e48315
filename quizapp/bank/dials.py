"""Change one of a variant's parameters and hold the rest."""

from random import Random
from typing import Any

from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.space import Axis, Params, agrees
from quizapp.bank.values import as_float
from quizapp.bank.variant import Variant, read_pins, variant_of

MOST_STOPS = 40


class Dial:
    """One parameter, or the row of `cases`."""

    def __init__(self, variant: Variant, axis: Axis) -> None:
        self.axis = axis
        self._variant = variant
        self.here: Params = {name: variant.params[name] for name in axis.names}
        count = min(len(axis), MOST_STOPS)
        self._stops = [axis[step * (len(axis) - 1) // max(count - 1, 1)] for step in range(count)]
        if not any(agrees(stop, self.here) for stop in self._stops):
            self._stops.append(self.here)
        if not axis.is_rows:
            self._stops.sort(key=self._value)
        self._index = next(at for at, stop in enumerate(self._stops) if agrees(stop, self.here))

    def turned(self, step: int) -> Variant | None:
        """The nearest variant in that direction that the problem allows."""
        ahead = self._stops[self._index + 1 :] if step > 0 else self._stops[: self._index][::-1]
        return next(filter(None, map(self._at, ahead)), None)

    def set_to(self, text: str) -> Variant:
        """Any value that `where` allows, since an extreme case often lies outside the range."""
        problem = self._variant.problem
        params = self._variant.params | read_pins(problem, {self.axis.names[0]: text})
        if not problem.space.allows(params):
            raise BankError(f"This problem needs {problem.spec['where'].strip()}.")
        return variant_of(problem, params, Random(0))

    def sweep(self) -> tuple[list[tuple[float, float]], tuple[float, float]]:
        """The key at each stop, and the point where the dial stands."""
        points = {
            index: (index + 1 if self.axis.is_rows else self._value(stop), variant.key.value)
            for index, stop in enumerate(self._stops)
            if (variant := self._at(stop)) and variant.key
        }
        plotted = {index: (as_float(x), as_float(y)) for index, (x, y) in points.items()}
        return list(plotted.values()), plotted[self._index]

    def _value(self, stop: Params) -> Any:
        return stop[self.axis.names[0]].value

    def _at(self, stop: Params) -> Variant | None:
        if agrees(stop, self.here):
            return self._variant
        problem, params = self._variant.problem, self._variant.params | stop
        try:
            return variant_of(problem, params, Random(0)) if problem.space.allows(params) else None
        except ProblemError:
            return None


def dials(variant: Variant) -> list[Dial]:
    return [Dial(variant, axis) for axis in variant.problem.space.axes]
