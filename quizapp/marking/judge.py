"""Mark a typed answer against a key, and name the mistake in a wrong one."""

from dataclasses import dataclass, replace
from fractions import Fraction

from quizapp.marking.grading import grade, needs_more_digits
from quizapp.marking.key import Key, Trap
from quizapp.marking.precision import equal, exact
from quizapp.marking.reading.reader import Reading, Unreadable, read
from quizapp.marking.reading.unreadable import NotAllowed
from quizapp.marking.slips import find_slip
from quizapp.solver.numbers import Number
from quizapp.verdict import Verdict

# How many times nearer the truth than a trap an answer must be, if it would pass for both.
TRAP_MARGIN = 10

MORE_DIGITS = "Give more digits, or the exact value."
CHECK_WORKING = "Check your working, and round only at the end."


@dataclass(frozen=True)
class Judgement:
    """A verdict. `mistake` is the name of a trap or a general slip, and `message` explains it."""

    verdict: Verdict
    read_as: str | None
    value: Number | None
    message: str = ""
    mistake: str | None = None
    position: int | None = None  # where an unreadable answer went wrong
    is_named: bool = True  # whether `mistake` is a name to show, as in `Trap`
    breaks_a_rule: bool = False  # unreadable only in that it does not count

    @classmethod
    def unreadable(cls, error: Unreadable) -> "Judgement":
        judgement = cls(Verdict.UNREADABLE, None, None, error.message, position=error.position)
        return replace(judgement, breaks_a_rule=isinstance(error, NotAllowed))

    @property
    def word(self) -> str:
        """The verdict as the learner is told it."""
        return "Not allowed" if self.breaks_a_rule else self.verdict.word

    def close(self, advice: str, already_close: bool) -> "Judgement":
        """A problem allows one close answer, so with `already_close` another is wrong."""
        if already_close:
            return replace(self, verdict=Verdict.WRONG, message="That is still not it.")
        return replace(self, verdict=Verdict.CLOSE, message=advice)


def judge(
    typed: str, key: Key, *, already_close: bool = False, final_only: bool = False
) -> Judgement:
    """Mark `typed`. `final_only` makes arithmetic unreadable, for sittings with no calculator."""
    try:
        reading = read(typed, key.kind, key.unit, key.question, final_only=final_only)
    except Unreadable as error:
        return Judgement.unreadable(error)

    verdict, trap = _grade_with_traps(reading, key)
    judgement = Judgement(verdict, reading.echo, reading.value)
    if verdict is Verdict.CORRECT:
        return judgement

    if advice := _advice_on_other_reading(reading, key):
        return judgement.close(advice, already_close)
    if verdict is Verdict.CLOSE:
        judgement = judgement.close(_advice_on_precision(reading, key), already_close)
        if not already_close:
            return judgement
    if trap:
        return replace(judgement, message=trap.why, mistake=trap.name, is_named=trap.is_named)
    if slip := find_slip(reading, key):
        return replace(judgement, message=slip.sentence, mistake=slip.name)
    return judgement


def _grade_with_traps(reading: Reading, key: Key) -> tuple[Verdict, Trap | None]:
    """The verdict, and the trap that made it wrong."""
    verdict = grade(reading, key)
    if equal(reading.value, key.value):
        return verdict, None
    sprung = [trap for trap in key.traps if _springs(trap, reading, key)]
    if not sprung:
        return verdict, None

    def distance(target: Number) -> Fraction:
        return abs(exact(reading.value) - exact(target))

    trap = min(sprung, key=lambda trap: distance(trap.value))
    if verdict is not Verdict.CORRECT:
        return Verdict.WRONG, trap
    is_clear = TRAP_MARGIN * distance(key.value) <= distance(trap.value)
    return (Verdict.CORRECT if is_clear else Verdict.CLOSE), None


def _springs(trap: Trap, reading: Reading, key: Key) -> bool:
    if equal(trap.value, key.value):
        return False  # in this variant the mistake does no harm
    kind = key.kind
    if kind == "probability" and not 0 <= trap.value <= 1:
        kind, reading = "number", reading.without_implied_percent()
    return grade(reading, Key(trap.value, kind, key.tolerance)) is Verdict.CORRECT


def _advice_on_other_reading(usual: Reading, key: Key) -> str | None:
    for ambiguity, other in usual.others():
        if _grade_with_traps(other, key)[0] is Verdict.CORRECT:
            return ambiguity.advice
    return None


def _advice_on_precision(reading: Reading, key: Key) -> str:
    if key.kind == "count" and not key.tolerance:
        return "Give the exact count, as a whole number or an expression."
    would_help = needs_more_digits(reading, key.value)
    if key.tolerance and grade(reading, key) is not Verdict.CORRECT:
        return f"That is not within {key.tolerance}. {MORE_DIGITS if would_help else CHECK_WORKING}"
    if would_help:
        return MORE_DIGITS
    if reading.approximate or reading.whole:
        return f"That is near, but not it. {CHECK_WORKING}"
    return "That is not exact. Give the exact value, or a decimal."
