"""Runs a batch of trials in step, as groups that share one stack and differ only in their columns.

A group splits where its trials part ways, and groups of the same shape merge where their ways meet.
The group that is furthest behind runs first. One that is too small finishes a trial at a time.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_TRIAL_STEPS
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import (
    PC,
    Code,
    Returned,
    Stack,
    Stop,
    advance,
    line_of,
    pending,
    resume,
)
from quizapp.model.machine.runtime.operators import OPERATORS
from quizapp.model.machine.runtime.snapshots import Snapshot, Snapshots
from quizapp.model.machine.runtime.trials import outcomes_of
from quizapp.model.machine.runtime.values import Drawn, Replace
from quizapp.model.machine.sampling.columns import LIFTED, Column, Columns, Holds, Split
from quizapp.model.machine.sampling.kernels import combinations, kernels
from quizapp.model.simulation.vector import bits, draws
from quizapp.model.simulation.vector.lanes import Run
from quizapp.model.simulation.vector.values import Array, Exact, from_constant, joined
from quizapp.solver.numbers import Budget, FormulaError

# In the vector engine's steps, of about two nanoseconds.
MACHINE_STEP = 35
_PER_VALUE_SAVED = 400
_PER_GROUP = 10_000
_FEWEST_LANES = 24
_LARGEST_DECK = 10_000


class _Group(NamedTuple):
    snapshot: Snapshot
    holes: Sequence[Any]
    size: int
    # Whether it stopped at a draw: with the request still to answer, or with the places drawn.
    has_request: bool = False


class Lockstep:
    def __init__(
        self,
        code: Code,
        report: str,
        run: Run,
        budget: Budget,
        finish: Callable[[Stack, Request | None], None],
        record: Callable[[Sequence[Any], int], None],
    ) -> None:
        """`finish` runs one trial to its end. `record` is given a group's outcomes and its size."""
        self.report, self.budget, self.finish, self.record = report, budget, finish, record
        self.columns = Columns(code, run, kernels)
        self.snapshots = Snapshots({*LIFTED, Column}, self.columns.label)
        self.ready: list[_Group] = []  # just split, and not to be merged until they have moved on
        self.waiting: dict[tuple[int, ...], dict[Snapshot, list[_Group]]] = {}

    @property
    def steps(self) -> float:
        """The work done in step. Past the run's allowance, all trials finish one at a time."""
        return self.columns.run.steps

    def run(self, trials: int) -> None:
        self.ready.append(_Group(*self.snapshots.save(self.columns.code.start()), trials))
        with np.errstate(all="raise", under="ignore"):
            while self.ready or self.waiting:
                if not self.ready:
                    self.merge(self.waiting.pop(min(self.waiting)))
                group = self.ready.pop()
                is_too_small = group.size < _FEWEST_LANES and not (self.ready and group.size > 3)
                if is_too_small or self.steps > self.columns.run.allowance:
                    self.finish_singly(group)
                else:
                    self.advance(group)

    def advance(self, group: _Group) -> None:
        stack, run = self.snapshots.restore(group.snapshot, group.holes), self.columns.run
        self.columns.size, is_waiting = group.size, group.has_request
        try:
            while self.steps <= run.allowance:
                self.budget.left = MAX_TRIAL_STEPS
                if is_waiting:
                    self.answer(stack)
                is_waiting = False
                stop = advance(stack, self.budget, to_join=bool(self.ready or self.waiting))
                run.lane_steps += (MAX_TRIAL_STEPS - self.budget.left + 20) * MACHINE_STEP
                is_waiting = type(stop) is Request
                if type(stop) is Returned:
                    return self.record(outcomes_of(stop, self.report, stack), group.size)
                if stop is Stop.DISCARDED:
                    return self.record((), group.size)
                if stop is Stop.AT_JOIN and (self.ready or min(self.waiting) <= _position(stack)):
                    parked = self.saved(stack, group.size, False)
                    shapes = self.waiting.setdefault(_position(stack), defaultdict(list))
                    return shapes[parked.snapshot].append(parked)
            return self.finish_singly(self.saved(stack, group.size, is_waiting))
        except Split as split:
            return self.split(self.saved(stack, group.size, is_waiting), split.keys)
        except Replace as replace:
            run.lane_steps += _PER_GROUP
            changed = _Group(*self.snapshots.save(stack, replace.replaced), group.size)
            return self.advance_replaced(changed, self.saved(stack, group.size, False))
        except FormulaError as error:
            raise ModelError(str(error), line_of(stack, pending=is_waiting)) from None

    def advance_replaced(self, changed: _Group, group: _Group) -> None:
        if changed.snapshot == group.snapshot:  # it was held by no variable
            return self.finish_singly(group)
        return self.ready.append(changed)

    def saved(self, stack: Stack, size: int, has_request: bool) -> _Group:
        self.snapshots.work = 0
        group = _Group(*self.snapshots.save(stack), size, has_request)
        self.columns.run.lane_steps += _PER_GROUP + self.snapshots.work * _PER_VALUE_SAVED
        return group

    def answer(self, stack: Stack) -> None:
        """Draws for the group. What is drawn is kept, since picking the items may split it."""
        request: Any = pending(stack)
        if type(request) is Request:
            request = request.population, self.drawn(request), request.size
            resume(stack, request)
        resume(stack, _delivered(*request))

    def drawn(self, request: Request) -> list[Any]:
        name, args, size, population, _ = request
        columns, count = self.columns, 1 if size is None else size
        if not count:
            return []
        with columns.lanes() as lanes:
            if population is None:
                values = [
                    joined([*map(columns.vector, x)], False)
                    if type(x) is tuple
                    else columns.vector(x)
                    for x in args
                ]
                table = draws.draw(lanes, name, draws.checked(lanes, name, values), count)
            elif args:
                places = from_constant(tuple(range(len(args))), False)
                values = [places, joined([*map(columns.vector, args)], False)]
                table = draws.draw(lanes, name, draws.checked(lanes, name, values), count)
            else:
                length, source = len(population), lanes.run.source
                lanes.run.spend(lanes.size * count * 6, 3)
                if name == "choice":
                    table = Exact(
                        source.draw(bits.below, (count, lanes.size), length), 0, length - 1
                    )
                elif length <= _LARGEST_DECK or count < 50:
                    table = Exact(bits.deal(source, lanes.size, length, count), 0, length - 1)
                else:
                    raise Split(columns, None)
            holds = (
                Holds.FLAGS
                if name == "flip"
                else Holds.WHOLE_NUMBERS
                if type(table) is Exact
                else Holds.DECIMALS
            )
            return [columns.column(table.holding(row), holds) for row in table.data]

    def split(self, group: _Group, keys: Array | None) -> None:
        if keys is None:
            return self.finish_singly(group)
        if keys.dtype == np.bool_:
            parts = [keys.nonzero()[0], (~keys).nonzero()[0]]
        else:
            examples, places = combinations([keys])
            if len(examples) * _FEWEST_LANES > 4 * group.size:
                return self.finish_singly(group)
            places = places.astype(np.min_scalar_type(len(examples)))
            parts = np.split(places.argsort(kind="stable"), np.bincount(places).cumsum()[:-1])
        if min(map(len, parts)) in (0, group.size):
            return self.finish_singly(group)
        distinct = {id(hole): hole for hole in group.holes if type(hole) is Column}
        cost = (len(distinct) + 2) * (group.size + 800 * len(parts))
        self.columns.run.lane_steps += cost + len(parts) * (_PER_GROUP + 100 * len(group.holes))
        for lanes in parts:
            taken = {key: self.taken(column, lanes, keys) for key, column in distinct.items()}
            holes = [taken.get(id(hole), hole) for hole in group.holes]
            self.ready.append(_Group(group.snapshot, holes, len(lanes), group.has_request))
        return None

    def taken(self, column: Column, lanes: Array, keys: Array) -> Any:
        vector = column.vector
        if vector.data is keys or len(lanes) == 1:
            return self.columns.values(vector.holding(vector.data[lanes[:1]]), column.holds)[0]
        return Column(vector.holding(vector.data.take(lanes)), column.holds, self.columns)

    def merge(self, shapes: dict[Snapshot, list[_Group]]) -> None:
        for snapshot, groups in shapes.items():
            sizes = [group.size for group in groups]
            try:
                rows = zip(*(group.holes for group in groups), strict=True)
                holes = (
                    [self.columns.pooled(row, sizes) for row in rows]
                    if groups[1:]
                    else groups[0].holes
                )
                self.ready.append(_Group(snapshot, holes, sum(sizes)))
            except Split:
                self.ready += groups

    def finish_singly(self, group: _Group) -> None:
        rows = [
            self.columns.values(hole.vector, hole.holds)
            if type(hole) is Column
            else [hole] * group.size
            for hole in group.holes
        ]
        for holes in zip(*rows, strict=True) if rows else [()] * group.size:
            stack = self.snapshots.restore(group.snapshot, holes, is_single=True)
            self.budget.left = MAX_TRIAL_STEPS
            request: Any = pending(stack) if group.has_request else None
            if type(request) is Request:
                self.finish(stack, request)
                continue
            if group.has_request:
                resume(stack, _delivered(*request))
            self.finish(stack, None)


def _delivered(population: Any, drawn: list[Any], size: int | None) -> Any:
    values = drawn if population is None else [OPERATORS["[]"](population, x) for x in drawn]
    return values[0] if size is None else Drawn(values)


def _position(stack: Stack) -> tuple[int, ...]:
    """Smaller for a trial that is further behind. A call in progress is behind its return."""
    return (*(2 * frame[PC] - 1 for frame in stack[:-1]), 2 * stack[-1][PC])
