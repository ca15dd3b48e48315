"""Where the program starts. The app alone is opened without click, which is slow to import."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path

from quizapp.bank.faults import BankError
from quizapp.cli.launch import home
from quizapp.cli.progress_bar import progress_bar
from quizapp.progress.errors import ProgressError
from quizapp.text.controls import printable


def main() -> None:
    _collect_garbage_seldom()
    _prepare_streams()
    if sys.argv[1:] or not all(each.isatty() for each in (sys.stdin, sys.stdout, sys.stderr)):
        from quizapp.cli.commands import run

        return run()
    try:
        with progress_bar():
            home()
    except (BankError, ProgressError, OSError) as error:
        sys.exit(printable(f"Error: {error}"))
    except KeyboardInterrupt:
        sys.exit("\nAborted!")


def _collect_garbage_seldom() -> None:
    """A command keeps nearly all that it makes, and scanning that can be a third of its time."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # or Python would scan it all once more on its way out


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed, as by `<&-`
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Questions hold mathematical signs, whatever the locale says.
            stream.reconfigure(encoding="utf-8", errors="replace")
