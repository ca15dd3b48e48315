"""Lead the learner through a sitting of practice: question, result, and in the end a summary."""

from textual.content import Content

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.practice import Practice, Request, Turn
from quizapp.study.sittings.question import Question
from quizapp.tui.screens.result import Moves
from quizapp.tui.screens.summary import SummaryScreen
from quizapp.tui.shell import Shell
from quizapp.tui.stage import Stage
from quizapp.tui.text import lines, muted, plain, strong, verdict_sign

RECENT = 12  # results listed beside the question


def today(app: Shell) -> None:
    app.practise(Request())


def weakest(app: Shell) -> None:
    app.practise(Request(weak=True))


class Practising:
    def __init__(self, app: Shell, request: Request) -> None:
        self._app = app
        self._practice = Practice(app.learner, request)
        self._stage = Stage(app)
        self._turn: Turn | None = None

    @property
    def _question(self) -> Question:
        assert self._turn and self._turn.question
        return self._turn.question

    def advance(self) -> None:
        turn = self._practice.next()
        while self._practice.faults:
            self._app.complain(self._practice.faults.pop())
        if turn is None:
            if self._turn is None:
                self._app.tell("Nothing to ask: those problems are suspended or switched off.")
            self.finish()
            return
        self._turn = turn
        if turn.question:
            self._ask()
        else:
            moves = Moves(self.advance, self.finish)
            self._stage.present(self._stage.result.show(turn.variant, moves=moves))

    skip = advance

    def _ask(self, typed: str = "") -> None:
        self._stage.question.ask(self._question, self, typed)
        self._stage.present(self._stage.question)

    def answered(self) -> None:
        result = self._question.result
        assert result
        moves = Moves(self.advance, self.finish, self._undo if result.judgement else None)
        self._stage.present(self._stage.result.show(result.variant, result, moves))

    def _undo(self) -> None:
        assert self._question.result
        typed = self._question.result.answer.typed
        self._question.undo()
        self._ask(typed)

    def finish(self) -> None:
        practice = self._practice
        if practice.results:
            summary = SummaryScreen(
                "Summary", practice.summary(), practice.results, practice.request
            )
            self._stage.present(summary)
        else:
            self._stage.leave()

    def pause(self) -> None:
        self._practice.pause()

    def resume(self) -> None:
        self._practice.resume()

    def heading(self) -> str:
        assert self._turn
        return self._practice.heading(self._turn)

    def clock(self) -> Content:
        took = minutes_and_seconds(self._question.stopwatch.seconds)
        return plain(took) + muted(
            f" (par {minutes_and_seconds(self._question.entry.par_seconds)})"
        )

    def so_far(self) -> Content:
        rows = [
            verdict_sign(result.answer.verdict) + " " + plain(result.answer.title)
            for result in self._practice.results[-RECENT:]
        ]
        return lines(
            strong("This sitting"), "", *rows or [muted("Your answers will be listed here.")]
        )
