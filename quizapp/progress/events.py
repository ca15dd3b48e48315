"""What the log holds. Each event stands on its own, so two logs merge by taking their union."""

import os
from dataclasses import dataclass, field
from datetime import date, datetime


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, kw_only=True)
class Event:
    at: datetime  # local time, with its UTC offset
    id: str = field(default_factory=new_id)


@dataclass(frozen=True, kw_only=True)
class Answer(Event):
    """One submission, with all that is needed to show it after the problem has changed or gone."""

    problem: str
    title: str
    kind: str
    archetype: str | None
    patterns: tuple[str, ...]
    topic: str | None
    family: str | None
    difficulty: int
    par_seconds: float
    params: dict[str, str]
    question: str
    key: str
    headline: str
    typed: str
    verdict: str  # correct, close, wrong or gave-up
    mistake: str | None  # the same for every variant, so that repeats can be counted
    explanation: str | None  # the mistake as it was put to the learner
    hints: int
    seconds: float
    rating: int | None  # FSRS, 1 to 4; None for a close answer that was asked again
    mode: str  # practice, weak or mock
    sitting: str  # shared by the answers of one practice run or mock


@dataclass(frozen=True, kw_only=True)
class Undo(Event):
    """Withdraws an earlier event, such as an answer with a typo."""

    target: str


@dataclass(frozen=True, kw_only=True)
class Flag(Event):
    problem: str
    params: dict[str, str]
    note: str


@dataclass(frozen=True, kw_only=True)
class Suspension(Event):
    problem: str
    suspended: bool


@dataclass(frozen=True, kw_only=True)
class SetSwitch(Event):
    set: str
    enabled: bool


@dataclass(frozen=True, kw_only=True)
class Plan(Event):
    """The whole plan from now on; a part left out is None."""

    interview: date | None
    minutes: int | None
    role: str | None


@dataclass(frozen=True, kw_only=True)
class Study(Event):
    """A worked variant was shown in place of a question."""

    problem: str


@dataclass(frozen=True, kw_only=True)
class Spot(Event):
    """The learner named a question's pattern without solving it."""

    problem: str
    patterns: tuple[str, ...]
    named: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class MockStart(Event):
    """Its id is the `sitting` of the mock's answers."""

    minutes: int
    role: str | None
    problems: tuple[str, ...]
    seed: int


@dataclass(frozen=True, kw_only=True)
class MockEnd(Event):
    sitting: str


@dataclass(frozen=True, kw_only=True)
class Preference(Event):
    name: str
    value: str
