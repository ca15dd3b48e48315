"""Read a line into its sides: `4/36 = 1/9` has two, which must be forms of one value."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from lark import Token

from quizapp.marking import precision
from quizapp.marking.reading import terms
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.contradictions import TOTAL
from quizapp.marking.reading.conversion import Wording, convert
from quizapp.marking.reading.evaluator import Evaluator
from quizapp.marking.reading.expression import letters_in
from quizapp.marking.reading.grammar import Node, parse
from quizapp.marking.reading.lexer import Line
from quizapp.marking.reading.symbols import undeclared
from quizapp.marking.reading.terms import Term
from quizapp.marking.reading.units import read_measure, unit_named, words_of
from quizapp.marking.reading.unreadable import ONE_VALUE, Unreadable
from quizapp.solver.numbers import FormulaError

_CURRENCY = re.compile(r"(?i)[£€¥₹]|\\\$|(?<![a-z])(?:usd|gbp|eur)(?![a-z])")


class Side(NamedTuple):
    sign: Token | None  # the equals sign or bracket before it
    typed: Term  # before its words are applied
    wording: Wording


class Disagreement(Unreadable):
    may_be_product = False  # as `0.5 (0.3)` is, since the bracket does not restate the value


def currency_in(typed: str) -> str:
    """The currency sign or code in the line. Dollar signs in pairs are LaTeX."""
    if found := _CURRENCY.search(typed):
        return found[0].lower().lstrip("\\")
    _, last, rest = typed.rpartition("$")
    return last if typed.count("$") % 2 or rest[:1].isdecimal() else ""


def read_sides(typed: str, line: Line, asked: Asked, evaluate: Evaluator) -> list[Side]:
    _refuse_range(line.tokens, typed)
    sides, sign = [], None
    for child in parse(line.tokens, typed).children:
        if isinstance(child, Token):
            sign = child
            continue
        parts: list[Any] = child.children
        amount, label, *smaller = *parts, None
        wording = Wording(line.lead_in, currency=currency_in(typed))
        if label is not None:
            wording = wording._replace(label=label.value, position=label.start_pos)
        term = _with_declared_letters(amount, asked, evaluate)
        if len(parts) > 2:
            term = _with_smaller_unit(term, wording, smaller[0], smaller[1], asked)
        sides.append(Side(sign, term, wording))
    return sides


def converted(side: Side, asked: Asked, evaluate: Evaluator) -> Term:
    try:
        if side.typed.is_constant:
            precision.check_size(side.typed.value)
        return convert(side.typed, side.wording, asked, evaluate.conventions)
    except FormulaError as error:
        raise Unreadable(f"That cannot be worked out: {error}.", side.wording.position) from None


def one_value(
    sides: list[Side], typed: str, asked: Asked, evaluate: Evaluator
) -> tuple[Term, bool]:
    """The most exact side in the terms asked for, and whether it is a percent without its sign."""
    if len(sides) == 2 and _is_remark(*sides):
        sides = sides[:1]
    labelled = [side.wording for side in sides if side.wording.position]
    if len(sides) > 1 and len(labelled) <= 1:
        # In `7/3 = 2.33 hours` and `0.25 = 25%`, what follows one side is true of both.
        best = min((side.typed for side in sides), key=_roughness)
        if all(_agrees(side.typed, best, roughly=True) for side in sides):
            percent = any(side.typed.percent for side in sides)
            wording = (labelled or [sides[0].wording])[0]
            sides = [Side(s.sign, replace(s.typed, percent=percent), wording) for s in sides]
    written = [converted(side, asked, evaluate) for side in sides]
    values = list(map(_with_implied_percent, written)) if asked.kind == "probability" else written
    graded = min(values, key=_roughness)
    if signs := [side.sign for side in sides if side.sign is not None]:
        _check_agreement(values, graded, signs, typed)
    return graded, all(graded is not term for term in written)


def _is_remark(first: Side, second: Side) -> bool:
    """Whether the bracket is a figure of another scope, as in `8146 per arm (16292 in total)`."""
    is_aside = second.sign is not None and second.sign.type == "ASIDE"
    scopes = [
        "total" if TOTAL.search(label) else "each" if read_measure(words_of(label)).per else ""
        for label in (first.wording.label, second.wording.label)
    ]
    return is_aside and set(scopes) == {"total", "each"}


def _with_declared_letters(amount: Node, asked: Asked, evaluate: Evaluator) -> Term:
    with evaluate.calculator.budget:
        term = evaluate(amount)
    if stray := letters_in(term.form) - set(asked.symbols):
        *_, last = amount.scan_values(lambda token: token in stray)
        raise undeclared(last.value, asked.symbols, last.start_pos or 0)
    return term


def _with_smaller_unit(term: Term, wording: Wording, number: Any, label: Any, asked: Asked) -> Term:
    """`2 min 30 s` as 2.5 of its first unit."""
    large, small = (
        unit_named(" ".join(words_of(text)).removesuffix(" and"), asked.dimensions)
        for text in (wording.label, label.value or asked.unit.lower())
    )
    is_whole = term.is_whole_literal and term.value >= 0 and len(number) < 10
    if large and small and is_whole and {large.dimension, small.dimension} <= asked.dimensions:
        share = Fraction(small.size) / Fraction(large.size)
        part = terms.rescaled(terms.numeral(number.value), share, "")
        if large.dimension == small.dimension and share < 1 and part.value < 1:
            total = terms.combined(term, "+", part)
            text = f"{term.text} + {number}/{1 / share}"
            return replace(total, text=text, decimal=True, last_digit=part.last_digit)
    raise Unreadable("Give one number, and put any words last.", number.start_pos)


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
    is_bare = term.literal and not (term.percent or term.converted)
    return terms.scaled(term, "%") if is_bare and 1 < term.value <= 100 else term


def _is_rounded_form(term: Term) -> bool:
    return term.literal and (term.decimal or term.is_whole_literal or term.converted)


def _roughness(term: Term) -> tuple[int, float]:
    """Orders the sides of `a = b`: exact expressions first, and short decimals last."""
    if not _is_rounded_form(term):
        return int(term.decimal), 0
    digits = precision.significant_digits(Fraction(term.value))
    return 2, -(float("inf") if digits is None else digits)


def _check_agreement(sides: list[Term], graded: Term, signs: list[Token], typed: str) -> None:
    roughly = any(sign.type == "ROUGHLY" for sign in signs)
    for index, side in enumerate(sides):
        sign = signs[max(index - 1, 0)]
        position = sign.start_pos or 0
        is_bare_aside = sign.type == "ASIDE" and typed[position + 1 :].lstrip()[0] in "-.0123456789"
        # `0.5 (0.5)` and `(1/2) (1/2)` say nothing twice: they multiply.
        repeats = is_bare_aside and index > 0 and side.text == sides[index - 1].text
        if repeats or not _agrees(side, graded, roughly):
            first, second = (side, graded) if side is not graded else (graded, sides[0])
            error = Disagreement(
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
    last = side.last_digit or precision.last_digit_of(value)
    is_rounded = precision.digits_before_zeros(value, truth, last)
    if is_rounded or precision.cut_digits(value, truth, last) >= 2:
        return True
    is_near = abs(value - truth) <= (precision.NOT_FAR if roughly else precision.NEAR) * abs(truth)
    return is_near and not (side.is_whole_literal and isinstance(graded.value, int))
