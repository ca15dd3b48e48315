"""Special functions, in floats. SciPy is imported only when one of its own is called."""

import math

from quizapp.solver.library.domains import require
from quizapp.solver.numbers import Number, spend

_STEPS = 200
_LARGEST = 10**9  # beyond this, a density worked out in logs loses too many digits


def _expect_moderate(*arguments: Number) -> None:
    require(all(-_LARGEST <= x <= _LARGEST for x in arguments), "the arguments must be at most 1e9")


def log_gamma(x: Number) -> float:
    _expect_moderate(x)
    return math.lgamma(x)


def special(name: str, *arguments: Number) -> float:
    import scipy.special

    _expect_moderate(*arguments)
    spend(_STEPS)
    result = float(getattr(scipy.special, name)(*map(float, arguments)))
    require(math.isfinite(result), "the arguments are too extreme to work with")
    return result
