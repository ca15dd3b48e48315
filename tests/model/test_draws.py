from collections import Counter
from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from quizapp.model.simulation.vector import bits, counts
from quizapp.model.simulation.vector.normals import SLOTS, normals, slivers, ziggurat
from quizapp.model.simulation.vector.waves import WAVES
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
        ("binomial(7, uniform())", evenly(range(8))),
        ("binomial(1, uniform() / 256)", {0: 511 / 512, 1: 1 / 512}),
        ("binomial(3, flip())", evenly([0, 3])),
        ("binomial(die(2) - 1, 1 / 2)", {0: 0.75, 1: 0.25}),
        ("flip(choice([0, 0.3, 1]))", {0: 17 / 30, 1: 13 / 30}),
        ("min(geometric(1 / 4), 3)", {1: 1 / 4, 2: 3 / 16, 3: 9 / 16}),
        ("min(poisson(log(2)), 1)", evenly([0, 1])),
        ("min(poisson(log(2) * die(2), size=2)[1], 1)", {0: 3 / 8, 1: 5 / 8}),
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


def assert_fits(values, law, edges):
    seen = np.histogram(values, edges)[0]
    assert stats.chisquare(seen, np.diff(law.cdf(edges)) * len(values)).pvalue > UNLIKELY


@pytest.mark.parametrize(
    ("sampler", "parameters", "law"),
    [
        (counts.binomials, (200, 0.1), stats.binom(200, 0.1)),
        (counts.binomials, (40, 0.999), stats.binom(40, 0.999)),
        (counts.binomials, (10**5, 0.3), stats.binom(10**5, 0.3)),
        (counts.binomials, (10**11, 1e-11), stats.binom(10**11, 1e-11)),
        (counts.poissons, (0.001,), stats.poisson(0.001)),
        (counts.poissons, (32_700.0,), stats.poisson(32_700)),
    ],
)
def test_a_tabulated_count_has_its_distribution_out_to_the_tails(sampler, parameters, law):
    values = sampler(bits.Source((0,)), 1_000_000, *parameters)
    cuts = np.unique(law.ppf([2e-5, 1e-3, *np.linspace(0.02, 0.98, 25), 1 - 1e-3, 1 - 2e-5]))
    assert_fits(values, law, [-1, *(cuts[law.sf(cuts) > 5e-6] + 0.5), 1e12])


def test_each_rate_of_a_mixture_has_its_own_counts_however_rare_it_is():
    rates = np.resize([1.0, 0.0, 30.0], 300_000)
    rates[7::1_000] = 900  # too rare to be sampled, and so without a table
    values = counts.mixed_poissons(bits.Source((0,)), rates)
    assert not values[rates == 0].any()
    for rate in 1, 30, 900:
        law = stats.poisson(rate)
        cuts = np.unique(law.ppf([0.05, 0.3, 0.5, 0.7, 0.95]))
        assert_fits(values[rates == rate], law, [-1, *cuts + 0.5, 1e12])


def test_normals_have_their_distribution_out_to_the_tails():
    values = normals(bits.Source((0,)), 8_000_000)
    assert_fits(values, stats.norm(), [-9, *np.linspace(-4.5, 4.5, 181), 9])


def test_the_ziggurat_is_exact_where_its_rectangles_leave_off():
    """A sample of all the draws is too coarse to see this part, which is 0.15% of them."""
    widths = ziggurat().corners[:-1]
    edges = np.array([0, 0.02, 0.05, 0.1, 0.3, 1, 2, 3, 3.5, 3.8, 4, 4.2, 4.6, 5, 9])
    covered = np.minimum(edges[:, None] / widths, 1).sum(axis=1) / SLOTS
    left = np.diff(stats.halfnorm.cdf(edges) - covered)
    values = slivers(bits.Source((0,)), 200_000)
    seen = np.histogram(abs(values), edges)[0]
    assert stats.chisquare(seen, left / left.sum() * len(values)).pvalue > UNLIKELY
    assert stats.binomtest(int((values > 0).sum()), len(values)).pvalue > UNLIKELY


def test_dice_of_differing_sizes_are_fair_where_scaling_a_word_would_not_be():
    values = bits.below_each(bits.Source((0,)), (2_000_000,), np.array([3 * 2**29], np.int32))
    assert stats.chisquare(np.bincount(values % 3)).pvalue > UNLIKELY


def test_every_word_that_small_dice_accept_counts_once(monkeypatch):
    source, sides = bits.Source((0,)), np.array([3, 7, 100, 255], np.int16)
    words = np.arange(2**16, dtype=np.uint16).repeat(len(sides))
    monkeypatch.setattr(source, "raw", lambda *_: words)
    monkeypatch.setattr(source, "random", SimpleNamespace(integers=lambda _, high: high))
    for column, count in zip(bits.below_each(source, (2**16, 4), sides).T, sides, strict=True):
        each, rejected = divmod(2**16, int(count))
        assert np.bincount(column).tolist() == [each] * count + [rejected]


def test_buffered_draws_are_never_given_twice():
    source = bits.Source((0,))
    sizes = [0, 1, 7, 255, 4_096, 5_000, 3, 4_000] * 5
    values = np.concatenate([source.draw(normals, (size,)) for size in sizes])
    assert len(np.unique(values)) == len(values) == sum(sizes)


@pytest.mark.parametrize("size", [1e-200, 1e-4, 1, 7, 1e6, 1e11])
@pytest.mark.parametrize("name", WAVES)
def test_a_tabulated_wave_is_as_accurate_as_its_angle(name, size):
    angles = np.random.default_rng(0).uniform(-size, size, (2, 50_000))
    exact = getattr(np, name)(angles)
    assert (abs(WAVES[name](angles) - exact) <= 3e-16 * (abs(angles) + abs(exact))).all()


def test_a_tabulated_wave_never_passes_its_peak():
    angles = np.arange(-8, 9)[:, None] * np.pi / 2 + np.linspace(-1e-7, 1e-7, 1_001)
    assert [abs(wave(angles)).max() for wave in WAVES.values()] == [1, 1]
