"""Checks a call whose arguments are already checked, and folds it where they are constant."""

import inspect
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import (
    Checked,
    NeedsConstant,
    NotTyped,
    as_item,
    constant,
    constant_item,
    either_type,
    list_type,
    widest,
)
from quizapp.model.errors import ModelError
from quizapp.model.language import (
    BUILT_IN,
    DRAWS,
    FUNCTIONS,
    LOG_TO_A_BASE,
    Parameter,
    arranged,
    listed,
)
from quizapp.model.traversal import constants, with_yields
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
    Origin,
    Range,
    Scalar,
    Slice,
    Type,
    Var,
    Yield,
)
from quizapp.solver.library.functions import FUNCTIONS as SOLVER
from quizapp.solver.numbers import FormulaError, spend

TILED = "$items"  # the one temporary that several expressions may use
_OTHER = Scalar.OTHER
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def arrange(
    name: str, parameters: tuple[Parameter, ...], args: list[Expr], keywords: dict[str, Expr]
) -> list[Expr]:
    return arranged(name, parameters, args, keywords, constant)


def plain(value: Expr) -> Expr:
    """`value`, if a variable could hold it."""
    if value.type.ragged:
        raise NeedsConstant("a list's length differs between trials")
    return numeric(value)


def numeric(value: Expr) -> Expr:
    if value.type.scalar is Scalar.OTHER:
        raise NeedsConstant("words and nested lists can only be constants")
    return value


def single(value: Expr, role: str) -> Expr:
    if value.type.is_list:
        raise NotTyped(f"{role} is a list")
    return numeric(value)


def whole_constant(value: Expr, role: str) -> int:
    single(value, role)
    if not isinstance(value, Const):
        raise NeedsConstant(f"{role} must be the same in every trial")
    number: Any = value.value
    if number % 1:
        raise ModelError(f"{role} must be a whole number")
    return int(number)


def size_of(value: Expr, role: str) -> int:
    size = whole_constant(value, role)
    if size < 0:
        raise ModelError(f"{role} cannot be negative")
    return size


def list_of(items: list[Expr]) -> Expr:
    if len(known := [as_item(item) for item in items if type(item) is Const]) == len(items):
        return constant(tuple(known), Origin.BRACKETS)
    for item in items:
        single(item, "an item of a list")
    return ListOf(tuple(items), list_type(widest(items), len(items), Origin.BRACKETS))


def item_at(items: Expr, index: Expr) -> Expr:
    if not items.type.is_list:
        raise ModelError("only a list can be indexed")
    single(index, "an index")
    if isinstance(index, Const):
        place, length = whole_constant(index, "an index"), items.type.length or 0
        index = constant(place)
        if isinstance(items, Const) and -length <= place < length:
            return constant_item(items, listed(items.value)[place])
    return Index(plain(items), index, Type(items.type.scalar))


