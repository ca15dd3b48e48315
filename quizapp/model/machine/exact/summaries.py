"""A hand that is never drawn, because the model reads only summaries of it.

Each summary, such as its total or whether it holds a six, is drawn instead.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from operator import sub
from typing import Any

from quizapp.model.exact.budget import Allowance
from quizapp.model.limits import MAX_LIST
from quizapp.model.machine.compiler.loops import Mapper
from quizapp.model.machine.exact.forks import Fork, Options
from quizapp.model.machine.exact.questions import TIED, Cell, Cells, Question, Source
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.snapshots import Snapshots
from quizapp.model.machine.runtime.unordered import JOINS, Inspected, Unknown, Unordered
from quizapp.model.machine.runtime.values import Builtin, Drawn, Record, Replace, StandIn, concrete
from quizapp.solver.numbers import spend

_PLAIN = frozenset({int, bool, str, Fraction, type(None)})
_FAULTS = (ArithmeticError, LookupError, ValueError)
_NO_FACES: frozenset[int] = frozenset()
_MOST_ENTRIES = 10_000  # of a table
_CELL_STEPS = 60
# What a model may turn out to need: real sets and lists of counts, or the commonest face itself.
_CONTENTS, _COMMONEST = "contents", "commonest"

_Each = Callable[[list[Any]], list[Any]] | Mapper  # makes at most one item from a list of one


class NeedsMore(Inspected):
    """The hand may stay undrawn, if its summaries meet this `need` too."""

    def __init__(self, stand_in: StandIn, sites: frozenset[int], need: str) -> None:
        super().__init__(stand_in, sites)
        self.need = need


class _Commonest(Unknown):
    __slots__ = ()

    def concrete(self) -> Any:
        raise NeedsMore(self, self.sites, _COMMONEST)


def is_plain(value: Any) -> bool:
    """Whether it is immutable, and is compared as Python compares it."""
    if type(value) is not tuple:
        return type(value) in _PLAIN
    return _PLAIN.issuperset(map(type, value)) or all(map(is_plain, value))


class _Known(StandIn, Record):
    """What a trial has asked about a hand. Everything that is made from the hand shares it."""

    __slots__ = ("answers", "draw", "supposed")

    def __init__(self, draw: Source) -> None:
        self.draw = draw
        self.answers: dict[int, Any] = {}
        self.supposed: tuple[Any, ...] = ()  # some faces, some places, and how often they meet

    def __repr__(self) -> str:
        return repr((self.draw, self.answers, self.supposed))

    def failure(self, need: str = "") -> Inspected:
        sites, is_new = frozenset({self.draw.site}), need and need not in self.draw.needs
        return NeedsMore(self, sites, need) if is_new else Inspected(self, sites)

    def answer(self, question: Question) -> Any:
        if (number := self.draw.number(question)) is None:
            raise self.failure()
        if number not in self.answers:
            raise _Asked(self, question, partial(self._options, number))
        return self.answers[number]

    def _options(self, number: int, budget: Allowance) -> Options:
        if (key := (number, frozenset(self.answers.items()))) not in (made := self.draw.made):
            if not (law := self.draw.law(number, self.answers, budget)):
                raise self.failure()
            made[key] = [(partial(_settle, number, answer), chance) for answer, chance in law]
        return made[key]  # type: ignore[no-any-return]

    def remembered(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """`make()`, whose instruction is run again for each answer that it needs."""
        made = self.draw.made
        if self.supposed:
            return make()
        if key not in made or not made[key][0].items() <= self.answers.items():
            made[key] = self.answers.copy(), make()
        return made[key][1]

    def key(self, mapper: Mapper, source: Any) -> Hashable:
        """All that a comprehension reads, but for this hand's answers."""
        if Snapshots not in (made := self.draw.made):
            made[Snapshots] = Snapshots([Total, _Known])
        held, holes = made[Snapshots].key(mapper.frame, mapper.slots, source)
        return mapper.stream, held, tuple([hole is self or repr(hole) for hole in holes])

    def row(self, each: _Each, cell: Cell, shape: str, places: range) -> Cell:
        """What `each` makes of a cell for every count of its faces, which it may ask for."""
        row, urn, size = [], self.draw.urn, len(places)
        most = sum(urn.weights[face] if urn.is_dealt else size for face in cell.faces)
        try:
            for count in range(min(most, size) + 1):
                item, copies = cell.entry(shape, count)
                self.supposed = cell.faces, places, count
                row.append((made[0], copies) if copies and (made := each([item])) else (None, 0))
        finally:
            self.supposed = ()
        if not is_plain(tuple(row)):
            raise ValueError
        return Cell(cell.faces, tuple(row))


