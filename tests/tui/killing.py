"""Kill the real app at a random moment, and see whether a verdict outran its answer."""

import re
import sqlite3
from contextlib import closing

from quizapp.progress.events import Answer
from quizapp.progress.log import Log
from tests.terminal import QUIZAPP, VERDICT, Terminal

PRACTISE = [*QUIZAPP, "practice", "--kind", "number", "--minutes", "600"]


def reach_a_question(terminal):
    """Pass the teaching that wrong answers bring on."""
    while True:
        terminal.wait_for("Reading as|A number|to study|Lesson ·")
        if not re.search("to study|Lesson ·", terminal.drawn):
            return
        terminal.read(0.2)
        terminal.type("\r")


def practise_until_killed(home, rng):
    """The answers, each a different wrong number, whose verdicts reached the screen."""
    shown = []
    with Terminal(PRACTISE, home) as terminal:
        for is_last in [False] * rng.randrange(3) + [True]:
            reach_a_question(terminal)
            typed = f"-7.{rng.randrange(10**12)}e77"
            terminal.type(f"{typed}\r")
            if is_last and rng.random() < 0.7:
                terminal.read(rng.uniform(0, 0.4))
            else:
                terminal.wait_for(VERDICT)
            if is_last:
                terminal.process.kill()
                terminal.read(1)
            if re.search(VERDICT, terminal.drawn):
                shown.append(typed)
            if not is_last:
                terminal.type("\r")
    return shown


def saved_answers(home):
    with Log(home) as log:
        typed = {event.typed for _, event in log.events() if isinstance(event, Answer)}
    with closing(sqlite3.connect(home / "progress.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return typed
