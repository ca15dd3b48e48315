"""Kill the real app at a random moment, and see whether a verdict outran its answer."""

import re
import sqlite3
from contextlib import closing

from quizapp.progress.events import Answer
from quizapp.progress.log import Log
from tests.terminal import QUIZAPP, VERDICT, Terminal

PRACTISE = [*QUIZAPP, "practice", "--set", "sevens", "--minutes", "600"]


def install_questions(home, count):
    """They share one key, so that every answer can be right and no lesson or steps come between."""
    home.mkdir(parents=True, exist_ok=True)
    path = home.parent / "sevens.yaml"
    rows = (f"- {{id: q{n}, question: 'What is {n + 7} - {n}?', answer: 7}}" for n in range(count))
    path.write_text("\n".join(["set: sevens", "problems:", *rows]), encoding="utf-8")
    with Terminal([*QUIZAPP, "add", str(path)], home) as terminal:
        terminal.read(120)
        assert terminal.process.wait() == 0, terminal.drawn


def practise_until_killed(home, rng):
    """The answers, each written differently, whose verdicts reached the screen."""
    shown = []
    with Terminal(PRACTISE, home) as terminal:
        for is_last in [False] * rng.randrange(3) + [True]:
            terminal.wait_for("A number")
            typed = f"7+0*{rng.randrange(10**12)}"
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
