"""Parameter values and keys as authors write them."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from quizapp.bank.expression import Expression, compiled
from quizapp.bank.faults import Place, ProblemError, UnknownName
from quizapp.solver.formula.formula import Formula
from quizapp.solver.library.functions import CONSTANTS
from quizapp.solver.numbers import FormulaError, Number, Value, divide

_DECIMAL = re.compile(r"[-+]?\d{0,30}\.?\d{1,30}")
_DECIMAL_FROM_ONE_TO_TEN = re.compile(r"[1-9]\.\d{1,30}")
_WORD = r"(?!(?:if|else|for|in|and|or|not)\b)[^\W\d_]+"
_TWO_WORDS = re.compile(rf"\b{_WORD}\s+{_WORD}\b")
_NAME = re.compile(r"[^\W\d]\w*")
_TRUTHS = {"true": True, "false": False}


class Param(NamedTuple):
    value: Value
    text: str  # as it was written, which is how a question shows it

    @property
    def is_rounded_constant(self) -> bool:
        """Whether it is written like a value from a table: 1.96 or 2.262, but not 1.25 or 0.01."""
        is_decimal = _DECIMAL_FROM_ONE_TO_TEN.fullmatch(self.text)
        return bool(is_decimal) and Fraction(self.text).denominator > 20


class Quantity:
    """A key or a trap. Without parameters, it may be written as in the answer box."""

    def __init__(self, text: str, place: Place, known: Collection[str], unit: str = "") -> None:
        self._text = text
        self._place = place
        self.expression = Expression(text, place, known) if mentions(text, known) else None
        self._constant = 0 if self.expression else read_constant(text, place, unit)
        self.names = self.expression.names if self.expression else frozenset()

    @cached_property
    def formula(self) -> Formula | None:
        """None if it is written as in the answer box."""
        if self.expression:
            return self.expression.formula
        try:
            formula = Formula(self._text)
            formula.evaluate({})
        except FormulaError:
            return None
        return formula

    def evaluate(self, scope: Mapping[str, Value]) -> Number:
        if self.expression:
            return as_number(self.expression.evaluate(scope), self._place)
        return self._constant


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
        return _decimal(text)
    if text.endswith("%"):
        percent = _number_in(text.removesuffix("%").strip())
        return None if percent is None else divide(percent, 100)
    if not re.search(r"\d", text):
        return None
    try:
        return as_number(compiled(text).evaluate({}), ())
    except (FormulaError, ProblemError):
        return None


@lru_cache(maxsize=1024)
def _decimal(text: str) -> Number:
    value = Fraction(text)
    return value.numerator if value.denominator == 1 else value


def mentions(text: str, names: Collection[str]) -> bool:
    return any(word in names for word in _NAME.findall(text))


def is_worded(text: str) -> bool:
    """Whether an answer is a phrase: it starts with no digit, and has two words side by side."""
    return not text.lstrip()[:1].isdigit() and bool(_TWO_WORDS.search(text))


def read_constant(text: str, place: Place, unit: str = "") -> Number:
    """A key without parameters: a formula, or else anything the answer box reads in one way."""
    has_names = False
    try:
        formula = compiled(text)
        has_names = bool(formula.variables - CONSTANTS.keys())
        return as_number(formula.evaluate({}), place)
    except (FormulaError, ProblemError) as error:
        as_formula = str(error)

    from quizapp.marking.reading.reader import Unreadable, read_key

    try:
        return read_key(text.strip(), unit)
    except Unreadable as error:
        is_formula = re.search(r"[A-Za-z_]{2}|^[A-Za-z]", text) and "\\" not in text
        cause = as_formula if is_formula else error.message
        raise (UnknownName if has_names else ProblemError)(
            place, cause, "Write one value, such as 1/6 or 25%, or a formula over `params`."
        ) from None
