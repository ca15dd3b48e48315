"""Past sprints and trading games, as the log has them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from quizapp.progress.events import SprintEnd, SprintStart, TradeEnd, TradeMove
from quizapp.study.clock import study_day
from quizapp.study.drills.tally import Tally
from quizapp.study.history import History
from quizapp.text.english import counted

MOST_QUESTIONS = 500
RECENT_SPRINTS = 5  # from which the slowest kinds are judged


class Subject(StrEnum):
    ARITHMETIC = "arithmetic"
    PROBABILITY = "probability"


class SprintFormat(NamedTuple):
    """Only the scores of sprints in one format are compared."""

    subject: str
    questions: int
    minutes: int

    @property
    def title(self) -> str:
        is_sums = self.subject == Subject.ARITHMETIC
        return "Mental arithmetic" if is_sums else "Quick-fire probability"

    def resized(self, questions: int | None, minutes: int | None) -> "SprintFormat":
        """A longer or shorter format. A length that is not given keeps the same pace."""
        if minutes and not questions:
            questions = min(MOST_QUESTIONS, ceil(minutes * self.questions / self.minutes))
        questions = questions or self.questions
        minutes = minutes or ceil(questions * self.minutes / self.questions)
        return SprintFormat(self.subject, questions, minutes)

    def __str__(self) -> str:
        return f"{self.title}, {self.questions} in {counted(self.minutes, 'minute')}"


USUAL_FORMATS = {
    Subject.ARITHMETIC: SprintFormat(Subject.ARITHMETIC, 80, 8),
    Subject.PROBABILITY: SprintFormat(Subject.PROBABILITY, 12, 8),
}


class SprintRecord(NamedTuple):
    id: str
    day: date
    format: SprintFormat
    kinds: Mapping[str, Tally]
    is_complete: bool  # it ran out of questions or of time

    @property
    def total(self) -> Tally:
        return Tally.total(self.kinds.values())


class TradeRecord(NamedTuple):
    day: date
    table: str
    moves: int
    sound: int
    expected: float
    profit: float | None  # None if it was cut off before it was settled


def past_sprints(history: History) -> list[SprintRecord]:
    """Oldest first."""
    complete = {end.sprint for end in history.events(SprintEnd)}
    return [
        SprintRecord(
            start.id,
            study_day(start.at),
            SprintFormat(start.subject, start.questions, start.minutes),
            history.sprint_tallies[start.id],
            start.id in complete,
        )
        for start in history.events(SprintStart)
        if start.id in history.sprint_tallies
    ]


def scores_in(format: SprintFormat, sprints: Iterable[SprintRecord]) -> list[int]:
    return [each.total.score for each in sprints if each.format == format and each.is_complete]


def slowest_kinds(sprints: Iterable[SprintRecord]) -> list[tuple[str, Tally]]:
    """Every kind of sum in the latest arithmetic sprints, the slowest first."""
    recent = [each for each in sprints if each.format.subject == Subject.ARITHMETIC]
    by_kind = defaultdict(list)
    for sprint in recent[-RECENT_SPRINTS:]:
        for kind, tally in sprint.kinds.items():
            by_kind[kind].append(tally)
    totals = [(kind, Tally.total(tallies)) for kind, tallies in by_kind.items()]
    return sorted(totals, key=lambda each: (-each[1].seconds_each, each[0]))


def past_trades(history: History) -> list[TradeRecord]:
    """Oldest first."""
    profits = {end.game: end.profit for end in history.events(TradeEnd)}
    games = defaultdict(list)
    for move in history.events(TradeMove):
        games[move.game].append(move)
    return [
        TradeRecord(
            day=study_day(moves[0].at),
            table=moves[0].table,
            moves=len(moves),
            sound=sum(move.is_sound for move in moves),
            expected=sum(move.expected for move in moves),
            profit=profits.get(game),
        )
        for game, moves in games.items()
    ]
