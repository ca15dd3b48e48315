"""The layout of the database, as a series of migrations, and events to and from its rows."""

import json
import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from quizapp.progress.records import Record, RecordError

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"quiz")
EVENT_COLUMNS = "id, kind, at, body"


def _create_events(db: "Database") -> None:
    db.execute(
        """CREATE TABLE events (
            number INTEGER PRIMARY KEY,
            batch TEXT NOT NULL,
            id TEXT NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            at TEXT NOT NULL,
            body TEXT NOT NULL
        ) STRICT"""
    )
    for change in ("UPDATE", "DELETE"):
        db.execute(
            f"CREATE TRIGGER refuse_{change.lower()} BEFORE {change} ON events "
            "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        )


# A file's format is the number of these that it has had. Add to the end; never edit one.
MIGRATIONS: list[Callable[["Database"], None]] = [_create_events]


def current_format() -> int:
    return len(MIGRATIONS)


def writer(connection: sqlite3.Connection) -> "Database":
    # Imported here because it is slow to load, and reading does without it.
    from sqlite_utils import Database

    return Database(connection, execute_plugins=False)


def migrate(connection: sqlite3.Connection, from_format: int) -> None:
    """Bring the database up to date, within the caller's transaction."""
    db = writer(connection)
    for migration in MIGRATIONS[from_format:]:
        migration(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {current_format()}")


def to_row(record: Record) -> dict[str, str]:
    body = dict(record)
    row = {"id": body.pop("id"), "kind": body.pop("event"), "at": body.pop("at")}
    return row | {"body": json.dumps(body, separators=(",", ":"))}


def from_row(id: str, kind: str, at: str, body: str) -> Record:
    try:
        return {"event": kind, "at": at, "id": id, **msgspec.json.decode(body)}
    except (ValueError, TypeError, RecursionError):
        raise RecordError("its body is not a JSON object") from None
