"""When two numbers count as the same. Rationals must be equal; a float is allowed its rounding."""

import math
from enum import Enum

from quizapp.solver.numbers import Number


class Tolerance(float, Enum):
    """How far apart two floats may be, relative to their size."""

    ONE_TRIAL = 1e-13  # values within one trial of a model, a few dozen roundings apart
    TYPED_ANSWER = 1e-12  # a typed expression against the key
    TWO_ROUTES = 1e-9  # one quantity by two methods, such as a formula and a model


def same_number(a: Number, b: Number, tolerance: Tolerance = Tolerance.TWO_ROUTES) -> bool:
    if not isinstance(a, float) and not isinstance(b, float):
        return a == b
    try:
        return bool(a) == bool(b) and math.isclose(a, b, rel_tol=tolerance)
    except OverflowError:  # the rational one is beyond any float
        return False
