"""Runs one batch of trials from the first statement to the last."""

from dataclasses import dataclass, field
from functools import partial
from typing import assert_never

import numpy as np

from quizapp.model.errors import NO_RETURN, TOO_LARGE, ModelError
from quizapp.model.simulation.vector.bits import Source
from quizapp.model.simulation.vector.evaluate import evaluate, fixed_range
from quizapp.model.simulation.vector.finite_loops import ENTRY, FiniteLoop
from quizapp.model.simulation.vector.lanes import SPARSE, SPARSE_IN_LOOP, Lanes, OutOfSteps, Run
from quizapp.model.simulation.vector.lists import set_item
from quizapp.model.simulation.vector.prepared import Names, Prepared
from quizapp.model.simulation.vector.transitions import skip_ahead
from quizapp.model.simulation.vector.values import (
    Array,
    Exact,
    NeedsCare,
    Vector,
    floats,
    pooled,
    take,
    truth,
    whole,
)
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Continue,
    For,
    Given,
    If,
    Return,
    SetItem,
    Statement,
    Unrolled,
    While,
)
from quizapp.solver.numbers import FormulaError

_ROUNDS_BEFORE_TABLE = 2
_FEWEST_TABULATED = 200  # lanes
_STAYING = 0.45  # of the lanes in a round: with fewer, the loop will end before a table pays


@dataclass
class Batch:
    """How a batch ended. If any trial is unfinished, the outcomes are not a fair sample."""

    trials: int
    # One column for each value returned. Whole numbers keep their narrow dtypes.
    outcomes: list[Array] = field(default_factory=list)
    unfinished: int = 0
    stopped_at: int | None = None  # the line of the loop that unfinished trials were in
    careful: bool = False
    lane_steps: float = 0
    steps: float = 0


def run_batch(
    prepared: Prepared,
    trials: int,
    seed: tuple[int, ...],
    allowance: float,
    *,
    careful: bool = False,
) -> Batch:
    """Raises ModelError. A `careful` batch keeps every rational number exact, however slowly."""
    run = Run(Source(seed), careful, allowance, prepared.constants[careful])
    try:
        with np.errstate(all="ignore" if careful else "raise", under="ignore"):
            return _Executor(prepared, trials, run).finish()
    except (NeedsCare, FloatingPointError):
        if careful:
            raise ModelError("a number has grown too large or too small to work with") from None
    # The same seed replays the same trials, so trying twice brings no bias.
    return run_batch(prepared, trials, seed, allowance, careful=True)


@dataclass
class _Loop:
    """The trials that have left a loop or its present round, and the variables they will need."""

    line: int
    after: Names
    next_round: Names = frozenset()
    left: list[Lanes] = field(default_factory=list)
    skipping: list[Lanes] = field(default_factory=list)


