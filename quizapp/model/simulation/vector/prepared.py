"""Prepares a program for the vector engine: simpler loops, liveness, and the size of a trial."""

from collections import defaultdict
from itertools import count
from typing import Any, assert_never

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_HELD, MAX_RAGGED
from quizapp.model.program import Program
from quizapp.model.simulation.vector.evaluate import RANGE_END, STREAMED
from quizapp.model.simulation.vector.finite_loops import ENTRY, FiniteLoop, finite_loop
from quizapp.model.traversal import free_names, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Call,
    Const,
    Continue,
    Expr,
    For,
    Generator,
    Given,
    If,
    Index,
    Range,
    Return,
    Scalar,
    SetItem,
    Statement,
    Type,
    Unrolled,
    Var,
    While,
)

Names = frozenset[str]
_NOTHING: Names = frozenset()


class Prepared:
    """The program with each `for` made a `while`. The tables are keyed by a node's `id`."""

    def __init__(self, program: Program) -> None:
        self._serial = count()
        self._whiles: list[While] = []  # those that were written as such
        self.body = self._lowered(program.body)
        nodes = list(walk(self.body))
        # The variables that may yet be read, before and after each statement.
        self.before: dict[int, Names] = {}
        self.after: dict[int, Names] = {}
        self._reads: dict[int, Names] = {}
        self._liveness(self.body, _NOTHING, _NOTHING, _NOTHING)
        self.finite_loops: dict[int, FiniteLoop] = {}
        for loop in self._whiles:
            if finite := finite_loop(loop, self.before[id(loop)], self.after[id(loop)]):
                self.finite_loops[id(loop)] = finite
                again = self.before[id(loop)] | {ENTRY}
                self._liveness(finite.round, again, self.after[id(loop)], again)
                nodes += (node for node in walk(finite.round) if type(node) is If)
        lengths = defaultdict(set)
        for node in nodes:
            if isinstance(node, Assign):
                lengths[node.name].add(node.value.type.length)
        # An `if` runs under a mask unless it holds a loop or could change a variable's shape.
        self.splits = {
            id(node)
            for node in nodes
            if isinstance(node, If)
            and any(
                isinstance(inner, While | Unrolled)
                or (isinstance(inner, Assign) and len(lengths[inner.name]) > 1)
                for inner in walk(node)
            )
        }
        self.last_line = max((n.line for n in nodes if isinstance(n, Statement)), default=None)
        # Filled in as they are first needed: for ordinary batches, and for careful ones.
        self.constants: tuple[dict[int, Any], ...] = ({}, {})
        # Roughly, the bytes that one trial's widest value takes, or more if it has many.
        varying = [node for node in nodes if isinstance(node, Expr) and not isinstance(node, Const)]
        held = {node.name: node.type for node in varying if isinstance(node, Var)}.values()
        if sum(type_.length or 1 for type_ in held) > MAX_HELD:
            raise ModelError(f"a model's lists may hold at most {MAX_HELD:,} items in all")
        streamed = {
            id(node.args[0])
            for node in varying
            if type(node) is Call and node.function in STREAMED and type(node.args[0]) is Generator
        }
        widest = max((_bytes(node.type) for node in varying if id(node) not in streamed), default=1)
        self.width = max(widest, sum(map(_bytes, held)) // 8)

    def needs(self, block: Block, otherwise: Names) -> Names:
        return self.before[id(block[0])] if block else otherwise

    def _lowered(self, block: Block) -> Block:
        out: list[Statement] = []
        for node in block:
            if isinstance(node, If):
                then, otherwise = self._lowered(node.then), self._lowered(node.otherwise)
                out.append(replace(node, then=then, otherwise=otherwise))
            elif isinstance(node, While):
                self._whiles.append(loop := replace(node, body=self._lowered(node.body)))
                out.append(loop)
            elif isinstance(node, Unrolled):
                out.append(replace(node, rounds=tuple(map(self._lowered, node.rounds))))
            elif isinstance(node, For):
                out.extend(self._counted(node))
            else:
                out.append(node)
        return tuple(out)

    def _counted(self, node: For) -> Block:
        serial, line, over = next(self._serial), node.line, node.over
        counter, stop = Var(f"$counter{serial}", INT), Var(f"$stop{serial}", INT)
        item: Expr = counter
        setup: list[Statement] = []
        if not isinstance(over, Range):
            items = Var(f"$over{serial}", over.type)
            setup.append(Assign(items.name, over, line))
            item = Index(items, counter, Type(over.type.scalar))
            over = Range(constant(0), constant(over.type.length or 0), 1)
        setup.append(Assign(counter.name, Call(RANGE_END, (over.start,), INT), line))
        setup.append(Assign(stop.name, Call(RANGE_END, (over.stop,), INT), line))
        advance = Assign(counter.name, Call("+", (counter, constant(over.step)), INT), line)
        going = Call("<" if over.step > 0 else ">", (counter, stop), Type(Scalar.BOOL))
        body = (Assign(node.name, item, line), advance, *self._lowered(node.body))
        return (*setup, While(going, body, line))

    def _liveness(self, block: Block, live: Names, on_break: Names, on_continue: Names) -> Names:
        for node in reversed(block):
            self.after[id(node)] = live
            live = self.before[id(node)] = self._live_before(node, live, on_break, on_continue)
        return live

    def _read_by(self, node: Statement, part: object) -> Names:
        if id(node) not in self._reads:
            self._reads[id(node)] = frozenset(free_names(part))
        return self._reads[id(node)]

    def _live_before(
        self, node: Statement, live: Names, on_break: Names, on_continue: Names
    ) -> Names:
        match node:
            case Assign(name=name):
                return live - {name} | self._read_by(node, node)
            case Return():
                return self._read_by(node, node)
            case Break():
                return on_break
            case Continue():
                return on_continue
            case If(condition=condition, then=then, otherwise=otherwise):
                branches = [
                    self._liveness(b, live, on_break, on_continue) for b in (then, otherwise)
                ]
                return self._read_by(node, condition).union(*branches)
            case While(condition=condition, body=body):
                top = self._read_by(node, condition) | self.before.get(id(node), _NOTHING)
                top |= _NOTHING if isinstance(condition, Const) and condition.value else live
                while not (inside := self._liveness(body, top, live, top)) <= top:
                    top |= inside
                return top
            case Unrolled(rounds=rounds):
                later = live
                for body in reversed(rounds):
                    later = self._liveness(body, later, live, later)
                return later
            case SetItem() | Given() | For():
                return live | self._read_by(node, node)
            case _:
                assert_never(node)


def _bytes(type_: Type) -> int:
    length = MAX_RAGGED // 50 if type_.ragged else type_.length or 1
    return length * (8 if type_.scalar >= Scalar.RATIONAL else 2)
