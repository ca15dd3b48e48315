"""Sprint answers added up. The history keeps these, since the answers themselves are so many."""

from collections.abc import Iterable
from typing import NamedTuple

from quizapp.progress.events import SprintAnswer
from quizapp.verdict import Verdict


class Tally(NamedTuple):
    asked: int = 0
    right: int = 0
    wrong: int = 0
    milliseconds: int = 0  # whole, so that the order of adding makes no difference

    @classmethod
    def of(cls, answer: SprintAnswer) -> "Tally":
        right, wrong = answer.verdict == Verdict.CORRECT, answer.verdict == Verdict.WRONG
        return cls(1, int(right), int(wrong), round(1000 * answer.seconds))

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def score(self) -> int:
        return self.right - self.wrong

    @property
    def seconds_each(self) -> float:
        return self.milliseconds / 1000 / self.asked

    def as_row(self, kind: str) -> str:
        return f"{kind:<22}{self.seconds_each:5.1f} s   {self.right} of {self.asked} right"
