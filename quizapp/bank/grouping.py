"""Keep a substituted value in one piece: `{{p}}^2` must show (1/6)², never 1/6²."""

import re
from collections.abc import Sequence
from enum import IntEnum

from quizapp.text.latex.macros import ONE_ARGUMENT, TWO_ARGUMENTS, is_factor
from quizapp.text.latex.spans import hide_maths, reveal

_STAND_IN = "1"  # for a value that is not yet filled in
_LOOK_BACK = 200  # characters


class Precedence(IntEnum):
    """How tightly a piece of mathematics holds together."""

    SUM = 0
    QUOTIENT = 1
    PRODUCT = 2
    POWER = 3
    ATOM = 4


class DigitsRunTogether(Exception):
    """A number touches a digit, which could mean a product or one longer number."""


_SUPERSCRIPT = "⁰¹²³⁴-⁹⁻ⁿ"
_LETTER = r"[^\W\d_]"
_NUMBER = r"[\d,]*\.?\d+"
_PLAIN_NUMBER = re.compile(_NUMBER)
_INNERMOST_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
_BRACKETED = "\x00"
_ATOM = rf"(?:{_NUMBER}|{_LETTER}\w*|(?:{_LETTER}\w+|[CPH])?{_BRACKETED})"
_PRECEDENCE_OF = {
    Precedence.SUM: re.compile(r"[^e^]\s*[-−+]|(?<!\d)e\s*[-−+]|\d +\d"),
    Precedence.QUOTIENT: re.compile(r"[/÷]"),
    Precedence.POWER: re.compile(
        rf"^(?:{_ATOM}(?:\^-?{_ATOM}|[{_SUPERSCRIPT}]+|[!%])|{_NUMBER}e[-+]?\d+|√{_ATOM})$"
    ),
    Precedence.ATOM: re.compile(rf"^{_ATOM}$"),
}

# What the text on each side asks of a value, tightest first. Markdown has its own use for a star
# that is spaced on one side only, and for a hyphen that starts a line.
_OPERAND_END = r"[\w)\]}%!]"
_NEEDED_AFTER = [
    (Precedence.ATOM, re.compile(rf"(?:[\^√]|{_OPERAND_END}\*\*| \*\* )\s*$")),
    (Precedence.POWER, re.compile(r"(?:[/÷]|\\div)\s*$")),
    (Precedence.PRODUCT, re.compile(rf"(?:[\d)]|(?<![\w\\']){_LETTER})$")),
    (
        Precedence.QUOTIENT,
        re.compile(
            rf"(?:[×·−±]|\\(?:cdot|times|pm|mp))\s*$|-$|{_OPERAND_END}(?: *-\s+|\*| \*\s+)$"
        ),
    ),
    (Precedence.SUM, re.compile(rf"\+$|{_OPERAND_END} *\+\s+$")),
]
_NEEDED_BEFORE = [
    (Precedence.ATOM, re.compile(rf"\s*\^|[{_SUPERSCRIPT}]|\*\*[\d(]| \*\* ")),
    (Precedence.PRODUCT, re.compile(rf" *(?:[/÷]|\\div\b)|[\d(√]|{_LETTER}(?!\w)")),
    (Precedence.QUOTIENT, re.compile(rf"\s*(?:[×·]|\\(?:cdot|times)\b)|\*[\w(]| \* |{_LETTER}")),
]
# In LaTeX, spaces mean nothing, so these are factors too.
_MACRO_AT_END = re.compile(r"\\([A-Za-z]+)(?:\[[^][]*\])?$")
_FACTOR_AT_END = re.compile(rf"(?:[\d)}}]|(?<!\w){_LETTER})$")
_FACTOR_AT_START = re.compile(rf"\\([A-Za-z]+)|[\d(]|{_LETTER}(?!\w)")
# A whole number before a fraction of whole numbers may be a product or a mixed number.
_DIGITS = r"\s*(?:\d|\{\d+\})"
_FRACTION = r"\s*\\[dt]?frac"
_MIXED_BEFORE = re.compile(rf"(?<![\w^])\d+{_FRACTION}(?:{_DIGITS})?\{{?$")
_MIXED_AFTER = re.compile(rf"{_FRACTION}(?:{_DIGITS}{_DIGITS}|(?:{_DIGITS})?\{{?\($)")


