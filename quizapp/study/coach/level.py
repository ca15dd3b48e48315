"""The difficulty to ask at: an Elo rating whose first steps are whole levels, for placement."""

from collections.abc import Sequence
from functools import cache
from math import exp, log

from quizapp.bank.entry import Entry
from quizapp.study.history import History
from quizapp.study.skill.mastery import Mastery

TARGET = 0.75  # the chance of a right answer to aim for
START = 2
PLACEMENT = 6  # the first questions, which only look for the level
# The K-factor starts high enough to move a whole level, and falls to a floor that follows learning.
FIRST_STEP = 5
LEAST_STEP = 0.3
RECENT = 120  # first-sight answers that are replayed
EASIEST, HARDEST = 1, 5

_TARGET_LOG_ODDS = log(TARGET / (1 - TARGET))


class Level:
    def __init__(self, history: History, mastery: Mastery) -> None:
        self._offset = cache(mastery.above_average)
        self._ideal_for = cache(self._clamped)
        self.rating: float = START
        # A card's difficulty says little, and the learner marks it.
        answers = [each for each in history.first_sights()[-RECENT:] if each.kind != "card"]
        for count, attempt in enumerate(answers):
            offset = self._offset(attempt.archetype, attempt.patterns[:1])
            edge = self.rating + offset - attempt.difficulty
            expected = 1 / (1 + exp(-edge - _TARGET_LOG_ODDS))
            score = 1 if attempt.is_unaided else 0 if attempt.missed else 0.5
            step = max(LEAST_STEP, FIRST_STEP / (1 + count / PLACEMENT))
            self.rating += max(-1, min(1, step * (score - expected)))
            self.rating = max(EASIEST - 1, min(HARDEST + 1, self.rating))
        self.is_placing = len(history.by_problem) < PLACEMENT

    def ideal(self, entry: Entry) -> float:
        """The difficulty at which a problem with these tags is solved at the target rate."""
        return self._ideal_for(entry.archetype, entry.patterns)

    def within(self, reach: float, entries: Sequence[Entry]) -> list[Entry]:
        """Those at most `reach` levels above their ideal."""
        ideal = self._ideal_for
        return [e for e in entries if e.difficulty - reach <= ideal(e.archetype, e.patterns)]

    def _clamped(self, archetype: str | None, patterns: tuple[str, ...]) -> float:
        offset = 0 if self.is_placing else self._offset(archetype, patterns[:1])
        return max(EASIEST, min(HARDEST, self.rating + offset))
