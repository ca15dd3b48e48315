import math
import re
from fractions import Fraction
from statistics import NormalDist

import pytest

from quizapp.model import agreement
from quizapp.model.agreement import Comparer, effort_of
from quizapp.model.engines import Solved
from quizapp.model.target import Target
from tests.model.running import program

SIXES = "return any(die(size=4) == 6)"
CHANCE = Fraction(671, 1296)


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(agreement, "FULL", agreement.FULL._replace(simulation_steps=100_000_000))


def simulated(checked, key):
    return Comparer().by_simulation(checked, Target(key), agreement.FULL)


def compare(checked, key, slack=0, seed=0, is_probability=False):
    return Comparer(seed).compare(checked, Target(key, slack, is_probability), agreement.FULL)


@pytest.mark.parametrize(
    ("source", "key", "slack", "status"),
    [
        (SIXES, CHANCE, 0, "exact"),
        (SIXES, CHANCE + Fraction(1, 10**30), 0, "disagrees"),
        (SIXES, 671 / 1296, 0, "exact"),
        (SIXES, 671 / 1296 + 1e-7, 0, "disagrees"),
        (SIXES, Fraction(1, 2), Fraction(1, 50), "agrees"),
        (SIXES, Fraction(1, 2), Fraction(1, 100), "disagrees"),
        ("# report: sd\nreturn die()", math.sqrt(35 / 12), 0, "exact"),
        ("return all(die(size=20) == 6)", Fraction(1, 6**20), 0, "exact"),
        ("n = 1\nwhile not flip(1e-9):\n    n += 1\nreturn n", 10**9, 0, "exact"),
        ("return uniform()", Fraction(1, 2), 0, "agrees"),
        ("return uniform()", 0.515, 0, "disagrees"),
        ("return uniform()", 0.55, 0.06, "agrees"),
        ("return uniform()", 0.55, 0.04, "disagrees"),
        ("return uniform()", 10**400, 0, "inconclusive"),
        ("return normal()", 0, 0, "agrees"),
        ("return normal(0.03)", 0, 0, "disagrees"),
        ("return abs(uniform()) < 1e-9", 1e-9, 0, "inconclusive"),
        ("return abs(uniform()) < 1e-9", 0, 0, "inconclusive"),
        ("return abs(uniform()) < 1e-9", 0.01, 0, "disagrees"),
        ("return abs(uniform()) < 2", 1, 0, "agrees"),
        ("return abs(uniform()) > 2", 0, 0, "agrees"),
        ("return abs(uniform()) > 1e-9", 1, 0, "inconclusive"),
        ("return normal() < 3.5", 1, 0, "disagrees"),
        ("return normal() < 3.5", NormalDist().cdf(3.4), 0, "disagrees"),
        ("return 1 if normal() < 3.5 else 0", NormalDist().cdf(3.4), 0, "disagrees"),
        ("return normal() < 2", NormalDist().cdf(2), 0, "agrees"),
        ("return sqrt(2)", math.sqrt(2), 0, "agrees"),
        ("return sqrt(2)", 1.4142, 0, "disagrees"),
        ("# report: correlation\nx = normal()\nreturn x, 2 * x", 1, 0, "agrees"),
        ("# report: median\nreturn floor(uniform(0, 5))", 2, 0, "agrees"),
        ("# report: median\nreturn floor(uniform(0, 6))", Fraction(5, 2), 0, "inconclusive"),
    ],
)
def test_status(source, key, slack, status):
    assert compare(program(source), key, slack=slack).status == status


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("return uniform() ** -0.95", 20),
        ("return exp(normal(0, 4))", math.exp(8)),
        ("return die() + 10 ** 10 * flip(1e-9)", 13.5),
        ("if uniform() < 1e-9:\n    return 10 ** 10\nreturn uniform()", 10.5),
        ("return uniform() + (10 ** 10 if uniform() < 1e-9 else 0)", 10.5),
        ("return uniform() + 10 ** 10 * (uniform() < 1e-9)", 10.5),
        ("return 2 ** min(geometric(1 / 2), 40)", 41),
    ],
)
def test_a_right_key_that_rests_on_rare_outcomes_is_inconclusive(source, key):
    assert simulated(program(source), key).status == "inconclusive"


@pytest.mark.parametrize(
    ("returned", "report", "key"),
    [
        ("prize + die()", "variance", 10**9 - 1 + 35 / 12),
        ("prize + die()", "sd", math.sqrt(10**9 - 1 + 35 / 12)),
        ("prize + die(), prize + die()", "correlation", (10**9 - 1) / (10**9 - 1 + 35 / 12)),
    ],
)
def test_rare_outcomes_leave_a_spread_or_a_correlation_inconclusive_too(returned, report, key):
    rare, absent = (
        simulated(program(f"prize = {prize} * flip(1e-9)\nreturn {returned}", report=report), key)
        for prize in (10**9, 0)
    )
    assert (rare.status, absent.status) == ("inconclusive", "disagrees")


def test_over_many_seeds_a_right_key_agrees_and_one_3_percent_off_does_not():
    checked = program("return exponential()")
    for seed in range(40):
        assert compare(checked, 1, seed=seed).status == "agrees"
        assert compare(checked, 1.03, seed=seed).status == "disagrees"


def test_a_probability_near_one_is_judged_by_its_distance_from_one():
    share = program("return 1 - uniform() / 500")
    assert compare(share, 0.999, is_probability=True).status == "agrees"
    assert compare(share, 0.99897, is_probability=True).status == "disagrees"
    nearly_sure = program("return not flip(1e-11)")
    assert compare(nearly_sure, 1 - 1e-11, is_probability=True).status == "exact"
    assert compare(nearly_sure, 1 - 1e-10, is_probability=True).status == "disagrees"


def test_a_screen_leaves_a_hard_key_open_but_confirms_a_suspect_one():
    rare, screen = program("return abs(uniform()) < 0.01"), effort_of(1_000_000)
    right = Comparer().compare(rare, Target(0.01), screen)
    assert (right.status, right.is_final) == ("inconclusive", False)
    assert 0.02 < right.leeway < 0.5
    assert right.steps < 3_000_000
    assert Comparer().compare(rare, Target(0.013), screen).status == "disagrees"


def test_a_disagreement_shows_enough_digits_to_tell_the_values_apart():
    message = compare(program("return flip(1 / 3)"), Fraction("0.3333333")).message
    assert "0.3333333 and the model 1/3 ≈ 0.333333333333" in message


def test_an_exact_answer_that_the_simulation_contradicts_is_not_trusted(monkeypatch):
    monkeypatch.setattr(agreement, "choose_engine", lambda *_: Solved(4))
    found = compare(program("return die()"), 4)
    assert found.status == "inconclusive"
    assert "simulates to 3." in found.message


def test_an_agreement_shows_the_interval_that_it_was_judged_by():
    for seed in range(40):
        message = compare(program("return uniform()"), 0.5, seed=seed).message
        low, high = re.search(r"model (\S+) to (\S+) \(99.99% interval\)", message).groups()
        assert 0.49 <= float(low) <= 0.5 <= float(high) <= 0.51
