"""The functions that a model may call: Python's everyday ones, and then quizapp's own."""

import math
from collections import Counter, deque
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial, reduce
from operator import itemgetter
from typing import Any

from quizapp.model.errors import AMBIGUOUS
from quizapp.model.language import BUILT_IN, FUNCTIONS
from quizapp.model.machine.runtime.iteration import Cursor, items_of, length_of
from quizapp.model.machine.runtime.iterators import ITERATORS, range_of
from quizapp.model.machine.runtime.methods import METHODS, keys_of, pairs_of
from quizapp.model.machine.runtime.operators import (
    OPERATORS,
    ROUNDING,
    as_decimal,
    item_by_item,
    snapped,
)
from quizapp.model.machine.runtime.unordered import split_order
from quizapp.model.machine.runtime.values import (
    LISTS,
    NUMBERS,
    SEQUENCES,
    Array,
    Builtin,
    DefaultDict,
    Drawn,
    concrete,
    make_room,
    number,
    sized,
    weigh,
    whole,
)
from quizapp.model.tree import Scalar
from quizapp.solver.library.functions import FUNCTIONS as SOLVER
from quizapp.solver.numbers import FormulaError, spend

_NOTHING: Any = object()
_MOST_WRITTEN_DIGITS = 4_000  # Python refuses a few more
_TOO_LONG_TO_WRITE = f"a number as text may have at most {_MOST_WRITTEN_DIGITS:,} digits"


def _fold(symbol: str, items: Any, start: Any) -> Any:
    items = items_of(items, any_order=True)
    if symbol == "+" and type(start) is int and {*map(type, items)} <= {int, bool}:
        return sum(items, start)
    spend(8 * len(items))
    return reduce(OPERATORS[symbol], items, start)


def _extreme(name: str, *args: Any, default: Any = _NOTHING) -> Any:
    pick = min if name == "min" else max
    lists = [type(arg) for arg in args if type(arg) in SEQUENCES]
    if len(args) == 2 and lists and (len(lists) == 1 or Array in lists):
        return item_by_item(builtin_named(name), *args)
    if len(args) > 1 and Drawn in lists:
        raise FormulaError(AMBIGUOUS["min or max"])
    items = args if len(args) > 1 else items_of(args[0], any_order=True)
    weigh(items)
    if not len(items) and default is _NOTHING:
        raise FormulaError(f"{name}() needs at least one item")
    return pick(items, default=default)


def _extreme_by_key(name: str, pairs: Any, default: Any = _NOTHING) -> Any:
    if not len(pairs):
        return _extreme(name, pairs, default=default)
    weigh([key for key, _ in pairs])
    return (min if name == "min" else max)(pairs, key=itemgetter(0))[1]


