"""What every full screen shares: its bars, its help and its way back."""

from typing import TYPE_CHECKING, ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.screen import Screen

from quizapp.study.learner import Learner
from quizapp.tui.shell import Shell
from quizapp.tui.widgets.bars import KeyBar, TopBar


class Page(Screen[None]):
    """A subclass gives `HEADING`, `HELP` (Markdown) and `body`."""

    HEADING: ClassVar[str] = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("f1", "help", "Help"),
        Binding("question_mark", "help", "Help", show=False),
    ]

    if TYPE_CHECKING:
        app = getters.app(Shell)

    def __init__(self) -> None:
        super().__init__()
        self.top_bar = TopBar(self.HEADING)

    @property
    def learner(self) -> Learner:
        return self.app.learner

    def compose(self) -> ComposeResult:
        yield self.top_bar
        with Container(id="body"):
            yield from self.body()
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def may_leave(self) -> bool:
        """A screen with unsaved work warns of it, and returns False."""
        return True

    def action_back(self) -> None:
        if not self.may_leave():
            return
        self.app.clear_notifications()
        self.app.pop_screen()

    def action_help(self) -> None:
        from quizapp.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self))
