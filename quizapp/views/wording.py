"""Questions, verdicts and solutions as plain lines of text."""

from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.text.render import to_plain

_CONTEXT = 35  # characters shown on either side of what could not be read


def question(variant: Variant) -> str:
    return to_plain(variant.as_asked)


def verdict(judgement: Judgement, typed: str) -> str:
    read_as = f" Read as {judgement.read_as}." if judgement.read_as else ""
    said = f"{judgement.verdict.capitalize()}.{read_as} {to_plain(judgement.message)}".strip()
    if judgement.position is None or not typed:
        return said
    start = max(0, judgement.position - _CONTEXT)
    excerpt = typed[start : judgement.position + _CONTEXT]
    return f"{said}\n  {excerpt}\n  {' ' * (judgement.position - start)}^"


def points(variant: Variant) -> str:
    given = variant.key.input
    items = given.then.items if isinstance(given, Reveal) else ()
    return "\n".join(f"{item.label}. {to_plain(item.text)}" for item in items)


def teaching(variant: Variant) -> str:
    answer = f"Answer: {to_plain(variant.key.in_full)}" if variant.answer else ""
    sections = (f"{heading}: {to_plain(text)}" for heading, text in variant.teaching)
    return _paragraphs(answer, *sections)


def heading(variant: Variant) -> str:
    entry = variant.problem.entry
    return f"{entry.title} ({entry.id}): {', '.join(entry.tags)}"


def worked(variant: Variant) -> str:
    return _paragraphs(heading(variant), question(variant), points(variant), teaching(variant))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
