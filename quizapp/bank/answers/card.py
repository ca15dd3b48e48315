"""A card: the answer is in words, and the learner reveals it and says how they did."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import Item, PickOne, Reveal
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader, single
from quizapp.marking.judge import Judgement
from quizapp.verdict import Verdict


class _Recall(NamedTuple):
    item: Item
    words: tuple[str, ...]  # that may be typed for it
    credit: Fraction
    message: str


_RECALLS = (
    _Recall(Item("Y", "Yes, I had it"), ("yes", "all"), Fraction(1), "You had it."),
    _Recall(Item("M", "Mostly, with gaps"), ("mostly",), Fraction(2, 3), "You had most of it."),
    _Recall(Item("N", "No, I missed it"), ("no", "none"), Fraction(0), "You missed it."),
)


@dataclass(frozen=True)
class CardKey(AnswerKey):
    text: str

    @property
    def input(self) -> Reveal:
        return Reveal(self.text, "Did you have it?", PickOne(tuple(r.item for r in _RECALLS)))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        said = typed.strip().strip("().").casefold()
        chosen = [r for r in _RECALLS if said in (r.item.label.casefold(), *r.words)]
        if not chosen and typed.split() != self.text.split():
            return unreadable("Say whether you had it: `yes`, `mostly` or `no`.")
        _, words, credit, message = (chosen or _RECALLS)[0]
        return Judgement(Verdict.CORRECT if credit else Verdict.WRONG, words[0], credit, message)

    @property
    def answer(self) -> str:
        return self.text

    @property
    def in_brief(self) -> str:
        return ""

    @property
    def sections(self) -> list[Section]:
        return [("The answer", self.text)]

    def what_went_wrong(self, judgement: Judgement) -> None:
        return None

    def credit(self, judgement: Judgement) -> Fraction:
        return Fraction(judgement.value or 0)


class CardForm(Form[CardKey]):
    KEYS = ("answer",)

    def __init__(self, reader: SpecReader) -> None:
        self._answer = reader.one("answer", single(reader.told))

    def draw(self, drawing: Drawing) -> CardKey:
        assert self._answer
        return CardKey(drawing.fill(self._answer))
