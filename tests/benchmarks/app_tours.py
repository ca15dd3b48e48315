"""What `app.py` times. Each tour launches the app and presses keys as a learner would.

A name with a star is of something that grows with `scale`.
"""

import json
import re
import shutil
from itertools import cycle

from quizapp.bank import scratch
from quizapp.bank.files.locations import BUILT_IN, sets_folder
from quizapp.study.learner import Learner
from quizapp.study.sittings.trading.tables import tables_on_offer
from quizapp.tui.menu import DRILLS

ANSWERS = 60
MOST_STEPS = 9  # that a problem may have
DOWN, RIGHT, LEFT, F2 = "\x1b[B", "\x1b[C", "\x1b[D", "\x1bOQ"
ESCAPE = "\x1b[27u"  # as the kitty protocol sends it: a lone escape byte is held back for a while
RESULT = "▌ [✓✗–≈] "
READING = "Lesson ·|to study"
BOX = "Choose with|Tick all|Answer aloud|╰─"
TURN = f"{READING}|{RESULT}|{BOX}"
RED_AND_BLACK = """\
red, black, won = {cards}, {cards}, 0
while red + black and decide([False, True], seen=[red, black]):
    if flip(red / (red + black)):
        red, won = red - 1, won + 1
    else:
        black, won = black - 1, won - 1
return won
"""


def _is_asking(keyboard):
    """By what was drawn last, since a result may be redrawn just as it is left."""
    return re.fullmatch(BOX, re.findall(TURN, keyboard.drawn)[-1])


def _answer(keyboard, name, typed="-7e77"):
    """One input of any form, wrongly. Returns what comes next."""
    keyboard.rest()
    asked = keyboard.drawn
    if "Answer aloud" in asked:
        keyboard.press("\r", "Choose with|Tick all", name)
        asked = keyboard.drawn
    if re.search("Choose with|Tick all", asked):
        keyboard.type("1a")
    else:
        keyboard.type("-9e77 to -7e77" if "interval" in asked.lower() else typed)
    keyboard.rest()
    keyboard.press("\r", f"{TURN}|Unreadable|Debrief", "?", then_rest=False)
    kind = "Enter to verdict" if re.search(RESULT, keyboard.drawn) else name
    keyboard.times[kind] += keyboard.times.pop("?")
    keyboard.read(0.02)
    if "Unreadable" in keyboard.drawn:
        keyboard.press("\x07" if "mock" not in name else "\x0e", f"{TURN}|Debrief")


def practice(launch, home, scale):
    """Two misses in three are mended with the key, so the coach meets right and wrong answers."""
    with launch("practice", "--minutes", "600", "--seed", "1", until=TURN) as keyboard:
        mends, pauses = cycle([True, True, False]), cycle([False, False, False, True])
        while len(keyboard.times["Enter to verdict"]) < ANSWERS:
            if _is_asking(keyboard):
                _answer(keyboard, "Enter to a part, a step or a spoken answer")
                continue
            key = re.search(r"Answer (-?[\d./%]+) .*You said", keyboard.drawn)
            if key and "Undo typo" in keyboard.drawn and next(mends):
                keyboard.rest()
                keyboard.press("u", BOX)
                keyboard.type("\x15")
                _answer(keyboard, "Enter to a part, a step or a spoken answer", key[1])
            if _is_asking(keyboard):
                continue
            # The simulation starts a little after the verdict, and some keys should meet it.
            keyboard.read(0.07)
            if not next(pauses):
                keyboard.rest()
            keyboard.press("\r", f"{READING}|{BOX}", "Enter to the next question")
        print(f"Peak memory in practice: {keyboard.peak_megabytes():.0f} MB")


def _type(keyboard, text, until, name):
    """The first key is timed apart, since it may build an index."""
    for at, key in enumerate(text):
        keyboard.press(key, until, f"{name}, {'each' if at else 'first'} key")


