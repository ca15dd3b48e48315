"""Cuts a term into a few inner parts, whose law is quicker found, and a function of them."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from quizapp.model.exact.symbolic.terms import Algebra, Symbolic, Term

_MOST_OPERATIONS = 40  # that are searched for a total
_MOST_OTHERS = 3  # parts that are kept apart only because they are combined with the total
_MANY_COUNTS = 4  # added up, from which a total is worth that


def innermost(algebra: Algebra, term: Symbolic) -> Symbolic:
    """The innermost term that this one is a function of alone."""
    while type(term) is Term and algebra.is_operation(term) and len(parts := _parts(term)) == 1:
        term = parts[0]
    return term


def around_a_total(
    algebra: Algebra, root: Symbolic, most_values: int
) -> tuple[Term, list[Term]] | None:
    """The widest whole total in a term, and the other parts that the term is a function of."""
    if type(root) is not Term:
        return None
    operations, totals = [root], list[Term]()
    for operation in operations:
        for part in _parts(operation):
            is_sum = part.make == algebra.add and len(_parts(part)) > 1
            if is_sum or not algebra.is_operation(part):
                if part.is_whole and part.high - part.low < most_values:
                    totals.append(part)
            elif part not in operations and len(operations) < _MOST_OPERATIONS:
                operations.append(part)
    for total in sorted(dict.fromkeys(totals), key=lambda x: x.low - x.high)[:_MOST_OTHERS]:
        using = {total}
        while more := {x for x in operations if not using.isdisjoint(_parts(x))} - using:
            using |= more
        others = dict.fromkeys(
            part for x in operations if x in using for part in _parts(x) if part not in using
        )
        apart = len(others.keys() - {*root.args})
        if not apart or (apart <= _MOST_OTHERS and _is_long(algebra, total)):
            return total, [*others]
    return None


def _is_long(algebra: Algebra, total: Term) -> bool:
    """Whether it runs over many faces, as a sum of dice does and a few counts do not."""
    parts, faces = [total], set[Any]()
    while parts and len(faces) < _MANY_COUNTS:
        if not algebra.is_operation(part := parts.pop()) and part.args:
            return bool(part.high - part.low >= _MANY_COUNTS)
        faces.add(part.level[0])
        parts += _parts(part)
    return len(faces) >= _MANY_COUNTS


def evaluated(algebra: Algebra, term: Symbolic, known: dict[Term, Sequence[Any]]) -> Iterable[Any]:
    """Its value in each row, from a column for each of the parts that it was cut into."""
    if type(term) is not Term:
        return repeat(term)
    if term not in known:
        known[term] = [*map(term.make, *[evaluated(algebra, x, known) for x in term.args])]
        algebra.budget.spend(len(known[term]) / 2)
    return known[term]


def _parts(term: Term) -> list[Term]:
    return [arg for arg in term.args if type(arg) is Term]
