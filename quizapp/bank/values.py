"""Parameter values and keys as authors write them."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from quizapp.bank.expression import Expression
from quizapp.bank.faults import Place, ProblemError
from quizapp.solver.formula.formula import Formula
from quizapp.solver.numbers import FormulaError, Number, Value, divide

_DECIMAL = re.compile(r"[-+]?\d{0,30}\.?\d{1,30}")
_TRUTHS = {"true": True, "false": False}


class Param(NamedTuple):
    value: Value
    text: str  # as it was written, which is how a question shows it


class Quantity:
    """A key or a trap. Without parameters, it may be written as in the answer box."""

    def __init__(self, text: str, place: Place, known: Collection[str]) -> None:
        self._place = place
        self._source: Expression | Number = (
            Expression(text, place, known) if mentions(text, known) else read_constant(text, place)
        )
        self.names = self._source.names if isinstance(self._source, Expression) else frozenset()

    def evaluate(self, scope: Mapping[str, Value]) -> Number:
        if isinstance(self._source, Expression):
            return as_number(self._source.evaluate(scope), self._place)
        return self._source


def is_number(value: object) -> bool:
    return isinstance(value, int | Fraction | float) and not isinstance(value, bool)


def as_number(value: Value, place: Place) -> Number:
    if isinstance(value, bool | str | tuple):
        what = {bool: "true or false", str: "a word", tuple: "a list"}[type(value)]
        raise ProblemError(
            place, f"this gives {what}, not a number", "Write a formula for the value."
        )
    return value


def as_float(value: Number) -> float:
    """For a plot, where a number too large for a float may as well be very large."""
    return float(min(max(value, -1e300), 1e300))


def read_param(written: Any, place: Place) -> Param:
    """A number where the text is one, and otherwise a word; a list holds either."""
    if isinstance(written, dict):
        raise ProblemError(place, "a parameter cannot be a mapping", "Give a value or a list.")
    if isinstance(written, list):
        items = [read_param(item, (*place, index)) for index, item in enumerate(written)]
        return Param(tuple(item.value for item in items), ", ".join(item.text for item in items))
    text = str(written).strip()
    if text.lower() in _TRUTHS:
        return Param(_TRUTHS[text.lower()], text)
    number = _number_in(text)
    return Param(text if number is None else number, text)


def _number_in(text: str) -> Number | None:
    if _DECIMAL.fullmatch(text):
        return divide(Fraction(text), 1)
    if text.endswith("%"):
        percent = _number_in(text.removesuffix("%").strip())
        return None if percent is None else divide(percent, 100)
    if not re.search(r"\d", text):
        return None
    try:
        return as_number(Formula(text).evaluate({}), ())
    except (FormulaError, ProblemError):
        return None


def mentions(text: str, names: Collection[str]) -> bool:
    return any(word in names for word in re.findall(r"[^\W\d]\w*", text))


def read_constant(text: str, place: Place) -> Number:
    """A key without parameters: a formula, or else anything the answer box reads in one way."""
    try:
        return as_number(Formula(text).evaluate({}), place)
    except (FormulaError, ProblemError) as error:
        as_formula = str(error)

    from quizapp.marking.reading.reader import Unreadable, read_key

    try:
        return read_key(text.strip())
    except Unreadable as error:
        is_formula = re.search(r"[A-Za-z_]{2}|^[A-Za-z]", text) and "\\" not in text
        cause = as_formula if is_formula else error.message
        raise ProblemError(
            place, cause, "Write one value, such as 1/6 or 25%, or a formula over `params`."
        ) from None
