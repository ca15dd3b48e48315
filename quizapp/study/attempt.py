"""The part of an answer that scheduling and mastery need, small enough to hold them all."""

from datetime import date
from typing import NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.bank.entry import shared
from quizapp.progress.events import Answer
from quizapp.study.clock import study_day
from quizapp.study.rating import Rating
from quizapp.verdict import Verdict

MOCK_MODE = "mock"


class Attempt(NamedTuple):
    """Attempts sort by time, and then by id, so that every machine agrees on their order."""

    time: float
    id: str
    seconds: float
    day: date
    problem: str
    kind: str
    archetype: str | None
    patterns: tuple[str, ...]
    topic: str | None
    family: str | None
    difficulty: int
    par_seconds: float
    verdict: Verdict
    rating: int
    hints: int
    mistake: str | None
    mode: str
    sitting: str
    credit: float | None = None  # the share of its parts that were right, if it has parts

    @classmethod
    def of(cls, answer: Answer) -> "Attempt":
        assert answer.rating is not None
        return cls(
            answer.at.timestamp(),
            answer.id,
            answer.seconds,
            shared(study_day(answer.at)),
            shared(answer.problem),
            shared(answer.kind),
            shared(answer.archetype),
            shared(answer.patterns),
            shared(answer.topic),
            shared(answer.family),
            answer.difficulty,
            answer.par_seconds,
            Verdict(answer.verdict),
            answer.rating,
            answer.hints,
            shared(answer.mistake),
            shared(answer.mode),
            shared(answer.sitting),
            answer.credit,
        )

    @property
    def missed(self) -> bool:
        return self.rating == Rating.AGAIN

    @property
    def is_unaided(self) -> bool:
        """Wholly right with no hint. A timed kind may be rated down only for being slow."""
        if self.rating == Rating.HARD:
            is_timed = facts_of(self.kind).is_timed
            return self.verdict == Verdict.CORRECT and not self.hints and is_timed
        return not self.missed
