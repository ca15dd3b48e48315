"""A typed formula in the question's `symbols`, compared with the key at many points."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from quizapp.bank.answers import numeric_keys
from quizapp.bank.answers.form import AnswerKey, Claim, Form, Section, preview_with
from quizapp.bank.answers.inputs import TypedLine
from quizapp.bank.answers.number import NumberForm
from quizapp.bank.answers.typed_quantity import TypedQuantity
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.parameters import Params, describe
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.symbols import check_enough_values
from quizapp.bank.values import Quantity, as_number
from quizapp.marking import formula as marking
from quizapp.marking.judge import Judgement
from quizapp.marking.reading.reader import read_formula
from quizapp.solver.display import format_exact
from quizapp.solver.formula.notation import NoNotation, as_mathematics
from quizapp.solver.numbers import Number, Value
from quizapp.solver.tolerance import same_number
from quizapp.text.english import series
from quizapp.verdict import Verdict

Column = tuple[Number | None, ...]  # a value at each point, or None where there is none


class Accepted(NamedTuple):
    values: tuple[Number, ...]
    shown: str
    why: str


@dataclass(frozen=True)
class FormulaInSymbols(AnswerKey):
    target: marking.FormulaKey
    place: Place
    answer: str = ""
    value: Number | None = None  # where the symbols have their drawn values
    claims: tuple[Claim, ...] = ()
    accepted: tuple[Accepted, ...] = ()
    harmless_traps: frozenset[int] = frozenset()  # the positions of those that equal the key

    @property
    def input(self) -> TypedLine:
        symbols, unit, question = self.target.symbols, self.target.unit, self.target.question
        letter = symbols[0]
        prompt = f"A formula in {series(symbols)}, such as {letter}^2/3 or C({letter},4)"
        return TypedLine(
            numeric_keys.with_unit_asked(prompt, unit),
            preview_with(lambda typed: read_formula(typed, symbols, unit, question).echo),
        )

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        against = partial(marking.judge_formula, typed, already_close=already_close)
        others = ((against(replace(self.target, values=a.values)), a.why) for a in self.accepted)
        return numeric_keys.with_accepted(against(self.target), others)

    @property
    def in_full(self) -> str:
        return numeric_keys.with_unit(self.answer, self.target.unit)

    @property
    def sections(self) -> list[Section]:
        return numeric_keys.accepted_sections((each.shown, each.why) for each in self.accepted)

    @property
    def note(self) -> str:
        asked = f"Give a formula in {series(self.target.symbols)}."
        return f"{asked} {numeric_keys.tolerance_note(self.target.tolerance)}".strip()

    @property
    def details(self) -> dict[str, Any]:
        return numeric_keys.details(self.target.tolerance, self.target.unit)

    def covers(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.CORRECT

    def check(self) -> None:
        judgement = self.mark(self.answer)
        if judgement.verdict is not Verdict.CORRECT:
            cause = f"the answer as shown, {self.answer}, is marked {judgement.verdict}"
            remedy = f"{judgement.message}\nWrite it in a form that a learner could type."
            raise ProblemError((*self.place, "answer"), cause, remedy.strip())
        for trap in self.target.traps:
            if any(_are_equal(trap.values, each.values) for each in self.accepted):
                raise numeric_keys.trap_is_accepted(self.place, trap.name)


class _Table(NamedTuple):
    """The key, its traps and its accepted answers, worked out at each point."""

    points: tuple[dict[str, Number], ...]
    values: tuple[Number, ...]
    traps: list[Column]
    accepted: list[tuple[Number, ...]]


class FormulaForm(Form[AnswerKey]):
    """It has the keys of a number, and is one wherever the symbols are given values."""

    KEYS = NumberForm.KEYS
    DEFINES_ANSWER = True

    def __init__(self, reader: SpecReader) -> None:
        self._number = number = NumberForm(reader)
        self._space, self._letters = reader.space, reader.letters
        self.model, self.known = number.model, number.known
        if number.formula and number.formula.expression:
            reader.letters.define("answer", number.formula.expression)
        formulas = [number.formula, *(each.value for each in (*number.traps, *number.accepted))]
        self._needed = self._space.needed_by([n for each in formulas if each for n in each.names])
        self._held = sorted((self._needed | self._space.where_needs) - self._letters.dependent)
        self._tables: dict[tuple[Value, ...], _Table] = {}

    def draw(self, drawing: Drawing) -> AnswerKey:
        number, scope = self._number, drawing.scope
        if not drawing.letters.symbols:
            return number.draw(drawing)
        assert number.formula
        value = number.work_out(scope)
        drawing.written["answer"] = shown = self._shown(number.formula, scope)
        held = tuple(scope[name] for name in self._held)
        if held not in self._tables:
            self._tables[held] = self._table(drawing.params)
        table = self._tables[held]

        traps = [
            marking.FormulaTrap(column, drawing.fill(trap.why), trap.name, trap.is_named)
            for trap, column in zip(number.traps, table.traps, strict=True)
        ]
        harmless = frozenset(at for at, t in enumerate(traps) if _are_equal(t.values, table.values))
        harmful = tuple(trap for at, trap in enumerate(traps) if at not in harmless)
        accepted = tuple(
            Accepted(values, self._shown(each.value, scope), drawing.fill(each.why))
            for each, values in zip(number.accepted, table.accepted, strict=True)
            if not _are_equal(values, table.values)
        )
        at = " and ".join(f"{name} = {drawing.written[name]}" for name in self._letters.symbols)
        return FormulaInSymbols(
            marking.FormulaKey(
                table.points,
                table.values,
                number.kind,
                number.tolerance,
                harmful,
                number.unit.fill(drawing),
                drawing.context,
            ),
            number.place,
            answer=shown,
            value=value,
            claims=number.claims(scope, value, f"at {at}"),
            accepted=accepted,
            harmless_traps=harmless,
        )

    def _shown(self, formula: Quantity, scope: dict[str, Value]) -> str:
        if isinstance(formula, TypedQuantity):
            return formula.echo
        if formula.expression:
            return self._letters.as_mathematics(formula.expression, scope)
        value = formula.evaluate(scope)
        if formula.formula and isinstance(value, float):  # 1/e must stay exact
            with suppress(NoNotation):
                return as_mathematics(formula.formula, {})
        return format_exact(value)

    def _table(self, params: Params) -> _Table:
        number, symbols = self._number, self._letters.symbols
        points = self._letters.points(params, marking.MAX_POINTS)
        check_enough_values(symbols, points, (*number.place, "symbols"))
        scopes, values, accepted = [], [], []
        for point in points:
            try:
                scopes.append(scope := self._space.scope(point, self._needed))
                values.append(number.work_out(scope))
                accepted.append([each.value.evaluate(scope) for each in number.accepted])
            except ProblemError as error:
                raise error.at_draw(describe(point)) from None
        return _Table(
            tuple({name: as_number(point[name].value, ()) for name in symbols} for point in points),
            tuple(values),
            [tuple(_value_if_any(trap.value, scope) for scope in scopes) for trap in number.traps],
            list(zip(*accepted, strict=True)),
        )

    def check(self, keys: Sequence[AnswerKey]) -> None:
        harmless = [key.harmless_traps for key in keys if isinstance(key, FormulaInSymbols)]
        numeric_keys.check_traps_differ(self._number.traps, harmless)


def _value_if_any(formula: Quantity, scope: dict[str, Value]) -> Number | None:
    """A mistaken formula may well divide by zero where the right one does not."""
    try:
        return formula.evaluate(scope)
    except ProblemError:
        return None


def _are_equal(some: Column, others: Sequence[Number]) -> bool:
    return all(a is None or same_number(a, b) for a, b in zip(some, others, strict=True))
