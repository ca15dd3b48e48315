"""Divides the dice and cards of a stretch of code into hands, whose items it never tells apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

from quizapp.model.exact.symbolic.terms import Algebra, Level, Symbolic, Term, Unsupported
from quizapp.model.exact.urns import Urn

_MOST_PLACINGS = 1_000_000  # of how many items each hand has still to place


class Regrouped(Exception):
    """The code tells apart the items of a hand, so it must be read again with smaller hands."""


@dataclass(eq=False, slots=True)
class Slot:
    """One die or card. Like dice share an urn, and so do the cards of one deal."""

    urn: Urn
    serial: int


@dataclass(frozen=True)
class Hand:
    urn: Urn
    serials: frozenset[int]
    counts: dict[Any, Term]  # of each face


class Hands:
    def __init__(self, algebra: Algebra, groups: list[frozenset[int]]) -> None:
        """`groups` holds the slots that earlier readings took together, and is added to."""
        self.algebra = algebra
        self.all: list[Hand] = []
        self.direction = 0  # 1 if the faces are taken from the lowest up, or -1; 0 until needed
        self._groups = groups

    def level(self, face: Any, hand: int) -> Level:
        return self.direction * face, hand

    def face_at(self, level: Level) -> Any:
        return self.direction * level[0]

    def counts(self, slots: Sequence[Slot]) -> dict[Any, Symbolic]:
        """How many of some different slots show each face, in the order that faces are taken."""
        self.direction = self.direction or 1
        hands = self._making_up(slots)
        faces = sorted({face for hand in hands for face in hand.counts})[:: self.direction]
        if len(hands) == 1:
            return {face: hands[0].counts[face] for face in faces}
        return {x: self.algebra.total([hand.counts.get(x, 0) for hand in hands]) for x in faces}

    def _making_up(self, slots: Sequence[Slot]) -> list[Hand]:
        wanted = frozenset([slot.serial for slot in slots])
        hands = [hand for hand in self.all if not wanted.isdisjoint(hand.serials)]
        if not all(hand.serials <= wanted for hand in hands):
            self._groups.append(wanted)
            raise Regrouped
        unplaced, alike = wanted.difference(*[hand.serials for hand in hands]), defaultdict(list)
        for slot in slots:
            if slot.serial in unplaced:
                alike[id(slot.urn), *[slot.serial in group for group in self._groups]].append(slot)
        return hands + [self._new(group) for group in alike.values()]

    def _new(self, slots: list[Slot]) -> Hand:
        urn, number, size = slots[0].urn, len(self.all), len(slots)
        if prod([len(hand.serials) + 1 for hand in self.all]) * (size + 1) > _MOST_PLACINGS:
            raise Unsupported
        self.algebra.budget.spend(len(urn.faces))
        counts = {
            face: Algebra.count(
                self.level(face, number), min(size, weight) if urn.is_dealt else size
            )
            for face, weight in zip(urn.faces, urn.weights, strict=True)
        }
        self.all.append(Hand(urn, frozenset([slot.serial for slot in slots]), counts))
        return self.all[-1]
