"""Every problem on offer. Files are parsed only when they have changed, and problems when asked."""

import pickle
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from quizapp.bank.cache import Cache
from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError, Fault
from quizapp.bank.files.locations import (
    LESSON,
    MAX_BYTES,
    installed_files,
    is_built_in,
    lesson_files,
)
from quizapp.bank.tags import BUILT_IN_SET, as_name_key
from quizapp.bank.topics import Topic, in_teaching_order
from quizapp.text.english import did_you_mean

if TYPE_CHECKING:
    from quizapp.bank.problem import Problem


class _Digest(NamedTuple):
    """What was found in one file."""

    checksum: object
    entries: list[Entry]
    specs: list[bytes]  # pickled apart, since few of them are ever needed
    faults: list[Fault]
    topic: Topic | None = None


class Catalog:
    def __init__(self, files: Iterable[Path], cache: Cache | None = None) -> None:
        self.entries: dict[str, Entry] = {}
        self.faults: list[Fault] = []
        self._specs: dict[str, bytes] = {}
        self._problems: dict[str, Problem] = {}

        cached: dict[str, _Digest] = (cache and cache.read()) or {}
        digests = {str(file): _digest(file, cached.get(str(file))) for file in files}
        if cache and digests != cached:
            cache.write(digests)
        for file, digest in digests.items():
            self.faults += digest.faults
            self._admit(file, digest.entries, digest.specs)
        self.topics = in_teaching_order(each.topic for each in digests.values() if each.topic)

    @classmethod
    def installed(cls, data_folder: Path) -> "Catalog":
        return cls(installed_files(data_folder) + lesson_files(), Cache(data_folder, "bank"))

    def _admit(self, file: str, entries: list[Entry], specs: list[bytes]) -> None:
        if entries and entries[0].set == BUILT_IN_SET and not is_built_in(file):
            self.faults.append(reserved_set(file))
            return
        for entry, spec in zip(entries, specs, strict=True):
            if entry.id in self.entries:
                self.faults.append(repeated_id(entry, self.entries[entry.id]))
            else:
                self.entries[entry.id] = entry
                self._specs[entry.id] = spec

    def problem(self, problem_id: str) -> "Problem":
        from quizapp.bank.problem import Problem

        if problem_id not in self._problems:
            self._problems[problem_id] = Problem(self.entries[problem_id], self.spec(problem_id))
        return self._problems[problem_id]

    def spec(self, problem_id: str) -> dict[str, Any]:
        """The problem as it was written, with its defaults filled in."""
        spec: dict[str, Any] = pickle.loads(self._specs[problem_id])
        return spec

    def find(self, wanted: str) -> Entry:
        problem_id, _ = self.whereabouts(wanted)
        if problem_id in self.entries:
            return self.entries[problem_id]
        faults = (str(fault) for fault in self.faults if fault.problem == problem_id)
        raise BankError("\n".join([f"`{problem_id}` has a fault.", *faults]))

    def whereabouts(self, wanted: str) -> tuple[str, str]:
        """The ID and file of a problem, faulty or not, by `SET/NAME` or by a unique `NAME`."""
        files = {fault.problem: fault.file for fault in self.faults if fault.problem}
        files |= {entry.id: entry.file for entry in self.entries.values()}
        name = as_name_key(wanted)
        matches = [each for each in files if name in (each, each.partition("/")[2])]
        if len(matches) == 1:
            return matches[0], files[matches[0]]
        if matches:
            raise BankError(f"`{wanted}` is in more than one set. Say {' or '.join(matches)}.")
        names = files if "/" in name else (each.partition("/")[2] for each in files)
        hint = did_you_mean(name, names) or "`quizapp list` shows them all."
        raise BankError(f"no problem is called `{wanted}`. {hint}")


def reserved_set(file: str) -> Fault:
    cause = f"`{BUILT_IN_SET}` is the name of the built-in set"
    return Fault(file, 1, cause, "Give yours another, such as `set: my-set`.")


def repeated_id(entry: Entry, first: Entry) -> Fault:
    cause = f"the id `{entry.name}` is already used at {first.file}:{first.line}"
    return Fault(entry.file, entry.line, cause, "Give each problem its own id.", "", entry.id)


def _digest(file: Path, cached: _Digest | None) -> _Digest:
    checksum = _checksum(file)
    if cached and checksum and cached.checksum == checksum:
        return cached

    from quizapp.bank.files.lesson_file import read_topic
    from quizapp.bank.files.loader import ProblemFile

    if file.name == LESSON:
        return _Digest(checksum, [], [], [], read_topic(file))
    loaded = ProblemFile(file)
    entries = [problem.entry for problem in loaded.problems]
    specs = [pickle.dumps(problem.spec) for problem in loaded.problems]
    return _Digest(checksum, entries, specs, loaded.faults)


def _checksum(file: Path) -> tuple[int, int] | None:
    """Of the content, since a file can change without its time or size changing."""
    try:
        if file.stat().st_size > MAX_BYTES:
            return None
        content = file.read_bytes()
    except OSError:
        return None
    return len(content), zlib.crc32(content)
