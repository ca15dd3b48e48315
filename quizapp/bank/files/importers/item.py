"""What every reader gives: questions in one shape, and the reasons for any that it leaves out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.bank.faults import BankError

MAX_ITEMS = 50_000

FORMATS = ("markdown", "headings", "csv", "tsv", "json", "yaml", "anki", "gift", "moodle")
KEY_SCHEMES = ("text", "letter", "0", "1")


class Choice(NamedTuple):
    text: str
    right: bool = False
    why: str = ""


@dataclass(frozen=True)
class Item:
    """One question. Its texts are in the app's Markdown, with marks where media stood."""

    line: int  # in an Anki package, the card's position
    question: str
    answer: str = ""
    choices: tuple[Choice, ...] = ()
    is_multiple: bool = False  # "tick all that apply", even if only one choice is right
    tolerance: str | None = None  # "0" for an exact number, and None where the format has none
    other_numbers: tuple[Choice, ...] = ()  # also right, or wrong with a reason
    solution: str = ""
    hints: tuple[str, ...] = ()
    title: str = ""
    tags: tuple[str, ...] = ()
    difficulty: int | None = None
    source: str = ""
    key: str = ""  # the source's own lasting id
    written: str = ""  # the source's text, where it says more than the fields above
    file: str = ""


class Skipped(NamedTuple):
    line: int | None  # None for a whole file
    reason: str
    file: str = ""


Found = Iterator[Item | Skipped]


@dataclass(frozen=True)
class Settings:
    """What the user may say about a file that could be read in more than one way."""

    format: str | None = None
    separator: str | None = None
    row_separator: str | None = None
    columns: str | None = None
    key: str | None = None
    encoding: str | None = None


class UnreadableFile(BankError):
    """The whole file cannot be imported. The message follows the file's name."""


class OwnFormat(Exception):
    """The file is a problem set already, so it is installed as it is."""
