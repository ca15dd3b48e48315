"""Verify whole files: every fault in one run, and a status for each problem."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from quizapp.bank.catalog import repeated_id
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault, ProblemError
from quizapp.bank.files.lesson_file import LessonFile
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.files.locations import is_lesson
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.games.table import Table
from quizapp.bank.problem import Problem
from quizapp.bank.topics import Topic
from quizapp.bank.verify.allowance import share_of_run
from quizapp.bank.verify.games import check_table
from quizapp.bank.verify.lessons import check_lesson, topic_faults
from quizapp.bank.verify.problem import check
from quizapp.bank.verify.status import FAILURES, Outcome
from quizapp.meter import metered
from quizapp.text.english import did_you_mean

# Below this many models, starting processes costs more than it saves.
_WORTH_PROCESSES = 16
_WITHOUT_MODEL = 0.02  # what a question without a model costs, counted in models


class Report(NamedTuple):
    id: str  # the file's path, for a fault that belongs to no one problem
    status: str
    message: str
    faults: tuple[Fault, ...] = ()
    advice: str = ""
    coverage: str = ""  # of a disagreement: how many variants were compared before it was found
    checked: int = 0  # how many variants were compared with a model
    variants: int | None = None  # how many there are, if they could be counted
    is_lesson: bool = False

    @property
    def failed(self) -> bool:
        return self.status in FAILURES


class Verification:
    """Loads the files at once; iterating checks the problems, in order."""

    def __init__(
        self,
        files: Iterable[Path | ProblemFile],
        *,
        only: Mapping[Path, Collection[str | None]] | None = None,
        installed: Callable[[], Collection[str]] = tuple,
        topics: Callable[[], Iterable[Topic]] | None = None,
        allowance: int | None = None,
        checkpoint: Callable[[], object] | None = None,
    ) -> None:
        """`only` narrows a file to some IDs. A follow-up may be among the `installed` IDs.

        A lesson's prerequisites are checked only if the installed `topics` are given.

        `allowance` is each problem's steps, by default its share of the run's. `checkpoint` is
        called often, and may raise to stop the work, which then all stays in this process.
        """
        self._allowance = allowance
        self._checkpoint = checkpoint
        given = list(files)
        paths = [each for each in given if isinstance(each, Path)]
        read = [
            LessonFile(path) if is_lesson(path) else ProblemFile(path)
            for path in metered("Reading problems", paths)
        ]
        self.files = [file for file in read if not isinstance(file, LessonFile)]
        self.files += [each for each in given if isinstance(each, ProblemFile)]
        self.lessons = [file for file in read if isinstance(file, LessonFile)]
        self._topic_faults = topic_faults(self.lessons, topics()) if topics and self.lessons else []
        self._faults: list[Fault] = []
        self._work: list[tuple[ProblemFile, Problem]] = []
        self._tables: list[tuple[ProblemFile, Table]] = []
        seen: dict[str, Entry | TableEntry] = {}
        written = {problem.entry.id for file in self.files for problem in file.problems}
        faulty = {fault.problem or "" for file in self.files for fault in file.faults}
        ids = written | faulty
        follow_ups = {problem.entry.follow_up for file in self.files for problem in file.problems}
        if follow_ups - ids - {None}:
            ids.update(installed())

        for file in self.files:
            wanted = (only or {}).get(file.path)
            self._faults += [f for f in file.faults if wanted is None or f.problem in wanted]
            for problem in file.problems:
                entry = problem.entry
                if wanted is not None and entry.id not in wanted:
                    continue
                if entry.id in seen:
                    self._faults.append(repeated_id(entry, seen[entry.id]))
                elif error := _follow_up_error(entry, ids):
                    self._faults.append(file.locate(entry, error))
                else:
                    self._work.append((file, problem))
                seen.setdefault(entry.id, entry)
            for table in (t for t in file.tables if wanted is None or t.entry.id in wanted):
                if (first := seen.setdefault(table.entry.id, table.entry)) is table.entry:
                    self._tables.append((file, table))
                else:
                    self._faults.append(repeated_id(table.entry, first))

    def __len__(self) -> int:
        """How many reports there will be."""
        checks = len(self._work) + len(self._tables) + len(self.lessons)
        return len(self._grouped_faults()) + checks

    def __iter__(self) -> Iterator[Report]:
        for (name, _), faults in self._grouped_faults().items():
            yield Report(name, "invalid", _listed(faults), tuple(faults))
        for (file, problem), outcome in zip(self._work, self._outcomes(), strict=True):
            yield _report(file, problem.entry, outcome)
        for file, table in self._tables:
            yield _report(file, table.entry, check_table(table))
        yield from map(self._report_on_lesson, self.lessons)

    def _report_on_lesson(self, file: LessonFile) -> Report:
        outcome, faults = check_lesson(file, self._checkpoint or (lambda: None))
        name, status = str(file.path), outcome.status
        if of_topic := [fault for fault in self._topic_faults if fault.file == name]:
            status, faults = "invalid", of_topic + faults
        message = _listed(faults) or outcome.message
        return Report(name, status, message, tuple(faults), is_lesson=True)

    def _outcomes(self) -> Iterator[Outcome]:
        problems = [problem for _, problem in self._work]
        allowance = self._allowance or share_of_run(len(problems))
        if self._checkpoint:
            return (check(each, allowance, checkpoint=self._checkpoint) for each in problems)
        if _is_worth_processes(problems):
            return _in_processes(problems, allowance)
        return (check(each, allowance) for each in problems)

    def _grouped_faults(self) -> dict[tuple[str, str], list[Fault]]:
        groups = defaultdict(list)
        for fault in self._faults:
            groups[fault.problem or fault.file, fault.file].append(fault)
        return groups


def _report(file: ProblemFile, entry: Entry | TableEntry, outcome: Outcome) -> Report:
    faults = [file.locate(entry, error) for error in outcome.errors]
    return Report(
        id=entry.id,
        status=outcome.status,
        message=_listed(faults) or outcome.message,
        faults=tuple(faults),
        advice=outcome.advice,
        coverage=outcome.message if outcome.status == "disagrees" else "",
        checked=outcome.checked,
        variants=outcome.variants,
    )


def _listed(faults: list[Fault]) -> str:
    return "\n".join(map(str, faults))


def _follow_up_error(entry: Entry, ids: Collection[str]) -> ProblemError | None:
    if entry.follow_up == entry.id:
        return ProblemError(("follow_up",), "a problem cannot follow itself", "Name another.")
    if entry.follow_up and entry.follow_up not in ids:
        remedy = (
            did_you_mean(entry.follow_up, ids) or "Give NAME in this set, or SET/NAME in another."
        )
        return ProblemError(("follow_up",), f"no problem is called `{entry.follow_up}`", remedy)
    return None


def _is_worth_processes(problems: list[Problem]) -> bool:
    tasks = (task for problem in problems for task in problem.tasks)
    models = sum(1 if task.form.model else _WITHOUT_MODEL for task in tasks)
    return models >= _WORTH_PROCESSES and (os.cpu_count() or 1) > 1 and not _is_inside_app()


def _is_inside_app() -> bool:
    """Textual's stderr has the descriptor -1, which fails when it is passed to a new process."""
    with suppress(OSError, AttributeError):
        return sys.stderr.fileno() < 0
    return False


def _in_processes(problems: list[Problem], allowance: int) -> Iterator[Outcome]:
    # Forking is unsafe once NumPy has started threads.
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 8), mp_context=get_context("spawn"))
    try:
        entries, specs = [p.entry for p in problems], [p.spec for p in problems]
        chunk = 1 + len(problems) // 1000
        yield from pool.map(_check_spec, entries, specs, repeat(allowance), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _check_spec(entry: Entry, spec: Mapping[str, Any], allowance: int) -> Outcome:
    return check(Problem(entry, spec), allowance, threads=1)
