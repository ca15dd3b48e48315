"""A numeric key as a person would say it: 9(8/9)^9 ≈ 3.118, and not 134217728/43046721."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from quizapp.solver.display import format_number, format_rounded, terminating_decimal
from quizapp.solver.formula.formula import Formula
from quizapp.solver.formula.notation import NoNotation, as_mathematics
from quizapp.solver.numbers import Number, Value

_LONGEST_EXPRESSION = 32
_LONGEST_WHOLE = 10**15
_MOST_DECIMAL_DIGITS = 6
_LONGEST_FRACTION = len("671/1296")
_FRACTION = re.compile(r"\d+/\d+")
# A long decimal that is not the base of a power, or a product of decimals: 0.2809 × 0.6627 × 0.53.
_HALF_WORKED = re.compile(r"\.0*[1-9]\d{3,}+(?![\^²³])|\.\d+ × \d+\.\d++(?![\^²³])")


class Said(NamedTuple):
    in_full: str  # `7`, `3.208`, `244/495 ≈ 0.4929`, `9(8/9)^9 ≈ 3.118` or `0.05731`
    short: str  # one number: `7`, `3.208`, `244/495`, `3.118` or `0.05731`
    is_rounded: bool  # whether `short` should follow ≈ rather than =


def as_said(
    value: Number,
    formula: Formula | None = None,
    values: Mapping[str, Value] | None = None,
    definitions: Mapping[str, Formula] | None = None,
    *,
    is_approximate: bool = False,
) -> Said:
    """`value` is that of the formula, whose other arguments are as for `as_mathematics`."""
    decimal = format_rounded(value)
    if not isinstance(value, float):
        formulas = _with_uses(formula, definitions or {}) if formula else ()
        is_exact = not (is_approximate or any(map(_rounds, formulas)))
        if said := _as_short_rational(value, decimal, allow_fraction=is_exact):
            return said
    with suppress(NoNotation):
        text = as_mathematics(formula, values or {}, definitions) if formula else ""
        if _is_worth_saying(text):
            return Said(f"{text} ≈ {decimal}", decimal, True)
    return Said(decimal, decimal, True)


def _is_worth_saying(expression: str) -> bool:
    """Bare digits are the long number over again. Long numbers inside it are no better."""
    fractions = _FRACTION.finditer(re.sub(r"\d*\.\d+", "x", expression))
    return (
        len(expression) <= _LONGEST_EXPRESSION
        and bool(expression.strip("−./0123456789"))
        and not _HALF_WORKED.search(expression)
        and all(len(fraction[0]) <= _LONGEST_FRACTION for fraction in fractions)
    )


def _as_short_rational(x: int | Fraction, rounded: str, *, allow_fraction: bool) -> Said | None:
    text = format_number(x)
    if x.denominator == 1:
        return Said(text, text, False) if abs(x.numerator) < _LONGEST_WHOLE else None
    exact = terminating_decimal(x)
    if exact and len(exact.replace(".", "").lstrip("-0")) > _MOST_DECIMAL_DIGITS:
        exact = None
    # 401/125 came from decimals, while 2/5 and 3/8 more likely came from counting.
    from_decimals = exact and x.denominator % 5 == 0 and x.denominator > 5
    is_short = "/" in text and len(text.lstrip("-")) <= _LONGEST_FRACTION
    if is_short and allow_fraction and not from_decimals:
        return Said(f"{text} = {exact}" if exact else f"{text} ≈ {rounded}", text, False)
    return Said(exact, exact, False) if exact and len(exact) <= 2 * _MOST_DECIMAL_DIGITS else None


def _with_uses(formula: Formula, definitions: Mapping[str, Formula]) -> Iterator[Formula]:
    """The formula, and each definition that it depends on."""
    yield formula
    needed = set(formula.variables)
    for name, definition in reversed(list(definitions.items())):
        if name in needed:
            needed |= definition.variables
            yield definition


def _rounds(formula: Formula) -> bool:
    """Whether it calls `round` or holds a constant such as 1.96, so that no fraction is exact."""
    for node in ast.walk(formula.source.tree):
        match node:
            case ast.Call(func=ast.Name(id="round")):
                return True
            case ast.Constant(value=float()) if (
                formula.source.number(node).as_integer_ratio()[1] > 20
            ):
                return True
    return False
