"""What the checker knows about each variable at one point in a model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import Any

from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_LIST
from quizapp.model.tree import Const, Expr, Origin, Range, Scalar, Type, Var
from quizapp.solver.numbers import Value

INT = Type(Scalar.INT)
_SCALARS = {bool: Scalar.BOOL, int: Scalar.INT, Fraction: Scalar.RATIONAL}
_SCALAR_OF: Callable[[Expr], Scalar] = attrgetter("type.scalar")


class NotTyped(ModelError):
    """The typed tree cannot hold this model. The machine runs it, and reports any real fault."""


class NeedsConstant(NotTyped):
    """Unrolling the loops around it might make it fit."""


class Unset(NeedsConstant):
    """A name is read where nothing so far has given it a value."""


@dataclass(frozen=True)
class Unusable:
    """A variable that the paths to this point leave in different shapes."""


# A name stands for its value where that is known, or else for a variable of some type.
Scope = dict[str, Const | Var | Unusable]


def constant(value: Value, origin: Origin = Origin.EITHER) -> Const:
    if type(value) is int:
        return Const(value, INT)
    if isinstance(value, tuple):
        classes = {*map(type, value)}
        if Fraction in classes:
            value = tuple(map(_simplest, value))
            classes = {*map(type, value)}
        scalar = max(map(_scalar, classes), default=Scalar.BOOL)
        return Const(value, list_type(scalar, len(value), origin))
    value = _simplest(value)
    return Const(value, list_type(_scalar(type(value)), None))


def _simplest(value: Value) -> Value:
    return int(value) if isinstance(value, Fraction) and value.denominator == 1 else value


def _scalar(class_: type[Any]) -> Scalar:
    return Scalar.REAL if issubclass(class_, float) else _SCALARS.get(class_, Scalar.OTHER)


def list_type(scalar: Scalar, length: int | None, origin: Origin = Origin.EITHER) -> Type:
    if length is not None and length > MAX_LIST:
        raise ModelError(f"a list may have at most {MAX_LIST:,} items")
    return Type(scalar, length, origin)


def widest(expressions: Iterable[Expr]) -> Scalar:
    return max(map(_SCALAR_OF, expressions), default=Scalar.BOOL)


def either_type(a: Type, b: Type) -> Type:
    """The type of a value that may be of either type. Their lengths must be equal."""
    return Type(
        max(a.scalar, b.scalar), a.length, a.origin if a.origin == b.origin else Origin.EITHER
    )


def merge(*scopes: Scope | None) -> Scope | None:
    """What is known where paths meet. None stands for a path that never gets there."""
    merged: Scope | None = None
    for scope in scopes:
        if merged is None:
            merged = None if scope is None else dict(scope)
        elif scope is not None:
            for name in merged.keys() | scope.keys():
                if (ours := merged.get(name)) is not (theirs := scope.get(name)):
                    merged[name] = _either(name, ours, theirs)
    return merged


def _either(
    name: str, a: Const | Var | Unusable | None, b: Const | Var | Unusable | None
) -> Const | Var | Unusable:
    if isinstance(a, Unusable):
        return a
    if isinstance(b, Unusable):
        return b
    known = [entry for entry in (a, b) if entry is not None]
    if a == b:
        return known[0]
    first, last = known[0].type, known[-1].type
    if Scalar.OTHER in (first.scalar, last.scalar) or first.length != last.length:
        return Unusable()
    return Var(name, either_type(first, last))


def constant_items(over: Expr | Range) -> Sequence[Value] | None:
    """What a loop runs over, where that is the same in every trial."""
    match over:
        case Const(value=tuple() as items):
            return items
        case Range(Const(value=int() as start), Const(value=int() as stop), step):
            return range(start, stop, step)
    return None


def extent(items: Sequence[Value]) -> int:
    """`len`, which fails on a long enough range."""
    if isinstance(items, range):
        return max(0, -((items.start - items.stop) // items.step))
    return len(items)


def item_type(over: Expr | Range) -> Type:
    return INT if isinstance(over, Range) else Type(over.type.scalar)
