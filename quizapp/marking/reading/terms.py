"""A value together with how it was written, and the arithmetic that keeps the two in step."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction

from quizapp.marking.reading.unreadable import shorten
from quizapp.marking.reading.vocabulary import SCALES
from quizapp.solver.library import elementary
from quizapp.solver.library.distributions import normal_cdf, normal_pdf
from quizapp.solver.numbers import (
    Number,
    add,
    checked,
    divide,
    expect_digits,
    multiply,
    power,
    subtract,
)


class Binding(IntEnum):
    """How tightly a term's text holds together, and so where it needs brackets."""

    SUM = 1
    SIGNED = 2
    PRODUCT = 3
    POWER = 4
    ATOM = 5


@dataclass(frozen=True, slots=True)
class Term:
    value: Number
    text: str
    binding: Binding = Binding.ATOM
    literal: bool = False  # one number, with at most a sign and a scale: -2.5k, 17%, 3 1/2
    decimal: bool = False  # holds a decimal or a percent
    irrational: bool = False  # holds e, π, a root, a log or the like
    percent: bool = False

    @property
    def is_whole_literal(self) -> bool:
        return self.literal and isinstance(self.value, int) and not self.decimal

    def within(self, binding: Binding) -> str:
        """The text, in brackets if it holds together less tightly than `binding`."""
        return self.text if self.binding >= binding else f"({self.text})"


CONSTANTS = {"π": Term(math.pi, "π", irrational=True), "e": Term(math.e, "e", irrational=True)}


def numeral(plain: str) -> Term:
    """The term for `1234.5`, `1.5e-6`, `1/2` or `3 1/2`."""
    if "/" in plain:
        *whole, top, bottom = map(_decimal, plain.replace("/", " ").split())
        value = add(sum(whole), divide(top, bottom))
        return Term(value, shorten(plain), Binding.SUM if whole else Binding.PRODUCT, literal=True)
    digits, _, exponent = plain.partition("e")
    value = _decimal(digits)
    shown = shorten(f"0{digits}" if digits.startswith(".") else digits)
    term = Term(value, shown, literal=True, decimal=not isinstance(value, int))
    if not exponent:
        return term
    places = _decimal(exponent)
    return scientific(term, Term(power(10, places), f"10^{places}".replace("-", "−")))


def scientific(digits: Term, power_of_ten: Term) -> Term:
    """`7.2 × 10^-8`, which is a decimal rather than a product."""
    value = multiply(digits.value, power_of_ten.value)
    text = f"{digits.text} × {power_of_ten.text}"
    decimal = digits.decimal or not isinstance(value, int)
    return replace(digits, value=value, text=text, binding=Binding.PRODUCT, decimal=decimal)


def negated(term: Term) -> Term:
    text = term.text if term.literal and term.value > 0 else term.within(Binding.PRODUCT)
    binding = Binding.SUM if term.literal and term.binding is Binding.SUM else Binding.SIGNED
    return replace(term, value=-term.value, text=f"−{text}", binding=binding)


def scaled(term: Term, word: str) -> Term:
    """`term` followed by `%`, `million`, `thirds` or the like."""
    is_sign = word in "%‰"
    shown = term.text if term.literal else term.within(Binding.ATOM)
    return replace(
        term,
        value=multiply(term.value, SCALES[word]),
        text=f"{shown}{word}" if is_sign else f"{shown} {word}",
        binding=Binding.POWER if is_sign else Binding.SUM,
        decimal=term.decimal or is_sign,
        percent=is_sign,
    )


def combined(left: Term, sign: str, right: Term) -> Term:
    """The result of one of `+ - * / ^`, or of C or P for combinations and permutations."""
    operation, template, left_binding, right_binding, binding = _OPERATORS[sign]
    value = operation(left.value, right.value)
    return Term(
        value,
        template.format(left.within(left_binding), right.within(right_binding)),
        binding,
        decimal=left.decimal or right.decimal,
        irrational=left.irrational or right.irrational or isinstance(value, float),
        percent=left.percent or right.percent,
    )


def factorial(term: Term) -> Term:
    value = elementary.factorial(term.value)
    text = f"{term.within(Binding.ATOM)}!"
    return replace(term, value=value, text=text, binding=Binding.POWER, literal=False)


def applied(name: str, term: Term) -> Term:
    """A function of one value. `log7` and `root3` carry their base or index in the name."""
    if name == "!":
        return factorial(term)
    if name in _FUNCTIONS:
        value = _FUNCTIONS[name](term.value)
    elif name.startswith("log"):
        value = elementary.log(term.value, _decimal(name.removeprefix("log")))
    else:
        value = power(term.value, divide(1, _decimal(name.removeprefix("root"))))
    return Term(value, f"{shorten(name)}({term.text})", decimal=term.decimal, irrational=True)


def _decimal(digits: str) -> Number:
    expect_digits(len(digits))
    return checked(Fraction(Decimal(digits)))


def _circular(function: Callable[[Number], Number]) -> Callable[[Number], Number]:
    def at(angle: Number) -> Number:
        value = function(angle)
        # π is rounded, so sin(π) would otherwise be 1e-16.
        return 0 if -1e-14 < value < 1e-14 and not -1 < angle < 1 else value

    return at


def _phi(z: Number) -> Number:
    # A float this near 1 has no room for the tail, which is all that 1 − Φ(z) leaves.
    return subtract(1, Fraction(normal_cdf(-z))) if z > 7 else normal_cdf(z)


# Nothing here answers a question outright, as the solver's harmonic or derangements would.
_FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "√": elementary.sqrt,
    "exp": elementary.exp,
    "ln": elementary.log,
    "Φ": _phi,
    "φ": normal_pdf,
    "sin": _circular(elementary.sin),
    "cos": _circular(elementary.cos),
    "tan": _circular(elementary.tan),
    "arcsin": elementary.asin,
    "arccos": elementary.acos,
    "arctan": elementary.atan,
}

_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = Binding
# Sign -> operation, text, and the binding of the left side, the right side and the result.
_OPERATORS: dict[str, tuple[Callable[[Number, Number], Number], str, Binding, Binding, Binding]] = {
    "+": (add, "{} + {}", _SUM, _PRODUCT, _SUM),
    "-": (subtract, "{} − {}", _SUM, _PRODUCT, _SUM),
    "*": (multiply, "{} × {}", _SIGNED, _PRODUCT, _PRODUCT),
    "/": (divide, "{}/{}", _SIGNED, _POWER, _PRODUCT),
    "^": (power, "{}^{}", _ATOM, _ATOM, _POWER),
    "C": (elementary.comb, "C({}, {})", _SUM, _SUM, _ATOM),
    "P": (elementary.perm, "P({}, {})", _SUM, _SUM, _ATOM),
}
