import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.terminal import QUIZAPP, Terminal
from tests.tui.killing import practise_until_killed, saved_answers

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_two_copies_killed_at_random_lose_no_answer_whose_verdict_was_shown(home):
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
        terminal.type("\x11")
        terminal.read(30)
        assert terminal.process.wait() == 0
    assert saved_answers(home) == {"-77777", "-7 flaws"}
    assert len(list((home / "backups").iterdir())) == 1


def test_a_damaged_database_gets_a_plain_message_and_is_left_alone(home):
    home.mkdir()
    (home / "progress.db").write_bytes(b"not a database" * 100)
    with Terminal(QUIZAPP, home) as terminal:
        terminal.read(30)
        assert terminal.process.wait() == 1
        assert "damaged" in terminal.drawn
        assert "Traceback" not in terminal.drawn
    assert (home / "progress.db").read_bytes() == b"not a database" * 100
