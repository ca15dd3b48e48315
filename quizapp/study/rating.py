"""The FSRS rating of an answer, derived from its verdict, help and time rather than asked for."""

from enum import IntEnum

from quizapp.verdict import Verdict

FAST = 0.5  # of the par time
SLOW = 2


class Rating(IntEnum):
    """FSRS's four grades."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


def rate(verdict: Verdict, *, helped: bool, pace: float | None) -> Rating:
    """`pace` is the time taken as a share of par, or None where time says nothing."""
    if verdict not in (Verdict.CORRECT, Verdict.CLOSE):
        return Rating.AGAIN
    if helped or verdict == Verdict.CLOSE or (pace is not None and pace > SLOW):
        return Rating.HARD
    return Rating.EASY if pace is not None and pace <= FAST else Rating.GOOD


def absence_seconds(par_seconds: float) -> float:
    """How long a learner may work on paper before the silence is taken for an absence."""
    return max(300, SLOW * par_seconds)
