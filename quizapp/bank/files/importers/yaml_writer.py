"""Write a problem set as YAML that a person can edit.

PyYAML would put a text with an emoji, a tab or a hard line break in double quotes, where LaTeX
is unreadable. Here every text stays as it is.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_MAY_BE_SHARED = ("source", "tags", "minutes")
_NEEDS_NO_QUOTES = re.compile(r"[^\W_](?:[^:#\t]|:(?=\S))*+(?<! )")


def set_as_yaml(name: str, problems: Sequence[Mapping[str, Any]]) -> bytes:
    defaults = {
        key: value
        for first in problems[:1]
        for key, value in first.items()
        if key in _MAY_BE_SHARED and all(each.get(key) == value for each in problems)
    }
    lines = [f"set: {_scalar(name, '')}"]
    lines += ["defaults:", *_item(defaults, "", "  ")] if defaults else []
    lines.append("problems:")
    for problem in problems:
        own = {key: value for key, value in problem.items() if key not in defaults}
        lines += [*_item(own, "  "), ""]
    return "\n".join(lines).encode()


def _item(value: str | Mapping[str, Any], margin: str, dash: str = "- ") -> Iterator[str]:
    if isinstance(value, str):
        yield f"{margin}- {_scalar(value, margin)}"
        return
    inner, opening = f"{margin}  ", margin + dash
    for key, each in value.items():
        if isinstance(each, str):
            yield f"{opening}{key}: {_scalar(each, inner)}"
        else:
            yield f"{opening}{key}:"
            for item in each:
                yield from _item(item, f"{inner}  ")
        opening = inner


def _scalar(text: str, margin: str) -> str:
    if "\n" in text:
        return "|-" + "".join(f"\n{margin}  {line}" if line else "\n" for line in text.split("\n"))
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else "'" + text.replace("'", "''") + "'"
