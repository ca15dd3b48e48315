"""A spoken answer, which the learner marks against the points that a strong one covers."""

import re
from dataclasses import dataclass
from fractions import Fraction

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import Item, PickMany, Reveal
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement
from quizapp.verdict import Verdict

# The share of its points that a spoken answer must cover.
PASS_MARK = Fraction(2, 3)


@dataclass(frozen=True)
class ExplainKey(AnswerKey):
    points: tuple[str, ...]

    @property
    def input(self) -> Reveal:
        items = tuple(Item(str(number), point) for number, point in enumerate(self.points, 1))
        return Reveal("", "Which did you cover?", PickMany(items))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        numbers = [str(number) for number in range(1, len(self.points) + 1)]
        said = re.split(r"[\s,;]+", typed.strip(" \t,;.").lower())
        ticked = {"all": numbers, "none": [], "0": []}.get(" ".join(said), said)
        if not set(ticked) <= set(numbers):
            return unreadable("Give the numbers of the points you covered, `all` or `none`.")
        covered = [number for number in numbers if number in ticked]
        share = Fraction(len(covered), len(numbers))
        verdict = Verdict.CORRECT if share >= PASS_MARK else Verdict.WRONG
        message = f"You covered {len(covered)} of {len(numbers)} points."
        return Judgement(verdict, " ".join(covered) or "none", share, message)

    @property
    def sections(self) -> list[Section]:
        return [("A strong answer covers", "\n".join(f"- {point}" for point in self.points))]

    @property
    def details(self) -> dict[str, object]:
        return {"points": self.points}

    def credit(self, judgement: Judgement) -> Fraction:
        return Fraction(judgement.value or 0)


class ExplainForm(Form[ExplainKey]):
    KEYS = ("points",)

    def __init__(self, reader: SpecReader) -> None:
        self._points = reader.each("points", reader.told)

    def draw(self, drawing: Drawing) -> ExplainKey:
        return ExplainKey(tuple(map(drawing.fill, self._points)))
