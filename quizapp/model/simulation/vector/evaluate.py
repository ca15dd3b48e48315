"""Works out an expression in every active lane."""

from collections.abc import Callable, Iterator
from itertools import count, repeat
from typing import Any

import numpy as np

from quizapp.model.checker.scope import constant_items
from quizapp.model.errors import TOO_LARGE, ModelError, too_few
from quizapp.model.language import DRAWS, FUNCTIONS
from quizapp.model.limits import MAX_RAGGED
from quizapp.model.simulation.vector import draws, lists
from quizapp.model.simulation.vector.arithmetic import (
    ELEMENTWISE,
    PLAIN,
    add,
    as_whole,
    compare,
    in_plain_floats,
)
from quizapp.model.simulation.vector.finite_loops import stand_in
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.library import LIBRARY
from quizapp.model.simulation.vector.values import (
    ONE,
    ZERO,
    Array,
    Boxed,
    Exact,
    Real,
    Vector,
    fits,
    flags,
    from_constant,
    joined,
    measured,
    narrowest,
    pooled,
    take,
    truth,
    whole,
)
from quizapp.model.traversal import free_names
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    IfElse,
    Index,
    Let,
    ListOf,
    Part,
    Range,
    Scalar,
    Slice,
    Var,
    When,
    Yield,
)

RANGE_END = "range end"  # a function that only checks that its argument is whole
STREAMED = ("any", "all", "sum", "len")  # functions that never hold a generator's values as a list


def _range_end(lanes: Lanes, x: Vector) -> Exact:
    return as_whole(lanes, x, "an end of a range")


IMPLEMENTATIONS: dict[str, Callable[..., Vector]] = {
    **LIBRARY,
    **ELEMENTWISE,
    **lists.OF_LISTS,
    RANGE_END: _range_end,
}
_MAKE_NEW_FLOATS = {*PLAIN, "/", "abs", "sqrt", "exp", "log", "sin", "cos"}
_COSTS = {name: function.vector_cost for name, function in FUNCTIONS.items()}


def evaluate(node: Expr, lanes: Lanes) -> Vector:
    return _EVALUATORS[type(node)](node, lanes)


def _const(node: Const, lanes: Lanes) -> Vector:
    run = lanes.run
    value: Vector | None = run.constants.get(id(node))
    if value is None and node.type.scalar is Scalar.OTHER:
        return Boxed(np.fromiter([node.value], object, 1))  # a word or a matrix, as one value
    if value is None:
        value = run.constants[id(node)] = from_constant(node.value, run.careful)
    return value


def _call(node: Call, lanes: Lanes) -> Vector:
    name, first, run = node.function, node.args[0], lanes.run
    if name in PLAIN:
        second = node.args[1]
        a = lanes.read(first.name) if type(first) is Var else _EVALUATORS[type(first)](first, lanes)
        b, result = run.constants.get(id(second)) if type(second) is Const else None, None
        b = b or _EVALUATORS[type(second)](second, lanes)
        if type(a) is Real or type(b) is Real:
            result = in_plain_floats(name, lanes, a, b, _spare(first, a) or _spare(second, b))
        result = result or IMPLEMENTATIONS[name](lanes, a, b)
    elif type(first) is Generator and (name in STREAMED or first.type.ragged):
        if name in ("any", "all"):
            return _search(first, lanes, wanted=name == "any")
        if name in ("sum", "len"):
            return _tally(first.parts, lanes, counting=name == "len")
        others = [evaluate(arg, lanes) for arg in node.args[1:]]
        return _by_length(name, *_packed(first, lanes), others, lanes)
    else:
        a = evaluate(first, lanes)
        result = IMPLEMENTATIONS[name](lanes, a, *map(evaluate, node.args[1:], repeat(lanes)))
    data = a.data
    # NumPy pays for each row of a list as well, which counts when the lanes are few.
    work = result.data.nbytes + data.nbytes + (150 * len(data) if data.ndim == 2 else 0)
    run.spend(work / 16 * _COSTS.get(name, 1))
    if run.careful and isinstance(result, Real):
        lanes.forbid(beyond := ~np.isfinite(result.data), TOO_LARGE)
        return result.holding(np.where(beyond, 1.0, result.data))
    return result


