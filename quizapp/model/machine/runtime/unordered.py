"""A list or a dict whose order is not known, and which allows only what does not depend on it.

It is what `list(a_set)` gives. The exact solver also tries it for a dealt hand and the like, so
that all the orders of the same items are one state.
"""

from itertools import pairwise
from typing import Any

from quizapp.model.machine.runtime.iteration import SET_ORDER, DictView, has_known_order
from quizapp.model.machine.runtime.values import (
    DICTS,
    SETS,
    Builtin,
    Record,
    StandIn,
    Undecided,
    ascending,
    concrete,
    sort_key,
)
from quizapp.solver.numbers import FormulaError

# Anything that is not listed here is taken to depend on the order, which is always safe.
_IGNORES_ORDER = {
    *("len", "in", "sorted", "sum", "prod", "min", "max", "any", "all", "set", "frozenset"),
    *("distinct", "count", "mean", "median", "var", "std", ".count", ".total", ".remove"),
    *(".append", ".clear", "bool", "not"),
}
_OF_A_DICT = {"[]", "[]=", "del []", ".get", ".pop", ".setdefault"}
_GIVES_UNORDERED = {"list", "collections.Counter", ".copy", ".keys", ".values", ".items", "dict"}
_BY_KEY = {"sorted by key", "min by key", "max by key"}


class Inspected(Undecided):
    """The model looked at what these sites' stand-ins were assumed to be able to hide."""

    def __init__(self, stand_in: StandIn, sites: frozenset[int]) -> None:
        super().__init__(stand_in)
        self.sites = sites


class Unordered(StandIn, Record):
    """`sites` assumed that the order does not matter; none did for a set. None once it is known."""

    __slots__ = ("contents", "sites")
    description = "a list"
    is_mutable = True

    def __init__(self, contents: Any, sites: frozenset[int] | None) -> None:
        self.contents = contents
        self.sites = sites

    def concrete(self) -> Any:
        if self.sites is None:
            return self.contents
        raise Inspected(self, self.sites) if self.sites else FormulaError(SET_ORDER)

    def __bool__(self) -> bool:
        return bool(self.contents)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name, contents = builtin.name, self.contents
        if args[0] is not self or self.sites is None:
            return super().applied(builtin, args)
        if name == "[:]=" and all(end is None for end in args[1:4]):
            builtin(contents, *args[1:4], concrete(args[4]))
            self.sites = None
            return None
        if name in _IGNORES_ORDER and (len(args) == 1 or name not in ("min", "max", "sum")):
            return builtin(contents, *args[1:])
        if type(contents) in DICTS and name in _OF_A_DICT:
            return builtin(contents, *args[1:])
        if name in (*_BY_KEY, "dict") and not _has_unique_keys(contents):
            return super().applied(builtin, args)
        if name in _BY_KEY:
            return builtin(contents, *args[1:])
        if name in _GIVES_UNORDERED and len(args) == 1:
            return Unordered(builtin(contents), self.sites)
        return super().applied(builtin, args)

    def canonicalize(self) -> None:
        contents = self.contents
        if not self.sites or type(contents) is DictView:
            return
        if type(contents) in DICTS:
            pairs = [(key, contents[key]) for key in ascending(contents)]
            contents.clear()
            dict.update(contents, pairs)
        elif all(map(_is_constant, contents)):
            contents.sort(key=sort_key)


def _is_constant(value: Any) -> bool:
    if type(value) is tuple:
        return all(map(_is_constant, value))
    return getattr(value, "is_constant", type(value) in (int, bool, str, type(None)))


def _has_unique_keys(pairs: Any) -> bool:
    """Whether no two different (key, value) pairs share a key, which the order would settle."""
    if type(pairs) in DICTS:
        return True
    listed = pairs.listed() if type(pairs) is DictView else pairs
    ordered = sorted(listed, key=lambda pair: sort_key(concrete(pair[0])))
    return all(a[0] != b[0] or a[1] == b[1] for a, b in pairwise(ordered))


def split_order(value: Any) -> tuple[Any, frozenset[int] | None]:
    """The value in some order and, if that order is arbitrary, the sites that assumed it may be."""
    if type(value) is Unordered:
        return value.contents, value.sites
    if type(value) in SETS:
        return ascending(value), None if has_known_order(value) else frozenset()
    return value, None


def with_order(items: Any, sites: frozenset[int] | None) -> Any:
    return items if sites is None else Unordered(items, sites)
