"""The interview plan as it stands on a given day."""

from datetime import date, timedelta

from quizapp.progress.events import Plan
from quizapp.study.history import History

QUIET_DAYS = 2  # before the interview, with no new family
WORTH_CONSOLIDATING = 5  # problems; with fewer, the last days are all the learner has


def current_plan(history: History, today: date) -> Plan | None:
    """None once the interview is over."""
    plan = history.plan
    return None if plan and plan.interview and plan.interview < today else plan


def interview_date(history: History, today: date) -> date | None:
    plan = current_plan(history, today)
    return plan.interview if plan else None


def is_winding_down(history: History, today: date) -> bool:
    """Whether these are the last days, which are kept for what has been learnt already."""
    interview = interview_date(history, today)
    if interview is None or (interview - today).days > QUIET_DAYS:
        return False
    start = interview - timedelta(QUIET_DAYS)
    return sum(each[0].day < start for each in history.by_problem.values()) >= WORTH_CONSOLIDATING
