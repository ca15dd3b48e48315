"""The exact solver against plain enumeration, and against the simulator, on generated models."""

import math
from collections import Counter
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.solve import NotExact, solve_exactly
from quizapp.model.program import bind
from quizapp.model.simulate import simulate
from quizapp.model.source import Model
from tests.model.discrete_stories import story
from tests.model.enumeration import Enumeration, Fault, TooLarge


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
    for source, program, answer in solved_stories(range(500, 800)):
        if answer is None or program.report != "mean":
            continue
        estimate = simulate(program, trials=20_000)
        # The allowance covers outcomes too rare for these trials to meet.
        allowed = 5 * (estimate.standard_error or 0) + 0.003
        assert math.isclose(estimate.value, answer, abs_tol=allowed), source
        checked += 1
    assert checked > 60
