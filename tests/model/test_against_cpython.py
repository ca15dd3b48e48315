"""Where Python gives a model an answer, quizapp gives the same one or refuses."""

import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from quizapp.model.engines import Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.simulation.simulate import Simulation
from tests.model import cpython
from tests.model.python_programs import EVERYTHING, FLAT, python_program
from tests.model.running import program


def check(source, expected, report="mean", trials=1_500):
    """Both engines against the chance of each outcome. Gives what happened, for the count."""
    mean = sum(Fraction(x) * chance for x, chance in expected.items())
    variance = sum((Fraction(x) - mean) ** 2 * chance for x, chance in expected.items())
    bound = program(source, report)
    solved = choose_engine(bound)
    if isinstance(solved, Solved):
        assert solved.value == (mean if report == "mean" else variance), source
    batches = list(Simulation(replace(bound, report="median")).extend(trials))
    seen = Counter(x for batch in batches if batch.outcomes for x in batch.outcomes[0].tolist())
    assert seen.keys() <= expected.keys(), source
    for outcome, chance in expected.items():
        spread = math.sqrt(seen.total() * chance * (1 - chance))
        assert abs(seen[outcome] - seen.total() * chance) <= 6 * spread + 4, source
    return ("tree" if bound.body else "machine"), isinstance(solved, Solved)


def survey(seeds, grammar):
    found = Counter()
    for seed in seeds:
        source = python_program(seed, grammar)
        try:
            expected = cpython.distribution(source, 700)
        except (cpython.TooManyPaths, LookupError, ValueError, TypeError, RuntimeError):
            continue
        if not expected:
            continue
        try:
            found[check(source, expected, "variance" if seed % 2 else "mean")] += 1
        except ModelError as error:
            found[error.message] += 1
    return found


def test_generated_programs_of_numbers_and_lists():
    found = survey(range(250), FLAT)
    assert found["tree", True] > 40 and found["machine", True] > 80


def test_generated_programs_of_every_kind_of_value():
    found = survey(range(200), EVERYTHING)
    assert found["machine", True] > 0.9 * found.total() > 120
