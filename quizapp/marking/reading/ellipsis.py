"""Find the general term of a series written with an ellipsis, such as 1 + 1/2 + … + 1/n.

Several patterns are proposed, and each is tested against the terms that were written. If those
that fit do not all give the same series, or none fits, the answer is refused.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, product
from typing import NamedTuple

from quizapp.marking.precision import equal
from quizapp.marking.reading.expression import (
    Calculator,
    Expression,
    Letter,
    Operation,
    Point,
    Series,
    letters_in,
    operation,
)
from quizapp.solver.library.elementary import log
from quizapp.solver.numbers import FormulaError, Number, magnitude, spend

# The position of a term, counted from the one just before the ellipsis.
_INDEX = Letter("…")
_SMALL_STARTS = range(8)  # where a hidden index may stand: the 25 of 16 + 25 + … + n² is at 5
# Letters are tested at values of this size and spacing, which differ modulo 2, 3 and 5.
_PROBES = ((7, 2), (12, -1), (11, -2), (8, 5))
_STEPS_PER_PATTERN = 30

Path = tuple[int, ...]  # the operands to follow from the top of an expression


class Written(NamedTuple):
    """A term as it was typed, with the sign before it as 1 or -1."""

    sign: int
    body: Expression


class Pattern(NamedTuple):
    term: Expression  # in _INDEX
    last: Expression | None  # the position of the last term, if there is one


class Fit(NamedTuple):
    pattern: Pattern
    covered: int  # how many of the terms before the ellipsis follow it


class UnclearSeries(ValueError):
    """The terms that were written fit no pattern, or several."""


def complete(
    sign: str, head: Sequence[Written], last: Written | None, calculator: Calculator
) -> tuple[Series, int]:
    """The series that ends at `last`, or never, and how many terms of `head` it includes."""
    if len(head) < (2 if last else 3):
        raise UnclearSeries
    search = _Search(head, last, calculator)
    fits = search.fits()
    covered = max((fit.covered for fit in fits), default=0)
    # Earlier terms may stand outside the series, as n does in n - 1 - 1/2 - … - 1/n.
    signs = [term.sign for term in head[-3:]]
    starts_here = last is not None and covered == 2 and signs[0] != signs[1] == signs[-1]
    if covered < min(len(head), 3) and not starts_here:
        raise UnclearSeries
    best = [fit.pattern for fit in fits if fit.covered == covered]
    # An ellipsis usually stands for something, so 1 + 2 + … + 4 is not 1 + 2 + 4.
    best = [pattern for pattern in best if search.omits_terms(pattern)] or best
    if not all(search.agree(best[0], other) for other in best[1:]):
        raise UnclearSeries
    return Series(sign, _INDEX.name, 1 - covered, best[0].last, best[0].term), covered


class _Search:
    def __init__(
        self, head: Sequence[Written], last: Written | None, calculator: Calculator
    ) -> None:
        self.calculator = calculator
        self.previous, self.anchor = head[-2].body, head[-1].body
        self.last = last
        self.head = head
        bodies = [term.body for term in (*head, *filter(None, [last]))]
        letters = sorted(frozenset().union(*map(letters_in, bodies)))
        probes = [
            {name: max(start + step * place, 2) for place, name in enumerate(letters)}
            for start, step in (_PROBES if letters else _PROBES[:1])
        ]
        self.probes: list[Point] = [
            probe for probe in probes if all(self._at(body, probe) is not None for body in bodies)
        ]

    def fits(self) -> list[Fit]:
        if not self.probes:
            return []
        patterns = chain(self._aligned(), self._geometric(), self._powers(), self._templates())
        return [fit for pattern in patterns if (fit := self._test(pattern))]

    def omits_terms(self, pattern: Pattern) -> bool:
        return pattern.last is None or any(
            (self._at(pattern.last, p) or 0) > 1 for p in self.probes
        )

    def agree(self, first: Pattern, second: Pattern) -> bool:
        """Whether two patterns have the same length and the same next terms."""
        return all(
            _same(self._at(first.last or 0, probe), self._at(second.last or 0, probe))
            and _same(self._at(first.term, probe, index), self._at(second.term, probe, index))
            for probe, index in product(self.probes, (1, 2) if first.last is None else (1,))
        )

    def _aligned(self) -> Iterator[Pattern]:
        """The terms have one shape, and each place where they differ moves in equal steps."""
        other = self.last.body if self.last else self.previous
        for into_sums in (False, True):
            if not (paths := list(_differences(self.anchor, other, into_sums))):
                continue
            gaps = [operation("-", _part(other, path), _part(self.anchor, path)) for path in paths]
            for step in self._steps(paths[0]):
                length = operation("/", gaps[0], step)
                term = self.anchor
                for path, gap in zip(paths, gaps, strict=True):
                    own_step = self._at(operation("/", gap, length), self.probes[0]) or 0
                    term = _replaced(term, path, _moving(_part(self.anchor, path), own_step))
                yield Pattern(term, length if self.last else None)

    def _steps(self, path: Path) -> set[Number]:
        """The step that the last two terms show at `path`, and the usual ones."""
        steps: set[Number] = {1, -1, 2, -2}
        with suppress(LookupError):
            shown = operation("-", _part(self.anchor, path), _part(self.previous, path))
            steps.add(self._at(shown, self.probes[0]) or 1)
        return steps

    def _geometric(self) -> Iterator[Pattern]:
        ratio = operation("/", self.anchor, self.previous)
        term = operation("*", self.anchor, operation("^", ratio, _INDEX))
        if self.last is None:
            yield Pattern(term, None)
            return
        growth = self._at(operation("/", self.last.body, self.anchor), self.probes[0])
        each = self._at(ratio, self.probes[0])
        if growth and each and (step := float(log(magnitude(each)))):
            yield Pattern(term, round(float(log(magnitude(growth))) / step))

    def _powers(self) -> Iterator[Pattern]:
        """Squares and cubes that were multiplied out, as in 1 + 1/4 + 1/9 + … + 1/100."""
        if self.last is None:
            return
        ends = [self._at(body, self.probes[0]) or 0 for body in (self.anchor, self.last.body)]
        if not all(1e-12 < end < 1e12 for end in ends):
            return
        for exponent in (2, 3, -2, -3):
            start, stop = (round(math.pow(end, 1 / exponent)) for end in ends)
            step = 1 if stop > start else -1
            yield Pattern(operation("^", _moving(start, step), exponent), abs(stop - start))

    def _templates(self) -> Iterator[Pattern]:
        """One end shows the general term, as 2^n does in 1 + 2 + 4 + … + 2^n."""
        if self.last is None:
            return
        for (hole, paths), start in product(_holes(self.last.body), _SMALL_STARTS):
            term = _all_replaced(self.last.body, paths, _moving(start, 1))
            yield Pattern(term, operation("-", hole, start))
        for (hole, paths), stop in product(_holes(self.anchor), range(3)):
            term = _all_replaced(self.anchor, paths, _moving(hole, -1))
            yield Pattern(term, operation("-", hole, stop))
        # The last term may have cancelled, as n/n has in n + n/2 + n/3 + … + 1.
        for (hole, paths), name in product(_holes(self.anchor), sorted(letters_in(self.anchor))):
            term = _all_replaced(self.anchor, paths, _moving(hole, 1))
            yield Pattern(term, operation("-", Letter(name), hole))

    def _test(self, pattern: Pattern) -> Fit | None:
        """The pattern with its signs, if it gives the written terms on both sides."""
        spend(_STEPS_PER_PATTERN)
        for position, body in ((0, self.anchor), (-1, self.previous)):
            found, wanted = (self._at(e, self.probes[0], position) for e in (pattern.term, body))
            if found is None or not _same(magnitude(found), magnitude(wanted or 0)):
                return None
        fits = []
        for sign, alternates in product((1, -1), (False, True)):
            term = operation("negate", pattern.term) if sign < 0 else pattern.term
            term = operation("*", operation("^", -1, _INDEX), term) if alternates else term
            covered = 0
            while covered < len(self.head) and self._gives(term, -covered, self.head[~covered]):
                covered += 1
            if covered >= 2 and self._reaches_last(Pattern(term, pattern.last)):
                fits.append(Fit(Pattern(term, pattern.last), covered))
        return max(fits, key=lambda fit: fit.covered, default=None)

    def _reaches_last(self, pattern: Pattern) -> bool:
        if self.last is None or pattern.last is None:
            return True
        positions = [self._at(pattern.last, probe) for probe in self.probes]
        whole = [position for position in positions if isinstance(position, int)]
        is_possible = len(whole) == len(positions) and max(whole) >= 1
        return is_possible and self._gives(pattern.term, pattern.last, self.last)

    def _gives(self, term: Expression, position: Expression, written: Written) -> bool:
        wanted = operation("*", written.sign, written.body)
        return all(
            _same(self._at(term, probe, self._at(position, probe) or 0), self._at(wanted, probe))
            for probe in self.probes
        )

    def _at(self, expression: Expression, probe: Point, position: Number = 0) -> Number | None:
        try:
            return self.calculator.value(expression, {**probe, _INDEX.name: position})
        except FormulaError:
            spend(1)  # raises again if it was the work that ran out
            return None


def _same(a: Number | None, b: Number | None) -> bool:
    return a is b if a is None or b is None else equal(a, b)


def _moving(start: Expression, step: Number) -> Expression:
    if step in (1, -1):
        return operation("+" if step == 1 else "-", start, _INDEX)
    return operation("+", start, operation("*", step, _INDEX))


def _differences(a: Expression, b: Expression, into_sums: bool, at: Path = ()) -> Iterator[Path]:
    """The places where two expressions differ."""
    if a == b:
        return
    if (
        isinstance(a, Operation)
        and isinstance(b, Operation)
        and a.name == b.name
        and (into_sums or a.name not in ("+", "-"))
    ):
        for index, (left, right) in enumerate(zip(a.operands, b.operands, strict=True)):
            yield from _differences(left, right, into_sums, (*at, index))
    else:
        yield at


def _holes(template: Expression) -> Iterator[tuple[Expression, list[Path]]]:
    """The letters and whole numbers that could be the index: everywhere, or in one place."""
    places: dict[Expression, list[Path]] = {}
    pending: list[tuple[Expression, Path]] = [(template, ())]
    while pending:
        part, path = pending.pop()
        if isinstance(part, Operation):
            pending += [(operand, (*path, index)) for index, operand in enumerate(part.operands)]
        elif isinstance(part, Letter | int):
            places.setdefault(part, []).append(path)
    for hole, paths in places.items():
        yield hole, paths
        if len(paths) > 1:
            yield from ((hole, [path]) for path in paths)


def _part(expression: Expression, path: Path) -> Expression:
    for index in path:
        if not isinstance(expression, Operation):
            raise LookupError(path)
        expression = expression.operands[index]
    return expression


def _replaced(expression: Expression, path: Path, new: Expression) -> Expression:
    if not path or not isinstance(expression, Operation):
        return new
    operands = list(expression.operands)
    operands[path[0]] = _replaced(operands[path[0]], path[1:], new)
    return operation(expression.name, *operands)


def _all_replaced(expression: Expression, paths: list[Path], new: Expression) -> Expression:
    for path in paths:
        expression = _replaced(expression, path, new)
    return expression
