import random
import shlex
import sqlite3
import sys
from contextlib import closing
from datetime import date

import pytest

from quizapp.progress import database
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Log
from tests.progress import damaged_logs
from tests.progress.damaged_logs import REGIONS
from tests.progress.samples import FIXTURES, answer, one_of_each, save, stored


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def by_id(events):
    return {event.id: event for event in events}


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


def follow_advice(run, result):
    """Run the one command that the message about damage ends with."""
    assert (result.exit_code, "is damaged" in result.stderr) == (1, True)
    program, *arguments = shlex.split(result.stderr.splitlines()[-1].replace("\\", "/"))
    assert program == "quizapp"
    repair = run(*arguments)
    assert repair.exit_code == 0
    return repair.output


@pytest.mark.parametrize("damage", DAMAGE)
def test_one_command_leads_from_damage_to_a_working_app(tmp_path, home, run, small_bank, damage):
    save(home, *(answer() for _ in range(60)))
    run("practice", "--plain", typed="")  # which fills the cache and takes a backup
    path, events = home / "progress.db", stored(home)
    DAMAGE[damage](path)
    damaged, backups = path.read_bytes(), sorted((home / "backups").iterdir())

    for command in ("practice --plain", "stats", "reset --yes", f"export {tmp_path / 'a.jsonl'}"):
        result = run(*command.split(" ", 1), typed="")
        assert (result.exit_code, "is damaged" in result.stderr) == (1, True)
    assert (path.read_bytes(), sorted((home / "backups").iterdir())) == (damaged, backups)

    assert f"Recovered {len(events)} events" in follow_advice(run, result)
    assert by_id(stored(home)) == by_id(events)
    assert [kept.read_bytes() for kept in (home / "damaged").iterdir()] == [damaged]
    assert run("practice", "--plain", typed="").exit_code == 0


def test_a_flipped_bit_that_leaves_valid_json_is_noticed_and_corrected(home, run):
    events = [answer(typed="5/6"), answer()]
    path = save(home, *events)
    path.write_bytes(path.read_bytes().replace(b'"typed":"5/6"', b'"typed":"1/6"'))
    assert "Corrected a flipped bit in 1 event.\nNone was lost." in follow_advice(run, run("flags"))
    assert by_id(stored(home)) == by_id(events)


def test_import_says_what_it_could_not_recover_and_changes_nothing_there(tmp_path, home, run):
    events = [answer(typed=f"typed {n}") for n in range(20)]
    path = save(tmp_path / "laptop", *events)
    path.write_bytes(damaged := path.read_bytes().replace(b"typed 7", b"#######"))
    result = run("import", path)
    assert "Recovered 19 events.\n1 event could not be read." in result.output
    assert by_id(stored(home)) == by_id(events[:7] + events[8:])
    assert path.read_bytes() == damaged


def test_a_truncated_file_gives_every_event_before_the_cut(tmp_path, home, run):
    events = [answer() for _ in range(40)]
    path = save(tmp_path / "laptop", *events)
    path.write_bytes(cut := path.read_bytes()[: 8 * 4096])
    assert "some may be lost" in run("import", path).output
    survivors = [event for event in events if f"{event.id}answer".encode() in cut]
    assert len(survivors) > 20
    assert by_id(stored(home)) == by_id(survivors)


@pytest.mark.parametrize("region", REGIONS)
def test_one_flipped_bit_never_changes_an_event_and_costs_at_most_one(tmp_path, region):
    events, content = damaged_logs.sample(tmp_path, answers=25)
    rng = random.Random(region)
    for trial in range(25):
        flipped = damaged_logs.flip(content, region, rng)
        outcome = damaged_logs.open_and_repair(tmp_path / str(trial), flipped, events)
        assert (outcome.altered, outcome.unreported) == (0, 0)
        assert outcome.lost <= (region == "payloads")


def test_a_damaged_write_ahead_log_gives_up_its_events(tmp_path, home, run):
    events = [answer(question="Long. " * 200 * n) for n in range(12)]
    crashed = damaged_logs.left_in_wal_mode(tmp_path, events)
    wal = crashed.with_name("progress.db-wal")
    content = bytearray(wal.read_bytes())
    content[50] ^= 1
    wal.write_bytes(content)
    assert "Recovered 12 events" in run("import", crashed).output
    assert by_id(stored(home)) == by_id(events)
    assert wal.read_bytes() == content


def test_a_repair_does_not_bring_back_what_was_reset(home, run):
    with Log(home) as log:
        log.append(*(answer() for _ in range(30)))
        log.back_up(date(2027, 1, 1))
        log.reset()
        log.append(since := answer())
    log.path.write_bytes(b"x" + log.path.read_bytes()[1:])
    follow_advice(run, run("flags"))
    assert stored(home) == [since]


def test_a_damaged_log_of_format_1_is_repaired_from_its_rows_and_its_backup(home, run):
    sound = (FIXTURES / "format-1.db").read_bytes()
    (home / "backups").mkdir(parents=True)
    damaged = sound.replace(b'"note":', b'"note"!').replace(b'"typed":"4/6"', b'"typed":"5/6"')
    (home / "progress.db").write_bytes(damaged)
    result = run("import", home / "progress.db", on=home.parent / "other")
    assert "Recovered 10 events.\n1 event could not be read." in result.output

    (home / "backups" / "daily-2027-01-04.db").write_bytes(sound)
    assert "11 events, 1 of them from backups" in follow_advice(run, run("flags"))
    assert by_id(stored(home)) == by_id(one_of_each())
    (kept,) = (home / "damaged").iterdir()
    assert "Left out 1 event" in run("import", kept).output


def test_importing_anything_into_a_damaged_log_repairs_it_first(home, run):
    path = save(home, mine := answer())
    path.write_bytes(path.read_bytes()[:-1])
    assert run("import", FIXTURES / "format-1.jsonl").exit_code == 0
    assert by_id(stored(home)) == by_id([mine, *one_of_each()])
    assert "it is sound" in run("import", path).output


def test_a_header_that_forbids_saving_is_damage(home, run, small_bank):
    path = save(home, event := answer())
    path.write_bytes(path.read_bytes().replace(b"\x10\x00\x01\x01", b"\x10\x00\x05\x01", 1))
    follow_advice(run, run("suspend", "any-six"))
    assert stored(home) == [event]
    assert run("suspend", "any-six").exit_code == 0


def test_a_large_log_is_checked_as_a_sitting_starts(home, run, small_bank, monkeypatch):
    monkeypatch.setattr("quizapp.progress.log.CHECKED_ON_OPENING_BYTES", 0)
    path = save(home, *(answer() for _ in range(60)))
    run("flags")  # which fills the cache
    DAMAGE["out of range"](path)
    result = run("practice", "--plain", typed="1\n")
    assert result.stdout == ""
    follow_advice(run, result)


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
