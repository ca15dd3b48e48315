"""The pause, which hides the question while the clock is stopped."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen
from textual.widgets import Static

from quizapp.tui.text import key_table, lines, muted


class PauseScreen(ModalScreen[bool]):
    """Its result is whether to finish."""

    BINDINGS = [
        Binding("enter,space,escape", "dismiss(False)", "Carry on"),
        Binding("f", "dismiss(True)", "Finish"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self, is_mock: bool) -> None:
        super().__init__()
        self._is_mock = is_mock

    def compose(self) -> ComposeResult:
        keys = {
            "enter": "Carry on",
            "f": "End the mock and see the debrief"
            if self._is_mock
            else "Finish, and see a summary",
            "q": "Quit; the mock can be resumed" if self._is_mock else "Quit",
        }
        said = muted("The clock is stopped, and your answers are saved.")
        dialog = Static(lines(said, "", key_table(keys)), classes="dialog")
        dialog.border_title = "Paused"
        yield dialog
