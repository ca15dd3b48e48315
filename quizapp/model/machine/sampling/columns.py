"""A value that differs between the trials of a group, held as an array with a lane for each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import Any

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.machine.runtime.execution import Code
from quizapp.model.machine.runtime.values import NUMBERS, Builtin, Undecided, Varying
from quizapp.model.simulation.vector import lanes as vector_lanes
from quizapp.model.simulation.vector.lanes import Lanes, Run
from quizapp.model.simulation.vector.values import (
    Array,
    Boxed,
    Exact,
    NeedsCare,
    Real,
    Vector,
    from_constant,
    pooled,
    truth,
    whole,
)
from quizapp.solver.numbers import FormulaError

# A fraction held as a float can be recovered while its size times its denominator² is below this.
_RECOVERABLE = 1e12
_MOST_SELECTS = 200


class Holds(Enum):
    """The Python type of a column's values."""

    FLAGS = auto()
    WHOLE_NUMBERS = auto()
    DECIMALS = auto()
    ANY_NUMBERS = auto()
    WORDS = auto()


_HOLDS = {
    bool: Holds.FLAGS,
    int: Holds.WHOLE_NUMBERS,
    Fraction: Holds.DECIMALS,
    float: Holds.DECIMALS,
    str: Holds.WORDS,
}
LIFTED = frozenset(_HOLDS)


class Split(Undecided):
    """The group must divide by `keys`, one for each trial, or else run one trial at a time."""

    def __init__(self, stand_in: Any, keys: Array | None) -> None:
        super().__init__(stand_in)
        self.keys = keys


