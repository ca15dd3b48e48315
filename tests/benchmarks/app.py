"""Time the real app in a pseudo-terminal, with a small and a large history."""

import compileall
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import quizapp
from tests.benchmarks.homes import make_home
from tests.terminal import QUIZAPP, VERDICT, Terminal

SIZES = {"small": (0, 300), "large": (5_000, 30_000)}
QUESTIONS = 60
# The key on Home, and text that shows the screen is drawn.
SCREENS = {
    "review": ("r", "martingale"),
    "library": ("l", r"of [\d,]+ problems"),
    "lessons": ("e", r"\d+ lessons"),
    "playbook": ("b", "Cues"),
    "plan": ("p", "Minutes"),
    "spot": ("s", "interchangeable"),
    "mock": ("m", "Have paper"),
}
ASKED = "A number|A probability|A whole number|Choose with|Answer aloud|Lesson ·|to study"


def practice(home):
    times = defaultdict(list)
    with Terminal([*QUIZAPP, "practice", "--minutes", "600"], home) as terminal:
        yield "launch to a question", milliseconds(terminal.wait_for(ASKED))
        terminal.read(1.5)
        for _ in range(QUESTIONS):
            asked = re.findall(ASKED, terminal.drawn)[-1]
            if asked not in ("to study", "Lesson ·"):
                terminal.type({"Choose with": "a", "Answer aloud": "\r"}.get(asked, "-7e77"))
                terminal.read(0.1)
                terminal.type("1" * (asked == "Answer aloud"))
                terminal.read(0.1)
                terminal.type("\r")
                times["Enter to verdict"].append(terminal.wait_for(VERDICT))
                terminal.read(0.6)
            terminal.type("\r")
            times["Enter to next question"].append(terminal.wait_for(ASKED))
            terminal.read(0.1)
        for name, taken in times.items():
            slow = quantiles(taken, n=20)[-1]
            yield f"{name}, median / 95%", f"{median(taken) * 1000:.0f} / {milliseconds(slow)}"
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        yield "peak memory", f"{int(re.search(r'VmHWM:.*?([0-9]+)', status)[1]) / 1024:.0f} MB"


def screens(home):
    for name, (key, drawn) in SCREENS.items():
        with Terminal(QUIZAPP, home) as terminal:
            terminal.wait_for("due today")
            terminal.read(1.5)
            terminal.type(key)
            yield f"Home to {name}", milliseconds(terminal.wait_for(drawn))
            if name == "mock":
                terminal.type("\r")
                yield "mock to its first question", milliseconds(terminal.wait_for("left"))


def milliseconds(seconds):
    return f"{seconds * 1000:,.0f} ms"


def main():
    compileall.compile_dir(Path(quizapp.__file__).parent, quiet=1)
    parts = [globals()[name] for name in sys.argv[1:]] or [practice, screens]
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
