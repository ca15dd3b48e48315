"""What each operator of a formula does, to words and lists as well as numbers."""

import ast
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from quizapp.solver import numbers
from quizapp.solver.library.domains import expect_items, integer, require
from quizapp.solver.numbers import FormulaError, Value, spend, spend_on
from quizapp.solver.ordering import equal, holds, unequal

_SEQUENCES = (str, tuple)


def _plus(a: Any, b: Any) -> Any:
    if type(a) is type(b) and isinstance(a, _SEQUENCES):
        expect_items(len(a) + len(b))
        spend_on(joined := a + b)
        return joined
    return numbers.add(a, b)


def _times(a: Any, b: Any) -> Any:
    if isinstance(b, _SEQUENCES):
        a, b = b, a
    if not isinstance(a, _SEQUENCES):
        return numbers.multiply(a, b)
    copies = max(0, integer(b, "the number of copies of a list or word")) if a else 0
    expect_items(len(a) * copies)
    spend_on(repeated := a * copies)
    return repeated


def _contains(item: Value, collection: Value) -> bool:
    if isinstance(collection, str):
        if not isinstance(item, str):
            raise FormulaError("only a word can be `in` a word")
        return item in collection
    if not isinstance(collection, tuple):
        raise FormulaError("`in` needs a list or a word after it")
    for other in collection:
        spend_on(item)
        if equal(item, other):
            return True
    return False


def compare(test: Callable[[Any, Any], bool], a: Value, b: Value) -> bool:
    spend_on(a)
    spend_on(b)
    try:
        return test(a, b)
    except TypeError:
        raise FormulaError("a number, a word and a list cannot be put in order together") from None


def _sequence(value: Value) -> str | tuple[Value, ...]:
    if not isinstance(value, _SEQUENCES):
        raise FormulaError("only a list or a word can be indexed; to multiply, write *(…)")
    return value


def item_at(value: Value, position: Value) -> Value:
    items, index = _sequence(value), integer(position, "an index")
    if not -len(items) <= index < len(items):
        raise FormulaError(f"an index is outside a list of {len(items)} (the first item is 0)")
    return items[index]


def sliced(value: Value, *bounds: Value | None) -> Value:
    start, stop, step = (None if x is None else integer(x, "an index") for x in bounds)
    require(step != 0, "the step of a slice cannot be 0")
    part = _sequence(value)[start:stop:step]
    spend(len(part))
    return part


BINARY: dict[type[ast.operator], Callable[[Any, Any], Value]] = {
    ast.Add: _plus,
    ast.Sub: numbers.subtract,
    ast.Mult: _times,
    ast.Div: numbers.divide,
    ast.FloorDiv: numbers.floor_divide,
    ast.Mod: numbers.modulo,
    ast.Pow: numbers.power,
}
UNARY: dict[type[ast.unaryop], Callable[[Any], Value]] = {
    ast.USub: numbers.negate,
    ast.UAdd: numbers.as_number,
    ast.Not: operator.not_,
}
COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: equal,
    ast.NotEq: unequal,
    ast.Lt: partial(holds, operator.lt),
    ast.LtE: partial(holds, operator.le),
    ast.Gt: partial(holds, operator.gt),
    ast.GtE: partial(holds, operator.ge),
    ast.In: _contains,
    ast.NotIn: lambda item, collection: not _contains(item, collection),
}
