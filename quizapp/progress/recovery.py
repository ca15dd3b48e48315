"""Read all that can be read of a database, and rebuild a damaged log from that and its backups."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from quizapp.files import drafting
from quizapp.progress import database
from quizapp.progress.backups import Backups, unused_path
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import DamagedLog, ProgressError
from quizapp.progress.log import Log, log_path
from quizapp.progress.records import Record
from quizapp.progress.salvage import Found, carve, carve_wal

FileContents = dict[str, bytes]  # a database under "", and its journals under their suffixes


@dataclass
class Recovered:
    records: dict[str, Record]  # by id
    damage: str | None = None  # why the file is not sound
    listed: set[str] | None = None  # the ids that the file should hold, if it can still say
    corrected: set[str] = field(default_factory=set)  # the ids in which a flipped bit was restored

    @property
    def lost(self) -> int | None:
        """How many events are missing, or None if there is no telling."""
        if self.listed is None:
            return None
        # The second figure guards against a listed id that is itself damaged.
        missing = min(len(self.listed - self.records.keys()), len(self.listed) - len(self.records))
        return max(missing, 0)


@dataclass(frozen=True)
class Repair:
    recovered: Recovered
    from_backups: int
    kept: Path  # where the damaged file now is


def recover(path: Path) -> Recovered:
    """Every intact record of a database, whether it is sound or damaged. It is left unchanged."""
    with explained("read", path):
        return _recover(_read_files(path), path)


def repair_if_damaged(folder: Path) -> Repair | None:
    """Replace a damaged log with one of all that can be recovered, keeping the damaged file."""
    path = log_path(folder)
    if not path.exists():
        return None
    with explained("repair", path), database.creation_lock(path):
        if not (damage := _damage_to(folder)):
            return None
        files = _read_files(path)
        recovered = _salvage(files, damage)
        intact = len(recovered.records)
        _fill_from_backups(recovered, Backups(path))
        with drafting(path) as draft:
            database.fill(draft, recovered.records.values())
            kept = _set_aside(path)
        # A copy that was still running may have saved an answer meanwhile.
        if (final := _read_files(kept)) != files:
            latest = _salvage(final, damage).records
            with Log(folder) as log:
                log.merge([latest[id] for id in latest.keys() - recovered.records.keys()])
    return Repair(recovered, len(recovered.records) - intact, kept)


def _damage_to(folder: Path) -> str | None:
    try:
        with Log(folder) as log:
            log.check()
            log.check_saving()
    except DamagedLog as error:
        return error.cause
    return None


def _read_files(path: Path) -> FileContents:
    files = {"": path.read_bytes()}
    for suffix in database.JOURNALS:
        with suppress(FileNotFoundError):
            files[suffix] = database.beside(path, suffix).read_bytes()
    return files


@contextmanager
def _scratch_copy(files: FileContents) -> Iterator[Path]:
    """Opening a database applies its journal and deletes it, so only a copy is opened."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db")
        for suffix, content in files.items():
            database.beside(copy, suffix).write_bytes(content)
        yield copy


def _recover(files: FileContents, path: Path) -> Recovered:
    try:
        with _scratch_copy(files) as copy, explained("read", path):
            records = {record["id"]: record for record in database.sound_records(copy)}
    except DamagedLog as error:
        return _salvage(files, error.cause)
    unread = {found.record["id"]: found.record for found in _rows_in_wal(files)}
    if unread.keys() <= records.keys():
        return Recovered(records)
    return Recovered(unread | records, "SQLite cannot read all of its write-ahead log")


def _salvage(files: FileContents, damage: str) -> Recovered:
    with _scratch_copy(files) as copy:
        in_index, index_is_whole = _ids(copy, "SELECT id FROM events ORDER BY id")
        in_table, table_is_whole = _ids(copy, "SELECT id FROM events NOT INDEXED")
        rolled_back = copy.read_bytes()
    versions = {files[""], files.get("-journal", b""), rolled_back}
    rows = [*_rows_in_wal(files), *(row for content in versions for row in carve(content))]
    listed = in_index if index_is_whole else in_table if table_is_whole else None
    # Format 1 left the events that a reset cleared in free pages. They must not come back.
    if any(row.has_checksum for row in rows):
        rows = [row for row in rows if row.has_checksum]
    elif listed is not None:
        live = in_index | in_table
        rows = [row for row in rows if row.record["id"] in live]
    records = {row.record["id"]: row.record for row in rows}
    corrected = {row.record["id"] for row in rows if row.was_corrected}
    return Recovered(records, damage, listed, corrected)


def _rows_in_wal(files: FileContents) -> list[Found]:
    return list(carve_wal(files[""], files["-wal"])) if files.get("-wal") else []


def _ids(path: Path, query: str) -> tuple[set[str], bool]:
    """As many ids as SQLite can list, and whether it reached the end."""
    ids: set[str] = set()
    try:
        with closing(database.connect(path)) as connection:
            connection.text_factory = lambda text: text.decode(errors="replace")
            for (id,) in connection.execute(query):
                ids.add(id)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return ids, False
    return ids, True


def _fill_from_backups(recovered: Recovered, backups: Backups) -> None:
    """Take all of the latest sound backup since any reset, and listed events from any other."""
    is_of_this_log = True
    for path in backups.newest_first():
        is_of_this_log &= not backups.was_before_reset(path)
        if not (is_of_this_log or recovered.lost):
            return
        with suppress(ProgressError):
            backup = recover(path)
            wanted = backup.records.keys() if is_of_this_log else recovered.listed or set()
            found = {id: backup.records[id] for id in backup.records.keys() & wanted}
            # A sound backup's version wins: a damaged row of format 1 can look valid.
            recovered.records = (
                found | recovered.records if backup.damage else recovered.records | found
            )
            is_of_this_log &= backup.damage is not None


def _set_aside(path: Path) -> Path:
    folder = path.with_name("damaged")
    folder.mkdir(exist_ok=True)
    kept = unused_path(folder, path.stem)
    path.rename(kept)
    for suffix in (*database.JOURNALS, "-shm"):
        with suppress(FileNotFoundError):
            database.beside(path, suffix).rename(database.beside(kept, suffix))
    return kept
