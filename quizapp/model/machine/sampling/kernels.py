"""Built-ins on columns. Each gives NotImplemented where the group must split instead."""

import math
from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from quizapp.model.language import FUNCTIONS
from quizapp.model.machine.runtime.iteration import is_repeatable
from quizapp.model.machine.runtime.library import builtin_named
from quizapp.model.machine.runtime.operators import ARITHMETIC, COMPARISONS, OPERATORS, item_by_item
from quizapp.model.machine.runtime.values import (
    LISTS,
    SEQUENCES,
    SETS,
    Array,
    Builtin,
    Drawn,
    Replace,
    StandIn,
)
from quizapp.model.machine.sampling.columns import (
    Column,
    Columns,
    Holds,
    Split,
    holds_of,
    is_numeric,
)
from quizapp.model.machine.sampling.members import (
    MOST_MEMBERS,
    Members,
    is_hashable,
    is_plain,
    members_of,
)
from quizapp.model.simulation.vector import values as vectors
from quizapp.model.simulation.vector.evaluate import IMPLEMENTATIONS
from quizapp.model.simulation.vector.values import Exact, joined
from quizapp.model.tree import Scalar

_OF_LISTS = {
    *("min", "max", "sorted", "any", "all", "mean", "median", "var", "std", "distinct"),
    *("argmin", "argmax", "cumsum", "diff"),
}
_MOST_COMBINATIONS = 2**16
_STEPS_PER_CALL = 1_000
_MOST_ITEMS_SET = 400
_SHORT_RANGE = 20


def kernels(owner: Columns, builtin: Builtin, args: tuple[Any, ...]) -> Any:
    name, result = builtin.name, NotImplemented
    if any(type(arg) is Members for arg in args):
        return NotImplemented
    if all(map(is_numeric, args)):
        result = _of_numbers(owner, name.removeprefix("each "), args)
    elif name == "is None":
        return False
    elif (
        name == ".add"
        and type(args[0]) is set
        and len(args[0]) < MOST_MEMBERS
        and is_hashable(args[-1])
    ):
        raise Replace(members_of(args[0]), args[0])
    elif name == "in" and type(args[0]) in SETS and type(args[1]) is tuple and len(args[0]) < 20:
        return members_of(args[0]).has(args[1])
    elif type(args[0]) in SEQUENCES:
        result = _of_a_list(owner, name, *args)
    if result is NotImplemented and len(args) == 2:
        result = _of_any_two(owner, builtin, *args)
    return _tabulated(owner, builtin, args) if result is NotImplemented else result


def _call(owner: Columns, name: str, holds: Holds, *args: Any) -> Any:
    with owner.lanes() as lanes:
        return owner.column(IMPLEMENTATIONS[name](lanes, *map(owner.vector, args)), holds)


def _result_holds(name: str, args: Sequence[Any]) -> Holds:
    function, found = FUNCTIONS[name], {*map(holds_of, args)}
    if function.least >= Scalar.RATIONAL and name != "**":
        return Holds.DECIMALS
    if not function.widens and name != "//":
        return Holds.FLAGS if function.least is Scalar.BOOL else Holds.WHOLE_NUMBERS
    return next((x for x in (Holds.DECIMALS, Holds.ANY_NUMBERS) if x in found), Holds.WHOLE_NUMBERS)


def _of_numbers(owner: Columns, name: str, args: tuple[Any, ...]) -> Any:
    first, found = args[0], {*map(holds_of, args)}
    if name == "^" and Holds.FLAGS not in found:
        name = "**"
    finite = [x for x in args if type(x) is not float or math.isfinite(x)]
    if len(finite) == 1 < len(args) and name in ("min", "max", *COMPARISONS):
        result = (OPERATORS.get(name) or builtin_named(name))(
            *(0 if x is finite[0] else x for x in args)
        )
        return finite[0] if type(result) is int else result
    match name, len(args):
        case "is None", 1:
            return False
        case "bool", 1:
            return OPERATORS["!="](first, 0)
        case "float", 1:
            return Column(first.vector, Holds.DECIMALS, owner)
        case "int", 1 if first.vector.data.min() >= 0:
            return _call(owner, "floor", Holds.WHOLE_NUMBERS, first)
        case "&" | "|", 2 if found == {Holds.FLAGS}:
            return _call(owner, "min of two" if name == "&" else "max of two", Holds.FLAGS, *args)
        case "min" | "max", count if count > 1 and (holds := owner.shared(args)):
            return reduce(lambda a, b: _call(owner, f"{name} of two", holds, a, b), args)
        case "round" | "log", 2:
            return builtin_named(name).function(*args)
    function = FUNCTIONS.get(name)
    if function and function.elementwise and len(args) == len(function.parameters):
        return _call(owner, name, _result_holds(name, args), *args)
    is_continuous = any(type(x) is Column and type(x.vector) is not Exact for x in args)
    if (
        function
        and function.elementwise
        and is_continuous
        and not function.parameters
        and len(args) == 1
    ):
        return _call(owner, name, _result_holds(name, args), *args)
    return NotImplemented


