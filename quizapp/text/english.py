"""Small pieces of English: plurals, lists, dates and "did you mean"."""

import re
from collections.abc import Iterable
from datetime import date

_SHORTEST_FRAGMENT = 4  # a shorter word would be found inside too many names
_IRREGULAR_SINGULARS = {
    "people": "person",
    "children": "child",
    "dice": "die",
    "feet": "foot",
    "pence": "penny",
    "halves": "half",
    "lives": "life",
    "loaves": "loaf",
    "buses": "bus",
    "calories": "calorie",
    "cookies": "cookie",
    "movies": "movie",
    "species": "species",
    "series": "series",
}
# No ending matches a symbol such as `ms` or `kWs`, or a word such as `loss` or `radius`.
_PLURAL_ENDINGS = {
    r"([a-z]{2,})ies": r"\1y",
    r"([a-z]+(?:ss|x|[cs]h))es": r"\1",
    r"([a-z]*[aeiouy][a-z]*(?<![siu]))s": r"\1",
}


def plural(count: float, noun: str, irregular: str = "") -> str:
    """The noun as it follows that count. Give `irregular` where adding an s is wrong."""
    return noun if count == 1 else irregular or f"{noun}s"


def singular(noun: str) -> str:
    """The singular of a plural noun. Any other word is returned as it is."""
    if noun in _IRREGULAR_SINGULARS:
        return _IRREGULAR_SINGULARS[noun]
    for ending, replacement in _PLURAL_ENDINGS.items():
        if found := re.fullmatch(ending, noun):
            return found.expand(replacement)
    return noun


def counted(count: int, noun: str, irregular: str = "") -> str:
    """`1 review`, `1,200 reviews`, or with `irregular`, `2 families`."""
    return f"{count:,} {plural(count, noun, irregular)}"


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *leading, last = list(items) or [""]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def short_date(day: date, *, weekday: bool = False) -> str:
    """`2 Jan`, or `Sat 2 Jan`."""
    return f"{day:%a} " * weekday + f"{day.day} {day:%b}"


def long_date(day: date, *, weekday: bool = False, year: bool = True) -> str:
    """`2 January 2027`, `Saturday 2 January 2027` or `2 January`."""
    return f"{day:%A} " * weekday + f"{day.day} {day:%B}" + f" {day.year}" * year


def day_in_words(day: date, today: date) -> str:
    """`today` (also for a day that has passed), `tomorrow`, or `Sat 9 Jan, in 7 days`."""
    days = (day - today).days
    if days <= 1:
        return "tomorrow" if days == 1 else "today"
    return f"{short_date(day, weekday=True)}, in {days} days"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one most likely misspells or is part of, whatever its case."""
    from difflib import get_close_matches

    by_lower, word = {name.lower(): name for name in known}, word.lower()
    matches = get_close_matches(word, by_lower, n=1) or [
        name for name in by_lower if len(word) >= _SHORTEST_FRAGMENT and word in name
    ]
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The sentence "Did you mean `x`?", or nothing when no known word is close."""
    meant = closest(word, known)
    return f"Did you mean `{meant}`?" if meant else ""
