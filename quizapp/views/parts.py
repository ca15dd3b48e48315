"""What is said of questions asked in order under one stem."""

import re
from collections.abc import Sequence

from quizapp.bank.answers.form import Section
from quizapp.bank.variant import Variant
from quizapp.progress.events import PartRecord
from quizapp.study.sittings.parts import InOrder, Outcome
from quizapp.text.markdown.escaping import as_text
from quizapp.verdict import Verdict
from quizapp.views.solutions import explanation, paragraphs, worked_part

_BLOCK = re.compile(r"[|>#]|```|[-*] |\d+[.)] ")


def so_far(parts: InOrder, *, with_verdicts: bool) -> list[str]:
    """Markdown: the stem, each earlier part with its true answer, and the part in hand."""
    earlier = "\n".join(
        f"{number}. "
        + _run_on(each.variant.question, _true_answer(each, with_verdicts)).replace("\n", "\n   ")
        for number, each in enumerate(parts.outcomes, 1)
    )
    return [parts.stem, earlier, headed_part(parts, parts.number)]


def headed_part(parts: InOrder, number: int) -> str:
    heading = f"**{parts.noun} {number} of {len(parts.variants)}.**"
    part = parts.variants[number - 1]
    return paragraphs(_run_on(heading, part.question), part.key.note)


def _run_on(first: str, second: str) -> str:
    """One paragraph, to save lines, unless that would break a table, a list or code."""
    meeting = (first.rpartition("\n")[2], second)
    return paragraphs(first, second) if any(map(_BLOCK.match, meeting)) else f"{first} {second}"


def latest_remark(parts: InOrder) -> str:
    """Markdown: what there is to say of the part or step just answered."""
    if not parts.outcomes or not (why := after_answer(parts.outcomes[-1])):
        return ""
    return f"{parts.noun} {len(parts.outcomes)}: {why}"


def after_answer(outcome: Outcome) -> str:
    """Markdown. A step gives its reason at once, where a part keeps its solution for the end."""
    reason = outcome.variant.solution if _is_step(outcome) else ""
    return " ".join(filter(None, [remark(outcome), reason, _where_taught(outcome)]))


def lesson_needed(outcomes: Sequence[Outcome]) -> str | None:
    """The topic of the first step that failed."""
    failed = (each for each in outcomes if _is_step(each) and each.verdict is not Verdict.CORRECT)
    return next((each.topic for each in failed), None)


def _where_taught(outcome: Outcome) -> str:
    topic = lesson_needed([outcome])
    return f"See the lesson `{topic}`." if topic else ""


def _is_step(outcome: Outcome) -> bool:
    return outcome.variant.task.place[0] == "steps"


def remark(outcome: Outcome) -> str:
    judgement, variant = outcome.judgement, outcome.variant
    if not judgement or variant.task.facts.is_self_marked or variant.key.covers(judgement):
        return ""
    return explanation(judgement)


def marked_parts(outcomes: Sequence[Outcome]) -> list[Section]:
    """Each part under its verdict, with what was said and its solution."""
    return [
        (
            f"{outcome.variant.label.capitalize()} ({outcome.verdict.word.lower()})",
            paragraphs(
                outcome.variant.question,
                " ".join(filter(None, [_said(outcome), remark(outcome)])),
                outcome.record.notes and f"Your notes: {as_text(outcome.record.notes)}",
                worked_part(outcome.variant, outcome.judgement),
                _where_taught(outcome),
            ),
        )
        for outcome in outcomes
    ]


def logged_parts(records: Sequence[PartRecord]) -> str:
    """Markdown: a line for each part, from the log alone."""

    def line(record: PartRecord) -> str:
        is_missed = record.verdict != Verdict.CORRECT and record.typed
        said = f", with {as_text(record.typed)}" if is_missed else ""
        key = f" Answer: {' '.join(record.key.split())}" if record.key else ""
        return f"{Verdict(record.verdict).word}{said}.{key}"

    return "\n".join(f"{number}. {line(each)}" for number, each in enumerate(records, 1))


def in_focus(variant: Variant, outcomes: Sequence[Outcome] = ()) -> list[Variant]:
    """The variant, or its parts with those that were missed first."""
    missed = {each.variant.task for each in outcomes if each.verdict is not Verdict.CORRECT}
    return sorted(variant.parts or [variant], key=lambda part: part.task not in missed)


def _true_answer(outcome: Outcome, with_verdict: bool) -> str:
    """Even where verdicts are held back, a later part must be able to go on from the truth."""
    key = outcome.variant.key
    told = f"**{key.in_full}**" if key.in_brief else ""
    if not with_verdict:
        return told and f"Answer: {told}"
    sign = outcome.verdict.sign
    said = _said(outcome)
    return f"{sign} {said} Answer: {told}" if said else f"{sign} {told or outcome.verdict.word}"


def _said(outcome: Outcome) -> str:
    is_worth_repeating = outcome.verdict in (Verdict.WRONG, Verdict.CLOSE)
    if not is_worth_repeating or outcome.variant.task.facts.is_self_marked:
        return ""
    return f"You said {as_text(outcome.record.typed)}."
