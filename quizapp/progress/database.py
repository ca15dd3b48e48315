"""Creating, opening, checking and locking a database file.

The file keeps SQLite's rollback journal rather than a write-ahead log. Every saved answer is
then in the one file that people copy, which can still be read on a full or read-only disk.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from quizapp.files import drafting
from quizapp.meter import metered
from quizapp.progress import schema
from quizapp.progress.diagnosis import Damage, NewerFormat
from quizapp.progress.errors import ProgressError
from quizapp.progress.records import Record
from quizapp.progress.schema import Row

PATIENCE_SECONDS = 60  # for another copy's lock; a large import holds it longest
# Files that SQLite keeps beside a database, and would apply to any other put in its place.
# There is a write-ahead log only if another program has switched the file to one.
JOURNALS = ("-journal", "-wal")
_FORMATS_IN_SIGHT = 64


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """`mode` is SQLite's: ro, rw, or rwc to create the file."""
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}"
    if sqlite3.sqlite_version_info < (3, 37):
        _drop_strict(uri)
    return sqlite3.connect(
        uri, uri=True, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )


def _drop_strict(uri: str) -> None:
    """Format 1 has a STRICT table, which an older SQLite takes for a damaged schema."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        strict = "name = 'events' AND sql LIKE '%) STRICT'"
        if connection.execute(f"SELECT 1 FROM sqlite_master WHERE {strict}").fetchall():
            connection.execute(
                f"UPDATE sqlite_master SET sql = replace(sql, ') STRICT', ')') WHERE {strict}"
            )
            connection.commit()


def configure(connection: sqlite3.Connection) -> None:
    """Settings for a connection that will write."""
    # A commit ends by deleting the journal, and only EXTRA waits for that to reach the disk.
    connection.execute("PRAGMA synchronous = EXTRA")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # Events cleared by a reset must not linger in free pages, where salvage would find them.
    connection.execute("PRAGMA secure_delete = ON")
    with suppress(sqlite3.OperationalError):  # the program that chose WAL may still be running
        connection.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    # A writer locks at the start: SQLite does not wait when a reader turns into a writer.
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        connection.commit()
    finally:
        connection.rollback()


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def creation_lock(path: Path) -> Iterator[None]:
    """Held by whichever copy is putting a new file at `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite's own locking is the one file lock that works everywhere.
    with closing(connect(path.with_suffix(".lock"), "rwc")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        yield


def create(path: Path) -> None:
    """Make an empty log, unless another copy gets there first.

    It appears whole, so an empty or partial file is always damage and never a log being made.
    """
    with creation_lock(path):
        if path.exists():
            return
        for journal in (beside(path, suffix) for suffix in JOURNALS):
            if journal.exists():
                raise ProgressError(
                    f"{journal} belongs to a {path.name} that is no longer there, and would "
                    "damage a new one. Move it to where that file went, or delete it."
                )
        with drafting(path) as draft:
            fill(draft, [])


def fill(draft: Path, records: Iterable[Record]) -> None:
    """Make a new database that holds these records."""
    batch = new_batch()
    with closing(connect(draft, "rwc")) as connection, transaction(connection, write=True):
        schema.migrate(connection, from_format=0)
        schema.insert(connection, [Row.of(record, batch) for record in records])


def new_batch() -> str:
    return os.urandom(schema.BATCH_LENGTH // 2).hex()


def checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """The format of a file that this release can use. Call it within a transaction."""
    application, version = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version")
    )
    if application != schema.APPLICATION_ID or version < 1:
        raise Damage("it is not a quizapp log" if path.stat().st_size else "it is empty")
    if version <= schema.current_format():
        return int(version)
    # A far-off format that is one flipped bit away from a known one is not a later release's.
    known = range(1, schema.current_format() + 1)
    if version > _FORMATS_IN_SIGHT and any((version ^ each).bit_count() == 1 for each in known):
        raise Damage("its format number is impossible")
    raise NewerFormat(f"format {version}; this one reads up to {schema.current_format()}")


def check_length(connection: sqlite3.Connection, path: Path) -> None:
    """SQLite notices missing pages, but reads the missing end of a page as zeros."""
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise Damage("its end is missing")


def check(path: Path) -> None:
    """Check every page and event of a file of any known format, without migrating it."""
    with _all_rows(path) as rows:
        for row in rows:
            row.verify()


def sound_records(path: Path) -> list[Record]:
    """All the records of a file that passes `check`, in the order they were stored."""
    with _all_rows(path) as rows:
        return [row.record() for row in metered("Reading", rows)]


@contextmanager
def _all_rows(path: Path) -> Iterator[Iterator[Row]]:
    query = f"SELECT {schema.COLUMNS} FROM events ORDER BY number"
    # Not read-only, or SQLite could not roll back a save that a crash interrupted.
    with closing(connect(path)) as source, transaction(source, write=False):
        version = checked_format(source, path)
        check_length(source, path)
        if source.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damage("it fails SQLite's integrity check")
        if version == schema.current_format():
            if not schema.has_expected_columns(source):
                raise Damage("its table has changed")
            with closing(source.execute(query)) as rows:
                yield map(Row._make, rows)
            return
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            source.backup(copy)
            with transaction(copy, write=True):
                schema.migrate(copy, version)
            yield map(Row._make, copy.execute(query))
