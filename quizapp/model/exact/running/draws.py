"""Splits each row of a table into one for each outcome of its law."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import chain, product, repeat
from math import lcm, prod
from typing import Any

from msgspec import Struct

from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.evaluation import Columns, repeater
from quizapp.model.exact.instructions import Accrue
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.running.states import State, Table, columns_of


class Spread(Struct):
    """A law's outcomes, with a column for each name that it sets."""

    columns: Sequence[Sequence[Any]]
    ways: Sequence[int]
    total: int  # what the ways are divided by


def spread_of(chances: Chances) -> Spread:
    outcomes, ways = columns_of(chances, 2)
    return Spread([*columns_of(outcomes, len(outcomes[0]))], ways, sum(ways))


class Spreads(dict[State, Spread]):
    """Those of one law, for any arguments so far."""

    def __init__(self, make: Callable[..., Spread]) -> None:
        self.make = make

    def __missing__(self, args: State) -> Spread:
        spread = self[args] = self.make(*args)
        return spread


def all_alike(table: Table, names: Sequence[str], spread: Spread) -> Table:
    """Where the rows have the same law."""
    weights, ways = table.weights, spread.ways
    columns: Columns = {name: [*old] * len(ways) for name, old in table.columns.items()}
    for name, new in zip(names, spread.columns, strict=True):
        is_one = len(weights) == 1
        columns[name] = (
            new if is_one else [*chain.from_iterable(map(repeat, new, repeat(len(weights))))]
        )
    if ways.count(1) == len(ways):
        shares = [*weights] * len(ways)
    else:
        shares = [weight * each for each in ways for weight in weights]
    return Table(columns, shares, table.scale * spread.total, 0.1)


def each_its_own(
    table: Table, names: Sequence[str], spreads: list[Spread], counts: list[int], total: int
) -> Table:
    """`total` is a multiple of every spread's, and `counts` has the length of each."""
    pick = repeater(counts)
    columns = {name: pick(old) for name, old in table.columns.items() if name not in names}
    for place, name in enumerate(names):
        columns[name] = [*chain.from_iterable([spread.columns[place] for spread in spreads])]
    weights = [
        scaled * each
        for weight, spread in zip(table.weights, spreads, strict=True)
        for scaled in [weight if spread.total == total else weight * (total // spread.total)]
        for each in spread.ways
    ]
    return Table(columns, weights, table.scale * total, 0.1)


def shares(node: Accrue, monomial: tuple[str, ...], *values: int | Fraction) -> Spread:
    """The monomials that this one's weight passes to, each with its factor.

    Each reward in the monomial stays as it is, unless it is overwritten, and also passes into the
    reward that is being set, times its term.
    """
    terms = dict(zip(node.terms, values, strict=True))
    if any(terms.get(name, 0) < 0 for name in node.compounding):
        raise NotExact("a loop that may run for ever keeps changing the sign of a total")
    unit, choices = lcm(*[value.denominator for value in values]), []
    for name in monomial:
        stays = not name or (name != node.name and name in node.after)
        ways = [(name, unit)] if stays else []
        if terms.get(name) and node.name in node.after:
            ways.append((node.name, int(terms[name] * unit)))
        choices.append(ways)
    monomials, factors = [], []
    for chosen in product(*choices):
        names, each = zip(*chosen, strict=True)
        monomials.append(tuple(sorted(names)))
        factors.append(prod(each))
    return Spread([monomials], factors, unit ** len(monomial))
