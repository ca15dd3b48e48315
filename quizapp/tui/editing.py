"""Open a problem file in the user's editor, and check it when they are done."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import SuspendNotSupported

from quizapp.bank.catalog import Catalog
from quizapp.tui.screens.waiting import when_done
from quizapp.tui.shell import Shell
from quizapp.tui.verifying import verify_in_background

_USUAL_EDITORS = ("notepad",) if os.name == "nt" else ("sensible-editor", "vim", "nano", "vi")
_TAKE_A_LINE_NUMBER = {"vi", "vim", "nvim", "nano", "emacs", "micro", "kak", "hx"}


def edit(app: Shell, file: str, line: int, reloaded: Callable[[], object]) -> None:
    try:
        with app.suspend():
            failure = _run_editor(file, line)
    except SuspendNotSupported:
        failure = "This terminal cannot be handed to an editor"
    if failure:
        app.complain(f"{failure}. The file is {file}")

    def adopt(catalog: Catalog) -> None:
        app.learner.catalog = catalog
        reloaded()
        verify_in_background(app, Path(file))

    when_done(app, "Reading problems", partial(Catalog.installed, app.learner.folder), adopt)


def _run_editor(file: str, line: int) -> str | None:
    """Return what went wrong, since raising would leave the app suspended."""
    program, *options = _editor_command()
    if Path(program).name in _TAKE_A_LINE_NUMBER:
        options.append(f"+{line}")
    try:
        status = subprocess.call([shutil.which(program) or program, *options, file])
    except OSError as error:
        return f"Could not start {program}: {error.strerror}. Set EDITOR to choose another editor"
    return f"{program} ended with status {status}" if status else None


def _editor_command() -> list[str]:
    """The setting may be a bare path, with any signs in it, or a command with quotes."""
    setting = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    if not setting:
        return [next(filter(shutil.which, _USUAL_EDITORS), _USUAL_EDITORS[-1])]
    if shutil.which(setting):
        return [setting]
    try:
        return [word.strip('"') for word in shlex.split(setting, posix=os.name != "nt")]
    except ValueError:  # a lone apostrophe is part of a name
        return setting.split()
