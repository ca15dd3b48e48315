"""Distributions and inference, against scipy.stats."""

import math
from fractions import Fraction

import pytest
from scipy import optimize, special, stats

from tests.solver.helpers import value

DISCRETE = [
    ("binomial", "10, 0.3", stats.binom(10, 0.3)),
    ("binomial", "10, 1/pi", stats.binom(10, 1 / math.pi)),
    ("binomial", "10^6, 3e-6", stats.binom(10**6, 3e-6)),
    ("binomial", "3, 0", stats.binom(3, 0)),
    ("binomial", "3, 1", stats.binom(3, 1)),
    ("poisson", "2.5", stats.poisson(2.5)),
    ("poisson", "900", stats.poisson(900)),
    ("geometric", "1/6", stats.geom(1 / 6)),
    ("geometric", "1e-5", stats.geom(1e-5)),
    ("negative_binomial", "3, 0.4", stats.nbinom(3, 0.4, loc=3)),
    ("hypergeometric", "52, 13, 5", stats.hypergeom(52, 13, 5)),
    ("hypergeometric", "10, 8, 7", stats.hypergeom(10, 8, 7)),
]
CONTINUOUS = [
    ("uniform", "-1, 3", stats.uniform(-1, 4)),
    ("exponential", "2", stats.expon(scale=1 / 2)),
    ("normal", "1, 2", stats.norm(1, 2)),
    ("lognormal", "1, 0.5", stats.lognorm(0.5, scale=math.e)),
    ("gamma", "2.5, 3", stats.gamma(2.5, scale=1 / 3)),
    ("beta", "3, 5", stats.beta(3, 5)),
    ("beta", "1, 4", stats.beta(1, 4)),
    ("beta", "4, 1", stats.beta(4, 1)),
    ("beta", "1.5, 2.5", stats.beta(1.5, 2.5)),
    ("beta", "900, 2000", stats.beta(900, 2000)),
    ("t", "5", stats.t(5)),
    ("chi2", "3", stats.chi2(3)),
]


def near(x):
    return pytest.approx(x, rel=1e-7, abs=1e-300)


@pytest.mark.parametrize(("name", "parameters", "peer"), DISCRETE + CONTINUOUS)
def test_distribution(name, parameters, peer):
    density = "pmf" if hasattr(peer.dist, "pmf") else "pdf"
    for x in ("-2", "0", "0.3", "1", "2", "2.5", "3", "5", "11", "880"):
        for form in (density, "cdf"):
            # The normal's density at 880 is, on its own, too near 0 to write out.
            found = value(f"{name}_{form}({x}, {parameters}) + 1e-310")
            # SciPy's hypergeometric has no cdf between whole numbers.
            at = math.floor(float(x)) if (density, form) == ("pmf", "cdf") else float(x)
            assert float(found) == near(getattr(peer, form)(at)), (form, x)
    for q in (0.001, 0.3, 0.5, 0.975):
        assert float(value(f"{name}_quantile({q}, {parameters})")) == near(peer.ppf(q)), q


def test_rational_chances_are_exact():
    assert value("binomial_cdf(40, 99, 0.3) == sum(binomial_pmf(k, 99, 0.3) for k in range(41))")
    assert value("geometric_cdf(4, 1/6)") == Fraction(671, 1296)
    assert value("binomial_quantile(11/64, 10, 1/2)") == 3
    assert value("binomial_quantile(1, 100, 1/pi)") == 100
    assert value("beta_pdf(1/2, 2, 3)") == Fraction(3, 2)


GROUPS = (3, 2, 20, 1, 4, 30)
TABLE = [[12, 30, 8], [20, 25, 15]]
WILSON = stats.binomtest(7, 40).proportion_ci(0.9, "wilson")
PS, QS = [0.2, 0.8, 0], [0.5, 0.25, 0.25]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Phi(-20)", stats.norm.cdf(-20)),
        ("normal_quantile(1 - 1e-30)", stats.norm.isf(1e-30)),
        ("beta_function(1.5, 4)", special.beta(1.5, 4)),
        ("se_mean(std([1, 2, 6], 1), 3)", stats.sem([1, 2, 6])),
        ("se_proportion(0.3, 50)", stats.binom(50, 0.3).std() / 50),
        ("2 / se_difference(2, 20, 4, 30)", stats.ttest_ind_from_stats(*GROUPS, False).statistic),
        (
            "-two_proportion_z(12, 50, 30, 70)",
            stats.chi2_contingency([[12, 38], [30, 40]], correction=False).statistic ** 0.5,
        ),
        ("z_p_value(-1.5)", 2 * stats.norm.sf(1.5)),
        ("z_p_value(-1.5, sides=1)", stats.norm.sf(-1.5)),
        ("t_p_value(2.5, 7, sides=1)", stats.t.sf(2.5, 7)),
        ("chi2_p_value(200, 3)", stats.chi2.sf(200, 3)),
        ("z_critical(0.01)", stats.norm.isf(0.005)),
        ("chi2_statistic([5, 9, 16], [10, 10, 10])", stats.chisquare([5, 9, 16]).statistic),
        (f"chi2_independence({TABLE})", stats.chi2_contingency(TABLE).statistic),
        ("wilson_interval(7, 40, 0.9)", tuple(WILSON)),
        ("wald_interval(8, 40, 0.9)", stats.norm.interval(0.9, 0.2, math.sqrt(0.16 / 40))),
        ("z_power(1, 2)", stats.ncx2.sf(stats.chi2.isf(0.05, 1), 1, 0.25)),
        (f"entropy({PS})", stats.entropy(PS, base=2)),
        (f"kl_divergence({PS}, {QS}, e)", stats.entropy(PS, QS)),
        (f"cross_entropy({PS}, {QS}, e)", stats.entropy(PS) + stats.entropy(PS, QS)),
        (f"gini_impurity({QS})", sum(p * (1 - p) for p in QS)),
        ("[sigmoid(-40), sigmoid(2)]", tuple(special.expit([-40, 2]))),
        ("logit(0.9)", special.logit(0.9)),
        (
            "kelly_fraction(0.4, 3)",
            optimize.brentq(lambda f: 0.4 * 3 / (1 + 3 * f) - 0.6 / (1 - f), 0, 0.9),
        ),
    ],
)
def test_against_scipy(text, expected):
    assert value(text) == near(expected)


@pytest.mark.parametrize(
    ("size", "power"),
    [
        ("sample_size_means(1, 5, 0.01, 0.9, 1)", "z_power(1, sqrt(50/n), 0.01, 1) >= 0.9"),
        ("sample_size_proportions(0.2, 0.3)", "z_power(0.1, sqrt(0.37/n)) >= 0.8"),
    ],
)
def test_a_sample_size_is_the_least_with_enough_power(size, power):
    assert value(size) == value(f"min(n for n in range(1, 5000) if {power})")
