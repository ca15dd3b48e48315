"""The language's draws, for every lane at once."""

from collections.abc import Callable

import numpy as np

from quizapp.model.errors import ModelError, too_few
from quizapp.model.language import (
    ANY,
    DRAWS,
    NO_WEIGHT,
    Parameter,
    out_of_order,
    outside_domain,
)
from quizapp.model.simulation.vector import bits, counts
from quizapp.model.simulation.vector.arithmetic import add, as_whole, compare, multiply, subtract
from quizapp.model.simulation.vector.bits import Shape
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.lists import items_at, running_totals
from quizapp.model.simulation.vector.normals import normals
from quizapp.model.simulation.vector.values import (
    ONE,
    ROUNDING,
    Array,
    Exact,
    Real,
    Vector,
    boxed,
    extremes,
    flags,
    floats,
    measured,
    narrowest,
    operand,
    truth,
    whole,
)

# Steps for one draw.
_COSTS = {
    "flip": 1,
    "die": 1,
    "randint": 1,
    "choice": 3,
    "shuffle": 6,
    "sample": 4,
    "uniform": 3,
    "normal": 12,
    "exponential": 6,
    "geometric": 12,
    "poisson": 45,
    "binomial": 50,
    "gamma": 25,
    "beta": 55,
}
_MOST_TOSSES = 100  # up to which tossing each coin is quicker than NumPy's binomial
_MANY_LANES = 1_000


def draw(lanes: Lanes, name: str, args: list[Vector], length: int | None) -> Vector:
    """`args` must have been through `checked`."""
    lanes.run.spend(lanes.size * (length or 1) * _COSTS[name], 3)
    return SAMPLERS[name](lanes, (lanes.size,) if length is None else (length, lanes.size), *args)


def checked(lanes: Lanes, name: str, args: list[Vector]) -> list[Vector]:
    """A draw's arguments, made harmless in idle lanes. Raises ModelError if any is out of range."""
    distribution = DRAWS[name]
    for place, parameter in enumerate(distribution.parameters[: len(args)]):
        if parameter.domain is not ANY:
            args[place] = _within(lanes, name, parameter, args[place])
    if distribution.ordered and np.count_nonzero(backwards := truth(compare(">", lanes, *args))):
        lanes.forbid(backwards, out_of_order(name))
        args[1] = lanes.select(backwards, *args)
    return args


def _within(lanes: Lanes, name: str, parameter: Parameter, x: Vector) -> Vector:
    """`x` checked against its domain, and made harmless in idle lanes."""
    domain = parameter.domain
    if domain.whole:
        x = as_whole(lanes, x, f"{parameter.name} in {name}()")
    if isinstance(x, Exact):
        if x.low <= domain.low * x.scale or x.high > domain.high * x.scale:
            x.tighten()  # Bounds are often loose, and this is far quicker than what follows.
        least, most = x.low / x.scale, x.high / x.scale
    else:
        least, most = extremes(x.data) if x.data.size else (1, 1)
    if most <= domain.high and (least > domain.low if domain.above_low else least >= domain.low):
        return x
    bad = truth(compare("<=" if domain.above_low else "<", lanes, x, whole(int(domain.low))))
    if most > domain.high:
        bad = bad | truth(compare(">", lanes, x, whole(int(domain.high))))
    if np.count_nonzero(lanes.matters(bad)):
        raise ModelError(outside_domain(name, parameter, lanes.first_bad(bad, boxed(x).data)))
    x = lanes.select(bad, ONE, x) if np.count_nonzero(bad) else x
    return x if isinstance(x, Exact) else x.holding(x.data.clip(domain.low, domain.high))


def _flip(lanes: Lanes, shape: Shape, p: Vector) -> Vector:
    source = lanes.run.source
    if p.data.shape == (1,):
        return flags(source.draw(bits.coins, shape, float(operand(p))))
    lanes.run.spend(shape[-1] * 3)
    if type(p) is Exact and p.scale < 2**15:
        return flags(source.draw(bits.below, shape, p.scale) < p.data)
    return flags(source.random.random(shape) < floats(p))


def below(lanes: Lanes, shape: Shape, sides: Vector) -> Exact:
    """Whole numbers from 0 to `sides` − 1."""
    sides, source = as_whole(lanes, sides, "the number of sides"), lanes.run.source
    if sides.data.size == 1:
        count = sides.data.item()
        return Exact(source.draw(bits.below, shape, count), 0, count - 1)
    lanes.run.spend(shape[-1] * 4)
    data = sides.data if sides.low > 0 else np.maximum(sides.data, np.ones_like(sides.data))
    if sides.high > 2**26:
        return measured(source.random.integers(0, data, shape))
    return Exact(bits.below_each(source, shape, data), 0, max(sides.high - 1, 0))


def _die(lanes: Lanes, shape: Shape, sides: Vector) -> Vector:
    return add(lanes, below(lanes, shape, sides), ONE)


def _randint(lanes: Lanes, shape: Shape, a: Vector, b: Vector) -> Vector:
    if type(a) is Exact and a.low == a.high == 0:
        return below(lanes, shape, add(lanes, b, ONE))
    return add(lanes, below(lanes, shape, add(lanes, subtract(lanes, b, a), ONE)), a)


def _is_range(items: Array, first: int, gap: int) -> bool:
    evenly = np.arange(first, first + gap * len(items), gap, dtype=np.int64)
    return items.astype(np.int64).tobytes() == evenly.tobytes()


