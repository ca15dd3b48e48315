"""Searches and copies a checked program. Each function takes a node or a tuple of nodes."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from inspect import get_annotations
from operator import attrgetter, is_
from typing import Any

from msgspec.structs import replace

from quizapp.model.tree import Call, Const, Draw, Each, Expr, Let, Node, Part, SetItem, Var, Yield

# A field is walked unless its type is one of these, so that a new field cannot be overlooked.
_LEAF_TYPES = {"str", "int", "Type", "Value", Any}


@cache
def _fields(node_class: Any) -> tuple[tuple[str, bool], ...]:
    """Each field's name, and whether it is walked."""
    types = ChainMap(*map(get_annotations, node_class.__mro__))
    return tuple((name, types[name] not in _LEAF_TYPES) for name in node_class.__struct_fields__)


@cache
def _child_getter(node_class: Any) -> Callable[[Any], tuple[Any, ...]]:
    if node_class is tuple:
        return tuple
    match [name for name, is_walked in _fields(node_class) if is_walked]:
        case []:
            return lambda _: ()
        case [name]:
            return lambda node: (getattr(node, name),)
        case names:
            return attrgetter(*names)


def children(node: Any) -> Any:
    """The nodes, and tuples of nodes, directly within a node or a tuple."""
    return _child_getter(node.__class__)(node)


def walk(root: object) -> list[Node]:
    """Every node, the root included, in no set order."""
    found: list[Any] = [root]
    for node in found:
        cls = node.__class__
        if cls is not Const and cls is not Var:
            found += node.args if cls is Call or cls is Draw else _child_getter(cls)(node)
    return [node for node in found if type(node) is not tuple]


def by_type(root: object) -> dict[type, list[Any]]:
    """Every node, by its class. A class that it lacks has an empty list."""
    found = defaultdict(list)
    for node in walk(root):
        found[type(node)].append(node)
    return found


def free_names(node: Any) -> set[str]:
    """The variables, set outside it, that it may read."""
    cls = node.__class__
    if cls is Var:
        return {node.name}
    names = {node.name} if cls is SetItem else set()
    for child in node.args if cls is Call or cls is Draw else _child_getter(cls)(node):
        if type(child) is Var:
            names.add(child.name)
        elif type(child) is not Const:
            names |= free_names(child)
    if cls is Let or cls is Each:
        names.discard(node.name)
    return names


def constants(args: Sequence[Expr]) -> tuple[Any, ...] | None:
    """The expressions' values, if all are constant."""
    values = []
    for arg in args:
        if type(arg) is not Const:
            return None
        values.append(arg.value)
    return tuple(values)


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A node or a tuple with each of its children changed. It is copied only if one differs."""
    cls = node.__class__
    if cls is Const or cls is Var:
        return node
    before = _child_getter(cls)(node)
    after = tuple(map(change, before))
    if all(map(is_, before, after)):
        return node
    if cls is tuple:
        return after
    new = iter(after)
    return cls(*[next(new) if walked else getattr(node, name) for name, walked in _fields(cls)])


def with_yields(parts: Sequence[Part], change: Callable[[Expr], Expr]) -> tuple[Part, ...]:
    """A generator's parts, with each value that they yield changed."""
    return tuple(
        Yield(change(part.value))
        if isinstance(part, Yield)
        else replace(part, parts=with_yields(part.parts, change))
        for part in parts
    )


def substituted(root: Any, change: Callable[[Any], Any]) -> Any:
    """A copy in which each node is replaced by what `change` gives for it, unless that is None."""
    changed = None if type(root) is tuple else change(root)
    return changed or rebuilt(root, lambda child: substituted(child, change))
