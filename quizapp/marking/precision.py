"""How one value stands to another: equal, rounded, cut off or merely near. All of it is exact."""

import math
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from quizapp.solver.computable import Computable
from quizapp.solver.numbers import Number, TooLarge, subtract
from quizapp.solver.tolerance import Tolerance, same_number

NEAR = Fraction(5, 1000)
NOT_FAR = Fraction(2, 100)

FLOAT_ERROR = Fraction(Tolerance.TYPED_ANSWER.value)
_SIMPLE_DENOMINATOR = 10_000


def exact(x: Number) -> Fraction:
    """`x` as a fraction. A float that is a simple fraction but for its rounding becomes that."""
    if _is_nearly_one(x):
        with suppress(TooLarge):
            return 1 - Fraction(subtract(1, x))
    value = Fraction(x)
    if isinstance(x, float):
        simple = value.limit_denominator(_SIMPLE_DENOMINATOR)
        if abs(simple - value) <= FLOAT_ERROR * abs(value):
            return simple
    return value


def check_size(*values: Number) -> None:
    """Raises TooLarge for a value too near 0 to be written out, such as exp(-100000)."""
    for value in values:
        value.as_integer_ratio()


def equal(a: Number, b: Number) -> bool:
    """Whether two values are the same, as far as any float among them can tell."""
    has_plain_float = type(a) is float or type(b) is float
    if (_is_nearly_one(a) or _is_nearly_one(b)) and not has_plain_float:
        with suppress(TooLarge):
            return same_number(subtract(1, a), subtract(1, b), Tolerance.TYPED_ANSWER)
    return same_number(a, b, Tolerance.TYPED_ANSWER)


def _is_nearly_one(x: Number) -> bool:
    """For a value such as Phi(9), what matters is its distance from 1, which it can still give."""
    return isinstance(x, Computable) and 1 - 1e-6 < x <= 1


def significant_digits(x: Fraction) -> int | None:
    """The digits of `x` without leading or trailing zeros, or None if there are more than 40."""
    if not x:
        return 0
    top, bottom = _shifted(abs(x.numerator), x.denominator, 39 - _magnitude(x))
    digits, remainder = divmod(top, bottom)
    return None if remainder else len(str(digits).rstrip("0"))


class LastDigit(NamedTuple):
    """How precisely a number was written."""

    worth: Fraction  # 1/100 for both 0.80 and 80%
    zeros: int = 0  # those that end a whole number, and may only fill places, as in 16600

    @classmethod
    def of(cls, digits: str) -> "LastDigit":
        whole, _, decimals = digits.partition(".")
        zeros = 0 if decimals else len(whole) - len(whole.rstrip("0"))
        return cls(Fraction(1, 10 ** len(decimals)), zeros)

    def times(self, factor: Fraction) -> "LastDigit":
        return LastDigit(self.worth * factor, self.zeros)


def last_digit_of(value: Fraction) -> LastDigit | None:
    """For a value that was worked out and not written: its last digit that is not zero."""
    digits = significant_digits(value)
    return LastDigit(Fraction(10) ** (_magnitude(value) - digits + 1)) if digits else None


def rounded_digits(value: Fraction, truth: Fraction, last: LastDigit | None) -> int:
    """How many digits of `truth` are kept if `value` is it rounded, ties either way; else 0."""
    if not (last and value and truth) or (error := 2 * abs(value - truth)) > last.worth:
        return 0
    # Rounding 0.096 up to 0.1 moves every digit one place along.
    kept = _digits_down_to(last.worth, truth)
    carried = _digits_down_to(last.worth, value) > kept and 10 * error <= last.worth
    return _digits_down_to(last.worth / 10, truth) if carried else kept


def digits_before_zeros(value: Fraction, truth: Fraction, last: LastDigit | None) -> int:
    """As `rounded_digits`, but final zeros may only fill places: 16600 keeps three of 16588."""
    if not (last and last.zeros):
        return rounded_digits(value, truth, last)
    # The last digit that counts can be no finer than the error.
    finest = max(_magnitude(value - truth, last.worth), 0) if value != truth else 0
    places = range(min(finest, last.zeros), min(finest + 2, last.zeros) + 1)
    return max(rounded_digits(value, truth, LastDigit(last.worth * 10**n)) for n in places)


def cut_digits(value: Fraction, truth: Fraction, last: LastDigit | None) -> int:
    """How many digits of `truth` are kept if `value` is it cut off; else 0."""
    is_cut = last and value and math.trunc(truth / last.worth) * last.worth == value
    return _digits_down_to(last.worth, truth) if last and is_cut else 0


def _digits_down_to(worth: Fraction, x: Fraction) -> int:
    return max(_magnitude(x, worth) + 1, 0)


def _magnitude(x: Fraction, unit: Fraction | int = 1) -> int:
    """The power of ten of the first digit of x/unit, in whole numbers since Fractions are slow."""
    top, bottom = abs(x.numerator) * unit.denominator, x.denominator * unit.numerator
    guess = round(math.log10(top) - math.log10(bottom))
    top, bottom = _shifted(top, bottom, -guess)
    return guess if top >= bottom else guess - 1


def _shifted(top: int, bottom: int, places: int) -> tuple[int, int]:
    """top/bottom times 10^places."""
    return (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)
