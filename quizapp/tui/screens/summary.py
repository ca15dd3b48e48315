"""How a sitting went."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.question import Result
from quizapp.study.sittings.sitting import Sitting, Summary
from quizapp.text.render import to_plain
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.result import ResultScreen
from quizapp.tui.text import lines, muted, plain, strong, verdict_label, with_signs_coloured
from quizapp.tui.widgets.containers import Vertical, VerticalScroll
from quizapp.tui.widgets.hanging_rows import HangingRows


class SummaryScreen(Page):
    HELP = """
    The score, and each answer with its time against par, any hint, and any mistake that was named.

    After a trading game, **expected profit** is what your move would make on average, given all
    that you could have known. **Luck** is the rest.
    """
    DEFAULT_CSS = """
    SummaryScreen {
        #score { margin-bottom: 1; }
        OptionList, #sections { height: 1fr; }
        #work-on { margin-top: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS = [
        Binding("enter", "solution", "Solution", priority=True, tooltip="Open the solution"),
        Binding("enter", "another_round", "Another round", priority=True),
        Binding("w", "work_on", "Work on these", tooltip="Practise the things to work on"),
        Binding("down", "scroll(1)", "Scroll", key_display="↑↓", priority=True),
        Binding("l", "lesson", "Lesson", tooltip="Read the lesson on this game"),
        Binding("c", "carry_on", "Keep going", tooltip="Start another sitting like this one"),
        Binding("q", "app.quit", "Quit"),
        Binding("escape", "back", "Done"),
    ]

    def __init__(self, summary: Summary, start: Callable[[Sitting], None]) -> None:
        super().__init__()
        self.top_bar.show(summary.title)
        self._summary = summary
        self._start = start

    def body(self) -> ComposeResult:
        score, *others = self._summary.lines
        with Vertical(classes="column"):
            yield Static(with_signs_coloured(lines(strong(score), *map(muted, others))), id="score")
            if sections := self._summary.sections:
                yield VerticalScroll(HangingRows.headed(sections), id="sections")
            else:
                yield OptionList(*map(_row, self._summary.results))
            if work_on := self._summary.work_on:
                items = (f"{number}. {item}" for number, item in enumerate(work_on.items, 1))
                yield Static(lines(strong("Work on"), *items), id="work-on")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        has_results, repeats = bool(self._summary.results), self._summary.again is not None
        offered = {
            "solution": has_results,
            "work_on": self._summary.work_on is not None,
            "scroll": bool(self._summary.sections),
            "lesson": self.learner.catalog.has_lesson(self._summary.lesson),
            "carry_on": repeats and has_results,
            "another_round": repeats and not has_results,
        }
        return offered.get(action, True)

    def action_solution(self) -> None:
        result = self._summary.results[self.query_one(OptionList).highlighted or 0]
        self.app.push_screen(ResultScreen().show(result.variant, result))

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_carry_on(self) -> None:
        assert self._summary.again
        self.app.pop_screen()
        self._start(self._summary.again())

    def action_scroll(self, lines: int) -> None:
        self.query_one("#sections").scroll_relative(y=lines, animate=False, immediate=True)

    def action_lesson(self) -> None:
        self.app.open_lesson(self._summary.lesson)

    def action_work_on(self) -> None:
        assert self._summary.work_on
        self.app.pop_screen()
        self._start(self._summary.work_on.begin())

    action_another_round = action_carry_on


def _row(result: Result) -> Content:
    answer = result.answer
    took, par = minutes_and_seconds(answer.seconds), minutes_and_seconds(answer.par_seconds)
    row = Content.assemble(
        verdict_label(result.verdict).truncate(11, pad=True),
        muted(f"{took:>5} of {par:<6}"),
        plain(answer.title),
        plain(" · with a hint" if answer.hints else "", "$warning"),
    )
    return lines(row, muted(f"{'':<26}↳ {to_plain(answer.mistake)}")) if answer.mistake else row
