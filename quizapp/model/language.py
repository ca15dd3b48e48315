"""The operators, functions and draws of models.

A function's `meaning` is what it does in one trial, exactly, and comes from the solver's table
wherever formulas have it too. Lists are tuples, and a fault raises `FormulaError`. Constants are
folded with it, and each engine must match it.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import repeat
from typing import Any, TypeVar

from quizapp.model.errors import ModelError, too_few
from quizapp.model.tree import Scalar
from quizapp.solver import numbers, ordering
from quizapp.solver.display import format_number
from quizapp.solver.library import functions as solver
from quizapp.solver.library.domains import TooFewItems
from quizapp.solver.library.function import Gives
from quizapp.solver.numbers import FormulaError, Number, Value

Argument = TypeVar("Argument")

CONSTANTS: Mapping[str, Value] = solver.CONSTANTS


def listed(value: Value) -> tuple[Any, ...]:
    """A list as it is, and a single value as a list of one."""
    return value if isinstance(value, tuple) else (value,)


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
    ignores_order: bool = False  # of the items of its first argument
    never_fails: bool = False
    may_grow: bool = True  # its result may have far more digits than its arguments
    vector_cost: float = 1  # in the simulator, as a multiple of adding
    exact_cost: float = 0.15  # in the exact solver's steps, for each whole number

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
        if self.ordered and any(listed(FUNCTIONS[">"].apply(*args))):
            raise FormulaError(out_of_order(name))
        if name == "choice" and len(args) == 2 and not any(listed(args[1])):
            raise FormulaError(NO_WEIGHT)


NO_WEIGHT = "choice() was given weights that are all 0"


def outside_domain(draw: str, parameter: Parameter, value: Number) -> str:
    shown = format_number(value)
    return f"{parameter.name} in {draw}() must be {parameter.domain.description}, but is {shown}"


def out_of_order(draw: str) -> str:
    return f"{draw}(a, b) needs a to be at most b"


def arranged(
    name: str,
    parameters: tuple[Parameter, ...],
    args: list[Argument],
    keywords: dict[str, Argument],
    constant: Callable[[Value], Argument],
) -> list[Argument]:
    """The arguments in the order of the parameters, with defaults filled in."""
    if len(args) == len(parameters) and not keywords:
        return args.copy()
    names = [parameter.name for parameter in parameters]
    usage = f"{name}({', '.join(names)})"
    if len(args) > len(names):
        raise ModelError(f"too many arguments for {usage}")
    for keyword in keywords:
        if keyword not in names[len(args) :]:
            fault = "already has" if keyword in names else "takes no"
            raise ModelError(f"{usage} {fault} `{keyword}`")
    given = dict(zip(names, args, strict=False)) | keywords
    for parameter in parameters:
        if parameter.default is not None:
            given.setdefault(parameter.name, constant(parameter.default))
        elif parameter.name not in given and not parameter.optional:
            raise ModelError(f"{usage} needs `{parameter.name}`")
    return [given[name] for name in names if name in given]


X, Y = Parameter("x"), Parameter("y")
XS = Parameter("xs", takes_list=True)
DDOF = Parameter("ddof", 0, constant=True)

LOG_TO_A_BASE = "log to a base"

# The narrowest type of a result, and whether its arguments' types widen that.
_RESULT_TYPES = {
    Gives.TRUTH: (Scalar.BOOL, False),
    Gives.WHOLE: (Scalar.INT, False),
    Gives.ITEM: (Scalar.BOOL, True),
    Gives.SUM: (Scalar.INT, True),
    Gives.RATIO: (Scalar.RATIONAL, True),
    Gives.ANY_NUMBER: (Scalar.REAL, False),
}


def _from_table(name: str) -> Function:
    """A function of formulas, called as they call it. Its own signature names its parameters."""
    entry = solver.FUNCTIONS[name]
    return Function(
        (),
        entry,
        *_RESULT_TYPES[entry.gives],
        elementwise=not (entry.takes_lists or entry.length),
        length=entry.length,
        ignores_order=entry.ignores_order,
        never_fails=entry.never_fails,
    )


def _built_in(name: str, *parameters: Parameter, **traits: Any) -> Function:
    """A function of formulas that the engines have their own code for, without its guard."""
    entry = solver.FUNCTIONS[name]
    unguarded = entry.meaning

    def naming_faults(*args: Value) -> Any:
        try:
            return unguarded(*args)
        except TooFewItems as error:
            raise FormulaError(too_few(name, error.needed)) from None

    reduces = entry.takes_lists and not entry.length
    meaning = naming_faults if reduces and not entry.never_fails else unguarded
    may_grow = entry.gives not in (Gives.TRUTH, Gives.WHOLE, Gives.ITEM)
    shared = replace(_from_table(name), parameters=parameters, meaning=meaning, reduces=reduces)
    return replace(shared, **{"may_grow": may_grow, **traits})


def _repeated(values: Sequence[Number], counts: Sequence[int]) -> Sequence[Number]:
    return tuple(value for value, times in zip(values, counts, strict=True) for _ in range(times))


_operator = partial(Function, (X, Y), elementwise=True)
_test = partial(
    Function, least=Scalar.BOOL, widens=False, elementwise=True, never_fails=True, may_grow=False
)
_of_two = partial(_operator, least=Scalar.BOOL, never_fails=True, may_grow=False)

BUILT_IN: Mapping[str, Function] = {
    "+": _operator(numbers.add, Scalar.INT, never_fails=True),
    "-": _operator(numbers.subtract, Scalar.INT, never_fails=True),
    "*": _operator(numbers.multiply, Scalar.INT, never_fails=True),
    "/": _operator(numbers.divide, Scalar.RATIONAL),
    "//": _operator(numbers.floor_divide, Scalar.INT, widens=False, may_grow=False),
    "%": _operator(numbers.modulo, Scalar.INT, may_grow=False),
    "**": _operator(numbers.power, Scalar.RATIONAL, vector_cost=4, exact_cost=1),
    "==": _test((X, Y), ordering.equal),
    "!=": _test((X, Y), ordering.unequal),
    "<": _test((X, Y), partial(ordering.holds, operator.lt)),
    "<=": _test((X, Y), partial(ordering.holds, operator.le)),
    ">": _test((X, Y), partial(ordering.holds, operator.gt)),
    ">=": _test((X, Y), partial(ordering.holds, operator.ge)),
    "not": _test((X,), operator.not_),
    # min(a, b) and max(a, b); more arguments are nested calls.
    "min of two": _of_two(solver.FUNCTIONS["min"].meaning),
    "max of two": _of_two(solver.FUNCTIONS["max"].meaning),
    # round(x, digits) and `v in xs` are written with the other functions.
    "round": _built_in("round", X, least=Scalar.INT, widens=False, never_fails=True),
    **{name: _built_in(name, X, may_grow=False) for name in ("abs", "floor", "ceil")},
    "sqrt": _built_in("sqrt", X, vector_cost=3),
    **{name: _built_in(name, X, vector_cost=8) for name in ("exp", "log")},
    **{name: _built_in(name, X, vector_cost=20) for name in ("sin", "cos")},
    **{name: _built_in(name, XS) for name in ("sum", "any", "all", "len", "distinct", "sorted")},
    **{name: _built_in(name, XS) for name in ("min", "max", "argmin", "argmax", "mean", "median")},
    **{name: _built_in(name, XS, exact_cost=1) for name in ("prod", "cumsum", "diff")},
    **{name: _built_in(name, XS, DDOF, vector_cost=4) for name in ("var", "std")},
    "count": _built_in("count", XS, Parameter("v")),
    "join": Function(
        (Parameter("a", takes_list=True), Parameter("b", takes_list=True)),
        operator.add,
        Scalar.BOOL,
        length=operator.add,
        never_fails=True,
        may_grow=False,
    ),
    # Always folded, so it reaches no engine.
    "zeros": Function((Parameter("n", constant=True),), lambda n: (0,) * n, Scalar.INT, length=int),
    # In the tree, `counts` is a constant list as long as `values`.
    "repeat": Function(
        (Parameter("values", takes_list=True), Parameter("counts", takes_list=True, constant=True)),
        _repeated,
        Scalar.BOOL,
        length=lambda _, counts: sum(counts),
        may_grow=False,
    ),
}
# Everything that a `Call` can name. `range` has no fixed length, and lists in the tree are flat.
FUNCTIONS: Mapping[str, Function] = {
    **{
        name: _from_table(name)
        for name, entry in solver.FUNCTIONS.items()
        if name != "range" and entry.gives is not Gives.NESTED_LIST
    },
    LOG_TO_A_BASE: _from_table("log"),
    **BUILT_IN,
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
