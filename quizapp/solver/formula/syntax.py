"""From a formula as people write it to a Python syntax tree."""

import ast
import re
from fractions import Fraction

from quizapp.solver.numbers import MAX_DIGITS, FormulaError, Number, TooManyDigits, checked
from quizapp.text.signs import SUPERSCRIPT_DIGITS, as_typed

MAX_LENGTH = 4_000
MAX_DEPTH = 100

_QUOTED = r""" "[^"]*" | '[^']*' | [“”][^“”]*[“”] | [‘’][^‘’]*[‘’] """
_QUOTED_OR_CODE = re.compile(rf"""{_QUOTED} | \#.* | (?P<code> [^"'“”‘’\#]+ )""", re.VERBOSE)
_TOKEN = re.compile(
    rf"""
      (?P<string> {_QUOTED} )
    | (?P<space> \s+ | \#.* )
    | (?P<number> (?:[0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*) (?:[eE][-+]?[0-9]+)? )
      (?P<suffix> [^\W{SUPERSCRIPT_DIGITS}]* )
    | (?P<name> \w+ )
    | (?P<sign> . )
    """,
    re.VERBOSE,
)
_ADVICE = (
    (r"!(?!=)", "write factorial(n) for n!"),
    (r"%\s*($|[-+*/),])", "write a percentage as a decimal, such as 0.25"),
    (r"\\|\$", "a formula is not LaTeX: write a/b, comb(n, k) or sqrt(x)"),
    (r"\blambda\b", "lambda is one of Python's keywords; call it rate or lam"),
    (r"&&|\|\|", "write `and` and `or`"),
    (r"(?<![=!<>])=(?!=)", "write == to compare"),
    (r"[\w)]\s+(?!(?:if|else|for|in|and|or|not)\b)\w|\)\w", "is an operator such as * missing?"),
)


def too_deep() -> FormulaError:
    return FormulaError(f"a formula may nest or chain at most {MAX_DEPTH} operations")


def _without_pasted_signs(part: re.Match[str]) -> str:
    return as_typed(part[0]) if part["code"] else part[0]


def _to_python(token: re.Match[str]) -> str:
    text = token[0]
    if token.lastgroup == "name":
        return text
    if token["string"]:
        return repr(text[1:-1])  # a backslash is itself, so LaTeX in a word survives
    if token["space"]:
        return " "
    if token["suffix"]:
        raise FormulaError(
            f"cannot read {text}: to multiply, write {token['number']}*{token['suffix']}"
        )
    if token["number"]:
        if re.match("0[0-9]", text):
            raise FormulaError(f"cannot read {text}: drop leading zeros and thousands commas")
        return text
    if text in "\"'“”‘’":
        raise FormulaError("a quotation mark is never closed")
    return "**" if text == "^" else text


class Source:
    """A parsed formula, which can still say how each node was spelt."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise FormulaError(f"a formula may have at most {MAX_LENGTH:,} characters")
        typed = text if text.isascii() else _QUOTED_OR_CODE.sub(_without_pasted_signs, text)
        python = _TOKEN.sub(_to_python, typed).strip()
        if not python:
            raise FormulaError("the formula is empty")
        try:
            self.tree = ast.parse(python, mode="eval").body
        except (SyntaxError, ValueError) as error:
            raise _unreadable(python, error) from None
        except (RecursionError, MemoryError):
            raise too_deep() from None
        self._bytes = python.encode()
        if isinstance(self.tree, ast.Tuple) and not self._in_brackets(self.tree):
            raise FormulaError("a comma cannot be part of a number, and a list needs [brackets]")

    def _in_brackets(self, node: ast.Tuple) -> bool:
        return not node.elts or (self._bytes[:1] == b"(" and node.elts[0].col_offset > 0)

    def spelling(self, node: ast.expr) -> str:
        """The node's own text. The tree has rounded its decimals and normalised its names."""
        return self._bytes[node.col_offset : node.end_col_offset].decode()

    def number(self, node: ast.Constant) -> Number:
        if type(node.value) is int:
            return checked(node.value)
        text = self.spelling(node).replace("_", "")
        exponent = text.lower().partition("e")[2]
        if exponent and abs(int(exponent)) > MAX_DIGITS + MAX_LENGTH:
            raise TooManyDigits
        return checked(Fraction(text))


def _unreadable(python: str, error: Exception) -> FormulaError:
    reason = error.msg if isinstance(error, SyntaxError) else "it holds a control character"
    if "too many nested" in reason:
        return too_deep()
    if reason.startswith("invalid syntax") or "line continuation" in reason or "assign" in reason:
        fitting = (advice for pattern, advice in _ADVICE if re.search(pattern, python))
        reason = next(fitting, "it is incomplete or out of order")
    return FormulaError(f"cannot read the formula: {reason}")
