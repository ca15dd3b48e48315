"""Which options a key names. `B`, `2` and `Paris` are each read as the whole file reads them."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

AMBIGUOUS = "its key could name more than one option; say how with --key text, letter, 0 or 1"
UNMATCHED = "its key names none of its options"

_BETWEEN = re.compile(r"\s*(?:[,;|/&\n]|\band\b)\s*|\s+")
_LABEL = re.compile(r"\(?([A-Za-z])[.):]\s+")
_LETTER = re.compile(r"(?:option|answer|choice)?[ _]?\(?([a-z])[.)]?")
_WORD_AND_NUMBER = re.compile(r"(?:option|answer|choice)[ _]?(\d)")


class Keyed(NamedTuple):
    options: list[str]  # an empty one holds the place of its letter
    keys: list[str]


Picked = frozenset[int]


def without_labels(options: list[str]) -> list[str]:
    """`A. Red`, `B. Blue` lose their letters, which shuffling would make wrong."""
    labels = [_LABEL.match(option) for option in options if option]
    letters = "".join(label[1].lower() if label else "?" for label in labels)
    if len(letters) < 2 or not ascii_lowercase.startswith(letters):
        return options
    return [_LABEL.sub("", option, count=1) for option in options]


def _same(a: str, b: str) -> bool:
    return a.casefold().strip(" .") == b.casefold().strip(" .")


def _by_text(options: list[str], key: str) -> Picked:
    exact = frozenset(at for at, option in enumerate(options) if option == key)
    if found := exact or frozenset(at for at, option in enumerate(options) if _same(option, key)):
        return found if exact or len(found) == 1 else frozenset()
    parts = re.split(r"\s*[;|\n]\s*", key)
    return _all_of([_by_text(options, part) for part in parts]) if parts[1:] else frozenset()


def _by_letter(options: list[str], key: str) -> Picked:
    if label := _LABEL.match(key):
        at = ascii_lowercase.index(label[1].lower())
        if at < len(options) and _same(options[at], key[label.end() :]):
            return frozenset({at})
    if named := _WORD_AND_NUMBER.fullmatch(key.lower()):
        return _by_number(1, options, named[1])
    is_run = re.fullmatch("[A-I]{2,}", key) and list(key) == sorted(set(key))
    whole = _LETTER.fullmatch(key.lower())
    parts = [key] if whole else list(key) if is_run else list(filter(None, _BETWEEN.split(key)))
    letters = [_LETTER.fullmatch(part.lower()) for part in parts]
    return _at(options, [ascii_lowercase.index(each[1]) if each else -1 for each in letters])


def _by_number(first: int, options: list[str], key: str) -> Picked:
    parts = [part.removesuffix(".0") for part in _BETWEEN.split(key) if part]
    return _at(options, [int(p) - first if re.fullmatch("[0-9]{1,2}", p) else -1 for p in parts])


def _at(options: list[str], places: list[int]) -> Picked:
    are_there = all(at in range(len(options)) and options[at] for at in places)
    return frozenset(places if are_there else ())


def _all_of(found: list[Picked]) -> Picked:
    return frozenset().union(*found) if all(found) else frozenset()


SCHEMES: dict[str, Callable[[list[str], str], Picked]] = {
    "text": _by_text,
    "letter": _by_letter,
    "0": partial(_by_number, 0),
    "1": partial(_by_number, 1),
}


def picked(questions: Sequence[Keyed], scheme: str | None = None) -> list[Picked | str]:
    """For each question, the right options, or else why they cannot be told.

    The schemes that make sense of the most keys are trusted, and only where they agree.
    """
    readings = {
        name: [_all_of([read(options, key) for key in keys]) for options, keys in questions]
        for name, read in SCHEMES.items()
        if scheme in (None, name)
    }
    fits = {name: sum(map(bool, found)) for name, found in readings.items()}
    best = [name for name, count in fits.items() if count == max(fits.values())]
    spelled_out = [name for name in readings if not name.isdigit()]
    results: list[Picked | str] = []
    for at in range(len(questions)):
        found = {readings[name][at] for name in best} - {frozenset()}
        found = found or {readings[name][at] for name in spelled_out} - {frozenset()}
        results.append(found.pop() if len(found) == 1 else AMBIGUOUS if found else UNMATCHED)
    return results
