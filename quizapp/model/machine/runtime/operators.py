"""Python's operators, on exact numbers and with bounded work."""

import math
import operator
from collections import Counter, deque
from collections.abc import Callable
from copy import deepcopy
from fractions import Fraction
from functools import partial
from typing import Any

from quizapp.model.errors import AMBIGUOUS, EXCLUSIVE_OR, outside_list, unpaired
from quizapp.model.language import FUNCTIONS
from quizapp.model.limits import MAX_LIST
from quizapp.model.machine.runtime.iteration import Cursor, DictView, items_of, length_of
from quizapp.model.machine.runtime.unordered import split_order
from quizapp.model.machine.runtime.values import (
    DICTS,
    LISTS,
    NUMBERS,
    SEQUENCES,
    SETS,
    Array,
    Builtin,
    DefaultDict,
    Drawn,
    Replace,
    StandIn,
    as_key,
    concrete,
    make_room,
    sized,
    weigh,
    whole,
)
from quizapp.solver.numbers import FormulaError, checked, spend
from quizapp.solver.tolerance import Tolerance

ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_NATIVE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ON_SETS = {"+": operator.add, "-": operator.sub, "&": operator.and_, "|": operator.or_}
_WHOLE = (int, bool)
_LISTS_OF_NUMBERS = SEQUENCES | {range}
_NOT_JOINED = NUMBERS | {Drawn, Array}  # to a list by +=
ROUNDING = Tolerance.ONE_TRIAL.value
FRACTION_STEPS = 20


def as_decimal(x: Any) -> Any:
    """A result that Python would give as a float."""
    return float(x) if isinstance(x, float) else Fraction(x)


def snapped(x: Any) -> Any:
    """The whole number that a float differs from only by rounding, or else the number itself."""
    return round(x) if type(x) is float and math.isclose(x, round(x), rel_tol=ROUNDING) else x


def _on_floats(symbol: str, a: Any, b: Any) -> Any:
    """What cancels to within rounding is 0."""
    spend(6)
    if symbol == "//":
        return Fraction(math.floor(snapped(a / b)))
    if symbol == "%":
        return _arithmetic("-", a, b * _on_floats("//", a, b))
    a, b = float(a), float(b)
    result = _NATIVE[symbol](a, b)
    if math.isinf(result) and not (math.isinf(a) or math.isinf(b)):
        raise OverflowError
    if math.isnan(result):
        raise FormulaError("this has no value, as infinity is in it")
    return 0.0 if symbol in "+-" and abs(result) < ROUNDING * abs(a) else result


def _arithmetic(symbol: str, a: Any, b: Any) -> Any:
    if type(a) in NUMBERS and type(b) in NUMBERS:
        if (type(a) is float or type(b) is float) and symbol != "**":
            return _on_floats(symbol, a, b)
        result = FUNCTIONS[symbol].meaning(a, b)
        if type(result) is int and type(a) in _WHOLE and type(b) in _WHOLE and symbol != "/":
            return result
        spend(FRACTION_STEPS)
        return as_decimal(result)
    if type(a) not in _LISTS_OF_NUMBERS and type(b) not in _LISTS_OF_NUMBERS:
        return _on_text(symbol, a, b) if str in (type(a), type(b)) else _on_sets(symbol, a, b)
    if symbol == "+" and type(a) in _LISTS_OF_NUMBERS and type(b) in _LISTS_OF_NUMBERS:
        if type(a) is type(b) and type(a) in (list, tuple):
            make_room(len(a) + len(b))
            return a + b
        if Array not in (type(a), type(b)):
            raise FormulaError(AMBIGUOUS["+"])
    items, times = (b, a) if type(a) in NUMBERS else (a, b)
    if symbol == "*" and type(times) in _WHOLE and type(items) is not Array:
        if type(items) not in (list, tuple):
            raise FormulaError(AMBIGUOUS["*"])
        make_room(len(items) * times)
        return items * (times if items else 0)
    return item_by_item(OPERATORS[symbol], a, b)


def _on_text(symbol: str, a: Any, b: Any) -> Any:
    if symbol == "+":
        return sized(a + b)
    text, times = (a, b) if type(a) is str else (b, a)
    if symbol != "*" or type(times) not in _WHOLE:
        raise TypeError
    make_room(len(text) * times)
    return text * (times if text else 0)


