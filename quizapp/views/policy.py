"""Best play in words: a rule where there are two choices, and a small table otherwise."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from quizapp.model.decisions.table import HISTORY, OPTIONS, TIME, Table
from quizapp.model.machine.runtime.values import NUMBERS, ascending, sort_key
from quizapp.solver.display import format_decimal, format_exact, terminating_decimal
from quizapp.text.english import counted, series

MOST_LINES = 12  # for one decision, in a brief policy
_MOST_RUNS = 4  # in one rule
_TIES = "  In places, another option is just as good."

Rows = Sequence[tuple[tuple[Any, ...], Any]]


class _Run(NamedTuple):
    """Neighbouring values of a column, which are all treated alike."""

    values: list[Any]
    treatment: Any
    is_first: bool
    is_last: bool


def policy_lines(tables: Sequence[Table], most: int | None = MOST_LINES) -> list[str]:
    """`most` limits the lines for each decision."""
    lines = _under_heading([(table.line, _cut(_lines(table), most)) for table in tables])
    return [*lines, _TIES] if any(table.has_ties for table in tables) else lines


def _under_heading(parts: list[tuple[int, list[str]]]) -> list[str]:
    match parts:
        case []:
            return []
        case [(_, [rule])]:
            return [f"Best play: {rule}"]
        case [(_, lines)]:
            return ["Best play:", *(f"  {line}" for line in lines)]
    shown = ["Best play:"]
    for number, lines in parts:
        heading = f"  At line {number}:"
        shown += [heading, *(f"    {x}" for x in lines)] if lines[1:] else [f"{heading} {lines[0]}"]
    return shown


def policy_json(tables: Sequence[Table]) -> list[dict[str, object]]:
    return [
        {
            "line": table.line,
            "text": _lines(table),
            "columns": table.columns,
            "rows": [{"when": _json(key), "choice": _json(choice)} for key, choice in table.rows],
            "has_ties": table.has_ties,
        }
        for table in tables
    ]


def _cut(lines: list[str], most: int | None) -> list[str]:
    if most is None or len(lines) <= most:
        return lines
    return [*lines[: most - 1], f"… and {counted(len(lines) - most + 1, 'more line')}"]


def _lines(table: Table) -> list[str]:
    columns, rows = table.columns, table.rows
    if not columns:
        return [f"choose {_text(rows[0][1])}"]
    if columns == (HISTORY,):
        cells = [[", ".join(map(_text, seen)) or "nothing", _text(x)] for (seen,), x in rows]
        return _aligned([[HISTORY, "choose"], *cells])
    # The rule is about the last column, so put there the one that makes it briefest.
    forms = [_rules(*_with_last(columns, rows, place)) for place in reversed(range(len(columns)))]
    if briefest := min(filter(None, forms), key=len, default=None):
        return [f"{', '.join(when)}: {rule}" if when else rule for when, rule in briefest]
    return _aligned([[*columns, "choose"], *_cells(rows)])


def _with_last(columns: Sequence[str], rows: Rows, place: int) -> tuple[Sequence[str], Rows]:
    def moved(items: Sequence[Any]) -> tuple[Any, ...]:
        return *items[:place], *items[place + 1 :], items[place]

    reordered = [(moved(key), choice) for key, choice in rows]
    return moved(columns), sorted(reordered, key=lambda row: sort_key(row[0]))


def _rules(columns: Sequence[str], rows: Rows) -> list[tuple[tuple[str, ...], str]]:
    """Each rule, after the conditions under which it holds. Empty if one would be unwieldy."""
    name = columns[0]
    if len(columns) == 1:
        rule = _rule(name, _runs([(value, choice) for (value,), choice in rows]))
        return [((), rule)] if rule else []
    groups = [
        (value, _rules(columns[1:], [(key[1:], choice) for key, choice in group]))
        for value, group in groupby(rows, lambda row: row[0][0])
    ]
    if not all(rules for _, rules in groups):
        return []
    return [
        ((_condition(name, [run]), *when), rule)
        for run in _runs(groups)
        for when, rule in run.treatment
    ]


def _rule(name: str, runs: list[_Run]) -> str | None:
    if len(runs) == 1:
        return _taking(runs[0].treatment)
    if len({run.treatment for run in runs}) > 2 or len(runs) > 2 * _MOST_RUNS:
        return None
    # The two choices alternate. Name the one with fewer runs, or else with the higher values.
    named = runs[1::2]
    condition = f"{'the' if name == TIME else 'if'} {_condition(name, named)}"
    return f"{_taking(named[0].treatment)} {condition}, otherwise {_taking(runs[0].treatment)}"


def _runs(pairs: list[tuple[Any, Any]]) -> list[_Run]:
    found = [([x for x, _ in run], how) for how, run in groupby(pairs, lambda pair: pair[1])]
    return [_Run(*run, place == 0, place == len(found) - 1) for place, run in enumerate(found)]


def _condition(name: str, runs: list[_Run]) -> str:
    if name == TIME:
        return series(map(_times, runs))
    match [value for run in runs for value in run.values]:
        case [bool(holds)]:
            return name if holds else f"not {name}" if name.isidentifier() else f"not ({name})"
    spans = [span for run in runs for span in _spans(run)]
    if spans[1:] and " or " in spans[0] + spans[-1]:
        spans[-2] += ","  # as in "24, 25, or 34 or more"
    return f"{name} {'are' if name == OPTIONS else 'is'} {series(spans, 'or')}"


def _times(run: _Run) -> str:
    first, last = _ordinal(run.values[0]), _ordinal(run.values[-1])
    if first == last:
        return f"{first} time"
    return f"{first} time on" if run.is_last else f"{first} to {last} time"


def _ordinal(n: int) -> str:
    return f"{n}{'th' if 10 < n % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"


def _spans(run: _Run) -> list[str]:
    texts = [*map(_text, run.values)]
    if len(texts) == 1 or not all(type(value) in NUMBERS - {bool} for value in run.values):
        return texts
    if run.is_first != run.is_last:
        return [f"{texts[-1]} or less" if run.is_first else f"{texts[0]} or more"]
    return [f"{texts[0]} to {texts[-1]}"] if texts[2:] else texts


def _cells(rows: Rows) -> Iterator[list[str]]:
    for leading, group in groupby(rows, lambda row: row[0][:-1]):
        for run in _runs([(key[-1], choice) for key, choice in group]):
            yield [*map(_text, leading), ", ".join(_spans(run)), _text(run.treatment)]


def _aligned(cells: list[list[str]]) -> list[str]:
    # Only the first rows are usually shown, so a long cell further down must not widen them.
    widths = [max(map(len, column)) for column in zip(*cells[:MOST_LINES], strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def _taking(option: Any) -> str:
    return _text(option) if isinstance(option, str) else f"choose {_text(option)}"


def _text(value: Any) -> str:
    match value:
        case str():
            return value if value.isprintable() and value.strip() else ascii(value)
        case tuple():
            return f"({', '.join(map(_text, value))})"
        case frozenset():
            return f"{{{', '.join(map(_text, ascending(value)))}}}"
        case Fraction():
            return min(
                terminating_decimal(value) or format_exact(value), format_exact(value), key=len
            )
        case float():
            return format_decimal(value)
    return str(value)


def _json(value: Any) -> Any:
    match value:
        case tuple():
            return [*map(_json, value)]
        case frozenset():
            return [*map(_json, ascending(value))]
        case Fraction():
            return int(value) if value.denominator == 1 else format_exact(value)
        case float() | range():
            return _text(value)
    return value
