"""Words that say a value is something other than what was asked for, and cannot be converted."""

import re

from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.units import POINTS, PROPORTION, Measure, noun_of

TOTAL = re.compile(
    r"\b(?:total|overall|altogether|combined|together|in all|all told|both|across)\b"
    r"|\bfor the (?:whole|entire|test|experiment)\b"
)
FACTOR = re.compile(r"^-?(?:x|×|fold)\b|^×|^times (?!a |an |per |in |on )")

_SPREAD = re.compile(r"\b(?:standard (?:deviation|error)|sd|se|std|stdev|sigma|σ)s?\b(?! ²)")
# An answer that names one of a pair does not fit a question that names only the other.
_RIVALS = (
    (re.compile(r"\bvar(?:iance)?\b"), _SPREAD),
    (re.compile(r"\bsucce(?:ss|ed)"), re.compile(r"\bfail")),
)
# These count from somewhere, so the question must count from there too.
_OFFSETS = {"before", "after"}
_SETS = {"pair", "couple", "trio"}
_PURE_NUMBER = re.compile(r"\b(?:z score|[zt] statistic|correlation|skewness|factor|ratio|odds)\b")


def contradicts(text: str, label: str, given: Measure, asked: Asked) -> bool:
    """`text` is all the words round a value, `label` those after it, and `given` their measure."""
    request = " ".join(asked.request_words)
    return (
        _has_other_scope(text, given, asked)
        or _has_other_basis(text, given, asked, request)
        or _names_other_quantity(text, asked, request)
        or _has_unwanted_unit(label, given, asked, request)
    )


def _has_other_scope(text: str, given: Measure, asked: Asked) -> bool:
    """`in total` for a figure per arm, or `before fees` where the question has no before."""
    if TOTAL.search(text) and asked.measure.per and not given.per:
        return True
    words = text.split()
    is_comparison = (
        asked.direction or "than" in asked.request_words or words[:1] in (["x"], ["times"])
    )
    if "than" in words and not is_comparison:
        return True
    return bool(asked.unit and _OFFSETS.intersection(words) - set(asked.words))


def _has_other_basis(text: str, given: Measure, asked: Asked, request: str) -> bool:
    """Points for a relative change, or the reverse."""
    wants_relative = "relative" in request
    wants_points = asked.measure.unit == POINTS or "absolute" in request
    if wants_relative == wants_points:
        return False
    return "absolute" in text or given.unit == POINTS if wants_relative else "relative" in text


def _names_other_quantity(text: str, asked: Asked, request: str) -> bool:
    for pair in _RIVALS:
        said, requested = ({one for one in pair if one.search(t)} for t in (text, request))
        if said and requested and said.isdisjoint(requested):
            return True
    if not asked.unit:
        return False
    counts_spreads = _SPREAD.search(text) and text.endswith("s") and not _SPREAD.search(request)
    sets = _SETS.intersection(map(noun_of, text.split()))
    return bool(counts_spreads or sets - set(map(noun_of, asked.request_words)))


def _has_unwanted_unit(label: str, given: Measure, asked: Asked, request: str) -> bool:
    """A factor where a unit is wanted, or a unit on a pure number such as a z-score."""
    wanted = asked.measure.unit
    if FACTOR.search(label):
        return wanted not in (None, PROPORTION)
    has_unit = label and given.unit and given.unit.dimension != "share"
    asks_directly = _PURE_NUMBER.search(" ".join(request.split()[:5]))
    return bool(has_unit and wanted is None and asks_directly)
