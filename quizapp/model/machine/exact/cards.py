"""Cards that a model has not yet told apart, which are dealt as copies of one card.

A deck starts as one class. When the model needs something that differs within a class, such as a
card's rank, the class is split by it and the solver starts again.
"""

from collections.abc import Sequence
from typing import Any

from quizapp.model.machine.runtime.iteration import is_repeatable
from quizapp.model.machine.runtime.values import ATOMS, Builtin, StandIn, Undecided
from quizapp.solver.numbers import spend

_STEPS_PER_VALUE = 40


class ToldApart(Undecided):
    stand_in: "Alike"


class Alike(StandIn):
    """One of `values`, depending on which of the `cards` of a class was dealt."""

    __slots__ = ("_results", "cards", "site", "values")
    is_constant = is_number = True

    def __init__(self, site: int, cards: Sequence[Any], values: Sequence[Any]) -> None:
        self.site = site
        self.cards = cards
        self.values = values
        self._results: dict[Any, Any] = {}  # of calls whose other arguments are atoms

    def __repr__(self) -> str:
        return repr((self.site, self.cards[0], self.values))

    def concrete(self) -> Any:
        raise ToldApart(self)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if not all(arg is self or type(arg) in ATOMS for arg in args):
            return self._for_each(builtin, args)
        key = builtin, *[arg is self or (type(arg), arg) for arg in args]
        if key not in self._results:
            self._results[key] = self._for_each(builtin, args)
        return self._results[key]

    def _for_each(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if is_repeatable(builtin, args) and sum(isinstance(arg, StandIn) for arg in args) == 1:
            spend(_STEPS_PER_VALUE * len(self.values))
            try:
                results = [
                    builtin(*[x if arg is self else arg for arg in args]) for x in self.values
                ]
                return one_of(self.site, self.cards, results)
            except (ArithmeticError, LookupError, ValueError):
                pass  # which card it is decides whether there is a fault
        return self.concrete()


def one_of(site: int, cards: Sequence[Any], values: Sequence[Any]) -> Any:
    """What stands for a value that depends on the card. Raises ValueError if nothing can."""
    first, types = values[0], {*map(type, values)}
    if all(value is first for value in values):
        return first
    if types == {tuple} and len({*map(len, values)}) == 1:
        return tuple(one_of(site, cards, part) for part in zip(*values, strict=True))
    if not types <= ATOMS:
        raise ValueError
    return first if len(types) == len({*values}) == 1 else Alike(site, cards, values)
