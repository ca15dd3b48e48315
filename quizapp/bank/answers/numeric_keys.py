"""Read the YAML keys that numbers, formulas and intervals share."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, Generic, NamedTuple, TypeVar

from quizapp.bank.answers.form import KnownValue, Section
from quizapp.bank.answers.typed_quantity import TypedQuantity
from quizapp.bank.drawing import Drawing
from quizapp.bank.expression import compiled
from quizapp.bank.faults import Place, ProblemError, UnknownName
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.template import Template, without_templates
from quizapp.bank.values import Quantity, is_worded, mentions, read_constant, read_param
from quizapp.marking.judge import Judgement
from quizapp.marking.key import Tolerance
from quizapp.marking.reading.reader import Unreadable, unit_in
from quizapp.marking.reading.units import PREPOSITIONS
from quizapp.marking.reading.vocabulary import MAGNITUDES
from quizapp.model.errors import ModelError
from quizapp.model.syntax.source import Model
from quizapp.solver.display import format_number
from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.solver.numbers import FormulaError, Number
from quizapp.solver.tolerance import same_number
from quizapp.text.english import did_you_mean, singular
from quizapp.text.signs import with_minus_signs
from quizapp.verdict import Verdict

T = TypeVar("T")

NUMERIC_KEYS = (
    "answer",
    "unit",
    "tolerance",
    "approximate",
    "model",
    "model_tolerance",
    "report",
    "goal",
    "known",
    "traps",
    "accept",
)


class OtherAnswer(NamedTuple, Generic[T]):
    """An item of `traps` or of `accept`."""

    value: T
    why: Template
    name: str
    is_named: bool
    place: Place


def read_others(
    reader: SpecReader, key: str, read_value: Callable[[Any, Place], T]
) -> list[OtherAnswer[T]]:
    def read(other: Mapping[str, Any], place: Place) -> OtherAnswer[T]:
        return OtherAnswer(
            read_value(other["answer"], (*place, "answer")),
            reader.told(other["why"], (*place, "why")),
            other.get("name") or without_templates(other["why"]),
            bool(other.get("name")),
            (*place, "answer"),
        )

    return reader.each(key, read)


def with_accepted(judgement: Judgement, others: Iterable[tuple[Judgement, str]]) -> Judgement:
    """The best verdict against the key or an accepted answer, each of which comes with its why."""
    if judgement.verdict in (Verdict.CORRECT, Verdict.UNREADABLE):
        return judgement
    for other, why in others:
        if other.verdict is Verdict.CORRECT:
            return replace(other, message=why)
        if other.verdict is Verdict.CLOSE and not judgement.mistake:
            judgement = other
    return judgement


def accepted_sections(accepted: Iterable[tuple[str, str]]) -> list[Section]:
    """From each accepted answer as it is shown, and its why."""
    text = "\n\n".join(f"**{with_minus_signs(shown)}**: {why}" for shown, why in accepted)
    return [("Also accepted", text)] if text else []


def check_traps_differ(traps: Sequence[OtherAnswer[T]], harmless: Sequence[frozenset[int]]) -> None:
    """`harmless` holds, for each variant, the positions of the traps that equal its key."""
    for index, trap in enumerate(traps):
        if all(index in positions for positions in harmless):
            cause = "this trap always equals the answer"
            raise ProblemError(trap.place, cause, "Mend one, or remove the trap.")


def trap_is_accepted(place: Place, name: str) -> ProblemError:
    remedy = "An answer cannot be both. Remove one, or rule that draw out in `where`."
    return ProblemError((*place, "accept"), f"the trap `{name}` is also accepted", remedy)


class Unit:
    """What the key is measured in: `unit`, or else the one that its answer is written with."""

    def __init__(self, reader: SpecReader) -> None:
        self._template = reader.one("unit", reader.told)
        self.written: str = reader.spec["unit"] or ""
        answer = reader.spec["answer"]
        if not self.written and isinstance(answer, str) and _may_have_unit(answer, reader):
            with suppress(Unreadable):  # that is reported when the answer is read
                self.written = unit_in(answer.strip())

    def fill(self, drawing: Drawing) -> str:
        return drawing.fill(self._template) if self._template else self.written


def _may_have_unit(answer: str, reader: SpecReader) -> bool:
    if mentions(answer, reader.space.names):
        return False
    try:
        compiled(answer).evaluate({})
    except FormulaError:
        return True
    return False


def with_unit(shown: str, unit: str) -> str:
    """A key as it is printed: `−3 dollars`, or `1 dollar`."""
    is_one = shown.lstrip("-−") == "1"
    return f"{with_minus_signs(shown)} {_for_one(unit) if is_one else unit}".strip()


def _for_one(unit: str) -> str:
    """`degrees of freedom` is `degree of freedom`, but 1 `million dollars` stays plural."""
    words = unit.split()
    head = list(takewhile(lambda word: word not in PREPOSITIONS, words))
    plurals = [at for at, word in enumerate(head) if singular(word) != word]
    if plurals and not any(word in MAGNITUDES for word in head[: plurals[-1]]):
        words[plurals[-1]] = singular(words[plurals[-1]])
    return " ".join(words)


def with_unit_asked(prompt: str, unit: str) -> str:
    return f"In {unit}. {prompt}" if unit else prompt


def read_quantity(
    text: str, place: Place, known: Collection[str], unit: str, symbols: tuple[str, ...]
) -> Quantity:
    """A key, a trap or an accepted answer. One in `symbols` may be written as it would be typed."""
    try:
        return Quantity(text, place, known, unit)
    except ProblemError as error:
        with suppress(Unreadable):
            if symbols:
                return TypedQuantity(text, place, symbols, unit)
        raise error from None


def read_answer(text: str, place: Place, read: Callable[[str, Place], Quantity]) -> Quantity:
    try:
        return read(text, place)
    except ProblemError as error:
        card = "For an answer in words, add `kind: card`."
        if is_worded(text):
            raise ProblemError(place, "this answer is in words, not a number", card) from None
        if text.strip(" .\n").isalpha():
            error.remedy += f" {card}"
        raise


def of_kind(value: Number, kind: str, place: Place) -> Number:
    if kind == "probability" and not 0 <= value <= 1:
        cause = f"the answer is {format_number(value)}, which is not a probability"
        raise ProblemError(place, cause, "Check the formula. A percent needs its sign: 25%.")
    if kind == "count":
        if value < 0 or not same_number(value, round(value)):
            cause = f"the answer is {format_number(value)}, which is not a count"
            raise ProblemError(place, cause, "Check the formula, or use `kind: number`.")
        return round(value)
    return value


def _parse_tolerance(text: str, place: Place) -> Tolerance:
    try:
        return Tolerance.parse(text.strip().removeprefix("±"))
    except ValueError as error:
        raise ProblemError(place, str(error), "Mend it, or remove it.") from None


def read_tolerance(reader: SpecReader) -> Tolerance | None:
    if reader.spec["approximate"] and not reader.spec["tolerance"]:
        remedy = "Add `tolerance: 2%`. If only the model is approximate, use `model_tolerance`."
        reader.refuse("approximate", "an approximate key needs a tolerance", remedy)
    return reader.one("tolerance", _parse_tolerance)


def read_model_tolerance(reader: SpecReader, tolerance: Tolerance | None) -> Tolerance | None:
    """How far the model may be from the key. `tolerance` is the learner's."""
    if reader.spec["model_tolerance"] and not reader.spec["model"]:
        reader.refuse("model_tolerance", "`model_tolerance` needs a `model`", "Remove it.")
    own = reader.one("model_tolerance", _parse_tolerance)
    return own or (tolerance if reader.spec["approximate"] else None)


