"""Adding an event or a field needs no migration, and a later release's additions survive."""

import gc
import json
import random
from datetime import date

import msgspec
import pytest
from msgspec import inspect as types

from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Event, Study
from quizapp.progress.records import kinds, to_record
from tests.progress.samples import START, answer, one_of_each, save, stored


def example(wanted, rng):
    """A random value of a field's type."""
    match wanted:
        case types.Metadata(extra_json_schema={"description": text}) if "one of" in text:
            return text.split()[-1]
        case types.Metadata():
            return f"id-{rng.random()}"
        case types.IntType(ge=low, le=high):
            return rng.randint(-9 if low is None else low, 9 if high is None else high)
        case types.FloatType(ge=low, le=high):
            return rng.uniform(-9 if low is None else low, 9 if high is None else high)
        case types.UnionType(types=choices):
            return example(rng.choice(choices), rng)
        case types.LiteralType(values=values) | types.EnumType(cls=values):
            return rng.choice(list(values))
        case types.VarTupleType(item_type=item):
            return tuple(example(item, rng) for _ in range(rng.randrange(3)))
        case types.TupleType(item_types=items):
            return tuple(example(item, rng) for item in items)
        case types.DictType(value_type=item):
            return {name: example(item, rng) for name in rng.sample("abc", 2)}
        case types.StructType(cls=cls, fields=fields):
            return cls(**{field.name: example(field.type, rng) for field in fields})
    return {
        types.StrType: '½ "x"\n',
        types.BoolType: True,
        types.NoneType: None,
        types.DateType: date(2027, 2, 1),
        types.DateTimeType: START,
    }[type(wanted)]


@pytest.fixture
def defining():
    """Lets a test define events, which are forgotten afterwards."""
    kinds.cache_clear()
    yield
    kinds.cache_clear()
    gc.collect()


@pytest.mark.parametrize("name", kinds())
def test_every_kind_of_event_survives_the_log_and_an_export(tmp_path, home, run, name):
    rng = random.Random(name)
    events = [example(types.type_info(kinds()[name]), rng) for _ in range(8)]
    save(home, *events)
    run("export", tmp_path / "log.jsonl")
    run("import", tmp_path / "log.jsonl", on=tmp_path / "other")
    assert stored(home) == events
    assert stored(tmp_path / "other") == sorted(events, key=lambda event: event.id)


def test_an_event_can_hold_signed_numbers_and_nested_records(home, defining):
    class Leg(msgspec.Struct, frozen=True):
        size: int

    class Wager(Study, tag="test-nested", frozen=True, kw_only=True):
        profit: float
        legs: tuple[Leg, ...]

    wager = Wager(at=START, problem="a", profit=-2.5, legs=(Leg(-3), Leg(4)))
    save(home, wager)
    assert stored(home) == [wager]
    with pytest.raises(ProgressError, match='"profit" must be finite'):
        save(home, Wager(at=START, problem="a", profit=float("nan"), legs=()))
    with pytest.raises(ProgressError, match='an object with "size" as a whole number'):
        save(home, Wager(at=START, problem="a", profit=0, legs=(Leg("3"),)))


@pytest.mark.parametrize("parent", [Event, Study])
def test_an_event_without_a_stored_name_is_refused(defining, parent):
    class Nameless(parent):
        pass

    with pytest.raises(TypeError, match="Nameless needs a tag"):
        kinds()


def test_a_later_releases_kinds_and_fields_are_kept_and_passed_over(tmp_path, home, run):
    known = answer()
    later = [
        to_record(known) | {"from_later": -0.5, "nested": [{"typed": "½", "right": None}]},
        {"event": "wager", "at": "2027-01-05T10:00:00+00:00", "id": "w", "legs": [{"size": -3}]},
    ]
    text = "".join(f"{json.dumps(record)}\n" for record in later)
    (tmp_path / "in.jsonl").write_text(text)
    assert run("import", tmp_path / "in.jsonl").exit_code == 0
    assert run("import", home / "progress.db", on=tmp_path / "other").exit_code == 0
    assert run("export", tmp_path / "out.jsonl", on=tmp_path / "other").exit_code == 0
    assert (tmp_path / "out.jsonl").read_text() == text
    assert stored(home)[0] == known
    assert run("export", tmp_path / "out.csv").exit_code == 0
    assert run("reset", "--yes").exit_code == 0


def test_a_record_from_before_a_field_was_added_is_the_same_event(tmp_path, home, run, defining):
    class Wager(Event, tag="test-default", frozen=True, kw_only=True):
        stake: int = 1

    wager = Wager(at=START)
    earlier = {name: value for name, value in to_record(wager).items() if name != "stake"}
    (tmp_path / "in.jsonl").write_text(json.dumps(earlier))
    run("import", tmp_path / "in.jsonl")
    save(home, wager)
    assert stored(home) == [wager]


def test_stored_names_stay_as_released():
    names = "answer undo flag suspension set-switch plan study spot mock-start mock-end preference"
    assert [to_record(event)["event"] for event in one_of_each()] == names.split()
