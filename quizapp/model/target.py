"""The value that a model is expected to give, and the scale on which a gap is measured."""

from fractions import Fraction
from typing import NamedTuple

from quizapp.solver.numbers import Number
from quizapp.solver.tolerance import Tolerance, same_number


class Target(NamedTuple):
    key: Number
    slack: Number = 0  # how far off an approximate key may be
    is_probability: bool = False

    @property
    def scale(self) -> Fraction:
        """The size of the key; or, as in marking, a probability's distance from 0 or 1."""
        key = Fraction(self.key)
        return min(key, 1 - key) if self.is_probability and 0 <= key <= 1 else abs(key)

    def gap(self, value: Number) -> Fraction:
        return abs(Fraction(self.key) - Fraction(value))

    def equals(self, value: Number) -> bool:
        """Exactly, or as nearly as a float among the two can show."""
        if not same_number(self.key, value):
            return False
        is_near_one = self.is_probability and 1 / 2 < self.key <= 1
        rounding = Tolerance.TWO_ROUTES * (1 - self.key if is_near_one else 0) + Tolerance.ONE_TRIAL
        return not is_near_one or self.gap(value) <= rounding
