"""What to tell an author about a name that means nothing in a formula."""

from collections.abc import Iterable

from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.solver.numbers import FormulaError
from quizapp.text.english import closest

_DRAWS = {
    "binomial": "comb(n, k) or binomial_pmf(k, n, p)",
    "beta": "beta_pdf, beta_cdf or beta_function",
    "gamma": "gamma_pdf, gamma_cdf or factorial",
    **{name: f"{name}_pmf or {name}_cdf" for name in ("poisson", "geometric")},
    **{name: f"{name}_pdf or {name}_cdf" for name in ("uniform", "normal", "exponential")},
    **dict.fromkeys(
        ("flip", "die", "randint", "choice", "shuffle", "sample"),
        "probabilities, with comb or binomial_pmf",
    ),
}
_OTHER_SPELLINGS = {
    **dict.fromkeys(("C", "choose", "binom", "nCr"), "comb"),
    **dict.fromkeys(("P", "nPr"), "perm"),
    **dict.fromkeys(("sd", "stdev"), "std"),
    "variance": "var",
    "average": "mean",
    "int": "floor",
    "pow": "^",
    "π": "pi",
    "true": "True",
    "false": "False",
}


def _suggestion(name: str, known: Iterable[str]) -> str:
    meant = _OTHER_SPELLINGS.get(name) or closest(name, known)
    return f"; did you mean {meant}?" if meant else ""


def _draw(name: str) -> FormulaError:
    return FormulaError(
        f"{name} is a random draw, which belongs in a model; in a formula use {_DRAWS[name]}"
    )


def unknown_function(name: str) -> FormulaError:
    if name in _DRAWS:
        return _draw(name)
    # A name of one or two letters is far more likely a parameter than a misspelt function.
    advice = (
        _suggestion(name, FUNCTIONS if len(name) > 2 else ()) or f"; to multiply, write {name}*(…)"
    )
    return FormulaError(f"unknown function {name}{advice}")


def unknown_name(name: str, given: Iterable[str]) -> FormulaError:
    if name in FUNCTIONS:
        return FormulaError(f"{name} is a function: write {name}(…), or give {name} a value")
    advice = _suggestion(name, [*CONSTANTS, *given])
    if name in _DRAWS and not advice:
        return _draw(name)
    return FormulaError(f"unknown name {name}{advice}")
