"""What today holds."""

from collections.abc import Collection
from datetime import date
from math import ceil, inf
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.progress.events import Plan
from quizapp.study.clock import study_day
from quizapp.study.history import History
from quizapp.study.plan import current_plan, is_winding_down
from quizapp.study.schedule import Schedule
from quizapp.study.time_spent import seconds_left_today, seconds_needed, seconds_spent
from quizapp.text.english import counted

# While new problems remain, reviews stop at this share of a day, so they never flood it.
REVIEW_SHARE = 1 / 3
USUAL_MINUTES = 60  # a day's length, for that limit, where the plan gives none


class Agenda(NamedTuple):
    due: list[Entry]  # today's reviews, the most pressing first
    new: int  # problems never answered; none in the last days before the interview
    minutes_left: float | None  # of the plan's daily minutes
    days_left: int | None  # until the interview
    note: str  # anything the learner should know, such as what was dropped

    @property
    def whole_minutes_left(self) -> int | None:
        """Rounded up, as a sitting's heading shows them."""
        return None if self.minutes_left is None else ceil(self.minutes_left)


def agenda(schedule: Schedule, entries: Collection[Entry]) -> Agenda:
    history, today = schedule.history, schedule.today
    due = [review.entry for review in schedule.reviews(entries, today)]
    answered = history.by_problem
    new = len([entry for entry in entries if entry.id not in answered])
    plan = current_plan(history, today)
    left = seconds_left_today(history, today)
    winding_down = is_winding_down(history, today)
    share = _seconds_for_reviews(schedule, plan) if new and not winding_down else inf
    kept = _fitting(due, share, inf if left is None else left)
    notes = [_what_was_dropped(plan, _days_skipped(history, plan, today), len(due) - len(kept))]
    if winding_down:
        new = 0
        notes.append("No new methods from here to the interview: only those you have met.")
    days_left = (plan.interview - today).days if plan and plan.interview else None
    minutes_left = None if left is None else left / 60
    return Agenda(kept, new, minutes_left, days_left, " ".join(filter(None, notes)))


def _seconds_for_reviews(schedule: Schedule, plan: Plan | None) -> float:
    """What is left of their share. It grows for someone who practises past the usual day."""
    history, today = schedule.history, schedule.today
    day = max(60 * ((plan and plan.minutes) or USUAL_MINUTES), seconds_spent(history, today))
    reviewed = {
        attempt.problem: seconds_needed(attempt)
        for attempt in history.on_day(today)
        if (card := schedule.card(attempt.problem)) and card.first_seen < today
    }
    return REVIEW_SHARE * day - sum(reviewed.values())


def _fitting(entries: list[Entry], share: float, left: float) -> list[Entry]:
    """The last may run past the share, or on short days a long problem would never return."""
    kept, seconds = [], 0.0
    for entry in entries:
        if seconds >= share:
            break
        if seconds + seconds_needed(entry) <= left:
            kept.append(entry)
            seconds += seconds_needed(entry)
    return kept


def _days_skipped(history: History, plan: Plan | None, today: date) -> int:
    """In a row up to yesterday, since the plan was made."""
    if plan is None:
        return 0
    last = next((each.day for each in reversed(history.attempts) if each.day < today), date.min)
    return max(0, (today - max(last, study_day(plan.at))).days - 1)


def _what_was_dropped(plan: Plan | None, days_skipped: int, put_off: int) -> str:
    reviews = counted(put_off, "review")
    if plan and days_skipped and plan.minutes:
        return (
            f"After {counted(days_skipped, 'day')} off, today is still "
            f"{counted(plan.minutes, 'minute')}. Dropped: the new problems you would have met"
            + (f", and for today {reviews}." if put_off else ".")
        )
    if plan and days_skipped and plan.interview:
        days = counted(days_skipped, "day")
        return f"After {days} off, the new problems you would have met are dropped."
    return f"{reviews} put off to another day, the best remembered first." if put_off else ""
