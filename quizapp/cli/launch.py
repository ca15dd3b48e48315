"""Opening the learner's data and the app. A bare `quizapp` imports no command module, only this."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from quizapp.garbage import without_garbage_collection
from quizapp.meter import Meter, stage
from quizapp.plain.output import echo
from quizapp.progress.errors import DamagedLog, ProgressError

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog
    from quizapp.study.learner import Learner
    from quizapp.tui.shell import Shell
    from quizapp.tui.startup import Opening


def data_folder() -> Path:
    if chosen := os.environ.get("QUIZAPP_HOME"):
        return Path(chosen).expanduser()
    if sys.platform == "darwin":
        from quizapp.cli import macos

        return macos.data_folder()
    from platformdirs import user_data_path

    return user_data_path("quizapp", appauthor=False)


def home() -> None:
    with without_garbage_collection(), ExitStack() as opened:
        from quizapp.tui.startup import Opening

        opening = Opening(data_folder(), lambda: opened.enter_context(open_learner()))
        with closing(opening):
            open_app(opening.learner or opening)


def open_app(
    learner: "Learner | Opening", start: Callable[["Shell"], object] | None = None
) -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):  # Textual draws on standard error
        from click import UsageError

        raise UsageError("the app needs a terminal; `quizapp practice --plain` does not")

    # asyncio can do without TLS, which is slow to load, and the app opens no connection.
    if sys.modules.setdefault("ssl", None) is None:  # type: ignore[arg-type]
        import_module("asyncio")
        del sys.modules["ssl"]
    from quizapp.tui.app import QuizApp

    app = QuizApp(learner, start)
    with Meter().watching():  # in place of the command's bar, which would draw over the app
        app.run()
    if app.return_code != 0:  # None after a crash that Textual reported itself
        sys.exit(app.return_code or 1)


@contextmanager
def open_learner(catalog: "Catalog | None" = None) -> Iterator["Learner"]:
    """The learner, whose log is checked and backed up at the end, however that comes.

    In case the last run was killed, each interface also backs up as it starts.
    """
    from quizapp.study.learner import Learner

    with Learner(data_folder(), catalog=catalog) as learner:
        try:
            yield learner
        finally:
            back_up(learner)


def back_up(learner: "Learner") -> None:
    """Damage ends the command. Any other failure is only a warning."""
    try:
        with stage("Backing up"):
            learner.back_up()
    except DamagedLog:
        raise
    except ProgressError as error:
        with suppress(OSError):  # the terminal may have gone
            echo(f"Your answers are saved, but today's backup is not. {error}", err=True)