def details(tolerance: Tolerance | None, unit: str) -> dict[str, Any]:
    return {"tolerance": tolerance and str(tolerance), "unit": unit or None}


def tolerance_note(tolerance: Tolerance | None) -> str:
    return f"Answer to within {tolerance}." if tolerance else ""


def read_model(reader: SpecReader, report: str | None = None) -> Model | None:
    """`report` overrides the question's own."""

    def parse(source: str, place: Place) -> Model:
        try:
            model = Model(source, report or reader.spec["report"], reader.spec["goal"])
        except ModelError as error:
            raise model_fault(error, reader.place) from None
        known = reader.space.names
        for name in sorted(model.names.difference(known, FUNCTIONS, CONSTANTS)):
            lines = source.splitlines()
            offset = next((at for at, line in enumerate(lines) if mentions(line, [name])), 0)
            remedy = did_you_mean(name, known) or "Assign it first, or make it a parameter."
            raise UnknownName(place, f"unknown name `{name}`", remedy, offset)
        return model

    for key in ("report", "goal"):
        if reader.spec[key] and not reader.spec["model"]:
            reader.refuse(key, f"`{key}` needs a `model`", f"Add one, or remove `{key}`.")
    return reader.one("model", parse)


def model_fault(error: ModelError, within: Place) -> ProblemError:
    """`within` is the place of the question that has the model."""
    remedy = "Mend the model; docs/models.md lists what it may use."
    return ProblemError((*within, "model"), error.message, remedy, (error.line or 1) - 1)


def read_known(
    reader: SpecReader,
    formulas: Sequence[Quantity],
    split: Callable[[Any, Place], Sequence[str]],
    unit: str,
) -> list[KnownValue]:
    """`split` gives a known answer's text for each of the `formulas`; an interval has two."""
    space = reader.space
    needed = space.needed_by([name for formula in formulas for name in formula.names])

    def read(known: Mapping[str, Any], place: Place) -> list[KnownValue]:
        for name in known["params"]:
            if name not in space.parameters:
                remedy = f"Give values for `params` and `cases`: {', '.join(space.parameters)}."
                raise UnknownName((*place, "params", name), f"no parameter `{name}`", remedy)
        params = {name: read_param(text, place) for name, text in known["params"].items()}
        fixed = {n: p for axis in space.axes if len(axis) == 1 for n, p in axis[0].items()}
        params = {name: fixed[name] for name in fixed if name in needed} | params
        for name in space.parameters:
            if name in needed and name not in params:
                raise ProblemError(place, f"the answer needs `{name}`", "Add it to these `params`.")
        at = (*place, "answer")
        values = [
            (read_constant(text, at, unit), text.strip()) for text in split(known["answer"], at)
        ]
        return [
            KnownValue(formula, params, value, text, at)
            for formula, (value, text) in zip(formulas, values, strict=False)
        ]

    return [value for values in reader.each("known", read) for value in values]
