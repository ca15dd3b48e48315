"""Verify whole files: every fault in one run, and a status for each problem."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from quizapp.bank.catalog import repeated_id
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault, ProblemError
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.problem import Problem
from quizapp.bank.verify.problem import FAILURES, Outcome, check
from quizapp.text.english import did_you_mean

# Below this many models, starting processes costs more than it saves.
_WORTH_PROCESSES = 16


class Report(NamedTuple):
    id: str  # the file's path, for a fault that belongs to no one problem
    status: str
    message: str
    faults: tuple[Fault, ...] = ()
    advice: str = ""

    @property
    def failed(self) -> bool:
        return self.status in FAILURES


class Verification:
    """Loads the files at once; iterating checks the problems, in order."""

    def __init__(
        self,
        files: Iterable[Path],
        *,
        only: Mapping[Path, Collection[str]] | None = None,
        installed: Callable[[], Collection[str]] = tuple,
    ) -> None:
        """`only` narrows a file to some IDs. A follow-up may be among the `installed` IDs."""
        self.files = [ProblemFile(path) for path in files]
        self._faults: list[Fault] = []
        self._work: list[tuple[ProblemFile, Problem]] = []
        seen: dict[str, Entry] = {}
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

    def __iter__(self) -> Iterator[Report]:
        for (name, _), faults in self._grouped_faults().items():
            yield _failure(name, "invalid", faults)
        problems = [problem for _, problem in self._work]
        for (file, problem), outcome in zip(self._work, _check_all(problems), strict=True):
            entry = problem.entry
            if outcome.errors:
                faults = [file.locate(entry, error) for error in outcome.errors]
                yield _failure(entry.id, outcome.status, faults)
            else:
                yield Report(entry.id, outcome.status, outcome.message, advice=outcome.advice)

    def _grouped_faults(self) -> dict[tuple[str, str], list[Fault]]:
        groups = defaultdict(list)
        for fault in self._faults:
            groups[fault.problem or fault.file, fault.file].append(fault)
        return groups


def _failure(name: str, status: str, faults: list[Fault]) -> Report:
    return Report(name, status, "\n".join(map(str, faults)), tuple(faults))


def _follow_up_error(entry: Entry, ids: Collection[str]) -> ProblemError | None:
    if entry.follow_up == entry.id:
        return ProblemError(("follow_up",), "a problem cannot follow itself", "Name another.")
    if entry.follow_up and entry.follow_up not in ids:
        remedy = (
            did_you_mean(entry.follow_up, ids) or "Give NAME in this set, or SET/NAME in another."
        )
        return ProblemError(("follow_up",), f"no problem is called `{entry.follow_up}`", remedy)
    return None


def _check_all(problems: list[Problem]) -> Iterator[Outcome]:
    cores = os.cpu_count() or 1
    weight = sum(1 if task.form.model else 0.02 for each in problems for task in each.tasks)
    if cores == 1 or weight < _WORTH_PROCESSES:
        yield from map(check, problems)
        return
    # Forking is unsafe once NumPy or the app has started threads.
    pool = ProcessPoolExecutor(min(cores, 8), mp_context=get_context("spawn"))
    try:
        entries, specs = [p.entry for p in problems], [p.spec for p in problems]
        yield from pool.map(_check_spec, entries, specs, chunksize=1 + len(problems) // 1000)
    finally:
        pool.shutdown(cancel_futures=True)


def _check_spec(entry: Entry, spec: Mapping[str, Any]) -> Outcome:
    return check(Problem(entry, spec), threads=1)
