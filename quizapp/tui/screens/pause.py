"""The pause, which hides the question and offers every action on a plain key."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen
from textual.widgets import Static

from quizapp.tui.text import key_table, lines, muted


class MenuItem(NamedTuple):
    key: str
    action: str  # of the screen that was paused
    does: str


class PauseScreen(ModalScreen[str]):
    """Its result is the chosen action, or None to carry on."""

    BINDINGS = [Binding("enter,space,escape", "dismiss", "Carry on")]

    def __init__(self, note: str, items: Sequence[MenuItem]) -> None:
        super().__init__()
        self._note = note
        self._items = {item.key: item for item in items}

    def compose(self) -> ComposeResult:
        keys = {"enter": "Carry on"} | {key: item.does for key, item in self._items.items()}
        dialog = Static(lines(muted(self._note), "", key_table(keys)), classes="dialog")
        dialog.border_title = "Paused"
        yield dialog

    def on_key(self, event: events.Key) -> None:
        if self.is_active and (item := self._items.get((event.character or "").lower())):
            event.stop()
            self.dismiss(item.action)
