"""The part of an answer that scheduling and mastery need, small enough to hold them all."""

from datetime import date
from functools import cache
from typing import Any, NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.progress.events import Answer
from quizapp.study.clock import study_day
from quizapp.study.rating import Rating
from quizapp.verdict import Verdict

MOCK_MODE = "mock"


class Attempt(NamedTuple):
    """Attempts sort by time, and then by id, so that every machine agrees on their order."""

    time: float
    id: str
    day: date
    problem: str
    kind: str
    archetype: str | None
    patterns: tuple[str, ...]
    topic: str | None
    family: str | None
    difficulty: int
    par_seconds: float
    seconds: float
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
            _shared(study_day(answer.at)),
            _shared(answer.problem),
            _shared(answer.kind),
            _shared(answer.archetype),
            _shared(answer.patterns),
            _shared(answer.topic),
            _shared(answer.family),
            answer.difficulty,
            answer.par_seconds,
            answer.seconds,
            Verdict(answer.verdict),
            answer.rating,
            answer.hints,
            _shared(answer.mistake),
            _shared(answer.mode),
            _shared(answer.sitting),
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


@cache
def _shared(value: Any) -> Any:
    """Intern equal values, which makes a long history much smaller and quicker to load."""
    return value
