"""The law of a question about a hand that is never drawn, given the answers to earlier ones.

A question is a fold over how often each face shows. The faces are taken in turn, with a generating
function in the number of items left for each value that the folds can have so far.
"""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property, reduce
from math import comb, factorial, prod
from operator import call
from typing import Any, NamedTuple

from flint import fmpq, fmpq_poly

from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import Chances, probabilities
from quizapp.model.exact.ranks import Ranks
from quizapp.model.exact.urns import Urn

Law = list[tuple[Any, fmpq]]
TIED = "tied"  # the answer where an unknown order would pick the best
_MOST_TOTALS = 20_000
_FEW_HANDS = 200
_PRODUCT_STEPS = 8


class Cell(NamedTuple):
    """The faces that give one item, and how many `more` copies have been put in or taken out."""

    faces: frozenset[int]  # their places in the urn
    item: Any  # in a "table", an entry for each count of the faces
    more: int = 0

    def entry(self, shape: str, count: int) -> Any:
        """What a collection holds, and how many times, when the faces show so often."""
        if shape == "table":
            return self.item[count]
        item, copies = self.item, max(count + self.more, 0)
        if shape == "list":
            return item, copies
        return {"keys": item, "values": copies, "items": (item, copies)}[shape], min(copies, 1)


class Cells(tuple[Cell, ...]):
    is_constant = True

    @cached_property
    def text(self) -> str:
        """Unlike equality, it tells 1 from True."""
        return repr([(sorted(faces), item, more) for faces, item, more in self])

    def __repr__(self) -> str:
        return self.text


class Question(NamedTuple):
    """The "sum" of some items, their "len" or the "top" of them when sorted, up to `most`.

    Or the "best" of (key, item) pairs. Then the first `most` cells come in their own order and the
    rest as they were drawn, or all in an unknown order if it is None.
    """

    cells: Cells
    fold: str
    shape: str
    places: range  # in the hand
    most: int | None = None
    is_descending: bool = False

    @property
    def is_sound(self) -> bool:
        """Whether the fold is sure to give what Python would, in whichever order it is taken."""
        cells, fold, shape, *_ = self
        rows = [c.item if shape == "table" else [c.entry(shape, 1 + abs(c.more))] for c in cells]
        items = [item for row in rows for item, copies in row if copies]
        if fold in ("len", "sum"):
            return fold == "len" or {*map(type, items)} <= {int, bool}
        with suppress(TypeError):
            sorted(2 * ([key for key, _ in items] if fold == "best" else items))
            return len({*items}) == len({*map(repr, items)})
        return False

    def part(self, place: int, count: int) -> Any:
        """What a cell adds to the fold."""
        (item, copies), most = self.cells[place].entry(self.shape, count), self.most
        if not copies:
            return None
        if self.fold == "best":
            return ((item, min(place, most or 0), count or 1),)
        copies = copies if most is None else min(copies, most)
        return {"sum": item, "len": 1, "top": (item,)}[self.fold] * copies

    def step(self, value: Any, part: Any) -> Any:
        if not (value and part):
            return part or value
        if self.fold == "top":
            return tuple(sorted(value + part, reverse=self.is_descending)[: self.most])
        if self.fold != "best":
            return value + part if self.most is None else min(value + part, self.most)
        ((key, _), rank, _), ((other, _), other_rank, _) = value[0], part[0]
        if key != other:
            return value if (key > other) == self.is_descending else part
        return value + part if rank == other_rank else value if rank < other_rank else part

    @property
    def start(self) -> Any:
        known = [self.part(place, 0) for place, cell in enumerate(self.cells) if not cell.faces]
        return reduce(self.step, known, 0 if self.fold in ("sum", "len") else ())

    def answers(self, value: Any) -> list[tuple[Any, Any]]:
        """Each with its chance. Among tied items, every copy is as likely to have come first."""
        if self.fold != "best" or not value or (self.most is None and value[1:]):
            return [(TIED if self.fold == "best" and value else value, 1)]
        total = sum([copies for _, _, copies in value])
        return [((pair,), fmpq(copies, total)) for pair, _, copies in value]


# The sets of faces that no question tells apart, and the cell of each question that holds them.
_Groups = dict[frozenset[int], dict[int, int]]


