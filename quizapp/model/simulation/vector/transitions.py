"""Takes trials through a loop many rounds at a time, by looking each stretch up in a table.

The engine runs one round on every combination of a state and an outcome of the round's draws, and
that table is composed with itself. Each trial still follows a random path of its own. It stops
before the round in which it would leave the loop or the table, and the engine runs that round.

A trial's place is the number of its state. Once it stops, its place is the count of states plus
the number of the entry for its next round, and so lies past the table's end.
"""

import math
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.simulation.vector.arithmetic import add, subtract
from quizapp.model.simulation.vector.counts import GuideTable
from quizapp.model.simulation.vector.draws import picked
from quizapp.model.simulation.vector.finite_loops import ENTRY, FiniteLoop
from quizapp.model.simulation.vector.lanes import Lanes, Run
from quizapp.model.simulation.vector.values import (
    ONE,
    ZERO,
    Array,
    Exact,
    NeedsCare,
    Vector,
    extremes,
    measured,
    narrowest,
)

# Runs a round on so many lanes with these variables, and gives the lanes that go round again.
TryRound = Callable[[int, dict[str, Vector]], Lanes]

_MOST_ENTRIES = 2**14  # of one round's table; also the largest size of a value in a state
_MOST_VALUES = 60  # in a state, as each is an axis of an array
_MOST_COMPOSED = 2**17  # entries, so that the table stays in the cache
_ENTRIES_PER_LANE = 4  # that are worth composing
_MOST_ROUNDS = 12  # in one look-up, as a round has two outcomes at least
_MOST_EVEN_PATHS, _MOST_UNEVEN_PATHS = 2**_MOST_ROUNDS, 256
_MARGIN = 256  # rounds' worth of room, on each side by which states leave the table
_MOST_TRIES = 4
_LARGEST_GAIN, _MOST_LOOK_UPS = 2**40, 2**17  # so that no total overflows
# Trials that have stopped idle in their lanes until they are this many.
_STOPPED_SHARE, _FEWEST_SET_ASIDE = 0.4, 600


class _Grid:
    """Numbers the states in a box, and with the outcome of a round's draws, the entries."""

    def __init__(self, loop: FiniteLoop, shapes: list[tuple[int, ...]], box: list[range]) -> None:
        self.loop = loop
        self.shapes = shapes  # of each variable in one trial
        self.box = box  # the range of each single value, or item of a list
        self.states = math.prod([span.stop - span.start for span in box])
        self.entries = self.states * loop.outcomes

    @property
    def fits(self) -> bool:
        return max([self.entries, *[max(-x.start, x.stop) for x in self.box]]) <= _MOST_ENTRIES

    def cropped(self, first: list[range], reached: list[range]) -> "_Grid":
        """Without the margins that hold no trial at first, and that no round leads to."""
        box = [
            range(max(x.start, min(a.start, b.start)), min(x.stop, max(a.stop, b.stop)))
            for x, a, b in zip(self.box, first, reached, strict=True)
        ]
        return _Grid(self.loop, self.shapes, box)

    def widened(self, first: list[range], reached: list[range], margin: int) -> "_Grid":
        """With room around `first` for `margin` steps like those that left it, or all that fit."""
        box = [
            range(
                min(x.start, a.start - margin * max(x.start - b.start, 0)),
                max(x.stop, a.stop + margin * max(b.stop - x.stop, 0)),
            )
            for x, a, b in zip(self.box, first, reached, strict=True)
        ]
        wider = _Grid(self.loop, self.shapes, box)
        return wider if wider.fits else self.widened(first, reached, margin // 2)

    def numbered(self, rows: list[Array], size: int) -> Array:
        states = np.zeros(size, np.int16)
        for row, span in zip(rows, self.box, strict=True):
            states *= len(span)
            states += row
            if span.start:
                states -= span.start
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
            name: picked(lanes, values, digit(len(chances)))
            for name, (values, chances) in reversed(self.loop.draws.items())
        }
        spans = list(self.box)
        for name, shape in zip(self.loop.state[::-1], self.shapes[::-1], strict=True):
            own = [spans.pop() for _ in range(math.prod(shape))]
            rows = [digit(len(span), span.start) for span in own]
            low, high = min([span[0] for span in own]), max([span[-1] for span in own])
            data = np.array(rows[::-1], narrowest(low, high)) if shape else rows[0]
            variables[name] = Exact(data, low, high)
        return variables


