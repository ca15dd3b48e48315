"""Handle keys in the order they were typed.

Textual sends letters to a widget's queue and bindings through the app's. When keys arrive together,
as over a slow link, Enter can then overtake the last digits and submit half an answer.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.widgets import OptionList

_PATIENCE = 1  # seconds; a widget that is being removed never answers


class OrderedKeysApp(App[None]):
    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if self._would_crash(event):
                return
            if not event.is_forwarded and await self._act_on(event):
                return
        await super().on_event(event)

    def _would_crash(self, key: events.Key) -> bool:
        """Textual raises on a key that outlives the screens, and on paging an empty list."""
        if not self.screen_stack:
            return True
        focused = self.focused
        is_empty = isinstance(focused, OptionList) and not (focused.option_count and focused.size)
        may_be_empty = is_empty or isinstance(self.screen, CommandPalette)
        return may_be_empty and key.key in ("pageup", "pagedown")

    async def _act_on(self, key: events.Key) -> bool:
        """Run the key's action now, once the focused widget has taken the keys before it."""
        if key.key not in self.active_bindings:
            return False
        if self.focused:
            caught_up = asyncio.Event()
            self.focused.call_later(caught_up.set)
            with suppress(TimeoutError):
                await asyncio.wait_for(caught_up.wait(), _PATIENCE)
        active = self.active_bindings.get(key.key) if self.screen_stack else None
        return bool(active and await self.run_action(active.binding.action, active.node))
