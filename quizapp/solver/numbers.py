"""Arithmetic that is exact wherever the result is rational, and bounded in size and work."""

import math
import operator
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

Number = int | Fraction | float
Value = Number | bool | str | tuple["Value", ...]

MAX_DIGITS = 10_000
MAX_STEPS = 2_000_000

_TOO_LONG = 10**MAX_DIGITS
_CHEAP_BITS = 256
_FRACTION_STEPS = 4
_ROOT_STEPS = 24
_MOST_ROOT_POWER = 32
_HALF = Fraction(1, 2)
_RATIONAL = (int, Fraction)


class FormulaError(ValueError):
    """A formula cannot be read or has no value. The message is fit for a user."""


class _Root(float):
    """An irrational square root that remembers its square, so that sqrt(2)^2 is exactly 2."""

    square: int | Fraction


class Budget:
    """A context in which all work counts towards one allowance. Inner ones share the outer's."""

    __slots__ = ("_token", "left")

    def __enter__(self) -> "Budget":
        self.left = MAX_STEPS
        self._token = None if _budget.get() else _budget.set(self)
        return self

    @property
    def spent(self) -> int:
        """Zero for an inner budget, whose work is charged to the outer one."""
        return MAX_STEPS - self.left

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
        raise FormulaError(f"this takes more than {MAX_STEPS:,} steps to work out")


def spend_on(value: object) -> None:
    """Pay for reading the whole of a value, however long or deeply nested."""
    if type(value) is int:
        if (bits := value.bit_length()) > _CHEAP_BITS:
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


def too_many_digits() -> FormulaError:
    return FormulaError(f"a step has more than {MAX_DIGITS:,} digits")


def expect_digits(digits: float) -> None:
    """Refuse a result by its estimated length, before it is worked out."""
    if digits > MAX_DIGITS + 1:
        raise too_many_digits()


def checked(x: Number) -> Number:
    """Return a result in its simplest type, having checked its size and paid for it."""
    if type(x) is int and x.bit_length() <= _CHEAP_BITS:
        return x
    if isinstance(x, float):
        if math.isfinite(x):
            return x or 0.0  # never minus zero
        raise FormulaError("a step that is not rational is too large (over 1e308)")
    numerator, denominator = x.as_integer_ratio()
    if abs(numerator) >= _TOO_LONG or denominator >= _TOO_LONG:
        raise too_many_digits()
    result = numerator if denominator == 1 else x
    spend_on(result)
    return result


def as_number(value: object) -> Number:
    """Return the value if it is a number, counting True as 1."""
    if isinstance(value, int):
        return int(value)
    if isinstance(value, (float, Fraction)):
        return value
    found = f"the word {value[:40]!r}" if isinstance(value, str) else "a list"
    raise FormulaError(f"expected a number but found {found}")


def _is_moderate(x: Number) -> bool:
    """Whether a float can stand in for the number."""
    if isinstance(x, float):
        return True
    return x.numerator.bit_length() < _CHEAP_BITS > x.denominator.bit_length()


def _apply(operation: Callable[[Any, Any], Number], a: Number, b: Number) -> Number:
    if type(a) in _RATIONAL and type(b) in _RATIONAL:
        result = checked(operation(a, b))
        if type(result) is int and type(b) is Fraction:
            spend_on(b)  # long fractions may have cancelled
        return result
    a, b = as_number(a), as_number(b)
    if not (isinstance(a, float) or isinstance(b, float)) or (_is_moderate(a) and _is_moderate(b)):
        spend(1)
        return checked(operation(a, b))
    # The rational side may be beyond a float's range while the result is within it.
    exact_a, exact_b = Fraction(a), Fraction(b)
    spend_on(exact_a)
    spend_on(exact_b)
    return to_float(operation(exact_a, exact_b))


def to_float(x: Number) -> float:
    try:
        return float(checked(float(x)))
    except OverflowError:
        return float(checked(math.inf))


def add(a: Number, b: Number) -> Number:
    return _apply(operator.add, a, b)


def subtract(a: Number, b: Number) -> Number:
    return _apply(operator.sub, a, b)


