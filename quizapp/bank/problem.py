"""A checked problem, with its formulas, templates and model ready to use."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from quizapp.bank.entry import Entry
from quizapp.bank.expression import Expression
from quizapp.bank.faults import Collect, Place, ProblemError
from quizapp.bank.parameters import Params, Space
from quizapp.bank.template import Template, without_templates
from quizapp.bank.values import as_number, mentions, read_constant, read_param
from quizapp.marking.key import Tolerance
from quizapp.model.checker.source import Model
from quizapp.model.errors import ModelError
from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.solver.numbers import Number, Value
from quizapp.text.english import did_you_mean

T = TypeVar("T")

_NUMERIC_ONLY = ("answer", "tolerance", "approximate", "model", "report", "known", "traps")
_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}


class Quantity:
    """A key or a trap. Without parameters, it may be written as in the answer box."""

    def __init__(self, text: str, place: Place, known: list[str]) -> None:
        self._place = place
        self._source: Expression | Number = (
            Expression(text, place, known) if mentions(text, known) else read_constant(text, place)
        )
        self.names = self._source.names if isinstance(self._source, Expression) else frozenset()

    def evaluate(self, scope: Mapping[str, Value]) -> Number:
        if isinstance(self._source, Expression):
            return as_number(self._source.evaluate(scope), self._place)
        return self._source


class TrapRule(NamedTuple):
    value: Quantity
    why: Template
    name: str
    is_named: bool


class OptionRule(NamedTuple):
    text: Template
    why: Template
    right: Expression
    name: str
    is_named: bool


class Known(NamedTuple):
    params: Params
    value: Number
    text: str


class Problem:
    """Built from a mapping that the schema has passed. It is usable only if `errors` is empty."""

    def __init__(self, entry: Entry, spec: Mapping[str, Any]) -> None:
        self.entry = entry
        self.spec = spec
        self.errors = list(_misplaced_keys(entry, spec))
        self.space = Space(spec, self.errors)
        # Only what is shown after the question may use the key.
        self._with_answer = [*self.space.names, *["answer"] * entry.is_numeric]

        self.question = self._part("question", self._asked)
        self.answer = self._part("answer", partial(Quantity, known=self.space.names))
        self.tolerance = self._part("tolerance", _tolerance)
        self.approximate: bool = spec["approximate"]
        self.model = self._part("model", self._model)
        self.known = self._parts("known", self._known)
        self.traps = self._parts("traps", self._trap)
        self.options = self._parts("options", self._option)
        self.hints = self._parts("hints", self._told)
        self.points = self._parts("points", self._told)
        self.cue = self._part("cue", self._told)
        self.headline = self._part("headline", self._told)
        self.solution = self._part("solution", self._told)
        self.sanity = self._part("sanity", self._told)

    def _part(self, key: str, build: Callable[[Any, Place], T]) -> T | None:
        with Collect(self.errors):
            if self.spec[key] is not None and all(error.place != (key,) for error in self.errors):
                return build(self.spec[key], (key,))
        return None

    def _parts(self, key: str, build: Callable[[Any, Place], T]) -> list[T]:
        parts = []
        for index, item in enumerate(self.spec[key]):
            with Collect(self.errors):
                parts.append(build(item, (key, index)))
        return parts

    def _asked(self, text: str, place: Place) -> Template:
        return Template(text, place, self._with_answer, exact=True)

    def _told(self, text: str, place: Place) -> Template:
        return Template(text, place, self._with_answer)

    def _trap(self, trap: Mapping[str, Any], place: Place) -> TrapRule:
        return TrapRule(
            Quantity(trap["answer"], (*place, "answer"), self._with_answer),
            self._told(trap["why"], (*place, "why")),
            trap["name"] or without_templates(trap["why"]),
            bool(trap["name"]),
        )

    def _option(self, option: Mapping[str, Any], place: Place) -> OptionRule:
        right = _TRUTHS.get(option["right"].strip().lower(), option["right"])
        return OptionRule(
            self._asked(option["text"], (*place, "text")),
            self._told(option["why"], (*place, "why")),
            Expression(right, (*place, "right"), self.space.names),
            option["name"] or without_templates(option["why"]),
            bool(option["name"]),
        )

    def _known(self, known: Mapping[str, Any], place: Place) -> Known:
        for name in known["params"]:
            if name not in self.space.parameters:
                remedy = (
                    f"Give values for `params` and `cases`: {', '.join(self.space.parameters)}."
                )
                raise ProblemError((*place, "params", name), f"no parameter `{name}`", remedy)
        needed = self.space.needed_by(self.answer.names if self.answer else ())
        params = {name: read_param(text, place) for name, text in known["params"].items()}
        fixed = {n: p for axis in self.space.axes if len(axis) == 1 for n, p in axis[0].items()}
        params = {name: fixed[name] for name in fixed if name in needed} | params
        for name in self.space.parameters:
            if name in needed and name not in params:
                raise ProblemError(place, f"the answer needs `{name}`", "Add it to these `params`.")
        text = known["answer"].strip()
        return Known(params, read_constant(text, (*place, "answer")), text)

    def _model(self, source: str, place: Place) -> Model:
        try:
            model = Model(source, self.spec["report"])
        except ModelError as error:
            raise model_fault(error) from None
        for name in sorted(model.names.difference(self.space.names, FUNCTIONS, CONSTANTS)):
            lines = source.splitlines()
            offset = next((at for at, line in enumerate(lines) if mentions(line, [name])), 0)
            remedy = (
                did_you_mean(name, self.space.names) or "Assign it first, or make it a parameter."
            )
            raise ProblemError(place, f"unknown name `{name}`", remedy, offset)
        return model


def model_fault(error: ModelError) -> ProblemError:
    remedy = "Mend the model; docs/models.md lists what it may use."
    return ProblemError(("model",), error.message, remedy, (error.line or 1) - 1)


def _tolerance(text: str, place: Place) -> Tolerance:
    try:
        return Tolerance.parse(text.strip().removeprefix("±"))
    except ValueError as error:
        raise ProblemError(place, str(error), "Mend it, or remove it.") from None


def _misplaced_keys(entry: Entry, spec: Mapping[str, Any]) -> Iterable[ProblemError]:
    needed = {"choice": "options", "explain": "points"}.get(entry.kind, "answer")
    if not spec[needed]:
        yield ProblemError((needed,), f"`{needed}` is missing", f"Add `{needed}:` and its value.")
    for key in (*_NUMERIC_ONLY, "options", "points"):
        if spec[key] and key != needed and not (entry.is_numeric and key in _NUMERIC_ONLY):
            cause = f"a problem of kind `{entry.kind}` has no `{key}`"
            yield ProblemError((key,), cause, "Remove it, or change `kind`.")
    if len(spec["options"]) == 1:
        yield ProblemError(("options",), "a choice needs two options or more", "Add another.")
    if spec["approximate"] and not spec["tolerance"]:
        remedy = "Add `tolerance: 2%`, or however near the model must come."
        yield ProblemError(("approximate",), "an approximate key needs a tolerance", remedy)
    if spec["report"] and not spec["model"]:
        yield ProblemError(("report",), "`report` needs a `model`", "Add one, or remove `report`.")
