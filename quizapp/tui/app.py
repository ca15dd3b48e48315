"""The app: its themes, and the ways from any screen to any other."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from textual.actions import ActionParseResult
from textual.app import SystemCommand
from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen

from quizapp.bank.faults import BankError
from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Preference
from quizapp.study.learner import Learner
from quizapp.tui import themes
from quizapp.tui.menu import PLACES
from quizapp.tui.screens.home import HomeScreen
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.startup import warm_up

if TYPE_CHECKING:
    from quizapp.study.sittings.practice import Request

WIDE = 116  # columns, from which screens put a second panel beside the first


class QuizApp(Shell):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    BINDINGS = [
        Binding("ctrl+c", "quit", "Quit", show=False),
        Binding("ctrl+p", "command_palette", "Go to…", show=False),
    ]

    def __init__(self, learner: Learner, start: Callable[[Shell], object] | None = None) -> None:
        """`start` leads straight to a screen other than Home."""
        super().__init__()
        self.learner = learner
        self._start = start
        self.animation_level = "none"
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        chosen = learner.history.preferences.get("theme", "")
        self.theme = chosen if chosen in self.available_themes else themes.DARK.name

    def get_default_screen(self) -> Screen[None]:
        return HomeScreen()

    def on_mount(self) -> None:
        self.watch(self, "theme", self._remember_theme, init=False)
        if self._start:
            self.call_later(self.run_action, "start")
        self.call_after_refresh(self.run_worker, warm_up)

    def action_start(self) -> None:
        assert self._start
        self._start(self)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Whatever a key does, a full disk or a broken problem leaves the screen as it was."""
        try:
            return await super().run_action(action, default_namespace, namespaces)
        except (ProgressError, BankError) as error:
            self.complain(str(error))
            return True

    def get_key_display(self, binding: Binding) -> str:
        return "enter" if binding.key == "enter" else super().get_key_display(binding)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        def command(title: str, about: str, action: str) -> SystemCommand:
            return SystemCommand(title, about, partial(self.run_action, action))

        for node, binding, enabled, _ in screen.active_bindings.values():
            if enabled and node is screen and binding.show and binding.tooltip:
                yield command(binding.description, binding.tooltip, f"screen.{binding.action}")
        yield command("Home", "What is due today", "home")
        for name, place in PLACES.items():
            yield command(place.title, place.about, f"go('{name}')")
        for tag, about in (PATTERNS | ARCHETYPES).items():
            yield command(f"Lesson: {tag}", about, f"lesson('{tag}')")._replace(discover=False)
        yield command("Help", "What this screen is for, and its keys", "screen.help")
        yield command("Light or dark", "Switch between the two themes", "toggle_theme")
        yield command("Theme", "Choose among all the themes", "change_theme")
        yield command("Quit", "Every answer is already saved", "quit")

    def _may_leave(self) -> bool:
        return all(page.may_leave() for page in self.screen_stack if isinstance(page, Page))

    async def action_quit(self) -> None:
        if self._may_leave():
            self.exit()

    def action_home(self) -> None:
        if not self._may_leave():
            return
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def action_go(self, name: str) -> None:
        if not self._may_leave():
            return
        self.action_home()
        opened = resolve_name(f"quizapp.tui.{PLACES[name].opener}")
        if isinstance(opened, type):
            self.push_screen(opened())
        else:
            opened(self)

    def practise(self, request: "Request") -> None:
        from quizapp.study.sittings.practice import Practice
        from quizapp.tui.driver import start

        start(self, Practice(self.learner, request))

    def action_lesson(self, tag: str) -> None:
        self.open_lesson(tag)

    def open_lesson(self, tag: str) -> None:
        from quizapp.tui.screens.playbook import PlaybookScreen

        self.push_screen(PlaybookScreen(tag))

    def action_toggle_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    def _remember_theme(self, theme: str) -> None:
        try:
            self.learner.decide(Preference(at=self.learner.now(), name="theme", value=theme))
        except ProgressError as error:
            self.complain(str(error))
