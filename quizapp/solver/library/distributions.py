"""Continuous distributions. Parameters follow the value, in the order that models use."""

import math
from fractions import Fraction

from quizapp.solver.library.discrete import binomial_cdf
from quizapp.solver.library.domains import open_probability, positive, probability, require
from quizapp.solver.library.elementary import exp, factorial, log, sqrt
from quizapp.solver.library.special import log_gamma, special
from quizapp.solver.numbers import (
    Number,
    add,
    as_number,
    checked,
    divide,
    multiply,
    power,
    subtract,
    to_float,
)

_HALF = Fraction(1, 2)
_MOST_EXACT_SHAPE = 1000


def _width(a: Number, b: Number) -> Number:
    return positive(subtract(b, a), "b - a")


def uniform_pdf(x: Number, a: Number = 0, b: Number = 1) -> Number:
    return divide(a <= as_number(x) <= b, _width(a, b))


def uniform_cdf(x: Number, a: Number = 0, b: Number = 1) -> Number:
    return min(1, max(0, divide(subtract(x, a), _width(a, b))))


def uniform_quantile(q: Number, a: Number = 0, b: Number = 1) -> Number:
    return add(a, multiply(probability(q, "q"), _width(a, b)))


def exponential_pdf(x: Number, rate: Number = 1) -> Number:
    return gamma_pdf(x, 1, rate)


def exponential_cdf(x: Number, rate: Number = 1) -> Number:
    scaled = multiply(x, positive(rate, "rate"))
    return -math.expm1(-min(scaled, 1000)) if scaled > 0 else 0


def exponential_quantile(q: Number, rate: Number = 1) -> Number:
    require(probability(q, "q") < 1, "q must be below 1")
    return divide(-log(1 - Fraction(q)), positive(rate, "rate"))


def _z_score(x: Number, mu: Number, sigma: Number) -> Number:
    z = divide(subtract(x, mu), positive(sigma, "sigma"))
    return max(-100, min(z, 100))  # both tails are 0 to a float well before this


def normal_pdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    z = float(_z_score(x, mu, sigma))
    return divide(math.exp(-z * z / 2) / math.sqrt(math.tau), sigma)


def normal_cdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    z = _z_score(x, mu, sigma)
    return _HALF if z == 0 else math.erfc(-z / math.sqrt(2)) / 2


def normal_quantile(q: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    from statistics import NormalDist

    q = open_probability(q, "q")
    tail = float(min(q, 1 - q))  # a float holds a small tail better than its complement
    require(tail > 0, "q is too near 0 or 1")
    z = 0 if q == _HALF else math.copysign(NormalDist().inv_cdf(tail), q - _HALF)
    return add(mu, multiply(z, positive(sigma, "sigma")))


def lognormal_pdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    positive(sigma, "sigma")
    return divide(normal_pdf(log(x), mu, sigma), x) if as_number(x) > 0 else 0


def lognormal_cdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    positive(sigma, "sigma")
    return normal_cdf(log(x), mu, sigma) if as_number(x) > 0 else 0


def lognormal_quantile(q: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    return exp(normal_quantile(q, mu, sigma))


def gamma_pdf(x: Number, shape: Number, rate: Number = 1) -> Number:
    shape, scaled = positive(shape, "shape"), multiply(x, positive(rate, "rate"))
    if scaled <= 0:
        require(scaled < 0 or shape >= 1, "the density is infinite at 0")
        return rate if scaled == 0 and shape == 1 else 0
    return multiply(rate, exp((shape - 1) * log(scaled) - scaled - log_gamma(shape)))


def gamma_cdf(x: Number, shape: Number, rate: Number = 1) -> Number:
    shape, scaled = positive(shape, "shape"), multiply(x, positive(rate, "rate"))
    return special("gammainc", shape, scaled) if scaled > 0 else 0


def gamma_quantile(q: Number, shape: Number, rate: Number = 1) -> Number:
    scaled = special("gammaincinv", positive(shape, "shape"), open_probability(q, "q"))
    return divide(scaled, positive(rate, "rate"))


def chi2_pdf(x: Number, df: Number) -> Number:
    return gamma_pdf(x, divide(positive(df, "df"), 2), _HALF)


def chi2_cdf(x: Number, df: Number) -> Number:
    return gamma_cdf(x, divide(positive(df, "df"), 2), _HALF)


def chi2_quantile(q: Number, df: Number) -> Number:
    return gamma_quantile(q, divide(positive(df, "df"), 2), _HALF)


def _has_exact_form(a: Number, b: Number) -> bool:
    a, b = positive(a, "a"), positive(b, "b")
    return a == int(a) and b == int(b) and a + b <= _MOST_EXACT_SHAPE


def _log_beta(a: Number, b: Number) -> float:
    return special("betaln", a, b)


def beta_function(a: Number, b: Number) -> Number:
    if _has_exact_form(a, b):
        return divide(factorial(a - 1) * factorial(b - 1), factorial(a + b - 1))
    return exp(_log_beta(a, b))


def beta_pdf(x: Number, a: Number, b: Number) -> Number:
    exact = _has_exact_form(a, b) and not isinstance(x, float)
    if not 0 <= as_number(x) <= 1:
        return 0
    require((x > 0 or a >= 1) and (x < 1 or b >= 1), "the density is infinite there")
    if (x == 0 and a > 1) or (x == 1 and b > 1):
        return 0
    if x in (0, 1):
        return a if x else b
    if exact:
        return divide(multiply(power(x, a - 1), power(1 - x, b - 1)), beta_function(a, b))
    return exp((a - 1) * log(x) + (b - 1) * log(1 - Fraction(x)) - _log_beta(a, b))


def beta_cdf(x: Number, a: Number, b: Number) -> Number:
    x = uniform_cdf(x)
    if _has_exact_form(a, b) and not isinstance(x, float):
        # The a-th smallest of a + b - 1 uniforms is below x when fewer than b are above it.
        return binomial_cdf(b - 1, a + b - 1, 1 - x)
    return checked(x) if x in (0, 1) else special("betainc", a, b, x)


def beta_quantile(q: Number, a: Number, b: Number) -> Number:
    a, b, q = positive(a, "a"), positive(b, "b"), probability(q, "q")
    if q in (0, 1) or (a == b and q == _HALF):
        return checked(q)
    if b == 1:
        return power(q, divide(1, a))
    if a == 1:
        return subtract(1, power(1 - q, divide(1, b)))
    return special("betaincinv", a, b, q)


def t_pdf(x: Number, df: Number) -> Number:
    spread = log(add(1, divide(power(x, 2), positive(df, "df"))))
    return divide(exp(-to_float(df + 1) / 2 * spread - _log_beta(df / 2, _HALF)), sqrt(df))


def t_cdf(x: Number, df: Number) -> Number:
    positive(df, "df")
    return _HALF if as_number(x) == 0 else special("stdtr", df, x)


def t_quantile(q: Number, df: Number) -> Number:
    positive(df, "df")
    return 0 if open_probability(q, "q") == _HALF else special("stdtrit", df, q)
