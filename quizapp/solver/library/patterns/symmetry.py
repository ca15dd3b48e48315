"""Symmetry: outcomes are interchangeable, so skip the counting."""

from quizapp.solver.library.domains import require, whole
from quizapp.solver.numbers import Number, divide


def special_position(n: Number, special: Number, k: Number = 1) -> Number:
    """The expected position of the k-th special card of n, shuffled.

    The special cards cut the others into gaps of equal expected length.
    """
    n, special, k = whole(n, "n"), whole(special, "special"), whole(k, "k", 1)
    require(k <= special <= n, "needs k <= special <= n")
    return divide(k * (n + 1), special + 1)


def order_statistic_mean(k: Number, n: Number) -> Number:
    """The mean of the k-th smallest of n uniforms on (0, 1)."""
    k, n = whole(k, "k", 1), whole(n, "n")
    require(k <= n, "k must be at most n")
    return divide(k, n + 1)


def order_statistic_var(k: Number, n: Number) -> Number:
    mean = order_statistic_mean(k, n)
    return divide(mean * (1 - mean), whole(n, "n") + 2)


def ballot(a: Number, b: Number) -> Number:
    """The chance that a candidate with a votes is strictly ahead of one with b throughout."""
    a, b = whole(a, "a"), whole(b, "b")
    require(a + b > 0, "there must be at least one vote")
    return divide(max(a - b, 0), a + b)
