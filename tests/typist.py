import io


class Typist(io.StringIO):
    """Standard input that lets some seconds pass on the clock before each line."""

    def __init__(self, timed_lines, clock):
        super().__init__()
        self._lines = iter(timed_lines)
        self._clock = clock

    def readline(self):
        seconds, line = next(self._lines, (0, None))
        self._clock.wait(seconds=seconds)
        return "" if line is None else f"{line}\n"
