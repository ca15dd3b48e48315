"""Delayed sampling: draws a list's items as a loop reads them, and then forgets them.

A model that compares each item with its neighbours then holds a few items, not the whole list.
"""

from dataclasses import dataclass, replace
from typing import Any

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import checked_index
from quizapp.model.exact.queries import Reveal, has_fixed_faces, is_dealt, statements
from quizapp.model.traversal import children, constants, substituted, walk
from quizapp.model.tree import Assign, Block, Call, Const, Each, Expr, For, Index, Range, Var

# The places drawn so far, each with its item, and the cards that are left.
Drawn = tuple[tuple[tuple[int, Any], ...], outcomes.Pool]

# So few orders of a shuffled deck are quicker listed.
_SHORT_DECK = 6


@dataclass(frozen=True, eq=False)
class LazyList:
    """How one list is drawn. A round of the loop reads nothing before `counter + offset`."""

    draw: tree.Draw
    counter: str
    offset: int
    kept: frozenset[int]  # places that are also read out of turn

    def reveal(self, budget: Allowance, items: Drawn, index: Any) -> outcomes.Chances:
        drawn, pool = items
        place = checked_index(range(self.draw.type.length or 0), index)
        budget.spend(2)
        for known, item in drawn:
            if known == place:
                return [((item, items), outcomes.CERTAIN)]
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

    def forget(self, budget: Allowance, items: Drawn, counter: int) -> outcomes.Chances:
        drawn, pool = items
        budget.spend(2 + len(pool) / 4)
        passed = counter + self.offset
        left = tuple(pair for pair in drawn if pair[0] > passed or pair[0] in self.kept)
        return [(((left, pool),), outcomes.CERTAIN)]


def dealt_lazily(assign: Assign, rest: Block) -> Block | None:
    """The assignment and what follows it, if the list is only indexed in ways that suit."""
    name, draw = assign.name, assign.value
    if not has_fixed_faces(draw):
        return None
    deck = outcomes.pool_of((constants(draw.args) or ())[0]) if is_dealt(draw) else ()
    if deck and sum(copies for _, copies in deck) <= _SHORT_DECK:
        return None
    lazy = _lazy_list(name, draw, rest)
    if lazy is None:
        return None

    def revealed(node: Any) -> Reveal | None:
        if isinstance(node, Index) and _is_named(node.items, name):
            return Reveal("", (Var(name, INT), substituted(node.index, revealed)), node.type, lazy)
        return None

    return replace(assign, value=constant(((), deck))), *substituted(rest, revealed)


def _is_named(node: object, name: str) -> bool:
    return isinstance(node, Var) and node.name == name


def _lazy_list(name: str, draw: tree.Draw, rest: Block) -> LazyList | None:
    def indices(root: object) -> list[Expr]:
        return [n.index for n in walk(root) if isinstance(n, Index) and _is_named(n.items, name)]

    length, everywhere = draw.type.length or 0, indices(rest)
    if len(everywhere) != sum(_is_named(node, name) for node in walk(rest)):
        return None
    fixed = [index.value for index in everywhere if isinstance(index, Const)]
    kept = {place % length for place in fixed if isinstance(place, int)}
    for loop in _outer_loops(rest):
        moving = [index for index in indices(loop) if not isinstance(index, Const)]
        if moving and len(moving) + len(fixed) == len(everywhere) and _counts_up(loop):
            offsets = [_offset(index, loop.name, length) for index in moving]
            known = [offset for offset in offsets if offset is not None]
            if len(known) == len(offsets):
                if any(isinstance(index, Call) and index.function == "%" for index in moving):
                    assert isinstance(loop.over, Range)
                    kept.update(
                        range((constants((loop.over.stop,)) or [])[0] + max(known) - length)
                    )
                return LazyList(draw, loop.name, min(known), frozenset(kept))
    # With nothing to forget, it still pays if much of the list is never read.
    searches = tuple(node for node in rest if isinstance(node, tree.While))
    searched = [index for index in indices(searches) if not isinstance(index, Const)]
    if len(searched) + len(fixed) == len(everywhere) and len(kept) < length:
        return LazyList(draw, "", 0, frozenset())
    return None


def _outer_loops(node: Any) -> list[For | Each]:
    """The loops that are inside no other, and so run at most once."""
    if isinstance(node, (For, Each)):
        return [node]
    if isinstance(node, tree.While):
        return []
    return [loop for child in children(node) for loop in _outer_loops(child)]


def _counts_up(loop: For | Each) -> bool:
    body = statements(loop.body) if isinstance(loop, For) else ()
    if any(isinstance(node, (Assign, For)) and node.name == loop.name for node in body):
        return False
    match loop.over:
        case Range(Const(value=int(start)), Const(), step):
            return start >= 0 and step > 0
    return False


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
