"""The values of a running model, which are mostly Python's own, and the limits on their size.

A `Fraction` plays the part of a Python float that is rational, even where it is whole.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sized
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, TypeVar

from quizapp.model.limits import MAX_LIST, MAX_NESTING
from quizapp.solver.numbers import FormulaError, spend

Collection = TypeVar("Collection", bound=Sized)
_STEPS_PER_LEVEL = 15  # of a nested value


class Drawn(list[Any]):
    """A list from quizapp's own draws, functions or parameters, for which + and * are ambiguous."""


class Array(list[Any]):
    """A list from `array()`, whose operators work item by item."""

    def __bool__(self) -> bool:
        raise FormulaError("a condition must be a single value, not a list: use any() or all()")


class DefaultDict(dict[Any, Any]):
    default: Any  # copied for each missing key


class Record:
    """An object of the machine's own. Its `__slots__` are saved and restored with the state."""

    __slots__: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        raise FormulaError(f"{describe(self)} cannot be compared: first make it a list")

    def __hash__(self) -> int:
        raise FormulaError(f"{describe(self)} cannot be a key or be in a set")

    def canonicalize(self) -> None:
        """Called before saving, so that equivalent states are saved alike."""

    def restored(self) -> Any:
        """What to use in its place once it has been restored for a single trial."""
        return self


NUMBERS = frozenset({int, bool, Fraction, float})
ATOMS = NUMBERS | {str, type(None), range}
LISTS = frozenset({list, Drawn, Array})
SEQUENCES = LISTS | {tuple}
SETS = frozenset({set, frozenset})
DICTS = frozenset({dict, Counter, DefaultDict})
CONTAINERS = SEQUENCES | SETS | DICTS | {deque}


@dataclass(frozen=True, eq=False)
class Builtin:
    """An operator, function or method. A method's name starts with a dot."""

    name: str
    function: Callable[..., Any]
    mutates: bool = False  # whether it changes its first argument
    inspects: int | None = None  # how many arguments it looks at; the others are only stored

    def __call__(self, *args: Any) -> Any:
        for arg in args[: self.inspects]:
            if isinstance(arg, StandIn):
                return arg.applied(self, args)
        try:
            return self.function(*args)
        except Undecided as undecided:
            return undecided.stand_in.applied_within(self, args, undecided)
        except (TypeError, AttributeError):
            given = " and ".join(map(describe, args)) or "no arguments"
            name = f"{self.name}()" if self.name[-1].isalpha() else f"`{self.name}`"
            raise FormulaError(f"{name} cannot be used with {given}") from None


class Undecided(Exception):
    """A stand-in was asked for more than it knows. The instruction has changed nothing yet."""

    def __init__(self, stand_in: "StandIn") -> None:
        self.stand_in = stand_in


class Replace(Undecided):
    """Every reference to `old` must become one to `new`, which `Snapshots.save` can arrange."""

    def __init__(self, new: Any, old: Any) -> None:
        super().__init__(new if isinstance(new, StandIn) else old)
        self.replaced = {id(old): new}


class StandIn:
    """Takes the place of a value of which only part is known, such as one for each of many trials.

    A built-in that is given one calls `applied`. Python's own code, such as a sort, meets one
    through the methods below. Either way it is asked for a `concrete` value as a last resort.
    """

    __slots__ = ()
    operators: ClassVar[dict[str, Builtin]] = {}  # filled in by `operators`
    is_number: ClassVar[bool] = False

    def concrete(self) -> Any:
        """The ordinary value that it stands for. Raises Undecided if there is not just one."""
        raise NotImplementedError

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        """The result of a call in which this is the first stand-in among the arguments."""
        value = self.concrete()
        return builtin(*[value if arg is self else arg for arg in args])

    def applied_within(self, builtin: Builtin, args: tuple[Any, ...], undecided: Undecided) -> Any:
        """The result of a call that stopped at this stand-in, somewhere inside an argument."""
        raise undecided

    def source(self) -> Any:
        """What a loop over it reads from."""
        return self.concrete()

    def __bool__(self) -> bool:
        return bool(self.concrete())

    def __hash__(self) -> int:
        return hash(self.concrete())

    def __eq__(self, other: object) -> Any:
        return self.operators["=="](self, other)

    def __ne__(self, other: object) -> Any:
        return self.operators["!="](self, other)

    def __lt__(self, other: object) -> Any:
        return self.operators["<"](self, other)

    def __le__(self, other: object) -> Any:
        return self.operators["<="](self, other)

    def __gt__(self, other: object) -> Any:
        return self.operators[">"](self, other)

    def __ge__(self, other: object) -> Any:
        return self.operators[">="](self, other)


