"""Match a query to text, whatever their case, accents, hyphens, apostrophes and plurals."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T")
_Row = tuple[T, Sequence[str], str]  # an item, its fields, and those joined

_START = 6  # characters
_SHORTEST_PREFIX = 4  # a shorter word, such as EM or MAP, is likely to be whole

_ACCENT = re.compile("[\u0300-\u036f]")
_APOSTROPHE = re.compile(r"['’‘`´ʼ](?:s\b)?")
_WORD = re.compile(r"[^\W_]+")
_COMPOUND = re.compile(r"\b[^\W\d_]++(?:[-‐‑–/][^\W\d_]++)+")
_PLURAL = re.compile(r"s(?<=\w\w[^\Ws]s) |es(?<=sses) ")
_FINAL_Y = re.compile(r"y(?<=\w\w[^\Waeiou]y) |ie(?<=\w\w\wie) ")
_UNACCENTED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}


def searchable(*texts: str | None) -> str:
    """The stems of the words, each between spaces. Compounds are also given closed up."""
    plain = _plain(" ".join(filter(None, texts)))
    joined = " ".join(word for word in plain.split() if not word.isalnum())
    closed = ("".join(_WORD.findall(compound)) for compound in _COMPOUND.findall(joined))
    return _stems([*_WORD.findall(plain), *closed])


class _Looseness(Enum):
    LONG_PREFIXES = auto()
    ANY_PREFIXES = auto()
    INSIDE_WORDS = auto()  # also for scripts that put no space between words


class Corpus(Generic[T]):
    """Things to search. Each comes with its `searchable` fields, the most telling first."""

    def __init__(self, items: Iterable[tuple[T, Sequence[str]]]) -> None:
        self._unread = iter(items)
        self._rows: list[_Row[T]] = []
        self._by_start: dict[str, list[_Row[T]]] = {}

    def read(self) -> Iterator[None]:
        """Take in the items one at a time. A search takes in any that are left."""
        for item, fields in self._unread:
            self._rows.append((item, fields, "".join(fields)))
            yield

    def search(self, query: str, otherwise: "Corpus[T] | None" = None) -> list[T]:
        """The items that have every word, the best first; all of them for no query.

        Only when nothing is found does it try `otherwise`, and then a looser kind of match.
        """
        if not query.strip():
            return [item for item, _, _ in self._containing("")]
        words = _WORD.findall(_plain(query))
        corpora = [self, otherwise] if otherwise else [self]
        for looseness, corpus in product(_Looseness, corpora) if words else ():
            if found := corpus._matches(words, looseness):
                return found
        return []

    def _matches(self, words: list[str], looseness: _Looseness) -> list[T]:
        phrase, closed_up = _stems(words), _stems(["".join(words)])
        needles = [_needle(stem, looseness) for stem in phrase.split()]
        longest, *others = sorted(needles, key=len, reverse=True)  # likely the rarest
        rows = self._containing(longest)
        for needle in others:
            rows = [row for row in rows if needle in row[2]]
        if len(words) > 1:
            found = set(map(id, rows))
            rows = rows + [row for row in self._containing(closed_up) if id(row) not in found]

        def rank(fields: Sequence[str]) -> int:
            """The exact phrase by its field, and then the separate words."""
            for at, text in enumerate(fields):
                if phrase in text or (len(words) > 1 and closed_up in text):
                    return at
            return len(fields) + any(needle not in fields[0] for needle in needles)

        return [item for item, _, _ in sorted(rows, key=lambda row: rank(row[1]))]

    def _containing(self, needle: str) -> list[_Row[T]]:
        """A query grows a letter at a time, so the rows that hold its first few are remembered."""
        if not needle:
            deque(self.read(), maxlen=0)
            return self._rows
        if (rows := self._by_start.get(needle)) is None:
            rows = [row for row in self._containing(needle[:-1][:_START]) if needle in row[2]]
            if len(needle) <= _START:
                self._by_start[needle] = rows
        return rows


def _needle(stem: str, looseness: _Looseness) -> str:
    if looseness is _Looseness.INSIDE_WORDS:
        return stem
    is_whole = looseness is _Looseness.LONG_PREFIXES and len(stem) < _SHORTEST_PREFIX
    return f" {stem} " if is_whole else f" {stem}"


def _plain(text: str) -> str:
    text = _APOSTROPHE.sub("", text.casefold())
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
        for letter, unaccented in _UNACCENTED.items():  # many times quicker than `translate`
            text = text.replace(letter, unaccented)
    return text.replace("iz", "is").replace("yz", "ys")  # American spelling


def _stems(words: list[str]) -> str:
    return _FINAL_Y.sub("i ", _PLURAL.sub(" ", f" {' '.join(words)} "))
