"""What the log holds. Each event stands on its own, so two logs merge by taking their union.

An event's `tag` and field names are stored, so they never change; its class may be renamed. A new
event, or a new field with a default, needs no migration. Never widen what an existing field may
hold, since earlier releases would refuse it: add a field.
"""

import os
from datetime import date, datetime
from itertools import chain, repeat
from typing import Annotated

from msgspec import Meta, Struct, field

from quizapp.verdict import Verdict

_LARGEST = 10**9
_VERDICTS = [verdict for verdict in Verdict if verdict is not Verdict.UNREADABLE]

# A description finishes the sentence "This field must be ...".
Id = Annotated[
    str, Meta(pattern=r"\A[!-~]{1,100}\Z", description="1 to 100 ASCII characters without spaces")
]
VerdictName = Annotated[
    str,
    Meta(pattern=rf"\A({'|'.join(_VERDICTS)})\Z", description=f"one of {', '.join(_VERDICTS)}"),
]
Count = Annotated[int, Meta(ge=0, le=_LARGEST)]
Minutes = Annotated[int, Meta(ge=1, le=_LARGEST)]
Seconds = Annotated[float, Meta(ge=0, le=_LARGEST)]
Rating = Annotated[int, Meta(ge=1, le=4)]  # FSRS: again, hard, good, easy


def new_id() -> str:
    return os.urandom(16).hex()


class Event(Struct, tag_field="event", frozen=True, kw_only=True):
    """An event of a kind that only a later release knows is read as a bare `Event`."""

    at: Annotated[datetime, Meta(tz=True)]  # local time, with its UTC offset
    id: Id = field(default_factory=new_id)


class PartRecord(Struct, frozen=True, kw_only=True):
    """How one part of a problem went."""

    typed: str
    verdict: VerdictName
    key: str
    mistake: str | None
    hints: Count
    seconds: Seconds
    notes: str
    kind: str = ""


class Answer(Event, tag="answer", frozen=True, kw_only=True):
    """One submission, with all that is needed to show it after the problem has changed or gone."""

    problem: str
    title: str
    kind: str
    archetype: str | None
    patterns: tuple[str, ...]
    topic: str | None
    family: str | None
    difficulty: Annotated[int, Meta(ge=1, le=5)]
    par_seconds: Annotated[float, Meta(ge=0.001, le=_LARGEST)]
    params: dict[str, str]
    question: str
    key: str
    headline: str
    typed: str
    verdict: VerdictName
    mistake: str | None  # the same for every variant, so that repeats can be counted
    explanation: str | None  # the mistake as it was put to the learner
    hints: Count
    seconds: Seconds
    rating: Rating | None  # None for a close answer that was asked again
    mode: str  # practice, weak or mock
    sitting: str  # shared by the answers of one practice run or mock
    notes: str = ""  # typed before a self-marked answer was revealed
    parts: tuple[PartRecord, ...] = ()
    credit: Annotated[float, Meta(ge=0, le=1)] | None = None  # for a problem in parts


class PartAnswer(Event, tag="part-answer", frozen=True, kw_only=True):
    """One part, saved as soon as it is answered. The `Answer` after the last holds them all."""

    problem: str
    sitting: str
    number: Count  # from 1
    part: PartRecord
    seed: int | None = None  # of the variant, so that practice can resume it. A mock has its own


class StepAnswer(Event, tag="step-answer", frozen=True, kw_only=True):
    """One step of a derivation that the learner was walked through."""

    problem: str
    sitting: str
    number: Count  # from 1
    step: PartRecord
    topic: str | None  # whose lesson the step needs


class Undo(Event, tag="undo", frozen=True, kw_only=True):
    """Withdraws an earlier event, such as an answer with a typo."""

    target: str


class Flag(Event, tag="flag", frozen=True, kw_only=True):
    problem: str
    params: dict[str, str]
    note: str


class Suspension(Event, tag="suspension", frozen=True, kw_only=True):
    problem: str
    suspended: bool


class SetSwitch(Event, tag="set-switch", frozen=True, kw_only=True):
    set: str
    enabled: bool


class Plan(Event, tag="plan", frozen=True, kw_only=True):
    """The whole plan from now on; a part left out is None."""

    interview: date | None
    minutes: Minutes | None
    role: str | None  # the main one, which mocks follow
    other_roles: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()  # topics
    focus: tuple[str, ...] = ()

    @property
    def roles(self) -> tuple[str, ...]:
        return (self.role, *self.other_roles) if self.role else ()


class TimeSpent(Event, tag="time-spent", frozen=True, kw_only=True):
    """How long a sitting has run by its own clock, reading included and pauses left out."""

    sitting: str
    seconds: Seconds


class LessonRead(Event, tag="lesson-read", frozen=True, kw_only=True):
    topic: str


class Study(Event, tag="study", frozen=True, kw_only=True):
    """A worked variant was shown in place of a question."""

    problem: str


class Spot(Event, tag="spot", frozen=True, kw_only=True):
    """The learner named a question's pattern without solving it."""

    problem: str
    patterns: tuple[str, ...]
    named: str
    seconds: Seconds


class MockStart(Event, tag="mock-start", frozen=True, kw_only=True):
    """Its id is the `sitting` of the mock's answers."""

    minutes: Minutes
    role: str | None
    problems: tuple[str, ...]  # one for each slot
    seed: int
    alternatives: tuple[tuple[str, ...], ...] = ()  # for each slot, at other difficulties
    calculator: bool = True  # whether an answer may be an expression

    @property
    def slots(self) -> list[tuple[str, ...]]:
        others = chain(self.alternatives, repeat(()))
        return [(problem, *rest) for problem, rest in zip(self.problems, others, strict=False)]


class MockEnd(Event, tag="mock-end", frozen=True, kw_only=True):
    sitting: str


class SprintStart(Event, tag="sprint-start", frozen=True, kw_only=True):
    """Saved with the first answer. Its id is the `sprint` of the answers."""

    subject: str
    questions: Annotated[int, Meta(ge=1, le=_LARGEST)]
    minutes: Minutes


class SprintAnswer(Event, tag="sprint-answer", frozen=True, kw_only=True):
    """A sprint has 80 of these, so each holds only what is added up."""

    sprint: str
    kind: str  # of sum, or the problem's topic
    verdict: VerdictName
    seconds: Seconds
    problem: str | None = None


class SprintEnd(Event, tag="sprint-end", frozen=True, kw_only=True):
    """The sprint ran out of questions or of time. One that was stopped early has no such event."""

    sprint: str


class TradeMove(Event, tag="trade-move", frozen=True, kw_only=True):
    game: str
    table: str
    kind: str  # quote, position, profit or stake
    typed: str
    is_sound: bool
    expected: float  # its profit, before luck


class TradeEnd(Event, tag="trade-end", frozen=True, kw_only=True):
    game: str
    profit: float


class Preference(Event, tag="preference", frozen=True, kw_only=True):
    name: str
    value: str
