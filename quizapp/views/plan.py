"""The plan in words: reading its parts as people type them, and describing it."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from fractions import Fraction

from quizapp.bank.tags import as_tag
from quizapp.marking.reading.vocabulary import NUMBERS
from quizapp.study.coach.agenda import agenda
from quizapp.study.coach.outlook import outlook
from quizapp.study.learner import Learner
from quizapp.study.plan import QUIET_DAYS
from quizapp.study.skill.readiness import readiness
from quizapp.text.english import counted, did_you_mean, long_date, series
from quizapp.views.readiness import prospects, tally, title

MOST_MINUTES = 24 * 60
FURTHEST_YEARS = 5


_WITH_YEAR = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %m %Y", "%m %d %Y")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_COUNTS = NUMBERS | {"a": 1, "an": 1}
_COUNT = re.compile(rf"\b(?:([a-z]+ty)[ -])?({'|'.join(_COUNTS)})\b")
_DURATION = re.compile(
    r"(?=\d)(?:(?P<hours>\d{1,2}(?:\.\d{1,2})?) ?(?:hours?|hrs?|h)(?: and)? ?)?"
    r"(?:(?P<minutes>\d{1,4}) ?(?:minutes?|mins?|m)?)?"
)


class PlanError(ValueError):
    """A part of the plan could not be read. The message is for the user."""


def describe(learner: Learner) -> list[str]:
    plan, today = learner.history.plan, learner.today
    if plan is None or not any([plan.interview, plan.minutes, plan.role, plan.skip, plan.focus]):
        return ["No plan is set."]
    if plan.interview and plan.interview < today:
        return [f"The interview was on {in_full(plan.interview)}. Ordinary scheduling has resumed."]
    entries, track = learner.on_track(), learner.track()
    ahead, core = agenda(learner.schedule(), entries), readiness(learner.history, entries, track)
    left = "" if ahead.minutes_left is None else f", {ahead.whole_minutes_left} min left"
    is_far = plan.interview and (plan.interview - today).days > QUIET_DAYS
    lines = [
        plan.interview
        and f"Interview on {in_full(plan.interview)}, {how_far(plan.interview, today)}.",
        plan.minutes and f"{counted(plan.minutes, 'minute')} a day.",
        is_far
        and not plan.minutes
        and "Give your minutes a day, such as 45, and each day's practice will fit them.",
        plan.focus and f"Focus on {series(plan.focus)}.",
        plan.skip and f"Skip {series(plan.skip)}.",
        (core or track.roles) and f"{title(track.roles)}: {tally(core)}",
        core and prospects(outlook(learner.history, core, today)),
        f"Today: {counted(len(ahead.due), 'review')} due{left}.",
        ahead.note
        or (
            ahead.put_off and f"{counted(ahead.put_off, 'more review')} must wait for another day."
        ),
    ]
    return [str(line) for line in lines if line]


def read_topics(names: Iterable[str], learner: Learner, listed_by: str) -> tuple[str, ...]:
    """Each name may be several with commas between them. `listed_by` is where to find them all."""
    known = {*learner.catalog.topics, *(e.topic or "" for e in learner.catalog.entries.values())}
    topics = [as_tag(name) for text in names for name in text.split(",") if name.strip()]
    for topic in topics:
        if topic not in known:
            hint = did_you_mean(topic, known) or f"{listed_by} lists them."
            raise PlanError(f"There is no topic `{topic}`. {hint}")
    return tuple(dict.fromkeys(topics))


def check_apart(skip: Iterable[str], focus: Iterable[str]) -> None:
    if both := sorted(set(skip).intersection(focus)):
        raise PlanError(f"`{both[0]}` is both skipped and a focus. Choose one.")


def in_full(day: date) -> str:
    return long_date(day, weekday=True)


def how_far(day: date, today: date) -> str:
    days = (day - today).days
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days:,} days")


def read_minutes(text: str) -> int:
    """Such as `45`, `90 min`, `1 hour`, `1h30` or `half an hour`."""
    said = _in_digits(" ".join(text.lower().split()))
    said = re.sub(r"^half 1 hour$", "30", said)
    said = re.sub(r"^(\d+) (?:hours? and 1 half|and 1 half hours?)$", r"\1.5 hours", said)
    found = _DURATION.fullmatch(said)
    minutes = 60 * Fraction(found["hours"] or 0) + int(found["minutes"] or 0) if found else 0
    if not 1 <= minutes <= MOST_MINUTES:
        raise PlanError(
            f"Give the minutes as a whole number from 1 to {MOST_MINUTES:,}, or as 1 hour."
        )
    return round(minutes)


def _in_digits(text: str) -> str:
    """`a week` as `1 week`, and `forty-five` as `45`."""

    def digits(count: re.Match[str]) -> str:
        tens, units = count[1] or "zero", _COUNTS[count[2]]
        return str(NUMBERS[tens] + units) if tens in NUMBERS else count[0]

    return _COUNT.sub(digits, text)


def read_date(text: str, today: date) -> date:
    """A date as people type it. Without a year, it is the nearest such day."""
    words = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower()))
    words = ["sep" if word == "sept" else word for word in words if word != "of"]
    if words in (["today"], ["tomorrow"]):
        return today + timedelta(words == ["tomorrow"])
    span = rf"(?:in )?(\d{{1,3}}) ({'|'.join(_DAYS_IN)})s?(?: time)?"
    if ahead := re.fullmatch(span, _in_digits(" ".join(words))):
        return today + timedelta(int(ahead[1]) * _DAYS_IN[ahead[2]])
    weekday = _weekday(words[0]) if words else None
    readings = _readings(" ".join(words[weekday is not None :]), today)
    if not readings:
        raise PlanError(f"`{text}` is not a date. Write it as 31 Dec, or as in 3 weeks.")
    if len(readings) > 1:
        either = " or ".join(long_date(day, year=False) for day in readings)
        raise PlanError(f"`{text}` could be {either}. Write the month as a word.")
    [day] = readings
    written = long_date(day)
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
