"""Spot the pattern: see a question, and name its pattern with one key."""

from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.bank.tags import PATTERNS
from quizapp.study.sittings.naming import CHOICES, Naming
from quizapp.tui.screens.turn import AskingScreen
from quizapp.tui.text import lines, muted, plain, strong, tone, verdict_line
from quizapp.tui.widgets.containers import Vertical, VerticalScroll
from quizapp.tui.widgets.prose import Prose
from quizapp.views.results import feedback_on


class SpotScreen(AskingScreen):
    HELP = """
    Do not solve the problem: only name the move that would. Where several would work, any of them
    is right. This leaves your reviews and skill estimates alone.
    """
    DEFAULT_CSS = """
    SpotScreen {
        #asked { height: auto; max-height: 1fr; margin-bottom: 1; padding: 0 1; }
        #patterns { padding: 0 1; }
        #told { height: auto; padding-left: 1; border-left: outer $error; }
        #told.success { border-left: outer $success; }
    }
    """
    BINDINGS = [
        *(
            Binding(label, f"name('{label}')", show=False, tooltip="Name a pattern")
            for label, _ in CHOICES.items
        ),
        Binding("enter", "advance", "Next"),
        Binding("n", "skip", "Skip", tooltip="Move on to the next question"),
        Binding("l", "lesson", "Lesson", tooltip="Open the lesson on this pattern"),
        Binding("down", "scroll(1)", show=False),
        Binding("up", "scroll(-1)", show=False),
    ]

    naming: Naming

    def __init__(self) -> None:
        super().__init__()
        self._question, self._cue = Prose(), Prose()
        self._verdict, self._patterns = Static(), Static(_choices(), id="patterns")
        self._scroll = VerticalScroll(self._question, id="asked", can_focus=False)
        self._told = Vertical(self._verdict, self._cue, id="told")

    def body(self) -> ComposeResult:
        yield Vertical(self._scroll, self._patterns, self._told, classes="column")

    def show(self, naming: Naming) -> Self:
        self.naming = naming
        self._patterns.display, self._told.display = naming.is_open, not naming.is_open
        if naming.is_open:
            self._question.show(naming.text)
            self._scroll.scroll_home(immediate=True, animate=False)
        else:
            feedback = feedback_on(naming, self.learner.today)
            self._verdict.update(verdict_line(feedback))
            self._cue.show(feedback.why)
            self._told.set_classes(tone(feedback.verdict))
        self.show_clock()
        self.refresh_bindings()
        return self

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {"name": self.naming.is_open, "lesson": not self.naming.is_open}
        return offered.get(action, super().check_action(action, parameters))

    def action_name(self, label: str) -> None:
        self.sitting.submit(label)
        self.redraw()

    def action_lesson(self) -> None:
        self.app.open_lesson(self.naming.variant.problem.entry.patterns[0])

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_by(lines)


def _choices() -> Content:
    return lines(
        *(
            plain(f"{label}  ", "bold $primary") + strong(f"{name:<12}") + muted(PATTERNS[name])
            for label, name in CHOICES.items
        )
    )
