"""Saves a trial's state as a hashable value, and restores a fresh copy from it.

Equal snapshots have the same future. Dead variables are left out, and two names for one list are
still one list afterwards. A value of a type in `holes` is kept beside the snapshot, not in it.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import Any

from quizapp.model.limits import MAX_NESTING, MAX_TRIAL_STEPS
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import (
    PARENT,
    PC,
    ROUTINE,
    Frame,
    Function,
    Routine,
    Stack,
    Unset,
)
from quizapp.model.machine.runtime.values import (
    ATOMS,
    DICTS,
    LISTS,
    DefaultDict,
    Record,
    ascending,
)
from quizapp.solver.numbers import FormulaError

Snapshot = tuple[Any, ...]

# A saved value is one of these as it is, or else a tuple that starts with a tag.
_AS_THEY_ARE = frozenset({int, str, type(None), Unset, Routine})
_CONSTANT, _HOLE, _SEEN, _TUPLE, _LIST, _SET, _DICT, _DEQUE, _RECORD, _FRAME, _FUNCTION = range(11)
_MOST_DEPTH = 3 * MAX_NESTING


class Snapshots:
    """Saves and restores the states of one model. Only it can restore its snapshots."""

    def __init__(
        self, holes: Iterable[type] = (), hole_label: Callable[[Any], Hashable] = type
    ) -> None:
        """Two states have the same snapshot only if their holes have the same labels."""
        self.hole_types = frozenset(holes)
        self.hole_label = hole_label
        self.plain_types = _AS_THEY_ARE - self.hole_types
        self.flat_types = (ATOMS | _AS_THEY_ARE) - self.hole_types
        self.work = 0  # values visited so far
        # Immutable values are numbered, so that a long tuple is hashed just once.
        self._constants: list[Any] = []
        self._by_content: dict[Any, tuple[int, int]] = {}
        self._by_id: dict[int, tuple[int, int]] = {}
        self._seen: dict[int, int] = {}
        self._replaced: dict[int, Any] | None = None
        self._is_single = False
        self._may_tidy = True
        self.made: list[Any] = []  # the mutable values of the last restored stack
        self._holes: list[Any] = []
        self._fillings = iter(self._holes)

    def save(
        self, stack: Stack, replaced: dict[int, Any] | None = None
    ) -> tuple[Snapshot, list[Any]]:
        """The snapshot, and the values in its holes. `replaced` has substitutes, by `id`."""
        self._seen, self._holes, self._replaced = {}, [], replaced
        return tuple([self._frame(frame, 0) for frame in stack]), self._holes

    def restore(
        self, snapshot: Snapshot, holes: Sequence[Any] = (), *, is_single: bool = False
    ) -> Stack:
        self.made, self._fillings, self._is_single = [], iter(holes), is_single
        return [self._restored(frame) for frame in snapshot]

    def constant(self, value: Any) -> Hashable | None:
        """A key that is equal for equal immutable values, or None for any other."""
        self._seen, self._holes = {}, []
        saved = self._saved(value, 0)
        return (saved,) if type(saved) is not tuple or saved[0] == _CONSTANT else None

    def key(self, frame: Frame, slots: Iterable[int], value: Any) -> tuple[Hashable, list[Any]]:
        """Like `save`, for a value, some slots of a frame, and the frames that it can read."""
        self.work, self._may_tidy = 0, False  # a loop may be partway through one of them
        outer, holes = self.save([frame[PARENT]] if frame[PARENT] else [])
        return (outer, self._items([value, *[frame[slot] for slot in slots]], 0)), holes

    def has_saved(self, value: Any) -> bool:
        return id(value) in self._seen

    def place_of(self, value: Any) -> int | None:
        """Where each copy of the last restored stack has its copy of a value in `made`."""
        return next((place for place, made in enumerate(self.made) if made is value), None)

    def _frame(self, frame: Frame, depth: int) -> Snapshot:
        if id(frame) in self._seen:
            return _SEEN, self._seen[id(frame)]
        self._seen[id(frame)] = len(self._seen)
        routine, pc, parent = frame[ROUTINE], frame[PC], frame[PARENT]
        outer = parent and self._frame(parent, depth + 1)
        return _FRAME, routine, pc, outer, self._items([frame[i] for i in routine.live[pc]], depth)

    def _items(self, items: Any, depth: int) -> tuple[Any, tuple[Any, ...]]:
        """The saved items, after None if they must be restored, or else what tells 1 from True."""
        types = {*map(type, items)}
        if types <= self.flat_types:
            self.work += 1 + len(items) // 8
            if types <= self.plain_types:
                return True, tuple(items)
            return tuple(map(type, items)), tuple(items)
        if depth > _MOST_DEPTH:
            raise FormulaError(f"lists, tuples and dicts may be nested at most {MAX_NESTING} deep")
        self.work += len(items)
        if self.work > MAX_TRIAL_STEPS:
            raise FormulaError(f"a trial may hold at most {MAX_TRIAL_STEPS:,} values")
        plain = self.plain_types
        return None, tuple([x if type(x) in plain else self._saved(x, depth + 1) for x in items])

    def _saved(self, value: Any, depth: int) -> Any:
        cls: Any = type(value)
        if cls in self.plain_types:
            return value
        if cls in self.hole_types:
            self._holes.append(value)
            return _HOLE, self.hole_label(value)
        if known := self._by_id.get(id(value)):
            return known
        if cls in ATOMS:
            return self._numbered(value, (cls, repr(value) if cls is range else value))
        if cls is tuple or cls is Request:
            return self._tuple(value, depth)
        if cls is frozenset:
            return self._numbered(value, (cls, self._keys(ascending(value))))
        if getattr(value, "is_constant", False):
            return self._numbered(value, (cls, repr(value)))
        if self._replaced:
            cls = type(value := self._replaced.get(id(value), value))
        if id(value) in self._seen:
            return _SEEN, self._seen[id(value)]
        self._seen[id(value)] = len(self._seen)
        if cls in LISTS:
            return _LIST, cls, self._items(value, depth)
        if cls is set:
            return _SET, self._keys(ascending(value))
        if cls in DICTS:
            values = [*value.values(), value.default] if cls is DefaultDict else value.values()
            return _DICT, cls, self._keys(value), self._items(values, depth)
        if cls is deque:
            return _DEQUE, value.maxlen, self._items(value, depth)
        if cls is Function:
            parent = self._frame(value.parent, depth + 1)
            return _FUNCTION, value.routine, parent, self._saved(value.defaults, depth)
        assert isinstance(value, Record), cls
        if self._may_tidy:
            value.canonicalize()
        # A field that is a whole number or text, such as a loop's position, is never a hole.
        fields = [getattr(value, name) for name in _fields(cls)]
        return (
            _RECORD,
            cls,
            tuple([x if type(x) in (int, str) else self._saved(x, depth + 1) for x in fields]),
        )

    def _tuple(self, value: tuple[Any, ...], depth: int) -> Any:
        flat, items = saved = self._items(value, depth)
        if flat or all(type(item) is not tuple or item[0] == _CONSTANT for item in items):
            return self._numbered(value, (type(value), saved))
        return _TUPLE, type(value), saved

    def _keys(self, keys: Any) -> tuple[tuple[Any, ...], Any]:
        """The keys of a set or a dict, which are never holes, and their types."""
        self.work += 1 + len(keys) // 2
        types = {*map(type, keys)}
        return tuple(keys), None if types <= _AS_THEY_ARE else _types_within(tuple(keys))

    def _numbered(self, value: Any, content: Any) -> tuple[int, int]:
        saved = self._by_content.get(content)
        if saved is None:
            saved = _CONSTANT, len(self._constants)
            self._constants.append(value)
            self._by_content[content] = self._by_id[id(value)] = saved
        return saved

    def _restored_items(self, saved: tuple[Any, tuple[Any, ...]]) -> Sequence[Any]:
        flat, items = saved
        if flat:
            return items
        return [self._restored(item) if type(item) is tuple else item for item in items]

    def _restored(self, saved: Any) -> Any:
        tag, made = saved[0], self.made
        value: Any
        if tag == _CONSTANT:
            return self._constants[saved[1]]
        if tag == _FRAME:
            _, routine, pc, outer, slots = saved
            made.append(value := routine.blank.copy())
            value[PC], value[PARENT] = pc, outer and self._restored(outer)
            for slot, item in zip(routine.live[pc], self._restored_items(slots), strict=True):
                value[slot] = item
        elif tag == _HOLE:
            return next(self._fillings)
        elif tag == _SEEN:
            return made[saved[1]]
        elif tag == _TUPLE:
            return tuple.__new__(saved[1], self._restored_items(saved[2]))
        elif tag in (_LIST, _DEQUE):
            made.append(value := saved[1]() if tag == _LIST else deque(maxlen=saved[1]))
            value.extend(self._restored_items(saved[2]))
        elif tag == _SET:
            made.append(value := set(saved[1][0]))
        elif tag == _DICT:
            made.append(value := saved[1]())
            values = self._restored_items(saved[3])
            dict.update(value, zip(saved[2][0], values, strict=False))
            if saved[1] is DefaultDict:
                value.default = values[-1]
        elif tag == _FUNCTION:
            made.append(value := Function(saved[1], [], {}))
            value.parent, value.defaults = self._restored(saved[2]), self._restored(saved[3])
        else:
            assert tag == _RECORD, tag
            place = len(made)
            made.append(value := object.__new__(saved[1]))
            for name, item in zip(
                _fields(saved[1]), self._restored_items((None, saved[2])), strict=True
            ):
                setattr(value, name, item)
            value = made[place] = value.restored() if self._is_single else value
        return value


@cache
def _fields(cls: Any) -> tuple[str, ...]:
    return tuple(name for base in cls.__mro__ for name in vars(base).get("__slots__", ()))


def _types_within(value: Any) -> Any:
    return tuple(map(_types_within, value)) if type(value) is tuple else type(value)
