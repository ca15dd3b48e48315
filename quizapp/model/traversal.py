"""Searches and copies a checked program. Each function takes a node or a tuple of nodes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from functools import cache
from typing import Any

from quizapp.model.tree import Const, Each, Expr, Let, Node, SetItem, Var

# A field is walked unless its type is one of these, so that a new field cannot be overlooked.
_LEAF_TYPES = {"str", "int", "Type", "Value", Any}


@cache
def _branches(node_class: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(node_class) if field.type not in _LEAF_TYPES)


def children(node: Any) -> Any:
    """The nodes, and tuples of nodes, directly within a node or a tuple."""
    if type(node) is tuple:
        return node
    return [getattr(node, name) for name in _branches(node.__class__)]


def walk(root: object) -> Iterator[Node]:
    """Every node, the root included, in no set order."""
    waiting: list[Any] = [root]
    while waiting:
        node = waiting.pop()
        if type(node) is not tuple:
            yield node
        waiting += children(node)


def free_names(node: Any) -> set[str]:
    """The variables, set outside it, that it may read."""
    if type(node) is Var:
        return {node.name}
    names = {node.name} if type(node) is SetItem else set()
    for child in children(node):
        if type(child) is not Const:
            names |= free_names(child)
    if type(node) is Let or type(node) is Each:
        names.discard(node.name)
    return names


def constants(args: Sequence[Expr]) -> tuple[Any, ...] | None:
    """The expressions' values, if all are constant."""
    values = tuple(arg.value for arg in args if isinstance(arg, Const))
    return values if len(values) == len(args) else None


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of a node or a tuple, with each of its children changed."""
    if type(node) is tuple:
        return tuple(map(change, node))
    changes = {name: change(getattr(node, name)) for name in _branches(node.__class__)}
    return replace(node, **changes) if changes else node


def substituted(root: Any, change: Callable[[Any], Any]) -> Any:
    """A copy in which each node is replaced by what `change` gives for it, unless that is None."""
    changed = None if type(root) is tuple else change(root)
    return changed or rebuilt(root, lambda child: substituted(child, change))
