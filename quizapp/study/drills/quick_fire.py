"""The questions of a probability sprint: the easiest problems, with numbers fit for the head."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from fractions import Fraction
from random import Random

from quizapp.bank.entry import Entry
from quizapp.bank.faults import ProblemError
from quizapp.bank.variant import Variant, draw
from quizapp.study.learner import Learner

LONGEST_QUESTION = 300  # characters
LARGEST_TERM = 100  # of the key, as a fraction in lowest terms
# Meeting a story just before its review would make the review pass for remembering.
REVIEW_IS_NEAR = timedelta(days=3)
_DRAWS = 6


def quick_fire_variants(learner: Learner, random: Random) -> Iterator[Variant]:
    """One of each suitable problem, the easiest first, and among those the ones not yet met."""
    history, available = learner.history, learner.available()
    near = learner.schedule().reviews(available, learner.today + REVIEW_IS_NEAR)
    reserved = {review.entry.id for review in near}
    entries = [entry for entry in available if _is_easy(entry) and entry.id not in reserved]
    random.shuffle(entries)
    entries.sort(key=lambda entry: (entry.difficulty, entry.id in history.met_in_sprints))
    for entry in entries:
        with suppress(ProblemError):  # practice and `verify` report a faulty problem
            problem = learner.catalog.problem(entry.id)
            drawn = (draw(problem, random.getrandbits(32)) for _ in range(_DRAWS))
            if variant := next(filter(_fits_the_head, drawn), None):
                yield variant.without_calculator()


def _is_easy(entry: Entry) -> bool:
    is_probability = entry.archetype == "puzzle" if entry.archetype else entry.kind == "probability"
    is_one_number = entry.kind in ("probability", "number", "count") and not entry.symbols
    return entry.difficulty <= 2 and is_probability and is_one_number


def _fits_the_head(variant: Variant) -> bool:
    value = variant.key.value
    return (
        isinstance(value, int | Fraction)
        and max(abs(value.numerator), value.denominator) <= LARGEST_TERM
        and len(variant.question) <= LONGEST_QUESTION
    )
