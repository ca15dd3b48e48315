"""A set whose members differ between the trials of a group."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from quizapp.model.machine.runtime.library import builtin_named
from quizapp.model.machine.runtime.operators import OPERATORS
from quizapp.model.machine.runtime.values import (
    SEQUENCES,
    SETS,
    Builtin,
    Record,
    Replace,
    StandIn,
    as_key,
)
from quizapp.model.machine.sampling.columns import Holds

MOST_MEMBERS = 300
_FEW_VALUES = 20
_SYMBOLS = {".intersection": "&", ".union": "|", ".difference": "-", ".issubset": "<="}


def is_plain(value: Any) -> bool:
    return all(map(is_plain, value)) if type(value) is tuple else not isinstance(value, StandIn)


class Members(StandIn, Record):
    """Each of `entries` is a value and whether it is in the set. No trial has a value twice."""

    __slots__ = ("entries",)
    description = "a set"
    is_mutable = True

    def __init__(self, entries: Iterable[tuple[Any, Any]] = ()) -> None:
        self.entries = [(value, present) for value, present in entries if present is not False]

    def concrete(self) -> set[Any]:
        return {as_key(value) for value, present in self.entries if present}

    def restored(self) -> Any:
        return self.concrete()

    def __bool__(self) -> bool:
        return bool(builtin_named("any")([present for _, present in self.entries]))

    def has(self, item: Any) -> Any:
        hits = [_both(present, OPERATORS["=="](value, item)) for value, present in self.entries]
        return builtin_named("any")(hits)

    def add(self, item: Any) -> None:
        self.entries.append((item, _no(self.has(item))))

    def _may_flag(self, item: Any) -> bool:
        is_whole = getattr(item, "holds", None) is Holds.WHOLE_NUMBERS
        is_few = is_whole and getattr(item.vector, "scale", 0) == 1
        is_few = is_few and item.vector.high - item.vector.low < _FEW_VALUES
        return is_few and all(type(value) is int for value, _ in self.entries)

    def _flag(self, item: Any, *, is_present: bool) -> None:
        """With an entry for each value, trials that took different ways can join up again."""
        flags, change = dict(self.entries), OPERATORS["|" if is_present else "&"]
        for value in range(item.vector.low, item.vector.high + 1):
            flags[value] = change(
                flags.get(value, False), item == value if is_present else item != value
            )
        self.entries = sorted(flags.items(), key=itemgetter(0))

    def among(self, other: "Members", *, wanted: bool) -> "Members":
        return Members(
            (value, _both(present, other.has(value) if wanted else _no(other.has(value))))
            for value, present in self.entries
        )

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name, first = _SYMBOLS.get(builtin.name, builtin.name), args[0]
        if type(first) is set and builtin.mutates:
            raise Replace(members_of(first), first)
        if first is self and len(self.entries) < MOST_MEMBERS:
            match name, args[1:]:
                case "len" | "distinct", []:
                    return builtin_named("sum")([present for _, present in self.entries])
                case "in", [item]:
                    return self.has(item)
                case ".add" | ".discard" | ".remove", [item] if self._may_flag(item):
                    if name != ".remove" or self.has(item):
                        return self._flag(item, is_present=name == ".add")
                case ".add", [item] if is_hashable(item):
                    return self.add(item)
        if len(args) == 2 and all(_is_small_set(arg) for arg in args):
            a, b = map(members_of, args)
            result = _combined(name.removeprefix("in place "), a, b)
            if result is not NotImplemented and builtin.mutates:
                a.entries = result.entries
                return a
            if result is not NotImplemented:
                return result
        if first is self and builtin.mutates:
            raise Replace(self.concrete(), self)
        return StandIn.applied(self, builtin, args)


def is_hashable(value: Any) -> bool:
    if type(value) is tuple:
        return all(map(is_hashable, value))
    return type(value) in (int, str, bool) or hasattr(value, "vector")


def _is_small_set(value: Any) -> bool:
    return type(value) is Members or (type(value) in SETS and len(value) < MOST_MEMBERS)


def members_of(items: Any) -> Members:
    """Of a set, or of a list of hashable values."""
    if type(items) not in SEQUENCES:
        return items if type(items) is Members else Members((item, True) for item in items)
    members = Members()
    for item in items:
        members.add(item)
    return members


def _combined(symbol: str, a: Members, b: Members) -> Any:
    match symbol:
        case "&":
            fewer, more = sorted((a, b), key=lambda members: len(members.entries))
            return fewer.among(more, wanted=True)
        case "-":
            return a.among(b, wanted=False)
        case "|":
            return Members([*a.entries, *b.among(a, wanted=False).entries])
        case "<=":
            outside = a.among(b, wanted=False).entries
            return _no(builtin_named("any")([present for _, present in outside]))
        case "==":
            return _both(_combined("<=", a, b), _combined("<=", b, a))
    return NotImplemented


def _both(a: Any, b: Any) -> Any:
    return b if a is True else OPERATORS["&"](a, b)


def _no(flag: Any) -> Any:
    return OPERATORS["not"](flag)
