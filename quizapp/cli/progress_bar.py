"""A progress bar on standard error, shown in a terminal once the work has taken a while."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

_SECONDS_BETWEEN_UPDATES = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    """Yield a function that takes a stage's name, how much is done, and its size if known."""
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = bar.add_task("", total=None)
    shown_at = time.monotonic()

    def show(stage: str, done: int, total: int | None) -> None:
        nonlocal shown_at
        if (now := time.monotonic()) > shown_at + _SECONDS_BETWEEN_UPDATES and (done or total):
            shown_at = now
            label = stage if total else f"{stage} {done:,}"
            bar.update(task, description=label, completed=done, total=total)
            bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
