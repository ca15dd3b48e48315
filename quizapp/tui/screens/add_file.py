"""Add a file or a folder of questions, as `quizapp add` does."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label, ProgressBar, Select, Static

from quizapp.bank.faults import BankError
from quizapp.bank.files.importers.item import FORMATS, KEY_SCHEMES, Settings
from quizapp.bank.verify.repeats import Repeats
from quizapp.meter import Cancelled, Meter
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain

if TYPE_CHECKING:
    from quizapp.bank.files.adding import Addition

_SECONDS_BETWEEN_UPDATES = 0.1
_TYPED = ("set", "separator", "row-separator", "columns", "encoding")
_INTRODUCTION = (
    "Anki, Markdown, CSV, TSV, JSON, YAML, GIFT or Moodle XML, or a folder of them. "
    "The options are needed only if a message asks for one."
)


class AddFileScreen(Page):
    HEADING = "Add a file"
    HELP = """
    Type or paste the path of a file or a folder, or drag it here. Its questions become a set,
    which is named after it. Adding it again after an edit updates the set and keeps its history.

    The options are those of `quizapp add`. Replacing a set keeps its old files.
    """
    DEFAULT_CSS = """
    AddFileScreen {
        Grid { height: 4; grid-size: 4; grid-columns: 16 1fr; grid-gutter: 0 1; padding: 0 2; }
        Label { color: $text-muted; }
        Grid Input { padding: 0; }
        SelectOverlay { background: $panel; }
        ProgressBar { margin: 1 2 0 2; display: none; }
        VerticalScroll { margin: 1 2 0 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "add", "Add", priority=True),
        Binding(
            "ctrl+t", "add(True)", "Try it", tooltip="Say what would be added, and add nothing"
        ),
        Binding("ctrl+r", "add(False, True)", "Replace", tooltip="Add it as with --replace"),
        Binding("tab", "app.focus_next", "Next field"),
    ]
    AUTO_FOCUS = "Input"

    def __init__(self, added: Callable[[str], None]) -> None:
        super().__init__()
        self._added = added
        self._is_adding = False
        self._meter = Meter()
        self._path = Input(placeholder="~/Downloads/Statistics.apkg")
        self._path.border_title = "File or folder"
        self._typed = {name: Input(placeholder="automatic", compact=True) for name in _TYPED}
        self._chosen = {
            name: Select.from_values(values, prompt="automatic", compact=True)
            for name, values in (("format", FORMATS), ("key", KEY_SCHEMES))
        }
        self._bar = ProgressBar(show_eta=False)
        self._report = Static(muted(_INTRODUCTION))

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield self._path
            with Grid():
                for name, field in (*self._typed.items(), *self._chosen.items()):
                    yield from (Label(f"--{name}"), field)
            yield self._bar
            yield VerticalScroll(self._report)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_UPDATES, self._show_progress)

    def on_unmount(self) -> None:
        self._meter.cancel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter is left to a menu that has the focus."""
        return action != "add" or bool(parameters) or isinstance(self.focused, Input)

    def action_add(self, dry_run: bool = False, replace: bool = False) -> None:
        if self._is_adding or not self._path.value.strip():
            return
        options = {name.replace("-", "_"): box.value or None for name, box in self._typed.items()}
        options |= {name: box.selection for name, box in self._chosen.items()}
        name = options.pop("set")
        path, settings = _typed_path(self._path.value), Settings(**options)
        self._is_adding = self._bar.display = True
        self._bar.update(total=None, progress=0)
        self._report.update(muted("Reading…"))
        self.run_worker(lambda: self._work(path, settings, name, replace, dry_run), thread=True)

    def _work(
        self, path: Path, settings: Settings, name: str | None, replace: bool, dry_run: bool
    ) -> None:
        """Runs in a thread, as does the slow import of the importers."""
        from quizapp.bank.files.adding import AddRequest, add

        request = AddRequest(path, settings, name, replace, dry_run)
        learner = self.learner
        try:
            with self._meter.watching():
                addition = add(request, learner.folder)
        except Cancelled:
            learner.reload_problems()  # it may have been installed already
            return
        except (BankError, OSError) as error:
            self.call_later(self._finish, plain(f"! {error}", "$error"), None)
            return
        learner.reload_problems()
        ids = (id for each in addition.sets if each.installed for id in sorted(each.ids))
        first = None if request.dry_run else next(ids, None)
        self.call_later(self._finish, _described(addition, request.dry_run), first)

    def _show_progress(self) -> None:
        if self._is_adding and (stage := self._meter.current()):
            self._bar.update(total=stage.total, progress=stage.done)
            self._report.update(muted(f"{stage.name}…"))

    def _finish(self, report: Content, problem: str | None) -> None:
        self._is_adding = self._bar.display = False
        self._report.update(report)
        if problem:
            self._added(problem)


def _typed_path(text: str) -> Path:
    """A file that is dragged into a terminal arrives quoted, or with its spaces escaped."""
    spellings = [text.strip(), text.strip().strip("'\"")]
    with suppress(ValueError):
        spellings += shlex.split(text)[:1]
    for spelling in spellings:
        with suppress(OSError, RuntimeError, ValueError):  # too long, or no such user's home
            if (path := Path(spelling).expanduser()).exists():
                return path
    return Path(spellings[0])


def _described(addition: "Addition", dry_run: bool) -> Content:
    from quizapp.views import additions

    repeats = Repeats()
    for fault in (fault for report in addition.reports for fault in report.faults):
        repeats.add(fault)
    errors = (plain(f"! {error}", "$error") for error in additions.errors(addition))
    return lines(*repeats.in_words(), *additions.summary(addition, dry_run=dry_run), *errors)
