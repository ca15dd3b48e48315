"""Takes trials through a loop many rounds at a time, by looking each stretch up in a table.

The engine runs one round on every combination of a state and an outcome of the round's draws, and
that table is composed with itself. Each trial still follows a random path of its own. It stops
before the round in which it would leave the loop or the table, and the engine runs that round.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.simulation.vector import bits
from quizapp.model.simulation.vector.arithmetic import add
from quizapp.model.simulation.vector.counts import GuideTable
from quizapp.model.simulation.vector.draws import picked
from quizapp.model.simulation.vector.finite_loops import ENTRY, FiniteLoop
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    ZERO,
    Array,
    Exact,
    NeedsCare,
    Vector,
    from_constant,
    measured,
    narrowest,
)

# Runs a round on so many lanes with these variables, and gives the lanes that go round again.
TryRound = Callable[[int, dict[str, Vector]], Lanes]

_MOST_ENTRIES = 2**14  # of one round's table; also the largest size of a value in a state
_MOST_COMPOSED = 2**17  # entries, so that the table stays in the cache
_MOST_ROUNDS = 12  # in one look-up, as a round has two outcomes at least
_MOST_EVEN_PATHS, _MOST_UNEVEN_PATHS = 2**_MOST_ROUNDS, 256
_MARGINS = (16, 256)  # rounds' worth of room, tried in turn where states leave the table
_LARGEST_GAIN = 2**40
# Trials that have stopped idle in their lanes until they are this many.
_STOPPED_SHARE, _FEWEST_SET_ASIDE = 0.5, 500


@dataclass
class _Grid:
    """Numbers the states in a box, and with the outcome of a round's draws, the entries."""

    loop: FiniteLoop
    shapes: list[tuple[int, ...]]  # of each variable in one trial
    ranges: list[range]  # of each single value, or item of a list

    @property
    def outcomes(self) -> int:
        return math.prod(len(draw.values) for draw in self.loop.draws.values())

    @property
    def states(self) -> int:
        return math.prod(span.stop - span.start for span in self.ranges)

    @property
    def fits(self) -> bool:
        ends = [abs(end) for span in self.ranges for end in (span.start, span.stop)]
        return max(ends, default=0) <= _MOST_ENTRIES >= self.states * self.outcomes

    def widened(self, reached: list[range], margin: int) -> "_Grid":
        """With room for `margin` steps like those that left it, or for as many as fit."""
        ranges = [
            range(
                span.start - margin * max(span.start - beyond.start, 0),
                span.stop + margin * max(beyond.stop - span.stop, 0),
            )
            for span, beyond in zip(self.ranges, reached, strict=True)
        ]
        wider = replace(self, ranges=ranges)
        return wider if wider.fits else self.widened(reached, margin // 2)

    def numbered(self, rows: list[Array], size: int) -> Array:
        states = np.zeros(size, np.int16)
        for row, span in zip(rows, self.ranges, strict=True):
            states *= len(span)
            states += np.subtract(row, span.start, dtype=np.int16, casting="unsafe")
        return states

    def variables(self, lanes: Lanes, entries: Array) -> dict[str, Vector]:
        def digit(base: int, low: int = 0) -> Array:
            nonlocal entries
            whole, entries = entries, entries // base
            digits: Array = whole - entries * base
            if low:
                digits += low
            return digits.astype(narrowest(low, low + base), copy=False)

        variables = {
            name: picked(lanes, from_constant(values, lanes.run.careful), digit(len(values)))
            for name, (values, _) in reversed(self.loop.draws.items())
        }
        spans = list(self.ranges)
        for name, shape in zip(self.loop.state[::-1], self.shapes[::-1], strict=True):
            own = [spans.pop() for _ in range(math.prod(shape))]
            rows = [digit(len(span), span.start) for span in own]
            low, high = min(span[0] for span in own), max(span[-1] for span in own)
            data = np.array(rows[::-1], narrowest(low, high)).reshape(*shape, -1)
            variables[name] = Exact(data, low, high)
        return variables


class _Table(NamedTuple):
    """For each state, and each path that the draws of some rounds can take."""

    ends: Array  # the state at the end; or, where it stops short, ~ the entry of its next round
    gains: dict[str, Array]  # of each counter, times its scale
    chances: Array  # of each path

    def then(self, later: "_Table") -> "_Table":
        states, stopped = len(self.ends), self.ends < 0
        ends = later.ends.take(self.ends, axis=0, mode="clip")
        ends[stopped] = self.ends[stopped][:, None]
        gains = {}
        for name, gain in self.gains.items():
            more = later.gains[name].take(self.ends, axis=0, mode="clip")
            more[stopped] = 0
            more += gain[..., None]
            gains[name] = more.reshape(states, -1)
        return _Table(
            ends.reshape(states, -1), gains, np.outer(self.chances, later.chances).ravel()
        )


def skip_ahead(lanes: Lanes, loop: FiniteLoop, try_round: TryRound) -> bool:
    """Whether it could. If so, `loop.round` must be run next. All the lanes must be active."""
    is_set = all(
        type(lanes.variables.get(name)) is Exact and "?" + name not in lanes.variables
        for name in (*loop.state, *loop.counters)
    )
    rows = _rows(lanes, loop) if is_set else None
    if rows is None or any(lanes.variables[name].data.min() <= 0 for name in loop.positive):
        return False
    shapes = [lanes.variables[name].data.shape[:-1] for name in loop.state]
    grid, best = _Grid(loop, shapes, _spans(rows)), None
    for margin in (*_MARGINS, 0):
        if not (grid.fits and (found := _one_round(lanes, grid, try_round))):
            break
        table, scales, reached = found
        best = grid, table, scales
        if (wider := grid.widened(reached, margin)) == grid:
            break
        grid = wider
    if best:
        _walk(lanes, best[0].numbered(rows, lanes.size), *best)
    return best is not None


def _rows(lanes: Lanes, loop: FiniteLoop) -> list[Array] | None:
    """Each value and item of the state, or None unless they are a few whole numbers."""
    rows: list[Array] = []
    for name in loop.state:
        value = lanes.variables[name]
        if type(value) is not Exact or value.scale != 1 or not value.data.size:
            return None
        rows.extend(np.atleast_2d(value.data)[:65])
    return rows if len(rows) <= 64 else None


def _spans(rows: list[Array]) -> list[range]:
    return [range(int(row.min()), int(row.max()) + 1) for row in rows]


def _one_round(
    lanes: Lanes, grid: _Grid, try_round: TryRound
) -> tuple[_Table, dict[str, int], list[range]] | None:
    """The table, the counters' scales, and the values that the round reaches."""
    loop, size = grid.loop, grid.states * grid.outcomes
    entries = np.arange(size, dtype=np.int16)
    start = grid.variables(lanes, entries) | dict.fromkeys(loop.counters, ZERO)
    try:
        after = try_round(size, start | {ENTRY: Exact(entries, 0, size)})
    except (ModelError, NeedsCare, FloatingPointError):
        return None  # perhaps in a state that no trial reaches; if one does, the engine says so
    rows = _rows(after, loop) if after.size else None
    if rows is None or [after.variables[x].data.shape[:-1] for x in loop.state] != grid.shapes:
        return None
    inside = np.ones(after.size, np.bool_)
    for row, span in zip(rows, grid.ranges, strict=True):
        inside &= (row >= span.start) & (row < span.stop)
    going, ends = after.variables[ENTRY].data[inside], ~entries
    ends[going] = grid.numbered(rows, after.size)[inside]
    gains, scales = {}, {}
    for name in loop.counters:
        gain = after.variables[name]
        if type(gain) is not Exact or max(gain.high, -gain.low) > _LARGEST_GAIN:
            return None
        dtype = narrowest(gain.low * _MOST_ROUNDS, gain.high * _MOST_ROUNDS)
        gains[name] = np.zeros((grid.states, grid.outcomes), dtype)
        gains[name].reshape(-1)[going] = np.broadcast_to(gain.data, after.size)[inside]
        scales[name] = gain.scale
    weights = (np.array(draw.weights, object) for draw in loop.draws.values())
    shares = ((each / each.sum()).astype(float) for each in weights)
    chances = reduce(np.multiply.outer, shares).ravel()
    return _Table(ends.reshape(grid.states, -1), gains, chances), scales, _spans(rows)


def _composed(one: _Table, most_paths: int) -> _Table:
    table = one
    while len(table.chances) ** 2 <= most_paths:
        table = table.then(table)
    while len(table.chances) * len(one.chances) <= most_paths:
        table = one.then(table)
    return table


def _sampler(
    source: bits.Source, table: _Table, is_even: bool
) -> tuple[int, Callable[[int], Array]]:
    """How many numbers it can give, and a function that draws so many of the table's paths."""
    paths = len(table.chances)
    if not is_even:
        sampler = GuideTable(table.chances).draw
        return paths, lambda count: source.draw(sampler, (count,))
    # A number past the last path takes no rounds, which is quicker than drawing it again.
    share = 2**16 // paths
    return math.ceil(2**16 / share), lambda count: source.raw(count, 2) // share


def _flattened(cells: Array, width: int, padding: Array | int) -> Array:
    """The rows, padded to a width, and then a 0 for the trials that have stopped to look up."""
    flat = np.zeros(len(cells) * width + 1, cells.dtype)
    rows = flat[:-1].reshape(-1, width)
    rows[:, : cells.shape[1]], rows[:, cells.shape[1] :] = cells, padding
    return flat


def _walk(lanes: Lanes, states: Array, grid: _Grid, one: _Table, scales: dict[str, int]) -> None:
    run, is_even = lanes.run, all(len({*draw.weights}) == 1 for draw in grid.loop.draws.values())
    most_paths = min(2 * lanes.size, _MOST_COMPOSED) // grid.states
    table = _composed(one, min(most_paths, _MOST_EVEN_PATHS if is_even else _MOST_UNEVEN_PATHS))
    run.spend(table.ends.size * 4, 40)
    width, draw_paths = _sampler(run.source, table, is_even)
    ends = _flattened(table.ends, width, np.arange(grid.states)[:, None])
    gains = {name: measured(_flattened(gain, width, 0)) for name, gain in table.gains.items()}
    for name in grid.loop.state:
        del lanes.variables[name]
    names, stopped = {*lanes.variables, ENTRY}, []
    # Any trials that are still going at half the allowance are left to the engine, to report.
    while run.steps < run.allowance / 2:
        run.spend(lanes.size * (2 + len(gains)), 4)
        # Read as unsigned, a trial that has stopped is past the table's end, and is clipped to it.
        places = np.multiply(states.view(np.uint16), width, dtype=np.int32)
        places += draw_paths(lanes.size)
        places = places.astype(np.intp)
        for name, gain in gains.items():
            gained = Exact(gain.data.take(places, mode="clip"), gain.low, gain.high, scales[name])
            lanes.variables[name] = add(lanes, lanes.variables[name], gained)
        states &= states >> 15  # only those that have stopped are kept
        states += ends.take(places, mode="clip")
        count = int(np.count_nonzero(done := states < 0))
        if count == lanes.size:
            break
        if count > max(lanes.size * _STOPPED_SHARE, _FEWEST_SET_ASIDE):
            lanes.variables[ENTRY] = Exact(states, -_MOST_ENTRIES, _MOST_ENTRIES)
            stopped.append(lanes.gather(done, count, names))
            lanes.drop(done, count)
            lanes.pack(names)
            states = lanes.variables[ENTRY].data
    else:
        outcomes = GuideTable(one.chances).draw(run.source, lanes.size)
        states = np.where(states < 0, states, ~(states * grid.outcomes + outcomes))
    lanes.variables[ENTRY] = Exact(states, -_MOST_ENTRIES, _MOST_ENTRIES)
    lanes.become([*stopped, lanes.gather(None, lanes.size, names)])
    lanes.variables |= grid.variables(lanes, ~lanes.variables.pop(ENTRY).data)