def _spare(node: Expr, value: Vector) -> Real | None:
    """Its value, if that is floats whose memory nothing else can refer to."""
    if type(value) is not Real:
        return None
    if type(node) is Call:
        return value if node.function in _MAKE_NEW_FLOATS else None
    return value if type(node) is Draw and not DRAWS[node.distribution].discrete else None


def _draw(node: Draw, lanes: Lanes) -> Vector:
    if (tabulated := lanes.variables.get(stand_in(node))) is not None:
        return tabulated
    first, known = node.args[0], lanes.run.constants
    if args := known.get(id(node)):
        return draws.draw(lanes, node.distribution, args, node.type.length)
    if type(first) is Generator and first.type.ragged:
        items, lengths = _packed(first, lanes)
        lanes.forbid(lengths == 0, too_few("choice"))
        sides = Exact(np.maximum(lengths, 1), 1, len(items.data))
        return lists.items_at(lanes, items, draws.below(lanes, (lanes.size,), sides).data)
    args = draws.checked(lanes, node.distribution, [*map(evaluate, node.args, repeat(lanes))])
    if {*map(type, node.args)} == {Const}:
        known[id(node)] = args
    return draws.draw(lanes, node.distribution, args, node.type.length)


def _list_of(node: ListOf, lanes: Lanes) -> Vector:
    return _list(lanes, [evaluate(item, lanes) for item in node.items])


