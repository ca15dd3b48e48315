"""Counting and list functions, against enumeration and the standard library."""

import math
import random
import statistics
from fractions import Fraction
from itertools import accumulate, combinations, permutations, product

import pytest

from tests.solver.helpers import value


@pytest.mark.parametrize("n", range(7))
def test_counts_by_enumeration(n):
    orders = list(permutations(range(n)))
    assert value("factorial(n)", n=n) == len(orders)
    assert value("derangements(n)", n=n) == sum(
        all(i != x for i, x in enumerate(order)) for order in orders
    )
    walks = [[0, *accumulate(steps)] for steps in product((1, -1), repeat=2 * n)]
    assert value("catalan(n)", n=n) == sum(min(walk) == walk[-1] == 0 for walk in walks)
    assert value("multinomial(n // 2, 2, 1)", n=n) == len(set(permutations("a" * (n // 2) + "bbc")))
    strings = ("".join(flips) for flips in product("HT", repeat=n))
    assert value("fibonacci(n + 2)", n=n) == sum("HH" not in flips for flips in strings)
    assert value("harmonic(n, 2)", n=n) == sum(Fraction(1, k * k) for k in range(1, n + 1))
    for k in range(5):
        assert value("comb(n, k)", n=n, k=k) == len(list(combinations(range(n), k)))
        assert value("perm(n, k)", n=n, k=k) == len(list(permutations(range(n), k)))
        onto = sum(len(set(labels)) == k for labels in product(range(k), repeat=n))
        assert value("stirling2(n, k) * factorial(k)", n=n, k=k) == onto


def test_counts_just_inside_the_limit_on_digits():
    assert value("factorial(3248)") == math.factorial(3248)
    assert value("comb(33000, 16500)") == math.comb(33000, 16500)
    assert value("comb(10^100, 10^100 - 2)") == math.comb(10**100, 2)
    assert float(value("harmonic(20000)")) == pytest.approx(sum(1 / k for k in range(1, 20001)))


@pytest.mark.parametrize(
    "name", ["sqrt", "exp", "log", "log2", "log10", "sin", "cos", "tan", "asin", "acos", "atan"]
)
def test_real_functions(name):
    for x in (Fraction(1, 7), 0.5, 1):
        assert value(f"{name}(x)", x=x) == pytest.approx(getattr(math, name)(x), rel=1e-14)


def test_summaries_of_data():
    rng = random.Random(5)
    for size in range(3, 12):
        xs, ys = (tuple(Fraction(x, 4) for x in rng.sample(range(-40, 40), size)) for _ in "xy")
        line = statistics.linear_regression(xs, ys)
        expected = {
            "mean(xs)": statistics.mean(xs),
            "median(xs)": statistics.median(xs),
            "var(xs)": statistics.pvariance(xs),
            "std(xs, ddof=1)": statistics.stdev(xs),
            "covariance(xs, ys, 1)": statistics.covariance(xs, ys),
            "correlation(xs, ys)": statistics.correlation(xs, ys),
            "slope(xs, ys)": line.slope,
            "intercept(xs, ys)": line.intercept,
            "xs[argmax(xs)] - xs[argmin(xs)]": max(xs) - min(xs),
            "distinct(xs + ys)": len({*xs, *ys}),
            "sorted(xs, reverse=True)[0]": max(xs),
            "prod(xs) + cumsum(xs)[-1]": math.prod(xs) + sum(xs),
        }
        for text, result in expected.items():
            assert float(value(text, xs=xs, ys=ys)) == pytest.approx(float(result)), text
