"""What every full screen shares: its bars, its help and its way back."""

from typing import TYPE_CHECKING, ClassVar, Self

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from quizapp.study.learner import Learner
from quizapp.tui.shell import Shell
from quizapp.tui.widgets.bars import KeyBar, TopBar
from quizapp.tui.widgets.containers import Container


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
        self._styled_for: object = None

    @classmethod
    def kept(cls, app: Shell) -> Self:
        """The one of its kind that is shown again and again, as building one takes far longer."""
        if not app.is_screen_installed(cls.__name__):
            app.install_screen(cls(), cls.__name__)
        return app.get_screen(cls.__name__, cls)

    @classmethod
    def prepare(cls, app: Shell) -> None:
        """Mount and lay out the kept one unseen, so that no key has to wait for that."""
        if not (page := cls.kept(app)).is_running:
            app._get_screen(page)
            page.call_later(page._refresh_layout, app.size)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Behind its widgets, every line of a page is the same blank."""
        return super().render_lines(crop._replace(height=1)) * crop.height

    def _on_timer_update(self) -> None:
        if not self.app.frames.is_held:
            super()._on_timer_update()

    def _compositor_refresh(self) -> None:
        if not self.app.frames.holds_back(self):
            super()._compositor_refresh()

    def _app_style(self) -> object:
        """All that can change a page's styles while it is out of sight."""
        return self.app.theme, self.app.classes, self.app.app_focus

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        """Textual would restyle every widget on each return, which takes longer than drawing."""
        event.refresh_styles &= self._styled_for != self._app_style()
        self._styled_for = self._app_style()

    @on(events.ScreenSuspend)
    def _note_styles(self) -> None:
        self._styled_for = self._app_style()

    @property
    def learner(self) -> Learner:
        return self.app.learner

    def compose(self) -> ComposeResult:
        self._styled_for = self._app_style()
        # Textual would add this class only after a first layout, and then restyle everything.
        width, breakpoints = self.app.size.width, self.app.HORIZONTAL_BREAKPOINTS or []
        self.add_class(*self._get_breakpoint_classes(width, breakpoints), update=False)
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
