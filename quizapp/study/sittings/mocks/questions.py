"""Plans a mock's slots, each with problems of several difficulties so that the mock can adapt."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile, tee
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.tags import PAR_MINUTES
from quizapp.study.coach.picking import prefer
from quizapp.study.history import History
from quizapp.study.roles import archetype_shares
from quizapp.study.sittings.mocks.rounds import ROUNDS, Feature, is_game, is_written

RUNGS = 3
MOST_FOR_ONE_FEATURE = 2 / 3  # of the mock's time
MOST_CANDIDATES = 250  # weighed for one slot, drawn at random with the unseen first


class Slot(NamedTuple):
    entry: Entry  # the one that the mock's length allows for
    suits: Callable[[Entry], bool]  # what may stand in for it


class Planner:
    """Uses unseen problems while any are left, and each family once outside a ladder."""

    def __init__(
        self, history: History, entries: Sequence[Entry], minutes: int, random: Random
    ) -> None:
        self._met = history.met()
        unseen_first = sorted(random.sample(entries, len(entries)), key=self._is_met)
        self._entries = {entry.id: entry for entry in unseen_first}
        self._follow_ups = {entry.follow_up for entry in entries if entry.id not in self._met}
        self._total = 60 * minutes
        self._random = random
        self._chosen: list[Entry] = []

    def plan(self, role: str | None, level: int) -> list[list[Entry]]:
        """For each slot, its own problem and then the alternatives. It opens below `level`."""
        features = [found for each in ROUNDS[role] if (found := self._feature(each, level))]
        written: list[list[Slot]] = []
        while slot := self._written(role, level if written else level - 1):
            written.append([slot])
        # A written question warms up, and the rest follow the features.
        slots = [slot for group in [*written[:1], *features, *written[1:]] for slot in group]
        if not slots:
            return [[min(self._entries.values(), key=lambda entry: entry.par_seconds)]]
        return [[slots[0].entry], *([slot.entry, *self._alternatives(slot)] for slot in slots[1:])]

    def _is_met(self, entry: Entry) -> bool:
        return entry.id in self._met

    def _unseen(self, in_order: Iterable[Entry]) -> Iterator[Entry]:
        return takewhile(lambda entry: not self._is_met(entry), in_order)

    def _feature(self, feature: Feature, level: int) -> list[Slot]:
        room = min(self._room(), MOST_FOR_ONE_FEATURE * self._total)
        chains = [
            chain
            for entry in self._unused(feature.suits)
            if len(chain := self._ladder(entry) if feature.is_ladder else [entry])
            > feature.is_ladder
            and sum(rung.par_seconds for rung in chain) <= room
        ]
        if not chains:
            return []

        def unsuitability(chain: list[Entry]) -> tuple[bool, int, bool, bool]:
            """A full ladder that ends on a formula or best play outweighs a misfit in level."""
            ends_well = len(chain) > 1 and bool(chain[-1].symbols or is_game(chain[-1]))
            middle = chain[len(chain) // 2].difficulty
            is_met = any(rung.id in self._met for rung in chain)
            return is_met, -len(chain), not ends_well, abs(middle - level) > feature.is_ladder

        first, *rungs = chain = min(chains, key=unsuitability)
        self._chosen += chain
        # Nothing stands in for a ladder's foot. Easier questions do for its rungs, after a miss.
        suits = (lambda _: False) if rungs else feature.suits
        return [Slot(first, suits), *(Slot(rung, _easier_than(rung)) for rung in rungs)]

    def _ladder(self, entry: Entry) -> list[Entry]:
        chain = [entry]
        while len(chain) < RUNGS and (rung := self._entries.get(chain[-1].follow_up or "")):
            if rung in chain or rung in self._chosen:
                break
            chain.append(rung)
        return chain

    def _written(self, role: str | None, level: int) -> Slot | None:
        """Spoken questions and parts fill the time only where the filters leave nothing else."""
        room = self._room()
        kinds = is_written if any(map(is_written, self._entries.values())) else _anything
        candidates = (entry for entry in self._unused(kinds) if entry.par_seconds <= room)
        # A little spare time is better than a problem already seen, or a trivial one.
        if self._chosen and room < self._total / 4:
            candidates = (e for e in self._unseen(candidates) if e.difficulty >= level - 1)
        if not (fitting := list(islice(candidates, MOST_CANDIDATES))):
            return None
        shares, used = archetype_shares(role), self._total - room
        spent: Counter[str | None] = Counter()
        for entry in self._chosen:
            spent[entry.archetype] += round(entry.par_seconds)
        patterns = {pattern for entry in self._chosen for pattern in entry.patterns[:1]}

        def unsuitability(entry: Entry) -> tuple[bool, bool, float]:
            """Best: at the level, in an archetype behind its share, a new pattern, no guess."""
            owed = shares.get(entry.archetype or "", 0.2) * (used + 240) - spent[entry.archetype]
            cost = 1.5 * abs(entry.difficulty - level) - owed / 120 + self._random.random()
            cost += 0.5 * (entry.facts.guess > 0) + 0.7 * bool(patterns & {*entry.patterns[:1]})
            return entry.id in self._met, entry.id in self._follow_ups, cost

        best = min(fitting, key=unsuitability)
        self._chosen.append(best)
        return Slot(best, lambda entry: kinds(entry) and entry.archetype == best.archetype)

    def _alternatives(self, slot: Slot) -> list[Entry]:
        """One unseen problem at each other difficulty."""
        unseen = list(islice(self._unseen(self._unused(slot.suits)), MOST_CANDIDATES))
        found: list[Entry] = []
        for difficulty in PAR_MINUTES.keys() - {slot.entry.difficulty}:
            if level := [entry for entry in unseen if entry.difficulty == difficulty]:
                found.append(prefer(level, lambda entry: entry.id not in self._follow_ups)[0])
        self._chosen += found
        return found

    def _unused(self, suits: Callable[[Entry], bool]) -> Iterator[Entry]:
        """Suitable problems from families not yet used or, failing that, any not yet used."""
        ids, families = {e.id for e in self._chosen}, {e.family for e in self._chosen} - {None}
        left = (entry for entry in self._entries.values() if entry.id not in ids and suits(entry))
        any_left, others = tee(left)
        fresh = (entry for entry in others if entry.family not in families)
        return itertools.chain([first], fresh) if (first := next(fresh, None)) else any_left

    def _room(self) -> float:
        return self._total - sum(entry.par_seconds for entry in self._chosen)


def _easier_than(rung: Entry) -> Callable[[Entry], bool]:
    return lambda entry: (
        is_written(entry)
        and entry.archetype == rung.archetype
        and entry.difficulty < rung.difficulty
    )


def _anything(entry: Entry) -> bool:
    return True
