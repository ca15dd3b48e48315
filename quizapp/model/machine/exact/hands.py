"""A drawn list that is held in no order, though the model may still look at a place or two."""

from collections import Counter
from functools import partial
from typing import Any

from flint import fmpq

from quizapp.model.machine.exact.forks import Fork, Options
from quizapp.model.machine.runtime.unordered import Unordered, is_constant
from quizapp.model.machine.runtime.values import LISTS, Builtin, concrete


class Hand(Unordered):
    """Every order is equally likely, so the item at a place can be drawn when it is read.

    The lists that are made from it share its order, so only one of them may do that. They share
    `is_settled`, a list of one flag, which says that one has, or that one has been changed.
    """

    __slots__ = ("is_settled", "known")

    def __init__(self, contents: Any, sites: frozenset[int] | None, is_settled: list[bool]) -> None:
        super().__init__(contents, sites)
        self.is_settled = is_settled
        self.known: dict[int, Any] = {}

    def alike(self, made: Any) -> Any:
        if self.sites and type(made) in LISTS:
            return Hand(made, self.sites, self.is_settled)
        return super().alike(made)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if args[0] is self and builtin.mutates:
            result = super().applied(builtin, args)
            self.is_settled[0], self.known = True, {}
            return result
        if args[0] is not self or builtin.name != "[]" or not self.sites:
            return super().applied(builtin, args)
        place = builtin(range(len(self.contents)), concrete(args[1]))
        if place in self.known:
            return self.known[place]
        if (self.is_settled[0] and not self.known) or not all(map(is_constant, self.contents)):
            return self.concrete()
        raise Fork(self, lambda _: self._options(place))

    def _options(self, place: int) -> Options:
        items = {repr(item): item for item in self.contents}
        left = Counter(map(repr, self.contents)) - Counter(map(repr, self.known.values()))
        return [
            (partial(_reveal, place, items[key]), fmpq(copies, left.total()))
            for key, copies in left.items()
        ]


def _reveal(place: int, item: Any, hand: Hand) -> None:
    hand.known[place], hand.is_settled[0] = item, True
