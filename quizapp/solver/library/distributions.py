"""Continuous distributions. Parameters follow the value, in the order that models use."""

from fractions import Fraction

from quizapp.solver.estimates import approximate
from quizapp.solver.library import special
from quizapp.solver.library.discrete import binomial_cdf
from quizapp.solver.library.domains import open_probability, positive, probability, require
from quizapp.solver.library.elementary import exp, factorial, ln, sqrt
from quizapp.solver.library.lists import maximum, minimum, total
from quizapp.solver.numbers import (
    Number,
    add,
    as_integer,
    as_number,
    compare,
    divide,
    multiply,
    negate,
    power,
    subtract,
)

_HALF = Fraction(1, 2)
_MOST_EXACT_SHAPE = 1000


def _width(a: Number, b: Number) -> Number:
    return positive(subtract(b, a), "b - a")


def uniform_pdf(x: Number, a: Number = 0, b: Number = 1) -> Number:
    return divide(subtract(x, a) >= 0 >= subtract(x, b), _width(a, b))


def uniform_cdf(x: Number, a: Number = 0, b: Number = 1) -> Number:
    share: Number = minimum(1, maximum(0, divide(subtract(x, a), _width(a, b))))
    return share


def uniform_quantile(q: Number, a: Number = 0, b: Number = 1) -> Number:
    return add(a, multiply(probability(q, "q"), _width(a, b)))


def exponential_pdf(x: Number, rate: Number = 1) -> Number:
    return gamma_pdf(x, 1, rate)


def exponential_cdf(x: Number, rate: Number = 1) -> Number:
    scaled = multiply(x, positive(rate, "rate"))
    return subtract(1, exp(-scaled)) if scaled > 0 else 0


def exponential_quantile(q: Number, rate: Number = 1) -> Number:
    require((above := subtract(1, probability(q, "q"))) > 0, "q must be below 1")
    return divide(-ln(above), positive(rate, "rate"))


def _z_score(x: Number, mu: Number, sigma: Number) -> Number:
    return divide(subtract(x, mu), positive(sigma, "sigma"))


def normal_pdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    return divide(approximate("normal_density", _z_score(x, mu, sigma)), sigma)


def normal_cdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    return special.standard_normal_cdf(_z_score(x, mu, sigma))


def normal_quantile(q: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    z = special.standard_normal_quantile(open_probability(q, "q"))
    return add(mu, multiply(z, positive(sigma, "sigma")))


def lognormal_pdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    positive(sigma, "sigma")
    return divide(normal_pdf(ln(x), mu, sigma), x) if as_number(x) > 0 else 0


def lognormal_cdf(x: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    positive(sigma, "sigma")
    return normal_cdf(ln(x), mu, sigma) if as_number(x) > 0 else 0


def lognormal_quantile(q: Number, mu: Number = 0, sigma: Number = 1) -> Number:
    return exp(normal_quantile(q, mu, sigma))


def gamma_pdf(x: Number, shape: Number, rate: Number = 1) -> Number:
    shape, scaled = positive(shape, "shape"), multiply(x, positive(rate, "rate"))
    if scaled <= 0:
        require(scaled < 0 or compare(shape, 1) >= 0, "the density is infinite at 0")
        return rate if scaled == 0 and not compare(shape, 1) else 0
    logs = multiply(subtract(shape, 1), ln(scaled)), -scaled, -special.log_gamma(shape)
    return multiply(rate, exp(total(logs)))


def gamma_cdf(x: Number, shape: Number, rate: Number = 1) -> Number:
    shape, scaled = positive(shape, "shape"), multiply(x, positive(rate, "rate"))
    return special.incomplete_gamma(scaled, shape)[0] if scaled > 0 else 0


def gamma_quantile(q: Number, shape: Number, rate: Number = 1) -> Number:
    scaled = special.inverse_incomplete_gamma(open_probability(q, "q"), positive(shape, "shape"))
    return divide(scaled, positive(rate, "rate"))


def chi2_pdf(x: Number, df: Number) -> Number:
    return gamma_pdf(x, divide(positive(df, "df"), 2), _HALF)


def chi2_cdf(x: Number, df: Number) -> Number:
    return gamma_cdf(x, divide(positive(df, "df"), 2), _HALF)


def chi2_quantile(q: Number, df: Number) -> Number:
    return gamma_quantile(q, divide(positive(df, "df"), 2), _HALF)


def _small_whole_shapes(a: Number, b: Number) -> tuple[int, int] | None:
    """With these, the beta's pdf and cdf are polynomials that can be worked out exactly."""
    m, n = as_integer(positive(a, "a")), as_integer(positive(b, "b"))
    return (m, n) if m and n and m + n <= _MOST_EXACT_SHAPE else None


def beta_function(a: Number, b: Number) -> Number:
    if shapes := _small_whole_shapes(a, b):
        a, b = shapes
        return divide(factorial(a - 1) * factorial(b - 1), factorial(a + b - 1))
    return exp(special.log_beta(a, b))


def beta_pdf(x: Number, a: Number, b: Number) -> Number:
    scale = beta_function(a, b)
    factors = (as_number(x), subtract(a, 1)), (subtract(1, x), subtract(b, 1))
    if any(base < 0 for base, _ in factors):
        return 0
    require(all(base or index >= 0 for base, index in factors), "the density is infinite there")
    return divide(multiply(*(power(*factor) for factor in factors)), scale)


def beta_cdf(x: Number, a: Number, b: Number) -> Number:
    shapes, x, rest = _small_whole_shapes(a, b), as_number(x), subtract(1, x)
    if x <= 0 or rest <= 0:
        return int(x > 0)
    if shapes:
        # The a-th smallest of a + b - 1 uniforms is below x when fewer than b are above it.
        return binomial_cdf(shapes[1] - 1, sum(shapes) - 1, rest)
    return special.incomplete_beta(x, rest, a, b)


def beta_quantile(q: Number, a: Number, b: Number) -> Number:
    a, b, q = positive(a, "a"), positive(b, "b"), probability(q, "q")
    if not (q and compare(q, 1)) or not (compare(a, b) or compare(q, _HALF)):
        return q
    if not compare(b, 1):
        return power(q, divide(1, a))
    if not compare(a, 1):
        return subtract(1, power(subtract(1, q), divide(1, b)))
    return special.inverse_incomplete_beta(q, a, b)


def t_pdf(x: Number, df: Number) -> Number:
    spread = ln(add(1, divide(multiply(x, x), positive(df, "df"))))
    logs = multiply(divide(add(df, 1), 2), spread), special.log_beta(divide(df, 2), _HALF)
    return divide(exp(negate(total(logs))), sqrt(df))


def t_cdf(x: Number, df: Number) -> Number:
    """By way of df/(df + x^2), which has a beta distribution."""
    whole = add(positive(df, "df"), square := multiply(x, x))
    if not square:
        return _HALF
    beyond = special.incomplete_beta(divide(df, whole), divide(square, whole), divide(df, 2), _HALF)
    return divide(beyond, 2) if x < 0 else subtract(1, divide(beyond, 2))


def t_quantile(q: Number, df: Number) -> Number:
    positive(df, "df")
    if not (side := compare(open_probability(q, "q"), _HALF)):
        return 0
    beyond = multiply(2, q if side < 0 else subtract(1, q))
    share = special.inverse_incomplete_beta(beyond, divide(df, 2), _HALF)
    return multiply(side, divide(sqrt(multiply(df, subtract(1, share))), sqrt(share)))
