"""Picks the order in which to eliminate faces, where no order statistic has settled it.

A count is state from when its face is taken until the last face that is read with it.
"""

from collections.abc import Sequence
from itertools import groupby
from statistics import median_low
from typing import Any

from quizapp.model.exact.symbolic.hands import Hands
from quizapp.model.exact.symbolic.terms import Term

Classes = Sequence[Sequence[Term]]  # counts that are added together, as those of one rank are

_WIDELY_READ = 3  # times as often as the usual face


def better_order(hands: Hands, partitions: Sequence[Classes]) -> list[Any] | None:
    """Any wild face comes first. Then come the smallest classes, such as ranks, one at a time."""
    faces = sorted({face for hand in hands.all for face in hand.counts})
    finest = max(partitions, key=len, default=())
    class_of = {hands.face_at(x.level): k for k, counts in enumerate(finest) for x in counts}
    order, wild = faces, _wild_faces(hands)
    if len([*groupby(filter(class_of.__contains__, faces), class_of.get)]) > len(finest):
        order = sorted(faces, key=lambda face: class_of.get(face, -1))
    order = sorted(order, key=lambda face: face not in wild)
    return None if order == faces else order


def _wild_faces(hands: Hands) -> set[Any]:
    readers, wild = hands.algebra.readers(), set()
    for hand in hands.all:
        times = {face: readers[count] for face, count in hand.counts.items()}
        usual = max(median_low(times.values()), 1)
        wild |= {face for face in times if times[face] > _WIDELY_READ * usual}
    return wild