class _Executor:
    def __init__(self, prepared: Prepared, trials: int, run: Run) -> None:
        self.prepared = prepared
        self.run = run
        self.batch = Batch(trials, careful=run.careful)
        self.loops: list[_Loop] = []
        self.returned: list[list[Vector]] = []
        self.sizes: list[int] = []
        self.discarded = 0

    def finish(self) -> Batch:
        batch, run = self.batch, self.run
        lanes = Lanes(run, batch.trials, {})
        try:
            self.block(self.prepared.body, lanes, None)
            if lanes.here:
                raise ModelError(NO_RETURN, self.prepared.last_line)
        except OutOfSteps:
            past = sum(part.size for part in self.loops[0].left) if self.loops else 0
            batch.unfinished = max(batch.trials - sum(self.sizes) - self.discarded - past, 1)
            batch.stopped_at = self.loops[0].line if self.loops else None
        for column in zip(*self.returned, strict=True):
            self.record(pooled(column, self.sizes, run.careful))
        batch.lane_steps = run.lane_steps + batch.trials * 2
        batch.steps = run.steps + batch.trials * 2
        return batch

    def record(self, outcome: Vector) -> None:
        try:
            data = (
                outcome.data if type(outcome) is Exact and outcome.scale == 1 else floats(outcome)
            )
        except OverflowError:
            raise ModelError(TOO_LARGE) from None
        if self.run.careful and not np.isfinite(data).all():
            raise ModelError(TOO_LARGE)
        kept = sum(self.sizes)
        self.batch.outcomes.append(data if data.size == kept else np.broadcast_to(data, kept))

    def block(self, block: Block, lanes: Lanes, shared: Names | None) -> None:
        """Under the mask of an `if`, `shared` names the variables that waiting lanes need."""
        sparse = 0 if shared is not None else SPARSE_IN_LOOP if self.loops else SPARSE
        for node in block:
            if not lanes.here:
                return
            if lanes.here < lanes.size * sparse:
                lanes.pack(self.prepared.before[id(node)])
            try:
                self.statement(node, lanes, shared)
            except ModelError as error:
                error.line = error.line or node.line
                raise
            except FormulaError as error:
                raise ModelError(str(error), node.line) from None
            except OverflowError:
                raise ModelError(TOO_LARGE, node.line) from None

    def statement(self, node: Statement, lanes: Lanes, shared: Names | None) -> None:
        match node:
            case Assign():
                value = evaluate(node.value, lanes)
                lanes.write(node.name, value, shared=shared is not None and node.name in shared)
                self.run.operations += 1
            case If():
                self.branch(node, lanes, shared)
            case SetItem():
                value, index = evaluate(node.value, lanes), evaluate(node.index, lanes)
                set_item(lanes, node.name, index, value, shared=shared is not None)
            case Return():
                self.record_return(node, lanes)
            case Given():
                mask, count = lanes.among(~truth(evaluate(node.condition, lanes)))
                lanes.drop(mask, count)
                self.discarded += count
            case Break():
                _leave(lanes, self.loops[-1].left, self.loops[-1].after)
            case Continue():
                _leave(lanes, self.loops[-1].skipping, self.loops[-1].next_round)
            case While() | For() | Unrolled():
                self.loop(node, lanes)
            case _:
                assert_never(node)

    def record_return(self, node: Return, lanes: Lanes) -> None:
        values = [evaluate(value, lanes) for value in node.values]
        if lanes.active is not None and any(value.data.size > 1 for value in values):
            places = lanes.active.nonzero()[0]
            values = [take(value, places) for value in values]
        self.run.spend(lanes.here, 2)
        self.returned.append([lanes.detached(value) for value in values])
        self.sizes.append(lanes.here)
        lanes.here = 0

    def branch(self, node: If, lanes: Lanes, shared: Names | None) -> None:
        condition = truth(evaluate(node.condition, lanes))
        taken, count = lanes.among(condition)
        self.run.spend(condition.size / 8)
        if count in (0, lanes.here):
            self.block(node.then if count else node.otherwise, lanes, shared)
            return
        other, rest = lanes.among(~condition)
        prepared = self.prepared
        after = prepared.after[id(node)]
        if id(node) in prepared.splits:
            parts: list[Lanes] = []
            for mask, size, block in (taken, count, node.then), (other, rest, node.otherwise):
                self.block(
                    block, part := lanes.gather(mask, size, prepared.needs(block, after)), None
                )
                _leave(part, parts, after)
            lanes.become(parts)
            return
        waiting = shared or frozenset()
        lanes.active, lanes.here = taken, count
        self.block(node.then, lanes, waiting | prepared.needs(node.otherwise, after))
        taken, count = lanes.active, lanes.here
        lanes.active, lanes.here = other, rest
        self.block(node.otherwise, lanes, waiting | after if count else waiting)
        if count and taken is not None and lanes.active is not None:
            lanes.active = taken | lanes.active if lanes.here else taken
            lanes.here += count
            if lanes.here == lanes.size:
                lanes.active = None

    def loop(self, node: While | For | Unrolled, lanes: Lanes) -> None:
        prepared = self.prepared
        self.loops.append(loop := _Loop(node.line, prepared.after[id(node)]))
        if isinstance(node, Unrolled):
            for body, following in zip(node.rounds, (*node.rounds[1:], ()), strict=False):
                loop.next_round = prepared.needs(following, loop.after)
                self.round(body, lanes, loop)
        elif isinstance(node, For):
            loop.next_round = prepared.before[id(node)]
            for number in fixed_range(node.over) or ():
                if not lanes.here:
                    break
                self.run.spend(0)
                lanes.write(node.name, whole(number))
                self.round(node.body, lanes, loop)
        else:
            loop.next_round = prepared.before[id(node)]
            # A table pays for a long loop on many lanes, unless it must be made again and again.
            finite = prepared.finite_loops.get(id(node)) if len(self.loops) == 1 else None
            rounds = _ROUNDS_BEFORE_TABLE
            while lanes.here:
                self.repeat(node, lanes, loop, rounds - 1)
                enough = max(lanes.here * _STAYING, _FEWEST_TABULATED)
                self.repeat(node, lanes, loop, 1)
                rounds *= 4  # trials that left one table may fit the next, once they have spread
                if finite and lanes.here >= enough:
                    lanes.pack(loop.next_round)
                    if skip_ahead(lanes, finite, partial(self.try_round, finite, loop)):
                        self.round(finite.round, lanes, loop)
                        for name in finite.draws:
                            lanes.variables.pop(name, None)
        _rejoin(lanes, loop.left, loop.after)
        self.loops.pop()

    def repeat(self, node: While, lanes: Lanes, loop: _Loop, rounds: int) -> None:
        while lanes.here and rounds:
            rounds -= 1
            self.run.spend(0)
            going, count = lanes.among(truth(evaluate(node.condition, lanes)))
            if not count:
                _leave(lanes, loop.left, loop.after)
            elif count < lanes.here and going is not None:
                done = ~going if lanes.active is None else lanes.active ^ going
                loop.left.append(lanes.gather(done, lanes.here - count, loop.after))
                lanes.active, lanes.here = going, count
            self.round(node.body, lanes, loop)

    def try_round(
        self, finite: FiniteLoop, loop: _Loop, size: int, variables: dict[str, Vector]
    ) -> Lanes:
        """The lanes that would go round again. Never careful, so that a replay is the same."""
        run = Run(self.run.source, False, self.run.allowance, self.prepared.constants[False])
        scratch, lanes = _Executor(self.prepared, size, run), Lanes(run, size, variables)
        scratch.loops.append(exits := _Loop(loop.line, frozenset(), loop.next_round | {ENTRY}))
        with np.errstate(all="raise", under="ignore"):
            scratch.round(finite.round, lanes, exits)
        self.run.spend(run.lane_steps, run.operations)
        return lanes.gather(lanes.active, lanes.here, exits.next_round)

    def round(self, body: Block, lanes: Lanes, loop: _Loop) -> None:
        self.block(body, lanes, None)
        _rejoin(lanes, loop.skipping, loop.next_round)


def _leave(lanes: Lanes, parked: list[Lanes], names: Names) -> None:
    if lanes.here:
        parked.append(lanes.gather(lanes.active, lanes.here, names))
        lanes.here = 0


def _rejoin(lanes: Lanes, parked: list[Lanes], names: Names) -> None:
    if parked:
        _leave(lanes, parked, names)
        lanes.become(parked)
        parked.clear()
