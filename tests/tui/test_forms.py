"""The newer answer forms in the app."""

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.tui.screens.missed import MissedScreen
from tests.bank.test_forms import FORMS


@pytest.fixture(autouse=True)
def forms(learner):
    learner.catalog = Catalog([FORMS])


async def test_a_formula_is_previewed_and_what_if_puts_numbers_in_it(using):
    async with using("formula") as user:
        await user.type("m/2")
        assert "Reading as" not in user.sees
        await user.press("ctrl+u", *"n/(n+1)")
        assert "Reading as n/(n + 1)" in user.sees
        await user.press("enter")
        await user.wait_for("(at n = ")
        await user.press("w", "v", "9", "enter")
        assert "n/(n + 1), here 0.9" in user.sees


async def test_what_if_and_missed_problems_show_each_part(using, learner):
    async with using("parts") as user:
        await user.answer("0.77")
        await user.press("ctrl+g")
        await user.answer("n/2")
        assert "1 of 3 parts right" in user.sees
        await user.press("w")
        await user.wait_for("(part 1)")
        await user.press("p")
        assert "n/2, here" in user.sees
        user.app.push_screen(MissedScreen("all", learner.history.attempts))
        await user.wait_for("Missed")
        await user.press("right", "right")
        assert "Wrong, with 0.77." in user.sees


async def test_the_options_stay_in_view_below_a_long_question(using, learner, write):
    lines = "".join(f"    Line {number}.\n\n" for number in range(30))
    options = "  options: [{text: First, right: true}, Second]\n"
    learner.catalog = Catalog([write(f"- id: long\n  question: |\n{lines}{options}")])
    async with using("long") as user:
        assert all(text in user.sees for text in ("Line 0.", "First", "Second", "Choose with"))
        await user.press(*["pagedown"] * 8)
        await user.wait_for("Line 29.")
