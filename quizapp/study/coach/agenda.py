"""What today holds."""

from collections.abc import Collection
from datetime import date, timedelta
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
    put_off: int  # further reviews, for which today has no time
    new: int  # problems never answered; none in the last days before the interview
    minutes_left: float | None  # of the plan's daily minutes
    days_left: int | None  # until the interview
    note: str  # anything the learner should know, such as the cost of days off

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
    put_off = len(due) - len(kept)
    if winding_down:
        new, note = 0, "No new methods from here to the interview: only those you have met."
    else:
        note = _after_days_off(plan, _days_skipped(history, plan, today), put_off)
    days_left = (plan.interview - today).days if plan and plan.interview else None
    minutes_left = None if left is None else left / 60
    return Agenda(kept, put_off, new, minutes_left, days_left, note)


def forecast(schedule: Schedule, entries: Collection[Entry], days: int = 7) -> dict[date, int]:
    """The reviews on each day from today. Those that a day has no time for move to the next."""
    history, today = schedule.history, schedule.today
    due_today = agenda(schedule, entries).due
    load, taken = {today: len(due_today)}, set(due_today)
    reviews = schedule.reviews(entries, today + timedelta(days - 1))
    has_new = any(entry.id not in history.by_problem for entry in entries)
    for day in (today + timedelta(ahead) for ahead in range(1, days)):
        plan = current_plan(history, day)
        minutes = plan and plan.minutes
        is_shared = has_new and not is_winding_down(history, day)
        kept = _fitting(
            [each.entry for each in reviews if each.day <= day and each.entry not in taken],
            REVIEW_SHARE * 60 * (minutes or USUAL_MINUTES) if is_shared else inf,
            60 * minutes if minutes else inf,
        )
        load[day] = len(kept)
        taken.update(kept)
    return load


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


def _after_days_off(plan: Plan | None, days_skipped: int, put_off: int) -> str:
    reviews = counted(put_off, "review")
    if plan and days_skipped and plan.minutes:
        return (
            f"After {counted(days_skipped, 'day')} off, today is still "
            f"{counted(plan.minutes, 'minute')}. You will meet fewer new problems"
            + (f", and {reviews} must wait." if put_off else ".")
        )
    if plan and days_skipped and plan.interview:
        days = counted(days_skipped, "day")
        return f"After {days} off, you will meet fewer new problems."
    return ""
