"""The layout of the database, as a series of migrations, and records to and from its rows."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Self

import msgspec

from quizapp.meter import metered
from quizapp.progress.records import Record, RecordError, checked

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"quiz")
BATCH_LENGTH = 12


class Row(NamedTuple):
    """A row of the table, without its number. `salvage.py` relies on the order of the columns."""

    batch: str
    id: str
    kind: str
    at: str
    body: str
    # SQLite has no checksums of its own, and a flipped bit can turn one valid answer into another.
    checksum: int

    @classmethod
    def of(cls, record: Record, batch: str) -> Self:
        body = dict(record)
        texts = (batch, body.pop("id"), body.pop("event"), body.pop("at"), _to_json(body))
        return cls(*texts, checksum(*texts))

    def verify(self) -> None:
        try:
            is_intact = checksum(*self[:-1]) == self.checksum
        except TypeError:  # a column is no longer text
            is_intact = False
        if not is_intact:
            raise RecordError("it has changed since it was saved")

    def record(self) -> Record:
        self.verify()
        return parse_record(self.id, self.kind, self.at, self.body)


COLUMNS = ", ".join(Row._fields)
_to_json = json.JSONEncoder(separators=(",", ":")).encode


def checksum(*texts: str) -> int:
    return zlib.crc32("\n".join(texts).encode())


def parse_record(id: str, kind: str, at: str, body: str) -> Record:
    try:
        return {"event": kind, "at": at, "id": id, **msgspec.json.decode(body)}
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError):
        raise RecordError("its body is not a JSON object") from None


def _create_events(db: sqlite3.Connection, *more_columns: str) -> None:
    # Not a STRICT table, which SQLite before 3.37 can neither make nor open.
    columns = (
        "number INTEGER PRIMARY KEY",
        "batch TEXT NOT NULL",
        "id TEXT NOT NULL UNIQUE",
        "kind TEXT NOT NULL",
        "at TEXT NOT NULL",
        "body TEXT NOT NULL",
        *more_columns,
    )
    db.execute(f"CREATE TABLE events ({', '.join(columns)})")
    for change in ("UPDATE", "DELETE"):
        db.execute(
            f"CREATE TRIGGER refuse_{change.lower()} BEFORE {change} ON events "
            "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        )


def _add_checksums(db: sqlite3.Connection) -> None:
    rows = db.execute("SELECT number, batch, id, kind, at, body FROM events").fetchall()
    for row in metered("Upgrading your progress", rows):
        checked(parse_record(*row[2:]))  # a checksum must not vouch for what is already damaged
        if not isinstance(row[1], str):
            raise RecordError("its batch is not text")
    db.execute("DROP TABLE events")
    _create_events(db, "checksum INTEGER NOT NULL")
    db.executemany(
        "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((*row, checksum(*row[1:])) for row in rows),
    )


# A file's format is the number of these that it has had. Add to the end; never edit one.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_create_events, _add_checksums]


def current_format() -> int:
    return len(MIGRATIONS)


def writer(connection: sqlite3.Connection) -> "Database":
    # Imported here because it is slow to load, and no launch needs it.
    from sqlite_utils import Database

    return Database(connection, execute_plugins=False)


def migrate(connection: sqlite3.Connection, from_format: int) -> None:
    """Bring the database up to date, within the caller's transaction."""
    for migration in MIGRATIONS[from_format:]:
        migration(connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {current_format()}")


def has_expected_columns(connection: sqlite3.Connection) -> bool:
    """A flipped bit can leave a valid table with no primary key, whose rows are never read."""
    found = connection.execute("SELECT name, type, pk FROM pragma_table_info('events')").fetchall()
    types = {str: "TEXT", int: "INTEGER"}
    expected = [(name, types[kind], 0) for name, kind in Row.__annotations__.items()]
    return found == [("number", "INTEGER", 1), *expected]


def insert(connection: sqlite3.Connection, rows: list[Row]) -> None:
    if rows:
        writer(connection).table("events").insert_all([Row._fields, *rows])
