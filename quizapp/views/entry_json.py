"""A problem as the JSON of `list`."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from quizapp.bank.cache import Cache
from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.meter import metered

if TYPE_CHECKING:
    from quizapp.solver.numbers import Value

_JSON_NAMES = {"own_tags": "tags", "is_draft": "draft"}
_WORKED_OUT_FROM = ("cases", "params", "let", "where", "known", "unit")


def listing(entries: Collection[Entry], catalog: Catalog, cache: Cache) -> list[dict[str, object]]:
    """Counting variants is slow, so `cache` keeps each count under the text that it came from."""
    worked_out: dict[str, dict[str, object]] = cache.read() or {}
    count, listed = len(worked_out), []
    for entry in metered("Listing", entries):
        spec = catalog.spec(entry.id)
        inputs = {name: spec[name] for name in _WORKED_OUT_FROM} | {"numeric": entry.is_numeric}
        if (key := repr(inputs)) not in worked_out:
            worked_out[key] = _work_out(inputs)
        fields = {_JSON_NAMES.get(name, name): value for name, value in entry._asdict().items()}
        fields["has_model"] = any(each["model"] for each in (spec, *spec["parts"]))
        listed.append(fields | worked_out[key])
    if len(worked_out) > count:
        cache.write(worked_out)
    return listed


def _work_out(inputs: Mapping[str, Any]) -> dict[str, object]:
    from quizapp.bank.parameters import ParameterSpace
    from quizapp.bank.values import read_constant, read_param

    def constant(written: str | list[str]) -> object:
        if inputs["numeric"] and isinstance(written, str):
            return json_value(read_constant(written, (), inputs["unit"] or ""))
        return written

    known = [
        {
            "params": {n: json_value(read_param(p, ()).value) for n, p in each["params"].items()},
            "answer": constant(each["answer"]),
        }
        for each in inputs["known"]
    ]
    return {"variants": ParameterSpace(inputs, []).count(), "known": known}


def json_value(value: "Value") -> object:
    if isinstance(value, tuple):
        return [json_value(item) for item in value]
    if isinstance(value, bool | str):
        return value
    if not -1e308 < value < 1e308:  # past what a reader of JSON can hold
        return None
    return value if isinstance(value, int) else float(value)
