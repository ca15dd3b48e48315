"""Arithmetic and comparison: exact wherever the result is rational, and right to 12 digits if not.

An irrational result is a `Computable`: comparing or rounding it takes as many digits as needed.
Other packages import the solver's basic types and limits from here too.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from quizapp.solver.budget import (
    CHEAP_BITS,
    MAX_STEPS,
    Budget,
    checked,
    expect_digits,
    spend,
    spend_on,
)
from quizapp.solver.computable import Computable, Operation
from quizapp.solver.estimates import approximate, nearest_float
from quizapp.solver.values import (
    MAX_DIGITS,
    FloatOverflow,
    FormulaError,
    Number,
    TooLarge,
    TooManyDigits,
    Value,
    as_number,
)

__all__ = [
    "MAX_DIGITS",
    "MAX_STEPS",
    "Budget",
    "FormulaError",
    "Number",
    "TooLarge",
    "TooManyDigits",
    "Value",
    "as_number",
    "checked",
    "expect_digits",
    "spend",
    "spend_on",
]

PI = approximate("pi")
E = approximate("exp", 1)

_ROOT_STEPS = 24
_MOST_ROOT_POWER = 32
_HALF = Fraction(1, 2)
_RATIONAL = (int, Fraction)


def to_float(x: Number) -> float:
    try:
        return float(checked(float(x)))
    except OverflowError:
        raise FloatOverflow from None


def _approximate_if_too_long(operation: Operation, a: Number, b: Number) -> Number:
    """Stands in for a rational that has too many digits, such as (1 + 1e-18)^1e18."""
    try:
        return approximate(operation, a, b)
    except FloatOverflow:
        raise TooManyDigits from None


def _exactly(operation: Operation, exact: Callable[[Any, Any], Number], a: Any, b: Any) -> Number:
    try:
        result = checked(exact(a, b))
    except TooManyDigits:
        return _approximate_if_too_long(operation, a, b)
    if type(result) is int and type(b) is Fraction:
        spend_on(b)  # long fractions may have cancelled
    return result


def add(a: Number, b: Number) -> Number:
    if type(a) is int is type(b):
        return checked(a + b)
    if type(a) not in _RATIONAL or type(b) not in _RATIONAL:
        a, b = as_number(a), as_number(b)
        if isinstance(a, float) or isinstance(b, float):
            return _add_inexact(*((b, a) if isinstance(a, float) else (a, b)))
    return _exactly("+", operator.add, a, b)


def _add_inexact(a: Number, b: Number) -> Number:
    """Any rational is `a`, which is where `Computable.split` looks for it."""
    if not a:
        return b
    if type(b) is Computable and b.operation == "+":
        a_offset, a_rest = a.split() if type(a) is Computable else (a, 0)
        b_offset, b_rest = b.split()
        if b_offset and a_offset == -b_offset and type(a) is not float:
            return add(a_rest, b_rest)  # 1 - Phi(z) is the tail itself, however small
    return approximate("+", a, b)


def subtract(a: Number, b: Number) -> Number:
    return checked(a - b) if type(a) is int is type(b) else add(a, -as_number(b))


def negate(x: Number) -> Number:
    return checked(-as_number(x))


def magnitude(x: Number) -> Number:
    return checked(-x if (x := as_number(x)) < 0 else x)


def _is_short(x: int | Fraction) -> bool:
    return x.numerator.bit_length() < CHEAP_BITS > x.denominator.bit_length()


def _square(x: Number) -> int | Fraction | None:
    """The square of a rational or of a square root, if that is short."""
    square = x.square if type(x) is Computable else None if isinstance(x, float) else x * x
    return square if square and _is_short(square) else None


def _scale(operation: Operation, exact: Callable[[Any, Any], Number], a: Any, b: Any) -> Number:
    """Multiply or divide, by way of the squares if there are only roots and rationals."""
    if not (isinstance(a, float) or isinstance(b, float)):
        return _exactly(operation, exact, a, b)
    if not (a and b):
        return 0
    if type(b) is int and b == 1:
        return checked(a)
    has_root = (type(a) is Computable and a.square) or (type(b) is Computable and b.square)
    if has_root and (a_square := _square(a)) and (b_square := _square(b)):
        size = power(exact(a_square, b_square), _HALF)
        return size if (a < 0) == (b < 0) else -size
    return approximate(operation, a, b)


def multiply(a: Number, b: Number) -> Number:
    if type(a) in _RATIONAL and type(b) in _RATIONAL:
        return _exactly("*", operator.mul, a, b)
    return _scale("*", operator.mul, as_number(a), as_number(b))


def _divisor(b: Number) -> Number:
    if not (b := as_number(b)):
        raise FormulaError("division by zero")
    spend_on(b)
    return b


def _ratio(a: int | Fraction, b: int | Fraction) -> Fraction:
    return Fraction(a, b) if type(a) is int is type(b) else Fraction(a) / b


def divide(a: Number, b: Number) -> Number:
    spend_on(a)
    return _scale("/", _ratio, as_number(a), _divisor(b))


def floor_divide(a: Number, b: Number) -> int:
    if type(a) is int is type(b) and b:
        spend_on(a)
        return a // b
    return floor(divide(a, b))


def modulo(a: Number, b: Number) -> Number:
    if type(a) in _RATIONAL and type(b) in _RATIONAL:
        spend_on(a)
        return checked(a % _divisor(b))
    return subtract(a, multiply(b, floor_divide(a, b)))


def compare(a: Number, b: Number) -> int:
    """-1, 0 or 1 as a is below, equal to or above b, however near they are."""
    if isinstance(a, float) or isinstance(b, float):
        x, y = nearest_float(a), nearest_float(b)
        is_near = math.isclose(x, y, rel_tol=1e-11, abs_tol=1e-280)
        a, b = (0 if a is b else subtract(a, b), 0) if is_near else (x, y)
    return (a > b) - (a < b)


def floor(x: Number) -> int:
    if not isinstance(x := as_number(x), float):
        return math.floor(x)
    nearest = round(x)
    # A large Computable gives up its digits about 12 at a time.
    while abs(x) > 1e9 and not -1 < (rest := subtract(x, nearest)) < 1:
        nearest += round(rest)
    return nearest - (compare(x, nearest) < 0)


def ceil(x: Number) -> int:
    return -floor(-as_number(x))


def as_integer(x: Number) -> int | None:
    """The whole number that x equals, if any."""
    if not isinstance(x, float):
        return x.numerator if x.denominator == 1 else None
    below = floor(x)
    return None if compare(x, below) else below


def _whole_root(n: int, degree: int) -> int | None:
    """The whole number whose power is n, if there is one."""
    if n < 2:
        return n
    if degree >= n.bit_length():
        return None
    if degree == 2:
        root = math.isqrt(n)
    else:
        # Newton's method, from a float's estimate that is just too high.
        bits = math.log2(n) / degree
        shift = max(0, int(bits) - 50)
        root = (int(2 ** (bits - shift) * (1 + 1e-9)) + 1) << shift
        while (nearer := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
            spend_on(n)
            root = nearer
    return root if root**degree == n else None


def _whole_power(base: int | Fraction, exponent: int) -> Number:
    """Of a positive base."""
    height = max(base.numerator, base.denominator)
    try:
        expect_digits(min(abs(exponent), 10 * MAX_DIGITS) * math.log10(height))
        return checked(base**exponent if exponent >= 0 else Fraction(base) ** exponent)
    except TooManyDigits:
        return _approximate_if_too_long("^", base, exponent)


def power(a: Number, b: Number) -> Number:
    a, b = as_number(a), as_number(b)
    if not a and b < 0:
        raise FormulaError("division by zero")
    if not (a and b) or (a == 1 and not isinstance(a, float)):
        return 1 if a or not b else 0
    if a < 0:
        return _power_of_negative(a, b)
    if isinstance(b, float):
        return approximate("^", a, b)
    if isinstance(a, float):
        if type(a) is Computable and a.square and abs(b.numerator) <= _MOST_ROOT_POWER:
            return power(a.square, Fraction(b, 2))
        return approximate("^", a, b)
    return _whole_power(a, b.numerator) if b.denominator == 1 else _root(a, Fraction(b))


def _power_of_negative(a: Number, b: Number) -> Number:
    exponent = as_integer(b) if isinstance(b, float) else b
    if exponent is None or exponent.denominator % 2 == 0:
        raise FormulaError("this root of a negative number is not a real number")
    size = power(-a, exponent)
    return -size if exponent.numerator % 2 else size


def _root(base: int | Fraction, exponent: Fraction) -> Number:
    spend(_ROOT_STEPS)
    spend_on(base)
    numerator, degree = exponent.as_integer_ratio()
    top = _whole_root(base.numerator, degree)
    if top and (bottom := _whole_root(base.denominator, degree)):
        return _whole_power(Fraction(top, bottom), numerator)
    root = approximate("^", base, exponent)
    if type(root) is Computable and degree == 2 and abs(numerator) <= _MOST_ROOT_POWER:
        root.square = Fraction(base) ** numerator if _is_short(base) else None
    return root
