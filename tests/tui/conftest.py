import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.study.sittings.practice import Request
from quizapp.tui.app import QuizApp
from quizapp.tui.frames import is_busy
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.waiting import WaitingScreen


class User:
    """Presses keys and reads the screen."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def press(self, *keys):
        """Each key waits for its frame. `Pilot.press` would also send a message to every widget."""
        for key in keys:
            await self.app._press_keys([key])
            await self.settle()

    async def settle(self):
        """Until every message has been handled and the screen is laid out, however slowly."""
        app, quiet_turns = self.app, 0
        while app.return_code is None and quiet_turns < 3:
            await asyncio.sleep(0.001)
            await app.animator.wait_until_complete()
            if app.return_code is None and not app.frames.is_held:
                app.screen._on_timer_update()
                is_due = is_busy(app.screen) or isinstance(app.screen, WaitingScreen)
                quiet_turns = 0 if is_due else quiet_turns + 1

    async def type(self, text):
        """All at once, as a fast typist's keys arrive."""
        await self.app._press_keys(text)
        await self.settle()

    async def answer(self, text=None):
        await self.type(text or self.app.screen.question.variant.answer)
        await self.press("enter")

    async def wait_for(self, text):
        for _ in range(1500):
            if text in self.sees:
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"{text!r} never appeared in: {self.sees}")

    async def wait_for_spare_work(self):
        """Until all that is done between keys is done, and the screens that it builds are ready."""
        app = self.app
        while app.workers or any(is_busy(page) for page in app._registry if isinstance(page, Page)):
            await asyncio.sleep(0.02)

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    def colours_of(self, text):
        strips = self.app.screen._compositor.render_strips()
        return {s.style.color.triplet.hex for strip in strips for s in strip if text in s.text}

    @property
    def sees(self):
        """The text on the screen, with its lines run together."""
        return " ".join(" ".join(self.lines).split())


@pytest.fixture(autouse=True)
def _no_idling(monkeypatch):
    """After each key, Pilot would sleep until every thread is idle. `User.settle` is enough."""
    monkeypatch.setattr("textual.app.wait_for_idle", asyncio.sleep)


@pytest.fixture(scope="session")
def _bank_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cached")
    Catalog.installed(folder)
    return folder / "cache"


@pytest.fixture
def real_bank(home, _bank_cache):
    """The built-in problems, already read. After an edit to the code, no index holds them."""
    shutil.copytree(_bank_cache, home / "cache")


@pytest.fixture
def using(learner, monkeypatch):
    """Open the app at Home, or at the first variant of a problem."""
    monkeypatch.delenv("NO_COLOR", raising=False)

    @asynccontextmanager
    async def using(problem=None, size=(80, 24)):
        def start(app):
            app.practise(Request([learner.catalog.find(problem)], seed=0))

        app = QuizApp(learner, start if problem else None)
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            await pilot.pause(0)
            await pilot.pause(0)
            await user.settle()
            yield user

    return using
