"""What if, for a problem whose model decides."""

import pytest

from quizapp.bank.catalog import Catalog

GAME = """
- id: rolls
  question: You may roll a die up to {{rolls}} times. What is the game worth?
  params: {rolls: 2..8}
  answer: reroll_value(6, rolls)
  model: |
    for roll in range(rolls - 1):
        face = die()
        if decide(["keep", "roll"], seen=[face]) == "keep":
            return face
    return die()
"""


@pytest.fixture(autouse=True)
def game(learner, write):
    learner.catalog = Catalog([write(GAME)])


async def test_what_if_shows_the_policy_for_the_numbers_chosen(using):
    async with using("rolls") as user:
        await user.answer()
        await user.press("w", "v", "2", "enter")
        await user.wait_for("Best play: keep if face is 4 or more, otherwise roll")
        await user.press("right")
        await user.wait_for("1st time: keep if face is 5 or more, otherwise roll")
        assert "Best play: keep" not in user.sees


async def test_a_long_policy_is_a_key_away(using, monkeypatch):
    monkeypatch.setattr("quizapp.tui.screens.what_if._POLICY_LINES", 3)
    async with using("rolls") as user:
        await user.answer()
        await user.press("w", "v", "8", "enter")
        await user.wait_for("1st to 3rd time: keep if face is 6, otherwise roll")
        assert "press b for all of it" in user.sees
        assert "7th time" not in user.sees
        await user.press("b")
        assert "7th time: keep if face is 4 or more" in user.sees
