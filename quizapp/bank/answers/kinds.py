"""The kinds of answer, and the facts about each that scheduling needs.

This module is read at start-up, so it imports no form. `registry.py` maps a kind to its form.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple


class KindFacts(NamedTuple):
    is_numeric: bool = False
    is_timed: bool = False  # whether a quick answer shows skill; a quick choice may be a guess
    is_self_marked: bool = False  # the key is revealed in order to mark the answer
    guess: float = 0  # the chance of being right blind


_NUMERIC = KindFacts(is_numeric=True, is_timed=True)

KINDS = {
    "number": _NUMERIC,
    "probability": _NUMERIC,
    "count": _NUMERIC,
    "interval": KindFacts(is_timed=True),
    "choice": KindFacts(guess=1 / 4),
    "select": KindFacts(guess=1 / 16),
    "explain": KindFacts(is_self_marked=True),
    "card": KindFacts(is_self_marked=True),
    "parts": KindFacts(),
}
NUMERIC_KINDS = tuple(kind for kind, facts in KINDS.items() if facts.is_numeric)

# A question with `symbols` keeps its numeric kind, but filters know it by this name too.
FORMULA = "formula"

PLUS_OR_MINUS = re.compile(r"(?<=\S)\s*(?:±|\+/-)")
IMPLIED_BY = {"parts": "parts", "options": "choice", "points": "explain"}


def facts_of(kind: str) -> KindFacts:
    """The log may hold a kind from a later version."""
    return KINDS.get(kind) or KindFacts()


def kind_of(spec: Mapping[str, Any]) -> str:
    """The kind that is written, or else the one that the other keys imply."""
    implied = (kind for key, kind in IMPLIED_BY.items() if spec.get(key))
    has_two_ends = isinstance(spec["answer"], list) or PLUS_OR_MINUS.search(spec["answer"] or "")
    return spec["kind"] or next(implied, "interval" if has_two_ends else "number")
