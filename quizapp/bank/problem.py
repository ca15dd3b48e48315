"""A checked problem, with its formulas, templates and models ready to use."""

from collections.abc import Mapping
from typing import Any

from quizapp.bank.answers.kinds import kind_of
from quizapp.bank.answers.registry import FORM_KEYS, FORMS
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.parameters import ParameterSpace
from quizapp.bank.spec_reader import SpecReader


class Task:
    """A question with an answer form, and its teaching text."""

    def __init__(
        self,
        spec: Mapping[str, Any],
        place: Place,
        space: ParameterSpace,
        errors: list[ProblemError],
    ) -> None:
        self.spec = spec
        self.place = place
        self.kind = kind_of(spec)
        form = FORMS[self.kind]
        names = [*space.names, *["answer"] * form.DEFINES_ANSWER]
        reader = SpecReader(spec, place, self.kind, space, names, errors)
        _check_keys(reader, form.KEYS)

        self.question = reader.one("question", reader.asked)
        self.form = form(reader)
        self.hints = reader.each("hints", reader.told)
        self.cue = reader.one("cue", reader.told)
        self.headline = reader.one("headline", reader.told)
        self.solution = reader.one("solution", reader.told)
        self.sanity = reader.one("sanity", reader.told)


class Problem:
    """Built from a mapping that the schema has passed. It is usable only if `errors` is empty."""

    def __init__(self, entry: Entry, spec: Mapping[str, Any]) -> None:
        self.entry = entry
        self.spec = spec
        self.errors: list[ProblemError] = []
        self.space = ParameterSpace(spec, self.errors)
        self.task = Task(spec, (), self.space, self.errors)

    @property
    def tasks(self) -> list[Task]:
        """Every question in the problem, in the order of `Variant.flattened`."""
        return [self.task]


def _check_keys(reader: SpecReader, allowed: tuple[str, ...]) -> None:
    needed = allowed[0]
    if not reader.spec[needed]:
        reader.refuse(needed, f"`{needed}` is missing", f"Add `{needed}:` and its value.")
    for key in FORM_KEYS:
        if reader.spec.get(key) and key not in allowed:
            cause = f"a problem of kind `{reader.kind}` has no `{key}`"
            reader.refuse(key, cause, "Remove it, or change `kind`.")
