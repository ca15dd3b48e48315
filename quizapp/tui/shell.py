"""What a screen may ask of the app. `app.py` imports the screens, so they import this instead."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from textual import events
from textual.widgets import Input

from quizapp.study.learner import Learner
from quizapp.text.controls import printable
from quizapp.tui.keys import OrderedKeysApp

if TYPE_CHECKING:
    from quizapp.study.sittings.practice import Request
    from quizapp.study.sittings.sitting import Sitting


class Shell(OrderedKeysApp):
    learner: Learner
    sitting: "Sitting | None" = None  # the latest one begun

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c" and self._is_in_a_field():
            # A field would copy its selection, which is often the app's doing and not the user's.
            await self.run_action("quit")
        else:
            await super().on_event(event)

    def _is_in_a_field(self) -> bool:
        """Text that was selected with the mouse can still be copied."""
        return bool(
            self.screen_stack and isinstance(self.focused, Input) and not self.screen.selections
        )

    def tell(self, message: str) -> None:
        self.notify(printable(message), markup=False, timeout=3)

    def complain(self, message: str) -> None:
        self.notify(printable(message), severity="error", markup=False, timeout=15)

    @abstractmethod
    def action_home(self) -> None: ...

    @abstractmethod
    def action_go(self, name: str) -> None:
        """Open one of the menu's places."""

    @abstractmethod
    def practise(self, request: "Request") -> None: ...

    @abstractmethod
    def open_lesson(self, name: str) -> None:
        """Of a topic, a pattern or an archetype."""

    @abstractmethod
    def action_reference(self) -> None: ...