def _of_a_list(owner: Columns, name: str, items: Any, *more: Any) -> Any:
    match name, more:
        case "set", [] if len(items) < MOST_MEMBERS and all(map(is_hashable, items)):
            return members_of(items)
        case "distinct", [] if not owner.shared(items) and all(map(is_hashable, items)):
            return builtin_named("len")(members_of(items))
        case "in", [item] if type(item) is tuple or not all(map(is_plain, items)):
            return builtin_named("any")([_equal(owner, x, item) for x in items])
        case ".count" | "count", [item]:
            return builtin_named("sum")([_equal(owner, x, item) for x in items])
        case "[]=", [Column() as index, value] if type(items) in LISTS:
            return _set_item(owner, items, index, value)
    holds = owner.shared(items) if name in _OF_LISTS and len(items) else None
    if holds is None or (holds is Holds.WORDS and name != "distinct"):
        return NotImplemented
    is_reversed = name == "sorted" and bool(more and more[0])
    if name in ("var", "std"):
        more = more or (0,)
    elif more and name != "sorted":
        return NotImplemented
    if name not in ("min", "max", "sorted"):
        holds = _result_holds(name, items)
    with owner.lanes() as lanes:
        table = joined([*map(owner.vector, items)], careful=False)
        lanes.run.spend(table.data.nbytes / 4, len(items) // 2)
        result = IMPLEMENTATIONS[name](lanes, table, *map(owner.vector, more * (name != "sorted")))
        if result.data.ndim == 1:
            return owner.column(result, holds)
        rows = [owner.column(result.holding(row), holds) for row in result.data]
    if name != "sorted":
        return Array(rows) if type(items) is Array else Drawn(rows)
    return (type(items) if type(items) in LISTS else list)(rows[:: -1 if is_reversed else 1])


def _of_any_two(owner: Columns, builtin: Builtin, a: Any, b: Any) -> Any:
    name, types = builtin.name, {type(a), type(b)}
    if name in ("==", "!=") and Array not in types and types != {Drawn, Column}:
        same = _equal(owner, a, b)
        return same if name == "==" else OPERATORS["not"](same)
    items, other = (a, b) if type(a) in SEQUENCES else (b, a)
    if type(items) in SEQUENCES and type(other) is Column and other.is_number:
        may_repeat = name == "*" and type(items) is not Array and other.holds is not Holds.DECIMALS
        symbol = name.removeprefix("each ")
        is_whole = name in ("==", "!=") and type(items) is not Array
        if symbol in (*ARITHMETIC, *COMPARISONS) and not may_repeat and not is_whole:
            return item_by_item(OPERATORS[symbol], a, b)
    if name == "[]" and type(a) is range and len(a) > _SHORT_RANGE and _are_places(b, len(a)):
        return OPERATORS["+"](OPERATORS["*"](b, a.step), a.start)
    return NotImplemented


def _equal(owner: Columns, a: Any, b: Any) -> Any:
    if Column in (type(a), type(b)):
        if not (is_numeric(a) and is_numeric(b)) and {holds_of(a), holds_of(b)} != {Holds.WORDS}:
            return False
        return _call(owner, "==", Holds.FLAGS, a, b)
    if type(a) not in SEQUENCES or type(b) not in SEQUENCES:
        return OPERATORS["=="].function(a, b)
    if len(a) != len(b) or (type(a) is tuple) != (type(b) is tuple):
        return False
    return builtin_named("all")([_equal(owner, x, y) for x, y in zip(a, b, strict=True)])


def _are_places(index: Column, length: int) -> bool:
    is_whole = index.is_number and type(index.vector) is Exact and index.vector.scale == 1
    return bool(is_whole and 0 <= index.vector.data.min() <= index.vector.data.max() < length)


def _set_item(owner: Columns, items: list[Any], index: Column, value: Any) -> Any:
    if not _are_places(index, len(items)):
        return NotImplemented
    places = index.vector.data
    low, high = int(places.min()), int(places.max())
    if high - low > _MOST_ITEMS_SET or not owner.shared([value, *items[low : high + 1]]):
        return NotImplemented
    items[low : high + 1] = [
        owner.picked((items[i], value), places == i) for i in range(low, high + 1)
    ]
    return None


def _tabulated(owner: Columns, builtin: Builtin, args: tuple[Any, ...]) -> Any:
    """Calls the built-in once for each combination of the columns' values that occurs."""
    columns = [arg for arg in args if isinstance(arg, StandIn)]
    are_discrete = all(type(x) is Column and type(x.vector) is Exact for x in columns)
    if not (columns and are_discrete and is_repeatable(builtin, args)):
        return NotImplemented
    examples, places = combinations([column.vector.data for column in columns])  # type: ignore[attr-defined]
    if len(examples) > max(owner.size // 4, 64):
        raise Split(owner, None)
    with owner.lanes():
        owner.run.spend(4 * owner.size + _STEPS_PER_CALL * len(examples), 4)
    rows = [
        owner.values(vectors.take(arg.vector, examples), arg.holds)
        if type(arg) is Column
        else [arg] * len(examples)
        for arg in args
    ]
    return owner.picked([builtin(*row) for row in zip(*rows, strict=True)], places)


def combinations(columns: list[vectors.Array]) -> tuple[vectors.Array, vectors.Array]:
    """A lane for each different combination of whole numbers, and the place of each lane's."""
    keys, count = np.zeros(1, np.intp), 1
    for data in columns:
        low, high = int(data.min()), int(data.max())
        if count * (high - low + 1) > _MOST_COMBINATIONS:
            table = columns[0] if len(columns) == 1 else np.stack(columns, axis=1)
            _, examples, places = np.unique(table, return_index=True, return_inverse=True, axis=0)
            return examples, places.reshape(-1)
        keys = keys * (high - low + 1) + np.subtract(data, low, dtype=np.intp)
        count *= high - low + 1
    lane_of = np.full(count, -1, np.intp)
    lane_of[keys] = np.arange(keys.size)
    occurs = lane_of >= 0
    return lane_of[occurs], keys if occurs.all() else (np.cumsum(occurs) - 1).take(keys)
