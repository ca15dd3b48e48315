"""How far slow work has got. The work declares its stages, and whoever is watching shows them.

With no meter watching, a stage costs next to nothing, so any loop that can be long may have one.
"""

from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_BAR_WIDTH = 24
_SECONDS_TO_BE_SHOWN = 0.3  # for a stage inside another


class Cancelled(Exception):
    """Raised within the work, to stop it."""


class Stage:
    def __init__(self, name: str, total: int | None = None, done: int = 0) -> None:
        self.name = name
        self.total = total
        self.done = done
        self.began = monotonic()

    def update(self, name: str, total: int, done: int) -> None:
        self.name, self.total, self.done = name, total, done

    def __str__(self) -> str:
        if not self.total:
            seconds = f"{self.seconds:.0f} s" * (self.seconds >= 1)
            return f"{self.name}… " + (f"{self.done:,}" if self.done else seconds)
        share = min(self.done / self.total, 1)
        return f"{self.name}  {'━' * int(share * _BAR_WIDTH):─<{_BAR_WIDTH}} {share:4.0%}"

    @property
    def seconds(self) -> float:
        return monotonic() - self.began


class Meter:
    """One thread does the work, and any other may read or cancel it."""

    def __init__(self) -> None:
        self._stages: list[Stage] = []  # the outermost first
        self._is_cancelled = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Follow the work that this thread does within the block."""
        token = _meter.set(self)
        try:
            yield
        finally:
            _meter.reset(token)

    def current(self) -> Stage | None:
        """The innermost stage that is taking a while, or else the outermost."""
        stages = list(self._stages)
        slow = [each for each in stages if each.seconds > _SECONDS_TO_BE_SHOWN]
        return next(iter(slow[::-1] + stages), None)

    def cancel(self) -> None:
        """Stop the work at its next stage or item."""
        self._is_cancelled = True

    def checkpoint(self) -> None:
        if self._is_cancelled:
            raise Cancelled

    def begin(self, stage: Stage) -> None:
        self.checkpoint()
        self._stages.append(stage)

    def end(self, stage: Stage) -> None:
        self._stages.remove(stage)


_meter: ContextVar[Meter] = ContextVar("meter")


@contextmanager
def stage(name: str, total: int | None = None, done: int = 0) -> Iterator[Stage]:
    """The block may advance the stage's `done`. It must print nothing."""
    meter, begun = _meter.get(Meter()), Stage(name, total, done)
    meter.begin(begun)
    try:
        yield begun
    finally:
        meter.end(begun)


def metered(name: str, items: Iterable[T], total: int | None = None, few: int = 0) -> Iterator[T]:
    """The items, as a stage. Up to `few` of them are too quick to count as one."""
    total = len(items) if isinstance(items, Sized) else total
    if total is not None and total <= few:
        yield from items
        return
    meter = _meter.get(Meter())
    with stage(name, total) as begun:
        for item in items:
            meter.checkpoint()
            yield item
            begun.done += 1
