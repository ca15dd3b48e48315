"""The parameters that a problem can be drawn with: `cases`, `params`, `let` and `where`."""

import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, product
from math import prod
from random import Random
from typing import Any

from quizapp.bank.expression import Expression
from quizapp.bank.faults import Collect, Place, ProblemError
from quizapp.bank.values import Param, is_number, read_param
from quizapp.solver.numbers import MAX_STEPS, Budget, Value

MAX_PARAMETERS = 50
MAX_RANGE = 10**12
MAX_DRAWS = 100_000

Params = dict[str, Param]

RANGE = re.compile(r"([-+]?\d{1,30})\s*\.\.\s*([-+]?\d{1,30})")
_MISTYPED_RANGE = re.compile(r"(\d+)\s*(?:-|–|—|to|:|…|\.{3})\s*(\d+)")


class Axis:
    """One independent choice: a row of `cases`, or the value of one parameter."""

    def __init__(self, names: tuple[str, ...], choices: Sequence[Params] | range) -> None:
        self.names = names
        self._choices = choices

    def __len__(self) -> int:
        return len(self._choices)

    @property
    def is_rows(self) -> bool:
        """Whether its choices are different stories, rather than points on a scale."""
        return len(self.names) > 1 or not is_number(self[0][self.names[0]].value)

    def __getitem__(self, index: int) -> Params:
        choice = self._choices[index]
        return {self.names[0]: Param(choice, str(choice))} if isinstance(choice, int) else choice

    def offers(self, params: Params) -> bool:
        if isinstance(self._choices, range):
            value = params[self.names[0]].value
            return isinstance(value, int) and value in self._choices
        return any(agrees(choice, params) for choice in self._choices)

    def smallest(self, count: int) -> list[Params]:
        """The lowest choices of one numeric parameter, in order."""
        if isinstance(self._choices, range):
            return [self[index] for index in range(min(count, len(self)))]
        return sorted(self._choices, key=identity)[:count]

    def pinned(self, pins: Params) -> "Axis":
        """The choices that agree with `pins`; failing that, each choice overridden by them."""
        mine = {name: pins[name] for name in self.names if name in pins}
        if not mine:
            return self
        if isinstance(self._choices, range):
            return Axis(self.names, [mine])
        agreeing = [row for row in self._choices if agrees(row, mine)]
        return Axis(self.names, agreeing or [row | mine for row in self._choices])


def agrees(params: Params, pins: Params) -> bool:
    return all(params[name].value == pin.value for name, pin in pins.items() if name in params)


