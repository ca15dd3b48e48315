"""A progress bar on standard error, shown in a terminal once a command has taken a while."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from quizapp.meter import Meter, Stage

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show every stage of the work within the block."""
    if not sys.stderr.isatty():
        yield
        return
    bar = _Bar()
    threading.Thread(target=bar.draw_until_closed, daemon=True).start()
    try:
        with bar.watching():
            yield
    finally:
        bar.close()


class _Bar(Meter):
    """The line is wiped as the last stage ends, so that the command can print."""

    def __init__(self) -> None:
        super().__init__()
        self._closed = threading.Event()
        self._drawing = threading.Lock()
        self._width = 0

    def draw_until_closed(self) -> None:
        self._closed.wait(_QUIET_SECONDS)
        while not self._closed.is_set():
            self._draw()
            self._closed.wait(_SECONDS_BETWEEN_UPDATES)

    def end(self, stage: Stage) -> None:
        super().end(stage)
        if not self.current():
            self._draw()

    def close(self) -> None:
        self._closed.set()
        self._draw()

    def _draw(self) -> None:
        with self._drawing, suppress(OSError):  # the terminal may have gone
            line = "" if self._closed.is_set() else str(self.current() or "")
            if line or self._width:
                sys.stderr.write(f"\r{line:<{self._width}}\r")
                sys.stderr.flush()
            self._width = len(line)
