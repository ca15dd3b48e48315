"""The one clock for a day's practice, which Home, the plan and every sitting read."""

from collections import defaultdict
from datetime import date
from itertools import pairwise

from quizapp.bank.entry import Entry
from quizapp.progress.events import TimeSpent
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.history import History
from quizapp.study.plan import current_plan

# Typical seconds spent on a solution.
READING = 30
READING_AFTER_A_MISS = 90
LONGEST_READING = 300  # a longer gap between two questions was a break


def seconds_needed(problem: Entry | Attempt) -> float:
    return problem.par_seconds + READING


def seconds_spent(history: History, today: date) -> float:
    """By each sitting's own clock. For one that never logged it, as when killed, an estimate."""
    sittings: dict[str, float] = defaultdict(float)
    for attempt, following in pairwise([*history.on_day(today), None]):
        assert attempt
        reading: float = READING_AFTER_A_MISS if attempt.missed else READING
        if following:
            gap = max(0, following.time - following.seconds - attempt.time)
            reading = gap if gap <= LONGEST_READING else reading
        sittings[attempt.sitting] += attempt.seconds + reading
    for event in history.events(TimeSpent):
        if study_day(event.at) == today:
            sittings[event.sitting] = event.seconds
    return sum(sittings.values())


def seconds_left_today(history: History, today: date) -> float | None:
    """Of the plan's daily minutes. Less than a minute counts as none."""
    plan = current_plan(history, today)
    if not (plan and plan.minutes):
        return None
    seconds = plan.minutes * 60 - seconds_spent(history, today)
    return seconds if seconds >= 60 else 0
