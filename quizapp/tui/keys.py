"""Keyboard input for every screen: keys in the order typed, and pastes in full.

Textual sends letters to a widget's queue and bindings through the app's. When keys arrive together,
as over a slow link, Enter can then overtake the last digits and submit half an answer.
"""

import asyncio
import sys
from contextlib import nullcontext, suppress

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.widgets import Input, OptionList

from quizapp.text.controls import printable
from quizapp.tui.frames import Frames

_WAIT_SECONDS = 1  # for the focused widget; one that is being removed never answers
# By default a busy thread keeps the interpreter for 5 ms after each of the UI's system calls.
_SWITCH_SECONDS = 0.0005


class OrderedKeysApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.frames = Frames(self)
        sys.setswitchinterval(_SWITCH_SECONDS)

    def on_unmount(self) -> None:
        self.frames.close()

    async def on_event(self, event: events.Event) -> None:
        with self.frames.as_one() if isinstance(event, events.Key) else nullcontext():
            await self._handle(event)

    async def _handle(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if self._would_crash(event):
                return
            if not event.is_forwarded and await self._run_binding(event):
                return
        elif isinstance(event, events.Paste) and self.screen_stack:
            event.text = printable(event.text.replace("\f", "\n").replace("\v", "\n"))
            if isinstance(self.focused, Input):  # which would keep only the first line
                lines = event.text.replace("\t", " ").strip("\n").splitlines()
                event.text = " ".join(filter(None, lines))
        await super().on_event(event)

    def _would_crash(self, key: events.Key) -> bool:
        """A key after quitting finds its sitting over, and an empty list cannot be paged."""
        if self._exit or not self.screen_stack:
            return True
        if key.key not in ("pageup", "pagedown"):
            return False
        if isinstance(options := self.focused, OptionList):
            return not (options.option_count and options.scrollable_content_region)
        return isinstance(self.screen, CommandPalette)

    async def _run_binding(self, key: events.Key) -> bool:
        """Run the key's action now, once the focused widget has taken the keys before it."""
        if self.focused:
            # `active_bindings` goes by the key's name, and misses that "slash" is text.
            if self.focused.check_consume_key(key.key, key.character):
                return False
            caught_up = asyncio.Event()
            self.focused.call_later(caught_up.set)
            with suppress(TimeoutError):
                await asyncio.wait_for(caught_up.wait(), _WAIT_SECONDS)
        active = self.active_bindings.get(key.key) if self.screen_stack else None
        return bool(active and await self.run_action(active.binding.action, active.node))
