"""Time the launch and every command, with a small and a large history."""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from os import environ
from pathlib import Path
from statistics import median

import quizapp
from tests.benchmarks.homes import make_home
from tests.terminal import QUIZAPP, Terminal

SIZES = {"small": (0, 300), "large": (5_000, 30_000)}
LAUNCHES = 11
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""


def launches(home):
    empty, ours = [], []
    for _ in range(LAUNCHES):
        with Terminal([sys.executable, "-c", EMPTY_APP], home) as terminal:
            empty.append(terminal.wait_for("ready"))
        with Terminal(QUIZAPP, home) as terminal:
            ours.append(terminal.wait_for("due today"))
    yield "empty Textual app", milliseconds(median(empty))
    yield "launch to Home", f"{milliseconds(median(ours))} ({median(ours) / median(empty):.2f}×)"


def commands(home):
    def timed(*arguments, times=3):
        taken = []
        for _ in range(times):
            began = time.perf_counter()
            env = environ | {"QUIZAPP_HOME": str(home)}
            subprocess.run([*QUIZAPP, *arguments], env=env, check=True, capture_output=True)
            taken.append(time.perf_counter() - began)
        return milliseconds(median(taken))

    problem, starter, export = "core/birthday-clash", home / "new.yaml", home / "log.jsonl"
    for command in ("--help", "list", "list --json", "stats", "plan", "flags"):
        yield command, timed(*command.split())
    yield "show", timed("show", problem)
    yield "check", timed("check", problem, "1/2")
    yield "verify ID", timed("verify", problem)
    yield "new", timed("new", starter, times=1)
    yield "add", timed("add", starter, times=1)
    yield "remove", timed("remove", "new", times=1)
    yield "export", timed("export", export, times=1)
    yield "import", timed("import", export, times=1)
    shutil.rmtree(home / "cache")
    with Terminal(QUIZAPP, home) as terminal:
        yield "launch with no cache", milliseconds(terminal.wait_for("due today"))


def milliseconds(seconds):
    return f"{seconds * 1000:,.0f} ms"


def main():
    compileall.compile_dir(Path(quizapp.__file__).parent, quiet=1)
    parts = [globals()[name] for name in sys.argv[1:]] or [launches, commands]
    rows = defaultdict(list)
    for problems, answers in SIZES.values():
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch)
            rows["problems, answers"].append(
                "{:,}, {:,}".format(*make_home(home, problems, answers))
            )
            for name, figure in (row for part in parts for row in part(home)):
                rows[name].append(figure)
    for name, figures in rows.items():
        print(f"{name:<38}" + "".join(f"{figure:>18}" for figure in figures))


if __name__ == "__main__":
    main()
