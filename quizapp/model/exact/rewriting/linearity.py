"""Linearity of expectation: the mean of a total over a list needs only a few items of the list.

Each term keeps its own law, but not its tie to the others, so only the mean stays as it was.
"""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant, widest
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import Columns
from quizapp.model.exact.queries import (
    ZERO,
    apply,
    has_fixed_faces,
    listing,
    mentions,
    replaced,
    statements,
)
from quizapp.model.exact.rewriting.places import Unknown
from quizapp.model.exact.rewriting.summands import Summand, Summands
from quizapp.model.exact.urns import Urn
from quizapp.model.traversal import free_names, substituted
from quizapp.model.tree import Assign, Block, Call, Const, Expr, Index, Return, Type, Var

_FEW_ITEMS = 3
_FEW_HANDS = 10_000


def by_linearity(body: Block, budget: Allowance) -> Block:
    """For a program that ends by totalling a random list, which it reads nowhere else."""
    for place, first in enumerate(body):
        if type(first) is Assign and first.value.type.length and has_fixed_faces(first.value):
            with suppress(Unknown):
                return body[:place] + _shortened(first, first.value, body[place + 1 :], budget)
    return body


def _shortened(first: Assign, draw: tree.Draw, rest: Block, budget: Allowance) -> Block:
    totals = _Totals(Var(first.name, draw.type), budget)
    rest = totals.ending(rest)
    if not 0 < (size := totals.most_items) < (draw.type.length or 0):
        raise Unknown
    if size > _FEW_ITEMS and len(Urn.of(budget, draw).faces) ** size > _FEW_HANDS:
        raise Unknown
    few = Var(first.name, type_ := replace(draw.type, length=size))
    return replace(first, value=replace(draw, type=type_)), *replaced(rest, first.name, few)


class _Totals:
    def __init__(self, items: Var, budget: Allowance) -> None:
        self.name, self.summands, self.most_items = items.name, Summands(items, budget), 0

    def ending(self, rest: Block) -> Block:
        """The list is read by the `return`, or else by the statement before it."""
        if not rest or type(last := rest[-1]) is not Return or len(last.values) > 1:
            raise Unknown
        reading = len(rest) - (1 if mentions(last, self.name) else 2)
        is_changed = any(getattr(node, "name", None) == self.name for node in statements(rest))
        if reading < 0 or is_changed or mentions(rest[:reading], self.name):
            raise Unknown
        if (node := rest[reading]) is last:
            return *rest[:-1], replace(last, values=(self.linear(last.values[0], self.name),))
        written = {x.name for x in statements((node,)) if isinstance(x, Assign | tree.For)}
        if len(names := written & free_names(last)) != 1:
            raise Unknown
        self.linear(last.values[0], total := names.pop())
        if type(node) is Assign:
            return *rest[:-2], replace(node, value=self.linear(node.value, self.name)), last
        gain = self.total(self.summands.of_loop(node, total))
        if not written.isdisjoint(free_names(gain)):  # a counter that is read after its loop
            raise Unknown
        sums = [x.value for x in statements((node,)) if type(x) is Assign]
        value = apply("+", Var(total, Type(widest([gain, *sums]))), gain)
        return *rest[:-2], Assign(total, value, node.line), last

    def linear(self, node: Expr, name: str) -> Expr:
        """An expression that is linear in a variable, or in totals over it if it is the list."""
        if not mentions(node, name) or (type(node) is Var and name != self.name):
            return node
        match node:
            case _ if node.type.is_list:
                pass
            case Call("+" | "-", args) | Call("*" | "/", (_, Const()) as args):
                return replace(node, args=tuple([self.linear(arg, name) for arg in args]))
            case Call("*", (Const() as factor, other)):
                return replace(node, args=(factor, self.linear(other, name)))
            case Call("sum" | "len" as function, (values,)) if name == self.name:
                return self.total(self.summands.of_list(values, are_counted=function == "len"))
            case Call("mean", (values,)) if name == self.name and values.type.length:
                total = self.total(self.summands.of_list(values))
                return apply("/", total, constant(values.type.length), scalar=node.type.scalar)
        raise Unknown

    def total(self, summands: list[Summand]) -> Expr:
        alike, terms = Counter[Expr](), list[Expr]()
        for term, rounds, places in summands:
            self.most_items = max(self.most_items, *map(len, places[:1]), 0)
            if used := free_names(term) & rounds.counters.keys():
                terms.append(_over_rounds(term, {x: rounds.counters[x] for x in used}, rounds.size))
            else:
                alike[term] += rounds.size
        terms += [apply("*", constant(times), term) for term, times in alike.items()]
        return apply("sum", listing([ZERO, *terms]))


def _over_rounds(term: Expr, counters: Columns, size: int) -> Expr:
    row = Var("$round", INT)

    def counter(node: object) -> Index | None:
        if type(node) is not Var or node.name not in counters:
            return None
        return Index(constant(tuple(counters[node.name])), row, node.type)

    span, part = tree.Range(ZERO, constant(size), 1), tree.Yield(substituted(term, counter))
    each = tree.Each(row.name, span, (part,))
    return apply("sum", tree.Generator((each,), Type(term.type.scalar, size)))
