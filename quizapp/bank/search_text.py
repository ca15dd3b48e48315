"""The words by which a problem or a lesson can be found. The catalog caches them."""

from collections.abc import Iterator, Mapping
from typing import Any

from quizapp.bank.entry import Entry
from quizapp.bank.lessons import TERMS, LessonSource, terms_in
from quizapp.bank.template import without_templates
from quizapp.bank.topics import Topic
from quizapp.text.searching import searchable


def problem_fields(entry: Entry, spec: Mapping[str, Any]) -> tuple[str, str]:
    """Its names, and its text."""
    names = searchable(
        entry.id, entry.title, entry.kind, entry.family, entry.source, *entry.tags[:-1]
    )
    return names, searchable(without_templates(" ".join(_prose(spec))))


def lesson_fields(topic: Topic, lesson: LessonSource) -> tuple[str, str]:
    """The names of the topic and of its terms, and its text."""
    terms = terms_in(lesson.text_under(TERMS))
    term_names = (name for term in terms for name in (term.name, *term.other_names))
    text = " ".join(section.text for section in lesson.sections)
    names = searchable(topic.name, topic.title, *topic.also_called, *term_names)
    return names, searchable(without_templates(text))


def _prose(spec: Mapping[str, Any]) -> Iterator[str]:
    is_card = spec["kind"] == "card"
    for key in ("question", "headline", "solution", "general", "cue", *["answer"] * is_card):
        if isinstance(text := spec.get(key), str):
            yield text
    yield from (*spec["hints"], *spec["points"], *(option["text"] for option in spec["options"]))
    for part in spec.get("parts", ()):
        yield from _prose(part)