class ParameterSpace:
    """All the draws of a problem: the product of its axes, filtered by `where`."""

    def __init__(self, spec: Mapping[str, Any], errors: list[ProblemError]) -> None:
        """Faults are added to `errors`, so that one run reports them all."""
        self.axes: list[Axis] = []
        self.names: list[str] = []
        self.lets: dict[str, Expression] = {}
        self._where: Expression | None = None
        for name in dict.fromkeys(name for row in spec["cases"] for name in row):
            self._declare(name, ("cases",), errors)
        for name in spec["params"]:
            self._declare(name, ("params", name), errors)
        self.parameters = tuple(self.names)
        if len(self.parameters) > MAX_PARAMETERS:
            cause = f"a problem has at most {MAX_PARAMETERS} parameters"
            errors.append(ProblemError(("params",), cause, "Put data in a list, in `cases`."))

        with Collect(errors):
            if spec["cases"]:
                self.axes.append(_rows(spec["cases"]))
        for name, written in spec["params"].items():
            with Collect(errors):
                self.axes.append(_choices(name, written))
        for name, text in spec["let"].items():
            with Collect(errors):
                self.lets[name] = Expression(_let_text(text), ("let", name), self.names)
            self._declare(name, ("let", name), errors)
        with Collect(errors):
            if spec["where"]:
                self._where = Expression(spec["where"], ("where",), self.names)
        self.where_needs = self.needed_by(self._where.names if self._where else ())

    def _declare(self, name: str, place: Place, errors: list[ProblemError]) -> None:
        if keyword.iskeyword(name) or name == "answer" or not name.isidentifier():
            better = {"lambda": "rate", "answer": "result", "in": "inside"}.get(name)
            better = better or re.sub(r"\W+|^(?=\d)", "_", name) + "_" * keyword.iskeyword(name)
            errors.append(ProblemError(place, f"`{name}` cannot be a name", f"Try `{better}`."))
        elif name in self.names:
            errors.append(ProblemError(place, f"`{name}` is defined twice", "Rename one."))
        self.names.append(name)

    def axis_of(self, name: str) -> Axis:
        return next(axis for axis in self.axes if name in axis.names)

    def needed_by(self, names: Collection[str]) -> set[str]:
        """The parameters and `let` values that `names` are worked out from."""
        needed = set(names)
        for name, expression in reversed(self.lets.items()):
            if name in needed:
                needed |= expression.names
        return needed.intersection(self.names)

    def scope(self, params: Params, only: Collection[str] | None = None) -> dict[str, Value]:
        scope = {name: param.value for name, param in params.items()}
        for name, expression in self.lets.items():
            if only is None or name in only:
                scope[name] = expression.evaluate(scope)
        return scope

    def allows(self, params: Params) -> bool:
        if self._where is None:
            return True
        try:
            scope = self.scope(params, self.where_needs)
        except ProblemError as error:
            # `where: a != b and ratio > 1` may rule a draw out before it reads the failed value.
            try:
                if not self._where.holds(self.scope(params, ())):
                    return False
            except ProblemError:
                pass
            raise error from None
        return self._where.holds(scope)

    def draw(self, random: Random, pins: Params | None = None) -> Params:
        axes = [axis.pinned(pins) for axis in self.axes] if pins else self.axes
        with Budget():  # one allowance for the whole search, however costly `where` is
            for params in filter(self.allows, _shuffled(axes, random)):
                return params
        if pins:
            raise ProblemError(("where",), "those parameters do not satisfy the problem's `where`")
        tried = "no draw" if _size(axes) <= MAX_DRAWS else f"none of {MAX_DRAWS:,} draws"
        remedy = "Loosen it, or work the tied parameter out in `let`."
        raise ProblemError(("where",), f"{tried} satisfies `where`", remedy)

    def count(self) -> int | None:
        """How many variants exist, or None when that would take too long to find out."""
        tied = [axis for axis in self.axes if self.where_needs.intersection(axis.names)]
        if _size(tied) > MAX_DRAWS:
            return None
        choices = [[axis[index] for index in range(len(axis))] for axis in tied]
        try:
            with Budget():
                allowed = sum(map(self.allows, map(_merged, product(*choices))))
        except ProblemError:
            return None
        return allowed * _size([axis for axis in self.axes if axis not in tied])

    def sample(self, most: int, pins: Params | None = None) -> list[Params]:
        """Every variant, or `most` of them: corners first, since formulas fail at the edges."""
        random = Random(0)
        axes = [axis.pinned(pins or {}) for axis in self.axes]
        corners = (
            _merged([axis[random.choice((0, -1))] for axis in axes]) for _ in range(most // 4)
        )
        found: dict[tuple[Value, ...], Params] = {}
        draws = chain([self.draw(random, pins)], corners, _shuffled(axes, random))
        spent = 0
        while len(found) < most and spent < MAX_STEPS and (params := next(draws, None)) is not None:
            with Budget() as budget:
                if identity(params) not in found and self.allows(params):
                    found[identity(params)] = params
            spent += budget.spent
        return list(found.values())


def _size(axes: list[Axis]) -> int:
    return prod(map(len, axes))


def _shuffled(axes: list[Axis], random: Random) -> Iterator[Params]:
    """Draws in random order, none of them twice, until all or MAX_DRAWS have been made."""
    size = _size(axes)
    moved: dict[int, int] = {}  # a Fisher-Yates shuffle that stores only what it has swapped
    for made in range(min(size, MAX_DRAWS)):
        pick = random.randrange(made, size)
        number, moved[pick] = moved.get(pick, pick), moved.get(made, made)
        params: Params = {}
        for axis in axes:
            number, index = divmod(number, len(axis))
            params |= axis[index]
        yield params


def identity(params: Params) -> tuple[Value, ...]:
    return tuple(param.value for param in params.values())


def describe(params: Params) -> str:
    return ", ".join(f"{name}={param.text}" for name, param in params.items())


def _merged(choices: Sequence[Params]) -> Params:
    return {name: param for choice in choices for name, param in choice.items()}


def _distinct(rows: list[Params]) -> list[Params]:
    return list({identity(row): row for row in rows}.values())


def _let_text(written: Any) -> str:
    """YAML reads `[1, 2]` as its own list, which means what the formula would."""
    return f"[{', '.join(map(_let_text, written))}]" if isinstance(written, list) else str(written)


def _rows(cases: list[dict[str, Any]]) -> Axis:
    names = tuple(cases[0])
    for index, row in enumerate(cases):
        if odd := sorted(set(row) ^ set(names)):
            cause = f"`{odd[0]}` is in some rows of `cases` and not in others"
            remedy = "Give every row the same names, and quote words that hold a comma."
            raise ProblemError(("cases", index), cause, remedy)
    rows = [
        {name: read_param(row[name], ("cases", index, name)) for name in names}
        for index, row in enumerate(cases)
    ]
    return Axis(names, _distinct(rows))


def _choices(name: str, written: Any) -> Axis:
    place = ("params", name)
    if isinstance(written, str):
        if match := RANGE.fullmatch(written.strip()):
            return Axis((name,), _whole_numbers(int(match[1]), int(match[2]), place))
        if match := _MISTYPED_RANGE.fullmatch(written.strip()):
            remedy = f"Write it as {match[1]}..{match[2]}."
            raise ProblemError(place, f"`{written}` looks like a range", remedy)
    items = written if isinstance(written, list) else [written]
    if not items:
        raise ProblemError(place, f"`{name}` has no values", "Give it at least one.")
    choices = [read_param(item, place) for item in items]
    for choice in choices:
        if isinstance(choice.value, str | tuple):
            remedy = (
                "Give a number, choices such as [2, 3, 5] or a whole-number range such as 3..8.\n"
                "Words and lists of data go in `cases`, and values that use others in `let`."
            )
            raise ProblemError(place, f"`{choice.text}` is not a number", remedy)
    return Axis((name,), _distinct([{name: choice} for choice in choices]))


def _whole_numbers(low: int, high: int, place: Place) -> range:
    if low > high:
        raise ProblemError(place, "this range is empty", f"Write it as {high}..{low}.")
    if high - low >= MAX_RANGE:
        raise ProblemError(place, f"a range holds at most {MAX_RANGE:,} values", "Narrow it.")
    return range(low, high + 1)
