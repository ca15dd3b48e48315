"""Abstract interpretation: runs a program once, on extents in place of values."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, assert_never

from msgspec import Struct

from quizapp.model import tree
from quizapp.model.program import Program
from quizapp.model.simulation.tails.extent import (
    EVERYTHING,
    Extent,
    add,
    exactly,
    larger,
    mixture,
    multiply,
    subtract,
    total,
)
from quizapp.model.simulation.tails.rules import DRAW_RULES, less, narrowed, of_call, truth

# A loop is followed for this many rounds that are certain, or this many that may be its last.
_CERTAIN_ROUNDS = 256
_UNCERTAIN_ROUNDS = 48
_LEAST_SHARE = 1e-30  # or until so few of its trials are left
_LEAST_SETTLED_SHARE = 0.01  # or so few of those that were left when its rounds became alike
_MOST_NODES = 10_000  # after which every loop is cut short
MOST_ROUNDS = _CERTAIN_ROUNDS + 1  # as one more is run once a loop is cut short

_ZERO, _ONE = exactly(0), exactly(1)
_UNKNOWN = _ZERO.limited(EVERYTHING)

Variables = dict[str, Extent]


class _Trials(Struct):
    """The trials that reach some point of the program."""

    share: float
    variables: Variables


class _LoopExits(Struct):
    breaks: list[_Trials]
    continues: list[_Trials]


def outcome_extents(program: Program, least_share: float = _LEAST_SHARE) -> list[Extent]:
    """The extent of each value that the program returns; none if it has no tree."""
    analysis = _Analysis(least_share)
    analysis.block(program.body, _Trials(1.0, {}))
    return [mixture(column) for column in zip(*analysis.returned, strict=True)]


def fixed_extent(node: tree.Expr) -> Extent:
    """Of an expression that reads no variable."""
    return _Analysis().value(node, {})


def _merged(groups: Sequence[_Trials | None]) -> _Trials | None:
    present = [*filter(None, groups)]
    if len(present) <= 1:
        return present[0] if present else None
    variables = {
        name: mixture([(g.share, g.variables[name]) for g in present if name in g.variables])
        for name in {name for group in present for name in group.variables}
    }
    return _Trials(sum(group.share for group in present), variables)


def _widened(before: Variables, after: Variables) -> Variables:
    """`after`, without any limit that was still moving when its loop was cut short."""

    def widened(old: Extent, new: Extent) -> Extent:
        (low, high), (old_low, old_high) = new.limits, old.limits
        limits = -math.inf if low < old_low else old_low, math.inf if high > old_high else old_high
        return new.limited(limits)

    return {name: widened(before.get(name, new), new) for name, new in after.items()}


class _Analysis:
    def __init__(self, least_share: float = _LEAST_SHARE) -> None:
        self._least_share = least_share
        self.returned: list[list[tuple[float, Extent]]] = []
        self._loops: list[_LoopExits] = []
        self._nodes = 0
        self._reads = 0  # of variables
        # By `id`: the extent of each expression that reads no variable, and its count of nodes.
        self._fixed: dict[int, tuple[Extent, int]] = {}

    def block(self, block: tree.Block, trials: _Trials | None) -> _Trials | None:
        """The trials that run off the end of the block, if any can."""
        for node in block:
            trials = trials and self._statement(node, trials)
        return trials

    def _statement(self, node: tree.Statement, trials: _Trials) -> _Trials | None:
        share, variables = trials.share, trials.variables
        match node:
            case tree.Assign():
                return _Trials(share, variables | {node.name: self.value(node.value, variables)})
            case tree.SetItem():
                old, new = variables.get(node.name, _UNKNOWN), self.value(node.value, variables)
                return _Trials(share, variables | {node.name: mixture([(1, old), (1, new)])})
            case tree.If():
                yes, no = self._split(node.condition, trials)
                return _merged([self.block(node.then, yes), self.block(node.otherwise, no)])
            case tree.Given():
                kept = self._split(node.condition, trials)[0]
                return kept and _Trials(share, kept.variables)
            case tree.While():
                return self._loop(node.body, trials, lambda at: self._split(node.condition, at))
            case tree.For():
                return self._for(node, trials)
            case tree.Unrolled():
                ends: list[_Trials] = []
                going: _Trials | None = trials
                for body in node.rounds:
                    going = self._round(body, going, ends)
                return _merged([going, *ends])
            case tree.Break():
                self._loops[-1].breaks.append(trials)
            case tree.Continue():
                self._loops[-1].continues.append(trials)
            case tree.Return():
                self.returned.append([(share, self.value(x, variables)) for x in node.values])
            case _:
                assert_never(node)
        return None

    def _round(
        self, body: tree.Block, trials: _Trials | None, ends: list[_Trials]
    ) -> _Trials | None:
        self._loops.append(exits := _LoopExits(ends, []))
        trials = self.block(body, trials)
        self._loops.pop()
        return _merged([trials, *exits.continues]) if exits.continues else trials

    def _loop(
        self,
        body: tree.Block,
        trials: _Trials,
        test: Callable[[_Trials], tuple[_Trials | None, _Trials | None]],
    ) -> _Trials | None:
        """`test` parts the trials that go round again from those that stop."""
        ends: list[_Trials] = []
        uncertain, is_widened, negligible = 0, False, trials.share * self._least_share
        for rounds in count(1):
            going, stopped = test(trials)
            ends += [stopped] if stopped else []
            after = self._round(body, going, ends)
            if after is None:
                break
            if is_widened:
                ends += filter(None, [test(after)[1]])
                break
            uncertain += after.share < trials.share * (1 - 1e-9)
            if after.variables == trials.variables:  # Every later round will be just like this.
                negligible = max(negligible, after.share * _LEAST_SETTLED_SHARE)
            is_widened = (
                rounds >= _CERTAIN_ROUNDS
                or uncertain >= _UNCERTAIN_ROUNDS
                or after.share < negligible
                or self._nodes > _MOST_NODES
            )
            variables = (
                _widened(trials.variables, after.variables) if is_widened else after.variables
            )
            trials = _Trials(after.share, variables)
        return _merged(ends)

    def _for(self, node: tree.For, trials: _Trials) -> _Trials | None:
        item, length = self._items(node.over, trials.variables)
        counter = f"$rounds{id(node)}"

        def test(at: _Trials) -> tuple[_Trials | None, _Trials | None]:
            done = at.variables[counter]
            more = less(done, length)
            inside = at.variables | {node.name: item, counter: add(done, _ONE)}
            return _parted(more, _Trials(at.share, inside), at)

        return self._loop(
            node.body, _Trials(trials.share, trials.variables | {counter: _ZERO}), test
        )

    def _split(
        self, condition: tree.Expr, trials: _Trials
    ) -> tuple[_Trials | None, _Trials | None]:
        """The trials in which a condition holds, and those in which it does not."""
        share, variables = trials.share, trials.variables
        yes, no = self._assuming(condition, variables)
        holds = truth(self.value(condition, variables))
        return _parted(holds, _Trials(share, yes), _Trials(share, no))

    def _assuming(self, condition: tree.Expr, variables: Variables) -> tuple[Variables, Variables]:
        """If it holds, and if not: one that it compares with a constant is narrowed to suit."""
        if type(condition) is not tree.Call or condition.function not in ("<", "<=", ">", ">="):
            return variables, variables
        is_flipped = type(condition.args[0]) is tree.Const
        compared, bound = condition.args[:: -1 if is_flipped else 1]
        if not (
            type(compared) is tree.Var and type(bound) is tree.Const and compared.name in variables
        ):
            return variables, variables
        limit, known = self.value(bound, variables).mean, variables[compared.name]
        below = variables | {compared.name: narrowed(known, (-math.inf, limit))}
        above = variables | {compared.name: narrowed(known, (limit, math.inf))}
        return (below, above) if (condition.function[0] == "<") != is_flipped else (above, below)

    def value(self, node: tree.Expr, variables: Variables) -> Extent:
        if type(node) is tree.Var:
            self._nodes += 1
            self._reads += 1
            return variables.get(node.name, _UNKNOWN)
        if known := self._fixed.get(id(node)):
            self._nodes += known[1]
            return known[0]
        nodes, reads = self._nodes, self._reads
        self._nodes += 1
        value = self._worked_out(node, variables)
        if reads == self._reads:
            self._fixed[id(node)] = value, self._nodes - nodes
        return value

    def _worked_out(self, node: tree.Expr, variables: Variables) -> Extent:
        match node:
            case tree.Call():
                first = node.args[0]
                if first.type.is_list:
                    item, length = self._items(first, variables)
                else:
                    item, length = self.value(first, variables), _ZERO
                args = [item]
                for arg in node.args[1:]:
                    args.append(self.value(arg, variables))
                return of_call(node, args, length)
            case tree.Const():
                return _UNKNOWN if node.type.scalar is tree.Scalar.OTHER else _picked(node.value)
            case tree.Var():
                return self.value(node, variables)
            case tree.Draw("choice", (tree.Const() as items, tree.Const() as weights)):
                return _picked(items.value, weights.value)
            case tree.Draw():
                return DRAW_RULES[node.distribution](*(self.value(x, variables) for x in node.args))
            case tree.ListOf():
                return mixture([(1, self.value(x, variables)) for x in node.items] or [(1, _ZERO)])
            case tree.Index() | tree.Slice():
                return self.value(node.items, variables)
            case tree.IfElse():
                sides = self._split(node.condition, _Trials(1, variables))
                branches = zip(sides, (node.then, node.otherwise), strict=True)
                return mixture(
                    [(at.share, self.value(x, at.variables)) for at, x in branches if at]
                )
            case tree.Let():
                held = self.value(node.value, variables)
                return self.value(node.body, variables | {node.name: held})
            case tree.Generator():
                return self._items(node, variables)[0]
            case _:
                assert_never(node)

    def _items(self, node: tree.Expr | tree.Range, variables: Variables) -> tuple[Extent, Extent]:
        """Any item of a list, and its length."""
        if isinstance(node, tree.Range):
            start, stop = self.value(node.start, variables), self.value(node.stop, variables)
            length = larger(_ZERO, multiply(subtract(stop, start), exactly(1 / node.step)))
            last = subtract(stop, exactly(math.copysign(1, node.step)))
            ends = (start, last) if node.step > 0 else (last, start)
            return DRAW_RULES["randint"](ends[0], larger(*ends)), length
        if not isinstance(node, tree.Generator):
            return self.value(node, variables), exactly(node.type.length or 0)
        yields = list(self._yields(node.parts, variables))
        length = _ZERO
        for _, times in yields:
            length = add(length, times)
        items = [(times.mean or 1, item) for item, times in yields]
        return mixture(items or [(1, _ZERO)]), length

    def _yields(
        self, parts: Sequence[tree.Part], variables: Variables
    ) -> Iterator[tuple[Extent, Extent]]:
        """Each value that a comprehension yields, and how many times."""
        for part in parts:
            match part:
                case tree.Yield():
                    yield self.value(part.value, variables), _ONE
                    continue
                case tree.When():
                    rounds = truth(self.value(part.condition, variables))
                    inside = self._assuming(part.condition, variables)[0]
                case tree.Each():
                    item, rounds = self._items(part.over, variables)
                    inside = variables | {part.name: item}
                case _:
                    assert_never(part)
            for value, times in self._yields(part.parts, inside):
                yield value, total(times, rounds)


def _parted(holds: Extent, yes: _Trials, no: _Trials) -> tuple[_Trials | None, _Trials | None]:
    if holds.is_constant:
        return (yes, None) if holds.mean else (None, no)
    chance, other = holds.mean, max(1 - holds.mean, holds.variance)
    return _Trials(yes.share * chance, yes.variables), _Trials(no.share * other, no.variables)


def _picked(value: Any, weights: Any = None) -> Extent:
    """A constant, or a random item of a constant list."""
    if not isinstance(value, tuple):
        return exactly(value)
    chances = [exactly(weight).mean for weight in weights] if weights else [1] * len(value)
    items = [(chance, exactly(x)) for chance, x in zip(chances, value, strict=True) if chance]
    return mixture(items or [(1, _ZERO)])
