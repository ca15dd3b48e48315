"""The append-only log of events, which any number of running copies can share."""

import json
import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple, Self

from quizapp.progress import database, schema
from quizapp.progress.backups import Backups
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Event
from quizapp.progress.records import Record, RecordError, same, to_event, to_record

FILE_NAME = "progress.db"
ROWS_PER_READ = 1000  # no lock is held while the caller works through them


class Position(NamedTuple):
    """A place in one file's log, which stands for everything up to it."""

    row: int
    # Random for each write. An event's id would not do: after a reset, an import can put the
    # same event in the same row with a different history before it.
    batch: str


class Conflict(ProgressError):
    def __init__(self, id: str) -> None:
        super().__init__(f"The log already holds a different event with the id {id}.")
        self.id = id


class Log:
    """The log in `folder`. Threads may share it. Every failure is a ProgressError."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._backups = Backups(self.path)
        self._turn = threading.RLock()
        with self._explained("open"):
            if not self.path.exists():
                database.create(self.path)
            self._connection = database.connect(self.path)
            try:
                self._bring_up_to_date()
            except BaseException:
                self._connection.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def append(self, *events: Event) -> None:
        """Save all of the events or none. They are on the disk when this returns."""
        try:
            records = [to_record(event) for event in events]
        except RecordError as error:
            raise ProgressError(f"Could not save that: {error}.") from None
        self.merge(records)

    def merge(self, records: Sequence[Record]) -> int:
        """Save the checked records that the log lacks, and return how many they were."""
        batch = os.urandom(6).hex()
        with self._transaction(write=True):
            known = self._by_id(record["id"] for record in records)
            new = []
            for record in records:
                if record["id"] not in known:
                    known[record["id"]] = record
                    new.append(record)
                elif not same(record, known[record["id"]]):
                    raise Conflict(record["id"])
            rows = (schema.to_row(record) | {"batch": batch} for record in new)
            schema.writer(self._connection).table("events").insert_all(rows)
        return len(new)

    def events(self, after: Position | None = None) -> Iterator[tuple[Position, Event]]:
        """Events in the order they were stored, which after an import is not that of their times.

        `after` must be a position that the log `holds`.
        """
        with self._explained("read"):
            for position, record in self.records(after):
                yield position, to_event(record)

    def records(self, after: Position | None = None) -> Iterator[tuple[Position, Record]]:
        """As `events`, but with all that was stored, including what a later release added."""
        while True:
            with self._transaction(write=False):
                if after is not None and not self._holds(after):
                    raise ProgressError("Progress was reset while it was being read. Try again.")
                rows = self._connection.execute(
                    f"SELECT number, batch, {schema.EVENT_COLUMNS} FROM events "
                    "WHERE number > ? ORDER BY number LIMIT ?",
                    (after[0] if after else 0, ROWS_PER_READ),
                ).fetchall()
            with self._explained("read"):
                entries = [(Position(*row[:2]), schema.from_row(*row[2:])) for row in rows]
            yield from entries
            if len(entries) < ROWS_PER_READ:
                return
            after = entries[-1][0]

    def holds(self, position: Position) -> bool:
        """Whether the log still starts with exactly the events that led up to `position`."""
        with self._transaction(write=False):
            return self._holds(position)

    def get(self, ids: Iterable[str]) -> list[Event]:
        """The events with these ids, in the order asked for. Unknown ids are left out."""
        wanted = list(ids)
        with self._transaction(write=False):
            found = self._by_id(wanted)
            return [to_event(found[id]) for id in wanted if id in found]

    def back_up_daily(self, today: date | None = None) -> Path | None:
        """Take today's backup and return it, unless there is one or the log is empty.

        This reads and checks the whole log, so keep it off any path that should feel instant.
        """
        if self.is_empty():
            return None
        with self._explained("back up"):
            return self._backups.take_daily(today or datetime.now().astimezone().date())

    def is_empty(self) -> bool:
        with self._transaction(write=False):
            return self._connection.execute("SELECT 1 FROM events LIMIT 1").fetchone() is None

    def reset(self) -> Path:
        """Empty the log, and return the backup that holds all that was in it."""
        # In place and under one lock: another copy's answer lands in the backup or the new log.
        with self._transaction(write=True):
            with self._explained("back up"):
                backup = self._backups.take_before("reset")
            for table in schema.writer(self._connection).tables:
                table.drop()
            schema.migrate(self._connection, from_format=0)
        return backup

    def _bring_up_to_date(self) -> None:
        connection = self._connection
        with database.transaction(connection, write=False):
            version = database.checked_format(connection, self.path)
            database.check_length(connection, self.path)
            connection.execute("SELECT 1 FROM events LIMIT 1").fetchall()
        # A commit ends by deleting the journal, and only EXTRA waits for that to reach the disk.
        connection.execute("PRAGMA synchronous = EXTRA")
        if version == schema.current_format():
            return
        with database.transaction(connection, write=True):
            # Another copy may have migrated the file while this one waited for the lock.
            version = database.checked_format(connection, self.path)
            if version < schema.current_format():
                self._backups.take_before(f"format-{schema.current_format()}")
                schema.migrate(connection, version)

    def _holds(self, position: Position) -> bool:
        query = "SELECT 1 FROM events WHERE number = ? AND batch = ?"
        return self._connection.execute(query, position).fetchone() is not None

    def _by_id(self, ids: Iterable[str]) -> dict[str, Record]:
        rows = self._connection.execute(
            f"SELECT {schema.EVENT_COLUMNS} FROM events "
            "WHERE id IN (SELECT value FROM json_each(?))",
            (json.dumps(list(ids)),),
        ).fetchall()
        return {row[0]: schema.from_row(*row) for row in rows}

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[None]:
        with (
            self._turn,
            self._explained("save to" if write else "read"),
            database.transaction(self._connection, write=write),
        ):
            # A newer release may have migrated the file since it was opened.
            database.checked_format(self._connection, self.path)
            yield

    def _explained(self, action: str) -> AbstractContextManager[None]:
        return explained(action, self.path, self._way_back)

    def _way_back(self) -> str:
        advice = (
            f"Close every copy of quizapp, and move {FILE_NAME} (with {FILE_NAME}-journal, if "
            "there is one) to another folder."
        )
        if backup := self._backups.newest():
            return f'{advice} Then restore the latest backup with: quizapp import "{backup}"'
        return f"{advice} There is no backup, so quizapp will then start afresh."
