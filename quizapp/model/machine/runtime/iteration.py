"""Iterators whose position is plain data, so that a loop can be saved halfway through."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from quizapp.model.machine.runtime.values import (
    DICTS,
    SEQUENCES,
    SETS,
    Builtin,
    DefaultDict,
    Record,
    StandIn,
    ascending,
    bounded,
    concrete,
    describe,
    make_room,
)
from quizapp.solver.numbers import FormulaError, add, multiply, spend

SET_ORDER = "this depends on the order of a set, which Python does not fix: use sorted()"
_INDEXED = SEQUENCES | {str, range, deque}


@dataclass(slots=True, eq=False)
class Cursor(Record):
    """An iterator. Its source is indexed from 0 until it raises IndexError, as a list is."""

    description = "an iterator"
    source: Any
    position: int = 0

    def rest(self) -> Iterator[Any]:
        while True:
            try:
                item = self.source[self.position]
            except IndexError:
                return
            self.position += 1
            yield item


@dataclass(slots=True, eq=False)
class Enumerated(Record):
    source: Any
    start: int

    def __getitem__(self, place: int) -> Any:
        return self.start + place, self.source[place]


@dataclass(slots=True, eq=False)
class Zipped(Record):
    sources: tuple[Any, ...]

    def __getitem__(self, place: int) -> Any:
        return tuple([source[place] for source in self.sources]) or ()[0]  # type: ignore[misc]


@dataclass(slots=True, eq=False)
class Window(Record):
    """The items of a source at a range of places."""

    source: Any
    places: range

    def __getitem__(self, place: int) -> Any:
        return self.source[self.places[place]]


@dataclass(slots=True, eq=False)
class Counting(Record):
    start: Any
    step: Any

    def __getitem__(self, place: int) -> Any:
        return add(self.start, multiply(self.step, place))


@dataclass(slots=True, eq=False)
class Cycling(Record):
    items: tuple[Any, ...]

    def __getitem__(self, place: int) -> Any:
        return self.items[place % (len(self.items) or 1)]


@dataclass(slots=True, eq=False)
class _HandedOver(Record):
    def __getitem__(self, place: int) -> Any:
        raise FormulaError("this iterator is already in use: first make it a list")


@dataclass(slots=True, eq=False)
class DictView(Record):
    """What keys(), values() and items() give. Like Python's, it sees later changes."""

    description = "a view of a dict"
    mapping: dict[Any, Any]
    part: str

    def listed(self) -> list[Any]:
        make_room(len(self.mapping))
        return list(getattr(self.mapping, self.part)())

    def __bool__(self) -> bool:
        return bool(self.mapping)


@dataclass(slots=True, eq=False)
class _DictWalk(Record):
    mapping: dict[Any, Any]
    keys: tuple[Any, ...]
    part: str

    def __getitem__(self, place: int) -> Any:
        if len(self.mapping) != len(self.keys):
            raise FormulaError("this dict changes size while a loop runs over it")
        key = self.keys[place]
        if self.part == "keys":
            return key
        return self.mapping[key] if self.part == "values" else (key, self.mapping[key])


def has_known_order(items: set[Any] | frozenset[Any]) -> bool:
    """Whether Python would list a set in ascending order, or else in one that varies by the run.

    Whole numbers below the size of its hash table are in order. Text is hashed afresh in each run.
    """
    table = max(8, 1 << (len(items) * 5 // 3).bit_length())
    return (
        len(items) < 2
        or all(type(item) in (int, bool) and 0 <= item < table for item in items)
        or all(
            type(item) is str or (type(item) is tuple and str in map(type, item)) for item in items
        )
    )


def items_of(value: Any, *, any_order: bool = False) -> Sequence[Any]:
    """What a loop over the value would give, paid for. The caller must not change it."""
    if type(value) in SEQUENCES:
        spend(len(value))
        return value  # type: ignore[no-any-return]
    value = concrete(value)
    if type(value) in _INDEXED:
        make_room(length_of(value))
        return list(value) if type(value) is deque else value
    if type(value) in SETS:
        if not (any_order or has_known_order(value)):
            raise FormulaError(SET_ORDER)
        return ascending(value)
    if type(value) in DICTS:
        value = DictView(value, "keys")
    if type(value) is DictView:
        return value.listed()
    if type(value) is Cursor:
        return bounded(value.rest())
    raise FormulaError(f"a list is needed here, but this is {describe(value)}")


def length_of(value: Any) -> int:
    """`len`, which fails on a long enough range."""
    if type(value) is range:
        return max(0, -((value.start - value.stop) // value.step))
    return len(value.mapping if type(value) is DictView else value)


def source_of(value: Any, *, any_order: bool = False) -> Any:
    """The source for a new iterator. Like Python's, it sees later changes to a list or a dict."""
    if isinstance(value, StandIn):
        value = value.source()
    if type(value) in _INDEXED or isinstance(value, StandIn):
        return value
    if type(value) is Cursor:
        source, value.source = value.source, _HandedOver()
        return Window(source, range(value.position, 10**18)) if value.position else source
    if type(value) in DICTS:
        value = DictView(value, "keys")
    if type(value) is DictView:
        return _DictWalk(value.mapping, tuple(items_of(value.mapping)), value.part)
    return tuple(items_of(value, any_order=any_order))


def is_repeatable(builtin: Builtin, args: Sequence[Any]) -> bool:
    """Whether a call changes nothing, so that a stand-in can make it for each of its values."""
    return not builtin.mutates and {*map(type, args)}.isdisjoint((Cursor, DefaultDict))


def cursor_over(value: Any, *, any_order: bool = False) -> Cursor:
    return value if type(value) is Cursor else Cursor(source_of(value, any_order=any_order))
