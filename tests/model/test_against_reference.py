"""Generated programs of numbers and arrays: each engine's trials against a plain interpreter's."""

import ast
from dataclasses import replace
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.program import bind
from quizapp.model.simulation.simulate import Simulation
from quizapp.model.syntax.source import Model
from tests.model.programs import TICKETS, Writer
from tests.model.reference import Fault, TooBig, run_trial
from tests.model.running import outcomes


def pairs(source, trials, on_machine):
    program = bind(Model(source, "covariance"), {})
    simulation = Simulation(replace(program, body=()) if on_machine else program, allowance=1e10)
    columns = [batch.outcomes for batch in simulation.extend(trials)]
    return {pair for batch in columns for pair in zip(*(x.tolist() for x in batch), strict=True)}


def check(seed, on_machine):
    """Whether the program ran to the end, having checked that both say the same."""
    source = Writer(seed).program()
    syntax = ast.parse(source)
    lanes = 4_000 if seed % 2 and not on_machine else 500  # these take different paths
    try:
        trials = [run_trial(syntax, {"randint": lambda *_, t=t: t}) for t in range(TICKETS)]
    except TooBig:
        return False
    except Fault:
        with pytest.raises(ModelError):
            pairs(source, lanes, on_machine)
        return False
    if "late" in source and "late = " not in source:
        return False  # refused, though no trial reaches it
    expected = dict(trial for trial in trials if trial)
    found = pairs(source, lanes, on_machine)
    assert {ticket for ticket, _ in found} == expected.keys(), source
    for ticket, outcome in found:
        assert outcome == pytest.approx(float(expected[ticket]), rel=1e-9, abs=1e-12), source
    return True


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_each_trial_of_a_generated_program_matches_the_reference(first):
    assert sum(check(seed, on_machine=False) for seed in range(first, first + 50)) > 30


def test_the_machine_runs_them_alike():
    assert sum(check(seed, on_machine=True) for seed in range(40)) > 22


def random_sum(of, depth, names):
    name, outer = f"i{depth}", of(names)
    ends = "0", "-3", "126", f"{outer} % 7", f"5 - {outer} % 9", f"120 + {outer} % 11"
    step = of([1, 1, 2, -1, -3, 40, 10**30]) if depth else of([40, -70])
    term = of([name, "1", f"{name} * {outer}", f"xs[{name} % 3]", f"{name} / 4", "ticket % 2"])
    if depth and of([0, 1]):
        term += " + " + random_sum(of, depth - 1, [*names, name])
    kept = of(["", "", f" if {name} % 2", f" if ticket > {name} % 20"])
    return f"sum({term} for {name} in range({of(ends)}, {of(ends[3:])}, {step}){kept})"


def test_sums_of_random_length_match_cpython():
    for seed in range(60):
        of = Random(seed).choice
        value = of(["{}", "{} if ticket % 3 else 7", "{} if ticket == 5 else 0"])
        lines = "xs = [ticket, 2, -ticket]\ny = " + value.format(random_sum(of, 1, ["ticket"]))
        expected = set()
        for ticket in range(TICKETS):
            exec(lines, variables := {"ticket": ticket})
            expected.add((ticket, variables["y"]))
        source = f"ticket = randint(0, {TICKETS - 1})\n{lines}\nreturn ticket, y"
        assert bind(Model(source, "covariance"), {}).body
        assert pairs(source, 500, on_machine=False) == expected, source


@pytest.mark.parametrize("length", [0, 1, 2, 3, 5, 6, 7, 8, 11, 12, 17, 33, 63, 96, 97])
def test_short_lists_are_sorted_with_all_their_items(length):
    source = f"""
        xs = die(9, size={length})
        ys = sorted(xs)
        is_ordered = all(ys[i] <= ys[i + 1] for i in range({length - 1}))
        return is_ordered and all(count(xs, k) == count(ys, k) for k in range(10))"""
    assert set(outcomes(source)) == {1}
