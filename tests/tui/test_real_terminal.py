import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from quizapp.bank import digesting
from quizapp.bank.files import locations
from quizapp.progress.database import sound_records
from tests.progress.samples import answer, save
from tests.terminal import QUIZAPP, Terminal
from tests.tui.killing import install_questions, practise_until_killed, saved_answers

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal"),
    pytest.mark.usefixtures("real_bank"),
]


def test_two_copies_killed_at_random_lose_no_answer_whose_verdict_was_shown(home):
    install_questions(home, 40)
    with ThreadPoolExecutor(2) as pool:
        runs = pool.map(lambda seed: practise_until_killed(home, random.Random(seed)), range(6))
        shown = {typed for run in runs for typed in run}
    assert len(shown) >= 4
    assert shown <= saved_answers(home)


def test_keys_typed_ahead_reach_the_next_question_and_quitting_takes_a_backup(home):
    with Terminal([*QUIZAPP, "practice", "--kind", "number", "--seed", "1"], home) as terminal:
        terminal.wait_for("A number")
        terminal.type("-77777\r")
        terminal.wait_for("Wrong")
        terminal.type("\r-79\x7f flaws\r")
        terminal.wait_for("You said -7 flaws")
        terminal.type("\r1\x11\r")  # the Enter after Ctrl+Q is dropped
        terminal.read(30)
        assert terminal.process.wait() == 0
    assert saved_answers(home) == {"-77777", "-7 flaws"}
    assert len(list((home / "backups").iterdir())) == 1


def test_a_damaged_database_gets_a_plain_message_and_is_left_alone(home):
    (home / "progress.db").write_bytes(b"not a database" * 100)
    with Terminal(QUIZAPP, home) as terminal:
        terminal.read(30)
        assert terminal.process.wait() == 1
        assert "damaged" in terminal.drawn
        assert "Traceback" not in terminal.drawn
    assert (home / "progress.db").read_bytes() == b"not a database" * 100


def test_a_slow_command_shows_a_bar_and_wipes_it_before_printing(home):
    script = """
import sys
from quizapp.cli.progress_bar import progress_bar
from quizapp.meter import metered
with progress_bar():
    for step in metered("Reading", range(4)):
        step == 2 and sys.stdin.readline()
    print("finished")
"""
    with Terminal([sys.executable, "-c", script], home) as terminal:
        terminal.wait_for("Reading  ━{12}─{12}  50%")
        terminal.type("\n")
        terminal.wait_for("\r {38}\rfinished")


def test_the_first_launch_of_an_indexed_bank_loads_nothing_heavy(home, small_bank, tmp_path):
    digesting.write_index(tmp_path / "index")
    script = """
import pathlib, sys
from quizapp.bank import digesting
from quizapp.bank.files import locations
from quizapp.cli import main
from quizapp.study.learner import Learner
from quizapp.tui import app
home, digesting.INDEX, locations.BUILT_IN = map(pathlib.Path, sys.argv[1:])
learner = app.Opening(home, lambda: Learner(home)).learner
heavy = {"click", "yaml", "pydantic", "numpy", "lark"}
print(bool(learner.catalog.entries), heavy & {*sys.modules})
"""
    command = [sys.executable, "-c", script, home, tmp_path / "index", locations.BUILT_IN]
    assert subprocess.check_output(command, text=True).split() == ["True", "set()"]


def backed_up(home):
    backups = (home / "backups").glob("*.db")
    return {record.get("typed") for backup in backups for record in sound_records(backup)}


@pytest.mark.parametrize("ending", ["the terminal goes", "the window is closed", "it is told to"])
def test_stray_bytes_do_no_harm_and_the_app_ends_with_a_backup_when(home, ending):
    with Terminal([*QUIZAPP, "practice", "--kind", "number", "--seed", "1"], home) as terminal:
        terminal.wait_for("A number")
        terminal.type(b"-7\xff\x7f77 caf\xc3")
        terminal.wait_for("-777 caf")
        terminal.type(b"\xa9s\r")
        terminal.wait_for("Wrong")
        if ending == "it is told to":
            terminal.process.terminate()
            terminal.read(30)
        else:
            terminal.close()
        if ending == "the window is closed":
            terminal.process.send_signal(signal.SIGHUP)
        expected = signal.SIGTERM if ending == "it is told to" else signal.SIGHUP
        assert terminal.process.wait(30) == 128 + expected
    assert backed_up(home) == {"-777 cafés"}


def test_home_backs_up_the_answers_of_a_run_that_was_killed(home):
    save(home, answer(typed="unsaved"))
    with Terminal(QUIZAPP, home) as terminal:
        terminal.wait_for("due today")
        deadline = time.monotonic() + 30
        while not backed_up(home) and time.monotonic() < deadline:
            terminal.read(0.1)
    assert backed_up(home) == {"unsaved"}


def test_damage_behind_the_cache_of_a_large_log_stops_the_app_with_advice(home, run):
    path = save(home, *(answer(question="Long. " * 8000) for _ in range(60)))
    run("flags")  # which fills the cache
    path.write_bytes(path.read_bytes().replace(b"Long.", b"Lung.", 1))
    with Terminal(QUIZAPP, home) as terminal:
        terminal.read(30)
        assert terminal.process.wait(30) == 1
        assert f'quizapp import "{path}"' in terminal.drawn
