"""Each pattern's functions, by a route that does not use the pattern."""

import math
from fractions import Fraction
from itertools import accumulate, combinations, groupby, permutations, product
from statistics import mean

import numpy as np
import pytest
from scipy import integrate, stats

from quizapp.solver.numbers import FormulaError
from tests.solver.helpers import value


def average(outcomes):
    return mean(map(Fraction, outcomes))


def rolls(sides, n):
    return product(range(sides), repeat=n)


def runs(items):
    return len(list(groupby(items)))


def test_symmetry():
    places = list(combinations(range(1, 10), 3))
    assert value("special_position(9, 3, 2)") == average(special[1] for special in places)
    counts = set(permutations([1] * 5 + [-1] * 2))
    assert value("ballot(5, 2)") == average(min(accumulate(votes)) > 0 for votes in counts)
    assert value("ballot(2, 5)") == 0
    assert float(value("order_statistic_mean(2, 6)")) == pytest.approx(stats.beta(2, 5).mean())
    assert float(value("order_statistic_var(2, 6)")) == pytest.approx(stats.beta(2, 5).var())


def pattern_chain(patterns, chances):
    """A chain whose state is the longest useful ending so far, and its finishing states."""
    states = sorted({pattern[:k] for pattern in patterns for k in range(len(pattern) + 1)})
    matrix = [[0] * len(states) for _ in states]
    for i, state in enumerate(states):
        for letter, p in chances.items():
            endings = [s for s in states if (state + letter).endswith(s)]
            matrix[i][i if state in patterns else states.index(max(endings, key=len))] += p
    return tuple(map(tuple, matrix)), tuple(map(states.index, patterns))


@pytest.mark.parametrize("p", [Fraction(1, 2), Fraction(2, 7)])
def test_coin_patterns_against_chains(p):
    words = ["".join(word) for n in (2, 3) for word in product("HT", repeat=n)]
    for a in words:
        matrix, ends = pattern_chain([a], {"H": p, "T": 1 - p})
        assert value("pattern_wait(a, p) == hitting_time(m, 0, t)", a=a, p=p, m=matrix, t=ends)
    for a, b in combinations(words, 2):
        if a not in b:
            matrix, ends = pattern_chain([a, b], {"H": p, "T": 1 - p})
            chance = value("absorption_probability(m, 0, t)", m=matrix, t=ends[0])
            assert value("pattern_race(a, b, p)", a=a, b=b, p=p) == chance


def test_word_wait_against_a_chain():
    matrix, ends = pattern_chain(["ABAAB"], dict.fromkeys("ABC", Fraction(1, 3)))
    assert value("word_wait('ABAAB', 3) == hitting_time(m, 0, t)", m=matrix, t=ends)


def test_chains_against_numpy():
    weights = np.random.default_rng(6).integers(1, 9, (5, 5))
    matrix = tuple(tuple(Fraction(w, sum(row)) for w in row) for row in weights.tolist())
    floats = np.array(matrix, dtype=float)
    shares = [float(share) for share in value("stationary(m)", m=matrix)]
    assert shares == pytest.approx(np.linalg.matrix_power(floats, 200)[0])
    times = np.linalg.solve(np.eye(4) - floats[:4, :4], np.ones(4))
    assert float(value("hitting_time(m, 1, 4)", m=matrix)) == pytest.approx(times[1])
    assert value("[hitting_time(m, 4, 4), absorption_probability(m, 4, 4)]", m=matrix) == (0, 1)


def test_reroll_value_is_the_best_of_all_thresholds():
    def play(faces, thresholds):
        stop = next(i for i, bar in enumerate((*thresholds, 0)) if faces[i] >= bar)
        return faces[stop] + 1 - Fraction(stop, 4)

    best = max(average(play(faces, bars) for faces in rolls(6, 3)) for bars in rolls(7, 2))
    assert value("reroll_value(6, 3, 1/4)") == best


@pytest.mark.parametrize("n", range(1, 7))
def test_secretary(n):
    def hired(order, skip):
        return next((x for x in order[skip:] if x > max(order[:skip], default=-1)), None)

    chances = [
        average(hired(order, skip) == n - 1 for order in permutations(range(n)))
        for skip in range(n)
    ]
    assert list(value("[secretary(n, skip) for skip in range(n)]", n=n)) == chances
    assert value("secretary(n)", n=n) == max(chances)


def test_linearity():
    assert value("expected_distinct(4, 5)") == average(len(set(r)) for r in rolls(4, 5))
    assert value("expected_collisions(4, 3)") == average(
        sum(a == b for a, b in combinations(r, 2)) for r in rolls(3, 4)
    )
    assert value("expected_runs(5, 1/3)") == average(runs(x == 0 for x in r) for r in rolls(3, 5))
    assert value("expected_shuffled_runs(4, 2)") == average(map(runs, permutations("RRRRBB")))
    assert value("expected_records(5)") == average(
        len(set(accumulate(order, max))) for order in permutations(range(5))
    )
    seen = "[[i/5 if j == i else (1 - i/5) * (j == i + 1) for j in range(6)] for i in range(6)]"
    assert value("coupon_collector(5, 3)") == value(f"hitting_time({seen}, 0, 3)")


