"""Lead the learner through a mock interview, to its debrief."""

from textual.content import Content

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.mock import Mock
from quizapp.study.sittings.question import Question
from quizapp.tui.screens.summary import SummaryScreen
from quizapp.tui.shell import Shell
from quizapp.tui.stage import Stage
from quizapp.tui.text import lines, muted, plain, strong

LAST_SECONDS = 120


class Interviewing:
    def __init__(self, app: Shell, mock: Mock) -> None:
        self._app = app
        self._mock = mock
        self._stage = Stage(app)
        self._question: Question | None = None

    def answered(self) -> None:
        self._question = self._mock.next()
        if self._question:
            self._stage.question.ask(self._question, self)
            self._stage.present(self._stage.question)
        else:
            self.finish()

    def skip(self) -> None:
        """In an interview, passing is an answer."""
        assert self._question
        self._question.give_up()
        self.answered()

    def finish(self) -> None:
        self._mock.finish()
        self._stage.present(SummaryScreen("Debrief", self._mock.debrief(), self._mock.results()))

    def pause(self) -> None:
        if self._question:
            self._question.stopwatch.pause()

    def resume(self) -> None:
        if self._question:
            self._question.stopwatch.resume()

    def heading(self) -> str:
        assert self._question
        return self._mock.heading(self._question)

    def clock(self) -> Content:
        """When time is up, as in a real interview, the answer in hand may still be given."""
        left = self._mock.seconds_left
        if not left:
            return plain("Time is up: answer or skip", "bold $error")
        style = "bold $warning" if left < LAST_SECONDS else "bold"
        return plain(f"{minutes_and_seconds(left)} left", style)

    def so_far(self) -> Content:
        done, total = self._mock.answered, self._mock.length
        steps = " ".join("●" * done + "◉" + "○" * (total - done - 1))
        return lines(strong("Mock interview"), "", steps, "", muted("Verdicts come at the end."))
