"""The special functions beneath the distributions.

A chance near 1 is made as 1 minus the far tail, so that subtracting it from 1 loses nothing.
"""

from fractions import Fraction

from quizapp.solver.estimates import approximate
from quizapp.solver.numbers import Number, TooLarge, add, compare, divide, subtract

_LARGEST_SHAPE = 10**9 + 1
_HALF = Fraction(1, 2)


def _expect_moderate(*shapes: Number) -> None:
    if max(shapes) > _LARGEST_SHAPE:
        raise TooLarge("a count or shape must be at most 1e9")


def log_gamma(x: Number) -> Number:
    return approximate("log_gamma", x) if compare(x, 1) and compare(x, 2) else 0


def log_beta(a: Number, b: Number) -> Number:
    return subtract(add(log_gamma(a), log_gamma(b)), log_gamma(add(a, b)))


def standard_normal_cdf(z: Number) -> Number:
    if not z:
        return _HALF
    tail = approximate("normal_tail", -z if z < 0 else z)
    return tail if z < 0 else subtract(1, tail)


def standard_normal_quantile(q: Number) -> Number:
    if not (side := compare(q, _HALF)):
        return 0
    z = approximate("normal_tail_inverse", q if side < 0 else subtract(1, q))
    return -z if side < 0 else z


def incomplete_gamma(x: Number, shape: Number) -> tuple[Number, Number]:
    """The chances that a gamma variable of rate 1 is below and above a positive x."""
    _expect_moderate(shape)
    if x < shape:
        return (below := approximate("gamma_lower", x, shape)), subtract(1, below)
    return subtract(1, above := approximate("gamma_upper", x, shape)), above


def inverse_incomplete_gamma(q: Number, shape: Number) -> Number:
    _expect_moderate(shape)
    return approximate("gamma_inverse", q, subtract(1, q), shape)


def incomplete_beta(x: Number, rest: Number, a: Number, b: Number) -> Number:
    """The chance that a beta variable is below x, where x and `rest` are positive and sum to 1."""
    _expect_moderate(a, b)
    if divide(x, a) < divide(rest, b):
        return approximate("beta_lower", x, a, b)
    return subtract(1, approximate("beta_lower", rest, b, a))


def inverse_incomplete_beta(q: Number, a: Number, b: Number) -> Number:
    _expect_moderate(a, b)
    x = approximate("beta_inverse", q, above := subtract(1, q), a, b)
    return x if x < 0.999 else subtract(1, approximate("beta_inverse", above, q, b, a))
