"""How much an answer says about solving a problem that the learner has never seen."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.progress.events import Spot, Study
from quizapp.study.attempt import Attempt
from quizapp.study.history import History
from quizapp.study.rating import Rating
from quizapp.verdict import Verdict

MIDDLE_DIFFICULTY = 3
PARTIAL_CREDIT = 0.5
FRESH_SECONDS = 6 * 3600  # how long a solution stays fresh in the mind
FAMILIARITY = 0.8  # in log odds: the most that further repeats add to a solution's help
WORN_OUT = 7  # repeats share their problem's noise: after this many, one has half the weight


class Sight(NamedTuple):
    weight: float
    novelty: float
    help: float  # in log odds
    slip: float = 0  # the chance of a miss however easy it should have been


FIRST_SIGHT = Sight(1, 1, 0)
PATTERN_SHOWN = Sight(0.7, 0.7, 0.3)
SEEN_BEFORE = Sight(0.9, 0.5, 1.2, 0.02)
JUST_SEEN = Sight(0.4, 0.2, 1.8, 0.02)


class Evidence(NamedTuple):
    attempt: Attempt
    credit: float  # from 0 for a miss to 1 for a clean solution
    weight: float  # in the likelihood: 1 for an unaided answer at first sight
    novelty: float  # how much new ground it covers, on the same scale
    ease: float  # in log odds, against an unseen problem of middle difficulty
    guess: float
    slip: float


def weigh(history: History, attempts: Iterable[Attempt]) -> Iterator[Evidence]:
    taught, spotted = _times(history.events(Study)), _times(history.events(Spot))
    for attempt in attempts:
        others = history.by_problem[attempt.problem]
        at = bisect_left(others, attempt)
        solutions = [earlier.time for earlier in others[max(0, at - 1) : at]]
        solutions += [time for time in taught.get(attempt.problem, ()) if time <= attempt.time]
        if solutions:
            sight = JUST_SEEN if attempt.time - max(solutions) < FRESH_SECONDS else SEEN_BEFORE
            sight = _repeated(sight, max(1, at))
        elif any(time <= attempt.time for time in spotted.get(attempt.problem, ())):
            sight = PATTERN_SHOWN
        else:
            sight = FIRST_SIGHT
        yield _evidence(attempt, sight)


def _repeated(sight: Sight, times_seen: int) -> Sight:
    """Each further asking is easier, and says more about this one problem than about the skill."""
    return Sight(
        weight=sight.weight / (1 + (times_seen / WORN_OUT) ** 2),
        novelty=sight.novelty * 2 / (1 + times_seen),
        help=sight.help + FAMILIARITY * (1 - 1 / times_seen),
        slip=sight.slip,
    )


def _evidence(attempt: Attempt, sight: Sight) -> Evidence:
    facts = facts_of(attempt.kind)
    is_self_marked = facts.is_self_marked
    is_hinted = attempt.hints > 0 and not attempt.missed
    left_points_out = is_self_marked and attempt.rating == Rating.HARD
    is_partial = is_hinted or left_points_out or attempt.verdict == Verdict.CLOSE
    trust = 0.5 if is_hinted or is_self_marked else 1
    credit = 0 if attempt.missed else PARTIAL_CREDIT if is_partial else 1
    return Evidence(
        attempt,
        credit=credit if attempt.credit is None or is_hinted else attempt.credit,
        weight=sight.weight * trust,
        novelty=sight.novelty * trust,
        ease=MIDDLE_DIFFICULTY - attempt.difficulty + sight.help,
        guess=facts.guess if attempt.verdict != Verdict.GAVE_UP else 0,
        slip=sight.slip,
    )


def _times(events: Iterable[Study | Spot]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}
    for event in events:
        times.setdefault(event.problem, []).append(event.at.timestamp())
    return times