def _list(lanes: Lanes, items: list[Vector]) -> Vector:
    result = joined(items, lanes.run.careful)
    lanes.run.spend(result.data.nbytes / 8, 1 + len(items) // 2)
    return result


def _index(node: Index, lanes: Lanes) -> Vector:
    items = evaluate(node.items, lanes)
    places = lists.position(lanes, evaluate(node.index, lanes), len(items.data)).data
    lanes.run.spend(places.size)
    if places.size == 1:
        return lists.rows(items, int(places[0]))
    return lists.items_at(lanes, items, places)


def _slice(node: Slice, lanes: Lanes) -> Vector:
    items, start = evaluate(node.items, lanes), evaluate(node.start, lanes)
    lanes.run.spend(0, 4)
    return lists.window(lanes, items, start, node.step, node.type.length or 0)


def _if_else(node: IfElse, lanes: Lanes) -> Vector:
    mask = truth(evaluate(node.condition, lanes))
    then, otherwise = (
        _where(mask, True, node.then, lanes),
        _where(mask, False, node.otherwise, lanes),
    )
    if then is None or otherwise is None:
        return then or otherwise or ZERO
    if mask.size == 1:
        return then if mask[0] else otherwise
    if node.type.scalar is Scalar.BOOL:
        lanes.run.spend(mask.size / 8)
        return flags(_either(mask, truth(then), truth(otherwise)))
    return lanes.select(mask, then, otherwise)


def _either(mask: Array, then: Array, otherwise: Array) -> Array:
    if otherwise.shape == (1,):
        return then | ~mask if otherwise[0] else then & mask
    if then.shape == (1,):
        return otherwise | mask if then[0] else otherwise & ~mask
    return (then & mask) | (otherwise & ~mask)


def _where(mask: Array, holds: bool, node: Expr, lanes: Lanes) -> Vector | None:
    """The value in the lanes where `mask` is `holds`, or None if there are none."""
    if type(node) is Const:
        return _const(node, lanes)
    before = lanes.only(mask if holds else ~mask)
    value = evaluate(node, lanes) if lanes.here else None
    lanes.active, lanes.here = before
    return value


def _let(node: Let, lanes: Lanes) -> Vector:
    lanes.variables[node.name] = evaluate(node.value, lanes)
    return evaluate(node.body, lanes)


def _generator(node: Generator, lanes: Lanes) -> Vector:
    return _list(lanes, list(_Stream(lanes).values(node.parts)))


class _Stream:
    """A generator's values in order. While one is out, the active lanes are those it is for."""

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes
        self.wanted: Array = np.ones(1, np.bool_)  # cleared in lanes that need no more

    def values(self, parts: tuple[Part, ...]) -> Iterator[Vector]:
        lanes = self.lanes
        before = lanes.active, lanes.here
        for part in parts:
            lanes.only(self.wanted)
            if not lanes.here:
                break
            if type(part) is Yield:
                yield evaluate(part.value, lanes)
            elif type(part) is When:
                lanes.only(truth(evaluate(part.condition, lanes)))
                yield from self.values(part.parts)
            elif type(part) is Each:
                for item in self.items(part.over):
                    lanes.variables[part.name] = item
                    yield from self.values(part.parts)
            lanes.active, lanes.here = before
        lanes.active, lanes.here = before

    def items(self, over: Expr | Range) -> Iterator[Vector]:
        """It idles each lane that has no more items, or wants no more."""
        lanes = self.lanes
        if not isinstance(over, Range):
            items = evaluate(over, lanes)
            for place in range(len(items.data)):
                lanes.run.spend(0, 2)
                yield lists.rows(items, place)
        elif (numbers := fixed_range(over)) is not None:
            for number in numbers:
                lanes.run.spend(0, 1)
                if not lanes.among(self.wanted)[1]:
                    return
                yield whole(number)
        else:
            item: Vector
            item, stop, step = _ends_and_step(over, lanes)
            while True:
                lanes.run.spend(item.data.size + stop.data.size, 4)
                going = truth(compare("<" if over.step > 0 else ">", lanes, item, stop))
                lanes.only(going & self.wanted)
                if not lanes.here:
                    return
                yield item
                item = add(lanes, item, step)


def fixed_range(over: Expr | Range) -> range | None:
    """What a loop runs over, if that is the same range of small numbers in every trial."""
    items = constant_items(over)
    return items if type(items) is range and fits(*sorted((items.start, items.stop))) else None


def _ends_and_step(over: Range, lanes: Lanes) -> tuple[Exact, Exact, Vector]:
    start, stop = (_range_end(lanes, evaluate(end, lanes)) for end in (over.start, over.stop))
    return start, stop, from_constant(over.step, lanes.run.careful)


def _search(node: Generator, lanes: Lanes, *, wanted: bool) -> Vector:
    stream = _Stream(lanes)
    for value in stream.values(node.parts):
        found = truth(value) if wanted else ~truth(value)
        stream.wanted = stream.wanted & ~lanes.matters(found)
        lanes.run.spend(found.size / 4, 2)
    return flags(~stream.wanted if wanted else stream.wanted)


def _tally(parts: tuple[Part, ...], lanes: Lanes, *, counting: bool) -> Vector:
    match parts:
        case (Each(name, Range() as over, inner),) if type(over.stop) is not Const:
            return _tally_of_rounds(name, over, inner, lanes, counting=counting)
        case (Yield() as only,) if not counting:
            return evaluate(only.value, lanes)
    result: Vector = ZERO
    everyone = Lanes(lanes.run, lanes.size, {})
    everyone.active, everyone.here = lanes.active, lanes.here
    for value in _Stream(lanes).values(parts):
        term = ONE if counting else value
        if lanes.here < everyone.here and lanes.active is not None:
            term = lanes.select(lanes.active, term, ZERO)
        result = add(everyone, result, term)
        lanes.run.spend(result.data.nbytes / 8)
    return result


def _tally_of_rounds(
    name: str, over: Range, parts: tuple[Part, ...], outer: Lanes, *, counting: bool
) -> Vector:
    """Over a range of random length. Lanes are sorted by it, so those still going are a slice."""
    start, stop, step = _ends_and_step(over, outer)
    run, names, lengths = outer.run, free_names(parts), _lengths(start, stop, over.step)
    lanes = Lanes(run, outer.size, outer.variables | {name: start})
    order = None
    if lengths.size == 1:
        lanes.active, lanes.here = outer.active, outer.here
    else:
        lengths = lengths if outer.active is None else lengths * outer.active
        lengths = lengths.take(order := lengths.argsort(kind="stable"))
        needed = lanes.gather(None, lanes.size, names).variables
        lanes.variables = {key: take(value, order) for key, value in needed.items()}
        run.spend(lanes.size * (6 + len(needed)), 4)
    total: Vector = ZERO
    totals, sizes = [], []
    for rounds in count():
        run.spend(lanes.size, 2)
        if done := int(lengths.searchsorted(lengths.dtype.type(rounds), side="right")):
            if order is None:
                return total
            totals.append(_in_lanes(total, slice(done)))
            sizes.append(done)
            if done == lanes.size:
                break
            going = slice(done, None)
            lengths, total = lengths[going], _in_lanes(total, going)
            variables = {key: _in_lanes(lanes.variables[key], going) for key in needed}
            lanes = Lanes(run, lengths.size, variables)
        total = add(lanes, total, _tally(parts, lanes, counting=counting))
        if name in names:
            lanes.variables[name] = add(lanes, lanes.variables[name], step)
    places = np.empty(outer.size, np.intp)
    places[order] = np.arange(outer.size)
    return take(pooled(totals, sizes, run.careful), places)


def _lengths(start: Exact, stop: Exact, step: int) -> Array:
    """Of ranges, in the narrowest dtype, which is the quickest to sort."""
    most = max(start.high, -start.low) + max(stop.high, -stop.low) + 1
    gaps = np.subtract(start.data, stop.data, dtype=narrowest(0, most), casting="unsafe")
    return measured(np.maximum(-(gaps // max(min(step, most), -most)), 0)).data


def _in_lanes(x: Vector, lanes: slice) -> Vector:
    return x if x.data.shape[-1] == 1 else x.holding(x.data[..., lanes])


def _packed(node: Generator, lanes: Lanes) -> tuple[Vector, Array]:
    """Each lane's values at the top of its column, and how many it has."""
    values: list[Vector] = []
    places = []
    lengths = np.zeros(lanes.size, np.int32)
    for value in _Stream(lanes).values(node.parts):
        if len(values) == MAX_RAGGED:
            raise ModelError(f"a list of varying length may have at most {MAX_RAGGED:,} items")
        values.append(value)
        places.append(lengths)
        lengths = lengths + (1 if lanes.active is None else lanes.active)
    items = _list(lanes, values or [ZERO])
    data = np.array(np.broadcast_to(items.data, (len(items.data), lanes.size)))
    columns = np.arange(lanes.size)
    # A value that a lane skipped is overwritten by its next one.
    for row, place in enumerate(places):
        data[place, columns] = data[row]
    lanes.run.spend(data.size * 6, len(places) * 2)
    return items.holding(data), lengths


def _by_length(
    name: str, items: Vector, lengths: Array, others: list[Vector], lanes: Lanes
) -> Vector:
    """Calls a function on each group of lanes whose lists are equally long."""
    groups, results = [], []
    for length in np.unique(lengths if lanes.active is None else lengths[lanes.active]):
        group = lanes.matters(lengths == length).nonzero()[0]
        args = [take(arg, group) for arg in (lists.rows(items, slice(length)), *others)]
        lanes.run.spend(lanes.size + args[0].data.size * 2, 6)
        results.append(IMPLEMENTATIONS[name](Lanes(lanes.run, group.size, {}), *args))
        groups.append(group)
    order, members = np.zeros(lanes.size, np.intp), np.concatenate(groups)
    order[members] = np.arange(members.size)
    return take(pooled(results, [group.size for group in groups], lanes.run.careful), order)


_EVALUATORS: dict[type, Callable[[Any, Lanes], Vector]] = {
    Const: _const,
    Call: _call,
    Draw: _draw,
    ListOf: _list_of,
    Index: _index,
    Slice: _slice,
    IfElse: _if_else,
    Let: _let,
    Generator: _generator,
    Var: lambda node, lanes: lanes.read(node.name),
}
