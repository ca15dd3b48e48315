"""The special functions of SciPy, which is imported only when one is called."""

import math

from quizapp.solver.domains import require
from quizapp.solver.numbers import Number, spend

_STEPS = 200


def special(name: str, *arguments: Number) -> float:
    import scipy.special

    require(all(abs(x) <= 1e12 for x in arguments), "the arguments must be at most 1e12")
    spend(_STEPS)
    result = float(getattr(scipy.special, name)(*map(float, arguments)))
    require(math.isfinite(result), "the arguments are too extreme to work with")
    return result
