"""What `app.py` times. Each tour launches the app and presses keys as a learner would."""

import re
from itertools import cycle

ANSWERS = 60
DOWN, RIGHT, BACKSPACE, F2 = "\x1b[B", "\x1b[C", "\x7f", "\x1bOQ"
ESCAPE = "\x1b[27u"  # as the kitty protocol sends it: a lone escape byte is held back for a while
RESULT = "▌ [✓✗–≈] "
READING = "Lesson ·|to study"
BOX = "Choose with|Tick all|Answer aloud|╰─"
TURN = f"{READING}|{RESULT}|{BOX}"


def _answer(keyboard, name, typed="-7e77"):
    """One input of any form, wrongly. Returns what comes next."""
    asked = keyboard.drawn
    if "Answer aloud" in asked:
        keyboard.press("\r", "Choose with|Tick all", "Enter to reveal a spoken answer")
        asked = keyboard.drawn
    if re.search("Choose with|Tick all", asked):
        keyboard.type("1a")
    else:
        keyboard.type("-9e77 to -7e77" if "interval" in asked.lower() else typed)
    keyboard.rest()
    shown = keyboard.press("\r", f"{TURN}|Unreadable|Debrief", "?", then_rest=False)[0]
    kind = "Enter to verdict" if re.match(RESULT, shown) else name
    keyboard.times[kind] += keyboard.times.pop("?")
    keyboard.rest()
    if "Unreadable" in keyboard.drawn:
        keyboard.press("\x07" if "mock" not in name else "\x0e", f"{TURN}|Debrief")


def practice(launch, home, scale):
    """Two misses in three are mended with the key, so the coach meets right and wrong answers."""
    with launch("practice", "--minutes", "600", "--seed", "1", until=TURN) as keyboard:
        mends, pauses = cycle([True, True, False]), cycle([False, False, False, True])
        while len(keyboard.times["Enter to verdict"]) < ANSWERS:
            if not re.search(f"{READING}|{RESULT}", keyboard.drawn):
                _answer(keyboard, "Enter to the next part or step")
                continue
            key = re.search(r"Answer (-?[\d./%]+) .*You said", keyboard.drawn)
            if key and "Undo typo" in keyboard.drawn and next(mends):
                keyboard.press("u", BOX)
                keyboard.type("\x15")
                _answer(keyboard, "Enter to the next part or step", key[1])
            if not re.search(f"{READING}|{RESULT}", keyboard.drawn):
                continue
            # The simulation starts a little after the verdict, and some keys should meet it.
            keyboard.read(0.08)
            if not next(pauses):
                keyboard.rest()
            keyboard.press("\r", TURN, "Enter to the next question")
        print(f"Peak memory in practice: {keyboard.peak_megabytes():.0f} MB")


TOURS = {tour.__name__: tour for tour in (practice,)}