class _Round(NamedTuple):
    """One round from every entry of a grid, and what became of those that go round again."""

    grid: _Grid
    entries: Array
    rows: list[Array]  # of their new states
    reached: list[range]
    gains: list[Exact]  # of each counter

    @property
    def largest_gain(self) -> int:
        return max([0, *[max(gain.high, -gain.low) for gain in self.gains]])


class _Table(NamedTuple):
    """For each state, and each path that the draws of some rounds can take."""

    # By column, state and path: what is added to a trial's place, and then to each counter, times
    # its scale. After the last state comes a row of zeros, for the trials that have stopped.
    moves: Array
    chances: Array  # of each path

    def then(self, later: "_Table") -> "_Table":
        places = self.moves[0] + np.arange(self.moves.shape[1])[:, None]
        moves = later.moves.take(places, axis=1, mode="clip")
        moves += self.moves[..., None]
        chances = self.chances[:, None] * later.chances
        return _Table(moves.reshape(*moves.shape[:2], -1), chances.ravel())

    def repeated(self, rounds: int) -> "_Table":
        if rounds <= 1:
            return self
        half = self.repeated(rounds // 2)
        return self.then(half.then(half)) if rounds % 2 else half.then(half)


def skip_ahead(lanes: Lanes, loop: FiniteLoop, try_round: TryRound) -> bool:
    """Whether it could. If so, `loop.round` must be run next. All the lanes must be active."""
    variables = lanes.variables
    for name in (*loop.state, *loop.counters):
        if type(variables.get(name)) is not Exact or "?" + name in variables:
            return False
    rows = _rows(lanes, loop)
    if rows is None or any(variables[name].data.min() <= 0 for name in loop.positive):
        return False
    first = _Grid(loop, [variables[name].data.shape[:-1] for name in loop.state], _spans(rows))
    found = _tried(lanes, first, try_round) if first.fits else None
    if found is None:
        return False
    margin, grid = _MARGIN, found.grid
    for _ in range(1, _MOST_TRIES):
        wider = grid.widened(first.box, found.reached, margin)
        if wider.box == grid.box:
            break
        if better := _tried(lanes, wider, try_round):
            found, grid = better, wider.cropped(first.box, better.reached)
        else:
            margin //= 16
    starts, table = grid.numbered(rows, lanes.size), _tabulated(found, grid)
    entries, *totals = _walk(lanes.run, starts, table, found.largest_gain)
    for name, gain, total in zip(loop.counters, found.gains, totals, strict=True):
        gained = measured(total)
        gained.scale = gain.scale
        variables[name] = add(lanes, variables[name], gained)
    variables |= grid.variables(lanes, entries.astype(np.int16, copy=False) - grid.states)
    return True


def _rows(lanes: Lanes, loop: FiniteLoop) -> list[Array] | None:
    """Each value and item of the state, or None unless they are a few whole numbers."""
    rows: list[Array] = []
    for name in loop.state:
        value = lanes.variables[name]
        if type(value) is not Exact or value.scale != 1 or not value.data.size:
            return None
        rows.extend(value.data[: _MOST_VALUES + 1] if value.data.ndim == 2 else [value.data])
    return rows if len(rows) <= _MOST_VALUES else None


def _spans(rows: list[Array]) -> list[range]:
    return [range(low, high + 1) for low, high in map(extremes, rows)]


def _tried(lanes: Lanes, grid: _Grid, try_round: TryRound) -> _Round | None:
    loop, entries = grid.loop, np.arange(grid.entries, dtype=np.int16)
    start = grid.variables(lanes, entries) | {ENTRY: Exact(entries, 0, grid.entries)}
    start |= {name: ONE if name in loop.positive else ZERO for name in loop.counters}
    try:
        after = try_round(grid.entries, start)
    except (ModelError, NeedsCare, FloatingPointError):
        return None  # perhaps in a state that no trial reaches; if one does, the engine says so
    rows = _rows(after, loop) if after.size else None
    if rows is None or [after.variables[x].data.shape[:-1] for x in loop.state] != grid.shapes:
        return None
    gains = []
    for name in loop.counters:
        gain = after.variables[name]
        gain = subtract(lanes, gain, ONE) if name in loop.positive else gain
        if type(gain) is not Exact or max(gain.high, -gain.low) > _LARGEST_GAIN:
            return None
        gains.append(gain)
    return _Round(grid, after.variables[ENTRY].data, rows, _spans(rows), gains)


def _tabulated(found: _Round, grid: _Grid) -> _Table:
    """The table of one round within `grid`, which is all or part of the one that was tried."""
    loop, (tried, survivors, rows, reached, gains) = grid.loop, found
    dtype = narrowest(0, max(found.largest_gain * _MOST_ROUNDS, _MOST_ENTRIES))
    going = np.empty((1 + len(gains), survivors.size), dtype)
    going[0] = grid.numbered(rows, survivors.size) + 1  # so that 0 is left to mean stopping
    for column, gain in enumerate(gains, 1):
        going[column] = gain.data
    for row, span, beyond in zip(rows, grid.box, reached, strict=True):
        if beyond.start < span.start or beyond.stop > span.stop:
            going *= (row >= span.start) & (row < span.stop)
    cells = np.zeros((len(going), tried.entries), dtype)
    cells[:, survivors] = going
    pairs = zip(grid.box, tried.box, strict=True)
    within = [slice(span.start - wide.start, span.stop - wide.start) for span, wide in pairs]
    cells = cells.reshape(len(going), *map(len, tried.box), -1)[:, *within]
    moves = np.zeros((len(going), grid.states + 1, loop.outcomes), dtype)
    moves[:, :-1] = cells.reshape(len(going), grid.states, -1)
    ends, entries = moves[0, :-1].reshape(-1), np.arange(grid.entries, dtype=dtype)
    ends[:] = np.where(ends, ends - 1, entries + grid.states) - entries // loop.outcomes
    chances = reduce(np.multiply.outer, [np.array(draw.chances) for draw in loop.draws.values()])
    return _Table(moves, chances.ravel())


def _composed(run: Run, one: _Table, lanes: int) -> tuple[Array, Callable[[int], Array]]:
    """The moves of as many rounds as pay, and a function that draws so many of their paths."""
    low, high = extremes(one.chances)
    most_paths = min(_ENTRIES_PER_LANE * lanes, _MOST_COMPOSED) // one.moves.shape[1]
    most_paths = min(most_paths, _MOST_EVEN_PATHS if low == high else _MOST_UNEVEN_PATHS)
    moves, chances = one.repeated(int(math.log(most_paths + 0.5, len(one.chances))))
    run.spend(moves.size * 2, 25)
    if low < high:
        sampler = GuideTable(chances).draw
        return moves, lambda count: run.source.draw(sampler, (count,))
    share, rest = divmod(2**16, len(chances))
    if rest:  # A number past the last path takes no rounds, which is quicker than drawing it again.
        idle = np.zeros((*moves.shape[:2], math.ceil(rest / share)), moves.dtype)
        moves = np.concatenate((moves, idle), axis=2)
    return moves, lambda count: run.source.raw(count, 2) // share


def _walk(run: Run, starts: Array, one: _Table, largest: int) -> Array:
    """The totals of each column, for trials that go on from these states until they stop."""
    moves, draw_paths = _composed(run, one, starts.size)
    states, width = moves.shape[1] - 1, moves.shape[2]
    moves = moves.reshape(len(moves), -1)
    totals = np.zeros((len(moves), starts.size), moves.dtype)
    totals[0] = starts
    set_aside: list[tuple[Array, Array]] = []  # earlier totals, and which of their lanes went on
    for look_ups in range(1, _MOST_LOOK_UPS):
        size = totals.shape[1]
        run.spend(totals.size + size, 3)
        if (dtype := narrowest(0, look_ups * largest * _MOST_ROUNDS)) > totals.dtype:
            totals = totals.astype(dtype)
        places = np.multiply(totals[0], width, dtype=np.int32, casting="unsafe")
        places += draw_paths(size)
        totals += moves.take(places, axis=1, mode="clip")
        count = int(np.count_nonzero(going := totals[0] < states))
        if not count or run.steps > run.allowance / 2:
            break
        if size - count > max(size * _STOPPED_SHARE, _FEWEST_SET_ASIDE):
            run.spend(size + count * len(totals) * 2, 2)
            set_aside.append((totals, kept := going.nonzero()[0]))
            totals = totals.take(kept, axis=1, mode="wrap")
    if count:  # Any trials that are still going are left to the engine, to report.
        outcomes = GuideTable(one.chances).draw(run.source, totals.shape[1])
        entries = totals[0] * len(one.chances) + outcomes
        totals[0] = np.where(totals[0] < states, states + entries, totals[0])
    for earlier, kept in reversed(set_aside):
        later, totals = totals, earlier.astype(totals.dtype, copy=False)
        for column, ended in zip(totals, later, strict=True):
            column[kept] = ended
    return totals
