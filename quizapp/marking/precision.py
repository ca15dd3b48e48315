"""How one value stands to another: equal, rounded, cut off or merely near. All of it is exact."""

import math
from fractions import Fraction

from quizapp.solver.numbers import Number
from quizapp.solver.tolerance import Tolerance, same_number

NEAR = Fraction(5, 1000)
NOT_FAR = Fraction(2, 100)

FLOAT_ERROR = Fraction(Tolerance.TYPED_ANSWER.value)
_SIMPLE_DENOMINATOR = 10_000


def exact(x: Number) -> Fraction:
    """`x` as a fraction. A float that is a simple fraction but for its rounding becomes that."""
    value = Fraction(x)
    if isinstance(x, float):
        simple = value.limit_denominator(_SIMPLE_DENOMINATOR)
        if abs(simple - value) <= FLOAT_ERROR * abs(value):
            return simple
    return value


def equal(a: Number, b: Number) -> bool:
    """Whether two values are the same, as far as any float among them can tell."""
    return same_number(a, b, Tolerance.TYPED_ANSWER) or (_is_zero(a) and _is_zero(b))


def _is_zero(x: Number) -> bool:
    """Floats that should cancel leave a tiny value of only a few bits, such as 2^-51."""
    if isinstance(x, float):
        return abs(x) < FLOAT_ERROR and x.as_integer_ratio()[0].bit_length() <= 12
    return x == 0


def significant_digits(x: Fraction) -> int | None:
    """The digits of `x` without leading or trailing zeros, or None if there are more than 40."""
    if not x:
        return 0
    digits = abs(x) / Fraction(10) ** (_magnitude(x) - 39)
    return len(str(digits.numerator).rstrip("0")) if digits.denominator == 1 else None


def rounded_digits(value: Fraction, truth: Fraction) -> int:
    """How many digits `value` has if it is `truth` rounded, with ties either way; else 0."""
    digits, unit = _last_place(value, truth)
    return digits if digits and 2 * abs(value - truth) <= unit else 0


def cut_digits(value: Fraction, truth: Fraction) -> int:
    """How many digits `value` has if it is `truth` cut off; else 0."""
    digits, unit = _last_place(value, truth)
    return digits if digits and math.trunc(truth / unit) * unit == value else 0


def _last_place(value: Fraction, truth: Fraction) -> tuple[int, Fraction]:
    """The digits of `value`, and the worth of the last place of `truth` written to that many."""
    digits = significant_digits(value)
    if not digits or not truth:
        return 0, Fraction(0)
    unit = Fraction(10) ** (_magnitude(truth) - digits + 1)
    return (digits, unit) if (value / unit).denominator == 1 else (0, unit)


def _magnitude(x: Fraction) -> int:
    """The power of ten of the first digit of `x`."""
    guess = round(math.log10(abs(x.numerator)) - math.log10(x.denominator))
    return guess if abs(x) >= Fraction(10) ** guess else guess - 1
