"""Which unseen problem is most worth asking: a set, an archetype, a pattern, then a difficulty."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import exp, log
from random import Random
from typing import TypeVar

from quizapp.bank.entry import Entry
from quizapp.bank.tags import BUILT_IN_SET
from quizapp.study.attempt import Attempt
from quizapp.study.history import History
from quizapp.study.roles import archetype_shares
from quizapp.study.skill.evidence import MIDDLE_DIFFICULTY
from quizapp.study.skill.mastery import Mastery

K = TypeVar("K", bound=Hashable)

TARGET = 0.7  # the chance of a right answer to aim for
WAVER = 0.4  # in log odds: keeps neighbouring difficulties in play
WARM_UP = 3  # a newcomer's first questions
RECENT = 100  # answers in which to look for a set's last turn

# Each unit of log odds by which a tag may be weak multiplies its share by e to this power.
PATTERN_PULL = 2.0
ARCHETYPE_PULL = 0.5
CLEARLY_WEAK = 0.6  # a wider gap pulls no harder: its misses bring reviews enough
LEAST_PULL = 0.1  # against the neediest, so that nothing is left out


def prefer(entries: Sequence[Entry], wish: Callable[[Entry], object]) -> Sequence[Entry]:
    """Those that grant the wish, or all of them if none does."""
    return list(filter(wish, entries)) or entries


def theme(problem: Entry | Attempt) -> str | None:
    """What should differ from one question to the next."""
    return problem.patterns[0] if problem.patterns else problem.topic


def of_other_themes(entries: Sequence[Entry], last_theme: str | None) -> Sequence[Entry]:
    return prefer(entries, lambda entry: theme(entry) != last_theme) if last_theme else entries


class Picker:
    def __init__(self, mastery: Mastery, random: Random) -> None:
        self._mastery = mastery
        self._random = random

    def pick(
        self, unseen: Sequence[Entry], history: History, role: str | None, last_theme: str | None
    ) -> Entry:
        entries = _from_the_set_in_turn(unseen, history)
        if follow_ups := {entry.follow_up for entry in unseen if entry.follow_up}:
            entries = prefer(entries, lambda entry: entry.id not in follow_ups)
        if len(history.attempts) < WARM_UP:
            entries = prefer(entries, lambda entry: entry.is_numeric)
            entries = prefer(entries, lambda entry: entry.difficulty < MIDDLE_DIFFICULTY)
            entries = prefer(entries, lambda entry: entry.patterns)
        elif unmet := self._mastery.unmet():
            entries = prefer(entries, lambda e: e.archetype in unmet or theme(e) in unmet)
        entries = self._from_one_archetype(of_other_themes(entries, last_theme), role)
        entries = self._from_one_pattern(entries)
        families = {attempt.family for attempt in history.attempts[-RECENT:]} - {None}
        entries = self._at_the_right_difficulty(entries)
        return self._random.choice(prefer(entries, lambda entry: entry.family not in families))

    def _from_one_archetype(self, entries: Sequence[Entry], role: str | None) -> list[Entry]:
        groups = _grouped(entries, lambda entry: entry.archetype)
        shares = archetype_shares(role)
        sizes = {name: shares.get(name or "", len(groups[name]) / len(entries)) for name in groups}
        return groups[self._draw(sizes, ARCHETYPE_PULL)]

    def _from_one_pattern(self, entries: Sequence[Entry]) -> list[Entry]:
        groups = _grouped(entries, lambda entry: entry.patterns[0] if entry.patterns else None)
        if len(groups) > 1 and None in groups:
            if self._random.random() * len(entries) < len(groups[None]):
                return groups[None]
            del groups[None]
        return groups[self._draw(dict.fromkeys(groups, 1), PATTERN_PULL)]

    def _draw(self, shares: Mapping[str | None, float], pull: float) -> str | None:
        """A tag is drawn more often the weaker it may be: its estimate plus its uncertainty."""
        gaps = (self._mastery.gap(tag) if tag and len(shares) > 1 else (0, 0) for tag in shares)
        needs = [min(mean, CLEARLY_WEAK) + sd for mean, sd in gaps]
        pulls = (max(LEAST_PULL, exp(pull * (need - max(needs)))) for need in needs)
        weights = [share * each for share, each in zip(shares.values(), pulls, strict=True)]
        return self._random.choices(list(shares), weights)[0]

    def _at_the_right_difficulty(self, entries: Sequence[Entry]) -> list[Entry]:
        level = self._mastery.log_odds(entries[0].archetype, entries[0].patterns[:1])
        ideal = MIDDLE_DIFFICULTY + level - log(TARGET / (1 - TARGET))
        ideal += self._random.gauss(0, WAVER)
        groups = _grouped(entries, lambda entry: entry.difficulty)
        return groups[min(groups, key=lambda difficulty: abs(difficulty - ideal))]


def _from_the_set_in_turn(unseen: Sequence[Entry], history: History) -> Sequence[Entry]:
    """Every other new problem is from the learner's own sets, which take turns."""
    names = dict.fromkeys([entry.set for entry in unseen])
    if len(names) == 1:
        return unseen
    turns = [
        attempt.problem.partition("/")[0]
        for attempt in history.attempts[-RECENT:]
        if history.by_problem[attempt.problem][0] is attempt
    ]
    last_turn = {name: at for at, name in enumerate(turns)}
    if BUILT_IN_SET in names and turns and turns[-1] != BUILT_IN_SET:
        chosen = BUILT_IN_SET
    else:
        own = (name for name in names if name != BUILT_IN_SET)
        chosen = min(own, key=lambda name: last_turn.get(name, -1))
    return [entry for entry in unseen if entry.set == chosen]


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], K]) -> dict[K, list[Entry]]:
    groups: dict[K, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return groups
