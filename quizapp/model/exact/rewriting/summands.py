"""Writes a total over a list's places as a few terms, each for many rounds of its loops.

Any different places of a roll or a deal are like any others, so a term is written with the first.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant, widest
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.queries import ONE, ZERO, apply, cannot_fail, is_random, mentions, single
from quizapp.model.exact.rewriting.places import Rounds, Unknown, item_by_item, reads_of
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import free_names, substituted
from quizapp.model.tree import Call, Const, Expr, Generator, IfElse, Index, Range, Type, Var

_PLACE = Var("$place", INT)


class Summand(NamedTuple):
    term: Expr
    rounds: Rounds
    places: list[tuple[int, ...]]  # those that its items stand for, in each round


class Summands:
    """Each method raises Unknown unless every round reads places that are known, and differ."""

    def __init__(self, items: Var, budget: Allowance) -> None:
        self.items, self.once = items, Rounds(budget, {}, 1)

    def of_list(self, values: Expr, *, are_counted: bool = False) -> list[Summand]:
        """Those of the list's sum, or of its length if they `are_counted`."""
        if isinstance(values, Generator):
            return [*self._of(values.parts, self.once, "", are_counted)]
        if are_counted or not values.type.length:
            raise Unknown
        rounds = self.once.within(_PLACE.name, Range(ZERO, constant(values.type.length), 1))
        return [self._summand(_item(values, _PLACE), rounds)]

    def of_loop(self, loop: tree.Statement, total: str) -> list[Summand]:
        """What a loop adds to a variable, if it does nothing else."""
        return [*self._of((loop,), self.once, total, False)]

    def _of(self, code: Sequence[Any], rounds: Rounds, total: str, ones: bool) -> Iterator[Summand]:
        for node in code if rounds.size else ():
            match node:
                case tree.For(name, over, inner) | tree.Each(name, over, inner) if name != total:
                    if name in rounds.counters:
                        raise Unknown
                    yield from self._of(inner, rounds.within(name, over), total, ones)
                case tree.If(test, inner, ()) | tree.When(test, inner) if _is_known(test, rounds):
                    yield from self._of(inner, rounds.where(test), total, ones)
                case _:
                    yield self._summand(_added((node,), total, ones), rounds)

    def _summand(self, term: Expr, rounds: Rounds) -> Summand:
        term = item_by_item(term, self.items.name)
        reads = reads_of(term, self.items.name)
        columns = [rounds.places(read.index, self.items.type.length or 0) for read in reads]
        if any(len({*row}) < len(row) for row in zip(*columns, strict=True)):
            raise Unknown
        first = {x: Index(self.items, constant(place), x.type) for place, x in enumerate(reads)}
        term = substituted(term, lambda node: first.get(node) if type(node) is Index else None)
        return Summand(term, rounds, [*zip(*columns, strict=True)])


def _is_known(test: Expr, rounds: Rounds) -> bool:
    return not is_random(test) and free_names(test) <= rounds.counters.keys()


def _added(code: Sequence[Any], total: str, ones: bool) -> Expr:
    """What some statements add to a total, or some parts of a generator to its sum or length."""
    term: Expr
    match code:
        case []:
            return ZERO
        case [tree.Yield(term)] if not ones:
            pass
        case [tree.Yield(value)] if cannot_fail(value):
            term = ONE
        case [tree.Assign(name, Call("+", (Var(own), term)))] if name == own == total:
            pass
        case [tree.If(test, inner) | tree.When(test, inner) as node]:
            sides = _added(inner, total, ones), _added(getattr(node, "otherwise", ()), total, ones)
            term = IfElse(test, *sides, Type(widest(sides)))
        case _:
            raise Unknown
    if term.type.is_list or mentions(term, total):
        raise Unknown
    return term


def _item(values: Expr, place: Expr) -> Expr:
    """One item of a list that is worked out item by item."""
    match values:
        case _ if is_random(values):
            raise Unknown
        case _ if not values.type.is_list:
            return values
        case Var() | Const():
            return Index(values, place, Type(values.type.scalar))
        case tree.Slice(inner, Const(int(start)), 1) if cannot_fail(values):
            return _item(inner, apply("+", place, constant(start)))
        case Call("diff", (inner,)):
            return apply("-", _item(inner, apply("+", place, ONE)), _item(inner, place))
        case Call(function, args) if FUNCTIONS[function].elementwise:
            return Call(function, tuple([_item(arg, place) for arg in args]), single(values).type)
    raise Unknown
