import math
import re
import statistics
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from quizapp.model.simulation.simulate import Simulation, simulate, trace
from quizapp.model.simulation.summaries import Mean
from quizapp.solver.formula.formula import Formula
from tests.model.plain_loops import LOOPS
from tests.model.running import estimate, outcomes, program

MODELS = {path.stem: path.read_text() for path in Path(__file__).parent.glob("models/*.model")}
ORDINARY = sorted(MODELS.keys() - {"beat_first_draw", "perfect_bridge_hand"})


@pytest.mark.parametrize("name", ORDINARY)
def test_an_example_agrees_with_its_header(name):
    answer = Formula(re.search("# answer: (.*)", MODELS[name])[1]).evaluate({})
    found = estimate(MODELS[name], trials=400_000 if name == "ten_heads_fair_coin" else 60_000)
    low, high = found.interval(0.9999)
    assert low < answer < high
    assert not found.warnings


def test_the_benchmark_has_a_plain_loop_for_every_example_with_a_finite_mean():
    assert LOOPS.keys() == MODELS.keys() - {"beat_first_draw"}


def test_an_event_that_never_happened_is_too_rare_and_not_zero():
    found = estimate(MODELS["perfect_bridge_hand"])
    assert (found.value, found.standard_error) == (None, None)
    assert "too rare" in found.warnings[0]
    assert found.interval()[0] == 0 < found.interval()[1] < 1e-3


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("return 1 / uniform()", "heavy-tailed"),
        ("return normal() / normal()", "heavy-tailed"),
        ("return 2 ** geometric(1 / 2)", "heavy-tailed"),
        ("return flip(1)", "happened in all of the 20,000 trials"),
        ("return 1000 * flip(1e-9)", "too rare"),
        ("given(uniform() > 2)\nreturn 1", "kept none"),
        ("given(flip(0.001))\nreturn normal()", "too few"),
        ("# report: correlation\nreturn die(), 1", "undefined"),
        ("# report: covariance\nreturn die(), 1", "constant"),
    ],
)
def test_no_number_is_given_where_it_would_mislead(source, words):
    found = estimate(source)
    assert found.value is None
    assert words in found.warnings[0]


def test_an_infinite_variance_is_noticed_whatever_the_seed():
    assert not any(estimate("return uniform() ** -0.67", seed=seed).value for seed in range(150))


def test_unfinished_trials_are_reported_and_never_left_out():
    simulation = Simulation(program(MODELS["beat_first_draw"]), allowance=3e7)
    list(simulation.extend(100_000))
    found = simulation.tally.estimate()
    assert found.value is None
    assert "unfinished in the loop on line 6" in found.warnings[0]


def test_a_ratio_whose_divisor_may_be_zero_gets_no_number():
    for seed in range(20):
        found = estimate("return die(), choice([-1, 1])", "ratio", seed=seed)
        assert found.value is None
        assert "second mean is 0" in found.warnings[0]


def test_a_small_spread_on_a_large_number_is_not_taken_for_rounding():
    assert estimate("return 10 ** 10 + uniform()", "variance").value == pytest.approx(1 / 12, 0.03)


def test_a_model_without_draws_has_no_error():
    found = estimate("return 7 / 2")
    assert (found.value, found.standard_error, found.warnings) == (3.5, 0, ())


@pytest.mark.parametrize(
    ("report", "source", "answer"),
    [
        ("mean", "return 10 ** 9 + exponential()", 10**9 + 1),
        ("mean", "return flip(0.2)", 0.2),
        ("variance", "return uniform() ** 2", 4 / 45),
        ("sd", "return die()", math.sqrt(35 / 12)),
        ("median", "return exponential()", math.log(2)),
        ("covariance", "x = normal()\nreturn x, 2 * x + normal()", 2),
        ("correlation", "x = uniform() ** 2\nreturn x, x + uniform() ** 2", math.sqrt(1 / 2)),
        ("ratio", "x = die()\nreturn x * x, x", 13 / 3),
    ],
)
def test_standard_errors_match_the_spread_between_seeds(report, source, answer):
    checked = program(source, report)
    runs = [simulate(checked, trials=4_000, seed=seed) for seed in range(120)]
    scores = [(run.value - answer) / run.standard_error for run in runs]
    assert 0.8 < statistics.stdev(scores) < 1.2
    assert abs(statistics.mean(scores)) < 0.35


@pytest.mark.parametrize(
    "form",
    [
        lambda x: x,
        lambda x: 1e12 + x,
        lambda x: 1e200 * x,
        lambda x: 1e-200 * x,
        lambda x: x.astype(np.int8),
        lambda x: np.sort(x.astype(np.int8)),
        lambda x: (100 * x).astype(np.int16),
    ],
)
def test_a_mean_and_its_error_do_not_depend_on_how_the_trials_are_batched(form):
    values, mean = form(np.random.default_rng(0).exponential(size=90_000)), Mean()
    for batch in np.split(values, [3, 4, 5_000, 15_000]):
        mean.add([batch], [(float(batch.min()), float(batch.max()))])
    unit, found = float(values.max()), mean.read()
    assert found.value == pytest.approx(values.mean(), rel=1e-14, abs=0)
    error = (values / unit).std(ddof=1) / 300
    assert found.standard_error / unit == pytest.approx(error, rel=1e-4, abs=0)
    assert found.effective_trials > 3_000


