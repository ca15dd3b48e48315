"""Numbers written in digits: separators, exponents and mixed numbers."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.characters import FROM_SCRIPTS, SUBSCRIPTS
from quizapp.marking.reading.unreadable import Unreadable, shorten

VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"

_FRACTION = re.compile(rf"(?:(\d++) *)?([{VULGAR}]|[⁰¹²³⁴-⁹]+[⁄/][{SUBSCRIPTS}]+)")
_MIXED = re.compile(
    r"""(\d++) (?: \ +(\d++)\ *[/⁄]\ *(\d++)(?![.,\ ]?\d)
                 | \ *[dt]?frac\ *\{(\d++)\}\{(\d++)\} ) (?!\ *(?:[\^!⁰¹²³⁴-⁹]|\*\*))""",
    re.VERBOSE,
)
_DIGITS = re.compile(r"\.?\d+")
_MORE_DIGITS = re.compile(r"([.,'_]|\{,\}|\\,| (?=\d{3}(?!\d)))(\d+)")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[., ])(?:\d\d,)*\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>\d+))?"
)
_UNGROUPED = re.compile(r"\d*+(?:[.,]\d+)?")
_MARKS = {"{,}": ",", ",": ",", ".": "."}
_EXPONENT = re.compile(r"[ .]?(e([-+]?)\d+)")
_RECURRING = re.compile(
    r"(\d{0,20})\.(\d{0,20})(?:\((\d{1,20})\)| overline\{(\d{1,20})\}|((?:\d\u0305){1,20}))"
)
_TAIL = re.compile(r"\.(?=[ )%*/]|$)|(?:st|nd|rd|th)s?(?![a-z])")
_MORE_DECIMALS = re.compile(r"\.\.\.|…")  # 0.333..., but not 1 + 2 + 3... + 10


class Numeral(NamedTuple):
    """A number spelt plainly, as `1234.5`, `1.5e-6`, `1/2` or `3 1/2`, and where it ended."""

    plain: str
    end: int


def scan_numeral(
    text: str, start: int, conventions: Conventions, *, commas: bool, spaces: bool, mixed: bool
) -> Numeral | None:
    """The number at `start`, if any. The flags say what may be part of it in this place."""
    if match := _FRACTION.match(text, start):
        part = unicodedata.normalize("NFKC", match[2].translate(FROM_SCRIPTS)).replace("⁄", "/")
        return Numeral(f"{match[1]} {part}" if match[1] else part, match.end())
    if mixed and (numeral := _scan_mixed(text, start, conventions)):
        return numeral
    if numeral := _scan_recurring(text, start, conventions):
        return numeral
    if not (match := _DIGITS.match(text, start)):
        return None

    written, end = match[0], match.end()
    while more := _MORE_DIGITS.match(text, end):
        if (more[1] == "," and not commas) or (more[1] == " " and not spaces):
            break
        written, end = written + _MARKS.get(more[1], " ") + more[2], more.end()
    plain = _without_separators(written, start, conventions)

    exponent = _EXPONENT.match(text, end)
    if exponent and not (exponent[2] and conventions.other(Ambiguity.EXPONENT, end)):
        plain, end = plain + exponent[1], exponent.end()
    tail = ("." in plain and _MORE_DECIMALS.match(text, end)) or _TAIL.match(text, end)
    return Numeral(plain, tail.end() if tail else end)


def _scan_mixed(text: str, start: int, conventions: Conventions) -> Numeral | None:
    if not (match := _MIXED.match(text, start)):
        return None
    whole, top, bottom = (digits for digits in match.groups() if digits)
    if Decimal(top) >= Decimal(bottom):
        return None
    # 3 744/9999 may be 3744/9999, and 3\frac{1}{2} may be a product.
    if (len(top) == 3 or match[4]) and conventions.other(Ambiguity.MIXED, start):
        return None
    return Numeral(f"{whole} {top}/{bottom}", match.end())


def _scan_recurring(text: str, start: int, conventions: Conventions) -> Numeral | None:
    if not (match := _RECURRING.match(text, start)):
        return None
    whole, fixed, bracketed, overlined, barred = match.groups()
    # 0.1(6) is usually a product, but 0.(3) cannot be one.
    if fixed and bracketed and not conventions.other(Ambiguity.RECURRING, start):
        return None
    cycle = bracketed or overlined or barred[::2]
    top = int(whole + fixed + cycle) - int(whole + fixed or "0")
    return Numeral(str(Fraction(top, (10 ** len(cycle) - 1) * 10 ** len(fixed))), match.end())


def _without_separators(written: str, position: int, conventions: Conventions) -> str:
    grouped = _GROUPED.fullmatch(written)
    ungrouped = _UNGROUPED.fullmatch(written)
    if grouped and ungrouped:
        if "," in written:
            thousands = not conventions.other(Ambiguity.COMMA, position)
        else:
            thousands = conventions.other(Ambiguity.POINT, position)
        grouped = grouped if thousands else None
    if grouped:
        whole = re.sub(r"\D", "", grouped["whole"])
        return f"{whole}.{grouped['decimals']}" if grouped["decimals"] else whole
    if ungrouped:
        return written.replace(",", ".")
    raise Unreadable(
        f"“{shorten(written)}” is not one number. Write one such as 1234.5 or 1,234.5.", position
    )
