"""Draw what a key does in one frame, as soon as it is ready.

Left alone, Textual paints whenever its timer fires: often a half-updated screen first, and then
again after each further layout. Painting is the larger part of the time that a key takes.
"""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partialmethod
from math import inf
from time import monotonic
from typing import Any

from textual.app import App
from textual.screen import Screen
from textual.widget import Widget

from quizapp.tui import background

_LONGEST_HOLD_SECONDS = 0.15  # so that a stream of keys is still drawn as it goes
_WRITING_SECONDS = 0.003  # for the thread that sends a frame to the terminal
_QUIET_TURNS = 3  # of the event loop, as a handler may yield before it posts its next message

# Textual lays the screen out again whenever a layout has changed any widget's virtual size, even
# a scrollbar's. That alters nothing unless a scrollbar comes or goes, which asks for its own.
Widget._size_updated = partialmethod(Widget._size_updated, layout=False)  # type: ignore


class Frames:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._deadline: float | None = None  # None unless a frame is being held back
        self._settling: asyncio.Task[None] | None = None
        self._unpainted: set[Screen[Any]] = set()
        self._pause = ExitStack()
        self._writing: asyncio.TimerHandle | None = None

    @property
    def is_held(self) -> bool:
        return self._deadline is not None

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """For handling a key. Keys that arrive together share a frame."""
        self._stop_settling()
        if is_first := not self.is_held:
            self._resume_background()
            self._deadline = inf
            self._pause.enter_context(background.paused())
        try:
            yield
        finally:
            if is_first:  # from now, so that a slow key still gets its frame before other work
                self._deadline = monotonic() + _LONGEST_HOLD_SECONDS
            if self._is_overdue():
                self._paint()
            else:
                self._settling = asyncio.create_task(self._settle())

    def holds_back(self, screen: Screen[Any]) -> bool:
        """A screen asks this before it paints. If the answer is yes, it is painted later."""
        if self.is_held:
            self._unpainted.add(screen)
        return self.is_held

    def close(self) -> None:
        self._stop_settling()
        self._resume_background()

    def _resume_background(self) -> None:
        if self._writing:
            self._writing.cancel()
        self._pause.close()

    def _stop_settling(self) -> None:
        if self._settling:
            self._settling.cancel()

    def _paint(self) -> None:
        self._deadline = None
        unpainted, self._unpainted = self._unpainted, set()
        try:
            for screen in unpainted.intersection(self._app.screen_stack):
                screen._compositor_refresh()
        except Exception as error:  # which would otherwise be lost in this task
            self._app._handle_exception(error)
        self._writing = asyncio.get_running_loop().call_later(_WRITING_SECONDS, self._pause.close)

    async def _settle(self) -> None:
        """Let the widgets handle their messages and be laid out, until neither leads to more."""
        quiet_turns = 0
        while self._app.screen_stack and not self._is_overdue():
            screen = self._app.screen
            quiet_turns = 0 if is_busy(screen) else quiet_turns + 1
            if quiet_turns > _QUIET_TURNS:
                Screen._on_timer_update(screen)  # a page puts off its own
                if not is_busy(screen):
                    break
            await asyncio.sleep(0)
        self._paint()

    def _is_overdue(self) -> bool:
        return self._deadline is None or monotonic() > self._deadline


def is_busy(screen: Screen[Any]) -> bool:
    """Whether it is still being built, or it, its app or a widget has a message waiting."""
    if not screen.is_mounted or screen.app.message_queue_size or screen.message_queue_size:
        return True
    return any(widget.message_queue_size for widget in screen.walk_children())