def are_in_maths(pieces: Sequence[str]) -> list[bool]:
    """For each gap between the pieces of a text, whether it lies inside LaTeX."""
    text = _STAND_IN.join(pieces)
    if "$" not in text and "\\" not in text:
        return [False] * (len(pieces) - 1)
    is_maths: list[bool] = []
    for part in reveal(*hide_maths(text)):
        if isinstance(part, str):
            is_maths += [False] * len(part)
        else:
            is_maths += [part.latex is not None] * len(part.source)
    gaps, position = [], 0
    for piece in pieces[:-1]:
        position += len(piece) + len(_STAND_IN)
        gaps.append(is_maths[position - 1])
    return gaps


def grouped(before: str, value: str, after: str, *, in_maths: bool) -> str:
    """A value with any brackets that the text round it calls for. Raises DigitsRunTogether."""
    before = before[-_LOOK_BACK:]
    is_whole = in_maths and value.isdecimal()
    if is_whole and _MIXED_BEFORE.search(before):
        raise DigitsRunTogether
    if _awaits_argument(before, in_maths):
        return f"{{{value}}}"  # the template took the braces of \frac{{a}}{{b}}
    if in_maths and before.endswith("{") and after.startswith("}"):
        if _awaits_argument(before[:-1], in_maths):
            return value
        before, after = before[:-1] + " ", " " + after[1:]  # bare braces are not shown
    if _digits_touch(before, value) or _digits_touch(value, after):
        raise DigitsRunTogether
    if is_whole and _MIXED_AFTER.match(after):
        raise DigitsRunTogether
    if not in_maths and _PLAIN_NUMBER.fullmatch(value):
        return value
    left = next((needed for needed, ending in _NEEDED_AFTER if ending.search(before[-20:])), None)
    right = next((needed for needed, start in _NEEDED_BEFORE if start.match(after)), Precedence.SUM)
    if after.startswith("!") and (in_maths or re.search(_LETTER, value)):
        right = Precedence.ATOM
    if in_maths:
        before, after = before.rstrip(), after.lstrip()
        if _digits_touch(before, value) or _digits_touch(value, after):
            return f"({value})"
        if _ends_in_factor(before):
            left = max(left or Precedence.SUM, Precedence.PRODUCT)
        if _starts_with_factor(after):
            right = max(right, Precedence.PRODUCT)
    is_signed = value[0] in "-−+"
    if is_signed and (left is not None or right is Precedence.ATOM):
        return f"({value})"
    is_loose = _precedence(value[is_signed:]) < max(left or Precedence.SUM, right)
    return f"({value})" if is_loose else value


def _digits_touch(left: str, right: str) -> bool:
    return left[-1:].isdecimal() and right[:1].isdecimal()


def _precedence(text: str) -> Precedence:
    changes = 1
    while changes:
        text, changes = _INNERMOST_BRACKETS.subn(_BRACKETED, text)
    found = (level for level, pattern in _PRECEDENCE_OF.items() if pattern.search(text))
    return next(found, Precedence.PRODUCT)


def _awaits_argument(before: str, in_maths: bool) -> bool:
    """Whether LaTeX would take only the first character or number of what comes next."""
    if "\\" not in before and not in_maths:
        return False
    before = before.rstrip()
    if in_maths and before.endswith(("^", "_")):
        return True
    if macro := _MACRO_AT_END.search(before):
        return macro[1] in ONE_ARGUMENT or macro[1] in TWO_ARGUMENTS
    macro = _MACRO_AT_END.search(_without_last_argument(before))
    return bool(macro and macro[1] in TWO_ARGUMENTS)


def _without_last_argument(text: str) -> str:
    """The text before its last character or group in braces."""
    depth = 0
    for index in reversed(range(len(text))):
        depth += {"}": 1, "{": -1}.get(text[index], 0)
        if depth <= 0:
            return text[:index].rstrip() if depth == 0 else ""
    return ""


def _ends_in_factor(before: str) -> bool:
    macro = _MACRO_AT_END.search(before)
    return is_factor(macro[1]) if macro else bool(_FACTOR_AT_END.search(before))


def _starts_with_factor(after: str) -> bool:
    start = _FACTOR_AT_START.match(after)
    return start is not None and (not start[1] or is_factor(start[1]))
