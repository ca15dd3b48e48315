"""Draws only how often each face shows, for a list of which nothing else is read.

A loop over the faces then holds the number of items still to be placed, and not the hand.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import (
    ORDER_FREE,
    ZERO,
    cannot_fail,
    is_random,
    mentions,
    times_read,
)
from quizapp.model.exact.rewriting.lazy import (
    Joint,
    Known,
    Lazy,
    is_named,
    parts_read,
    reading_loop,
)
from quizapp.model.exact.urns import Urn
from quizapp.model.traversal import children, constants, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Part,
    Range,
    Type,
    Var,
    When,
)

_ENDS = ("min", "max")
_IGNORE_REPEATS = ("min", "max", "any", "all", "distinct")


@dataclass(frozen=True, eq=False)
class _Counts(Lazy):
    """Besides the counts that it remembers, it knows the items and the weight still unplaced."""

    never_fails = True
    urn: Urn
    weights: Mapping[Any, int]

    def reveal(self, budget: Allowance, known: Known, part: Any) -> Chances:
        drawn, (left, mass) = known
        budget.spend(2)
        for face, copies in drawn:
            if face == part:
                return [((copies, known), 1)]
        if not left or (weight := self.weights.get(part)) is None:
            return [((0, known), 1)]
        remembers, chances = self.counter or part in self.kept, []
        for copies, chance in self.urn.showing(budget, weight, mass, left, left):
            now = tuple(sorted([*drawn, (part, copies)])) if remembers else drawn
            unplaced = (left - copies, mass - weight) if copies < left else (0, 0)
            chances.append(((copies, (now, unplaced)), chance))
        return chances


def extremes_only(assign: Assign, draw: Draw, rest: Block, budget: Allowance) -> Block | None:
    """The assignment and what follows it, if only the list's `min` and `max` are read."""

    def is_end(node: Any) -> bool:
        return type(node) is Call and node.function in _ENDS and is_named(node.args[0], assign.name)

    def end(node: Any) -> Expr | None:
        return ends.part(name, _ENDS.index(node.function), node.type) if is_end(node) else None

    if sum(map(is_end, walk(rest))) != mentions(rest, name := assign.name):
        return None
    ends = Joint(Urn.of(budget, draw).extremes(budget))
    return ends.drawn(name, assign.line), *substituted(rest, end)


def counts_only(assign: Assign, draw: Draw, rest: Block, budget: Allowance) -> Block | None:
    """The assignment and what follows it, if the list is only counted, a face at a time."""
    name = assign.name

    def face_of(node: Any) -> Expr | None:
        is_count = type(node) is Call and node.function == "count" and is_named(node.args[0], name)
        return node.args[1] if is_count else None

    if not (faces := parts_read(rest, face_of)):
        return None
    if len(faces) != mentions(rest, name):
        rest = substituted(rest, lambda node: _by_face(node, name, draw, budget))
        if len(faces := parts_read(rest, face_of)) != mentions(rest, name):
            return None
    counter, offset = "", 0
    if constants(faces) is None:
        if not (found := reading_loop(rest, face_of)):
            return None
        loop, offsets = found
        if times_read(children(loop)[1], name) > 1 or len(offsets) > 1:
            counter, offset = loop.name, min(offsets)
    urn, kept = Urn.of(budget, draw), {face.value for face in faces if isinstance(face, Const)}
    weights = dict(zip(urn.faces, urn.weights, strict=True))
    lazy = _Counts(urn, weights, counter=counter, offset=offset, kept=kept)
    return lazy.installed(assign, ((), (urn.size, sum(urn.weights))), rest, face_of)


def _by_face(node: Any, name: str, draw: Draw, budget: Allowance) -> Call | None:
    """Turns a summary over the items, such as `max(count(xs, x) for x in xs)`, to the faces."""
    match node:
        case Call(function, (Generator((Each(item, Var() as items, parts),), type_), *others)) if (
            items.name == name and function in ORDER_FREE and mentions(parts, name)
        ):
            if is_random(parts) or not cannot_fail(parts):
                return None
            copies = Call("count", (items, Var(item, Type(items.type.scalar))), INT)
            each: Part = Each(f"{item} copy", Range(ZERO, copies, 1), parts)
            if function in _IGNORE_REPEATS:
                each, type_ = When(copies, parts), Type(type_.scalar, ragged=True)
            by_face = Each(item, constant(Urn.of(budget, draw).faces), (each,))
            return replace(node, args=(Generator((by_face,), type_), *others))
    return None
