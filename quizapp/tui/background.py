"""Keep background work out of a key's way: that of threads, and that of the garbage collector."""

import asyncio
import gc
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from time import monotonic
from typing import Any

from textual.dom import DOMNode
from textual.worker import Worker

from quizapp.meter import Cancelled

_READING_SECONDS = 0.2  # for a new screen to be drawn, before spare time is used
_STINT_SECONDS = 0.004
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


def in_spare_time(owner: DOMNode, steps: Iterable[object], after: float = _READING_SECONDS) -> None:
    """Take short steps on the UI thread, between keys. It ends with `owner`, or the app.

    This is for work that a key may come to need, and then finishes for itself.
    """

    async def work() -> None:
        await asyncio.sleep(after)
        began = monotonic()
        for _ in chain([None], steps):
            while not _may_work.is_set() or monotonic() > began + _STINT_SECONDS:
                await asyncio.sleep(_STINT_SECONDS / 2)
                began = monotonic()
            if not owner.app.is_running:  # the screens close before workers are cancelled
                return

    owner.run_worker(work)  # type: ignore[arg-type]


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
