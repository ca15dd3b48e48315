"""Lists of dice, cards and terms, and their summaries as terms in the counts of faces."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from quizapp.model.exact.symbolic.hands import Hands, Slot
from quizapp.model.exact.symbolic.ordering import Classes
from quizapp.model.exact.symbolic.terms import (
    Algebra,
    Symbolic,
    Term,
    Unsupported,
    bounds,
    is_whole,
    values_of,
)


class Copies(NamedTuple):
    """A value, some number of times. A list that holds any has no order."""

    value: Symbolic
    times: Symbolic


@dataclass(frozen=True, slots=True)
class Rank:
    """The item at one place of a sorted list."""

    of: "Sorted"
    place: int


Item = Any  # a number, a Term, a Slot, a Rank or some Copies
Items = list[Item]


def are_drawn(items: Items) -> bool:
    """Whether they are all different dice or cards, as they fell."""
    return {*map(type, items)} == {Slot} and len({*items}) == len(items)


class Lists:
    def __init__(self, hands: Hands) -> None:
        self.hands, self.algebra = hands, hands.algebra
        self.partitions: list[Classes] = []
        # By the identity of a list, which is kept so that no other takes it.
        self._tallies: dict[int, tuple[Items, dict[Symbolic, Symbolic]]] = {}

    def single(self, item: Item) -> Symbolic:
        if type(item) is Slot:
            return Sorted(self, [item], 1).total(0, 1)
        if type(item) is Copies:
            raise Unsupported
        return item.of.total(item.place, 1) if type(item) is Rank else item

    def unordered(self, items: Items) -> list[Copies]:
        """The same items, by face where possible. Any others keep their order."""
        self.algebra.budget.spend(len(items) / 4)
        slots = [item for item in items if type(item) is Slot]
        if len(slots) > 1 and are_drawn(slots):
            by_face = [Copies(*pair) for pair in self.hands.counts(slots).items()]
            return by_face + self.unordered([item for item in items if type(item) is not Slot])
        if (source := _source(items)) and len(items) == len({*items}) == source.size:
            return self.unordered(source.items)
        return [item if type(item) is Copies else Copies(self.single(item), 1) for item in items]

    def tally(self, items: Items) -> dict[Symbolic, Symbolic]:
        """The copies of each value. Two terms among the values may come to the same."""
        if id(items) not in self._tallies:
            found = defaultdict(list)
            for value, times in self.unordered(items):
                found[value].append(times)
            if any(all_[1:] for all_ in found.values()):
                self.partitions.append(
                    [[x for x in xs if type(x) is Term] for xs in found.values()]
                )
            total = self.algebra.total
            tally = {value: total(all_) if all_[1:] else all_[0] for value, all_ in found.items()}
            self._tallies[id(items)] = items, tally
        return self._tallies[id(items)][1]

    def matching(self, items: Items, test: Callable[[Any, Any], bool], edge: Symbolic) -> Symbolic:
        tally, algebra = self.tally(items), self.algebra
        algebra.budget.spend(len(tally) / 20)
        if test is operator.eq and Term not in map(type, (edge, *tally)):
            return tally.get(edge, 0)
        algebra.budget.spend(len(tally))
        return algebra.total(
            [algebra.multiply(algebra.compare(test, x, edge), times) for x, times in tally.items()]
        )

    def count(self, items: Items, value: Symbolic) -> Symbolic:
        if type(value) is Term and are_drawn(items):
            return _Matches(self.algebra, self.tally(items)).of(value)
        return self.matching(items, operator.eq, value)

    def length(self, items: Items) -> Symbolic:
        return self.algebra.total([item.times if type(item) is Copies else 1 for item in items])

    def possible(self, items: Items) -> list[Any]:
        spans = [values_of(value) for value in self.tally(items)]
        self.algebra.budget.spend(sum(map(len, spans)) / 20)
        return sorted({value for span in spans for value in span})

    def distinct(self, items: Items) -> Symbolic:
        shows = [self.algebra.truth(self.count(items, value)) for value in self.possible(items)]
        return self.algebra.total(shows)

    def total(self, items: Items) -> Symbolic:
        parts, others = [], []
        for source, group in groupby(items, lambda item: type(item) is Rank and item.of):
            run = [*group]
            if source and len(run) < source.size and (span := _span([x.place for x in run])):
                parts.append(source.total(span.start, len(span)))
            else:
                others += run
        parts += [self.algebra.multiply(*pair) for pair in self.tally(others).items()]
        return self.algebra.total(parts)

    def has(self, items: Items, truth: bool) -> Symbolic:
        """Whether some item is true, or some item false."""
        algebra = self.algebra
        test = algebra.truth if truth else algebra.negation
        found = [algebra.choose(algebra.truth(n), test(x), 0) for x, n in self.tally(items).items()]
        return algebra.fold(partial(algebra.extreme, max), found, 0)

    def extreme(self, pick: Callable[..., Any], items: Items) -> Symbolic:
        """`pick` is `min` or `max`. If there may be no items, the caller must see to that."""
        if are_drawn(items) or _source(items):
            return self.single(self.sorted(items, len(items))[-1 if pick is max else 0])
        tally, algebra = self.tally(items), self.algebra
        if not tally:
            raise Unsupported
        worst = (min if pick is max else max)(end for value in tally for end in bounds(value))
        shown = [algebra.choose(algebra.truth(times), x, worst) for x, times in tally.items()]
        return algebra.fold(partial(algebra.extreme, pick), shown, worst)

    def sorted(self, items: Items, size: int) -> Items:
        if _source(items):
            return sorted(items, key=operator.attrgetter("place"))
        source = Sorted(self, items, size)
        return [Rank(source, place) for place in range(size)]


class Sorted:
    """The order statistics of some items."""

    def __init__(self, lists: Lists, items: Items, size: int) -> None:
        self.lists, self.algebra, self.items, self.size = lists, lists.algebra, items, size

    def total(self, first: int, kept: int) -> Symbolic:
        """Of so many items, from the place `first` upwards."""
        algebra, hands, above = self.algebra, self.lists.hands, self.size - first - kept
        if are_drawn(self.items):
            # From the nearer end, the answer is known after fewer faces.
            hands.take_in_order(-1 if above < first else 1)
            skipped = first if hands.direction > 0 else above
            return self._onwards(self._counts[0][1], 0, skipped, kept)
        if kept == 1 and not (first and above):
            return self.lists.extreme(max if first else min, self.items)
        # Each step up from one value to the next is taken by the kept items that reach it.
        values = self.lists.possible(self.items)
        parts = [kept * values[0]]
        for below, value in pairwise(values):
            reaching = algebra.add(-above, self.lists.matching(self.items, operator.ge, value))
            taking = algebra.extreme(min, kept, algebra.extreme(max, 0, reaching))
            parts.append(algebra.multiply(value - below, taking))
        return algebra.total(parts)

    @cached_property
    def _counts(self) -> list[tuple[Any, Symbolic]]:
        return [*self.lists.hands.counts(self.items).items()]

    @cached_property
    def _has_whole_faces(self) -> bool:
        return all(is_whole(face) for face, _ in self._counts)

    def _onwards(self, copies: Symbolic, place: int, skipped: int, kept: int) -> Symbolic:
        """The total from the face at `place`, which has these `copies`. It unfolds as needed."""
        face, last = self._counts[place][0], self._counts[-1][0]
        if not kept or face == last:
            return kept * face
        if type(copies) is Term:
            low, high = sorted((kept * face, kept * last))
            args = copies, place, skipped, kept
            return self.algebra.term(self._onwards, args, low, high, self._has_whole_faces)
        taken, following = min(max(copies - skipped, 0), kept), self._counts[place + 1][1]
        rest = self._onwards(following, place + 1, max(skipped - copies, 0), kept - taken)
        return self.algebra.add(taken * face, rest)


class _Matches:
    """The copies of a face that is not yet known, such as the highest. It unfolds as needed."""

    def __init__(self, algebra: Algebra, counts: dict[Any, Symbolic]) -> None:
        self.algebra, self.faces, self.counts = algebra, [*counts], [*counts.values(), 0]
        self.most = max(bounds(copies)[1] for copies in self.counts)

    def of(self, face: Symbolic) -> Symbolic:
        return self._onwards(face, self.counts[0], 0)

    def _onwards(self, face: Symbolic, copies: Symbolic, place: int) -> Symbolic:
        algebra, faces = self.algebra, self.faces
        if place == len(faces) or (type(face) is not Term and face == faces[place]):
            return copies
        if type(face) is not Term:
            return self.counts[faces.index(face, place)] if face in faces[place:] else 0
        if type(copies) is Term:
            return algebra.term(self._onwards, (face, copies, place), 0, self.most, True)
        later = self._onwards(face, self.counts[place + 1], place + 1)
        return algebra.choose(algebra.compare(operator.eq, face, faces[place]), copies, later)


def _source(items: Iterable[Item]) -> Sorted | None:
    """The one sorted list that they are all taken from."""
    sources = {item.of if type(item) is Rank else None for item in items}
    return sources.pop() if len(sources) == 1 else None


def _span(places: Sequence[int]) -> range | None:
    span = range(min(places), max(places) + 1)
    return span if sorted(places) == [*span] else None
