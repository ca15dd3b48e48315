"""Mark a typed formula by comparing its values with the key's at many points."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from quizapp.marking.judge import Judgement
from quizapp.marking.key import Tolerance
from quizapp.marking.precision import NOT_FAR, check_size, equal, exact
from quizapp.marking.reading.expression import Point
from quizapp.marking.reading.reader import TypedFormula, Unreadable, read_formula
from quizapp.marking.slips import SLIPS, Slip
from quizapp.solver.display import format_decimal, format_number
from quizapp.solver.numbers import FormulaError, Number, TooLarge
from quizapp.verdict import Verdict

MAX_POINTS = 60  # an ordinary formula can be compared at this many within the limit on work
# Where a formula is too costly to work out everywhere, each symbol must still take so many values.
FEWEST_VALUES = 6
_POINTS_TO_NAME_A_MISTAKE = 10


@dataclass(frozen=True)
class FormulaTrap:
    """A tempting wrong formula: its value at each of the key's points, or None if it has none."""

    values: tuple[Number | None, ...]
    why: str
    name: str
    is_named: bool = True


@dataclass(frozen=True)
class FormulaKey:
    """The right formula, as its value at each point."""

    points: tuple[Point, ...]
    values: tuple[Number, ...]
    kind: str = "number"
    tolerance: Tolerance | None = None
    traps: tuple[FormulaTrap, ...] = ()
    unit: str = ""
    question: str = ""

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(self.points[0])


class _Sample(NamedTuple):
    """The typed formula at the key's point number `place`."""

    rank: int  # of that point by size
    place: int
    value: Number | None
    failure: str = ""  # why there is no value


def judge_formula(typed: str, key: FormulaKey, *, already_close: bool = False) -> Judgement:
    try:
        formula = read_formula(typed, key.symbols, key.unit, key.question)
        samples = _until_plainly_wrong(_samples(formula, key), key)
        misses = [sample for sample in samples if not _is_right(sample, key)]
        if not misses and not _are_enough(samples, key):
            raise Unreadable("That takes too many steps to work out. Give a closed form.", 0)
    except Unreadable as error:
        return Judgement.unreadable(error)

    judgement = Judgement(Verdict.CORRECT, formula.echo, None)
    if not misses:
        return judgement
    example = _counter_example(next((m for m in misses if m.value is not None), misses[0]), key)
    judgement = replace(judgement, verdict=Verdict.WRONG, message=example)
    if advice := _advice(formula, samples, misses, key):
        return judgement if already_close else judgement.close(advice, already_close)
    for trap in key.traps:
        if _matches(samples, trap.values):
            message = f"{trap.why} {example}".strip()
            return replace(judgement, message=message, mistake=trap.name, is_named=trap.is_named)
    if slip := _find_slip(samples, key):
        return replace(judgement, message=f"{slip.sentence} {example}", mistake=slip.name)
    return judgement


def _samples(formula: TypedFormula, key: FormulaKey) -> Iterable[_Sample]:
    """The formula at each point, leaving out those that are too large to work out."""
    for rank, place in _in_order_of_work(key):
        try:
            value = formula.at(key.points[place])
            check_size(value)
            yield _Sample(rank, place, value)
        except TooLarge:
            continue
        except FormulaError as error:
            yield _Sample(rank, place, None, str(error))


def _in_order_of_work(key: FormulaKey) -> list[tuple[int, int]]:
    """Each point's rank and place: first a few that vary every symbol, then from the smallest."""
    by_size = sorted(range(len(key.points)), key=lambda place: _size(key.points[place]))
    seen: dict[str, set[Number]] = {symbol: set() for symbol in key.symbols}
    first, rest = [], []
    for rank, place in enumerate(by_size):
        point = key.points[place]
        if any(len(seen[s]) < FEWEST_VALUES and point[s] not in seen[s] for s in seen):
            first.append((rank, place))
            for symbol, values in seen.items():
                values.add(point[symbol])
        else:
            rest.append((rank, place))
    return first + rest


def _until_plainly_wrong(samples: Iterable[_Sample], key: FormulaKey) -> list[_Sample]:
    """The samples by size. Stopping once a mistake can be named leaves work for other readings."""
    kept, first_wrong = [], len(key.points)
    enough = _POINTS_TO_NAME_A_MISTAKE + FEWEST_VALUES * len(key.symbols)
    for sample in samples:
        kept.append(sample)
        if sample.value is not None and not (_is_right(sample, key) or _is_near(sample, key)):
            first_wrong = min(first_wrong, sample.rank)
        if len(kept) >= enough and sample.rank >= first_wrong:
            break
    return sorted(kept, key=lambda sample: sample.rank)


