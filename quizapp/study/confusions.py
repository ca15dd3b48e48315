"""Which patterns the learner takes for which, in the spot drill."""

from collections import Counter
from typing import NamedTuple

from quizapp.progress.events import Spot
from quizapp.study.history import History

RECENT = 200  # namings that count


class Confusion(NamedTuple):
    pattern: str
    named: str
    times: int

    def __str__(self) -> str:
        return f"{self.pattern} taken for {self.named}" + f" ×{self.times}" * (self.times > 1)


def confusions(history: History) -> list[Confusion]:
    """The commonest first."""
    pairs = Counter((spot.patterns[0], spot.named) for spot in recently_misnamed(history))
    return [Confusion(*pair, times) for pair, times in pairs.most_common()]


def recently_misnamed(history: History) -> list[Spot]:
    recent = history.events(Spot)[-RECENT:]
    return [spot for spot in recent if spot.patterns and spot.named not in spot.patterns]
