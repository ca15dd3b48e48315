"""Which core topics the days before the interview can cover, and which they cannot."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from quizapp.bank.tags import PAR_MINUTES
from quizapp.study.history import History
from quizapp.study.plan import QUIET_DAYS, current_plan, is_winding_down
from quizapp.study.skill.readiness import Grasp
from quizapp.study.time_spent import READING, seconds_left_today

# The new problems that it typically takes to make a topic solid.
QUESTIONS = {Grasp.SOLID: 0, Grasp.STARTED: 2, Grasp.SHAKY: 2, Grasp.NOT_MET: 4}
# One of middle difficulty, and half as much again for the retries and reviews that it brings.
SECONDS_EACH = 1.5 * (60 * PAR_MINUTES[3] + READING)


class Outlook(NamedTuple):
    covered: list[str]  # of the topics that are not yet solid, in teaching order
    beyond: list[str]


def outlook(history: History, topics: Mapping[str, Grasp], today: date) -> Outlook | None:
    """None without both a date and daily minutes, and in the last days, kept for review."""
    plan = current_plan(history, today)
    if not (plan and plan.interview and plan.minutes) or is_winding_down(history, today):
        return None
    days = (plan.interview - today).days
    if days > QUIET_DAYS:
        days -= QUIET_DAYS
    seconds: float = 60 * plan.minutes * (days - 1) + (seconds_left_today(history, today) or 0)
    found = Outlook([], [])
    for name, grasp in topics.items():
        if grasp is not Grasp.SOLID:
            seconds -= QUESTIONS[grasp] * SECONDS_EACH
            (found.covered if seconds >= 0 else found.beyond).append(name)
    return found
