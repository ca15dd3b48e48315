"""Read a whole typed line as one value, or not at all."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, islice

from lark import Token

from quizapp.marking import precision
from quizapp.marking.reading import terms
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.evaluator import MAX_WORK, Evaluator
from quizapp.marking.reading.grammar import parse
from quizapp.marking.reading.lexer import tokenise
from quizapp.marking.reading.terms import Term
from quizapp.marking.reading.unreadable import ONE_VALUE, Unreadable
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import MAX_DIGITS, Number, multiply

__all__ = ["Reading", "Unreadable", "other_readings", "prepare", "read", "read_key"]

MAX_CHARACTERS = 500  # apart from digits, of which an exact answer may need many
MAX_LENGTH = 2 * MAX_DIGITS + MAX_CHARACTERS
MAX_OTHER_READINGS = 8

_LONGEST_SHOWN = 10**20
_DIGIT = re.compile("[0-9]+")
# Second readings that earn a learner another try, but that no author would mean.
_FAR_FETCHED = {Ambiguity.POINT, Ambiguity.EXPONENT, Ambiguity.PERCENT_UNIT}


@dataclass(frozen=True)
class Reading:
    """What a line was taken to mean."""

    value: Number
    written: str  # the line in standard notation
    approximate: bool  # holds a decimal, a percent or something irrational
    whole: bool  # is one whole number
    implied_percent: bool
    ambiguities: dict[Ambiguity, int]  # and where each was met
    work: float  # digits handled, towards MAX_WORK

    @property
    def echo(self) -> str:
        """The line and its value, as in `1 − (5/6)^4 = 671/1296 ≈ 0.5177`."""
        forms = {text.replace("-", "−"): sign for sign, text in self._forms()}
        forms.pop(self.written, None)
        return " ".join([self.written, *(f"{sign} {text}" for text, sign in forms.items())])

    def without_implied_percent(self) -> "Reading":
        """The reading of the number as it was typed, in which a bare 6 is 6 rather than 6%."""
        if not self.implied_percent:
            return self
        return replace(self, value=multiply(self.value, 100), implied_percent=False)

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


def prepare() -> None:
    """Build the parser now, so that the first key press does not wait for it."""
    read("1", "number")


def read(typed: str, kind: str) -> Reading:
    """The usual reading of `typed` as a number, probability or count. Raises Unreadable."""
    if len(typed) > MAX_LENGTH or len(_DIGIT.sub("", typed)) > MAX_CHARACTERS:
        raise Unreadable(f"That is too long. Keep to {MAX_CHARACTERS} characters.", MAX_CHARACTERS)
    try:
        return _read(typed, kind, Evaluator(Conventions()))
    except _Disagreement as error:
        if not error.may_be_product:
            raise
    product = _read(typed, kind, Evaluator(Conventions(frozenset({Ambiguity.ASIDE}))))
    del product.ambiguities[Ambiguity.ASIDE]
    return product


def other_readings(typed: str, kind: str, usual: Reading) -> Iterator[tuple[Ambiguity, Reading]]:
    """What else `typed` could mean, each with the ambiguity that allows it."""
    met = [
        ambiguity
        for ambiguity in usual.ambiguities
        if ambiguity is not Ambiguity.PERCENT_UNIT or kind != "probability"
    ]
    choices = (choice for size in (1, 2) for choice in combinations(met, size))
    work = usual.work
    for choice in islice(choices, MAX_OTHER_READINGS):
        if work + usual.work > MAX_WORK:
            return
        evaluate = Evaluator(Conventions(frozenset(choice)), work)
        with suppress(Unreadable):
            yield choice[0], _read(typed, kind, evaluate)
        work = evaluate.work


def read_key(text: str) -> Number:
    """The value of a key written as in the answer box. Two readings raise Unreadable."""
    usual = read(text, "number")
    plausible = {a: position for a, position in usual.ambiguities.items() if a not in _FAR_FETCHED}
    for ambiguity, other in other_readings(text, "number", replace(usual, ambiguities=plausible)):
        if not precision.equal(other.value, usual.value):
            raise Unreadable(f"That has two readings. {ambiguity.value}", plausible[ambiguity])
    return usual.value


class _Disagreement(Unreadable):
    may_be_product = False  # as `0.5 (0.3)` is, since the bracket does not restate the value


def _read(typed: str, kind: str, evaluate: Evaluator) -> Reading:
    tokens = tokenise(typed, evaluate.conventions)
    _refuse_range(tokens, typed)
    children = parse(tokens, typed).children
    signs = [child for child in children if isinstance(child, Token) and child.type != "CLOSE"]
    written = [evaluate(child) for child in children if not isinstance(child, Token)]
    sides = [_with_implied_percent(side) if kind == "probability" else side for side in written]
    graded = min(sides, key=_roughness)
    if signs:
        _check_sides(sides, graded, signs, typed)
    return Reading(
        graded.value,
        graded.text,
        approximate=graded.decimal or graded.irrational,
        whole=graded.is_whole_literal,
        implied_percent=all(graded is not side for side in written),
        ambiguities=evaluate.conventions.met,
        work=evaluate.work,
    )


def _refuse_range(tokens: list[Token], typed: str) -> None:
    """`22-23` and `10-20%` are ranges, while `22 - 23` and `1-0.95` are differences."""
    kinds = [token.type for token in tokens if token.type not in {"SCALE", "LABEL"}]
    if kinds != ["NUMBER", "MINUS", "NUMBER"]:
        return
    low, dash, high = (token for token in tokens if token.type not in {"SCALE", "LABEL"})
    position = dash.start_pos or 0
    if "/" in low + high or typed[position - 1] == " " or typed[position].isalpha():
        return
    from_one = low == "1" and tokens[1] is dash and tokens[-1] == "%"
    if float(low) <= float(high) and not from_one:
        raise Unreadable(f"{ONE_VALUE} To subtract, put spaces round the minus sign.", position)


def _with_implied_percent(term: Term) -> Term:
    is_bare = term.literal and not term.percent
    return terms.scaled(term, "%") if is_bare and 1 < term.value <= 100 else term


def _is_rounded_form(term: Term) -> bool:
    return term.literal and (term.decimal or term.is_whole_literal)


def _roughness(term: Term) -> tuple[int, float]:
    """Orders the sides of `a = b`: exact expressions first, and short decimals last."""
    if not _is_rounded_form(term):
        return int(term.decimal), 0
    digits = precision.significant_digits(Fraction(term.value))
    return 2, -(float("inf") if digits is None else digits)


def _check_sides(sides: list[Term], graded: Term, signs: list[Token], typed: str) -> None:
    roughly = any(sign.type == "ROUGHLY" for sign in signs)
    for index, side in enumerate(sides):
        sign = signs[max(index - 1, 0)]
        position = sign.start_pos or 0
        is_bare_aside = sign.type == "ASIDE" and typed[position + 1 :].lstrip()[0] in "-.0123456789"
        # `0.5 (0.5)` and `(1/2) (1/2)` say nothing twice: they multiply.
        repeats = is_bare_aside and index > 0 and side.text == sides[index - 1].text
        if repeats or not _agrees(side, graded, roughly):
            first, second = (side, graded) if side is not graded else (graded, sides[0])
            error = _Disagreement(
                f"{first.text} is not {second.text}. Give just the one that you mean.", position
            )
            error.may_be_product = is_bare_aside
            raise error


def _agrees(side: Term, graded: Term, roughly: bool) -> bool:
    if precision.equal(side.value, graded.value):
        return True
    if not (roughly or _is_rounded_form(side) or side.decimal or side.irrational):
        return False
    value, truth = precision.exact(side.value), precision.exact(graded.value)
    if precision.rounded_digits(value, truth) or precision.cut_digits(value, truth) >= 2:
        return True
    is_near = abs(value - truth) <= (precision.NOT_FAR if roughly else precision.NEAR) * abs(truth)
    return is_near and not (side.is_whole_literal and isinstance(graded.value, int))
