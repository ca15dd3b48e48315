"""Handle keys in the order they were typed.

Textual sends letters to a widget's queue and bindings through the app's. When keys arrive together,
as over a slow link, Enter can then overtake the last digits and submit half an answer.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App

_PATIENCE = 1  # seconds; a widget that is being removed never answers


class OrderedKeysApp(App[None]):
    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and await self._act_on(event):
            return
        await super().on_event(event)

    async def _act_on(self, key: events.Key) -> bool:
        """Run the key's action now, once the focused widget has taken the keys before it."""
        if key.key not in self.active_bindings:
            return False
        if self.focused:
            caught_up = asyncio.Event()
            self.focused.call_later(caught_up.set)
            with suppress(TimeoutError):
                await asyncio.wait_for(caught_up.wait(), _PATIENCE)
        active = self.active_bindings.get(key.key)
        return bool(active and await self.run_action(active.binding.action, active.node))