def _size(point: Point) -> tuple[Fraction, list[Fraction]]:
    sizes = [abs(Fraction(value)) for value in point.values()]
    return sum(sizes, Fraction(0)), sizes


def _are_enough(samples: Sequence[_Sample], key: FormulaKey) -> bool:
    return all(
        len({key.points[sample.place][symbol] for sample in samples})
        >= min(FEWEST_VALUES, len({point[symbol] for point in key.points}))
        for symbol in key.symbols
    )


def _is_right(sample: _Sample, key: FormulaKey) -> bool:
    truth = key.values[sample.place]
    if sample.value is None:
        return False
    if equal(sample.value, truth):
        return True
    return key.tolerance is not None and _error(sample, key) <= key.tolerance.around(truth)


def _is_near(sample: _Sample, key: FormulaKey) -> bool:
    allowed = NOT_FAR * abs(exact(key.values[sample.place]))
    return sample.value is not None and _error(sample, key) <= allowed


def _error(sample: _Sample, key: FormulaKey) -> Fraction:
    return abs(exact(sample.value or 0) - exact(key.values[sample.place]))


def _advice(
    formula: TypedFormula, samples: list[_Sample], misses: list[_Sample], key: FormulaKey
) -> str | None:
    """Why a formula that is not right deserves another try, if it does."""
    if all(miss.value is None for miss in misses) and 2 * len(misses) < len(samples):
        where = _describe(key.points[misses[0].place])
        return f"Yours has no value at {where}: {misses[0].failure}. Give a form that holds there."
    if formula.has_decimals and all(_is_near(miss, key) for miss in misses):
        return "That is near, but a formula must be exact. Use fractions, e or π for its decimals."
    for ambiguity, other in formula.others():
        right: list[_Sample] = []
        with suppress(Unreadable):
            for sample in _samples(other, key):
                if not _is_right(sample, key):
                    break
                right.append(sample)
            else:
                if _are_enough(right, key):
                    return ambiguity.advice
    return None


def _matches(samples: list[_Sample], values: Sequence[Number | None]) -> bool:
    """Whether the typed formula has these values, at all the points where both have one."""
    pairs = [(sample.value, values[sample.place]) for sample in samples]
    defined = [(a, b) for a, b in pairs if a is not None and b is not None]
    return 2 * len(defined) > len(pairs) and all(equal(a, b) for a, b in defined)


def _find_slip(samples: list[_Sample], key: FormulaKey) -> Slip | None:
    def fits(slip: Slip) -> bool:
        ways: set[int] | None = None  # which of the slip's results has matched at every point
        for sample in samples:
            with suppress(FormulaError):
                results = list(slip.results(key.values[sample.place]))
                if results and sample.value is not None:
                    here = {
                        way for way, result in enumerate(results) if equal(sample.value, result)
                    }
                    ways = here if ways is None else ways & here
            if ways == set():
                break
        return bool(ways)

    fitting = [slip for slip in SLIPS if key.kind in slip.kinds and fits(slip)]
    return fitting[0] if len(fitting) == 1 else None


def _counter_example(miss: _Sample, key: FormulaKey) -> str:
    truth = key.values[miss.place]
    if miss.value is None:
        yours, right = f"has no value ({miss.failure})", format_number(truth)
    else:
        shown, right = _told_apart(miss.value, truth)
        yours = f"gives {shown}"
    where = _describe(key.points[miss.place])
    return f"For example, at {where} yours {yours}, and it should be {right}."


def _told_apart(a: Number, b: Number) -> tuple[str, str]:
    """Both values, to enough digits to differ."""
    shown = _short(a), _short(b)
    for digits in (8, 16, 32):
        if shown[0] == shown[1]:
            shown = format_decimal(a, digits), format_decimal(b, digits)
    return shown


def _short(value: Number) -> str:
    return format_decimal(value) if abs(exact(value)) >= 10**20 else format_number(value)


def _describe(point: Point) -> str:
    return ", ".join(f"{name} = {format_number(value)}" for name, value in point.items())
