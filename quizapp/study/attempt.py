"""The part of an answer that scheduling and mastery need, small enough to hold them all."""

from datetime import date
from functools import cache
from typing import Any, NamedTuple

from quizapp.progress.events import Answer
from quizapp.study.clock import study_day
from quizapp.study.rating import Rating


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
    verdict: str
    rating: int
    hints: int
    mistake: str | None
    mode: str
    sitting: str

    @classmethod
    def of(cls, answer: Answer) -> "Attempt":
        repeated: list[Any] = [study_day(answer.at)]
        repeated += [getattr(answer, name) for name in cls._fields[3:]]
        values: list[Any] = [
            value if isinstance(value, float) else _shared(value) for value in repeated
        ]
        return cls(answer.at.timestamp(), answer.id, *values)

    @property
    def missed(self) -> bool:
        return self.rating == Rating.AGAIN


@cache
def _shared(value: Any) -> Any:
    """One object for equal values, which makes a long history much smaller and quicker to load."""
    return value
