"""Check a formula against the values that its author obtained without it."""

import re
from fractions import Fraction

from quizapp.bank.answers.form import KnownValue
from quizapp.bank.faults import ProblemError
from quizapp.bank.parameters import ParameterSpace, describe
from quizapp.bank.verify.status import Disagreement
from quizapp.model.target import Target
from quizapp.solver.display import format_decimal

_DECIMAL = re.compile(r"[-+]?\d*\.(\d+)(?:e([-+]?\d+))?(%?)|[-+]?\d+()e(-\d+)", re.IGNORECASE)


def check_known(space: ParameterSpace, known: KnownValue, *, is_probability: bool) -> None:
    given = f" with {describe(known.params)}" if known.params else ""
    try:
        scope = space.scope(known.params, space.needed_by(known.formula.names))
        value = known.formula.evaluate(scope)
    except ProblemError as error:
        cause = f"the formula fails{given}: {error.message}"
        raise ProblemError(known.place, cause, "Mend the formula, or these parameters.") from None
    target = Target(value, _last_digit(known.text) / 2, is_probability)
    if not target.equals(known.value) and target.gap(known.value) > target.slack:
        cause = f"the formula gives {format_decimal(value, 12)}{given}, not {known.text}"
        raise Disagreement(known.place, cause, "Mend the formula or the known value.")


def _last_digit(text: str) -> Fraction:
    """The place value of a decimal's last digit; 0 for anything written as an exact value."""
    match = _DECIMAL.fullmatch(text)
    if not match:
        return Fraction(0)
    exponent = int(match[2] or match[5] or 0) - len(match[1] or "") - 2 * bool(match[3])
    return Fraction(10) ** exponent
