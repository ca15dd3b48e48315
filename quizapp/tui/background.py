"""Keep background work out of a key's way: that of threads, and that of the garbage collector."""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from textual.worker import Worker

from quizapp.meter import Cancelled

_LONGEST_WAIT_SECONDS = 0.1  # at one checkpoint, so that a held key cannot starve the work

_may_work = threading.Event()
_may_work.set()


def checkpoint_of(worker: Worker[Any]) -> Callable[[], None]:
    """A function for a thread to call often. It waits for any key, and raises once cancelled."""

    def checkpoint() -> None:
        _may_work.wait(_LONGEST_WAIT_SECONDS)
        if worker.is_cancelled:
            raise Cancelled

    return checkpoint


@contextmanager
def paused() -> Iterator[None]:
    """Drawing a screen makes thousands of objects, which would set off a collection midway."""
    threshold, *_ = gc.get_threshold()
    gc.set_threshold(0)  # not `gc.disable`, which other code undoes and restores
    _may_work.clear()
    try:
        yield
    finally:
        _may_work.set()
        gc.set_threshold(gc.get_threshold()[0] or threshold)  # unless one has been set since
