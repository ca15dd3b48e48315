"""A growing list or string of which a model reads only the length and the last few items."""

from typing import Any

from quizapp.model.machine.exact.totals import NeedsMoreItems, Total, plus
from quizapp.model.machine.runtime.unordered import JOINS, Inspected
from quizapp.model.machine.runtime.values import Builtin, Record, StandIn, concrete


class History(StandIn, Record):
    """Only the last `keep` items are state. The number `dropped` before them is a total.

    For a string, `watched` says of each pattern whether it has been seen.
    """

    __slots__ = ("dropped", "keep", "recent", "site", "watched")
    description = "a list or text"

    def __init__(
        self,
        recent: Any,
        site: int,
        keep: int,
        watched: tuple[tuple[str, bool], ...],
        dropped: Any = 0,
    ) -> None:
        self.recent = recent
        self.site = site
        self.keep = keep
        self.watched = watched
        self.dropped = dropped

    @property
    def is_mutable(self) -> bool:
        return type(self.recent) is list

    def concrete(self) -> Any:
        raise Inspected(self, frozenset({self.site}))

    def __bool__(self) -> bool:
        return bool(self.recent) or type(self.dropped) is Total

    def canonicalize(self) -> None:
        self.watched = tuple((word, seen or word in self.recent) for word, seen in self.watched)
        if (excess := len(self.recent) - self.keep) > 0:
            self.recent, self.dropped = self.recent[excess:], plus(self.dropped, excess, self.site)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name, recent, rest = builtin.name, self.recent, args[1:]
        if args[0] is not self:
            return self.concrete()
        if name in JOINS and any(getattr(arg, "is_mutable", False) for arg in rest):
            # Asking the hand for its order would put the blame on it.
            is_whole = name == "+" and type(self.dropped) is not Total
            return builtin(recent, *rest) if is_whole else self.concrete()
        if name in (".append", "in place +", ".extend"):
            builtin(recent, *rest)
            return self if name == "in place +" else None
        rest = tuple(map(concrete, rest))
        match name, rest:
            case "+", [more] if type(more) is type(recent):
                return History(
                    builtin(recent, more), self.site, self.keep, self.watched, self.dropped
                )
            case "not" | "bool", []:
                return builtin(bool(self))
            case "len", []:
                length = builtin.function(recent)
                if type(self.dropped) is not Total:
                    return length
                total = plus(self.dropped, length, self.site)
                total.least = length + 1
                return total
            case "in", [str(word)] if type(recent) is str:
                if (seen := dict(self.watched).get(word)) is None:
                    raise NeedsMoreItems(self, frozenset({self.site}), len(word) - 1, word)
                return seen or word in recent
            case "[]", [int(place)] if place < 0:
                return builtin(self._last(-place), place)
            case "[:]", [int(start), stop, None] if start < 0 and (stop is None or stop < 0):
                return builtin(self._last(-start), *rest)
            case ".endswith", [str(word)]:
                return builtin(self._last(len(word)), word)
        return self.concrete()

    def _last(self, count: int) -> Any:
        if count > len(self.recent) and type(self.dropped) is Total:
            raise NeedsMoreItems(self, frozenset({self.site}), self.keep + count - len(self.recent))
        return self.recent
