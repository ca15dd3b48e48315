import gc
import json
import os
from datetime import datetime, timedelta, timezone
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from quizapp.cli.commands import quizapp
from quizapp.study.learner import Learner


def pytest_xdist_auto_num_workers():
    """Tests of the app mostly wait, so a spare worker keeps the cores busy."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """Tests of the app go first, or one worker is left waiting through them at the end."""
    items.sort(key=lambda item: item.path.parent.name != "tui")


def pytest_collection_finish():
    """Collecting loads the whole bank, which each garbage collection would otherwise scan."""
    gc.freeze()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def run(home):
    """Run the command on `home`, or on another data folder, failing the test on a crash."""

    def run(*arguments, on=home, typed=None):
        return CliRunner().invoke(
            quizapp,
            [str(argument) for argument in arguments],
            input=typed,
            env={"QUIZAPP_HOME": str(on)},
            catch_exceptions=False,
        )

    return run


@pytest.fixture
def run_json(run):
    return lambda *arguments, **options: json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture
def write(tmp_path):
    def write(text, name="my-set.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def small_bank(monkeypatch):
    """A few problems in place of the built-in ones, which are slower to load and may change."""
    monkeypatch.setattr(
        "quizapp.bank.files.locations.BUILT_IN", Path(__file__).resolve().parent / "small_bank"
    )


class Clock:
    def __init__(self):
        self.time = datetime(2027, 1, 4, 18, 0, tzinfo=timezone(timedelta(hours=1)))

    def __call__(self):
        return self.time

    def wait(self, **length):
        self.time += timedelta(**length)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def learner(home, clock, small_bank):
    with Learner(home, clock) as learner:
        yield learner