def _write(home, name, text):
    path = sets_folder(home) / "timed" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def lessons(launch, home, scale):
    _, _, body = (BUILT_IN / "experiment/power/lesson.md").read_text("utf-8").partition("params:")
    front, text = body.partition("## Quick questions")[0].split("---", 1)
    _write(home, "zzyzx/lesson.md", f"---\ntitle: Zzyzx\nparams:{front}---{text * scale}")
    with launch() as keyboard:
        keyboard.press("e", r"\d+ lessons", "Home to Lessons")
        for _ in range(8):
            keyboard.press(DOWN, "›")
            keyboard.press("\r", "Lesson ·", "Opening a built-in lesson")
            keyboard.press(" ", r"\w{4}", "Scrolling a lesson")
            keyboard.press(ESCAPE, r"\d+ lessons")
        _type(keyboard, "zzyzx", r"\d+ lesson", "Searching the lessons")
        keyboard.press("\r", "Lesson ·", "Opening a lesson*")
    shutil.rmtree(sets_folder(home) / "timed")


def library(launch, home, scale):
    with launch() as keyboard:
        keyboard.press("l", r"of [\d,]+ problems", "Home to Library")
        for _ in range(10):
            keyboard.press(DOWN, "›", "Moving down the Library")
        keyboard.press("/", "esc")
        _type(keyboard, "optimal stopping", "problems", "Searching the Library")
        keyboard.press("\r", "Practise")
        keyboard.press("\r", TURN, "Library to a question")
        keyboard.press(F2, "Formulas", "A question to the reference")
        _type(keyboard, "variance", "match", "Searching the reference")
        keyboard.press("\t", "Formulas")
        for _ in range(7):
            keyboard.press("\t", "Formulas", "Turning the reference's page")


def review(launch, home, scale):
    with launch() as keyboard:
        keyboard.press("r", "martingale", "Home to Review")
        keyboard.press(RIGHT, r"\[Topics", "Review's topics")
        keyboard.press(RIGHT, r"\[Readiness", "The topic map")
        for view in ("Mistakes", "Activity", "Drills", "Skills"):
            keyboard.press(RIGHT, rf"\[{view}", "Review's other views")
        keyboard.press(ESCAPE, "due today")
        for key, drawn in {"b": "Cues", "p": "Minutes", "d": "Markets"}.items():
            keyboard.press(key, drawn, "Home to Playbook, Plan or Drills")
            keyboard.press(ESCAPE, "due today")


def steps(launch, home, scale):
    step = {"question": "What is the chance of a six in one roll of a fair die?", "answer": "1/6"}
    step["why"] = "Each of the six faces is as likely as any other."
    problem = {
        "id": "long",
        "question": "A die?",
        "answer": "1/6",
        "steps": [step] * min(3 * scale, MOST_STEPS),
    }
    _write(home, "steps.yaml", json.dumps({"set": "timed", "problems": [problem]}))
    with launch("practice", "--problem", "timed/long", until=BOX) as keyboard:
        keyboard.press("\x13", "Step 1", "Opening the steps")
        for _ in problem["steps"]:
            keyboard.press("1/5", "Reading as")
            keyboard.press("\r", TURN, "Answering a step*")
    shutil.rmtree(sets_folder(home) / "timed")


def _cards(scale):
    """Of each colour. The game's positions grow as the square of this."""
    return round(26 * scale**0.5)


def scratchpad(launch, home, scale):
    scratch.save(home, "# A game\n" + RED_AND_BLACK.format(cards=_cards(scale)))
    with launch() as keyboard:
        keyboard.press("x", "Solving|Exact", "Home to Scratchpad", then_rest=False)
        keyboard.press("", "Exact", "The scratchpad's best play*", then_rest=False)
        keyboard.press("#", "runs it")
        for _ in range(5):
            keyboard.press("\x12", "Solving|Exact", then_rest=False)
            keyboard.read(0.02 * scale)
            keyboard.press("#", "runs it", "A key while it is solving*")


