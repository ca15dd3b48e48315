"""Home shows at once, with progress, while data that no cache holds is read."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing

import pytest

from quizapp.meter import metered
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Preference
from quizapp.tui.app import QuizApp
from quizapp.tui.startup import Opening
from tests.tui.conftest import User


@asynccontextmanager
async def opening_slowly(home, outcome):
    """The work stays halfway until the event is set."""
    go_on = threading.Event()

    def open_learner():
        for step in metered("Reading problems", range(10_000)):
            go_on.wait(0.01 * (step >= 5_000))
        return outcome()

    with closing(Opening(home, open_learner)) as opening:
        async with QuizApp(opening).run_test() as pilot:
            user = User(pilot)
            await user.wait_for("Reading problems ━━━")
            assert "% " in user.sees
            yield user, go_on


async def test_a_choice_made_meanwhile_opens_when_the_data_has_been_read(learner):
    learner.decide(Preference(at=learner.now(), name="theme", value="quizapp-light"))
    async with opening_slowly(learner.folder, lambda: learner) as (user, go_on):
        await user.press("ctrl+p", "f1", "down", "down", "enter")
        await user.wait_for("Your choice opens next.")
        go_on.set()
        await user.wait_for("Have paper")
        await user.press("escape")
        assert "Start here" in user.sees
        assert user.app.theme == "quizapp-light"
    assert len(learner.history.events(Preference)) == 1
    async with opening_slowly(learner.folder, lambda: learner) as (user, _):
        assert user.app.theme == "quizapp-light"


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
async def test_quitting_stops_the_reading(home, key):
    finished = []
    async with opening_slowly(home, lambda: finished.append(True)) as (user, _):
        await user.pilot.press(key)
    assert (user.app.return_code, finished) == (0, [])


async def test_a_failure_ends_the_app_and_reaches_the_command(home):
    def fail():
        raise ProgressError("the disk is full")

    with pytest.raises(ProgressError, match="the disk is full"):
        async with opening_slowly(home, fail) as (user, go_on):
            go_on.set()
            while user.app.return_code is None:
                await asyncio.sleep(0.01)
