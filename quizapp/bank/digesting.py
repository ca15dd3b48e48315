"""Get the digests of files, parsing only those that no cache knows. See "Starting quickly"."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizapp.bank.cache import Cache
from quizapp.bank.digest import Digest, Identity
from quizapp.bank.files.locations import MAX_BYTES, built_in_files
from quizapp.bank.parsing import parsed
from quizapp.meter import metered

if TYPE_CHECKING:
    from quizapp.bank.files.loader import ProblemFile

# The built-in files' digests, written by hatch_build.py when the package is built.
INDEX = Path(__file__).with_name("built-in.index")
# A file changed this recently could change again within one tick of its disk's clock.
SETTLING_SECONDS = 3
_QUICK_FILES = 2_500  # with more, Home is drawn first

_Stamp = tuple[int, int, int, int]


class _Known(NamedTuple):
    stamp: _Stamp | None
    identity: Identity | None  # None if the file could not be read
    digest: Digest


def digests(
    files: Iterable[str], cache: Cache | None = None, loaded: Iterable["ProblemFile"] = ()
) -> dict[str, Digest]:
    """`loaded` have just been parsed, so any copy of one among `files` need not be."""
    cached: dict[str, _Known] = (cache and cache.read()) or {}
    stamps: dict[str, _Stamp | None] = {}
    found: dict[str, _Known] = {}
    changed: dict[str, bytes | None] = {}
    for file in metered("Opening", list(files), few=_QUICK_FILES):
        stamp = stamps[file] = _stamp(file)
        if (known := cached.get(file)) and stamp and known.stamp == stamp:
            found[file] = known
            continue
        content = _content(file)
        if known and content is not None and known.identity == Identity.of(file, content):
            found[file] = known._replace(stamp=stamp)
        else:
            changed[file] = content

    ready = _ready_made(loaded) if changed else {}
    unparsed = {}
    for file, content in changed.items():
        identity = None if content is None else Identity.of(file, content)
        if identity in ready:
            found[file] = _Known(stamps[file], identity, ready[identity].moved_to(file))
        else:
            unparsed[file] = identity
    parsing = parsed({file: changed[file] for file in unparsed})
    try:
        for file, digest in metered("Reading problems", parsing, len(unparsed)):
            found[file] = _Known(unparsed[file] and stamps[file], unparsed[file], digest)
    finally:  # work that was interrupted is kept too
        parsing.close()
        if cache and found != cached:
            cache.write(found)
    return {file: found[file].digest for file in stamps}


def write_index(target: Path) -> None:
    """Index the built-in files that have no fault. Those in an up-to-date index are not parsed."""
    index = {}
    known = _ready_made(())
    for file in built_in_files():
        content = Path(file).read_bytes()
        identity = Identity.of(file, content)
        digest = known.get(identity) or Digest.parsed(Path(identity.name), content)
        if not digest.faults:
            index[identity] = digest
    Cache(target, for_any_python=True).write(index)


def _ready_made(loaded: Iterable["ProblemFile"]) -> dict[Identity, Digest]:
    index: dict[Identity, Digest] = Cache(INDEX, for_any_python=True).read() or {}
    return index | {Identity.of(str(each.path), each.content): Digest.of(each) for each in loaded}


def _stamp(file: str) -> _Stamp | None:
    """Stands for the content without reading it, or is None where it cannot.

    A program can put back a file's modification time, but not its change time. Windows has none,
    nor have FAT and exFAT disks, which are told by their coarse times.
    """
    try:
        status = os.stat(file)  # noqa: PTH116
    except OSError:
        return None
    has_change_time = os.name != "nt" and status.st_ctime_ns % 10_000_000 != 0
    if not has_change_time or time.time() - status.st_ctime < SETTLING_SECONDS:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _content(file: str) -> bytes | None:
    """None if it is unreadable or too large, which the loader then reports."""
    try:
        with open(file, "rb", buffering=0) as opened:  # noqa: PTH123
            return opened.read() if os.fstat(opened.fileno()).st_size <= MAX_BYTES else None
    except OSError:
        return None
