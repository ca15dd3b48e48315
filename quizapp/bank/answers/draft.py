"""A draft that has no answer yet. It can be listed and shown, and is never asked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quizapp.bank.answers.form import AnswerKey, Form, Section, unreadable
from quizapp.bank.answers.inputs import Item, Preview, TypedLine
from quizapp.bank.answers.options import LETTERS, marks_any_right
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement

_NO_ANSWER = "This is a draft, with no answer yet."


@dataclass(frozen=True)
class DraftKey(AnswerKey):
    options: tuple[Item, ...] = ()

    @property
    def input(self) -> TypedLine:
        return TypedLine(_NO_ANSWER, lambda typed: Preview(_NO_ANSWER, False))

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        return unreadable(_NO_ANSWER)

    @property
    def sections(self) -> list[Section]:
        return [("The answer", _NO_ANSWER)]


class DraftForm(Form[DraftKey]):
    KEYS = ()

    def __init__(self, reader: SpecReader) -> None:
        self._options = reader.each(
            "options", lambda option, place: reader.asked(option["text"], (*place, "text"))
        )

    def draw(self, drawing: Drawing) -> DraftKey:
        return DraftKey(tuple(map(Item, LETTERS, map(drawing.fill, self._options))))


def lacks_answer(spec: Mapping[str, Any]) -> bool:
    return not (
        spec["answer"] or spec["points"] or spec["parts"] or marks_any_right(spec["options"])
    )
