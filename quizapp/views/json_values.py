"""Variants and judgements as JSON, the same for `show`, `check` and `--jsonl`."""

from collections.abc import Iterable

from quizapp.bank.answers.inputs import Item
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.solver.numbers import Value
from quizapp.text.render import to_plain


def asked_fields(variant: Variant) -> dict[str, object]:
    """What may be seen before answering."""
    return {
        "id": variant.problem.entry.id,
        "kind": variant.problem.entry.kind,
        "params": json_params(variant),
        "question": to_plain(variant.question),
        "tolerance": variant.key.details.get("tolerance"),
        "options": json_options(variant.key.options),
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


def json_value(value: Value) -> object:
    if isinstance(value, tuple):
        return [json_value(item) for item in value]
    if isinstance(value, bool | str):
        return value
    if not -1e308 < value < 1e308:  # past what a reader of JSON can hold
        return None
    return value if isinstance(value, int) else float(value)
