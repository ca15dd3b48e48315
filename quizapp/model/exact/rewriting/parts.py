"""Draws the parts of a list of independent items apart, where no read takes in two of them."""

from typing import Any

from msgspec.structs import replace

from quizapp.model.exact.queries import cannot_fail, is_iid, mentions, window
from quizapp.model.exact.rewriting.lazy import is_named
from quizapp.model.traversal import substituted
from quizapp.model.tree import Assign, Block, Const, Draw, Expr, Index, Slice, Var


def drawn_apart(assign: Assign, draw: Draw, rest: Block) -> Block | None:
    """`xs[0] > max(xs[1:])` reads one draw and a shorter list, and each has its own short cuts."""
    parts: dict[range | int, Var] = {}

    def part(node: Any) -> Expr | None:
        if (places := _places(node, assign.name)) is None:
            return None
        return parts.setdefault(places, Var(f"${assign.name} part {len(parts)}", node.type))

    if not is_iid(draw) or mentions(rest := substituted(rest, part), assign.name):
        return None
    read = [place for x in parts for place in ([x] if isinstance(x, int) else x)]
    # Single items are better drawn as they are read.
    if len({*read}) < len(read) or range not in map(type, parts):
        return None
    drawn = [Assign(x.name, replace(draw, type=x.type), assign.line) for x in parts.values()]
    return *drawn, *rest


def _places(node: Any, name: str) -> range | int | None:
    match node:
        case Index(items, Const(int(place))) if is_named(items, name) and cannot_fail(node):
            return place % (items.type.length or 1)
        case Slice() if node.type.length and is_named((found := window(node))[0], name):
            return found[1]
    return None
