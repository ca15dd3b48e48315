"""How a sitting or a mock went."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.practice import Request
from quizapp.study.sittings.question import Result
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.result import ResultScreen
from quizapp.tui.text import lines, muted, plain, strong, verdict_label


class SummaryScreen(Page):
    HELP = "Each answer, with its time against par and any mistake that was named."
    DEFAULT_CSS = """
    SummaryScreen {
        #score { margin-bottom: 1; }
        OptionList { height: 1fr; }
    }
    """
    BINDINGS = [
        Binding("enter", "solution", "Solution", priority=True, tooltip="Open the solution"),
        Binding("c", "carry_on", "Keep going", tooltip="Start another sitting like this one"),
        Binding("q", "app.quit", "Quit"),
        Binding("escape", "back", "Done"),
    ]

    def __init__(
        self,
        heading: str,
        score: list[str],
        results: Sequence[Result],
        again: Request | None = None,
    ) -> None:
        super().__init__()
        self.top_bar.show(heading)
        self._score = score
        self._results = results
        self._again = again

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Static(lines(strong(self._score[0]), *map(muted, self._score[1:])), id="score")
            yield OptionList(*map(_row, self._results))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"carry_on": self._again is not None, "solution": bool(self._results)}.get(
            action, True
        )

    def action_solution(self) -> None:
        result = self._results[self.query_one(OptionList).highlighted or 0]
        self.app.push_screen(ResultScreen().show(result.variant, result))

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_carry_on(self) -> None:
        assert self._again
        self.app.pop_screen()
        self.app.practise(self._again._replace(seed=None))


def _row(result: Result) -> Content:
    answer = result.answer
    took, par = minutes_and_seconds(answer.seconds), minutes_and_seconds(answer.par_seconds)
    row = Content.assemble(
        verdict_label(answer.verdict).truncate(11, pad=True),
        muted(f"{took:>5} of {par:<6}"),
        plain(answer.title),
    )
    return lines(row, muted(f"{'':<26}↳ {answer.mistake}")) if answer.mistake else row
