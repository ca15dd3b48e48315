"""The whole log out to a file, and another machine's file merged in."""

import json
import reprlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from quizapp.files import write_atomically
from quizapp.meter import metered
from quizapp.progress.database import sound_records
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Conflict, Log, log_path
from quizapp.progress.records import Record, RecordError, checked, same
from quizapp.progress.recovery import Recovered, recover
from quizapp.progress.schema import APPLICATION_ID

MAX_MEGABYTES = 250


def history(folder: Path) -> list[Record]:
    """Every record of the log, in an order that does not depend on how logs were merged.

    The log is not migrated, so this works on a full or read-only disk.
    """
    path = log_path(folder)
    with explained("read", path):
        return in_order(sound_records(path) if path.exists() else [])


def in_order(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: (datetime.fromisoformat(record["at"]), record["id"]))


def to_jsonl(records: Iterable[Record]) -> bytes:
    # ASCII, with the rest escaped, comes through any editor or mail program unchanged.
    return "".join(f"{json.dumps(record)}\n" for record in metered("Writing", records)).encode()


def would_lose(path: Path, content: bytes) -> bool:
    """Whether the file has a line that `content` lacks: an earlier export of this log has none."""
    with explained("read", path):
        if not path.exists():
            return False
        if not path.is_file() or path.stat().st_size > len(content):
            return True
        old = path.read_bytes()
        if old.endswith(b"\n") and content.startswith(old):  # the usual case, and far quicker
            return False
        return not set(old.splitlines()) <= set(content.splitlines())


def write(path: Path, content: bytes) -> None:
    with explained("write", path):
        write_atomically(path, content)


class Merged(NamedTuple):
    new: int
    differing: int  # events of a database that were left out, because the log's version differs


@dataclass(frozen=True)
class Incoming:
    """The checked contents of a file to import."""

    path: Path
    contents: Recovered
    lines: dict[str, int] | None = None  # of each id, in an export

    def merge_into(self, log: Log) -> Merged:
        """Add the events that the log lacks, in one transaction."""
        records = self.contents.records
        try:
            return Merged(log.merge(list(records.values())), 0)
        except Conflict as conflict:
            differing = dict.fromkeys(conflict.ids)
        if self.lines:
            id = next(iter(differing))
            cause = f"your log has a different event with the id {id}"
            raise _refusal(self.path, self.lines[id], cause)
        # Nobody edits a database, so this is damage, which must not hold back the other events.
        agreeing = [record for id, record in records.items() if id not in differing]
        return Merged(log.merge(agreeing), len(differing))


def read(path: Path) -> Incoming:
    """Read an export, or a database such as a backup, which may be damaged."""
    with explained("read", path):
        if not path.is_file():
            raise ProgressError(f"There is no file at {path}.")
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise ProgressError(f"{path} is over the limit of {MAX_MEGABYTES} MB for an import.")
        return _read_database(path) if _is_database(path) else _read_export(path)


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(100)
    # A renamed database may have lost part of its header, but not both of these marks.
    has_mark = start.startswith(b"SQLite format 3\0") or start[68:72] == APPLICATION_ID.to_bytes(4)
    return has_mark or path.suffix.lower() == ".db"


def _read_database(path: Path) -> Incoming:
    contents = recover(path)
    if contents.damage and not contents.records:
        raise ProgressError(f"{path} is damaged: {contents.damage}. No event could be recovered.")
    return Incoming(path, contents)


def _read_export(path: Path) -> Incoming:
    if path.suffix.lower() == ".csv":
        raise ProgressError(f"{path} is for spreadsheets. Only a .jsonl export can be imported.")
    records: dict[str, Record] = {}
    lines: dict[str, int] = {}
    for number, line in enumerate(metered("Reading", path.read_bytes().splitlines()), 1):
        try:
            record = _parse(line)
        except RecordError as error:
            raise _refusal(path, number, str(error)) from None
        if record:
            id = record["id"]
            first = lines.setdefault(id, number)
            if not same(records.setdefault(id, record), record):
                raise _refusal(path, number, f"line {first} has a different event with the id {id}")
    return Incoming(path, Recovered(records), lines)


def _parse(line: bytes) -> Record | None:
    try:
        text = line.decode().removeprefix("\ufeff").strip()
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
    if len(record := dict(pairs)) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise RecordError(f"{reprlib.repr(name)} is given twice")
    return record


def _number(text: str) -> float:
    """JSON has one type of number, so 3.0 will do where a whole number is wanted."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_number)


def _refusal(path: Path, line: int, cause: str) -> ProgressError:
    return ProgressError(f"{path}, line {line}: {cause}. Nothing was imported.")