def picked(lanes: Lanes, xs: Vector, places: Array) -> Vector:
    length = len(xs.data)
    if isinstance(xs, Exact) and xs.data.shape[1] == 1 and length > 1:
        first, gap = xs.data.item(0), xs.data.item(1) - xs.data.item(0)
        if xs.scale == 1 and 0 < abs(gap) * length < 2**31 and _is_range(xs.data, first, gap):
            items: Vector = Exact(places, 0, length - 1)
            if gap != 1:
                items = multiply(lanes, items, whole(gap))
            return add(lanes, items, whole(first)) if first else items
    return items_at(lanes, xs, places)


def _choice(lanes: Lanes, shape: Shape, xs: Vector, weights: Vector | None = None) -> Vector:
    length = len(xs.data)
    if not length:
        raise ModelError(too_few("choice"))
    if weights is None:
        return picked(lanes, xs, lanes.run.source.draw(bits.below, shape, length))
    sums = running_totals(lanes, weights if isinstance(weights, Exact) else Real(floats(weights)))
    edges = sums.data if isinstance(sums, Exact) else floats(sums)
    lanes.forbid(edges[-1] == 0, NO_WEIGHT)
    if isinstance(sums, Exact):
        darts = below(lanes, shape, Exact(np.abs(edges[-1]), 0, sums.high)).data
    else:
        darts = lanes.run.random.random(shape) * edges[-1]
    if edges.shape[1] == 1 and length > 200:
        lanes.run.spend(darts.size * 50)
        return picked(lanes, xs, np.searchsorted(edges[:-1, 0], darts, side="right"))
    lanes.run.spend(darts.nbytes * length / 16, length // 2)
    places = np.zeros(shape, narrowest(0, length))
    for edge in edges[:-1]:
        places += (darts >= edge).view(np.int8)
    return picked(lanes, xs, places)


def _deal(lanes: Lanes, shape: Shape, xs: Vector, *_: Vector) -> Vector:
    lanes.run.spend(0, min(shape[0], 200) * 3)
    return picked(lanes, xs, bits.deal(lanes.run.source, lanes.size, len(xs.data), shape[0]))


def _stretched(standard: Array, start: Array | float, width: Array | float, by: Vector) -> Real:
    """`by` sets the width. If that is continuous then so is the result, and no width is 0."""
    if not isinstance(width, float) or width != 1:
        standard *= width
    if not isinstance(start, float) or start != 0:
        standard += start
    if type(by) is Real and not by.tolerance:
        return Real(standard)
    is_spread = width if isinstance(width, float) else width.all()
    return Real(standard, 0.0 if is_spread else ROUNDING)


def _uniform(lanes: Lanes, shape: Shape, a: Vector, b: Vector) -> Vector:
    start, end = operand(a), operand(b)
    width = end if type(start) is float and not start else end - start
    return _stretched(lanes.run.source.random.random(shape), start, width, b)


def _normal(lanes: Lanes, shape: Shape, mu: Vector, sigma: Vector) -> Vector:
    return _stretched(lanes.run.source.draw(normals, shape), operand(mu), operand(sigma), sigma)


def _exponential(lanes: Lanes, shape: Shape, rate: Vector) -> Vector:
    return _stretched(lanes.run.random.standard_exponential(shape), 0.0, 1 / operand(rate), rate)


def _gamma(lanes: Lanes, shape: Shape, order: Vector, rate: Vector) -> Vector:
    standard = lanes.run.random.standard_gamma(operand(order), shape)
    return _stretched(standard, 0.0, 1 / operand(rate), rate)


def _beta(lanes: Lanes, shape: Shape, a: Vector, b: Vector) -> Vector:
    return Real(lanes.run.random.beta(operand(a), operand(b), shape))


def _binomial(lanes: Lanes, shape: Shape, n: Vector, p: Vector) -> Vector:
    source, chance = lanes.run.source, operand(p)
    if n.data.size == 1:
        tosses = n.data.item()
        if isinstance(chance, float):
            return measured(source.draw(counts.binomials, shape, tosses, chance))
        if tosses <= _MOST_TOSSES and lanes.size >= _MANY_LANES:
            return Exact(
                bits.count_heads(source, tosses, np.broadcast_to(chance, shape)), 0, tosses
            )
    return measured(source.random.binomial(n.data, chance, shape))


def _poisson(lanes: Lanes, shape: Shape, rate: Vector) -> Vector:
    if isinstance(mean := operand(rate), float):
        return measured(lanes.run.source.draw(counts.poissons, shape, mean))
    rates = np.broadcast_to(mean, shape).ravel()
    return measured(counts.mixed_poissons(lanes.run.source, rates).reshape(shape))


def _geometric(lanes: Lanes, shape: Shape, p: Vector) -> Vector:
    chance = floats(p)
    lanes.forbid(chance < 1e-16, "p in geometric() must be at least 10^-16")
    with np.errstate(divide="ignore"):
        hazard = -np.log1p(-np.maximum(chance, 1e-16))
    return add(lanes, measured(lanes.run.random.standard_exponential(shape) / hazard), ONE)


SAMPLERS: dict[str, Callable[..., Vector]] = {
    "flip": _flip,
    "die": _die,
    "randint": _randint,
    "choice": _choice,
    "shuffle": _deal,
    "sample": _deal,
    "uniform": _uniform,
    "normal": _normal,
    "exponential": _exponential,
    "gamma": _gamma,
    "beta": _beta,
    "binomial": _binomial,
    "poisson": _poisson,
    "geometric": _geometric,
}
