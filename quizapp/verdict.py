"""The verdicts that an answer can get, shared by marking, the log and the interfaces."""

from enum import StrEnum


class Verdict(StrEnum):
    """The values are stored in the log and given in JSON."""

    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"
    GAVE_UP = "gave-up"
    UNREADABLE = "unreadable"  # not an attempt, and never logged

    @property
    def word(self) -> str:
        """As the learner is told it."""
        return "Unsolved" if self is Verdict.GAVE_UP else self.capitalize()

    @property
    def sign(self) -> str:
        """Shown with any colour, so that colour is never the only clue."""
        return _SIGNS[self]


_SIGNS = {
    Verdict.CORRECT: "✓",
    Verdict.CLOSE: "≈",
    Verdict.WRONG: "✗",
    Verdict.GAVE_UP: "–",
    Verdict.UNREADABLE: "?",
}