def test_complement():
    assert value("at_least_one(1/4, 3)") == average(0 in r for r in rolls(4, 3))
    assert value("birthday_collision(4, 6)") == average(len(set(r)) < 4 for r in rolls(6, 4))
    assert value("all_seen(4, 6)") == average(len(set(r)) == 4 for r in rolls(4, 6))
    assert value("[birthday_collision(10^6), all_seen(4, 3)]") == (1, 0)
    assert value("at_least_one_drawn(9, 2, 4)") == average(
        min(hand) < 2 for hand in combinations(range(9), 4)
    )
    assert value("at_least_one_match(5)") == average(
        any(i == x for i, x in enumerate(order)) for order in permutations(range(5))
    )


def test_bayes_by_counting_people():
    people = [(a == 0, b < 9 if a == 0 else b < 2) for a, b in rolls(10, 2)]
    for result, positive in (("positive", True), ("negative", False)):
        share = average(ill for ill, test in people if test == positive)
        assert value(f"posterior_if_{result}(0.1, 0.9, 0.8)") == share


def area(f, low=0, high=1):
    return integrate.quad(f, low, high)[0]


def test_bayes_by_integration():
    def centre(weight, *span):
        return pytest.approx(area(lambda x: x * weight(x), *span) / area(weight, *span))

    assert float(value("beta_posterior_mean(3, 10, 2, 5)")) == centre(
        lambda p: p * (1 - p) ** 4 * p**3 * (1 - p) ** 7
    )
    assert float(value("normal_posterior_mean(1, 2, 4, 3, 5)")) == centre(
        lambda m: math.exp(-((m - 1) ** 2) / 8 - 5 * (4 - m) ** 2 / 18), -20, 20
    )
    assert float(value("beta_beats_beta(7, 4, 5, 9)")) == pytest.approx(
        area(lambda x: stats.beta.pdf(x, 7, 4) * stats.beta.cdf(x, 5, 9))
    )


def test_geometry_by_integration():
    overlap = area(lambda x: min(1, x + 1 / 6) - max(0, x - 1 / 3))
    assert float(value("meeting_probability(60, 10, 20)")) == pytest.approx(overlap)
    assert value("meeting_probability(60, 90)") == 1
    for x in (-1, Fraction(7, 4), math.e, 9):
        found = float(value("irwin_hall_cdf(x, 5)", x=x))
        assert found == pytest.approx(stats.irwinhall(5).cdf(float(x)))
    for length in (1, 5):
        crossing = area(lambda t, r=length / 2: min(1, r * math.sin(t * math.pi / 2)))
        assert value("buffon(n, 2)", n=length) == pytest.approx(crossing, rel=1e-6)


def test_geometry_by_simulation():
    points = np.sort(np.random.default_rng(7).random((100_000, 5)))
    widest = np.diff(points, append=points[:, :1] + 1).max(axis=1)
    assert float(value("semicircle_probability(5)")) == pytest.approx(
        (widest > 0.5).mean(), abs=0.006
    )
    longest = np.diff(points, prepend=0, append=1).max(axis=1)
    assert float(value("broken_stick_polygon(6)")) == pytest.approx(
        (longest < 0.5).mean(), abs=0.006
    )


@pytest.mark.parametrize("p", [Fraction(1, 2), Fraction(2, 5), Fraction(3, 4)])
def test_ruin_against_a_chain(p):
    walk = tuple(
        tuple({i + 1: p, i - 1: 1 - p}.get(j, 0) if 0 < i < 6 else int(i == j) for j in range(7))
        for i in range(7)
    )
    for start in range(7):
        names = {"m": walk, "s": start, "p": p}
        assert value("goal_probability(s, 6, p) == absorption_probability(m, s, 6)", **names)
        assert value("ruin_probability(s, 6, p) == absorption_probability(m, s, 0)", **names)
        assert value("ruin_duration(s, 6, p) == hitting_time(m, s, [0, 6])", **names)
        assert value("0 <= eventual_ruin(s, p) - ruin_probability(s, 1000, p) < 0.01", **names)


def test_the_kelly_stake_has_the_best_growth():
    best = "argmax([kelly_growth(k/100, p, 3) for k in range(100)]) / 100 == kelly_fraction(p, 3)"
    assert value(best, p=Fraction(2, 5))
    assert value(best, p=Fraction(1, 5))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("special_position(5, 2, 3)", "k <= special"),
        ("pattern_wait('HX')", "H and T"),
        ("pattern_race('HT', 'HTH')", "contain"),
        ("hitting_time([[1, 0], [0, 1]], 0, 1)", "infinite"),
        ("hitting_time([[0.5, 0.4], [0, 1]], 0, 1)", "must be 1, not 9/10"),
        ("hitting_time([[0, 1], [0, 1]], 0, 2)", "states are 0 to 1"),
        ("stationary([[1, 0], [0, 1]])", "more than one"),
        ("stationary([[1, 0]])", "square"),
        ("posterior([1, 1], [0, 0])", "impossible"),
        ("posterior([1, 1], [1])", "differ in length"),
        ("ruin_probability(5, 3)", "at most the goal"),
        ("kl_divergence([1/2, 1/2], [1, 0])", "infinite"),
    ],
)
def test_arguments_outside_the_domain(text, message):
    with pytest.raises(FormulaError, match=message):
        value(text)