@pytest.mark.parametrize(
    "source",
    [
        "return max(uniform() - 1, 0.1) + 0.2 == 0.3",
        "return min(1 / 3, 1 + uniform()) * 3 == 1",
        "x = die() / 3\nreturn all(x ** n * x == x ** (n + 1) for n in [-8, -3, 0, 2, 5, 6, 7])",
        "xs = array(die(size=20))\nxs[0] = 8\nys = xs / 2\nxs[0] = 9\nreturn ys[0] == 4",
    ],
)
def test_short_cuts_in_arithmetic_keep_it_exact(source):
    assert set(outcomes(source)) == {1}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "source", ["return 1if flip() else 1.if flip() else 1", "return len('\\d') - 1"]
)
def test_what_python_s_parser_warns_of_runs_in_silence(source):
    assert set(outcomes(source)) == {1}


def test_the_variance_of_a_fair_coin_is_covered_though_its_slope_is_zero():
    for seed in range(40):
        low, high = estimate("return flip()", "variance", seed=seed).interval(0.9999)
        assert low <= 0.25 <= high < low + 0.01


def test_a_discrete_median_is_sure_unless_it_sits_on_a_jump():
    assert estimate("return die(5)", "median").interval(0.9999) == (3, 3)
    torn = estimate("return die(6)", "median")
    assert (torn.interval(0.9999), torn.standard_error) == ((3, 4), 0.5)


def test_threads_change_nothing_and_seeds_do():
    checked = program("return sum(normal(size=20)) > 1")
    one, three = (simulate(checked, trials=100_000, threads=n) for n in (1, 3))
    assert one == three != simulate(checked, trials=100_000, seed=-1)


def test_progress_counts_up_to_the_trials_asked_for():
    seen = []
    simulate(program("return uniform()"), trials=300_001, on_progress=seen.append)
    assert seen == sorted(seen)
    assert seen[0] < seen[-1] == 300_001


@pytest.mark.parametrize("report", ["mean", "median"])
def test_memory_stays_flat_as_trials_grow(report):
    def peak(trials):
        simulation = Simulation(program("return uniform()", report), threads=1)
        tracemalloc.start()
        for _ in simulation.extend(trials):
            pass
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(24_000_000) < 1.5 * peak(3_000_000)  # both have batches of the full size


def test_a_tie_that_first_turns_up_late_is_still_settled_exactly():
    source = "x = 3 ** (45 if flip(2e-5) else 1)\nreturn x + 1 > x"
    simulation = Simulation(program(source), seed=2, allowance=2e8, threads=1)
    batches = list(simulation.extend(200_000))
    assert not batches[0].careful
    assert any(batch.careful for batch in batches)
    assert all(batch.outcomes[0].all() for batch in batches)
    assert simulation.tally.kept == 200_000


@pytest.mark.parametrize("leaves", ["break", "return rounds[0]"])
def test_a_trial_that_has_left_a_loop_keeps_its_list_as_it_was(leaves):
    source = f"""
        rounds = zeros(2)
        for turn in range(200):
            rounds[0] += 1
            if flip(0.1):
                {leaves}
        return rounds[0]"""
    assert estimate(source).value == pytest.approx(10, abs=0.3)


def test_a_trace_settles_and_its_early_points_are_fair():
    found = trace(program(MODELS["sum_passes_one"]), trials=50_000)
    assert 50 <= len(found.points) <= 60
    assert found.points[-1][:2] == (50_000, pytest.approx(found.estimate.value))
    assert all(abs(value - math.e) < 5 * error for n, value, error in found.points if n >= 30)
    assert len(found.outcomes) == 20_000
    assert found.outcomes[:500].mean() == pytest.approx(math.e, abs=0.2)


def test_a_trace_of_pairs_has_points_but_no_histogram():
    found = trace(program("x = die()\nreturn x, x + die()", "correlation"), trials=1_000)
    assert found.points[-1][1] == pytest.approx(math.sqrt(1 / 2), abs=0.06)
    assert found.outcomes.shape == (0,)


def test_a_trace_stops_when_cancelled():
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        trace(program("return die()"), trials=10**9, checkpoint=cancel)


@pytest.mark.parametrize("rounds", ["die(9)", "3 * die(1)", "die(2) - 1"])
def test_a_sum_of_random_length_gives_each_trial_its_own_total(rounds):
    source = f"""
        n, x = {rounds}, die()
        total = n * (n - 1) // 2 * x
        return flip(0.7) or sum(x * i for i in range(n)) == total"""
    assert set(outcomes(source)) == {1}


@pytest.mark.parametrize("lanes", [1, 3_000])
@pytest.mark.parametrize(
    "use",
    [
        "(x + 0) * 2 + x",
        "1 - max(x * 1, y) * (x - y)",
        "x ** 1 + 1",
        "x / 1 + abs(y) * sqrt(x) - sin(x) * cos(y) + exp(x) * log(y)",
        "xs[0] * 3 + sum(xs * (y + 1))",
        "choice([x]) + 1",
        "sum(x for i in range(1)) + 1",
        "(x if flip(1) else y) - 2",
    ],
)
def test_arithmetic_never_writes_over_a_variable(use, lanes):
    source = f"""
        xs = array(uniform(size=2))
        x, y = xs
        before = floor(10^9 * x) + floor(10^9 * y)
        z = {use}
        return before == floor(10^9 * x) + floor(10^9 * y) and x == xs[0] and z < 99"""
    assert set(outcomes(source, lanes)) == {1}
