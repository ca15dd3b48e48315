"""A typed number: any number, a probability or a count."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from quizapp.bank.answers.form import AnswerKey, Claim, Form
from quizapp.bank.answers.inputs import Preview, TypedLine
from quizapp.bank.answers.numeric_keys import read_known, read_model, read_tolerance
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.template import Template, without_templates
from quizapp.bank.values import Quantity
from quizapp.marking.judge import Judgement, judge
from quizapp.marking.key import Key, Trap
from quizapp.marking.reading.reader import Unreadable, read
from quizapp.solver.display import format_decimal, format_exact, format_number
from quizapp.solver.numbers import Number
from quizapp.solver.tolerance import same_number
from quizapp.verdict import Verdict

PROMPTS = {
    "probability": "A probability, such as 3/8, 0.375, 37.5% or 1 - (5/6)^4",
    "count": "A whole number, or an expression such as C(10,3) * 4!",
    "number": "A number, or an expression such as 7/2 or 3*sqrt(2)",
}

_ASKS_FOR_PROBABILITY = re.compile(r"\b(probability|chance|how likely)\b", re.IGNORECASE)


class TrapRule(NamedTuple):
    value: Quantity
    why: Template
    name: str
    is_named: bool


@dataclass(frozen=True)
class NumberKey(AnswerKey):
    target: Key
    place: Place
    claims: tuple[Claim, ...] = ()
    harmless_traps: frozenset[int] = frozenset()  # the positions of those that equal the key

    @property
    def input(self) -> TypedLine:
        return TypedLine(PROMPTS[self.target.kind], self._preview)

    def _preview(self, typed: str) -> Preview:
        try:
            return Preview(read(typed, self.target.kind).echo, True)
        except Unreadable as error:
            return Preview(error.message, False)

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        return judge(typed, self.target, already_close=already_close)

    @property
    def value(self) -> Number:
        return self.target.value

    @property
    def answer(self) -> str:
        """Exact, unless that is unreadably long."""
        exact = format_exact(self.value)
        return exact if len(exact) <= 60 else format_number(self.value)

    @property
    def in_full(self) -> str:
        value = self.value
        exact, decimal = format_exact(value), format_decimal(value)
        if isinstance(value, int):
            return exact
        if isinstance(value, float) or len(exact) > 20:
            return format_number(value)
        return f"{exact} {'=' if Fraction(decimal) == value else '≈'} {decimal}"

    @property
    def note(self) -> str:
        tolerance = self.target.tolerance
        return f"Answer to within {tolerance}." if tolerance else ""

    @property
    def details(self) -> dict[str, object]:
        return {"tolerance": self.target.tolerance and str(self.target.tolerance)}

    def check(self) -> None:
        for shown in {format_number(self.value), self.answer}:
            if (verdict := self.mark(shown).verdict) is not Verdict.CORRECT:
                remedy = (
                    "A trap or the tolerance lies too near the key. Rule that draw out in `where`."
                )
                cause = f"the answer as shown, {shown}, is marked {verdict}"
                raise ProblemError((*self.place, "answer"), cause, remedy)


class NumberForm(Form[NumberKey]):
    KEYS = ("answer", "tolerance", "approximate", "model", "report", "known", "traps")
    DEFINES_ANSWER = True

    def __init__(self, reader: SpecReader) -> None:
        def read_trap(trap: Mapping[str, Any], place: Place) -> TrapRule:
            return TrapRule(
                Quantity(trap["answer"], (*place, "answer"), reader.names),
                reader.told(trap["why"], (*place, "why")),
                trap["name"] or without_templates(trap["why"]),
                bool(trap["name"]),
            )

        self._spec, self._place, self._kind = reader.spec, reader.place, reader.kind
        self._answer = reader.one("answer", reader.quantity)
        self._tolerance = read_tolerance(reader)
        self.model = read_model(reader)
        self.known = read_known(reader, self._answer)
        self._traps = reader.each("traps", read_trap)

    def draw(self, drawing: Drawing) -> NumberKey:
        assert self._answer
        scope = drawing.scope
        scope["answer"] = value = self._of_kind(self._answer.evaluate(scope))
        traps = [
            Trap(rule.value.evaluate(scope), drawing.teach(rule.why), rule.name, rule.is_named)
            for rule in ([] if drawing.is_bare else self._traps)
        ]
        harmless = frozenset(at for at, trap in enumerate(traps) if same_number(trap.value, value))
        harmful = tuple(trap for at, trap in enumerate(traps) if at not in harmless)
        tolerance = self._tolerance
        slack = tolerance.around(value) if tolerance and self._spec["approximate"] else 0
        claims = (Claim(self.model, scope, value, slack),) if self.model else ()
        return NumberKey(Key(value, self._kind, tolerance, harmful), self._place, claims, harmless)

    def _of_kind(self, value: Number) -> Number:
        place = (*self._place, "answer")
        if self._kind == "probability" and not 0 <= value <= 1:
            cause = f"the answer is {format_number(value)}, which is not a probability"
            raise ProblemError(place, cause, "Check the formula. A percent needs its sign: 25%.")
        if self._kind == "count":
            if value < 0 or not same_number(value, round(value)):
                cause = f"the answer is {format_number(value)}, which is not a count"
                raise ProblemError(place, cause, "Check the formula, or use `kind: number`.")
            return round(value)
        return value

    def check(self, keys: Sequence[NumberKey]) -> None:
        for index in range(len(self._traps)):
            if all(index in key.harmless_traps for key in keys):
                place = (*self._place, "traps", index, "answer")
                cause = "this trap always equals the answer"
                raise ProblemError(place, cause, "Mend one, or remove the trap.")

    def advice(self, keys: Sequence[NumberKey]) -> str:
        seems_probability = (
            self._spec["kind"] is None
            and _ASKS_FOR_PROBABILITY.search(self._spec["question"])
            and all(0 <= key.value <= 1 for key in keys)
        )
        if seems_probability:
            return "This looks like a probability: `kind: probability` marks it more fairly."
        return ""
