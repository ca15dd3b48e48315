"""Time key presses in the real app: from the key until the text that it calls for is drawn."""

import re
import time
from collections import defaultdict
from pathlib import Path

from tests.terminal import QUIZAPP, Terminal

QUIET_SECONDS = 0.04
PATIENCE_SECONDS = 60


class Keyboard(Terminal):
    """`times` holds a pair of seconds for each press under its name: by the wall, and of CPU."""

    def __init__(self, home, *arguments, times=None):
        super().__init__([*QUIZAPP, *arguments], home)
        self.times = defaultdict(list) if times is None else times

    def cpu_seconds(self):
        """Of all the app's threads. Linux numbers a process's CPU clock in this way."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def press(self, keys, until, name=None, *, then_rest=True):
        """Returns the match of `until`. With no keys, the time runs on from the last ones."""
        if keys:
            self.began = time.perf_counter(), self.cpu_seconds()
            self.type(keys)
        self.wait_for(until, timeout=PATIENCE_SECONDS)
        if name:
            wall, cpu = self.began
            self.times[name].append((time.perf_counter() - wall, self.cpu_seconds() - cpu))
        found = re.search(until, self.drawn)
        if then_rest:
            self.rest()
        return found

    def rest(self):
        """Until the app has finished whatever it does in the background."""
        while True:
            before = self.cpu_seconds()
            self.read(QUIET_SECONDS)
            state = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(") ")[2][0]
            if self.cpu_seconds() - before < QUIET_SECONDS / 40 and state != "R":
                return

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
