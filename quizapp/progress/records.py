"""Events to and from JSON objects, derived from their dataclasses.

Whatever enters or leaves the log passes through `from_record`, so the rest of the program can
rely on the type and range of every field.
"""

import re
import reprlib
from collections.abc import Callable
from dataclasses import MISSING, fields
from datetime import date, datetime
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

from quizapp.progress.events import Event

Record = dict[str, Any]
Reader = Callable[[Any], Any]
Dated = TypeVar("Dated", bound=date)

# The class MockStart is stored as "mock-start", so renaming a class needs a migration.
NAMES: dict[type[Event], str] = {
    kind: re.sub(r"\B(?=[A-Z])", "-", kind.__name__).lower() for kind in Event.__subclasses__()
}
KINDS = {name: kind for kind, name in NAMES.items()}

# A clock that has lost its time starts again from 1970, which is 1969 west of Greenwich.
YEARS = range(1969, 2201)
BILLION = 10**9
RANGES: dict[str, tuple[float, float]] = {
    "difficulty": (1, 5),
    "rating": (1, 4),
    "par_seconds": (0.001, BILLION),
    "minutes": (1, BILLION),
    "seed": (-(2**128), 2**128),
}
USUAL_RANGE = (0, BILLION)
CHOICES = {"verdict": ("correct", "close", "wrong", "gave-up")}

_SURROGATE = re.compile("[\ud800-\udfff]")
_IDENTIFIER = re.compile("[!-~]{1,100}")
_MAYBE_NEWER = "(if a newer release of quizapp wrote it, upgrade)"


class RecordError(ValueError):
    """A JSON value is not an event. The message is a clause, to follow the place of the fault."""


def to_record(event: Event) -> Record:
    kind = type(event)
    return {"event": NAMES[kind]} | {name: _plain(getattr(event, name)) for name in _READERS[kind]}


def from_record(record: object) -> Event:
    if not isinstance(record, dict) or "event" not in record:
        raise RecordError('it is not a JSON object with an "event" field')
    values = dict(record)
    label = values.pop("event")
    if not isinstance(label, str) or label not in KINDS:
        raise RecordError(f"{reprlib.repr(label)} is not a known kind of event {_MAYBE_NEWER}")
    kind = KINDS[label]
    readers = _READERS[kind]
    if values.keys() != readers.keys():
        _check_names(kind, values)
    try:
        for name, value in values.items():
            values[name] = readers[name](value)
    except RecordError as wanted:
        found = "null" if value is None else reprlib.repr(value)
        raise RecordError(f'"{name}" must be {wanted}, not {found}') from None
    return kind(**values)


def same(one: Event, other: Event) -> bool:
    """Stricter than ==, to which one instant at two UTC offsets is the same time."""
    return one == other and one.at.utcoffset() == other.at.utcoffset()


def _plain(value: object) -> object:
    if isinstance(value, str):
        # Undecodable input is no reason to lose the answer that holds it.
        return str(value) if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in sorted(value.items())}
    return value


def _check_names(kind: type[Event], values: Record) -> None:
    for name in values:
        if name not in _READERS[kind]:
            raise RecordError(f"{reprlib.repr(name)} is not a known field {_MAYBE_NEWER}")
    for field in fields(kind):
        # A field added since the record was written takes its default. An id is never made up.
        optional = field.default is not MISSING or field.default_factory is not MISSING
        if field.name not in values and (field.name == "id" or not optional):
            raise RecordError(f'"{field.name}" is missing')


def _reader(name: str, annotation: Any) -> Reader:
    """A function that returns a field's value, or raises RecordError with what it should be."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is UnionType:
        (present,) = set(arguments) - {NoneType}
        read = _reader(name, present)
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        return _list_of(_reader(name, arguments[0]))
    if origin is dict:
        return _object_of(_reader(name, arguments[1]))
    if annotation in (int, float):
        return _number(annotation, *RANGES.get(name, USUAL_RANGE))
    if name in CHOICES:
        return _one_of(CHOICES[name])
    if name == "id":
        return _identifier
    simple: dict[type, Reader] = {str: _text, bool: _truth, datetime: _time, date: _day}
    return simple[annotation]


def _list_of(read: Reader) -> Reader:
    def read_list(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise RecordError("a list")
        try:
            return tuple(map(read, value))
        except RecordError as wanted:
            raise RecordError(f"a list in which each item is {wanted}") from None

    return read_list


def _object_of(read: Reader) -> Reader:
    def read_object(value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise RecordError("an object")
        try:
            return {_text(key): read(item) for key, item in value.items()}
        except RecordError as wanted:
            raise RecordError(f"an object in which each entry is {wanted}") from None

    return read_object


def _number(kind: type, low: float, high: float) -> Reader:
    def read_number(value: Any) -> Any:
        # NaN fails the comparison; 3.0 passes as a whole number, since JSON has one number type.
        if type(value) in (int, float) and low <= value <= high and kind(value) == value:
            return kind(value)
        raise RecordError(f"a {'whole ' if kind is int else ''}number from {low:,} to {high:,}")

    return read_number


def _one_of(choices: tuple[str, ...]) -> Reader:
    def read_choice(value: object) -> object:
        if value not in choices:
            raise RecordError(f"one of {', '.join(choices)}")
        return value

    return read_choice


def _text(value: object) -> str:
    if type(value) is not str:
        raise RecordError("text")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise RecordError("text without lone surrogates") from None
    return value


def _identifier(value: object) -> str:
    if isinstance(value, str) and _IDENTIFIER.fullmatch(value):
        return value
    raise RecordError("1 to 100 ASCII characters without spaces")


def _truth(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise RecordError("true or false")


def _time(value: object) -> datetime:
    time = _dated(datetime, value, "a time such as 2027-01-31T18:30:00+01:00")
    if time.tzinfo is None:
        raise RecordError("a time that ends with its UTC offset, such as +01:00")
    return time


def _day(value: object) -> date:
    return _dated(date, value, "a date such as 2027-01-31")


def _dated(kind: type[Dated], value: Any, wanted: str) -> Dated:
    try:
        parsed = kind.fromisoformat(value)
    except (TypeError, ValueError):
        raise RecordError(wanted) from None
    if parsed.year not in YEARS:
        raise RecordError(f"in the years {YEARS[0]} to {YEARS[-1]}")
    return parsed


_READERS = {
    kind: {field.name: _reader(field.name, field.type) for field in fields(kind)} for kind in NAMES
}
