"""Events to and from records, the JSON objects that are stored and exported.

A record may hold more than its event does: a later release's fields, or a kind of event unknown
here. Export and import move records, so they lose neither.
"""

import math
import re
import reprlib
from collections.abc import Iterator
from datetime import date, datetime
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect as types

from quizapp.progress.events import Event, Id

Record = dict[str, Any]

# A clock that has lost its time starts again from 1970, which is 1969 west of Greenwich.
YEARS = range(1969, 2201)
MAX_DEPTH = 20

_SURROGATE = re.compile("[\ud800-\udfff]")
_ABSENT = object()
_STANDARD_TYPES = {int, bool, type(None)}


class RecordError(ValueError):
    """A JSON value is not an event. The message is a clause, to follow the place of the fault."""


@cache
def kinds() -> dict[str, type[Event]]:
    """Every subclass of Event, by its stored name."""
    found: dict[str, type[Event]] = {}
    for kind in _descendants(Event):
        name = str(kind.__struct_config__.tag)
        # Without a tag of its own, msgspec gives a class its name or its parent's tag.
        if name in found or name == kind.__name__:
            raise TypeError(f"{kind.__name__} needs a tag of its own")
        found[name] = kind
    return found


def to_record(event: Event) -> Record:
    """The event's record, checked so that nothing is saved that could not be read back."""
    return checked(_as_json(_fields(event)))


def to_event(record: Record) -> Event:
    return _convert(record, kinds().get(record["event"], Event))


def stored_event(record: Record) -> Event:
    """For a record whose checksum holds. One that is invalid here is a later release's."""
    try:
        return to_event(record)
    except RecordError:
        return _convert(record, Event)


def checked(value: object) -> Record:
    """Validate a record, and put what this release knows of it in its standard form."""
    if not isinstance(value, dict) or "event" not in value:
        raise RecordError('it is not a JSON object with an "event" field')
    if "id" not in value:  # the field has a default, but a record's id is never made up
        raise RecordError('"id" is missing')
    is_known = isinstance(value["event"], str) and value["event"] in kinds()
    if fault := not is_known and _field_fault("event", value["event"], Id):
        raise RecordError(fault)
    known = _fields(to_event(value)) | {"event": value["event"]}
    record = {}
    for name in _names(value, known):
        standard = known.get(name, _ABSENT)
        if type(standard) in _STANDARD_TYPES or (type(standard) is str and standard.isascii()):
            record[name] = standard  # as most fields are, and this is quicker
            continue
        try:
            record[name] = _standard(value[name], standard, MAX_DEPTH)
            if name not in known:
                _text(name)
        except RecordError as wanted:
            raise RecordError(_must_be(name, str(wanted), value[name])) from None
    return record


def same(one: Record, other: Record) -> bool:
    """Whether two records are of one event. Either may leave out a field that has its default."""
    if one == other:
        return True
    one, other = (_as_json(_fields(stored_event(record))) | record for record in (one, other))
    return bool(one == other)


def _convert(record: Record, kind: type[Event]) -> Event:
    fields = {"at": record.get("at"), "id": record["id"]} if kind is Event else record
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise RecordError(_first_fault(record, kind) or str(error)) from None


def _descendants(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _fields(event: Event) -> Any:
    return msgspec.to_builtins(event, builtin_types=(date, datetime), order="deterministic")


def _as_json(value: Any) -> Any:
    if isinstance(value, str):
        # Undecodable input is no reason to lose the answer that holds it.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return [_as_json(item) for item in value]
    if isinstance(value, dict):
        return {_as_json(name): _as_json(item) for name, item in value.items()}
    return value


def _standard(given: Any, known: Any, depth: int) -> Any:
    """`known` is `given` as the event holds it, or _ABSENT if the event has no place for it."""
    if isinstance(known, date):
        if known.year not in YEARS:
            raise RecordError(f"in the years {YEARS[0]} to {YEARS[-1]}")
        return known.isoformat()
    if isinstance(given, str):
        return given if given.isascii() else _text(given)
    if isinstance(given, float) and not math.isfinite(given):
        raise RecordError("finite")
    if not isinstance(given, (dict, list)):
        return given if known is _ABSENT else known
    if not depth:
        raise RecordError(f"nested at most {MAX_DEPTH} deep")
    if isinstance(given, list):
        items = [_ABSENT] * len(given) if known is _ABSENT else known
        return [_standard(*pair, depth - 1) for pair in zip(given, items, strict=True)]
    entries = {} if known is _ABSENT else known
    return {
        _text(name): _standard(given[name], entries.get(name, _ABSENT), depth - 1)
        for name in _names(given, entries)
    }


def _names(given: Record, known: Record) -> list[str]:
    """The given names: known ones in their standard order, then the rest."""
    return [name for name in known | given if name in given]


def _text(text: str) -> str:
    if not text.isascii() and _SURROGATE.search(text):
        raise RecordError("text without lone surrogates")
    return text


def _first_fault(record: Record, kind: type[Event]) -> str | None:
    """Restate msgspec's error for someone who is looking at a line of JSON."""
    for field in msgspec.structs.fields(kind):
        if field.name not in record:
            if field.required:
                return f'"{field.name}" is missing'
        elif fault := _field_fault(field.name, record[field.name], field.type):
            return fault
    return None


def _field_fault(name: str, value: object, annotation: Any) -> str | None:
    try:
        msgspec.convert(value, annotation)
    except (msgspec.ValidationError, UnicodeEncodeError):
        return _must_be(name, _describe(types.type_info(annotation)), value)
    return None


def _must_be(name: str, wanted: str, value: object) -> str:
    found = "null" if value is None else reprlib.repr(value)
    return f'"{_as_json(name)}" must be {wanted}, not {found}'


def _describe(wanted: types.Type) -> str:
    match wanted:
        case types.Metadata(extra_json_schema={"description": description}):
            return str(description)
        case types.IntType(ge=low, le=high) | types.FloatType(ge=low, le=high):
            number = "a whole number" if isinstance(wanted, types.IntType) else "a number"
            return number if low is None or high is None else f"{number} from {low:,} to {high:,}"
        case types.UnionType(types=choices):
            return " or ".join(_describe(each) for each in choices if each != types.NoneType())
        case types.CollectionType(item_type=item):
            return f"a list in which each item is {_describe(item)}"
        case types.DictType(value_type=item):
            return f"an object in which each entry is {_describe(item)}"
        case types.StructType(fields=fields):
            parts = (f'"{field.name}" as {_describe(field.type)}' for field in fields)
            return f"an object with {', '.join(parts)}"
        case _:
            return _SIMPLE_TYPES.get(type(wanted), "one of the values that its event allows")


_SIMPLE_TYPES: dict[type[types.Type], str] = {
    types.StrType: "text",
    types.BoolType: "true or false",
    types.DateType: "a date such as 2027-01-31",
    types.DateTimeType: "a time such as 2027-01-31T18:30:00+01:00, with its UTC offset",
}
