"""Short cuts for the commonest state: one frame that holds only numbers, words and counters.

Its key is its values and its copy is a copy of the frame, which is several times quicker than a
snapshot.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import itemgetter
from typing import Any, NamedTuple

from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.choices import DECIDE
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import PC, ROUTINE, Code, Frame, Op, Stack, Unset
from quizapp.model.machine.runtime.iteration import Cursor

_is_plain = frozenset({int, bool, Fraction, str, type(None), Unset}).issuperset

Slots = tuple[int, ...]


@dataclass(slots=True)
class Flat:
    """A trial that waits for the answer to its request."""

    frame: Frame
    request: Request
    cursors: Slots  # those of `for` loops, which are all that a copy cannot share

    def answered(self, value: Any) -> Stack:
        """A fresh copy, ready to go on."""
        frame = self.frame.copy()
        frame[frame[ROUTINE].results[frame[PC] - 1]] = value
        for slot in self.cursors:
            frame[slot] = Cursor(frame[slot].source, frame[slot].position)
        return [frame]


@dataclass(slots=True)
class Revisit:
    """Stops a trial that has come to the top of a loop just as an earlier one did."""

    state: int  # where that one went


class _Shape(NamedTuple):
    """Which of a frame's live slots hold what."""

    plain: Callable[[Frame], tuple[Any, ...]]
    cursors: Slots
    totals: Slots


class FlatKeys:
    """Its `code` is a copy in which a trial may stop with one of the `revisits`."""

    def __init__(self, code: Code) -> None:
        main = replace(code.main, ops=code.main.ops.copy(), blank=code.main.blank.copy())
        main.blank[ROUTINE] = main
        self.code = replace(code, main=main)
        self.revisits: dict[Hashable, Revisit] = {}
        self.last_top: Hashable = None  # the key at the top of the loop that was passed last
        self._slots: dict[int, Slots] = {}  # those live at each stop, but for the request's
        self._shapes: dict[tuple[Any, ...], _Shape | None] = {}  # by the stop and its values' types
        # A key does not tell 1 from True, nor two names for one iterator from two iterators.
        if code.is_restartable and not code.observes_types:
            for pc, result in enumerate(main.results, 1):
                if result:
                    self._slots[pc] = tuple(slot for slot in main.live[pc] if slot != result)
            for pc in main.loop_tops:
                main.ops[pc] = self._watched(main.ops[pc], pc, main.live[pc])
        self._getters = {pc: _getter(slots) for pc, slots in self._slots.items()}

    def _watched(self, op: Op, pc: int, live: Slots) -> Op:
        """Many moves end alike, with a loop's test and a call of `decide`. This runs those once."""
        getter, revisits = _getter(live), self.revisits
        may_be_plain = True

        def watched(frame: Frame) -> Any:
            nonlocal may_be_plain
            if may_be_plain := may_be_plain and _is_plain(map(type, values := getter(frame))):
                self.last_top = key = pc, values
                return revisits.get(key) or op(frame)
            return op(frame)

        return watched

    def cursors(self, stack: Stack) -> Slots | None:
        """The slots of the cursors of a trial that has stopped. None if the state is not flat."""
        if not self._slots or len(stack) > 1:
            return None
        values = self._getters[stack[0][PC]](stack[0])
        if _is_plain(map(type, values)):
            return ()
        shape = self._shape(stack[0], values)
        return shape.cursors if shape else None

    def of(self, stack: Stack, request: Request) -> tuple[Hashable, Slots, Slots] | None:
        """A key, and the slots of the cursors and of the totals. None if the state is not flat."""
        name, args, size, population, _ = request
        if name == DECIDE:
            is_constant = population is args[1]
        else:
            is_constant = population is None and _is_plain(map(type, args))
        if not (is_constant and self._slots and len(stack) == 1):
            return None
        frame = stack[0]
        pc = frame[PC]
        values = self._getters[pc](frame)
        if _is_plain(map(type, values)):
            return (pc, args, size, values), (), ()
        if not (shape := self._shape(frame, values)):
            return None
        plain, cursors, totals = shape
        key: tuple[Any, ...] = pc, args, size, plain(frame), cursors, totals
        for slot in cursors:
            key += frame[slot].source, frame[slot].position
        return key, cursors, totals

    def _shape(self, frame: Frame, values: tuple[Any, ...]) -> _Shape | None:
        types = frame[PC], *map(type, values)
        if types not in self._shapes:
            slots = self._slots[frame[PC]]
            cursors, totals = (
                tuple(x for x in slots if type(frame[x]) is c) for c in (Cursor, Total)
            )
            plain = _getter(tuple(slot for slot in slots if slot not in cursors + totals))
            is_flat = _is_plain(map(type, plain(frame)))
            self._shapes[types] = _Shape(plain, cursors, totals) if is_flat else None
        if shape := self._shapes[types]:
            for slot in shape.cursors:
                if type(frame[slot].source) is not range:
                    return None
        return shape


def _getter(slots: Slots) -> Callable[[Frame], tuple[Any, ...]]:
    """`itemgetter` gives a tuple only for two items or more."""
    return (
        itemgetter(*slots) if slots[1:] else itemgetter(*slots, *slots) if slots else lambda _: ()
    )
