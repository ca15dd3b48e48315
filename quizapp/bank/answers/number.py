"""A typed number: any number, a probability or a count."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from quizapp.bank.answers import numeric_keys
from quizapp.bank.answers.form import AnswerKey, Claim, Form, Section, preview_with
from quizapp.bank.answers.inputs import TypedLine
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.parameters import Params
from quizapp.bank.spec_reader import SpecReader, single
from quizapp.marking.judge import Judgement, judge
from quizapp.marking.key import Key, Trap
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.reader import read
from quizapp.solver.display import format_exact, format_number
from quizapp.solver.formula.saying import Said, as_said
from quizapp.solver.numbers import Number, Value
from quizapp.solver.tolerance import same_number
from quizapp.verdict import Verdict

PROMPTS = {
    "probability": "A probability, such as 3/8, 0.375, 37.5% or 1 - (5/6)^4",
    "count": "A whole number, or an expression such as C(10,3) * 4!",
    "number": "A number, or an expression such as 7/2 or 3*sqrt(2)",
}
_SCORE_PROMPT = "A number from 0 to 1, such as 3/8, 0.375 or 37.5%"
_FINAL_PROMPT = "The final number, such as 42, 0.375 or 3/8"

_ASKS_FOR_PROBABILITY = re.compile(r"\b(probability|chance|how likely)\b", re.IGNORECASE)


@dataclass(frozen=True)
class NumberKey(AnswerKey):
    target: Key
    place: Place = ()
    claims: tuple[Claim, ...] = ()
    accepted: tuple[tuple[Number, str], ...] = ()  # each with its why
    harmless_traps: frozenset[int] = frozenset()  # the positions of those that equal the key
    is_final_only: bool = False
    say: Callable[[], Said] | None = field(default=None, compare=False)  # from its formula

    @property
    def input(self) -> TypedLine:
        kind, unit, question = self.target.kind, self.target.unit, self.target.question

        def echo(typed: str) -> str:
            return read(typed, kind, unit, question, final_only=self.is_final_only).echo

        return TypedLine(numeric_keys.with_unit_asked(self._prompt, unit), preview_with(echo))

    @property
    def _prompt(self) -> str:
        """A share or a score is marked as a probability is, but is not called one."""
        if self.is_final_only:
            return _FINAL_PROMPT
        kind = self.target.kind
        request = Asked(kind, question=self.target.question).request
        if kind == "probability" and not _ASKS_FOR_PROBABILITY.search(request):
            return _SCORE_PROMPT
        return PROMPTS[kind]

    def without_calculator(self) -> "NumberKey":
        return replace(self, is_final_only=True)

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        against = partial(judge, typed, already_close=already_close, final_only=self.is_final_only)
        others = ((against(replace(self.target, value=v)), why) for v, why in self.accepted)
        return numeric_keys.with_accepted(against(self.target), others)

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
        return numeric_keys.with_unit(self._said.in_full, self.target.unit)

    @property
    def as_logged(self) -> str:
        return self._said.in_full if self._said.is_rounded else self._said.short

    @property
    def _said(self) -> Said:
        return self.say() if self.say else as_said(self.value)

    @property
    def sections(self) -> list[Section]:
        shown = ((as_said(value).short, why) for value, why in self.accepted)
        return numeric_keys.accepted_sections(shown)

    @property
    def note(self) -> str:
        return numeric_keys.tolerance_note(self.target.tolerance)

    @property
    def details(self) -> dict[str, Any]:
        return numeric_keys.details(self.target.tolerance, self.target.unit)

    def what_went_wrong(self, judgement: Judgement) -> str | None:
        return judgement.message if judgement.mistake else None

    def covers(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.CORRECT

    def check(self) -> None:
        for shown in {format_number(self.value), self.answer}:
            if (verdict := self.mark(shown).verdict) is not Verdict.CORRECT:
                remedy = (
                    "A trap or the tolerance lies too near the key. Rule that draw out in `where`."
                )
                cause = f"the answer as shown, {shown}, is marked {verdict}"
                raise ProblemError((*self.place, "answer"), cause, remedy)
        for trap in self.target.traps:
            if any(same_number(trap.value, value) for value, _ in self.accepted):
                raise numeric_keys.trap_is_accepted(self.place, trap.name)


class NumberForm(Form[NumberKey]):
    KEYS = numeric_keys.NUMERIC_KEYS
    DEFINES_ANSWER = True

    def __init__(self, reader: SpecReader) -> None:
        self._spec, self.place, self.kind = reader.spec, reader.place, reader.kind
        self._space = reader.space
        self.unit = numeric_keys.Unit(reader)
        unit = self.unit.written
        quantity = partial(numeric_keys.read_quantity, unit=unit, symbols=reader.letters.symbols)
        own = partial(quantity, known=reader.space.names)
        answer = single(partial(numeric_keys.read_answer, read=own))
        other_answer = single(partial(quantity, known=reader.names))
        self.formula = reader.one("answer", answer)
        self.tolerance = numeric_keys.read_tolerance(reader)
        self.model = numeric_keys.read_model(reader)
        self._model_tolerance = numeric_keys.read_model_tolerance(reader, self.tolerance)
        formulas = [self.formula] if self.formula else []
        self.known = numeric_keys.read_known(reader, formulas, single(lambda text, _: [text]), unit)
        self.traps = numeric_keys.read_others(reader, "traps", other_answer)
        self.accepted = numeric_keys.read_others(reader, "accept", other_answer)

    def work_out(self, scope: dict[str, Value]) -> Number:
        """The key's value, which is also added to the scope as `answer`."""
        assert self.formula
        value = self.formula.evaluate(scope)
        scope["answer"] = value = numeric_keys.of_kind(value, self.kind, (*self.place, "answer"))
        return value

    def claims(self, scope: dict[str, Value], value: Number, about: str = "") -> tuple[Claim, ...]:
        slack = self._model_tolerance.around(value) if self._model_tolerance else 0
        return (Claim(self.model, scope, value, slack, about),) if self.model else ()

    def draw(self, drawing: Drawing) -> NumberKey:
        scope = drawing.scope
        value = self.work_out(scope)
        drawing.say_answer = cache(partial(self._said, value, drawing.params))
        target = Key(value, self.kind, self.tolerance, (), self.unit.fill(drawing), drawing.context)
        key = NumberKey(target, self.place, self.claims(scope, value), say=drawing.say_answer)
        if drawing.is_bare:
            return key
        traps = [
            Trap(trap.value.evaluate(scope), drawing.fill(trap.why), trap.name, trap.is_named)
            for trap in self.traps
        ]
        harmless = frozenset(at for at, trap in enumerate(traps) if same_number(trap.value, value))
        harmful = tuple(trap for at, trap in enumerate(traps) if at not in harmless)
        accepted = ((each.value.evaluate(scope), drawing.fill(each.why)) for each in self.accepted)
        return replace(
            key,
            target=replace(target, traps=harmful),
            accepted=tuple(each for each in accepted if not same_number(each[0], value)),
            harmless_traps=harmless,
        )

    def _said(self, value: Number, params: Params) -> Said:
        assert self.formula
        values = {name: param.value for name, param in params.items()}
        lets = {name: expression.formula for name, expression in self._space.lets.items()}
        needed = self._space.needed_by(self.formula.names)
        is_approximate = self._spec["approximate"] or any(
            param.is_rounded_constant for name, param in params.items() if name in needed
        )
        return as_said(value, self.formula.formula, values, lets, is_approximate=is_approximate)

    def check(self, keys: Sequence[NumberKey]) -> None:
        numeric_keys.check_traps_differ(self.traps, [key.harmless_traps for key in keys])

    def advice(self, keys: Sequence[NumberKey]) -> str:
        seems_probability = (
            self._spec["kind"] is None
            and _ASKS_FOR_PROBABILITY.search(self._spec["question"])
            and all(0 <= key.value <= 1 for key in keys)
        )
        if seems_probability:
            return "This looks like a probability: `kind: probability` marks it more fairly."
        return ""
