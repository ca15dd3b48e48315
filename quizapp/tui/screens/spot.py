"""Spot the pattern: see a question, and name its pattern with one key."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from quizapp.bank.entry import Entry
from quizapp.bank.tags import PATTERNS
from quizapp.bank.variant import Variant
from quizapp.study.sittings.spot import Spotting, lesson_of
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong, tone, verdict_label
from quizapp.tui.widgets.prose import Prose


class SpotScreen(Page):
    HEADING = "Spot the pattern"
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
            Binding(str(number), f"name('{pattern}')", show=False, tooltip="Name a pattern")
            for number, pattern in enumerate(PATTERNS, 1)
        ),
        Binding("enter", "advance", "Next"),
        Binding("l", "lesson", "Lesson", tooltip="Open the lesson on this pattern"),
        Binding("down", "scroll(1)", show=False),
        Binding("up", "scroll(-1)", show=False),
    ]

    def __init__(self, entries: Sequence[Entry] | None = None, seed: int | None = None) -> None:
        super().__init__()
        self._entries = self.learner.available() if entries is None else entries
        self._spotting = Spotting(self.learner, self._entries, seed)
        self._variant: Variant | None = None
        self._question, self._cue = Prose(), Prose()
        self._verdict, self._patterns = Static(), Static(id="patterns")
        self._scroll = VerticalScroll(self._question, id="asked", can_focus=False)
        self._told = Vertical(self._verdict, self._cue, id="told")

    def body(self) -> ComposeResult:
        yield Vertical(self._scroll, self._patterns, self._told, classes="column")

    def on_mount(self) -> None:
        self._ask()

    def _ask(self) -> None:
        spotting = self._spotting
        self._variant = spotting.next()
        self._told.display, self._patterns.display = False, True
        self._scroll.display = self._variant is not None
        if self._variant:
            self.top_bar.show(status=f"{len(spotting.namings) + 1} of {spotting.length}")
            self._question.show(self._variant.question)
            self._scroll.scroll_home(immediate=True)
            self._patterns.update(_choices())
        elif spotting.namings:
            score, *rest = spotting.summary()
            again = muted("Enter starts another round.")
            self._patterns.update(lines(strong(score), "", *rest, "", again))
        else:
            self._patterns.update("None of these problems is tagged with a pattern.")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_asking = self._variant is not None and not self._told.display
        offered = {
            "name": is_asking,
            "advance": not is_asking and self._spotting.length > 0,
            "lesson": self._told.display,
        }
        return offered.get(action, True)

    def action_name(self, pattern: str) -> None:
        assert self._variant
        verdict = "correct" if self._spotting.name(self._variant, pattern) else "wrong"
        self._verdict.update(verdict_label(verdict) + muted("   You said ") + pattern)
        self._cue.show(lesson_of(self._variant))
        self._told.set_classes(tone(verdict))
        self._told.display, self._patterns.display = True, False
        self.refresh_bindings()

    def action_advance(self) -> None:
        if self._variant is None:
            self._spotting = Spotting(self.learner, self._entries)
        self._ask()

    def action_lesson(self) -> None:
        assert self._variant
        self.app.open_lesson(self._variant.problem.entry.patterns[0])

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines)


def _choices() -> Content:
    return lines(
        *(
            plain(f"{number}  ", "bold $primary") + strong(f"{pattern:<12}") + muted(move)
            for number, (pattern, move) in enumerate(PATTERNS.items(), 1)
        )
    )
