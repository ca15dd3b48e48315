"""The interview plan: reading its parts, changing it, and what it does to the schedule."""

import re
from datetime import date, datetime, timedelta
from zlib import crc32

from quizapp.bank.words import counted
from quizapp.progress.events import Plan
from quizapp.study.history import History
from quizapp.study.schedule import Card

LAST_REVIEW_DAYS = 5  # reviews that would come too late are spread over these
QUIET_DAYS = 2  # before the interview, with nothing new
WORTH_CONSOLIDATING = 5  # problems; with fewer, the last days are all the learner has
MOST_MINUTES = 24 * 60
FURTHEST_YEARS = 5

_WITH_YEAR = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %m %Y", "%m %d %Y")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class PlanError(ValueError):
    """The message is fit for a user."""


def current_plan(history: History, today: date) -> Plan | None:
    """None once the interview is over."""
    plan = history.plan
    return None if plan and plan.interview and plan.interview < today else plan


def interview_date(history: History, today: date) -> date | None:
    plan = current_plan(history, today)
    return plan.interview if plan else None


def review_date(problem: str, card: Card, interview: date | None) -> date:
    """FSRS's date, unless that would leave the problem unreviewed before the interview."""
    if interview is None or card.due < interview:
        return card.due
    gap = (interview - card.last_seen).days
    if gap < 2 or (gap <= LAST_REVIEW_DAYS and card.days_seen > 1):
        return card.due
    # The checksum spreads the load, and gives the same day on every machine.
    return interview - timedelta(1 + crc32(problem.encode()) % min(LAST_REVIEW_DAYS, gap // 2))


def is_winding_down(history: History, today: date) -> bool:
    """Whether these are the last days, which are kept for what has been learnt already."""
    interview = interview_date(history, today)
    if interview is None or (interview - today).days > QUIET_DAYS:
        return False
    start = interview - timedelta(QUIET_DAYS)
    return sum(each[0].day < start for each in history.by_problem.values()) >= WORTH_CONSOLIDATING


def describe(plan: Plan | None, today: date) -> list[str]:
    if plan is None or not (plan.interview or plan.minutes or plan.role):
        return ["No plan is set."]
    lines = []
    if day := plan.interview:
        days = (day - today).days
        written = f"{day:%A} {day.day} {day:%B %Y}"
        if days < 0:
            return [f"The interview was on {written}. Ordinary scheduling has resumed."]
        away = {0: "today", 1: "tomorrow"}.get(days, f"in {days:,} days")
        lines.append(f"Interview on {written}, {away}.")
    if plan.minutes:
        lines.append(f"{counted(plan.minutes, 'minute')} a day.")
    if plan.role:
        lines.append(f"New problems lean towards the {plan.role} role.")
    return lines


def read_minutes(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_MINUTES):
        raise PlanError(f"Give the minutes as a whole number from 1 to {MOST_MINUTES:,}.")
    return int(text)


def read_date(text: str, today: date) -> date:
    """A date as people type it. Without a year, it is the nearest such day."""
    words = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower()))
    words = ["sep" if word == "sept" else word for word in words if word != "of"]
    if words in (["today"], ["tomorrow"]):
        return today + timedelta(words == ["tomorrow"])
    weekday = _weekday(words[0]) if words else None
    readings = _readings(" ".join(words[weekday is not None :]), today)
    if not readings:
        raise PlanError(f"`{text}` is not a date. Write it as {today.year}-12-31 or as 31 Dec.")
    if len(readings) > 1:
        either = " or ".join(f"{day.day} {day:%B}" for day in readings)
        raise PlanError(f"`{text}` could be {either}. Write the month as a word.")
    [day] = readings
    written = f"{day.day} {day:%B} {day.year}"
    if day < today:
        raise PlanError(
            f"{written} has passed. Give a date from today on, with its year if need be."
        )
    if day.year > today.year + FURTHEST_YEARS:
        raise PlanError(f"{written} is more than {FURTHEST_YEARS} years away. Check the year.")
    if weekday not in (None, day.weekday()):
        raise PlanError(f"{written} is a {day:%A}. Check the date.")
    return day


def _weekday(word: str) -> int | None:
    named = (at for at, name in enumerate(_WEEKDAYS) if len(word) > 2 and name.startswith(word))
    return next(named, None)


def _readings(text: str, today: date) -> list[date]:
    """Every date that the text could mean."""
    readings = set()
    for form in _WITH_YEAR:
        # A day in the last two months is more likely a slip than an interview a year away.
        yearless = (_parse(f"{text} {today.year + ahead}", form) for ahead in (-1, 0, 1))
        coming = (day for day in yearless if day and day > today - timedelta(60))
        readings.add(_parse(text, form) or next(coming, None))
    return sorted(filter(None, readings))


def _parse(text: str, form: str) -> date | None:
    try:
        return datetime.strptime(text, form).date()  # noqa: DTZ007
    except ValueError:
        return None
