"""Checked copies of the database: one for each day of use, and one before anything drastic."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import count, pairwise
from pathlib import Path

from quizapp.files import drafting, remove_abandoned_drafts
from quizapp.progress.database import check, connect
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError

DAILY_KEPT = 5


class Backups:
    def __init__(self, database: Path) -> None:
        self.database = database
        self.folder = database.parent / "backups"

    def newest_first(self) -> list[Path]:
        with suppress(OSError):
            backups = self.folder.glob("*.db")
            return sorted(backups, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        return []

    def take_before(self, change: str) -> Path:
        """Take a backup that is never rotated away. The caller holds the write lock."""
        return self._take(unused_path(self.folder, f"before-{change}"))

    def was_before_reset(self, backup: Path) -> bool:
        return backup.name.startswith("before-reset-")

    def update_daily(self, today: date) -> Path | None:
        """Take or retake today's backup, unless the latest sound backup has every event."""
        ids = _ids(self.database)
        if not ids or any(self._is_up_to_date(latest, ids) for latest in self.newest_first()[:1]):
            return None
        # After a reset, today's earlier backup holds events that the log does not.
        names = _numbered(self.folder, f"daily-{today:%Y-%m-%d}")
        target = next(path for path in names if not path.exists() or _is_within(path, ids))
        self._take(target)
        self._rotate(target)
        remove_abandoned_drafts(self.folder)
        return target

    def _is_up_to_date(self, backup: Path, ids: set[str]) -> bool:
        with suppress(ProgressError), explained("read", backup):
            if backup.name.startswith("daily-") and _ids(backup) == ids:
                check(backup)
                return True
        return False

    def _take(self, target: Path) -> Path:
        self.folder.mkdir(exist_ok=True)
        with drafting(target) as draft:
            with closing(connect(self.database)) as source, closing(connect(draft, "rwc")) as copy:
                source.backup(copy)
            check(draft)  # a copy of a damaged file must not pass for a backup
        return target

    def _rotate(self, latest: Path) -> None:
        """Delete an old daily backup only if a later one holds all of its events.

        The log may have been started afresh since, leaving an old backup as the only record.
        """
        earlier = sorted(set(self.folder.glob("daily-*.db")) - {latest}, key=lambda path: path.stem)
        for old, following in list(pairwise([*earlier, latest]))[: 1 - DAILY_KEPT]:
            # An unreadable backup is kept, and another copy may be rotating too.
            with suppress(ProgressError), explained("rotate", old):
                if _is_within(old, _ids(latest)) or _is_within(old, _ids(following)):
                    old.unlink()


def unused_path(folder: Path, label: str, suffix: str = ".db") -> Path:
    """A new name, with the time in it."""
    stem = f"{label}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    return next(path for path in _numbered(folder, stem, suffix) if not path.exists())


def _numbered(folder: Path, stem: str, suffix: str = ".db") -> Iterator[Path]:
    return (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))


def _is_within(backup: Path, ids: set[str]) -> bool:
    """Whether every event of the backup is one of these. False if it cannot be read."""
    with suppress(ProgressError), explained("read", backup):
        return _ids(backup) <= ids
    return False


def _ids(path: Path) -> set[str]:
    with closing(connect(path)) as connection:
        return {id for (id,) in connection.execute("SELECT id FROM events")}