def if_else(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    a, b = plain(then).type, plain(otherwise).type
    if a.length != b.length:
        raise NeedsConstant("a list's length differs between trials")
    return IfElse(condition, then, otherwise, either_type(a, b))


def pick(items: Expr, places: range) -> Expr:
    """The items of a list at places that are all within it."""
    if isinstance(items, Const):
        return constant(tuple(listed(items.value)[i] for i in places), items.type.origin)
    start = constant(places.start if places else 0)
    return Slice(items, start, places.step, replace(items.type, length=len(places)))


def common_length(lists: list[Expr]) -> int | None:
    lengths = [item.type.length for item in lists if item.type.length is not None]
    if lengths[1:] and min(lengths) < max(lengths):
        raise ModelError(f"lists of {min(lengths)} and {max(lengths)} items cannot be paired up")
    return lengths[0] if lengths else None


def _is_single(value: Expr) -> bool:
    type_ = value.type
    return type_.length is None and not type_.ragged and type_.scalar < _OTHER


def _check_arguments(
    name: str, parameters: tuple[Parameter, ...], args: list[Expr], *, ragged: bool, spread: bool
) -> list[Expr]:
    checked = []
    for place, (parameter, arg) in enumerate(zip(parameters, args, strict=False)):
        if _is_single(arg) and not (parameter.takes_list or parameter.constant):
            checked.append(arg)
            continue
        role = f"{parameter.name} in {name}()"
        if parameter.takes_list and not arg.type.is_list:
            raise ModelError(f"{role} must be a list")
        if not parameter.takes_list and parameter.constant:
            arg = constant(size_of(arg, role))
        elif not parameter.takes_list and not spread:
            single(arg, role)
        checked.append(numeric(arg) if ragged and place == 0 else plain(arg))
    return checked


def call(name: str, *args: Expr) -> Expr:
    """A declared function or operator, with every argument given."""
    function = FUNCTIONS[name]
    # Most calls are of operators on single numbers, and a grid of constants folds thousands.
    if function.elementwise and all(map(_is_single, args)):
        return _folded(name, args, Type(_result_scalar(name, args)))
    if function.elementwise and function.never_fails and (items := _ragged_operand(args)):

        def of_item(item: Expr) -> Expr:
            return call(name, *[item if arg is items else arg for arg in args])

        type_ = Type(_result_scalar(name, args), None, _origin(name, [*args]), ragged=True)
        return Generator(with_yields(items.parts, of_item), type_)
    # The engines look for a generator right inside the call that reads it.
    if function.reduces and type(held := args[0]) is Let and (held.type.ragged or not args[1:]):
        body = call(name, held.body, *args[1:])
        return Let(held.name, held.value, body, body.type)
    checked = _check_arguments(
        name, function.parameters, list(args), ragged=function.reduces, spread=function.elementwise
    )
    pairs = list(zip(function.parameters, checked, strict=True))
    length = common_length(checked) if function.elementwise else None
    if function.length:
        sizes = [
            a.value if p.constant and isinstance(a, Const) else a.type.length for p, a in pairs
        ]
        length = function.length(*sizes)
    type_ = list_type(_result_scalar(name, [a for p, a in pairs if not p.constant]), length)
    if length is not None:
        type_ = list_type(type_.scalar, length, _origin(name, checked))
    return _folded(name, tuple(checked), type_)


def _ragged_operand(args: Sequence[Expr]) -> Generator | None:
    """Draws of a random size, as in `die(size=hits) > 3`, if all beside them are plain numbers."""
    match [arg for arg in args if not (type(arg) in (Const, Var) and _is_single(arg))]:
        case [Generator() as items] if items.type.ragged and not is_bracketed(items):
            return items
    return None


def _folded(name: str, args: tuple[Expr, ...], type_: Type) -> Expr:
    if (values := constants(args)) is not None:
        try:
            return constant(FUNCTIONS[name].apply(*values), type_.origin)
        except FormulaError:
            spend(0)  # Running out of steps is a fault now; anything else, if a trial gets here.
    return Call(name, args, type_)


def _result_scalar(name: str, args: Sequence[Expr]) -> Scalar:
    function = FUNCTIONS[name]
    if name == "**":
        base, exponent = args
        if exponent.type.scalar > Scalar.INT:
            return Scalar.REAL
        if isinstance(exponent, Const) and min(listed(exponent.value), default=0) >= 0:
            return max(base.type.scalar, Scalar.INT)
    return max(function.least, widest(args)) if function.widens else function.least


def _origin(name: str, args: list[Expr]) -> Origin:
    """Of a call's resulting list. It matches the type of list that the machine would give."""
    origins = [arg.type.origin for arg in args if arg.type.is_list]
    if name == "sorted" and origins[0] is not Origin.COMPARED:
        return Origin.BRACKETS if origins[0] is Origin.TUPLE else origins[0]
    if name in ("join", "repeat") or not origins:
        return Origin.EITHER
    if Origin.ARRAY in origins:
        return Origin.ARRAY
    if name in COMPARISONS:
        return Origin.COMPARED if name in ("==", "!=") or origins[1:] else Origin.ARRAY
    if Origin.COMPARED in origins and {*origins} != {Origin.COMPARED} and name == "*":
        raise NotTyped("Python would repeat the list")
    return Origin.COMPARED if {*origins} == {Origin.COMPARED} else Origin.EITHER


def operate(symbol: str, left: Expr, right: Expr, *, is_decimal: bool = False) -> Expr:
    """An arithmetic operator. `is_decimal` says that a side is written as one, such as 2.0."""
    if symbol in "&|" and {left.type, right.type} == {Type(Scalar.BOOL)}:
        return call("min of two" if symbol == "&" else "max of two", left, right)
    if symbol not in BUILT_IN:
        raise NotTyped(f"there is no {symbol}")
    origins = {side.type.origin for side in (left, right) if side.type.is_list}
    if not origins or origins & {Origin.ARRAY, Origin.COMPARED}:
        return call(symbol, left, right)
    if symbol == "+" and left.type.is_list and right.type.is_list:
        if Origin.EITHER in origins:
            raise NotTyped("+ could join these lists")
        return _bracketed(call("join", left, right))
    items, times = (left, right) if left.type.is_list else (right, left)
    if symbol == "*" and not (times.type.is_list or is_decimal or _is_float(times)):
        if Origin.EITHER in origins:
            raise NotTyped("* could repeat this list")
        return tiled(plain(items), max(whole_constant(times, "the times a list repeats"), 0))
    return call(symbol, left, right)


def _is_float(value: Expr) -> bool:
    """Whether Python would have a float here, and so could not repeat a list."""
    match value:
        case Const():
            return value.type.scalar > Scalar.INT
        case Call(function="+" | "-" | "*", args=args):
            return any(map(_is_float, args))
        case Call(function="/" | "mean" | "var"):
            return True
    return value.type.scalar is Scalar.REAL


def comparison(symbol: str, left: Expr, right: Expr) -> Expr:
    """A uniform draw compared with a rational is a coin flip, which can be solved exactly."""
    if type(left) is not Draw and type(right) is not Draw:
        return call(symbol, left, right)
    for dart, edge, is_below in (left, right, symbol[0] == "<"), (right, left, symbol[0] == ">"):
        match dart:
            case Draw(
                "uniform", (Const(low, Type(a)), Const(high, Type(b))), Type(length=None)
            ) if (
                symbol[0] in "<>"
                and not edge.type.is_list
                and max(a, b, edge.type.scalar) < Scalar.REAL
                and low != high
                and call("<", *dart.args) == constant(True)
            ):
                share = call("/", call("-", edge, dart.args[0]), call("-", *dart.args[::-1]))
                chance = call("max of two", call("min of two", share, constant(1)), constant(0))
                heads = draw("flip", [chance], None)
                return heads if is_below else call("not", heads)
    return call(symbol, left, right)


def is_bracketed(value: Checked) -> bool:
    return value.type.is_list and value.type.origin in (Origin.BRACKETS, Origin.TUPLE)


def _bracketed(items: Expr) -> Expr:
    return replace(items, type=replace(items.type, origin=Origin.BRACKETS))


def tiled(items: Expr, times: int) -> Expr:
    length = items.type.length or 0
    type_ = list_type(items.type.scalar, length * times, Origin.BRACKETS)
    if isinstance(items, Const):
        return constant(listed(items.value) * (times if length else 0), Origin.BRACKETS)
    # Evaluated once, as in Python: [die()] * 3 is one roll, three times over.
    each = Each("$item", Var(TILED, items.type), (Yield(Var("$item", Type(type_.scalar))),))
    rounds = Each("$round", Range(constant(0), constant(times), 1), (each,))
    return Let(TILED, items, Generator((rounds,), type_), type_)


def call_by_name(name: str, args: list[Expr], keywords: dict[str, Expr]) -> Expr:
    """A call as the model wrote it, of a function of the language or of the solver."""
    match name, args:
        case "min" | "max", [_, _, *_] if not keywords:
            origins = [arg.type.origin for arg in args if arg.type.is_list]
            if origins[1:] and Origin.ARRAY not in origins:
                raise NotTyped("Python would pick one of the lists")
            return _in_halves(f"{name} of two", args)
        case "float", [x] if not keywords:
            return single(x, "a number")
        case "bool", [x] if not keywords:
            return call("!=", single(x, "a condition"), constant(0))
        case "int", [x] if x.type.scalar <= Scalar.INT and not keywords:
            return call("+", single(x, "a number"), constant(0))
        case "array", [items] if items.type.is_list and not keywords:
            return replace(items, type=replace(items.type, origin=Origin.ARRAY))
        case "len", [Const() | Var() | Slice() as items] if items.type.length is not None:
            return constant(items.type.length)
        case "log", _ if len(args) + len(keywords) == 2:
            return _library_call(name, args, keywords, LOG_TO_A_BASE)
        case "round", _ if len(args) + len(keywords) == 2:
            places = Parameter("places" if "places" in keywords else "ndigits")
            x, digits = arrange(name, (Parameter("x"), places), args, keywords)
            scale = call("**", constant(10), constant(whole_constant(digits, "digits in round()")))
            return call("/", call("round", call("*", x, scale)), scale)
        case "sorted", [items] if keywords.keys() == {"reverse"}:
            step = -1 if whole_constant(keywords["reverse"], "reverse in sorted()") else 1
            ordered = call("sorted", items)
            return pick(ordered, range(ordered.type.length or 0)[::step])
        case "reversed", [items] if items.type.length is not None and not keywords:
            return pick(items, range(items.type.length)[::-1])
        case "list", [items] if items.type.is_list and not keywords:
            return _bracketed(items)
    if name not in BUILT_IN:
        return _library_call(name, args, keywords, name)
    args = arrange(name, FUNCTIONS[name].parameters, args, keywords)
    if name in ("join", "repeat") and not args[0].type.is_list:
        args[0] = list_of([args[0]])
    if name == "join" and not args[1].type.is_list:
        args[1] = list_of([args[1]])
    if name == "repeat":
        args[1] = _counts(plain(args[0]), args[1])
    return call(name, *args)


def _in_halves(name: str, args: list[Expr]) -> Expr:
    """Keeps the tree shallow however many arguments there are."""
    half = len(args) // 2
    return (
        call(name, _in_halves(name, args[:half]), _in_halves(name, args[half:]))
        if half
        else args[0]
    )


def _counts(values: Expr, counts: Expr) -> Expr:
    role = "counts in repeat()"
    if not isinstance(counts, Const):
        raise NeedsConstant(f"{role} must be the same in every trial")
    common_length([values, counts])
    sizes = tuple(size_of(constant(count), role) for count in listed(counts.value))
    return constant(sizes if counts.type.is_list else sizes * (values.type.length or 0))


def _library_call(name: str, args: list[Expr], keywords: dict[str, Expr], in_tree: str) -> Expr:
    """A call of a function of formulas. Its constant arguments may be words and nested lists."""
    if name not in SOLVER:
        raise NotTyped(f"there is no {name}()")
    function, everything = FUNCTIONS.get(in_tree), [*args, *keywords.values()]
    spreads = function and function.elementwise and any(arg.type.is_list for arg in everything)
    if (values := constants(everything)) is not None and not spreads:
        named = dict(zip(keywords, values[len(args) :], strict=True))
        return constant(SOLVER[name](*values[: len(args)], **named))
    if function is None:
        raise NeedsConstant(f"{name}() gives lists within a list, so it can only take constants")
    args = [
        arg if isinstance(arg, Const) and not function.widens else plain(arg)
        for arg in _in_signature_order(name, args, keywords)
    ]
    length = common_length(args) if function.elementwise else None
    if function.length:
        if not SOLVER[name].takes_lists:
            args = [single(arg, f"an argument of {name}()") for arg in args]
        elif args[0].type.length is None:
            raise ModelError(f"{name}() needs a list")
        length = function.length(args[0].type.length)
    if (values := constants(args)) is not None:
        return constant(function.apply(*values))
    return Call(in_tree, tuple(args), list_type(_result_scalar(in_tree, args), length))


def _in_signature_order(name: str, args: list[Expr], keywords: dict[str, Expr]) -> list[Expr]:
    """With defaults filled in. A default of None is always last, and is left out."""
    signature = inspect.signature(SOLVER[name].meaning)
    try:
        bound = signature.bind(*args, **keywords)
    except TypeError as error:
        raise ModelError(f"{name}({', '.join(signature.parameters)}): {error}") from None
    bound.apply_defaults()
    given = [arg for arg in bound.args if arg is not None]
    return [constant(arg) if isinstance(arg, int | Fraction) else arg for arg in given]


def draw(name: str, args: list[Expr], size: int | None) -> Expr:
    """A draw whose arguments are arranged."""
    distribution = DRAWS[name]
    from_list = distribution.scalar is None
    ragged = name == "choice" and len(args) == 1 and size is None and type(args[0]) is not Let
    args = _check_arguments(
        name, distribution.parameters, args, ragged=ragged, spread=not from_list
    )
    length = common_length(args)
    if name in ("shuffle", "sample"):
        if size is not None:
            raise ModelError(f"{name}() takes no size: sample(xs, k) deals k items")
        size = length if name == "shuffle" else size_of(args[1], "k in sample()")
        if (size or 0) > (length or 0):
            raise ModelError(f"sample() cannot deal {size} items from a list of {length}")
    elif not from_list and length is not None:
        if size not in (None, length):
            raise ModelError(f"size is {size}, but {name}() was given a list of {length}")
        size = length
    scalar = args[0].type.scalar if distribution.scalar is None else distribution.scalar
    return Draw(name, tuple(args), list_type(scalar, size))
