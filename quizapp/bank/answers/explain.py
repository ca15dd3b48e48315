"""A spoken answer, which the learner marks against the points that a strong one covers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from quizapp.bank.answers.form import PASS_MARK, AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import Item, PickMany, Reveal
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement
from quizapp.verdict import Verdict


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
        return [("A strong answer covers", _listed(self.points))]

    def sections_after(self, judgement: Judgement | None) -> list[Section]:
        if judgement is None:
            return self.sections
        ticked = (judgement.read_as or "").split()
        covered = [point for at, point in enumerate(self.points, 1) if str(at) in ticked]
        missed = [point for at, point in enumerate(self.points, 1) if str(at) not in ticked]
        lists = {"You missed": missed, "You covered": covered}
        return [(heading, _listed(points)) for heading, points in lists.items() if points]

    def what_went_wrong(self, judgement: Judgement) -> str | None:
        return self.sections_after(judgement)[0][1] if self.credit(judgement) < 1 else None

    @property
    def details(self) -> dict[str, object]:
        return {"points": self.points}

    def credit(self, judgement: Judgement) -> Fraction:
        return Fraction(judgement.value or 0)


def _listed(points: Iterable[str]) -> str:
    return "\n".join(f"- {point}" for point in points)


class ExplainForm(Form[ExplainKey]):
    KEYS = ("points",)

    def __init__(self, reader: SpecReader) -> None:
        self._points = reader.each("points", reader.told)

    def draw(self, drawing: Drawing) -> ExplainKey:
        return ExplainKey(tuple(map(drawing.fill, self._points)))
