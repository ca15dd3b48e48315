import random
import sqlite3
import sys
from contextlib import closing
from datetime import date

import pytest

from quizapp.progress import database
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Log
from tests.progress.samples import answer, one_of_each, save, stored


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def another_programs(path):
    path.unlink()
    execute(path, "CREATE TABLE events (name TEXT); PRAGMA user_version = 1")


DAMAGE = {
    "garbage": rewrite(lambda data: b"not a database " * 500),
    "empty": rewrite(lambda data: b""),
    "one byte": rewrite(lambda data: data[:1]),
    "a page short": rewrite(lambda data: data[:-4096]),
    "a byte short": rewrite(lambda data: data[:-1]),
    "a page of zeros": rewrite(lambda data: data[:-4096] + bytes(4096)),
    "not JSON": rewrite(lambda data: data.replace(b'"hints":1', b'"hints"!1')),
    "not UTF-8": rewrite(lambda data: data.replace(b"fair die", b"fair d\xffe")),
    "out of range": rewrite(lambda data: data.replace(b'"rating":1', b'"rating":9')),
    "no table": lambda path: execute(path, "DROP TABLE events"),
    "another program's": another_programs,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_reported_and_left_alone_and_the_way_back_works(home, run, damage):
    events = [answer() for _ in range(30)]
    with Log(home) as log:
        log.append(*events)
        backup = log.back_up_daily(date(2027, 1, 1))
    DAMAGE[damage](log.path)
    damaged = log.path.read_bytes()

    with pytest.raises(ProgressError, match="is damaged") as raised:
        stored(home)
    assert str(raised.value).endswith(f'quizapp import "{backup}"')
    with pytest.raises(ProgressError, match="is damaged"), Log(home) as log:
        log.back_up_daily(date(2027, 1, 2))
    assert run("reset", "--yes").exit_code == 1
    assert run("import", log.path, on=home.parent / "other").exit_code == 1
    assert log.path.read_bytes() == damaged
    assert list(backup.parent.iterdir()) == [backup]

    log.path.rename(home.parent / "damaged.db")
    assert run("import", backup).exit_code == 0
    assert stored(home) == events


def test_random_damage_never_gives_anything_but_a_plain_error(home):
    path = save(home, *one_of_each())
    sound = path.read_bytes()
    used = [index for index, byte in enumerate(sound) if byte]
    rng = random.Random(1)
    refused = 0
    for _ in range(300):
        data = bytearray(sound)
        data[rng.choice(used)] = rng.randrange(256)
        path.write_bytes(data)
        try:
            stored(home)
            save(home, answer())
        except ProgressError:
            refused += 1
    assert refused > 100


def test_a_newer_format_is_refused_even_by_a_copy_already_running(home):
    with Log(home) as running:
        execute(running.path, "PRAGMA user_version = 99")
        before = running.path.read_bytes()
        for attempt in (lambda: Log(home), lambda: running.append(answer()), running.reset):
            with pytest.raises(ProgressError, match=r"newer release.*Upgrade"):
                attempt()
    assert running.path.read_bytes() == before


def test_a_journal_left_behind_is_never_applied_to_a_new_file(home):
    home.mkdir()
    (home / "progress.db-journal").write_bytes(b"pages of the old file")
    with pytest.raises(ProgressError, match="no longer there"):
        Log(home)
    assert not (home / "progress.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move an open file")
def test_an_answer_is_never_saved_to_a_file_that_has_been_deleted(home):
    with Log(home) as log:
        log.path.unlink()
        with pytest.raises(ProgressError, match="moved or deleted"):
            log.append(answer())


def test_a_file_in_place_of_the_folder(home):
    home.write_text("mine")
    with pytest.raises(ProgressError, match="a file stands where its folder should be"):
        Log(home)


def test_a_lock_that_is_never_released_is_explained(home, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    with Log(home) as log, closing(sqlite3.connect(log.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(ProgressError, match="another program"):
            log.append(answer())
        other.rollback()
        log.append(answer())
    assert len(stored(home)) == 1
