"""The bases of the screens that show a sitting's turn."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.study.sittings.rules import Action
from quizapp.study.sittings.sitting import Sitting
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.pause import MenuItem, PauseScreen
from quizapp.tui.text import plain
from quizapp.views.turns import Urgency, clock_face, paused

_REFERENCE = "Look up a term, a formula, a test or a table"
_CLOCK_STYLES = {
    Urgency.NO_COUNTDOWN: "$foreground-muted",
    Urgency.AMPLE: "bold",
    Urgency.SHORT: "bold $warning",
    Urgency.TIME_UP: "bold $error",
}


class TurnScreen(Page):
    """It acts on the sitting and then calls `redraw`, which brings up whatever screen is due.

    An action named after one of the sitting's is offered only when the sitting allows it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._sitting: Sitting | None = None
        self.redraw: Callable[[], None] = lambda: None

    def follow(self, sitting: Sitting, redraw: Callable[[], None]) -> None:
        self._sitting, self.redraw = sitting, redraw

    @property
    def is_in_sitting(self) -> bool:
        return self._sitting is not None

    @property
    def sitting(self) -> Sitting:
        assert self._sitting
        return self._sitting

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if governed := Action.__members__.get(action.upper()):
            return self._sitting is not None and self._sitting.can(governed)
        if action == "advance":
            return self._sitting is not None and self._sitting.asking is None
        return True

    def action_advance(self) -> None:
        self.sitting.next()
        self.redraw()

    def action_finish(self) -> None:
        self.sitting.finish()
        self.redraw()


class AskingScreen(TurnScreen):
    """A turn with a running clock, which stops for the menu and for help."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "reference", "Reference", tooltip=_REFERENCE),
        Binding("escape", "pause", "Pause", tooltip="Stop the clock, with a menu of all actions"),
    ]
    # The actions of the pause menu, for terminals that keep Ctrl keys for themselves.
    MENU: ClassVar[tuple[MenuItem, ...]] = ()

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.sitting.resume()

    def show_clock(self) -> None:
        clock = clock_face(self.sitting)
        self.top_bar.show(self.sitting.heading(), plain(clock.text, _CLOCK_STYLES[clock.urgency]))

    def _tick(self) -> None:
        if self.is_active and self.sitting.asking:
            self.show_clock()

    def action_skip(self) -> None:
        self.sitting.skip()
        self.redraw()

    def action_reference(self) -> None:
        self.sitting.resume()  # looking things up is part of the work
        self.app.action_reference()

    def action_help(self) -> None:
        self.sitting.pause()
        super().action_help()

    def action_pause(self) -> None:
        def chosen(action: str | None) -> None:
            if action:
                self.call_later(self.app.run_action, action, self)

        self.sitting.pause()
        self.app.push_screen(PauseScreen(paused(self.sitting), self.menu()), chosen)

    def menu(self) -> list[MenuItem]:
        rules = self.sitting.rules
        skip = "Skip it; that counts as a miss" if rules.skip_is_miss else "Skip this question"
        items = [
            *self.MENU,
            MenuItem("e", "reference", _REFERENCE),
            MenuItem("n", "skip", skip),
            MenuItem("f", "finish", "Finish, and see how it went"),
            MenuItem("o", "app.command_palette", "Go to another screen, or change the theme"),
            MenuItem("?", "help", "Help"),
            MenuItem("q", "app.quit", "Quit; it can be resumed" if rules.resumable else "Quit"),
        ]
        return [item for item in items if self.check_action(item.action, ())]
