"""Read a whole typed line as one value or one formula, or not at all."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import combinations, islice, takewhile
from typing import TypeVar

from lark import Token

from quizapp.marking import precision
from quizapp.marking.precision import LastDigit
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.evaluator import Evaluator
from quizapp.marking.reading.expression import Calculator, Expression, Point
from quizapp.marking.reading.lexer import tokenise
from quizapp.marking.reading.sides import (
    Disagreement,
    converted,
    currency_in,
    one_value,
    read_sides,
)
from quizapp.marking.reading.units import unit_named
from quizapp.marking.reading.unreadable import NotAllowed, Unreadable
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import MAX_DIGITS, Number, multiply

__all__ = [
    "Reading",
    "TypedFormula",
    "Unreadable",
    "check_length",
    "prepare",
    "read",
    "read_as_asked",
    "read_formula",
    "read_key",
    "unit_in",
]

MAX_CHARACTERS = 500  # apart from digits, of which an exact answer may need many
MAX_LENGTH = 2 * MAX_DIGITS + MAX_CHARACTERS
MAX_OTHER_READINGS = 8

_LONGEST_SHOWN = 10**20
_DIGIT = re.compile("[0-9]+")
# Second readings that earn a learner another try, but that no author would mean.
_FAR_FETCHED = {Ambiguity.POINT, Ambiguity.EXPONENT, Ambiguity.PERCENT_UNIT}
_FRACTION = re.compile(r"(\d{1,99}) (?:/|in) (\d{1,99})|/ (\d{1,99}) (\d{1,99})")  # or \frac

_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Reading:
    """What a line was taken to mean."""

    value: Number
    written: str  # the line in standard notation
    approximate: bool  # holds a decimal, a percent or something irrational
    whole: bool  # is one whole number
    last_digit: LastDigit | None  # None for an exact expression, or a decimal that never ends
    percent: bool  # holds a percent sign
    implied_percent: bool
    is_final: bool  # is a finished number, with no arithmetic left in it
    unit: str  # the question's, if the value was converted to it
    typed: str
    asked: Asked
    ambiguities: dict[Ambiguity, int]  # and where each was met
    calculator: Calculator

    @property
    def echo(self) -> str:
        """The line and its value, as in `1 − (5/6)^4 = 671/1296 ≈ 0.5177`."""
        forms = {text.replace("-", "−"): sign for sign, text in self._forms()}
        forms.pop(self.written, None)
        shown = [self.written, *(f"{sign} {text}" for text, sign in forms.items()), self.unit]
        return " ".join(filter(None, shown))

    def others(self) -> Iterator[tuple[Ambiguity, "Reading"]]:
        """What else the line could mean, each with the ambiguity that allows it."""
        return _other_readings(
            partial(_read, self.typed, self.asked), self.ambiguities, self.calculator
        )

    def without_implied_percent(self) -> "Reading":
        """The reading of the number as it was typed, in which a bare 6 is 6 rather than 6%."""
        if not self.implied_percent:
            return self
        last_digit = self.last_digit and self.last_digit.times(Fraction(100))
        value = multiply(self.value, 100)
        return replace(self, value=value, last_digit=last_digit, implied_percent=False)

    def _forms(self) -> Iterator[tuple[str, str]]:
        value = self.value
        if isinstance(value, float):
            yield "≈", format_decimal(value)
            return
        is_short = max(abs(value.numerator), value.denominator) < _LONGEST_SHOWN
        if is_short and (value.denominator == 1 or not self.approximate):
            yield "=", format_exact(value)
        if not is_short or value.denominator != 1:
            digits = precision.significant_digits(Fraction(value))
            if digits and digits <= (20 if self.approximate else 6):
                yield "=", format_decimal(value, digits)
            else:
                yield "≈", format_decimal(value)


@dataclass(frozen=True)
class TypedFormula:
    """A formula, parsed once. All its evaluations share one limit on work."""

    echo: str  # the line in standard notation
    forms: tuple[Expression, ...]  # more than one where it was given as `a = b`
    has_decimals: bool
    typed: str
    asked: Asked
    ambiguities: dict[Ambiguity, int]
    calculator: Calculator

    def at(self, point: Point) -> Number:
        """Raises FormulaError where it has no value, and Unreadable where its forms differ."""
        with self.calculator.budget:
            first, *others = (self.calculator.value(form, point) for form in self.forms)
        if not all(precision.equal(other, first) for other in others):
            raise Unreadable("The sides of that are not equal. Give just the one you mean.", 0)
        return first

    def others(self) -> Iterator[tuple[Ambiguity, "TypedFormula"]]:
        """What else the line could mean, each with the ambiguity that allows it."""
        read_with = partial(_read_formula, self.typed, self.asked)
        return _other_readings(read_with, self.ambiguities, self.calculator)


def prepare() -> None:
    """Build the parser now, so that the first key press does not wait for it."""
    read("1", "number")


def read(
    typed: str, kind: str, unit: str = "", question: str = "", *, final_only: bool = False
) -> Reading:
    """The usual reading of `typed` as a number, probability or count, in `unit`.

    Raises Unreadable, and with `final_only` does so for any arithmetic.
    """
    reading = read_as_asked(typed, Asked(kind, unit, question), Calculator())
    if final_only and not reading.is_final:
        raise NotAllowed("Work it out, and give the final number or a fraction in lowest terms.", 0)
    return reading


def read_as_asked(typed: str, asked: Asked, calculator: Calculator) -> Reading:
    check_length(typed)
    try:
        return _read(typed, asked, Evaluator(Conventions(), calculator))
    except Disagreement as error:
        if not error.may_be_product:
            raise
    product = _read(typed, asked, Evaluator(Conventions(frozenset({Ambiguity.ASIDE})), calculator))
    del product.ambiguities[Ambiguity.ASIDE]
    return product


def read_formula(
    typed: str, symbols: Collection[str], unit: str = "", question: str = ""
) -> TypedFormula:
    """The usual reading of `typed` as a formula in `symbols`. Raises Unreadable."""
    check_length(typed)
    asked = Asked("number", unit, question, tuple(symbols))
    return _read_formula(typed, asked, Evaluator(Conventions(), Calculator()))


def read_key(text: str, unit: str = "") -> Number:
    """The value of a key written as in the answer box. Two readings raise Unreadable."""
    usual = read(text, "number", unit)
    plausible = {a: position for a, position in usual.ambiguities.items() if a not in _FAR_FETCHED}
    for ambiguity, other in replace(usual, ambiguities=plausible).others():
        if not precision.equal(other.value, usual.value):
            raise Unreadable(f"That has two readings. {ambiguity.value}", plausible[ambiguity])
    return usual.value


def unit_in(text: str) -> str:
    """The unit that a key such as `250 ms` or `$3.50` is written with. Raises Unreadable."""
    check_length(text)
    tokens = tokenise(text, Asked(), Conventions()).tokens
    if tokens and tokens[-1].type == "LABEL":
        return text[tokens[-1].start_pos : tokens[-1].end_pos].strip("() ")
    currency = unit_named(currency_in(text))
    return currency.name if currency else ""


def check_length(typed: str) -> None:
    if len(typed) > MAX_LENGTH or len(_DIGIT.sub("", typed)) > MAX_CHARACTERS:
        raise Unreadable(f"That is too long. Keep to {MAX_CHARACTERS} characters.", MAX_CHARACTERS)


def _other_readings(
    read_with: Callable[[Evaluator], _Read], met: Iterable[Ambiguity], calculator: Calculator
) -> Iterator[tuple[Ambiguity, _Read]]:
    choices = (choice for size in (1, 2) for choice in combinations(list(met), size))
    for choice in islice(choices, MAX_OTHER_READINGS):
        if calculator.budget.left < 0:
            return
        with suppress(Unreadable):
            yield choice[0], read_with(Evaluator(Conventions(frozenset(choice)), calculator))


def _read(typed: str, asked: Asked, evaluate: Evaluator) -> Reading:
    line = tokenise(typed, asked, evaluate.conventions)
    sides = read_sides(typed, line, asked, evaluate)
    term, implied_percent = one_value(sides, typed, asked, evaluate)
    approximate, last_digit = term.decimal or term.irrational, term.last_digit
    if last_digit is None and (approximate or term.is_whole_literal):
        last_digit = precision.last_digit_of(precision.exact(term.value))
    return Reading(
        term.value,
        term.text,
        approximate=approximate,
        whole=term.is_whole_literal
        or (term.literal and bool(term.last_digit) and not term.decimal),
        last_digit=last_digit,
        percent=term.percent and not implied_percent,
        implied_percent=implied_percent,
        is_final=all(side.typed.literal for side in sides) or _is_lowest_fraction(line.tokens),
        unit=asked.unit if term.converted else "",
        typed=typed,
        asked=asked,
        ambiguities=evaluate.conventions.met,
        calculator=evaluate.calculator,
    )


def _read_formula(typed: str, asked: Asked, evaluate: Evaluator) -> TypedFormula:
    sides = read_sides(typed, tokenise(typed, asked, evaluate.conventions), asked, evaluate)
    # What follows ≈ is only a remark, as in n H_n ≈ n ln n.
    exact = takewhile(lambda side: side.sign is None or side.sign.type != "ROUGHLY", sides)
    forms = [converted(side, asked, evaluate) for side in exact]
    return TypedFormula(
        " = ".join(term.text for term in forms),
        tuple(term.form for term in forms),
        any(term.decimal for term in forms),
        typed,
        asked,
        evaluate.conventions.met,
        evaluate.calculator,
    )


def _is_lowest_fraction(tokens: list[Token]) -> bool:
    core = [token for token in tokens if token.type not in {"LABEL", "OPEN", "CLOSE"}]
    text = " ".join(core).removeprefix("- ")
    if not (match := _FRACTION.fullmatch(text)):
        return False
    top, bottom = (int(digits) for digits in match.groups() if digits)
    return bottom > 1 and math.gcd(top, bottom) == 1
