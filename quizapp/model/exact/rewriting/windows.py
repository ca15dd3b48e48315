"""A sliding window: the items that a loop reads next to its counter become plain variables.

All the rounds are then alike, so each state's moves are worked out once.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.queries import ZERO, Reveal, is_dealt, mentions, single
from quizapp.model.exact.rewriting.lazy import Lazy, is_named, offset_of, reading_loop
from quizapp.model.traversal import constants, substituted
from quizapp.model.tree import Assign, Block, Const, Draw, Expr, Index, Range, Type, Var


@dataclass(frozen=True, eq=False)
class Window:
    """What `lowering` adds to each round of the loop. Its `Reveal`s read their first argument."""

    never_fails: ClassVar[bool] = False  # so that no read is moved to another round
    counter: str
    opening: Block
    closing: Block


class _NextCard(Lazy):
    def reveal(self, budget: Allowance, known: outcomes.Pool, part: Any) -> outcomes.Chances:
        return outcomes.next_card(budget, known)


def in_a_window(assign: Assign, draw: Draw, rest: Block) -> Block | None:
    """The assignment and what follows it, if one loop steps through the list and stays inside."""

    def index_of(node: Any) -> Expr | None:
        return node.index if type(node) is Index and is_named(node.items, assign.name) else None

    if not (found := reading_loop(rest, index_of)):
        return None
    (loop, offsets), line = found, assign.line
    low, high, length = min(offsets), max(offsets), draw.type.length or 0
    match loop.over:
        case Range(Const(int(start)), Const(int(stop)), 1) if -low <= start < stop <= length - high:
            if len(offsets) != mentions(rest, assign.name):
                return None
        case _:
            return None
    type_, pool = Type(draw.type.scalar), Var(assign.name, INT)
    *held, newest = items = [Var(f"${assign.name} {k}", type_) for k in range(low, high + 1)]
    new = Reveal("", (pool, ZERO), type_, _NextCard()) if is_dealt(draw) else single(draw)
    shifts = [Assign(earlier.name, later, line) for earlier, later in pairwise(items)]
    window = Window(loop.name, (Assign(newest.name, new, line),), tuple(shifts))

    def read(node: Any) -> Reveal | None:
        if (index := index_of(node)) is None:
            return None
        item = items[(offset_of(index, loop.name, None) or 0) - low]
        return Reveal("", (item, pool, *held), node.type, window)

    deck: Any = outcomes.pool_of((constants(draw.args) or ())[0]) if is_dealt(draw) else ()
    first = [Assign(item.name, new, line) for item in held]
    return replace(assign, value=constant(deck)), *first, *substituted(rest, read)
