"""The ways in which an answer is given. An interface matches on these, and never on a form.

Whatever the input, the answer reaches `AnswerKey.mark` as one line of text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class Item(NamedTuple):
    """Something to pick. The answer is its `label`."""

    label: str
    text: str  # Markdown


def says_none(item: Item) -> bool:
    return bool(re.fullmatch(r"\W*none(?: of (?:the above|these|them))?\W*", item.text, re.I))


class Preview(NamedTuple):
    text: str  # the answer as it is being read, or else why it cannot be
    is_readable: bool


@dataclass(frozen=True)
class TypedLine:
    prompt: str
    preview: Callable[[str], Preview]  # never depends on the key


@dataclass(frozen=True)
class PickOne:
    items: tuple[Item, ...]


@dataclass(frozen=True)
class PickMany:
    """The answer is the labels with spaces between them, or `none`."""

    items: tuple[Item, ...]


@dataclass(frozen=True)
class Reveal:
    """The learner answers aloud, sees `text` and the items of `then`, and marks themselves."""

    text: str  # Markdown; empty where the items are the answer
    ask: str  # what to ask once it is revealed
    then: PickOne | PickMany


AnswerInput = TypedLine | PickOne | PickMany | Reveal