class Source:
    """One draw, which all its states share. They know its questions by their numbers."""

    is_constant = True

    def __init__(self, urn: Urn, site: int, needs: frozenset[str]) -> None:
        self.urn = urn
        self.site = site
        self.needs = needs
        self.questions: list[Question] = []
        self.made: dict[Hashable, Any] = {}  # what `summaries` has worked out about it
        self._numbers: dict[Hashable, int] = {}
        self._widths: dict[int, int] = {}  # how many answers each question has
        self._joints: dict[Hashable, Any] = {}

    def __repr__(self) -> str:
        return repr((self.site, self.urn))

    def number(self, question: Question) -> int | None:
        """None if it is not sound."""
        if (key := (question.cells.text, *question[1:])) not in self._numbers and question.is_sound:
            self._numbers[key] = len(self.questions)
            self.questions.append(question)
        return self._numbers.get(key)

    def law(self, number: int, answers: dict[int, Any], budget: Allowance) -> Law | None:
        """None if it cannot be found this way, or if there are fewer hands than ways to answer."""
        hands = comb(self.urn.size + len(self.urn.faces) - 1, self.urn.size)
        if prod([self._widths[n] for n in answers]) > max(hands, _FEW_HANDS):
            return None
        law = self._law(number, answers, budget)
        self._widths.setdefault(number, len(law or ()))
        return law

    def _law(self, number: int, answers: dict[int, Any], budget: Allowance) -> Law | None:
        asked, new = {n: self.questions[n] for n in answers}, self.questions[number]
        if any(q.places != new.places or q.fold == new.fold == "best" for q in asked.values()):
            return None
        if not (groups := self._groups(asked | {number: new}, budget)):
            return None
        # An answer about one group only limits its count. The others are worked out together.
        limits = {
            n: answers[n]
            for n, (cells, fold, *_) in asked.items()
            if fold == "len" and len(cells) == 1 and cells[0].faces in groups
        }
        given = [n for n in asked if n not in limits]
        if (key := (*given, number, frozenset(limits.items()))) not in self._joints:
            if quick := not answers and self._alone(new, groups, budget):
                return probabilities(quick)
            self._joints[key] = self._joint([*given, number], limits, groups, budget)
        law = self._joints[key][tuple([answers[n] for n in given])]
        total = sum(law.values())
        return [(answer, chance / total) for answer, chance in law.items()]

    def _groups(self, asked: dict[int, Question], budget: Allowance) -> _Groups | None:
        """None if a question needs the count of a whole cell that another one splits."""
        budget.spend(20 + 3 * len(self.urn.faces) * len(asked))
        places: list[tuple[tuple[int, int], ...]] = [()] * len(self.urn.faces)
        for number, question in asked.items():
            for place, cell in enumerate(question.cells):
                for face in cell.faces:
                    places[face] += ((number, place),)
        alike = defaultdict(list)
        for face, cells in enumerate(places):
            alike[cells].append(face)
        for cells, faces in alike.items():
            for number, place in cells:
                (whole, _, more), (_, fold, shape, *_) = asked[number].cells[place], asked[number]
                if len(whole) > len(faces) and (more or shape != "list" or fold == "best"):
                    return None
        return {frozenset(faces): dict(cells) for cells, faces in alike.items()}

    def _weight(self, faces: frozenset[int]) -> int:
        return sum(map(self.urn.weights.__getitem__, faces))

    def _alone(self, question: Question, groups: _Groups, budget: Allowance) -> Chances | None:
        """Quicker ways for a first question about a total, or about how often the faces repeat."""
        cells, fold, shape, places, *ends = question
        items, size, is_dealt = {c.faces: c.item for c in cells}, len(places), self.urn.is_dealt
        if (fold, shape) == ("sum", "list"):
            pairs = sorted([(int(items.get(faces, 0)), self._weight(faces)) for faces in groups])
            urn = Urn(tuple([x for x, _ in pairs]), tuple([n for _, n in pairs]), size, is_dealt)
            if (urn.faces[-1] - urn.faces[0]) * size <= _MOST_TOTALS:
                return [(x, ways) for (x,), ways in Ranks(urn, range(size)).totals(budget)]
        if shape != "values" or items.keys() != groups.keys() or any(c.more for c in cells):
            return None
        urn = Urn(cells, tuple(map(self._weight, groups)), size, is_dealt)
        if ends == [1, True] and urn.has_many_faces:
            return [((copies,), ways) for copies, ways in urn.largest_count(budget)]
        step, part = question.step, question.part
        return urn.fold_of_counts(budget, question.start, lambda x, n: step(x, part(0, n)))

    def _joint(
        self, numbers: list[int], limits: dict[int, Any], groups: _Groups, budget: Allowance
    ) -> dict[Any, dict[Any, fmpq]]:
        """The weight of each answer to the last question, for each way to answer the others."""
        urn, asked = self.urn, {n: self.questions[n] for n in numbers}
        size, steps = len(asked[numbers[0]].places), [q.step for q in asked.values()]
        price = _PRODUCT_STEPS + size * urn.price(sum(urn.weights), size) / 4
        ways = {tuple([q.start for q in asked.values()]): fmpq_poly([1]).left_shift(size)}
        for faces, places in groups.items():
            weight = self._weight(faces)
            counts = [*range(min(size, weight if urn.is_dealt else size) + 1)]
            budget.spend(_PRODUCT_STEPS * len(counts))
            for n in limits.keys() & places.keys():
                counts = [k for k in counts if (self.questions[n].part(0, k) or 0) == limits[n]]
            # Counts that add the same to every fold are taken together, with the least of them.
            alike: dict[Any, tuple[int, fmpq_poly]] = {}
            for k in counts:
                parts = tuple([n in places and q.part(places[n], k) for n, q in asked.items()])
                term = fmpq(urn.hands(weight, k), 1 if urn.is_dealt else factorial(k))
                alike.setdefault(parts, (k, fmpq_poly()))[1][size - k] = term
            before, ways = ways, {}
            for values, so_far in before.items():
                budget.spend(price * min(len(alike), (left := so_far.degree()) + 1))
                for parts, (least, terms) in alike.items():
                    if least > left:
                        break
                    new = tuple(map(call, steps, values, parts))
                    product = (so_far * terms).right_shift(size)
                    ways[new] = ways[new] + product if new in ways else product
        found = defaultdict[Any, Any](lambda: defaultdict(fmpq))
        for values, so_far in ways.items():
            rows: list[tuple[Any, fmpq]] = [((), so_far[0])] if so_far[0] else []
            for question, value in zip(asked.values(), values, strict=True):
                rows = [((*row, x), p * q) for row, p in rows for x, q in question.answers(value)]
            for row, chance in rows:
                found[row[:-1]][row[-1]] += chance
        return found
