"""The places in a list that a loop over constants reads, worked out before any trial."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizapp.model.checker.scope import constant
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import Columns, Evaluator, checked_index, picker, repeater
from quizapp.model.exact.queries import apply, is_random
from quizapp.model.exact.rewriting.lazy import is_named
from quizapp.model.traversal import free_names, substituted, walk
from quizapp.model.tree import Expr, Index, ListOf, Range, Slice, Type
from quizapp.solver.numbers import FormulaError

_LONGEST_SLICE = 12
_MOST_ROUNDS = 20_000


class Unknown(Exception):
    """What a loop reads depends on the trial, or may be a fault."""


class Rounds(NamedTuple):
    """The rounds of some nested loops, with a column for each counter."""

    budget: Allowance
    counters: Columns
    size: int

    def values(self, node: Expr | Range) -> list[Any]:
        if is_random(node) or not free_names(node) <= self.counters.keys():
            raise Unknown
        evaluator = Evaluator(self.budget, frozenset())
        self.budget.spend(self.size / 2)
        try:
            return [*evaluator.looped_over(node)(self.counters, self.size)]
        except FormulaError:
            raise Unknown from None

    def within(self, name: str, over: Expr | Range) -> "Rounds":
        """Those of an inner loop."""
        lists = self.values(over)
        if sum(lengths := [*map(len, lists)]) > _MOST_ROUNDS:
            raise Unknown
        pick = repeater(lengths)
        counters = {outer: pick(column) for outer, column in self.counters.items()}
        return Rounds(self.budget, counters | {name: [x for xs in lists for x in xs]}, sum(lengths))

    def where(self, condition: Expr) -> "Rounds":
        pick = picker(rows := [row for row, holds in enumerate(self.values(condition)) if holds])
        return Rounds(self.budget, {x: pick(old) for x, old in self.counters.items()}, len(rows))

    def places(self, index: Expr, length: int) -> list[int]:
        try:
            return [checked_index(range(length), value) for value in self.values(index)]
        except FormulaError:
            raise Unknown from None


def item_by_item(root: Any, name: str) -> Any:
    """Writes out each short slice of a list."""

    def items(node: Any) -> ListOf | None:
        if type(node) is Slice and is_named(node.items, name) and node.step == 1:
            length, type_ = node.type.length or 0, Type(node.type.scalar)
            if 0 < length <= _LONGEST_SLICE and not is_random(node.start):
                first = apply("$from start", node.start)
                places = [apply("+", first, constant(k)) for k in range(length)]
                return ListOf(tuple([Index(node.items, x, type_) for x in places]), node.type)
        return None

    return substituted(root, items)


def reads_of(root: Any, name: str) -> Sequence[Index]:
    """Each different read of an item. Raises Unknown if the list is used in any other way."""
    nodes = walk(root)
    reads = [node for node in nodes if type(node) is Index and is_named(node.items, name)]
    if len(reads) != sum([is_named(node, name) for node in nodes]):
        raise Unknown
    return [*dict.fromkeys(reads)]
