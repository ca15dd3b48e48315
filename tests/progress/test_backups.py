import os
from datetime import date

import pytest

from quizapp.progress import schema
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Answer
from quizapp.progress.exchange import read
from quizapp.progress.log import Log
from quizapp.progress.records import to_event
from tests.progress.samples import answer, one_of_each, save, stored


def backups(home, pattern="*"):
    return sorted((home / "backups").glob(pattern))


def contents(backup):
    return [to_event(record) for record in read(backup).contents.records.values()]


def practise(log, days, year=2027):
    for day in days:
        log.append(answer())
        log.back_up(date(year, 1, day))


def test_the_days_backup_is_retaken_only_when_it_lacks_an_event(home):
    today, first, second = date(2027, 1, 1), answer(), answer()
    with Log(home) as log:
        assert log.back_up(today) is None
        log.append(first)
        backup = log.back_up(today)
        assert log.back_up(today) is log.back_up(date(2027, 1, 2)) is None
        log.append(second)
        assert log.back_up(today) == backup
    assert backups(home) == [backup]
    assert contents(backup) == [first, second]


def test_a_damaged_backup_is_retaken(home):
    today, event = date(2027, 1, 1), answer()
    with Log(home) as log:
        log.append(event)
        backup = log.back_up(today)
        backup.write_bytes(backup.read_bytes().replace(b"fair die", b"bent die"))
        assert contents(log.back_up(today)) == [event]


def test_the_days_backup_of_a_deleted_log_is_not_replaced(home):
    first, second = answer(), answer()
    for event in (first, second):
        with Log(home) as log:
            log.append(event)
            log.back_up(date(2027, 1, 1))
        log.path.unlink()
    assert [contents(backup) for backup in backups(home)] == [[second], [first]]


def test_every_sitting_of_a_day_is_backed_up(home, run, small_bank):
    for count in (1, 2):
        run("practice", "--plain", "--problem", "losing-bet", typed="77\n")
        (backup,) = backups(home)
        assert contents(backup) == stored(home)
        assert sum(isinstance(event, Answer) for event in contents(backup)) == count


def test_the_latest_five_are_kept(home):
    with Log(home) as log:
        practise(log, range(1, 10))
    assert [path.stem[-2:] for path in backups(home)] == ["05", "06", "07", "08", "09"]


def test_a_clock_set_back_does_not_cost_the_new_backup(home):
    with Log(home) as log:
        practise(log, range(1, 7))
        practise(log, [1], year=2020)
    assert contents(home / "backups" / "daily-2020-01-01.db") == stored(home)


def test_the_last_record_of_a_deleted_log_is_not_rotated_away(home):
    with Log(home) as log:
        practise(log, range(1, 4))
    lost = stored(home)
    log.path.unlink()
    with Log(home) as log:
        practise(log, range(4, 14))
    assert len(backups(home)) == 6
    assert contents(backups(home)[0]) == lost


def test_the_draft_of_an_interrupted_backup_is_cleared_away_once_it_is_old(home):
    old, recent = (home / "backups" / f".quizapp-{name}.part" for name in ("1", "2"))
    old.parent.mkdir(parents=True)
    old.touch()
    recent.touch()
    os.utime(old, (10**9, 10**9))
    with Log(home) as log:
        practise(log, [1])
    assert backups(home, "*.part") == [recent]


def test_each_reset_has_its_own_lasting_backup(home):
    first, second = answer(), answer()
    with Log(home) as log:
        log.append(first)
        one = log.reset()
        log.append(second)
        two = log.reset()
        practise(log, range(1, 8))
    assert (contents(one), contents(two)) == ([first], [second])


def test_reset_asks_and_says_how_to_go_back(home, run):
    save(home, *one_of_each())
    for reply in ("n\n", "\n", ""):
        assert run("reset", typed=reply).exit_code == 1
        assert stored(home) == one_of_each()
    result = run("reset", typed="y\n")
    assert stored(home) == []
    assert run("reset").output == "There is no progress to reset.\n"
    (backup,) = backups(home)
    assert f'quizapp import "{backup}"' in result.output
    run("import", backup)
    assert stored(home) == one_of_each()


def test_no_backup_means_no_reset(home, run):
    save(home, *one_of_each())
    (home / "backups").write_text("in the way")
    result = run("reset", "--yes")
    assert (result.exit_code, "Could not back up" in result.stderr) == (1, True)
    assert stored(home) == one_of_each()


def add_index(db):
    db.execute("CREATE INDEX idx_events_kind ON events (kind)")


def test_a_migration_runs_once_after_a_backup_that_can_be_imported(home, monkeypatch):
    path = save(home, *one_of_each())
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_index])
    assert stored(home) == stored(home) == one_of_each()
    (backup,) = backups(home, "before-format-*")
    assert contents(backup) == one_of_each()
    index = b"idx_events_kind"
    assert [index in data for data in (before, backup.read_bytes(), path.read_bytes())] == [0, 0, 1]


def test_a_migration_that_fails_changes_nothing(home, monkeypatch):
    path = save(home, *one_of_each())
    before = path.read_bytes()
    steps = [add_index, lambda db: db.execute("DELETE FROM events")]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *steps])
    with pytest.raises(ProgressError):
        Log(home)
    assert path.read_bytes() == before
