"""What to do for someone who keeps missing one problem."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from quizapp.bank.entry import Entry
from quizapp.progress.events import LessonRead, StepAnswer, Study
from quizapp.study.coach.picking import prefer
from quizapp.study.curriculum import Curriculum
from quizapp.study.history import History

MISSES_BEFORE_STEPS = 2
MISSES_BEFORE_TEACHING = 3


def misses_in_a_row(history: History, problem: str) -> int:
    latest_first = reversed(history.by_problem.get(problem, ()))
    return sum(1 for _ in takewhile(lambda attempt: attempt.missed, latest_first))


def needs_steps(history: History, entry: Entry) -> bool:
    """Whether it has just had a second miss, and its steps have not been gone through since."""
    misses = misses_in_a_row(history, entry.id)
    if not entry.step_count or misses % MISSES_BEFORE_TEACHING != MISSES_BEFORE_STEPS:
        return False
    second = history.by_problem[entry.id][-1]
    began = second.time - second.seconds
    return all(
        each.problem != entry.id or each.at.timestamp() < began
        for each in history.events(StepAnswer)
    )


def needs_teaching(history: History, entry: Entry, now: float) -> bool:
    """Whether its last three attempts were misses, and it has not been taught since them."""
    misses = misses_in_a_row(history, entry.id)
    if misses < MISSES_BEFORE_TEACHING:
        return False
    # Every third miss counts, so that a lesson is followed by three more tries.
    since = history.by_problem[entry.id][-1 - misses % MISSES_BEFORE_TEACHING].time
    taught: list[Study | LessonRead] = [e for e in history.events(Study) if e.problem == entry.id]
    taught += [each for each in history.events(LessonRead) if each.topic == entry.topic]
    # With a miss dated in the future, no teaching could ever come after it.
    return since <= now and all(each.at.timestamp() < since for each in taught)


def easier_relative(
    missed: Entry, entries: Sequence[Entry], history: History, bank: Curriculum, random: Random
) -> Entry | None:
    """A problem of lower difficulty, as near as can be found. Difficulty 1 has none."""
    easier = [entry for entry in entries if entry.difficulty < missed.difficulty]
    for found in _relatives(missed, easier, bank):
        if relatives := [entry for entry in found if not misses_in_a_row(history, entry.id)]:
            unseen = prefer(relatives, lambda entry: entry.id not in history.by_problem)
            return random.choice(prefer(unseen, lambda entry: entry.is_numeric))
    return None


def _relatives(missed: Entry, entries: list[Entry], bank: Curriculum) -> Iterator[list[Entry]]:
    """The closest kind first."""
    yield [entry for entry in entries if missed.family and entry.family == missed.family]
    for topics in (bank.needs(missed.topic), bank.ancestors.get(missed.topic or "", ())):
        yield [entry for entry in entries if entry.topic in topics]
    yield [entry for entry in entries if missed.topic and entry.topic == missed.topic]
    for pattern in missed.patterns:
        yield [entry for entry in entries if pattern in entry.patterns]