def _settle(number: int, answer: Any, known: _Known) -> None:
    known.answers[number] = answer


class _Asked(Fork):
    stand_in: _Known

    def __init__(self, known: _Known, question: Question, options: Any) -> None:
        super().__init__(known, options)
        cells, fold, shape, self.places, *_ = question
        is_count = (len(cells), fold, shape) == (1, "len", "list")
        self.counted = cells[0].faces if is_count else _NO_FACES

    def tabulated(self, mapper: Mapper, items: Sequence[Any]) -> "Undrawn":
        """The comprehension that stopped here, if each of its items counts faces of its own."""
        known, size = self.stand_in, len(self.places)

        def cell(item: Any) -> Cell:
            faces = _NO_FACES
            try:
                mapper([item])
            except _Asked as asked:
                faces = asked.counted if asked.stand_in is known else faces
            return known.row(mapper, Cell(faces, item, 1), "keys", self.places)

        is_allowed = self.counted and not known.supposed and _CONTENTS not in known.draw.needs
        if is_allowed and 2 < len(items) <= _MOST_ENTRIES / size:
            with suppress(Fork, *_FAULTS):
                cells = known.remembered(known.key(mapper, items), lambda: Cells(map(cell, items)))
                if len(faces := [x for c in cells for x in c.faces]) == len({*faces}):
                    return Undrawn(known, self.places, cells, len(cells), "table")
        raise self


