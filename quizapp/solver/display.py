"""Numbers as text.

Everything goes through Decimal, since `str` refuses an int of more than 4,300 digits.
"""

from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from quizapp.solver.computable import Computable
from quizapp.solver.numbers import Number, TooLarge, subtract

_SHORT_NUMERATOR = 100_000
_SHORT_DENOMINATOR = 10_000
_MOST_NINES = 12
_MOST_PLAIN_DIGITS = 15
_MOST_LEADING_ZEROS = 6


def format_number(x: Number) -> str:
    """A whole number, else a short fraction, else a decimal that is marked correct."""
    if not isinstance(x, float) and (
        x.denominator == 1
        or (abs(x.numerator) < _SHORT_NUMERATOR and x.denominator < _SHORT_DENOMINATOR)
    ):
        return format_exact(x)
    return format_rounded(x)


def format_rounded(x: Number) -> str:
    """A decimal that is marked correct, or for a value very near 1, its distance from 1."""
    if not isinstance(x, float) and _leading_nines(x) > _MOST_NINES:
        return f"1 - {format_decimal(1 - x)}"
    return _short_of_one(x, 4) or format_decimal(x)


def format_exact(x: Number) -> str:
    """A rational in full, such as 244/495; any other number to 12 digits."""
    if isinstance(x, float):
        return _short_of_one(x, 12) or _to_digits(x, 12)
    numerator = str(Decimal(x.numerator))
    return numerator if x.denominator == 1 else f"{numerator}/{Decimal(x.denominator)}"


def format_decimal(x: Number, digits: int = 4) -> str:
    """A decimal of so many significant digits, without trailing zeros.

    Digits before the point are all kept, and so are those that tell 0.99997 from 1.
    """
    if 1 <= (size := abs(Fraction(x))) < 10**_MOST_PLAIN_DIGITS:
        digits = max(digits, len(str(int(size))) + (digits > 3))
    return _to_digits(x, digits + min(max(_leading_nines(x) - 1, 0), _MOST_NINES + 3))


def terminating_decimal(x: int | Fraction) -> str | None:
    """All the digits of x, such as 3.208, or None if they never end."""
    places = x.denominator.bit_length()
    if pow(10, places, x.denominator):
        return None
    return f"{_rounded(x, x.numerator.bit_length() + places):f}"


def _short_of_one(x: Number, digits: int) -> str | None:
    """Phi(9) as `1 - 1.129e-19`, since its own digits are all nines."""
    with suppress(TooLarge):
        if isinstance(x, Computable) and 1 - 1e-11 < x <= 1 and (gap := subtract(1, x)) > 0:
            return f"1 - {_to_digits(gap, digits)}"
    return None


def _leading_nines(x: Number) -> int:
    return -_rounded(1 - Fraction(x), 4).adjusted() - 1 if 0.9 < x < 1 else 0


def _rounded(x: Number, digits: int) -> Decimal:
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    return context.divide(*x.as_integer_ratio()).normalize(context)


def _to_digits(x: Number, digits: int) -> str:
    rounded = _rounded(x, digits)
    if -_MOST_LEADING_ZEROS <= rounded.adjusted() < _MOST_PLAIN_DIGITS:
        return f"{rounded:f}"
    return f"{rounded:e}".replace("e+", "e")
