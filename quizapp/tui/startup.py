"""Everything that the app does only to start sooner. See "Starting quickly" in the docs."""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from quizapp.meter import Cancelled, Meter, Stage

if TYPE_CHECKING:
    from quizapp.study.learner import Learner

# What a first answer needs and Home does not, in the order that it is needed.
_DEFERRED_MODULES = (
    "lark",
    "quizapp.marking.reading.reader",
    "quizapp.bank.variant",
    "quizapp.text.render",
    "quizapp.tui.driver",
    "numpy",
    "sqlite_utils",
    "fsrs",
    "flint",
    "quizapp.model.exact.solve",
    "quizapp.model.simulation.simulate",
    "quizapp.tui.widgets.plots",
)
_THEME_FILE = "cache/theme"
_ALLOCATIONS_BETWEEN_COLLECTIONS = 2_000  # few enough that no pause is felt


class _Impatient(Meter):
    def begin(self, stage: Stage) -> None:
        raise Cancelled


class Opening:
    """The learner's data, opened at once if that is quick, and otherwise once Home is showing."""

    def __init__(self, folder: Path, open_learner: Callable[[], "Learner"]) -> None:
        self.folder = folder
        self.meter = Meter()
        self.learner: Learner | None = None
        self._open = open_learner
        self._error: Exception | None = None
        self._thread: threading.Thread | None = None
        with suppress(Cancelled), _Impatient().watching():
            self.learner = open_learner()

    def start(self, when_done: Callable[[], object]) -> None:
        """Do the slow work on a thread. If it fails there is no learner, and `close` says why."""

        def work() -> None:
            try:
                with suppress(Cancelled), self.meter.watching():
                    self.learner = self._open()
            except Exception as error:
                self._error = error
            when_done()

        gc.freeze()
        gc.enable()  # parsing a large set does make garbage
        self._thread = threading.Thread(target=work)
        self._thread.start()

    def close(self) -> None:
        """Stop any work that is still going on. Raises its error, if it had one."""
        self.meter.cancel()
        if self._thread:
            self._thread.join()
        if self._error:
            raise self._error


def last_theme(folder: Path) -> str:
    """A copy of the preference in the log, so that Home has its colours before that is open."""
    with suppress(OSError):
        return (folder / _THEME_FILE).read_text(encoding="ascii", errors="replace")
    return ""


def note_theme(folder: Path, theme: str) -> None:
    if theme != last_theme(folder):
        with suppress(OSError):
            (folder / _THEME_FILE).write_bytes(theme.encode())


def warming_up() -> Iterator[None]:
    """Import what practice needs, while the learner reads the first screen.

    This runs in short steps on the UI thread, since two threads importing at once can deadlock.
    """
    for module in _DEFERRED_MODULES:
        import_module(module)
        yield
    import_module("quizapp.marking.reading.reader").prepare()
    gc.freeze()  # so that no later collection walks all of that again
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()  # the command turned it off for the launch
