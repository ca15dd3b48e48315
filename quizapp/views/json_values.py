"""Variants and judgements as JSON, the same for `show`, `check` and `--jsonl`."""

from collections.abc import Iterable

from quizapp.bank.answers.inputs import Item
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.text.render import to_plain
from quizapp.views.entry_json import json_value


def asked_fields(variant: Variant) -> dict[str, object]:
    """What may be seen before answering."""
    head = {"id": variant.problem.entry.id, "params": json_params(variant)}
    return head | _question(variant) | {"parts": list(map(_question, variant.parts))}


def shown_fields(variant: Variant, *, with_answers: bool) -> dict[str, object]:
    """For `show`. Without answers there are no steps either, since they give the method away."""
    if not with_answers:
        return asked_fields(variant)
    return {
        **asked_fields(variant),
        **_answer(variant),
        "headline": to_plain(variant.headline) or None,
        "general": to_plain(variant.general) or None,
        "sanity": to_plain(variant.sanity) or None,
        "parts": [_question(part) | _answer(part) for part in variant.parts],
        "steps": [
            _question(step)
            | _answer(step)
            | {"why": to_plain(step.solution) or None, "topic": step.task.topic}
            for step in variant.steps
        ],
    }


def _question(variant: Variant) -> dict[str, object]:
    key = variant.key
    return {
        "kind": variant.kind,
        "question": to_plain(variant.question),
        "symbols": variant.symbols,
        "unit": key.details.get("unit"),
        "tolerance": key.details.get("tolerance"),
        "options": json_options(key.options),
    }


def _answer(variant: Variant) -> dict[str, object]:
    key = variant.key
    value = key.details.get("value", key.value)
    return {
        "answer": key.answer or None,
        "value": None if value is None else json_value(value),
        "points": list(map(to_plain, key.details.get("points", ()))),
        "hints": list(map(to_plain, variant.hints)),
        "solution": to_plain(variant.solution) or None,
    }


def judgement_fields(judgement: Judgement) -> dict[str, object]:
    return {
        "verdict": judgement.verdict,
        "read_as": judgement.read_as,
        "message": to_plain(judgement.message) or None,
        "mistake": judgement.mistake,
        "position": judgement.position,
    }


def json_options(items: Iterable[Item]) -> list[dict[str, str]]:
    return [{"letter": item.label, "text": to_plain(item.text)} for item in items]


def json_params(variant: Variant) -> dict[str, object]:
    return {name: json_value(param.value) for name, param in variant.params.items()}
