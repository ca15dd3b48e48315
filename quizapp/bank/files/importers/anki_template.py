"""Fill in an Anki card template, in which a question's wording may live."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from quizapp.bank.files.importers import cloze
from quizapp.bank.files.importers.markup import MAX_SOURCE

_TAG = re.compile(r"\{\{\s*([#^/]?)([^{}]*)\}\}")
_DIVIDER = re.compile(r"""<hr\s+id=["']?answer["']?\s*/?>""", re.IGNORECASE)
_EMPTY = re.compile(r"(?:\s|&nbsp;|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
_SCRIPT = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
_MOST_FILLED = 50 * MAX_SOURCE  # a field may embed a picture


class Sides(NamedTuple):
    """As HTML."""

    question: str
    answer: str
    hints: list[str]


class CardTemplate:
    def __init__(self, front: str, back: str) -> None:
        front, back = _SCRIPT.sub("", front), _SCRIPT.sub("", back)
        answer = _DIVIDER.split(back, maxsplit=1)[-1] if "cloze:" not in back else back
        if "{{FrontSide}}" in back:  # which is where an answer to be typed is then shown
            typed = (tag[0] for tag in _TAG.finditer(front) if "type:" in tag[2])
            answer = "<br>".join(
                [*(tag for tag in typed if tag.replace("type:", "") not in back), answer]
            )
        self._front, self._back = _TAG.split(front), _TAG.split(answer)

    def fill(self, fields: Mapping[str, str], number: int) -> Sides:
        """`number` is the cloze number. A side that shows none of the fields is empty."""
        hints: list[str] = []
        question = _fill(self._front, fields, number, hints)
        answer = _fill(self._back, fields, number, None)
        if answer != question:  # some templates repeat the front without `FrontSide`
            answer = answer.strip().removeprefix(_whole_lines(question, answer))
        return Sides(question, answer, hints)


def _whole_lines(question: str, answer: str) -> str:
    """The question, if the answer opens with it and then starts a new line."""
    question = question.strip()
    is_repeated = re.match(r"\s*<(?:br|hr|div|p)\b", answer.strip()[len(question) :])
    return question if is_repeated else ""


def _fill(
    pieces: list[str], fields: Mapping[str, str], number: int, hints: list[str] | None
) -> str:
    """`hints` collects those of a question, and is None for an answer."""
    is_front = hints is not None
    parts, conditions, has_content, size = [pieces[0]], [True], False, 0
    for sign, tag, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        *filters, name = (each.strip() for each in tag.split(":"))
        value = fields.get(name, "")
        is_filled = name == f"c{number}" or not _EMPTY.fullmatch(value)
        if sign == "/":
            conditions = conditions[:-1] or [True]
        elif sign:
            conditions.append(conditions[-1] and is_filled == (sign == "#"))
        elif not (conditions[-1] and is_filled) or any(f.startswith("tts") for f in filters):
            pass
        elif hints is not None and "hint" in filters:
            hints.append(value)
        elif "type" not in filters or not (is_front or "cloze" in filters):
            if "cloze" in filters:
                is_asked = number in cloze.numbers_in(value)
                value = cloze.render(value, number, reveal=not is_front) if is_asked else ""
            parts.append(value)
            has_content = has_content or bool(value)
            if (size := size + len(value)) > _MOST_FILLED:
                break
        if conditions[-1]:
            parts.append(after)
    return "".join(parts) if has_content else ""