def _on_sets(symbol: str, a: Any, b: Any) -> Any:
    if symbol not in _ON_SETS:
        raise TypeError
    if type(a) in _WHOLE and type(b) in _WHOLE:
        return _ON_SETS[symbol](a, b)
    a, b = ({*map(as_key, x.listed())} if type(x) is DictView else x for x in (a, b))
    if type(a) is Counter and type(b) is Counter:
        a, b = (Counter({key: concrete(n) for key, n in x.items()}) for x in (a, b))
    elif not ({type(a), type(b)} <= SETS or type(a) is type(b) is dict):
        raise TypeError
    weigh((a, b))
    return sized(_ON_SETS[symbol](a, b))


def item_by_item(builtin: Builtin, *args: Any) -> list[Any]:
    """Applies an operator or function to each item of the lists among its arguments."""
    lists = [items_of(arg) for arg in args if type(arg) in _LISTS_OF_NUMBERS]
    if len(lists[0]) != len(lists[-1]):
        raise FormulaError(unpaired(len(lists[0]), len(lists[-1])))
    if any(type(item) in _LISTS_OF_NUMBERS for items in lists for item in items):
        raise TypeError
    spend(8 * len(lists[0]))
    columns = [arg if type(arg) in _LISTS_OF_NUMBERS else [arg] * len(lists[0]) for arg in args]
    is_array = Array in map(type, args) or builtin.name in COMPARISONS
    return (Array if is_array else Drawn)(map(builtin, *columns))


def _caret(a: Any, b: Any) -> Any:
    if type(a) in SETS or type(a) is bool or (type(b) is bool and type(a) is int and a in (0, 1)):
        raise FormulaError(EXCLUSIVE_OR)
    return _arithmetic("**", a, b)


def _shift(sign: int, a: Any, b: Any) -> int:
    if type(a) not in _WHOLE or type(b) not in _WHOLE or b < 0:
        raise TypeError
    return int(checked(a << min(b, MAX_LIST)) if sign > 0 else a >> b)


def _compare(symbol: str, a: Any, b: Any) -> Any:
    holds = COMPARISONS[symbol]
    if type(a) in NUMBERS and type(b) in NUMBERS:
        if type(a) is not float and type(b) is not float:
            return holds(a, b)
        a, b = float(a), float(b)  # far quicker than comparing with a Fraction
        return holds(0, 0) if math.isclose(a, b, rel_tol=ROUNDING) else holds(a, b)
    is_mixed = (type(a) in NUMBERS and type(b) in _LISTS_OF_NUMBERS) or (
        type(b) in NUMBERS and type(a) in _LISTS_OF_NUMBERS
    )
    # Python has no order between a list and a number, so only that can be taken item by item.
    if Array in (type(a), type(b)) or (is_mixed and symbol not in ("==", "!=")):
        return item_by_item(OPERATORS[symbol], a, b)
    if is_mixed and Drawn in (type(a), type(b)):
        raise FormulaError(AMBIGUOUS["=="])
    weigh(a)
    weigh(b)
    return holds(a, b)


def _compare_items(symbol: str, a: Any, b: Any) -> Any:
    """A comparison whose result must be a list, as in `sum(rolls == 6)`."""
    if type(a) in _LISTS_OF_NUMBERS or type(b) in _LISTS_OF_NUMBERS:
        return item_by_item(OPERATORS[symbol], a, b)
    return _compare(symbol, a, b)


def _contains(items: Any, item: Any) -> bool:
    if type(items) is DictView and items.part == "keys":
        items = items.mapping
    if type(items) in SETS or type(items) in DICTS:
        return (frozenset(item) if type(item) is set else as_key(item)) in items
    if type(items) is range:
        return type(item) in NUMBERS and item % 1 == 0 and int(item) in items
    if type(items) is Cursor:
        weigh(item)
        return any(spend(2) or item == other for other in items.rest())  # type: ignore[func-returns-value]
    items = items if type(items) is str else items_of(items)
    weigh(items)
    return item in items


def _place(items: Any, index: Any) -> int:
    place, length = whole(index, "an index"), length_of(items)
    if not -length <= place < length:
        raise FormulaError(outside_list(place, length))
    return place


def _window(index: tuple[Any, ...]) -> slice:
    window = slice(*(end if end is None else whole(end, "an end of a slice") for end in index))
    if window.step == 0:
        raise FormulaError("a step cannot be 0")
    return window


def _item(items: Any, index: Any) -> Any:
    if type(items) not in DICTS:
        return items[_place(items, index)]
    key = as_key(index)
    if type(items) is DefaultDict and key not in items:
        weigh(items.default)
        _set_item(items, key, _fresh(items.default))
    return items[key]


def _fresh(default: Any) -> Any:
    return (
        default if type(default) in NUMBERS or isinstance(default, StandIn) else deepcopy(default)
    )


