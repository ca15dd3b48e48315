"""A checked problem, with its formulas, templates and models ready to use."""

from collections.abc import Mapping
from typing import Any

from quizapp.bank.answers.draft import DraftForm, lacks_answer
from quizapp.bank.answers.form import Form
from quizapp.bank.answers.kinds import FORMULA, KINDS, kind_of
from quizapp.bank.answers.registry import FORM_KEYS, FORMS
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Collect, MissingAnswer, Place, ProblemError
from quizapp.bank.parameters import ParameterSpace
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.symbols import Letters, read_symbols
from quizapp.bank.values import mentions


class Task:
    """A question with an answer form and teaching text: a problem, a part or a step."""

    def __init__(
        self,
        spec: Mapping[str, Any],
        place: Place,
        space: ParameterSpace,
        errors: list[ProblemError],
        symbols: tuple[str, ...] = (),
    ) -> None:
        """The `symbols` are those of the problem, which a part or step keeps unless it has any."""
        self.spec = spec
        self.place = place
        self.kind = kind_of(spec)
        self.facts = KINDS[self.kind]
        self.topic: str | None = spec["topic"]
        faults_before = len(errors)
        if spec["symbols"] is not None:
            with Collect(errors):
                symbols = read_symbols(spec["symbols"], space, (*place, "symbols"))
        if len(errors) > faults_before:
            errors = []  # every use of a faulty symbol would be another fault
        self.letters = Letters(space, symbols)
        form = self._form_type()
        names = [*space.names, *["answer"] * (form.DEFINES_ANSWER or form is DraftForm)]
        reader = SpecReader(spec, place, self.kind, space, names, self.letters, errors)
        if form is not DraftForm:
            _check_keys(reader, form.KEYS)

        self.question = reader.one("question", reader.asked)
        self.form = form(reader)
        self.hints = reader.each("hints", reader.told)
        self.cue = reader.one("cue", reader.told)
        self.headline = reader.one("headline", reader.told)
        self.why = reader.one("why", reader.told)
        self.solution = reader.one("solution", reader.told)
        self.general = reader.one("general", reader.told)
        self.sanity = reader.one("sanity", reader.told)

    @property
    def label(self) -> str:
        """`part 2` or `step 1`, and nothing for the problem itself."""
        match self.place:
            case (str(among), int(index)):
                return f"{among.removesuffix('s')} {index + 1}"
        return ""

    def _form_type(self) -> type[Form[Any]]:
        spec = self.spec
        if spec.get("draft") and lacks_answer(spec):
            return DraftForm
        # Its own symbols make a formula even of a constant, so as not to give that away.
        is_formula = spec["symbols"] or mentions(str(spec["answer"]), self.letters.dependent)
        if self.facts.is_numeric and self.letters.symbols and is_formula:
            return FORMS[FORMULA]
        return FORMS[self.kind]


class Problem:
    """Built from a mapping that the schema has passed. It is usable only if `errors` is empty."""

    def __init__(self, entry: Entry, spec: Mapping[str, Any]) -> None:
        self.entry = entry
        self.spec = spec
        self.errors: list[ProblemError] = []
        self.space = ParameterSpace(spec, self.errors)
        self.task = Task(spec, (), self.space, self.errors)
        self.parts = self._inner_tasks("parts")
        self.steps = self._inner_tasks("steps")

    @property
    def tasks(self) -> list[Task]:
        """Every question in the problem, in the order of `Variant.flattened`."""
        return [self.task, *self.parts, *self.steps]

    def _inner_tasks(self, key: str) -> list[Task]:
        symbols = self.task.letters.symbols
        return [
            Task(spec, (key, index), self.space, self.errors, symbols)
            for index, spec in enumerate(self.spec[key])
        ]


def _check_keys(reader: SpecReader, allowed: tuple[str, ...]) -> None:
    needed, what = allowed[0], "question" if reader.place else "problem"
    if not reader.spec[needed]:
        remedy = f"Add `{needed}:` and its value" + ("." if reader.place else ", or `draft: true`.")
        reader.errors.append(
            MissingAnswer((*reader.place, needed), f"`{needed}` is missing", remedy)
        )
    for key in FORM_KEYS:
        if reader.spec.get(key) and key not in allowed:
            remedy = "Remove it, or change `kind`."
            if reader.spec.get("parts"):
                remedy = "Remove `kind`." if key == "parts" else "Move it into one of the `parts`."
            reader.refuse(key, f"a {what} of kind `{reader.kind}` has no `{key}`", remedy)
