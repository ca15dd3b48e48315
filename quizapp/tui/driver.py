"""Run any sitting in the app, by showing the screen that suits its turn."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar, assert_never

from textual.screen import Screen

from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.sitting import Example, Sitting, Summary
from quizapp.study.sittings.spot import Spotting
from quizapp.study.sittings.sprint import Sprint
from quizapp.study.sittings.trading.trade import Trade
from quizapp.study.teaching import Teaching
from quizapp.text.controls import printable
from quizapp.tui.background import in_spare_time
from quizapp.tui.screens.lesson import LessonScreen
from quizapp.tui.screens.question import QuestionScreen
from quizapp.tui.screens.result import ResultScreen
from quizapp.tui.screens.spot import SpotScreen
from quizapp.tui.screens.sprint import SprintScreen
from quizapp.tui.screens.summary import SummaryScreen
from quizapp.tui.screens.trade import TradeScreen
from quizapp.tui.screens.turn import TurnScreen
from quizapp.tui.screens.waiting import when_done
from quizapp.tui.shell import Shell

OPENING_SECONDS = 8
_PAINTING_SECONDS = 0.04

AnyTurnScreen = TypeVar("AnyTurnScreen", bound=TurnScreen)


def start(app: Shell, sitting: Sitting) -> None:
    if isinstance(sitting, Trade):
        when_done(app, "Dealing", sitting.deal, lambda _: _begin(app, sitting))
    else:
        _begin(app, sitting)


def _begin(app: Shell, sitting: Sitting) -> None:
    if any(isinstance(screen, TurnScreen) and screen.is_in_sitting for screen in app.screen_stack):
        app.action_home()  # one sitting at a time, since they share their screens
    app.sitting = sitting
    sitting.next()
    driver = _Driver(app, sitting)
    driver.show()
    in_spare_time(app, driver.prepare())
    if sitting.opening:
        app.notify(printable(sitting.opening), markup=False, timeout=OPENING_SECONDS)


def practise_today(app: Shell) -> None:
    start(app, Practice(app.learner, Request()))


def practise_weakest(app: Shell) -> None:
    start(app, Practice(app.learner, Request(weak=True)))


def spot(app: Shell) -> None:
    start(app, Spotting(app.learner, app.learner.available()))


class _Driver:
    """A sitting takes one place on the stack of screens, where this swaps them."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self._app = app
        self._sitting = sitting
        self._is_on_stack = False

    def show(self) -> None:
        """Screens call this after anything that changes the sitting's turn."""
        for notice in self._sitting.take_notices():
            self._app.complain(notice)
        match turn := self._sitting.turn:
            case Question():
                if turn.is_open:
                    self._present(self._reused(QuestionScreen).ask(turn))
                else:
                    self._present(self._reused(ResultScreen).show(turn.variant, turn.result))
            case Example():
                self._present(self._reused(ResultScreen).show(turn.variant))
            case Teaching():
                self._present(self._reused(LessonScreen).show(turn))
            case Naming():
                self._present(self._reused(SpotScreen).show(turn))
            case DrillTurn():
                if isinstance(self._sitting, Sprint):
                    self._present(self._reused(SprintScreen).ask(turn))
                else:
                    self._present(self._reused(TradeScreen).ask(turn))
            case None:
                self._end(self._sitting.summary())
            case _:
                assert_never(turn)
        if isinstance(self._sitting, Practice):
            in_spare_time(self._app, self._work_ahead(), after=_PAINTING_SECONDS)

    def _work_ahead(self) -> Iterator[None]:
        """Do some of the next Enter's work while this turn is being read."""
        yield from self._sitting.preparing()
        turn = self._sitting.turn
        if variant := self._sitting.look_ahead():
            yield
            QuestionScreen.kept(self._app).expect(variant)
        elif isinstance(turn, Question) and turn.is_open:
            yield from QuestionScreen.kept(self._app).expect_more(turn)
            yield from ResultScreen.kept(self._app).expect(turn)

    def _end(self, summary: Summary | None) -> None:
        if summary:
            self._present(SummaryScreen(summary, partial(start, self._app)))
        elif self._is_on_stack:
            self._app.pop_screen()

    def prepare(self) -> Iterator[None]:
        """Build the screens that later turns need, so that no key has to wait for one."""
        if isinstance(self._sitting, Practice):
            for kind in (ResultScreen, QuestionScreen, LessonScreen):
                kind.prepare(self._app)
                yield
            in_spare_time(self._app, self._work_ahead())  # now that their widths are known
            from quizapp.tui.screens.what_if import WhatIfScreen  # which brings in the plots

            yield
            WhatIfScreen.prepare(self._app)

    def _reused(self, kind: type[AnyTurnScreen]) -> AnyTurnScreen:
        screen = kind.kept(self._app)
        screen.follow(self._sitting, self.show)
        return screen

    def _present(self, screen: Screen[None]) -> None:
        if not self._is_on_stack:
            self._app.push_screen(screen)
        elif self._app.screen is not screen:
            self._app.switch_screen(screen)
        self._is_on_stack = True
