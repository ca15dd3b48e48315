from contextlib import asynccontextmanager

import pytest

from quizapp.study.sittings.practice import Request
from quizapp.tui.app import QuizApp


class User:
    """Presses keys and reads the screen."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text):
        await self.press(*text)

    async def answer(self, text=None):
        await self.press(*(text or self.app.screen.question.variant.answer), "enter")

    async def wait_for(self, text):
        for _ in range(600):
            if text in self.sees:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"{text!r} never appeared in: {self.sees}")

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    @property
    def sees(self):
        """The text on the screen, with its lines run together."""
        return " ".join(" ".join(self.lines).split())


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
            await pilot.pause()
            await pilot.pause()
            yield User(pilot)

    return using
