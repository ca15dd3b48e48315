"""Questions about the expressions of a checked program, and short ways to write new ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeGuard

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import constant, widest
from quizapp.model.language import DRAWS, FUNCTIONS, listed
from quizapp.model.traversal import children, constants, substituted, walk
from quizapp.model.tree import Call, Const, Draw, Expr, Node, Scalar, Type, Var
from quizapp.solver.numbers import FormulaError

ZERO, ONE, EMPTY = constant(0), constant(1), constant(())
COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
WITHOUT_REPLACEMENT = ("shuffle", "sample")
ORDER_FREE = frozenset(name for name, function in FUNCTIONS.items() if function.ignores_order)


class Reveal(Draw, frozen=True):
    """One part of a list that is drawn only as it is read, such as `items[index]`.

    Its arguments are the variable that holds what is known of the list, and which part is wanted.
    """

    lazy: Any  # a `Lazy`, `Joint` or `Window` of `rewriting`


def size(root: object) -> int:
    return len(walk(root))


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


def is_random(node: Any) -> bool:
    cls = node.__class__
    if cls is Const or cls is Var:
        return False
    return isinstance(node, Draw) or any(
        map(is_random, node.args if cls is Call else children(node))
    )


def is_iid(node: object) -> bool:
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
        and (is_iid(node) or is_dealt(node))
        and bool(node.type.length)
        and node.distribution not in ("geometric", "poisson")
        and constants(node.args) is not None
        and max(part.type.scalar for part in (node, *node.args)) < Scalar.REAL
        and cannot_fail(node)
    )


def mapped_list(node: Expr) -> Expr:
    """Applies arithmetic on dealt cards to the deck instead, where it may make cards alike."""
    if not (isinstance(node, Call) and FUNCTIONS[node.function].elementwise):
        return node
    cards, *others = mapped_list(node.args[0]), *node.args[1:]
    if is_dealt(cards) and has_fixed_faces(cards) and not any(arg.type.is_list for arg in others):
        values = constants((cards.args[0], *others))
        if values and node.type.scalar < Scalar.REAL:
            with suppress(FormulaError):
                deck = constant(FUNCTIONS[node.function].apply(*values))
                return replace(cards, args=(deck, *cards.args[1:]), type=node.type)
    return node


def shortened(items: Expr) -> Expr:
    """A fixed slice of a draw, as a smaller draw: every place in it is like any other."""
    base, places = window(items := mapped_list(items))
    if base is not items and places and (is_iid(base) or is_dealt(base)):
        return replace(base, type=Type(base.type.scalar, len(places)))
    return items


def mentions(root: object, name: str) -> int:
    return sum([type(node) is Var and node.name == name for node in walk(root)])


def replaced(root: Any, name: str, value: Expr) -> Any:
    """A copy with an expression in place of a variable."""
    return substituted(root, lambda x: value if type(x) is Var and x.name == name else None)


def times_read(node: Any, name: str) -> int:
    """The most times that running a node once can read a variable, or else 2 or more."""
    if type(node) is Var:
        return int(node.name == name)
    counts: list[int] = [times_read(child, name) for child in children(node)]
    if isinstance(node, (tree.If, tree.IfElse)):
        return counts[0] + max(counts[1:])
    if isinstance(node, (tree.For, tree.Each)):
        return counts[0] + 2 * counts[1]
    return sum(counts) * (2 if isinstance(node, tree.While) else 1)


def cannot_fail(root: object) -> bool:
    """Whether no trial can meet a fault here, so that it may be worked out late or in part."""
    return all(map(_is_safe, walk(root)))


def _is_safe(node: Node) -> bool:
    match node:
        case Const() | Var():
            return True
        case Call(function="/" | "//" | "%", args=(_, Const(value=divisor))):
            return all(listed(divisor))
        case Call(function="**", args=(_, Const(value=int(exponent)))):
            return exponent >= 0
        case Call(function="min" | "max" | "mean" | "median", args=(items,)):
            return bool(items.type.length)
        case Call():
            return node.function in FUNCTIONS and FUNCTIONS[node.function].never_fails
        case Reveal():
            return bool(node.lazy.never_fails)
        case Draw():
            return is_dealt(node) or _has_valid_arguments(node)
        case tree.Index(items=items, index=Const(value=int(place))):
            return -(items.type.length or 0) <= place < (items.type.length or 0)
        case tree.Index():
            return False
        case tree.Slice():
            return window(node)[0] is not node
        case tree.Range():
            return max(node.start.type.scalar, node.stop.type.scalar) <= Scalar.INT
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


def apply(
    function: str, *args: Expr, scalar: Scalar | None = None, length: int | None = None
) -> Call:
    """A call. By default, the result has the scalar type of a sum of the arguments."""
    if scalar is None:
        scalar = max(Scalar.INT, *(arg.type.scalar for arg in args))
    return Call(function, args, Type(scalar, length))


def listing(items: Sequence[Expr]) -> tree.ListOf:
    return tree.ListOf(tuple(items), Type(widest(items), len(items)))


def in_order(items: Expr) -> Call:
    return Call("sorted", (items,), items.type)


def single(node: Call | Draw) -> Any:
    """The node, standing for one item of its list."""
    return replace(node, type=Type(node.type.scalar))
