"""Checks on a function's arguments. Each returns the argument, ready for exact arithmetic."""

from collections.abc import Iterable
from functools import reduce

from quizapp.solver.display import format_number
from quizapp.solver.numbers import (
    FormulaError,
    Number,
    TooLarge,
    Value,
    add,
    as_integer,
    as_number,
    compare,
)
from quizapp.solver.tolerance import same_number
from quizapp.text.english import counted

MAX_ITEMS = 100_000


class TooFewItems(FormulaError):
    def __init__(self, needed: int) -> None:
        super().__init__(f"needs at least {counted(needed, 'item') if needed > 1 else 'one item'}")
        self.needed = needed


def require(condition: bool, message: str) -> None:
    if not condition:
        raise FormulaError(message)


def _outside(name: str, domain: str, x: Number) -> FormulaError:
    shown = format_number(x)
    return FormulaError(f"{name} must be {domain}" + (f", not {shown}" if len(shown) < 30 else ""))


def integer(value: object, name: str) -> int:
    if type(value) is int:
        return value
    if (n := as_integer(x := as_number(value))) is None:
        raise _outside(name, "a whole number", x)
    return n


def whole(value: object, name: str, least: int = 0) -> int:
    n = integer(value, name)
    if n < least:
        raise _outside(name, f"at least {least}", n)
    return n


def positive(value: object, name: str) -> Number:
    if (x := as_number(value)) <= 0:
        raise _outside(name, "above 0", x)
    return x


def non_negative(value: object, name: str) -> Number:
    if (x := as_number(value)) < 0:
        raise _outside(name, "at least 0", x)
    return x


def probability(value: object, name: str = "p") -> Number:
    if (x := as_number(value)) < 0 or (side := compare(x, 1)) > 0:
        raise _outside(name, "from 0 to 1", x)
    return 1 if side == 0 else x


def open_probability(value: object, name: str = "p") -> Number:
    if (x := as_number(value)) <= 0 or compare(x, 1) >= 0:
        raise _outside(name, "above 0 and below 1", x)
    return x


def iterable(value: object) -> Iterable[Value]:
    if type(value) is tuple:
        return value
    if not isinstance(value, Iterable):
        raise FormulaError("expected a list but found a number")
    return value


def expect_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise TooLarge(f"a list or word may have at most {MAX_ITEMS:,} items")


def data(value: object, least: int = 1) -> list[Number]:
    """A list of numbers, with at least so many in it."""
    xs = [x if type(x) is int else as_number(x) for x in iterable(value)]
    if len(xs) < least:
        raise TooFewItems(least)
    return xs


def distribution(value: object, name: str) -> list[Number]:
    """A list of chances that sum to 1."""
    chances = [non_negative(p, "a probability") for p in data(value)]
    mass = reduce(add, chances)
    if not same_number(mass, 1):
        raise _outside(f"the sum of {name}", "1", mass)
    return chances


def paired(xs: object, ys: object) -> list[tuple[Number, Number]]:
    left, right = data(xs), data(ys)
    require(len(left) == len(right), f"the lists differ in length: {len(left)} and {len(right)}")
    return list(zip(left, right, strict=True))
