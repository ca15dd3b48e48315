"""Building, searching and summarising lists."""

import itertools
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from quizapp.solver.library.domains import (
    MAX_ITEMS,
    TooFewItems,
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
    spend,
    spend_on,
    subtract,
)
from quizapp.solver.ordering import are_exact, equal, sort_key

_WHOLE = {bool, int}
_SHORT_LIST = 100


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


def _items(xs: object) -> tuple[Any, ...]:
    return xs if type(xs) is tuple else as_list(iterable(xs))


def length(xs: Value) -> int:
    return len(_items(xs))


def total(xs: object) -> Number:
    if type(xs) is tuple and _WHOLE.issuperset(map(type, xs)):
        return int(sum(xs))
    return reduce(add, map(as_number, iterable(xs)), as_number(0))


def product(xs: object) -> Number:
    return reduce(multiply, map(as_number, iterable(xs)), as_number(1))


def _candidates(values: tuple[Value, ...], default: Value | None) -> tuple[Any, ...]:
    items = _items(values[0]) if len(values) == 1 else values
    if not items and default is None:
        raise TooFewItems(1)
    return items or (default,)


def minimum(*values: Value, default: Value | None = None) -> Any:
    items = _candidates(values, default)
    return min(items, key=sort_key(items))


def maximum(*values: Value, default: Value | None = None) -> Any:
    items = _candidates(values, default)
    return max(items, key=sort_key(items))


def first(xs: Value, default: Value | None = None) -> Value:
    found = next(iter(iterable(xs)), default)
    if found is None:
        raise FormulaError("there is nothing to choose from")
    return found


def any_true(xs: Value) -> bool:
    return any(iterable(xs))


def all_true(xs: Value) -> bool:
    return all(iterable(xs))


def in_order(xs: Value, *, reverse: Value = False) -> tuple[Any, ...]:
    items = _items(xs)
    if len(items) > _SHORT_LIST:
        for _ in range(len(items).bit_length() // 2):  # sorting reads each item several times
            spend_on(items)
    return tuple(sorted(items, key=sort_key(items), reverse=bool(reverse)))


def backwards(xs: Value) -> Value:
    return _items(xs)[::-1]


def zipped(*lists: Value) -> Value:
    columns = [_items(xs) for xs in lists]
    require(len({len(column) for column in columns}) <= 1, "the lists differ in length")
    return as_list(zip(*columns, strict=True))


def numbered(xs: Value, start: Number = 0) -> Value:
    return as_list(enumerate(iterable(xs), integer(start, "start")))


def count(xs: Value, value: Value) -> int:
    return sum(equal(x, value) for x in iterable(xs))


def distinct(xs: Value) -> int:
    if are_exact(items := _items(xs)):
        return len(set(items))
    return 1 + sum(not equal(a, b) for a, b in itertools.pairwise(in_order(items)))


def cumsum(xs: Value) -> Value:
    return tuple(itertools.accumulate(data(xs, 0), add))


def diff(xs: Value) -> Value:
    return tuple(subtract(after, before) for before, after in itertools.pairwise(data(xs, 0)))


def _place_of(pick: Callable[..., Any], xs: Value) -> int:
    """The first of equal items wins."""
    numbers = data(xs)
    key = sort_key(numbers)
    keys = list(map(key, numbers)) if key else numbers
    return int(pick(range(len(keys)), key=keys.__getitem__))


def argmin(xs: Value) -> int:
    return _place_of(min, xs)


def argmax(xs: Value) -> int:
    return _place_of(max, xs)


def mean(xs: Value) -> Number:
    numbers = tuple(data(xs))
    return divide(total(numbers), len(numbers))


def median(xs: Value) -> Number:
    ordered = data(in_order(xs))
    middle = len(ordered) // 2
    return divide(add(ordered[middle], ordered[~middle]), 2)


def var(xs: Value, ddof: Number = 0) -> Number:
    numbers = data(xs, (ddof := whole(ddof, "ddof")) + 1)
    centre = mean(tuple(numbers))
    spend(len(numbers))
    gaps = [subtract(x, centre) for x in numbers]
    squares = total(map(multiply, gaps, gaps))
    return divide(squares, len(numbers) - ddof)


def std(xs: Value, ddof: Number = 0) -> Number:
    return sqrt(var(xs, ddof))
