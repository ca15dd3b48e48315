"""Build the term for a series, whether it is written with Σ, with an ellipsis or as H_n."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from quizapp.marking.reading import terms
from quizapp.marking.reading.ellipsis import UnclearSeries, Written, complete
from quizapp.marking.reading.expression import (
    Calculator,
    Expression,
    Series,
    letters_in,
    operation,
)
from quizapp.marking.reading.terms import Binding, Term
from quizapp.marking.reading.unreadable import Unreadable

_UNCLEAR = (
    "The pattern of that series is not clear. Write more terms before the dots, "
    "or a sum such as sum(1/k, k=1..6)."
)
_SHOWN = {"+": " + ", "-": " − ", "*": " × ", "/": "/"}


class Signed(NamedTuple):
    """A term of a sum or a factor of a product, and the sign before it."""

    sign: str
    term: Term


def sigma(
    sign: str, index: str, low: Term, high: Term | None, term: Term, calculator: Calculator
) -> Term:
    series = Series(sign, index, low.form, high.form if high else None, term.form)
    limits = f"{index} = {low.text} to {high.text if high else '∞'}"
    text = f"{'Σ' if sign == '+' else 'Π'}({limits}) {term.within(Binding.PRODUCT)}"
    return terms.built_from([term], _settled(series, calculator), text, Binding.SUM)


def harmonic(n: Term, calculator: Calculator) -> Term:
    return Term(_settled(operation("H", n.form), calculator), f"H({n.text})")


def with_ellipsis(
    sign: str,
    before: Sequence[Signed],
    after: Sequence[Signed],
    position: int,
    calculator: Calculator,
) -> Term:
    """The whole sum (+) or product (*) that has an ellipsis between `before` and `after`."""
    written = [Written(-1 if part.sign == "-" else 1, part.term.form) for part in (*before, *after)]
    head, tail = written[: len(before)], written[len(before) :]
    try:
        series, covered = complete(sign, head, tail[0] if tail else None, calculator)
    except UnclearSeries:
        raise Unreadable(_UNCLEAR, position) from None
    form: Expression = series
    for part in (*before[:-covered], *after[1:]):
        form = operation(part.sign, form, part.term.form)

    parts = [*before, Signed(before[-2].sign, Term(0, "…")), *after]
    shown = [_SHOWN[part.sign] + part.term.within(_binding_after(part.sign)) for part in parts]
    text = "".join([before[0].term.within(Binding.SIGNED), *shown[1:]])
    binding = Binding.SUM if sign == "+" else Binding.PRODUCT
    term = terms.built_from(
        [part.term for part in parts], _settled(form, calculator), text, binding
    )
    return replace(term, percent=all(part.term.percent for part in before))


def _binding_after(sign: str) -> Binding:
    return Binding.POWER if sign == "/" else Binding.PRODUCT


def _settled(form: Expression, calculator: Calculator) -> Expression:
    """The value, unless there are letters in it."""
    return form if letters_in(form) else calculator.value(form, {})
