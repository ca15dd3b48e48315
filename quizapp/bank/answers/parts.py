"""A problem in parts, as a whole. Each part is asked and marked by its own form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from quizapp.bank.answers.form import PASS_MARK, AnswerKey, Form, unreadable
from quizapp.bank.answers.inputs import Preview, Reveal, TypedLine
from quizapp.bank.drawing import Drawing
from quizapp.bank.spec_reader import SpecReader
from quizapp.marking.judge import Judgement
from quizapp.text.english import counted
from quizapp.verdict import Verdict

SEPARATOR = ";"


@dataclass(frozen=True)
class PartsKey(AnswerKey):
    """Its answer is those of the parts, in order, with semicolons between them."""

    keys: tuple[AnswerKey, ...]

    @property
    def input(self) -> TypedLine:
        return TypedLine(self._how_to_answer, lambda typed: Preview(typed, True))

    @property
    def _how_to_answer(self) -> str:
        return f"Give the answers to all {len(self.keys)} parts, with `{SEPARATOR}` between them."

    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        answers = [answer.strip() for answer in typed.split(SEPARATOR)]
        if len(answers) != len(self.keys):
            return unreadable(self._how_to_answer)
        judgements = [
            key.mark(answer, already_close=already_close) if answer else None
            for key, answer in zip(self.keys, answers, strict=True)
        ]
        for number, judgement in enumerate(judgements, 1):
            if judgement and judgement.verdict is Verdict.UNREADABLE:
                return unreadable(f"Part {number}: {judgement.message}")
        return self.combined(judgements)

    def combined(self, judgements: Sequence[Judgement | None]) -> Judgement:
        """One judgement from those of the parts, with None for a part that was given up.

        Its value is the share of the credit, and its mistake is the first that was made. With
        most of the credit it is close, which brings the problem back sooner but is no miss.
        """
        verdicts = [each.verdict if each else Verdict.GAVE_UP for each in judgements]
        right = verdicts.count(Verdict.CORRECT)
        pairs = zip(self.keys, judgements, strict=True)
        credit = sum((_credit(key, each) for key, each in pairs), Fraction()) / len(self.keys)
        if right == len(self.keys):
            verdict = Verdict.CORRECT
        else:
            verdict = Verdict.CLOSE if credit >= PASS_MARK else Verdict.WRONG
        read_as = f"{SEPARATOR} ".join((each and each.read_as) or "–" for each in judgements)
        remarks = [
            f"Part {number}: {each.message}"
            for number, each in enumerate(judgements, 1)
            if each and each.message and each.verdict is not Verdict.CORRECT
        ]
        score = f"{right} of {counted(len(self.keys), 'part')} right."
        whole = Judgement(verdict, read_as, credit, "\n\n".join([score, *remarks]))
        first = next((each for each in judgements if each and each.mistake), None)
        return replace(whole, mistake=first.mistake, is_named=first.is_named) if first else whole

    @property
    def answer(self) -> str:
        answers = ("all" if isinstance(key.input, Reveal) else key.answer for key in self.keys)
        return f"{SEPARATOR} ".join(answers)

    @property
    def in_full(self) -> str:
        numbered = enumerate(self.keys, 1)
        return "  ".join(f"({at}) {key.in_brief}" for at, key in numbered if key.in_brief)

    @property
    def in_brief(self) -> str:
        return ""

    @property
    def as_logged(self) -> str:
        return f"{SEPARATOR} ".join(key.as_logged if key.in_brief else "…" for key in self.keys)

    def credit(self, judgement: Judgement) -> Fraction:
        return Fraction(judgement.value or 0)


def _credit(key: AnswerKey, judgement: Judgement | None) -> Fraction:
    if judgement is None:
        return Fraction(0)
    return Fraction(1, 2) if judgement.verdict is Verdict.CLOSE else key.credit(judgement)


class PartsForm(Form[PartsKey]):
    KEYS = ("parts",)

    def __init__(self, reader: SpecReader) -> None:
        if len(reader.spec.get("parts", ())) == 1:
            remedy = "Add another, or move this one's keys up into the problem."
            reader.refuse("parts", "a problem in parts needs two or more", remedy)

    def draw(self, drawing: Drawing) -> PartsKey:
        return PartsKey(drawing.part_keys)
