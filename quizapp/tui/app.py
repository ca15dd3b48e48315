"""The app: its themes, and the ways from any screen to any other."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING, Any

from rich.segment import Segment
from rich.style import Style
from textual.actions import ActionParseResult, SkipAction
from textual.app import SystemCommand
from textual.binding import Binding
from textual.color import Color
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widgets import Input, OptionList

from quizapp.bank.faults import BankError
from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.progress.errors import DamagedLog, ProgressError
from quizapp.progress.events import Preference
from quizapp.study.learner import Learner
from quizapp.tui import themes
from quizapp.tui.background import in_spare_time
from quizapp.tui.menu import BUILT_AHEAD, PLACES
from quizapp.tui.screens.home import HomeScreen
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.startup import Opening, last_theme, note_theme, warming_up

if TYPE_CHECKING:
    from quizapp.study.sittings.practice import Request

_QUITTING = ("quit", "app.quit", "quit_unless_copying")
_DRAWING_SECONDS = 0.005
WIDE = 116  # columns, from which screens put a second panel beside the first


class _FillStyles(LineFilter):
    """Textual's NO_COLOR filter raises on a segment with no style, which a plot's canvas gives."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style or Style.null(), control) for text, style, control in segments]


_FILL_STYLES = _FillStyles()


class QuizApp(Shell):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    BINDINGS = [
        # VS Code's terminal keeps Ctrl+P, Ctrl+Q and F1 for itself. The palette has Help and Quit.
        Binding("ctrl+c", "quit_unless_copying", "Quit", show=False, priority=True),
        Binding("ctrl+p,ctrl+o,colon", "command_palette", "Go to…", show=False),
    ]

    def __init__(
        self, learner: Learner | Opening, start: Callable[[Shell], object] | None = None
    ) -> None:
        """`start` leads straight to a screen other than Home."""
        super().__init__()
        self._start = start
        self._opening = learner if isinstance(learner, Opening) else None
        self._held_action: Callable[[], object] | None = None  # until the learner's data is open
        self._home = HomeScreen(self._opening.meter if self._opening else None)
        self.animation_level = "none"
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        if isinstance(learner, Learner):
            self._adopt(learner)
        else:
            self._set_theme(last_theme(learner.folder))

    def _adopt(self, learner: Learner) -> None:
        self.learner = learner
        self._set_theme(learner.history.preferences.get("theme", ""))

    def _set_theme(self, chosen: str) -> None:
        self.theme = chosen if chosen in self.available_themes else themes.DARK.name

    def refresh_css(self, animate: bool = True) -> None:
        if self.screen_stack:
            super().refresh_css(animate)
        else:  # there is nothing to restyle yet, and Textual would parse every rule twice
            self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return self._home

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from quizapp.tui.terminal import PosixDriver

        return PosixDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [_FILL_STYLES, *filters] if self.no_color else filters

    def on_mount(self) -> None:
        if self._opening:
            self.call_after_refresh(self._opening.start, partial(self.call_later, self._opened))
        else:
            self._begin()

    def _opened(self) -> None:
        assert self._opening
        learner, self._opening = self._opening.learner, None
        if learner is None:
            self.exit()  # the command says what went wrong
            return
        self._adopt(learner)
        self._home.stop_waiting()
        self._begin()
        if self._held_action:
            self.call_later(self._held_action)

    def _begin(self) -> None:
        self.watch(self, "theme", self._remember_theme, init=False)
        note_theme(self.learner.folder, self.theme)
        if self._start:
            self.call_later(self.run_action, "start")
        self.call_after_refresh(in_spare_time, self, self._settling_in(), after=_DRAWING_SECONDS)

    def _settling_in(self) -> Iterator[object]:
        yield from warming_up()
        self.call_later(self.run_worker, self._back_up)
        yield from self.learner.history.attempts  # which decodes each
        for name in BUILT_AHEAD:
            if self.screen is self._home:
                resolve_name(f"quizapp.tui.{name}").prepare(self)
            yield name

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(self.learner.back_up)
        except DamagedLog:
            self.exit(return_code=1)  # the command meets the damage again, and says what to do
        except ProgressError as error:
            self.complain(f"Your answers are saved, but today's backup is not. {error}")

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
        if self._opening and not (action in _QUITTING or isinstance(default_namespace, OptionList)):
            self._held_action = partial(self.run_action, action, default_namespace, namespaces)
            self._home.acknowledge_key()
            return True
        try:
            return await super().run_action(action, default_namespace, namespaces)
        except (ProgressError, BankError) as error:
            self.complain(str(error))
            return True

    def get_key_display(self, binding: Binding) -> str:
        if binding.key in ("ctrl+p", "f1") and os.environ.get("TERM_PROGRAM") == "vscode":
            has_mark = binding.key == "f1" and "question_mark" in self.active_bindings
            return "?" if has_mark else "^o"
        return "enter" if binding.key == "enter" else super().get_key_display(binding)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        def command(title: str, about: str, action: str) -> SystemCommand:
            return SystemCommand(title, about, partial(self.run_action, action))

        for node, binding, enabled, _ in screen.active_bindings.values():
            if enabled and node is screen and binding.show and binding.tooltip:
                yield command(binding.description, binding.tooltip, f"screen.{binding.action}")
        yield command("Home", "What is due today", "home")
        for name, place in PLACES.items():
            # A question's own Reference comes back to it, where this one would end the sitting.
            if not (name == "reference" and "f2" in screen.active_bindings):
                yield command(place.title, place.about, f"go('{name}')")
        topics = {name: t.title for name, t in self.learner.catalog.topics.items() if t.has_lesson}
        is_open_book = screen.check_action("reference", ())  # not in a mock
        for name, about in (PATTERNS | ARCHETYPES | topics).items() if is_open_book else ():
            yield command(f"Lesson: {name}", about, f"lesson({name!r})")._replace(discover=False)
        yield command("Help", "What this screen is for, and its keys", "screen.help")
        yield command("Light or dark", "Switch between the two themes", "toggle_theme")
        yield command("Theme", "Choose among all the themes", "change_theme")
        yield command("Quit", "Every answer is already saved", "quit")

    def _may_leave(self) -> bool:
        return all(page.may_leave() for page in self.screen_stack if isinstance(page, Page))

    def _leave_sitting(self) -> None:
        with suppress(ProgressError):  # a full disk must not stop anyone from leaving
            if self.sitting:
                self.sitting.leave()

    async def action_quit(self) -> None:
        if self._may_leave():
            self._leave_sitting()
            self.exit()

    async def action_quit_unless_copying(self) -> None:
        """A one-line input's selection is ignored, since the app often selects it unasked."""
        focused = None if isinstance(self.focused, Input) else self.focused
        # Not isinstance(TextArea), whose import would slow the launch.
        if self.screen.get_selected_text() or getattr(focused, "selected_text", ""):
            raise SkipAction
        await self.action_quit()

    def action_home(self) -> None:
        if not self._may_leave():
            return
        self._leave_sitting()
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

    def open_lesson(self, name: str) -> None:
        from quizapp.study.teaching import teach
        from quizapp.tui.screens.lesson import LessonScreen
        from quizapp.tui.screens.playbook import PlaybookScreen

        if self.learner.catalog.has_lesson(name):
            self.push_screen(LessonScreen().show(teach(self.learner, name, Random())))
        else:
            self.push_screen(PlaybookScreen(name))

    def action_reference(self) -> None:
        from quizapp.tui.screens.reference import open_reference

        open_reference(self)

    def action_toggle_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    def _remember_theme(self, theme: str) -> None:
        try:
            self.learner.decide(Preference(at=self.learner.now(), name="theme", value=theme))
            note_theme(self.learner.folder, theme)
        except ProgressError as error:
            self.complain(str(error))
