"""What a screen may ask of the app. `app.py` imports the screens, so they import this instead."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from quizapp.study.learner import Learner
from quizapp.text.controls import printable
from quizapp.tui.keys import OrderedKeysApp

if TYPE_CHECKING:
    from quizapp.study.sittings.practice import Request


class Shell(OrderedKeysApp):
    learner: Learner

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
    def open_lesson(self, tag: str) -> None: ...
