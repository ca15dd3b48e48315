"""Switch sets on and off."""

from collections import Counter, defaultdict

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from quizapp.progress.events import SetSwitch
from quizapp.text.english import counted, series
from quizapp.tui.screens.page import Page
from quizapp.tui.text import muted, plain, strong
from quizapp.tui.widgets.containers import Vertical


class SetsScreen(Page):
    HEADING = "Sets"
    HELP = "A set that is off is left out of practice and mocks. Its history is kept."
    BINDINGS = [
        Binding("enter", "switch_set", "Switch on or off", priority=True),
        Binding("space", "switch_set", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        catalog = self.learner.catalog
        self._sizes: dict[str, Counter[str]] = defaultdict(Counter)
        for entry in catalog.entries.values():
            self._sizes[entry.set]["problem"] += 1
        for table in catalog.tables.values():
            self._sizes[table.set]["table"] += 1
        self._list = OptionList()

    def body(self) -> ComposeResult:
        yield Vertical(self._list, classes="column")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        off, highlighted = self.learner.history.sets_off, self._list.highlighted
        self._list.set_options(
            plain("[ ] off  " if name in off else "[x] on   ")
            + strong(name)
            + muted(f"  {series(counted(count, noun) for noun, count in size.items())}")
            for name, size in self._sizes.items()
        )
        self._list.highlighted = highlighted or 0

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("switch_set")

    def action_switch_set(self) -> None:
        name = list(self._sizes)[self._list.highlighted or 0]
        enabled = name in self.learner.history.sets_off
        self.learner.decide(SetSwitch(at=self.learner.now(), set=name, enabled=enabled))
        self._show()
