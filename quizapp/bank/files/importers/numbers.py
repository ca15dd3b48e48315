"""Tell whether an answer is wholly a number with one reading, and how it should be marked."""

import re
from decimal import Decimal

from quizapp.bank.faults import ProblemError
from quizapp.bank.values import read_constant

_WRAPPED = re.compile(r"\*\*(.+)\*\*|`(.+)`|\$\$(.+)\$\$|\$(.+)\$|\\\((.+)\\\)|\\\[(.+)\\\]")
_FRACTION = re.compile(r"\\[dt]?frac(?:\{(\d+)\}|(\d))(?:\{(\d+)\}|(\d))")
_WHOLE = r"(?:0|[1-9][0-9]{0,29})"
_NUMBER = re.compile(
    rf"[-+]?(?:{_WHOLE} ?/ ?{_WHOLE}|[1-9][0-9]{{0,2}}(?:,[0-9]{{3}}){{2,9}}"
    rf"|(?P<digits>{_WHOLE}?\.[0-9]{{1,40}}|{_WHOLE})"
    r"(?P<power>[eE][-+]?[0-9]{1,2})?(?P<percent> ?%)?)"
)
_ASKS_FOR_PROBABILITY = re.compile(r"\b(?:probabilit|chance|how likely)|\bP(?:r)?[(\[]", re.I)
_THIRDS_AND_SIXTHS = ("33", "67", "17", "83")
_ROUNDED_FROM = 100  # a whole number this large could otherwise be matched by a rounded one


def numeric_keys(answer: str, question: str, tolerance: str | None) -> dict[str, str] | None:
    """The keys of a numeric problem, or None for any other answer."""
    text = answer.strip().removesuffix(".")
    while wrapped := _WRAPPED.fullmatch(text):
        text = "".join(wrapped.groups("")).strip()
    text = text.replace("−", "-").replace(r"\%", "%")
    if fraction := _FRACTION.fullmatch(text.removeprefix("-")):
        text = "-" * text.startswith("-") + "/".join(filter(None, fraction.groups()))
    if not (number := _NUMBER.fullmatch(text)) or _is_split(text):
        return None
    text = text.replace(",", "").replace(" ", "").removeprefix("+")
    try:
        value = read_constant(text, ())
    except ProblemError:
        return None
    tolerance = _rounding(number) if tolerance is None else tolerance
    keys = {"answer": text} | ({"tolerance": tolerance} if Decimal(tolerance) else {})
    if 0 <= value <= 1 and (number["percent"] or _ASKS_FOR_PROBABILITY.search(question)):
        return {"kind": "probability"} | keys
    is_count = text.isdigit() and value >= _ROUNDED_FROM and "tolerance" not in keys
    return {"kind": "count" if is_count else "number"} | keys


def _is_split(text: str) -> bool:
    """`80/20` is a split of the data, and `24/7` no fraction either."""
    parts = text.replace(" ", "").split("/")
    is_whole = len(parts) == 2 and all(map(str.isdigit, parts))
    return is_whole and (sum(map(int, parts)) == 100 or parts in (["24", "7"], ["20", "20"]))


def _rounding(number: re.Match[str]) -> str:
    """Half the last digit of a decimal that looks rounded, so that 1/6 is right for 0.167."""
    digits = number["digits"] or ""
    significant = digits.replace(".", "").lstrip("0")
    looks_rounded = len(significant) > 2 or significant in _THIRDS_AND_SIXTHS
    if "." not in digits or not looks_rounded or re.search(r"(?:\.5|25|75|00)$", digits):
        return "0"
    places = len(digits.partition(".")[2]) + 2 * bool(number["percent"])
    return f"{Decimal(5).scaleb(int((number['power'] or 'e0')[1:]) - places - 1):f}"
