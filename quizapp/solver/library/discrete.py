"""Discrete distributions. A quantile is the least value whose cdf reaches q."""

import math
from collections.abc import Callable
from fractions import Fraction

from quizapp.solver.library.domains import non_negative, positive, probability, require, whole
from quizapp.solver.library.elementary import comb, exp, ln
from quizapp.solver.library.lists import total
from quizapp.solver.library.special import incomplete_beta, incomplete_gamma, log_beta, log_gamma
from quizapp.solver.numbers import (
    MAX_DIGITS,
    Number,
    as_integer,
    as_number,
    checked,
    compare,
    divide,
    floor,
    multiply,
    power,
    spend,
    subtract,
)


def _as_count(k: Number) -> int:
    """The whole number k, or -1, where every pmf is 0."""
    count = as_integer(as_number(k))
    return -1 if count is None else max(count, -1)


def _quantile(q: Number, cdf: Callable[[int], Number], least: int, most: int | None) -> int:
    if not compare(q := probability(q, "q"), 1):
        require(most is not None, "q must be below 1")
        return most or 0
    low = high = least
    while high != most and compare(cdf(high), q) < 0:
        spend(20)
        low, high = high + 1, 2 * high + 1 if most is None else min(2 * high + 1, most)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if compare(cdf(middle), q) < 0 else (low, middle)
    return low


def _fits_exactly(n: int, p: int | Fraction) -> bool:
    return n <= MAX_DIGITS * 4 and n * math.log10(p.denominator) < MAX_DIGITS


def binomial_pmf(k: Number, n: Number, p: Number) -> Number:
    k, n, p = _as_count(k), whole(n, "n"), probability(p)
    if not 0 <= k <= n:
        return 0
    if not p or not (miss := subtract(1, p)):
        return int(k == (n if p else 0))
    if not isinstance(p, float) and _fits_exactly(n, p):
        return multiply(comb(n, k), multiply(power(p, k), power(miss, n - k)))
    logs = multiply(k, ln(p)), multiply(n - k, ln(miss)), -log_beta(k + 1, n - k + 1)
    return divide(exp(total(logs)), n + 1)


def binomial_cdf(k: Number, n: Number, p: Number) -> Number:
    k, n, p = floor(k), whole(n, "n"), probability(p)
    if not 0 <= k < n:
        return int(k >= n)
    if not p or not (miss := subtract(1, p)):
        return int(not p)
    if isinstance(p, float) or not _fits_exactly(n, p):
        return incomplete_beta(miss, p, n - k, k + 1)
    # In whole numbers over one denominator, each term from the one before.
    success, failure = p.numerator, p.denominator - p.numerator
    spend(k * (1 + n * p.denominator.bit_length() ** 2 // 50_000 + n // 1000))
    term = ways = failure**n
    for j in range(k):
        term = term * (n - j) * success // ((j + 1) * failure)
        ways += term
    return divide(ways, p.denominator**n)


def binomial_quantile(q: Number, n: Number, p: Number) -> int:
    n, p = whole(n, "n"), probability(p)
    return _quantile(q, lambda k: binomial_cdf(k, n, p), 0, n if p else 0)


def poisson_pmf(k: Number, rate: Number) -> Number:
    k = _as_count(k)
    if non_negative(rate, "rate") == 0 or k < 0:
        return int(k == 0)
    return exp(total((multiply(k, ln(rate)), -rate, -log_gamma(k + 1))))


def poisson_cdf(k: Number, rate: Number) -> Number:
    k = floor(k)
    if non_negative(rate, "rate") == 0 or k < 0:
        return int(k >= 0)
    return incomplete_gamma(rate, k + 1)[1]


def poisson_quantile(q: Number, rate: Number) -> int:
    return _quantile(q, lambda k: poisson_cdf(k, rate), 0, None)


def negative_binomial_pmf(k: Number, r: Number, p: Number) -> Number:
    """The chance that success number r comes on trial k."""
    r, p = whole(r, "r", 1), positive(probability(p), "p")
    return multiply(p, binomial_pmf(r - 1, k - 1, p)) if (k := _as_count(k)) >= r else 0


def negative_binomial_cdf(k: Number, r: Number, p: Number) -> Number:
    r, p = whole(r, "r", 1), positive(probability(p), "p")
    return subtract(1, binomial_cdf(r - 1, max(floor(k), 0), p))


def negative_binomial_quantile(q: Number, r: Number, p: Number) -> int:
    r, p = whole(r, "r", 1), positive(probability(p), "p")
    return _quantile(q, lambda k: negative_binomial_cdf(k, r, p), r, None)


def geometric_pmf(k: Number, p: Number) -> Number:
    """The chance that the first success comes on trial k."""
    return negative_binomial_pmf(k, 1, p)


def geometric_cdf(k: Number, p: Number) -> Number:
    return negative_binomial_cdf(k, 1, p)


def geometric_quantile(q: Number, p: Number) -> int:
    return negative_binomial_quantile(q, 1, p)


def _urn(population: Number, successes: Number, draws: Number) -> tuple[int, int, int]:
    urn = whole(population, "population"), whole(successes, "successes"), whole(draws, "draws")
    require(max(urn) == urn[0], "successes and draws must be at most the population")
    return urn


def hypergeometric_pmf(k: Number, population: Number, successes: Number, draws: Number) -> Number:
    population, successes, draws = _urn(population, successes, draws)
    if (k := _as_count(k)) < 0:
        return 0
    ways = comb(successes, k) * comb(population - successes, draws - k)
    return checked(Fraction(ways, comb(population, draws)))


def hypergeometric_cdf(k: Number, population: Number, successes: Number, draws: Number) -> Number:
    urn = _urn(population, successes, draws)
    spend(max(0, min(floor(k), *urn)))
    return total(hypergeometric_pmf(j, *urn) for j in range(min(floor(k), *urn) + 1))


def hypergeometric_quantile(q: Number, population: Number, successes: Number, draws: Number) -> int:
    population, successes, draws = urn = _urn(population, successes, draws)
    least = max(0, successes + draws - population)
    return _quantile(q, lambda k: hypergeometric_cdf(k, *urn), least, min(urn))
