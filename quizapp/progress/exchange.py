"""The whole log out to a file, and another machine's file merged in."""

import json
import reprlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from quizapp.files import write_atomically
from quizapp.progress.database import sound_records
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Conflict, Log
from quizapp.progress.records import Record, RecordError, checked, same

MAX_MEGABYTES = 250
SQLITE_HEADER = b"SQLite format 3\0"


def history(log: Log) -> list[Record]:
    """Every record, in an order that does not depend on how logs were merged."""
    records = (record for _, record in log.records())
    return sorted(records, key=lambda record: (datetime.fromisoformat(record["at"]), record["id"]))


def to_jsonl(records: Iterable[Record]) -> bytes:
    # ASCII, with the rest escaped, comes through any editor or mail program unchanged.
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()


def would_lose(path: Path, content: bytes) -> bool:
    """Whether the file has a line that `content` lacks: an earlier export of this log has none."""
    with explained("read", path):
        if not path.exists():
            return False
        if not path.is_file() or path.stat().st_size > len(content):
            return True
        return not set(path.read_bytes().splitlines()) <= set(content.splitlines())


def write(path: Path, content: bytes) -> None:
    with explained("write", path):
        write_atomically(path, content)


@dataclass(frozen=True)
class Incoming:
    """The checked events of a file, by id, each with its place in that file."""

    path: Path
    events: dict[str, tuple[str, Record]]

    def merge_into(self, log: Log) -> int:
        """Add the events that the log lacks, all or none, and return how many they were."""
        try:
            return log.merge([event for _, event in self.events.values()])
        except Conflict as conflict:
            place, _ = self.events[conflict.id]
            cause = f"your log has a different event with the id {conflict.id}"
            raise _refusal(self.path, place, cause) from None


def read(path: Path) -> Incoming:
    """Read an export or a database, such as a backup."""
    limit = MAX_MEGABYTES * 10**6
    events: dict[str, tuple[str, Record]] = {}
    with explained("read", path):
        if not path.is_file():
            raise ProgressError(f"There is no file at {path}.")
        if path.stat().st_size > limit:
            raise ProgressError(f"{path} is over the limit of {MAX_MEGABYTES} MB for an import.")
        for place, event in _from_database(path) if _is_database(path) else _from_lines(path):
            first_place, first = events.setdefault(event["id"], (place, event))
            if not same(first, event):
                cause = f"{first_place} has a different event with the id {event['id']}"
                raise _refusal(path, place, cause)
    return Incoming(path, events)


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() == ".db" or file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def _from_database(path: Path) -> Iterator[tuple[str, Record]]:
    for number, event in enumerate(sound_records(path), 1):
        yield f"row {number}", event


def _from_lines(path: Path) -> Iterator[tuple[str, Record]]:
    if path.suffix.lower() == ".csv":
        raise ProgressError(f"{path} is for spreadsheets. Only a .jsonl export can be imported.")
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if event := _parse(line):
                yield f"line {number}", event
        except RecordError as error:
            raise _refusal(path, f"line {number}", str(error)) from None


def _parse(line: bytes) -> Record | None:
    try:
        text = line.decode("utf-8-sig").strip()
        return checked(_DECODER.decode(text)) if text else None
    except RecordError:
        raise
    except UnicodeDecodeError:
        raise RecordError("it is not UTF-8 text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise RecordError(f"it is not one whole event in JSON ({fault})") from None
    except (ValueError, RecursionError):
        raise RecordError("it holds a number too long, or lists too deep, to read") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    record: Record = {}
    for name, value in pairs:
        if name in record:
            raise RecordError(f"{reprlib.repr(name)} is given twice")
        record[name] = value
    return record


def _number(text: str) -> float:
    """JSON has one type of number, so 3.0 will do where a whole number is wanted."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_number)


def _refusal(path: Path, place: str, cause: str) -> ProgressError:
    return ProgressError(f"{path}, {place}: {cause}. Nothing was imported.")