class Varying(StandIn):
    """A stand-in for a value that differs between trials which run in step."""

    __slots__ = ()

    def either(self, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
        """`then()` in the trials where this is true, and `otherwise()` in the rest."""
        raise NotImplementedError


def concrete(value: Any) -> Any:
    while isinstance(value, StandIn):
        value = value.concrete()
    return value


_DESCRIPTIONS = {
    "a number": NUMBERS,
    "text": {str},
    "None": {type(None)},
    "a list": LISTS | {deque, range},
    "a tuple": {tuple},
    "a set": SETS,
    "a dict": DICTS,
}


def describe(value: object) -> str:
    found = (words for words, types in _DESCRIPTIONS.items() if type(value) in types)
    return next(found, getattr(value, "description", "a value"))


def number(value: Any) -> Any:
    if type(value) in NUMBERS:
        return value
    if type(value := concrete(value)) not in NUMBERS:
        found = f"the word `{value[:40]}`" if type(value) is str else describe(value)
        raise FormulaError(f"a number is needed here, but this is {found}")
    return value


def whole(value: Any, role: str) -> int:
    if type(value) is int:
        return value
    if (value := number(value)) % 1:
        raise FormulaError(f"{role} must be a whole number")
    return int(value)


def make_room(length: int) -> None:
    """Pays for a new list or string before it is made, so that steps also bound the memory."""
    if length > MAX_LIST:
        raise FormulaError(f"a list, set, dict or string may have at most {MAX_LIST:,} items")
    if length > 0:
        spend(length)


def sized(made: Collection) -> Collection:
    make_room(len(made))
    return made


def bounded(items: Iterator[Any]) -> list[Any]:
    """The items of an iterator that may be too long, paying for those that are tuples."""
    found = []
    for item in items:
        found.append(item)
        spend(2 + len(item) if type(item) is tuple else 1)
        if len(found) > MAX_LIST:
            make_room(len(found))
    return found


def weigh(value: Any, depth: int = 0) -> None:
    """Pays for reading all of a value. Python's own comparisons cannot be interrupted."""
    if type(value) is str:
        spend(len(value) >> 4)
    elif type(value) in CONTAINERS:
        _check_depth(depth)
        spend(_STEPS_PER_LEVEL + len(value) // 2)
        items = (*value, *value.values()) if type(value) in DICTS else value
        if not CONTAINERS.isdisjoint(map(type, items)):
            for item in items:
                weigh(item, depth + 1)


def _check_depth(depth: int) -> None:
    if depth > MAX_NESTING:
        raise FormulaError(f"lists, tuples and dicts may be nested at most {MAX_NESTING} deep")


def as_key(value: Any, depth: int = 0) -> Any:
    """A value that a set or a dict may hold, with no stand-in in it."""
    if type(value) in ATOMS:
        return value
    value = concrete(value)
    if type(value) is tuple or type(value) is frozenset:
        _check_depth(depth)
        spend(_STEPS_PER_LEVEL + len(value))
        if ATOMS.issuperset(map(type, value)):
            return value
        return type(value)([as_key(item, depth + 1) for item in value])
    if type(value) not in ATOMS:
        raise FormulaError(f"{describe(value)} cannot be a key or be in a set: make it a tuple")
    return value


def sort_key(value: Any) -> tuple[Any, ...]:
    """Puts keys of any mix of types in one order."""
    if type(value) in NUMBERS:
        return 0, value
    if type(value) is tuple:
        return 1, [*map(sort_key, value)]
    if type(value) is frozenset:
        return 2, sorted(map(sort_key, value))
    return 3, repr(value)


def ascending(keys: Any) -> list[Any]:
    spend(len(keys))
    types = {*map(type, keys)}
    return sorted(keys, key=None if types <= NUMBERS or types == {str} else sort_key)
