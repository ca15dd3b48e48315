"""Select all that apply: shuffled options, of which any number are right."""

import re
from dataclasses import dataclass

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import PickMany, says_none
from quizapp.bank.answers.options import Option, OptionRules, marks_any_right
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement
from quizapp.text.english import series
from quizapp.verdict import Verdict

_BETWEEN_LETTERS = re.compile(r"\b(?:and|only|both|options?)\b|[\s,;.&+/()\[\]]")


@dataclass(frozen=True)
class SelectKey(AnswerKey):
    drawn: tuple[Option, ...]

    @property
    def _right(self) -> list[Option]:
        return [option for option in self.drawn if option.right]

    @property
    def input(self) -> PickMany:
        return PickMany(tuple(option.item for option in self.drawn))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        letters = "".join(option.letter for option in self.drawn)
        said = _BETWEEN_LETTERS.sub("", typed.casefold()).upper()
        picked = set({"ALL": letters, "NONE": ""}.get(said, said))
        if not said or not picked <= set(letters):
            return unreadable(f"Give letters from A to {letters[-1]}, `all` or `none`.")
        # Where "None of the above" is on offer, ticking nothing means the same.
        picked = picked or {option.letter for option in self.drawn if says_none(option.item)}
        read_as = " ".join(sorted(picked)) or "none"
        missed = [option for option in self._right if option.letter not in picked]
        wrong = [option for option in self.drawn if option.letter in picked and not option.right]
        if not (missed or wrong):
            return Judgement(Verdict.CORRECT, read_as, None)
        lines = [
            f"- **{label}: {option.letter}.** {option.text.rstrip('.')}. {option.why}".rstrip()
            for label, options in (("Missed", missed), ("Wrong", wrong))
            for option in options
        ]
        mistake = next((option for option in wrong if option.is_named), None)
        message = "\n".join([_tally(missed, wrong), "", *lines])
        return Judgement(Verdict.WRONG, read_as, None, message, mistake.name if mistake else None)

    @property
    def answer(self) -> str:
        return " ".join(option.letter for option in self._right) or "none"

    @property
    def in_full(self) -> str:
        return series(option.letter for option in self._right) or "none of them"

    @property
    def sections(self) -> list[Section]:
        right = "\n\n".join(option.explained for option in self._right)
        return [("The right options", right)] if right else []

    @property
    def note(self) -> str:
        return "Select all that apply."


class SelectForm(Form[SelectKey]):
    KEYS = ("options",)

    def __init__(self, reader: SpecReader) -> None:
        self._options = OptionRules(reader)
        options = reader.spec["options"]
        if options and not marks_any_right(options):
            # More likely forgotten than meant, and it would mark every real answer wrong.
            remedy = "Give each right option `right: true`, or add a right `None of the above`."
            reader.refuse("options", "no option is marked right", remedy)

    def draw(self, drawing: Drawing) -> SelectKey:
        return SelectKey(self._options.draw(drawing))


def _tally(missed: list[Option], wrong: list[Option]) -> str:
    def letters(options: list[Option]) -> str:
        return series(option.letter for option in options)

    sentences = [f"You missed {letters(missed)}."] if missed else []
    if wrong:
        sentences.append(f"{letters(wrong)} {'does' if len(wrong) == 1 else 'do'} not apply.")
    return " ".join(sentences)
