"""Textual's terminal driver, made to survive stray bytes and to stop when the terminal has gone.

The stock driver raises on input that is not UTF-8. Once its terminal is closed, it spins on the
end of the input, and blocks for ever on output.
"""

import asyncio
import codecs
import os
import select
import signal
from contextlib import suppress
from typing import TextIO, cast

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_POLL_SECONDS = 0.1


class PosixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = cast(TextIO, _Output())  # type: ignore[assignment]
        loop = asyncio.get_running_loop()
        for number in (signal.SIGHUP, signal.SIGTERM):
            loop.add_signal_handler(number, self._stop, number)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        parser = XTermParser(self._debug)
        decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := _read(self.fileno)):
                    self._loop.call_soon_threadsafe(self._stop, signal.SIGHUP)
                    return
                # Half a character decodes to nothing, which the parser would take for the end.
                for event in parser.feed(text) if (text := decode(data)) else ():
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _stop(self, number: signal.Signals) -> None:
        """Exit in good order, with the status that the signal would have given."""
        self._app.exit(return_code=128 + number)


class _Output:
    """Standard error, where Textual draws. Writing to a terminal that has gone does nothing."""

    def __init__(self) -> None:
        self._pending: list[str] = []

    def write(self, text: str) -> None:
        self._pending.append(text)

    def flush(self) -> None:
        data = "".join(self._pending).encode(errors="replace")
        self._pending.clear()
        with suppress(OSError):
            while data:
                data = data[os.write(self.fileno(), data) :]

    def fileno(self) -> int:
        return 2


def _read(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 4096)
    except OSError:
        return b""
