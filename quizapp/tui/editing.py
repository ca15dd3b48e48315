"""Open a problem file in the user's editor, and check it when they are done."""

import os
from pathlib import Path

import click
from textual.app import SuspendNotSupported

from quizapp.tui.shell import Shell

_TAKE_A_LINE = {"vi", "vim", "nvim", "nano", "emacs", "micro", "kak", "hx"}


def edit(app: Shell, file: str, line: int) -> None:
    from quizapp.bank.verify.files import Verification

    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if editor and Path(editor).name in _TAKE_A_LINE:
        editor += f" +{line}"
    try:
        with app.suspend():
            failure = _run(editor, file)
    except SuspendNotSupported:
        failure = "This terminal cannot be handed to an editor"
    if failure:
        app.complain(f"{failure}. The file is {file}")
    app.learner.reload_problems()
    installed = app.learner.catalog.entries

    def verify() -> None:
        reports = list(Verification([Path(file)], installed=lambda: installed))
        if faults := [fault for report in reports for fault in report.faults]:
            app.complain("\n".join(f"Line {fault.line}: {fault.message}" for fault in faults[:3]))
        else:
            app.tell(f"{Path(file).name} verifies.")

    app.run_worker(verify, thread=True)


def _run(editor: str | None, file: str) -> str | None:
    """Returns what went wrong, since raising would leave the app suspended."""
    try:
        click.edit(filename=file, editor=editor)
    except click.ClickException as error:
        return error.message
    return None
