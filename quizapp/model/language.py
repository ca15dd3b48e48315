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
from quizapp.model.tree import Scalar
from quizapp.solver import numbers
from quizapp.solver.display import format_number
from quizapp.solver.library import elementary
from quizapp.solver.numbers import FormulaError, Number, Value

CONSTANTS: Mapping[str, Value] = {"pi": numbers.PI, "e": numbers.E}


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
    """`least` is the narrowest type of the result; if `widens`, the arguments' types count too.

    An `elementwise` function's `meaning` takes single values, and `apply` spreads it over lists.
    One that `reduces` turns its first argument, a list, into a single value.
    """

    parameters: tuple[Parameter, ...]
    meaning: Callable[..., Any]
    least: Scalar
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
    """`scalar` is None where the result is made of the first argument's items."""

    parameters: tuple[Parameter, ...]
    scalar: Scalar | None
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
_test = partial(Function, least=Scalar.BOOL, widens=False, elementwise=True)
_summary = partial(Function, reduces=True)

FUNCTIONS: Mapping[str, Function] = {
    "+": _each((X, Y), meanings.plus, Scalar.INT),
    "-": _each((X, Y), meanings.minus, Scalar.INT),
    "*": _each((X, Y), numbers.multiply, Scalar.INT),
    "/": _each((X, Y), numbers.divide, Scalar.RATIONAL),
    "//": _each((X, Y), meanings.floor_divide, Scalar.INT, widens=False),
    "%": _each((X, Y), meanings.remainder, Scalar.INT),
    "**": _each((X, Y), numbers.power, Scalar.RATIONAL),
    "==": _test((X, Y), partial(meanings.compare, operator.eq)),
    "!=": _test((X, Y), partial(meanings.compare, operator.ne)),
    "<": _test((X, Y), partial(meanings.compare, operator.lt)),
    "<=": _test((X, Y), partial(meanings.compare, operator.le)),
    ">": _test((X, Y), partial(meanings.compare, operator.gt)),
    ">=": _test((X, Y), partial(meanings.compare, operator.ge)),
    "not": _test((X,), operator.not_),
    # min(a, b) and max(a, b); more arguments are nested calls.
    "min of two": _each((X, Y), min, Scalar.BOOL),
    "max of two": _each((X, Y), max, Scalar.BOOL),
    "abs": _each((X,), abs, Scalar.INT),
    # round(x, digits), log(x, base) and `v in xs` are written with the other functions.
    "round": _each((X,), meanings.nearest, Scalar.INT, widens=False),
    "floor": _each((X,), meanings.floor, Scalar.INT, widens=False),
    "ceil": _each((X,), meanings.ceil, Scalar.INT, widens=False),
    "sqrt": _each((X,), elementary.sqrt, Scalar.REAL),
    "exp": _each((X,), elementary.exp, Scalar.REAL),
    "log": _each((X,), elementary.log, Scalar.REAL),
    "sin": _each((X,), meanings.sin, Scalar.REAL),
    "cos": _each((X,), meanings.cos, Scalar.REAL),
    "sum": _summary((XS,), meanings.total, Scalar.INT),
    "prod": _summary((XS,), meanings.product, Scalar.INT),
    "any": _summary((XS,), any, Scalar.BOOL, widens=False),
    "all": _summary((XS,), all, Scalar.BOOL, widens=False),
    "len": _summary((XS,), len, Scalar.INT, widens=False),
    "min": _summary((XS,), meanings.least, Scalar.BOOL),
    "max": _summary((XS,), meanings.greatest, Scalar.BOOL),
    "argmin": _summary((XS,), meanings.argmin, Scalar.INT, widens=False),
    "argmax": _summary((XS,), meanings.argmax, Scalar.INT, widens=False),
    "mean": _summary((XS,), meanings.mean, Scalar.RATIONAL),
    "median": _summary((XS,), meanings.median, Scalar.RATIONAL),
    "var": _summary((XS, DDOF), meanings.variance, Scalar.RATIONAL),
    "std": _summary((XS, DDOF), meanings.deviation, Scalar.REAL),
    "distinct": _summary((XS,), meanings.distinct, Scalar.INT, widens=False),
    "count": _summary((XS, Parameter("v")), meanings.count, Scalar.INT, widens=False),
    "sorted": Function((XS,), meanings.ascending, Scalar.BOOL, length=lambda n: n),
    "cumsum": Function((XS,), meanings.running_totals, Scalar.INT, length=lambda n: n),
    "diff": Function((XS,), meanings.differences, Scalar.INT, length=lambda n: max(n - 1, 0)),
    "join": Function(
        (Parameter("a", takes_list=True), Parameter("b", takes_list=True)),
        operator.add,
        Scalar.BOOL,
        length=operator.add,
    ),
    # Always folded, so it reaches no engine.
    "zeros": Function((Parameter("n", constant=True),), lambda n: (0,) * n, Scalar.INT, length=int),
    # In the tree, `counts` is a constant list as long as `values`.
    "repeat": Function(
        (Parameter("values", takes_list=True), Parameter("counts", takes_list=True, constant=True)),
        meanings.repeated,
        Scalar.BOOL,
        length=lambda _, counts: sum(counts),
    ),
}

DRAWS: Mapping[str, Distribution] = {
    "flip": Distribution((Parameter("p", Fraction(1, 2), domain=CHANCE),), Scalar.BOOL),
    "die": Distribution((Parameter("sides", 6, domain=SIDES),), Scalar.INT),
    "randint": Distribution(
        (Parameter("a", domain=WHOLE), Parameter("b", domain=WHOLE)), Scalar.INT, ordered=True
    ),
    "choice": Distribution(
        (XS, Parameter("weights", takes_list=True, optional=True, domain=NOT_NEGATIVE)), None
    ),
    "binomial": Distribution(
        (Parameter("n", domain=COUNT), Parameter("p", domain=CHANCE)), Scalar.INT
    ),
    "poisson": Distribution((Parameter("rate", domain=RATE),), Scalar.INT),
    "geometric": Distribution((Parameter("p", domain=SOME_CHANCE),), Scalar.INT),
    "shuffle": Distribution((XS,), None),
    "sample": Distribution((XS, Parameter("k", constant=True)), None),
    "uniform": Distribution(
        (Parameter("a", 0), Parameter("b", 1)), Scalar.REAL, discrete=False, ordered=True
    ),
    "normal": Distribution(
        (Parameter("mu", 0), Parameter("sigma", 1, domain=NOT_NEGATIVE)),
        Scalar.REAL,
        discrete=False,
    ),
    "exponential": Distribution(
        (Parameter("rate", 1, domain=POSITIVE),), Scalar.REAL, discrete=False
    ),
    "beta": Distribution(
        (Parameter("a", domain=POSITIVE), Parameter("b", domain=POSITIVE)),
        Scalar.REAL,
        discrete=False,
    ),
    "gamma": Distribution(
        (Parameter("shape", domain=POSITIVE), Parameter("rate", domain=POSITIVE)),
        Scalar.REAL,
        discrete=False,
    ),
}
