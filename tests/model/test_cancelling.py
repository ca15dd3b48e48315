import gc
from fractions import Fraction

import pytest

from quizapp.model.exact.budget import watching
from quizapp.model.program import bind
from quizapp.model.solving import solve_model
from quizapp.model.syntax.source import Model

WALK = """
x = 0
for step in range(300):
    x = max(x + choice([-1, 1]), 0)
return x >= 0
"""
ON_THE_MACHINE = WALK.replace("x = 0", "x = (lambda: 0)()").replace("300", "60")
BY_TURNS = WALK.replace("x = 0", "x = {'a': 0}['a']").replace("300", "1200")
GAME = """
for roll in range(99):
    face = die(100)
    if decide(["keep", "roll"], seen=[face]) == "keep":
        return face > 0
return 1
"""


class Cancelled(Exception):
    pass


def cancel(_steps):
    raise Cancelled


@pytest.mark.parametrize(
    "source", [WALK, ON_THE_MACHINE, BY_TURNS, GAME], ids=["tree", "machine", "both", "game"]
)
def test_solving_can_be_cancelled_and_then_run_again_with_its_progress_shown(source):
    program = bind(Model(source), {})
    with pytest.raises(Cancelled), watching(cancel):
        solve_model(program, only="exact")
    assert gc.isenabled()
    reports = []
    with watching(reports.append):
        assert solve_model(program, only="exact").exact == Fraction(1)
    assert len(set(reports)) > 1 and reports == sorted(reports)
