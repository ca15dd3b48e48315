"""A distribution over states, held as a table with a row for each state.

There is a column for each live variable. A row's weight is a whole number, and all the rows share
one denominator, so that moving weight between states needs no gcd.

If there are rewards, one more column holds a monomial: a product of rewards, as a sorted tuple of
their names padded with "" (which stands for 1). A row's weight is then the mean of that product
over all trials, counting as 0 those that are elsewhere. With no reward in the monomial, the weight
is simply the state's probability.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, compress, count, repeat
from math import gcd
from operator import itemgetter
from typing import Any, Protocol

from flint import fmpq
from msgspec import Struct

from quizapp.model.exact.budget import Allowance, check_value
from quizapp.model.exact.evaluation import Columns, Reader, picker
from quizapp.model.exact.instructions import Code, Names
from quizapp.model.tree import Expr

# A column whose name begins with # is no variable, and is never dropped as dead.
MONOMIAL = "#monomial"
STAYS = -1  # the label of the states that reach the end of a loop's body
_MANY_ROWS = 50

State = tuple[Any, ...]
Weights = dict[State, fmpq]  # of each monomial, with the outcome if there are no moments


class Table(Struct):
    """It has at least one row. Dead columns and equal rows stay until it is next merged."""

    columns: Columns
    weights: Sequence[int]
    scale: int  # the denominator
    unmerged: float = 0  # the steps that each row has cost since they were known to differ

    @classmethod
    def of(
        cls, names: Sequence[str], states: Collection[State], weights: Sequence[int], scale: int = 1
    ) -> Table:
        return cls(dict(zip(names, columns_of(states, len(names)), strict=False)), weights, scale)

    def names(self, live: Names) -> list[str]:
        return [name for name in self.columns if name in live or name[0] == "#"]

    def states(self, names: Sequence[str]) -> Iterable[State]:
        if not names:
            return repeat((), len(self.weights))
        return zip(*map(self.columns.__getitem__, names), strict=False)

    @property
    def bits(self) -> int:
        """The length of its numbers, estimated from one row."""
        return (self.scale | self.weights[-1]).bit_length()

    def check(self) -> None:
        """Refuses values that have grown too long, judging by one row."""
        check_value(tuple([column[-1] for column in self.columns.values()]))

    def where(self, mask: Sequence[Any], live: Names) -> Table:
        columns: Columns = {}
        for name, column in self.columns.items():
            if name in live or name[0] == "#":
                columns[name] = [*compress(column, mask)]
        return Table(columns, [*compress(self.weights, mask)], self.scale, self.unmerged or 0.1)

    def merged(self, names: Sequence[str]) -> Table:
        """With only these columns, and one row for each different state."""
        columns, weights = self.columns, self.weights
        keys = columns[names[0]] if len(names) == 1 else self.states(names)
        first: dict[Any, int] = {}
        firsts = [*map(first.setdefault, keys, count())]
        if len(first) == len(weights):
            return Table({name: columns[name] for name in names}, weights, self.scale)
        sums, pick = [0] * len(weights), picker([*first.values()])
        for row, weight in zip(firsts, weights, strict=False):
            sums[row] += weight
        return Table({name: pick(columns[name]) for name in names}, pick(sums), self.scale)

    def over(self, scale: int) -> Sequence[int]:
        """The weights, over a multiple of the denominator."""
        if scale == self.scale:
            return self.weights
        return [*map((scale // self.scale).__mul__, self.weights)]

    def reduce(self) -> None:
        if (common := gcd(self.scale, *self.weights)) > 1:
            self.weights = [weight // common for weight in self.weights]
            self.scale //= common


def columns_of(rows: Collection[State], width: int) -> Iterable[Sequence[Any]]:
    if len(rows) < _MANY_ROWS:
        return zip(*rows, strict=False)
    # `zip` would make an iterator for each row, and so keep the garbage collector busy.
    return [[*map(itemgetter(place), rows)] for place in range(width)]


def source_column(names: Sequence[str]) -> str:
    """A name that is not among these, for a column that says which state each row came from."""
    return f"#source {sum([name[0] == '#' for name in names])}"


def joined(tables: Sequence[Table], live: Names, scale: int) -> Table:
    """All their rows, over a multiple of every denominator."""
    columns: Columns = {}
    for name in tables[0].names(live):
        columns[name] = [*chain.from_iterable([table.columns[name] for table in tables])]
    weights = [*chain.from_iterable([table.over(scale) for table in tables])]
    return Table(columns, weights, scale, tables[0].unmerged + 0.1)


Exits = dict[int, list[Table]]  # the states that have jumped to each label
# Carries states through some code, and gives any that reach its end. It may change the table.
Transition = Callable[[Table, Exits], Table | None]


class BlockCompiler(Protocol):
    """What loops and hoisting need of `Transitions`, which calls them in turn."""

    budget: Allowance
    ignored: Names
    maybe_unset: Names
    is_in_chain: bool
    at_label: dict[int, Names]

    def reader(self, node: Expr) -> Reader: ...

    def ignoring(self, names: Names) -> BlockCompiler: ...

    def block(self, code: Code) -> Transition: ...

    def merged(self, table: Table, live: Names) -> Table: ...

    def gathered(self, tables: Sequence[Table], live: Names) -> Table: ...
