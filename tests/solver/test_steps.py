"""A formula that 0.1.0 could work out within its steps can still be worked out."""

from pathlib import Path

import pytest

from quizapp.solver import budget
from quizapp.solver.budget import Budget
from quizapp.solver.formula.formula import Formula
from quizapp.solver.values import TooLarge

RELEASED_LIMIT = 2_000_000
LOOP_STEPS = 2  # the least that a loop adds to each repeat of a formula
COSTLY_DIGITS = "sum(beta_cdf(k / 2000, 70.5, 80.5) for k in range(500, 1500))"


def test_no_function_uses_more_of_the_limits_than_it_did():
    """The file has the steps that 0.1.0 took for each formula."""
    table = Path(__file__).with_name("released_steps.tsv").read_text(encoding="utf-8")
    for released, text in (row.split("\t") for row in table.splitlines()):
        with Budget() as used:
            Formula(text).evaluate({})
        assert used.share_used <= (int(released) + LOOP_STEPS) / RELEASED_LIMIT, text


def test_ball_arithmetic_has_steps_of_its_own():
    with Budget() as used:
        assert Formula(COSTLY_DIGITS).evaluate({}) == pytest.approx(565.72516551479, rel=1e-12)
    assert used.spent > budget.MAX_STEPS


def test_those_steps_have_a_limit_too(monkeypatch):
    monkeypatch.setattr(budget, "MAX_PRECISION_STEPS", 100_000)
    with pytest.raises(TooLarge, match="steps"):
        Formula(COSTLY_DIGITS).evaluate({})
    with pytest.raises(TooLarge, match="30,000 steps"), Budget(30_000):
        Formula("sum(beta_cdf(k / 20, 70.5, 80.5) for k in range(5, 15))").evaluate({})
