"""Read the keys that the numeric forms share: `tolerance`, `model` and `known`."""

from collections.abc import Mapping
from typing import Any

from quizapp.bank.answers.form import KnownValue
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.values import Quantity, mentions, read_constant, read_param
from quizapp.marking.key import Tolerance
from quizapp.model.checker.source import Model
from quizapp.model.errors import ModelError
from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.text.english import did_you_mean


def read_tolerance(reader: SpecReader) -> Tolerance | None:
    def parse(text: str, place: Place) -> Tolerance:
        try:
            return Tolerance.parse(text.strip().removeprefix("±"))
        except ValueError as error:
            raise ProblemError(place, str(error), "Mend it, or remove it.") from None

    if reader.spec["approximate"] and not reader.spec["tolerance"]:
        remedy = "Add `tolerance: 2%`, or however near the model must come."
        reader.refuse("approximate", "an approximate key needs a tolerance", remedy)
    return reader.one("tolerance", parse)


def read_model(reader: SpecReader) -> Model | None:
    def parse(source: str, place: Place) -> Model:
        try:
            model = Model(source, reader.spec["report"])
        except ModelError as error:
            raise model_fault(error, reader.place) from None
        known = reader.space.names
        for name in sorted(model.names.difference(known, FUNCTIONS, CONSTANTS)):
            lines = source.splitlines()
            offset = next((at for at, line in enumerate(lines) if mentions(line, [name])), 0)
            remedy = did_you_mean(name, known) or "Assign it first, or make it a parameter."
            raise ProblemError(place, f"unknown name `{name}`", remedy, offset)
        return model

    if reader.spec["report"] and not reader.spec["model"]:
        reader.refuse("report", "`report` needs a `model`", "Add one, or remove `report`.")
    return reader.one("model", parse)


def model_fault(error: ModelError, within: Place) -> ProblemError:
    """`within` is the place of the question that has the model."""
    remedy = "Mend the model; docs/models.md lists what it may use."
    return ProblemError((*within, "model"), error.message, remedy, (error.line or 1) - 1)


def read_known(reader: SpecReader, formula: Quantity | None) -> list[KnownValue]:
    space = reader.space

    def parse(known: Mapping[str, Any], place: Place) -> KnownValue | None:
        for name in known["params"]:
            if name not in space.parameters:
                remedy = f"Give values for `params` and `cases`: {', '.join(space.parameters)}."
                raise ProblemError((*place, "params", name), f"no parameter `{name}`", remedy)
        needed = space.needed_by(formula.names if formula else ())
        params = {name: read_param(text, place) for name, text in known["params"].items()}
        fixed = {n: p for axis in space.axes if len(axis) == 1 for n, p in axis[0].items()}
        params = {name: fixed[name] for name in fixed if name in needed} | params
        for name in space.parameters:
            if name in needed and name not in params:
                raise ProblemError(place, f"the answer needs `{name}`", "Add it to these `params`.")
        text, at = known["answer"].strip(), (*place, "answer")
        value = read_constant(text, at)
        return KnownValue(formula, params, value, text, at) if formula else None

    return list(filter(None, reader.each("known", parse)))
