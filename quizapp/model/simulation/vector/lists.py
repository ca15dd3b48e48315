"""Functions of whole lists, and reading and writing their items."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from quizapp.model.errors import SLICE_RUNS_OFF, ModelError, outside_list, too_few
from quizapp.model.simulation.vector.arithmetic import (
    ELEMENTWISE,
    add,
    as_whole,
    compare,
    divide,
    multiply,
    subtract,
)
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    ONE,
    ZERO,
    Array,
    Exact,
    Real,
    Vector,
    alike,
    fits,
    flags,
    joined,
    narrowest,
    truth,
    whole,
)

# Up to this many bytes a trial, touching every item is quicker than looking one up.
_SHORT = 16


def rows(xs: Vector, which: int | slice) -> Vector:
    return xs.holding(xs.data[which])


def _enough(xs: Vector, function: str, needed: int = 1) -> int:
    if len(xs.data) < needed:
        raise ModelError(too_few(function, needed))
    return len(xs.data)


def _in_pairs(lanes: Lanes, combine: Callable[..., Vector], xs: Vector, start: Vector) -> Vector:
    while (length := len(xs.data)) > 1:
        if length % 2:
            start = combine(lanes, start, rows(xs, -1))
        half = length // 2
        xs = combine(lanes, rows(xs, slice(half)), rows(xs, slice(half, 2 * half)))
    return combine(lanes, start, rows(xs, 0)) if length else start


def _sums(xs: Vector) -> tuple[Vector, np.dtype] | None:
    """The form and dtype of any sum of the items, where NumPy can add them unwatched."""
    if isinstance(xs, Exact):
        low, high = min(xs.low, 0) * len(xs.data), max(xs.high, 0) * len(xs.data)
        if fits(low, high):
            return Exact(xs.data, low, high, xs.scale), narrowest(low, high)
    return (xs, xs.data.dtype) if isinstance(xs, Real) and not xs.tolerance else None


def total(lanes: Lanes, xs: Vector) -> Vector:
    if len(xs.data) and (form := _sums(xs)):
        return form[0].holding(np.add.reduce(xs.data, axis=0, dtype=form[1]))
    return _in_pairs(lanes, add, xs, ZERO)


def running_totals(lanes: Lanes, xs: Vector) -> Vector:
    if form := _sums(xs):
        if xs.data.shape[1] < 300:
            lanes.run.spend(xs.data.size * 3)
            return form[0].holding(xs.data.cumsum(axis=0, dtype=form[1]))
        # With many lanes, row by row is several times as fast as np.cumsum.
        lanes.run.spend(0, len(xs.data) // 2)
        data = xs.data.astype(form[1])
        for place in range(1, len(data)):
            data[place] += data[place - 1]
        return form[0].holding(data)
    sums: list[Vector] = [ZERO]
    for place in range(len(xs.data)):
        lanes.run.spend(xs.data.shape[1])
        sums.append(add(lanes, sums[-1], rows(xs, place)))
    return joined(sums[1:], lanes.run.careful)


def _extreme(name: str, _: Lanes, xs: Vector) -> Vector:
    _enough(xs, name)
    return xs.holding(xs.data.min(axis=0) if name.endswith("min") else xs.data.max(axis=0))


def _places(length: int) -> Array:
    return np.arange(length, dtype=narrowest(0, length))[:, None]


def _place_of_extreme(name: str, lanes: Lanes, xs: Vector) -> Vector:
    hits = compare("==", lanes, xs, _extreme(name, lanes, xs)).data
    last = len(hits) - 1
    return Exact(last - (hits * _places(last + 1)[::-1]).max(axis=0), 0, last)


def ascending(lanes: Lanes, xs: Vector) -> Vector:
    length = len(xs.data)
    lanes.run.spend(xs.data.size * 6)
    if length < 2:
        return xs
    if xs.data.dtype == object or length * xs.data.itemsize > 96:
        # NumPy's fastest sort needs each trial's items side by side, and four bytes or more.
        wide = np.promote_types(xs.data.dtype, np.int32)
        by_trial = np.array(xs.data.T, wide, order="C")
        by_trial.sort()
        return xs.holding(np.array(by_trial.T, xs.data.dtype, order="C"))
    items = list(xs.data)
    for left, right in _sorting_network(length):
        a, b = items[left], items[right]
        items[left], items[right] = np.minimum(a, b), np.maximum(a, b)
    lanes.run.spend(0, length)
    return xs.holding(np.array(items))


@cache
def _sorting_network(length: int) -> list[tuple[int, int]]:
    """Batcher's odd-even merge sort: the pairs of places to put in order, in turn."""
    powers = [2**exponent for exponent in range((length - 1).bit_length())]
    return [
        (left, left + gap)
        for run in powers
        for gap in reversed(powers)
        if gap <= run
        for start in range(gap % run, length - gap, 2 * gap)
        for left in range(start, min(start + gap, length - gap))
        if left // (2 * run) == (left + gap) // (2 * run)
    ]


def mean(lanes: Lanes, xs: Vector) -> Vector:
    return divide(lanes, total(lanes, xs), whole(_enough(xs, "mean")))


