"""How much work the exact solver may do. It is counted in steps, never in seconds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

# A step is about half a microsecond: the work of moving one state past a few simple statements.
SOLVE_STEPS = 3_000_000
VERIFY_STEPS = 300_000
REWRITE_STEPS = 10  # for each node of a program that is searched and copied
MAX_VALUE_BITS = 4_000  # of a number that a trial holds
MAX_WEIGHT_BITS = 200_000  # of a probability or a moment
_STEPS_BETWEEN_REPORTS = 5_000

_watcher: ContextVar[Callable[[int], object] | None] = ContextVar("watcher", default=None)
_checkpoint: ContextVar[Callable[[], object] | None] = ContextVar("checkpoint", default=None)


class NotExact(Exception):
    """The model must be simulated instead. The reason reads on from "because"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class TooManyStates(NotExact):
    """The allowance ran out, so a larger one might be enough."""


class NoEndOfStates(NotExact):
    def __init__(self) -> None:
        super().__init__("a loop's states seem to have no limit")


def irrational() -> NotExact:
    return NotExact("it works with a number that is not rational")


def too_long() -> NotExact:
    return NotExact("its numbers grow too long")


def check_value(value: object) -> None:
    """Refuses a number, or a list of them, that is inexact or too long to work with."""
    if isinstance(value, int):
        if value.bit_length() > MAX_VALUE_BITS:
            raise too_long()
    elif isinstance(value, tuple):
        for item in value:
            if type(item) is not int or item.bit_length() > MAX_VALUE_BITS:
                check_value(item)
    elif isinstance(value, float):
        raise irrational()
    elif type(value) is Fraction:
        check_value(value.as_integer_ratio())


def arithmetic_cost(bits: int) -> float:
    """The extra steps to add two fractions this long. Their gcd grows faster than linearly."""
    if bits > MAX_WEIGHT_BITS:
        raise too_long()
    return float((bits / 500) ** 1.4)


def length_cost(bits: int) -> float:
    """The extra steps to add two whole numbers this long, or to multiply one by a short one."""
    if bits > MAX_WEIGHT_BITS:
        raise too_long()
    return bits / 1000


@contextmanager
def watching(on_steps: Callable[[int], object]) -> Iterator[None]:
    """Within it, this thread's exact solving and best play report their steps as they go.

    To cancel them, `on_steps` raises an exception of its own.
    """
    token = _watcher.set(on_steps)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def giving_way_to(checkpoint: Callable[[], object]) -> Iterator[None]:
    """Within it, this thread's work calls `checkpoint` every few milliseconds, to wait or raise."""
    token = _checkpoint.set(checkpoint)
    try:
        yield
    finally:
        _checkpoint.reset(token)


def give_way() -> None:
    if checkpoint := _checkpoint.get():
        checkpoint()


def report(steps: float) -> None:
    """Tells any watcher the steps so far, and so lets it cancel."""
    give_way()
    if on_steps := _watcher.get():
        on_steps(int(steps))


class Allowance:
    __slots__ = ("_earlier", "_report_below", "left", "steps")

    def __init__(self, steps: int, earlier: float = 0) -> None:
        """The `earlier` steps, of other attempts, count only in its reports."""
        self._earlier = earlier
        self.steps = steps
        self.left: float = steps
        self._report_below: float = max(steps - _STEPS_BETWEEN_REPORTS, 0)

    def spend(self, steps: float) -> None:
        """Pays for work, where possible before doing it."""
        if steps > self.left - self._report_below:
            self.expect(steps)
            self._report_below = max(self.left - steps - _STEPS_BETWEEN_REPORTS, 0)
            report(self._earlier + self.steps - self.left + steps)
        self.left -= steps

    @contextmanager
    def holding_back(self, steps: int) -> Iterator[None]:
        """Within it, the allowance runs out while so many steps are still left."""
        self._add(-steps)
        try:
            yield
        finally:
            self._add(steps)

    def _add(self, steps: int) -> None:
        self.steps += steps
        self.left += steps
        self._report_below = max(self._report_below + steps, 0)

    def expect(self, steps: float) -> None:
        """Gives up now on work that could not be paid for later."""
        if steps > self.left:
            raise self.exhausted()

    def exhausted(self) -> NotExact:
        return TooManyStates(f"it has too many states to work through in {self.steps:,} steps")
