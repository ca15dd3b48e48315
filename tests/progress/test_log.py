import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC

import pytest
from msgspec.structs import replace

from quizapp.progress import schema
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import ROWS_PER_READ, Log
from tests.progress.samples import FIXTURES, START, answer, one_of_each, save, stored


def test_events_come_back_as_they_went_in(home):
    events = one_of_each()
    save(home, *events)
    assert stored(home) == events
    assert {event.at.utcoffset() for event in stored(home)} == {START.utcoffset()}


@pytest.mark.parametrize("sqlite_version", [sqlite3.sqlite_version_info, (3, 31, 1)])
@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_database_of_every_format_opens_whole(home, monkeypatch, fixture, sqlite_version):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", sqlite_version)
    home.mkdir()
    path = shutil.copyfile(fixture, home / "progress.db")
    assert stored(home) == one_of_each()
    with closing(sqlite3.connect(path)) as connection:
        assert "STRICT" not in "".join(connection.iterdump())  # SQLite before 3.37 lacks it
        assert connection.execute("PRAGMA user_version").fetchone() == (schema.current_format(),)


def test_an_export_needs_no_migration(tmp_path, home, run):
    home.mkdir()
    path = shutil.copyfile(FIXTURES / "format-1.db", home / "progress.db")
    assert run("export", tmp_path / "out.jsonl").exit_code == 0
    assert (tmp_path / "out.jsonl").read_bytes() == (FIXTURES / "format-1.jsonl").read_bytes()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


def test_a_save_waits_for_the_drive_itself(home):
    with Log(home) as log:
        pragmas = ("synchronous", "fullfsync")
        assert [log._connection.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas] == [3, 1]


def test_the_current_format_has_a_fixture():
    assert (FIXTURES / f"format-{schema.current_format()}.db").exists()


@pytest.mark.parametrize("name", ["a b", "50%41", "#1 & é"])
def test_any_folder_name_will_do(tmp_path, name):
    event = answer()
    assert save(tmp_path / name / "new", event).exists()
    assert stored(tmp_path / name / "new") == [event]


def test_reading_resumes_after_a_position(home):
    events = [answer() for _ in range(ROWS_PER_READ + 5)]
    with Log(home) as log:
        log.append(*events)
        entries = list(log.events())
        assert [event for _, event in entries] == events
        assert list(log.events(after=entries[2][0])) == entries[3:]
        assert list(log.events(after=entries[-1][0])) == []


def test_a_position_is_not_held_once_what_came_before_it_differs(home):
    last = answer()
    with Log(home) as log:
        log.append(answer(), last)
        position, _ = list(log.events())[-1]
        log.append(answer())
        assert log.holds(position)
        log.reset()
        log.append(answer(), last)
        assert not log.holds(position)
        with pytest.raises(ProgressError, match="was reset"):
            list(log.events(after=position))


def test_get_keeps_the_order_asked_for(home):
    events = one_of_each()
    with Log(home) as log:
        log.append(*events)
        assert log.get(["sample-3", "absent", "sample-0"]) == [events[3], events[0]]


def test_saving_again_is_harmless_but_changing_an_event_is_refused(home):
    event = answer()
    with Log(home) as log:
        log.append(event)
        log.append(event)
        for changed in (replace(event, typed="1"), replace(event, at=START.astimezone(UTC))):
            with pytest.raises(ProgressError, match="different event"):
                log.append(answer(), changed)
    assert stored(home) == [event]


def test_an_event_that_could_not_be_read_back_is_not_saved(home):
    with Log(home) as log, pytest.raises(ProgressError, match='"rating" must be'):
        log.append(answer(), answer(rating=5))
    assert stored(home) == []


def test_undecodable_typing_does_not_lose_the_answer(home):
    save(home, answer(typed="1/6\udcff'); DROP TABLE events; \0"))
    assert stored(home)[0].typed == "1/6\ufffd'); DROP TABLE events; \0"


@pytest.mark.parametrize("change", ["DELETE FROM events", "UPDATE events SET kind = 'undo'"])
def test_rows_cannot_be_changed_even_after_a_reset(home, change):
    with Log(home) as log:
        log.reset()
        log.append(answer())
    with (
        closing(sqlite3.connect(log.path)) as connection,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        connection.execute(change)


def test_a_half_read_log_does_not_hold_up_another_copy(home):
    save(home, answer(), answer())
    with Log(home) as log:
        reading = log.events()
        next(reading)
        save(home, answer())
    assert len(stored(home)) == 3


def test_threads_can_share_a_log(home):
    events = [answer() for _ in range(40)]
    with Log(home) as log, ThreadPoolExecutor(4) as pool:
        list(pool.map(log.append, events))
    assert {event.id for event in stored(home)} == {event.id for event in events}


def test_reading_loads_nothing_heavy(home):
    save(home, answer())
    script = """
import pathlib, sys
from quizapp.progress.log import Log
events = list(Log(pathlib.Path(sys.argv[1])).events())
print(len(events), {"sqlite_utils", "numpy"} & {*sys.modules})
"""
    output = subprocess.check_output([sys.executable, "-c", script, home], text=True)
    assert output.split() == ["1", "set()"]
