"""The commoner functions of the solver's table, on whole arrays of floats.

A kernel gives NaN or an infinity wherever it is unsure, as outside the function's domain. Those
lanes go to the function's own meaning, which gives the value or words the fault.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from quizapp.model.language import LOG_TO_A_BASE
from quizapp.model.simulation.vector.values import Array


def _special() -> Any:
    import scipy.special  # a quarter of a second, which most models need not pay

    return scipy.special


def _only(x: Array, allowed: Array) -> Array:
    return np.where(allowed, x, np.nan)


def _positive(x: Array) -> Array:
    return _only(x, x > 0)


def _not_negative(x: Array) -> Array:
    return _only(x, x >= 0)


def _chance(p: Array) -> Array:
    return _only(p, (p >= 0) & (p <= 1))


def _count(n: Array) -> Array:
    return _only(n, (n >= 0) & (n == np.rint(n)))


def _normal_pdf(x: Array, mu: Array, sigma: Array) -> Any:
    return np.exp(-(((x - mu) / sigma) ** 2) / 2) / (_positive(sigma) * math.sqrt(math.tau))


def _normal_cdf(x: Array, mu: Array, sigma: Array) -> Any:
    return _special().ndtr((x - mu) / _positive(sigma))


def _binomial_pmf(k: Array, n: Array, p: Array) -> Any:
    special, misses = _special(), _count(_count(n) - _count(k))
    logs = special.xlogy(k, _chance(p)) + special.xlog1py(misses, -p)
    return np.exp(logs - special.betaln(k + 1, misses + 1)) / (n + 1)


def _poisson_pmf(k: Array, rate: Array) -> Any:
    special = _special()
    return np.exp(special.xlogy(_count(k), _positive(rate)) - rate - special.gammaln(k + 1))


def _p_value(cdf: Callable[[Array], Array], statistic: Array, sides: Array) -> Any:
    point = np.where(sides == 2, -np.abs(statistic), -statistic)
    return _only(sides, (sides == 1) | (sides == 2)) * cdf(point)


def _two_proportion_z(x1: Array, n1: Array, x2: Array, n2: Array) -> Any:
    gap = _chance(_count(x1) / _count(n1)) - _chance(_count(x2) / _count(n2))
    pooled = (x1 + x2) / (n1 + n2)
    return gap / np.sqrt(pooled * (1 - pooled) * (1 / n1 + 1 / n2))


KERNELS: dict[str, Callable[..., Array]] = {
    "ln": np.log,
    "log2": np.log2,
    "log10": np.log10,
    LOG_TO_A_BASE: lambda x, base: np.log(x) / np.log(_positive(base)),
    "tan": lambda x: np.tan(_only(x, np.abs(x) < 1e9)),
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "logit": lambda p: np.log(p / (1 - p)),
    "uniform_cdf": lambda x, a, b: np.clip((x - a) / _positive(b - a), 0, 1),
    "exponential_pdf": lambda x, rate: (x >= 0) * _positive(rate) * np.exp(-rate * np.abs(x)),
    "exponential_cdf": lambda x, rate: -np.expm1(-_positive(rate) * np.maximum(x, 0)),
    "exponential_quantile": lambda q, rate: -np.log1p(-_chance(q)) / _positive(rate),
    "normal_pdf": _normal_pdf,
    "normal_cdf": _normal_cdf,
    "Phi": _normal_cdf,
    "normal_quantile": lambda q, mu, sigma: mu + _positive(sigma) * _special().ndtri(q),
    "lognormal_cdf": lambda x, mu, sigma: _normal_cdf(np.log(np.maximum(x, 0)), mu, sigma),
    "gamma_cdf": lambda x, shape, rate: _special().gammainc(
        _positive(shape), np.maximum(x, 0) * _positive(rate)
    ),
    "gamma_quantile": lambda q, shape, rate: (
        _special().gammaincinv(shape, _positive(q)) / _positive(rate)
    ),
    "chi2_cdf": lambda x, df: _special().chdtr(_positive(df), np.maximum(x, 0)),
    "beta_cdf": lambda x, a, b: _special().betainc(_positive(a), _positive(b), np.clip(x, 0, 1)),
    "beta_quantile": lambda q, a, b: _special().betaincinv(_positive(a), _positive(b), q),
    "t_cdf": lambda x, df: _special().stdtr(_positive(df), x),
    "t_quantile": lambda q, df: _special().stdtrit(_only(df, df >= 1), _positive(q)),
    "binomial_pmf": _binomial_pmf,
    "binomial_cdf": lambda k, n, p: _special().betaincc(_count(k) + 1, _positive(_count(n) - k), p),
    "poisson_pmf": _poisson_pmf,
    "poisson_cdf": lambda k, rate: _special().pdtr(_count(k), _positive(rate)),
    "at_least_one": lambda p, n: -np.expm1(_count(n) * np.log1p(-_chance(p))),
    "se_mean": lambda sd, n: _not_negative(sd) / np.sqrt(n),
    "se_proportion": lambda p, n: np.sqrt(p * (1 - p) / _positive(n)),
    "two_proportion_z": _two_proportion_z,
    "z_p_value": lambda z, sides: _p_value(_special().ndtr, z, sides),
    "t_p_value": lambda t, df, sides: _p_value(
        lambda x: _special().stdtr(_positive(df), x), t, sides
    ),
    "chi2_p_value": lambda x, df: _special().chdtrc(_positive(df), np.maximum(x, 0)),
}
