"""A choice: shuffled options, of which exactly one is right."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import Item, PickOne
from quizapp.bank.drawing import Drawing
from quizapp.bank.expression import Expression
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.template import Template, without_templates
from quizapp.marking.judge import Judgement
from quizapp.verdict import Verdict

LETTERS = "ABCDEFGHI"

_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}


class OptionRule(NamedTuple):
    text: Template
    why: Template
    right: Expression
    name: str
    is_named: bool


class Option(NamedTuple):
    letter: str
    text: str
    why: str
    right: bool
    name: str
    is_named: bool


@dataclass(frozen=True)
class ChoiceKey(AnswerKey):
    drawn: tuple[Option, ...]

    @property
    def _right(self) -> Option:
        return next(option for option in self.drawn if option.right)

    @property
    def input(self) -> PickOne:
        return PickOne(tuple(Item(option.letter, option.text) for option in self.drawn))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        said = typed.strip().strip("().").strip().casefold().removeprefix("option ")
        by_letter = [option for option in self.drawn if said == option.letter.casefold()]
        by_text = [option for option in self.drawn if said == option.text.strip("().").casefold()]
        for option in by_letter or by_text:
            if option.right:
                return Judgement(Verdict.CORRECT, option.letter, None, option.why)
            wrong = Judgement(Verdict.WRONG, option.letter, None, option.why, option.name)
            return replace(wrong, is_named=option.is_named)
        return unreadable(f"Give one letter, from A to {self.drawn[-1].letter}.")

    @property
    def answer(self) -> str:
        return self._right.letter

    @property
    def in_full(self) -> str:
        return f"{self._right.letter}: {self._right.text}"

    @property
    def in_brief(self) -> str:
        return self._right.letter

    @property
    def sections(self) -> list[Section]:
        right = self._right
        return [("The right option", f"{right.letter}. {right.text}\n\n{right.why}")]

    def covers(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.CORRECT


class ChoiceForm(Form[ChoiceKey]):
    KEYS = ("options",)

    def __init__(self, reader: SpecReader) -> None:
        def read_option(option: Mapping[str, Any], place: Place) -> OptionRule:
            right = _TRUTHS.get(option["right"].strip().lower(), option["right"])
            return OptionRule(
                reader.asked(option["text"], (*place, "text")),
                reader.told(option["why"], (*place, "why")),
                Expression(right, (*place, "right"), reader.space.names),
                option["name"] or without_templates(option["why"]),
                bool(option["name"]),
            )

        self._place = (*reader.place, "options")
        if len(reader.spec["options"]) == 1:
            reader.refuse("options", "a choice needs two options or more", "Add another.")
        self._rules = reader.each("options", read_option)

    def draw(self, drawing: Drawing) -> ChoiceKey:
        shuffled = drawing.random.sample(self._rules, len(self._rules))
        options = tuple(
            Option(
                letter,
                drawing.fill(rule.text),
                drawing.teach(rule.why),
                rule.right.holds(drawing.scope),
                rule.name,
                rule.is_named,
            )
            for letter, rule in zip(LETTERS, shuffled, strict=False)
        )
        if (right := sum(option.right for option in options)) != 1:
            remedy = "Give exactly one option `right: true`."
            raise ProblemError(self._place, f"{right} options are right", remedy)
        if len({option.text for option in options}) < len(options):
            raise ProblemError(self._place, "two options read the same", "Make them differ.")
        return ChoiceKey(options)
