"""Answers as CSV that a spreadsheet opens without turning text into dates or formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import timedelta

from quizapp.meter import metered
from quizapp.progress.events import Answer, Event, Undo

_FIELDS = [name for name in Answer.__struct_fields__ if name not in ("at", "id")] + ["id"]

# The only text starting with a letter that a spreadsheet converts: truth values and dates.
_CONVERTED_WORDS = re.compile(
    r"(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def answers_not_undone(events: Sequence[Event]) -> list[Answer]:
    undone = {event.target for event in events if isinstance(event, Undo)}
    return [event for event in events if isinstance(event, Answer) and event.id not in undone]


def to_csv(answers: Iterable[Answer]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["time", "utc_offset_hours", *_FIELDS])
    for answer in metered("Writing", answers):
        offset = (answer.at.utcoffset() or timedelta()) / timedelta(hours=1)
        cells = (_cell(getattr(answer, name)) for name in _FIELDS)
        writer.writerow([f"{answer.at:%Y-%m-%d %H:%M:%S}", offset, *cells])
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, dict):
        value = ", ".join(f"{name}={item}" for name, item in value.items())
    elif isinstance(value, tuple):
        value = ", ".join(map(str, value))
    if isinstance(value, str) and value:
        stays_text = value[0].isalpha() and not _CONVERTED_WORDS.match(value)
        return value if stays_text else f"'{value}"
    return value
