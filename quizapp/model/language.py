"""The one declaration of the language's operators, functions and draws.

A function's `meaning` is what it does in one trial, exactly. Lists are tuples, and a fault raises
`FormulaError`. Constants are folded with it, and each engine must match it.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import repeat
from typing import Any

from quizapp.model import meanings
from quizapp.model.tree import Kind
from quizapp.solver import numbers
from quizapp.solver.display import format_number
from quizapp.solver.library import elementary
from quizapp.solver.numbers import FormulaError, Number, Value

CONSTANTS: Mapping[str, Value] = {"pi": math.pi, "e": math.e}


@dataclass(frozen=True)
class Domain:
    """The numbers that a draw's parameter may take."""

    description: str
    low: float = -math.inf
    high: float = math.inf
    above_low: bool = False
    whole: bool = False

    def __contains__(self, x: Number) -> bool:
        inside = self.low <= x <= self.high and not (self.above_low and x == self.low)
        return inside and not (self.whole and x % 1)


ANY = Domain("a number")
CHANCE = Domain("from 0 to 1", 0, 1)
SOME_CHANCE = Domain("above 0 and at most 1", 0, 1, above_low=True)
POSITIVE = Domain("above 0", 0, above_low=True)
NOT_NEGATIVE = Domain("0 or more", 0)
WHOLE = Domain("a whole number from -10^18 to 10^18", -1e18, 1e18, whole=True)
COUNT = Domain("a whole number from 0 to 10^18", 0, 1e18, whole=True)
SIDES = Domain("a whole number from 1 to 10^18", 1, 1e18, whole=True)
RATE = Domain("from 0 to 10^15", 0, 1e15)


@dataclass(frozen=True)
class Parameter:
    name: str
    default: Value | None = None
    takes_list: bool = False
    constant: bool = False  # the same whole number in every trial, so `Const` in the tree
    optional: bool = False  # may be absent from the tree's arguments
    domain: Domain = ANY


@dataclass(frozen=True)
class Function:
    """`least` is the narrowest kind of the result; if `widens`, the arguments' kinds count too.

    An `elementwise` function's `meaning` takes single values, and `apply` spreads it over lists.
    One that `reduces` turns its first argument, a list, into a single value.
    """

    parameters: tuple[Parameter, ...]
    meaning: Callable[..., Any]
    least: Kind
    widens: bool = True
    elementwise: bool = False
    reduces: bool = False
    # The length of a resulting list, from the lists' lengths and the constant parameters' values.
    length: Callable[..., int] | None = None

    def apply(self, *args: Value) -> Value:
        result: Value
        if self.elementwise and tuple in map(type, args):
            columns = [arg if isinstance(arg, tuple) else repeat(arg) for arg in args]
            result = tuple(map(self.meaning, *columns))
        else:
            result = self.meaning(*args)
        return result


@dataclass(frozen=True)
class Distribution:
    """`kind` is None where the result is made of the first argument's items."""

    parameters: tuple[Parameter, ...]
    kind: Kind | None
    discrete: bool = True
    ordered: bool = False  # the first argument may not exceed the second

    def check(self, name: str, args: Sequence[Value]) -> None:
        """Raises FormulaError unless one trial's arguments are in their domains."""
        for parameter, arg in zip(self.parameters, args, strict=False):
            items: tuple[Any, ...] = arg if isinstance(arg, tuple) else (arg,)
            for item in items:
                if item not in parameter.domain:
                    raise FormulaError(outside_domain(name, parameter, item))
        if self.ordered and any(meanings.listed(FUNCTIONS[">"].apply(*args))):
            raise FormulaError(out_of_order(name))
        if name == "choice" and len(args) == 2 and not any(meanings.listed(args[1])):
            raise FormulaError(NO_WEIGHT)


NO_WEIGHT = "choice() was given weights that are all 0"


def outside_domain(draw: str, parameter: Parameter, value: Number) -> str:
    shown = format_number(value)
    return f"{parameter.name} in {draw}() must be {parameter.domain.description}, but is {shown}"


def out_of_order(draw: str) -> str:
    return f"{draw}(a, b) needs a to be at most b"


X, Y = Parameter("x"), Parameter("y")
XS = Parameter("xs", takes_list=True)
DDOF = Parameter("ddof", 0, constant=True)

_each = partial(Function, elementwise=True)
_test = partial(Function, least=Kind.BOOL, widens=False, elementwise=True)
_summary = partial(Function, reduces=True)

