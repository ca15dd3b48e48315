"""When two numbers count as the same. Rationals must be equal; a float is allowed its rounding."""

import math
from enum import Enum
from fractions import Fraction

from quizapp.solver.values import Number


class Tolerance(float, Enum):
    """How far apart two floats may be, relative to their size."""

    ONE_TRIAL = 1e-13  # values within one trial of a model, a few dozen roundings apart
    TYPED_ANSWER = 1e-12  # a typed expression against the key
    TWO_ROUTES = 1e-9  # one quantity by two methods, such as a formula and a model


def same_number(a: Number, b: Number, tolerance: Tolerance = Tolerance.TWO_ROUTES) -> bool:
    if not isinstance(a, float) and not isinstance(b, float):
        return a == b
    if 1e-290 < max(a, -a) < 1e290 and -1e290 < b < 1e290:
        return math.isclose(a, b, rel_tol=tolerance)
    x, y = Fraction(a), Fraction(b)  # at least one is beyond the range of a float
    return abs(x - y) <= Fraction(tolerance.value) * max(abs(x), abs(y))
