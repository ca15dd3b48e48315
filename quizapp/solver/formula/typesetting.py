"""Pieces of printed mathematics, joined with only the brackets and signs that they need.

The answer reader must read the text back in just one way, so 1/(2n) and √(2n) keep their brackets.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from fractions import Fraction

from quizapp.solver.display import format_exact, terminating_decimal

Rational = int | Fraction

_SUBSCRIPTS = dict(zip("0123456789n", "₀₁₂₃₄₅₆₇₈₉ₙ", strict=True))
_SUPERSCRIPTS: dict[Rational | None, str] = {2: "²", 3: "³"}
_ENDS_OPEN = re.compile(r"(\^|√)[\w.]+$")  # a factor straight after would seem to join it


class Binding(IntEnum):
    """How tightly a piece holds together, and so where it needs brackets."""

    SERIES = auto()
    SUM = auto()
    QUOTIENT = auto()
    PRODUCT = auto()
    POWER = auto()
    ATOM = auto()


@dataclass(frozen=True)
class Piece:
    text: str
    binding: Binding = Binding.ATOM
    number: Rational | None = None  # its value, if it is a plain number
    # If it ends by adding a number: what comes before that, and the number.
    shifted: tuple["Piece", Rational] | None = None
    negated: "Piece | None" = None  # x, if it is −x

    def within(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def number(x: Rational) -> Piece:
    if x < 0:
        return replace(negative(number(-x)), number=x)
    is_decimal = x.denominator % 5 == 0 and x.denominator > 5
    text = (is_decimal and terminating_decimal(x)) or format_exact(x)
    return Piece(text, Binding.QUOTIENT if "/" in text else Binding.ATOM, x)


def negative(x: Piece) -> Piece:
    return Piece(f"−{x.within(Binding.QUOTIENT)}", Binding.SUM, negated=x)


def plus(a: Piece, b: Piece) -> Piece:
    if b.number is None:
        right = b.within(Binding.QUOTIENT if b.text[0] == "−" else Binding.SUM)
        return b if a.number == 0 else Piece(f"{a.within(Binding.SUM)} + {right}", Binding.SUM)
    if a.number is not None:
        return number(a.number + b.number)
    base, earlier = a.shifted or (a, 0)
    if not (shift := earlier + b.number):
        return base
    text = (
        f"{base.within(Binding.SUM)} {'+' if shift > 0 else '−'} {number(max(shift, -shift)).text}"
    )
    return Piece(text, Binding.SUM, shifted=(base, shift))


def minus(a: Piece, b: Piece) -> Piece:
    if b.number is not None:
        return plus(a, number(-b.number))
    if a.number == 0:
        return negative(b)
    return Piece(f"{a.within(Binding.SUM)} − {b.within(Binding.QUOTIENT)}", Binding.SUM)


def times(a: Piece, b: Piece) -> Piece:
    if b.number is not None and (a.number is None or b.number in (0, 1)):
        a, b = b, a
    if a.number in (0, 1):
        return b if a.number else a
    if a.negated:
        return negative(times(a.negated, b))
    if a.number is not None and a.binding is Binding.QUOTIENT and b.binding >= Binding.PRODUCT:
        return over(times(number(a.number.numerator), b), number(a.number.denominator))
    left, right = a.within(Binding.QUOTIENT), b.within(Binding.QUOTIENT)
    if Binding.QUOTIENT in (a.binding, b.binding):
        return Piece(f"{left} × {right}", Binding.QUOTIENT)
    return Piece(f"{left}{_between_factors(left, right)}{right}", Binding.PRODUCT)


def _between_factors(left: str, right: str) -> str:
    # 2e − 1 would look like scientific notation.
    if right[0].isdigit() or _ENDS_OPEN.search(left) or re.match(r"e\b(?!\^)", right):
        return " × "
    if right[0] == "(" or (left[-1] in "0123456789" and not left[0].isalpha()):
        return " " if re.match("[A-Za-z]{2}|[CPH]", right) else ""
    return "" if right[0] == "√" else " "


def over(a: Piece, b: Piece) -> Piece:
    if b.number == 1:
        return a
    if a.negated:
        return negative(over(a.negated, b))
    return Piece(f"{a.within(Binding.PRODUCT)}/{b.within(Binding.POWER)}", Binding.QUOTIENT)


def raised(base: Piece, exponent: Piece) -> Piece:
    if exponent.number in (0, 1):
        return base if exponent.number else number(1)
    if exponent.number == Fraction(1, 2):
        return root(base)
    above = _SUPERSCRIPTS.get(exponent.number) or f"^{_alone(exponent)}"
    return Piece(f"{base.within(Binding.ATOM)}{above}", Binding.POWER)


def _alone(x: Piece) -> str:
    """In brackets, unless it is one number or one name."""
    return x.text if re.fullmatch(r"[0-9.]+|[^\W\d₀-ₜ²³]+", x.text) else f"({x.text})"


def root(x: Piece) -> Piece:
    return Piece(f"√{_alone(x)}", Binding.POWER)


def factorial(x: Piece) -> Piece:
    return Piece(f"{_alone(x)}!", Binding.POWER)


def harmonic(n: Piece) -> Piece:
    if (len(n.text) == 1 or n.text.isdecimal()) and set(n.text) <= _SUBSCRIPTS.keys():
        return Piece("H" + "".join(_SUBSCRIPTS[character] for character in n.text))
    return called("H", n)


def called(name: str, *arguments: Piece) -> Piece:
    return Piece(f"{name}({', '.join(argument.text for argument in arguments)})")


def enclosed(marks: str, x: Piece) -> Piece:
    return Piece(f"{marks[0]}{x.text}{marks[1]}")


def series(sign: str, letter: str, first: Piece, last: Piece, term: Piece) -> Piece:
    text = f"{sign}({letter} = {first.text} to {last.text}) {term.within(Binding.QUOTIENT)}"
    return Piece(text, Binding.SERIES)
