"""Delayed sampling: draws a list's items as a loop reads them, and then forgets them.

A model that compares each item with its neighbours then holds a few items, not the whole list.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any, ClassVar

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant, constant_items
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import checked_index
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import (
    Reveal,
    is_dealt,
    mentions,
    statements,
)
from quizapp.model.traversal import children, constants, substituted, walk
from quizapp.model.tree import Assign, Block, Call, Const, Each, Expr, For, Index, Range, Type, Var

# The parts drawn so far, each with its value, and what is needed to draw the others.
Known = tuple[tuple[tuple[Any, Any], ...], Any]
# Given a node that reads one part of a list, the expression that says which. Otherwise None.
PartRead = Callable[[Any], Expr | None]

# So few orders of a shuffled deck are quicker listed.
_SHORT_DECK = 6


@dataclass(frozen=True, eq=False, kw_only=True)
class Lazy(ABC):
    """How one list is drawn. A round of the loop reads no part before `counter + offset`."""

    never_fails: ClassVar[bool] = False
    counter: str = ""  # if there is anything to forget
    offset: int = 0
    kept: Container[Any] = frozenset()  # parts that are also read out of turn

    @abstractmethod
    def reveal(self, budget: Allowance, known: Any, part: Any) -> Chances:
        """The law of a part's value, with what is known afterwards."""

    def forget(self, budget: Allowance, known: Known, counter: int) -> Chances:
        drawn, rest = known
        budget.spend(2 + len(rest) / 4)
        passed = counter + self.offset
        left = tuple([pair for pair in drawn if pair[0] > passed or pair[0] in self.kept])
        return [(((left, rest),), 1)]

    def installed(self, assign: Assign, start: Any, rest: Block, part_read: PartRead) -> Block:
        """The assignment of what is known at the start, and then code that reveals each part."""

        def revealed(node: Any) -> Reveal | None:
            if (part := part_read(node)) is None:
                return None
            return Reveal("", (Var(assign.name, INT), substituted(part, revealed)), node.type, self)

        return replace(assign, value=constant(start)), *substituted(rest, revealed)


@dataclass(frozen=True, eq=False)
class Joint:
    """A few values that are drawn together, into one variable. Its `Reveal` has no arguments."""

    never_fails: ClassVar[bool] = True
    chances: Chances

    def law(self, budget: Allowance) -> Chances:
        budget.spend(len(self.chances) / 4)
        return [((parts,), ways) for parts, ways in self.chances]

    def drawn(self, name: str, line: int) -> Assign:
        return Assign(name, Reveal("", (), INT, self), line)

    def part(self, name: str, place: int, type_: Type) -> Expr:
        parts = Var(name, Type(type_.scalar, len(self.chances[0][0])))
        return Index(parts, constant(place), type_)


@dataclass(frozen=True, eq=False)
class _Items(Lazy):
    draw: tree.Draw

    def reveal(self, budget: Allowance, known: Known, part: Any) -> Chances:
        drawn, pool = known
        place = checked_index(range(self.draw.type.length or 0), part)
        budget.spend(2)
        for earlier, item in drawn:
            if earlier == place:
                return [((item, known), 1)]
        if is_dealt(self.draw):
            chances = outcomes.next_card(budget, pool)
        else:
            faces = outcomes.faces(budget, self.draw.distribution, *constants(self.draw.args) or ())
            chances = [((face, pool), chance) for face, chance in faces]
        budget.spend(len(chances) * (1 + len(pool) / 4))
        return [
            ((item, (tuple(sorted([*drawn, (place, item)])), rest)), chance)
            for (item, rest), chance in chances
        ]


def dealt_lazily(assign: Assign, draw: tree.Draw, rest: Block) -> Block | None:
    """The assignment and what follows it, if the list is only indexed in ways that suit."""

    def index_of(node: Any) -> Expr | None:
        return node.index if type(node) is Index and is_named(node.items, assign.name) else None

    if len(parts_read(rest, index_of)) != mentions(rest, assign.name):
        return None
    deck = outcomes.pool_of((constants(draw.args) or ())[0]) if is_dealt(draw) else ()
    if deck and sum(copies for _, copies in deck) <= _SHORT_DECK:
        return None
    lazy = _lazy_items(draw, rest, index_of)
    return lazy.installed(assign, ((), deck), rest, index_of) if lazy else None


def is_named(node: object, name: str) -> bool:
    return type(node) is Var and node.name == name


def parts_read(root: object, part_read: PartRead) -> list[Expr]:
    return [part for part in map(part_read, walk(root)) if part is not None]


def reading_loop(
    rest: Block, part_read: PartRead, length: int | None = None
) -> tuple[For | Each, list[int]] | None:
    """The one loop that reads parts other than constant ones, and their offsets from its counter.

    It runs at most once, and counts up. With a `length`, a part may wrap round to the start.
    """

    def moving(root: object) -> list[Expr]:
        return [part for part in parts_read(root, part_read) if type(part) is not Const]

    everywhere = moving(rest)
    for loop in outer_loops(rest) if everywhere else ():
        if counts_up(loop) and len(moving(loop)) == len(everywhere):
            offsets = [_offset(part, loop.name, length) for part in everywhere]
            known = [offset for offset in offsets if offset is not None]
            return (loop, known) if len(known) == len(offsets) else None
    return None


def _lazy_items(draw: tree.Draw, rest: Block, index_of: PartRead) -> _Items | None:
    length, everywhere = draw.type.length or 0, parts_read(rest, index_of)
    fixed = [index.value for index in everywhere if isinstance(index, Const)]
    kept = {place % length for place in fixed if isinstance(place, int)}
    if found := reading_loop(rest, index_of, length):
        loop, offsets = found
        match loop.over:
            case Range(Const(value=int(start)), Const(value=int(stop))) if start >= 0:
                if any(isinstance(index, Call) and index.function == "%" for index in everywhere):
                    kept.update(range(stop + max(offsets) - length))
                return _Items(draw, counter=loop.name, offset=min(offsets), kept=kept)
    # With nothing to forget, it still pays if much of the list is never read.
    searches = tuple(node for node in rest if isinstance(node, tree.While))
    searched = [index for index in parts_read(searches, index_of) if not isinstance(index, Const)]
    if (searched or len(fixed) == len(everywhere)) and len(kept) < length:
        return _Items(draw)
    return None


def outer_loops(node: Any) -> list[For | Each]:
    """The loops that are inside no other, and so run at most once."""
    if isinstance(node, (For, Each)):
        return [node]
    if isinstance(node, tree.While):
        return []
    return [loop for child in children(node) for loop in outer_loops(child)]


def counts_up(loop: For | Each) -> bool:
    body = statements(loop.body) if isinstance(loop, For) else ()
    if any(isinstance(node, (Assign, For)) and node.name == loop.name for node in body):
        return False
    values: Any = constant_items(loop.over)
    if isinstance(values, range):
        return values.step > 0
    return values is not None and list(values) == sorted(set(values))


def _offset(index: Expr, counter: str, length: int | None) -> int | None:
    """How far an index is from the counter. With a `length`, it may wrap round to the start."""
    match index:
        case Var() if index.name == counter:
            return 0
        case Call("+" | "-" as sign, (Var(name), Const(value=int(gap)))) if name == counter:
            return gap if sign == "+" else -gap
        case Call("%", (inner, Const(value=modulus))) if modulus == length:
            return _offset(inner, counter, None)
    return None
