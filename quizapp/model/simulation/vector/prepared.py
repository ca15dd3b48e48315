"""Prepares a program for the vector engine: simpler loops, liveness, and the size of a trial."""

from collections import defaultdict
from itertools import count
from typing import Any, assert_never, get_args

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_HELD, MAX_RAGGED
from quizapp.model.program import Program
from quizapp.model.simulation.vector.evaluate import RANGE_END, STREAMED, fixed_range
from quizapp.model.simulation.vector.finite_loops import ENTRY, FiniteLoop, finite_loop
from quizapp.model.traversal import by_type, free_names, walk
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
_LOOPS = While, For, Unrolled
_VARYING = {*get_args(Expr)} - {Const, Generator}


class Prepared:
    """The program, with a `for` only over a fixed range. The tables are keyed by a node's `id`."""

    def __init__(self, program: Program) -> None:
        self._serial = count()
        self.body, nodes = program.body, program.nodes
        whiles = nodes[While]  # those that were written as such
        if any(fixed_range(node.over) is None for node in nodes[For]):
            self._whiles: list[While] = []
            self.body = self._lowered(program.body)
            nodes, whiles = by_type(self.body), self._whiles
        # The variables that may yet be read, before and after each statement.
        self.before: dict[int, Names] = {}
        self.after: dict[int, Names] = {}
        self._reads: dict[int, Names] = {}
        if any(map(nodes.get, (If, Given, *_LOOPS))):  # or no lanes part
            self._liveness(self.body, _NOTHING, _NOTHING, _NOTHING)
        self.splits = _splits(nodes) if nodes[If] else set()
        self.finite_loops: dict[int, FiniteLoop] = {}
        for loop in whiles:
            if finite := finite_loop(loop, self.before[id(loop)], self.after[id(loop)]):
                self.finite_loops[id(loop)] = finite
                self._keep_stand_ins(loop, finite)
        # Filled in as they are first needed: for ordinary batches, and for careful ones.
        self.constants: tuple[dict[int, Any], ...] = ({}, {})
        self.width = _width(nodes)

    @property
    def last_line(self) -> int | None:
        return max((x.line for x in walk(self.body) if isinstance(x, Statement)), default=None)

    def _keep_stand_ins(self, loop: While, finite: FiniteLoop) -> None:
        """Makes the variables of a tabulated round live all through it."""
        stop: Any = finite.round[0]
        self.before[id(stop)] = self.after[id(stop)] = self.before[id(loop)]
        self.before[id(stop.then[0])] = self.after[id(stop.then[0])] = self.after[id(loop)]
        statements, kept = list(finite.round), {ENTRY, *finite.draws}
        for node in statements:
            self.before[id(node)] |= kept
            self.after[id(node)] |= kept
            statements += node.then + node.otherwise if type(node) is If else ()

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
            elif isinstance(node, For) and fixed_range(node.over) is not None:
                out.append(replace(node, body=self._lowered(node.body)))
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
            case Assign():
                return live - {node.name} | self._read_by(node, node.value)
            case Return():
                return self._read_by(node, node)
            case Break():
                return on_break
            case Continue():
                return on_continue
            case If():
                then = self._liveness(node.then, live, on_break, on_continue)
                otherwise = self._liveness(node.otherwise, live, on_break, on_continue)
                return self._read_by(node, node.condition) | then | otherwise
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
            case For():
                top = live | self.before.get(id(node), _NOTHING)
                while more := self._liveness(node.body, top, live, top) - top - {node.name}:
                    top |= more
                return top
            case SetItem() | Given():
                return live | self._read_by(node, node)
            case _:
                assert_never(node)


def _splits(nodes: dict[type, list[Any]]) -> set[int]:
    """An `if` runs under a mask unless it holds a loop or could change a variable's shape."""
    lengths = defaultdict(set)
    for node in (*nodes[Assign], *nodes[For]):
        lengths[node.name].add(None if type(node) is For else node.value.type.length)

    def must_split(node: Statement) -> bool:
        if type(node) is If:
            return any(map(must_split, node.then + node.otherwise))
        if type(node) is Assign:
            return len(lengths[node.name]) > 1
        return type(node) in _LOOPS

    return {id(node) for node in nodes[If] if must_split(node)}


def _width(nodes: dict[type, list[Any]]) -> int:
    """Roughly, the bytes that one trial's widest value takes, or more if it has many."""
    held = {node.name: node.type for node in nodes[Var]}.values()
    if sum([type_.length or 1 for type_ in held]) > MAX_HELD:
        raise ModelError(f"a model's lists may hold at most {MAX_HELD:,} items in all")
    streamed = {id(node.args[0]) for node in nodes[Call] if node.function in STREAMED}
    types = {node.type for kind in nodes.keys() & _VARYING for node in nodes[kind]}
    types.update([node.type for node in nodes[Generator] if id(node) not in streamed])
    return max([1, *map(_bytes, types), sum(map(_bytes, held)) // 8])


def _bytes(type_: Type) -> int:
    length = MAX_RAGGED // 50 if type_.ragged else type_.length or 1
    return length * (8 if type_.scalar >= Scalar.RATIONAL else 2)
