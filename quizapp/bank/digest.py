"""What the catalog keeps of one checked file, in a form that is quick to load from a cache."""

import os
import pickle
import zlib
from pathlib import Path
from pickle import PickleBuffer
from typing import TYPE_CHECKING, Any, NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault
from quizapp.bank.files.locations import is_lesson
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.topics import Topic

if TYPE_CHECKING:
    from quizapp.bank.files.loader import ProblemFile


class Identity(NamedTuple):
    """All that a file's digest depends on. Its name may be its set's, or its folder its topic's."""

    name: str
    length: int
    checksum: int

    @classmethod
    def of(cls, file: str, content: bytes) -> "Identity":
        folder, name = os.path.split(file)
        name = f"{Path(folder).absolute().name}/{name}" if is_lesson(name) else name
        return cls(name, len(content), zlib.crc32(content))


class Digest(NamedTuple):
    """Its buffers are read with `unpack`. They are most of its size, and few are ever needed."""

    entries: list[Entry]
    faults: list[Fault]
    source: PickleBuffer  # each problem's pickled specification by its ID, or a lesson's source
    words: PickleBuffer  # for searching: by each problem's ID, or by the topic's name
    topic: Topic | None = None
    tables: tuple[TableEntry, ...] = ()

    @classmethod
    def parsed(cls, path: Path, content: bytes | None) -> "Digest":
        from quizapp.bank.files.lesson_file import LessonFile
        from quizapp.bank.files.loader import ProblemFile

        return cls.of((LessonFile if is_lesson(path) else ProblemFile)(path, content))

    @classmethod
    def of(cls, file: "ProblemFile") -> "Digest":
        from quizapp.bank.files.lesson_file import LessonFile
        from quizapp.bank.search_text import lesson_fields, problem_fields

        if not isinstance(file, LessonFile):
            problems = file.problems
            return cls(
                [problem.entry for problem in problems],
                file.faults,
                _pack({each.entry.id: pickle.dumps(each.spec, 5) for each in problems}),
                _pack({each.entry.id: problem_fields(each.entry, each.spec) for each in problems}),
                tables=tuple(table.entry for table in file.tables),
            )
        if file.lesson is None:
            return cls([], file.faults, _pack({}), _pack({}))
        topic, source = file.topic, file.lesson.source
        return cls([], [], _pack(source), _pack({topic.name: lesson_fields(topic, source)}), topic)

    def moved_to(self, file: str) -> "Digest":
        """The digest of a file with the same identity."""
        return self._replace(
            entries=[entry._replace(file=file) for entry in self.entries],
            faults=[fault._replace(file=file) for fault in self.faults],
            topic=self.topic and self.topic._replace(file=file),
            tables=tuple(table._replace(file=file) for table in self.tables),
        )


def _pack(value: object) -> PickleBuffer:
    return PickleBuffer(zlib.compress(pickle.dumps(value, 5), level=1))


def unpack(packed: PickleBuffer) -> Any:
    return pickle.loads(zlib.decompress(packed))
