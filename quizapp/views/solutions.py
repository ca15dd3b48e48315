"""What is said of a variant and of a judgement, in a sitting or out of one."""

from collections.abc import Iterable

from quizapp.bank.answers.form import Section
from quizapp.bank.entry import Entry
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.text.render import to_plain

_CONTEXT = 35  # characters shown on either side of what could not be read


def solution(variant: Variant) -> list[Section]:
    """The solution's sections: those of the key and of any parts, then the teaching text."""
    parts = [(f"Part {at}", worked_part(part)) for at, part in enumerate(variant.parts, 1)]
    return variant.key.sections + parts + variant.teaching


def worked_part(part: Variant, judgement: Judgement | None = None) -> str:
    """Markdown: the key and the solution of a part or a step."""
    key = part.key
    sections = key.sections_after(judgement)
    answer = f"Answer: **{key.in_full}**" if key.in_brief and not (key.options and sections) else ""
    return paragraphs(
        answer,
        *(
            f"{heading}:\n\n{text}" if text.startswith("- ") else f"{heading}: {text}"
            for heading, text in sections
        ),
        part.solution,
    )


def plain_steps(variant: Variant) -> str:
    steps = enumerate(variant.steps, 1)
    worked = [(f"Step {at}", paragraphs(step.as_asked, worked_part(step))) for at, step in steps]
    return plain_solution("", worked)


def explanation(judgement: Judgement) -> str:
    """Markdown: the judgement's message, under the mistake's name if it has one."""
    if (name := judgement.mistake) and judgement.is_named:
        return f"**{name[0].upper()}{name[1:].removesuffix('.')}.** {judgement.message}"
    return judgement.message


def plain_judgement(judgement: Judgement, typed: str) -> str:
    """The verdict and its reason, with a caret under whatever could not be read."""
    read_as = f" Read as {judgement.read_as}." if judgement.read_as else ""
    said = f"{judgement.word}.{read_as} {to_plain(explanation(judgement))}".strip()
    if judgement.position is None or not typed:
        return said
    start = max(0, judgement.position - _CONTEXT)
    excerpt = typed[start : judgement.position + _CONTEXT]
    return f"{said}\n  {excerpt}\n  {' ' * (judgement.position - start)}^"


def plain_title(entry: Entry) -> str:
    return f"{entry.title} ({entry.id}): {', '.join(entry.tags)}"


def plain_solution(key: str, sections: Iterable[Section]) -> str:
    def section(heading: str, markdown: str) -> str:
        text = to_plain(markdown)
        # A list or a table must start on a line of its own.
        return f"{heading}:\n{text}" if "\n" in text.partition("\n\n")[0] else f"{heading}: {text}"

    return paragraphs(key and f"Answer: {key}", *(section(*each) for each in sections))


def plain_worked(variant: Variant) -> str:
    return paragraphs(
        plain_title(variant.problem.entry),
        to_plain(variant.as_asked),
        plain_solution(variant.key.in_brief, solution(variant)),
    )


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
