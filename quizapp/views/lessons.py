"""What a lesson or the reference says, in the app and in plain lines."""

from collections.abc import Iterable, Mapping

from quizapp.bank.answers.form import Section
from quizapp.bank.lessons import Term
from quizapp.bank.reference import PAGES
from quizapp.bank.topics import Topic
from quizapp.bank.variant import Variant
from quizapp.study.teaching import QuickQuestion, Teaching
from quizapp.text.english import series
from quizapp.text.render import to_plain
from quizapp.views.solutions import explanation, paragraphs, solution

REFERENCE_PAGES = f"Add a page ({', '.join(PAGES)}), or words to look up."


def related_topics(topic: Topic, topics: Mapping[str, Topic]) -> dict[str, list[Topic]]:
    """The related topics that have lessons, grouped under headings."""
    related = {
        "Builds on": [topics[name] for name in topic.needs],
        "Leads to": [other for other in topics.values() if topic.name in other.needs],
    }
    taught = {how: [each for each in found if each.has_lesson] for how, found in related.items()}
    return {how: found for how, found in taught.items() if found}


def worked_example(variant: Variant) -> str:
    """Markdown: a problem as a playbook page works it."""
    return paragraphs(variant.as_asked, f"**{variant.headline}**", variant.solution)


def quick_answer(variant: Variant) -> str:
    """Markdown: the key and the reason for it."""
    key = "" if variant.key.options else f"**Answer: {variant.key.in_brief}**"
    return paragraphs(key, *(text for _, text in solution(variant)))


def quick_feedback(question: QuickQuestion) -> str:
    """Markdown, to follow the verdict."""
    judgement, variant = question.judgement, question.variant
    assert judgement
    why = "" if variant.key.covers(judgement) else explanation(judgement)
    return paragraphs(why, quick_answer(variant))


def plain_lesson(
    teaching: Teaching, topics: Mapping[str, Topic], *, with_questions: bool = True
) -> str:
    """The quick questions follow the text, and their answers come last."""
    topic, questions = teaching.topic, teaching.questions if with_questions else []
    related = (
        f"{how}: {series(each.name for each in found)}."
        for how, found in related_topics(topic, topics).items()
    )
    variants = list(enumerate((question.variant for question in questions), 1))
    asked = [(f"Quick question {at}", variant.as_asked) for at, variant in variants]
    answers = [(f"Answer to question {at}", quick_answer(variant)) for at, variant in variants]
    return paragraphs(
        f"{topic.title} ({topic.name})",
        "\n".join(related),
        plain_sections([*teaching.sections, *asked, *answers]),
    )


def plain_sections(sections: Iterable[Section]) -> str:
    return paragraphs(
        *(f"{heading}:\n" * bool(heading) + to_plain(text) for heading, text in sections)
    )


def json_lesson(teaching: Teaching, terms: Iterable[Term]) -> dict[str, object]:
    variants = (question.variant for question in teaching.questions)
    return {
        "sections": json_sections(teaching.sections),
        "terms": [term._asdict() | {"meaning": to_plain(term.meaning)} for term in terms],
        "questions": [{"question": to_plain(v.as_asked), "answer": v.answer} for v in variants],
    }


def json_sections(sections: Iterable[Section]) -> list[dict[str, str]]:
    return [{"heading": heading, "text": to_plain(text)} for heading, text in sections]
