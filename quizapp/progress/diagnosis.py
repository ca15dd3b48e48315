"""What can go wrong with a database file, said plainly."""

import errno
import os
import shlex
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizapp.progress.errors import DamagedLog, ProgressError
from quizapp.progress.records import RecordError

FULL = "the disk is full. Free some space, then try again."
READ_ONLY = "it or its folder is read-only or out of reach. Check their permissions."

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Check it, then try again.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: "it was moved or deleted while open. Start quizapp again.",
    sqlite3.SQLITE_BUSY: "another program is holding on to it. Close that, then try again.",
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: FULL,
    errno.EACCES: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.EEXIST: "a file stands where its folder should be.",
    errno.ENOTDIR: "a file stands where its folder should be.",
}


class Damage(Exception):
    """The file is not a sound log. The message is a clause that says why."""


class NewerFormat(Exception):
    """The file is a later release's. The message gives the two format numbers."""


def import_command(path: Path) -> str:
    """As it can be pasted into a shell."""
    # Windows has no single quotes, and the other shells expand these signs within double ones.
    expands = os.name != "nt" and any(sign in str(path) for sign in '$`"!\\')
    return f"quizapp import {shlex.quote(str(path))}" if expands else f'quizapp import "{path}"'


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn any fault of the file into a ProgressError."""

    def damaged(cause: object) -> DamagedLog:
        message = (
            f"{path} is damaged: {cause}. This recovers your progress from it and from your "
            f"backups, and keeps the damaged file:\n  {import_command(path)}"
        )
        return DamagedLog(message, str(cause))

    try:
        yield
    except Damage as damage:
        raise damaged(damage) from None
    except NewerFormat as formats:
        raise ProgressError(
            f"{path} was written by a newer release of quizapp ({formats}). It has been left as "
            "it is. Upgrade quizapp."
        ) from None
    except RecordError as error:
        raise damaged(f"an event cannot be read, as {error}") from None
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY and all(map(_is_writable, (path, path.parent))):
            raise damaged("its header forbids writing") from error
        # The low byte of an extended result code is its family.
        if cause := _SQLITE_CAUSES.get(code) or _SQLITE_CAUSES.get(code & 0xFF):
            raise ProgressError(f"Could not {action} {path}: {cause}") from error
        raise damaged("SQLite cannot read it") from error
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno, f"{error.strerror or error}.")
        raise ProgressError(f"Could not {action} {path}: {cause}") from error


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK)
