"""Gives each value a variable of its own and no second one, which the other rewrites rely on."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from quizapp.model.exact.queries import replaced, statements
from quizapp.model.traversal import free_names, rebuilt
from quizapp.model.tree import Assign, Block, For, If, SetItem, Unrolled, Var, While

_NAMED = (Var, Assign, SetItem, For)
_COMPOUND = (If, While, For, Unrolled)


def renamed_apart(body: Block, name: str) -> Block:
    """Splits a variable's live ranges, if each starts with an assignment and stays in its block."""
    serial = count()

    def block(code: Any) -> Any:
        if type(code) is not tuple:
            return rebuilt(code, block) if isinstance(code, _COMPOUND) else code
        done, own = [], ""
        for node in code:
            if type(node) is Assign and node.name == name:
                value = _renamed(node.value, name, own) if own else node.value
                done.append(Assign(own := f"${name} {next(serial)}.", value, node.line))
            else:
                done.append(_renamed(node, name, own) if own else block(node))
        return tuple(done)

    split: Block = block(body)
    return body if name in free_names(split) else split


def _renamed(node: Any, old: str, new: str) -> Any:
    node = rebuilt(node, lambda child: _renamed(child, old, new))
    return replace(node, name=new) if isinstance(node, _NAMED) and node.name == old else node


def without_copies(body: Block) -> Block:
    """Copy propagation, outside all loops and branches."""
    for place in reversed(range(len(body))):
        match body[place]:
            case Assign(name, Var(source) as value):
                before, rest = body[:place], body[place + 1 :]
                is_set = any(type(node) is Assign and node.name == source for node in before)
                writes = [node.name for node in statements(rest) if isinstance(node, _NAMED)]
                if is_set and name not in writes and source not in writes:
                    body = before + replaced(rest, name, value)
    return body
