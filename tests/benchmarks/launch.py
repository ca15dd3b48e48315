"""Time the launch and every command, with a small and a large history.

`python -m tests.benchmarks.launch [launches] [commands] [--python PATH]`, where PATH is the Python
of another install, such as a wheel's. The first launch needs the index that installing writes.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from statistics import median

from tests.benchmarks.homes import make_home
from tests.terminal import Terminal

SIZES = {"small": (0, 300), "large": (5_000, 30_000)}
LAUNCHES = 7
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
HOME = "due today"
FIGURES = "Core topics"
ASKED = "A number|A probability|A whole number|Choose with|Answer aloud|Lesson ·|to study|Part 1"
BAR = r"━|─{4} +\d+%|\w… "
PROBLEM = "core/birthday-clash"


def launches(python, home):
    """Each kind of launch in turn with the empty app, and as a multiple of it."""
    times, new_home = defaultdict(list), home.with_name("new")

    def launch(name, folder, enter=False):
        with Terminal([python, "-m", "quizapp"], folder) as terminal:
            drawn = terminal.wait_for(HOME)
            if enter:
                terminal.type("\r")
                times[f"{name}: Enter at once, to a question"].append(terminal.wait_for(ASKED))
            else:
                times[f"{name}: Home"].append(drawn)
                times[f"{name}: with its figures"].append(terminal.wait_for(FIGURES, timeout=120))

    for turn in range(LAUNCHES):
        with Terminal([python, "-c", EMPTY_APP], home) as terminal:
            times["empty Textual app"].append(terminal.wait_for("ready"))
        for enter in (False, True):
            launch("first launch", new_home, enter)
            shutil.rmtree(new_home)
        if turn == 0 or not (home / "sets").exists():  # parsing the large sets is slow
            shutil.rmtree(home / "cache")
            launch("after an upgrade", home)
        for enter in (False, True):
            launch("later launch", home, enter)
    empty = median(times["empty Textual app"])
    for name, taken in times.items():
        yield name, f"{milliseconds(median(taken))} ({median(taken) / empty:.2f}×)"


def commands(python, home):
    """The whole process. One that takes over a second is marked if it shows no progress."""

    def timed(*arguments, times=3, on=home):
        taken, is_silent = [], False
        for _ in range(times):
            began = time.perf_counter()
            command = ["sh", "-c", '"$@" >/dev/null', "sh", python, "-m", "quizapp", *arguments]
            with Terminal(command, on) as terminal:
                terminal.read(120)
                assert terminal.process.wait() == 0, terminal.drawn
                taken.append(time.perf_counter() - began)
                is_silent |= taken[-1] > 1 and not re.search(BAR, terminal.drawn)
        return milliseconds(median(taken)) + " (no bar)" * is_silent

    starter, export = home / "new.yaml", home / "log.jsonl"
    timed("flags", times=1)  # which fills the caches
    for command in (
        *("--help", "list", "list --json", "list --search walk", "stats", "plan", "flags"),
        *("lesson", "lesson power", "reference", "reference power"),
        *(f"show {PROBLEM}", f"check {PROBLEM} 1/2", f"verify {PROBLEM}"),
    ):
        yield command.replace(PROBLEM, "ID").removesuffix(" 1/2"), timed(*command.split())
    yield "new", timed("new", starter, times=1)
    yield "add", timed("add", starter, times=1)
    yield "remove", timed("remove", "new", times=1)
    yield "export", timed("export", export, times=1)
    yield "import, all known", timed("import", export, times=1)
    yield "import, all new", timed("import", export, times=1, on=home.with_name("other"))


def milliseconds(seconds):
    return f"{seconds * 1000:,.0f} ms"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["launches", "commands"])
    parser.add_argument("--python", type=os.path.abspath, default=sys.executable)
    options = parser.parse_args()
    rows = defaultdict(list)
    for problems, answers in SIZES.values():
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            home = Path(scratch, "home")
            sizes = make_home(home, problems, answers)
            rows["problems, answers"].append("{:,}, {:,}".format(*sizes))
            for part in options.parts:
                for name, figure in globals()[part](options.python, home):
                    rows[name].append(figure)
    for name, figures in rows.items():
        print(f"{name:<46}" + "".join(f"{figure:>22}" for figure in figures))


if __name__ == "__main__":
    main()
