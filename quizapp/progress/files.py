"""Writing a file so that it appears whole or not at all."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ABANDONED_AFTER_SECONDS = 24 * 60 * 60


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `target` if the block succeeds."""
    draft = target.with_name(f".quizapp-{os.urandom(6).hex()}.part")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no earlier file, or no permissions on this disk
            shutil.copymode(target, draft)
        draft.replace(target)
        _sync_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts of processes that were killed while writing."""
    for draft in folder.glob(".quizapp-*.part*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