def _set_item(items: Any, index: Any, value: Any) -> None:
    if type(items) in DICTS:
        items[as_key(index)] = value
        if len(items) > MAX_LIST:
            make_room(len(items))
    else:
        items[_place(items, index)] = value


def _delete(items: Any, index: Any) -> None:
    spend(len(items) >> 4)
    del items[as_key(index) if type(items) in DICTS else _place(items, index)]


def _slice(items: Any, *ends: Any) -> Any:
    if type(items) in DICTS:
        raise TypeError
    part = items[_window(ends)]
    return part if type(part) is range else sized(type(items)(part))


def _set_slice(items: Any, start: Any, stop: Any, step: Any, values: Any) -> None:
    if type(items) not in LISTS:
        raise TypeError
    items[_window((start, stop, step))] = items_of(values)
    sized(items)


def _refill(items: Any, shuffled: Any) -> None:
    """Ends random.shuffle(items). A deck that is yet to be drawn takes the list's place."""
    if shuffled is items:
        return
    if not hasattr(shuffled, "is_drawn"):
        OPERATORS["[:]="](items, None, None, None, shuffled)
        return
    contents = split_order(items)[0] if isinstance(items, StandIn) else items
    if type(contents) not in (list, Drawn):
        concrete(shuffled)
    shuffled.is_drawn = type(contents) is Drawn
    raise Replace(shuffled, items)


def _undrawn(drawn: Any) -> Any:
    """list() of a draw, which nothing else has yet, so that a deck need not be copied."""
    if hasattr(drawn, "is_drawn"):
        drawn.is_drawn = False
        return drawn
    contents, in_that_order = split_order(drawn)
    return in_that_order(list(contents))


def _in_place(symbol: str, a: Any, b: Any) -> Any:
    """`a += b` and its like, which change a list, a set or a dict for every name that it has."""
    if symbol == "+" and type(a) in (list, deque) and type(b) not in _NOT_JOINED:
        a.extend(list(items_of(b)))
        make_room(len(a) if len(a) > MAX_LIST else 0)
        return a
    result = OPERATORS[symbol](a, b)
    is_python = type(result) is type(a) and type(a) in (list, set, dict, Counter, Array)
    if not is_python:
        return result
    if type(a) in LISTS:
        a[:] = result
    else:
        a.clear()
        a.update(result)
    return a


def unpacked(value: Any, count: int, star: int | None) -> Any:
    """The items for a pattern of so many names, of which the one at `star` takes any left over."""
    items = items_of(value)
    if star is None and len(items) == count:
        return tuple(items)
    if star is None or len(items) < count - 1:
        raise FormulaError(f"{len(items)} items cannot fill {count} names")
    end = len(items) - (count - 1 - star)
    return (*items[:star], list(items[star:end]), *items[end:])


def _listed(*parts: Any) -> list[Any]:
    return sized([item for part in parts for item in items_of(part)])


def _in_any_order(items: Any) -> Any:
    """For a loop that may take a set in any order. The solver's assumptions stay as they are."""
    return items if getattr(items, "sites", None) else split_order(items)[0]


OPERATORS: dict[str, Builtin] = {
    builtin.name: builtin
    for builtin in (
        *(Builtin(symbol, partial(_arithmetic, symbol)) for symbol in ARITHMETIC),
        *(Builtin(symbol, partial(_on_sets, symbol)) for symbol in "&|"),
        *(Builtin(symbol, partial(_compare, symbol)) for symbol in COMPARISONS),
        *(Builtin(f"each {symbol}", partial(_compare_items, symbol)) for symbol in COMPARISONS),
        *(
            Builtin(f"in place {symbol}", partial(_in_place, symbol), mutates=True)
            for symbol in (*ARITHMETIC, "&", "|")
        ),
        Builtin("^", _caret),
        Builtin("<<", partial(_shift, 1)),
        Builtin(">>", partial(_shift, -1)),
        Builtin("~", lambda x: ~x if type(x) in _WHOLE else operator.invert(None)),  # type: ignore[arg-type]
        Builtin("not", operator.not_),
        Builtin("is None", lambda x: x is None),
        Builtin("in", _contains),
        Builtin("[]", _item),
        Builtin("[:]", _slice),
        Builtin("[]=", _set_item, mutates=True, inspects=2),
        Builtin("[:]=", _set_slice, mutates=True),
        Builtin("refill", _refill, mutates=True, inspects=0),
        Builtin("undrawn", _undrawn, inspects=0),
        Builtin("del []", _delete, mutates=True),
        Builtin("unpack", unpacked),
        Builtin("splice", _listed),
        Builtin("any order", _in_any_order, inspects=0),
    )
}
StandIn.operators.update(OPERATORS)
