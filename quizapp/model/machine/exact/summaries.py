"""A hand that is never drawn, because the model reads just one summary of it.

That summary, such as its total or how often its faces repeat, is drawn instead.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace

from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import Chances, probabilities
from quizapp.model.exact.ranks import Ranks
from quizapp.model.exact.urns import Urn
from quizapp.model.machine.exact.forks import Fork, Options
from quizapp.model.machine.runtime.iteration import DictView
from quizapp.model.machine.runtime.unordered import Inspected, Unknown, Unordered
from quizapp.model.machine.runtime.values import Builtin, Record, StandIn, concrete

_PLAIN = frozenset({int, bool, str, Fraction, type(None)})
_MOST_TOTALS = 20_000

# Each summary of the faces' counts is a fold over them, with this start and step.
_OF_COUNTS: dict[str, tuple[Any, Callable[[Any, int], Any]]] = {
    "counts": ((), lambda counts, copies: tuple(sorted((*counts, copies)))),
    "largest": (0, max),
    "distinct": (0, lambda faces, _: faces + 1),
}
_OF_ITEMS = {"sum": slice(None), "min": slice(1), "max": slice(-1, None)}  # places, when sorted


class NeedsAllCounts(Inspected):
    """The model reads several summaries of the counts, so they must be drawn in full."""


def is_plain(value: Any) -> bool:
    """Whether it is immutable, and is compared as Python compares it."""
    if type(value) is not tuple:
        return type(value) in _PLAIN
    return _PLAIN.issuperset(map(type, value)) or all(map(is_plain, value))


@dataclass(eq=False)
class Source:
    """One draw, which all its states share."""

    urn: Urn
    site: int
    needs_all_counts: bool
    laws: dict[Hashable, Chances] = field(default_factory=dict, repr=False)
    is_constant = True


class Undrawn(StandIn, Record):
    """Its `shape` is the "list" of the items at some `places`, their "Counter", or its "values".

    `faces` has what each face of the urn has been mapped to. Everything made from one hand shares
    `answer`, which is empty until it holds the one question that was asked and its answer.
    """

    __slots__ = ("answer", "faces", "is_drawn", "places", "shape", "source_draw")
    description = "a list"
    is_mutable = True

    def __init__(self, source: Source) -> None:
        self.source_draw = source
        self.faces = source.urn.faces
        self.places = range(source.urn.size)
        self.shape = "list"
        self.answer: list[Any] = []
        self.is_drawn = True  # set, as for a `Deck`, and never read

    def _with(self, **changes: Any) -> "Undrawn":
        made = Undrawn(self.source_draw)
        for name in self.__slots__:
            setattr(made, name, changes.get(name, getattr(self, name)))
        return made

    @property
    def _sites(self) -> frozenset[int]:
        return frozenset({self.source_draw.site})

    def _inspected(self) -> Inspected:
        return Inspected(self, self._sites)

    def concrete(self) -> Any:
        if self.shape != "values":
            raise self._inspected()
        return Unordered(DictView(dict(enumerate(self._summary("counts"))), "values"), self._sites)

    def comprehended(self, run: Callable[[Any], list[Any]], *, is_one_each: bool) -> Any:
        """A comprehension of it. `is_one_each` says that it has a value for every item."""
        try:
            if self.shape == "values":
                return Unordered(run(self._summary("counts")), self._sites)
            if self.shape == "list" and is_one_each and is_plain(faces := tuple(run(self.faces))):
                return self._with(faces=faces)
        except (ArithmeticError, LookupError, ValueError):
            pass  # the order, or the hand itself, decides whether a trial meets the fault
        raise self._inspected()

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if args[0] is not self:
            return super().applied(builtin, args)
        match self.shape, builtin.name, [*map(concrete, args[1:])]:
            case "list", "len", []:
                return len(self.places)
            case "list", "list", []:
                return self._with()
            case "list", "[:]", ends if places := builtin(self.places, *ends):
                return self._with(places=places)
            case "list", "collections.Counter", []:
                return self._with(shape="Counter")
            case "list", "sum" | "min" | "max" as name, []:
                return self._summary(name)
            case "list", ".count" | "count" | "in" as name, [item] if is_plain(item):
                found = self._with(faces=tuple([face == item for face in self.faces]))
                return found._summary("sum") > 0 if name == "in" else found._summary("sum")
            case "list", "any" | "all" as name, []:
                truths = self._with(faces=tuple([int(bool(face)) for face in self.faces]))
                return bool(truths._summary("max" if name == "any" else "min"))
            case ("list", "distinct", []) | ("Counter" | "values", "len", []):
                return self._of_counts("distinct", len)
            case "Counter", ".values", []:
                return self._with(shape="values")
            case "Counter", ".most_common", [] | [int()] as most if min(most, default=0) >= 0:
                counts = self._summary("counts")[::-1][: most[0] if most else None]
                return [(Unknown(self._sites), copies) for copies in counts]
            case "values", "max", []:
                return self._of_counts("largest", max)
        return super().applied(builtin, args)

    def _of_counts(self, name: str, function: Callable[[Any], int]) -> Any:
        is_whole = self.source_draw.needs_all_counts
        return function(self._summary("counts")) if is_whole else self._summary(name)

    def _summary(self, name: str) -> Any:
        question = name, self.places, self.faces
        if name in _OF_ITEMS:
            # A total is an int even of flags, but the largest of them would be a flag.
            is_whole = {*map(type, self.faces)} <= ({int, bool} if name == "sum" else {int})
            if (
                not is_whole
                or (max(self.faces) - min(self.faces)) * len(self.places) > _MOST_TOTALS
            ):
                raise self._inspected()
        if not self.answer:
            raise Fork(self, partial(self._options, question))
        asked, answer = self.answer
        if asked == question:
            return answer
        if asked[1:] == question[1:] and {asked[0], name} <= _OF_COUNTS.keys():
            raise NeedsAllCounts(self, self._sites)
        raise self._inspected()

    def _options(self, question: tuple[str, range, tuple[Any, ...]], budget: Allowance) -> Options:
        laws = self.source_draw.laws
        if question not in laws:
            laws[question] = _law(self.source_draw.urn, *question, budget)
        chances = probabilities(laws[question])
        return [(partial(_settle, question, value), chance) for value, chance in chances]


def _settle(question: Hashable, answer: Any, hand: Undrawn) -> None:
    hand.answer += question, answer


def _law(urn: Urn, name: str, places: range, faces: tuple[Any, ...], budget: Allowance) -> Chances:
    budget.spend(len(faces))
    weights: Counter[Any] = Counter()
    for face, weight in zip(faces, urn.weights, strict=True):
        weights[face] += weight
    pairs = sorted(weights.items()) if name in _OF_ITEMS else weights.items()
    alike, totals = zip(*pairs, strict=True)
    urn = replace(urn, faces=alike, weights=totals, size=len(places))
    if name == "largest" and urn.has_many_faces:
        return urn.largest_count(budget)
    if name in _OF_COUNTS:
        return urn.fold_of_counts(budget, *_OF_COUNTS[name])
    ranks = Ranks(urn, range(urn.size)[_OF_ITEMS[name]])
    return [(total, chance) for (total,), chance in ranks.totals(budget)]
