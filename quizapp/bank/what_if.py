"""Change one of a variant's parameters and hold the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import chain
from random import Random
from typing import Any

from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.parameters import Axis, Params, agrees, describe
from quizapp.bank.problem import Task
from quizapp.bank.values import as_float
from quizapp.bank.variant import Variant, bare_variant, read_pins
from quizapp.solver.numbers import Number

MOST_STOPS = 40


class Slider:
    """Steps through the values of one parameter, or through the rows of `cases`."""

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

    @property
    def label(self) -> str:
        """Such as `n=4`. A row's words are left out if it has numbers."""
        numbers = {name: p for name, p in self.here.items() if not isinstance(p.value, str)}
        return describe(numbers or self.here)

    def turned(self, step: int) -> Variant | None:
        """The nearest allowed variant in that direction, with the rest held if that can be done."""
        ahead = self._stops[self._index + 1 :] if step > 0 else self._stops[: self._index][::-1]
        return next(filter(None, chain(map(self._at, ahead), map(self._refitted, ahead))), None)

    def set_to(self, text: str) -> Variant:
        """The variant with a typed value, which may break `where` if a model can check the key."""
        problem = self._variant.problem
        params = self._variant.params | read_pins(problem, {self.axis.names[0]: text})
        with _reported_as_no_value(params):
            if not (self._variant.key.claims or problem.space.allows(params)):
                raise BankError(f"This problem needs {problem.spec['where'].strip()}.")
            return self._drawn(params)

    def sweep(self) -> tuple[list[tuple[float, float]], tuple[float, float]]:
        """The key at each of the problem's own stops, and the point where the slider stands."""
        points = {
            index: (index + 1 if self.axis.is_rows else self._value(stop), _height(variant))
            for index, stop in enumerate(self._stops)
            if (variant := self._at(stop))
        }
        plotted = {index: (as_float(x), as_float(y)) for index, (x, y) in points.items()}
        line = [point for at, point in plotted.items() if self.axis.offers(self._stops[at])]
        return line, plotted[self._index]

    def _drawn(self, params: Params) -> Variant:
        return bare_variant(self._variant.problem, params, self._variant.task)

    def _value(self, stop: Params) -> Any:
        return stop[self.axis.names[0]].value

    def _at(self, stop: Params) -> Variant | None:
        if agrees(stop, self.here):
            return self._variant
        problem, params = self._variant.problem, self._variant.params | stop
        try:
            return self._drawn(params) if problem.space.allows(params) else None
        except ProblemError:
            return None

    def _refitted(self, stop: Params) -> Variant | None:
        problem = self._variant.problem
        try:
            return self._drawn(problem.space.draw(Random(0), stop))
        except ProblemError:
            return None


@contextmanager
def _reported_as_no_value(params: Params) -> Iterator[None]:
    """At numbers that the learner chose, a formula that fails is no fault of the problem."""
    try:
        yield
    except ProblemError as error:
        cause = error.message.rstrip(".")
        raise BankError(f"The formula has no value at {describe(params)} ({cause}).") from None


def other_part(variant: Variant, task: Task) -> Variant:
    """Another part of the same problem, with the same numbers."""
    with _reported_as_no_value(variant.params):
        return bare_variant(variant.problem, variant.params, task)


def _height(variant: Variant) -> Number:
    """What is plotted: the key, or an interval's width."""
    first, *others = variant.key.plotted
    return Fraction(others[-1]) - Fraction(first) if others else first


def with_numbers(variant: Variant) -> Variant:
    """The variant with values in place of any symbols, so that there is something to move."""
    if not variant.symbols:
        return variant
    return bare_variant(variant.problem, variant.params, variant.task)


def sliders(variant: Variant) -> list[Slider]:
    """One for each axis. Single parameters come first, since they make the better plot."""
    axes = sorted(variant.problem.space.axes, key=lambda axis: axis.is_rows)
    return [Slider(variant, axis) for axis in axes]


def is_usual(variant: Variant) -> bool:
    """Whether the problem could really be asked with these numbers, and so has been verified."""
    space = variant.problem.space
    try:
        return all(axis.offers(variant.params) for axis in space.axes) and space.allows(
            variant.params
        )
    except ProblemError:
        return False
