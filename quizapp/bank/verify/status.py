"""What verifying one problem finds."""

from collections.abc import Iterable
from typing import NamedTuple

from quizapp.bank.faults import ProblemError

# From the weakest to the strongest.
STATUSES = ("invalid", "disagrees", "unchecked", "inconclusive", "known", "agrees", "exact")
FAILURES = STATUSES[:2]


class Outcome(NamedTuple):
    status: str
    message: str = ""
    errors: tuple[ProblemError, ...] = ()
    advice: str = ""
    checked: int = 0  # how many variants were compared with a model
    variants: int | None = None  # how many there are, if they could be counted


class Disagreement(ProblemError):
    """A valid key that differs from its model or from a known value."""


def weakest(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: STATUSES.index(outcome.status))
