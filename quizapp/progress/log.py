"""The append-only log of events, which any number of running copies can share."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple, Self

from quizapp.meter import metered, stage
from quizapp.progress import database, schema
from quizapp.progress.backups import Backups
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Event
from quizapp.progress.records import Record, RecordError, same, stored_event, to_record
from quizapp.progress.schema import Row

ROWS_PER_READ = 500  # no lock is held while the caller works through them
# A log up to this size, about 1,500 answers, is checked in full whenever it is opened. That takes
# a few milliseconds. A larger one is checked by `back_up`.
CHECKED_ON_OPENING_BYTES = 2_500_000


def log_path(folder: Path) -> Path:
    return folder / "progress.db"


class Position(NamedTuple):
    """A place in one file's log, which stands for everything up to it."""

    row: int
    # Random for each write. An event's id would not do: after a reset, an import can put the
    # same event in the same row with a different history before it.
    batch: str


class Conflict(ProgressError):
    def __init__(self, ids: list[str]) -> None:
        super().__init__(f"The log already holds a different event with the id {ids[0]}.")
        self.ids = ids


class Log:
    """The log in `folder`. Threads may share it. Every failure is a ProgressError."""

    def __init__(self, folder: Path) -> None:
        self.path = log_path(folder)
        self._backups = Backups(self.path)
        self._turn = threading.RLock()
        with self._explained("open"):
            if not self.path.exists():
                database.create(self.path)
            self._connection = database.connect(self.path)
            try:
                self._bring_up_to_date()
                if self.path.stat().st_size <= CHECKED_ON_OPENING_BYTES:
                    self.check()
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
        batch = database.new_batch()
        with self._transaction(write=True):
            known = self._by_id([record["id"] for record in records])
            new, conflicts = [], []
            for record in records:
                if record["id"] not in known:
                    known[record["id"]] = record
                    new.append(Row.of(record, batch))
                elif not same(record, known[record["id"]]):
                    conflicts.append(record["id"])
            if conflicts:
                raise Conflict(conflicts)
            schema.insert(self._connection, new)
        return len(new)

    def events(self, after: Position | None = None) -> Iterator[tuple[Position, Event]]:
        """Events in the order they were stored, which after an import is not that of their times.

        `after` must be a position that the log `holds`.
        """
        with self._transaction(write=False):
            last = self._connection.execute("SELECT max(number) FROM events").fetchone()[0] or 0
        unread = last - (after.row if after else 0)
        yield from metered("Reading your progress", self._events(after), unread, few=ROWS_PER_READ)

    def _events(self, after: Position | None) -> Iterator[tuple[Position, Event]]:
        while True:
            with self._transaction(write=False):
                if after is not None and not self._holds(after):
                    raise ProgressError("Progress was reset while it was being read. Try again.")
                rows = self._connection.execute(
                    f"SELECT number, {schema.COLUMNS} FROM events "
                    "WHERE number > ? ORDER BY number LIMIT ?",
                    (after.row if after else 0, ROWS_PER_READ),
                ).fetchall()
            with self._explained("read"):
                entries = [
                    (Position(*row[:2]), stored_event(Row(*row[1:]).record())) for row in rows
                ]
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
            return [stored_event(found[id]) for id in wanted if id in found]

    def check(self) -> None:
        """Raise DamagedLog unless every page and event is sound."""
        with self._explained("read"):
            database.check(self.path)

    def check_saving(self) -> None:
        """Try a save and roll it back. A damaged header can forbid writing but not reading."""
        with self._transaction(write=True):
            schema.insert(self._connection, [Row("", "", "", "", "", 0)])
            self._connection.rollback()

    def back_up(self, today: date) -> Path | None:
        """Check the log, and return a new backup of it unless the latest one is up to date.

        This reads the whole log, so keep it off any path that should feel instant. It has its
        own connections, so a thread can run it while answers are being saved.
        """
        self.check()
        with self._explained("back up"):
            return self._backups.update_daily(today)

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
        database.configure(connection)
        if version == schema.current_format():
            return
        with stage("Upgrading your progress"), database.transaction(connection, write=True):
            # Another copy may have migrated the file while this one waited for the lock.
            version = database.checked_format(connection, self.path)
            if version < schema.current_format():
                self._backups.take_before(f"format-{schema.current_format()}")
                schema.migrate(connection, version)

    def _holds(self, position: Position) -> bool:
        query = "SELECT 1 FROM events WHERE number = ? AND batch = ?"
        return self._connection.execute(query, position).fetchone() is not None

    def _by_id(self, ids: list[str]) -> dict[str, Record]:
        found = {}
        for start in range(0, len(ids), ROWS_PER_READ):
            some = ids[start : start + ROWS_PER_READ]
            query = f"SELECT {schema.COLUMNS} FROM events WHERE id IN ({','.join('?' * len(some))})"
            for row in map(Row._make, self._connection.execute(query, some).fetchall()):
                found[row.id] = row.record()
        return found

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
        return explained(action, self.path)
