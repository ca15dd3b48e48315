"""A typed interval, such as `[48.04, 51.96]` or `50 ± 1.96`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from quizapp.bank.answers import numeric_keys
from quizapp.bank.answers.form import AnswerKey, Claim, Form, Section, preview_with
from quizapp.bank.answers.inputs import TypedLine
from quizapp.bank.answers.interval_models import end_models, tail_models
from quizapp.bank.answers.kinds import PLUS_OR_MINUS
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.values import Quantity
from quizapp.marking import interval as marking
from quizapp.marking.judge import Judgement
from quizapp.marking.key import Tolerance
from quizapp.marking.reading.intervals import read_interval
from quizapp.model.syntax.source import Model
from quizapp.solver.display import format_decimal, format_number
from quizapp.solver.numbers import Number, Value
from quizapp.solver.tolerance import same_number
from quizapp.verdict import Verdict

_PROMPT = "An interval, such as [1.2, 3.4], 1.2 to 3.4 or 2.3 ± 1.1"
_TO = re.compile(r"\sto\s")
_MARGIN_DIGITS = 4
# For a 95% interval, 5% of a tail is 1% of the margin.
_TAIL_SLACK = Tolerance(Fraction(1, 20), relative=True)


class Ends(NamedTuple):
    low: Number
    high: Number

    def equals(self, other: "Ends") -> bool:
        return all(map(same_number, self, other))

    @property
    def margin(self) -> Fraction:
        return (Fraction(self.high) - Fraction(self.low)) / 2

    def decimal(self, value: Number) -> str:
        """To the places that the margin needs, however large the centre is beside it."""
        ratio = int(abs(Fraction(value)) / self.margin) if self.margin else 0
        return format_decimal(value, _MARGIN_DIGITS + len(str(min(ratio, 10**30))) - 1)

    def __str__(self) -> str:
        return f"[{self.decimal(self.low)}, {self.decimal(self.high)}]"


@dataclass(frozen=True)
class IntervalOfEnds(AnswerKey):
    target: marking.IntervalKey
    place: Place
    claims: tuple[Claim, ...] = ()
    accepted: tuple[tuple[Ends, str], ...] = ()  # each with its why
    harmless_traps: frozenset[int] = frozenset()  # the positions of those that equal the key

    @property
    def ends(self) -> Ends:
        return Ends(self.target.low, self.target.high)

    @property
    def input(self) -> TypedLine:
        kind, unit, question = self.target.kind, self.target.unit, self.target.question
        preview = preview_with(lambda typed: read_interval(typed, kind, unit, question).echo)
        return TypedLine(numeric_keys.with_unit_asked(_PROMPT, unit), preview)

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        against = partial(marking.judge_interval, typed, already_close=already_close)
        others = (
            (against(replace(self.target, low=low, high=high)), why)
            for (low, high), why in self.accepted
        )
        return numeric_keys.with_accepted(against(self.target), others)

    @property
    def answer(self) -> str:
        return str(self.ends)

    @property
    def in_full(self) -> str:
        ends = self.ends
        centre = ends.decimal(Fraction(ends.low) + ends.margin)
        shown = f"{ends}, or {centre} ± {format_decimal(ends.margin)}"
        return numeric_keys.with_unit(shown, self.target.unit)

    @property
    def sections(self) -> list[Section]:
        return numeric_keys.accepted_sections((str(ends), why) for ends, why in self.accepted)

    @property
    def note(self) -> str:
        return numeric_keys.tolerance_note(self.target.tolerance)

    @property
    def plotted(self) -> tuple[Number, ...]:
        return self.ends

    @property
    def details(self) -> dict[str, Any]:
        shared = numeric_keys.details(self.target.tolerance, self.target.unit)
        return shared | {"value": tuple(self.ends)}

    def covers(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.CORRECT

    def check(self) -> None:
        if (verdict := self.mark(self.answer).verdict) is not Verdict.CORRECT:
            cause = f"the answer as shown, {self.answer}, is marked {verdict}"
            remedy = "A trap or the tolerance lies too near the key. Rule that draw out in `where`."
            raise ProblemError((*self.place, "answer"), cause, remedy)
        for trap in self.target.traps:
            if any(ends.equals(Ends(trap.low, trap.high)) for ends, _ in self.accepted):
                raise numeric_keys.trap_is_accepted(self.place, trap.name)


class IntervalForm(Form[IntervalOfEnds]):
    KEYS = (*numeric_keys.NUMERIC_KEYS, "level")
    DEFINES_ANSWER = True

    def __init__(self, reader: SpecReader) -> None:
        def read_ends(names: list[str], written: Any, place: Place) -> list[Quantity]:
            ends = [
                Quantity(text, place, names, self._unit.written) for text in _split(written, place)
            ]
            if any(reader.letters.dependent & end.names for end in ends):
                remedy = "Remove `symbols`, or ask for one end or the margin as a formula."
                raise ProblemError(place, "an interval cannot be in symbols", remedy)
            return ends

        self._place = reader.place
        self._unit = numeric_keys.Unit(reader)
        self._ends = reader.one("answer", partial(read_ends, reader.space.names)) or []
        self._tolerance = numeric_keys.read_tolerance(reader)
        self._model_tolerance = numeric_keys.read_model_tolerance(reader, self._tolerance)
        self._level = reader.one("level", partial(Quantity, known=reader.space.names))
        self.known = numeric_keys.read_known(reader, self._ends, _split, self._unit.written)
        self._traps = numeric_keys.read_others(reader, "traps", partial(read_ends, reader.names))
        self._accepted = numeric_keys.read_others(
            reader, "accept", partial(read_ends, reader.names)
        )
        self._models: Sequence[Model] = ()
        if reader.spec["level"] and not reader.spec["model"]:
            reader.refuse("level", "`level` needs a `model`", "Add one, or remove `level`.")
        if models := (tail_models if reader.spec["level"] else end_models)(reader):
            self._models, self.model = models, models[0]

    def draw(self, drawing: Drawing) -> IntervalOfEnds:
        scope = drawing.scope
        ends = Ends(*(end.evaluate(scope) for end in self._ends))
        if not ends.low < ends.high:
            low, high = map(format_number, ends)
            cause = f"the interval's lower end, {low}, is not below its upper end, {high}"
            raise ProblemError((*self._place, "answer"), cause, "Write it as [low, high].")
        scope["answer"], drawing.written["answer"] = tuple(ends), str(ends)
        target = marking.IntervalKey(
            *ends,
            tolerance=self._tolerance,
            unit=self._unit.fill(drawing),
            question=drawing.context,
        )
        key = IntervalOfEnds(target, self._place, self._claims(ends, scope))
        if drawing.is_bare:
            return key

        def work_out(formulas: list[Quantity]) -> Ends:
            return Ends(*sorted(formula.evaluate(scope) for formula in formulas))

        mistaken = [work_out(trap.value) for trap in self._traps]
        harmless = frozenset(at for at, each in enumerate(mistaken) if each.equals(ends))
        traps = tuple(
            marking.IntervalTrap(*mistaken[at], drawing.fill(trap.why), trap.name, trap.is_named)
            for at, trap in enumerate(self._traps)
            if at not in harmless
        )
        accepted = ((work_out(each.value), drawing.fill(each.why)) for each in self._accepted)
        return replace(
            key,
            target=replace(target, traps=traps),
            accepted=tuple(each for each in accepted if not each[0].equals(ends)),
            harmless_traps=harmless,
        )

    def _claims(self, ends: Ends, scope: dict[str, Value]) -> tuple[Claim, ...]:
        values: Sequence[Number] = ends
        abouts = ["for the lower end", "for the upper end"]
        tolerance = self._model_tolerance
        if self._level is not None:
            tolerance = tolerance or _TAIL_SLACK
            if not 0 < (level := self._level.evaluate(scope)) < 1:
                cause = "`level` should be between 0 and 1"
                raise ProblemError((*self._place, "level"), cause, "Write it as 95% or 0.95.")
            values = [(1 - Fraction(level)) / 2] * 2
            abouts = ["for the share below the interval", "for the share above the interval"]
        return tuple(
            Claim(model, scope, value, tolerance.around(value) if tolerance else 0, about)
            for model, value, about in zip(self._models, values, abouts, strict=False)
        )

    def check(self, keys: Sequence[IntervalOfEnds]) -> None:
        numeric_keys.check_traps_differ(self._traps, [key.harmless_traps for key in keys])


def _split(written: str | list[str], place: Place) -> list[str]:
    """The formulas of the two ends."""
    if isinstance(written, list) and len(written) == 2:
        return written
    if isinstance(written, str) and len(halves := PLUS_OR_MINUS.split(written)) == 2:
        return [f"({halves[0]}) {sign} ({halves[1]})" for sign in "-+"]
    if isinstance(written, str) and len(ends := _TO.split(written)) == 2:
        return ends
    remedy = "Write `[low, high]` or `centre ± margin`. Quote a formula that holds a comma."
    raise ProblemError(place, "an interval needs its two ends", remedy)