def median(lanes: Lanes, xs: Vector) -> Vector:
    length = _enough(xs, "median")
    return mean(lanes, rows(ascending(lanes, xs), slice((length - 1) // 2, length // 2 + 1)))


def variance(lanes: Lanes, xs: Vector, ddof: Exact, name: str = "var") -> Vector:
    length = _enough(xs, name, ddof.low + 1)
    gaps = subtract(lanes, xs, mean(lanes, xs))
    return divide(lanes, total(lanes, multiply(lanes, gaps, gaps)), whole(length - ddof.low))


def distinct(lanes: Lanes, xs: Vector) -> Vector:
    length = len(xs.data)
    if length < 2:
        return whole(length)
    if isinstance(xs, Exact) and length * xs.data.itemsize <= 128:
        repeats = np.zeros(xs.data.shape, np.bool_)
        for gap in range(1, length):
            repeats[gap:] |= xs.data[gap:] == xs.data[:-gap]
        lanes.run.spend(xs.data.nbytes * length / 30, length)
        return total(lanes, flags(~repeats))
    ordered = ascending(lanes, xs)
    steps = compare("!=", lanes, rows(ordered, slice(1, None)), rows(ordered, slice(-1)))
    return add(lanes, ONE, total(lanes, steps))


def position(lanes: Lanes, index: Vector, length: int) -> Exact:
    """An index checked, and counted from the start."""
    place = as_whole(lanes, index, "an index")
    if place.low < 0 or place.high >= length:
        place.tighten()
    if place.low >= 0 and place.high < length:
        return place
    data = place.data.astype(np.promote_types(place.data.dtype, narrowest(0, length)))
    outside = (data < -length) | (data >= length)
    if (bad := lanes.first_bad(outside, data)) is not None:
        raise ModelError(outside_list(bad, length))
    data += (data < 0) * data.dtype.type(length)
    return Exact(data * ~outside, 0, length - 1)


def _flat(places: Array, width: int) -> Array:
    flat: Array = np.multiply(places, width, dtype=np.intp)
    flat += np.arange(width)
    return flat


def items_at(lanes: Lanes, xs: Vector, places: Array) -> Vector:
    """The item at each of `places`, which are sound, and may be a list."""
    data = xs.data
    if places.shape[-1] == 1:
        return xs.holding(data[places[..., 0]])
    if type(xs) is Exact and places.ndim == 1 and len(data) * data.itemsize <= _SHORT:
        hits = (places == _places(len(data))).view(np.int8)
        return xs.holding(np.add.reduce(hits * data, axis=0, dtype=data.dtype))
    lanes.run.spend(places.size * 3)
    flat = places if data.shape[1] == 1 else _flat(places, data.shape[1])
    return xs.holding(data.take(flat, mode="wrap"))


def window(lanes: Lanes, xs: Vector, start: Vector, step: int, length: int) -> Vector:
    first, size = as_whole(lanes, start, "the start of a slice"), len(xs.data)
    if not length:
        return rows(xs, slice(0))
    data = first.data.astype(np.int64)
    last = data + (length - 1) * step
    outside = (data < -size) | (last >= np.where(data < 0, -1, size))
    lanes.forbid(outside, SLICE_RUNS_OFF)
    data = (data + size * (data < 0)) * ~outside
    if data.size == 1:
        return rows(rows(xs, slice(int(data[0]), None, step)), slice(length))
    return items_at(lanes, xs, data + step * np.arange(length)[:, None])


def set_item(lanes: Lanes, name: str, index: Vector, value: Vector, *, shared: bool) -> None:
    xs = lanes.read(name)
    length = len(xs.data)
    places = position(lanes, index, length).data
    active = lanes.active if shared else None
    if places.size > 1 and length * xs.data.itemsize <= _SHORT:
        hits = places == _places(length)
        lanes.variables[name] = lanes.select(hits if active is None else hits & active, value, xs)
        return
    if active is not None:
        value = lanes.select(active, value, items_at(lanes, xs, places))
    (data, new), form = alike((xs, value), lanes.run.careful)
    width = max(data.shape[1], places.size, new.size)
    if name not in lanes.owned or data.shape[1] < width or not data.flags.c_contiguous:
        data = np.array(np.broadcast_to(data, (length, width)), order="C")
        lanes.run.spend(data.nbytes / 8)
    if places.size == 1:
        data[places[0]] = new
    else:
        data.reshape(-1)[_flat(places, width)] = new
    lanes.run.spend(width * 3, 3)
    lanes.variables[name] = form.holding(data)
    lanes.owned.add(name)


OF_LISTS: dict[str, Callable[..., Vector]] = {
    "sum": total,
    "prod": lambda lanes, xs: _in_pairs(lanes, multiply, xs, ONE),
    "any": lambda _, xs: flags(np.logical_or.reduce(truth(xs))),
    "all": lambda _, xs: flags(np.logical_and.reduce(truth(xs))),
    "len": lambda _, xs: whole(len(xs.data)),
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "argmin": partial(_place_of_extreme, "argmin"),
    "argmax": partial(_place_of_extreme, "argmax"),
    "mean": mean,
    "median": median,
    "var": variance,
    "std": lambda lanes, xs, ddof: ELEMENTWISE["sqrt"](lanes, variance(lanes, xs, ddof, "std")),
    "distinct": distinct,
    "count": lambda lanes, xs, value: total(lanes, compare("==", lanes, xs, value)),
    "sorted": ascending,
    "cumsum": running_totals,
    "diff": lambda lanes, xs: subtract(lanes, rows(xs, slice(1, None)), rows(xs, slice(-1))),
    "join": lambda lanes, a, b: joined((a, b), lanes.run.careful),
    "repeat": lambda _, xs, counts: xs.holding(xs.data.repeat(counts.data[:, 0], axis=0)),
}
