"""The limits on a formula's work and on the size of its numbers. A step is about a microsecond."""

import math
from contextvars import ContextVar
from fractions import Fraction

from quizapp.solver.values import MAX_DIGITS, FloatOverflow, Number, TooLarge, TooManyDigits

MAX_STEPS = 5_000_000
CHEAP_BITS = 256  # arithmetic on a number this short costs nothing extra

_TOO_LONG = 10**MAX_DIGITS
_FRACTION_STEPS = 4


class Budget:
    """A context in which all work counts towards one allowance.

    Inner ones share the outer's, unless they are given `steps` of their own. One that is entered
    again goes on with what it had left.
    """

    __slots__ = ("_token", "has_own_steps", "left", "steps")

    def __init__(self, steps: int | None = None) -> None:
        self.has_own_steps = steps is not None
        self.left = self.steps = MAX_STEPS if steps is None else steps

    def __enter__(self) -> "Budget":
        self._token = _budget.set(self) if self.has_own_steps or not _budget.get() else None
        return self

    @property
    def spent(self) -> int:
        """Zero for an inner budget, whose work is charged to the outer one."""
        return self.steps - self.left

    @property
    def share_used(self) -> float:
        return self.spent / self.steps

    def __exit__(self, *_: object) -> None:
        if self._token:
            _budget.reset(self._token)


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: int) -> None:
    """Pay for work before doing it. Outside a Budget, each payment has the whole allowance."""
    budget = _budget.get()
    if budget is None:
        left = MAX_STEPS - steps
    else:
        left = budget.left = budget.left - steps
    if left < 0:
        allowance = budget.steps if budget else MAX_STEPS
        raise TooLarge(f"this takes more than {allowance:,} steps to work out")


def spend_on(value: object) -> None:
    """Pay for reading the whole of a value, however long or deeply nested."""
    if type(value) is int:
        if (bits := value.bit_length()) > CHEAP_BITS:
            spend(1 + (bits >> 9) + (bits * bits >> 21))
    elif type(value) is Fraction:
        bits = value.numerator.bit_length() + value.denominator.bit_length()
        spend(_FRACTION_STEPS + (bits >> 8) + (bits * bits >> 22))
    elif isinstance(value, str):
        spend(len(value))
    elif isinstance(value, tuple):
        spend(len(value))
        for item in value:
            spend_on(item)


def expect_digits(digits: float) -> None:
    """Refuse a result by its estimated length, before it is worked out."""
    if digits > MAX_DIGITS + 1:
        raise TooManyDigits


def checked(x: Number) -> Number:
    """Return a result in its simplest type, having checked its size and paid for it."""
    if type(x) is int and x.bit_length() <= CHEAP_BITS:
        return x
    if isinstance(x, float):
        if math.isfinite(x):
            return x or 0.0  # never minus zero
        raise FloatOverflow
    numerator, denominator = x.as_integer_ratio()
    if abs(numerator) >= _TOO_LONG or denominator >= _TOO_LONG:
        raise TooManyDigits
    result = numerator if denominator == 1 else x
    spend_on(result)
    return result
