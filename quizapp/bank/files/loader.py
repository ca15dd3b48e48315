"""A file's problems and tables, checked. A faulty one is reported and the rest still load."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from quizapp.bank.answers.kinds import IMPLIED_BY
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault, MissingAnswer, Place, ProblemError, UnknownName
from quizapp.bank.files import schema
from quizapp.bank.files.yaml_source import YamlSource
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.games.table import Table
from quizapp.bank.problem import Problem
from quizapp.meter import metered
from quizapp.text.english import did_you_mean

_EXAMPLE = "A file is a list of problems:\n  - id: my-first\n    question: …\n    answer: 1/6"
_TABLES = ("tables",)


class ProblemFile:
    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """With `content`, the file is not read, and need not exist."""
        self.path = path
        self.set = default_set(path)
        self.problems: list[Problem] = []
        self.tables: list[Table] = []
        self._table_items: list[Any] = []
        self._source = self._open(content)
        self.content = self._source.content
        self._defaults: dict[str, Any] = {}
        self._places: dict[str, Place] = {}
        self.is_readable = self._source.data is not None
        self.faults = list(self._source.faults)

        within, items = self._read_header()
        errors_by_item = defaultdict(list)
        for error in self._source.errors:
            owner = _TABLES if self._table_items and error.place[:1] == _TABLES else within
            place = error.place[: len(owner) + 1]
            if place[:-1] == owner and place[-1:] and isinstance(place[-1], int):
                error.place = error.place[len(place) :]
                errors_by_item[place].append(error)
            else:
                self.faults.append(self._source.locate(error))
        for index, item in enumerate(metered("Reading problems", items)):
            self._read_problem(item, (*within, index), errors_by_item[*within, index])
        for index, item in enumerate(self._table_items):
            self._read_table(item, (*_TABLES, index), errors_by_item[*_TABLES, index])
        self.faults = sorted(dict.fromkeys(self.faults), key=lambda fault: fault.line)

    def locate(self, entry: Entry | TableEntry, error: ProblemError) -> Fault:
        return self._source.locate(error, self._places[entry.id], entry.id)

    def _open(self, content: bytes | None) -> YamlSource:
        return YamlSource(self.path, content=content)

    def _read_header(self) -> tuple[Place, list[Any]]:
        """Where the list of problems is, and what it holds."""
        data = self._source.data
        if isinstance(data, list):
            if any(isinstance(item, dict) and item.keys() & {"pays", "bets"} for item in data):
                self._refuse((), "this is a list of tables", "Put the line `tables:` above it.")
                return (), []
            return (), data
        if not isinstance(data, dict):
            data = {}
        if "question" in data:
            self._refuse((), "this is one problem, where a list of them is wanted", _EXAMPLE)
            return (), []
        header = {key: value for key, value in data.items() if key not in ("problems", "tables")}
        for key, value in header.items():
            checked, errors = schema.check(
                schema.HeaderSpec, {key: value}, self._source.source_line
            )
            self.faults += map(self._source.locate, errors)
            self.set = (checked and checked["set"]) or self.set
            if checked and checked["defaults"]:
                self._defaults = {key: each for key, each in checked["defaults"].items() if each}
        if isinstance(tables := data.get("tables") or [], list):
            self._table_items = tables
        else:
            self._refuse(_TABLES, "`tables` should be a list", "Start each table with `- id:`.")
        items = data.get("problems")
        if items and isinstance(items, list):
            return ("problems",), items
        if not self.faults and (items or not self._table_items):
            self._refuse(("problems",), "the file holds no problems", _EXAMPLE)
        return ("problems",), []

    def _refuse(self, place: Place, cause: str, remedy: str) -> None:
        self.faults.append(self._source.locate(ProblemError(place, cause, remedy)))

    def _read_problem(self, item: Any, place: Place, errors: list[ProblemError]) -> None:
        def source_line(inner: Place) -> str:
            return self._source.source_line(place + inner)

        line = self._source.line_of(place)
        if isinstance(item, dict):
            item = self._defaults | schema.without_blanks(item)
        spec, shape_errors = schema.check(schema.ProblemSpec, item, source_line)
        errors += [error for error in shape_errors if not _already_told(error, errors)]
        if spec is None and isinstance(item, dict):
            spec = schema.check(schema.ProblemSpec, _sound_part(item, errors, line), source_line)[0]
        problem_id = None
        if spec is not None:
            spec["tags"] = [*self._defaults.get("tags", ()), *spec["tags"]]
            entry = Entry.of(spec, self.set, str(self.path), line)
            problem, problem_id = Problem(entry, spec), entry.id
            errors += [error for error in problem.errors if not _already_told(error, errors)]
            errors += self._claim_id(entry, place)
            if not errors:
                self.problems.append(problem)
        self.faults += [self._source.locate(error, place, problem_id) for error in errors]

    def _read_table(self, item: Any, place: Place, errors: list[ProblemError]) -> None:
        spec, shape_errors = schema.check(
            schema.TableSpec, item, lambda inner: self._source.source_line(place + inner)
        )
        errors += [error for error in shape_errors if not _already_told(error, errors)]
        table_id = None
        if spec is not None:
            table = Table(TableEntry(self.set, spec, str(self.path), self._source.line_of(place)))
            table_id = table.entry.id
            errors += [error for error in table.errors if not _already_told(error, errors)]
            errors += self._claim_id(table.entry, place)
            if not errors:
                self.tables.append(table)
        self.faults += [self._source.locate(error, place, table_id) for error in errors]

    def _claim_id(self, entry: Entry | TableEntry, place: Place) -> list[ProblemError]:
        if (first := self._places.setdefault(entry.id, place)) == place:
            return []
        cause = f"the id `{entry.name}` is already used on line {self._source.line_of(first)}"
        return [ProblemError(("id",), cause, "Give each problem its own id.")]


def default_set(path: Path) -> str:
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
    for key in keys - schema.ProblemSpec.model_fields.keys():
        keys |= {meant for meant in schema.ProblemSpec.model_fields if did_you_mean(key, [meant])}
    names_are_lost = isinstance(error, UnknownName) and keys & {"params", "cases", "let"}
    kind_is_lost = isinstance(error, MissingAnswer) and keys & IMPLIED_BY.keys()
    is_same_key = error.place and error.place[0] in keys
    return bool(names_are_lost or kind_is_lost or "kind" in keys or is_same_key)
