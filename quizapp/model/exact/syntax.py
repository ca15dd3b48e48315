"""Questions about the expressions of a checked program, and short ways to write new ones."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeGuard

from quizapp.model import tree
from quizapp.model.language import DRAWS, FUNCTIONS
from quizapp.model.meanings import listed
from quizapp.model.scope import constant
from quizapp.model.tree import Call, Const, Draw, Each, Expr, Kind, Let, Node, Type, Var
from quizapp.solver.numbers import FormulaError

ZERO, ONE, EMPTY = constant(0), constant(1), constant(())
COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
WITHOUT_REPLACEMENT = ("shuffle", "sample")
# Functions whose result does not depend on the order of their first argument.
ORDER_FREE = frozenset(
    {name for name, function in FUNCTIONS.items() if function.reduces} - {"argmin", "argmax"}
    | {"sorted"}
)
_TOTAL = COMPARISONS | {
    *("+", "-", "*", "not", "abs", "min of two", "max of two", "round", "floor", "ceil", "sum"),
    *("prod", "any", "all", "len", "distinct", "count", "sorted", "cumsum", "diff", "join"),
}


@dataclass(frozen=True, slots=True)
class Reveal(Draw):
    """`items[index]`, for a list whose items are drawn only when they are read. See `lazy`."""

    plan: Any


# The fields of each kind of node that hold a node or a tuple of them.
_FIELDS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((Const, Var, tree.Break, tree.Continue), ()),
    **dict.fromkeys((Call, Draw, Reveal), ("args",)),
    **dict.fromkeys((tree.Yield, tree.Assign), ("value",)),
    tree.ListOf: ("items",),
    tree.Index: ("items", "index"),
    tree.Slice: ("items", "start"),
    **dict.fromkeys((tree.IfElse, tree.If), ("condition", "then", "otherwise")),
    Let: ("value", "body"),
    tree.Range: ("start", "stop"),
    tree.When: ("condition", "parts"),
    Each: ("over", "parts"),
    tree.Generator: ("parts",),
    tree.SetItem: ("index", "value"),
    tree.While: ("condition", "body"),
    tree.For: ("over", "body"),
    tree.Unrolled: ("rounds",),
    tree.Return: ("values",),
    tree.Given: ("condition",),
}


def children(node: Any) -> Any:
    """The nodes, and tuples of nodes, directly within a node or a tuple."""
    return node if type(node) is tuple else [getattr(node, name) for name in _FIELDS[type(node)]]


def within(root: object) -> Iterator[Node]:
    waiting: list[Any] = [root]
    while waiting:
        node = waiting.pop()
        if type(node) is not tuple:
            yield node
        waiting += children(node)


def size(root: object) -> int:
    return sum(1 for _ in within(root))


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of a node or a tuple, with each of its children changed."""
    if type(node) is tuple:
        return tuple(map(change, node))
    changes = {name: change(getattr(node, name)) for name in _FIELDS[type(node)]}
    return replace(node, **changes) if changes else node


def substituted(root: Any, change: Callable[[Any], Any]) -> Any:
    """A copy in which each node is replaced by what `change` gives for it, unless that is None."""
    changed = None if type(root) is tuple else change(root)
    return changed or rebuilt(root, lambda child: substituted(child, change))


def statements(block: tree.Block) -> Iterator[tree.Statement]:
    for node in block:
        yield node
        if isinstance(node, tree.If):
            yield from statements(node.then + node.otherwise)
        elif isinstance(node, (tree.While, tree.For)):
            yield from statements(node.body)
        elif isinstance(node, tree.Unrolled):
            for body in node.rounds:
                yield from statements(body)


def free_names(node: Any) -> set[str]:
    if type(node) is Var:
        return {node.name}
    names: set[str] = set()
    for child in children(node):
        if type(child) is not Const:
            names |= free_names(child)
    if type(node) is Let or type(node) is Each:
        names.discard(node.name)
    return names


def is_random(node: Any) -> bool:
    return isinstance(node, Draw) or any(map(is_random, children(node)))


