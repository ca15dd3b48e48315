"""Building, searching and summarising lists."""

import itertools
from collections.abc import Iterable
from functools import reduce
from typing import Any

from quizapp.solver.library.domains import (
    MAX_ITEMS,
    data,
    expect_items,
    integer,
    iterable,
    require,
    whole,
)
from quizapp.solver.library.elementary import sqrt
from quizapp.solver.numbers import (
    FormulaError,
    Number,
    Value,
    add,
    as_number,
    divide,
    multiply,
    power,
    spend,
    spend_on,
    subtract,
)


def as_list(items: Iterable[Value]) -> tuple[Value, ...]:
    """Collect the items, within the limit on a list's length."""
    collected = tuple(itertools.islice(items, MAX_ITEMS + 1))
    expect_items(len(collected))
    spend_on(collected)
    return collected


def lazy_range(*bounds: Value) -> range:
    require(1 <= len(bounds) <= 3, "write range(stop), range(start, stop) or with a step too")
    numbers = [integer(bound, "each end and step of a range") for bound in bounds]
    require(numbers[2:] != [0], "the step of a range cannot be 0")
    require(all(abs(n) < 10**18 for n in numbers), "the ends of a range must be below 1e18")
    return range(*numbers)


def range_list(*bounds: Value) -> Value:
    return as_list(lazy_range(*bounds))


def to_list(xs: Value) -> Value:
    return as_list(iterable(xs))


def length(xs: Value) -> int:
    return sum(1 for _ in iterable(xs))


def total(xs: object) -> Number:
    return reduce(add, map(as_number, iterable(xs)), as_number(0))


def product(xs: object) -> Number:
    return reduce(multiply, map(as_number, iterable(xs)), as_number(1))


def _candidates(values: tuple[Value, ...], default: Value | None) -> Any:
    items = as_list(iterable(values[0])) if len(values) == 1 else values
    require(bool(items) or default is not None, "there is nothing to choose from")
    return items or (default,)


def minimum(*values: Value, default: Value | None = None) -> Value:
    least: Value = min(_candidates(values, default))
    return least


def maximum(*values: Value, default: Value | None = None) -> Value:
    greatest: Value = max(_candidates(values, default))
    return greatest


def first(xs: Value, default: Value | None = None) -> Value:
    found = next(iter(iterable(xs)), default)
    if found is None:
        raise FormulaError("there is nothing to choose from")
    return found


def any_true(xs: Value) -> bool:
    return any(iterable(xs))


def all_true(xs: Value) -> bool:
    return all(iterable(xs))


def in_order(xs: Value, *, reverse: Value = False) -> Value:
    items: Any = as_list(iterable(xs))
    for _ in range(len(items).bit_length() // 2):  # sorting reads each item several times
        spend_on(items)
    return tuple(sorted(items, reverse=bool(reverse)))


def backwards(xs: Value) -> Value:
    return as_list(iterable(xs))[::-1]


def zipped(*lists: Value) -> Value:
    columns = [as_list(iterable(xs)) for xs in lists]
    require(len({len(column) for column in columns}) <= 1, "the lists differ in length")
    return as_list(zip(*columns, strict=True))


def numbered(xs: Value, start: Number = 0) -> Value:
    return as_list(enumerate(iterable(xs), integer(start, "start")))


def count(xs: Value, value: Value) -> int:
    return sum(x == value for x in iterable(xs))


def distinct(xs: Value) -> int:
    ordered = iterable(in_order(xs))
    return sum(1 for _ in itertools.groupby(ordered))


def cumsum(xs: Value) -> Value:
    return tuple(itertools.accumulate(data(xs, 0), add))


def argmin(xs: Value) -> int:
    numbers = data(xs)
    return numbers.index(min(numbers))


def argmax(xs: Value) -> int:
    numbers = data(xs)
    return numbers.index(max(numbers))


def mean(xs: Value) -> Number:
    numbers = data(xs)
    return divide(total(numbers), len(numbers))


def median(xs: Value) -> Number:
    ordered = data(in_order(xs))
    middle = len(ordered) // 2
    return divide(add(ordered[middle], ordered[~middle]), 2)


def var(xs: Value, ddof: Number = 0) -> Number:
    numbers = data(xs, whole(ddof, "ddof") + 1)
    centre = mean(tuple(numbers))
    spend(len(numbers))
    squares = total(power(subtract(x, centre), 2) for x in numbers)
    return divide(squares, len(numbers) - as_number(ddof))


def std(xs: Value, ddof: Number = 0) -> Number:
    return sqrt(var(xs, ddof))
