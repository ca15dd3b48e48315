"""The drill of naming a question's pattern. It never counts as solving the problem."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.faults import ProblemError
from quizapp.bank.tags import PATTERNS
from quizapp.bank.variant import Variant
from quizapp.progress.events import Spot
from quizapp.study.clock import Stopwatch
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.sittings.fresh import fresh_variant

ROUND = 10
RECENT = 200  # namings that count towards confusions


class Confusion(NamedTuple):
    pattern: str
    named: str
    times: int

    def __str__(self) -> str:
        return f"{self.pattern} taken for {self.named}" + f" ×{self.times}" * (self.times > 1)


class Spotting:
    def __init__(self, learner: Learner, entries: Sequence[Entry], seed: int | None = None) -> None:
        self.learner = learner
        self.namings: list[Spot] = []
        self._random = Random(seed)
        self._left = [entry for entry in entries if entry.patterns]
        self._random.shuffle(self._left)
        self.length = min(ROUND, len(self._left))
        self._stopwatch = Stopwatch(learner.now)

    def next(self) -> Variant | None:
        """Each pattern is as likely as any other, but for more of those often missed."""
        history = self.learner.history
        missed = Counter(spot.patterns[0] for spot in _misnamed(history))
        last_spotted = {spot.problem: at for at, spot in enumerate(history.events(Spot))}
        while self._left and len(self.namings) < self.length:
            patterns = sorted({entry.patterns[0] for entry in self._left})
            [pattern] = self._random.choices(patterns, [3 + min(missed[p], 3) for p in patterns])
            entry = min(
                (entry for entry in self._left if entry.patterns[0] == pattern),
                key=lambda entry: (last_spotted.get(entry.id, -1), entry.id in history.by_problem),
            )
            self._left.remove(entry)
            self._stopwatch = Stopwatch(self.learner.now)
            try:
                return fresh_variant(self.learner, entry.id, self._random)
            except ProblemError:
                continue
        return None

    def name(self, variant: Variant, pattern: str) -> bool:
        """Any pattern that solves the problem is right."""
        entry, seconds = variant.problem.entry, round(self._stopwatch.seconds, 1)
        spot = Spot(
            at=self.learner.now(),
            problem=entry.id,
            patterns=entry.patterns,
            named=pattern,
            seconds=seconds,
        )
        self.learner.record(spot)
        self.namings.append(spot)
        return pattern in entry.patterns

    def summary(self) -> list[str]:
        right = sum(spot.named in spot.patterns for spot in self.namings)
        confused = confusions(self.learner.history)[:5]
        return [
            f"{right} of {len(self.namings)} patterns named.",
            "What you have confused lately:" if confused else "You have confused none lately.",
            *(f"  {confusion}" for confusion in confused),
        ]


def lesson_of(variant: Variant) -> str:
    """Markdown that says which pattern it was, and what gave it away."""
    first, *others = variant.problem.entry.patterns
    also = f" It also yields to {' and '.join(others)}." if others else ""
    cue = f"\n\n**The cue.** {variant.cue}" if variant.cue else ""
    return f"**{first.capitalize()}.** {PATTERNS[first]}.{also}{cue}"


def confusions(history: History) -> list[Confusion]:
    """The commonest first."""
    pairs = Counter((spot.patterns[0], spot.named) for spot in _misnamed(history))
    return [Confusion(*pair, times) for pair, times in pairs.most_common()]


def _misnamed(history: History) -> list[Spot]:
    recent = history.events(Spot)[-RECENT:]
    return [spot for spot in recent if spot.patterns and spot.named not in spot.patterns]
