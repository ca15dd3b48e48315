"""What the language's functions give in one trial. `language` names them.

Rational numbers are exact. Irrational ones are floats, so two that differ only by rounding count
as equal: sqrt(2) ** 2 == 2, and floor(log(8) / log(2)) is 3.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate, pairwise
from typing import Any

from quizapp.solver.library.elementary import sqrt
from quizapp.solver.numbers import FormulaError, Number, Value, add, divide, multiply
from quizapp.solver.tolerance import Tolerance, same_number

Numbers = Sequence[Number]

ROUNDING = Tolerance.ONE_TRIAL.value


def listed(value: Value) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def same(x: Number, y: Number) -> bool:
    return same_number(x, y, Tolerance.ONE_TRIAL)


def compare(holds: Callable[[Number, Number], bool], x: Number, y: Number) -> bool:
    return holds(0, 0) if same(x, y) else holds(x, y)


def plus(x: Number, y: Number) -> Number:
    """What cancels to within rounding is 0."""
    return 0 if same(x, -y) else add(x, y)


def minus(x: Number, y: Number) -> Number:
    return plus(x, -y)


def floor(x: Number) -> int:
    return round(x) if isinstance(x, float) and same(x, round(x)) else math.floor(x)


def ceil(x: Number) -> int:
    return -floor(-x)


def nearest(x: Number) -> int:
    """Halves go away from zero, as in formulas."""
    size = floor(add(max(x, -x), Fraction(1, 2)))
    return size if x >= 0 else -size


def floor_divide(x: Number, y: Number) -> int:
    return x // y if y and type(x) is int is type(y) else floor(divide(x, y))


def remainder(x: Number, y: Number) -> Number:
    if y and type(x) is int is type(y):
        return x % y
    return minus(x, multiply(y, floor_divide(x, y)))


def sin(x: Number) -> Number:
    return _wave(math.sin, x)


def cos(x: Number) -> Number:
    return _wave(math.cos, x)


def _wave(function: Callable[[float], float], x: Number) -> Number:
    if not -1e15 < x < 1e15:
        raise FormulaError("this angle is too large")
    height = function(float(x))
    if x == 0:
        return int(height)
    return 0 if abs(height) <= ROUNDING * abs(float(x)) else height


def total(xs: Numbers) -> Number:
    return sum(xs) if {*map(type, xs)} <= {int, bool} else reduce(plus, xs)


def product(xs: Numbers) -> Number:
    return reduce(multiply, (1, *xs))


def too_few(function: str, needed: int = 1) -> str:
    return f"{function}() needs at least {'one item' if needed == 1 else f'{needed} items'}"


def _enough(xs: Numbers, function: str, needed: int = 1) -> Numbers:
    if len(xs) < needed:
        raise FormulaError(too_few(function, needed))
    return xs


def least(xs: Numbers) -> Number:
    return min(_enough(xs, "min"))


def greatest(xs: Numbers) -> Number:
    return max(_enough(xs, "max"))


def argmin(xs: Numbers) -> int:
    return xs.index(min(_enough(xs, "argmin")))


def argmax(xs: Numbers) -> int:
    return xs.index(max(_enough(xs, "argmax")))


def mean(xs: Numbers) -> Number:
    return divide(total(_enough(xs, "mean")), len(xs))


def median(xs: Numbers) -> Number:
    ordered = sorted(_enough(xs, "median"))
    return mean([ordered[(len(xs) - 1) // 2], ordered[len(xs) // 2]])


def variance(xs: Numbers, ddof: int, function: str = "var") -> Number:
    centre = mean(_enough(xs, function, ddof + 1))
    gaps = [minus(x, centre) for x in xs]
    return divide(total([multiply(gap, gap) for gap in gaps]), len(xs) - ddof)


def deviation(xs: Numbers, ddof: int) -> Number:
    return sqrt(variance(xs, ddof, "std"))


def distinct(xs: Numbers) -> int:
    if not any(isinstance(x, float) for x in xs):
        return len(set(xs))
    return 1 + sum(not same(x, y) for x, y in pairwise(sorted(xs)))


def count(xs: Numbers, value: Number) -> int:
    return sum(same(x, value) for x in xs)


def ascending(xs: Numbers) -> Numbers:
    return tuple(sorted(xs))


def running_totals(xs: Numbers) -> Numbers:
    return tuple(accumulate((0, *xs), plus))[1:]


def differences(xs: Numbers) -> Numbers:
    return tuple(minus(after, before) for before, after in pairwise(xs))


def repeated(values: Numbers, counts: Sequence[int]) -> Numbers:
    return tuple(value for value, times in zip(values, counts, strict=True) for _ in range(times))
