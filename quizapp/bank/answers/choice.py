"""A choice: shuffled options, of which exactly one is right."""

from dataclasses import dataclass

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import PickOne
from quizapp.bank.answers.options import Option, OptionRules
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement
from quizapp.text.signs import as_typed
from quizapp.verdict import Verdict


def _plain(text: str) -> str:
    return as_typed(text).strip().strip("().").strip().casefold()


@dataclass(frozen=True)
class ChoiceKey(AnswerKey):
    drawn: tuple[Option, ...]

    @property
    def _right(self) -> Option:
        return next(option for option in self.drawn if option.right)

    @property
    def input(self) -> PickOne:
        return PickOne(tuple(option.item for option in self.drawn))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        said = _plain(typed).removeprefix("option ")
        by_letter = [option for option in self.drawn if said == option.letter.casefold()]
        by_text = [option for option in self.drawn if said == _plain(option.text)]
        for letter, _, why, right, name, is_named in by_letter or by_text:
            if right:
                return Judgement(Verdict.CORRECT, letter, None, why)
            return Judgement(Verdict.WRONG, letter, None, why, name, is_named=is_named)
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
        return [("The right option", self._right.explained)]

    def covers(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.CORRECT


class ChoiceForm(Form[ChoiceKey]):
    KEYS = ("options",)

    def __init__(self, reader: SpecReader) -> None:
        self._options = OptionRules(reader)

    def draw(self, drawing: Drawing) -> ChoiceKey:
        options = self._options.draw(drawing)
        if (right := sum(option.right for option in options)) != 1:
            remedy = "Give exactly one option `right: true`"
            remedy += ", or say `kind: select`." if right else "."
            raise ProblemError(self._options.place, f"{right} options are right", remedy)
        return ChoiceKey(options)
