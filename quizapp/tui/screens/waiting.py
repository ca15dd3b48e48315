"""Work that the learner must wait for. If it is slow, its progress is shown."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen
from textual.widgets import Static

from quizapp.meter import Meter, stage
from quizapp.model.exact.budget import watching
from quizapp.tui.shell import Shell
from quizapp.tui.text import key_table, lines

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.1  # a shorter wait is better than a flash of the dialog
_SECONDS_BETWEEN_UPDATES = 0.05


def when_done(app: Shell, doing: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
    """`work` runs on a thread. Unless it fails or the learner cancels it, `then` follows."""
    meter = Meter()

    def watched() -> T:
        with meter.watching(), watching(lambda _: meter.checkpoint()), stage(doing):
            return work()

    pool = ThreadPoolExecutor(1)
    future = pool.submit(watched)
    pool.shutdown(wait=False)
    if wait([future], _UNNOTICED_SECONDS).done:
        then(future.result())
    else:
        app.push_screen(WaitingScreen(meter, future, then))


class WaitingScreen(ModalScreen[None]):
    DEFAULT_CSS = "WaitingScreen { align: center middle; }"
    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, meter: Meter, future: Future[Any], then: Callable[[Any], object]) -> None:
        super().__init__()
        self._meter, self._future, self._then = meter, future, then
        self._dialog = Static(classes="dialog")

    def compose(self) -> ComposeResult:
        yield self._dialog

    def on_mount(self) -> None:
        self._show_progress()
        self.set_interval(_SECONDS_BETWEEN_UPDATES, self._check)

    def on_unmount(self) -> None:
        self._meter.cancel()

    def _show_progress(self) -> None:
        doing = str(self._meter.current() or "")
        self._dialog.update(lines(doing, "", key_table({"esc": "Cancel"})))

    def _check(self) -> None:
        if self._future.done():
            # As an action, whose errors the app reports. It outlives this screen.
            self.app.call_later(self.app.run_action, "go_on", self)
        else:
            self._show_progress()

    def action_go_on(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self._then(self._future.result())
