from collections import Counter
from itertools import permutations

import pytest
from scipy import stats

from tests.model.running import outcomes

TRIALS = 60_000
UNLIKELY = 1e-5


def assert_follows(values, chances):
    counts = Counter(values)
    assert counts.keys() <= chances.keys()
    expected = [chance * len(values) for chance in chances.values()]
    assert stats.chisquare([counts[value] for value in chances], expected).pvalue > UNLIKELY


def evenly(values):
    values = list(values)
    return dict.fromkeys(values, 1 / len(values))


@pytest.mark.parametrize(
    ("draw", "chances"),
    [
        ("flip()", evenly([0, 1])),
        ("flip(0.003)", {0: 0.997, 1: 0.003}),
        ("flip(1 / 4)", {0: 0.75, 1: 0.25}),
        ("flip(uniform())", evenly([0, 1])),
        *((f"die({n})", evenly(range(1, n + 1))) for n in (2, 3, 6, 44, 127, 128, 256, 365)),
        ("die(10 ** 6) % 7", evenly(range(7))),
        ("(die(10 ** 12) - 1) // 10 ** 11", evenly(range(10))),
        ("die(die(2))", {1: 0.75, 2: 0.25}),
        ("die(size=4)[0] + 6 * die(size=4)[3]", evenly(range(7, 43))),
        ("sum(die(3, size=2))", {2: 1 / 9, 3: 2 / 9, 4: 3 / 9, 5: 2 / 9, 6: 1 / 9}),
        ("randint(-100, 100)", evenly(range(-100, 101))),
        ("choice([9, 5, 1])", evenly([1, 5, 9])),
        ("choice([1, 2, 7], weights=[1, 0, 3])", {1: 0.25, 7: 0.75}),
        ("choice([1, 2], weights=[0.1, 0.4], size=3)[2]", {1: 0.2, 2: 0.8}),
        ("choice([1, 2], weights=[pi, pi * die(1) * 3])", {1: 0.25, 2: 0.75}),
        ("choice(range(300), weights=range(300) % 100 == 0)", evenly([0, 100, 200])),
        ("choice(range(die(2)))", {0: 0.75, 1: 0.25}),
        ("shuffle(range(300))[299] // 30", evenly(range(10))),
        ("sample(range(50000), 2)[1] // 5000", evenly(range(10))),
        ("binomial(2, 1 / 3)", {0: 4 / 9, 1: 4 / 9, 2: 1 / 9}),
        ("min(geometric(1 / 4), 3)", {1: 1 / 4, 2: 3 / 16, 3: 9 / 16}),
        ("min(poisson(log(2)), 1)", evenly([0, 1])),
        ("sum(flip([0, 1, 0.5]))", evenly([1, 2])),
    ],
)
def test_a_discrete_draw_has_its_distribution(draw, chances):
    trials = 6_000 if "300" in draw or "50000" in draw else TRIALS
    assert_follows(outcomes(f"return {draw}", trials), chances)


@pytest.mark.parametrize("hand", [2, 4])
def test_every_deal_is_equally_likely(hand):
    values = outcomes(f"return sum(sample([1, 2, 4, 7], {hand}) * 10 ** range({hand}))", TRIALS)
    deals = permutations([1, 2, 4, 7], hand)
    assert_follows(values, evenly(int("".join(map(str, deal))) for deal in deals))


@pytest.mark.parametrize(
    ("draw", "law"),
    [
        ("uniform(2, 5)", stats.uniform(2, 3)),
        ("normal(1, 2)", stats.norm(1, 2)),
        ("normal([0, 9], sigma=[1, 3])[1]", stats.norm(9, 3)),
        ("exponential(4)", stats.expon(scale=1 / 4)),
        ("beta(2, 5)", stats.beta(2, 5)),
        ("gamma(3, 2)", stats.gamma(3, scale=1 / 2)),
    ],
)
def test_a_continuous_draw_has_its_distribution(draw, law):
    assert stats.kstest(outcomes(f"return {draw}", 20_000), law.cdf).pvalue > UNLIKELY