def _sorted(items: Any, *, reverse: Any = False, key: Any = None) -> list[Any]:
    listed = items_of(items, any_order=True)
    weigh(listed)
    spend(len(listed) * len(listed).bit_length() // 2)
    result = sorted(listed, key=key, reverse=bool(reverse))
    return type(items)(result) if type(items) in LISTS else result


def _sorted_by_key(pairs: Any, *, reverse: Any = False) -> list[Any]:
    return [item for _, item in _sorted(pairs, key=itemgetter(0), reverse=reverse)]


def _list(items: Any = ()) -> Any:
    contents, in_that_order = split_order(items)
    return in_that_order(list(items_of(contents)))


def _next(cursor: Cursor, default: Any = _NOTHING) -> Any:
    item = next(cursor.rest(), default)
    if item is _NOTHING:
        raise FormulaError("next() found no item")
    return item


def _int(x: Any = 0, base: Any = 10) -> Any:
    if type(x) is str:
        if len(x) > _MOST_WRITTEN_DIGITS:
            raise FormulaError(_TOO_LONG_TO_WRITE)
        return int(x, whole(base, "a base"))
    return int(snapped(number(x)))


def _float(x: Any = 0) -> Any:
    if type(x) is not str:
        return as_decimal(number(x))
    if math.isinf(value := float(x)):
        return value
    return Fraction(repr(value))


def _str(x: Any = "") -> str:
    if type(x) not in (int, bool, str, type(None)):
        raise FormulaError("str() takes only a whole number, text, True, False or None")
    if type(x) is int and x.bit_length() > 3.3 * _MOST_WRITTEN_DIGITS:
        raise FormulaError(_TOO_LONG_TO_WRITE)
    return sized(str(x))


def _round(x: Any, ndigits: Any = None) -> Any:
    if type(x) in SEQUENCES:
        return item_by_item(builtin_named("round"), x, ndigits)
    if ndigits is None:
        return BUILT_IN["round"].meaning(snapped(2 * number(x)) * Fraction(1, 2))
    scale = OPERATORS["**"](10, whole(ndigits, "digits in round()"))
    rounded = OPERATORS["/"](builtin_named("round")(OPERATORS["*"](x, scale)), scale)
    return int(rounded) if type(x) in (int, bool) else rounded


def _log(x: Any, base: Any = None) -> Any:
    def log(y: Any) -> Any:
        return _of_models("log", y) if base is None else builtin_named("log")(y)

    return log(x) if base is None else OPERATORS["/"](log(x), log(base))


def _dict(source: Any = (), /, **named: Any) -> dict[Any, Any]:
    return sized(dict(pairs_of(source), **named))


def _counter(source: Any = (), /, **named: Any) -> Any:
    contents, in_that_order = split_order(source)
    counts: Counter[Any] = Counter()
    for more in (contents, named) if named else (contents,):
        METHODS["update"](counts, more)
    return in_that_order(counts)


def _defaultdict(default: Any, source: Any = ()) -> DefaultDict:
    made = DefaultDict(pairs_of(source))
    made.default = default
    return made


def _deque(items: Any = (), maxlen: Any = None) -> deque[Any]:
    return deque(items_of(items), maxlen if maxlen is None else whole(maxlen, "maxlen"))


def _of_floats(function: Callable[..., Any], *args: Any, **named: Any) -> Any:
    return function(*map(number, args), **{key: number(x) for key, x in named.items()})


def _as_list(value: Any) -> Any:
    return (value,) if type(value) in NUMBERS or type(value) is str else items_of(value)


def _repeat(values: Any, counts: Any) -> Drawn:
    values = _as_list(values)
    counts = [counts] * len(values) if type(counts) in NUMBERS else items_of(counts)
    sizes = [whole(count, "counts in repeat()") for count in counts]
    if min(sizes, default=0) < 0 or len(sizes) != len(values):
        raise FormulaError("repeat() needs a count of 0 or more for each value")
    make_room(sum(sizes))
    return Drawn(value for value, size in zip(values, sizes, strict=True) for _ in range(size))


def _distinct(items: Any) -> Any:
    keys = keys_of(items)
    return len({*keys})


def _of_models(name: str, *args: Any, **named: Any) -> Any:
    """One of the functions that the typed tree has too, on numbers and flat lists of them."""
    function = BUILT_IN[name]
    if function.elementwise and type(args[0]) in SEQUENCES | {range}:
        return item_by_item(builtin_named(name), *args)
    values = []
    for place, parameter in enumerate(function.parameters):
        value = args[place] if place < len(args) else named.pop(parameter.name, parameter.default)
        if parameter.takes_list:
            value = tuple(map(number, items_of(value, any_order=name in ("mean", "median"))))
            spend(8 * len(value))
        values.append(value if parameter.takes_list else number(value))
    if named or len(args) > len(values):
        raise TypeError
    result = function.meaning(*map(snapped, values) if name in ("floor", "ceil") else values)
    if name in ("sin", "cos") and abs(result) <= ROUNDING * abs(values[0]):
        return Fraction(0)
    if type(result) is tuple:
        return (Array if type(args[0]) is Array else Drawn)(map(from_parameter, result))
    is_decimal = function.widens and type(args[0]) in (Fraction, float)
    return (
        as_decimal(result)
        if is_decimal or function.least >= Scalar.RATIONAL
        else from_parameter(result)
    )


def _of_formulas(name: str, *args: Any, **named: Any) -> Any:
    weigh((*args, *named.values()))
    lists = [arg for arg in args if type(arg) in SEQUENCES]
    if lists and not named and name in FUNCTIONS and FUNCTIONS[name].elementwise:
        return item_by_item(builtin_named(name), *args)
    keywords = {key: _as_value(value) for key, value in named.items()}
    return from_parameter(SOLVER[name](*map(_as_value, args), **keywords))


def _as_value(value: Any) -> Any:
    if type(value := concrete(value)) in NUMBERS or type(value) is str:
        return int(value) if type(value) is Fraction and value.denominator == 1 else value
    return tuple(map(_as_value, items_of(value)))


def from_parameter(value: Any) -> Any:
    """A value of a problem or a formula, as the machine holds it."""
    if type(value) is tuple:
        return sized(Drawn(map(from_parameter, value)))
    return float(value) if isinstance(value, float) else value


_PYTHON: dict[str, Callable[..., Any]] = {
    "len": length_of,
    "range": range_of,
    "sum": lambda items, start=0: _fold("+", items, start),
    "prod": lambda items: _fold("*", items, 1),
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "min by key": partial(_extreme_by_key, "min"),
    "max by key": partial(_extreme_by_key, "max"),
    "sorted": _sorted,
    "sorted by key": _sorted_by_key,
    "any": lambda items: any(items_of(items, any_order=True)),
    "all": lambda items: all(items_of(items, any_order=True)),
    "list": _list,
    "tuple": lambda items=(): tuple(items_of(items)),
    "set": lambda items=(): {*keys_of(items)},
    "frozenset": lambda items=(): frozenset(keys_of(items)),
    "dict": _dict,
    "int": _int,
    "float": _float,
    "str": _str,
    "bool": lambda x=False: bool(x),
    "round": _round,
    "log": _log,
    "pow": OPERATORS["**"],
    "divmod": lambda a, b: (OPERATORS["//"](a, b), OPERATORS["%"](a, b)),
    "ord": ord,
    "chr": chr,
    "bin": lambda x: sized(bin(x)),
    "array": lambda items: Array(items_of(items)),
    "zeros": lambda n: _repeat(0, n),
    "join": lambda a, b: sized(Drawn([*_as_list(a), *_as_list(b)])),
    "repeat": _repeat,
    "distinct": _distinct,
    "count": lambda xs, v: METHODS["count"](items_of(xs, any_order=True), v),
    "math.atan2": partial(_of_floats, math.atan2),
    "math.erf": partial(_of_floats, math.erf),
    "math.isclose": partial(_of_floats, math.isclose),
    "math.isqrt": math.isqrt,
    "collections.Counter": _counter,
    "collections.defaultdict": _defaultdict,
    "collections.deque": _deque,
}
MAKES_ITERATOR = frozenset(ITERATORS)
PYTHON_NAMES = frozenset({*_PYTHON, *ITERATORS, "next"})
NAMES = PYTHON_NAMES.union(SOLVER)


@cache
def builtin_named(name: str) -> Builtin:
    """The function with one of the `NAMES`."""
    if name == "next":
        return Builtin(name, _next, mutates=True, inspects=1)
    function = _PYTHON.get(name) or ITERATORS.get(name)
    return Builtin(
        name, function or partial(_of_models if name in BUILT_IN else _of_formulas, name)
    )


def with_keywords(builtin: Builtin, names: tuple[str, ...]) -> Builtin:
    """The built-in, taking its last arguments as these keywords."""

    def call(*args: Any) -> Any:
        named = dict(zip(names, args[-len(names) :], strict=True))
        return builtin.function(*args[: -len(names)], **named)

    # Stand-ins know a built-in by name, and only these leave what they know of it true.
    name = (
        builtin.name
        if names in (("reverse",), ("start",))
        else f"{builtin.name} with {', '.join(names)}"
    )
    return Builtin(name, call, builtin.mutates)
