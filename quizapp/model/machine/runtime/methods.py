"""The methods of lists, strings, sets and dicts. Only those listed here can be reached."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from quizapp.model.limits import MAX_LIST
from quizapp.model.machine.runtime.iteration import SET_ORDER, Cursor, DictView, items_of
from quizapp.model.machine.runtime.operators import OPERATORS
from quizapp.model.machine.runtime.unordered import split_order
from quizapp.model.machine.runtime.values import (
    ATOMS,
    DICTS,
    LISTS,
    SEQUENCES,
    SETS,
    Builtin,
    DefaultDict,
    as_key,
    bounded,
    concrete,
    describe,
    make_room,
    sized,
    weigh,
    whole,
)
from quizapp.solver.numbers import FormulaError, spend

Method = Callable[..., Any]  # given the name, the object and the arguments


def keys_of(items: Any) -> Any:
    if type(items) in SETS:
        return sized(items)
    keys = items_of(split_order(items)[0], any_order=True)
    return keys if ATOMS.issuperset(map(type, keys)) else [*map(as_key, keys)]


def _native(name: str, owner: Any, *args: Any) -> Any:
    """For a method that takes constant time, or only moves items along."""
    result = getattr(owner, name)(*args)
    if len(owner) > 64:
        make_room(len(owner) if len(owner) > MAX_LIST else len(owner) >> 6)
    return result


def _at(name: str, owner: Any, *args: Any) -> Any:
    if name.startswith("pop") and not len(owner):
        raise FormulaError("there is nothing left to pop")
    return _native(name, owner, *(whole(place, "an index") for place in args[:1]), *args[1:])


def _search(name: str, owner: Any, item: Any, *ends: Any) -> Any:
    owner = items_of(owner) if type(owner) is range else owner
    weigh(owner)
    try:
        return getattr(owner, name)(item, *(whole(end, "an index") for end in ends))
    except ValueError:
        raise FormulaError(f"{name}() was given an item that is not there") from None


def _whole_of(name: str, owner: Any) -> Any:
    spend(len(owner))
    return getattr(owner, name)()


def _copy(_: str, owner: Any) -> Any:
    made: Any = sized(type(owner)(owner) if type(owner) is not deque else owner.copy())
    if type(owner) is DefaultDict:
        made.default = owner.default
    return made


def _extend(name: str, owner: Any, items: Any) -> None:
    _native(name, owner, list(items_of(items)))


def _keyed(name: str, owner: Any, key: Any, *default: Any) -> Any:
    return _native(name, owner, as_key(key), *default)


def _with_sets(name: str, owner: Any, *others: Any) -> Any:
    keys = [keys_of(other) for other in others]
    weigh(owner)
    result = getattr(owner, name)(*keys)
    sized(result if type(result) in SETS else owner)
    return result


def _pop_any(name: str, owner: set[Any]) -> Any:
    if len(owner) > 1:
        raise FormulaError(SET_ORDER)
    return _at(name, owner)


def pairs_of(source: Any) -> list[tuple[Any, Any]]:
    pairs = items_of(DictView(source, "items") if type(source) in DICTS else source)
    return [(as_key(key), value) for key, value in (OPERATORS["unpack"](x, 2, None) for x in pairs)]


def _update(name: str, owner: Any, other: Any) -> None:
    if type(owner) is not Counter:
        _native(name, owner, pairs_of(other))
        return
    if type(other) not in DICTS:
        items = items_of(other)
        other = Counter(items if ATOMS.issuperset(map(type, items)) else map(as_key, items))
    if not owner and name == "update":
        dict.update(owner, sized(other))
        return
    change = OPERATORS["+" if name == "update" else "-"]
    dict.update(owner, {key: change(owner[key], n) for key, n in sized(other).items()})
    sized(owner)


def _tally(name: str, owner: Counter[Any], *args: Any) -> Any:
    counts = sized(Counter({key: concrete(n) for key, n in owner.items()}))
    result = getattr(counts, name)(*(whole(n, "a count") for n in args))
    return Cursor(bounded(result)) if name == "elements" else result


def _text(name: str, owner: str, *args: Any) -> Any:
    # A search takes at worst the product of the two lengths, though far less for each pair.
    lengths = [len(arg) for arg in args if type(arg) is str]
    spend(2 + len(owner) * (1 + max(lengths, default=0) // 64) // 4)
    weigh(args)
    if name == "replace" and len(lengths) == 2:
        make_room(len(owner) + owner.count(args[0]) * (lengths[1] - lengths[0]))
    result = getattr(owner, name)(*args)
    return sized(result) if type(result) in (str, list) else result


def _join(_: str, owner: str, items: Any) -> str:
    words = [concrete(word) for word in items_of(items)]
    make_room(sum(map(len, words)) + len(owner) * len(words))
    return owner.join(words)


def _table(*rows: tuple[Iterable[type], str, Method]) -> dict[str, dict[type, Method]]:
    table: dict[str, dict[type, Method]] = {}
    for types, names, method in rows:
        for name in names.split():
            table.setdefault(name, {}).update(dict.fromkeys(types, method))
    return table


_GROWING = LISTS | {deque}
_READING = _table(
    (SEQUENCES | {deque, range}, "count index", _search),
    (_GROWING | SETS | DICTS, "copy", _copy),
    (SETS, "union intersection difference symmetric_difference", _with_sets),
    (SETS, "issubset issuperset isdisjoint", _with_sets),
    (DICTS, "get", _keyed),
    (DICTS, "keys values items", lambda name, owner: DictView(owner, name)),
    ({Counter}, "most_common elements total", _tally),
    ({str}, "count index find rfind startswith endswith replace split strip lstrip rstrip", _text),
    ({str}, "upper lower isdigit isalpha isupper islower", _text),
    ({str}, "join", _join),
    ({int}, "bit_count bit_length", lambda name, owner: getattr(owner, name)()),
)
_CHANGING = _table(
    (_GROWING, "append", _native),
    (_GROWING, "pop insert", _at),
    (_GROWING, "extend", _extend),
    (_GROWING, "remove", _search),
    (_GROWING, "reverse", _whole_of),
    (_GROWING | DICTS | {set}, "clear", _whole_of),
    ({deque}, "appendleft", _native),
    ({deque}, "popleft rotate", _at),
    ({set}, "add remove discard", _keyed),
    ({set}, "pop", _pop_any),
    ({set}, "update intersection_update difference_update symmetric_difference_update", _with_sets),
    (DICTS, "pop setdefault", _keyed),
    (DICTS, "popitem", _at),
    (DICTS, "update", _update),
    ({Counter}, "subtract", _update),
)
# How many arguments each looks at, counting the object, where it only stores the rest.
_INSPECTS = {"append": 1, "appendleft": 1, "insert": 2, "setdefault": 2, "get": 2}


def _call(name: str, by_type: dict[type, Method], owner: Any, *args: Any) -> Any:
    method = by_type.get(type(owner))
    if method is None:
        raise FormulaError(f"{describe(owner)} has no method {name}()")
    return method(name, owner, *args)


METHODS = {
    name: Builtin(f".{name}", partial(_call, name, by_type), name in _CHANGING, _INSPECTS.get(name))
    for name, by_type in (_READING | _CHANGING).items()
}
