"""What if, at numbers that the problem was not written for."""

import pytest

from quizapp.bank.catalog import Catalog

CHIPS = """
- id: chips
  params: {p: [1/3, 2/5], start: 3..4}
  let: {r: (1 - p) / p, win: (r^start - 1) / (r^6 - 1)}
  question: You have {{start}} chips, and win each round with chance {{p}}. How long to 0 or 6?
  answer: (start - 6 * win) / (1 - 2 * p)
  model: |
    chips, rounds = start, 0
    while 0 < chips < 6:
        chips += 1 if flip(p) else -1
        rounds += 1
    return rounds
"""


@pytest.fixture(autouse=True)
def chips(learner, write):
    learner.catalog = Catalog([write(CHIPS)])


async def test_a_formula_with_no_value_is_said_to_have_none(using):
    async with using("chips") as user:
        await user.press("ctrl+g", "w", "v", *"1/2", "enter")
        await user.wait_for("The formula has no value at")
        await user.press("escape")
        assert "‹ p=1/2 ›" not in user.sees
        assert "Answer " in user.sees
        await user.press("down", "v", "2", "enter")
        assert "‹ start=2 ›" in user.sees
        assert "no value" not in user.sees


@pytest.mark.parametrize(
    ("keys", "objection"),
    [
        (["v", *"1.5"], "No answer: the story cannot be run with these numbers."),
        (["down", "v", *"0.5"], "The formula does not hold with these numbers."),
    ],
)
async def test_a_figure_that_the_model_rejects_is_taken_away(using, keys, objection):
    async with using("chips") as user:
        await user.press("ctrl+g", "w", *keys, "enter")
        await user.wait_for(objection)
        await user.settle()
        assert not any(text in user.sees for text in ("Formula ", "Answer ", "The answer", "●"))
        await user.press("left" if "1.5" in "".join(keys) else "right")
        await user.wait_for("Simulation agrees")
        await user.settle()
        assert all(text in user.sees for text in ("Answer ", "The answer against", "●"))


async def test_a_second_visit_keeps_nothing_of_the_first(using):
    async with using("chips") as user:
        await user.press("ctrl+g", "w")
        await user.wait_for("Simulation agrees")
        await user.settle()
        at_first = user.lines
        await user.press("down", "v", *"0.5", "enter", "m", "f1", "escape")
        assert "‹ start=0.5 ›" in user.sees and "while 0 < chips" in user.sees
        await user.press("escape", "w")
        await user.wait_for("Simulation agrees")
        await user.settle()
        assert user.lines == at_first
