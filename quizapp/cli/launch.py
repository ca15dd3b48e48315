"""Opening the learner's data and the app. A bare `quizapp` imports no command module, only this."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from quizapp.cli.common import data_folder
from quizapp.plain.output import echo
from quizapp.progress.errors import ProgressError

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog
    from quizapp.study.learner import Learner
    from quizapp.tui.shell import Shell


def home() -> None:
    from quizapp.tui.startup import suspend_garbage_collection

    suspend_garbage_collection()
    with open_learner() as learner:
        open_app(learner)


def open_app(learner: "Learner", start: Callable[["Shell"], object] | None = None) -> None:
    if not sys.stdin.isatty():
        raise click.UsageError("the app needs a terminal; `quizapp practice --plain` does not")

    from quizapp.tui.app import QuizApp

    app = QuizApp(learner, start)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)


@contextmanager
def open_learner(catalog: "Catalog | None" = None) -> Iterator["Learner"]:
    """The learner, whose log is backed up at the end, when nobody is waiting on a screen."""
    from quizapp.study.learner import Learner

    with Learner(data_folder(), catalog=catalog) as learner:
        began_at = learner.position
        yield learner
        if learner.position != began_at:
            try:
                learner.log.back_up_daily()
            except ProgressError as error:
                echo(f"Your answers are saved, but today's backup is not. {error}", err=True)
