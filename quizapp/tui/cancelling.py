"""Stop long work on a thread, which Textual can only ask to stop."""

from collections.abc import Callable
from typing import Any

from textual.worker import Worker


class Cancelled(Exception):
    pass


def checkpoint_of(worker: Worker[Any]) -> Callable[[], None]:
    """A function for the work to call often. It raises once the worker is cancelled."""

    def checkpoint() -> None:
        if worker.is_cancelled:
            raise Cancelled

    return checkpoint
