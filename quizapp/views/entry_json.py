"""A problem as the JSON of `list`."""

from collections.abc import Mapping
from typing import Any

from quizapp.bank.entry import Entry
from quizapp.bank.parameters import ParameterSpace
from quizapp.bank.values import read_constant, read_param
from quizapp.solver.numbers import Value

_JSON_NAMES = {"own_tags": "tags", "is_draft": "draft"}


def listed(entry: Entry, spec: Mapping[str, Any]) -> dict[str, object]:
    """From the specification, since compiling every problem's text would be far slower."""

    def constant(written: str | list[str]) -> object:
        if entry.is_numeric and isinstance(written, str):
            return json_value(read_constant(written, (), spec["unit"] or ""))
        return written

    known = [
        {
            "params": {n: json_value(read_param(p, ()).value) for n, p in each["params"].items()},
            "answer": constant(each["answer"]),
        }
        for each in spec["known"]
    ]
    fields = {_JSON_NAMES.get(name, name): value for name, value in entry._asdict().items()}
    return fields | {
        "variants": ParameterSpace(spec, []).count(),
        "has_model": any(each["model"] for each in (spec, *spec["parts"])),
        "known": known,
    }


def json_value(value: Value) -> object:
    if isinstance(value, tuple):
        return [json_value(item) for item in value]
    if isinstance(value, bool | str):
        return value
    if not -1e308 < value < 1e308:  # past what a reader of JSON can hold
        return None
    return value if isinstance(value, int) else float(value)
