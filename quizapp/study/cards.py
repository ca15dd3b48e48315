"""The FSRS state of a unit of review, replayed from its attempts."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from quizapp.study.attempt import Attempt
from quizapp.study.rating import Rating

if TYPE_CHECKING:
    import fsrs

# An interview is weeks away, so FSRS's default of a century is no use.
LONGEST_INTERVAL = 60
# The chance of recall at which a review falls due. A method is relearnt faster than a fact, and
# each review of one takes minutes.
RETENTION = 0.9
FAMILY_RETENTION = 0.85
# Days from a lapse to the next review. A sibling waits until it tests the method, and not the
# memory of a solution just read.
AFTER_A_LAPSE = 1
FAMILY_AFTER_A_LAPSE = 3
REPLAYED_DAYS = 20  # of those with an answer; the latest are enough to set the next gap


class Card(NamedTuple):
    due: date
    first_seen: date
    last_seen: date
    stability: float  # the days after which recall has fallen to 90%
    was_missed: bool  # on any day
    is_lapsed: bool  # on the last day
    unsolved: tuple[str, ...]  # the problems whose latest attempt was a miss

    def fadedness(self, day: date) -> float:
        """Time gone by, in units of stability. FSRS's chance of recall falls as this rises."""
        return ((day - self.last_seen).days + 0.5) / self.stability


def replay(attempts: Iterable[Attempt], *, is_family: bool) -> Card:
    """One review a day: a lapse if anything was missed that day, and else its first answer."""
    import fsrs

    ratings: dict[date, int] = {}
    proved: set[date] = set()  # days on which a story never seen was solved unaided
    latest: dict[str, Attempt] = {}
    day = date.min
    for attempt in attempts:
        day = max(day, attempt.day)  # flying west can turn the days back
        is_new_story = is_family and attempt.problem not in latest
        if attempt.missed or day not in ratings:
            ratings[day] = _at_first_sight(attempt) if is_new_story else attempt.rating
        if is_new_story and attempt.is_unaided:
            proved.add(day)
        latest[attempt.problem] = attempt

    state = new = fsrs.Card(card_id=0)
    review = _scheduler(is_family).review_card
    for day, rating in list(ratings.items())[-REPLAYED_DAYS:]:
        # Such a success sends a family as far out as if it had never been missed.
        starts = (state, new) if day in proved and rating != Rating.AGAIN else (state,)
        ends = (review(start, fsrs.Rating(rating), _noon(day))[0] for start in starts)
        state = max(ends, key=lambda end: end.due)
    is_lapsed = ratings[day] == Rating.AGAIN
    rest = timedelta(FAMILY_AFTER_A_LAPSE if is_family else AFTER_A_LAPSE)
    return Card(
        due=day + rest if is_lapsed else state.due.date(),
        first_seen=next(iter(ratings)),
        last_seen=day,
        stability=state.stability or 0,
        was_missed=Rating.AGAIN in ratings.values(),
        is_lapsed=is_lapsed,
        unsolved=tuple(problem for problem, attempt in latest.items() if attempt.missed),
    )


def _at_first_sight(attempt: Attempt) -> int:
    """Solving a story never seen shows the method, so it earns one grade more than recall does."""
    return min(attempt.rating + 1, Rating.EASY) if attempt.is_unaided else attempt.rating


def _noon(day: date) -> datetime:
    """FSRS counts whole periods of 24 hours, so each study day is given the same hour."""
    return datetime.combine(day, time(12), UTC)


@cache
def _scheduler(is_family: bool) -> "fsrs.Scheduler":
    import fsrs

    return fsrs.Scheduler(
        desired_retention=FAMILY_RETENTION if is_family else RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
