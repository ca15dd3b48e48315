"""The limit on steps leaves room for real formulas, and stops a runaway one."""

from pathlib import Path

import pytest

from quizapp.solver import balls
from quizapp.solver.budget import Budget
from quizapp.solver.formula.formula import Formula
from quizapp.solver.values import TooLarge

RELEASED_LIMIT = 2_000_000
LOOP_STEPS = 2  # the least that a loop adds to each repeat of a formula


def test_only_ball_arithmetic_uses_more_of_the_limit_than_it_did(monkeypatch):
    """The file has the steps that 0.1.0 took for each formula."""
    enclose, enclosed = balls._enclose, []
    monkeypatch.setattr(balls, "_enclose", lambda *args: enclosed.append(args) or enclose(*args))
    table = Path(__file__).with_name("released_steps.tsv").read_text(encoding="utf-8")
    for released, text in (row.split("\t") for row in table.splitlines()):
        enclosed.clear()
        with Budget() as used:
            Formula(text).evaluate({})
        share = 1 / 5 if enclosed else (int(released) + LOOP_STEPS) / RELEASED_LIMIT
        assert used.share_used <= share, text


def test_there_is_room_for_a_long_sum_in_ball_arithmetic():
    formula = Formula("sum(beta_cdf(k / 2000, 70.5, 80.5) for k in range(500, 1500))")
    with Budget() as used:
        assert formula.evaluate({}) == pytest.approx(565.72516551479, rel=1e-12)
    assert used.share_used < 1 / 10


@pytest.mark.parametrize(
    ("term", "most"),
    [
        ("t_quantile(0.6 + k / 10^6, 9)", 10_000),
        ("gamma_quantile(0.6 + k / 10^6, 9000.5)", 2_500),
        ("t_cdf(-10 - k / 10^4, 600)", 500),
        ("beta_cdf(0.4999 + k / 10^10, 10^8 + 0.5, 10^8 + 0.5)", 50),
    ],
)
def test_slow_terms_in_ball_arithmetic_pay_from_the_one_allowance(term, most):
    """`most` of the term take a few seconds."""
    with Budget() as used:
        Formula(term).evaluate({"k": 1})
        assert used.share_used > 1 / most
        used.left = used.spent
        with pytest.raises(TooLarge, match="steps"):
            Formula(f"sum({term} for k in range(2, 6))").evaluate({})
