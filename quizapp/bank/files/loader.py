"""A file's problems, checked. A faulty problem is reported and the rest still load."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault, Place, ProblemError
from quizapp.bank.files import schema
from quizapp.bank.files.yaml_source import Document
from quizapp.bank.problem import Problem
from quizapp.text.english import did_you_mean

_EXAMPLE = "A file is a list of problems:\n  - id: my-first\n    question: …\n    answer: 1/6"


class ProblemFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.set = _default_set(path)
        self.problems: list[Problem] = []
        self._document = Document(path)
        self._places: dict[str, Place] = {}
        self.is_readable = self._document.data is not None
        self.faults = list(self._document.faults)

        within, items = self._read_header()
        errors_by_item = defaultdict(list)
        for error in self._document.errors:
            place = error.place[: len(within) + 1]
            if place[:-1] == within and place[-1:] and isinstance(place[-1], int):
                error.place = error.place[len(place) :]
                errors_by_item[place[-1]].append(error)
            else:
                self.faults.append(self._document.locate(error))
        for index, item in enumerate(items):
            self._read_problem(item, (*within, index), errors_by_item[index])
        self.faults = sorted(dict.fromkeys(self.faults), key=lambda fault: fault.line)

    def locate(self, entry: Entry, error: ProblemError) -> Fault:
        return self._document.locate(error, self._places[entry.id], entry.id)

    def _read_header(self) -> tuple[Place, list[Any]]:
        """Where the list of problems is, and what it holds."""
        data = self._document.data
        if isinstance(data, list):
            return (), data
        if not isinstance(data, dict):
            data = {}
        if "question" in data:
            self._refuse((), "this is one problem, where a list of them is wanted", _EXAMPLE)
            return (), []
        header = {key: value for key, value in data.items() if key != "problems"}
        for key, value in header.items():
            checked, errors = schema.check(schema.Header, {key: value}, self._document.source_line)
            self.faults += map(self._document.locate, errors)
            self.set = (checked and checked["set"]) or self.set
        items = data.get("problems")
        if items and isinstance(items, list):
            return ("problems",), items
        if not self.faults:
            self._refuse(("problems",), "the file holds no problems", _EXAMPLE)
        return ("problems",), []

    def _refuse(self, place: Place, cause: str, remedy: str) -> None:
        self.faults.append(self._document.locate(ProblemError(place, cause, remedy)))

    def _read_problem(self, item: Any, place: Place, errors: list[ProblemError]) -> None:
        def source_line(inner: Place) -> str:
            return self._document.source_line(place + inner)

        line = self._document.line_of(place)
        spec, shape_errors = schema.check(schema.Problem, item, source_line)
        errors += [error for error in shape_errors if not _already_told(error, errors)]
        if spec is None and isinstance(item, dict):
            spec = schema.check(schema.Problem, _sound_part(item, errors, line), source_line)[0]
        problem_id = None
        if spec is not None:
            entry = Entry.of(spec, self.set, str(self.path), line)
            problem, problem_id = Problem(entry, spec), entry.id
            errors += [error for error in problem.errors if not _already_told(error, errors)]
            if entry.id in self._places:
                first = self._document.line_of(self._places[entry.id])
                cause = f"the id `{entry.name}` is already used on line {first}"
                errors.append(ProblemError(("id",), cause, "Give each problem its own id."))
            self._places.setdefault(entry.id, place)
            if not errors:
                self.problems.append(problem)
        self.faults += [self._document.locate(error, place, problem_id) for error in errors]


def _default_set(path: Path) -> str:
    try:
        return schema.as_name(path.stem)
    except ValueError:
        return "-".join(re.findall(r"\w+", path.stem.lower()))[:100] or "my-set"


def _sound_part(item: dict[str, Any], errors: list[ProblemError], line: int) -> dict[str, Any]:
    """The problem without its faulty keys, so that its formulas can be checked in the same run."""
    faulty = {error.place[0] for error in errors if error.place}
    sound = {key: value for key, value in item.items() if key not in faulty}
    return {"id": f"line-{line}", "question": "?"} | sound


def _already_told(error: ProblemError, told: list[ProblemError]) -> bool:
    """Whether `error` only follows from a fault that has been reported."""
    keys = {str(earlier.place[0]) for earlier in told if earlier.place}
    for key in keys - schema.Problem.model_fields.keys():
        keys |= {meant for meant in schema.Problem.model_fields if did_you_mean(key, [meant])}
    names_are_lost = keys & {"params", "cases", "let"} and "unknown name" in error.message
    return bool(names_are_lost or "kind" in keys or (error.place and error.place[0] in keys))
