"""Match a query to text, whatever their case, accents, hyphens, apostrophes and plurals."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import product
from typing import TypeVar

T = TypeVar("T")

_SHORTEST_PREFIX = 4  # a shorter word, such as EM or MAP, is likely to be whole

_ACCENT = re.compile("[\u0300-\u036f]")
_APOSTROPHE = re.compile(r"['’‘`´ʼ](?:s\b)?")
_WORD = re.compile(r"[^\W_]+")
_COMPOUND = re.compile(r"\b[^\W\d_]++(?:[-‐‑–/][^\W\d_]++)+")
_PLURAL = re.compile(r"s(?<=\w\w[^\Ws]s) |es(?<=sses) ")
_FINAL_Y = re.compile(r"y(?<=\w\w[^\Waeiou]y) |ie(?<=\w\w\wie) ")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def searchable(*texts: str | None) -> str:
    """The stems of the words, each between spaces. Compounds are also given closed up."""
    plain = _plain(" ".join(filter(None, texts)))
    closed = ("".join(_WORD.findall(compound)) for compound in _COMPOUND.findall(plain))
    return _stems([*_WORD.findall(plain), *closed])


def ranked(query: str, *groups: Sequence[tuple[T, Sequence[str]]]) -> list[T]:
    """The items that have every word of the query, the best first; all of them for no query.

    Each item comes with its `searchable` fields, the most telling first. A later group, and then a
    looser kind of match, is tried only when nothing has been found.
    """
    if not query.strip():
        return [item for item, _ in groups[0]]
    words = _WORD.findall(_plain(query))
    for looseness, items in product(_Looseness, groups) if words else ():
        if ranks := sorted(_ranks(words, looseness, (fields for _, fields in items))):
            return [items[index][0] for _, index in ranks]
    return []


class _Looseness(Enum):
    LONG_PREFIXES = auto()
    ANY_PREFIXES = auto()
    INSIDE_WORDS = auto()  # also for scripts that put no space between words


def _ranks(
    words: list[str], looseness: _Looseness, items: Iterable[Sequence[str]]
) -> Iterator[tuple[int, int]]:
    """The rank and position of each match: the exact phrase by field, then the separate words."""
    phrase, closed_up = _stems(words), _stems(["".join(words)])
    needles = [_needle(stem, looseness) for stem in phrase.split()]
    for index, fields in enumerate(items):
        whole = "".join(fields)
        if all(needle in whole for needle in needles) or closed_up in whole:
            exact = (at for at, text in enumerate(fields) if phrase in text or closed_up in text)
            in_first = all(needle in fields[0] for needle in needles)
            yield next(exact, len(fields) + (not in_first)), index


def _needle(stem: str, looseness: _Looseness) -> str:
    if looseness is _Looseness.INSIDE_WORDS:
        return stem
    is_whole = looseness is _Looseness.LONG_PREFIXES and len(stem) < _SHORTEST_PREFIX
    return f" {stem} " if is_whole else f" {stem}"


def _plain(text: str) -> str:
    text = _APOSTROPHE.sub("", text.casefold())
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    if not text.isascii():
        text = text.translate(_UNACCENTED)
    return text.replace("iz", "is").replace("yz", "ys")  # American spelling


def _stems(words: list[str]) -> str:
    return _FINAL_Y.sub("i ", _PLURAL.sub(" ", f" {' '.join(words)} "))