def what_if(launch, home, scale):
    problem = {"id": "cards", "question": "With {{n}} of each?", "answer": "n/(n + 1)"}
    problem |= {"params": {"n": f"{_cards(scale) - 5}..{_cards(scale) + 5}"}}
    problem |= {"model": RED_AND_BLACK.format(cards="n")}
    _write(home, "cards.yaml", json.dumps({"set": "timed", "problems": [problem]}))
    for name, which in (("core/birthday-clash", ""), ("timed/cards", ", with best play*")):
        with launch("practice", "--problem", name, "--seed", "1", until=TURN) as keyboard:
            while not _is_asking(keyboard):  # the coach may teach it first
                keyboard.press("\r", TURN)
            keyboard.press("\x07", RESULT, then_rest=not which)
            keyboard.press("w", "Simulat", f"Opening What if{which}", then_rest=not which)
            for key in (RIGHT, LEFT) * 3:
                keyboard.read(0.2)
                keyboard.press(key, "Simulat|as far", f"Changing a number{which}", then_rest=False)
            keyboard.press(ESCAPE, RESULT)
    shutil.rmtree(sets_folder(home) / "timed")


def mock(launch, home, scale):
    with launch() as keyboard:
        keyboard.press("m", "Have paper", "Home to Mock")
        keyboard.press("mm", "60")
        keyboard.press("\r", BOX, "Planning a mock of an hour")
        for _ in range(8):
            _answer(keyboard, "Enter to a mock's next question")
        keyboard.press(ESCAPE, "Finish")
        keyboard.press("f", "Debrief", "A mock's debrief")


def sprints(launch, home, scale):
    with launch() as keyboard:
        for key, name, questions in (("a", "arithmetic", 22), ("f", "quick-fire", 8)):
            keyboard.press(key, "Length")
            keyboard.press("\r", BOX, f"Starting {name}")
            for number in range(2, questions):
                keyboard.press("1", "│ 1")
                keyboard.press("\r", f"{number} of", f"Enter in {name}")
            keyboard.press(ESCAPE, "Finish")
            keyboard.press("f", "Score", "A sprint's score")
            keyboard.press(ESCAPE, "due today")


def trades(launch, home, scale):
    """A market of many dice, a built-in one with an insider, and a table of bets."""
    table = {"id": "dice", "title": "Dice", "story": "Dice.", "pays": "a + b + rest", "width": 4}
    table["model"] = f"a, b = die(10), die(10)\nrest = sum(die() for _ in range({scale}))"
    table["reveals"] = ["One is {{a}}.", "The small ones total {{rest}}."]
    table["insider"] = {"knows": "the other", "secret": "It is {{b}}."}
    _write(home, "dice.yaml", json.dumps({"set": "timed", "tables": [table]}))
    for name, label, move in (
        ("timed/dice", "a market*", "10 at 11"),
        ("core/highest-die", "a built-in market", "10 at 11"),
        ("core/higher-or-lower", "bets", "1"),
    ):
        with launch() as keyboard:
            keyboard.press("d", "Markets")
            rows = [table.id for table in tables_on_offer(Learner(home))]
            keyboard.press(DOWN * (len(DRILLS) + rows.index(name)), r"\w")
            keyboard.press("\r", f"Dealing|{BOX}", f"A sign of dealing {label}", then_rest=False)
            keyboard.press("", "What do you stake|Make a market, at", f"Dealing {label}")
            for _ in range(3):
                keyboard.press(move, "Reading as")
                keyboard.press("\r", BOX, f"A move in {label}")
    shutil.rmtree(sets_folder(home) / "timed")


def adding(launch, home, scale):
    cards = home / "cards.tsv"
    cards.write_text("".join(f"What is term {n}?\tIt is the {n}th.\n" for n in range(500 * scale)))
    with launch() as keyboard:
        keyboard.press("l", "problems")
        keyboard.press("f", "File or folder", "Library to Add a file")
        keyboard.press(str(cards), "tsv")
        keyboard.press("\r", "Reading", "Enter to the first sign of progress", then_rest=False)
        began = keyboard.began
        for _ in range(2 * scale):
            keyboard.read(0.01)
            if "Installed" in keyboard.drawn:
                break
            keyboard.press("x", "tsvx+", "A key while a file is added*", then_rest=False)
        keyboard.began = began
        keyboard.press("", "Installed", "Adding 500 cards*")
        keyboard.press(ESCAPE, "problems", "Back to the Library")
    shutil.rmtree(sets_folder(home) / "cards")


_ALL = practice, steps, lessons, library, review, scratchpad, what_if, mock, sprints, trades, adding
TOURS = {tour.__name__: tour for tour in _ALL}
