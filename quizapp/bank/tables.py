"""The normal, t and chi-squared tables, as Markdown. The solver works out every cell."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from quizapp.bank.answers.form import Section
from quizapp.solver.formula.formula import Formula

_TAILS = ("10", "5", "2.5", "1", "0.5", "0.05")  # percent
_CHI_SQUARED_TAILS = ("97.5", "95", "10", "5", "2.5", "1", "0.1")
_PART = 10  # rows under one heading
_DEGREES = (*range(1, 31), 40, 50, 60, 80, 100, 120)


def normal_table() -> list[Section]:
    critical = [
        ["Two-sided", *(f"{2 * float(tail):g}%" for tail in _TAILS)],
        ["z", *_critical_values("normal_quantile(1 - tail)", _TAILS)],
    ]
    cdf = [
        [f"{tenths / 10:.1f}", *(_phi(10 * tenths + last) for last in range(10))]
        for tenths in range(35)
    ]
    about = "Φ(z) = P(Z ≤ z), where z is the row plus the column. For z < 0, use 1 − Φ(−z)."
    return [
        ("Normal critical values", _table(["One-sided", *_percents(_TAILS)], critical)),
        ("Normal table", f"{about}\n\n" + _table(["z", *(f".0{at}" for at in range(10))], cdf)),
    ]


def t_table() -> list[Section]:
    rows = [[str(df), *_critical_values("t_quantile(1 - tail, df)", _TAILS, df)] for df in _DEGREES]
    rows.append(["∞", *_critical_values("normal_quantile(1 - tail)", _TAILS)])
    about = (
        "T is above each value with the chance at the top of its column. For a two-sided test at "
        "5%, or a 95% interval, read the 2.5% column."
    )
    return [("Student's t table", f"{about}\n\n" + _table(["df", *_percents(_TAILS)], rows))]


def chi_squared_table() -> list[Section]:
    tails = _CHI_SQUARED_TAILS
    rows = [
        [str(df), *_critical_values("chi2_quantile(1 - tail, df)", tails, df)] for df in _DEGREES
    ]
    about = (
        "χ² is above each value with the chance at the top of its column. A test of fit or of "
        "independence at 5% rejects above the value in the 5% column."
    )
    return [("Chi-squared table", f"{about}\n\n" + _table(["df", *_percents(tails)], rows))]


def _phi(hundredths: int) -> str:
    """Without the leading zero, so that ten columns fit the screen."""
    return f"{_work_out('Phi(z)', z=Fraction(hundredths, 100)):.4f}".removeprefix("0")


def _critical_values(formula: str, tails: Iterable[str], df: int = 0) -> list[str]:
    return [f"{_work_out(formula, tail=Fraction(tail) / 100, df=df):.3f}" for tail in tails]


_compiled = cache(Formula)


def _work_out(formula: str, **scope: int | Fraction) -> float:
    value = _compiled(formula).evaluate(scope)
    assert isinstance(value, int | float | Fraction)
    return float(value)


def _percents(tails: Iterable[str]) -> list[str]:
    return [f"{tail}%" for tail in tails]


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """In parts, so that the headings are always on the screen."""
    ruler = ["--:"] * len(headings)
    parts = ((headings, ruler, *rows[at : at + _PART]) for at in range(0, len(rows), _PART))
    return "\n\n".join("\n".join(f"| {' | '.join(row)} |" for row in part) for part in parts)
