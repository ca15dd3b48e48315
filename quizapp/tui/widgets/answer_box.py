"""The three ways to answer: type a number, pick an option, or tick off points."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from quizapp.bank.answers.inputs import PickMany, PickOne, TypedLine
from quizapp.text.render import to_rich
from quizapp.tui.text import muted, plain


def preview(typed: str, line: TypedLine) -> Content:
    """How the input is being read. It never depends on the key."""
    if not typed.strip():
        return Content()
    read = line.preview(typed)
    return muted("Reading as ") + plain(read.text) if read.is_readable else muted(read.text)


class Picker(OptionList):
    """A choice's options, or an explanation's points. A key moves to one; only Enter answers."""

    BINDINGS = [Binding("space", "select", "Tick", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self._texts: dict[str, str] = {}
        self._ticked: set[str] | None = None

    def offer(self, pick: PickOne | PickMany) -> None:
        self._texts = dict(pick.items)
        self._ticked = set() if isinstance(pick, PickMany) else None
        self.set_options(map(self._row, self._texts))
        # With no option chosen at first, an Enter pressed twice answers nothing.
        self.highlighted = None if self._ticked is None else 0

    @property
    def value(self) -> str:
        if self._ticked is not None:
            return " ".join(label for label in self._texts if label in self._ticked)
        return "" if self.highlighted is None else list(self._texts)[self.highlighted]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select" or self._ticked is not None

    def on_key(self, event: events.Key) -> None:
        if (label := (event.character or "").upper()) in self._texts:
            self.highlighted = list(self._texts).index(label)
            self._toggle(self.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._toggle(event.option_index)

    def on_option_list_option_highlighted(self) -> None:
        for index, label in enumerate(self._texts):
            self.replace_option_prompt_at_index(index, self._row(label))

    def _toggle(self, index: int) -> None:
        if self._ticked is not None:
            label = list(self._texts)[index]
            self._ticked ^= {label}
            self.replace_option_prompt_at_index(index, self._row(label))

    def _row(self, label: str) -> RenderableType:
        is_current = self.highlighted == list(self._texts).index(label)
        box = "" if self._ticked is None else "[x] " if label in self._ticked else "[ ] "
        row = Table.grid(padding=(0, 1))
        row.add_column(no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(
            Text(f"{'›' if is_current else ' '} {box}{label}", "bold"), to_rich(self._texts[label])
        )
        return row
