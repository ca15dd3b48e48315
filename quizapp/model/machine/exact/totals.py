"""A number that is only added to and scaled, so that its moments are enough and it is not state."""

from fractions import Fraction
from typing import Any

from quizapp.model.machine.runtime.operators import COMPARISONS, OPERATORS
from quizapp.model.machine.runtime.unordered import Inspected
from quizapp.model.machine.runtime.values import Builtin, StandIn

RATIONAL = frozenset({int, bool, Fraction})


class NeedsMoreItems(Inspected):
    """A history must keep its last `keep` items, and note whether it has held `pattern`."""

    def __init__(
        self, stand_in: StandIn, sites: frozenset[int], keep: int, pattern: str | None = None
    ) -> None:
        super().__init__(stand_in, sites)
        self.keep = keep
        self.pattern = pattern


class Total(StandIn):
    """`constant`, plus each of the last state's totals times its entry in `terms`."""

    __slots__ = ("constant", "least", "sites", "terms")
    is_number = True

    def __init__(
        self, constant: Any, terms: dict[int, Any], sites: frozenset[int], least: int | None = None
    ) -> None:
        self.constant = constant
        self.terms = terms
        self.sites = sites
        self.least = least  # known only for the length of a history

    def __repr__(self) -> str:
        return repr((self.constant, self.terms, self.least))

    def concrete(self) -> Any:
        if self.terms:
            raise Inspected(self, self.sites)
        return self.constant

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name = builtin.name
        if name == "is None":
            return False
        if len(args) != 2 or not all(type(x) is Total or type(x) in RATIONAL for x in args):
            return super().applied(builtin, args)
        a, b = args
        other = b if a is self else a
        if name in ("+", "-"):
            a, b = (x if type(x) is Total else Total(x, {}, frozenset()) for x in args)
            terms, sign = dict(a.terms), 1 if name == "+" else -1
            for place, factor in b.terms.items():
                terms[place] = terms.get(place, 0) + sign * factor
            return Total(builtin(a.constant, b.constant), terms, a.sites | b.sites)
        if type(other) is not Total and (name == "*" or (name == "/" and a is self)):
            terms = {place: builtin(factor, other) for place, factor in self.terms.items()}
            return Total(builtin(self.constant, other), terms, self.sites)
        if type(other) is not Total and name in COMPARISONS and self.least is not None:
            if other >= self.least:
                raise NeedsMoreItems(self, self.sites, int(other))
            return builtin(*(self.least if arg is self else arg for arg in args))
        return super().applied(builtin, args)


def as_total(site: int, value: Any) -> Any:
    if type(value) is Total:
        return Total(value.constant, value.terms, value.sites | {site})
    return Total(value, {}, frozenset({site})) if type(value) in RATIONAL else value


def plus(total: Any, count: int, site: int) -> Any:
    return as_total(site, OPERATORS["+"](total, count))
