"""Every problem and topic. A file is parsed only if it has changed, and compiled only when used."""

import pickle
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizapp.bank.cache import Cache
from quizapp.bank.digest import Digest, unpack
from quizapp.bank.digesting import digests
from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError, Fault
from quizapp.bank.files.locations import (
    built_in_lessons,
    installed_files,
    is_built_in,
    required_files,
)
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.tags import BUILT_IN_SET, as_name_key
from quizapp.bank.topics import in_teaching_order
from quizapp.text.english import did_you_mean

if TYPE_CHECKING:
    from quizapp.bank.files.loader import ProblemFile
    from quizapp.bank.lessons import Lesson
    from quizapp.bank.problem import Problem


class Catalog:
    def __init__(
        self,
        files: Iterable[Path | str],
        cache: Cache | None = None,
        loaded: Iterable["ProblemFile"] = (),
    ) -> None:
        """`loaded` have just been parsed, so any copy of one among `files` need not be."""
        self.entries: dict[str, Entry] = {}
        self.tables: dict[str, TableEntry] = {}  # of `quizapp trade`
        self.faults: list[Fault] = []
        self._digests = digests(map(str, files), cache, loaded)
        self._problems: dict[str, Problem] = {}
        self._specs: dict[str, dict[str, bytes]] = {}  # by file, once it is unpacked
        self._words: dict[str, dict[str, tuple[str, str]]] = {}  # likewise
        for file, digest in self._digests.items():
            self.faults += digest.faults
            self._admit(file, digest)
        self.topics, faults = in_teaching_order(d.topic for d in self._digests.values() if d.topic)
        self.faults += faults

    @classmethod
    def installed(cls, data_folder: Path, loaded: Iterable["ProblemFile"] = ()) -> "Catalog":
        return cls(installed_files(data_folder), Cache.named("bank", data_folder), loaded)

    @classmethod
    def trial(cls, path: Path, data_folder: Path) -> "Catalog":
        """Only the problems at `path`, with its lessons and the built-in ones."""
        files = {file.resolve(): file for file in (*built_in_lessons(), *required_files(path))}
        return cls(files.values(), Cache.named("trial", data_folder))

    def _admit(self, file: str, digest: Digest) -> None:
        listed = digest.entries or digest.tables
        if listed and listed[0].set == BUILT_IN_SET and not is_built_in(file):
            self.faults.append(reserved_set(file))
            return
        for entry in digest.entries:
            if (earlier := self.entries.setdefault(entry.id, entry)) is not entry:
                self.faults.append(repeated_id(entry, earlier))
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
        file = self.entries[problem_id].file
        if file not in self._specs:
            self._specs[file] = unpack(self._digests[file].source)
        spec: dict[str, Any] = pickle.loads(self._specs[file][problem_id])
        return spec

    def lesson(self, name: str) -> "Lesson":
        from quizapp.bank.lessons import Lesson

        topic = self.topics[name]
        return Lesson(topic, unpack(self._digests[topic.file].source))

    def has_lesson(self, topic: str | None) -> bool:
        return topic in self.topics and self.topics[topic].has_lesson

    def problem_words(self, problem_id: str) -> tuple[str, str]:
        """Its names and its text, in the form that is searched."""
        return self._words_in(self.entries[problem_id].file)[problem_id]

    def topic_words(self, name: str) -> tuple[str, str]:
        return self._words_in(self.topics[name].file)[name]

    def _words_in(self, file: str) -> dict[str, tuple[str, str]]:
        if file not in self._words:
            self._words[file] = unpack(self._digests[file].words)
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
