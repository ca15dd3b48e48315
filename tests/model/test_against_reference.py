import ast

import pytest

from quizapp.model.checker.program import bind
from quizapp.model.checker.source import Model
from quizapp.model.errors import ModelError
from quizapp.model.simulation.vector.batch import run_batch
from quizapp.model.simulation.vector.prepared import Prepared
from tests.model.programs import TICKETS, Writer
from tests.model.reference import Fault, TooBig, run_trial


def check(seed):
    """Whether the program ran to the end, having checked that both engines say the same."""
    source = Writer(seed).program()
    syntax = ast.parse(source)
    lanes = 4_000 if seed % 2 else 500  # wide and narrow batches take different paths
    try:
        trials = [run_trial(syntax, {"randint": lambda *_, t=t: t}) for t in range(TICKETS)]
    except TooBig:
        return False
    except Fault:
        with pytest.raises(ModelError):
            run_batch(Prepared(bind(Model(source, "covariance"), {})), lanes, (seed,), 1e10)
        return False
    try:
        prepared = Prepared(bind(Model(source, "covariance"), {}))
    except ModelError as error:
        # The checker also reads lines that no trial reaches.
        assert "`late` has no value" in error.message, source
        return False
    batch = run_batch(prepared, lanes, (seed,), 1e10)
    expected = dict(trial for trial in trials if trial)
    found = set(zip(*(column.tolist() for column in batch.outcomes), strict=True))
    assert {ticket for ticket, _ in found} == expected.keys(), source
    for ticket, outcome in found:
        assert outcome == pytest.approx(float(expected[ticket]), rel=1e-9, abs=1e-12), source
    return True


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_each_trial_of_a_generated_program_matches_the_reference(first):
    assert sum(check(seed) for seed in range(first, first + 50)) > 30