@dataclass(slots=True, eq=False, repr=False)
class Column(Varying):
    """Words are held as their places in `Columns.words`."""

    vector: Vector
    holds: Holds
    owner: "Columns"

    @property
    def is_number(self) -> bool:  # type: ignore[override]
        return self.holds is not Holds.WORDS

    @property
    def description(self) -> str:
        return "a number" if self.is_number else "text"

    def concrete(self) -> Any:
        data = self.vector.data
        if data[0] == data[-1] and (data == data[0]).all():
            return self.owner.values(self.vector.holding(data[:1]), self.holds)[0]
        raise Split(self, data if type(self.vector) is Exact else None)

    def mask(self) -> Array:
        if self.holds is Holds.WORDS:
            mask: Array = self.vector.data != self.owner.code_of("")
            return mask
        return truth(self.vector)

    def __bool__(self) -> bool:
        count = np.count_nonzero(mask := self.mask())
        if 0 < count < mask.size:
            raise Split(self, mask)
        return bool(count)

    def either(self, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
        """Works out both for every trial, which is sound as neither has an effect."""
        count = np.count_nonzero(mask := self.mask())
        if count in (0, mask.size):
            return then() if count else otherwise()
        if self.owner.code.reading_has_effects:
            raise Split(self, mask)
        try:
            values = otherwise(), then()
        except (ArithmeticError, LookupError, ValueError):
            raise Split(self, mask) from None  # the fault may be in trials that take the other way
        return self.owner.picked(values, mask)

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        result = self.owner.kernels(self.owner, builtin, args)
        return Varying.applied(self, builtin, args) if result is NotImplemented else result

    def applied_within(self, builtin: Builtin, args: tuple[Any, ...], undecided: Undecided) -> Any:
        if (result := self.owner.kernels(self.owner, builtin, args)) is NotImplemented:
            raise undecided
        return result


def holds_of(value: Any) -> Holds | None:
    return value.holds if type(value) is Column else _HOLDS.get(type(value))


def is_numeric(value: Any) -> bool:
    return type(value) in NUMBERS or (type(value) is Column and value.holds is not Holds.WORDS)


@dataclass
class Columns:
    """Makes and combines the columns of one batch."""

    code: Code
    run: Run
    # Gives a built-in's result where there are columns in its arguments, or NotImplemented.
    kernels: Callable[["Columns", Builtin, tuple[Any, ...]], Any]
    size: int = 0  # of the group that is running
    words: list[str] = field(default_factory=list)
    _codes: dict[str, int] = field(default_factory=dict)

    def code_of(self, word: str) -> int:
        if word not in self._codes:
            self._codes[word] = len(self.words)
            self.words.append(word)
        return self._codes[word]

    def label(self, value: Any) -> Holds | None:
        """Values with the same label can share a column."""
        holds = holds_of(value)
        return (
            holds if self.code.observes_types or holds in (None, Holds.WORDS) else Holds.ANY_NUMBERS
        )

    def shared(self, values: Sequence[Any]) -> Holds | None:
        """What a column of all these values would hold, or None if there can be none."""
        found = {*map(holds_of, values)}
        if len(found) == 1:
            return found.pop()
        if self.code.observes_types or found & {None, Holds.WORDS}:
            return None
        return (
            Holds.WHOLE_NUMBERS
            if found == {Holds.FLAGS, Holds.WHOLE_NUMBERS}
            else Holds.ANY_NUMBERS
        )

    @contextmanager
    def lanes(self) -> Iterator[Lanes]:
        """For calls of the vector engine. What it cannot do is left to one trial at a time."""
        try:
            yield Lanes(self.run, self.size, {})
        except (NeedsCare, FloatingPointError, vector_lanes.OutOfSteps):
            raise Split(self, None) from None
        except ModelError as error:
            raise FormulaError(error.message) from None

    def applied_within(self, builtin: Builtin, args: tuple[Any, ...], undecided: Undecided) -> Any:
        """So that a `Split` can come from here as it does from a column."""
        raise undecided

    def vector(self, value: Any) -> Vector:
        if type(value) is Column:
            return value.vector
        if type(value) is str:
            value = self.code_of(value)
        return (
            whole(value)
            if type(value) is int and abs(value) < 2**31
            else from_constant(value, False)
        )

    def column(self, vector: Vector, holds: Holds) -> Any:
        """The column, or the one value that it holds. Call it within `lanes`."""
        if isinstance(vector, Boxed):
            raise NeedsCare
        if isinstance(vector, Real) and (denominator := vector.max_denominator):
            largest = max(float(np.abs(vector.data).max()), 1)
            if denominator > _RECOVERABLE or largest * denominator**2 > _RECOVERABLE:
                raise NeedsCare
        self.run.spend(vector.data.nbytes / 8)
        return (
            self.values(vector, holds)[0] if vector.data.size == 1 else Column(vector, holds, self)
        )

    def values(self, vector: Vector, holds: Holds) -> list[Any]:
        """Each lane's value, as one trial holds it."""
        values: list[Any] = vector.data.tolist()
        if holds is Holds.WORDS:
            return [self.words[code] for code in values]
        if isinstance(vector, Real):
            if not vector.max_denominator:
                return values
            exact = {
                x: Fraction(x).limit_denominator(int(vector.max_denominator)) for x in {*values}
            }
        elif holds is Holds.FLAGS:
            return [*map(bool, values)]
        elif holds is Holds.WHOLE_NUMBERS and getattr(vector, "scale", 1) == 1:
            return values
        else:
            exact = {n: Fraction(n, getattr(vector, "scale", 1)) for n in {*values}}
        if holds is Holds.DECIMALS:
            return [exact[x] for x in values]
        return [int(x) if (x := exact[value]).denominator == 1 else x for value in values]

    def picked(self, values: Sequence[Any], places: Array) -> Any:
        """In each lane, the value at that lane's place. Splits where no column can hold them."""
        first = values[0]
        if all(value is first for value in values):
            return first
        if all(type(value) is tuple and len(value) == len(first) for value in values):
            return tuple(self.picked(part, places) for part in zip(*values, strict=True))
        holds = self.shared(values)
        is_plain = places.dtype != np.bool_ and Column not in map(type, values)
        if holds is None or (not is_plain and len(values) > _MOST_SELECTS):
            raise Split(self, places)
        with self.lanes() as lanes:
            if is_plain:
                items = tuple(map(self.code_of, values) if holds is Holds.WORDS else values)
                table = from_constant(items, False)
                self.run.spend(places.size + 300 * len(items))
                return self.column(table.holding(table.data[:, 0].take(places)), holds)
            result = self.vector(first)
            for place, value in enumerate(values[1:], 1):
                mask = places if places.dtype == np.bool_ else places == place
                result = lanes.select(mask, self.vector(value), result)
            return self.column(result, holds)

    def pooled(self, values: Sequence[Any], sizes: Sequence[int]) -> Any:
        """One value for the trials of several groups, in order. They must have the same label."""
        first = values[0]
        if all(type(x) is type(first) is not Column and x == first for x in values):
            return first
        holds = self.shared(values)
        assert holds
        with self.lanes():
            self.run.spend(0, len(values) // 2)
            return self.column(pooled([*map(self.vector, values)], sizes, False), holds)
