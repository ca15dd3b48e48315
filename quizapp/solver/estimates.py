"""The fast route to an irrational result: floats, with a bound on their error.

Where the bound is too loose, as after cancellation or underflow, `balls` takes over.
"""

import math
from collections.abc import Callable

from quizapp.solver.budget import checked, spend
from quizapp.solver.computable import Computable, Operation
from quizapp.solver.tolerance import Tolerance
from quizapp.solver.values import Number

_ROUNDING = 2.0**-53  # of one conversion to a float
_OWN_ERROR = 4 * _ROUNDING  # of one function of the C library
_CORRECTLY_ROUNDED = ("+", "*", "/")  # by IEEE 754, so each adds only one rounding
_MOST_ERROR = 2e-13
_SMALLEST = 1e-290  # nearer to 0 than this, a float is about to lose digits
_LEAST_FLOAT = math.ulp(0)
_MAY_CANCEL = ("+", "sin", "cos")


def nearest_float(x: Number) -> float:
    """Infinite if x is too large, and never 0 unless x is."""
    try:
        return float(x) or (_LEAST_FLOAT if x > 0 else -_LEAST_FLOAT if x else 0.0)
    except OverflowError:
        return math.inf if x > 0 else -math.inf


def _error_of(value: float) -> float:
    """The relative error of a `nearest_float`."""
    return _SMALLEST / abs(value) if 0 < abs(value) < _SMALLEST else _ROUNDING


def approximate(operation: Operation, *arguments: Number) -> Number:
    """A `Computable`, or exactly 0. If an argument is a plain float, so is the result."""
    spend(1)
    values, errors, is_plain = [], [], False
    for argument in arguments:
        if type(argument) is Computable:
            values.append(float(argument))
            errors.append(argument.error)
        else:
            values.append(value := nearest_float(argument))
            errors.append(_error_of(value))
            is_plain = is_plain or isinstance(argument, float)
    try:
        value, *conditions = _RULES[operation](*values)
    except (KeyError, ArithmeticError, ValueError):
        return _from_balls(operation, arguments, is_plain)
    error = _ROUNDING if operation in _CORRECTLY_ROUNDED else _OWN_ERROR
    for condition, argument_error in zip(conditions, errors, strict=True):
        error += abs(condition) * argument_error
    if is_plain and max(errors) < 1 and all(map(math.isfinite, values)):
        cancels = operation in _MAY_CANCEL and abs(conditions[0]) * Tolerance.ONE_TRIAL >= 1
        return 0 if cancels else checked(value)
    if not is_plain and error <= _MOST_ERROR and _SMALLEST < abs(value) < math.inf:
        return Computable(value, error, operation, arguments)
    return _from_balls(operation, arguments, is_plain)


def _from_balls(operation: Operation, arguments: tuple[Number, ...], is_plain: bool) -> Number:
    from quizapp.solver import balls  # python-flint takes 40 ms to load

    pending = Computable(math.nan, math.inf, operation, arguments)
    mantissa, exponent = balls.leading_bits(pending, may_be_zero=operation in _MAY_CANCEL)
    if not mantissa:
        return 0
    try:
        value = math.ldexp(mantissa, exponent)
    except OverflowError:
        value = math.inf
    if is_plain or math.isinf(value):
        return checked(value)
    value = value or math.copysign(_LEAST_FLOAT, mantissa)
    tiny = (mantissa, exponent) if abs(value) < _SMALLEST else None
    result = Computable(value, 2 * _error_of(value), operation, arguments, tiny=tiny)
    result.ball, result.precision = pending.ball, pending.precision
    return result


# A rule gives the result, then its condition number for each argument: how many times an
# argument's relative error is magnified.
_Estimate = tuple[float, ...]


def _relative(value: float, *shifts: float) -> _Estimate:
    """From each argument times the derivative with respect to it."""
    return value, *[shift / value if value else math.inf for shift in shifts]


def _log_gamma(x: float) -> _Estimate:
    value = math.lgamma(x)
    # Generous, since Python's own lgamma subtracts terms of about this size.
    return _relative(value, 4 * (abs(value) + x + 8))


def _normal_tail_inverse(tail: float) -> _Estimate:
    from statistics import NormalDist

    z = -NormalDist().inv_cdf(tail)
    return z, 8 + 2 / min(z, z * z)


_RULES: dict[Operation, Callable[..., _Estimate]] = {
    "pi": lambda: (math.pi,),
    "+": lambda a, b: _relative(a + b, a, b),
    "*": lambda a, b: (a * b, 1, 1),
    "/": lambda a, b: (a / b, 1, 1),
    "^": lambda a, b: (math.pow(a, b), b, b * math.log(a)),
    "exp": lambda x: (math.exp(x), x),
    "log": lambda x: _relative(math.log(x), 1),
    "log1p": lambda x: _relative(math.log1p(x), x / (1 + x)),
    "sin": lambda x: _relative(math.sin(x), x),
    "cos": lambda x: _relative(math.cos(x), x),
    "atan": lambda x: (math.atan(x), 1),
    "log_gamma": _log_gamma,
    "normal_density": lambda z: (math.exp(-z * z / 2) / math.sqrt(math.tau), 1.5 * z * z),
    "normal_tail": lambda z: (math.erfc(z / math.sqrt(2)) / 2, 3 * (z * z + 1)),
    "normal_tail_inverse": _normal_tail_inverse,
}
