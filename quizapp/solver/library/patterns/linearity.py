"""Linearity: write the count as a sum of indicators."""

from fractions import Fraction

from quizapp.solver.library.domains import probability, require, whole
from quizapp.solver.library.elementary import comb, harmonic
from quizapp.solver.numbers import Number, add, divide, multiply, power, subtract


def coupon_collector(n: Number, wanted: Number | None = None) -> Number:
    """The expected draws to see `wanted` different kinds of n, by default all of them."""
    n = whole(n, "n", 1)
    wanted = n if wanted is None else whole(wanted, "wanted")
    require(wanted <= n, "wanted must be at most n")
    return multiply(n, subtract(harmonic(n), harmonic(n - wanted)))


def expected_distinct(n: Number, draws: Number) -> Number:
    """The expected number of different kinds, of n equally likely, in so many draws."""
    n = whole(n, "n", 1)
    return multiply(n, subtract(1, power(1 - Fraction(1, n), whole(draws, "draws"))))


def expected_collisions(draws: Number, n: Number) -> Number:
    """The expected number of pairs of draws that match, among n equally likely values."""
    return divide(comb(whole(draws, "draws"), 2), whole(n, "n", 1))


def expected_runs(n: Number, p: Number = Fraction(1, 2)) -> Number:
    """The expected number of runs in n flips: one, and another at each change."""
    n, p = whole(n, "n", 1), probability(p)
    return add(1, multiply(2 * (n - 1), multiply(p, subtract(1, p))))


def expected_shuffled_runs(a: Number, b: Number) -> Number:
    """The expected number of runs when a red and b black cards are shuffled."""
    a, b = whole(a, "a"), whole(b, "b")
    require(a + b > 0, "there must be at least one card")
    return 1 + divide(2 * a * b, a + b)


def expected_records(n: Number) -> Number:
    """The expected number of new highs among n values: the k-th is one with chance 1/k."""
    return harmonic(n)
