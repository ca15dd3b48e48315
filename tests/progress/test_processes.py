"""Real processes that are killed, race each other, or run out of room or rights."""

import random
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from quizapp.progress import schema
from quizapp.progress.database import sound_records
from quizapp.progress.log import Log
from tests.progress.samples import answer, save, stored

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@pytest.fixture
def start():
    """Start copies of a task, and let them all go at the same moment."""

    def start(task, folder, copies=1):
        command = [sys.executable, "-m", "tests.progress.child", task, folder]
        root = Path(__file__).parents[2]
        children = []
        for _ in range(copies):
            child = Popen(command, cwd=root, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True)
            children.append(running.enter_context(child))
            running.callback(child.kill)
        for child in children:
            assert child.stdout.readline() == "ready\n"
        for child in children:
            print(file=child.stdin, flush=True)
        return children

    with ExitStack() as running:
        yield start


def finish(*children):
    """The ids that the children said were saved, and the errors they reported."""
    ids, errors = [], []
    for child in children:
        ids += [id for line in child.stdout if line.endswith("\n") for id in line.split()]
        errors += child.stderr.read().splitlines()
        child.wait()
    return ids, errors


def ids_in(path):
    return [record["id"] for record in sound_records(path)]


def test_a_killed_writer_loses_nothing_it_had_saved(home, start):
    rng = random.Random(9)
    saved = set()
    for _ in range(8):
        (child,) = start("write_for_ever", home)
        saved.update(child.stdout.readline().split())
        time.sleep(rng.uniform(0, 0.03))
        child.kill()
        ids, errors = finish(child)
        saved.update(ids)
        assert errors == []
        with Log(home) as log:
            found = ids_in(log.path)
        assert saved <= set(found)
        assert len(found) % 3 == 0
    assert len(saved) >= 24


def test_a_kill_while_the_file_is_being_made_does_no_harm(tmp_path, start):
    for attempt in range(4):
        home = tmp_path / str(attempt)
        (child,) = start("write_for_ever", home)
        while not home.exists() and child.poll() is None:
            time.sleep(0.0001)
        time.sleep(attempt * 0.0007)
        child.kill()
        ids, errors = finish(child)
        event = answer()
        assert errors == []
        assert {*ids, event.id} <= set(ids_in(save(home, event)))


def test_copies_that_create_the_file_together_lose_nothing(home, start):
    ids, errors = finish(*start("write", home, copies=4))
    assert (len(ids), errors) == (100, [])
    assert sorted(ids_in(home / "progress.db")) == sorted(ids)


def test_copies_that_migrate_the_file_together_do_it_once(home, start, monkeypatch):
    first = answer()
    save(home, first)
    ids, errors = finish(*start("migrate_and_write", home, copies=3))
    assert (len(ids), errors) == (75, [])
    (backup,) = (home / "backups").iterdir()
    assert ids_in(backup) == [first.id]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, None])
    assert sorted(ids_in(home / "progress.db")) == sorted([first.id, *ids])


def test_a_reset_beside_a_running_copy_leaves_each_answer_in_the_log_or_a_backup(home, start):
    with Log(home) as log:
        children = start("write", home, copies=2)
        early = children[0].stdout.readline().split()
        backups = [log.reset() for _ in range(5)]
    ids, errors = finish(*children)
    assert (len(early + ids), errors) == (50, [])
    assert sorted(id for path in [*backups, log.path] for id in ids_in(path)) == sorted(early + ids)


@posix_only
def test_a_full_disk_is_explained_and_saving_resumes_when_there_is_room(home, start):
    ids, errors = finish(*start("fill_the_disk", home))
    assert len(errors) == 4
    assert all(error.startswith("Could not") and "disk is full" in error for error in errors)
    assert len(ids) > 2
    assert ids_in(home / "progress.db") == ids
    assert list((home / "backups").iterdir()) == []


@posix_only
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written(start):
    # Not tmp_path, whose parents are closed to other users.
    with tempfile.TemporaryDirectory() as name:
        home, event = Path(name), answer()
        save(home, event).chmod(0o666)
        home.chmod(0o555)
        ids, errors = finish(*start("write_unprivileged", home))
        assert ids == [event.id]
        assert len(errors) == 3
        assert all(error.startswith("Could not") and "read-only" in error for error in errors)
        assert stored(home) == [event]
