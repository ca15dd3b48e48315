"""Equality and order for any values, so that irrational numbers in lists compare rightly too."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cmp_to_key
from typing import Any

from quizapp.solver.numbers import compare
from quizapp.solver.values import Value

_NUMBERS = (int, Fraction, float)
_EXACT = {bool, int, Fraction, str}


def are_exact(items: Sequence[Value]) -> bool:
    """Whether Python's own comparisons are right for these items."""
    return _EXACT.issuperset(map(type, items))


def equal(a: Value, b: Value) -> bool:
    if isinstance(a, float) or isinstance(b, float):
        return isinstance(a, _NUMBERS) and isinstance(b, _NUMBERS) and not compare(a, b)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(equal, a, b))
    return a == b


def unequal(a: Value, b: Value) -> bool:
    return not equal(a, b)


def order(a: Any, b: Any) -> int:
    """-1, 0 or 1, as `compare` gives. Raises TypeError where Python's `<` would."""
    if isinstance(a, _NUMBERS) and isinstance(b, _NUMBERS):
        return compare(a, b)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return next(filter(None, map(order, a, b)), 0) or compare(len(a), len(b))
    return int(a > b) - int(a < b)


def holds(test: Callable[[Any, Any], bool], a: Value, b: Value) -> bool:
    """`test` is one of `operator`'s lt, le, gt and ge."""
    return test(a, b) if type(a) in _EXACT and type(b) in _EXACT else test(order(a, b), 0)


def sort_key(items: Sequence[Value]) -> Any:
    """The `key` with which `sorted`, `min` and `max` put these items in their true order."""
    return None if are_exact(items) else cmp_to_key(order)
