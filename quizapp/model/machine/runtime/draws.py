"""What the machine asks for when it stops at a draw, and how it takes the answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizapp.model.errors import unpaired
from quizapp.model.machine.runtime.iteration import items_of, length_of
from quizapp.model.machine.runtime.unordered import split_order
from quizapp.model.machine.runtime.values import (
    NUMBERS,
    SEQUENCES,
    Drawn,
    StandIn,
    concrete,
    make_room,
    number,
    whole,
)
from quizapp.solver.numbers import FormulaError

WITHOUT_REPLACEMENT = ("shuffle", "sample")


class Request(NamedTuple):
    """A draw of `language.DRAWS`. It is answered with a list of numbers, one for each draw.

    A draw from a `population` is answered with places in it, and its `args` are any weights.
    """

    name: str
    args: tuple[Any, ...]  # a tuple in place of a number holds one for each draw
    size: int | None  # None for a single value
    population: Sequence[Any] | None
    site: int

    def rows(self) -> list[tuple[Any, ...]]:
        """The arguments of each draw of numbers."""
        if tuple not in map(type, self.args):
            return [self.args] * (1 if self.size is None else self.size)
        columns = (arg if type(arg) is tuple else (arg,) * (self.size or 0) for arg in self.args)
        return list(zip(*columns, strict=True))

    def result(self, answer: Sequence[Any]) -> Any:
        population = self.population
        if self.size is None:
            return answer[0] if population is None else population[answer[0]]
        return Drawn(answer if population is None else map(population.__getitem__, answer))


def request_for(name: str, site: int, size: Any, *args: Any) -> Request:
    """Checks the shapes of the arguments. Whoever answers must check their domains."""
    if size is not None and (size := whole(size, "size")) < 0:
        raise FormulaError("size cannot be negative")
    if name == "choice" or name in WITHOUT_REPLACEMENT:
        return _from_population(name, site, size, *args)
    if not NUMBERS.issuperset(map(type, args)):
        args = tuple(_numbers(x) if type(x) in SEQUENCES | {range} else _number(x) for x in args)
        for length in (len(arg) for arg in args if type(arg) is tuple):
            if size not in (None, length):
                raise FormulaError(unpaired(size, length))
            size = length
    if size:
        make_room(size)
    return Request(name, args, size, None, site)


def _number(value: Any) -> Any:
    return value if isinstance(value, StandIn) else number(value)


def _numbers(items: Any) -> tuple[Any, ...]:
    return tuple(map(_number, items_of(items)))


def _from_population(name: str, site: int, size: Any, items: Any, *more: Any) -> Request:
    if name != "choice" or not more:
        items = split_order(items)[0]
    items = concrete(items)
    population = items if type(items) is range else tuple(items_of(items))
    length = length_of(population)
    weights: tuple[Any, ...] = ()
    if length > 10**18:
        raise FormulaError(f"{name}() can pick from at most 10^18 items")
    if name == "choice":
        if not length:
            raise FormulaError("choice() needs at least one item")
        if more and len(weights := _numbers(more[0])) != length:
            raise FormulaError(unpaired(length, len(weights)))
    elif size is not None:
        raise FormulaError(f"{name}() takes no size: sample(xs, k) deals k items")
    elif not 0 <= (size := whole(more[0], "k in sample()") if more else length) <= length:
        raise FormulaError(f"sample() cannot deal {size} items from a list of {length}")
    make_room(size or 0)
    return Request(name, weights, size, population, site)
