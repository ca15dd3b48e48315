"""Divides the dice and cards of a stretch of code into hands, whose items it never tells apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Any

from quizapp.model.exact.symbolic.terms import Algebra, Level, Symbolic, Term, Unsupported
from quizapp.model.exact.urns import Urn

_MOST_PLACINGS = 1_000_000  # of how many items each hand has still to place


class Regrouped(Exception):
    """The code must be read again, now that the `Layout` has changed."""


@dataclass
class Layout:
    """What earlier readings of the code have shown."""

    groups: list[frozenset[int]] = field(default_factory=list)  # slots that are read together
    direction: int = 0  # 1 if the faces are taken from the lowest up, or -1; 0 if any will do
    order: Sequence[Any] = ()  # of the faces, if it is neither of those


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
    def __init__(self, algebra: Algebra, layout: Layout) -> None:
        self.algebra, self.layout = algebra, layout
        self.all: list[Hand] = []
        self.direction = layout.direction or 1
        self._turns = {face: turn for turn, face in enumerate(layout.order)}

    def level(self, face: Any, hand: int) -> Level:
        return self._turns[face] if self._turns else self.direction * face, hand

    def face_at(self, level: Level) -> Any:
        return self.layout.order[level[0]] if self._turns else self.direction * level[0]

    def take_in_order(self, direction: int) -> None:
        """For a term that relies on the order of the faces. The first such term picks it."""
        assert not self._turns, "an order is picked only once all the code has been read"
        self.layout.direction = self.layout.direction or direction
        if self.layout.direction != self.direction and self.all:
            raise Regrouped
        self.direction = self.layout.direction

    def counts(self, slots: Sequence[Slot]) -> dict[Any, Symbolic]:
        """How many of some different slots show each face, in the order that faces are taken."""
        hands = self._making_up(slots)
        faces = sorted({x for hand in hands for x in hand.counts}, key=lambda x: self.level(x, 0))
        if len(hands) == 1:
            return {face: hands[0].counts[face] for face in faces}
        return {x: self.algebra.total([hand.counts.get(x, 0) for hand in hands]) for x in faces}

    def _making_up(self, slots: Sequence[Slot]) -> list[Hand]:
        wanted = frozenset([slot.serial for slot in slots])
        hands = [hand for hand in self.all if not wanted.isdisjoint(hand.serials)]
        if not all(hand.serials <= wanted for hand in hands):
            self.layout.groups.append(wanted)
            raise Regrouped
        unplaced, alike = wanted.difference(*[hand.serials for hand in hands]), defaultdict(list)
        for slot in slots:
            if slot.serial in unplaced:
                sides = [slot.serial in group for group in self.layout.groups]
                alike[id(slot.urn), *sides].append(slot)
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
