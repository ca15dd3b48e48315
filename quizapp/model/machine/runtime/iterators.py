"""The built-ins that give iterators: Python's own, and those of itertools."""

import itertools
from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

from quizapp.model.machine.runtime import iteration
from quizapp.model.machine.runtime.iteration import Cursor, items_of, source_of
from quizapp.model.machine.runtime.operators import (
    OPERATORS,
)
from quizapp.model.machine.runtime.values import (
    NUMBERS,
    SEQUENCES,
    bounded,
    make_room,
    number,
    weigh,
    whole,
)
from quizapp.solver.numbers import FormulaError

_ENDLESS = 10**18


def range_of(*ends: Any) -> range:
    if len(ends) == 3 and ends[2] == 0:
        raise FormulaError("a step cannot be 0")
    return range(*(whole(end, "an end of a range") for end in ends))


def _eagerly(function: Callable[..., Any], *args: Any, **named: Any) -> Cursor:
    """One of itertools' functions of lists and counts."""
    counts = {key: whole(n, key) for key, n in named.items()}
    args = tuple(whole(x, "a count") if type(x) in NUMBERS else items_of(x) for x in args)
    make_room(len(args) * max([1, *counts.values(), *(n for n in args if type(n) is int)]))
    return Cursor(bounded(function(*args, **counts)))


def _accumulate(items: Any, *, initial: Any = None) -> Cursor:
    return Cursor(bounded(itertools.accumulate(items_of(items), OPERATORS["+"], initial=initial)))


def _groupby(pairs: Any) -> Cursor:
    weigh(pairs)
    groups = itertools.groupby(pairs, itemgetter(0))
    return Cursor([(key, Cursor([item for _, item in group])) for key, group in groups])


def _islice(items: Any, *ends: Any) -> Cursor:
    window = slice(*(end if end is None else whole(end, "an end of a slice") for end in ends))
    return Cursor(iteration.Window(source_of(items), range(_ENDLESS)[window]))


def _repeat_forever(item: Any, times: Any = _ENDLESS) -> Cursor:
    return Cursor(iteration.Window(iteration.Cycling((item,)), range_of(times)))


def _reversed(items: Any) -> Cursor:
    items = items if type(items) in SEQUENCES else items_of(items)
    return Cursor(iteration.Window(items, range(len(items))[::-1]))


ITERATORS: dict[str, Callable[..., Any]] = {
    "iter": iteration.cursor_over,
    "enumerate": lambda items, start=0: Cursor(
        iteration.Enumerated(source_of(items), whole(start, "start"))
    ),
    "zip": lambda *lists: Cursor(iteration.Zipped(tuple(map(source_of, lists)))),
    "reversed": _reversed,
    **{
        f"itertools.{name}": partial(_eagerly, getattr(itertools, name))
        for name in ("product", "permutations", "combinations", "combinations_with_replacement")
    },
    "itertools.pairwise": partial(_eagerly, itertools.pairwise),
    "itertools.chain": partial(_eagerly, itertools.chain),
    "itertools.accumulate": _accumulate,
    "itertools.groupby": lambda items: _groupby([(item, item) for item in items_of(items)]),
    "itertools.groupby by key": _groupby,
    "itertools.count": lambda start=0, step=1: Cursor(
        iteration.Counting(number(start), number(step))
    ),
    "itertools.cycle": lambda items: Cursor(iteration.Cycling(tuple(items_of(items)))),
    "itertools.repeat": _repeat_forever,
    "itertools.islice": _islice,
}
