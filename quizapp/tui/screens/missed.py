"""Missed problems as they were asked, with what was typed."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.progress.events import Answer
from quizapp.study.attempt import Attempt
from quizapp.study.sittings.practice import Request
from quizapp.text.english import short_date
from quizapp.tui.screens.page import Page
from quizapp.tui.text import muted, plain, verdict_line, verdict_sign
from quizapp.tui.widgets.containers import Container, VerticalScroll
from quizapp.tui.widgets.prose import Sections
from quizapp.tui.widgets.rows import Rows
from quizapp.views.results import feedback_from_log

LISTED = 5  # rows above the question, in a narrow window


class MissedScreen(Page):
    HELP = "Each miss as it was asked, the latest first, even if the problem has since changed."
    DEFAULT_CSS = f"""
    MissedScreen {{
        Rows {{ height: auto; max-height: {LISTED}; margin-bottom: 1; }}
        #asked {{ height: 1fr; }}
        #typed {{ margin-bottom: 1; }}
        &.-wide .panels {{ layout: horizontal; }}
        &.-wide Rows {{ width: 44; height: 1fr; max-height: 100%; margin-right: 3; }}
    }}
    """
    BINDINGS = [
        Binding("enter", "again", "Try again", tooltip="Practise it, with new numbers"),
        Binding("right", "scroll(8)", "Scroll", key_display="←→", priority=True),
        Binding("left", "scroll(-8)", show=False, priority=True),
    ]

    def __init__(self, name: str, misses: list[Attempt]) -> None:
        super().__init__()
        self._subject = name
        self._misses = misses
        self._answers: dict[int, Answer] = {}
        self._rows = Rows(self._row)
        self._typed = Static(id="typed")
        self._text = Sections()
        self._scroll = VerticalScroll(
            self._typed, self._text, id="asked", classes="column", can_focus=False
        )

    def body(self) -> ComposeResult:
        yield Container(self._rows, self._scroll, classes="panels")

    def on_mount(self) -> None:
        self._rows.show(len(self._misses))

    def _answer(self, at: int) -> Answer:
        if at not in self._answers:
            [self._answers[at]] = self.learner.answers([self._misses[at]])
        return self._answers[at]

    def _row(self, at: int, width: int) -> Content:
        miss, title = self._misses[at], self._answer(at).title
        return verdict_sign(miss.verdict) + muted(f" {short_date(miss.day):>6}  ") + plain(title)

    def on_rows_moved(self) -> None:
        at = self._rows.cursor
        answer = self._answer(at)
        self.top_bar.show(f"Missed · {self._subject}", f"{at + 1:,} of {len(self._misses):,}")
        feedback = feedback_from_log(answer)
        self._typed.update(verdict_line(feedback))
        self._text.show(list(feedback.solution))
        self._scroll.scroll_home(immediate=True, animate=False)

    def action_scroll(self, rows: int) -> None:
        self._scroll.scroll_by(rows)

    def action_again(self) -> None:
        if entry := self.learner.catalog.entries.get(self._misses[self._rows.cursor].problem):
            self.app.practise(Request([entry]))
        else:
            self.app.tell("That problem is no longer installed.")
