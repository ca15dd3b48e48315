"""The way into a sprint, so that its clock starts only when the learner is ready."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.study.drills.records import USUAL_FORMATS, SprintFormat, Subject, past_sprints
from quizapp.study.sittings.sprint import MARKING, Sprint
from quizapp.tui.driver import start
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.text import lines, plain, setting, strong
from quizapp.tui.widgets.containers import Vertical
from quizapp.views.drills import score_rows

LENGTHS = (2, 4, 8)  # minutes, at the usual pace
ABOUT = {
    Subject.ARITHMETIC: "Whole numbers, decimals, fractions and percents, with no paper.",
    Subject.PROBABILITY: "The easiest problems, with numbers that can be done in the head.",
}


class SprintStartScreen(Page):
    HEADING = "Sprint"
    HELP = f"""
    {MARKING}

    Each answer is saved as you give it. Review shows your scores over time and your slowest kinds
    of sum. A sprint leaves your reviews and skill estimates alone.
    """
    BINDINGS = [Binding("enter", "begin", "Start"), Binding("m", "next_length", "Length")]

    def __init__(self, format: SprintFormat, seed: int | None = None) -> None:
        super().__init__()
        self._format, self._seed = format, seed
        usual = USUAL_FORMATS[Subject(format.subject)]
        self._formats = sorted({format, *(usual.resized(None, minutes) for minutes in LENGTHS)})
        self._text = Static()

    def body(self) -> ComposeResult:
        yield Vertical(self._text, classes="column")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        format = self._format
        lengths = {
            f"{each.questions} in {each.minutes} min": each == format for each in self._formats
        }
        rows: list[Content | str] = [strong(format.title), ABOUT[Subject(format.subject)], ""]
        rows += [MARKING, "", setting("m", "Length", lengths)]
        if scores := score_rows(format, past_sprints(self.learner.history)):
            rows += ["", strong("Your scores"), *map(plain, scores)]
        self._text.update(lines(*rows))

    def action_next_length(self) -> None:
        self._format = self._formats[(self._formats.index(self._format) + 1) % len(self._formats)]
        self._show()

    def action_begin(self) -> None:
        sprint = Sprint(self.learner, self._format, self._seed)
        self.app.pop_screen()
        start(self.app, sprint)


def arithmetic(app: Shell) -> None:
    app.push_screen(SprintStartScreen(USUAL_FORMATS[Subject.ARITHMETIC]))


def probability(app: Shell) -> None:
    app.push_screen(SprintStartScreen(USUAL_FORMATS[Subject.PROBABILITY]))
