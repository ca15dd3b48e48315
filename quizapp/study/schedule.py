"""When a problem is next due, by FSRS, replayed from its attempts."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from quizapp.study.attempt import Attempt

if TYPE_CHECKING:
    import fsrs

# An interview is weeks away, so FSRS's default of a century is no use.
LONGEST_INTERVAL = 60


class Card(NamedTuple):
    due: date
    last_seen: date
    stability: float  # the days after which recall has fallen to 90%
    days_seen: int


def replay(attempts: Iterable[Attempt]) -> Card | None:
    """Only a day's first attempt or first miss counts: a retry shows little about tomorrow."""
    import fsrs

    state = fsrs.Card(card_id=0)
    card, missed = None, False
    for attempt in attempts:
        is_new_day = card is None or attempt.day > card.last_seen
        if not is_new_day and (missed or not attempt.missed):
            continue
        day = attempt.day if card is None else max(attempt.day, card.last_seen)
        missed = attempt.missed
        state, _ = _scheduler().review_card(state, fsrs.Rating(attempt.rating), _noon(day))
        due = day + timedelta(days=1) if missed else state.due.date()
        card = Card(due, day, state.stability or 0, (card.days_seen if card else 0) + is_new_day)
    return card


def fadedness(card: Card | None, day: date) -> float:
    """Time gone by, in units of stability. FSRS's chance of recall falls as this rises."""
    return ((day - card.last_seen).days + 0.5) / card.stability if card else inf


def _noon(day: date) -> datetime:
    """FSRS counts whole periods of 24 hours, so each study day is given the same hour."""
    return datetime.combine(day, time(12), UTC)


@cache
def _scheduler() -> "fsrs.Scheduler":
    import fsrs

    return fsrs.Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
