"""What today holds."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.progress.events import Plan, Study
from quizapp.study.clock import study_day
from quizapp.study.history import History
from quizapp.study.plan import (
    LAST_REVIEW_DAYS,
    current_plan,
    interview_date,
    is_winding_down,
    review_date,
)
from quizapp.study.schedule import fadedness
from quizapp.text.english import counted

# Seconds spent on a solution, which the log does not record.
READING = 30
READING_AFTER_A_MISS = 90


class Agenda(NamedTuple):
    due: list[Entry]  # today's reviews, the most pressing first
    new: int  # problems never answered; none in the last days before the interview
    minutes_left: float | None  # of the plan's daily minutes
    days_left: int | None  # until the interview
    note: str  # anything the learner should know, such as what was dropped


def agenda(history: History, entries: Collection[Entry], today: date) -> Agenda:
    due = due_reviews(history, entries, today)
    answered = history.by_problem
    new = len([entry for entry in entries if entry.id not in answered])
    plan = current_plan(history, today)
    if plan is None:
        return Agenda(due, new, None, None, "")

    minutes_left, kept = None, due
    if plan.minutes:
        seconds = plan.minutes * 60 - _seconds_spent(history, today)
        minutes_left = seconds / 60 if seconds >= 60 else 0
        kept = _fitting(due, minutes_left * 60)
    notes = [_what_was_dropped(plan, _days_skipped(history, plan, today), len(due) - len(kept))]
    if is_winding_down(history, today):
        new = 0
        notes.append("Nothing new from here to the interview: only what you have learnt.")
    days_left = (plan.interview - today).days if plan.interview else None
    return Agenda(kept, new, minutes_left, days_left, " ".join(filter(None, notes)))


def due_reviews(history: History, entries: Iterable[Entry], today: date) -> list[Entry]:
    """All of them, whether or not they fit the day. The most faded come first."""
    interview = interview_date(history, today)
    if interview and (interview - today).days > LAST_REVIEW_DAYS:
        interview = None  # too far off to bring anything forward to today
    answered = history.by_problem
    due = [
        entry
        for entry in entries
        if entry.id in answered
        and (card := history.card(entry.id, today))
        and review_date(entry.id, card, interview) <= today
    ]
    return sorted(due, key=lambda e: fadedness(history.card(e.id, today), today), reverse=True)


def seconds_needed(entry: Entry) -> float:
    return entry.par_seconds + READING


def _seconds_spent(history: History, today: date) -> float:
    taught = sum(study_day(study.at) == today for study in history.events(Study))
    return taught * READING_AFTER_A_MISS + sum(
        attempt.seconds + (READING_AFTER_A_MISS if attempt.missed else READING)
        for attempt in history.on_day(today)
    )


def _fitting(entries: list[Entry], seconds: float) -> list[Entry]:
    kept = []
    for entry in entries:
        if (needed := seconds_needed(entry)) <= seconds:
            kept.append(entry)
            seconds -= needed
    return kept


def _days_skipped(history: History, plan: Plan, today: date) -> int:
    """In a row up to yesterday, since the plan was made."""
    last = next((each.day for each in reversed(history.attempts) if each.day < today), date.min)
    return max(0, (today - max(last, study_day(plan.at))).days - 1)


def _what_was_dropped(plan: Plan, days_skipped: int, put_off: int) -> str:
    reviews = counted(put_off, "review")
    if days_skipped and plan.minutes:
        return (
            f"After {counted(days_skipped, 'day')} off, today is still "
            f"{counted(plan.minutes, 'minute')}. Dropped: the new problems you would have met"
            + (f", and for today {reviews}." if put_off else ".")
        )
    if days_skipped and plan.interview:
        days = counted(days_skipped, "day")
        return f"After {days} off, the new problems you would have met are dropped."
    return f"{reviews} put off to keep within today's minutes." if put_off else ""
