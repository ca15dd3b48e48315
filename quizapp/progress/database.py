"""Creating, opening, checking and locking a database file.

The file keeps SQLite's rollback journal rather than a write-ahead log. Every saved answer is
then in the one file that people copy, which can still be read on a full or read-only disk.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from quizapp.files import drafting
from quizapp.progress import schema
from quizapp.progress.diagnosis import Damage
from quizapp.progress.errors import ProgressError
from quizapp.progress.records import Record, checked

PATIENCE_SECONDS = 60  # for another copy's lock; a large import holds it longest


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """`mode` is SQLite's: ro, rw, or rwc to create the file."""
    return sqlite3.connect(
        f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}",
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    # A writer locks at the start: SQLite does not wait when a reader turns into a writer.
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        connection.commit()
    finally:
        connection.rollback()


def create(path: Path) -> None:
    """Make an empty log, unless another copy gets there first.

    It appears whole, so an empty or partial file is always damage and never a log being made.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite's own locking is the one file lock that works everywhere.
    with closing(connect(path.with_suffix(".lock"), "rwc")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        if path.exists():
            return
        journal = path.with_name(f"{path.name}-journal")
        if journal.exists():
            raise ProgressError(
                f"{journal} belongs to a {path.name} that is no longer there, and would damage "
                "a new one. Move it to where that file went, or delete it."
            )
        with (
            drafting(path) as draft,
            closing(connect(draft, "rwc")) as connection,
            transaction(connection, write=True),
        ):
            schema.migrate(connection, from_format=0)


def checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """The format of a file that this release can use. Call it within a transaction."""
    application, version = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version")
    )
    if application != schema.APPLICATION_ID or version < 1:
        raise Damage("it is not a quizapp log" if path.stat().st_size else "it is empty")
    if version > schema.current_format():
        raise ProgressError(
            f"{path} was written by a newer release of quizapp (format {version}; this one reads "
            f"up to {schema.current_format()}). It has been left as it is. Upgrade quizapp."
        )
    return int(version)


def check_length(connection: sqlite3.Connection, path: Path) -> None:
    """SQLite notices missing pages, but reads the missing end of a page as zeros."""
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise Damage("its end is missing")


def sound_records(path: Path) -> Iterator[Record]:
    """Check every page and event of a file of any known format, without migrating it."""
    # An empty name gives a private database, which SQLite keeps on disk only if it is large.
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        # Not read-only, or SQLite could not roll back a save that a crash interrupted.
        with closing(connect(path)) as source, transaction(source, write=False):
            version = checked_format(source, path)
            check_length(source, path)
            source.backup(copy)
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damage("it fails SQLite's integrity check")
        if version < schema.current_format():
            schema.migrate(copy, version)
        for row in copy.execute(f"SELECT {schema.EVENT_COLUMNS} FROM events ORDER BY number"):
            yield checked(schema.from_row(*row))
