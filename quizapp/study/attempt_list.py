"""Sorted lists of attempts that load from a cache at once: each attempt is decoded on first use."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, Self, overload

from msgspec import msgpack

from quizapp.study.attempt import Attempt

_OWN_FIELDS = 3  # an attempt's first. Each later one is packed as its place among shared values


class Store(dict[int, Attempt]):
    """Attempts by number. The dictionary holds those that are new, or have been decoded."""

    def __init__(
        self, rows: bytes = b"", starts: Sequence[int] = (0,), shared: Sequence[Any] = ()
    ) -> None:
        self._rows, self._starts, self._shared = rows, starts, shared
        self._size = len(starts) - 1

    def add(self, attempt: Attempt) -> int:
        self[self._size] = attempt
        self._size += 1
        return self._size - 1

    def __missing__(self, number: int) -> Attempt:
        row = msgpack.decode(self._rows[self._starts[number] : self._starts[number + 1]])
        row[_OWN_FIELDS:] = map(self._shared.__getitem__, row[_OWN_FIELDS:])
        attempt = self[number] = Attempt._make(row)
        return attempt

    def __reduce__(self) -> tuple[Any, ...]:
        rows, starts = bytearray(self._rows), array("I", self._starts)
        # With its type, since 1 equals 1.0 and a verdict equals its name.
        places = {(type(value), value): place for place, value in enumerate(self._shared)}
        for number in range(len(starts) - 1, self._size):
            own, rest = self[number][:_OWN_FIELDS], self[number][_OWN_FIELDS:]
            codes = [places.setdefault((type(value), value), len(places)) for value in rest]
            rows += msgpack.encode([*own, *codes])
            starts.append(len(rows))
        return Store, (bytes(rows), starts, [value for _, value in places])


class Attempts(Sequence[Attempt]):
    """Some of a store's attempts, oldest first. Taking a slice decodes none of them."""

    __slots__ = ("_numbers", "_store")

    def __init__(self, store: Store, numbers: bytes = b"") -> None:
        self._store, self._numbers = store, array("I", numbers)

    def add(self, number: int) -> None:
        attempt = self._store[number]
        is_latest = not self._numbers or self[-1] < attempt
        self._numbers.insert(len(self) if is_latest else bisect_left(self, attempt), number)

    def remove(self, attempt: Attempt) -> None:
        del self._numbers[bisect_left(self, attempt)]

    def numbered(self) -> Iterator[tuple[int, Attempt]]:
        return zip(self._numbers, self, strict=True)

    @overload
    def __getitem__(self, index: int) -> Attempt: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Attempt | Self:
        if isinstance(index, slice):
            return type(self)(self._store, self._numbers[index].tobytes())
        return self._store[self._numbers[index]]

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Attempt]:
        return map(self._store.__getitem__, self._numbers)

    def __reversed__(self) -> Iterator[Attempt]:
        return map(self._store.__getitem__, reversed(self._numbers))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Attempts) and other._store is self._store:
            return self._numbers == other._numbers
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Attempts, (self._store, self._numbers.tobytes())
