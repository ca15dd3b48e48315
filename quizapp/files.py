"""Atomic file writes: a file appears whole or not at all, even on a full disk."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ABANDONED_AFTER_SECONDS = 24 * 60 * 60


def write_atomically(target: Path, content: bytes, *, durable: bool = True) -> None:
    with drafting(target, durable=durable) as draft:
        draft.write_bytes(content)


@contextmanager
def drafting(target: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `target` if the block succeeds.

    `durable` waits for the disk, so that the file survives a power cut too.
    """
    target = Path(os.path.realpath(target))  # write through a link, and leave it a link
    draft = target.with_name(f".quizapp-{os.urandom(6).hex()}.part")
    try:
        yield draft
        if durable:
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        with suppress(OSError):  # there may be no earlier file, or no permissions on this disk
            shutil.copymode(target, draft)
        draft.replace(target)
        if durable:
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
