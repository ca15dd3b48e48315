"""Turn an answer as it is typed into the Library's form into the keys of a problem."""

import re
from contextlib import suppress
from typing import Any

from quizapp.bank.answers.kinds import FORMULA, KINDS, NUMERIC_KINDS
from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.files import schema
from quizapp.bank.problem import Problem
from quizapp.bank.values import is_worded, read_constant
from quizapp.bank.variant import draw
from quizapp.marking.reading.intervals import read_interval
from quizapp.marking.reading.reader import Unreadable, read_formula
from quizapp.solver.display import format_exact
from quizapp.text.english import counted, series

OFFERED_KINDS = (*NUMERIC_KINDS, FORMULA, *(k for k in KINDS if k not in (*NUMERIC_KINDS, "parts")))

_WHOLE_NUMBERS = "1..12"
_PROBABILITIES = ["0.1", "0.2", "1/3", "0.4", "0.5", "0.6", "0.75", "0.9"]
_ITEM = re.compile(r"\s*([-*])\s+(\S.*)")
_RANGE = re.compile(r"\s*(\w+)\s*[=:]\s*(.+\.\..+|\[.+\])\s*")
_WHERE = re.compile(r"\s*where:?\s+(.+)", re.IGNORECASE)
_LETTER = re.compile(r"(?<![A-Za-z\\])[a-df-zN](?![A-Za-z])")
_TWO_ENDS = re.compile(r"^[\[(].*[,;].*[\])]$|\S\s*(?:±|\+/?-)|\sto\s")


def answer_keys(text: str, kind: str | None = None) -> dict[str, Any]:
    """Without a `kind`, the text decides. Raises BankError."""
    text = text.strip()
    if not text:
        return {}
    kind = kind or _likely_kind(text)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    items = [match.groups() if (match := _ITEM.fullmatch(line)) else ("", line) for line in lines]
    if kind in ("choice", "select"):
        if not any(sign == "*" for sign, _ in items):
            raise BankError("Put each option on a line, with `* ` before a right one.")
        options = [{"text": item, "right": True} if sign == "*" else item for sign, item in items]
        return {"kind": kind, "options": options}
    if kind == "explain":
        return {"kind": kind, "points": [item for _, item in items]}
    if kind == "interval":
        try:
            interval = read_interval(text, "number")
        except Unreadable as error:
            raise BankError(error.message) from None
        return {"kind": kind, "answer": [format_exact(interval.low), format_exact(interval.high)]}
    return _formula_keys(lines) if kind == FORMULA else {"kind": kind, "answer": text}


def in_parts(parts: list[dict[str, Any]]) -> dict[str, Any]:
    """The keys of a problem with these parts, which share its parameters."""
    if not parts:
        return {}
    shared = ("params", "where")
    return {
        "params": {name: p for part in parts for name, p in part.get("params", {}).items()},
        "where": " and ".join(f"({part['where']})" for part in parts if "where" in part),
        "parts": [{key: part[key] for key in part if key not in shared} for part in parts],
    }


def describe(keys: dict[str, Any]) -> str:
    """What the answer has been taken for. Raises BankError."""
    if not keys:
        return "With no answer, it is kept as a draft."
    written = {"id": "new", "question": "?"} | keys
    spec, errors = schema.check(schema.ProblemSpec, _as_text(written), lambda place: "")
    if spec is None:
        raise errors[0]
    problem = Problem(Entry.of(spec, "new", "", 1), spec)
    for error in problem.errors:
        raise error
    key = draw(problem, 0).key
    if "options" in keys:
        right = sum(isinstance(option, dict) for option in keys["options"])
        verb = "is" if right == 1 else "are"
        return f"{counted(len(key.options), 'option')}, of which {right} {verb} right."
    if "points" in keys:
        return f"To be answered aloud, against {counted(len(keys['points']), 'point')}."
    if "symbols" in keys:
        ranges = (
            f"{name} = {values if isinstance(values, str) else f'{values[0]} to {values[-1]}'}"
            for name, values in keys["params"].items()
        )
        return f"The key is {key.in_full}, for {series(ranges)}."
    if keys["kind"] == "card":
        return "A card: you will reveal this answer, and say how you did."
    return f"The key is {key.in_full}"


def _likely_kind(text: str) -> str:
    lines = [line for line in text.splitlines() if line.strip()]
    signs = [match[1] for line in lines if (match := _ITEM.fullmatch(line))]
    if (
        len(lines) > 1
        and 0 < signs.count("*") < len(lines)
        and len(signs) in (len(lines), signs.count("*"))
    ):
        return "choice" if signs.count("*") == 1 else "select"
    if len(lines) > 1 and len(signs) == len(lines):
        return "explain"
    with suppress(Unreadable):
        if _TWO_ENDS.search(text) and (ends := read_interval(text, "number")).low < ends.high:
            return "interval"
    with suppress(ProblemError):
        read_constant(text, ())
        return "number"
    with suppress(BankError):
        _formula_keys(lines)
        return FORMULA
    return "card" if is_worded(text) or text.strip(".!").isalpha() or lines[1:] else "number"


def _formula_keys(lines: list[str]) -> dict[str, Any]:
    """The formula, and then any lines such as `n = 2..9` and `where k <= n`."""
    formula, *others = lines
    params: dict[str, Any] = {}
    keys: dict[str, Any] = {}
    for line in others:
        if where := _WHERE.fullmatch(line):
            keys["where"] = where[1]
        elif declared := _RANGE.fullmatch(line):
            name, values = declared.groups()
            params[name] = re.split(r"\s*,\s*", values.strip("[] ")) if "[" in values else values
        else:
            raise BankError("Below a formula, give only ranges such as `n = 2..9`, or a `where`.")
    letters = [each for each in dict.fromkeys(_LETTER.findall(formula)) if each not in params]
    for letter in list(letters):
        # The index of a sum is no symbol.
        if not _why_unreadable(formula, [*params, *(each for each in letters if each != letter)]):
            letters.remove(letter)
    params |= {letter: _PROBABILITIES if letter in "pq" else _WHOLE_NUMBERS for letter in letters}
    if reason := _why_unreadable(formula, list(params)):
        raise BankError(reason)
    return {"params": params, "symbols": list(params), "answer": formula} | keys


def _why_unreadable(formula: str, symbols: list[str]) -> str:
    if not symbols:
        return "A formula needs a letter, such as n. Declare one on a line below: `n = 2..9`."
    try:
        read_formula(formula, symbols)
    except Unreadable as error:
        return error.message
    return ""


def _as_text(value: Any) -> Any:
    """As it would be read back from YAML, where every value is text."""
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list) else str(value)