class Undrawn(StandIn, Record):
    """A collection of some `kind`, made from the items at some `places` of a hand.

    Its `shape` says what each of its `cells` puts in it. The first `order` cells come in their own
    order and the rest as they were drawn. It is None if the order is not known.
    """

    __slots__ = ("known", "places", "cells", "order", "shape", "kind", "is_drawn")  # noqa: RUF023
    description = "a list"
    is_mutable = True

    def __init__(
        self, known: _Known, places: range, cells: Cells, order: int | None, shape: str = "list"
    ) -> None:
        self.known, self.places, self.cells, self.order = known, places, cells, order
        self.shape, self.kind, self.is_drawn = shape, "list", False

    @classmethod
    def of(cls, draw: Source) -> "Undrawn":
        hand = cls(_Known(draw), range(draw.urn.size), draw.made.get(Cells, Cells()), 0)
        if not hand.cells:
            hand = hand._listing([Cell(frozenset({i}), x) for i, x in enumerate(draw.urn.faces)], 0)
        draw.made[Cells], hand.is_drawn = hand.cells, True
        return hand

    def _with(self, **changes: Any) -> "Undrawn":
        made = object.__new__(Undrawn)
        for name in self.__slots__:
            setattr(made, name, changes[name] if name in changes else getattr(self, name))
        return made

    def _listing(self, cells: Sequence[Cell], order: int | None) -> "Undrawn":
        """A list, in which cells of the same item are merged."""
        spend(_CELL_STEPS * len(cells))
        merged: dict[Any, Cell] = {}
        for faces, item, more in cells:
            if not is_plain(item) or repr(merged.get(item, [0, item])[1]) != repr(item):
                raise self.known.failure()
            before, _, copies = merged.get(item, (_NO_FACES, item, 0))
            merged[item] = Cell(before | faces, item, copies + more)
        kept = [cell for cell in merged.values() if cell.faces or cell.more]
        if sum([cell.more for cell in kept]) + len(self.places) > MAX_LIST:
            raise self.known.failure()
        if order is None:
            kept.sort(key=lambda cell: repr(cell.item))
        order = order and len({cell.item for cell in cells[:order]})
        return Undrawn(self.known, self.places, Cells(kept), order)

    def concrete(self) -> Any:
        raise self.known.failure(_CONTENTS * (self.shape == "table" or self.kind == "set"))

    def __bool__(self) -> bool:
        return self._length(1) > 0

    def _ask(self, fold: str, most: int | None = None, is_descending: bool = False) -> Any:
        question = Question(self.cells, fold, self.shape, self.places, most, is_descending)
        return self.known.answer(question)

    def _count(self, cells: Sequence[Cell], enough: int | None = None) -> Any:
        """The copies of their items. Once there are `enough`, it may stop counting."""
        faces, more = _NO_FACES.union(*[c.faces for c in cells]), sum([c.more for c in cells])
        known, most = self.known, enough and enough - more
        if len(faces) == len(known.draw.urn.faces):
            return len(self.places) + more
        if known.supposed[:2] == (faces, self.places):
            return known.supposed[2] + more
        if not faces or (most is not None and most <= 0):
            return more
        question = Question(Cells([Cell(faces, None)]), "len", "list", self.places, most)
        return known.answer(question) + more

    def _length(self, enough: int | None = None) -> int:
        is_list = self.shape == "list"
        return int(self._count(self.cells, enough) if is_list else self._ask("len", enough))

    @property
    def _has_every_face(self) -> bool:
        is_all = sum([len(cell.faces) for cell in self.cells]) == len(self.known.draw.urn.faces)
        return is_all and self.shape == "list"

    def _mapped(self, key: Hashable, each: _Each) -> "Undrawn":
        """A comprehension of it. The `key` says what `each` does."""
        key = key, self.cells.text, self.shape, self.places, self.order
        made: Undrawn = self.known.remembered(key, partial(self._mapped_anew, each))
        return made._with(known=self.known)

    def _mapped_anew(self, each: _Each) -> "Undrawn":
        known, cells, size = self.known, self.cells, len(self.places)
        try:
            if self.shape == "list":
                made = [[Cell(c.faces, x, c.more) for x in each([c.item])] for c in cells]
                order = self.order and sum(map(len, made[: self.order]))
                return self._listing([cell for part in made for cell in part], order)
        except _Asked as asked:
            if asked.stand_in is not known or all(c.faces != asked.counted for c in cells):
                raise
        if known.supposed or len(cells) * size > _MOST_ENTRIES:
            raise known.failure()
        rows = Cells([known.row(each, cell, self.shape, self.places) for cell in cells])
        return Undrawn(known, self.places, rows, self.order, "table")

    def comprehended(self, mapper: Mapper) -> Any:
        # At a fault, the order or the hand itself decides whether a trial meets it.
        with suppress(*_FAULTS):
            if mapper.is_simple and self.kind != "tally":
                return self._mapped(self.known.key(mapper, None), mapper)
        return self.concrete()

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        if builtin.name in JOINS:
            return self._joined(builtin, args)
        if builtin.name in ("&", "-") and self.kind in ("set", "Counter"):
            return self._met(builtin, args)
        if args[0] is not self or builtin.name == "[:]=":
            return self._drawn(builtin, args)
        name, rest, shape = builtin.name, [*map(concrete, args[1:])], self.shape
        has_items = shape in ("list", "keys")
        is_item = has_items and bool(rest) and is_plain(rest[0])
        same = [cell for cell in self.cells if cell.item == rest[0]] if is_item else []
        if self.kind == "tally" and name not in ("len", ".values", ".total"):
            return self.concrete()
        match self.kind, name, rest:
            case _, "len", []:
                return self._length()
            case _, "bool" | "not", []:
                return builtin(bool(self))
            case _, "in", [_] if is_item:
                return self._count(same, 1) > 0
            case "list", ".count" | "count", [_] if is_item and shape == "list":
                return self._count(same)
            case "Counter", "[]" | ".get", [item, *_] if is_item:
                return builtin(+Counter({item: self._count(same)}), *rest)
            case _, "sum", [] if shape != "list":
                return self._ask("sum")
            case _, "sum", [] if all(type(cell.item) in (int, bool) for cell in self.cells):
                drawn = self._with(cells=Cells([Cell(*c[:2]) for c in self.cells if c.faces]))
                return drawn._ask("sum") + sum([c.item * c.more for c in self.cells])
            case (_, "min" | "max", []) | (_, "min with default" | "max with default", [_]):
                return builtin(self._ask("top", 1, name.startswith("max")), *rest)
            case "list", _, _ if name.startswith(("min by key", "max by key")):
                best = self._ask("best", self.order, name.startswith("max"))
                return self.concrete() if best == TIED else builtin(best, *rest)
            case _, "any" | "all", []:
                settling = self._mapped(name, lambda one: [0] * (bool(one[0]) == (name == "any")))
                return bool(settling) == (name == "any")
            case "Counter" | "view" | "set", "sorted", _:
                return builtin([*self._ask("top")], *rest)
            case _, "distinct", [] if has_items:
                return self._with(shape="keys")._length()
            case _, "set", [] if has_items:
                return self._as_set()
            case "list" | "Counter" | "view", "list", []:
                return self._with(kind="list", is_drawn=False)
            case "list", "[:]", _ if self._has_every_face and self.order == 0:
                return self._with(places=builtin(self.places, *rest) or self.concrete())
            case "list", ".remove", [item] if is_item and shape == "list":
                if self._count(same, 1) < 1:
                    return builtin([], item)
                left = self._listing([*self.cells, Cell(_NO_FACES, item, -1)], None)
                self.cells, self.order = left.cells, None
                return None
            case "list", "collections.Counter", [] if shape == "list":
                return self._with(kind="Counter", shape="keys", is_drawn=False)
            case "tally", ".values", []:
                return self._with(kind="view")
            case "Counter" | "tally", ".total", []:
                return self._with(shape="values" if has_items else shape)._ask("sum")
            case "list", _, [int()] if name.startswith("each ") and shape == "list":
                return self._mapped((name, *rest), lambda one: [builtin(*one, *rest)])
            case "Counter", ".keys" | ".values" | ".items", []:
                return self._with(kind="view", shape=name[1:])
            case "Counter", ".most_common", [] | [int()] if min(rest, default=1) > 0:
                return self._most_common(*rest)
        return self._drawn(builtin, args)

    def _drawn(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        """Applies it to the items, in no order. A whole hand is better drawn at the start."""
        if self.kind != "list" or self._has_every_face or (self.shape == "table" and self.order):
            return self.concrete()
        items = (Drawn if self.is_drawn else list)(self._ask("top"))
        drawn = Unordered(items, frozenset({self.known.draw.site}))
        if builtin.mutates and args[0] is self:
            raise Replace(drawn, self)
        return builtin(*[drawn if arg is self else arg for arg in args])

    def _met(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        """What is left of a set or a Counter after `&` or `-`. A "tally" has only its counts."""
        other = args[args[0] is self]
        if type(other) is Undrawn and other.kind == self.kind == "Counter":
            other = Counter(dict(other._with(shape="items")._ask("top")))
        kind: Any = set if self.kind == "set" else Counter
        if type(other) is not kind or not (args[0] is self or builtin.name == "&"):
            return self.concrete()
        if kind is set and {*map(type, [*other, *[c.item for c in self.cells]])} in ({int}, {str}):
            kept = [cell for cell in self.cells if (cell.item in other) == (builtin.name == "&")]
            return self._with(cells=Cells(kept), order=None)
        if kind is set or not all(type(n) is int and n >= 0 for n in other.values()):
            return self.concrete()
        left = min if builtin.name == "&" else sub
        counts = self._with(shape="items")._mapped(
            (left, frozenset(other.items())),
            lambda one: [n for key, copies in one if (n := left(copies, other[key])) > 0],
        )
        return counts._with(kind="tally", order=None)

    def _as_set(self) -> Any:
        keys = self._with(kind="set", shape="keys", order=None, is_drawn=False)
        if _CONTENTS in self.known.draw.needs:
            return {*keys._ask("top")}
        if all(type(cell.item) is int and 0 <= cell.item < 8 for cell in self.cells):
            keys.cells = Cells(sorted(self.cells, key=lambda cell: cell.item))
            keys.order = len(keys.cells)
        return keys

    def _most_common(self, most: int | None = None) -> list[tuple[Any, int]]:
        sites = frozenset({self.known.draw.site})
        first: Any = _Commonest(sites)
        if _COMMONEST in self.known.draw.needs:
            pairs = self._with(shape="items")._mapped(_COMMONEST, lambda one: [one[0][::-1]])
            best = pairs._ask("best", self.order, True)
            if most == 1 and best != TIED:
                return [(item, copies) for copies, item in best]
            first = best[0][1] if best and best != TIED else Unknown(sites)
        counts = self._with(shape="values")._ask("top", most, True)
        return [(Unknown(sites) if place else first, n) for place, n in enumerate(counts)]

    def _joined(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        """Of two lists end to end, the later hand stays undrawn and takes the other's items."""
        first, last, name = args[0], args[-1], builtin.name
        lazy, other = (last, first) if type(last) is Undrawn else (first, last)
        is_lazy = len(args) == 2 and (name == "+" or (builtin.mutates and first is self))
        # With nothing new to join, what is kept is settled now, so that trials can merge.
        is_lazy &= type(last) is not list or bool(last) or self._has_every_face
        if not (is_lazy and all(map(_is_list, args)) and lazy.shape == "list"):
            return self._drawn(builtin, args)
        items = other._ask("top") if type(other) is Undrawn else getattr(other, "contents", other)
        cells = [Cell(_NO_FACES, concrete(item), 1) for item in items]
        is_ahead = other is first and (type(other) is list or len({*map(repr, items)}) < 2)
        is_ordered = lazy.order == 0 and (is_ahead or not items)
        made = lazy._listing([*cells, *lazy.cells], len(cells) if is_ordered else None)
        if not builtin.mutates:
            return made
        for slot in self.__slots__:
            setattr(self, slot, getattr(made, slot))
        return self if name == "in place +" else None


def _is_list(value: Any) -> bool:
    """Whether it is one of Python's own, so that + joins it to another."""
    if type(value) is Undrawn:
        return value.kind == "list" and not value.is_drawn
    return type(value.contents if isinstance(value, Unordered) and value.sites else value) is list