def constants(args: tuple[Expr, ...]) -> list[Any] | None:
    values = [arg.value for arg in args if isinstance(arg, Const)]
    return values if len(values) == len(args) else None


def is_alike(node: object) -> bool:
    """Whether this is a list of draws that are independent and have the same arguments."""
    return (
        isinstance(node, Draw)
        and bool(node.type.length)
        and node.distribution not in WITHOUT_REPLACEMENT
        and (node.distribution == "choice" or not any(arg.type.is_list for arg in node.args))
    )


def is_dealt(node: object) -> bool:
    return isinstance(node, Draw) and node.distribution in WITHOUT_REPLACEMENT


def has_fixed_faces(node: object) -> TypeGuard[Draw]:
    """Whether this list is rolled or dealt from a finite set of values that is known beforehand."""
    return (
        isinstance(node, Draw)
        and (is_alike(node) or is_dealt(node))
        and bool(node.type.length)
        and node.distribution not in ("geometric", "poisson")
        and constants(node.args) is not None
        and max(part.type.kind for part in (node, *node.args)) < Kind.REAL
        and cannot_fail(node)
    )


def mapped_list(node: Expr) -> Expr:
    """Applies arithmetic on dealt cards to the deck instead, where it may make cards alike."""
    if not (isinstance(node, Call) and FUNCTIONS[node.function].elementwise):
        return node
    cards, *others = mapped_list(node.args[0]), *node.args[1:]
    if is_dealt(cards) and has_fixed_faces(cards) and not any(arg.type.is_list for arg in others):
        values = constants((cards.args[0], *others))
        if values and node.type.kind < Kind.REAL:
            with suppress(FormulaError):
                deck = constant(FUNCTIONS[node.function].apply(*values))
                return replace(cards, args=(deck, *cards.args[1:]), type=node.type)
    return node


def cannot_fail(root: object) -> bool:
    """Whether no trial can meet a fault here, so that it may be worked out late or in part."""
    return all(map(_is_safe, within(root)))


def _is_safe(node: Node) -> bool:
    match node:
        case Call(function="/" | "//" | "%", args=(_, Const(value=divisor))):
            return all(listed(divisor))
        case Call(function="**", args=(_, Const(value=int(exponent)))):
            return exponent >= 0
        case Call(function="min" | "max" | "mean" | "median", args=(items,)):
            return bool(items.type.length)
        case Call():
            return node.function in _TOTAL
        case Draw():
            return is_dealt(node) or _has_valid_arguments(node)
        case tree.Index(items=items, index=Const(value=int(place))):
            return -(items.type.length or 0) <= place < (items.type.length or 0)
        case tree.Index():
            return False
        case tree.Slice():
            return window(node)[0] is not node
        case tree.Range():
            return max(node.start.type.kind, node.stop.type.kind) <= Kind.INT
    return True


def _has_valid_arguments(draw: Draw) -> bool:
    values = constants(draw.args)
    if values is None or () in values or draw.distribution not in DRAWS:
        return False
    try:
        DRAWS[draw.distribution].check(draw.distribution, values)
    except FormulaError:
        return False
    return True


def window(items: Expr) -> tuple[Expr, range]:
    """The list beneath any slices with fixed ends, and the places in it that they take."""
    length = items.type.length or 0
    if isinstance(items, tree.Slice) and isinstance(items.start, Const):
        base, places = window(items.items)
        start = items.start.value
        if isinstance(start, int) and start >= 0:
            taken = places[start :: items.step][:length]
            if len(taken) == length:
                return base, taken
    return items, range(length)


def apply(function: str, *args: Expr, kind: Kind | None = None, length: int | None = None) -> Call:
    """A call. Unless it is given, the kind of the result is that of a sum of the arguments."""
    if kind is None:
        kind = max(Kind.INT, *(arg.type.kind for arg in args))
    return Call(function, args, Type(kind, length))


def in_order(items: Expr) -> Call:
    return Call("sorted", (items,), items.type)


def single(node: Call | Draw) -> Any:
    """The node, standing for one item of its list."""
    return replace(node, type=Type(node.type.kind))
