"""What the line interface says: each message as text, with the fields that `--jsonl` adds."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple, assert_never

from quizapp.bank.answers.inputs import PickMany, PickOne, Reveal
from quizapp.bank.catalog import Catalog
from quizapp.bank.reference import Reference
from quizapp.marking.judge import Judgement
from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.mocks.scores import HINT_COST
from quizapp.study.sittings.naming import CHOICES, Naming
from quizapp.study.sittings.question import Question, Result
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Example, Sitting
from quizapp.study.teaching import Teaching
from quizapp.text.render import to_plain
from quizapp.views import turns
from quizapp.views.json_values import asked_fields, json_options, judgement_fields
from quizapp.views.lessons import REFERENCE_PAGES, plain_lesson, plain_sections
from quizapp.views.parts import after_answer, lesson_needed
from quizapp.views.results import Feedback, feedback_on, feedback_on_result
from quizapp.views.solutions import (
    paragraphs,
    plain_judgement,
    plain_solution,
    plain_title,
    plain_worked,
)

Asked = Question | Naming | DrillTurn

# The commands that take the rest of their line.
ARGUMENTS = {Action.FLAG: "NOTE", Action.REFERENCE: "WORDS"}


class Message(NamedTuple):
    event: str
    text: str
    fields: Mapping[str, object] = {}


def notice(text: str) -> Message:
    return Message("notice", text)


def commands(rules: Rules) -> Message:
    words = [f"{action} {ARGUMENTS.get(action, '')}".strip() for action in rules.actions]
    text = f"Type an answer, or: {', '.join(words)}, quit."
    if not rules.feedback:
        text += f" {turns.NO_FEEDBACK}" + f" {HINT_COST}" * (Action.HINT in rules.actions)
    return notice(text)


def question(sitting: Sitting, turn: Asked) -> Message:
    """The question or, once a spoken one is revealed, what to mark it against."""
    heading = sitting.heading()
    if sitting.rules.countdown:
        heading += f" · {turns.clock_face(sitting).text}"
    if isinstance(turn, DrillTurn):
        return _drill_question(heading, turn)
    if turn.revealed:
        return _revealed(turn, turn.revealed)
    variant = turn.asked if isinstance(turn, Question) else turn.variant
    fields = asked_fields(variant) | _which(turn) | {"written_params": variant.written}
    match turn:
        case Question():
            fields["reason"] = turn.reason
            text = turns.question_text(sitting, turn)
            options = (f"{item.label}. {item.text}" for item in variant.key.options)
            asked = to_plain(paragraphs(text, *options))
            if turn.parts:
                fields |= {
                    "question": to_plain(text),
                    f"{turn.parts.noun.lower()}_count": len(turn.parts.variants),
                }
            if isinstance(turn.input, Reveal):
                par = minutes_and_seconds(turn.entry.par_seconds)
                aim = "" if turn.parts else f", aiming for {par}"
                asked += f"\nAnswer aloud{aim}. Type notes if you like. Then press Enter."
        case Naming():
            fields |= {"kind": "pattern", "reason": "spot", "options": json_options(CHOICES.items)}
            choices = ", ".join(" ".join(item) for item in CHOICES.items)
            asked = f"{to_plain(turn.text)}\nGive its pattern's number or name: {choices}"
        case _:
            assert_never(turn)
    return Message("question", paragraphs(heading, asked), fields)


def _drill_question(heading: str, turn: DrillTurn) -> Message:
    prompt = turn.prompt
    asked = "\n".join(filter(None, [prompt.news, to_plain(prompt.text)]))
    fields = {"id": prompt.id, "params": prompt.params, "kind": prompt.kind, "question": asked}
    return Message("question", f"{heading}\n{asked}", fields | {"options": [], "reason": "drill"})


def _drill_result(turn: DrillTurn) -> Message:
    assert turn.reply
    verdict, text, fields = turn.reply
    return Message("result", text, {**_which(turn), "final": True, "verdict": verdict, **fields})


def _which(turn: Asked) -> dict[str, object]:
    if isinstance(turn, DrillTurn):
        return {"id": turn.prompt.id}
    fields: dict[str, object] = {"id": turn.variant.problem.entry.id}
    if isinstance(turn, Question) and turn.parts:
        fields[turn.parts.noun.lower()] = turn.parts.number
    return fields


def _revealed(turn: Question | Naming, reveal: Reveal) -> Message:
    earlier = turn.parts.seconds if isinstance(turn, Question) and turn.parts else 0
    rows = [
        f"That took {minutes_and_seconds(max(0, turn.stopwatch.seconds - earlier))}.",
        turn.notes and f"Your notes: {turn.notes}",
        to_plain(reveal.text),
        *(f"{item.label}. {to_plain(item.text)}" for item in reveal.then.items),
        f"{reveal.ask} {_how_to_pick(reveal.then)}",
    ]
    fields = _which(turn) | {
        "answer": to_plain(reveal.text) or None,
        "notes": turn.notes or None,
        "options": json_options(reveal.then.items),
    }
    return Message("reveal", "\n".join(filter(None, rows)), fields)


def _how_to_pick(pick: PickOne | PickMany) -> str:
    if isinstance(pick, PickMany):
        return "Give their numbers, `all` or `none`."
    return f"Give one of {', '.join(item.label for item in pick.items)}."


def reference(catalog: Catalog, wanted: str) -> Message:
    if not wanted:
        return notice(REFERENCE_PAGES)
    if entries := Reference(catalog).look_up(wanted):
        return Message("reference", plain_sections(entries))
    return notice(f"Nothing matches. {REFERENCE_PAGES}")


def hint(turn: Question) -> Message:
    return Message("hint", to_plain(turns.hints_taken(turn)[-1]), {"id": turn.entry.id})


def asked_again(turn: Asked, judgement: Judgement, typed: str) -> Message:
    """An unreadable answer, or a close one that may be improved."""
    fields = _which(turn) | {"final": False} | judgement_fields(judgement)
    return Message("result", plain_judgement(judgement, typed), fields)


def part_result(turn: Question) -> Message:
    """Of the part or step just answered. The whole has a result of its own after the last."""
    assert turn.parts
    number, outcome = len(turn.parts.outcomes), turn.parts.outcomes[-1]
    judgement = outcome.judgement or Judgement(outcome.verdict, None, None)
    noun = turn.parts.noun
    text = f"{noun} {number}: {outcome.verdict.word.lower()}. {to_plain(after_answer(outcome))}"
    fields = {"id": turn.entry.id, noun.lower(): number, "final": True}
    fields |= judgement_fields(judgement) | {"answer": outcome.variant.answer or None}
    if topic := lesson_needed([outcome]):
        fields["lesson"] = topic
    return Message("result", text.strip(), fields)


def result(turn: Asked, today: date) -> Message:
    match turn:
        case Question():
            assert turn.result
            return _answer(turn.result, today)
        case Naming():
            assert turn.judgement
            fields = {"id": turn.variant.problem.entry.id, "final": True}
            text = _verdict_line(feedback_on(turn, today), turn.judgement)
            return Message("result", text, fields | judgement_fields(turn.judgement))
        case DrillTurn():
            return _drill_result(turn)
        case _:
            assert_never(turn)


def _answer(result: Result, today: date) -> Message:
    feedback, entry = feedback_on_result(result, today), result.variant.problem.entry
    judgement = result.judgement or Judgement(result.verdict, None, None)
    closing = [f"Took {feedback.timing}", feedback.next_review]
    text = paragraphs(
        _verdict_line(feedback, judgement),
        plain_title(entry),
        plain_solution(feedback.key, feedback.solution),
        " ".join(f"{sentence}." for sentence in closing if sentence),
    )
    fields = {
        "id": entry.id,
        "final": True,
        **judgement_fields(judgement),
        "answer": result.variant.answer or None,
        "credit": result.answer.credit,
        "part_verdicts": [outcome.verdict for outcome in result.parts],
        "seconds": result.answer.seconds,
        "next_review": result.next_review and result.next_review.isoformat(),
    }
    return Message("result", text, fields)


def _verdict_line(feedback: Feedback, judgement: Judgement) -> str:
    """With how the answer was read, which the app shows while it is typed."""
    read_as = judgement.read_as and f"Read as {judgement.read_as}."
    parts = (f"{feedback.verdict.word}.", read_as, to_plain(feedback.score), to_plain(feedback.why))
    return " ".join(filter(None, parts))


def example(sitting: Sitting, turn: Example) -> Message:
    text = paragraphs(sitting.heading(), plain_worked(turn.variant))
    return Message("example", text, asked_fields(turn.variant))


def lesson(sitting: Sitting, turn: Teaching) -> Message:
    text = paragraphs(sitting.heading(), plain_lesson(turn, sitting.learner.catalog.topics))
    return Message("lesson", text, {"topic": turn.topic.name})


def ending(sitting: Sitting) -> Iterator[Message]:
    """The results that were held back, and then the summary."""
    if (summary := sitting.summary()) is None:
        yield Message("summary", "Nothing was answered.")
        return
    if not sitting.rules.feedback:
        yield from (_answer(each, sitting.learner.today) for each in summary.results)
        yield from (_drill_result(t) for t in sitting.turns if isinstance(t, DrillTurn) and t.reply)
    lines = list(summary.lines)
    for heading, rows in summary.sections.items():
        lines += ["", f"{heading}:", *(row.rstrip() for row in rows)] if rows else []
    if summary.lesson:
        lines += ["", f"`quizapp lesson {summary.lesson}` says more."]
    if work_on := summary.work_on:
        numbered = (f"{number}. {item}" for number, item in enumerate(work_on.items, 1))
        lines += ["", "Work on:", *numbered, f"`{work_on.command}` practises them."]
    yield Message("summary", "\n".join(lines), summary.fields)
