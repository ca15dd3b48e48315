"""An expression together with how it was written, and the arithmetic that keeps the two in step."""

import math
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction

from quizapp.marking.precision import LastDigit
from quizapp.marking.reading.expression import Expression, Operation, constant
from quizapp.marking.reading.operations import from_digits, function_named
from quizapp.marking.reading.unreadable import shorten
from quizapp.marking.reading.vocabulary import MAGNITUDES, SCALES
from quizapp.solver.numbers import PI, E, Number, power


class Binding(IntEnum):
    """How tightly a term's text holds together, and so where it needs brackets."""

    SUM = 1
    SIGNED = 2
    PRODUCT = 3
    POWER = 4
    ATOM = 5


@dataclass(frozen=True, slots=True)
class Term:
    form: Expression
    text: str
    binding: Binding = Binding.ATOM
    literal: bool = False  # one number, with at most a sign and a scale: -2.5k, 17%, 3 1/2
    decimal: bool = False  # holds a decimal or a percent
    irrational: bool = False  # holds e, π, a root, a log or the like
    percent: bool = False
    share: bool = False  # is written as so many in so many: 18 per 1000
    magnified: bool = False  # holds thousand, million or the like
    converted: bool = False  # was typed in another unit or direction than its value is in
    last_digit: LastDigit | None = None  # of a literal that is written in decimal digits

    @property
    def value(self) -> Number:
        """Only for a term without letters."""
        value = constant(self.form)
        assert value is not None
        return value

    @property
    def is_constant(self) -> bool:
        return constant(self.form) is not None

    @property
    def is_whole_literal(self) -> bool:
        return self.literal and isinstance(self.value, int) and not self.decimal

    def within(self, binding: Binding) -> str:
        """The text, in brackets if it holds together less tightly than `binding`."""
        return self.text if self.binding >= binding else f"({self.text})"


CONSTANTS = {"π": Term(PI, "π", irrational=True), "e": Term(E, "e", irrational=True)}


def numeral(plain: str) -> Term:
    """The term for `1234.5`, `1.5e-6`, `1/2` or `3 1/2`."""
    if "/" in plain:
        *whole, top, bottom = map(from_digits, plain.replace("/", " ").split())
        form = _folded("/", top, bottom)
        form = _folded("+", whole[0], form) if whole else form
        return Term(form, shorten(plain), Binding.SUM if whole else Binding.PRODUCT, literal=True)
    digits, _, exponent = plain.partition("e")
    value = from_digits(digits)
    shown = shorten(f"0{digits}" if digits.startswith(".") else digits)
    is_decimal = not isinstance(value, int)
    term = Term(value, shown, literal=True, decimal=is_decimal, last_digit=LastDigit.of(digits))
    if not exponent:
        return term
    places = from_digits(exponent)
    return scientific(term, Term(power(10, places), f"10^{places}".replace("-", "−")))


def scientific(digits: Term, power_of_ten: Term) -> Term:
    """`7.2 × 10^-8`, which is a decimal rather than a product."""
    term = rescaled(digits, power_of_ten.value, f"{digits.text} × {power_of_ten.text}")
    decimal = digits.decimal or not isinstance(term.value, int)
    return replace(term, binding=Binding.PRODUCT, decimal=decimal)


def negated(term: Term) -> Term:
    text = term.text if term.literal and term.value > 0 else term.within(Binding.PRODUCT)
    binding = Binding.SUM if term.literal and term.binding is Binding.SUM else Binding.SIGNED
    return replace(term, form=_folded("negate", term.form), text=f"−{text}", binding=binding)


def rescaled(term: Term, factor: Number, text: str) -> Term:
    """The same digits, each worth `factor` times as much."""
    last_digit = term.last_digit and term.last_digit.times(abs(Fraction(factor)))
    return replace(term, form=_folded("*", term.form, factor), text=text, last_digit=last_digit)


def scaled(term: Term, word: str) -> Term:
    """`term` followed by `%`, `million`, `thirds` or the like."""
    is_sign = word in "%‰"
    shown = term.text if term.literal else term.within(Binding.ATOM)
    term = rescaled(term, SCALES[word], f"{shown}{word}" if is_sign else f"{shown} {word}")
    return replace(
        term,
        binding=Binding.POWER if is_sign else Binding.SUM,
        decimal=term.decimal or is_sign,
        percent=is_sign,
        magnified=word in MAGNITUDES,
        # 2 thirds and 2 dozen are exact, and not rounded to the nearest third or dozen.
        last_digit=term.last_digit if math.log10(SCALES[word]).is_integer() else None,
    )


def combined(left: Term, sign: str, right: Term) -> Term:
    """The result of one of `+ - * / ^`, or of a function of two values such as C."""
    template, left_binding, right_binding, binding = _OPERATORS.get(
        sign, (sign + "({}, {})", _SUM, _SUM, _ATOM)
    )
    text = template.format(left.within(left_binding), right.within(right_binding))
    return built_from([left, right], _folded(sign, left.form, right.form), text, binding)


def built_from(parts: list[Term], form: Expression, text: str, binding: Binding) -> Term:
    """A term that is only as exact as its parts."""
    return Term(
        form,
        text,
        binding,
        decimal=any(part.decimal for part in parts),
        irrational=any(part.irrational for part in parts) or isinstance(constant(form), float),
        percent=any(part.percent for part in parts),
        magnified=any(part.magnified for part in parts),
    )


def applied(name: str, term: Term) -> Term:
    """A function of one value, or a factorial."""
    form = _folded(name, term.form)
    if name in {"!", "!!"}:
        return built_from([term], form, f"{term.within(Binding.ATOM)}{name}", Binding.POWER)
    text = f"{shorten(name)}({term.text})"
    if name in {"floor", "ceil"}:
        return Term(form, text)
    if name == "abs":
        return built_from([term], form, text, Binding.ATOM)
    return Term(form, text, decimal=term.decimal, irrational=True)


def _folded(name: str, *operands: Expression) -> Operation:
    """An operation, worked out at once if it has no letters."""
    values = [constant(operand) for operand in operands]
    is_constant = all(value is not None for value in values)
    return Operation(name, operands, function_named(name)(*values) if is_constant else None)


_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = Binding
# Sign -> text, and the binding of the left side, the right side and the result.
_OPERATORS = {
    "+": ("{} + {}", _SUM, _PRODUCT, _SUM),
    "-": ("{} − {}", _SUM, _PRODUCT, _SUM),
    "*": ("{} × {}", _SIGNED, _PRODUCT, _PRODUCT),
    "/": ("{}/{}", _SIGNED, _POWER, _PRODUCT),
    "^": ("{}^{}", _ATOM, _ATOM, _POWER),
}
