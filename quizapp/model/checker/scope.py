"""What the checker knows about each variable at one point in a model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import Any, Literal, TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_LIST
from quizapp.model.tree import Const, Expr, Origin, Range, Scalar, Type, Var
from quizapp.solver.numbers import Value

INT = Type(Scalar.INT)
LONGEST_WORD = 100  # that is taken apart or put together, and likewise the longest tuple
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


class Fields(tuple[Any, ...]):
    """An item of a constant list that is a tuple in Python too. A plain `tuple` may be a list."""


# Values that the tree has no node for. Their type is OTHER, which all arithmetic refuses.


class Coded(Struct, frozen=True):
    """A word or tuple that differs between trials, or a list of them, as numbered by `words`."""

    codes: Expr
    values: frozenset[Value]  # those that it, or each item, may be

    @property
    def type(self) -> Type:
        return replace(self.codes.type, scalar=Scalar.OTHER)


# A set is the "keys" of a Counter. A comprehension of either is its items in "any order".
View = Literal["Counter", "keys", "values", "items", "any order"]


class Tally(Struct, frozen=True):
    """A set or Counter of a list's items, or a view of one."""

    view: View
    items: Expr | Coded
    faces: tuple[Value, ...] | None  # the numbers, or codes, that can show, if they are known
    type: Type = Type(Scalar.OTHER)


class Table(Struct, frozen=True):
    """A constant dict, or without `values` a view of one."""

    keys: Const
    values: Const | None
    type: Type = Type(Scalar.OTHER)


Checked = Expr | Coded | Tally | Table
# A name stands for its value where that is known, or else for a variable of some type. Within a
# comprehension it may stand for an item of one.
Scope = dict[str, Checked | Unusable]


def is_numeric(value: Checked) -> TypeGuard[Expr]:
    return value.type.scalar is not Scalar.OTHER


def carried(value: Checked) -> Expr:
    """What the tree holds for it."""
    if isinstance(value, Table):
        raise NeedsConstant("a dict can only be a constant")
    if isinstance(value, Tally):
        return carried(value.items)
    return value.codes if isinstance(value, Coded) else value


def carrying(value: Checked, held: Expr) -> Checked:
    """A value of the same kind, for which the tree holds `held`."""
    if isinstance(value, Tally):
        return replace(value, items=carrying(value.items, held))
    return Coded(held, value.values) if isinstance(value, Coded) else held


def as_item(value: Const) -> Any:
    """Its value, to be put in a constant list. `constant` takes it out again."""
    is_tuple = value.type.origin is Origin.TUPLE and isinstance(value.value, tuple)
    return Fields(value.value) if is_tuple else value.value  # type: ignore[arg-type]


def numbered_values(value: Checked) -> Sequence[Value] | frozenset[Value] | None:
    """What it or its items may be, if those are exact and can never change."""
    if not isinstance(value, Const):
        return value.values if isinstance(value, Coded) else None
    items: Any = value.value if value.type.is_list else (value.value,)
    return items if all(map(is_immutable, items)) else None


def is_immutable(item: object) -> bool:
    """Whether a constant is an exact number, a word, or a short tuple of those."""
    parts = item if type(item) is Fields and len(item) <= LONGEST_WORD else (item,)
    return all(type(part) is str or type(part) in _SCALARS for part in parts)


def constant(value: Value, origin: Origin = Origin.EITHER) -> Const:
    if type(value) is int:
        return Const(value, INT)
    if isinstance(value, tuple):
        if type(value) is Fields:
            value, origin = tuple(value), Origin.TUPLE
        classes = {*map(type, value)}
        if Fraction in classes:
            value = tuple(map(_simplest, value))
            classes = {*map(type, value)}
        scalar = max(map(_scalar, classes), default=Scalar.BOOL)
        return Const(value, list_type(scalar, len(value), origin))
    value = _simplest(value)
    return Const(value, list_type(_scalar(type(value)), None))


def constant_item(items: Expr | Range, item: Value) -> Const:
    """One of the items of a constant list or range."""
    origin = Origin.EITHER if isinstance(items, Range) else items.type.origin
    return constant(item, Origin.EITHER if origin is Origin.TUPLE else origin)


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
    name: str, a: Checked | Unusable | None, b: Checked | Unusable | None
) -> Checked | Unusable:
    if isinstance(a, Unusable):
        return a
    if isinstance(b, Unusable):
        return b
    known = [entry for entry in (a, b) if entry is not None]
    # Lists within a list equal tuples within one here, but not in Python.
    if a == b and not any(map(_holds_lists, known)):
        return known[0]
    first, last = known[0].type, known[-1].type
    if first.length != last.length:
        return Unusable()
    if Scalar.OTHER not in (first.scalar, last.scalar):
        return Var(name, either_type(first, last))
    ours, theirs = numbered_values(known[0]), numbered_values(known[-1])
    if first.scalar is not last.scalar or ours is None or theirs is None:
        return Unusable()
    codes = Var(name, replace(either_type(first, last), scalar=Scalar.INT))
    return Coded(codes, frozenset([*ours, *theirs]))


def _holds_lists(value: Checked) -> bool:
    return type(value) is Const and not is_numeric(value) and numbered_values(value) is None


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


def rounds_of(over: Expr | Range) -> int | None:
    """How many rounds a loop has, where that is the same in every trial."""
    if not isinstance(over, Range):
        return over.type.length
    items = constant_items(over)
    return None if items is None else extent(items)


def item_type(over: Expr | Range) -> Type:
    return INT if isinstance(over, Range) else Type(over.type.scalar)
