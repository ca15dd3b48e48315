"""Visits the items of a random list one at a time, so that the whole list need never be held."""

from collections.abc import Callable, Sequence
from typing import Any, assert_type

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import Branch, Code, Labelled, Repeat, Rounds, Sample
from quizapp.model.exact.lowering.emitter import Emitter
from quizapp.model.exact.queries import (
    EMPTY,
    ONE,
    ZERO,
    apply,
    cannot_fail,
    has_fixed_faces,
    is_dealt,
    is_iid,
    is_random,
    shortened,
    single,
)
from quizapp.model.exact.ranks import Ranks
from quizapp.model.exact.urns import Urn
from quizapp.model.language import FUNCTIONS, listed
from quizapp.model.traversal import constants, free_names
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Index,
    ListOf,
    Part,
    Range,
    Scalar,
    Type,
    When,
    Yield,
)

# Adds the instructions that deal with one item. It may be called more than once.
Visit = Callable[[Expr, Code], None]


class Streams:
    def __init__(self, lowering: Emitter) -> None:
        self.lowering = lowering

    def over(self, over: Expr | Range, out: Code, visit: Visit) -> None:
        """Runs a loop, whose body may stop early or change what `over` reads."""
        if isinstance(over, Range):
            self.range(over, out, visit)
        elif is_iid(over) or (cannot_fail(over) and (is_dealt(over) or not free_names(over))):
            if isinstance(over, (Generator, ListOf)) and len(_yields(over)) != 1:
                self.held(over, out, visit)
            else:
                self.items(over, out, visit)
        else:
            self.held(over, out, visit)

    def items(self, node: Expr, out: Code, visit: Visit) -> None:
        """Visits every item. The visitor must leave alone the variables that `node` reads."""
        node = shortened(node)
        if not is_random(node) and not node.type.ragged:
            self.held(node, out, visit)
        elif isinstance(node, Generator):
            self.parts(node.parts, out, visit)
        elif isinstance(node, ListOf):
            self.parts([Yield(item) for item in node.items], out, visit)
        elif isinstance(node, Draw):
            (self.deal if is_dealt(node) else self.draws)(node, out, visit)
        elif isinstance(node, Call) and FUNCTIONS[node.function].elementwise:
            self.elementwise(node, out, visit)
        elif isinstance(node, Call) and node.function == "cumsum":
            self.running_totals(node, out, visit)
        elif isinstance(node, Call) and node.function == "diff":
            self.differences(node, out, visit)
        elif isinstance(node, Call) and node.function == "sorted" and has_fixed_faces(node.args[0]):
            self.ascending(node.args[0], out, visit)
        else:
            self.held(node, out, visit)

    def rounds(self, values: Sequence[Any], scalar: Scalar, out: Code, visit: Visit) -> None:
        if values:
            item, body = self.lowering.temporary(Type(scalar)), Code()
            visit(item, body)
            out.append(Rounds(item.name, values, body))

    def held(self, node: Expr, out: Code, visit: Visit) -> None:
        lowering = self.lowering
        if isinstance(node, Const):
            self.rounds(listed(node.value), node.type.scalar, out, visit)
            return
        # The items already visited are dropped, so that more states merge.
        rest = lowering.set(lowering.temporary(node.type), lowering.value(node, out), out)

        def take(_: Expr, body: Code) -> None:
            item = lowering.hold(Index(rest, ZERO, Type(node.type.scalar)), body)
            lowering.set(rest, apply("$rest", rest, scalar=Scalar.INT), body)
            visit(item, body)

        self.rounds(range(node.type.length or 0), Scalar.INT, out, take)

    def range(self, span: Range, out: Code, visit: Visit) -> None:
        lowering = self.lowering
        if ends := constants((span.start, span.stop)):
            self.rounds(range(ends[0], ends[1], span.step), Scalar.INT, out, visit)
            return
        start, stop = (lowering.value(end, out) for end in (span.start, span.stop))
        if not isinstance(start, Const):
            start = apply("$whole", start, scalar=Scalar.INT)
        item, step = lowering.set(lowering.temporary(INT), start, out), constant(span.step)
        first = start if isinstance(start, Const) else item
        times, body = apply("$rounds", first, stop, step, scalar=Scalar.INT), Code()
        visit(item, body)
        lowering.set(item, apply("+", item, step), body)
        out.append(Repeat(times, body, lowering.line))

    def parts(self, parts: Sequence[Part], out: Code, visit: Visit) -> None:
        for part in parts:
            self.part(part, out, visit)

    def part(self, part: Part, out: Code, visit: Visit) -> None:
        lowering = self.lowering
        if isinstance(part, Yield):
            visit(lowering.value(part.value, out), out)
        elif isinstance(part, When):
            condition, chosen = lowering.value(part.condition, out), Code()
            self.parts(part.parts, chosen, visit)
            out.append(Branch(condition, chosen, [], lowering.line))
        else:
            assert_type(part, Each)

            def name_item(item: Expr, body: Code) -> None:
                lowering.set(replace(lowering.temporary(item.type), name=part.name), item, body)
                self.parts(part.parts, body, visit)
                lowering.forget(part.name, body)

            self.over(part.over, out, name_item)

    def draws(self, node: Draw, out: Code, visit: Visit) -> None:
        args = [self.lowering.hold(arg, out) for arg in node.args]

        def draw(place: Expr, body: Code) -> None:
            own = args if node.distribution == "choice" else [_at(arg, place) for arg in args]
            visit(self.lowering.draw(single(replace(node, args=tuple(own))), body), body)

        self.rounds(range(node.type.length or 0), Scalar.INT, out, draw)

    def deal(self, node: Draw, out: Code, visit: Visit) -> None:
        lowering = self.lowering
        deck = apply("$pool", lowering.value(node.args[0], out), scalar=Scalar.INT)
        pool = lowering.set(lowering.temporary(INT), deck, out)

        def deal(_: Expr, body: Code) -> None:
            card = lowering.temporary(Type(node.type.scalar))
            body.append(Sample((card.name, pool.name), outcomes.next_card, (pool,), lowering.line))
            visit(card, body)

        self.rounds(range(node.type.length or 0), Scalar.INT, out, deal)

    def elementwise(self, node: Call, out: Code, visit: Visit) -> None:
        lowering = self.lowering
        lead = max(node.args, key=lambda arg: (arg.type.is_list, is_random(arg)))
        place = node.args.index(lead)
        others = [self.beside(arg, out) for arg in node.args[:place] + node.args[place + 1 :]]
        counted = any(arg.type.is_list for arg in others)
        seen = lowering.set(lowering.temporary(INT), ZERO, out)

        def combine(item: Expr, body: Code) -> None:
            args = [lowering.value(_at(arg, seen), body) for arg in others]
            args.insert(place, item)
            value: Expr = single(replace(node, args=tuple(args)))
            if counted:
                value = lowering.hold(value, body)
                lowering.set(seen, apply("+", seen, ONE), body)
            visit(value, body)

        self.items(lead, out, combine)

    def beside(self, node: Expr, out: Code) -> Expr:
        """An operand beside a stream: a draw to repeat for each item, or else its value."""
        if isinstance(node, Draw) and is_iid(node):
            args = tuple(self.lowering.hold(arg, out) for arg in node.args)
            drawn: Expr = single(replace(node, args=args))
            return drawn
        return self.lowering.hold(node, out)

    def running_totals(self, node: Call, out: Code, visit: Visit) -> None:
        total = self.lowering.set(self.lowering.temporary(Type(node.type.scalar)), ZERO, out)

        def add(item: Expr, body: Code) -> None:
            visit(self.lowering.set(total, apply("+", total, item), body), body)

        self.items(node.args[0], out, add)

    def differences(self, node: Call, out: Code, visit: Visit) -> None:
        lowering, scalar = self.lowering, node.type.scalar
        latest = lowering.set(lowering.temporary(Type(scalar, 2)), EMPTY, out)

        def subtract(item: Expr, body: Code) -> None:
            item, later = lowering.hold(item, body), Code()
            visit(apply("-", item, Index(latest, ZERO, Type(scalar))), later)
            body.append(Branch(apply("len", latest, scalar=Scalar.INT), later, [], lowering.line))
            lowering.set(latest, ListOf((item,), latest.type), body)

        self.items(node.args[0], out, subtract)

    def ascending(self, draw: Draw, out: Code, visit: Visit) -> None:
        def each_copy(face: Expr, copies: Expr, body: Code) -> None:
            self.range(Range(ZERO, copies, 1), body, lambda _, inner: visit(face, inner))

        ranks = Ranks(Urn.of(self.lowering.budget, draw), range(draw.type.length or 0))
        self.by_face(ranks, draw.type.scalar, out, each_copy)

    def by_face(
        self, ranks: Ranks, scalar: Scalar, out: Code, visit: Callable[[Expr, Expr, Code], None]
    ) -> None:
        """Visits each face, with how often it is found among the ranks."""
        lowering = self.lowering
        seen = lowering.set(lowering.temporary(INT), ZERO, out)
        face, copies = lowering.temporary(Type(scalar)), lowering.temporary(INT)
        label, code = next(lowering.serial), Code()

        def count(place: Expr, body: Code) -> None:
            names = face.name, copies.name, seen.name
            body.append(Sample(names, ranks.showing, (place, seen), lowering.line))
            visit(face, copies, body)
            done = apply("==", seen, constant(ranks.needed), scalar=Scalar.BOOL)
            lowering.leave_if(done, label, body)

        self.rounds(range(len(ranks.urn.faces)), Scalar.INT, code, count)
        out.append(Labelled(label, code))


def _at(node: Expr, place: Expr) -> Expr:
    return Index(node, place, Type(node.type.scalar)) if node.type.is_list else node


def _yields(node: Generator | ListOf) -> Sequence[object]:
    return node.items if isinstance(node, ListOf) else node.parts
