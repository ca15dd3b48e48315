"""A list or a dict whose order is not known, and which allows only what does not depend on it.

It is what `list(a_set)` gives. The exact solver also tries it for a dealt hand and the like, so
that all the orders of the same items are one state.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from quizapp.model.machine.runtime.iteration import SET_ORDER, DictView, has_known_order
from quizapp.model.machine.runtime.values import (
    DICTS,
    SETS,
    Builtin,
    Drawn,
    Record,
    Replace,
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
JOINS = {"+", "in place +", ".extend", "splice"}
_COMBINING = {*JOINS, "-", "&", "|", ".update", ".subtract"}


class Inspected(Undecided):
    """The model looked at what these sites' stand-ins were assumed to be able to hide."""

    def __init__(self, stand_in: StandIn, sites: frozenset[int]) -> None:
        super().__init__(stand_in)
        self.sites = sites


class Unknown(StandIn, Record):
    """An item that the order would have picked from several."""

    __slots__ = ("sites",)
    is_number = True

    def __init__(self, sites: frozenset[int]) -> None:
        self.sites = sites

    def concrete(self) -> Any:
        raise Inspected(self, self.sites)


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

    def alike(self, made: Any) -> Any:
        """Another collection, whose order follows from this one's."""
        return made if self.sites is None else Unordered(made, self.sites)

    def __bool__(self) -> bool:
        return bool(self.contents)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name, contents = builtin.name, self.contents
        if self.sites and name in _COMBINING:
            return self._combined(builtin, args)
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
            return self.alike(builtin(contents))
        if name == ".most_common" and self.sites:
            counts = Counter(map(concrete, contents.values()))
            tied = Unknown(self.sites)
            return [(key if counts[n] == 1 else tied, n) for key, n in builtin(contents, *args[1:])]
        return super().applied(builtin, args)

    def _combined(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        """Lists that are joined, or Counters that are added, subtracted and so on."""
        if undrawn := [arg for arg in args if hasattr(arg, "comprehended")]:
            return undrawn[0].applied(builtin, args)
        first, hidden = args[0], [arg for arg in args if isinstance(arg, Unordered) and arg.sites]
        parts = [x.contents if any(x is y for y in hidden) else concrete(x) for x in args]
        sites = frozenset[int]().union(*[arg.sites or () for arg in hidden])
        is_join = builtin.name in JOINS and {*map(type, parts)} <= {list, Drawn, tuple}
        changes_another = builtin.mutates and first is not self
        if type(parts[0]) not in (list, Drawn) * is_join + (Counter,) * (not changes_another):
            return self.concrete()
        if changes_another:
            raise Replace(Unordered(parts[0].copy(), sites), first)
        made = builtin(*parts)
        if not builtin.mutates:
            return Unordered(made, sites)
        self.sites = sites
        return self if made is parts[0] else made

    def __getitem__(self, place: int) -> Any:
        """For a loop that was running over a list when this took its place."""
        return self.concrete()[place]

    def canonicalize(self) -> None:
        contents = self.contents
        if not self.sites or type(contents) is DictView:
            return
        if type(contents) in DICTS:
            pairs = [(key, contents[key]) for key in ascending(contents)]
            contents.clear()
            dict.update(contents, pairs)
        elif all(map(is_constant, contents)):
            contents.sort(key=sort_key)


def is_constant(value: Any) -> bool:
    if type(value) is tuple:
        return all(map(is_constant, value))
    return getattr(value, "is_constant", type(value) in (int, bool, str, type(None)))


def _has_unique_keys(pairs: Any) -> bool:
    """Whether no two different (key, value) pairs share a key, which the order would settle."""
    if type(pairs) in DICTS:
        return True
    listed = pairs.listed() if type(pairs) is DictView else pairs
    ordered = sorted(listed, key=lambda pair: sort_key(concrete(pair[0])))
    return all(a[0] != b[0] or a[1] == b[1] for a, b in pairwise(ordered))


def split_order(value: Any) -> tuple[Any, Callable[[Any], Any]]:
    """The value in some order, and what to do to a list or a dict that is made in that order."""
    if getattr(value, "description", "") == "a set":  # one that differs between trials
        value = concrete(value)
    if type(value) in SETS:
        is_known = has_known_order(value)
        return ascending(value), Unordered(None, None if is_known else frozenset()).alike
    if isinstance(value, Unordered):
        return value.contents, value.alike
    return value, _as_it_is


def _as_it_is(made: Any) -> Any:
    return made