FUNCTIONS: Mapping[str, Function] = {
    "+": _each((X, Y), meanings.plus, Kind.INT),
    "-": _each((X, Y), meanings.minus, Kind.INT),
    "*": _each((X, Y), numbers.multiply, Kind.INT),
    "/": _each((X, Y), numbers.divide, Kind.RATIONAL),
    "//": _each((X, Y), meanings.floor_divide, Kind.INT, widens=False),
    "%": _each((X, Y), meanings.remainder, Kind.INT),
    "**": _each((X, Y), numbers.power, Kind.RATIONAL),
    "==": _test((X, Y), partial(meanings.compare, operator.eq)),
    "!=": _test((X, Y), partial(meanings.compare, operator.ne)),
    "<": _test((X, Y), partial(meanings.compare, operator.lt)),
    "<=": _test((X, Y), partial(meanings.compare, operator.le)),
    ">": _test((X, Y), partial(meanings.compare, operator.gt)),
    ">=": _test((X, Y), partial(meanings.compare, operator.ge)),
    "not": _test((X,), operator.not_),
    # min(a, b) and max(a, b); more arguments are nested calls.
    "min of two": _each((X, Y), min, Kind.BOOL),
    "max of two": _each((X, Y), max, Kind.BOOL),
    "abs": _each((X,), abs, Kind.INT),
    # round(x, digits), log(x, base) and `v in xs` are written with the other functions.
    "round": _each((X,), meanings.nearest, Kind.INT, widens=False),
    "floor": _each((X,), meanings.floor, Kind.INT, widens=False),
    "ceil": _each((X,), meanings.ceil, Kind.INT, widens=False),
    "sqrt": _each((X,), elementary.sqrt, Kind.REAL),
    "exp": _each((X,), elementary.exp, Kind.REAL),
    "log": _each((X,), elementary.log, Kind.REAL),
    "sin": _each((X,), meanings.sin, Kind.REAL),
    "cos": _each((X,), meanings.cos, Kind.REAL),
    "sum": _summary((XS,), meanings.total, Kind.INT),
    "prod": _summary((XS,), meanings.product, Kind.INT),
    "any": _summary((XS,), any, Kind.BOOL, widens=False),
    "all": _summary((XS,), all, Kind.BOOL, widens=False),
    "len": _summary((XS,), len, Kind.INT, widens=False),
    "min": _summary((XS,), meanings.least, Kind.BOOL),
    "max": _summary((XS,), meanings.greatest, Kind.BOOL),
    "argmin": _summary((XS,), meanings.argmin, Kind.INT, widens=False),
    "argmax": _summary((XS,), meanings.argmax, Kind.INT, widens=False),
    "mean": _summary((XS,), meanings.mean, Kind.RATIONAL),
    "median": _summary((XS,), meanings.median, Kind.RATIONAL),
    "var": _summary((XS, DDOF), meanings.variance, Kind.RATIONAL),
    "std": _summary((XS, DDOF), meanings.deviation, Kind.REAL),
    "distinct": _summary((XS,), meanings.distinct, Kind.INT, widens=False),
    "count": _summary((XS, Parameter("v")), meanings.count, Kind.INT, widens=False),
    "sorted": Function((XS,), meanings.ascending, Kind.BOOL, length=lambda n: n),
    "cumsum": Function((XS,), meanings.running_totals, Kind.INT, length=lambda n: n),
    "diff": Function((XS,), meanings.differences, Kind.INT, length=lambda n: max(n - 1, 0)),
    "join": Function(
        (Parameter("a", takes_list=True), Parameter("b", takes_list=True)),
        operator.add,
        Kind.BOOL,
        length=operator.add,
    ),
    # Always folded, so it reaches no engine.
    "zeros": Function((Parameter("n", constant=True),), lambda n: (0,) * n, Kind.INT, length=int),
    # In the tree, `counts` is a constant list as long as `values`.
    "repeat": Function(
        (Parameter("values", takes_list=True), Parameter("counts", takes_list=True, constant=True)),
        meanings.repeated,
        Kind.BOOL,
        length=lambda _, counts: sum(counts),
    ),
}

DRAWS: Mapping[str, Distribution] = {
    "flip": Distribution((Parameter("p", Fraction(1, 2), domain=CHANCE),), Kind.BOOL),
    "die": Distribution((Parameter("sides", 6, domain=SIDES),), Kind.INT),
    "randint": Distribution(
        (Parameter("a", domain=WHOLE), Parameter("b", domain=WHOLE)), Kind.INT, ordered=True
    ),
    "choice": Distribution(
        (XS, Parameter("weights", takes_list=True, optional=True, domain=NOT_NEGATIVE)), None
    ),
    "binomial": Distribution(
        (Parameter("n", domain=COUNT), Parameter("p", domain=CHANCE)), Kind.INT
    ),
    "poisson": Distribution((Parameter("rate", domain=RATE),), Kind.INT),
    "geometric": Distribution((Parameter("p", domain=SOME_CHANCE),), Kind.INT),
    "shuffle": Distribution((XS,), None),
    "sample": Distribution((XS, Parameter("k", constant=True)), None),
    "uniform": Distribution(
        (Parameter("a", 0), Parameter("b", 1)), Kind.REAL, discrete=False, ordered=True
    ),
    "normal": Distribution(
        (Parameter("mu", 0), Parameter("sigma", 1, domain=NOT_NEGATIVE)), Kind.REAL, discrete=False
    ),
    "exponential": Distribution(
        (Parameter("rate", 1, domain=POSITIVE),), Kind.REAL, discrete=False
    ),
    "beta": Distribution(
        (Parameter("a", domain=POSITIVE), Parameter("b", domain=POSITIVE)),
        Kind.REAL,
        discrete=False,
    ),
    "gamma": Distribution(
        (Parameter("shape", domain=POSITIVE), Parameter("rate", domain=POSITIVE)),
        Kind.REAL,
        discrete=False,
    ),
}
