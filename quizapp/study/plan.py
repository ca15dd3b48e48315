"""The interview plan, and what it does to the schedule."""

from datetime import date, timedelta
from zlib import crc32

from quizapp.progress.events import Plan
from quizapp.study.history import History
from quizapp.study.schedule import Card

LAST_REVIEW_DAYS = 5  # reviews that would come too late are spread over these
QUIET_DAYS = 2  # before the interview, with nothing new
WORTH_CONSOLIDATING = 5  # problems; with fewer, the last days are all the learner has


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
