"""Checked copies of the database: one a day, and one before anything drastic."""

from contextlib import closing, suppress
from datetime import date, datetime
from itertools import count, pairwise
from pathlib import Path

from quizapp.files import drafting, remove_abandoned_drafts
from quizapp.progress.database import connect, sound_records
from quizapp.progress.diagnosis import explained
from quizapp.progress.errors import ProgressError

DAILY_KEPT = 5


class Backups:
    def __init__(self, database: Path) -> None:
        self.database = database
        self.folder = database.parent / "backups"

    def newest(self) -> Path | None:
        with suppress(OSError):
            return max(self.folder.glob("*.db"), key=lambda p: p.stat().st_mtime_ns, default=None)
        return None

    def take_before(self, change: str) -> Path:
        """Take a backup that is never rotated away. The caller holds the write lock."""
        stem = f"before-{change}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}.db" for n in count(1))
        return self._take(next(path for path in paths if not path.exists()))

    def take_daily(self, today: date) -> Path | None:
        target = self.folder / f"daily-{today:%Y-%m-%d}.db"
        if target.exists():
            return None
        self._take(target)
        self._rotate(target)
        remove_abandoned_drafts(self.folder)
        return target

    def _take(self, target: Path) -> Path:
        self.folder.mkdir(exist_ok=True)
        with drafting(target) as draft:
            with closing(connect(self.database)) as source, closing(connect(draft, "rwc")) as copy:
                source.backup(copy)
            # A copy of a damaged file must not pass for a backup.
            for _ in sound_records(draft):
                pass
        return target

    def _rotate(self, latest: Path) -> None:
        """Delete an old daily backup only if a later one holds all of its events.

        The log may have been started afresh since, leaving an old backup as the only record.
        """
        earlier = sorted(set(self.folder.glob("daily-????-??-??.db")) - {latest})
        for old, following in list(pairwise([*earlier, latest]))[: 1 - DAILY_KEPT]:
            # An unreadable backup is kept, and another copy may be rotating too.
            with suppress(ProgressError), explained("rotate", old):
                if _ids(old) <= _ids(latest) or _ids(old) <= _ids(following):
                    old.unlink()


def _ids(backup: Path) -> set[str]:
    with closing(connect(backup, "ro")) as connection:
        return {id for (id,) in connection.execute("SELECT id FROM events")}