def _scale(operation: Callable[[Any, Any], Number], a: Number, b: Number) -> Number:
    """Multiply or divide, by way of the squares if there are only roots and rationals."""
    if type(a) is _Root or type(b) is _Root:
        squares = [_square(a), _square(b)]
        if all(square and _is_moderate(square) for square in squares):
            size = power(operation(*squares), _HALF)
            return size if (a < 0) == (b < 0) else negate(size)
    return _apply(operation, a, b)


def _square(x: Number) -> Fraction | None:
    if isinstance(x, _Root):
        return Fraction(x.square)
    return None if isinstance(x, float) else Fraction(as_number(x)) ** 2


def _root(value: float, square: int | Fraction) -> _Root:
    root = _Root(value)
    root.square = square
    return root


def negate(x: Number) -> Number:
    return _root(-x, x.square) if isinstance(x, _Root) else checked(-as_number(x))


def magnitude(x: Number) -> Number:
    return negate(x) if as_number(x) < 0 else checked(x)


def multiply(a: Number, b: Number) -> Number:
    return _scale(operator.mul, a, b)


def _divisor(b: Number) -> Number:
    if not as_number(b):
        raise FormulaError("division by zero")
    spend_on(b)
    return b


def divide(a: Number, b: Number) -> Number:
    spend_on(a)
    if isinstance(a, int) and isinstance(b, int):
        return _apply(Fraction, a, _divisor(b))
    return _scale(operator.truediv, a, _divisor(b))


def floor_divide(a: Number, b: Number) -> Number:
    if isinstance(a, int) and isinstance(b, int):
        return _apply(operator.floordiv, a, _divisor(b))
    return math.floor(divide(a, b))


def modulo(a: Number, b: Number) -> Number:
    spend_on(a)
    return _apply(operator.mod, a, _divisor(b))


def natural_log(x: Number) -> float:
    """The log of a positive number of any size, accurate near 1 too."""
    if isinstance(x, (int, float)):
        return math.log(x)
    if _HALF < x < 2:
        return math.log1p(x - 1)
    if abs(x.numerator.bit_length() - x.denominator.bit_length()) < 1000:
        return math.log(x)
    return math.log(x.numerator) - math.log(x.denominator)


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
    height = max(abs(base.numerator), base.denominator)
    if height == 1:
        return 1 if exponent == 0 or (base and exponent % 2 == 0) else int(base)
    expect_digits(min(abs(exponent), 10 * MAX_DIGITS) * math.log10(height))
    return checked(base**exponent if exponent >= 0 else Fraction(base) ** exponent)


def _float_power(base: Number, exponent: Number) -> float:
    """A power of a positive base, which may itself be beyond a float's range."""
    try:
        # A large power would magnify the error in rounding a base near 1 to a float.
        delicate = 0.99 < base < 1.01 and not -1 < exponent < 1
        if isinstance(base, float) or (1e-300 < base < 1e300 and not delicate):
            return math.pow(base, exponent)
        return math.exp(multiply(natural_log(base), exponent))
    except OverflowError:
        return to_float(math.inf)


def power(a: Number, b: Number) -> Number:
    a, b = as_number(a), as_number(b)
    if not a and b < 0:
        raise FormulaError("division by zero")
    numerator, degree = b.as_integer_ratio()
    if degree == 1 and not isinstance(a, float) and not isinstance(b, float):
        return _whole_power(a, numerator)
    spend(_ROOT_STEPS)
    spend_on(a)
    if a < 0:
        if degree % 2 == 0:
            raise FormulaError("this root of a negative number is not a real number")
        return multiply(-1 if numerator % 2 else 1, power(negate(a), b))
    if a == 0:
        return 0 if b else 1
    if isinstance(a, _Root) and not isinstance(b, float) and abs(numerator) <= _MOST_ROOT_POWER:
        return power(a.square, Fraction(b, 2))
    if not isinstance(a, float) and not isinstance(b, float):
        top, bottom = _whole_root(a.numerator, degree), _whole_root(a.denominator, degree)
        if top is not None and bottom is not None:
            return _whole_power(Fraction(top, bottom), numerator)
        if degree == 2 and abs(numerator) <= _MOST_ROOT_POWER and _is_moderate(a):
            return _root(to_float(_float_power(a, b)), Fraction(a) ** numerator)
    return checked(_float_power(a, b))
