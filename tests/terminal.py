"""Run a program in a real pseudo-terminal, type at it and wait for what it draws."""

import os
import re
import select
import struct
import subprocess
import sys
import time

QUIZAPP = [sys.executable, "-m", "quizapp"]
ESCAPE = re.compile(r"\x1b\[[0-9;?<>=$]*[A-Za-z]")
VERDICT = "✓ Correct|✗ Wrong|Unsolved"


class Terminal:
    def __init__(self, command, home, size=(80, 24)):
        import fcntl
        import termios

        self._ours, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        env = os.environ | {"QUIZAPP_HOME": str(home), "TERM": "xterm-256color"}
        env |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
        self._drawn = b""
        self._since = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=env
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.close()

    def close(self):
        """As when the window is closed, but with no hang-up signal."""
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    @property
    def drawn(self):
        """All the text since the last key."""
        return ESCAPE.sub("", self._drawn.decode(errors="ignore"))

    def type(self, keys):
        self._drawn, self._since = b"", time.perf_counter()
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds):
        end = time.perf_counter() + seconds
        while self._read_some(end):
            pass

    def wait_for(self, pattern, timeout=30):
        """The seconds from the last key, or from the launch, until the pattern was drawn."""
        end = time.perf_counter() + timeout
        while not re.search(pattern, self.drawn):
            assert self._read_some(end), f"{pattern!r} never appeared in: {self.drawn[-2000:]}"
        return time.perf_counter() - self._since

    def _read_some(self, end):
        left = end - time.perf_counter()
        if left <= 0 or not select.select([self._ours], [], [], left)[0]:
            return False
        try:
            self._drawn += os.read(self._ours, 65536)
        except OSError:  # the program has ended
            return False
        return True
