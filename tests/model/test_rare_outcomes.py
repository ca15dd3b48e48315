"""A large outcome that a run rarely or never saw must not yield a tight interval."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from quizapp.model.agreement import Comparer, effort_of
from quizapp.model.simulation.simulate import Simulation
from quizapp.model.simulation.tails import analysis, growth
from quizapp.model.simulation.tails.analysis import outcome_extents
from quizapp.model.simulation.tails.extent import between
from quizapp.model.simulation.tails.foresight import Foresight
from quizapp.model.simulation.tails.growth import reach_bounds
from quizapp.model.simulation.tails.unseen import NO_TAIL, Column, rules_out_tail, tail_of
from quizapp.model.target import Target
from tests.model.running import estimate, outcomes, program
from tests.model.test_simulate import MODELS

DOUBLING = "w = 1\nfor i in range(30):\n    w = 2 * w if flip() else 0\n"
JACKPOTS = [
    (DOUBLING + "return w + uniform()", 1.5),
    (DOUBLING + "return exponential() - w", 0),
    ("w = 1\nfor i in range(40):\n    w *= 2 * flip()\nreturn w + die()", 4.5),
    ("w = 1\nfor i in range(30):\n    w *= 3 * (die() > 4)\nreturn w + normal()", 1),
    ("w = 1\nfor i in range(200):\n    w *= uniform(0, 2)\nreturn w + uniform()", 1.5),
    ("return prod(2 * array(flip(size=40))) + uniform()", 1.5),
    ("return uniform() + 6^15 * all(die(size=15) == 6)", 1.5),
    ("return uniform() + 2^40 * (binomial(40, 1/2) == 40)", 1.5),
    ("return normal() + 10^8 * flip(1e-8)", 1),
    ("return normal() + 10^9 * poisson(1e-9)", 1),
    ("return normal() + (10^8 if uniform() < 1e-8 else 0)", 1),
    ("return normal() + (10^8 if uniform() < 1 - 1e-8 else 0) - 10^8", -1),
    ("return uniform() + choice([0, 10^9], [10^9 - 1, 1])", 1.5),
    ("return uniform() + exp(normal(-72, 12))", 1.5),
    ("return uniform() + exp(20) * max(exponential() - 20, 0)", 1.5),
    ("x = uniform()\nif flip(1e-9):\n    x += geometric(1e-9)\nreturn x", 1.5),
    (
        "w, n = 1, 0\nwhile n < 30 and flip():\n    w *= 2\n    n += 1\n"
        "return uniform() + (w if n == 30 else 0)",
        1.5,
    ),
    ("n = 0\nwhile flip():\n    n += 1 + 10^9 * flip(1e-9)\nreturn n", 2),
    ("n = 0\nwhile n < 4:\n    n += die(3) + 10^9 * flip(1e-9)\nreturn n", 64 / 9),
    ("x = 0\nwhile flip():\n    x = 10^9 * flip(1e-9)\nreturn x + uniform()", 1),
    ("xs = zeros(3)\nwhile flip():\n    xs[0] = 10^9 * flip(1e-9)\nreturn sum(xs) + die()", 4),
    ("# report: variance\nreturn normal() + 10^4 * flip(1e-8)", 2),
    ("# report: sd\n" + DOUBLING + "return w + normal()", 2**15),
    ("# report: ratio\n" + DOUBLING + "return w + uniform(), uniform()", 3),
    ("# report: covariance\nj = 10^4 * flip(1e-8)\nreturn normal() + j, normal() + j", 1),
    ("# report: correlation\nj = 10^4 * flip(1e-8)\nreturn normal() + j, normal() + j", 1 / 2),
]


def trials_for(source):
    return 400 if "range(200)" in source else 50_000


@pytest.fixture(params=["typed tree", "machine"])
def written(request):
    """A model as it is, or with a dictionary, which only the machine can run."""

    def with_dictionary(source):
        changed = "seen = {}\nseen['heads'] = 0\n" + source
        assert not program(changed).body
        return changed

    return with_dictionary if request.param == "machine" else str


@pytest.mark.parametrize(("source", "answer"), JACKPOTS)
def test_a_jackpot_gets_no_number_and_its_right_key_is_not_flagged(written, source, answer):
    source = written(source)
    found = estimate(source, trials=trials_for(source))
    assert found.value is None
    assert "too rare" in found.warnings[0]
    low, high = found.interval(0.9999) or (-math.inf, math.inf)
    assert low <= answer <= high
    verdict = Comparer().by_simulation(program(source), Target(answer), effort_of(2e7))
    assert verdict.status == "inconclusive"


def test_a_key_that_ignores_the_jackpot_does_not_agree():
    checked = program(DOUBLING + "return w + uniform()")
    assert Comparer().compare(checked, Target(0.5), effort_of(2e7)).status == "inconclusive"


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("return uniform() + 1000 * flip(1e-12)", 0.5),
        ("return uniform() + 1000 * flip(0.2)", 200.5),
        (
            "w = 1\nfor i in range(200):\n    w *= exp(0.01) if flip() else exp(-0.01)\nreturn w",
            math.cosh(0.01) ** 200,
        ),
        ("w = 1\nwhile flip(0.05):\n    w *= 2\nreturn w", 19 / 18),
        ("n = total = 1\nwhile n:\n    n = binomial(2 * n, 1/4)\n    total += n\nreturn total", 2),
        ("x, y = exponential(size=2)\nreturn x / (x + y)", 0.5),
        ("# report: variance\nx, y = exponential(size=2)\nreturn x / (x + y)", 1 / 12),
        ("return sum(normal(size=100))^2", 100),
        ("x = exp(normal(0, 9))\nif x > 1:\n    x = 1\nreturn x", 0.5438),
        ("return exp(sum(normal(0, 0.05, size=100)))", math.exp(1 / 8)),
        ("return comb(die(), 2) + log2(1 + flip())", 19 / 3),
    ],
)
def test_an_ordinary_model_keeps_its_narrow_interval(written, source, answer):
    low, high = estimate(written(source), trials=trials_for(source)).interval(1 - 1e-6)
    assert 0.94 * answer < low < answer < high < 1.06 * answer


@pytest.mark.parametrize(
    "source",
    [
        "return 1 if poisson(12) >= 1 else 0",
        "won = 1\nif poisson(12) == 0:\n    won = 0\nreturn won",
        "return 5 * (poisson(12) >= 1)",
        "return min(poisson(12), 2)",
        "return min(2 ** geometric(1 / 2), 2^18)",
        "return uniform() ** 100000",
        "x = 1\nwhile 0 < x < 10^4:\n    x = 10^4 if flip(2e-5) else 0\nreturn x",
    ],
)
def test_a_bounded_outcome_is_never_called_possibly_infinite(written, source):
    (warning,) = estimate(written(source), trials=400_000).warnings
    assert "too rare" in warning
    assert "infinite" not in warning


def test_compounding_whose_huge_outcomes_are_too_unlikely_to_matter_keeps_its_interval():
    source = "w = 1\nfor i in range(200):\n    w *= 1.05 if flip() else 0.95\nreturn w"
    low, high = estimate(source).interval(0.9999)
    assert 0.96 < low < 1 < high < 1.04


def test_an_outcome_of_0_or_1_is_a_probability_however_it_is_written():
    low, high = estimate("return 1 if poisson(12) >= 1 else 0", trials=10**6).interval()
    assert 0.9999 < low < 1 - math.exp(-12) < high


@pytest.mark.parametrize("source", ["return 2 ** geometric(1 / 2)", "return 1 / uniform()"])
def test_a_mean_that_is_infinite_is_still_called_possibly_so(written, source):
    assert "may be infinite" in estimate(written(source)).warnings[0]


@pytest.mark.parametrize("name", sorted(MODELS.keys() - {"beat_first_draw"}))
def test_no_trial_passes_the_foreseen_limits(name):
    checked = program(MODELS[name])
    for batch in Simulation(checked).extend(2_000):
        for column, foreseen in zip(batch.outcomes, outcome_extents(checked), strict=False):
            assert foreseen.limits[0] <= column.min() <= column.max() <= foreseen.limits[1]


def growing_loops(seed):
    of = Random(seed).choice

    def term():
        draws = "flip()", "die()", "normal(1, 3)", "exponential(2)", "10^6 * flip(1e-7)"
        return of([*draws, "1", "-2", "x", "x * die()", "(x if flip() else -5)", "xs[die(2) - 1]"])

    def test():
        return of(["flip(0.9)", "True", "x < 4", "y > 10^7", "-300 < y", "y != 3", "n < 500"])

    def block(depth):
        for _ in range(of([1, 2, 3])):
            heads = f"while {test()}:", f"if {test()}:", f"for i in range({of([3, 400, 'die()'])}):"
            if depth and of([0, 1]):
                yield of(heads)
                yield from ("    " + line for line in block(depth - 1))
                continue
            yield of(
                [
                    f"y {of('+-')}= {term()}",
                    f"y = {of(['min', 'max'])}(y, {term()})",
                    f"{of(['x', 'y', 'xs[0]'])} = {term()}",
                    f"x += {of(['1', 'die()', 'y'])}",
                    "n += 1",
                    f"if {test()} and flip(): return y",
                ]
            )

    start = ["x, y, n, xs = die(), 0, 0, zeros(2)", f"while {test()} and flip(0.9):"]
    end = f"return {of(['y', 'y - x', 'n', 'max(y, n)', 'x * y', 'y if y > 10^5 else 0'])}"
    return "\n".join([*start, *("    " + line for line in block(1)), *block(1), end])


def check_bound(seed):
    """Whether the quick bound says anything, having checked that it holds what is foreseen."""
    checked = program(growing_loops(seed))
    bounds = reach_bounds(checked)
    for (low, high), foreseen in zip(bounds, outcome_extents(checked), strict=False):
        slack = 1e-9 * (high - low)
        assert low - slack <= foreseen.reach[0], growing_loops(seed)
        assert foreseen.reach[1] <= high + slack, growing_loops(seed)
    return any(high - low < math.inf for low, high in bounds)


def test_the_quick_bound_holds_all_that_the_analysis_foresees(monkeypatch):
    collect = growth._Growth.collect
    # Without the checks that loops make, by which it can be the tighter of the two.
    monkeypatch.setattr(growth._Growth, "collect", lambda *args: collect(*args[:3], {}))
    assert sum(map(check_bound, range(150))) > 80


@pytest.mark.parametrize("report", ["mean", "variance"])
def test_following_loops_only_so_far_misses_no_tail(report):
    cut_short = 0
    for seed in range(60):
        checked = program(growing_loops(seed).replace("flip(0.9):", "flip(0.3):"), report)
        for foreseen, bound in zip(outcome_extents(checked), reach_bounds(checked), strict=False):
            for share in 0.01, 0.4, 0.6, 0.9, 1:
                sd = share * math.sqrt(foreseen.variance) or 1
                column = Column((0, sd), sd / 2, sd)
                tail = tail_of(report, column, foreseen)
                if not rules_out_tail(report, column, bound):
                    assert Foresight(checked).tails([column], 1) == [tail], seed
                    cut_short += tail == NO_TAIL and bound[1] - bound[0] < 3_000 * sd
    assert cut_short > 10


@pytest.mark.parametrize("chance", [0.1, 0.5, 0.9])
def test_a_loop_whose_rounds_have_become_alike_is_foreseen_as_in_full(monkeypatch, chance):
    checked = program(f"x = 1\nwhile flip({chance}):\n    x = 100 * die()\nreturn x")
    (brief,) = outcome_extents(checked)
    monkeypatch.setattr(analysis, "_LEAST_SETTLED_SHARE", 0)
    (full,) = outcome_extents(checked)
    assert (brief.limits, brief.reach) == (full.limits, full.reach)
    assert brief.variance == pytest.approx(full.variance, rel=0.02)


def guarded_loop(seed):
    of = Random(seed).choice
    guard = of(["x < 9", "-7 <= x", "-5 < x < 6", "4 > x and flip(0.9)", "x < 3 or flip()"])
    steps = [
        "x += die()",
        "x -= die(3)",
        "x += choice([-4, 5])",
        "if flip(0.1): x = 2",
        "for i in range(3): x += flip()",
        "if flip(0.2): continue",
        "while x < 0 and flip(0.9): x += 7",
    ]
    body = ["if flip(0.05): break", *(of(steps) for _ in range(of([1, 2, 3])))]
    lines = [f"x = {of([0, 2])}", f"while {guard}:", *("    " + line for line in body)]
    return "\n".join([*lines, "return x"])


def test_no_trial_passes_the_bound_that_a_loop_s_condition_sets():
    tight = 0
    for source in map(guarded_loop, range(80)):
        ((low, high),), found = reach_bounds(program(source)), outcomes(source, 1_000)
        assert low <= min(found) <= max(found) <= high, source
        tight += high - low < 50
    assert tight > 20


@pytest.mark.parametrize("report", ["mean", "variance"])
def test_a_tail_that_is_ruled_out_would_not_have_been_found(report):
    random, ruled_out = Random(0), 0
    for _ in range(3_000):
        column = Column((0, 1), 0.5, 10 ** random.uniform(-2, -0.3))
        foreseen = between(0, 10 ** random.uniform(0, 3))
        foreseen = replace(foreseen, variance=10 ** random.uniform(-4, 1))
        if rules_out_tail(report, column, foreseen.reach):
            ruled_out += 1
            assert tail_of(report, column, foreseen) == NO_TAIL
    assert ruled_out > 1_000
