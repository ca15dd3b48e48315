"""The exact solver against plain enumeration, and against the simulator, on generated models."""

import ast
import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.solve import distribution, solve_exactly
from quizapp.model.program import bind
from quizapp.model.simulation.simulate import simulate
from quizapp.model.syntax.source import Model
from tests.model import reference, running
from tests.model.discrete_stories import story
from tests.model.enumeration import Enumeration, Fault, TooLarge
from tests.model.programs import TICKETS, Writer


def solved_stories(seeds):
    """Each model's source, its program, and its exact answer or None for a fault."""
    for seed in seeds:
        source = story(Random(seed))
        try:
            program = bind(Model(source), {})
        except ModelError:
            continue
        try:
            yield source, program, solve_exactly(program, 30_000)
        except ModelError:
            yield source, program, None
        except NotExact:
            pass


def test_it_matches_enumeration():
    checked = Counter()
    for source, program, answer in solved_stories(range(500)):
        try:
            listed = Enumeration(program, limit=8_000)
        except TooLarge:
            continue
        except Fault:
            assert answer is None, source
            checked["faults"] += 1
            continue
        if listed.is_exact and not isinstance(listed.answer, float):
            assert answer == listed.answer, source
            checked["exact"] += 1
        else:
            assert answer == pytest.approx(listed.answer, rel=1e-6, abs=1e-6), source
            checked["close"] += 1
    assert checked["exact"] > 200 and checked["close"] > 50 and checked["faults"] > 20


def test_the_simulator_agrees():
    checked = 0
    for source, program, answer in solved_stories(range(500, 900)):
        if answer is None or program.report != "mean":
            continue
        if not solve_exactly(replace(program, report="variance")):
            continue
        estimate = simulate(program, trials=20_000)
        allowed = 5 * estimate.standard_error
        assert math.isclose(estimate.value, answer, abs_tol=allowed), source
        checked += 1
    assert checked > 60


def ratio_over_every_ticket(source):
    """The answer by running the source once for each value of its one draw."""
    syntax = ast.parse(source)
    trials = [reference.run_trial(syntax, {"randint": lambda *_, t=t: t}) for t in range(TICKETS)]
    kept = [trial for trial in trials if trial]
    outcomes = sum(outcome for _, outcome in kept)
    if not outcomes:
        raise reference.Fault
    return sum(ticket for ticket, _ in kept) / (Fraction(1) * outcomes)


def test_it_matches_the_reference_across_the_language():
    checked = 0
    for seed in range(150):
        source = Writer(seed).program()
        try:
            program = bind(Model(source, "ratio"), {})
        except ModelError:
            continue
        try:
            expected = ratio_over_every_ticket(source)
            assert solve_exactly(program) == expected, source
            checked += 1
        except reference.Fault:
            with pytest.raises((ModelError, NotExact)):
                solve_exactly(program)
        except (reference.TooBig, NotExact):
            pass
    assert checked > 75


@pytest.mark.parametrize("reduce", ["sum", "len", "any", "all", "max", "mean", "distinct"])
@pytest.mark.parametrize(
    "items",
    [
        "die(3, size=k) >= 2",
        "array(die(3, size=k - 1)) == k",
        "5 - die(3, size=k)",
        "(die(3, size=k) > k) * 2",
        "abs(randint(-1, 1, size=k) - k)",
        "min(die(die(2), size=k), 1) + 1/2",
        "[die(k) for _ in range(3)]",
        "[choice(xs) for _ in range(2)]",
        "[die(k) for k in range(1, 4)]",
    ],
)
def test_draws_that_depend_on_a_variable_mean_the_same_in_both_forms(reduce, items):
    source = f"k = die(3)\nxs = [k, 1, 0]\nreturn {reduce}({items})"
    typed = running.program(source)
    assert typed.body
    try:
        expected = distribution(running.on_machine(source))
    except ModelError:
        with pytest.raises(ModelError):
            distribution(typed)
    else:
        assert distribution(typed) == expected
        assert {*running.outcomes(source)} == {*map(float, expected)}
