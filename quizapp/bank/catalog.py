"""Every problem and topic. A file is parsed only if it has changed, and compiled only when used."""

import pickle
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from quizapp.bank.cache import Cache
from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError, Fault
from quizapp.bank.files.locations import (
    MAX_BYTES,
    built_in_lessons,
    installed_files,
    is_built_in,
    is_lesson,
    required_files,
)
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.tags import BUILT_IN_SET, as_name_key
from quizapp.bank.topics import Topic, in_teaching_order
from quizapp.text.english import did_you_mean

if TYPE_CHECKING:
    from quizapp.bank.files.loader import ProblemFile
    from quizapp.bank.lessons import Lesson
    from quizapp.bank.problem import Problem


class _Digest(NamedTuple):
    """What was found in one file."""

    checksum: object
    entries: list[Entry]
    specs: list[bytes]  # pickled apart, since few of them are ever needed
    faults: list[Fault]
    words: bytes  # for searching, pickled: by each problem's ID or by the topic's name
    topic: Topic | None = None
    lesson: bytes = b""  # its source, pickled
    tables: tuple[TableEntry, ...] = ()


class Catalog:
    def __init__(
        self,
        files: Iterable[Path],
        cache: Cache | None = None,
        loaded: Iterable["ProblemFile"] = (),
    ) -> None:
        """`loaded` are files that have just been written, and need not be parsed again."""
        self.entries: dict[str, Entry] = {}
        self.tables: dict[str, TableEntry] = {}  # of `quizapp trade`
        self.faults: list[Fault] = []
        self._specs: dict[str, bytes] = {}
        self._problems: dict[str, Problem] = {}

        cached: dict[str, _Digest] = (cache and cache.read()) or {}
        known = cached | {str(each.path): _digest_of(each, _checksum(each.path)) for each in loaded}
        digests = {str(file): _digest(file, known.get(str(file))) for file in files}
        if cache and digests != cached:
            cache.write(digests)
        for file, digest in digests.items():
            self.faults += digest.faults
            self._admit(file, digest)
        self._digests = digests
        self._words: dict[str, dict[str, tuple[str, str]]] = {}
        self.topics, faults = in_teaching_order(d.topic for d in digests.values() if d.topic)
        self.faults += faults

    @classmethod
    def installed(cls, data_folder: Path, loaded: Iterable["ProblemFile"] = ()) -> "Catalog":
        return cls(installed_files(data_folder), Cache(data_folder, "bank"), loaded)

    @classmethod
    def trial(cls, path: Path, data_folder: Path) -> "Catalog":
        """Only the problems at `path`, with its lessons and the built-in ones."""
        files = {file.resolve(): file for file in (*built_in_lessons(), *required_files(path))}
        return cls(files.values(), Cache(data_folder, "trial"))

    def _admit(self, file: str, digest: _Digest) -> None:
        listed = digest.entries or digest.tables
        if listed and listed[0].set == BUILT_IN_SET and not is_built_in(file):
            self.faults.append(reserved_set(file))
            return
        for entry, spec in zip(digest.entries, digest.specs, strict=True):
            if entry.id in self.entries:
                self.faults.append(repeated_id(entry, self.entries[entry.id]))
            else:
                self.entries[entry.id] = entry
                self._specs[entry.id] = spec
        for table in digest.tables:
            if (first := self.tables.setdefault(table.id, table)) is not table:
                self.faults.append(repeated_id(table, first))

    def problem(self, problem_id: str) -> "Problem":
        from quizapp.bank.problem import Problem

        if problem_id not in self._problems:
            self._problems[problem_id] = Problem(self.entries[problem_id], self.spec(problem_id))
        return self._problems[problem_id]

    def spec(self, problem_id: str) -> dict[str, Any]:
        """The problem as it was written, with its defaults filled in."""
        spec: dict[str, Any] = pickle.loads(self._specs[problem_id])
        return spec

    def lesson(self, name: str) -> "Lesson":
        from quizapp.bank.lessons import Lesson

        topic = self.topics[name]
        return Lesson(topic, pickle.loads(self._digests[topic.file].lesson))

    def has_lesson(self, topic: str | None) -> bool:
        return topic in self.topics and self.topics[topic].has_lesson

    def problem_words(self, problem_id: str) -> tuple[str, str]:
        """Its names and its text, in the form that is searched."""
        return self._words_in(self.entries[problem_id].file)[problem_id]

    def topic_words(self, name: str) -> tuple[str, str]:
        return self._words_in(self.topics[name].file)[name]

    def _words_in(self, file: str) -> dict[str, tuple[str, str]]:
        if file not in self._words:
            self._words[file] = pickle.loads(self._digests[file].words)
        return self._words[file]

    def find(self, wanted: str) -> Entry:
        problem_id, _ = self.whereabouts(wanted)
        if problem_id in self.entries:
            return self.entries[problem_id]
        if problem_id in self.tables:
            raise BankError(f"`{problem_id}` is a table. `quizapp trade {problem_id}` plays it.")
        faults = (str(fault) for fault in self.faults if fault.problem == problem_id)
        raise BankError("\n".join([f"`{problem_id}` has a fault.", *faults]))

    def whereabouts(self, wanted: str) -> tuple[str, str]:
        """The ID and file of a problem or table, faulty or not, by `SET/NAME` or unique `NAME`."""
        files = {fault.problem: fault.file for fault in self.faults if fault.problem}
        files |= {table.id: table.file for table in self.tables.values()}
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


def repeated_id(entry: Entry | TableEntry, first: Entry | TableEntry) -> Fault:
    cause = f"the id `{entry.name}` is already used at {first.file}:{first.line}"
    return Fault(entry.file, entry.line, cause, "Give each problem its own id.", "", entry.id)


def _digest(file: Path, cached: _Digest | None) -> _Digest:
    checksum = _checksum(file)
    if cached and checksum and cached.checksum == checksum:
        return cached
    return (_digest_lesson if is_lesson(file) else _digest_problems)(file, checksum)


def _digest_lesson(file: Path, checksum: object) -> _Digest:
    from quizapp.bank.files.lesson_file import LessonFile
    from quizapp.bank.search_text import lesson_fields

    loaded = LessonFile(file)
    if loaded.lesson is None:
        return _Digest(checksum, [], [], loaded.faults, b"")
    topic, source = loaded.topic, loaded.lesson.source
    words = pickle.dumps({topic.name: lesson_fields(topic, source)})
    return _Digest(checksum, [], [], [], words, topic, pickle.dumps(source))


def _digest_problems(file: Path, checksum: object) -> _Digest:
    from quizapp.bank.files.loader import ProblemFile

    return _digest_of(ProblemFile(file), checksum)


def _digest_of(loaded: "ProblemFile", checksum: object) -> _Digest:
    from quizapp.bank.search_text import problem_fields

    entries = [problem.entry for problem in loaded.problems]
    specs = [pickle.dumps(problem.spec) for problem in loaded.problems]
    words = {each.entry.id: problem_fields(each.entry, each.spec) for each in loaded.problems}
    tables = tuple(table.entry for table in loaded.tables)
    return _Digest(checksum, entries, specs, loaded.faults, pickle.dumps(words), tables=tables)


def _checksum(file: Path) -> tuple[int, int] | None:
    """Of the content, since a file can change without its time or size changing."""
    try:
        if file.stat().st_size > MAX_BYTES:
            return None
        content = file.read_bytes()
    except OSError:
        return None
    return len(content), zlib.crc32(content)
