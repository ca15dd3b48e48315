"""Works out functions of random lists without listing every order of their items."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import Branch, Code, Labelled
from quizapp.model.exact.lowering.emitter import Emitter
from quizapp.model.exact.lowering.streams import Streams
from quizapp.model.exact.queries import (
    EMPTY,
    ONE,
    ORDER_FREE,
    ZERO,
    apply,
    cannot_fail,
    has_fixed_faces,
    in_order,
    is_dealt,
    is_iid,
    is_random,
    mapped_list,
    shortened,
    window,
)
from quizapp.model.exact.ranks import Ranks
from quizapp.model.exact.urns import Urn
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import constants
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    IfElse,
    Index,
    Scalar,
    Slice,
    Type,
    Var,
)

_BEATS = {"argmax": ">", "argmin": "<"}


class Folds:
    def __init__(self, lowering: Emitter) -> None:
        self.lowering = lowering
        self.streams = Streams(lowering)

    def fold(self, node: Expr, out: Code) -> Expr | None:
        """The value of a random expression, or None if its operands should just be drawn."""
        match node:
            case Index(items, Const(value=int(place))) if cannot_fail(node):
                start = constant(place % (items.type.length or 1))
                return self.total(Slice(items, start, 1, Type(node.type.scalar, 1)), out)
        node = shortened(node)
        if isinstance(node, (Draw, Generator)):
            return self.listed(node, out)
        if isinstance(node, Slice) and _ranks(node):
            ordered = self.in_any_order(node, out)
            if window(node)[1].step > 0:
                return ordered
            return Slice(ordered, constant((node.type.length or 0) - 1), -1, node.type)
        if isinstance(node, Call) and node.function in ORDER_FREE and is_random(node.args[0]):
            return self.summary(node, out)
        if isinstance(node, Call) and node.function in _BEATS and node.args[0].type.length:
            return self.place_of_best(node, out)
        return None

    def summary(self, node: Call, out: Code) -> Expr:
        name, items, lowering = node.function, shortened(node.args[0]), self.lowering
        length = items.type.length
        others = tuple(lowering.hold(arg, out) for arg in node.args[1:])
        if name == "distinct":
            return self.distinct(items, out)
        if name == "count" and is_dealt(items):
            flags = mapped_list(apply("==", items, *others, scalar=Scalar.BOOL, length=length))
            if is_dealt(flags):
                return self.total(_reordered(flags), out)
        if name in ("min", "max") and length and has_fixed_faces(items):
            place = constant(0 if name == "min" else length - 1)
            return self.total(Slice(in_order(items), place, 1, Type(node.type.scalar, 1)), out)
        if name == "median" and length and has_fixed_faces(items):
            first, kept = constant((length - 1) // 2), 2 - length % 2
            middle = Slice(in_order(items), first, 1, Type(items.type.scalar, kept))
            return apply("/", self.total(middle, out), constant(kept), scalar=node.type.scalar)
        if name == "var" and (ddof := constants(others)) in ((0,), (1,)) and (length or 0) > 1:
            return self.variance(_reordered(items), length or 0, ddof == (1,), out)
        if name in ("sorted", "median", "var", "std"):
            ordered = self.in_any_order(items, out)
            return ordered if name == "sorted" else replace(node, args=(ordered, *others))
        if name not in ("any", "all") or cannot_fail(items):
            items = _reordered(items)
        match name:
            case "sum":
                return self.total(items, out)
            case "mean" if length:
                return apply("/", self.total(items, out), constant(length), scalar=node.type.scalar)
            case "count":
                return self.add(items, lambda x: apply("==", x, *others, scalar=Scalar.BOOL), out)
            case "len":
                return self.add(items, lambda x: apply("==", x, x, scalar=Scalar.BOOL), out)
            case "prod":
                return self.reduce(items, ONE, partial(apply, "*"), node.type, out)
            case "any" | "all":
                return self.search(items, name == "any", out)
            case "min" | "max":
                return replace(node, args=(self.collect(items, f"${name}", 1, out),))
        return replace(node, args=(self.in_any_order(items, out), *others))

    def reduce(
        self, items: Expr, start: Expr, step: Callable[[Var, Expr], Expr], type_: Type, out: Code
    ) -> Var:
        lowering = self.lowering
        result = lowering.set(lowering.temporary(type_), start, out)

        def visit(item: Expr, body: Code) -> None:
            lowering.set(result, lowering.value(step(result, item), body), body)

        self.streams.items(items, out, visit)
        return result

    def add(self, items: Expr, term: Callable[[Expr], Expr], out: Code) -> Var:
        type_ = Type(max(Scalar.INT, term(Var("", Type(items.type.scalar))).type.scalar))
        return self.reduce(items, ZERO, lambda total, x: apply("+", total, term(x)), type_, out)

    def collect(self, items: Expr, helper: str, length: int | None, out: Code) -> Var:
        step = partial(apply, helper, scalar=Scalar.INT)
        return self.reduce(items, EMPTY, step, Type(items.type.scalar, length or 8), out)

    def total(self, items: Expr, out: Code) -> Expr:
        if _ranks(items):
            ranks, type_ = self.ranks(items), Type(max(Scalar.INT, items.type.scalar))
            if ranks.has_few_totals:
                return self.lowering.sample(ranks.totals, (), out, type_)
            return self.ranked(
                items, ZERO, lambda total, x, k: apply("+", total, apply("*", x, k)), type_, out
            )
        if isinstance(items, Slice) and shortened(items) is items:
            whole = self.lowering.value(items.items, out)
            taken = replace(items, items=whole, start=self.lowering.value(items.start, out))
            return apply("sum", taken)
        return self.add(items, lambda x: x, out)

    def variance(self, items: Expr, length: int, ddof: int, out: Code) -> Expr:
        """From the sum of the items and that of their squares."""
        lowering, type_ = self.lowering, Type(max(Scalar.INT, items.type.scalar))
        total, squares = (lowering.set(lowering.temporary(type_), ZERO, out) for _ in range(2))

        def visit(item: Expr, body: Code) -> None:
            item = lowering.hold(item, body)
            lowering.set(total, apply("+", total, item), body)
            lowering.set(squares, apply("+", squares, apply("*", item, item)), body)

        self.streams.items(items, out, visit)
        spread = apply("-", apply("*", constant(length), squares), apply("*", total, total))
        scalar = max(Scalar.RATIONAL, type_.scalar)
        return apply("/", spread, constant(length * (length - ddof)), scalar=scalar)

    def search(self, items: Expr, wanted: bool, out: Code) -> Expr:
        """`any` if a true item is wanted, and `all` if a false one is."""
        lowering = self.lowering
        label, body = next(lowering.serial), Code()
        found = lowering.set(lowering.temporary(Type(Scalar.BOOL)), constant(wanted), out)

        def visit(item: Expr, inner: Code) -> None:
            lowering.leave_if(
                item if wanted else apply("not", item, scalar=Scalar.BOOL), label, inner
            )

        if isinstance(items, Generator) or is_iid(items) or cannot_fail(items):
            self.streams.items(items, body, visit)
            lowering.set(found, constant(not wanted), body)
            out.append(Labelled(label, body))
            return found
        # A later item may hold a fault, so every one is visited.
        hits = self.add(
            items, lambda x: apply("!=" if wanted else "==", x, ZERO, scalar=Scalar.BOOL), out
        )
        return apply("!=" if wanted else "==", hits, ZERO, scalar=Scalar.BOOL)

    def place_of_best(self, node: Call, out: Code) -> Expr:
        lowering, items = self.lowering, node.args[0]
        best, place, seen = (
            lowering.set(lowering.temporary(type_), ZERO, out)
            for type_ in (Type(items.type.scalar), INT, INT)
        )

        def visit(item: Expr, body: Code) -> None:
            item, leads = lowering.hold(item, body), Code()
            lowering.set(best, item, leads)
            lowering.set(place, seen, leads)
            beats = apply(_BEATS[node.function], item, best, scalar=Scalar.BOOL)
            is_best = IfElse(seen, beats, constant(True), beats.type)
            body.append(Branch(is_best, leads, [], lowering.line))
            lowering.set(seen, apply("+", seen, ONE), body)

        self.streams.items(items, out, visit)
        return place

    def distinct(self, items: Expr, out: Code) -> Expr:
        sides = _equally_likely(items)
        if sides is None and has_fixed_faces(items):

            def step(total: Var, _: Expr, copies: Expr) -> Expr:
                return apply("+", total, apply(">", copies, ZERO, scalar=Scalar.BOOL))

            return self.ranked(items, ZERO, step, INT, out)
        if sides is None:
            return apply(
                "len", self.collect(items, "$include", items.type.length, out), scalar=Scalar.INT
            )
        # Only the number of faces seen so far matters, not which they are.
        lowering = self.lowering
        seen = lowering.set(lowering.temporary(INT), ZERO, out)

        def draw(_: Expr, body: Code) -> None:
            unseen = apply("-", constant(sides), seen)
            is_new = lowering.sample(outcomes.so_many_in, (unseen, constant(sides)), body, INT)
            lowering.set(seen, apply("+", seen, is_new), body)

        self.streams.rounds(range(items.type.length or 0), Scalar.INT, out, draw)
        return seen

    def listed(self, items: Draw | Generator, out: Code) -> Expr:
        drawn = self.at_once(items, outcomes.several, outcomes.dealt, out)
        return drawn or self.collect(items, "$append", items.type.length, out)

    def in_any_order(self, items: Expr, out: Code) -> Expr:
        """The items, sorted."""
        if isinstance(items, Slice) and _ranks(items):
            step = partial(apply, "$append", scalar=Scalar.INT)
            kept = self.ranked(items, EMPTY, step, items.type, out)
            return in_order(kept)
        drawn = self.at_once(items, outcomes.several_sorted, outcomes.dealt_sorted, out)
        return drawn or self.collect(items, "$insert", items.type.length, out)

    def at_once(
        self,
        items: Expr,
        alike: outcomes.Law,
        dealt: outcomes.Law,
        out: Code,
    ) -> Expr | None:
        lowering, size = self.lowering, constant(items.type.length or 0)
        if not isinstance(items, Draw) or not items.type.length:
            return None
        if is_dealt(items):
            deck = lowering.value(items.args[0], out)
            return lowering.sample(dealt, (size, deck), out, items.type)
        if is_iid(items) and items.distribution != "geometric":
            return lowering.sample(alike, (size, *lowering.arguments(items, out)), out, items.type)
        return None

    def ranks(self, items: Expr) -> Ranks:
        """Of a draw, or of a slice of it when sorted."""
        base, places = window(items)
        draw = base.args[0] if isinstance(base, Call) else base
        assert isinstance(draw, Draw)
        return Ranks(Urn.of(self.lowering.budget, draw), places)

    def ranked(
        self,
        items: Expr,
        start: Expr,
        step: Callable[[Var, Expr, Expr], Expr],
        type_: Type,
        out: Code,
    ) -> Var:
        """Folds over each face and its number of copies."""
        lowering = self.lowering
        result = lowering.set(lowering.temporary(type_), start, out)

        def visit(face: Expr, copies: Expr, body: Code) -> None:
            lowering.set(result, step(result, face, copies), body)

        self.streams.by_face(self.ranks(items), items.type.scalar, out, visit)
        return result


def _ranks(items: Expr) -> bool:
    """Whether this is a run of neighbouring places in a sorted draw."""
    base, places = window(items)
    return (
        abs(places.step) == 1
        and len(places) > 0
        and isinstance(base, Call)
        and base.function == "sorted"
        and has_fixed_faces(base.args[0])
    )


def _reordered(items: Any) -> Any:
    """The same items, with any dealt cards sorted, so that the rest of the deck is not state."""
    match items:
        case Draw() if is_dealt(items) and has_fixed_faces(items):
            return in_order(items)
        case Call(args=args) if FUNCTIONS[items.function].elementwise:
            if sum(arg.type.is_list for arg in args) == 1:
                return replace(items, args=tuple(_reordered(shortened(arg)) for arg in args))
        case Generator(parts=(Each(over=Draw() | Call() as over) as each,)):
            return replace(items, parts=(replace(each, over=_reordered(shortened(over))),))
    return items


def _equally_likely(items: Expr) -> int | None:
    """How many faces these dice have, if they are fair."""
    if not has_fixed_faces(items):
        return None
    match items.distribution, constants(items.args):
        case "die", [sides]:
            return int(sides)
        case "randint", [low, high]:
            return int(high - low + 1)
        case "choice", [values] if len(set(values)) == len(values):
            return len(values)
    return None
